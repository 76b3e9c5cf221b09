"""What the evidence gives, and what the checker answers."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import Literal

from msgspec import Struct

from subaward_review.domain.quote import Quote
from subaward_review.evidence.figures import ClaimedFigure, Value, shown
from subaward_review.evidence.words import MEASURES, Terms

Verdict = Literal["OK", "MISMATCH", "UNVERIFIED"]
Source = tuple[str, Quote]
#: What a cell is for, where its table has many like it. It may be a rate, or just one charge.
ROW = "row"
#: A reading that stands for any one cell of many, and so contradicts nothing.
SOME = "some cell"


class ClaimReading(Struct, eq=False):
    """One value that the evidence gives, and what the evidence says that it is."""

    value: Value
    unit: str
    #: Such as "sum of Amount over 12 rows where Category is Travel".
    how: str
    sources: Callable[[], list[Source]]
    #: Its table, sentence or JSON file.
    origin: object
    #: A cell or a JSON member is "labelled". "derived" is worked out from other readings.
    kind: Literal["prose", "labelled", "computed", "derived"]
    #: The terms that describe it, each with its tie: 1 for its own label, and less for a looser one.
    words: dict[str, float]
    #: How it was come by, such as "stated", "sum" or "share".
    op: str
    file: str
    #: What it is and which rows it is of, in plain words for the encoder.
    text: str = ""
    where: str = ""
    #: The terms of its header, key or clause; those right beside it; and those of each thing that picks its rows.
    label: Terms = frozenset()
    adjacent: Terms = frozenset()
    choices: tuple[Terms, ...] = ()
    #: Values of one origin stand side by side where they have the same row, or the same column.
    row: frozenset[object] = frozenset()
    column: str = ""
    #: How the two that it was worked out from stand to each other.
    pairing: str = ""
    #: The years that it is of, and whether the evidence gives it as an earlier period's.
    years: Terms = frozenset()
    back: bool = False
    names: dict[Terms, str] = {}
    #: It belongs to a row or key that the claim does not ask for, so it only shows where a figure came from.
    unasked: bool = False
    #: Where the encoder chose its rows, which no word of the claim names, how alike it found the two.
    guessed: float = 0
    #: It is just what the claim's wording asks to have worked out, so it may contradict the claim.
    plain: bool = True
    #: The evidence itself gives its unit. A bare number may yet be money.
    typed: bool = True
    #: It was picked out by its value from so many.
    among: float = 1
    rows: int = 1
    #: Its column is not the evidence's own, but was made from others.
    is_made: bool = False
    #: What it is a figure of, such as a plan or a mean.
    senses: Terms = frozenset()
    #: The kinds of period that its evidence tells apart.
    periods: Terms = frozenset()
    currency: str = ""
    measure: str = ""
    #: For a price or rate, what it is for: "month", or "one" where that is no stretch of time.
    per: str = ""
    #: Credits have been taken off it.
    net: bool = False
    #: Of the things that a claim says it includes or leaves out, those that it does.
    takes_in: Terms = frozenset()
    leaves_out: Terms = frozenset()
    when: date | None = None
    #: The evidence says that it no longer holds, or that it replaces another value.
    former: bool = False
    revised: bool = False
    #: The evidence only proposes or expects what the claim gives as a fact.
    to_come: bool = False
    #: For prose, its sentence and its figure as written, for the entailment model.
    premise: str = ""
    written: str = ""
    #: How near the claim the document itself has given this value, from 0 to 1.
    near: float = 0
    #: The readings that it was worked out from.
    parts: Sequence["ClaimReading"] = ()
    #: The other figures of the claim's clause that chose its rows.
    used: Sequence[ClaimedFigure] = ()

    @property
    def number(self) -> Decimal:
        assert isinstance(self.value, Decimal)
        return self.value

    @property
    def is_rate(self) -> bool:
        return self.per not in ("", ROW)

    @property
    def labels(self) -> tuple[Terms, ...]:
        """What sets it apart from others. A claim that means it will mention each."""
        return (*self.choices, self.label)

    def ruling(self, verdict: Verdict, why: str = "") -> "Ruling":
        found = shown(self.value, self.unit, self.currency)
        return Ruling(verdict, why or self.how, found, self.sources(), self)


def tied(words: dict[str, float], *groups: tuple[Iterable[str], float]) -> dict[str, float]:
    """These words and some more, each with the closest of its ties."""
    words = dict(words)
    for some, tie in groups:
        words.update({term: tie for term in sorted(some) if tie > words.get(term, 0)})
    return words


def converted(value: Decimal, measure: str, wanted: str) -> Decimal | None:
    """A value in the claim's unit of measure. None where the two units measure different things."""
    if not measure or not wanted:
        return value
    (family, size), (other, other_size) = MEASURES[measure], MEASURES[wanted]
    return value * size / other_size if family == other else None


@dataclass
class Ruling:
    verdict: Verdict
    why: str
    found: str | None = None
    sources: list[Source] = field(default_factory=list)
    reading: ClaimReading | None = None
    #: It is UNVERIFIED, but its reading has the claimed value, and so shows what the document is speaking of.
    is_lead: bool = False

    def __post_init__(self) -> None:
        if self.verdict != "UNVERIFIED" and not (self.sources and self.found):
            raise ValueError("a verdict needs the value that was found, and its quote")


class Citation(Struct, frozen=True):
    file: str
    quote: str
    #: Such as "sheet Budget, cells A4:C4".
    place: str


class Checked(Struct, frozen=True):
    line: int
    claim: str
    verdict: Verdict
    found: str | None
    evidence: list[Citation]
    #: money, percent, count, date or statement.
    kind: str
    #: The figure as the document writes it.
    figure: str | None
    why: str
    #: In a PDF, `line` counts from the top of this page.
    page: int | None = None
