"""Findings in the two shapes that we publish: the terms file's form, and the award interchange record."""

import json
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from subaward_review.agreements.findings import END, START, Findings, Found
from subaward_review.agreements.proposal import Proposal
from subaward_review.domain.quote import Quote

SCHEMA_PATH = Path(__file__).with_name("award.schema.json")

#: Every field of proposed terms, in the order in which they are shown.
FIELDS = (
    *("subaward", "subrecipient", "rulebook", START, END, "obligated", "indirect.rate", "indirect.rates"),
    *("indirect.base", "indirect.subcontract_cap", "equipment_threshold", "unallowable", "prior_approval"),
    *("budget", "category_limits", "approvals", "po_numbers", "pre_award_days", "cost_share.required"),
    *("cost_share.amount", "fringe_rate", "salary_cap", "final_invoice_days", "backup_required", "billing"),
    *("carryforward", "conditions"),
)
#: Without these, some check of an invoice cannot be made.
NEEDED = [path for path in FIELDS[: FIELDS.index("budget") + 1] if path not in ("rulebook", "indirect.rates")]
_KINDS = ("unallowable", "prior_approval")
_CONDITIONS = ("caps", "special", "compliance", "unenforced")


def fields_of(findings: Findings) -> tuple[dict[str, Any], dict[str, Quote]]:
    """The stated fields by dotted path, and the quotes for them and for each of their items."""
    values: dict[str, Any] = {}
    quotes: dict[str, Quote] = {}
    for path in FIELDS:
        items = _items(findings, path)
        if items:
            listed = [item.value for item in items.values()]
            values[path] = dict(zip(items, listed, strict=True)) if path == "budget" else listed
            quotes[path] = findings.found.get(path, next(iter(items.values()))).quote
            quotes |= {f"{path}.{name}": item.quote for name, item in items.items()}
        elif findings.get(path) is not None:
            values[path], quotes[path] = findings.found[path]
    return values, quotes


def _items(findings: Findings, path: str) -> dict[str, Found]:
    items = findings.under(path)
    if path in _KINDS:
        return {kind: found._replace(value=kind) for kind, found in items.items() if found.value}
    if path == "indirect.rates":
        listed = [
            Found({"from": day or None, "rate": rate}, quote) for day, (rate, quote) in sorted(items.items())
        ]
    elif path == "po_numbers":
        listed = findings.listed(path)
    elif path == "conditions":
        unique = {item.quote: item for item in findings.listed(*_CONDITIONS[::-1])}
        listed = sorted(unique.values(), key=lambda item: (item.quote.page, item.quote.row))
    else:
        return items
    return {str(number): item for number, item in enumerate(listed)}


def nested(values: dict[str, Any]) -> dict[str, Any]:
    """From {"indirect.rate": ...} to {"indirect": {"rate": ...}}."""
    mapping: dict[str, Any] = {}
    for path, value in values.items():
        name, _, part = path.partition(".")
        mapping[name] = {**(mapping.get(name) or {}), part: value} if part else value
    return mapping


def fields_in(terms: dict[str, Any]) -> dict[str, Any]:
    """The stated fields of the whole form, by dotted path."""
    values = {}
    for path in FIELDS:
        name, _, part = path.partition(".")
        values[path] = (terms[name] or {}).get(part) if part else terms.get(name)
    return {path: value for path, value in values.items() if value is not None}


class RecordedTerm(NamedTuple):
    #: A field's path, or a budget row's, such as "budget.Travel".
    field: str
    value: Any
    quote: Quote


def stated_in(proposal: Proposal) -> list[RecordedTerm]:
    """Each proposed value beside its quote, with lists and budgets item by item."""
    stated, quotes = [], proposal.quotes
    for path, value in fields_in(proposal.terms).items():
        if isinstance(value, dict):
            stated += [RecordedTerm(f"{path}.{n}", item, quotes[f"{path}.{n}"]) for n, item in value.items()]
        elif isinstance(value, list) and value:
            named = [(item if path in _KINDS else at, item) for at, item in enumerate(value)]
            stated += [RecordedTerm(path, item, quotes[f"{path}.{name}"]) for name, item in named]
        else:
            stated.append(RecordedTerm(path, value, quotes[path]))
    return stated


def missing_from(proposal: Proposal) -> list[str]:
    """The fields that some check needs, and that the proposal neither states nor changes."""
    stated = {path.replace("indirect.rates", "indirect.rate") for path in fields_in(proposal.terms)}
    for change in proposal.changes:
        stated |= {path.partition(".")[0] for path in change.lifted}
        stated |= {"obligated"} if change.obligated_change else set()
    return [path for path in NEEDED if path not in stated]


def terms_of(values: dict[str, Any]) -> dict[str, Any]:
    """The whole form, with null for what is not stated."""
    terms = nested({path: values.get(path) for path in FIELDS if path != "indirect.rates" or path in values})
    return terms | ({} if any(v is not None for v in terms["cost_share"].values()) else {"cost_share": None})


def award_of(findings: Findings) -> dict[str, Any]:
    """In a subaward's record, the number, recipient and dates are the subaward's own."""
    from jsonschema import Draft202012Validator  # slow to load, and the pages need none of it

    def wording(*names: str) -> list[str]:
        return list(dict.fromkeys(item.value for item in findings.listed(*names)))

    rates = [found.value for _, found in sorted(findings.under("indirect.rates").items())]
    rates = rates or [rate for rate in [findings.get("indirect.rate")] if rate]
    listed_elsewhere = wording("triggers", "compliance", "caps", "exclusions")
    award = {
        "award_number": findings.get("subaward") or findings.get("award.award_number"),
        "sponsor": findings.get("award.sponsor"),
        "recipient": findings.get("subrecipient") or findings.get("award.recipient"),
        "period_of_performance": {
            f"{edge}_date": findings.get(f"period_of_performance.{edge}")
            and findings.get(f"printed.period_of_performance.{edge}")
            for edge in ("start", "end")
        },
        "pre_award_cost_window": findings.get("award.pre_award_cost_window"),
        "approved_budget_categories": _categories(findings),
        "indirect_cost": {
            "rate": ", then ".join(f"{rate.rstrip('%')}%" for rate in rates) or None,
            "base": findings.get("indirect.base"),
            "mtdc_exclusions": wording("mtdc_exclusions"),
        },
        "caps_and_exclusions": wording("caps", "exclusions"),
        "prior_approval_triggers": [
            item for item in wording("triggers") if item not in wording("compliance")
        ],
        "compliance_approval_requirements": wording("compliance"),
        "special_conditions": [item for item in wording("special") if item not in listed_elsewhere],
        "applicable_cost_principles": findings.get("award.applicable_cost_principles"),
        "referenced_documents": wording("references"),
    }
    Draft202012Validator(json.loads(SCHEMA_PATH.read_bytes())).validate(award)
    return award


def _categories(findings: Findings) -> list[dict[str, Any]]:
    rows: dict[str, tuple[int, str]] = {}
    for line in findings.budget.lines if findings.budget else ():
        row, label = line.row, line.row.label or line.name
        before, noted = rows.get(label, (0, ""))
        rows[label] = before + row.cents, noted or row.note
    return [
        # The record wants a JSON number. Up to 15 digits, a float prints as the decimal that it was made from.
        {
            "category": label,
            "approved_amount": float(Decimal(cents).scaleb(-2)) if cents % 100 else cents // 100,
            "restrictions": note or None,
        }
        for label, (cents, note) in rows.items()
    ]
