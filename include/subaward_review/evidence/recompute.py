"""Readings from a table: a cell looked up, or a sum, count, mean, extreme or share over the chosen rows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

import numpy as np

from subaward_review.evidence.figures import Figure, Value
from subaward_review.evidence.filters import CREDITS, Selection, selections
from subaward_review.evidence.readings import Reading, Source, converted, cover
from subaward_review.evidence.subjects import CARRIED, CLAUSE, CONTEXT, OWN, Subject
from subaward_review.evidence.tables import SCALE, Labels, Numbers, Table
from subaward_review.evidence.words import (
    PLANNED,
    RECORDS,
    SPENDING,
    Terms,
    sense_terms,
    senses,
    telling,
    terms,
    widen,
)

QUOTED_ROWS = 5
LARGEST = (
    "largest|biggest|highest|greatest|top|maximum|max|peak\\w*|most"
    "|costliest|priciest|longest|slowest|deepest|best|^to #"
)
SMALLEST = "smallest|lowest|least(?! #)|minimum|cheapest|fewest|shortest|fastest|worst|rang\\w+ from #"
TOTAL = r"total\w*|sum\w*|altogether|combined|together|in all|overall|cumulative|aggregate|add\w* up"
_MEAN = r"averag\w+|mean|avg|typical\w*|per|each|apiece|a month|monthly"
_SORTS = terms("kind type category status date description")
_QUANTITY = terms("qty quantity count unit number")


def table_readings(table: Table, subject: Subject, figure: Figure) -> Iterator[Reading]:
    for selection in selections(table, subject):
        rows = _Rows(table, selection, subject, figure)
        for column in table.numbers:
            yield from rows.of_column(column)
        if figure.unit == "count" and not figure.measure and figure.precision >= 1:
            yield from rows.counts()
        if figure.unit == "percent" and selection.about:
            yield from rows.shares()


@dataclass
class _Rows:
    table: Table
    selection: Selection
    subject: Subject
    figure: Figure

    def reading(
        self, value: Value, how: str, rows: np.ndarray, covers: dict[str, float], sure: bool
    ) -> Reading:
        table, selection = self.table, self.selection

        def sources() -> list[Source]:
            return [(table.file, table.quote(int(row))) for row in np.flatnonzero(rows)[:QUOTED_ROWS]]

        return Reading(
            value,
            self.figure.unit,
            covers,
            sources,
            how + selection.where,
            table,
            about=selection.about,
            periods=table.period_kinds,
            sure=sure
            and selection.firm
            and not table.sums_only
            and selection.about <= self.subject.tied(CONTEXT),
            when=table.when,
            measures="rows",
            computed=" over " in how or how.startswith(("count", "share", "sum")),
            used=[one.figure for one in selection.filters if one.figure],
        )

    def _covers(self, column: Numbers) -> tuple[dict[str, float], Terms, bool]:
        """What the column accounts for, what it is a figure of, and whether the claim asks for it."""
        covers = dict(self.selection.covers)
        kinds = senses(column.head)
        has_actuals = self.table.head & terms("actual spent expenses")
        is_alone = len(self.table.numbers) - len(self.table.dates) == 1
        if (
            not column.head & SPENDING
            and not has_actuals
            and (column.is_period or (column.is_plain and is_alone))
        ):
            kinds = senses(self.table.head)
        if column.head & PLANNED and any(c.head & terms("actual completed") for c in self.table.numbers):
            kinds |= {"budget" if self.figure.unit == "money" else "goal"}
        named = cover(covers, self.subject, widen(column.head), 0.7) | cover(
            covers, self.subject, column.head, 1
        )
        named |= cover(covers, self.subject, sense_terms(kinds), 0.6)
        if self.figure.unit != "count" and column.unit == "money" and not kinds:
            cover(covers, self.subject, SPENDING, 0.4 if column.is_plain else 0.1)
        if column.unit == "money":
            cover(covers, self.subject, RECORDS - SPENDING, 0.4)
        if column.head & _QUANTITY and self.figure.unit == "count":
            cover(covers, self.subject, terms("unit piece item"), 0.5)
        own = telling(column.head) - terms("rate") - _QUANTITY
        if column.head & _QUANTITY and not own and self.subject.counted & self.selection.about:
            return covers, kinds, self.figure.unit == "count"
        asked = bool(named - terms("date total amount")) if not own else bool(widen(own) & named)
        return covers, kinds, asked or (bool(named) and len(self.table.numbers) - len(self.table.dates) == 1)

    def _as_claimed(self, column: Numbers, value: Decimal) -> Value | None:
        unit = self.figure.unit
        if "date" in (unit, column.unit):
            return date.fromordinal(int(value * SCALE)) if unit == column.unit else None
        if unit == "percent":
            if column.is_fraction:
                return value * 100
            return value if column.may_be_percent else None
        if unit == "money":
            return (
                value
                if column.unit in ("money", "")
                and not column.measure
                and not column.head & _QUANTITY - terms("unit")
                else None
            )
        return None if column.unit == "percent" else converted(value, column.measure, self.figure.measure)

    def of_column(self, column: Numbers) -> Iterator[Reading]:
        rows = self.selection.rows & column.filled
        if not rows.any() or self._as_claimed(column, Decimal(1)) is None:
            return
        covers, kinds, asked = self._covers(column)
        rivals = [other for other in self.table.numbers if other.unit == column.unit]
        typed = column.unit == self.figure.unit
        # A bare number may be dollars, but is never taken to be wrong on that guess.
        guessed = self.figure.unit == "count" and column.unit == "money"
        beside = widen(column.head) & self.subject.tied(OWN)
        if (
            self.figure.unit == "count"
            and self.subject.counted
            and telling(column.head) - _QUANTITY
            and not beside
        ):
            return
        if self.figure.unit == "count" and not asked and not (column.is_plain and not column.unit):
            return
        sure = (asked and (typed or not column.unit)) or (typed and column.is_plain and len(rivals) == 1)
        for reading in self._values(column, rows, covers, sure):
            assert isinstance(reading.value, Decimal)
            is_credit = CREDITS & self.subject.tied(CLAUSE) and "-" not in self.figure.text
            value = self._as_claimed(column, abs(reading.value) if is_credit else reading.value)
            if value is not None and (
                not guessed or (self.figure.agrees(value) and self.figure.luck < 0.005)
            ):
                kind = kinds | reading.senses
                yield replace(
                    reading, value=value, senses=kind, currency=column.currency, measures=column.title
                )

    def _values(
        self, column: Numbers, rows: np.ndarray, covers: dict[str, float], sure: bool
    ) -> Iterator[Reading]:
        subject, table, values = self.subject, self.table, column.values[rows]
        whole = column.spoilt is None or not (column.spoilt & self.selection.rows).any()
        adds = column.unit != "date" and self.figure.unit != "percent" and not column.is_fraction

        def cell(held: int, how: str, is_sure: bool) -> Reading:
            return self.reading(_number(held), how, rows & (column.values == held), covers, is_sure)

        if len(values) == 1 and whole:
            if not table.sums_only:
                yield replace(cell(values[0], column.title, sure), former=self._is_former(column, rows))
            return
        is_running = bool(column.head & terms("total cumulative revised new"))
        if table.age is not None and (is_running or not (subject.says(TOTAL) or (adds and column.is_plain))):
            live = rows & ~table.superseded if (rows & ~table.superseded).any() else rows
            yield from self._revisions(column, rows, live, covers, sure, table.age)
            return
        if table.superseded[rows].any() and (live := rows & ~table.superseded).any():
            yield from self._revisions(column, rows, live, covers, sure, np.zeros(table.size))
            return
        largest, smallest = subject.says(LARGEST), subject.says(SMALLEST)
        if column.unit == "date":
            largest, smallest = subject.says("last|latest|final|recent"), subject.says("first|earliest")
        plainly = not (largest or smallest or subject.says(_MEAN))
        over = f"{column.title} over {len(values):,} rows"
        if whole:
            if adds:
                is_rate = bool(column.head & terms("rate price each"))
                is_one = (
                    is_rate or table.age is not None or (subject.says("an?|one") and not subject.says(TOTAL))
                )
                is_sure = sure and plainly and not is_one
                yield self.reading(_number(values.sum()), f"sum of {over}", rows, covers, is_sure)
            if column.unit != "date" and not (table.sums_only and subject.says("median")):
                yield from self._middles(column, rows, covers, sure, over)
            for wanted, held, word in (
                (largest, values.max(), "largest"),
                (smallest, values.min(), "smallest"),
            ):
                if wanted:
                    is_sure = sure and adds and bool(RECORDS & subject.tied(OWN)) and not self._groupings()
                    yield cell(held, f"{word} {over}", is_sure)
            if adds and (largest or smallest):
                yield from self._extreme_groups(column, rows, covers, largest)
            if values.min() == values.max() and not subject.says(TOTAL):
                yield cell(values[0], column.title, sure and not adds)
        if (
            self.figure.unit == "percent"
            and len(table.dates) == 1
            and table.size < 30
            and self.selection.about
        ):
            yield from self._revisions(column, rows, rows, covers, False, table.dates[0].values)
        elif (
            self.selection.filters
            and not table.sums_only
            and not subject.says(f"{TOTAL}|{LARGEST}|{SMALLEST}|averag\\w+")
        ):
            yield from self._any_row(column, rows, covers)

    def _is_former(self, column: Numbers, rows: np.ndarray) -> bool:
        return bool(self.table.superseded[rows].all() or column.head & terms("original previous old prior"))

    def _revisions(
        self,
        column: Numbers,
        rows: np.ndarray,
        live: np.ndarray,
        covers: dict[str, float],
        sure: bool,
        age: np.ndarray,
    ) -> Iterator[Reading]:
        newest = live & (age == age[live].max())
        current = set(column.values[newest].tolist())
        for held in np.unique(column.values[rows])[:50]:
            own = rows & (column.values == held)
            reading = self.reading(_number(held), column.title, own, covers, sure and len(current) == 1)
            yield replace(reading, former=held not in current, revised=held in current, among=len(current))

    def _any_row(self, column: Numbers, rows: np.ndarray, covers: dict[str, float]) -> Iterator[Reading]:
        distinct = np.unique(column.values[rows])
        if isinstance(self.figure.value, Decimal):
            wanted = (
                self.figure.value
                * SCALE
                / (100 if self.figure.unit == "percent" and column.is_fraction else 1)
            )
            place = int(np.searchsorted(distinct, min(int(wanted), 2**62)))
            distinct_near = distinct[max(0, place - 1) : place + 1]
        else:
            distinct_near = distinct
        for held in distinct_near:
            value = self._as_claimed(column, _number(held))
            if value is not None and self.figure.agrees(value):
                own = rows & (column.values == held)
                yield replace(
                    self.reading(_number(held), column.title, own, covers, False), among=len(distinct)
                )

    def _groupings(self) -> list[Labels]:
        """The columns that the claim names without naming a value, as in "the largest vendor"."""
        said = self.subject.tied(CLAUSE) - self.selection.about - RECORDS - SPENDING
        said |= terms(" ".join(re.findall(r"(month|quarter|year)ly", self.subject.phrase)))
        labels = [c for c in self.table.labels if len(c.values) > 1]
        return [c for c in labels if (terms(c.title.split()[0]) if c.derived else widen(c.head)) & said]

    def _middles(
        self, column: Numbers, rows: np.ndarray, covers: dict[str, float], sure: bool, over: str
    ) -> Iterator[Reading]:
        values, subject = column.values[rows], self.subject
        covers = dict(covers)
        cover(covers, subject, terms("average mean avg median monthly quarterly"), 1)
        if subject.says("median"):
            ordered = np.sort(values)
            middle = _number(ordered[(len(values) - 1) // 2] + ordered[len(values) // 2]) / 2
            yield replace(
                self.reading(middle, f"median of {over}", rows, covers, sure), senses=frozenset(["median"])
            )
        elif subject.says(_MEAN):
            total, groups, mean = _number(values.sum()), self._groupings(), frozenset(["mean"])
            is_sure = sure and not groups and subject.says(r"averag\w+|mean")
            yield replace(
                self.reading(total / len(values), f"mean of {over}", rows, covers, is_sure), senses=mean
            )
            for group in groups:
                own = dict(covers)
                cover(own, subject, widen(group.head), 0.2)
                value = total / len(np.unique(group.codes[rows]))
                yield replace(
                    self.reading(value, f"{over}, for each {group.title}", rows, own, False), senses=mean
                )

    def _extreme_groups(
        self, column: Numbers, rows: np.ndarray, covers: dict[str, float], largest: bool
    ) -> Iterator[Reading]:
        for group in self._groupings():
            code, total = ranked(group, rows, column)[0 if largest else -1]
            own = dict(covers)
            cover(own, self.subject, widen(group.head), 0.2)
            how = f"sum of {column.title} for {group.values[code]}"
            yield self.reading(_number(total), how, rows & (group.codes == code), own, False)

    def _what_rows_are(self) -> Terms:
        unique = [c for c in self.table.labels if len(c.values) == self.table.size and not c.derived]
        has_money = any(column.unit == "money" for column in self.table.numbers)
        own = widen(self.table.head.union(*(column.head for column in unique[:2])))
        return own | (RECORDS if has_money else terms("row record entry item"))

    def counts(self) -> Iterator[Reading]:
        subject, rows = self.subject, self.selection.rows
        counted = subject.counted or subject.tied(CARRIED)
        covers = dict(self.selection.covers)
        named = cover(covers, subject, self._what_rows_are(), 0.6) | self.selection.about
        tallied = any(
            c.head & _QUANTITY or widen(c.head) & counted - RECORDS for c in self.table.numbers if not c.unit
        )
        groups = [
            c
            for c in self.table.labels
            if widen(c.head) & counted and not c.derived and not c.head & _SORTS - counted
        ]
        repeats = [
            c
            for c in self.table.labels
            if widen(c.head) & terms("name employee") and len(c.values) < self.table.size
        ]
        sure = (
            bool(named & counted)
            and not (tallied and not counted & (RECORDS | self.table.head) - terms("unit item piece"))
            and (bool(counted & RECORDS) or not repeats)
        )
        distinct = {
            len(set(np.unique(c.codes[rows])) - {c.values.index("") if "" in c.values else -1}): c
            for c in [*repeats, *groups]
        }
        sure = sure and all(n == rows.sum() for n, c in distinct.items() if c in groups)
        if named & counted or any(subject.weights[term] >= CARRIED for term in self.selection.about):
            yield self.reading(
                Decimal(int(rows.sum())), "count of rows", rows, covers, sure and rows.sum() > 1
            )
        for number, column in distinct.items():
            own = dict(self.selection.covers)
            cover(own, subject, widen(column.head), 0.6)
            cover(own, subject, column.head, 0.7)
            firsts = np.zeros(self.table.size, bool)
            firsts[np.flatnonzero(rows)[np.unique(column.codes[rows], return_index=True)[1]]] = True
            is_sure = (
                bool(column.head & counted - RECORDS or len(column.values) == self.table.size)
                and not tallied
                and not column.head & self.selection.about
            )
            if column in groups or counted & self.selection.about:
                yield self.reading(
                    Decimal(number), f"count of different {column.title}", firsts, own, is_sure and number > 1
                )

    def shares(self) -> Iterator[Reading]:
        """The chosen rows against all rows, or against those that one filter fewer would choose."""
        filters, part = self.selection.filters, self.selection.rows
        everything = np.ones(self.table.size, bool)
        wholes = [
            np.all([everything, *(f.rows for f in filters if f is not one)], axis=0)
            for one in filters
            if one.terms
        ]
        has_rates = any(c.unit == "percent" or c.is_fraction for c in self.table.numbers)
        simple = len(filters) == 1 and not has_rates and self.subject.says("of|share")
        for whole in [*wholes, everything] if len(filters) > 1 else wholes:
            if (whole == part).all():
                continue
            covers = dict(self.selection.covers)
            named = cover(
                covers,
                self.subject,
                self._what_rows_are() - SPENDING | terms("invoice purchase payment") & RECORDS,
                0.6,
            )
            share = Decimal(int(part.sum())) * 100 / int(whole.sum())
            is_sure = simple and bool(named & self.subject.tied(OWN))
            yield self.reading(share, f"share of {whole.sum():,} rows", part, covers, is_sure)
            for column in self.table.numbers:
                total = column.values[whole].sum()
                if (
                    column.unit in ("money", "")
                    and total
                    and column.spoilt is None
                    and not column.is_fraction
                ):
                    covers, kinds, asked = self._covers(column)
                    share = _number(column.values[part].sum()) * 100 / _number(total)
                    reading = self.reading(
                        share, f"share of {column.title}", part, covers, simple and asked and not kinds
                    )
                    yield replace(reading, senses=kinds)


def ranked(group: Labels, rows: np.ndarray, column: Numbers | None) -> list[tuple[int, int]]:
    """Each value of a column with its rows' sum, or their count, the largest first."""
    totals = np.zeros(len(group.values), np.int64 if column is None else column.values.dtype)
    np.add.at(totals, group.codes[rows], SCALE if column is None else column.values[rows])
    return sorted(((int(c), int(totals[c])) for c in np.unique(group.codes[rows])), key=lambda pair: -pair[1])


def _number(millionths: int) -> Decimal:
    return Decimal(int(millionths)) / SCALE
