"""Which words of a claim each reading accounts for. Nothing here looks at the claimed value."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from subaward_review.evidence import words
from subaward_review.evidence.figures import ClaimedFigure
from subaward_review.evidence.folder import Folder
from subaward_review.evidence.meaning import Meaning
from subaward_review.evidence.subjects import CARRIED, OUT_OF, SENTENCE, Subject
from subaward_review.evidence.verdicts import ClaimReading
from subaward_review.evidence.words import Term, Terms, telling, widen

#: Two words are unlike below the first cosine, and as good as synonyms from the second.
_UNLIKE, _ALIKE = 0.35, 0.7
_SYNONYM = 0.8


@dataclass
class Matcher:
    folder: Folder
    meaning: Meaning
    #: The words of the document's title, which are true of everything in it.
    title: Terms
    subject: Subject
    figure: ClaimedFigure
    #: The words that each sentence, table or file uses.
    _own: dict[object, set[str]] = field(default_factory=lambda: defaultdict(set))

    def __post_init__(self) -> None:
        subject = self.subject
        self.clause = telling(subject.tied(CARRIED)) - {OUT_OF}
        #: How much each word of the claim says about which value is meant.
        self.worth = {
            term: tie * (0.4 if term in words.SPENDING else 0.2 if term in words.FILLER else 1)
            for term, tie in subject.weights.items()
        }
        self._same: dict[str, list[tuple[str, float]]] = defaultdict(list)
        for said in subject.weights:
            for term in widen([said]) - (self.clause - {said}):
                self._same[term].append((said, 1 if term == said else _SYNONYM))
        self._similar: dict[str, list[tuple[str, float]]] = {}

    def matches(self, readings: list[ClaimReading]) -> list["Match"]:
        """Those that account for most words first."""
        for reading in readings:
            self._own[reading.origin].update(term for term, tie in reading.words.items() if tie >= 0.5)
        self._liken(telling(frozenset().union(*self._own.values())) - self._similar.keys())
        return sorted(map(self._match, readings), key=lambda m: (-round(m.fit, 3), not m.reading.plain))

    def _match(self, reading: ClaimReading) -> "Match":
        exact: dict[str, float] = {}
        alike: dict[str, float] = {}
        mentioned: dict[str, float] = {}
        for held, tie in reading.words.items():
            for said, likeness in self._same.get(held, ()):
                exact[said] = max(exact.get(said, 0), tie * likeness)
                mentioned[held] = max(mentioned.get(held, 0), self.subject.weights[said])
            for said, likeness in self._similar.get(held, ()):
                # Where a table has both "north" and "south", it is no help that the two are alike.
                if said not in self._own[reading.origin]:
                    alike[said] = max(alike.get(said, 0), tie * likeness)
                    mentioned[held] = max(mentioned.get(held, 0), likeness * self.subject.weights[said])
        covers = exact | {said: cover for said, cover in alike.items() if cover > exact.get(said, 0)}
        return Match(self, reading, exact, covers, mentioned)

    def _liken(self, held: Terms) -> None:
        """For each word of the evidence, finds those of the claim that the encoder takes to be like it."""
        self._similar |= {term: [] for term in held}
        theirs = sorted(term for term in held - self.clause if isinstance(term, Term))
        said = self.subject.tied(CARRIED).difference(words.PLAIN_HEADERS, *self.subject.names)
        for ours in sorted(term for term in said if isinstance(term, Term)):
            cosines = self.meaning.likeness(ours.word, [term.word for term in theirs])
            for term, cosine in zip(theirs, cosines, strict=True):
                if cosine > _UNLIKE:
                    likeness = _SYNONYM * min(1, (cosine - _UNLIKE) / (_ALIKE - _UNLIKE))
                    self._similar[term].append((ours, likeness))


@dataclass(eq=False)
class Match:
    matcher: Matcher
    reading: ClaimReading
    #: How far the reading accounts for each word of the claim: by its own words, and with the encoder's help.
    exact: dict[str, float]
    covers: dict[str, float]
    #: The reading's words that the claim uses, each with its tie to the figure.
    mentioned: dict[str, float]
    #: The first qualifier or name of the claim that it does not bear out.
    objection: str | None = None
    #: What speaks for and against its being the value that is meant, and the chance that this comes to.
    signs: dict[str, float] = field(default_factory=dict)
    chance: float = 0

    @cached_property
    def unmentioned(self) -> int:
        """How many of the labels that set it apart the claim passes over."""
        labels = (telling(words.timeless(label)) for label in self.reading.labels)
        return sum(all(self.mentioned.get(term, 0) < SENTENCE for term in label) for label in labels if label)

    @cached_property
    def fit(self) -> float:
        held = sum(self.matcher.worth[term] * cover for term, cover in self.covers.items())
        return held - 0.3 * self.unmentioned

    def says_more(self, other: "Match") -> bool:
        """Whether it has a word of the claim's clause that the other lacks."""
        own = self.matcher.subject.tied(CARRIED) - words.PLAIN_HEADERS
        return any(self.exact.get(term, 0) >= max(0.6, other.exact.get(term, 0) + 0.35) for term in own)

    @cached_property
    def missed(self) -> Terms:
        """The telling words of the figure's clause that nothing accounts for."""
        own = words.timeless(self.matcher.clause) - self.matcher.title
        return frozenset(term for term in own if self.covers.get(term, 0) < 0.3)

    @property
    def share(self) -> float:
        """Of the clause's telling words, from 0 to 1."""
        clause = self.matcher.clause
        return sum(self.exact.get(term, 0) for term in clause) / len(clause) if clause else 0.5
