"""What the checker answers."""

from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct

from subaward_review.evidence.readings import Reading, Source

Verdict = Literal["OK", "MISMATCH", "UNVERIFIED"]


@dataclass
class Ruling:
    verdict: Verdict
    why: str
    found: str | None = None
    sources: list[Source] = field(default_factory=list)
    reading: Reading | None = None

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
