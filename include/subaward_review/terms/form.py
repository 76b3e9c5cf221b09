"""From the mapping that a terms file holds to `Terms`, amendments included."""

import re
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from decimal import Decimal
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from subaward_review.conventions.aliases import Conventions, builtin
from subaward_review.domain.terms import Amendment, Approval, Dated, Milestone, Terms, subaward_key
from subaward_review.rules.rulebook import BUILT_IN
from subaward_review.terms import names
from subaward_review.terms.budgets import (
    DEFAULT_RULEBOOK,
    read_budget,
    read_budget_periods,
    read_opening,
    read_period,
)
from subaward_review.terms.names import slug, wording
from subaward_review.terms.values import Fields, TermField, did_you_mean
from subaward_review.text.dates import DateOrder, date_orders

_CARRYFORWARD = {"automatic": True, "allowed": True, "restricted": False, "not_automatic": False}


def parse_terms(mapping: object, where: str, conventions: Conventions | None = None) -> Terms:
    """`where` opens every error message: the file's name, and the row or item where it holds many."""
    return read_terms(TermField(mapping, where, date_order=date_order_of(mapping)), conventions or builtin())


def date_order_of(value: object) -> DateOrder | None:
    """Whether the day or the month comes first, where the dates anywhere in a file settle it."""
    orders = date_orders(_texts_in(value))
    return orders[0] if len(orders) == 1 else None


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(item)
    elif isinstance(value, str):
        yield value


def read_terms(whole: TermField, conventions: Conventions, old: Terms | None = None) -> Terms:
    """`old` gives whatever the mapping does not state."""
    fields = whole.fields(names.TERMS)
    number = fields["subaward"].needed(fields["subaward"].text())
    if not subaward_key(number) or len(number) > 100:
        raise fields["subaward"].error(f"{number[:60]!r} is not a subaward number")
    first = terms = changed(old or Terms(number, rulebook=DEFAULT_RULEBOOK), fields, None, conventions)
    listed = [item.fields(names.AMENDMENT) for item in fields["amendments"].items()]
    dated = [(changes["date"].needed(changes["date"].day()), changes) for changes in listed]
    amendments = []
    for day, changes in sorted(dated, key=lambda pair: pair[0]):
        if subaward_key(changes["subaward"].text() or number) != subaward_key(number):
            raise changes["subaward"].error("an amendment cannot change the subaward's number")
        terms = changed(terms, changes, day, conventions)
        amendments.append(Amendment(day, terms, changes["reference"].text() or ""))
    return replace(first, amendments=tuple(amendments))


