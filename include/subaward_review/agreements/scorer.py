"""The fitted scorer: how likely each candidate is to answer each question. `training/agreements.py` fits it."""

import math
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from subaward_review.agreements.mentions import Mention

WEIGHTS_PATH = Path(__file__).with_name("weights.json")

#: Questions with one answer at most, and the unit of their candidates.
ONE_OF = {
    "subaward": "id",
    "award.award_number": "id",
    "subrecipient": "name",
    "award.sponsor": "name",
    "period_of_performance.start": "date",
    "period_of_performance.end": "date",
    "effective": "date",
    "obligated": "money",
    "obligated_change": "money",
    "estimate": "money",
    "equipment_threshold": "money",
    "indirect.subcontract_cap": "money",
    "cost_share.amount": "money",
    "salary_cap": "money",
    "indirect.rate": "rate",
    "fringe_rate": "rate",
    "indirect.base": "base",
    "final_invoice_days": "days",
    "pre_award_days": "days",
}
#: Questions that are put of each value in turn.
EACH_OF = {
    "po_numbers": "id",
    "budget_row": "money",
    "limit": "money",
    "unallowable": "cost",
    "prior_approval": "cost",
    "lifted": "cost",
    "compliance": "review",
    "no_indirect": "indirect",
    "no_approvals": "approval",
    "cost_share": "cost_share",
    "no_cost_share": "cost_share",
    "backup": "backup",
    "hard_limits": "category",
    "advisory_limits": "category",
    "fixed_amount": "fixed_amount",
    "carryforward": "carryforward",
    "no_carryforward": "carryforward",
}
#: For these, "outright." and the question asks whether a place states the field, whatever other places say.
HELD_TO_ONE = ("period_of_performance.start", "period_of_performance.end", "obligated", "indirect.rate")
_CERTAIN = 10.0
Weights = dict[str, dict[str, float]]


class ScoredTerm(NamedTuple):
    value: Any
    #: From 0 to 1.
    chance: float
    #: The best place that gives this value, and the log of its odds against "not stated".
    mention: Mention
    score: float


class TermScorer:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights

    def score(self, question: str, features: Iterable[str]) -> float:
        # Features come from sets, and a plain sum would settle a tie by their order.
        return math.fsum(filter(None, map(self._weights[question].get, features)))

    def answers(self, question: str, mentions: Iterable[Mention]) -> list[ScoredTerm]:
        """Each value once, the likeliest first. The places that give one value add up their odds."""
        unit = ONE_OF.get(question) or EACH_OF[question]
        rivals = [mention for mention in mentions if mention.unit == unit]
        boxed = [(_CERTAIN, mention) for mention in rivals if mention.box == question]
        scored = boxed or [(self.score(question, m.features), m) for m in rivals if not m.box]
        odds: dict[Any, float] = {}
        best: dict[Any, tuple[float, Mention]] = {}
        for score, mention in sorted(scored, key=lambda pair: -pair[0]):
            key = identity(mention.value)
            odds[key] = odds.get(key, 0) + math.exp(min(score, 50))
            best.setdefault(key, (score, mention))
        whole = sum(odds.values())
        answers = []
        for key, (score, mention) in best.items():
            chance = odds[key] / (1 + (whole if question in ONE_OF else odds[key]))
            answers.append(ScoredTerm(mention.value, chance, mention, score))
        return sorted(answers, key=lambda answer: -answer.chance)


def identity(value: Any) -> Any:
    """What two spellings of one value share."""
    return value.casefold().removeprefix("the ").rstrip(".") if isinstance(value, str) else value


@cache
def fitted() -> TermScorer:
    return TermScorer(msgspec.json.decode(WEIGHTS_PATH.read_bytes(), type=Weights))
