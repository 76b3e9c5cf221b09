"""Invented nights for `subaward ui`, so that the board has bands and the queue has work."""

import csv
import io
from collections.abc import Callable
from datetime import date, timedelta
from decimal import Decimal
from random import Random

from subaward_review import project
from subaward_review.alarms import history, nights
from subaward_review.conventions.aliases import load_conventions
from subaward_review.domain.errors import SubawardError
from subaward_review.domain.money import apply_rate, dollars
from subaward_review.office import pipeline
from subaward_review.office.decisions import decide
from subaward_review.office.register import register_terms
from subaward_review.runs.run import Options
from subaward_review.store import Store, ledger
from subaward_review.store.home import Home
from subaward_review.terms.file import load_terms
from subaward_review.terms.form import parse_terms

NIGHTS = 14
SUBAWARD = "SUB-2207-01"

_BROKEN_NIGHT = 9
_MONTHS, _RATE = 9, Decimal("52.5")
_COSTS = {
    "Personnel": ("Postdoctoral fellow and field technician", 1_420_000),
    "Fringe": ("Benefits on project salaries", 426_000),
    "Supplies": ("Sample bottles, filters and reagents", 238_000),
    "Travel": ("Mileage to the estuary sampling sites", 61_000),
}
_CERTIFICATION = (  # 2 CFR 200.415(b)
    "I certify to the best of my knowledge and belief that the information provided herein is true, complete,"
    " and accurate. I am aware that the provision of false, fictitious, or fraudulent information, or the"
    " omission of any material fact, may subject me to criminal, civil, or administrative consequences"
    " including, but not limited to violations of U.S. Code Title 18, Sections 2, 1001, 1343 and Title 31,"
    " Sections 3729-3730 and 3801-3812."
)


def load_once(home: Home, tick: Callable[[], None]) -> None:
    """Into a new home only, up to last night."""
    state = home.read("samples")
    if state == b"loaded":
        return
    if state is None and (ledger.entries(home) or home.entries("inbox")):
        raise SubawardError(f"{home.root} is in use, and samples must not enter its queue; name a new home")
    home.write("samples", b"loading")
    last, mailbag = project.today() - timedelta(1), project.current() / "data" / "mailbag"
    register_terms(home, load_terms([mailbag / "terms"], load_conventions(home)), origin="samples")
    # Files as senders lay them out, a few each night. A name ends in its place among its sender's invoices.
    files = sorted((mailbag / "invoices").iterdir(), key=lambda file: (file.stem[-1], file.name))
    for place, file in enumerate(files):
        night = last - timedelta(NIGHTS - place * (NIGHTS + 1) // len(files))
        home.write(f"inbox/{night}/{file.name}", file.read_bytes())
    load(home, last, tick=tick)
    home.write("samples", b"loaded")


def load(
    home: Home,
    last: date,
    count: int = NIGHTS,
    reader: str = "local",
    tick: Callable[[], None] = lambda: None,
) -> None:
    """Review `count` nights before `last`, and leave the drop of `last` for the scheduler.

    Nights that are in the ledger already are kept, so an interrupted load goes on where it stopped.
    """
    start = date(last.year - (last.month <= _MONTHS), (last.month - _MONTHS - 1) % 12 + 1, 1)
    done = sum(each["status"] == "success" for each in history.runs_in(ledger.entries(home)))
    if done == 0:
        register_terms(home, [parse_terms(_terms(start), "the sample terms")], origin="samples")
    for number in range(done, count + 1):
        night = last - timedelta(count - number)
        files = nights.drop(
            number + 1, Random(number).randint(30, 42), broken=0.3 * (number == _BROKEN_NIGHT)
        )
        for month in range(_MONTHS):
            if min(month, count) == number:
                files |= _monthly(start, month)
        for name, data in files.items():
            home.write(f"inbox/{night}/{name}", data)
        if number < count:
            pipeline.review(home, Options(night=night, trigger="scheduled", reader=reader))
            _work_the_queue(home)
            tick()


def _work_the_queue(home: Home) -> None:
    with Store(home) as store:
        rows = store.queue("pay", limit=3)
    for row in rows:
        decide(home, row.id, "sent-on", "Sample reviewer", "Sent to the investigator for approval.")


def _month(start: date, later: int) -> date:
    years, month = divmod(start.month - 1 + later, 12)
    return date(start.year + years, month + 1, 1)


def _terms(start: date) -> dict[str, object]:
    budget = {
        "Personnel": 176_000,
        "Fringe": 52_800,
        "Supplies": 24_000,
        "Travel": 9_000,
        "Indirect": 137_445,
    }
    return {
        "subaward": SUBAWARD,
        "subrecipient": "Saltmarsh Point University",
        "rulebook": "uniform-guidance",
        "period_of_performance": {"start": str(start), "end": str(_month(start, 12) - timedelta(1))},
        "obligated": "330000.00",
        "indirect": {"rate": str(_RATE), "base": "MTDC"},
        "budget": {name: f"{amount}.00" for name, amount in budget.items()},
    }


def _monthly(start: date, month: int) -> dict[str, bytes]:
    """A summary invoice with its ledger detail. The last month's ledger shows what the invoice does not."""
    first, end = _month(start, month), _month(start, month + 1) - timedelta(1)
    dice, number = Random(month), f"SPU-{month + 1:03d}"
    detail = [(name, words, cents * dice.randint(85, 125) // 100) for name, (words, cents) in _COSTS.items()]
    if month == _MONTHS - 1:
        detail.append(("Supplies", "Champagne for the end of season lab party", 41_880))
    sums = {name: sum(cents for each, _, cents in detail if each == name) for name in _COSTS}
    sums["Indirect"] = apply_rate(sum(sums.values()), _RATE)
    invoice = [
        ["Saltmarsh Point University"],
        ["Invoice Number", number],
        ["Subaward Number", SUBAWARD],
        ["Billing Period", f"{first} to {end}"],
        [],
        ["Category", "Current Period"],
        *([name, dollars(cents)] for name, cents in sums.items()),
        ["Total", dollars(sum(sums.values()))],
        [],
        [_CERTIFICATION],
        ["Signed: T. Marlowe, Director of Sponsored Accounting"],
    ]
    backup = [
        ["Date", "Category", "Description", "Amount"],
        *(
            [str(first + timedelta(dice.randint(2, 26))), name, words, dollars(cents)]
            for name, words, cents in detail
        ),
    ]
    return {f"{number}.csv": _csv(invoice), f"{number}.backup.csv": _csv(backup)}


def _csv(rows: list[list[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()
