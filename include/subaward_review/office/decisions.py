"""Records what a person did about invoices or quarantined files, and reviews again whatever that changes."""

import hashlib
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from subaward_review import project
from subaward_review.domain.decision import (
    Action,
    Confirmed,
    Corrected,
    Event,
    Record,
    Returned,
    SentOn,
    Undone,
)
from subaward_review.domain.errors import SubawardError, UsageError
from subaward_review.office import corrections
from subaward_review.office.corrections import Correction
from subaward_review.office.register import import_terms
from subaward_review.runs import rework
from subaward_review.store import Store, commits
from subaward_review.store.home import Home
from subaward_review.store.queue import QueueRow
from subaward_review.store.rows import Change, DecisionRow

__all__ = ["Correction", "Decided", "ReviewChanged", "decide", "find", "state_term"]

_LONGEST_NAME, _LONGEST_REASON = 200, 2_000
#: The class of each event, by its action.
_EVENTS = {each.__struct_config__.tag: each for each in get_args(Event)}


class ReviewChanged(SubawardError):
    """The review is no longer the one that the person saw."""

    def __init__(self, row: QueueRow) -> None:
        now = row.outcome if row.state == "open" else row.state.replace("-", " ")
        said = f"invoice {row.invoice} has changed since you saw it, and is now {now}"
        super().__init__(f"{said}; nothing was recorded")
        self.row = row


class Decided(Struct, frozen=True):
    #: One for each invoice. Where it was only a repeat, this is the one that was already on record.
    decisions: list[Event]
    #: Every invoice whose outcome changed with them.
    changes: list[Change]


def find(store: Store, name: str, subaward: str | None = None) -> str:
    """The id of a review or of a quarantined file, from its id or an invoice's number."""
    return name if store.refusal(name) else store.find(name, subaward)


def decide(
    home: Home,
    ids: str | Sequence[str],
    action: Action,
    by: str,
    why: str = "",
    *,
    on: date | None = None,
    correction: Correction | None = None,
    fields: Sequence[str] = (),
    seen: Mapping[str, str] | None = None,
) -> Decided:
    """All of them or none.

    `fields` are the open questions to confirm, where not all are. `seen` has, by id, the `QueueRow.digest` that
    the person was shown: one that has changed raises ReviewChanged, unless this very decision changed it.
    """
    by, why = by.strip(), why.strip()
    _check_request(action, by, why, on, correction)
    request = msgspec.json.encode((action, by, why, on, correction, fields), order="sorted")
    with rework.locked(home) as store:
        ids = list(dict.fromkeys([ids] if isinstance(ids, str) else ids))
        rows, records = {row.id: row for row in store.rows(ids)}, store.records(ids)
        events: dict[str, Event] = {}
        repeats: dict[str, Event] = {}
        for id in ids:
            record, row, digest = records.setdefault(id, Record()), rows.get(id), (seen or {}).get(id)
            # The same request, made from the same view of the review, is a double click.
            mark = "" if digest is None else f"{digest} {hashlib.sha256(request).hexdigest()[:12]}"
            if mark and record.events and record.events[-1].seen == mark:
                repeats[id] = record.events[-1]
                continue
            if row and digest is not None and digest != row.digest:
                raise ReviewChanged(row)
            _check_state(store, id, row, record, action, on)
            common = {"id": id, "by": by, "at": commits.now(), "why": why, "on": on, "seen": mark}
            if correction:
                events[id] = corrections.correction_event(store, correction, **common)
            elif action == "confirmed":
                events[id] = corrections.confirmation_event(store, fields, **common)
            else:
                events[id] = _EVENTS[action](**common)
        changes = record_events(store, list(events.values())) if events else []
        return Decided([(repeats | events)[id] for id in ids], changes)


def state_term(home: Home, id: str, field: str, value: str, by: str, seen: str) -> None:
    """Answers a question about a term that the register leaves open, for all of the subaward's invoices."""
    with Store(home) as store:
        review, (row,) = store.review(id), store.rows([id])
    stated = msgspec.json.encode({"subaward": review.subaward, field.removeprefix("terms."): value})
    files = [(f"answer on invoice {review.invoice}.json", stated)]
    if not import_terms(home, files, merge=True, dry_run=True).versions:
        return  # a double click
    if seen != row.digest or field not in [each.field for each in review.open_questions]:
        raise ReviewChanged(row)
    import_terms(home, files, by, merge=True)


