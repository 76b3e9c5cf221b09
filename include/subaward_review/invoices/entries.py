"""A table's rows in the terms of an invoice: a label, some words, and amounts by role."""

from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from subaward_review.conventions.aliases import Conventions
from subaward_review.documents import Document, Row
from subaward_review.domain.quote import Quote
from subaward_review.invoices.columns import Figures, Roles
from subaward_review.invoices.meaning import TextMeaning, meaning_of
from subaward_review.invoices.tables import Column, Table, TableRecord
from subaward_review.invoices.tokens import Token, has_digit
from subaward_review.invoices.wording import column_scores, says
from subaward_review.text.dates import DATE
from subaward_review.text.words import words_of

#: A "section" has no figures. A "parent" is the sum of the rows under it. An "account" row is no cost.
Role = Literal["line", "sum", "parent", "memo", "account", "section"]
#: The roles whose labels name what is billed.
NAMING = ("line", "section", "parent")

_DITTO = ('"', "”", "“", "〃", "''", "ditto", "same")
#: How far a heading of each role speaks for its column's naming the rows.
_HEADED = {"category": 0.8, "item": 0.2, "description": 0.1, "vendor": -1.5}
_DESCRIBING = ("category", "item", "description")
#: The score of a column of mere codes.
_CODES = -9


class Entry(Struct, eq=False):
    record: TableRecord
    #: Of its label.
    meaning: TextMeaning
    #: All else that the row says about the cost.
    words: str = ""
    figures: dict[str, Token] = field(default_factory=dict)
    #: Of the "current" figure, which is the billed one.
    cents: int = 0
    date: str = ""
    #: By role: number, vendor, reference.
    texts: dict[str, str] = field(default_factory=dict)
    #: What stands where the billed amount should, where that is no amount.
    illegible: Token | None = None
    #: Where the label starts, which shows how the rows nest.
    indent: float = 0
    #: The label is from a column of categories, and is not merely the row's description.
    is_category: bool = False
    role: Role = "line"

    def __post_init__(self) -> None:
        self.cents = self.amount("current") or 0

    @property
    def label(self) -> str:
        return self.meaning.text

    @property
    def row(self) -> Row:
        return self.record.main.row

    def amount(self, role: str) -> int | None:
        return self.figures[role].cents if role in self.figures else None

    def bill(self, figure: Token, cents: int | None) -> None:
        """Take this figure for the billed one, at this value."""
        self.figures["current"], self.cents = replace(figure, cents=cents), cents or 0

    def quote(self) -> Quote:
        """The whole row, with its wrapped words joined."""
        record, quote = self.record, self.row.quote
        if len(record.strips) == 1 and sum(map(len, record.cells.values())) == len(record.main.tokens):
            return quote
        columns = sorted(record.cells, key=lambda column: column.left)
        return replace(quote, text="  ".join(map(record.text, columns)))

    def place(self, document: Document) -> Quote:
        """Where its amount stands."""
        token = self.figures.get("current") or self.illegible
        return document.quote(self.row, token.cell) if token else self.quote()


def lines_in(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.role == "line"]


class Labels:
    """Which of a table's columns of words name its rows, and which describe them."""

    def __init__(self, table: Table, worded: dict[Column, str], conventions: Conventions) -> None:
        self.conventions, self.worded = conventions, worded
        rows = [record for record in table.records[:300] if record.main.figures]
        scores = {each: _naming_score(each, role, rows) for each, role in worded.items() if role != "date"}
        #: Likeliest first.
        self.naming = sorted([each for each in scores if scores[each] > 0], key=lambda each: -scores[each])
        self.describing = [each for each in scores if worded[each] in _DESCRIBING and scores[each] > _CODES]
        self.are_categories = any(
            worded[each] == "category" or scores[each] > (1.2 if worded[each] == "description" else 1)
            for each in self.naming[:1]
        )
        self._also_categories = [
            each for each in self.naming if scores[each] > 1.1 and worded[each] != "description"
        ]
        self._efforts = [each for each in table.columns if each.says["effort"] > 0]
        # Of several dates, the service's counts before the posting's.
        dates = [column for column in worded if worded[column] == "date"]
        self.dates = sorted(dates, key=lambda column: -says("columns", "date", column.heading))

    def entry(self, record: TableRecord, roles: Roles) -> Entry:
        cells, main, column = record.cells, record.main, self._naming(record)
        tokens, label = (cells[column], record.text(column)) if column else ([], "")
        words = [record.text(each) for each in self.describing if each is not column and each in cells]
        if self._efforts:
            words += [_effort(record.text(each), each.heading) for each in self._efforts if each in cells]
        if len(tokens) > 1 and _is_name_over_words(*tokens[:2]):
            label, words = tokens[0].text, [" ".join([token.text for token in tokens[1:]]), *words]
        date = self._date(record) if self.dates else ""
        may_be_a_sum = not date and (len(label) > 45 or not self.conventions.categories(label))
        if may_be_a_sum and (stray := _stray_label(record, label, words)):
            label, tokens, words = stray, [], [each for each in words if each != stray]
        entry = Entry(
            record,
            meaning_of("" if label.lower() in _DITTO else label.strip(":. •*-–_"), self.conventions),
            ", ".join(words),
            {role: figure for role, each in roles.items() if (figure := record.figure(each))},
            date=date,
            indent=(tokens or main.tokens)[0].left,
            is_category=self.are_categories,
        )
        for each, role in self.worded.items():
            if each is not column and each in cells:
                entry.texts.setdefault(role, record.text(each))
        if "current" not in entry.figures and (main.figures or main.is_illegible):
            there = cells.get(roles["current"], [])
            entry.illegible = next(
                (each for each in there if each.kind == "words" and each.text != label), None
            )
        return entry

    def _date(self, record: TableRecord) -> str:
        date = next(filter(_is_dated, map(record.text, self.dates)), "")
        # In a row with no amount, it may be the account's code before a section's name.
        is_priced = record.main.is_illegible or (record.main.figures and not record.is_a_coded_name)
        return date if is_priced or DATE.search(date) else ""

    def _naming(self, record: TableRecord) -> Column | None:
        """The likeliest column, unless in this row only another names a category. None repeats the row above."""
        if not (self.are_categories and record.main.figures):
            filled = [column for column in self.naming if column in record.cells]
            named = (column for column in filled if record.meaning(column).is_plainly_named)
            return next(named, filled[0]) if filled else None
        first = self.naming[0]
        if record.meaning(first).categories:
            return first
        named = (column for column in self._also_categories if record.meaning(column).is_plainly_named)
        return next(named, first if first in record.cells else None)


