"""Corrections, confirmations and undoing them: the event for each, and what it does to the invoice."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from subaward_review import project
from subaward_review.conventions.aliases import load_conventions
from subaward_review.domain.categories import INDIRECT
from subaward_review.domain.decision import Confirmed, Corrected, Record
from subaward_review.domain.errors import SubawardError, UsageError
from subaward_review.domain.invoice import Invoice
from subaward_review.domain.money import dollars
from subaward_review.domain.reading import KINDS, Reading
from subaward_review.domain.terms import subaward_key
from subaward_review.invoices import keying
from subaward_review.invoices.archives import Member
from subaward_review.runs import intake, knowledge, mending, rework, sorting
from subaward_review.runs.parsing import Parser
from subaward_review.runs.submissions import submissions, wording
from subaward_review.store import Store
from subaward_review.store.dockets import load_dockets
from subaward_review.store.queue import QueueRow


class Correction(Struct, frozen=True, kw_only=True):
    """Some fields, or what one cost is, or both."""

    #: As `decide --set` takes them.
    values: Mapping[str, str] = {}
    #: One of KINDS, for a line by its number or for a ledger row by its row in its file.
    kind: str | None = None
    line: int | None = None
    row: int | None = None
    #: With the row, where its number is on several pages or sheets: its place among the rows, from 0.
    position: int | None = None
    quantity: int | None = None


def values_of(invoice: Invoice) -> dict[str, str]:
    """Each field that a person can correct, as they would type it."""
    values = {
        name: getattr(invoice, each.attribute) for name, each in keying.FIELDS.items() if each.attribute
    }
    values |= {
        "period.start": invoice.period and invoice.period.start,
        "period.end": invoice.period and invoice.period.end,
        "certification": bool(invoice.certification),
        "signed": invoice.signed,
        "void": bool(invoice.void),
    }
    for line in invoice.lines:
        for name, each in keying.LINE_FIELDS.items():
            values[f"lines.{line.number}.{name}"] = getattr(line, each.attribute)
    return {name: _typed(value) for name, value in values.items()}


def _typed(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return dollars(value) if isinstance(value, int) else "" if value is None else str(value)


def row_reading(store: Store, row: QueueRow, position: int) -> Reading | None:
    """A review keeps the reading of each line, but not that of each ledger row."""
    dockets = load_dockets(store, {store.register().account(subaward_key(row.subaward), "")})
    for _, invoices in submissions(store.home, list(dockets.values())):
        for each in (each for each in invoices if each.id == row.id):
            read = [one.transactions[position] for one in each.readings if position < len(one.transactions)]
            found = (each.row_corrections.get(position), *read)
            return next((one for one in found if isinstance(one, Reading)), None)
    return None


def correction_event(store: Store, given: Correction, **common: Any) -> Corrected:
    """Refuses a correction that does not fit the invoice. A file with no review is keyed in from nothing."""
    id, reviewed = common["id"], store.row(common["id"]) is not None
    if bool(given.kind) != ((given.line is None) != (given.row is None)) or not (given.kind or given.values):
        raise UsageError("a correction takes values, or a kind of cost with either a line or a ledger row")
    before = store.invoice(id) if reviewed else keying.BLANK
    terms = store.terms(given.values.get("subaward") or before.subaward or before.po_number)
    values = keying.normalised(given.values, load_conventions(store.home), (terms and terms.budget) or ())
    if "received" in values and date.fromisoformat(values["received"]) > project.today():
        raise UsageError("an invoice cannot have been received after today")
    if "lines" in values:
        _check_reading_again(before, values, store.record(id))
    after = keying.corrected(before, [values])
    keying.check(after)
    event = Corrected(values=values, line=given.line, row=given.row, **common)
    if given.kind:
        event = replace(event, reading=_reading(given), wording=_wording(after, given))
    return _with_answers(store, event, after, values) if reviewed else event


def _check_reading_again(invoice: Invoice, values: Mapping[str, str], record: Record) -> None:
    """An answer about the whole table has the file read again, which may number its lines otherwise."""
    offered = [one for each in invoice.doubts if each.field == "lines" for one in keying.offered(each)]
    if values["lines"] not in offered:
        choices = f"its choices are {', '.join(offered)}" if offered else "this invoice has none"
        raise UsageError(f"lines takes the answer to a question about the table, and {choices}")
    if any(name.startswith("lines.") for each in (values, *record.values) for name in each) or any(
        each.line is not None for each in record.corrections
    ):
        raise UsageError("reading the table again would lose the corrections of its lines; undo those first")


def _reading(given: Correction) -> Reading:
    name = "_".join((given.kind or "").lower().replace("-", " ").split())
    if name not in KINDS:
        raise UsageError(f"{given.kind!r} is no kind of cost; the kinds are {', '.join(KINDS)}")
    if given.quantity is not None and given.quantity < 1:
        raise UsageError("a quantity is 1 or more")
    return Reading("person", name, 1.0, quantity=given.quantity)


def _wording(invoice: Invoice, given: Correction) -> str:
    if given.line is not None:
        for line in invoice.lines:
            if line.number == given.line and line.category != INDIRECT:
                return wording(line)
        raise UsageError(f"invoice {invoice.number} has no direct line {given.line}")
    rows = enumerate(invoice.backup.transactions if invoice.backup else ())
    found = {at: row for at, row in rows if row.row.row == given.row and given.position in (None, at)}
    if not found:
        raise UsageError(f"the ledger detail of invoice {invoice.number} has no cost in row {given.row}")
    if len(found) > 1:
        choices = "; ".join(f"{at} for {row.row.place}" for at, row in found.items())
        raise UsageError(f"several pages or sheets have a row {given.row}; give its position too: {choices}")
    return wording(*found.values())


def confirmation_event(store: Store, fields: Sequence[str], **common: Any) -> Confirmed:
    """Of the given open questions, or of all."""
    review, invoice = store.review(common["id"]), store.invoice(common["id"])
    asked = list(dict.fromkeys(each.field for each in review.open_questions))
    if not asked or not set(fields) <= set(asked):
        about = f" about {', '.join(fields)}" if fields else ""
        raise SubawardError(f"invoice {review.invoice} has no open question{about}")
    chosen = tuple(fields or asked)
    keying.check(replace(invoice, doubts=tuple(each for each in invoice.doubts if each.field not in chosen)))
    doubts = [each for each in invoice.doubts if each.field in chosen and each.candidates]
    values = {each.field: each.candidates[0].value for each in doubts}
    return _with_answers(store, Confirmed(fields=chosen, **common), invoice, values)


def _with_answers(store: Store, event: Any, invoice: Invoice, values: Mapping[str, str]) -> Any:
    """The event, with what the sender's next invoice can learn from it."""
    read = store.as_read(event.id)
    taught = {name: text for name, text in values.items() if not name.startswith(("received", "period."))}
    if invoice.period and any(name.startswith("period.") for name in values):
        taught["period"] = f"{invoice.period.start}/{invoice.period.end}"
    if not taught or read.layout in ("six-panel", keying.KEYED):
        return event
    parser = Parser(load_conventions(store.home), knowledge.known_at(store))
    answers = parser.answers(Member(*store.source(event.id)), read, taught)
    account = store.register().account(subaward_key(invoice.subaward), subaward_key(invoice.po_number))
    return replace(event, answers=answers, account=account) if answers else event