def _check_request(action: Action, by: str, why: str, on: date | None, correction: Correction | None) -> None:
    if action not in get_args(Action):
        raise UsageError(f"{action!r} is no decision; there are {', '.join(get_args(Action))}")
    if (action == "corrected") != (correction is not None):
        raise UsageError("a correction, and only a correction, takes values or a kind of cost")
    # An answer about what a page says speaks for itself.
    answer = action in ("confirmed", "undone") or (correction and not correction.kind)
    if not 0 < len(by) <= _LONGEST_NAME or len(why) > _LONGEST_REASON or not (why or answer):
        raise UsageError(
            f"a decision needs a name of up to {_LONGEST_NAME} characters, and a reason of up to {_LONGEST_REASON:,}"
        )
    if on and on > project.today():
        raise UsageError(f"a decision cannot be dated {on}, which is after today")


def _check_state(
    store: Store, id: str, row: QueueRow | None, record: Record, action: Action, on: date | None
) -> None:
    file = None if row else store.refusal(id)
    if row:
        what, received = f"invoice {row.invoice}", record.received or row.received
    elif file:
        what, received = file.source, file.received
    else:
        raise SubawardError(f"no review and no quarantined file has the id {id!r}")
    state = record.state().replace("-", " ")
    # What was misread in paid history can be put right where it lies, since today's invoices rest on it.
    mends_history = record.is_history and action in ("corrected", "confirmed", "undone")
    if record.closing and action != "reopened" and not mends_history:
        raise SubawardError(f"{what} is already {state}; reopen it first")
    if action == "reopened" and not record.closing:
        raise SubawardError(f"{what} is {row.state if row else state}")
    if action == "undone" and not record.answered:
        raise SubawardError(f"{what} has no correction or confirmation to undo")
    if row and action == "dismissed":
        advice = "only a quarantined file is dismissed; return it instead"
        raise SubawardError(f"{what} has a review, and {advice}")
    if file and action not in ("dismissed", "reopened", "corrected"):
        raise SubawardError(f"{what} has no review; dismiss it, key it in, or review a mended copy")
    if on and on < received:
        raise UsageError(f"{what} was received on {received}, so it cannot have been decided on {on}")


def record_events(store: Store, events: Sequence[Event]) -> list[Change]:
    """One commit for them all, and a ledger entry for each. The store is locked, and the events are checked."""
    ids = [each.id for each in events]
    rows, before = {row.id: row for row in store.rows(ids)}, store.records(ids)
    with rework.Rework(store, "decision") as work:
        work.add("decisions", [event_row(each) for each in events])
        after = store.records(ids)
        given = [each for each in events if isinstance(each, Corrected | Confirmed)]
        undone = [before[each.id].answered[-1] for each in events if isinstance(each, Undone)]
        for each in (*given, *undone):
            corrections.carry_out(work, each.id, each, after[each.id])
        corrections.spread(work, given, undone=False)
        corrections.spread(work, undone, undone=True)
        # What was sent on keeps the review that the person saw.
        unaffected = work.unaffected([each.id for each in events if isinstance(each, SentOn)])
        returned = [each.id for each in events if isinstance(each, Returned)]
        changes = work.judge(set(ids) - unaffected, deciding=returned)
        work.commit([_entry(each, rows.get(each.id)) for each in events])
    return changes


def event_row(event: Event) -> DecisionRow:
    line = event.line if isinstance(event, Corrected) else None
    return DecisionRow(
        event.id, event.action, line, event.by, event.at, event.why, msgspec.json.encode(event)
    )


def _entry(event: Event, row: QueueRow | None) -> dict[str, Any]:
    about = {"invoice": row.invoice, "subaward": row.subaward} if row else {}
    about["was"] = row.outcome if row else "quarantined"
    return about | msgspec.to_builtins(replace(event, seen=""))
