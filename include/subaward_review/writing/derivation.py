"""Derive a report's figures from a home as it stood at one commit. Export and `verify` both come here."""

import hashlib
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import ROUND_HALF_UP, Decimal, InvalidOperation
from typing import Any, get_args

import duckdb
import pyarrow as pa
from msgspec import Struct

from subaward_review.domain.errors import SubawardError
from subaward_review.domain.portfolio import Position
from subaward_review.domain.terms import Period
from subaward_review.receipts.figures import Figure, Receipt, Unit, receipt_for
from subaward_review.store import Store, ledger, sql
from subaward_review.writing.own_data import OwnTable
from subaward_review.writing.spec import Selection, Standard, in_language

EVERYONE = "all subrecipients"
MAX_GROUPS = 1000

_UNITS: dict[str, Unit] = {"count": "count", "cents": "money", "dollars": "money", "percent": "percent"}
_NO_ROWS = hashlib.sha256().hexdigest()
#: A spec's own data may have one of these names, and then takes that table's place.
_GIVE_WAY = ("quarantine", "subawards", "payments", "portfolio")
_SUM = re.compile(r"\s*sum\(([^()]+)\)\s*", re.IGNORECASE)
_COUNT = re.compile(r"\s*count\(\s*\*?\s*\)\s*", re.IGNORECASE)


class Recipe(Struct, frozen=True, kw_only=True):
    """All that the figures rest on besides the stored tables. The home keeps it, so that neither a later
    release nor a change to the spec or its data can break a bundle."""

    #: The format that it was sealed in. From 2, a row whose amount changed is another row to the public edition.
    version: int = 1
    at: datetime
    commit: int
    ledger_entries: int
    period: Period
    previous: Period
    as_of: date
    public: bool
    standard: Standard
    own_figures: tuple[Selection, ...]
    own_data: dict[str, OwnTable]
    #: The figures that a public edition could not show, beside those that were published before it.
    held_back: tuple[str, ...] = ()
    #: As it stood on `as_of`.
    portfolio: tuple[Position, ...] = ()

    @property
    def selections(self) -> tuple[Selection, ...]:
        return (*self.standard.figures, *self.own_figures)


@dataclass
class BreakdownCell:
    """A figure with its place in the report."""

    figure: Figure
    selection: Selection
    by: str = ""
    group: str = ""
    #: The ids of the figures that it is calculated from.
    operands: tuple[str, ...] = ()
    #: Only for a public edition: its rows, each with the person whose pay it is.
    members: dict[str, str | None] = field(default_factory=dict)


def cell_id(id: str, by: str = "", group: str = "") -> str:
    return f"{id}.{by}[{group}]" if by else id


def measure_of(selection: Selection) -> str | None:
    """What a figure adds up over its rows: "1" for a count, and None where it is no plain sum."""
    if _COUNT.fullmatch(selection.value):
        return "1"
    summed = _SUM.fullmatch(selection.value.casefold())
    return "".join(summed[1].split()) if summed and "distinct" not in summed[1] else None


def derive(store: Store, recipe: Recipe) -> dict[str, BreakdownCell]:
    with sql.connect(store, recipe.commit, recipe.version) as db:
        return _Derivation(db, store, recipe).cells


