"""`no-terms` and `terms-differ`: the register decides, and what an invoice prints is only a claim."""

from collections.abc import Iterator

from subaward_review.domain.categories import INDIRECT
from subaward_review.domain.terms import Terms, subaward_key
from subaward_review.rules.case import NO_TERMS, Case, Found, total
from subaward_review.rules.in_force import amended, days_at_each
from subaward_review.rules.messages import Said, cost_of, joined, say, shown


def check(case: Case) -> Found:
    invoice, terms = case.invoice, case.terms
    if terms is NO_TERMS:
        yield case.finding("no-terms", subaward=invoice.subaward or invoice.po_number)
        return
    if terms.period is None:
        yield case.finding("no-terms/period")
    if terms.billing == "per-unit" and not terms.unit_rates:
        yield case.finding("no-terms/unit-rates")
    if terms.billing == "fixed-amount" and not terms.milestones:
        yield case.finding("no-terms/milestones")
    if not terms.indirect_rates and case.bills_costs:
        lines = [charge for charge in case.charges if charge.column == INDIRECT and charge.amount_cents]
        if lines:
            yield case.finding("no-terms/indirect", lines, at_stake=total(lines))
    if case.registered and (invoice.po_number or invoice.terms):
        stated = amended(case.registered, invoice.period.end if invoice.period else None)
        if differences := list(_differences(case, stated)):
            yield case.finding("terms-differ", differences=joined("; ", differences))


def _differences(case: Case, ours: Terms) -> Iterator[Said]:
    invoice, theirs = case.invoice, case.invoice.terms
    orders = {subaward_key(number) for number in ours.po_numbers}
    if invoice.po_number and orders and subaward_key(invoice.po_number) not in orders:
        yield say("terms-differ/po", printed_PO_number=invoice.po_number)
    if theirs is None:
        return
    # An invoice for a time before an amendment rightly prints the terms as they were then.
    versions = [ours, *_earlier_versions(case)]
    if theirs.period and ours.period and all(theirs.period != each.period for each in versions):
        yield say("terms-differ/period", printed_period=theirs.period, period=ours.period)
    if theirs.indirect_rates and ours.indirect_rates:
        rates = [rate for rate, _ in days_at_each(ours.indirect_rates, invoice.period)]
        if (claimed := theirs.indirect_rates[0].value) not in rates:
            yield say("terms-differ/rate", rate=rates[-1], printed_rate=claimed)
    if theirs.indirect_base and ours.indirect_base and theirs.indirect_base != ours.indirect_base:
        yield say("terms-differ/base", ours=Said(ours.indirect_base), theirs=Said(theirs.indirect_base))
    yield from _amounts(Said("subcontract cap"), ours.subcontract_cap_cents, theirs.subcontract_cap_cents)
    yield from _amounts(
        Said("equipment threshold"), ours.equipment_threshold_cents, theirs.equipment_threshold_cents
    )
    yield from _lists("unallowable", ours.unallowable, theirs.unallowable)
    yield from _lists("prior-approval", ours.prior_approval, theirs.prior_approval)
    if {ours.cost_share_required, theirs.cost_share_required} == {True, False}:
        yield say("terms-differ/cost-share" if ours.cost_share_required else "terms-differ/no-cost-share")
    if theirs.budget and ours.budget and all(theirs.budget != each.budget for each in versions):
        for name in ours.budget | theirs.budget:
            term = say("terms-differ/budget", category=name)
            yield from _amounts(term, ours.budget.get(name, 0), theirs.budget.get(name))


def _amounts(term: Said, ours: int | None, theirs: int | None) -> Iterator[Said]:
    if ours is not None and theirs is not None and ours != theirs:
        printed = shown(f"printed {term.text}", theirs)
        yield say("terms-differ/amount", term=term, ours=shown(term.text, ours), theirs=printed)


def _lists(term: str, ours: tuple[str, ...] | None, theirs: tuple[str, ...] | None) -> Iterator[Said]:
    if ours is not None and theirs is not None and (odd := set(ours) ^ set(theirs)):
        yield say(
            "terms-differ/list", term=Said(term), kinds=joined(" and ", list(map(cost_of, sorted(odd))))
        )


def _earlier_versions(case: Case) -> list[Terms]:
    registered, period = case.registered, case.invoice.period
    if registered is None or period is None:
        return []
    pairs = zip(
        (registered, *(each.terms for each in registered.amendments)), registered.amendments, strict=False
    )
    return [terms for terms, next_amendment in pairs if next_amendment.date > period.start]
