"""The files that have no review, and one of them with the ways to close it."""

from typing import Literal

from fastapi import APIRouter, Response

from subaward_review.office import uploads
from subaward_review.office.decisions import decide
from subaward_review.office.history import history
from subaward_review.office.originals import senders_of
from subaward_review.office.register import import_terms
from subaward_review.store import Store
from subaward_review.store.queries import Refusal
from subaward_review.terms.file import SUFFIXES
from subaward_review.web.pages import terms_upload
from subaward_review.web.pages.original import beside, file_of
from subaward_review.web.visit import Editing, Text, Visit, Visiting, or_404

router = APIRouter(prefix="/quarantine")

#: To choose from. The page of any other invoice takes its ledger detail too.
_MOST_INVOICES = 1_000


def _dismissed(store: Store) -> list[Refusal]:
    ids = [id for (id,) in store.db.execute("SELECT DISTINCT id FROM decisions WHERE action = 'dismissed'")]
    closed = [id for id, record in store.records(ids).items() if record.closing]
    return [file for id in reversed(closed) if (file := store.refusal(id))]


@router.get("")
def listing(
    visit: Visiting,
    show: Literal["waiting", "set-aside", "dismissed"] = "waiting",
    run: str = "",
    sender: str = "",
) -> Response:
    store = visit.store
    listed = store.set_aside if show == "set-aside" else store.quarantined
    files = _dismissed(store) if show == "dismissed" else listed(run or None)
    if sender:
        senders = senders_of(store, [each.id for each in files])
        files = [each for each in files if senders.get(each.id) == sender]
    paging = visit.paged(files)
    senders = senders_of(store, [each.id for each in paging.rows])
    return visit.page("quarantine.html", senders=senders, paging=paging, show=show, run=run, sender=sender)


@router.get("/{id}")
def one(visit: Visiting, id: str) -> Response:
    store = visit.store
    if store.row(id):
        return visit.redirect(f"/invoices/{id}")
    file = or_404(
        store.refusal(id), "That file is not in quarantine. A mended copy may have taken its place."
    )
    return visit.page(
        "file.html",
        **beside(store, id),
        dismissed=store.record(id).closing,
        set_aside=any(each.id == id for each in store.set_aside(file.run_id)),
        history=history(store, id),
        invoices=store.queue("open", limit=_MOST_INVOICES) if "ledger detail" in file.reason else [],
    )


def _dismiss(visit: Visit, id: str, why: str) -> None:
    decide(visit.home, id, "dismissed", visit.visitor.name, why, seen={id: ""})


@router.post("/{id}/ledger")
def as_ledger(visit: Editing, id: str, invoice: Text) -> Response:
    """It is ledger detail that came apart from its invoice."""
    uploads.upload(visit.home, [file_of(visit.store, id)], visit.visitor.name, backup_for=invoice)
    _dismiss(visit, id, "It is ledger detail, and was added to its invoice.")
    return visit.redirect(f"/invoices/{invoice}", done="uploaded")


@router.post("/{id}/terms")
def as_terms(visit: Editing, id: str) -> Response:
    """It is an agreement or a listing that came among the invoices."""
    name, data = file_of(visit.store, id)
    if name.lower().endswith(SUFFIXES):
        # One that is refused must go on waiting.
        import_terms(visit.home, [(name, data)], merge=True, dry_run=True)
    answer = terms_upload.upload(visit, [(name, data)])
    if answer.status_code < 400:
        _dismiss(visit, id, "It is no invoice, and was read as terms.")
    return answer
