"""Do the bands stay quiet through an ordinary year, and how soon do they speak of a fault?

python -m benchmarks.alarms

Each run is simulated as its ledger entry, and is measured and judged by the product's own code.
"""

import statistics
from collections import Counter
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any

import click
import numpy as np

from subaward_review.alarms import measures, setups
from subaward_review.alarms.judgement import HISTORY, Judgement, Night, judge
from subaward_review.alarms.metrics import METRICS, Measure
from subaward_review.alarms.overrides import Overrides
from subaward_review.domain.review import VERDICTS

SETUP = setups.Setup("nightly", False, ("uniform-guidance 1",), {"reader": "local"})
FAULTS_A_YEAR, LONGEST_FAULT = 4, 70


@dataclass(frozen=True)
class Office:
    invoices_a_month: int
    #: The share of them that comes in the month's first week.
    first_week: float
    strays_a_month: int
    held: float = 0.15
    #: The share of invoices in a layout that cannot be read.
    broken: float = 0.01
    mailbox: bool = True


OFFICES = {"small": Office(40, 0.9, 2), "large": Office(1500, 0.4, 15)}
#: Each fault, with the metrics that should show it.
FAULTS: dict[str, tuple[dict[str, Any], set[str]]] = {
    "a third of invoices in a broken layout": ({"broken": 1 / 3}, {"quarantine_rate"}),
    "the hold rate tripled": ({"held": 0.45}, {"hold_rate"}),
    "the mailbox silent": ({"mailbox": False}, {"empty_nights", "received"}),
}


def expected(office: Office, day: date) -> float:
    """Invoices a day. Weekends and the main holidays bring a twentieth of a working day's."""
    share = office.first_week / 7 if day.day <= 7 else (1 - office.first_week) / 23.4
    holiday = (day.month, day.day) in ((1, 1), (7, 4), (11, 11)) or (day.month == 12 and day.day >= 24)
    return office.invoices_a_month * share * 1.37 * (0.05 if day.weekday() > 4 or holiday else 1)


def invoice(dice: np.random.Generator, office: Office, fault: str | None) -> Counter[str]:
    if dice.random() < office.broken:
        return Counter(received=1, quarantined=1)
    lines = 3 + int(dice.geometric(0.25))
    wrong = 0 if fault is None else lines if fault == "OUTSIDE-PERIOD" else 1
    counts = Counter(received=1, reviewed=1, hold=int(fault is not None), lines=lines, lines_read=lines)
    counts["lines_uncertain"] = int(dice.binomial(lines, 0.02))
    counts["changes reading"] = int(fault == "UNALLOWABLE")
    counts.update({"verdicts WITHIN-BUDGET": lines - wrong, f"verdicts {fault}": wrong})
    return counts


def arrivals(dice: np.random.Generator, office: Office, day: date) -> list[Counter[str]]:
    """Days differ in traffic, three a year are lost to weather, and a sender's invoices share their fault."""
    traffic = dice.gamma(8, 1 / 8) * (dice.random() > 3 / 365) * office.mailbox
    faults, files = [each for each in VERDICTS if each != "WITHIN-BUDGET"], []
    for _ in range(dice.poisson(expected(office, day) * traffic / 1.25)):
        fault = faults[dice.integers(len(faults))] if dice.random() < office.held else None
        files += [invoice(dice, office, fault) for _ in range(dice.choice((1, 2, 3), p=(0.8, 0.15, 0.05)))]
    for _ in range(dice.poisson(office.strays_a_month / 30 / 1.4 * office.mailbox)):
        files += [Counter(received=1, quarantined=1)] * dice.choice((1, 2, 3), p=(0.7, 0.2, 0.1))
    return files


def entry(dice: np.random.Generator, files: list[Counter[str]]) -> dict[str, Any]:
    counts: Counter[str] = Counter()
    for each in files:
        counts.update(each)
    seconds = {"all": (12 + 0.3 * len(files)) * dice.lognormal(0, 0.25)}
    blank: dict[str, Any] = {"spend": None, "score": None, "validation": [], "reader": "local", "paid": False}
    return blank | {"counts": counts, "seconds": seconds}


