"""From `Terms` back to the mapping of a terms file, which `parse_terms` reads as the same terms."""

from collections.abc import Callable
from datetime import date
from decimal import Decimal
from typing import Any

from msgspec.structs import asdict, replace

from subaward_review.domain.terms import Approval, BudgetPeriod, Dated, Milestone, Period, Terms
from subaward_review.terms import names

Mapping = dict[str, Any]

#: The names of each record's fields, in the order in which they are written.
_NAMES: dict[type, dict[str, str]] = {
    Terms: names.TERMS,
    Period: names.PERIOD,
    BudgetPeriod: names.BUDGET_PERIOD,
    Approval: names.APPROVAL,
    Milestone: names.MILESTONE,
}
#: A field with one of these values is left out of a file.
_DEFAULTS = {"pre_award_days": 0, "backup_required": False, "billing": "cost-reimbursement"}


def money_text(cents: int) -> str:
    """1275000 is "12750.00"."""
    return f"{Decimal(cents).scaleb(-2):f}"


def rate_text(rate: Decimal) -> str:
    """Under one percent it takes its sign, without which it would be refused as a fraction."""
    return f"{rate.normalize():f}{'%' if 0 < rate < 1 else ''}"


def terms_mapping(terms: Terms) -> Mapping:
    """Only text, numbers, lists and mappings, and only what is stated. An amendment lists what it changes."""
    mapping = before = _written(replace(terms, amendments=()))
    amendments = []
    for amendment in terms.amendments:
        after = _written(amendment.terms)
        heading = {"date": amendment.date.isoformat(), "reference": amendment.reference or None}
        amendments.append(stated(heading) | difference(before, after))
        before = after
    return mapping | ({"amendments": amendments} if amendments else {})


def stated(mapping: Mapping) -> Mapping:
    """Without what is null, at any depth."""
    inner = {key: stated(value) if isinstance(value, dict) else value for key, value in mapping.items()}
    return {key: value for key, value in inner.items() if value is not None and value != {}}


def _written(value: Any) -> Any:
    """A record's fields go by their own names, and one that ends in "_cents" is written in dollars."""
    if isinstance(value, tuple):
        return list(map(_written, value)) or None
    if isinstance(value, dict):
        return {name: money_text(each) if isinstance(each, int) else each for name, each in value.items()}
    if type(value) not in _NAMES:
        return value.isoformat() if isinstance(value, date) else value
    fields: Mapping = {
        name.removesuffix("_cents"): money_text(each) if name.endswith("_cents") else _written(each)
        for name, each in asdict(value).items()
        if each not in (None, "", _DEFAULTS.get(name))
    }
    if isinstance(value, Terms):
        fields = _regrouped(value, fields)
    elif isinstance(value, BudgetPeriod):
        fields |= fields.pop("period")
    return stated({name: fields[name] for name in _NAMES[type(value)].values() if name in fields})


def _regrouped(terms: Terms, fields: Mapping) -> Mapping:
    """Where a file is not laid out as `Terms` is."""
    rates = _dated(terms.indirect_rates, "rate", rate_text)
    fields["period_of_performance"] = fields.pop("period", None)
    fields["indirect"] = {
        "rates" if isinstance(rates, list) else "rate": rates,
        "base": fields.pop("indirect_base", None),
        "subcontract_cap": fields.pop("subcontract_cap", None),
    }
    fields["cost_share"] = {
        "required": fields.pop("cost_share_required", None),
        "amount": fields.get("cost_share"),
    }
    fields["fringe_rate"] = _dated(terms.fringe_rates, "rate", rate_text)
    fields["salary_cap"] = _dated(terms.salary_caps, "cap", "{:.2f}".format)
    # These two say "none" by being empty.
    return fields | {name: [] for name in ("unallowable", "prior_approval") if getattr(terms, name) == ()}


def _dated(values: tuple[Dated, ...], name: str, spell: Callable[[Decimal], str]) -> object:
    if len(values) == 1 and values[0].since is None:
        return spell(values[0].value)
    return [stated({"from": _written(each.since), name: spell(each.value)}) for each in values] or None


def difference(before: Mapping, after: Mapping) -> Mapping:
    """What an amendment must state to make one the other."""
    changes: Mapping = {}
    for key, value in after.items():
        old = before.get(key)
        if value == old:
            continue
        if key in ("budget", "indirect", "unit_rates", "attributes"):
            value = {name: part for name, part in value.items() if (old or {}).get(name) != part}
            if key == "indirect" and "rates" in value:
                value["rates"] = _later(value["rates"], (old or {}).get("rates") or (old or {}).get("rate"))
        elif key in ("fringe_rate", "salary_cap") and isinstance(value, list):
            value = _later(value, old)
        elif key == "approvals":
            value = value[len(old or ()) :]
        elif key in ("conditions", "po_numbers", "also_known_as", "budget_periods"):
            value = [item for item in value if item not in (old or ())]
        changes[key] = value
    return changes | {key: off for key, off in _DEFAULTS.items() if key in before and key not in after}


def _later(dated: list[Mapping], old: object) -> list[Mapping]:
    """Without the values that were there before, so that a correction of one of those still counts."""
    if isinstance(old, list):
        return dated[len(old) :] if dated[: len(old)] == old else dated
    return dated[1:] if list(dated[0].values()) == [old] else dated