class _Derivation:
    def __init__(self, db: duckdb.DuckDBPyConnection, store: Store, recipe: Recipe) -> None:
        self.db, self.recipe = db, recipe
        self.cells: dict[str, BreakdownCell] = {}
        self._prepare(store)
        has_previous = self._run("SELECT 1 FROM invoices WHERE received < $start LIMIT 1").fetchall()
        for selection in recipe.selections:
            try:
                if selection.ratio:
                    self._ratio(selection, *selection.ratio)
                    continue
                if not self._select(selection):
                    raise SubawardError(
                        f"the query of the figure {selection.id} returns nothing for {recipe.period};"
                        " if that rightly means zero, give it `may_be_empty: true`"
                    )
                comparable = selection.compare and (has_previous or selection in recipe.own_figures)
                if comparable and self._select(selection, previous=True):
                    self._compare(selection)
            except duckdb.Error as error:
                reason = " ".join(str(error).split("\nLINE")[0].split())[:400]
                raise SubawardError(f"the query of the figure {selection.id} failed: {reason}") from None
        self._fill_empty_groups()

    def _prepare(self, store: Store) -> None:
        db, recipe = self.db, self.recipe
        # A spec's queries may read the home's tables, and no other file.
        paths = [path for (path,) in db.execute("SELECT DISTINCT filename FROM commit_files").fetchall()]
        db.execute("SET temp_directory = ''")
        db.execute("SET allowed_paths = ?", [paths])
        db.execute("SET enable_external_access = false")
        db.execute("SET python_enable_replacements = false")
        db.execute("SET lock_configuration = true")
        # A run that stopped and was resumed has two entries, and the later one stands.
        runs = {
            entry["commit"]["number"]: entry["counts"]
            for entry in ledger.entries(store.home)[: recipe.ledger_entries]
            if entry["kind"] == "run" and entry.get("commit")
        }
        rows = [{"commit_number": number, **counts} for number, counts in runs.items()]
        schema = pa.schema(
            [(name, pa.int64()) for name in ("commit_number", "received", "reviewed", "quarantined")]
        )
        db.from_arrow(pa.Table.from_pylist(rows, schema)).create("runs")
        db.from_arrow(_portfolio_table(recipe.portfolio)).create("portfolio")
        try:
            for name, query in recipe.standard.tables.items():
                self._run(f"CREATE TABLE {name} AS {query}")
        except duckdb.Error as error:
            raise SubawardError(f"the stored tables cannot be read: {error}; run `subaward verify`") from None
        if not self._run("SELECT 1 FROM invoices WHERE received >= $start LIMIT 1").fetchall():
            first, last = db.execute("SELECT min(received), max(received) FROM reviews").fetchall()[0]
            raise SubawardError(
                f"no invoice was received from {recipe.period}, so there is nothing to report;"
                f" those on file came from {first} to {last}"
            )
        for name, table in recipe.own_data.items():
            texts = pa.table({column.name: pa.array(column.values, pa.string()) for column in table.columns})
            casts = ", ".join(f'CAST("{c.name}" AS {c.type}) AS "{c.name}"' for c in table.columns)
            if name in _GIVE_WAY:
                db.execute(f"DROP TABLE {name}")
            try:
                db.from_arrow(texts).project(casts).create(name)
            except duckdb.Error:
                raise SubawardError(f"{table.file} cannot be the table {name}: that name is taken") from None

    def _run(self, query: str, period: Period | None = None) -> duckdb.DuckDBPyConnection:
        period, recipe = period or self.recipe.period, self.recipe
        known = {"start": period.start, "end": period.end, "as_of": recipe.as_of}
        known["previous_start"] = recipe.previous.start
        statements = self.db.extract_statements(query)
        if len(statements) != 1:
            raise duckdb.InvalidInputException("it must be a single statement")
        if unknown := statements[0].named_parameters - known.keys():
            raise duckdb.InvalidInputException(f"it may use $start, $end and $as_of, and not ${min(unknown)}")
        return self.db.execute(query, {name: known[name] for name in statements[0].named_parameters})

    def _select(self, selection: Selection, previous: bool = False) -> bool:
        """The value, the count and the hash all come from this one selection of rows."""
        period, breakdowns = (self.recipe.previous, ()) if previous else (self.recipe.period, selection.by)
        query = selection.rows.strip().rstrip(";")
        if [each.type for each in self.db.extract_statements(query)] != [duckdb.StatementType.SELECT]:
            raise duckdb.InvalidInputException("it must be a single SELECT")
        self._run(f"CREATE OR REPLACE TEMP TABLE picked AS {query}", period)
        names = [row[0] for row in self.db.execute("DESCRIBE picked").fetchall()]
        quoted = ['"' + name.replace('"', '""') + '"' for name in names]
        fields = ", ".join(f"coalesce(CAST({name} AS VARCHAR), chr(0))" for name in quoted)
        text = f"concat_ws(chr(31), {fields})"
        value = selection.value or f"any_value({quoted[0]})"
        summary = f"{value}, count(*), sha256(array_to_string(list_sort(list({text})), chr(30))) FROM picked"
        total, count, digest = self._run(f"SELECT {summary}", period).fetchall()[0]
        if not selection.value and (count > 1 or len(names) > 1):
            raise duckdb.InvalidInputException("it returns more than one cell; give the figure a `value`")
        if (not count or total is None) and not selection.may_be_empty:
            return False
        whole = self._add(selection, (total, count, digest), previous=previous)
        for by in breakdowns:
            groups = self._run(f"SELECT {_group(by)}, {summary} GROUP BY 1 ORDER BY 1", period).fetchall()
            if len(groups) > MAX_GROUPS:
                raise duckdb.InvalidInputException(f"it has over {MAX_GROUPS:,} groups by {by}")
            for group, *result in groups:
                self._add(selection, result, by, group)
        if self.recipe.public and selection.public and measure_of(selection):
            # A row is known by its `id`, and its `line` if it has one, or else by all that it holds.
            known = ", ".join(name for name in ("id", "line") if name in names)
            self._list_members(whole, breakdowns, f"concat_ws(':', {known})" if "id" in names else text)
        return True

    def _list_members(self, whole: BreakdownCell, breakdowns: tuple[str, ...], key: str) -> None:
        selection, measure = whole.selection, measure_of(whole.selection)
        is_pay = measure != "1" and selection.person not in ("", "nobody")
        person = f"CAST(({selection.person}) AS VARCHAR)" if is_pay else "NULL"
        amount = _SUM.sub(r"\1", selection.value) if measure != "1" else "1"
        key = f"concat({key}, '=', {amount})" if self.recipe.version > 1 else key
        unique = f"concat({key}, '#', row_number() OVER (PARTITION BY {key}))"
        query = f"SELECT {', '.join([unique, person, *map(_group, breakdowns)])} FROM picked WHERE ({amount}) <> 0"
        for row, whose, *groups in self._run(query).fetchall():
            whole.members[row] = whose
            for by, group in zip(breakdowns, groups, strict=True):
                self.cells[cell_id(selection.id, by, group)].members[row] = whose

    def _add(
        self,
        selection: Selection,
        result: Sequence[Any],
        by: str = "",
        group: str = "",
        previous: bool = False,
    ) -> BreakdownCell:
        value, rows, digest = result
        period = self.recipe.previous if previous else self.recipe.period
        id = f"{selection.id}.previous" if previous else cell_id(selection.id, by, group)
        if value is None and not (selection.may_be_empty and measure_of(selection)):
            raise SubawardError(f"the figure {id} has no value for {period}, and a blank is not zero")
        inputs = {"start": str(period.start), "end": str(period.end), "as_of": str(self.recipe.as_of)}
        inputs |= {"commit": str(self.recipe.commit)} | ({"by": by, "group": group} if by else {})
        method = f"SELECT {selection.value or '*'} FROM ({' '.join(selection.rows.split())})"
        receipt = Receipt(method, inputs, rows, digest if rows else _NO_ROWS, self.recipe.at)
        label, definition = (in_language(text, "en") for text in (selection.label, selection.definition))
        label += ", previous period" if previous else ""
        subject, unit = f"{by} {group}" if by else EVERYONE, _UNITS[selection.unit]
        figure = Figure(id, subject, label, unit, _exact(selection, value or 0), definition, receipt)
        self.cells[id] = BreakdownCell(figure, selection, by, group)
        return self.cells[id]

    def _calculated(
        self, selection: Selection, id: str, unit: Unit, value: str, how: str, *operands: str
    ) -> None:
        figures = [self.cells[operand].figure for operand in operands]
        inputs = {figure.id: figure.value for figure in figures}
        receipt = receipt_for(how, inputs, [figure.receipt.rows_sha256 for figure in figures], self.recipe.at)
        label = ", ".join([in_language(selection.label, "en"), *id.split(".")[1:]])
        figure = Figure(id, EVERYONE, label, unit, value, in_language(selection.definition, "en"), receipt)
        self.cells[id] = BreakdownCell(figure, selection, operands=operands)

    def _compare(self, selection: Selection) -> None:
        id, before = selection.id, f"{selection.id}.previous"
        change = Decimal(self.cells[id].figure.value) - Decimal(self.cells[before].figure.value)
        trend = "rose" if change > 0 else "fell" if change < 0 else "unchanged"
        self._calculated(
            selection, f"{id}.change", _UNITS[selection.unit], f"{change:f}", f"{id} - {before}", id, before
        )
        self._calculated(selection, f"{id}.trend", "trend", trend, f"the sign of {id} - {before}", id, before)

    def _ratio(self, selection: Selection, part: str, whole: str) -> None:
        above, below = (Decimal(self.cells[id].figure.value) for id in (part, whole))
        if not below:
            raise SubawardError(f"the figure {selection.id} cannot be computed, because {whole} is zero")
        value = _exact(selection, above * 100 / below)
        self._calculated(selection, selection.id, "percent", value, f"100 * {part} / {whole}", part, whole)

    def _fill_empty_groups(self) -> None:
        """A subrecipient with no held invoice has a true zero, with a receipt of no rows."""
        standard = self.recipe.standard
        groups = {by: dict.fromkeys(names) for by, names in standard.groups.items()}
        for cell in self.cells.values():
            if cell.by and cell.selection in standard.figures:
                groups.setdefault(cell.by, {})[cell.group] = None
        for selection in standard.figures:
            for by, group in [(name, each) for name in selection.by for each in groups.get(name, ())]:
                if cell_id(selection.id, by, group) not in self.cells:
                    self._add(selection, (0, 0, None), by, group)


