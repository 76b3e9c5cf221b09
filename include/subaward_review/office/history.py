"""One invoice's story: what people did, each review that it has had, and why each one changed."""

from msgspec import Struct

from subaward_review.domain.decision import Confirmed, Corrected, Event, Undone
from subaward_review.domain.reading import kind_in_words
from subaward_review.store import Store
from subaward_review.store.indexing import decode_event
from subaward_review.store.queries import ReviewVersion
from subaward_review.store.search import as_named


class Moment(Struct, frozen=True):
    at: str
    #: Such as "sent on", "total set to $1,250.00" or "reviewed: PAY".
    what: str
    #: A person's reason, or what caused a review.
    why: str
    #: Empty for a review.
    by: str = ""


def history(store: Store, id: str) -> list[Moment]:
    """Oldest first."""
    told, earlier = [], None
    for commit, record in store.db.execute("SELECT commit_number, record FROM decisions WHERE id = ?", (id,)):
        event = decode_event(record)
        told.append((commit, Moment(event.at, describe(event), event.why, event.by)))
    for version in store.versions(id):
        cause, earlier = _cause(store, id, version, earlier), version
        told.append((version.commit, Moment(version.at, f"reviewed: {version.outcome}", cause)))
    # Within a commit, what a person did stays before the review that it caused.
    return [moment for _, moment in sorted(told, key=lambda each: each[0])]


def describe(event: Event) -> str:
    said = event.action.replace("-", " ")
    if isinstance(event, Corrected):
        parts = [f"{name} set to {value or 'blank'}" for name, value in event.values.items()]
        if event.reading:
            cost = f"line {event.line}" if event.line is not None else f"ledger row {event.row}"
            parts.append(f"{cost} corrected to {kind_in_words(event.reading.kind)}")
        said = ", ".join(parts)
    elif isinstance(event, Confirmed):
        said = f"{', '.join(event.fields)} confirmed"
    elif isinstance(event, Undone):
        said = "the last correction or confirmation undone"
    return f"{said} on {event.on}" if event.on else said


def _cause(store: Store, id: str, version: ReviewVersion, earlier: ReviewVersion | None) -> str:
    at = (version.commit, id)
    decided = store.db.execute(
        "SELECT d.id, d.record, invoice FROM decisions d LEFT JOIN reviews r ON r.id = d.id AND current"
        " WHERE d.commit_number = ?1 ORDER BY d.id != ?2,"
        " account IS NOT (SELECT account FROM reviews WHERE id = ?2 ORDER BY rowid DESC) LIMIT 1",
        at,
    )
    if decided:
        other, record, number = decided[0]
        event = decode_event(record)
        return f"{describe(event)} by {event.by}" + ("" if other == id else f", on invoice {number}")
    if version.run_id.startswith("terms-"):
        return "the terms changed" if earlier else "it could be read once the terms were registered"
    if version.run_id.startswith("payments-"):
        return "payments or paid history were imported"
    if version.run_id.startswith("reread-"):
        return "it was read again, by terms or answers that came during its run"
    came = store.db.execute("SELECT source, backups FROM arrivals WHERE commit_number = ? AND id = ?", at)
    if came and not earlier:
        return f"it came as {as_named(came[0][0])}"
    if earlier and version.rulebook != earlier.rulebook:
        return f"the rulebook changed to {version.rulebook}"
    if came:
        is_read_anew = earlier and version.reader != earlier.reader
        how = f"was read by {version.reader}" if is_read_anew else "was reviewed again"
        return f"it came again{' with ledger detail' if came[0][1] else ''}, and {how}"
    others = store.db.execute(
        "SELECT DISTINCT invoice FROM reviews r JOIN arrivals a USING (id, commit_number) WHERE commit_number = ?1"
        " AND account = (SELECT account FROM reviews WHERE commit_number = ?1 AND id = ?2) LIMIT 5",
        at,
    )
    numbers = ", ".join(number for (number,) in others)
    return f"invoice {numbers} came" if others else "its subaward was judged again"
