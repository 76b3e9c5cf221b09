"""A night's metrics, each held against the band that comparable earlier nights give."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from subaward_review.alarms import bands, rates, rhythm, setups
from subaward_review.alarms.bands import FEWEST_NIGHTS, Band
from subaward_review.alarms.measures import Measures
from subaward_review.alarms.metrics import METRICS, Measure, Metric, value_of
from subaward_review.alarms.overrides import Overrides
from subaward_review.alarms.setups import Setup
from subaward_review.store.formats import FORMAT

Status = Literal["in-band", "breached", "not-measured", "not-comparable"]

#: A year, since a small office needs that long to show its usual rates.
HISTORY = timedelta(366)
# A breach stays open through nights that say nothing of it, until next month's invoices have had time to come.
_LONGEST_WAIT = timedelta(40)


class Gauge(Struct, frozen=True, omit_defaults=True):
    """One metric on one night."""

    name: str
    status: Status
    measure: Measure | None = None
    band: Band | None = None
    #: Why it was not measured, or could not be compared.
    reason: str = ""
    #: The first night of a breach, or of the nights that a rate's measure adds up.
    since: date | None = None
    #: Set where tonight says nothing new, so that a breach stands as it was on this earlier night.
    as_of: date | None = None

    @property
    def metric(self) -> Metric:
        return METRICS[self.name]

    @property
    def value(self) -> float | None:
        return None if self.measure is None else value_of(self.metric, self.measure)

    @property
    def value_text(self) -> str:
        return "not measured" if self.value is None else self.metric.text(self.value)

    @property
    def band_text(self) -> str:
        return self.band.text(self.metric) if self.band else ""

    @property
    def sample(self) -> str:
        """Such as "21 of 100 invoices"."""
        if self.measure is None or not self.measure.of:
            return ""
        if self.metric.method == "ceiling":
            return f"for {self.measure.of:,} {self.metric.of}"
        return f"{self.measure.count:,.0f} of {self.measure.of:,} {self.metric.of}"


class Judgement(Struct, frozen=True, kw_only=True):
    """A night as it stood after one of its runs. Its last run's judgement is the night's."""

    format: int = FORMAT
    run_id: str
    #: The number of the run's ledger entry.
    entry: int
    night: date
    setup: Setup
    #: The figures of this night alone.
    measures: dict[str, Measure] = {}
    gauges: dict[str, Gauge] = {}
    #: What differs from the night before, in sentences.
    changes: tuple[str, ...] = ()
    #: What keeps a night with no breach from being called normal, in sentences.
    cautions: tuple[str, ...] = ()

    @property
    def breaches(self) -> list[Gauge]:
        return self.having("breached")

    @property
    def alarming(self) -> bool:
        """The run is red. A backfill's breaches are years old: they are recorded, and wake nobody."""
        return any(not each.as_of for each in self.breaches) and self.setup.series != "backfill"

    @property
    def known(self) -> list[Gauge]:
        """In the board's order. Another release may have stored other metrics."""
        return [self.gauges[name] for name in METRICS if name in self.gauges]

    def having(self, status: Status) -> list[Gauge]:
        return [each for each in self.known if each.status == status]

    def companions(self, gauge: Gauge) -> list[Gauge]:
        """The metrics that tend to move with one, as they stood on this night."""
        return [self.gauges[name] for name in gauge.metric.moves_with if name in self.gauges]


class Night(Struct, frozen=True):
    """All the runs of one night so far, added up."""

    day: date
    setup: Setup
    measures: Measures
    #: Its scheduled run has been made, so few invoices are not just the first few of the day.
    whole: bool = True
    #: Its date has passed, whether or not a scheduled run was made.
    past: bool = True


def judge(night: Night, earlier: Sequence[Judgement], overrides: Overrides) -> dict[str, Gauge]:
    """`earlier` has one judgement for each night of the series, oldest first, and may end with this night's last."""
    gauges = {}
    for name, metric in METRICS.items():
        kept = [each for each in earlier if each.entry > overrides.relearnt.get(name, 0)]
        last = kept[-1].gauges.get(name) if kept else None
        breach = None
        if last and last.status == "breached":
            breach = replace(last, since=last.since or kept[-1].night, as_of=last.as_of or kept[-1].night)
        now, fixed = night.measures[name], overrides.bands.get(name)
        if fixed and metric.method == "volume":
            band = fixed if night.whole or night.past else replace(fixed, low=None)
            gauge = _against(metric, Measure(0) if isinstance(now, str) else now, band)
        elif isinstance(now, str):
            gauge = Gauge(name, "not-measured", reason=now)
        elif fixed:
            gauge = _against(metric, now, fixed)
        else:
            gauge = _by_history(metric, now, night, [each for each in kept if each.night < night.day], breach)
        if gauge.status == "breached":
            gauge = replace(gauge, since=gauge.since or (breach.since if breach else night.day))
        elif breach and _stands(breach, gauge, night.day, fixed):
            gauge = replace(breach, as_of=None) if breach.as_of == night.day else breach
        gauges[name] = gauge
    return gauges


