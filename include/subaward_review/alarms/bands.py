"""A band, with the sentence that says how it was made, and the two simplest ways to make one."""

import statistics
from collections.abc import Sequence

from msgspec import Struct

from subaward_review.alarms.metrics import Measure, Metric, value_of

#: A band rests on at least this many earlier nights, but for an exact one.
FEWEST_NIGHTS = 5
_NIGHTS_OF_A_CEILING = 30


class Band(Struct, frozen=True):
    """Both ends are inside. None is an open end."""

    low: float | None
    high: float | None
    how: str

    def holds(self, value: float) -> bool:
        is_below = self.low is not None and value < self.low - 1e-12
        return not is_below and (self.high is None or value <= self.high + 1e-12)

    def text(self, metric: Metric) -> str:
        low, high = (None if end is None else metric.text(end) for end in (self.low, self.high))
        if low and high:
            return f"exactly {low}" if self.low == self.high else f"{low} to {high}"
        if high:
            return f"exactly {high}" if self.high == 0 else f"up to {high}"
        if self.low == 1 and metric.unit == "share":
            return f"exactly {low}"
        return f"at least {low}" if low else "any value"


def sided(metric: Metric, low: float, high: float, how: str) -> Band:
    return Band(None if metric.side == "high" else low, None if metric.side == "low" else high, how)


def exact(metric: Metric, last: Measure) -> Band:
    how = (
        f"No width: the same invoices give the same answers, last {last.count:,.0f} of {last.of:,}."
        " Any worse is a breach, and any better moves the band."
    )
    return sided(metric, value_of(metric, last), value_of(metric, last), how)


def ceiling(metric: Metric, past: Sequence[Measure], now: Measure) -> Band:
    past = past[-_NIGHTS_OF_A_CEILING:]
    if not any(each.count for each in past):
        return Band(None, 0, f"No width: it was {metric.text(0)} on each of {len(past)} earlier nights.")
    # Never scaled down, since a run has a fixed cost however little it holds.
    scaled = sorted(each.count * max(1, now.of / each.of if each.of else 1) for each in past)
    usual, most = statistics.median(scaled), scaled[-2]
    size = f", scaled up to {now.of:,} {metric.of} where they had fewer," if now.of else ""
    how = (
        f"{len(past)} earlier nights{size} gave {metric.text(usual)} typically, and all but one"
        f" {metric.text(most)} at most. The band adds twice the difference or the typical figure,"
        " whichever is more" + (f", and {metric.text(metric.slack)}." if metric.slack else ".")
    )
    return Band(None, most + max(2 * (most - usual), usual) + metric.slack, how)
