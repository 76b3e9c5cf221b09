"""A plain keyword list: the baseline that a reader has to beat. It knows no context and never doubts."""

import re
from collections.abc import Sequence

from subaward_review.domain.reading import EQUIPMENT, ORDINARY, Answer, Cost, Reading
from subaward_review.readers.facts import with_facts
from subaward_review.store.home import Home

# The first kind that matches wins.
_PHRASES = {
    "alcohol": "alcohol|alcoholic|beer|wine|liquor|spirits|champagne|cocktail|whiskey|vodka|open bar|bar tab",
    "entertainment": "entertainment|party|concert|theater|theatre|golf|banquet|gala|sightseeing|cruise|"
    "tickets to",
    "lobbying": "lobbying|lobbyist|legislator|legislation|appropriation|advocacy|government relations",
    "fines": "penalty|penalties|parking fine|late fee|traffic citation",
    "fundraising": "fundraising|fundraiser|donor",
    "social_club": "country club|social club|club dues",
    "personal_goods": "personal use",
    "promotional": "promotional|giveaway|souvenir|swag",
    "bad_debt": "bad debt|uncollectible|uncollectable",
    "foreign_travel": "foreign travel|international|overseas|abroad|canada|mexico|europe|london|paris|"
    "germany|france|italy|spain|china|japan|india|brazil|australia|kenya",
    "premium_airfare": "first class|business class",
    "participant_support_rebudget": "from participant support|out of participant support",
    "participant_support": "participant|stipend|trainee|attendee",
    "tuition": "tuition",
    "scholarship": "scholarship|fellowship",
    "rent": "rent|lease",
    "patient_care": "patient care|inpatient|outpatient",
    "capital_expenditure": "renovation|construction",
    EQUIPMENT: "equipment|instrument|microscope|centrifuge|spectrometer|analyzer|freezer|server|laser|"
    "vehicle",
}
_PATTERNS = {kind: re.compile(rf"\b(?:{phrases})s?\b", re.IGNORECASE) for kind, phrases in _PHRASES.items()}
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
