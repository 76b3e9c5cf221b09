"""Dates as people write them. Only the document around it can settle one like 01/02/2026."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Literal

from subaward_review.domain.errors import Unreadable
from subaward_review.text.words import remembered

DateOrder = Literal["mdy", "dmy"]
_ORDERS: list[DateOrder] = ["mdy", "dmy"]

MONTHS = (
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
)
#: Patterns for a month's name and a day's number, to be matched without regard to case.
MONTH = rf"(?:{'|'.join([*MONTHS, 'sept', *(name[:3] for name in MONTHS)])})\.?"
DAY = r"[0-9]{1,2}(?:st|nd|rd|th)?"
_YEAR = r"(?:[0-9]{4}|'?[0-9]{2})"
_SEP = r"[-/.‐‑–]"
_TIME = r"(?:[T ][0-9]{1,2}:[0-9]{2}(?::[0-9]{2}(?:\.[0-9]+)?)?(?: ?[ap]m)?(?:Z|\+[0-9]{2}:?[0-9]{2})?)?"
_WEEKDAY = r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?,? )?"
#: How any date begins. A pattern that first looks for this passes over other text quickly.
OPENING = r"(?=[0-9]|jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun)"

#: Finds a whole date in running text, in any spelling that `parse_date` reads.
DATE = re.compile(
    rf"(?<![0-9A-Za-z]){OPENING}{_WEEKDAY}(?:"
    rf"[0-9]{{4}}(?!\.[0-9]+-){_SEP}(?:[0-9]{{1,2}}|{MONTH}){_SEP}[0-9]{{1,2}}"
    rf"|[0-9]{{1,2}}{_SEP}[0-9]{{1,2}}{_SEP}{_YEAR}"
    rf"|{DAY}(?: of |[-/. ]{{0,2}}){MONTH}[-/, ]{{0,2}}{_YEAR}"
    rf"|{MONTH}[-/ ]?{DAY}[-/, ]{{1,2}}{_YEAR}"
    rf"|(?:19|20)[0-9]{{6}}"
    rf"){_TIME}(?![0-9])",
    re.IGNORECASE,
)
_NUMERIC = re.compile(rf"([0-9]{{1,2}}){_SEP}([0-9]{{1,2}}){_SEP}{_YEAR}(?![0-9])")
_MIDDLE = re.compile(rf"{_SEP}[0-9]{{1,2}}{_SEP}")
#: A year that comes first; or what only looks like a date, as the middle of "2/15-2/28" does.
_NO_ORDER = re.compile(rf"[0-9]{{4}}{_SEP}|^[0-9]+[-–][0-9]+/")
_NOISE = re.compile(rf"^{_WEEKDAY}|{_TIME}$|(?<=[0-9])(?:st|nd|rd|th)| of ", re.IGNORECASE)


@remembered
def parse_date(text: str, order: DateOrder | None = None) -> date:
    """Read one date. `order` settles 01/02/2026; without it such a date is refused."""
    spelt = " ".join(text.split())
    if not DATE.fullmatch(spelt):
        raise Unreadable(f"{text[:60]!r} is not a date" if spelt else "the date is blank")
    parts = re.findall(r"[0-9]+|[a-z]+", _NOISE.sub(" ", spelt).lower())
    if len(parts) == 1:
        year, month, day = parts[0][:4], parts[0][4:6], parts[0][6:]
    elif len(parts[0]) == 4 and parts[0].isdigit():
        year, month, day = parts
    elif parts[0].isalpha() or (parts[1].isdigit() and _order(parts, order, text) == "mdy"):
        month, day, year = parts
    else:
        day, month, year = parts
    number = int(month) if month.isdigit() else [name[:3] for name in MONTHS].index(month[:3]) + 1
    full_year = int(year) + ((2000 if int(year) < 70 else 1900) if len(year) == 2 else 0)
    try:
        if not 1900 <= full_year <= 2200:
            raise ValueError(full_year)
        return date(full_year, number, int(day))
    except ValueError:
        raise Unreadable(f"{text!r} is an impossible date") from None


def _order(parts: list[str], order: DateOrder | None, text: str) -> DateOrder:
    first, second = int(parts[0]), int(parts[1])
    if order is None and first != second and 1 <= first <= 12 and 1 <= second <= 12:
        raise Unreadable(
            f"the date {text!r} is ambiguous: nothing in the file shows whether the day or the month comes"
            " first; write it as YYYY-MM-DD"
        )
    return order or ("dmy" if first > 12 else "mdy")


def counted_day(text: str) -> date | None:
    """A spreadsheet counts days, and a cell that has lost its format shows the count."""
    is_a_count = len(text) == 5 and text.isdecimal() and 30_000 < int(text) < 70_000
    return date(1899, 12, 30) + timedelta(int(text)) if is_a_count else None


def date_orders(texts: Iterable[str]) -> list[DateOrder]:
    """The orders that fit every all-numeric date in these texts: both, one, or none if they conflict."""
    # The whole pattern is slow, and most lines have no such date.
    lines = [line for text in texts for line in filter(_MIDDLE.search, text.splitlines())]
    misfits = {order for line in lines for order in _misfits(line)}
    return [order for order in _ORDERS if order not in misfits]


@remembered
def _misfits(line: str) -> set[DateOrder]:
    misfits: set[DateOrder] = set()
    for found in DATE.finditer(line) if _NUMERIC.search(line) else ():
        if not _NO_ORDER.search(found[0]) and (numeric := _NUMERIC.search(found[0])):
            first, second = map(int, numeric.groups())
            if min(first, second) <= 12 < max(first, second) <= 31:
                misfits.add("mdy" if first > 12 else "dmy")
    return misfits