def _portfolio_table(positions: tuple[Position, ...]) -> pa.Table:
    types = {str: pa.string(), int: pa.int64(), bool: pa.bool_(), date: pa.date32()}
    columns = {"flags": pa.array([each.flags for each in positions], pa.list_(pa.string()))}
    for name, kind in Position.__annotations__.items():
        if name not in ("flags", "attributes"):
            column = types[(get_args(kind) or (kind,))[0]]
            columns[name] = pa.array([getattr(each, name) for each in positions], column)
    return pa.table(columns)


def _group(by: str) -> str:
    return f"""coalesce(nullif(trim(CAST("{by}" AS VARCHAR)), ''), '(blank)')"""


def _exact(selection: Selection, value: object) -> str:
    """Money to the cent and percentages to two decimals, rounded half up. A count must be whole."""
    with suppress(InvalidOperation):
        number = Decimal(str(value)).scaleb(-2 if selection.unit == "cents" else 0)
        rounded = number.quantize(Decimal(1 if selection.unit == "count" else "0.01"), ROUND_HALF_UP)
        if rounded.is_finite() and (selection.unit != "count" or rounded == number):
            return f"{rounded + 0:f}"
    raise SubawardError(
        f"the figure {selection.id} is {str(value)[:40]!r}, which is not a value in {selection.unit}"
    )