def night(dice: np.random.Generator, office: Office, day: date, earlier: list[Judgement]) -> list[Judgement]:
    """One judgement for each run. A third of working days have a run by day, with what had come by then."""
    files = arrivals(dice, office, day)
    by_day = day.weekday() < 5 and dice.random() < 1 / 3
    cut = int(dice.integers(len(files) + 1))
    before = [each for each in earlier if each.night >= day - HISTORY]
    received = {each.night: "received" in each.measures for each in before}
    # Invoices fall due 30 days after they came, and the reviewers leave one in ten until the last five.
    due = sum(each.measures.get("hold_rate", Measure(0)).of for each in before[-30:-24])
    decided = before[-3].measures.get("hold_rate", Measure(0)).of if len(before) > 2 else 0
    of_office = {
        "near_due": measures.share(int(dice.binomial(due, dice.beta(3, 27))), due, "none"),
        "overturned": measures.share(int(dice.binomial(decided, 0.03)), decided, "none"),
    }
    runs: list[dict[str, Any]] = []
    judged: list[Judgement] = []
    for batch, whole in [(files[:cut], False), (files[cut:], True)] if by_day else [(files, True)]:
        runs.append(entry(dice, batch))
        taken = dict.fromkeys(METRICS, "not simulated") | measures.of_runs(runs) | of_office
        taken["empty_nights"] = measures.gap(
            day, whole, received | {day: isinstance(taken["received"], Measure)}
        )
        gauges = judge(Night(day, SETUP, taken, whole), before + judged[-1:], Overrides())
        own = {name: each for name, each in taken.items() if isinstance(each, Measure)}
        judged.append(Judgement(run_id="", entry=1, night=day, setup=SETUP, measures=own, gauges=gauges))
    return judged


def year(dice: np.random.Generator, office: Office) -> tuple[list[Judgement], list[str]]:
    """From an empty home on any day: the nights, and what each alarm began with."""
    first = date(2025, 1, 1) + timedelta(int(dice.integers(730)))
    nights, alarms, known = list[Judgement](), list[str](), set[str]()
    for later in range(365):
        for judged in night(dice, office, first + timedelta(later), nights):
            breached = {each.name for each in judged.breaches}
            alarms += ["+".join(sorted(breached - known))] * bool(breached - known)
            known = breached
        nights.append(judged)
    return nights, alarms


def caught(
    dice: np.random.Generator, office: Office, nights: list[Judgement], fault: str
) -> tuple[int, int, int] | None:
    """Until the alarm: nights, nights that should bring invoices, and the invoices that came or should have."""
    change, metrics = FAULTS[fault]
    nights, busy, invoices = list(nights), 0, 0.0
    for count in range(1, LONGEST_FAULT + 1):
        day = nights[-1].night + timedelta(1)
        nights.append(night(dice, replace(office, **change), day, nights)[-1])
        came = nights[-1].measures.get("received", Measure(0)).count
        invoices += expected(office, day) if "mailbox" in change else came
        busy += expected(office, day) >= 1
        if metrics & {each.name for each in nights[-1].breaches}:
            return count, busy, round(invoices)
    return None


@click.command()
@click.option("--seed", default=1000, help="The first year's. The bands were tuned on seeds under 100.")
@click.option("--years", default=10, help="For each office.")
def main(seed: int, years: int) -> None:
    passed = True
    for name, office in OFFICES.items():
        false: list[list[str]] = []
        delays: dict[str, list[tuple[int, int, int] | None]] = {fault: [] for fault in FAULTS}
        for number in range(years):
            dice = np.random.default_rng(seed + number)
            nights, alarms = year(dice, office)
            false.append(alarms)
            for start in dice.integers(90, 365, FAULTS_A_YEAR):
                for fault in FAULTS:
                    delays[fault].append(caught(dice, office, nights[:start], fault))
        counts = [len(each) for each in false]
        print(f"The {name} office, {office.invoices_a_month:,} invoices a month")
        print(f"  false alarms a year: mean {statistics.mean(counts):.2f}, each year {counts}")
        print(f"  on: {dict(Counter(alarm for each in false for alarm in each))}")
        for fault, tries in delays.items():
            found = np.array([each for each in tries if each])
            usual, slow = (np.percentile(found, at, axis=0, method="higher") for at in (50, 90))
            print(
                f"  {fault}: caught {len(found)} of {len(tries)}. Median (nine in ten): {usual[0]} ({slow[0]}) nights,"
                f" {usual[1]} ({slow[1]}) of them busy, {usual[2]} ({slow[2]}) invoices"
            )
            passed &= len(found) >= 0.9 * len(tries)
        passed &= max(counts) <= 2
    raise SystemExit(not passed)


if __name__ == "__main__":
    main()
