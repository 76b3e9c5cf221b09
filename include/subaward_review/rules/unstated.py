"""Terms that the register does not state, where the usual figures give different answers."""

from collections.abc import Callable
from itertools import product
from typing import Any, NamedTuple

from msgspec.structs import replace

from subaward_review.domain.categories import SUBCONTRACT
from subaward_review.domain.doubt import Candidate
from subaward_review.domain.quote import Quote
from subaward_review.domain.review import Finding
from subaward_review.domain.terms import Terms
from subaward_review.rules.case import Case, LineFault, Results
from subaward_review.rules.in_force import amended
from subaward_review.rules.messages import Said, shown
from subaward_review.rules.preparing import prepared_again


class Choice(NamedTuple):
    #: As `Terms` names it, and as a terms file does.
    attribute: str
    term: str
    #: The default first.
    values: tuple[Any, Any]


def judged(case: Case, judge: Callable[[Case], Results]) -> tuple[Case, Results]:
    """Judge under each reading of the terms. The one with the fewest holds stands, so that the sender is not
    blamed for what our own records leave open, and a person is asked wherever the choice matters."""
    choices = _choices(case, case.registered) if case.registered and case.bills_costs else []
    if not choices:
        return case, judge(case)
    trials = {}
    for values in product(*(each.values for each in choices)):
        chosen = {each.attribute: value for each, value in zip(choices, values, strict=True)}
        trial = prepared_again(case, terms=replace(case.terms, **chosen))
        trials[values] = (trial, judge(trial))
    holds = {values: _holds(found) for values, (_, found) in trials.items()}
    best = min(holds, key=lambda values: (len(holds[values]), len(trials[values][1])))
    case, found = trials[best]
    for position, choice in enumerate(choices):
        other = next(value for value in choice.values if value != best[position])
        if holds[(*best[:position], other, *best[position + 1 :])] != holds[best]:
            found.insert(0, _question(case, choice, best[position], other))
    return case, found


def _choices(case: Case, registered: Terms) -> list[Choice]:
    defaults, terms = case.rulebook.defaults, case.terms
    threshold, cap = defaults.former_equipment_threshold, defaults.former_subcontract_cap
    if threshold is None and cap is None:
        return []
    stated, choices = amended(registered, case.invoice.day), []
    if threshold is not None and stated.equipment_threshold_cents is None:
        values = (terms.equipment_threshold_cents or 0, int(threshold * 100))
        # Only a cost that was taken for a durable item has a unit price.
        if max([each.unit_cents for each in case.costs], default=0) >= min(values):
            choices.append(Choice("equipment_threshold_cents", "equipment_threshold", values))
    subcontracts = [each for each in case.charges if each.column == SUBCONTRACT and each.amount_cents]
    if cap is not None and stated.subcontract_cap_cents is None and subcontracts:
        values = (terms.subcontract_cap_cents or 0, int(cap * 100))
        choices.append(Choice("subcontract_cap_cents", "subcontract_cap", values))
    if terms.indirect_rates and terms.indirect_base is None:
        choices.append(Choice("indirect_base", "indirect_base", (None, "TDC")))
    # An office that has set a lower default in its own rulebook has settled the matter.
    return [each for each in choices if each.values[0] is None or each.values[0] > each.values[1]]


def _holds(found: Results) -> set[tuple[str, int]]:
    faults = [each for each in found if isinstance(each, LineFault) and each.problem.holds]
    findings = [each for each in found if isinstance(each, Finding) and each.severity == "hold"]
    return {(each.problem.rule, each.charge.number) for each in faults} | {
        (each.code, 0) for each in findings
    }


def _question(case: Case, choice: Choice, *values: int | str | None) -> Finding:
    term = choice.term.replace("_", " ")
    used, other = (shown(term, each) if isinstance(each, int) else Said(each or "MTDC") for each in values)
    answers = tuple(
        Candidate(each.text.lstrip("$").replace(",", ""), Quote(each.text)) for each in (used, other)
    )
    return case.question(f"terms.{choice.term}", "unstated", answers, term=Said(term), used=used, other=other)
