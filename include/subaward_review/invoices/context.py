"""What the parts of one invoice's reading share: the page, what is known, and the questions so far."""

from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from subaward_review.conventions.aliases import Conventions
from subaward_review.documents import Document
from subaward_review.domain.doubt import Candidate, Doubt
from subaward_review.domain.quote import Quote
from subaward_review.domain.terms import Terms, subaward_key
from subaward_review.invoices.dating import Dates
from subaward_review.invoices.known import Known
from subaward_review.invoices.wording import DECISIVE

T = TypeVar("T")

#: A rival within this much evidence of the best reading makes it a question.
MARGIN = 1.0


class Option(NamedTuple, Generic[T]):
    score: float
    value: T
    candidate: Candidate


class Context:
    def __init__(self, document: Document, conventions: Conventions, known: Known, dates: Dates) -> None:
        self.document, self.conventions, self.known, self.dates = document, conventions, known, dates
        #: The register's entry, once the subaward is found.
        self.terms: Terms | None = None
        self.doubts: list[Doubt] = []
        self.places: dict[str, Quote] = {}
        #: Every candidate for each field, from which a person's correction is learnt.
        self.candidates: dict[str, list[Candidate]] = {}

    @property
    def budget(self) -> dict[str, int]:
        return (self.terms and self.terms.budget) or {}

    def answer(self, field: str, clue: str, terms: Terms | None = None) -> str | None:
        """What a person last said of this clue for this sender: a value, "" for a plain yes, or None."""
        terms = terms or self.terms
        if not (self.known.answers and terms and clue):
            return None
        answers = reversed(self.known.answers.get(subaward_key(terms.subaward), ()))
        return next((each.value for each in answers if each.field == field and each.clue == clue), None)

    def ask(self, doubt: Doubt) -> None:
        """Unless a person has already confirmed the same thing for this sender."""
        if not any(self.answer(doubt.field, each.clue) is not None for each in doubt.candidates[:1]):
            self.doubts.append(doubt)

    def confirm(self, field: str, question: str, quote: Quote, value: str = "", clue: str = "") -> None:
        """Ask about one place on the page. A `value` is offered as the answer."""
        self.ask(Doubt(field, question, (Candidate(value, quote, clue),)))

    def ranked(self, field: str, options: Iterable[Option[T]]) -> list[Option[T]]:
        """The best option for each value, best first. A sender's remembered answer wins."""
        best: dict[T, Option[T]] = {}
        for option in options:
            self.candidates.setdefault(field, []).append(option.candidate)
            if self.known.answers and self.answer(field, option.candidate.clue) is not None:
                option = option._replace(score=option.score + DECISIVE)
            if option.value not in best or option.score > best[option.value].score:
                best[option.value] = option
        return sorted(best.values(), key=lambda option: -option.score)

    def choose(
        self, field: str, options: Iterable[Option[T]], least: float, sure: float, question: str = ""
    ) -> T | None:
        """The best value, if it has the `least` evidence. It is asked about below `sure`, or with a close rival."""
        ranked = [option for option in self.ranked(field, options) if option.score >= least]
        if not ranked:
            return None
        best = ranked[0]
        self.places[field] = best.candidate.quote
        if question and (best.score < sure or (len(ranked) > 1 and best.score - ranked[1].score < MARGIN)):
            self.doubts.append(Doubt(field, question, tuple(option.candidate for option in ranked[:3])))
        return best.value
