"""The terms in force for one invoice: amendments applied, and the rulebook's defaults for what is unstated."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from decimal import Decimal
from functools import lru_cache

from msgspec.structs import replace

from subaward_review.domain.terms import Dated, Period, Terms
from subaward_review.rules.charges import column_kinds
from subaward_review.rules.rulebook import Rulebook

Kinds = tuple[str, ...]


def latest(terms: Terms) -> Terms:
    return max(reversed(terms.amendments), key=lambda each: each.date).terms if terms.amendments else terms


def amended(terms: Terms, day: date | None) -> Terms:
    """Time, money and approvals follow the last amendment, since one is often signed after the fact.

    A restriction binds only from its amendment's date, so those are taken as they stood on `day`.
    """
    now = latest(terms)
    if day is None or now is terms:
        return now
    then = latest(replace(terms, amendments=tuple(each for each in terms.amendments if each.date <= day)))
    return replace(
        now,
        indirect_base=then.indirect_base or now.indirect_base,
        subcontract_cap_cents=then.subcontract_cap_cents,
        equipment_threshold_cents=then.equipment_threshold_cents,
        unallowable=then.unallowable,
        prior_approval=then.prior_approval,
        backup_required=then.backup_required,
    )


def in_force(terms: Terms, rulebook: Rulebook, day: date | None) -> Terms:
    terms = amended(terms, day)
    defaults = rulebook.defaults
    budget, obligated = _funded(terms, day) if terms.budget_periods else (terms.budget, terms.obligated_cents)
    if obligated is None and budget and defaults.obligated_is_budget_total:
        obligated = sum(budget.values())
    unallowable = defaults.unallowable if terms.unallowable is None else terms.unallowable
    prior_approval = defaults.prior_approval if terms.prior_approval is None else terms.prior_approval
    if rulebook.items:
        funded = tuple([name for name, cents in (budget or {}).items() if cents])
        forbidden, allowed = _selected_items(rulebook, funded, tuple([each.kind for each in terms.approvals]))
        unallowable, prior_approval = unallowable + forbidden, prior_approval + allowed
    threshold, cap = terms.equipment_threshold_cents, terms.subcontract_cap_cents
    return replace(
        terms,
        budget=budget,
        obligated_cents=obligated,
        unallowable=unallowable,
        prior_approval=prior_approval,
        equipment_threshold_cents=int(defaults.equipment_threshold * 100) if threshold is None else threshold,
        subcontract_cap_cents=int(defaults.subcontract_cap * 100) if cap is None else cap,
        category_limits=terms.category_limits or defaults.category_limits,
        final_invoice_days=terms.final_invoice_days or defaults.final_invoice_days,
    )


@lru_cache(maxsize=1024)
def _selected_items(rulebook: Rulebook, funded: Kinds, approved: Kinds) -> tuple[Kinds, Kinds]:
    """Those that are unallowable with these budget rows, and those that only an approval on file allows."""
    budgeted = {kind for name in funded for kind in (*column_kinds(name), *rulebook.kinds_in(name))}
    items = {
        kind: item
        for kind, item in rulebook.items.items()
        if item.unallowable == "always" or kind not in budgeted
    }
    allowed = tuple(kind for kind, item in items.items() if item.approvable and kind in approved)
    return tuple(kind for kind, item in items.items() if item.unallowable and kind not in allowed), allowed


def _funded(terms: Terms, day: date | None) -> tuple[dict[str, int] | None, int | None]:
    """The budget and obligation of the budget periods begun by a day. What is unspent carries forward."""
    periods = sorted(terms.budget_periods, key=lambda each: each.period)
    begun = [each for each in periods if day is None or each.period.start <= day] or periods[:1]
    budget: Counter[str] = Counter()
    for each in begun:
        budget.update(each.budget)
    obligations = [each.obligated_cents for each in begun if each.obligated_cents is not None]
    obligated = terms.obligated_cents
    return dict(budget) or terms.budget, sum(obligations) if obligated is None and obligations else obligated


def days_at_each(values: Sequence[Dated], period: Period | None) -> list[tuple[Decimal, int]]:
    """Each rate or cap in force during a period, with its days. The first also covers any days before it."""
    if len(values) == 1 or period is None:
        return [(values[-1].value, 1)]
    ordered = sorted(values, key=lambda each: each.since or date.min)
    starts = [date.min] + [each.since or date.min for each in ordered[1:]]
    shares = []
    for each, start, next_start in zip(ordered, starts, [*starts[1:], date.max], strict=True):
        days = (min(next_start, period.end + timedelta(1)) - max(start, period.start)).days
        if days > 0:
            shares.append((each.value, days))
    return shares
