"""The stretch of time that a sentence speaks of."""

import re
from datetime import date, timedelta

from subaward_review.domain.terms import Period
from subaward_review.evidence.figures import ClaimedFigure
from subaward_review.evidence.words import MONTH_TERMS, stem
from subaward_review.text.dates import MONTH
from subaward_review.text.numerals import scan
from subaward_review.text.periods import find_times, months_ending

_MONTHS = re.compile(
    rf"\b(?:(?:between (?P<first>{MONTH})(?: \d{{4}})? and|(?P<from>{MONTH})(?: \d{{4}})? ?(?:through|to|[-–]))"
    rf" ?(?P<last>{MONTH})|since (?P<since>{MONTH})|(?:through|by the end of|as of) (?:the end of )?(?P<until>{MONTH})"
    r"|(?P<end>first|last|final) (?P<count>\w+) months of (?:20\d\d|the year))\b",
    re.IGNORECASE,
)
_BOUND = re.compile(
    r"\b(?:(?P<ended>month|quarter|year) end(?:ed|ing)(?: on)?|(?P<since>since|after|from)"
    r"|as of|as at|through|until|up to|by|before|end of|end(?:ed|ing))\s+$",
    re.IGNORECASE,
)


def months_between(text: str) -> list[str]:
    """Every month of "July through December" or "the first two months of 2026"."""
    found = _MONTHS.search(text)
    if found is None:
        return []
    if found["end"]:
        count = next((int(str(n.value)) for n in scan(f"{found['count']} months") if n.unit == "count"), 0)
        return list(MONTH_TERMS[:count] if found["end"].lower() == "first" else MONTH_TERMS[12 - count :])
    opens, closes = found["first"] or found["from"] or found["since"], found["last"] or found["until"]
    first, last = (MONTH_TERMS.index(stem(name[:3].lower())) for name in (opens or "jan", closes or "dec"))
    return [MONTH_TERMS[(first + step) % 12] for step in range((last - first) % 12 + 1)]


def span_in(text: str, figures: list[ClaimedFigure]) -> Period | None:
    for when in find_times(text, "mdy"):
        if when.is_span and when.days and (when.days.end - when.days.start).days != 0:
            return when.days
    for figure in figures:
        bound = _BOUND.search(text[max(0, figure.start - 30) : figure.start])
        if bound and isinstance(figure.value, date):
            day, step = figure.value, timedelta(bound[0].lower().startswith(("after", "before")))
            if bound["ended"]:
                return months_ending(day, {"month": 1, "quarter": 3, "year": 12}[bound["ended"].lower()])
            return Period(day + step, date.max) if bound["since"] else Period(date.min, day - step)
    return None


def reported_on(text: str) -> Period | None:
    """The period that a document's opening says it covers, if it is a year or less."""
    spans = (when.days for when in find_times(text, "mdy") if when.is_span and when.days)
    return next((span for span in spans if (span.end - span.start).days < 370), None)


def period_before(span: Period) -> Period:
    return months_ending(span.start - timedelta(1), round((span.end - span.start).days / 30.4) or 1)
