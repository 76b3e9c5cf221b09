"""Where things go in the charts. The templates draw them as SVG, so no script and no library is loaded."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from subaward_review.alarms.judgement import Gauge, Judgement
from subaward_review.alarms.metrics import Metric
from subaward_review.office.balance import Balance


@dataclass
class Chart:
    width: float
    height: float
    #: Left, top, right and bottom of the plot.
    box: tuple[float, float, float, float]
    #: Values from the bottom of the plot to its top, and how many equal columns it has.
    ticks: Sequence[float]
    count: int
    #: Of a history, in SVG: the nights' bands, and the line through their values.
    bands: str = ""
    line: str = ""
    #: Each value's place, status and label.
    points: list[tuple[float, float, str, str]] = field(default_factory=list)

    @property
    def step(self) -> float:
        return (self.box[2] - self.box[0]) / max(self.count, 1)

    def x(self, column: int) -> float:
        return round(self.box[0] + self.step * (column + 0.5), 1)

    def y(self, value: float) -> float:
        (_, top, _, bottom), low, high = self.box, self.ticks[0], self.ticks[-1]
        return round(bottom - (min(max(value, low), high) - low) / (high - low) * (bottom - top), 1)

    def labelled(self, most: int) -> range:
        """Evenly spaced columns, from the last one back."""
        return range(self.count)[:: -max(math.ceil(self.count / most), 1)]


def _ticks(low: float, high: float, smallest: float = 0) -> list[float]:
    """Round values that cover a range."""
    rough = max((high - low) / 6, smallest)
    size = 10 ** math.floor(math.log10(rough))
    step = next(each * size for each in (1, 2, 5, 10) if each * size >= rough)
    return [step * at for at in range(math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9) + 1)]


def _range(metric: Metric, gauges: Sequence[Gauge]) -> tuple[float, float]:
    """Every value and the latest band. The wide bands of the first nights are cut off at the edge."""
    bands = [each.band for each in gauges if each.band][-1:]
    values = [each.value for each in gauges] + [end for band in bands for end in (band.low, band.high)]
    known = [each for each in values if each is not None] or [0]
    low, high = min(known), max(known)
    margin = (high - low) * 0.15 or (0.05 if metric.unit == "share" else high * 0.2 or 1)
    return max(low - margin, 0), min(high + margin, 1) if metric.unit == "share" else high + margin


def history(metric: Metric, nights: Sequence[Judgement], width: int = 0) -> Chart:
    """Each night's value, over its band. A night with no value leaves a gap. With no width, it is a tile's."""
    gauges = [each.gauges.get(metric.name) or Gauge(metric.name, "not-measured") for each in nights]
    ends = _range(metric, gauges)
    if width:
        chart = Chart(
            width, 260, (56, 12, width - 20, 232), _ticks(*ends, metric.unit == "count"), len(nights)
        )
    else:
        chart = Chart(200, 48, (0, 6, 200, 42), ends, len(nights))
    pen, wide = "M", round(chart.step, 2)
    for column, (run, gauge) in enumerate(zip(nights, gauges, strict=True)):
        x, band = chart.x(column), gauge.band
        if band and not gauge.as_of:
            top, bottom = chart.y(math.inf if band.high is None else band.high), chart.y(band.low or 0)
            chart.bands += (
                f"M{round(x - chart.step / 2, 2)} {top - 1}h{wide}v{round(bottom - top + 2, 1)}h-{wide}z"
            )
        if gauge.value is None or gauge.as_of:
            pen = "M"
            continue
        y, against = chart.y(gauge.value), f"band {gauge.band_text}" if band else "no band"
        chart.points.append((x, y, gauge.status, f"{run.night}: {gauge.value_text}, {against}"))
        chart.line += f"{pen}{x} {y}"
        pen = "L"
    return chart


def billing(balance: Balance) -> Chart:
    """A column for each invoice, with room above for the obligation and the budget."""
    reached = [0, 100, balance.opening_cents, *(each.to_date_cents for each in balance.invoices)]
    top = max(*reached, balance.budget_cents or 0, balance.obligated_cents or 0)
    return Chart(1200, 320, (76, 20, 1184, 292), _ticks(min(reached), top * 1.04), len(balance.invoices))


def short_dollars(cents: float) -> str:
    amount = abs(cents) / 100
    size, letter = (1e6, "M") if amount >= 1e6 else (1e3, "k") if amount >= 1e3 else (1, "")
    return f"{'-' * (cents < 0)}${amount / size:g}{letter}"
