"""S-5: the indirect lines must be the agreed rate times the agreed base."""

from decimal import Decimal
from fractions import Fraction
from itertools import product

from msgspec.structs import replace

from subaward_review.domain.categories import SALARY, SUBCONTRACT
from subaward_review.domain.money import apply_rate
from subaward_review.domain.reading import EQUIPMENT, ORDINARY
from subaward_review.domain.review import INDIRECT_RATE_WRONG, Problem
from subaward_review.domain.terms import Period, Terms
from subaward_review.rules.case import Case, Charge, Shown
from subaward_review.rules.charges import establish, is_capital, is_indirect
from subaward_review.rules.in_force import days_at_each
from subaward_review.rules.indirect_base import (
    OVER_THE_CAP,
    IndirectBase,
    indirect_base,
    separate_subcontracts,
)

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
        self.tolerance = max(int(case.rulebook.indirect.tolerance * 100), self.rounding)
        self.mtdc = terms.indirect_base in ("MTDC", None)
        self.parties = separate_subcontracts(case) if self.mtdc else None
        self.base = indirect_base(case, terms, self.parties)

    def explains(self, base_cents: int) -> bool:
        if abs(apply_rate(base_cents, self.rate) - self.billed) <= self.tolerance:
            return True
        # Across a change of rate the invoice may split the base itself: a line for each rate.
        rates = [Fraction(rate) for rate, _ in self.rates if rate]
        if len(rates) < 2 or not 2 <= len(self.amounts) <= 6 or min(self.amounts) < 0:
            return False
        for chosen in product(rates, repeat=len(self.amounts)):
            bases = [cents * 100 / rate for cents, rate in zip(self.amounts, chosen, strict=True)]
            implied = sum(bases, Fraction(0))
            if len(set(chosen)) > 1 and abs(implied - base_cents) * min(rates) / 100 <= self.tolerance:
                return True
        return False

    def weigh_evidence(self) -> None:
        """An indirect line short by exactly the rate on one cost says that the biller left that cost out."""
        base = self.base.cents
        if (
            not self.mtdc
            or not self.amounts
            or self.billed >= apply_rate(base, self.rate)
            or self.explains(base)
        ):
            return
        excluded = {each.line for each in self.base.exclusions}
        suspects = [
            charge
            for line in self.case.charges
            if line.line.number not in excluded and line.column not in SALARY
            for charge in (line, *line.detail)
            if charge.reading and charge.reading.reader != "person" and not charge.reversed
            if abs(apply_rate(base - charge.amount_cents, self.rate) - self.billed) <= self.rounding
        ]
        if suspects and not any(map(self._promote, suspects)):
            self.case.report(
                "reading-uncertain",
                "The indirect cost is short by exactly the rate on this cost, so the subrecipient seems to"
                " have left it out of the base. Is it equipment, participant support or another excluded cost?",
                (suspects[0].line.number,),
                evidence=suspects[0].evidence,
            )

    def _promote(self, charge: Charge) -> bool:
        """Settle a doubt in favour of an excluded kind. What was surely read, such as wine, stays what it is."""
        reading = charge.reading
        if reading is None or (reading.sure and reading.kind != ORDINARY):
            return False
        for kind in (reading.kind, reading.if_excluded):
            possible = kind != EQUIPMENT or is_capital(charge, self.terms)
            if kind in self.case.rulebook.indirect.mtdc_excludes and possible:
                charge.reading = replace(reading, kind=kind, sure=True, also=reading.also * reading.sure)
                establish(charge, self.terms, self.case.rulebook)
                self.base = indirect_base(self.case, self.terms, self.parties)
                return True
        return False

    def problem(self) -> Problem | None:
        """What is wrong with the indirect lines, taken together. Adds any note to the case."""
        if self._is_right():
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
        self.lines[0].question(abs(self.billed - due))
        return Problem(
            "S-5", INDIRECT_RATE_WRONG, term, rulebook.article(term), message, True, show.operands, arithmetic
        )

    def wrong_lines(self) -> list[Charge]:
        return [charge for charge in self.lines if charge.amount_cents] or self.lines[:1]

    def _is_right(self) -> bool:
        if self.parties is None:
            return self.explains(self.base.cents)
        # Names can mislead, and one cap for all never bills more.
        shared = indirect_base(self.case, self.terms)
        if self.explains(shared.cents):
            self.base = shared
            return True
        if shared.cents != self.base.cents:
            self.case.report(
                "not-checked",
                "The subcontractors were told apart by their names alone, and each was given a cap of its own.",
                tuple(charge.line.number for charge in self.case.charges if charge.column == SUBCONTRACT),
            )
        return self.explains(self.base.cents)

    def _kept(self) -> str:
        """The excluded costs that, left in the base, would explain the amount billed."""
        parts = [(each.reason, each.cents) for each in self.base.exclusions]
        if len(parts) > _MOST_EXCLUSIONS:
            parts = list(_by_reason(self.base).items())
        mixes: list[tuple[int, tuple[str, ...]]] = [(0, ())]
        for reason, cents in parts:
            mixes += [(total + cents, (*reasons, reason)) for total, reasons in mixes]
        # A biller who starts the cap afresh on each invoice keeps only part of that exclusion.
        afresh = (
            indirect_base(replace(self.case, opening={}), self.terms, self.parties and {}).cents
            - self.base.cents
        )
        mixes.append((afresh, (OVER_THE_CAP,)))
        for total, reasons in mixes:
            if total and self.explains(self.base.cents + total):
                return " and ".join(dict.fromkeys(reasons))
        return ""

    def _arithmetic(self, show: Shown, due: int) -> str:
        base = show.money("indirect base", self.base.cents)
        less = [f"{show.money(reason, cents)} of {reason}" for reason, cents in _by_reason(self.base).items()]
        built = f"the base is {base}"
        if less:
            direct = show.money("direct costs", self.base.direct_cents)
            built = f"direct costs of {direct} less {' and '.join(less)} leave a base of {base}"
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
    """An invoice with no billing period spans its lines' dates, or else the day that it was submitted."""
    days = [charge.day for charge in case.charges if charge.day]
    if not days and case.invoice.submitted:
        days = [case.invoice.submitted]
    return Period(min(days), max(days)) if days else None
