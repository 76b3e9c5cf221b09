"""What the finance system approved and paid, where that differs from our records, and paid history."""

from collections import Counter
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, Response

from subaward_review.domain.errors import SubawardError, UsageError
from subaward_review.local_airflow.history import uploaded
from subaward_review.office import differences, paid_history, payments
from subaward_review.office.settling import standing
from subaward_review.text.words import plural
from subaward_review.web.pages.uploads import Files
from subaward_review.web.visit import Editing, Suffix, Visit, Visiting, download

router = APIRouter(prefix="/payments")


@router.get("")
def listing(visit: Visiting, show: str = "", search: str = "") -> Response:
    return _listing(visit, show, search)


def _listing(visit: Visit, show: str = "", search: str = "", **said: Any) -> Response:
    """`show` is a kind of difference, "all" for the payments themselves, or empty for every difference."""
    found = payments.on_record(visit.store, search=search)
    differing = differences.among(visit.store, found)
    return visit.page(
        "payments.html",
        paging=visit.paged(
            found if show == "all" else [each for each in differing if show in ("", each.kind)]
        ),
        total=len(found),
        counts=Counter(each.kind for each in differing),
        kinds=differences.KINDS,
        standing=standing,
        show=show,
        search=search,
        **said,
    )


@router.get("/differences.{suffix}")
def differences_sheet(visit: Visiting, suffix: Suffix, show: str = "", search: str = "") -> Response:
    found = differences.among(visit.store, payments.on_record(visit.store, search=search))
    content = differences.as_sheet([each for each in found if show in ("", each.kind)], f".{suffix}")
    return download(content, f"payment-differences-{visit.today}.{suffix}")


@router.post("")
def add(visit: Editing, files: Files, dates: Annotated[Literal["", "mdy", "dmy"], Form()] = "") -> Response:
    try:
        if len(files) > 1:
            raise UsageError("choose one export at a time")
        done = payments.add_payments(visit.home, *files[0], visit.visitor.name, dates or None)
    except SubawardError as error:
        return _listing(visit, problem=error, ask_dates="is ambiguous" in str(error))
    return _listing(visit, done=done.in_words())


@router.get("/history")
def history(visit: Visiting) -> Response:
    return _history(visit)


def _history(visit: Visit, **said: Any) -> Response:
    groups, settled = paid_history.questioned(visit.store), paid_history.settled_count(visit.store)
    said["recent"] = paid_history.recent_and_unpaid(visit.store, visit.today)
    return visit.page("paid_history.html", groups=groups, paging=visit.paged(groups), settled=settled, **said)


@router.get("/history.{suffix}")
def history_sheet(visit: Visiting, suffix: Suffix) -> Response:
    content = paid_history.as_sheet(paid_history.questioned(visit.store), f".{suffix}")
    return download(content, f"paid-and-questioned-{visit.today}.{suffix}")


@router.post("/history")
def add_history(visit: Editing, files: Files) -> Response:
    closed, unread = uploaded.backfill(visit.home, files, visit.visitor.name)
    done = f"{plural(closed, 'invoice')} reviewed, and closed as history."
    return _history(visit, done=done, unread=unread)
