"""A judgement in words, for the task's log, the notifier and the terminal. No invoice's text is in it."""

from collections.abc import Sequence

from subaward_review.alarms.judgement import Gauge, Judgement
from subaward_review.alarms.metrics import METRICS

NEEDS_A_LOOK = "No breach, but something needs a look"
NOTHING_CHANGED = "Nothing in the set-up: the same release, reader, rulebooks and terms."


def status_text(gauge: Gauge) -> str:
    return gauge.status.replace("-", " ")


def titles(names: Sequence[str]) -> str:
    more = f" and {len(names) - 3} more" if len(names) > 3 else ""
    return ", ".join(METRICS[name].title if name in METRICS else name for name in names[:3]) + more


def outlook(judgement: Judgement) -> tuple[str, str]:
    """The night's tone on the board, and its headline. Only "good" is green."""
    if judgement.breaches:
        return "bad", f"Out of band: {titles([each.name for each in judgement.breaches])}"
    refused = judgement.measures.get("quarantine_rate")
    if refused and refused.count and "hold_rate" not in judgement.measures:
        return "warn", "Nothing could be reviewed"
    if judgement.cautions:
        return "warn", NEEDS_A_LOOK
    if "hold_rate" not in judgement.measures:
        return "none", "No invoice arrived" if "received" in judgement.measures else "Nothing arrived"
    if judgement.gauges["hold_rate"].band is None:
        return "unsure", "No breach, but too little history to call it normal"
    return "good", "A normal night"


def headline(judgement: Judgement) -> str:
    return outlook(judgement)[1]


def tally(judgement: Judgement) -> str:
    found = [judgement.having(each) for each in ("breached", "in-band", "not-comparable", "not-measured")]
    return ", ".join(f"{len(gauges)} {status_text(gauges[0])}" for gauges in found if gauges)


def paragraphs(judgement: Judgement) -> list[str]:
    """Each breach with its band, the metrics that move with it, and then what changed."""
    said = []
    for gauge in judgement.breaches:
        assert gauge.band
        sample = f" ({gauge.sample})" if gauge.sample else ""
        sample += f" since {gauge.since}" if gauge.since not in (None, judgement.night) else ""
        related = "; ".join(
            f"{each.metric.title}, {status_text(each)}" + (f" at {each.value_text}" if each.measure else "")
            for each in judgement.companions(gauge)
        )
        said.append(
            f"{gauge.metric.title} is {gauge.value_text}{sample}, and its band is {gauge.band_text}.\n"
            f"Band: {gauge.band.how}\nTends to move with: {related}.\nNext: {gauge.metric.advice}"
        )
    if said:
        said.append("\n".join(["Changed since the night before:", *(judgement.changes or [NOTHING_CHANGED])]))
    return [*judgement.cautions, *said]


def fields(judgement: Judgement, gauge: Gauge) -> dict[str, object]:
    """One metric as JSON. A share is from 0 to 1, and null is never zero."""
    band, measure = gauge.band, gauge.measure
    return {
        "run_id": judgement.run_id,
        "night": judgement.night,
        "metric": gauge.name,
        "status": gauge.status,
        "value": gauge.value,
        "unit": gauge.metric.unit,
        "count": measure and measure.count,
        "of": (measure and measure.of) or None,
        "since": gauge.since,
        "low": band and band.low,
        "high": band and band.high,
        "how": band.how if band else gauge.reason,
        "moves_with": gauge.metric.moves_with,
        "changes": judgement.changes if gauge.status == "breached" else (),
    }
