"""A second look at what is left UNVERIFIED: the same guard, with the claim put into the evidence's own words."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from rapidfuzz import fuzz, process

from subaward_review.domain.errors import SubawardError
from subaward_review.evidence.binding import DISTINCTIVE
from subaward_review.evidence.checker import Checker
from subaward_review.evidence.claims import Claim
from subaward_review.evidence.facts import Field
from subaward_review.evidence.namesakes import rule_namesake
from subaward_review.evidence.subjects import CARRIED, OWN, Subject
from subaward_review.evidence.verdicts import Ruling
from subaward_review.evidence.words import Terms, period_kind, senses, stem, telling, terms, words_of

if TYPE_CHECKING:
    from subaward_review.encoder import Encoder

#: The least cosine at which a word may stand for a label, and a sentence may be about a claim.
LIKE_WORD, LIKE_SENTENCE = 0.5, 0.55
#: The encoder does some 200 texts a second, so it sees no more than these in one run.
MOST_LABELS, MOST_TEXTS = 250, 1500
_MOST_LUCK = 0.02
#: The encoder also finds "math" like "reading", so its guess needs a figure of four digits or more.
_MOST_LUCK_BY_MEANING = 0.001


def reworded(subject: Subject, dropped: Terms, added: Terms) -> Subject:
    """Names, periods and senses such as "budget" are never dropped."""
    named = frozenset().union(*subject.names)
    dropped = frozenset(t for t in dropped - named if not period_kind(t) and not senses(frozenset([t])))
    changed = replace(subject, weights={t: tie for t, tie in subject.weights.items() if t not in dropped})
    changed.add(frozenset(term for term in added if not period_kind(term)), OWN)
    changed.counted = subject.counted - dropped | (added if subject.counted & dropped else frozenset())
    return changed


class SecondLook:
    def __init__(self, checker: Checker) -> None:
        self.checker, self.folder = checker, checker.folder
        self.notes: list[str] = []
        self._vectors: dict[str, np.ndarray] = {}

    def rule(self, claim: Claim, first: Ruling) -> Ruling:
        found = self._misnamed(claim) or self._by_label(claim)
        found = found or rule_namesake(self.folder, self.checker.title, claim.subject)
        return found or self._by_sentence(claim, first) or first

    @cached_property
    def _names(self) -> list[str]:
        columns = (
            c for table in self.folder.tables for c in table.labels if not c.is_free_text and not c.derived
        )
        return sorted(
            {
                value
                for column in columns
                if len(column.values) < 5000
                for value in column.values
                if " " in value
            }
        )

    def _misnamed(self, claim: Claim) -> Ruling | None:
        """A figure that belongs to a name like the claim's, where no evidence has the claim's own."""
        subject, figure = claim.subject, claim.figure
        unknown = [
            n
            for n in subject.names
            if len(n) > 1 and not n <= self.checker.title and not self.folder.knows(n)
        ]
        if len(unknown) != 1 or figure is None or figure.luck > _MOST_LUCK:
            return None
        name = unknown[0]
        for spelt, _, _ in process.extract(
            subject.names[name], self._names, scorer=fuzz.token_set_ratio, score_cutoff=55, limit=3
        ):
            other = telling(terms(spelt))
            own, theirs = name - other, other - name
            if (
                not own
                or not theirs
                or any(a[:3] == b[:3] and (a in b or b in a) for a in own for b in theirs)
            ):
                continue  # a shorter or longer form of the same name
            rest = replace(
                subject, names={n: s for n, s in subject.names.items() if n != name} | {other: spelt}
            )
            ruling = self.checker.rule(reworded(rest, own, other), figure)
            if ruling.verdict == "OK":
                return Ruling(
                    "MISMATCH", f"{ruling.found} belongs to another name: {ruling.why}", spelt, ruling.sources
                )
        return None

    @cached_property
    def _encoder(self) -> "Encoder | None":
        from subaward_review.encoder import open_encoder

        try:
            return open_encoder()
        except SubawardError as error:
            self.notes.append(f"Checked by wording alone, so more is left UNVERIFIED: {error}")
            return None

    def _likeness(self, text: str, others: list[str]) -> np.ndarray:
        new = [one for one in dict.fromkeys([text, *others]) if one not in self._vectors]
        if not others or self._encoder is None:
            return np.zeros(len(others))
        if new and len(self._vectors) > MOST_TEXTS:
            self.notes[:] = [
                "The encoder's limit for one run was reached; later claims were checked by wording alone."
            ]
            return np.zeros(len(others))
        self._vectors.update(zip(new, self._encoder.embed(new), strict=True))
        return np.array([self._vectors[other] for other in others]) @ self._vectors[text]

    @cached_property
    def _labels(self) -> list[str]:
        """Headers and keys first, and then the values of the columns that have fewest."""
        tables = self.folder.tables
        columns = sorted(
            (c for table in tables for c in table.labels if not c.derived), key=lambda c: len(c.values)
        )
        labels = [c.title for table in tables for c in table.numbers] + [
            table.file.rpartition(".")[0] for table in tables
        ]
        labels += [entry.label for entry in self.folder.entries[:5000] if isinstance(entry, Field)][:100]
        labels += [c.title for c in columns] + [
            value for c in columns if len(c.values) < 40 for value in c.values
        ]
        spelt = (" ".join(filter(str.isalpha, words_of(label))) for label in labels if len(label) < 40)
        return [label for label in dict.fromkeys(spelt) if telling(terms(label))][:MOST_LABELS]

    def _by_label(self, claim: Claim) -> Ruling | None:
        """Tries "Travel" for "journeys", where the evidence nowhere says "journeys"."""
        subject, figure = claim.subject, claim.figure
        if figure is None or figure.luck > _MOST_LUCK_BY_MEANING:
            return None
        own = telling(subject.tied(CARRIED)).difference(*subject.names)
        strange = [
            w
            for w in dict.fromkeys(words_of(claim.text))
            if w.isalpha() and stem(w) in own and not self.folder.knows(terms(w))
        ]
        for word in strange[:3]:
            likeness = self._likeness(word, self._labels)
            for place in np.argsort(-likeness)[:2]:
                label = self._labels[place]
                if likeness[place] >= LIKE_WORD:
                    ruling = self.checker.rule(reworded(subject, terms(word), terms(label)), figure)
                    if ruling.verdict == "OK":
                        return replace(ruling, why=f'{ruling.why}, reading "{word}" as "{label}"')
        return None

    def _by_sentence(self, claim: Claim, first: Ruling) -> Ruling | None:
        """Confirms a distinctive figure from a sentence that means the same. A statement only gains a lead."""
        figure, subject = claim.figure, claim.subject
        if figure and figure.luck > DISTINCTIVE:
            return None
        words = terms(figure.text) if figure else subject.tied(OWN)
        entries = [e for e in self.folder.near(dict.fromkeys(words, OWN), 4) if not figure or words <= e.held]
        likeness = self._likeness(claim.text, [" ".join(entry.text.split())[:300] for entry in entries])
        if not entries or likeness.max() < LIKE_SENTENCE:
            return None
        entry = entries[int(likeness.argmax())]
        if figure is None:
            sources = [(entry.file, quote) for quote in entry.quotes()]
            return (
                None
                if first.sources
                else replace(first, why=f"{first.why}; this comes nearest", sources=sources)
            )
        stated = [
            fact for fact in entry.facts if fact.figure.value is not None and figure.agrees(fact.figure.value)
        ]
        if (
            len(stated) != 1
            or len(entry.facts) != 1
            or telling(subject.tied(OWN)) & self.folder.listed - entry.held
        ):
            return None
        ruling = self.checker.rule(
            reworded(
                subject,
                frozenset(),
                telling(t for t in stated[0].subject.tied(OWN) if not senses(frozenset([t]))),
            ),
            figure,
        )
        return replace(ruling, why="stated in other words") if ruling.verdict == "OK" else None
