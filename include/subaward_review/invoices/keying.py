"""A person's values, laid over an invoice as it was read. The rules then check them as they would any other."""

from collections.abc import Callable, Iterable, Mapping
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple

from msgspec.structs import replace

from subaward_review.conventions.aliases import Conventions
from subaward_review.domain.doubt import Doubt
from subaward_review.domain.errors import Unreadable, UsageError
from subaward_review.domain.invoice import Certification, Invoice, Line
from subaward_review.domain.money import dollars
from subaward_review.domain.quote import Quote
from subaward_review.domain.terms import Period, subaward_key
from subaward_review.text.amounts import parse_cents
from subaward_review.text.dates import parse_date

KEYED = "keyed"
#: What a file that could not be read is keyed into.
BLANK = Invoice("", "", (), layout=KEYED)

_SEEN = Quote("as a person saw it")
_LONGEST, _MOST_LINES = 2_000, 5_000


def _choice(meanings: Mapping[str, object], expected: str) -> Callable[[str], object]:
    def parse(text: str) -> object:
        if text.lower() not in meanings:
            raise Unreadable(f"{text!r} is not {expected}")
        return meanings[text.lower()]

    return parse


def _quantity(text: str) -> Decimal:
    return Decimal(parse_cents(text)) / 100


_yes = _choice({"yes": True, "true": True, "present": True, "no": False, "false": False}, "yes or no")
_KINDS = ("invoice", "revised", "supplemental", "credit")


class _Field(NamedTuple):
    attribute: str
    parse: Callable[[str], Any]
    #: What a blank means. A field that cannot be blank has `...`.
    blank: object = None


FIELDS = {
    "invoice": _Field("number", str, ...),
    "subaward": _Field("subaward", str, ""),
    "po_number": _Field("po_number", str, ""),
    "subrecipient": _Field("subrecipient", str, ""),
    "invoice_date": _Field("submitted", parse_date),
    "total": _Field("total_cents", parse_cents),
    "cumulative_total": _Field("cumulative_total_cents", parse_cents),
    "cost_share": _Field("cost_share_cents", parse_cents),
    "cost_share_to_date": _Field("cost_share_to_date_cents", parse_cents),
    "final": _Field("final", _yes, ...),
    "kind": _Field("kind", _choice({each: each for each in _KINDS}, f"one of {', '.join(_KINDS)}"), ...),
    "revises": _Field("revises", str, ""),
    # These are no single attribute of an invoice.
    "period.start": _Field("", parse_date),
    "period.end": _Field("", parse_date),
    "certification": _Field("", _yes, ...),
    "signed": _Field("", _yes, ...),
    "void": _Field("", _yes, ...),
    "received": _Field("", parse_date, ...),
    "lines": _Field("", str, ...),
}
LINE_FIELDS = {
    "amount": _Field("amount_cents", parse_cents, ...),
    "category": _Field("category", str, ...),
    "description": _Field("description", str, ""),
    "date": _Field("service_date", parse_date),
    "cumulative": _Field("cumulative_cents", parse_cents),
    "previous": _Field("previous_cents", parse_cents),
    "budget": _Field("budget_cents", parse_cents),
    "quantity": _Field("quantity", _quantity),
    "unit_price": _Field("unit_cents", parse_cents),
}
#: The value of `lines.N` that takes the line out.
REMOVED = "removed"
_WHOLE_LINE = _Field(REMOVED, _choice({REMOVED: REMOVED}, f'"{REMOVED}"'), REMOVED)


def _split(name: str) -> tuple[int | None, _Field]:
    """The line that a field belongs to, if any, and the field."""
    if name in FIELDS:
        return None, FIELDS[name]
    group, number, part = [*name.split(".", 2), "", ""][:3]
    if group == "lines" and number.isdecimal() and len(number) < 10 and (not part or part in LINE_FIELDS):
        return int(number), LINE_FIELDS.get(part, _WHOLE_LINE)
    raise UsageError(
        f"there is no field {name!r}. An invoice has {', '.join(FIELDS)}; and lines.N has {', '.join(LINE_FIELDS)}"
    )


def _value(name: str, field: _Field, text: str) -> Any:
    if not text and field.blank is ...:
        raise UsageError(f"{name} cannot be blank")
    try:
        return field.parse(text) if text else field.blank
    except Unreadable as error:
        raise UsageError(f"{name}: {error}") from None


def normalised(
    values: Mapping[str, str], conventions: Conventions, budget: Iterable[str] = ()
) -> dict[str, str]:
    """The values in the one spelling that is stored, which needs no conventions to be understood."""
    given = {name.strip().lower(): " ".join(text.split()) for name, text in values.items()}
    if "period" in given:
        start, _, end = given.pop("period").partition("/")
        given = {"period.start": start, "period.end": end} | given
    rows, stored = {name.casefold(): name for name in budget}, {}
    for name, text in given.items():
        if len(text) > _LONGEST or not text.isprintable():
            raise UsageError(f"{name} must be plain text of up to {_LONGEST:,} characters")
        number, field = _split(name)
        value = _value(name, field, text)
        if field.attribute == "category":
            value = rows.get(text.casefold()) or next(iter(conventions.categories(text)), text)
        if number is not None:
            name = ".".join(["lines", str(number), *name.split(".")[2:]])
        if isinstance(value, bool):
            stored[name] = "yes" if value else "no"
        else:
            stored[name] = dollars(value) if isinstance(value, int) else "" if value is None else str(value)
    return stored


