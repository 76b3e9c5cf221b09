"""The indirect base: this invoice's direct lines as billed, whatever their verdicts, less its exclusions."""

import re
from typing import NamedTuple

from subaward_review.domain.categories import EQUIPMENT, FRINGE, PERSONNEL, SUBCONTRACT
from subaward_review.domain.invoice import Line
from subaward_review.domain.reading import KINDS
from subaward_review.domain.terms import Terms
from subaward_review.rules.case import Case, Charge
from subaward_review.rules.charges import is_indirect

_SALARY_BASES = {"salaries": (PERSONNEL,), "salaries-and-fringe": (PERSONNEL, FRINGE)}


class Exclusion(NamedTuple):
    line: int
    cents: int
    reason: str


class IndirectBase(NamedTuple):
    direct_cents: int
    exclusions: list[Exclusion]

    @property
    def cents(self) -> int:
        return self.direct_cents - sum([each.cents for each in self.exclusions])


def subcontract_name(line: Line) -> str:
    """A label such as "Subs <25K" names a side of the cap, not a subcontract."""
    return (line.description or ("" if re.search(r"[0-9]", line.label) else line.label)).casefold()


def indirect_base(case: Case, terms: Terms, by_name: bool = False) -> IndirectBase:
    """Subcontract lines share one cap, or with `by_name` each differently named one has its own."""
    direct, exclusions = 0, []
    base = terms.indirect_base or "MTDC"
    subcontracted = dict(case.account.subcontracts) if by_name else {}
    for charge in case.charges:
        if is_indirect(charge):
            continue
        line, cents = charge.line, charge.amount_cents
        direct += cents
        if base != "MTDC":
            if base != "TDC" and line.category not in _SALARY_BASES[base]:
                exclusions.append(Exclusion(line.number, cents, f"costs other than {base.replace('-', ' ')}"))
        elif line.category == SUBCONTRACT:
            name = subcontract_name(line) if by_name else charge.category
            before = subcontracted.get(name, 0 if by_name else case.opening.get(name, 0))
            subcontracted[name] = before + cents
            cap = terms.subcontract_cap_cents or 0
            if over := cents - (min(before + cents, cap) - min(before, cap)):
                exclusions.append(Exclusion(line.number, over, "subcontract costs over the cap"))
        elif line.category == EQUIPMENT and "equipment" in case.rulebook.indirect.mtdc_excludes:
            exclusions.append(Exclusion(line.number, cents, "equipment"))
        elif charge.kinds or charge.detail:
            whole = _excluded(case, charge)
            exclusions += whole or [each for row in charge.detail for each in _excluded(case, row)]
    return IndirectBase(direct, [each for each in exclusions if each.cents])


def _excluded(case: Case, charge: Charge) -> list[Exclusion]:
    kinds = [kind for kind in charge.kinds if kind in case.rulebook.indirect.mtdc_excludes]
    return [Exclusion(charge.line.number, charge.amount_cents, KINDS[kind]) for kind in kinds[:1]]
