"""Cuts a sentence into clauses, so that a verdict on a figure vouches for no more than its own."""

import itertools
import re
from typing import NamedTuple

from subaward_review.evidence.figures import ClaimedFigure
from subaward_review.evidence.words import IRREGULAR, wording

_PAST = "|".join(
    ["[a-z]{2,}ed|was|were", *(w for w in IRREGULAR if not w.endswith(("er", "est", "ing", "s")))]
)
#: Where a new clause begins, whether or not it has a figure.
_BREAK = re.compile(
    rf";|,\s+(?=(?:{wording('breaks')})\b)|^\W*(?:Because|Although|While|Since)\b[^,#]*,\s"
    rf"|\s(?=(?:but|while|whereas|and (?:we|that|so|also|then|has|have|had|is|are|will|(?:\w+ly )?(?:{_PAST})))\b)"
)
#: What is added to a finished clause, as in "The rate rose all year, standing at 3.62".
_ADDED = re.compile(r",\s+(?=(?!(?:in|ex)cluding)(?:[a-z]+ing\b[^,]*(?:#|$)|(?:in|with|at|an?)\b[^,]*#))")
_OPENING = re.compile(
    r"\W*(?:\w+ing|in|on|at|as|of|by|for|from|with|after|before|over|under|when|if)\b", re.I
)
_LAST_OF_A_LIST = re.compile(r",\s+[\w-]+(?: [\w-]+)?$")
#: Where the clause of one figure may end and the next begin, the likelier first.
_CUT = re.compile(rf",\s+(?=(?:{wording('joins')})\b)|\b(?=compared|versus|towards?\b)", re.IGNORECASE)
_WEAK_CUT = re.compile(r",|[—–]|\s-+\s|:|\b(?=(?:and|against|of which|including)\b)", re.IGNORECASE)
_ATTACHED = re.compile(rf"\b(?:{wording('attaches')})\b")
#: How a clause with no subject of its own begins.
CONTINUES = re.compile(rf"\W*(?:(?:and|but|or|with|then|also|so)\s+)*(?:{wording('continues')}|{_PAST})\b")


class Clause(NamedTuple):
    start: int
    end: int
    figures: list[ClaimedFigure]

    def around(self, figure: ClaimedFigure, bare: str) -> tuple[int, int]:
        """In "120 hours at $45", each figure keeps the words up to the preposition between them."""
        alike = [other for other in self.figures if (other.unit == "date") == (figure.unit == "date")]
        borders = [_border(bare, one.end, other.start) for one, other in itertools.pairwise(alike)]
        low, high = [self.start, *borders, self.end][alike.index(figure) :][:2]
        return low, high


def _border(bare: str, start: int, end: int) -> int:
    """The last preposition between two figures. "Of" serves only where there is no other."""
    places = [found.start() for found in _ATTACHED.finditer(bare, start, end)]
    return max(places, key=lambda place: (not bare.startswith("of ", place), place), default=end)


def blanked(text: str, figures: list[ClaimedFigure]) -> str:
    """With "#" in each figure's place."""
    for figure in figures:
        text = text[: figure.start] + "#".ljust(figure.end - figure.start) + text[figure.end :]
    return text


def clauses_of(bare: str, figures: list[ClaimedFigure]) -> list[Clause]:
    """`bare` is the sentence with its figures blanked out."""
    cuts = [
        found.end()
        for found in _BREAK.finditer(bare)
        if not (bare.startswith("and", found.end()) and _LAST_OF_A_LIST.search(bare, 0, found.start()))
    ]
    for found in _ADDED.finditer(bare):
        before = bare[max((cut for cut in cuts if cut < found.end()), default=0) : found.start()]
        cuts += [found.end()] if len(before.split()) > 3 and not _OPENING.match(before) else []
    for first, second in itertools.pairwise(figures):
        if not any(first.end <= cut <= second.start for cut in cuts):
            cut = _cut(bare[first.end : second.start], first.unit == "date", second.unit == "date")
            cuts += [] if cut is None else [first.end + cut]
    return [
        Clause(start, end, [figure for figure in figures if start <= figure.start < end])
        for start, end in itertools.pairwise(sorted({0, *cuts, len(bare)}))
    ]


def _cut(gap: str, after_date: bool, before_date: bool) -> int | None:
    if after_date and before_date and gap.strip() == "and":
        return None
    if "(" in gap and ")" not in gap and gap.rstrip().endswith(":"):
        return gap.rindex("(")  # "3 days (last year: 5)"
    if re.fullmatch(r" +[\w ]+[:=] *", gap):
        return 0  # "passed: 7 failed: 2"
    if gap.lstrip().startswith(")"):
        return gap.index(")") + 1
    if cuts := list(_CUT.finditer(gap)):
        return cuts[-1].end()
    # A comma does not part "On 3 May, we paid $5".
    if cuts := [cut for cut in _WEAK_CUT.finditer(gap) if after_date == before_date or not cut[0]]:
        labelled = cuts[-1][0] == ":" and len(cuts) > 1
        return (cuts[0] if labelled or not gap[: cuts[0].start()].strip() else cuts[-1]).end()
    return gap.rindex("(") if "(" in gap and ")" not in gap else None
