"""The queue, its download, and the quarantined files."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, HTTPException, Query
from fastapi.responses import Response

from subaward_review.domain.review import VERDICTS, WITHIN_BUDGET
from subaward_review.steps.alarms import NEAR_DUE_DAYS
from subaward_review.store import Store
from subaward_review.store.queries import Which
from subaward_review.store.spreadsheets import queue_csv, queue_xlsx
from subaward_review.web.visit import PAGE_SIZE, Paging, Visiting, download

router = APIRouter()

_SHOW = {"open": "Open", "held": "Held", "pay": "Ready for approval", "closed": "Closed", "all": "All"}
_DUE = {"overdue": "Overdue", "near": f"In {NEAR_DUE_DAYS} days or less", "fortnight": "In 14 days or less"}
_DAYS = {"overdue": -1, "near": NEAR_DUE_DAYS, "fortnight": 14}
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# A workbook is built cell by cell, while the API server waits.
_MOST_IN_A_WORKBOOK = 20_000


@dataclass
class Filters:
    show: Which = "open"
    search: Annotated[str, Query(max_length=200)] = ""
    subaward: Annotated[str, Query(max_length=200)] = ""
    cause: Annotated[str, Query(max_length=60)] = ""
    due: Literal["", "overdue", "near", "fortnight"] = ""

    def for_store(self, today: date) -> dict[str, Any]:
        return {
            "which": self.show,
            "search": self.search,
            "subaward": self.subaward or None,
            "cause": self.cause,
            "due_by": today + timedelta(_DAYS[self.due]) if self.due else None,
        }


Filtering = Annotated[Filters, Depends()]


def causes_in(outcome: str) -> list[str]:
    """The outcome `HOLD: line 3 UNALLOWABLE, unsigned` has the causes UNALLOWABLE and unsigned."""
    named = [re.sub(r"^line \d+ ", "", each) for each in outcome.partition(": ")[2].split(", ") if each]
    return list(dict.fromkeys(named))


@router.get("/queue")
def queue(visit: Visiting, filters: Filtering, page: int = 1) -> Response:
    asked = filters.for_store(visit.today)
    with Store(visit.home) as store:
        paging = Paging(store.count(**asked), page)
        rows = store.queue(**asked, limit=PAGE_SIZE, offset=paging.start)
        seen = {
            cause
            for (outcome,) in store.db.execute("SELECT DISTINCT outcome FROM reviews WHERE current")
            for cause in causes_in(outcome)
        }
    verdicts = [each for each in VERDICTS if each != WITHIN_BUDGET]
    return visit.page(
        "queue.html",
        rows=[(row, causes_in(row.outcome)) for row in rows],
        paging=paging,
        filters=vars(filters),
        shows=_SHOW,
        dues=_DUE,
        causes=[*verdicts, *sorted((seen | {filters.cause}) - {*verdicts, ""})],
        near_days=NEAR_DUE_DAYS,
        fits_a_workbook=paging.total <= _MOST_IN_A_WORKBOOK,
    )


@router.get("/queue.{suffix}")
def queue_file(visit: Visiting, filters: Filtering, suffix: Literal["csv", "xlsx"]) -> Response:
    asked, name = filters.for_store(visit.today), f"queue-{visit.today}.{suffix}"
    with Store(visit.home) as store:
        if suffix == "xlsx" and store.count(**asked) > _MOST_IN_A_WORKBOOK:
            raise HTTPException(
                400, f"A workbook takes {_MOST_IN_A_WORKBOOK:,} invoices. Filter, or take the CSV."
            )
        rows = store.queue(**asked)
    if suffix == "csv":
        return download(queue_csv(rows, visit.today), name, "text/csv; charset=utf-8")
    return download(queue_xlsx(rows, visit.today), name, _XLSX)


@router.get("/quarantine")
def quarantine(visit: Visiting, run: str = "", page: int = 1) -> Response:
    with Store(visit.home) as store:
        refused = store.quarantined(run or None)
    paging = Paging(len(refused), page)
    return visit.page("quarantine.html", refused=refused[paging.start : paging.end], paging=paging, run=run)
