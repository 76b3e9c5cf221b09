"""A table, its columns and its rows."""

from collections import defaultdict

from msgspec import Struct, field

from subaward_review.invoices.meaning import NO_MEANING, TextMeaning
from subaward_review.invoices.tokens import Strip, Token


class Column(Struct, eq=False):
    left: float
    right: float
    has_figures: bool = False
    #: Of its heading.
    meaning: TextMeaning = NO_MEANING
    #: The evidence for each role, from its heading and from a mapping file.
    says: defaultdict[str, int] = field(default_factory=lambda: defaultdict(int))

    @property
    def heading(self) -> str:
        return self.meaning.text

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2


class TableRecord(Struct, eq=False):
    """A row of a table, with the rows that its words wrap onto."""

    strips: list[Strip]
    cells: dict[Column, list[Token]]
    #: The one that has its figures.
    main: Strip

    @property
    def is_a_coded_name(self) -> bool:
        """Its one figure is an account's code, before the name of a section."""
        tokens = self.main.tokens
        return tokens[0].kind == "number" and len(self.main.figures) == 1 and len(tokens) > 1

    def text(self, column: Column) -> str:
        tokens = self.cells.get(column, ())
        return tokens[0].text if len(tokens) == 1 else " ".join([token.text for token in tokens])

    def meaning(self, column: Column) -> TextMeaning:
        tokens = self.cells.get(column, ())
        if len(tokens) == 1:
            return tokens[0].meaning
        worded = [token.meaning for token in tokens if token.kind != "money"]
        return worded[0].of(self.text(column)) if worded else NO_MEANING

    def figure(self, column: Column) -> Token | None:
        for token in reversed(self.cells.get(column, ())):
            if token.cents is not None:
                return token
        return None

    def cents(self, column: Column) -> int:
        figure = self.figure(column)
        return (figure.cents or 0) if figure else 0


class Table(Struct, eq=False):
    #: The few rows of words above it, nearest last.
    above: list[Strip]
    headings: list[Strip] = field(default_factory=list)
    body: list[Strip] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    records: list[TableRecord] = field(default_factory=list)

    @property
    def title(self) -> str:
        """The short line that stands by itself above the table, or else the name of its sheet."""
        first = (self.headings or self.body)[0]
        lines = [each for each in self.above if len(each.tokens) <= 2 and first.rows_below(each) < 4.5]
        return lines[-1].tokens[0].text[:120] if lines and not lines[-1].has_money else first.row.quote.sheet
