"""The queue, parted by whose move it is, and its downloads."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query, Response

from subaward_review.domain.errors import UsageError
from subaward_review.office.causes import causes_in
from subaward_review.steps.alarms import NEAR_DUE_DAYS
from subaward_review.store import Store
from subaward_review.store.queue import where
from subaward_review.store.spreadsheets import queue_csv, queue_xlsx
from subaward_review.web.pages.board import runs_of
from subaward_review.web.visit import PAGE_SIZE, Suffix, Visiting, download

router = APIRouter()

#: The parts that are the holds of one side.
_WAITS_ON = {"questions": "office", "sender": "subrecipient"}
_PARTS = {"office": ("held", "questions"), "subrecipient": ("held", "sender"), None: ("pay",)}
_DAYS = {"overdue": -1, "near": NEAR_DUE_DAYS, "fortnight": 14}
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# A workbook is built cell by cell, while the API server waits.
_MOST_IN_A_WORKBOOK = 20_000
#: A longer list is no help in choosing, and the search finds what it leaves out.
_MOST_CHOICES, _MOST_SENDERS, _LATEST_RUNS = 300, 3_000, 60

Text = Annotated[str, Query(max_length=300)]


@dataclass
class QueueChoice:
    show: Literal["open", "questions", "sender", "pay", "held", "closed", "all"] = "open"
    search: Text = ""
    subaward: Text = ""
    sender: Text = ""
    cause: Text = ""
    due: Literal["", "overdue", "near", "fortnight"] = ""
    night: Text = ""
    run: Text = ""
    #: NAME=VALUE
    attribute: Text = ""

    def for_store(self, today: date) -> dict[str, Any]:
        name, _, value = self.attribute.partition("=")
        try:
            night = date.fromisoformat(self.night) if self.night else None
        except ValueError:
            raise UsageError("a night is a date, such as 2026-03-31") from None
        return {
            "which": "held" if self.show in _WAITS_ON else self.show,
            "waits_on": _WAITS_ON.get(self.show),
            "due_by": today + timedelta(_DAYS[self.due]) if self.due else None,
            "night": night,
            "attributes": {name: value} if name else None,
        } | {name: getattr(self, name) for name in ("search", "subaward", "sender", "cause", "run")}


Choosing = Annotated[QueueChoice, Depends()]


def _counts(store: Store, asked: dict[str, Any]) -> Counter[str]:
    """Of each part of the queue, under the same filters."""
    filters: Any = asked | {"waits_on": None}
    chosen, values = where("all", filters, store.register())
    query = f"SELECT state = 'open', waits_on, count(*) FROM reviews WHERE {chosen} GROUP BY 1, 2"
    counts = Counter[str]()
    for is_open, waits_on, count in store.db.execute(query, values):
        parts = ("open", *_PARTS[waits_on]) if is_open else ("closed",)
        counts.update(dict.fromkeys(("all", *parts), count))
    return counts


def _choices(store: Store) -> dict[str, Sequence[object]]:
    """What each filter offers."""
    outcomes = store.db.execute("SELECT DISTINCT outcome FROM reviews WHERE current")
    attributes = {pair for terms in store.all_terms() for pair in terms.attributes.items()}
    sizes = Counter(name for name, _ in attributes)
    return {
        "cause": sorted({cause for (outcome,) in outcomes for cause in causes_in(outcome)}),
        "sender": store.senders()[:_MOST_SENDERS],
        "run": runs_of(store.home)[::-1][:_LATEST_RUNS],
        "attribute": [(name, value) for name, value in sorted(attributes) if sizes[name] <= _MOST_CHOICES],
    }


@router.get("/queue")
def queue(visit: Visiting, choice: Choosing, letters: str = "", others: str = "") -> Response:
    """`letters` are the invoices that were just returned, and `others` those that changed with a decision."""
    asked, store = choice.for_store(visit.today), visit.store
    counts = _counts(store, asked)
    paging = visit.paged(range(counts[choice.show]))
    rows = store.queue(**asked, limit=PAGE_SIZE, offset=paging.start) if paging.total else []
    return visit.page(
        "queue.html",
        choices=_choices(store),
        rows=rows,
        paging=paging,
        choice=choice,
        chosen={name: each for name, each in vars(choice).items() if each},
        counts=counts,
        quarantined=store.quarantined(choice.run or None),
        set_aside=store.set_aside(choice.run) if choice.run else [],
        returned=store.rows(letters.split()),
        others=store.rows(others.split()),
        is_new=not rows and not store.count("all"),
        registered=len(store.register().entries),
        fits_a_workbook=paging.total <= _MOST_IN_A_WORKBOOK,
    )


@router.get("/queue/next")
def following(visit: Visiting, after: str = "") -> Response:
    """For an invoice that was not opened from the queue. The browser remembers the list of one that was."""
    ids = [row.id for row in visit.store.queue("open", limit=_MOST_CHOICES)]
    rest = ids[ids.index(after) + 1 :] if after in ids else ids
    return visit.redirect(f"/invoices/{rest[0]}" if rest else "/queue")


@router.get("/queue.{suffix}")
def queue_file(visit: Visiting, choice: Choosing, suffix: Suffix) -> Response:
    asked, name = choice.for_store(visit.today), f"queue-{visit.today}.{suffix}"
    if suffix == "csv":
        return download(queue_csv(visit.store.queue(**asked), visit.today), name, "text/csv; charset=utf-8")
    if visit.store.count(**asked) > _MOST_IN_A_WORKBOOK:
        raise UsageError(f"A workbook takes {_MOST_IN_A_WORKBOOK:,} invoices. Filter, or take the CSV.")
    return download(queue_xlsx(visit.store.queue(**asked), visit.today), name, _XLSX)