def changed(old: Terms, fields: Fields, day: date | None, conventions: Conventions) -> Terms:
    """The terms with these fields laid over them. `day` is the amendment's, where it is one."""
    indirect = _indirect(fields["indirect"])
    unallowable, other_unallowable = _kinds(fields["unallowable"])
    prior_approval, other_prior = _kinds(fields["prior_approval"])
    required, share = _cost_share(fields)
    conditions = fields["conditions"].texts("\n")
    # The engine cannot see these kinds of cost, so each review says that it did not check them.
    conditions += [f"Unallowable: {kind}" for kind in other_unallowable]
    conditions += [f"Needs prior approval: {kind}" for kind in other_prior]
    approvals = [_approval(item, day) for item in fields["approvals"].items()]
    unit_rates = {name: rate.needed(rate.cents()) for name, rate in fields["unit_rates"].rows(names.UNIT)}
    rulebook, carried = fields["rulebook"].text(), slug(fields["carryforward"].text())
    # Next month's export may write a heading in capitals, and it is still the same column.
    spellings = {name.casefold(): name for name in old.attributes}
    attributes = [(spellings.get(name.casefold(), name), each) for name, each in fields["attributes"].pairs()]
    changes: dict[str, Any] = read_opening(fields, conventions)
    given = {
        "subrecipient": fields["subrecipient"].text(),
        "rulebook": next((book for book in BUILT_IN if slug(book) == slug(rulebook)), rulebook),
        "period": read_period(fields["period_of_performance"], fields["start"], fields["end"], old.period),
        "pre_award_days": fields["pre_award_days"].days(),
        "obligated_cents": fields["obligated"].cents(),
        "indirect_rates": _dated(
            indirect["rate"] | fields["indirect_rate"], TermField.rate, old.indirect_rates, day
        ),
        "indirect_base": (indirect["base"] | fields["indirect_base"]).choice(names.BASES),
        "subcontract_cap_cents": (indirect["subcontract_cap"] | fields["subcontract_cap"]).cents(),
        "equipment_threshold_cents": fields["equipment_threshold"].cents(),
        "unallowable": unallowable,
        "prior_approval": prior_approval,
        "budget": read_budget(fields["budget"], old.budget, conventions),
        "budget_periods": read_budget_periods(fields["budget_periods"], old.budget_periods, conventions),
        "category_limits": fields["category_limits"].choice(names.CATEGORY_LIMITS),
        "approvals": (*old.approvals, *(each for each in approvals if day or each not in old.approvals)),
        "po_numbers": tuple(dict.fromkeys((*old.po_numbers, *fields["po_numbers"].texts(",;\n")))),
        "cost_share_required": required,
        "cost_share_cents": share,
        "fringe_rates": _dated(_fringe(fields["fringe_rate"]), TermField.rate, old.fringe_rates, day),
        "salary_caps": _dated(_named_caps(fields["salary_cap"]), _yearly_cap, old.salary_caps, day),
        "final_invoice_days": fields["final_invoice_days"].days(),
        "backup_required": fields["backup_required"].flag(),
        "conditions": tuple(dict.fromkeys((*old.conditions, *conditions))),
        "billing": fields["billing"].choice(names.BILLINGS),
        "milestones": _milestones(fields["milestones"]),
        "unit_rates": old.unit_rates | unit_rates,
        "carryforward": _CARRYFORWARD[carried] if carried in _CARRYFORWARD else fields["carryforward"].flag(),
        "also_known_as": tuple(dict.fromkeys((*old.also_known_as, *fields["also_known_as"].texts(";\n")))),
        "attributes": old.attributes | {name: each.text() for name, each in attributes if each.stated},
    }
    for schedule, billing in (("milestones", "fixed-amount"), ("unit_rates", "per-unit")):
        if fields[schedule].stated and not given["billing"] and old.billing == "cost-reimbursement":
            raise fields[schedule].error(f"these are only checked with `billing: {billing}`; add that")
    changes |= {name: value for name, value in given.items() if value is not None}
    return replace(old, **changes)


def _milestones(field: TermField) -> tuple[Milestone, ...] | None:
    """A schedule is given whole, since a milestone's place in it may be its number."""
    if field.is_mapping and "name" not in {names.MILESTONE.get(slug(key)) for key, _ in field.pairs()}:
        return tuple(Milestone(name, amount.needed(amount.cents())) for name, amount in field.pairs())
    schedule = []
    for parts in (item.fields(names.MILESTONE) for item in field.items()):
        name, amount, number = parts["name"], parts["amount"], parts["number"].text()
        if number is not None and not (number.isdecimal() and len(number) < 5):
            raise parts["number"].error(f"{number[:60]!r} is not a whole number")
        due, place = parts["due"].day(), int(number) if number else None
        schedule.append(Milestone(name.needed(name.text()), amount.needed(amount.cents()), due, place))
    return tuple(schedule) or None


def _indirect(whole: TermField) -> Fields:
    """Its parts, which may be given as one text: "52.5% of MTDC"."""
    if whole.stated and not whole.is_mapping:
        rate, base = re.split(r"(?<=[0-9%]) +(?:of |on )?(?=[A-Z])|$", whole.text() or "", maxsplit=1)
        whole = whole.holding({"rate": rate, "base": base})
    return whole.fields(names.INDIRECT)


def _fringe(field: TermField) -> TermField:
    if field.is_mapping and [slug(key) for key, _ in field.pairs()] in (["rate"], ["rates"]):
        return field.pairs()[0][1]
    return field


