"""A finance system's export of payments, as a `Payment` for each row. See docs/finance.md."""

import re
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from functools import lru_cache, partial
from itertools import repeat
from operator import add
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from subaward_review.domain.errors import Unreadable
from subaward_review.domain.payment import Check, Payment
from subaward_review.domain.terms import Period
from subaward_review.terms.listing import Listing, is_a_footer, listings_in, refuse, spelt_day, tidied
from subaward_review.terms.names import slug, wording
from subaward_review.terms.values import cell_cents
from subaward_review.text.amounts import decimal_mark_of, usual_amount
from subaward_review.text.dates import DateOrder, date_orders, parse_date
from subaward_review.text.periods import find_times

_WORDING = wording("payments")
_DATES = ("invoice_date", "start", "end", "paid_on", "approved_on")
_AMOUNTS = ("billed", "paid", "unpaid")
_NUMBERS = ("invoice", "subaward", "po_numbers", "reference")
#: With none of these columns, a list of payments lists what was paid.
_PROGRESS = {"paid", "unpaid", "paid_on", "reference", "approved_on", "approved_by"}
_NOT_CANCELLED = ("n", "no", "false", "0", "none", "no_cancel_action")
# Workday writes "Purchase Order: PO-1042", and a number that passed through a float gains ".0".
_DRESSING = re.compile(r"^[A-Za-z ]+: |(?<=[0-9])\.0$")
_ROUNDED = re.compile(r"[0-9][.,][0-9]+E\+[0-9]+", re.IGNORECASE)


class ListedPayment(NamedTuple):
    #: The file and the row.
    where: str
    po_number: str
    payment: Payment


class Export(NamedTuple):
    listed: list[ListedPayment]
    #: Rows that are neither approved nor paid yet.
    waiting: int
    date_order: DateOrder | None


class _ExportRow(Struct, gc=False):
    """Its fields are the columns of payments.yaml, each with its default for a blank."""

    invoice: str = ""
    subaward: str = ""
    po_numbers: str = ""
    subrecipient: str = ""
    invoice_date: date | None = None
    start: date | None = None
    end: date | None = None
    period: Period | None = None
    billed: int | None = None
    paid: int | None = None
    unpaid: int | None = None
    paid_on: date | None = None
    reference: str = ""
    paid_by: str = ""
    approved_on: date | None = None
    approved_by: str = ""
    currency: str = ""
    credit: bool = False
    #: What its status columns mean.
    said: tuple[str, ...] = ()


_BLANK = asdict(_ExportRow())


def read_export(name: str, data: bytes, order: DateOrder | None = None) -> Export:
    """Every row, or one error that lists the bad ones. `order` serves where the file's own dates do not settle it."""
    tables = [_PaymentTable(sheet) for sheet in listings_in(name, data, _places) if sheet.header]
    if not tables:
        raise Unreadable(
            f"{name}: no row heads a table of payments, which needs at least a column such as Invoice Number"
            " and one such as Invoice Amount or Amount Paid"
        )
    orders = date_orders({text for table in tables for text in table.texts(*_DATES, "period")})
    order = orders[0] if len(orders) == 1 else order if orders else None
    listed, waiting, problems = [], 0, []
    for table in tables:
        for at, row in enumerate(table.rows(order)):
            where = f"{name}: {table.sheet.place(table.body[at][0])}"
            if problem := table.problems.get(at) or _problem_of(row):
                problems.append(f"{where}: {problem}")
            elif (payment := _payment_of(row, table.all_paid)).checks or payment.approved is not None:
                listed.append(ListedPayment(where, row.po_numbers, payment))
            else:
                waiting += 1
    refuse(problems)
    return Export(listed, waiting, order)


@lru_cache(maxsize=4096)
def _key(heading: str) -> str:
    return "".join(_WORDING["short_forms"].get(word, word) for word in slug(heading).split("_"))


