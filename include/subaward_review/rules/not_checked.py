"""`not-checked`: every check that could not be made, and why, so that none looks like a pass."""

from subaward_review.domain.categories import INDIRECT
from subaward_review.domain.terms import Period
from subaward_review.rules.case import NO_TERMS, Case, Charge, Found
from subaward_review.rules.cumulatives import prints_any
from subaward_review.rules.messages import shown
from subaward_review.rules.period import is_dated, open_period


def check(case: Case) -> Found:
    invoice, terms, account = case.invoice, case.terms, case.account
    direct = [charge for charge in case.charges if charge.amount_cents and charge.column != INDIRECT]
    if case.bills_costs:
        yield from _costs(case, direct)
    for each in case.submission.readings:
        if each.warning:
            yield case.finding("not-checked/warning", warning=shown("reader's warning", each.warning))
    if terms.period and not (invoice.period and terms.period.covers(invoice.period)):
        yield from _dates(case, terms.period, direct)
    if invoice.period is None and case.bills_costs:
        yield case.finding("not-checked/no-period")
    if account.apart:
        yield case.finding("not-checked/by-itself")
    elif account.total_only and case.bills_costs:
        yield case.finding("not-checked/total-only")
    elif not (account.cases or account.complete or account.total_only):
        yield case.finding("not-checked/own-opening" if case.opening else "not-checked/no-opening")
    is_first = not account.apart and not account.cases
    if terms.has_opening_balance and is_first and not terms.opening_date and not prints_any(case):
        yield case.finding("not-checked/undated-opening")
    if terms is not NO_TERMS:
        yield from _terms(case)
    yield case.finding("not-checked/judgement")


def _costs(case: Case, direct: list[Charge]) -> Found:
    bare = [each for each in direct if not each.line.description and not each.detail]
    if bare:
        yield case.finding("not-checked/undescribed", bare)
    for charge in case.charges:
        line = charge.line
        is_guessed = line.alternatives and line.is_guessed and line.amount_cents
        if is_guessed and charge.category.casefold() != line.label.casefold():
            yield case.finding("not-checked/guessed", [line], label=line.label, category=charge.category)
    if not case.submission.readings and len(bare) < len(direct):
        yield case.finding("not-checked/no-reader")


def _dates(case: Case, period: Period, direct: list[Charge]) -> Found:
    billed = case.invoice.period
    undated = [(each, open_period(case, period, each)) for each in direct if not is_dated(case, each)]
    unsettled = [
        each for each, days in undated if not billed or (days.overlaps(billed) and not days.covers(billed))
    ]
    if unsettled:
        yield case.finding("not-checked/past-the-end" if billed else "not-checked/undated", unsettled)


def _terms(case: Case) -> Found:
    terms = case.terms
    if case.registered is None:
        yield case.finding("not-checked/printed-terms")
    if terms.budget is None and case.bills_costs:
        yield case.finding("not-checked/budget")
    if terms.obligated_cents is None and case.rulebook.defaults.obligated_is_budget_total:
        yield case.finding("not-checked/obligation")
    if terms.indirect_rates and terms.indirect_base is None and case.bills_costs:
        yield case.finding("not-checked/indirect-base")
    if "wrong-payee" in case.rulebook.findings and not (terms.subrecipient and case.invoice.subrecipient):
        yield case.finding("not-checked/no-sender" if terms.subrecipient else "not-checked/no-subrecipient")
    for condition in terms.conditions:
        yield case.finding("not-checked/condition", condition=condition)