def corrected(invoice: Invoice, corrections: Iterable[Mapping[str, str]]) -> Invoice:
    for values in corrections:
        invoice = _apply(invoice, values)
    return invoice


def check(invoice: Invoice) -> None:
    """Refuse what could not be reviewed. A value that is still in doubt can be given later."""
    doubted = {each.field for each in invoice.doubts}
    if not 0 < len(invoice.number) <= 100 and "invoice" not in doubted:
        raise UsageError("the invoice needs a number of up to 100 characters (invoice)")
    if not 0 < len(subaward_key(invoice.subaward or invoice.po_number)) <= 100 and "subaward" not in doubted:
        raise UsageError("the invoice needs its subaward's number (subaward)")
    if not 0 < len(invoice.lines) <= _MOST_LINES:
        raise UsageError("the invoice needs a line (lines.1.category and lines.1.amount), and at most 5,000")


def _apply(invoice: Invoice, values: Mapping[str, str]) -> Invoice:
    changes: dict[str, Any] = {}
    others: dict[str, Any] = {}
    by_line: dict[int, dict[str, Any]] = {}
    for name, text in values.items():
        number, field = _split(name)
        value = _value(name, field, text)
        if number is not None:
            by_line.setdefault(number, {})[field.attribute] = value
        elif field.attribute:
            changes[field.attribute] = value
        else:
            others[name] = value
    if "period.start" in others or "period.end" in others:
        changes["period"] = _period(invoice.period, others)
    if "void" in others:
        changes["void"] = (invoice.void or _SEEN) if others["void"] else None
    if by_line:
        changes |= _lines(invoice, by_line)
    changed = _signing(replace(invoice, **changes), others.get("certification"), others.get("signed"))
    answered = {*values, *(["period"] if "period" in changes else [])}
    doubts = [each for each in invoice.doubts if not _is_answered(each, answered, values.get("lines"))]
    keyed = tuple(dict.fromkeys([*invoice.keyed, *values]))
    return replace(changed, doubts=tuple(doubts), keyed=keyed)


def offered(doubt: Doubt) -> list[str]:
    return [" ".join(each.value.split()) for each in doubt.candidates]


def _is_answered(doubt: Doubt, fields: set[str], table: str | None) -> bool:
    if doubt.field == "lines":
        # The table can raise several questions, and answering one must not silence another.
        return table in offered(doubt)
    return doubt.field in fields or doubt.field.rpartition(".")[0] in fields - {"lines"}


def _period(read: Period | None, given: Mapping[str, date | None]) -> Period | None:
    start = given.get("period.start", read.start if read else None)
    end = given.get("period.end", read.end if read else None)
    if start is None and end is None:
        return None
    if start is None or end is None:
        raise UsageError("a period needs both period.start and period.end")
    if end < start:
        raise UsageError(f"the period would end on {end}, before it starts on {start}")
    return Period(start, end)


def _signing(invoice: Invoice, certified: bool | None, signed: bool | None) -> Invoice:
    certification, places = invoice.certification, dict(invoice.places)
    if certified is False:
        certification = None
    elif certified and not certification:
        certification = Certification(_SEEN, places.get("signed"))
    if signed is not None:
        mark = places.pop("signed", _SEEN)
        places |= {"signed": mark} if signed else {}
        if certification:
            signature = (certification.signature or mark) if signed else None
            certification = replace(certification, signature=signature)
    return replace(invoice, certification=certification, places=places)


def _lines(invoice: Invoice, by_line: Mapping[int, dict[str, Any]]) -> dict[str, Any]:
    """Lines keep their numbers, so that one correction cannot move the line that another names."""
    lines = {line.number: line for line in invoice.lines}
    for number, changes in sorted(by_line.items()):
        if REMOVED in changes:
            if lines.pop(number, None) is None:
                raise UsageError(f"there is no line {number} to remove")
        elif number in lines:
            settled = {"alternatives": ()} if "category" in changes else {}
            lines[number] = replace(lines[number], **changes, **settled)
        elif {"category", "amount_cents"} <= changes.keys():
            words = (changes["category"], changes.get("description"), dollars(changes["amount_cents"]))
            lines[number] = Line(number=number, row=Quote("  ".join(filter(None, words))), **changes)
        else:
            needed = f"lines.{number}.category and lines.{number}.amount"
            raise UsageError(f"there is no line {number}; to add it, give {needed}")
    moved = sum(line.amount_cents for line in lines.values())
    moved -= sum(line.amount_cents for line in invoice.lines)
    return {
        "lines": tuple(lines.values()),
        "itemised": invoice.itemised or len(lines) > 1,
        "wrong_subtotals": tuple(each for each in invoice.wrong_subtotals if each[2] + moved != each[1]),
    }
