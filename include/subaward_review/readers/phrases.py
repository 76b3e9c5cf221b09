"""A plain keyword list: the baseline that a reader has to beat. It knows no context and never doubts."""

import re
from collections.abc import Sequence

from subaward_review.domain.reading import EQUIPMENT, ORDINARY, Answer, Cost, Reading
from subaward_review.readers import word_lists
from subaward_review.readers.facts import with_facts
from subaward_review.store.home import Home

_PATTERNS = {
    kind: re.compile(rf"\b(?:{'|'.join(phrases)})s?\b", re.IGNORECASE)
    for kind, phrases in word_lists("phrases.txt").items()
}
_NOT_A_PURCHASE = re.compile(r"\b(?:repair|rental|maintenance|service|consumable)s?\b", re.IGNORECASE)


class PhraseReader:
    version = "phrases 1"
    warning: str | None = None

    def read(self, costs: Sequence[Cost]) -> list[Answer]:
        return [with_facts(_reading(cost), cost) for cost in costs]


def _reading(cost: Cost) -> Reading:
    upkeep = _NOT_A_PURCHASE.search(cost.description)
    for kind, pattern in _PATTERNS.items():
        if (found := pattern.search(cost.description)) and not (kind == EQUIPMENT and upkeep):
            return Reading("phrases", kind, 1.0, found[0])
    if upkeep:
        return Reading("phrases", ORDINARY, 1.0, upkeep[0])
    return Reading("phrases", EQUIPMENT if cost.category == "Equipment" else ORDINARY, 1.0)


def open_reader(home: Home) -> PhraseReader:
    return PhraseReader()