def _stands(breach: Gauge, now: Gauge, day: date, fixed: Band | None) -> bool:
    """Tonight cannot show that a breach has ended: it has no such figure, or is as thin as a weekend may be."""
    assert breach.as_of and breach.band and breach.value is not None
    if day - breach.as_of > _LONGEST_WAIT or (fixed and fixed.holds(breach.value)):
        return False
    if now.value is None:
        return True
    thin = now.name == "received" and max(breach.value, now.value) < (breach.band.low or 0)
    return thin and now.band is not None and now.band.low is None


def _against(metric: Metric, measure: Measure, band: Band, since: date | None = None) -> Gauge:
    status: Status = "in-band" if band.holds(value_of(metric, measure)) else "breached"
    return Gauge(metric.name, status, measure, band, since=since)


def _by_history(
    metric: Metric, now: Measure, night: Night, earlier: Sequence[Judgement], breach: Gauge | None
) -> Gauge:
    if metric.method == "none-allowed":
        how = f"The same {now.of:,} {metric.of} must come out as they did the night before."
        return _against(metric, now, Band(None, 0, how))
    name = "received" if metric.method == "gap" else metric.name
    measured = [each for each in earlier if name in each.measures]
    unlike = [setups.unlike_in(metric.alike_in, night.setup, each.setup) for each in measured]
    alike = [each for each, way in zip(measured, unlike, strict=True) if not way]
    # A breach never widens a band, so a fault that lasts stays red until it is mended or relearnt.
    faulty = _breached_nights(metric, earlier, breach)
    ordinary = [each for each in alike if each.night not in faulty]
    # A model does not repeat itself, so its accuracy is a rate. The canary is read for free.
    exact = metric.method == "exact" and not (night.setup.paid and metric.group != "Canary")
    needed = 1 if exact else FEWEST_NIGHTS
    if len(ordinary) < needed:
        if name == "quarantine_rate" and now.count == now.of > rates.ALWAYS_ALLOWED:
            how = "With any history or none, something must be readable."
            return _against(metric, now, Band(None, 0.5, how))
        reason = f"too little history: {len(ordinary)} of {needed} night{'s' * (needed > 1)}"
        for way, count in Counter(filter(None, unlike)).most_common(1):
            reason += f"; the {way} differs in {count} more"
        return Gauge(metric.name, "not-comparable", now, reason=reason)
    if exact:
        return _against(metric, now, bands.exact(metric, ordinary[-1].measures[name]))
    if metric.method == "ceiling":
        return _against(metric, now, bands.ceiling(metric, [each.measures[name] for each in ordinary], now))
    if metric.method in ("gap", "volume"):
        return _against(metric, now, _by_rhythm(metric, night, earlier, faulty))
    return _by_rate(metric, night, alike, faulty, breach)


def _breached_nights(metric: Metric, earlier: Sequence[Judgement], breach: Gauge | None) -> set[date]:
    nights, since = set(), breach.since if breach else None
    for each in reversed(earlier):
        gauge = each.gauges.get(metric.name)
        if gauge and gauge.status == "breached":
            since = min(since or each.night, gauge.since or each.night)
        if since and each.night >= since:
            nights.add(each.night)
    return nights


def _by_rhythm(metric: Metric, night: Night, earlier: Sequence[Judgement], faulty: set[date]) -> Band:
    counts = {each.night: each.measures["received"].count for each in earlier if "received" in each.measures}
    days = (min(counts) + timedelta(later) for later in range((max(counts) - min(counts)).days + 1))
    arrivals = {day: counts.get(day, 0) for day in days}
    if metric.method == "gap":
        return rhythm.silence(arrivals)
    ordinary = {day: count for day, count in arrivals.items() if day not in faulty}
    return rhythm.volume(night.day, arrivals, ordinary, night.whole)


def _by_rate(
    metric: Metric, night: Night, alike: Sequence[Judgement], faulty: set[date], breach: Gauge | None
) -> Gauge:
    began = breach.since if breach and breach.since and metric.method == "rate" else date.max
    taken = [(each.night, each.measures) for each in alike if each.night not in faulty or each.night >= began]
    nights = [_night_rate(metric, *each) for each in (*taken, (night.day, night.measures))]
    sample: rates.Sample | None
    if began <= night.day:
        sample = rates.follow(metric, nights, sum(each.night < began for each in nights))
    elif metric.method == "rate":
        # The nights before an ended breach are no part of what is happening now.
        ended = max(faulty, default=date.min)
        sample = rates.watch(metric, nights, sum(each.night < ended for each in nights))
    else:
        sample = rates.watch(metric, nights, len(nights) - 1)
    if sample is None:
        return Gauge(metric.name, "not-comparable", nights[-1].measure, reason=f"too few {metric.of} to tell")
    return _against(metric, sample.measure, sample.band, sample.since if metric.method == "rate" else None)


def _night_rate(metric: Metric, day: date, measures: Measures) -> rates.NightRate:
    measure, invoices = measures[metric.name], measures.get("hold_rate")
    assert isinstance(measure, Measure)
    if metric.of.startswith(("lines", "quotes")) and isinstance(invoices, Measure):
        return rates.NightRate(day, measure, min(measure.of, invoices.of))
    return rates.NightRate(day, measure, measure.of)
