"""The values that stand around an invoice's tables, each with the evidence of its labels."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from msgspec import Struct

from subaward_review.conventions.aliases import Conventions
from subaward_review.documents import Document
from subaward_review.domain.doubt import Candidate
from subaward_review.domain.quote import Quote
from subaward_review.invoices.context import Option
from subaward_review.invoices.labels import Evidence, Labels, Neighbours, weigh
from subaward_review.invoices.tables import TableRecord
from subaward_review.invoices.tokens import Strip, Token, has_digit
from subaward_review.text.words import key_of, lines_with

T = TypeVar("T")
Spans = list[tuple[int, int]]
#: Finds the values of one kind in a token.
Finder = Callable[["Fields", Token], Spans]


class Spot(Struct, eq=False, gc=False):
    """Some characters of a token, where a value stands."""

    #: The position of its strip.
    at: int
    token: Token
    start: int
    text: str
    labels: Labels
    roles: dict[str, Evidence]

    @property
    def label(self) -> str:
        """The nearest."""
        return self.labels[0][0] if self.labels else ""

    @property
    def rest(self) -> str:
        """What follows it in its token."""
        return self.token.text[self.start + len(self.text) :]

    def score(self, role: str) -> float:
        return self.roles[role].score if role in self.roles else 0

    def evidence(self, role: str) -> Evidence:
        """How far its likeliest label speaks for a role, and that label."""
        return self.roles.get(role) or Evidence(0, self.label)


class Fields(Neighbours):
    def __init__(
        self,
        strips: list[Strip],
        document: Document,
        conventions: Conventions,
        mark: str | None,
        headings: Mapping[Token, str] = {},
    ) -> None:
        """`headings` are the labels of the values that an export gives in columns."""
        super().__init__(strips, conventions)
        self.document, self.mark = document, mark
        self._labels: dict[tuple[Token, int], Labels] = {
            (token, 0): ((text, 0),) for token, text in headings.items()
        }
        self._found: dict[Finder, dict[Token, list[Spot]]] = defaultdict(dict)
        self._whole: Fields | None = None
        self._keep(list(self.at))

    def _keep(self, tokens: list[Token]) -> None:
        #: Those that are not left out.
        self.tokens = tokens
        self.words = [token for token in tokens if token.kind == "words"]
        self._spots: dict[Finder, list[Spot]] = {}

    @property
    def whole(self) -> "Fields":
        """These fields with nothing left out."""
        return self._whole or self

    def among(self, strips: list[Strip]) -> "Fields":
        return Fields(strips, self.document, self.conventions, self.mark)

    def without(self, records: Iterable[TableRecord]) -> "Fields":
        """Less some rows of tables; a panel beside them stays."""
        taken: set[Token] = set()
        for record in records:
            taken.update(*record.cells.values(), [strip.whole for strip in record.strips if strip.whole])
        return self.only([token for token in self.tokens if token not in taken])

    def only(self, tokens: list[Token]) -> "Fields":
        """Some of these tokens. What is worked out for the one serves the other."""
        if len(tokens) == len(self.tokens):
            return self
        fewer = Fields.__new__(Fields)
        vars(fewer).update(vars(self), _whole=self.whole)
        fewer._keep(tokens)
        return fewer

    def words_with(self, stems: Iterable[str]) -> list[Token]:
        return [self.words[at] for at in lines_with([token.text for token in self.words], stems)]

    def spot(self, token: Token, start: int = 0, end: int | None = None) -> Spot:
        if (labels := self._labels.get((token, start))) is None:
            labels = self._labels[token, start] = self.labels(token, start)
        roles = weigh(labels, self.conventions)
        return Spot(self.at[token], token, start, token.text[start:end], labels, roles)

    def spots(self, finder: Finder) -> list[Spot]:
        """The values of one kind. Each kind has a digit."""
        if finder not in self._spots:
            found = self._found[finder]
            for token in self.tokens:
                if token not in found and has_digit(token.text):
                    found[token] = [self.spot(token, *span) for span in finder(self, token)]
            self._spots[finder] = [spot for token in self.tokens for spot in found.get(token, ())]
        return self._spots[finder]

    def quote(self, spot: Spot) -> Quote:
        row = self.strips[spot.at].row
        return self.document.quote(row, spot.token.part(spot.start, spot.start + len(spot.text), row.grid))

    def option(self, score: float, value: T, spot: Spot, label: str, shown: str = "") -> Option[T]:
        """`shown` is the value as a person would give it, where str() does not give that."""
        return Option(score, value, Candidate(shown or str(value), self.quote(spot), key_of(label)))
