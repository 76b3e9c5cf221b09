"""What the register would hold once a proposal is confirmed, and how that differs from what it holds now."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial
from typing import Any

from subaward_review.agreements.proposal import Proposal, ProposedChange
from subaward_review.agreements.record import FIELDS, nested
from subaward_review.conventions.aliases import Conventions
from subaward_review.domain.errors import UsageError
from subaward_review.domain.terms import Terms
from subaward_review.rules.in_force import latest
from subaward_review.terms.form import parse_terms
from subaward_review.terms.merging import in_force
from subaward_review.terms.values import TermField, did_you_mean
from subaward_review.terms.writing import Mapping, terms_mapping

_LISTS = ("unallowable", "prior_approval")
_SETTABLE = [path for path in (*FIELDS, "date") if path not in ("indirect.rates", "approvals")]


def parse_corrections(settings: tuple[str, ...]) -> dict[str, str]:
    """From `--set FIELD=VALUE`. A blank value means that the document does not state the field."""
    corrections = {}
    for setting in settings:
        path, equals, value = (part.strip() for part in setting.partition("="))
        is_known = path in _SETTABLE or path.startswith("budget.") or (path in FIELDS and not value)
        if not (equals and is_known):
            hint = did_you_mean(path, {name: name for name in _SETTABLE}) or ", such as obligated=410000"
            raise UsageError(f"--set {setting}: this should be FIELD=VALUE{hint}")
        corrections[path] = value
    return corrections


def confirmed_terms(
    proposal: Proposal, registered: Terms | None, corrections: dict[str, str], conventions: Conventions
) -> Terms:
    """What the document does not state stays as the register has it, approvals and amendments included."""
    source, number = proposal.source, corrections.get("subaward") or proposal.subaward
    if not number:
        raise UsageError(f"{source} gives no subaward number; add --set subaward=NUMBER")
    if registered is None and proposal.kind == "amendment":
        raise UsageError(f"{source} amends {number}, which is not in the register; register it first")
    mapping: Mapping = terms_mapping(registered) if registered else {"subaward": number}
    read = partial(parse_terms, where=source, conventions=conventions)
    # Rows that a person supplies for an agreement with no budget go among the registered ones.
    budget = {} if proposal.changes[0].reference else mapping.get("budget", {})
    for change, fields in zip(
        proposal.changes, _corrected(proposal.changes, corrections, budget), strict=True
    ):
        fields.pop("subaward", None)
        if not change.reference:
            _overlay(mapping, fields)
        elif day := TermField(corrections.get("date") or change.date, source, "date").day():
            _amend(mapping, change, fields, str(day), read, source)
        else:
            raise UsageError(f"{source} gives no date for {change.reference}; add --set date=YYYY-MM-DD")
    return read(mapping)


def _corrected(
    changes: tuple[ProposedChange, ...], corrections: dict[str, str], budget: Mapping
) -> list[Mapping]:
    """A correction goes to the last part that states its field, or else to the first part."""
    parts = [dict(change.fields) for change in changes]
    for path, value in corrections.items():
        name, _, category = path.partition(".") if path.startswith("budget.") else (path, "", "")
        names = {name, "indirect.rates"} if name == "indirect.rate" else {name}
        fields = next((part for part in reversed(parts) if names & part.keys()), parts[0])
        if category:
            rows = fields.get(name, budget).items()
            fields[name] = {label: amount for label, amount in rows if label.lower() != category.lower()}
            fields[name] |= {category: value} if value else {}
        elif path != "date":
            for stale in names:
                fields.pop(stale, None)
            fields |= {name: _typed(name, value)} if value else {}
    return parts


def _typed(name: str, text: str) -> object:
    """As a terms file would hold it."""
    if name == "budget":
        return {
            label.strip(): amount for label, _, amount in (row.rpartition(":") for row in text.split(";"))
        }
    if name in (*_LISTS, "po_numbers"):
        return [item.strip() for item in text.split(",")]
    return [text] if name == "conditions" else text


def _overlay(mapping: Mapping, fields: Mapping) -> None:
    if fields.keys() & {"indirect.rate", "indirect.rates"}:
        for name in ("rate", "rates"):
            mapping.get("indirect", {}).pop(name, None)
    for name, value in nested(fields).items():
        if name in ("conditions", "po_numbers"):
            value = [*mapping.get(name, ()), *value]
        elif isinstance(value, dict) and name != "budget":
            value = mapping.get(name, {}) | value
        mapping[name] = value


def _amend(
    mapping: Mapping,
    change: ProposedChange,
    fields: Mapping,
    day: str,
    read: Callable[[Mapping], Terms],
    source: str,
) -> None:
    # Confirming an amendment again replaces it, so that its step in the funding is never added twice.
    others = [
        other
        for other in mapping.get("amendments", ())
        if other.get("reference") != change.reference
        or (change.reference == "Amendment" and other["date"] != day)
    ]
    earlier = mapping | {"amendments": [other for other in others if other["date"] <= day]}
    before = terms_mapping(latest(read(earlier)))
    for name in _LISTS:
        lifted = [path.partition(".")[2] for path in change.lifted if path.startswith(name)]
        if name in fields or (lifted and name in before):
            kept = before.get(name, []) if fields.get(name) != [] else []
            fields[name] = [kind for kind in (*kept, *fields.get(name, ())) if kind not in lifted]
    if change.obligated_change and "obligated" not in fields:
        if "obligated" not in before:
            raise UsageError(
                f"{source} changes an obligation that the register lacks; add --set obligated=TOTAL"
            )
        fields["obligated"] = f"{Decimal(before['obligated']) + Decimal(change.obligated_change):f}"
    old = before.get("budget", {})
    if "budget" in fields and change.budget == "whole":
        fields["budget"] = dict.fromkeys(old, "0") | fields["budget"]
    elif "budget" in fields and change.budget == "added":
        added = terms_mapping(read({"subaward": "0", "budget": fields["budget"]})).get("budget", {})
        fields["budget"] = {
            name: f"{Decimal(old.get(name, 0)) + Decimal(step):f}" for name, step in added.items()
        }
    mapping["amendments"] = [*others, {"date": day, "reference": change.reference} | nested(fields)]


def differences(registered: Terms | None, confirmed: Terms) -> list[tuple[str, Any, Any]]:
    """Each field that would change, with its old and its new value."""
    old, new = in_force(registered) if registered else {}, in_force(confirmed)
    return [(path, old.get(path), new.get(path)) for path in new | old if old.get(path) != new.get(path)]
