"""What leaves the office: the list for accounts payable, and packets for approvers and auditors."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from subaward_review.domain.errors import SubawardError
from subaward_review.office import handover
from subaward_review.web.pages.original import row_of
from subaward_review.web.visit import Suffix, Visiting, download, zipped

router = APIRouter()

_MOST_PACKETS = 100
#: A sum takes the printed total from every review.
_MOST_ADDED_UP = 1_000


@router.get("/handover")
def listing(visit: Visiting) -> Response:
    waiting = handover.waiting(visit.store)
    paging = visit.paged(list(waiting.items()))
    rows = handover.payables(visit.store, dict(paging.rows))
    added = handover.payables(visit.store, waiting) if len(waiting) <= _MOST_ADDED_UP else []
    return visit.page("handover.html", rows=rows, added=added, paging=paging)


@router.get("/handover.{suffix}")
def sheet(visit: Visiting, suffix: Suffix) -> Response:
    content = handover.as_sheet(handover.payables(visit.store), f".{suffix}")
    return download(content, f"handover-{visit.today}.{suffix}")


@router.get("/invoices/{id}/packet.pdf")
def packet(visit: Visiting, id: str) -> Response:
    from subaward_review.office.packet import packets

    (made,) = packets(visit.store, [row_of(visit.store, id).id])
    return download(made.pdf, made.name, "application/pdf")


@router.get("/packets")
def sample(visit: Visiting, invoices: Annotated[str, Query(max_length=20_000)] = "") -> Response:
    """A line for each invoice: its number, after its subaward's and a tab or a comma where that is needed."""
    from subaward_review.office.packet import packets

    store, ids = visit.store, []
    lines = [line.strip() for line in invoices.splitlines() if line.strip()]
    problems = [f"One download takes {_MOST_PACKETS} invoices."] if len(lines) > _MOST_PACKETS else []
    for line in lines[:_MOST_PACKETS]:
        subaward, _, number = line.replace("\t", ",").rpartition(",")
        try:
            ids.append(store.find(number, subaward.strip() or None))
        except SubawardError:
            problems.append(f"{line}: no invoice here has that number, or several have.")
    if problems or not ids:
        return visit.page("packets.html", 400 if problems else 200, invoices=invoices, problems=problems)
    return zipped({each.name: each.pdf for each in packets(store, ids)}, f"packets-{visit.today}.zip")
