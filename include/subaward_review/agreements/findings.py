"""What has been found in a document so far, and the rule for choosing between rival values."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from subaward_review.domain.quote import Quote

#: Rivals this close in score cannot be told apart.
MARGIN = 0.6
#: At this score a value is stated outright, so two of them that differ contradict each other.
OUTRIGHT = 8
MOST_ITEMS = 200
_QUALIFIED = re.compile(
    r"(?i)\bprime\b|federal|sponsor|\bgrant\b|\bown\b|campus|\b(?:year|phase|task|period|release|line) [0-9]"
    r"|\b(?:budget|funding) (?:period|year)|\b(?:first|second|third|next|each|per|final) (?:\w+ )?year"
    r"|\b(?:if|future|subsequent|additional|further|option\w*|original\w*|previous\w*|amended|to be obligated"
    r"|increments?|installments?|remain\w* (?:\$|funds|balance)|of (?:which|this sum|that amount)|portion|example)\b"
)
_TOO_MANY = f"only the first {MOST_ITEMS} conditions of each sort are listed"


class Found(NamedTuple):
    #: As a terms file would spell it.
    value: Any
    quote: Quote
    score: float = OUTRIGHT
    #: Its words and its figures differ.
    clashes: bool = False
    #: The whole statement with its labels, where the quote may be less.
    said: str = ""


@dataclass
class Findings:
    #: By dotted path: a field of the terms, or of the award record after "award.".
    found: dict[str, Found] = field(default_factory=dict)
    #: The document contradicts itself, so nothing can be proposed from it.
    contradictions: list[str] = field(default_factory=list)
    #: For the person who confirms.
    warnings: list[str] = field(default_factory=list)
    #: Fields left empty because the document gives rival values.
    disputed: set[str] = field(default_factory=set)

    def get(self, path: str) -> Any:
        return self.found[path].value if path in self.found else None

    def under(self, prefix: str) -> dict[str, Found]:
        start = f"{prefix}."
        return {path[len(start) :]: found for path, found in self.found.items() if path.startswith(start)}

    def add(self, path: str, words: str, quote: Quote) -> None:
        """One more item of a list, unless it is there already."""
        if f"{path}.{MOST_ITEMS - 1}" in self.found and _TOO_MANY in self.warnings:
            return
        items = self.under(path)
        if len(items) < MOST_ITEMS and all(
            item.value.casefold() != words.casefold() for item in items.values()
        ):
            self.found[f"{path}.{len(items)}"] = Found(words, quote)
        elif len(items) == MOST_ITEMS and _TOO_MANY not in self.warnings:
            self.warnings.append(_TOO_MANY)

    def settle(self, path: str, candidates: Iterable[Found], least: float = 4, strict: bool = True) -> None:
        """Take the best candidate, unless one with another value is as good: null is better than wrong.

        Without `strict`, such rivals are never a contradiction, as a document may rightly hold several.
        """
        ranked = sorted((c for c in candidates if c.score >= least), key=lambda c: -c.score)
        if not ranked:
            return
        best = ranked[0]
        rival = next((c for c in ranked if not _same(c.value, best.value)), None)
        if best.clashes:
            self.contradictions.append(f"{path}: the words and the figures differ in {cite(best.quote)}")
        elif rival is None or best.score - rival.score >= MARGIN:
            self.found[path] = best
            if strict and rival and rival.score >= OUTRIGHT and best.score - rival.score < 2:
                self.warnings.append(f"{path} is taken as {best.value}, but see also {cite(rival.quote)}")
            return
        elif strict and rival.score >= OUTRIGHT and _of_one_thing(best, rival):
            self.contradictions.append(
                f"{path} is {best.value} in {cite(best.quote)} but {rival.value} in {cite(rival.quote)}"
            )
        else:
            self.warnings.append(f"{path} is left empty: it may be {best.value} or {rival.value}")
        self.disputed.add(path)


def cite(quote: Quote) -> str:
    words = quote.text if len(quote.text) <= 160 else f"{quote.text[:157]}..."
    return f'"{words}" ({quote.place})'


def _of_one_thing(one: Found, other: Found) -> bool:
    """Unless one sentence holds both values, or either may be speaking of another party, place or time."""
    words = " ".join(found.said or found.quote.text for found in (one, other))
    return one.quote != other.quote and not _QUALIFIED.search(words)


def _same(one: object, other: object) -> bool:
    return str(one).casefold() == str(other).casefold()
