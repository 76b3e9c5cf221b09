"""A cost as the trained models see it. Two costs that look the same here get the same kind."""

import bisect
from typing import NamedTuple

from subaward_review.domain.reading import KINDS, Cost

#: The order of every vector of scores. Ordinary comes first.
KIND_NAMES = tuple(KINDS)
_COLUMNS = (
    "Personnel",
    "Fringe",
    "Travel",
    "Equipment",
    "Supplies",
    "Materials",
    "Consultant",
    "Publications",
    "Subcontract",
)
_SIZE_STEPS_CENTS = (100_000, 500_000)
#: Every value that `SeenCost.column` and `SeenCost.size` can take.
SETTINGS = (*_COLUMNS, "Other", "small", "medium", "large")


class SeenCost(NamedTuple):
    description: str
    column: str
    size: str


def line_of(cost: Cost) -> SeenCost:
    category = "Travel" if cost.category == "Foreign travel" else cost.category
    size = SETTINGS[-3:][bisect.bisect_right(_SIZE_STEPS_CENTS, abs(cost.amount_cents))]
    return SeenCost(cost.description, category if category in _COLUMNS else "Other", size)