def carry_out(work: rework.Rework, id: str, event: Corrected | Confirmed, record: Record) -> None:
    """`event` was just added, or just undone, and `record` is how the invoice's events now stand."""
    store, values = work.store, event.values if isinstance(event, Corrected) else {}
    if store.row(id) is None:
        _key_in(work, id, record)
    elif values and not record.values and store.as_read(id).layout == keying.KEYED:
        work.withdraw(id)
        work.arrive(mending.last_stay(store, id), None)
    elif "lines" in values:
        work.correct(id)
        work.read_again([id], unpinned=[id])
    elif values:
        work.correct(id)


def _key_in(work: rework.Rework, id: str, record: Record) -> None:
    stay, blank = mending.last_stay(work.store, id), keying.BLANK
    if ledgers := list(work.intake.members_of(stay.backups.split()).values()):
        blank = replace(blank, backup=sorting.joined(work.intake.parser.backups(ledgers)))
    work.intake.file(id, intake.AsRead(blank, stay.sha256, None, None), record)
    work.arrive(stay, id)


def spread(work: rework.Rework, events: Sequence[Corrected | Confirmed], undone: bool) -> None:
    """Have the sender's other invoices read by answers that were just given, or without those just undone."""
    events = [each for each in events if each.answers]
    if not events:
        return
    accounts = {each.account for each in events}
    fields = {"lines" if one.field == "category" else one.field for each in events for one in each.answers}
    if undone:
        rework.read_by_answers(work, accounts, events)
    else:
        rework.read_unsettled(work, accounts, fields)
