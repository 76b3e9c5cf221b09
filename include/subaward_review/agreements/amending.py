"""The terms as they stand after a document's amendments, and what each of its parts changes."""

from decimal import Decimal
from typing import Any, Literal

from subaward_review.agreements import record
from subaward_review.agreements.fields import spelt
from subaward_review.agreements.findings import END, Findings, Found, cite
from subaward_review.agreements.parts import Part
from subaward_review.agreements.proposal import ProposedChange
from subaward_review.agreements.scorer import ONE_OF

_USUALLY_CHANGES = {"date": END, "money": "obligated", "rate": "indirect.rate"}


def find_other_changes(part: Part, findings: Findings, earlier: Findings) -> None:
    """Where an amendment only swaps one figure for another, the old figure shows which field it means.

    A change that is still not understood leaves the old value standing, which must not pass for "unchanged".
    """
    read: list[Any] = [
        *findings.found.values(),
        *(each for offered in findings.candidates.values() for each in offered),
    ]
    quoted = " ".join(each.quote.text for each in read)
    fields = [path for path in ONE_OF if path != "effective"]
    for passage in part.passages:
        figures = [token for token in passage.tokens if token.word in ("<date>", "<money>", "<rate>")]
        changes = passage.has("alter", "strike", "increase", "decrease", "extend")
        if not figures or not changes or passage.has("prime", "estimate", "fringe"):
            continue
        unit = figures[-1].sense
        values = [spelt(unit, token.value) for token in figures if token.sense == unit]
        paths = [path for path in fields if ONE_OF[path] == unit and earlier.get(path) in values]
        if len(paths) == 1 and len(set(values)) == 2:
            new = next(value for value in values if value != earlier.get(paths[0]))
            explained = any(found.value == new for found in findings.found.values())
            if not explained and findings.get(paths[0]) in (None, earlier.get(paths[0])):
                findings.found[paths[0]] = Found(new, passage.quote())
                findings.candidates.pop(paths[0], None)
        elif passage.pieces[0].text not in quoted and not any(each.value in values for each in read):
            findings.warnings.append(f"a change was not understood: {cite(passage.quote())}")
            path = _USUALLY_CHANGES[unit]
            if earlier.get(path) and not findings.get(path) and not findings.get(f"{path}_change"):
                findings.doubt(path, [earlier.found[path], Found(values[-1], passage.quote())])


def merged(parts: list[Findings]) -> Findings:
    whole = Findings()
    for new in parts:
        sums = _make_way(whole, new)
        for path, found in (new.found | sums).items():
            if path not in whole.found or not path.startswith(("subaward", "subrecipient", "award.")):
                whole.found[path] = found
        for name in new.lists:
            for found in new.listed(name):
                whole.add(name, *found)
        doubts = whole.candidates | new.candidates
        whole.candidates = {path: offered for path, offered in doubts.items() if path not in whole.found}
        whole.budget = new.budget if "budget" in new.found else whole.budget
        whole.contradicted |= new.contradicted
        whole.warnings += new.warnings
    return whole


def _budget_effect(amendment: Findings) -> Literal["rows", "whole", "added"]:
    """A table that comes to the amendment's own funds adds to the budget, and any other total restates it."""
    if not (amendment.budget and amendment.budget.proved):
        return "rows"
    return "added" if amendment.get("budget") == amendment.get("obligated_change") else "whole"


def _make_way(whole: Findings, new: Findings) -> dict[str, Found]:
    """Forget what an amendment replaces. Returns the sums for what it adds to."""
    old_rate, step = whole.get("indirect.rate"), new.found.get("obligated_change")
    gone = set(new.candidates) - {"subaward", "subrecipient"}
    effect = _budget_effect(new)
    gone |= {"budget"} if effect == "whole" else set()
    if "indirect.rate" in new.found or new.under("indirect.rates"):
        gone |= {"indirect.rate", "indirect.rates"}
    steps = {f"budget.{name}": found for name, found in new.under("budget").items() if effect == "added"}
    if step and "obligated" in whole.found and "obligated" not in new.found:
        steps["obligated"] = step
        before = whole.get("obligated")
        whole.warnings.append(f"obligated is {before} with an amendment's change of {step.value}")
    sums = {
        path: Found(f"{Decimal(whole.get(path) or 0) + Decimal(found.value):f}", found.quote)
        for path, found in steps.items()
    }
    for path in gone:
        whole.forget(path)
    if old_rate and new.get("indirect.rate") not in (None, old_rate):
        since = new.get("rate_from") or new.get("effective")
        whole.warnings.append(f"indirect.rate was {old_rate} before {since or 'an amendment'}")
    return sums


def change_of(part: Part, findings: Findings) -> ProposedChange:
    fields, _ = record.fields_of(findings)
    if part.amendment is None:
        return ProposedChange(fields)
    if findings.get("rate_from") and "indirect.rate" in fields:
        fields["indirect.rates"] = [{"from": findings.get("rate_from"), "rate": fields.pop("indirect.rate")}]
    lists = ("unallowable.", "prior_approval.")
    return ProposedChange(
        fields,
        part.reference,
        findings.get("effective"),
        tuple(path for path, found in findings.found.items() if path.startswith(lists) and not found.value),
        None if "obligated" in fields else findings.get("obligated_change"),
        _budget_effect(findings),
    )
