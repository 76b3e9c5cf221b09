"""Readings from a table: a cell looked up, or a sum, count, mean, extreme or share over the chosen rows."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from subaward_review.evidence import words
from subaward_review.evidence.figures import ClaimedFigure, Value
from subaward_review.evidence.filters import LIKE, NAMES, UNASKED, RowSelection
from subaward_review.evidence.subjects import CARRIED, CLAUSE, CONTEXT, OWN, SENTENCE, Subject
from subaward_review.evidence.tables import SPOILT, EvidenceTable, Numbers, Summary, TableLabels
from subaward_review.evidence.verdicts import ROW, SOME, ClaimReading, converted, tied
from subaward_review.evidence.words import RECORDS, SPENDING, Terms, telling, terms, widen

_QUANTITY = terms("qty quantity count number")
_EARLIER = terms("prior previous last py")


@dataclass
class Rows:
    table: EvidenceTable
    chosen: RowSelection
    subject: Subject
    figure: ClaimedFigure

    def readings(self) -> Iterator[ClaimReading]:
        for column in self.table.numbers:
            yield from self._of_column(column)
        if self.figure.unit == "count" and self.figure.precision >= 1:
            yield from self._counts()
        if self.figure.unit == "percent" and not 0 < self._base.guessed < 0.35:
            yield from self._shares()

    @cached_property
    def _base(self) -> ClaimReading:
        """What every reading of these rows has in common."""
        table, chosen, subject = self.table, self.chosen, self.subject
        filters = [one for one in chosen.filters if one.text]
        held = [(one.terms, 1 if one.tie in (LIKE, UNASKED) else one.tie) for one in chosen.filters]
        held += [(one.column.head, 0.5) for one in filters if one.column]
        # Of several columns of dates, a period goes by the one that the claim names, or else by the first.
        clocks = [column.period_of for column in table.labels if column.period_of]
        named = {clock for clock in clocks if telling(terms(clock)) & subject.tied(CLAUSE)}
        # A word of another clause is more likely about another figure than a heading's is.
        meant = subject.tied(CARRIED) | subject.tied(CONTEXT) - subject.tied(SENTENCE)
        is_plain = all(
            one.tie >= NAMES and one.terms <= (subject.tied(CONTEXT) if one.clock else meant)
            for one in filters
        )
        guessed = max((one.cosine for one in filters), default=0)
        qualifiers = sorted(subject.included | subject.excluded | subject.negated)
        return ClaimReading(
            Decimal(0),
            self.figure.unit,
            " where " + " and ".join(one.text for one in filters) if filters else "",
            table.sources(chosen.sql),
            table,
            "computed",
            tied({}, (terms(" ".join(table.titles)), 0.25), (table.head, 0.5), *held),
            "",
            table.file,
            where=" ".join(one.value for one in filters if one.value),
            choices=tuple(one.terms for one in filters if one.column and one.terms),
            row=frozenset(one.sql for one in filters),
            years=table.years_of(chosen.sql),
            names={terms(one.value): one.value for one in filters if one.value},
            unasked=not all(one.tie for one in filters),
            plain=is_plain and chosen.clocks <= (named or set(clocks[:1])) and not table.sums_only,
            guessed=guessed,
            periods=table.period_kinds,
            takes_in=frozenset(t for t in qualifiers if table.count(f"{chosen.sql} AND {table.holding(t)}")),
            leaves_out=frozenset().union(*(one.terms for one in filters if one.drops)),
            when=table.when,
            used=[one.figure for one in chosen.filters if one.figure],
        )

    def _made(
        self, base: ClaimReading, value: Any, op: str, how: str, plain: object, said: str = "", **more: Any
    ) -> ClaimReading:
        """`said` is what the arithmetic adds to its description."""
        made = replace(base, value=Decimal(value), op=op, how=how + base.how, **more)
        made.plain = base.plain and bool(plain)
        made.words = tied(made.words, (terms(said), 1)) if said else made.words
        return made

    def _of(self, column: Numbers) -> ClaimReading:
        """What every reading of one column of these rows has in common."""
        base, is_spending = self._base, column.unit == "money" and not column.senses
        # Beside a column of what was paid, one of what was billed answers only to its own word.
        others = (c for c in self.table.numbers if c.unit == "money" and c is not column)
        is_alone = column.is_plain and not any(other.head & SPENDING for other in others)
        spending = SPENDING if is_spending else (), 0.6 if is_alone else 0.2
        own = column.head, 0.6 if column.derived else 1
        # "$85 an hour" asks for a rate, and "76 hours" for a column of minutes.
        unit = self.subject.per if column.per else self.figure.measure if column.measure else ""
        text = f"{column.title} in {self.table.title}" if column.is_plain else column.title
        return replace(
            base,
            words=tied(
                base.words, own, (words.sense_terms(column.senses), 0.6), spending, (terms(unit), 0.8)
            ),
            text=text.replace("_", " "),
            label=column.head,
            adjacent=column.head,
            column=column.title,
            is_made=column.derived,
            years=words.years_in(column.head) or base.years,
            back=bool(column.head & _EARLIER),
            senses=column.senses,
            measure=column.measure,
            net="net" in column.head.union(*base.names),
            per=column.per,
            takes_in=base.takes_in | column.head,
            typed=(column.unit or "count") == self.figure.unit,
            plain=base.plain and column.unit in (self.figure.unit, ""),
        )

    def _as_claimed(self, column: Numbers, value: Decimal) -> Value | None:
        unit = self.figure.unit
        if "date" in (unit, column.unit):
            return date.fromordinal(int(value)) if unit == column.unit else None
        if unit == "percent":
            return value * 100 if column.is_fraction else value if column.may_be_percent else None
        if column.unit == "percent" or (unit == "money" and (column.measure or column.head & _QUANTITY)):
            return None
        if unit == "count" and column.unit == "money" and (not self.figure.text or self.figure.luck > 0.01):
            return None  # a bare number may be dollars, but only if it has many digits
        # Credits, and payments in an account that shows them as negative, are spoken of with no sign.
        is_unsigned = value < 0 and "-" not in self.figure.text
        is_outflow = is_unsigned and self.table.summary(column, self.chosen.sql).high <= 0
        return converted(-value if is_outflow else value, column.measure, self.figure.measure)

    def _of_column(self, column: Numbers) -> Iterator[ClaimReading]:
        if self._as_claimed(column, Decimal(1)) is None:
            return
        whole = self.table.summary(column, self.chosen.sql)
        if whole.rows and whole.currency != SPOILT:
            for reading in self._values(column, whole, replace(self._of(column), currency=whole.currency)):
                if (value := self._as_claimed(column, reading.number)) is not None:
                    reading.value = value
                    yield reading

    def _values(self, column: Numbers, whole: Summary, base: ClaimReading) -> Iterator[ClaimReading]:
        subject, table, where = self.subject, self.table, f"{self.chosen.sql} AND {column.sql} IS NOT NULL"
        adds = "date" != self.figure.unit != "percent" and not (column.is_fraction or column.per)
        over = f"{column.title} over {whole.rows:,} rows"

        def cell(held: Decimal, plain: object, op: str = "cell", **more: Any) -> ClaimReading:
            how = column.title if op.endswith("cell") else f"{op} {over}"
            sources = table.sources(f"{where} AND {column.sql} = {Decimal(held):f}")
            per = column.per or (ROW if whole.rows > 1 or "month" in table.period_kinds else "")
            return self._made(base, held, op, how, plain, kind="labelled", sources=sources, per=per, **more)

        def agreeing() -> list[Decimal]:
            held = (
                Decimal(one) for (one,) in table.ask(f"DISTINCT {column.sql}", where, "ORDER BY 1 LIMIT 2000")
            )
            return [one for one in held if self.figure.agrees(self._as_claimed(column, one) or one)]

        is_running = column.head & terms("total cumulative revised new") and not column.derived
        if whole.rows == 1:
            former = bool(table.count(f"{where} AND {table.superseded}") or column.is_former)
            yield from () if table.sums_only else [cell(whole.low, True, former=former)]
            return
        if table.age and (is_running or not (subject.says("total") or (adds and column.is_plain))):
            (newest, age), (_, last) = table.ask(
                f"{column.sql}, {table.age}", where, "ORDER BY 2 DESC LIMIT 2"
            )
            yield cell(newest, age != last, revised=age != last)
            yield from (cell(held, False, SOME, former=age != last) for held in agreeing() if held != newest)
            return
        # "The largest charge" is one row, and "travel was the largest cost" is a sum.
        is_extreme = subject.says("largest", "smallest")
        is_one = is_extreme and (subject.says("single") or not base.names)
        is_middle = subject.says("mean", "median") or subject.per or "average" in subject.sentence
        if adds:
            plain, net = not (is_one or is_middle or table.age), base.net or whole.low < 0
            more = {"rows": whole.rows, "net": net, "former": column.is_former}
            yield self._made(base, whole.total, "sum", f"sum of {over}", plain, "total", **more)
        if column.unit != "date" and (is_middle or not adds or column.senses & {"mean"}):
            yield from self._middles(column, whole, replace(base, per=column.per or "one"), over)
        for held, word in ((whole.high, "largest"), (whole.low, "smallest")):
            if subject.says(word) or column.head & terms("max" if word == "largest" else "minimum"):
                plain = is_one and not self._groups(subject.tied(CLAUSE) - RECORDS)
                yield cell(held, plain, word, said=subject.cue(word))
        for pick, word in (("arg_max", "latest"), ("arg_min", "earliest")):
            if subject.says(word):
                ((held,),) = table.ask(f"{pick}({column.sql}, {table.clock})", where)
                yield from [cell(held, False, word, said=subject.cue(word))] if held else ()
        if whole.low == whole.high:
            yield cell(whole.low, is_middle or not adds, unasked=base.unasked or subject.says("total"))
        elif not (table.sums_only or base.unasked or subject.says("total", "mean")):
            among = table.count(where, f"DISTINCT {column.sql}")
            yield cell(next(iter(agreeing()), whole.high), False, SOME, among=among)

    def _groups(self, said: Terms) -> list[TableLabels]:
        """The columns that the claim names without naming a value, as in "per vendor"."""
        said -= self.chosen.about | SPENDING
        heads = {c: terms(c.title.split()[0]) if c.period_of else widen(c.head) for c in self.table.labels}
        return [column for column, head in heads.items() if head & said and len(column.values) > 1]

    def _middles(
        self, column: Numbers, whole: Summary, base: ClaimReading, over: str
    ) -> Iterator[ClaimReading]:
        subject = self.subject
        if subject.says("median") and not self.table.sums_only:
            ((median,),) = self.table.ask(f"median({column.sql})", self.chosen.sql)
            senses = base.senses | {"median"}
            yield self._made(base, median, "median", f"median of {over}", True, "median", senses=senses)
        base.senses |= {"mean"}
        plain = subject.says("mean") and not self._groups(terms(subject.per) - RECORDS)
        yield self._made(base, whole.total / whole.rows, "mean", f"mean of {over}", plain, "average mean")

    def _counts(self) -> Iterator[ClaimReading]:
        subject, table, chosen, base = self.subject, self.table, self.chosen, self._base
        rows, counted = table.count(chosen.sql), subject.counted
        # Where a column holds counts, its sum is the likelier meaning.
        tallies = (c.head & _QUANTITY or c.head & counted for c in table.numbers if not c.unit)
        plain = not any(tallies) and not self.figure.measure
        for column in self._groups(counted):
            if not (column.is_free_text or column in (one.column for one in chosen.filters)):
                blank = column.among(code for code, value in enumerate(column.values) if not value)
                number = table.count(f"{chosen.sql} AND NOT {blank}", f"DISTINCT {column.sql}")
                how, held = f"count of different {column.title}", tied(base.words, (counted, 0.9))
                kinds = replace(base, words=held, text=column.title, label=column.head)
                yield self._made(kinds, number, "kinds", how, plain and number > 1)
                plain &= number == rows
        if not self.figure.measure:
            held = tied(base.words, (table.row_words, 0.8))
            base = replace(base, words=held, text=table.row_name, column="rows")
            is_named = counted & widen(table.row_words) or chosen.about & subject.tied(OWN)
            yield self._made(base, rows, "count", "count of rows", plain and rows > 1 and is_named)

    def _shares(self) -> Iterator[ClaimReading]:
        """The chosen rows against all rows, or against those that one filter fewer would choose."""
        table, chosen, row_words = self.table, self.chosen, self.table.row_words - SPENDING
        if not (narrowing := [one for one in chosen.filters if one.terms and one.text]):
            return
        has_rates = any(column.unit == "percent" or column.is_fraction for column in table.numbers)
        simple = len(narrowing) == 1 and not has_rates and not self.subject.says("up", "down", "remains")
        summed = [c for c in table.numbers if c.unit in ("money", "") and not (c.is_fraction or c.per)]
        part, is_named = table.count(chosen.sql), widen(row_words) & self.subject.tied(OWN)
        rows = replace(self._base, kind="derived", text=table.row_name)
        rows.words = tied(rows.words, (row_words, 0.8))
        for whole in dict.fromkeys([*(chosen.without(one).sql for one in narrowing), "true"]):
            if (size := table.count(whole)) == part:
                continue
            share = Decimal(part) * 100 / size
            yield self._made(rows, share, "share of rows", f"share of {size:,} rows", simple and is_named)
            for column in summed:
                ours, everything = table.summary(column, chosen.sql), table.summary(column, whole)
                if ours.rows and everything.total and everything.currency != SPOILT:
                    base = replace(self._of(column), kind="derived", plain=self._base.plain)
                    share, plain = (
                        ours.total * 100 / everything.total,
                        simple and not (is_named or column.senses),
                    )
                    yield self._made(base, share, "share of a sum", f"share of {column.title}", plain)
