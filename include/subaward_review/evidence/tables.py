"""Evidence that comes in rows: typed columns, loaded into DuckDB when a claim first asks about them.

No text of a file or a claim reaches a query. A column of words is held as codes, and is named by its place.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import cache, cached_property
from typing import Any, NamedTuple

import duckdb
import numpy as np
import pyarrow as pa

from subaward_review.domain.quote import Quote
from subaward_review.evidence import words
from subaward_review.evidence.words import Terms, period_kind, senses, terms, words_of

#: In place of a currency, for a cell that could not be read. No figure is worked out over it.
SPOILT = "?"
_DATED = terms("effective revised revision updated version amendment modification snapshot history asof")
_PLAIN = words.PLAIN_HEADERS | words.SPENDING | terms("date posted transaction txn debit")
_NOTES = terms("description desc memo note comment purpose detail remark narrative text")


@dataclass(eq=False)
class TableLabels:
    """A column of words."""

    title: str
    sql: str
    values: list[str]
    #: Each row's place in `values`.
    codes: np.ndarray
    #: What each value is called, where that is not just its words.
    spelt: list[Terms] | None = None
    #: For months, quarters or years, the column that they were worked out from.
    period_of: str | None = None

    def __post_init__(self) -> None:
        self.head = terms(self.title)
        self.is_free_text = bool(self.head & _NOTES)

    @cached_property
    def value_terms(self) -> list[Terms]:
        return self.spelt or [terms(value) for value in self.values]

    @cached_property
    def index(self) -> dict[str, list[int]]:
        return words.index_of(self.value_terms)

    def among(self, codes: Iterable[int]) -> str:
        return f"{self.sql} IN ({', '.join(map(str, sorted(codes))) or -1})"


@dataclass(eq=False)
class Numbers:
    """A column of numbers, or of dates as day numbers."""

    title: str
    sql: str
    #: money, percent, date, or "" where nothing says.
    unit: str
    #: Each row's currency, as SQL.
    currency: str = "'USD'"
    largest: Decimal = Decimal("Infinity")
    #: Worked out from other columns.
    derived: bool = False
    #: A revised column stands beside it.
    is_former: bool = False

    def __post_init__(self) -> None:
        self.head, said = terms(self.title), words_of(self.title)
        self.senses = senses(self.head)
        #: Its header says nothing of what it measures.
        self.is_plain = self.head <= _PLAIN
        is_price = self.head & terms("rate price each hourly monthly") or {"per", "unit"} & set(said[:-1])
        unit = words.measure_in(word.removesuffix("ly") for word in said[::-1])
        #: For a price or rate, what it is for.
        self.per = (unit or "one") if is_price else ""
        named = (word for last, word in zip(("", *said), said, strict=False) if not last.isdigit())
        self.measure = "" if self.unit or is_price else words.measure_in([*named][::-1])
        is_bare = not (self.unit or self.measure or self.head & terms("count qty quantity denominator"))
        self.is_fraction = is_bare and self.largest <= 1
        is_of_a_hundred = is_bare and not self.is_plain and self.largest <= 100
        self.may_be_percent = self.unit == "percent" or is_of_a_hundred


class Summary(NamedTuple):
    rows: int
    total: Decimal
    low: Decimal
    high: Decimal
    #: The one currency of the rows, or SPOILT where they have several or one cannot be read.
    currency: str


@dataclass(eq=False)
class EvidenceTable:
    file: str
    #: Its file's name, sheet, caption or JSON path.
    title: str
    size: int
    quote: Callable[[int], Quote]
    #: When its file was written, if it says.
    when: date | None = None
    #: Its cells are also entries, so it serves only to add them up.
    sums_only: bool = False
    titles: list[str] = field(default_factory=list)
    labels: list[TableLabels] = field(default_factory=list)
    numbers: list[Numbers] = field(default_factory=list)
    #: Its columns of dates, and of months as their first days.
    clocks: list[Numbers] = field(default_factory=list)
    _arrays: dict[str, pa.Array] = field(default_factory=dict)
    _answers: dict[str, list[Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.head = terms(self.title)

    def ask(self, select: str, where: str, rest: str = "") -> list[Any]:
        query = f"SELECT {select} FROM cells WHERE {where} {rest}"
        if query not in self._answers:
            self._answers[query] = self._db.execute(query).fetchall()
        return self._answers[query]

    def count(self, where: str, what: str = "*") -> int:
        return self.ask(f"count({what})", where)[0][0]

    def summary(self, column: Numbers, where: str) -> Summary:
        cell, mark = column.sql, column.currency
        currency = f"if(min({mark}) = max({mark}), min({mark}), '{SPOILT}')"
        (row,) = self.ask(f"count({cell}), sum({cell}), min({cell}), max({cell}), {currency}", where)
        return Summary(*row)

    def sources(self, where: str) -> Callable[[], list[tuple[str, Quote]]]:
        return lambda: [
            (self.file, self.quote(row)) for (row,) in self.ask("row", where, "ORDER BY 1 LIMIT 5")
        ]

    @cached_property
    def _db(self) -> duckdb.DuckDBPyConnection:
        arrays = {"row": np.arange(self.size), **self._arrays, **{c.sql: c.codes for c in self.labels}}
        db = _database().cursor()
        db.register("given", pa.table(arrays))
        return db.execute("CREATE TEMP TABLE cells AS FROM given")

    @cached_property
    def vocabulary(self) -> Terms:
        """The words of its title and its headers."""
        return self.head | terms(" ".join(self.titles))

    @cached_property
    def dates(self) -> list[Numbers]:
        return [column for column in self.numbers if column.unit == "date"]

    @cached_property
    def years(self) -> list[TableLabels]:
        """The columns that tell one year from another, those that say nothing else first."""
        found = [c for c in self.labels if c.period_of and len(words.years_in(c.index)) > 1]
        return sorted(found, key=lambda c: sum(other.period_of == c.period_of for other in self.labels))

    def years_of(self, where: str) -> Terms:
        held = (
            c.value_terms[code] for c in self.years[:1] for (code,) in self.ask(f"DISTINCT {c.sql}", where)
        )
        return frozenset().union(*held)

    @cached_property
    def period_kinds(self) -> Terms:
        held = [term for column in self.labels if not column.is_free_text for term in column.index]
        held += [term for column in self.numbers for term in column.head]
        return frozenset(filter(None, map(period_kind, held))) | ({"span"} if self.clocks else set())

    @cached_property
    def row_name(self) -> str:
        """What one row may be called."""
        unique = [c.title for c in self.labels if len(c.values) == self.size and not c.period_of]
        return " ".join((*unique[:2], self.title)).replace("_", " ")

    @cached_property
    def row_words(self) -> Terms:
        has_money = any(column.unit == "money" for column in self.numbers)
        return terms(self.row_name) | (words.RECORDS if has_money else terms("row record"))

    @property
    def clock(self) -> str:
        """The order of its rows in time."""
        return self.clocks[0].sql if self.clocks else "row"

    @cached_property
    def superseded(self) -> str:
        return self.saying("superseded obsolete replaced outdated")

    @cached_property
    def age(self) -> str | None:
        """For a table of revisions, the order in which later rows replace earlier ones."""
        orders = [f"NOT {self.superseded}"] if self.count(self.superseded) else []
        orders += [c.sql for c in self.dates if c.head & _DATED or words_of(c.title)[:2] == ("as", "of")]
        if self.head & _DATED or any(c.head & _DATED and len(c.values) == self.size for c in self.labels):
            orders += [*(column.sql for column in self.dates if column.is_plain), "row"]
        return next(iter(orders), None)

    def saying(self, statuses: str) -> str:
        """The rows whose status is one of these words."""
        return _any_of(terms(statuses), (c for c in self.labels if len(c.values) < 12 and not c.is_free_text))

    def holding(self, term: str) -> str:
        """The rows that have this word, or the trade's other word for it."""
        return _any_of(words.widen([term]), self.labels)

    def add_labels(self, title: str, values: list[str], codes: np.ndarray, **more: Any) -> None:
        self.labels.append(TableLabels(title, f"words{len(self.labels)}", values, codes, **more))

    def store(self, values: list[Any], codes: np.ndarray, kind: pa.DataType) -> str:
        """Adds a column whose rows have these values, and gives its name."""
        name = f"cells{len(self._arrays)}"
        self._arrays[name] = pa.array(values, kind).take(codes)
        return name


def _any_of(sought: Terms, columns: Iterable[TableLabels]) -> str:
    codes = {c: [code for term in sought for code in c.index.get(term, ())] for c in columns}
    return f"({' OR '.join(c.among(found) for c, found in codes.items() if found) or 'false'})"


@cache
def _database() -> duckdb.DuckDBPyConnection:
    """Each table has a cursor of its own, whose rows go when it does."""
    return duckdb.connect(config={"threads": 1, "enable_external_access": False})