def _named_caps(field: TermField) -> TermField:
    """With a sponsor's name, alone or in a list, replaced by its dated caps."""
    if field.is_mapping or not any(str(item.value).isalpha() for item in field.items()):
        return field
    known = wording("salary_caps")
    caps: list[object] = []
    for item in field.items():
        if item.is_mapping:
            caps.append(item.value)
        else:
            sponsor = item.needed(item.choice({name: name for name in known}))
            caps += [{"year": year, "cap": cap} for year, cap in known[sponsor].items()]
    return field.holding(caps)


def _yearly_cap(field: TermField) -> Decimal | None:
    cents = field.cents()
    return None if cents is None else Decimal(cents).scaleb(-2)


def _dated(
    field: TermField, read: Callable[[TermField], Decimal | None], old: tuple[Dated, ...], day: date | None
) -> tuple[Dated, ...] | None:
    """One value, a list of {from, rate}, or {date or year: value}. Values from earlier days are kept."""
    if not field.stated:
        return None
    entries: list[tuple[Dated, date | None]] = []
    if field.is_mapping and all(key[:1].isdigit() for key, _ in field.pairs()):
        for key, item in field.pairs():
            entries.append((Dated(item.needed(read(item)), _since(field.child(key, key))), None))
    elif field.is_mapping or field.is_list:
        for item in field.items():
            parts = item.fields(names.DATED)
            since = _since(parts["from"] if parts["from"].stated else parts["year"])
            since = since or (day if len(field.items()) == 1 else None)
            entries.append((Dated(parts["value"].needed(read(parts["value"])), since), parts["to"].day()))
    else:
        entries.append((Dated(field.needed(read(field)), day), None))
    entries.sort(key=lambda entry: entry[0].since or date.min)
    for (earlier, until), (later, _) in pairwise(entries):
        if earlier.since == later.since:
            raise field.error(f"two values apply from {later.since or 'the start'}; give each its own `from`")
        if until and later.since and later.since - until != timedelta(days=1):
            raise field.error(f"one value ends on {until}, but the next begins on {later.since}")
    if not entries:
        return None
    begins = entries[0][0].since or date.min
    kept = tuple(value for value in old if (value.since or date.min) < begins)
    return kept + tuple(value for value, _ in entries)


def _since(field: TermField) -> date | None:
    text = field.text() or ""
    return date(int(text), 1, 1) if re.fullmatch(r"20[0-9]{2}", text) else field.day()


def _kinds(field: TermField) -> tuple[tuple[str, ...] | None, list[str]]:
    """The kinds of cost that the engine knows, and the user's words for those that it does not."""
    if not field.stated:
        return None, []
    known, others = [], []
    for item in field.items(",;|\n"):
        text = item.text() or ""
        if slug(text) in names.COST_KINDS:
            known.append(names.COST_KINDS[slug(text)])
        elif hint := did_you_mean(slug(text), names.COST_KINDS, 0.8):
            raise item.error(f"{text!r} is not a kind of cost{hint} If not, list it under conditions")
        elif slug(text) != "none":
            others.append(text)
    return tuple(dict.fromkeys(known)), others


def _approval(item: TermField, day: date | None) -> Approval:
    parts = item.fields(names.APPROVAL)
    return Approval(
        kind=parts["kind"].needed(parts["kind"].choice(names.COST_KINDS)),
        date=parts["date"].needed(parts["date"].day() or day),
        up_to_cents=parts["up_to"].cents(),
        reference=parts["reference"].text() or "",
    )


def _cost_share(fields: Fields) -> tuple[bool | None, int | None]:
    required, amount = fields["cost_share_required"], fields["cost_share"]
    if amount.is_mapping:
        parts = amount.fields(names.COST_SHARE)
        required, amount = parts["required"] if parts["required"].stated else required, parts["amount"]
    elif amount.is_flag():
        return amount.flag(), None
    flag, cents = required.flag(), amount.cents()
    return (cents > 0 if flag is None and cents is not None else flag), cents
