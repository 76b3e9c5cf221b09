from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from subaward_review.alarms import measures, setups
from subaward_review.alarms.bands import Band
from subaward_review.alarms.judgement import Judgement, Night, judge
from subaward_review.alarms.metrics import METRICS, Measure
from subaward_review.alarms.overrides import Overrides
from subaward_review.alarms.setups import Setup

SETUP = Setup("nightly", False, ("sub-2026 1.0 (aa)",), {"reader": "local 1", "model": "", "prompt": ""})
FIRST = date(2026, 3, 1)


def add(nights, setup=SETUP, overrides=None, whole=True, **taken):
    """The next night, and the gauge of the first figure given. None is a figure that was not measured."""
    day, own = FIRST + timedelta(len(nights)), {name: each for name, each in taken.items() if each}
    received = {each.night: "received" in each.measures for each in nights} | {day: "received" in own}
    own["empty_nights"] = measures.gap(day, whole, received)
    night = Night(day, setup, dict.fromkeys(METRICS, "absent") | own, whole, past=whole)
    gauges = judge(night, nights, overrides or Overrides())
    nights.append(
        Judgement(run_id="r", entry=len(nights) + 1, night=day, setup=setup, measures=own, gauges=gauges)
    )
    return gauges[next(iter(taken))]


def steady(count=10, size=100):
    nights = []
    for _ in range(count):
        add(
            nights,
            hold_rate=Measure(size // 5, size),
            quarantine_rate=Measure(0, size),
            received=Measure(size),
        )
    return nights


def test_too_little_history_says_so_and_an_absent_figure_is_not_zero():
    nights = steady(4)
    gauge = add(nights, hold_rate=Measure(100, 100))
    assert (gauge.status, gauge.band) == ("not-comparable", None) and "4 of 5 nights" in gauge.reason
    assert (nights[-1].gauges["spend"].status, nights[-1].gauges["spend"].value) == ("not-measured", None)


@pytest.mark.parametrize(
    ("change", "guard"),
    [
        ({"paid": True}, "paid switch"),
        ({"rulebooks": ("sub-2026 1.0 (bb)",)}, "rulebook"),
        ({"rulebooks": ("uniform-guidance 1.0 (cc)",)}, "rulebook"),
        *(({"versions": SETUP.versions | {name: "new"}}, name) for name in ("reader", "model", "prompt")),
    ],
)
def test_a_guard_keeps_unlike_nights_apart(change, guard):
    gauge = add(steady(), replace(SETUP, **change), hold_rate=Measure(90, 100))
    assert gauge.status == "not-comparable" and f"the {guard} differs in 10" in gauge.reason


def test_a_night_that_also_uses_a_second_rulebook_is_still_compared():
    both = replace(SETUP, rulebooks=(*SETUP.rulebooks, "uniform-guidance 1.0 (cc)"))
    assert add(steady(), both, hold_rate=Measure(90, 100)).status == "breached"


def test_a_new_reader_does_not_hide_a_broken_layout():
    new = replace(SETUP, versions=SETUP.versions | {"reader": "local 2"})
    assert add(steady(), new, quarantine_rate=Measure(30, 100)).status == "breached"
    assert setups.differences(new, SETUP) == ["The reader was local 1 and is now local 2."]


def test_scores_on_different_keys_are_not_compared():
    one, other = (replace(SETUP, versions=SETUP.versions | {"data set": name}) for name in "ab")
    nights = []
    add(nights, one, accuracy=Measure(60, 62))
    assert add(nights, other, accuracy=Measure(10, 62)).status == "not-comparable"
    assert add(nights, one, accuracy=Measure(59, 62)).status == "breached"


@pytest.mark.parametrize("odd", [Measure(1, 3), Measure(3, 3), Measure(30, 37)])
def test_no_single_night_opens_a_band(odd):
    nights = []
    for each in (odd, *[Measure(0, 36)] * 6):
        add(nights, quarantine_rate=each)
    gauge = add(nights, quarantine_rate=Measure(13, 37))
    assert gauge.status == "breached" and gauge.band.high < 0.25


def test_small_nights_are_added_up_until_there_is_enough_to_tell():
    nights = steady(40, size=5)
    gauges = [add(nights, hold_rate=Measure(3, 5)) for _ in range(8)]
    assert [each.status for each in gauges[:3]] == ["in-band"] * 3
    assert gauges[-1].status == "breached" and gauges[-1].measure.of >= 40


def test_a_breach_lasts_through_empty_nights_and_ends_once():
    nights = steady(30)
    assert {add(nights, hold_rate=Measure(60, 100), received=Measure(100)).status for _ in range(40)} == {
        "breached"
    }
    assert nights[-1].alarming
    assert add(nights, hold_rate=None).status == "breached" and not nights[-1].alarming
    assert {add(nights, hold_rate=Measure(20, 100)).status for _ in range(5)} == {"in-band"}


def test_a_first_night_with_nothing_readable_is_a_breach_but_a_stray_file_is_none():
    assert add([], quarantine_rate=Measure(12, 12)).status == "breached"
    assert add(steady(), quarantine_rate=Measure(2, 2)).status == "in-band"
    assert "too few" in add(steady(5, size=2), quarantine_rate=Measure(2, 2)).reason


def test_a_bunched_month_is_learnt_and_a_missing_bunch_is_not():
    nights = []
    while (day := FIRST + timedelta(len(nights))) < date(2026, 7, 1):
        add(nights, received=Measure(8) if day.day <= 7 and day.weekday() < 5 else None)
    assert not any(each.breaches for each in nights)
    silent = [add(nights, empty_nights=None).status for _ in range(40)]
    assert 1 < silent.index("breached") <= 7 and set(silent[7:]) == {"breached"}
    add(nights, received=Measure(8))
    assert not nights[-1].breaches


def test_a_trickle_is_a_breach_from_its_second_night_but_not_by_day():
    assert add(steady(16), whole=False, received=Measure(2)).status == "in-band"
    nights = steady(16)
    assert [add(nights, received=Measure(each)).status for each in (2, 2, 2, 100, 900)] == [
        *("in-band", "breached", "breached", "in-band", "breached")
    ]


def test_an_override_needs_no_history_and_relearning_forgets_it():
    fixed = Overrides(bands={"hold_rate": Band(None, 0.1, "set"), "received": Band(5, None, "set")})
    assert add([], overrides=fixed, hold_rate=Measure(20, 100)).status == "breached"
    assert add([], overrides=fixed, received=None).status == "breached"
    assert add([], overrides=fixed, whole=False, received=None).status == "in-band"
    forgotten = Overrides(relearnt={"hold_rate": 10})
    assert add(steady(), overrides=forgotten, hold_rate=Measure(90, 100)).status == "not-comparable"


def test_a_ceiling_grows_with_the_night_and_not_with_one_slow_run():
    nights = []
    for seconds in (10, 900, 11, 10, 12):
        add(nights, seconds=Measure(seconds, 100))
    assert add(list(nights), seconds=Measure(120, 1000)).status == "in-band"
    assert add(nights, seconds=Measure(120, 100)).status == "breached"


def test_paid_figures_and_what_was_not_metered():
    usage = {"calls": 4, "latency_ms": 6000, "input_tokens": 900, "output_tokens": 100}
    usage |= {"cost_microdollars": None, "quotes_checked": 8, "quotes_not_located": 2}
    entry = {"counts": {"received": 10, "reviewed": 10}, "spend": usage, "reader": "model", "paid": True}
    taken = measures.of_runs([entry | {"validation": [], "seconds": {}, "score": None}])
    assert (taken["model_latency"], taken["tokens"]) == (Measure(1.5), Measure(1000, 10))
    assert taken["quotes_not_located"] == Measure(2, 8) and "no rate card" in taken["spend"]
