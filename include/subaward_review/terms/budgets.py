"""The parts of a terms file that share money out: the budget, its periods, and the opening balances."""

import re
from datetime import date
from itertools import pairwise
from typing import Any

from subaward_review.conventions.aliases import Conventions
from subaward_review.domain.categories import INDIRECT
from subaward_review.domain.money import dollars
from subaward_review.domain.terms import BudgetPeriod, Period
from subaward_review.rules.rulebook import built_in
from subaward_review.terms import names
from subaward_review.terms.names import slug
from subaward_review.terms.values import Fields, TermField
from subaward_review.text.dates import DATE

DEFAULT_RULEBOOK = "uniform-guidance"

_TOTAL = re.compile(r"(?:grand_)?total(?:_(?:project_)?(?:costs?|budget|amount))?|budget_total")
_DIRECT_TOTAL = re.compile(r"(?:sub)?total_direct(?:_costs?)?|direct_(?:costs_)?total|tdc")


def category_name(label: str, conventions: Conventions) -> str:
    """The standard category where the label can mean only one, else the label itself."""
    if slug(label) in names.CATEGORIES:
        return names.CATEGORIES[slug(label)]
    meanings = conventions.categories(label)
    # A selected item such as "Fixed fee" is allowed only by a row of its own, which must not sink into Other.
    is_plain = len(meanings) == 1 and not (
        meanings[0] == "Other" and built_in()[DEFAULT_RULEBOOK].kinds_in(label)
    )
    return meanings[0] if is_plain else " ".join(label.split())


def read_budget(
    field: TermField, old: dict[str, int] | None, conventions: Conventions, signed: bool = False
) -> dict[str, int] | None:
    rows: dict[str, int] = {}
    totals = []
    for label, amount in field.rows(names.BUDGET_ROW):
        cents = amount.cents(signed)
        if not slug(label):
            raise field.error("a row has no category")
        if cents is None:
            continue
        if _TOTAL.fullmatch(slug(label)) or _DIRECT_TOTAL.fullmatch(slug(label)):
            totals.append((label, amount, cents))
            continue
        name = category_name(label, conventions)
        name = next((known for known in (*(old or ()), *rows) if slug(known) == slug(name)), name)
        rows[name] = rows.get(name, 0) + cents
    budget = (old or {}) | rows
    for label, amount, cents in totals:
        left_out = 0 if _TOTAL.fullmatch(slug(label)) else budget.get(INDIRECT, 0)
        _check_total(amount, cents, sum(budget.values()) - left_out)
    return budget if rows else None


def _check_total(total: TermField, cents: int, added: int) -> None:
    if cents != added:
        raise total.error(f"this says {dollars(cents)}, but the categories add up to {dollars(added)}")


def read_opening(fields: Fields, conventions: Conventions) -> dict[str, Any]:
    """A balance comes by category or as one total. Whichever is given takes the place of both."""
    whole, day, total = fields["opening_balances"], fields["opening_date"], fields["opening_total"]
    if whole.stated and not whole.is_mapping and not whole.is_list and not total.stated:
        whole, total = total, whole
    if whole.is_mapping:
        rows: dict[str, object] = {}
        for key, field in whole.pairs():
            if slug(key) in ("date", "as_of", "through"):
                day = field
            elif _TOTAL.fullmatch(slug(key)):
                total = field
            elif field.is_mapping:
                rows |= {label: amount.value for label, amount in field.pairs()}
            else:
                rows[key] = field.value
        whole = whole.holding(rows)
    balances, cents = read_budget(whole, None, conventions, signed=True), total.cents()
    if balances and cents is not None:
        _check_total(total, cents, sum(balances.values()))
    given: dict[str, Any] = {"opening_date": day.day()} if day.stated else {}
    if balances or cents is not None:
        given |= {"opening_balances": balances, "opening_total_cents": None if balances else cents}
    return given


def read_period(whole: TermField, start: TermField, end: TermField, old: Period | None) -> Period | None:
    if whole.stated and (start.stated or end.stated):
        raise whole.error(f"{(start if start.stated else end).path} gives this too; keep one of them")
    if whole.is_mapping:
        start, end = whole.fields(names.PERIOD).values()
    elif whole.stated:
        days = whole.value if whole.is_list else DATE.findall(whole.text() or "")
        if not isinstance(days, list | tuple) or len(days) != 2:
            raise whole.error("this should be {start: YYYY-MM-DD, end: YYYY-MM-DD}")
        start, end = whole.child("start", days[0]), whole.child("end", days[1])
    if not start.stated and not end.stated:
        return None
    period = Period(
        start.needed(start.day() or (old.start if old else None)),
        end.needed(end.day() or (old.end if old else None)),
    )
    if period.end < period.start:
        raise end.error(f"the period ends on {period.end}, before it starts on {period.start}")
    return period


def read_budget_periods(
    field: TermField, old: tuple[BudgetPeriod, ...], conventions: Conventions
) -> tuple[BudgetPeriod, ...]:
    """A period that starts on the same day as an earlier one takes its place."""
    earlier = {year.period.start: year for year in old}
    given: dict[date, BudgetPeriod] = {}
    for item in field.items():
        parts = item.fields(names.BUDGET_PERIOD)
        period = parts["start"].needed(read_period(parts["period"], parts["start"], parts["end"], None))
        if period.start in given:
            raise item.error(f"two budget periods start on {period.start}")
        was = earlier.get(period.start, BudgetPeriod(period))
        obligated = parts["obligated"].cents()
        given[period.start] = BudgetPeriod(
            period,
            read_budget(parts["budget"], was.budget, conventions) or was.budget,
            was.obligated_cents if obligated is None else obligated,
        )
    years = [year for _, year in sorted((earlier | given).items())]
    for first, second in pairwise(years):
        if first.period.overlaps(second.period):
            raise field.error(f"the budget periods {first.period} and {second.period} overlap")
    return tuple(years)
