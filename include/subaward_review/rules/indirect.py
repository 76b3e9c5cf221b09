"""S-5: the indirect lines must be the agreed rate times the agreed base."""

from collections import Counter
from decimal import Decimal
from fractions import Fraction
from itertools import compress, product
from typing import Any

from msgspec.structs import replace

from subaward_review.domain.categories import INDIRECT, SALARY, SUBCONTRACT
from subaward_review.domain.money import apply_rate
from subaward_review.domain.reading import EQUIPMENT, ORDINARY
from subaward_review.domain.terms import Period
from subaward_review.rules.case import Case, Charge, Found, LineFault, span
from subaward_review.rules.charges import establish, is_capital
from subaward_review.rules.in_force import days_at_each
from subaward_review.rules.indirect_base import (
    OVER_THE_CAP,
    Exclusion,
    IndirectBase,
    indirect_base,
    separate_subcontracts,
)
from subaward_review.rules.messages import Count, Said, joined, say, shown

# Every mix of this many exclusions is tried as an explanation; past it, they are tried by reason.
_MOST_EXCLUSIONS = 10


def check(case: Case) -> Found:
    if not case.bills_costs:
        return
    indirect = Reckoning(case)
    if indirect.caps_apart:
        yield case.finding(
            "not-checked/subcontractors", [each for each in case.charges if each.column == SUBCONTRACT]
        )
    if not indirect.is_right():
        for charge in indirect.left_out()[:1]:
            yield case.finding("reading-uncertain/left-out", [charge], charge.evidence)
        yield from indirect.faults()


def settle_doubtful_kinds(case: Case) -> None:
    """An indirect line short by exactly the rate on one cost says that the biller left that cost out.

    That settles a doubt in favour of an excluded kind. What was surely read, such as wine, stays what it is.
    """
    doubtful = [
        each for each in case.costs if each.reading and (each.reading.if_excluded or not each.reading.sure)
    ]
    if not case.terms.indirect_rates or not doubtful:
        return
    for charge in Reckoning(case).left_out():
        reading = charge.reading
        if reading is None or (reading.sure and reading.kind != ORDINARY):
            continue
        for kind in (reading.kind, reading.if_excluded):
            possible = kind != EQUIPMENT or is_capital(charge, case.terms)
            if kind in case.rulebook.indirect.mtdc_excludes and possible:
                charge.reading = replace(reading, kind=kind, sure=True, also=reading.also * reading.sure)
                establish(charge, case)
                return


