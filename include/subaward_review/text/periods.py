"""Spans of days as people write them: "3/1 - 3/31/2026", "March 1-31, 2026", "Jan-Mar 2026" or "2026-03"."""

import re
from calendar import monthrange
from datetime import date, timedelta
from typing import NamedTuple

from subaward_review.domain.errors import Unreadable
from subaward_review.domain.terms import Period
from subaward_review.text.dates import DATE, DAY, MONTH, OPENING, DateOrder, parse_date
from subaward_review.text.words import remembered

_YEAR = r"(?:19|20)[0-9]{2}"
_ONE_TO_TWELVE = r"(?:0?[1-9]|1[0-2])"
_WHOLE_MONTH = (
    rf"(?:{MONTH}(?:[-,/ ]{{0,2}}{_YEAR}|(?:-| ?')[0-9]{{2}})"
    rf"|{_YEAR}[-/](?:0[1-9]|1[0-2])|{_ONE_TO_TWELVE}[/.-]{_YEAR})"
)
_NO_YEAR = rf"(?:{MONTH} ?{DAY}|{DAY}[ -]?{MONTH}|[0-9]{{1,2}}[/.][0-9]{{1,2}}\.?)"
_UNTIL = r",? ?(?:[-‐‑–—~→>]+|to|through|thru|until|till|and|up to(?: and including)?):? ?"
_OPENS, _CLOSES = r"(?<![\w/.])(?<!\w-)", r"(?![\w/]|[-.,][0-9])"

#: Each form in turn, since "March 1-31" would also pass for one date in 1931.
_FORMS = re.compile(
    rf"{_OPENS}{OPENING}(?:(?P<month>{MONTH}) ?(?P<first>{DAY}){_UNTIL}(?P<last>{DAY}),? ?(?P<year>{_YEAR})"
    rf"|(?:(?P<start>{DATE.pattern})|(?P<yearless>{_NO_YEAR})){_UNTIL}(?P<end>{DATE.pattern})"
    rf"|(?P<day>{DAY})\.?{_UNTIL}(?P<same_month>(?={DAY}[ .-]?{MONTH}){DATE.pattern})"
    rf"|(?P<date>{DATE.pattern})"
    rf"|(?:(?P<from_month>{_WHOLE_MONTH}|{MONTH})(?:{_UNTIL}|(?:, | ?[/&] ?)(?:{MONTH}(?:,? and |, | ?[/&] ?))?))?"
    rf"(?P<to_month>{_WHOLE_MONTH})){_CLOSES}",
    re.IGNORECASE,
)
_HAS_YEAR = re.compile(rf"{_YEAR}|[-/.'][0-9]{{2}}(?![0-9])|[A-Za-z] ?[0-9]{{2}}$")


class When(NamedTuple):
    """A date or a span of days in a text. A single date has the same first and last day."""

    start: int
    end: int
    #: None where it is impossible, or ambiguous without an order.
    days: Period | None
    is_span: bool


@remembered
def find_times(text: str, order: DateOrder | None) -> tuple[When, ...]:
    times = []
    for found in _forms_in(text):
        try:
            days = _days(found, order)
        except Unreadable:
            days = None
        times.append(When(*found.span(), days, not found["date"]))
    return tuple(times)


@remembered
def _forms_in(text: str) -> list[re.Match[str]]:
    return list(_FORMS.finditer(text)) if _HAS_YEAR.search(text) else []


def _days(found: re.Match[str], order: DateOrder | None) -> Period:
    if found["date"]:
        day = parse_date(found["date"], order)
        return Period(day, day)
    if found["month"]:
        month = f"{found['month']} {found['year']}"
        return Period(parse_date(f"{found['first']} {month}"), parse_date(f"{found['last']} {month}"))
    if found["to_month"]:
        last = _month(found["to_month"])
        first = _month(found["from_month"], last) if found["from_month"] else last
        return Period(first, month_end(last))
    end = parse_date(found["end"] or found["same_month"], order)
    if found["day"]:
        return Period(parse_date(f"{found['day']} {end:%b %Y}"), end)
    if found["yearless"]:
        return Period(day_before(found["yearless"], end, order), end)
    return Period(parse_date(found["start"], order), end)


def day_before(yearless: str, limit: date, order: DateOrder | None) -> date:
    """The last such day, like "Dec 1" or "12/1", that is not after the limit."""
    joint = " " if any(map(str.isalpha, yearless)) else "/"
    day = parse_date(f"{yearless.rstrip('.')}{joint}{limit.year}", order)
    return day if day <= limit else parse_date(f"{yearless.rstrip('.')}{joint}{limit.year - 1}", order)


def _month(text: str, limit: date | None = None) -> date:
    parts = re.findall(r"[0-9]+|[a-z]+", text.lower())
    if limit and len(parts) == 1:
        return day_before(f"1 {parts[0]}", limit, None)
    month, year = reversed(parts) if len(parts[0]) == 4 and parts[0].isdigit() else parts
    return parse_date(f"{month}/1/{year}", "mdy")


@remembered
def month_end(day: date) -> date:
    return day.replace(day=monthrange(day.year, day.month)[1])


def months_ending(last: date, count: int) -> Period:
    """Such as the quarter that ends on a day."""
    after = last + timedelta(1)
    year, month = divmod(after.year * 12 + after.month - 1 - count, 12)
    return Period(date(year, month + 1, min(after.day, monthrange(year, month + 1)[1])), last)