def _places(headings: list[str]) -> dict[str, int]:
    """The position of each field's column, or nothing where these head no table of payments."""
    keys = list(map(_key, headings))
    places: dict[str, int] = {}
    for field in _BLANK:
        known = wording("listings")[field] if field in ("subaward", "po_numbers", "subrecipient") else ()
        for heading in (*known, *_WORDING["columns"].get(field, ())):
            if _key(heading) in keys:
                places.setdefault(field, keys.index(_key(heading)))
    return places if "invoice" in places and places.keys() & {"billed", "paid"} else {}


class _PaymentTable:
    def __init__(self, sheet: Listing) -> None:
        self.sheet, self.places = sheet, _places(sheet.headings)
        #: The kind of each column that gives a status, by its position.
        self.statuses = {
            at: kind
            for kind, known in _WORDING["statuses"].items()
            for at, heading in enumerate(sheet.headings)
            if _key(heading) in map(_key, known)
        }
        self.all_paid = set(self.statuses.values()) <= {"cancellation"} and _PROGRESS.isdisjoint(self.places)
        self.body = [row for row in sheet.body if self._is_numbered(row[1]) or not is_a_footer(row[1])]
        if "billed" not in self.places:
            # With no invoice amount to hold them against, two rows that are the same throughout are one.
            self.body = list({tuple(cells): (number, cells) for number, cells in self.body}.values())
        #: The first thing that is wrong with a row, by its place in the body.
        self.problems = {
            at: f"{cells[-1][:60]!r} stands in a column with no heading"
            for at, (_, cells) in enumerate(self.body)
            if len(cells) > len(sheet.headings)
        }

    def _is_numbered(self, cells: list[str]) -> bool:
        at = self.places["invoice"]
        return at < len(cells) and cells[at] != "" and not cells[at].isalpha() and " " not in cells[at]

    def _cells(self, column: int) -> list[str]:
        return [cells[column] if column < len(cells) else "" for _, cells in self.body]

    def texts(self, *fields: str) -> set[str]:
        return set().union(*(self._cells(self.places[name]) for name in fields if name in self.places))

    def rows(self, order: DateOrder | None) -> Iterator[_ExportRow]:
        readers: dict[str, Callable[[str], Any]] = {
            **dict.fromkeys(_DATES, partial(_day, order)),
            **dict.fromkeys(_AMOUNTS, partial(_cents, decimal_mark_of(list(self.texts(*_AMOUNTS))))),
            **dict.fromkeys(_NUMBERS, _number),
            "period": partial(_period, order),
            "credit": _is_credit,
        }
        columns = [
            self._read(self.places[name], readers.get(name, str), blank)
            if name in self.places
            else repeat(blank)
            for name, blank in _BLANK.items()
            if name != "said"
        ]
        # Each row's meanings from all its status columns, joined into one tuple.
        said: list[tuple[str, ...]] = [()] * len(self.body)
        for column, kind in self.statuses.items():
            said = list(map(add, said, self._read(column, partial(_status, kind), ())))
        return map(_ExportRow, *columns, said)

    def _read(self, column: int, read: Callable[[str], Any], blank: Any) -> Iterable[Any]:
        """Most of a column's cells repeat, so each different one is read once."""
        cells, values, errors = self._cells(column), {}, {}
        for cell in dict.fromkeys(cells):
            try:
                values[cell] = read(text) if (text := tidied(cell)) else blank
            except Unreadable as error:
                values[cell], errors[cell] = blank, f"{self.sheet.headings[column]}: {error}"
        if errors:
            found = {at: errors[cell] for at, cell in enumerate(cells) if cell in errors}
            self.problems = found | self.problems
        return map(values.get, cells)


def _problem_of(row: _ExportRow) -> str | None:
    if not any(map(str.isalnum, row.invoice)):
        return "the invoice's number is blank"
    if row.billed is None and row.paid is None:
        return "the amount is blank"
    if row.currency and slug(row.currency) not in ("", "usd", "us", "us_dollar", "us_dollars"):
        return f"the payment is in {row.currency[:20]}, and only US dollars are recorded"
    if row.start and row.end and row.end < row.start:
        return f"the period ends on {row.end}, before its start on {row.start}"
    return None