def _naming_score(column: Column, role: str, rows: list[TableRecord]) -> float:
    """From 0 where no cell names a category, to 2 where each plainly does; and more by its heading."""
    filled = [record for record in rows if column in record.cells]
    texts = [record.text(column) for record in filled]
    if not any(map(str.isalpha, "".join(texts))):
        return _CODES
    meanings = [record.meaning(column) for record in filled]
    named = sum([2 if each.is_plainly_named else bool(each.categories) for each in meanings])
    if not named and all(len(text) < 3 or (len(text) < 6 and text.isupper()) for text in texts):
        # "MRI" and "WINE" name no row, and still describe it.
        return -1 if any(len(text) > 2 and text.isalpha() and text != "USD" for text in texts) else _CODES
    # A category may be left blank where it repeats.
    share = 0.6 + 0.4 * len(texts) / len(rows)
    return share * named / len(texts) + _HEADED.get(role, -0.7)


def _is_name_over_words(first: Token, second: Token) -> bool:
    if first.text.endswith(("and", "&", "-", ",", "/")) or second.text[0] == "(" or second.text[0].islower():
        return False
    whole = first.meaning.of(f"{first.text} {second.text}")
    return bool(first.meaning.categories) and not whole.names_category


def _stray_label(record: TableRecord, label: str, words: list[str]) -> str:
    """The label of a total, or of the indirect cost, often stands in another column than the costs' do."""
    tokens = [token for strip in record.strips for token in strip.tokens if token.kind == "words"]
    end = record.main.figures[-1].left if record.main.figures else 0
    before = sorted([token for token in tokens if token.left < end], key=lambda token: token.left)
    if before and len(before[-1].text) < 45 and before[-1].meaning.is_sum:
        return before[-1].text
    others = [token for token in tokens if len(token.text) > 2]
    is_alone = not label and len(others) == 1
    return others[0].text if is_alone and (others[0].meaning.is_indirect or not words) else ""


def _is_dated(text: str) -> bool:
    return has_digit(text) and "%" not in text and not says("rows", "sum", text)


def _effort(figure: str, heading: str) -> str:
    """In the words that the salary cap is checked by."""
    words = words_of(heading)
    if "month" in words:
        return f"{figure} person months"
    return f"{figure.rstrip(' %')}% effort" if "%" in figure or "percent" in words else f"{figure} FTE"


def across(
    records: list[TableRecord], figures: Figures, conventions: Conventions
) -> tuple[list[Entry], Roles]:
    """An entry for each column of a table on its side, whose rows are then the current and other amounts."""

    def evidence(role: str, record: TableRecord) -> int:
        label = " ".join([token.text for token in record.main.tokens if token.kind == "words"])
        return column_scores(label, conventions).get(role, 0)

    fullest = max(len(record.main.figures) for record in records)
    rows = [record for record in records if 2 * len(record.main.figures) > fullest]
    chosen: dict[str, TableRecord] = {}
    for role in ("current", "previous", "cumulative", "budget"):
        best = max(rows, key=lambda record: evidence(role, record))
        if not chosen or (evidence(role, best) >= 4 and best not in chosen.values()):
            chosen[role] = best
    entries = []
    for column in figures.columns:
        found = {role: figure for role, record in chosen.items() if (figure := record.figure(column))}
        if found and (column.meaning.field in (None, "total") or column.meaning.names_category):
            entries.append(Entry(chosen["current"], column.meaning, figures=found, is_category=True))
    return entries, dict.fromkeys(chosen, figures.columns[0])