class Reckoning:
    """An invoice's indirect lines, taken together, beside what the terms give."""

    def __init__(self, case: Case) -> None:
        self.case, terms = case, case.terms
        self.lines = [charge for charge in case.charges if charge.column == INDIRECT]
        self.amounts = [charge.amount_cents for charge in self.lines if charge.amount_cents]
        self.billed = sum(self.amounts)
        # An invoice with no billing period spans its lines' dates, or else the day that it was submitted.
        when = (
            case.invoice.period or span(each.day for each in case.charges) or span([case.invoice.submitted])
        )
        self.rates = days_at_each(terms.indirect_rates, when)
        self.rate: Decimal | Fraction = self.rates[0][0]
        if len(self.rates) > 1:
            days = sum(days for _, days in self.rates)
            self.rate = sum(Fraction(rate) * share for rate, share in self.rates) / Fraction(days)
        # Each further line may round its own way.
        self.rounding = max(len(self.amounts) - 1, 0)
        self.tolerance = max(int(case.rulebook.indirect.tolerance * 100), self.rounding)
        self.mtdc = terms.indirect_base in ("MTDC", None)
        self.parties = separate_subcontracts(case) if self.mtdc else None
        self.base, self.caps_apart = indirect_base(case), False
        # Names can mislead, and one cap for all never bills more.
        if self.parties is not None and not self.explains(self.base.cents):
            shared, self.base = self.base, indirect_base(case, self.parties)
            self.caps_apart = shared.cents != self.base.cents

    def is_right(self) -> bool:
        if self.explains(self.base.cents):
            return True
        if "either-indirect" not in self.case.rulebook.options:
            return False
        rate_changes = len(self.case.terms.indirect_rates) > 1
        open_to_choice = [each for each in self.base.exclusions if each.optional][:_MOST_EXCLUSIONS]
        for kept in product((False, True), repeat=len(open_to_choice)):
            put_back = list(compress(open_to_choice, kept))
            if self.explains(self.base.cents + sum(each.cents for each in put_back)):
                return True
            if rate_changes and abs(self._by_dates(put_back) - self.billed) <= self.tolerance:
                return True
        return False

    def _by_dates(self, put_back: list[Exclusion]) -> Fraction:
        """The indirect cost with each dated cost at the rate of its own day."""
        excluded, due, rates = Counter[int](), Fraction(0), self.case.terms.indirect_rates
        for each in self.base.exclusions:
            excluded[each.line] += 0 if each in put_back else each.cents
        for line in self.case.charges:
            if line.column == INDIRECT or not line.amount_cents:
                continue
            in_base = Fraction(line.amount_cents - excluded[line.line.number], line.amount_cents)
            for cost in line.dated_parts:
                rate = days_at_each(rates, Period(cost.day, cost.day))[0][0] if cost.day else self.rate
                due += cost.amount_cents * in_base * Fraction(rate) / 100
        return due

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

    def left_out(self) -> list[Charge]:
        """The costs, as read, whose absence from the base would explain an indirect line that is short."""
        base = self.base.cents
        if not self.mtdc or not self.amounts or self.billed >= apply_rate(base, self.rate) or self.is_right():
            return []
        excluded = {each.line for each in self.base.exclusions}
        return [
            charge
            for charge in self.case.costs
            if charge.line.number not in excluded and charge.column not in SALARY
            if charge.reading and not charge.is_corrected
            if abs(apply_rate(base - charge.amount_cents, self.rate) - self.billed) <= self.rounding
        ]

    def faults(self) -> Found:
        case, billed, due = self.case, self.billed, apply_rate(self.base.cents, self.rate)
        arithmetic = self._arithmetic(due)
        figures: dict[str, Any] = {"indirect_billed": billed, "indirect_due": due, "arithmetic": arithmetic}
        if billed < due and not (self.lines and case.rulebook.indirect.underbilling_is_wrong):
            yield case.finding("indirect-underbilled", self.lines, at_stake=0, **figures)
        elif not self.lines:
            listed = "indirect-not-credited" in case.rulebook.findings
            yield case.finding(
                "indirect-not-credited" if listed else "not-checked/not-credited", at_stake=due, **figures
            )
        else:
            kept, gap = self._kept(), abs(billed - due)
            cause = say("S-5/base", costs=Said(kept)) if kept else say("S-5/rate")
            said = say(
                "S-5", **figures, difference=gap, much=Said("much" if billed > due else "little"), cause=cause
            )
            problem = case.problem(
                "S-5", said, term="indirect-cost-base" if kept else "", arithmetic=arithmetic.text
            )
            wrong = [charge for charge in self.lines if charge.amount_cents] or self.lines[:1]
            for position, charge in enumerate(wrong):
                yield LineFault(charge, problem, 0 if position else gap)

    def _kept(self) -> str:
        """The excluded costs that, left in the base, would explain the amount billed."""
        parts = [(each.reason, each.cents) for each in self.base.exclusions]
        if len(parts) > _MOST_EXCLUSIONS:
            parts = list(_by_reason(self.base).items())
        mixes: list[tuple[int, tuple[str, ...]]] = [(0, ())]
        for reason, cents in parts:
            mixes += [(total + cents, (*reasons, reason)) for total, reasons in mixes]
        # A biller who starts the cap afresh on each invoice keeps only part of that exclusion.
        afresh = indirect_base(replace(self.case, opening={}), self.parties and {}).cents - self.base.cents
        mixes.append((afresh, (OVER_THE_CAP,)))
        for total, reasons in mixes:
            if total and self.explains(self.base.cents + total):
                return " and ".join(dict.fromkeys(reasons))
        return ""

    def _arithmetic(self, due: int) -> Said:
        less = [
            say("S-5/exclusion", amount=shown(reason, cents), costs=Said(reason))
            for reason, cents in _by_reason(self.base).items()
        ]
        rates = [shown("indirect rate", self.rates[0][0])]
        if len(self.rates) > 1:
            rates = [
                say("S-5/days", indirect_rate=rate, days_at_the_rate=Count(days)) for rate, days in self.rates
            ]
        return say(
            "S-5/arithmetic-less" if less else "S-5/arithmetic",
            indirect_base=self.base.cents,
            exclusions=joined(" and ", less),
            direct_costs=self.base.direct_cents if less else None,
            rates=joined(" and ", rates),
            indirect_due=due,
        )


def _by_reason(base: IndirectBase) -> dict[str, int]:
    totals: dict[str, int] = {}
    for each in base.exclusions:
        totals[each.reason] = totals.get(each.reason, 0) + each.cents
    return totals
