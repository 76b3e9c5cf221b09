"""A reading is one value that the evidence gives, with the words of the claim that it accounts for."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from subaward_review.domain.quote import Quote
from subaward_review.evidence.figures import Figure, Value
from subaward_review.evidence.subjects import Subject
from subaward_review.evidence.words import MEASURES, Terms

Source = tuple[str, Quote]


@dataclass(eq=False)
class Reading:
    value: Value
    #: money, percent, count or date.
    unit: str
    #: Each term of the claim that it accounts for: 1 for a label or a whole cell, less for a looser tie.
    covers: dict[str, float]
    sources: Callable[[], list[Source]]
    #: Such as "sum of Amount over 12 rows where Category is Travel".
    how: str
    #: Readings of one table, one passage or one JSON file compete more closely than others do.
    origin: object
    #: The terms that chose its rows.
    about: Terms = frozenset()
    #: What it is a figure of, such as a budget or a mean.
    senses: Terms = frozenset()
    #: The kinds of period that its evidence tells apart.
    periods: Terms = frozenset()
    #: It is exactly what a claim with these words would mean, so it may contradict one.
    sure: bool = False
    #: It was picked out by its value from so many.
    among: int = 1
    when: date | None = None
    #: The evidence says that it no longer holds, or that it replaces another value.
    former: bool = False
    revised: bool = False
    #: Stated in so many words, where other readings are looked up or worked out.
    prose: bool = False
    #: It is worked out over several rows, or from two other readings.
    computed: bool = False
    derived: bool = False
    #: The column or label that it measures, or "rows" for a count of them.
    measures: str = ""
    #: The proper names beside it in prose.
    names: Terms = frozenset()
    currency: str = ""
    #: The other figures of the claim's clause that chose its rows.
    used: list[Figure] = field(default_factory=list)

    def fit(self, subject: Subject, at_least: float = 0) -> float:
        weights = subject.weights
        return sum(weights[term] * tie for term, tie in self.covers.items() if weights[term] >= at_least)


def cover(covers: dict[str, float], subject: Subject, some: Terms, tie: float) -> Terms:
    """Notes which of these terms the subject has, and returns them."""
    held = frozenset(term for term in subject.weights if term in some)
    for term in held:
        covers[term] = max(tie, covers.get(term, 0))
    return held


def converted(value: Decimal, measure: str, wanted: str) -> Decimal | None:
    """A value in the claim's unit of measure. None where the two units measure different things."""
    if not measure or not wanted:
        return value
    (family, size), (other, other_size) = MEASURES[measure], MEASURES[wanted]
    return value * size / other_size if family == other else None
