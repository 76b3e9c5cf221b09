"""What each cost is: its column, its readings and any correction, brought to one answer."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from subaward_review.domain.quote import find_phrase
from subaward_review.domain.reading import EQUIPMENT, KINDS, ORDINARY, Answer, Reading
from subaward_review.domain.terms import Terms
from subaward_review.rules.case import Case, Charge, total

# Columns that a budget may add, under the many names that they go by. ^ and $ are a name's ends.
_ADDED_COLUMNS = {
    "scholarship": ("scholarship", "fellowship$", "fellowships$"),
    "capital_expenditure": ("capital expenditure", "capital improvement", "renovation", "^construction$"),
    "fines": ("^fines", " fines", "/fines", "penalties"),
    "fundraising": ("fundraising", "fund-raising", "fund raising"),
    "promotional": ("promotional item", "promotional material", "promotional merchandise"),
    "bad_debt": ("bad debt",),
}
_PLAIN_COLUMNS = frozenset(
    (
        "Personnel",
        "Fringe",
        "Travel",
        "Supplies",
        "Materials",
        "Consultant",
        "Publications",
        "Other",
        "Indirect",
    )
)


@lru_cache(maxsize=1024)
def column_kinds(category: str, known_only: bool = False) -> tuple[str, ...]:
    """A column such as Alcohol establishes its kind by itself. Terms may also list one that no reader knows."""
    if category in _PLAIN_COLUMNS:
        return ()
    name = category.lower()
    added = (kind for kind, parts in _ADDED_COLUMNS.items() if any(part in f"^{name}$" for part in parts))
    kind = next(added, name.replace(" ", "_"))
    return (kind,) if kind in KINDS or not known_only else ()


@lru_cache(maxsize=4096)
def _categories(label: str, meanings: tuple[str, ...], budget: tuple[str, ...]) -> tuple[str, str]:
    """The budget's name for a line's category, and the standard category that this makes it."""
    # A guess or a catch-all must not hide a name that a rule looks for, such as "Fines".
    if (label in meanings[1:] or meanings[0] == "Other") and column_kinds(label, known_only=True):
        return label, label
    names = {name.casefold(): name for name in budget}
    for printed, meaning in zip((label, *meanings), (meanings[0], *meanings), strict=True):
        if printed.casefold() in names:
            return names[printed.casefold()], meaning
    # One budget row may stand for two categories, as "Materials & Supplies" does.
    for name, meaning in product(budget, meanings):
        if meaning.casefold() in re.split(r"\s*(?:[&/,]|\band\b)\s*", name.casefold()):
            return name, meaning
    return meanings[0], meanings[0]


def by_cost(answers: list[tuple[Answer | None, ...]], count: int) -> list[tuple[Answer | None, ...]]:
    """From each reader's answers for all costs, to all readers' answers for each."""
    return list(zip(*answers, strict=False)) if answers else [()] * count


def best_reading(answers: Sequence[Answer | None]) -> Reading | None:
    """A sure reading before a doubtful one; then a model's whose quote was located; then the local one."""
    best = None
    for answer in answers:
        if isinstance(answer, Reading) and (best is None or _rank(answer) > _rank(best)):
            best = answer
    return best


def _rank(reading: Reading) -> tuple[bool, int]:
    return reading.sure, (2 if reading.words else 0) if reading.reader == "model" else 1


def line_charges(case: Case) -> list[Charge]:
    submission, lines, rulebook = case.submission, case.invoice.lines, case.rulebook
    budget, charges = tuple(case.terms.budget or ()), []
    answers = by_cost([each.lines for each in submission.readings], len(lines))
    for position, line in enumerate(lines):
        category = column = line.category
        if line.label or category not in budget:
            category, column = _categories(line.label, (line.category, *line.alternatives), budget)
        named = rulebook.kinds_in(line.label or line.category) if rulebook.items else ()
        if named:
            # "Fixed fee" is the budget's "Profit", whatever it was taken for.
            category = next((name for name in budget if named[0] in rulebook.kinds_in(name)), category)
        charge = Charge(line, category, column, line.amount_cents, line.service_date)
        charge.printed_before = line.previous_cents
        if line.previous_cents is None and line.cumulative_cents is not None:
            charge.printed_before = line.cumulative_cents - line.amount_cents
        if line.number in submission.corrections:
            charge.reading = submission.corrections[line.number]
        elif submission.readings:
            charge.answers, charge.reading = answers[position], best_reading(answers[position])
        if charge.reading or named or column not in _PLAIN_COLUMNS:
            establish(charge, case)
        charges.append(charge)
    return charges


def establish(charge: Charge, case: Case) -> None:
    """Set a charge's kinds. A reading can add to what its column says, and only a person can take away."""
    reading, source = charge.reading, charge.transaction or charge.line
    kinds = case.rulebook.kinds_in(source.label or source.category)
    if not charge.transaction:
        kinds = column_kinds(charge.column) + kinds
    if kinds and charge.is_corrected:
        kinds = ()
    if reading and reading.sure:
        kinds += reading.also if reading.kind == ORDINARY else (reading.kind, *reading.also)
    charge.kinds = kinds and tuple(kind for kind in dict.fromkeys(kinds) if _applies(kind, charge, case))


def _applies(kind: str, charge: Charge, case: Case) -> bool:
    reading = charge.reading
    if kind == "foreign_travel" and reading and reading.sure and not charge.is_corrected:
        # Only the destination counts: a flight from New Mexico to Paris is no trip to Mexico.
        places = () if charge.column == "Foreign travel" else case.rulebook.domestic_places
        return not any(find_phrase(place, reading.place or reading.words) for place in places)
    return is_capital(charge, case.terms) if kind == EQUIPMENT else kind != ORDINARY


def is_capital(charge: Charge, terms: Terms) -> bool:
    """Equipment is judged per unit. A line is one unit unless a reading finds a quantity or a unit price."""
    reading, amount = charge.reading, abs(charge.amount_cents)
    price = reading.unit_price_cents if reading else None
    if charge.line.unit_cents and not charge.transaction:
        # A row that is "1 at $12,000" may still describe several.
        each = abs(charge.line.unit_cents)
        charge.unit_cents = each // (reading.quantity or 1) if reading and each == amount else each
    elif reading and reading.quantity:
        # Freight and tax are part of what a unit cost, so a stated price cannot undercut the amount billed.
        charge.unit_cents = max(amount // reading.quantity, price or 0)
    else:
        charge.unit_cents = price or amount
    return (
        terms.equipment_threshold_cents is not None and charge.unit_cents >= terms.equipment_threshold_cents
    )


def weigh_units(line: Charge, terms: Terms) -> None:
    """An Equipment line is not one item where its ledger rows state quantities that are under the threshold.

    Rows with no quantity still count as one item together, since a deposit and a balance look just the same.
    """
    if EQUIPMENT not in line.kinds or _states_units(line):
        return
    rows = [row for row in line.detail if not row.reversed]
    counted = [row for row in rows if _states_units(row)]
    rest = line.amount_cents - total(counted)
    under = rest < (terms.equipment_threshold_cents or 0)
    if counted and under and not any(is_capital(row, terms) for row in counted):
        line.kinds = tuple(kind for kind in line.kinds if kind != EQUIPMENT)


def _states_units(charge: Charge) -> bool:
    printed = not charge.transaction and (charge.line.quantity or 0) > 1
    return printed or bool(charge.reading and (charge.reading.quantity or charge.reading.unit_price_cents))
