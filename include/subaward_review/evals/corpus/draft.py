"""An invoice being made up: clean at first, until its family gives it a defect."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from random import Random

from subaward_review.domain.reading import ORDINARY
from subaward_review.evals.corpus.bank import CAPITAL, THRESHOLD_CENTS, Bank, Described

#: In tenths of a percent, so that all of the key's arithmetic is in whole numbers.
RATES = (100, 150, 260, 315, 400, 475, 510, 545, 560, 620)
ORDER = ("Personnel", "Fringe", "Travel", "Equipment", "Supplies", "Materials", "Consultant", "Publications")
NOTES = (
    "Ledger detail is available on request.",
    "Please quote the invoice number with any remittance.",
    "Questions may go to our post-award office.",
    "Effort reports for the period are on file here.",
)


@dataclass(slots=True)
class CorpusItem:
    nature: str
    category: str
    cents: int
    description: str
    day: date
    #: What only the description says: the number of units, and when the work was really done.
    units: int = 1
    worked: date | None = None


@dataclass(slots=True)
class CorpusDraft:
    number: str
    dice: Random
    bank: Bank
    #: The period of performance, and the period billed.
    start: date
    end: date
    first_day: date
    last_day: date
    rate: int
    note: str
    items: list[CorpusItem] = field(default_factory=list)
    base: str = "MTDC"
    cap_cents: int = 2_500_000
    threshold_cents: int = THRESHOLD_CENTS
    foreign_travel_listed: bool = True
    certified: bool = True
    #: The biller's mistakes: another rate, and a base that keeps what it should leave out.
    billed_rate: int | None = None
    keeps_exclusions: bool = False
    billed_to_date: dict[str, int] = field(default_factory=dict)
    #: None is a category with no budget row.
    budget: dict[str, int | None] = field(default_factory=dict)

    def add(self, line: Described) -> CorpusItem:
        day = self.first_day + timedelta(self.dice.randint(0, (self.last_day - self.first_day).days))
        self.items.append(CorpusItem(*line, day))
        return self.items[-1]

    def exclusions(self, read: bool) -> list[int]:
        """What leaves the base, item by item. `read` says whether descriptions count."""
        if self.base == "TDC":
            return []
        parts, room = [], max(self.cap_cents - self.billed_to_date.get("Subcontract", 0), 0)
        for item in self.items:
            hidden = item.nature == "participant_support" or self.is_capital(item)
            if item.category == "Equipment" or (read and hidden):
                parts.append(item.cents)
            elif item.category == "Subcontract":
                parts.append(max(item.cents - room, 0))
                room = max(room - item.cents, 0)
        return [part for part in parts if part]

    def is_capital(self, item: CorpusItem) -> bool:
        return item.nature == CAPITAL and item.cents >= self.threshold_cents * item.units

    def direct_cents(self) -> int:
        return sum(item.cents for item in self.items if item.category != "Indirect")

    def lines(self) -> Iterator[tuple[int, CorpusItem, int]]:
        """Each item with its number, and its category's total to date."""
        running = dict(self.billed_to_date)
        for number, item in enumerate(self.items, 1):
            running[item.category] += item.cents
            yield number, item, running[item.category]

    def close(self) -> None:
        """Put the lines in order, bill the indirect cost, and give the other budgets room."""
        self.items.sort(key=lambda item: ORDER.index(item.category) if item.category in ORDER else len(ORDER))
        base = self.direct_cents() - (0 if self.keeps_exclusions else sum(self.exclusions(read=True)))
        cents = at_rate(base, self.billed_rate or self.rate)
        # A description that claims the agreed rate, whatever was charged, so that the claim decides nothing.
        claim = f"F&A at {self.rate / 10:g}% of {self.base}"
        self.items.append(CorpusItem(ORDINARY, "Indirect", cents, claim, min(self.last_day, self.end)))
        sums = Counter[str]()
        for item in self.items:
            sums[item.category] += abs(item.cents)
        for category, current in sums.items():
            before = self.billed_to_date.setdefault(category, current * self.dice.randrange(3))
            roomy = ((before + current) * self.dice.randint(12, 30) // 1_000_000 + 1) * 100_000
            self.budget.setdefault(category, roomy)


def at_rate(cents: int, tenths_of_a_percent: int) -> int:
    """Rounded half up."""
    return (cents * tenths_of_a_percent + 500) // 1000


def new_draft(number: str, dice: Random, bank: Bank) -> CorpusDraft:
    month = dice.randint(1, 9)
    start, end = date(2025, month, 1), date(2027, month, 1) - timedelta(1)
    first_day = start + timedelta(dice.randint(60, 300))
    last_day = first_day + timedelta(dice.choice((29, 59, 89)))
    draft = CorpusDraft(
        number, dice, bank, start, end, first_day, last_day, dice.choice(RATES), dice.choice(NOTES)
    )
    draft.add(dice.choice(bank.personnel))
    draft.add(dice.choice(bank.fringe))
    for line in dice.sample(bank.ordinary, dice.randint(2, 3)):
        draft.add(line)
    return draft
