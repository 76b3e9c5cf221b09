"""A report's period, and the period before it."""

import re
from datetime import date, timedelta

from subaward_review.domain.errors import UsageError
from subaward_review.domain.terms import Period


def _months(year: int, month: int, count: int) -> Period:
    """`month` may run past either end of the year."""
    first, after = (divmod(year * 12 + month - 1 + step, 12) for step in (0, count))
    return Period(date(first[0], first[1] + 1, 1), date(after[0], after[1] + 1, 1) - timedelta(1))


def quarter_of(day: date) -> Period:
    return _months(day.year, day.month - (day.month - 1) % 3, 3)


def parse_period(text: str) -> Period:
    try:
        if found := re.fullmatch(r"([12][0-9]{3})(?:-?[Qq]([1-4])|-(0[1-9]|1[0-2]))?", text.strip()):
            year = int(found[1])
            if found[2]:
                return _months(year, int(found[2]) * 3 - 2, 3)
            return _months(year, int(found[3]), 1) if found[3] else _months(year, 1, 12)
        start, end = (date.fromisoformat(part.strip()) for part in text.split(".."))
        if date(1900, 1, 1) <= start <= end <= date(2999, 12, 31):
            return Period(start, end)
    except ValueError:
        pass
    raise UsageError(f"{text!r} is not a period; write 2026-Q1, 2026-03, 2026 or 2026-01-01..2026-03-31")


def previous(period: Period) -> Period:
    """As many months, where the period is whole months, and otherwise as many days."""
    start, end = period.start, period.end
    if start.day == 1 and (end + timedelta(1)).day == 1:
        count = (end.year - start.year) * 12 + end.month - start.month + 1
        return _months(start.year, start.month - count, count)
    return Period(start - timedelta(period.days), start - timedelta(1))
