"""A row with a vague name belongs to the category in which its printed cumulative ties, to the cent."""

from itertools import combinations

from msgspec.structs import replace

from subaward_review.conventions.aliases import builtin
from subaward_review.domain.categories import INDIRECT
from subaward_review.rules.case import Case, Charge
from subaward_review.rules.preparing import prepared_again

_MOST_VAGUE, _MOST_TOGETHER = 12, 3


def refiled(case: Case) -> Case:
    """So "Other S&E" is Supplies or Other, whichever the office's opening balance has it under."""
    if not case.account.billed:
        return case
    surplus = {name: -cents for name, cents in case.account.billed.items()}
    for charge in case.charges:
        surplus[charge.category] = surplus.get(charge.category, 0) + (charge.printed_before or 0)
    vague = [each for each in case.charges if surplus[each.category] > 0 and _is_vague(case, each)]
    moved: dict[int, str] = {}
    for name in [name for name, cents in surplus.items() if vague and cents < 0 and name != INDIRECT]:
        free = [each for each in vague if each.number not in moved][:_MOST_VAGUE]
        groups = (rows for count in range(_MOST_TOGETHER) for rows in combinations(free, count + 1))
        fitting = (
            rows for rows in groups if sum(each.printed_before or 0 for each in rows) == -surplus[name]
        )
        moved |= {each.number: name for each in next(fitting, ())}
    if not moved:
        return case
    lines = tuple(
        replace(line, category=moved[line.number], alternatives=()) if line.number in moved else line
        for line in case.invoice.lines
    )
    return prepared_again(case, invoice=replace(case.invoice, lines=lines))


def _is_vague(case: Case, charge: Charge) -> bool:
    """A cost that a rule looks for is never moved out of its sight, nor one that a person has filed."""
    line = charge.line
    if charge.kinds or charge.column == INDIRECT or f"lines.{line.number}.category" in case.invoice.keyed:
        return False
    return bool(line.label and charge.printed_before) and not builtin().is_plainly_named(line.label)