def _payment_of(row: _ExportRow, all_paid: bool) -> Payment:
    if row.credit:
        row.billed, row.paid, row.unpaid = (
            each and -abs(each) for each in (row.billed, row.paid, row.unpaid)
        )
    check, said = _check_of(row, all_paid), row.said
    approved = "pending" not in said and bool(
        "approved" in said or "part" in said or row.approved_on or row.approved_by
    )
    return Payment(
        invoice=row.invoice,
        amount_cents=(row.paid or 0) if row.billed is None else row.billed,
        period=Period(row.start, row.end) if row.start and row.end else row.period,
        invoice_date=row.invoice_date,
        subaward=row.subaward,
        supplier=row.subrecipient,
        checks=(check,) if check else (),
        approved=False if "void" in said and not check else approved or None,
        approved_by=row.approved_by if approved else "",
        approved_on=row.approved_on if approved else None,
    )


def _check_of(row: _ExportRow, all_paid: bool) -> Check | None:
    """None where the row pays nothing, and voids no check that it names."""
    cents, said = row.paid, row.said
    if cents is None and row.billed is not None and row.unpaid is not None and "paid" not in said:
        cents = row.billed - row.unpaid
    # A reference with no digit in it, such as "ACH", tells no two payments apart.
    reference = row.reference if any(map(str.isdigit, row.reference)) else ""
    is_named = bool(reference or row.paid_on)
    if "void" in said:
        happened = is_named
    elif "part" in said:
        happened = bool(cents)
    else:
        not_yet = "unpaid" in said or "pending" in said or cents == 0
        happened = "paid" in said or all_paid or (not not_yet and (is_named or cents is not None))
    cents = (row.billed or 0) if cents is None else cents
    return Check(cents, reference, row.paid_on, row.paid_by, row.billed, "void" in said) if happened else None


def _day(order: DateOrder | None, text: str) -> date:
    try:
        return parse_date(spelt_day(text), order)
    except Unreadable as error:
        advice = "say which way this export's dates run; add --dates mdy, or --dates dmy"
        raise Unreadable(str(error).replace("write it as YYYY-MM-DD", advice)) from None


def _period(order: DateOrder | None, text: str) -> Period | None:
    """A column headed Period may hold a fiscal period's number, which says nothing."""
    times = [each.days for each in find_times(text, order)]
    days = [day for each in times if each for day in (each.start, each.end)]
    return Period(min(days), max(days)) if days and all(times) and min(days) < max(days) else None


def _cents(decimal_mark: str | None, text: str) -> int:
    usual = usual_amount(text)
    return usual.cents if usual else cell_cents(text, decimal_mark)


def _number(text: str) -> str:
    if len(text) > 100:
        raise Unreadable(f"{text[:60]!r} is too long to be a number")
    if "+" in text and _ROUNDED.fullmatch(text):
        raise Unreadable(f"a spreadsheet has rounded this number to {text}; export it again, as text")
    return _DRESSING.sub("", text) if ":" in text or "." in text else text


def _meaning(text: str, kind: str) -> str | None:
    words = f" {slug(text).replace('_', ' ')} "
    worded = (
        meaning
        for meaning, known in _WORDING["meanings"].items()
        if any(f" {each} " in words for each in known)
    )
    return _WORDING["codes"].get(kind, {}).get(words.strip()) or next(worded, None)


def _is_credit(text: str) -> bool:
    return slug(text) in ("y", "yes", "true", "cm") or _meaning(text, "") == "credit"


def _status(kind: str, text: str) -> tuple[str, ...]:
    if kind == "cancellation":
        return () if slug(text) in _NOT_CANCELLED else ("void",)
    meaning = _meaning(text, kind)
    if meaning is None:
        raise Unreadable(f"{text[:60]!r} is no status that we know, such as Paid, Approved, Unpaid or Void")
    # An invoice stays approved once it is paid, but a payment that is only approved has not been made.
    if meaning == "approved" and kind == "payment":
        return "approved", "unpaid"
    return ("approved",) if meaning == "paid" and kind == "approval" else (meaning,)
