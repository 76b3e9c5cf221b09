"""One cell of evidence as a number or a date, and the unit that its heading gives it."""

import re
from datetime import date
from decimal import Decimal, InvalidOperation
from typing import NamedTuple

from subaward_review.domain.errors import Unreadable
from subaward_review.evidence.words import SPENDING, measure_in, terms, words_of
from subaward_review.text.amounts import read_amount
from subaward_review.text.dates import DateOrder, parse_date
from subaward_review.text.numerals import scan

MONEY = SPENDING | terms(
    "amount amt usd dollar salary wage fringe benefit budget stipend balance revenue gross"
)
_COUNTS = terms("count qty quantity number denominator rate ratio share fte")
_SCALED = re.compile(r"(?P<millions>\bmillions)|\bthousands|[$£€(] ?'?000s?\b|[$_(] ?k\)?$", re.IGNORECASE)


class Number(NamedTuple):
    value: Decimal
    #: A currency's code, "%", or "" for a bare number.
    mark: str = ""


def read_number(text: str, decimal_mark: str | None = None) -> Number | None:
    if len(text) > 30 or not any(map(str.isdigit, text[:7])):
        return None
    try:
        if decimal_mark != "," and "_" not in text:
            value = Decimal(text)
            return Number(value) if value.is_finite() and -30 < value.adjusted() < 18 else None
    except InvalidOperation:
        pass
    if amount := read_amount(text, decimal_mark):
        return Number(Decimal(amount.cents) / 100, amount.currency.replace("$", "USD"))
    only = next(iter(scan(text)), None)  # "52.5%", "$0.0125" or "$45k"
    if only and only.text == text and isinstance(only.value, Decimal) and only.unit in ("percent", "money"):
        return Number(only.value, only.currency or "%") if abs(only.value) < 10**18 else None
    return None


def read_date(text: str, order: DateOrder = "mdy") -> date | None:
    if not 5 < len(text) < 40 or text.isdigit():
        return None
    try:
        return date.fromisoformat(text[:10]) if text[4] == text[7:8] == "-" else parse_date(text, order)
    except (Unreadable, ValueError):
        return None


def is_value(text: str) -> bool:
    return read_date(text) is not None or read_number(text) is not None


def unit_of(title: str, caption: str = "", sample: Number | None = None) -> tuple[str, Decimal]:
    """The unit of the numbers under a header or key, such as `sample`, and what they must be multiplied by."""
    said, head, mark = words_of(title), terms(title), sample.mark if sample else ""
    if mark == "%" or (head & terms("pct percent percentage") and not mark):
        return "" if sample and not mark and abs(sample.value) <= 1 else "percent", Decimal(1)
    if "cent" in said:
        return "money", Decimal("0.01")
    is_measured = measure_in(said) and not {"per", "year", "month"} & set(said) and "/" not in title
    counts = is_measured or head & _COUNTS or title.lower().endswith(("invoices", "orders", "transactions"))
    in_money = "$" in caption or terms(caption) & (MONEY | terms("figures values"))
    scaled = _SCALED.search(title) or (in_money and not counts and _SCALED.search(caption))
    has_cents = sample and sample.value.as_tuple().exponent == -2 and abs(sample.value) > 100
    is_marked = mark or "$" in title or "usd" in said
    is_money = is_marked or (not counts and (head & MONEY or has_cents or (scaled and in_money)))
    return "money" if is_money else "", Decimal(1 if not scaled else 10**6 if scaled["millions"] else 1000)
