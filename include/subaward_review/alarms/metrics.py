"""What is watched: each metric, its kind of band, and what tends to move with it."""

from pathlib import Path
from typing import Literal

import msgspec
import yaml
from msgspec import Struct

from subaward_review.domain.errors import UsageError
from subaward_review.llm.usage import cost_text

#: A snapshot is a rate of the same invoices night after night, so its nights cannot be added up.
Method = Literal["rate", "snapshot", "volume", "ceiling", "exact", "gap", "none-allowed"]
Unit = Literal["share", "count", "seconds", "dollars"]
Side = Literal["low", "high", "both"]


class Metric(Struct, frozen=True, kw_only=True):
    name: str
    title: str
    group: str
    #: What the denominator counts, or what the figure grows with.
    of: str = "invoices"
    method: Method = "rate"
    unit: Unit = "share"
    #: The side on which a value is a breach.
    side: Side = "high"
    #: Nights that differ in one of these are not compared on this metric.
    alike_in: tuple[str, ...] = ()
    #: The chance that an ordinary sample passes the top of a rate's band.
    risk: float = 0.00002
    #: Added to a ceiling.
    slack: float = 0
    moves_with: tuple[str, ...] = ()
    advice: str

    def text(self, value: float) -> str:
        if self.unit == "share":
            # One in 10,000 must not read as none, nor one miss in 10,000 as all.
            if 0 < value < 0.0005 or 0.9995 <= value < 1:
                return "<0.1%" if value < 0.5 else ">99.9%"
            return f"{value * 100:.1f}".removesuffix(".0") + "%"
        if self.unit == "dollars":
            return cost_text(round(value * 1e6))
        return f"{value:,.1f} s" if self.unit == "seconds" else f"{value:,.0f}"


class Measure(Struct, frozen=True, omit_defaults=True):
    """A share is `count` out of `of`. Any other figure is `count` itself, for a night of size `of`."""

    count: float
    of: int = 0


def share_name(verdict: str) -> str:
    return verdict.lower().replace("-", "_")


METRICS = {
    name: msgspec.convert(fields | {"name": name}, Metric)
    for name, fields in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()).items()
}


def metric_named(name: str) -> Metric:
    if name not in METRICS:
        raise UsageError(f"there is no metric {name!r}; the metrics are {', '.join(METRICS)}")
    return METRICS[name]


def value_of(metric: Metric, measure: Measure) -> float:
    return measure.count / measure.of if metric.unit == "share" else measure.count
