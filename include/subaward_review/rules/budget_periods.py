"""`over-budget-period`: each cost belongs to a budget period, and each period has its own funds."""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from subaward_review.domain.categories import INDIRECT
from subaward_review.domain.doubt import Candidate
from subaward_review.domain.payment import Payment
from subaward_review.domain.quote import Quote
from subaward_review.domain.review import Finding
from subaward_review.domain.terms import BudgetPeriod, Period, Terms
from subaward_review.rules.case import Case, Charge, Found, total
from subaward_review.rules.messages import say
from subaward_review.rules.period import open_period, whole_months


def year_of(terms: Terms, day: date) -> date | None:
    """When the budget period of a day began, unless it is the first. With none stated, each is a year."""
    if terms.budget_periods:
        begun = [each.period.start for each in terms.budget_periods[1:] if each.period.start <= day]
        return max(begun, default=None)
    if terms.period is None:
        return None
    start = terms.period.start
    year = day.year - ((day.month, day.day) < (start.month, start.day))
    anniversary = min(start.day, 28 if start.month == 2 else 31)
    return date(year, start.month, anniversary) if year > start.year else None


def _funds(year: BudgetPeriod) -> int | None:
    return year.obligated_cents if year.obligated_cents is not None else sum(year.budget.values()) or None


def _shares(terms: Terms, when: Period, cents: int) -> dict[int, int]:
    """An amount spread over the periods by its days. Pre-award costs are the first's, and closeout the last's."""
    days = {
        position: (min(when.end, each.period.end) - max(when.start, each.period.start)).days + 1
        for position, each in enumerate(terms.budget_periods)
        if each.period.overlaps(when)
    } or {max(sum(each.period.start <= when.end for each in terms.budget_periods) - 1, 0): 1}
    shares = {position: cents * count // sum(days.values()) for position, count in days.items()}
    shares[max(shares)] += cents - sum(shares.values())
    return shares


def _costs(case: Case) -> list[tuple[Charge, Period]]:
    """Each cost with its days."""
    parts = [each for line in case.charges for each in line.dated_parts if each.amount_cents]
    costs = [(each, Period(each.day, each.day) if each.day else case.invoice.period) for each in parts]
    days = [when for _, when in costs if when]
    day = case.invoice.submitted or date.max
    span = Period(min(days).start, max(each.end for each in days)) if days else Period(day, day)
    return [(charge, when or span) for charge, when in costs]


def spread(terms: Terms, billed: Iterable[Case | Payment], used: dict[int, int]) -> dict[int, int]:
    """`used`, with what these bill in each period added to it."""
    sums = Counter(used)
    for each in billed if terms.budget_periods else ():
        if isinstance(each, Payment):
            sums.update(_shares(terms, each.period or Period(each.day, each.day), each.amount_cents))
        else:
            for charge, when in _costs(each):
                sums.update(_shares(terms, when, charge.amount_cents))
    return dict(sums)


def check(case: Case) -> Found:
    terms, account = case.terms, case.account
    if "over-budget-period" not in case.rulebook.findings:
        return
    yield from _in_no_period(case)
    own = spread(terms, [case], {})
    used = spread(terms, [case, *case.sent_later(), *account.paid_ahead], account.periods_used)
    # What was billed before our records begin is taken to have filled the periods in their order.
    earlier = max(case.before_cents, account.at_least_cents) - sum(account.periods_used.values())
    if (account.opener or case.invoice).kind in ("credit", "supplemental") and not terms.has_opening_balance:
        earlier = 0  # its cumulatives may take in later periods than its own
    earlier += account.held_credit_cents
    funds, first = [_funds(each) for each in terms.budget_periods], min(own | account.periods_used, default=0)
    spent = funded = 0
    for position, limit in enumerate(funds):
        if limit is None:
            break
        share = max(earlier, 0) if position >= first else min(max(earlier, 0), limit)
        used[position], earlier = used.get(position, 0) + share, earlier - share
        spent, funded = spent + used[position], funded + limit
        if spent > funded and case.billed_cents > 0 and any(own.get(at, 0) > 0 for at in range(position + 1)):
            yield _past_its_funds(case, position, spent, funded, own, to_date=True)
            return
    for position, cents in own.items():
        limit = funds[position]
        if cents > 0 and limit is None:
            yield case.finding("not-checked/period-funds")
        elif cents > 0 and limit is not None and used[position] > limit and not terms.carryforward:
            yield _past_its_funds(case, position, used[position], limit, own, to_date=False)


def _past_its_funds(
    case: Case, position: int, spent: int, funds: int, own: dict[int, int], to_date: bool
) -> Finding:
    year, over = case.terms.budget_periods[position].period, spent - funds
    key = "over-budget-period/to-date" if to_date and position else "over-budget-period/own"
    overrun = say(key, budget_period=year, billed_in_the_period=spent, over_its_funds=over, funds=funds)
    straddles = len(own) > 1 and any(when.days > 1 for _, when in _costs(case))
    if straddles and (not to_date or position < max(own)):
        return case.question("terms.budget_periods", overrun=overrun)
    if to_date or case.terms.carryforward is False:
        return case.finding("over-budget-period", at_stake=min(over, case.billed_cents), overrun=overrun)
    answers = (Candidate("yes", Quote("It carries forward")), Candidate("no", Quote("It does not")))
    return case.question("terms.carryforward", candidates=answers, overrun=overrun)


def _in_no_period(case: Case) -> Found:
    years, outside = [each.period for each in case.terms.budget_periods], []
    for charge, when in _costs(case):
        if charge.amount_cents <= 0 or charge.reversed or charge.column == INDIRECT:
            continue
        if not charge.day and not case.invoice.period:
            continue
        opened = open_period(case, Period(years[0].start, years[-1].end), charge)
        allowed = [Period(opened.start, years[0].end), *years, Period(years[-1].start, opened.end)]
        if when.days > 1 and any(each.overlaps(when) for each in allowed):
            allowed = [whole_months(each) for each in allowed]
        if not all(any(day in each for each in allowed) for day in (when.start, when.end)):
            outside.append(charge)
    if outside:
        quotes = tuple(quote for each in outside for quote in each.evidence)
        yield case.finding("over-budget-period/in-none", outside, quotes, total(outside))
