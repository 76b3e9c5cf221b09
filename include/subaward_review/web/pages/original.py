"""The file behind an invoice or a quarantine entry. Its pages are drawn here, so the browser never opens it."""

from typing import Any

from fastapi import APIRouter, Response

from subaward_review.invoices.keying import BLANK, KEYED
from subaward_review.office.originals import opening
from subaward_review.store import Store
from subaward_review.store.queue import QueueRow
from subaward_review.web import source
from subaward_review.web.visit import Visiting, download, or_404

router = APIRouter(prefix="/invoices/{id}")


def row_of(store: Store, id: str) -> QueueRow:
    return or_404(store.row(id), "No invoice has that id.")


def _known(store: Store, id: str) -> str:
    or_404(store.row(id) or store.refusal(id), "No invoice or file has that id.")
    return id


def file_of(store: Store, id: str) -> tuple[str, bytes]:
    name, data = store.source(_known(store, id))
    return name.rpartition("/")[2], data


def beside(store: Store, id: str) -> dict[str, Any]:
    """What every page that extends original.html is given. A file with no review has a blank invoice."""
    row, file = store.row(_known(store, id)), store.refusal(id)
    review, invoice = (store.review(id), store.invoice(id)) if row else (None, BLANK)
    exhausts = file and "ask for a simpler copy" in file.reason
    as_text = bool(file) or invoice.layout in ("six-panel", KEYED)
    opened = None if exhausts else opening(store, id, source.opened, as_text)
    spots = source.spots_of(review, invoice) if review and not file else []
    shown = {"source": source.shown(opened or source.Opened(), spots), "places": source.places(invoice)}
    return shown | {"id": id, "row": row, "file": file, "review": review, "invoice": invoice}


@router.get("/source")
def as_sent(visit: Visiting, id: str) -> Response:
    name, data = file_of(visit.store, id)
    return download(data, name)


@router.get("/pages/{number}.png")
def picture(visit: Visiting, id: str, number: int) -> Response:
    drawn = opening(visit.store, _known(visit.store, id), source.drawn, number)
    return Response(or_404(drawn, "The file has no such page."), media_type="image/png")
