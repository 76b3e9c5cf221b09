"""S-5: the indirect lines must be the agreed rate times the agreed base."""

from decimal import Decimal
from fractions import Fraction
from itertools import product

from msgspec.structs import replace

from subaward_review.domain.categories import SALARY, SUBCONTRACT
from subaward_review.domain.money import apply_rate
from subaward_review.domain.reading import EQUIPMENT
from subaward_review.domain.review import INDIRECT_RATE_WRONG, Problem
from subaward_review.domain.terms import Period, Terms
from subaward_review.rules.case import Case, Charge, Shown
from subaward_review.rules.charges import establish, is_capital, is_indirect
from subaward_review.rules.in_force import days_at_each
from subaward_review.rules.indirect_base import IndirectBase, indirect_base, subcontract_name

# Every mix of this many exclusions is tried as an explanation; past it, they are tried by reason.
_MOST_EXCLUSIONS = 10


class IndirectCheck:
    def __init__(self, case: Case, terms: Terms) -> None:
        self.case, self.terms = case, terms
        self.lines = [charge for charge in case.charges if is_indirect(charge)]
        self.amounts = [charge.amount_cents for charge in self.lines if charge.amount_cents]
        self.billed = sum(self.amounts)
        self.rates = days_at_each(terms.indirect_rates, case.invoice.period or _span(case))
        self.rate: Decimal | Fraction = self.rates[0][0]
        if len(self.rates) > 1:
            days = sum(days for _, days in self.rates)
            self.rate = sum(Fraction(rate) * share for rate, share in self.rates) / Fraction(days)
        # Each further line may round its own way.
        self.rounding = max(len(self.amounts) - 1, 0)
        self.tolerance = int(case.rulebook.indirect.tolerance * 100) + self.rounding
        self.base = indirect_base(case, terms)

    def explains(self, base_cents: int) -> bool:
        if abs(apply_rate(base_cents, self.rate) - self.billed) <= self.tolerance:
            return True
        # Across a change of rate the invoice may split the base itself: a line for each rate.
        rates = [Fraction(rate) for rate, _ in self.rates if rate]
        if len(rates) < 2 or not 2 <= len(self.amounts) <= 6 or min(self.amounts) < 0:
            return False
        for chosen in product(rates, repeat=len(self.amounts)):
            implied = sum(cents * 100 / rate for cents, rate in zip(self.amounts, chosen, strict=True))
            if len(set(chosen)) > 1 and abs(implied - base_cents) * min(rates) / 100 <= self.tolerance:
                return True
        return False

    def weigh_evidence(self) -> None:
        """An indirect line short by exactly the rate on one cost says that the biller left that cost out."""
        base = self.base.cents
        if not self.amounts or self.billed >= apply_rate(base, self.rate) or self.explains(base):
            return
        excluded = {each.line for each in self.base.exclusions}
        for charge in (each for line in self.case.charges for each in (line, *line.detail)):
            reading, line = charge.reading, charge.line
            if reading is None or reading.reader == "person" or line.number in excluded:
                continue
            if abs(apply_rate(base - charge.amount_cents, self.rate) - self.billed) > self.rounding:
                continue
            for kind in (reading.kind, reading.if_excluded):
                possible = kind != EQUIPMENT or is_capital(charge, self.terms)
                if kind in self.case.rulebook.indirect.mtdc_excludes and possible:
                    charge.reading = replace(reading, kind=kind, sure=True, also=reading.also * reading.sure)
                    establish(charge, self.terms, self.case.rulebook)
                    self.base = indirect_base(self.case, self.terms)
                    return
            if line.category not in SALARY:
                self.case.report(
                    "reading-uncertain",
                    "The indirect cost is short by exactly the rate on this cost, so the subrecipient seems to"
                    " have left it out of the base. Is it equipment, participant support or another excluded cost?",
                    (line.number,),
                    evidence=charge.evidence,
                )
            return

    def problem(self) -> Problem | None:
        """What is wrong with the indirect lines, taken together. Adds any note to the case."""
        if self.explains(self.base.cents) or self._explained_by_several_subcontracts():
            return None
        due = apply_rate(self.base.cents, self.rate)
        show = Shown()
        billed, expected = show.money("indirect billed", self.billed), show.money("indirect due", due)
        arithmetic = self._arithmetic(show, due)
        rulebook = self.case.rulebook
        if self.billed < due and not (self.lines and rulebook.indirect.underbilling_is_wrong):
            message = f"Indirect cost of {billed} is billed where the terms give {expected}: {arithmetic}."
            numbers = tuple(charge.line.number for charge in self.lines)
            self.case.report("indirect-underbilled", message, numbers, show.operands, at_stake=0)
            return None
        if not self.lines:
            message = f"The direct costs are a net credit, but no indirect cost is given back: {arithmetic}."
            self.case.report("not-checked", message, (), show.operands)
            return None
        kept = self._kept()
        term = "indirect-cost-base" if kept else "indirect-cost-rate"
        cause = f"its base wrongly includes {kept}" if kept else "the agreed rate does not explain it"
        gap = show.money("difference", abs(self.billed - due))
        message = (
            f"bills {billed} of indirect cost where the terms give {expected},"
            f" {gap} too {'much' if self.billed > due else 'little'}: {cause}"
        )
        self.case.question(self.lines[0], abs(self.billed - due))
        return Problem(
            "S-5", INDIRECT_RATE_WRONG, term, rulebook.article(term), message, True, show.operands, arithmetic
        )

    def wrong_lines(self) -> list[Charge]:
        return [charge for charge in self.lines if charge.amount_cents] or self.lines[:1]

    def _explained_by_several_subcontracts(self) -> bool:
        lines = [charge.line for charge in self.case.charges if charge.line.category == SUBCONTRACT]
        if len({subcontract_name(line) for line in lines}) < 2:
            return False
        separate = indirect_base(self.case, self.terms, by_name=True)
        if not self.explains(separate.cents):
            return False
        self.base = separate
        self.case.report(
            "not-checked",
            "The indirect cost is right only if these lines are separate subcontracts, each with a cap of its"
            " own. That was taken from their names.",
            tuple(line.number for line in lines),
        )
        return True

    def _kept(self) -> str:
        """The excluded costs that, left in the base, would explain the amount billed."""
        parts = [(each.reason, each.cents) for each in self.base.exclusions]
        if len(parts) > _MOST_EXCLUSIONS:
            parts = list(_by_reason(self.base).items())
        mixes: list[tuple[int, tuple[str, ...]]] = [(0, ())]
        for reason, cents in parts:
            mixes += [(total + cents, (*reasons, reason)) for total, reasons in mixes]
        # A biller who starts the cap afresh on each invoice keeps only part of that exclusion.
        afresh = indirect_base(replace(self.case, opening={}), self.terms).cents - self.base.cents
        mixes.append((afresh, ("subcontract costs over the cap",)))
        for total, reasons in mixes:
            if total and self.explains(self.base.cents + total):
                return " and ".join(dict.fromkeys(reasons))
        return ""

    def _arithmetic(self, show: Shown, due: int) -> str:
        base = show.money("indirect base", self.base.cents)
        less = [f"{show.money(reason, cents)} of {reason}" for reason, cents in _by_reason(self.base).items()]
        built = f"the base is {base}"
        if less:
            built = f"direct costs of {show.money('direct costs', self.base.direct_cents)} less {' and '.join(less)} leave a base of {base}"
        if len(self.rates) == 1:
            rate = show.rate("indirect rate", self.rates[0][0])
        else:
            shares = [
                f"{show.rate('indirect rate', rate)} for {show.count('days at the rate', days)} days"
                for rate, days in self.rates
            ]
            rate = " and ".join(shares)
        return f"{built}, which at {rate} gives {show.money('indirect due', due)}"


def _by_reason(base: IndirectBase) -> dict[str, int]:
    totals: dict[str, int] = {}
    for each in base.exclusions:
        totals[each.reason] = totals.get(each.reason, 0) + each.cents
    return totals


def _span(case: Case) -> Period | None:
    days = [charge.day for charge in case.charges if charge.day] or [case.invoice.submitted]
    known = [day for day in days if day]
    return Period(min(known), max(known)) if known else None
