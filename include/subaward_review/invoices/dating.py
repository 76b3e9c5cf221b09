"""Whether a document puts the day or the month first, as its dates together show."""

import re
from collections.abc import Sequence
from datetime import date, timedelta

from subaward_review.domain.errors import Unreadable
from subaward_review.domain.terms import Period
from subaward_review.text.dates import DateOrder, counted_day, date_orders, parse_date
from subaward_review.text.periods import day_before, find_times

_HINT = re.compile(r"dd([-/.])mm\1yy|mm([-/])dd\2yy")


class Dates:
    def __init__(self, text: str, given: DateOrder | None, decimal_mark: str | None) -> None:
        if not given and "yy" in (lower := text.lower()) and (hint := _HINT.search(lower)):
            given = "dmy" if hint[1] else "mdy"
        #: Those that every date fits, likeliest first.
        self.orders: list[DateOrder] = [given] if given else date_orders([text]) or ["mdy", "dmy"]
        if decimal_mark == ",":
            self.orders.sort()
        #: The billing period, once it is read.
        self.period: Period | None = None

    @property
    def order(self) -> DateOrder | None:
        return self.orders[0] if len(self.orders) == 1 else None

    def settle_by(self, texts: Sequence[str]) -> None:
        """Read the wrong way, the dates of an invoice's rows fall outside its period, or scatter over the year."""
        if self.order or not texts:
            return
        misfit = {}
        for order in self.orders:
            days = [when.days.start for text in texts for when in find_times(text, order) if when.days]
            if self.period:
                misfit[order] = sum(day not in self.period for day in days)
            else:
                spread = (max(days) - min(days)).days if len(set(days)) > 1 else 0
                misfit[order] = 0 if spread <= 92 else 1
        if len(set(misfit.values())) > 1:
            self.orders = [min(misfit, key=lambda order: misfit[order])]

    def day(self, text: str) -> date | None:
        """The date in a cell of a column of dates; None for a span. Raises Unreadable where it is in doubt."""
        if counted := counted_day(text):
            return counted
        found = [*find_times(text, self.order)]
        if len(found) == 1 and not found[0].is_span:
            return parse_date(text[found[0].start : found[0].end], self.order)
        if found or not self.period:
            return None
        try:
            return day_before(text, self.period.end + timedelta(90), self.order)
        except Unreadable:
            return None
