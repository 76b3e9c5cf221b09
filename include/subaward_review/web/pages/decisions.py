"""Sending on, returning, reopening, dismissing and undoing, for one invoice or for many."""

from collections.abc import Callable
from typing import Annotated, Any, Literal
from urllib.parse import parse_qsl

from fastapi import APIRouter, Form, Response

from subaward_review.domain.decision import Action
from subaward_review.domain.errors import SubawardError, UsageError
from subaward_review.office.decisions import ReviewChanged, decide
from subaward_review.office.history import history
from subaward_review.store.queue import QueueRow
from subaward_review.web.pages.queue import QueueChoice
from subaward_review.web.visit import Day, Editing, Flag, Text, Visit

router = APIRouter()

#: The reason on record where a person does what the review recommends, and gives none.
_AGREED = "As the review recommends."
_MOST_NAMED = 20


def _is_unusual(action: str, row: QueueRow) -> bool:
    """It goes against the review, so the page asks first, and for a reason."""
    if action == "sent-on":
        return row.recommendation == "HOLD" or row.state == "superseded"
    return action == "returned" and row.waits_on != "subrecipient"


def refused(visit: Visit, error: SubawardError) -> Response:
    """Nothing was recorded. Where the review changed meanwhile, this shows how."""
    if isinstance(error, ReviewChanged):
        return visit.page("changed.html", 409, row=error.row, history=history(visit.store, error.row.id)[-4:])
    return visit.page("message.html", 400, title="Nothing was recorded", said=error)


def decided(
    visit: Visit,
    seen: dict[str, str],
    action: Action,
    why: str = "",
    back: str = "",
    query: dict[str, str] | None = None,
    refuse: Callable[[Visit, SubawardError], Response] = refused,
    **how: Any,
) -> Response:
    """Record it, and go `back` to a list or else to the invoice, naming the others whose outcome changed with it."""
    try:
        done = decide(visit.home, list(seen), action, visit.visitor.name, why, seen=seen, **how)
    except SubawardError as error:
        return refuse(visit, error)
    others = " ".join([each.id for each in done.changes if each.id not in seen][:_MOST_NAMED])
    return visit.redirect(back or f"/invoices/{next(iter(seen))}", done=action, others=others, **query or {})


@router.post("/decisions")
def record(
    visit: Editing,
    action: Annotated[Literal["sent-on", "returned", "reopened", "dismissed", "undone"], Form()],
    seen: Annotated[list[str], Form(default_factory=list)],
    why: Text = "",
    on: Day = None,
    sure: Flag = False,
    listing: Annotated[str | None, Form()] = None,
) -> Response:
    """Each of `seen` is an id and the digest that was shown. `listing` is the query of the list that asked."""
    digests = {id: digest for id, _, digest in (each.partition(" ") for each in seen)}
    if not digests:
        raise UsageError("tick at least one row first")
    # One that has changed is refused below, or was a double click.
    rows = [row for row in visit.store.rows(digests) if row.digest == digests[row.id]]
    unusual, why = [row for row in rows if _is_unusual(action, row)], why.strip()
    if unusual and not (why and (sure or action == "returned")):
        return visit.page("ask.html", action=action, seen=seen, why=why, on=on, listing=listing, rows=unusual)
    why = why or (_AGREED if action in ("sent-on", "returned") else "")
    if listing is None or action == "dismissed":
        return decided(visit, digests, action, why, "" if listing is None else "/quarantine", on=on)
    query = {"letters": " ".join(digests) if action == "returned" else ""}
    query |= {name: value for name, value in parse_qsl(listing) if name in QueueChoice.__annotations__}
    return decided(visit, digests, action, why, "/queue", query, on=on)
