"""What has been found in a document so far, and what is in doubt."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from subaward_review.agreements.budget import Budget
from subaward_review.agreements.proposal import TermCandidate
from subaward_review.domain.quote import Quote

START, END = "period_of_performance.start", "period_of_performance.end"
MOST_ITEMS = 200
_TOO_MANY = f"only the first {MOST_ITEMS} conditions of each sort are listed"


class Found(NamedTuple):
    #: As a terms file would spell it.
    value: Any
    quote: Quote


@dataclass
class Findings:
    #: By dotted path: a field of the terms, or of the award record after "award.".
    found: dict[str, Found] = field(default_factory=dict)
    #: Texts in the document's order, by the name of their list.
    lists: dict[str, dict[str, Found]] = field(default_factory=dict)
    #: Fields that are left empty for a person to choose.
    candidates: dict[str, tuple[TermCandidate, ...]] = field(default_factory=dict)
    #: Of those, the ones on which the document disagrees with itself, and how.
    contradicted: dict[str, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    #: The table that the budget was read from.
    budget: Budget | None = None

    def get(self, path: str) -> Any:
        return self.found[path].value if path in self.found else None

    def under(self, prefix: str) -> dict[str, Found]:
        start = f"{prefix}."
        return {path[len(start) :]: found for path, found in self.found.items() if path.startswith(start)}

    def listed(self, *names: str) -> list[Found]:
        return [found for name in names for found in self.lists.get(name, {}).values()]

    def add(self, name: str, words: str, quote: Quote) -> None:
        """One more item of a list, unless it is there already."""
        items = self.lists.setdefault(name, {})
        if len(items) < MOST_ITEMS:
            items.setdefault(words.casefold(), Found(words, quote))
        elif _TOO_MANY not in self.warnings:
            self.warnings.append(_TOO_MANY)

    def forget(self, path: str) -> None:
        self.found = {
            name: each for name, each in self.found.items() if not f"{name}.".startswith(f"{path}.")
        }

    def doubt(self, path: str, rivals: Iterable[Found], contradiction: str | None = None) -> None:
        """Leave a field empty, and offer the first three of its rival values."""
        self.forget(path)
        self.contradicted |= {path: contradiction} if contradiction else {}
        self.candidates[path] = tuple(TermCandidate(str(value), quote) for value, quote in rivals)[:3]


def cite(quote: Quote) -> str:
    words = quote.text if len(quote.text) <= 160 else f"{quote.text[:157]}..."
    return f'"{words}" ({quote.place})'
