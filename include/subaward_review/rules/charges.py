"""What each cost is: its column, its readings and any correction, brought to one answer."""

from collections.abc import Sequence
from functools import lru_cache

from subaward_review.domain import categories
from subaward_review.domain.invoice import Line, Transaction
from subaward_review.domain.quote import find_phrase
from subaward_review.domain.reading import EQUIPMENT, ORDINARY, Answer, Reading
from subaward_review.domain.terms import Terms
from subaward_review.rules.case import Charge, Submission
from subaward_review.rules.rulebook import Rulebook

_COLUMN_ALIASES = {"scholarships": "scholarship", "fellowships": "scholarship"}
_PLAIN_COLUMNS = frozenset(
    {
        "Personnel",
        "Fringe",
        "Travel",
        "Supplies",
        "Materials",
        "Consultant",
        "Publications",
        "Other",
        "Indirect",
    }
)


@lru_cache(maxsize=1024)
def column_kinds(category: str) -> tuple[str, ...]:
    """A column such as Alcohol or Foreign travel establishes its kind by itself."""
    name = category.lower().replace(" ", "_")
    return () if category in _PLAIN_COLUMNS else (_COLUMN_ALIASES.get(name, name),)


def budget_category(row: Line | Transaction, budget: dict[str, int] | None) -> str:
    """The budget's own name for a row's category: the sender's name if it has it, else a standard one."""
    if not budget or (not row.label and row.category in budget):
        return row.category
    names = {name.casefold(): name for name in budget}
    for candidate in (row.label, row.category, *row.alternatives):
        if candidate.casefold() in names:
            return names[candidate.casefold()]
    return row.category


def best_reading(answers: Sequence[Answer | None]) -> Reading | None:
    """A sure reading before a doubtful one; then a model's whose quote was located; then the local one."""
    readings = [answer for answer in answers if isinstance(answer, Reading)]
    if len(readings) < 2:
        return readings[0] if readings else None
    return max(
        readings, key=lambda each: (each.sure, (2 if each.words else 0) if each.reader == "model" else 1)
    )


def line_charges(submission: Submission, terms: Terms | None, rulebook: Rulebook) -> list[Charge]:
    budget = terms.budget if terms else None
    charges = []
    for position, line in enumerate(submission.invoice.lines):
        charge = Charge(line, budget_category(line, budget), line.amount_cents, line.service_date)
        if submission.readings or submission.corrections:
            answers = [each.lines[position] for each in submission.readings]
            charge.reading = submission.corrections.get(line.number) or best_reading(answers)
        if charge.reading or line.category not in _PLAIN_COLUMNS:
            establish(charge, terms, rulebook)
        charges.append(charge)
    return charges


def establish(charge: Charge, terms: Terms | None, rulebook: Rulebook) -> None:
    """Set a charge's kinds. A reading can add to what its column says, and only a person can take away."""
    reading = charge.reading
    corrected = reading is not None and reading.reader == "person"
    kinds = [] if corrected or charge.transaction else list(column_kinds(charge.line.category))
    if reading and reading.sure:
        kinds += [kind for kind in (reading.kind, *reading.also) if kind != ORDINARY and kind not in kinds]
        if "foreign_travel" in kinds and not corrected and _counts_as_domestic(charge, reading, rulebook):
            kinds.remove("foreign_travel")
    if EQUIPMENT in kinds and not is_capital(charge, terms):
        kinds.remove(EQUIPMENT)
    charge.kinds = tuple(kinds)


def is_capital(charge: Charge, terms: Terms | None) -> bool:
    """Equipment is judged per unit. A line is one unit unless a reading finds a quantity or a unit price."""
    reading, amount = charge.reading, abs(charge.amount_cents)
    price = reading.unit_price_cents if reading else None
    if reading and reading.quantity:
        # Freight and tax are part of what a unit cost, so a stated price cannot undercut the amount billed.
        charge.unit_cents = max(amount // reading.quantity, price or 0)
    else:
        charge.unit_cents = price or amount
    return terms is not None and charge.unit_cents >= (terms.equipment_threshold_cents or 0)


def _counts_as_domestic(charge: Charge, reading: Reading, rulebook: Rulebook) -> bool:
    description = (charge.transaction or charge.line).description
    return charge.line.category != "Foreign travel" and any(
        find_phrase(place, f"{reading.place} {description}") for place in rulebook.domestic_places
    )


def is_indirect(charge: Charge) -> bool:
    return charge.line.category == categories.INDIRECT
