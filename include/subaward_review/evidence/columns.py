"""Tells what each column of a table holds, and adds the columns that the table leaves to its reader."""

import itertools
from collections.abc import Iterable, Sequence
from datetime import date

import numpy as np
import pyarrow as pa

from subaward_review.evidence import words
from subaward_review.evidence.cells import MONEY, read_date, read_number, unit_of
from subaward_review.evidence.tables import SPOILT, EvidenceTable, Numbers
from subaward_review.evidence.words import Terms, period_kind, telling, terms, timeless, words_of
from subaward_review.text.amounts import decimal_mark_of
from subaward_review.text.currencies import foreign_currency
from subaward_review.text.dates import date_orders

_NOTHING = frozenset(("", "-", "–", "—", "n/a", "na", "none", "null", "tbd"))
_KEYS = terms("id code ref zip phone year fy version revision amendment modification phase cohort grade")
_VERSIONS = words.FORMER | terms("fy total revised amended")
_QUARTERS = {month: f"@q{place // 3 + 1}" for place, month in enumerate(words.MONTH_TERMS)}


def filled(
    table: EvidenceTable, titles: list[str], columns: Iterable[Sequence[str]], caption: str = ""
) -> EvidenceTable:
    table.titles = titles
    for title, cells in zip(titles, columns, strict=True):
        coded = pa.array(cells, pa.string()).dictionary_encode()
        _add(table, title, coded.dictionary.to_pylist(), coded.indices.to_numpy(), caption)
    # A column of currencies speaks for each amount whose own cell and header do not.
    usual = "'USD'"
    for named in (column for column in table.labels if column.head & terms("currency ccy")):
        currencies = [foreign_currency(value.upper()) or "USD" for value in named.values]
        usual = table.store(currencies, named.codes, pa.string())
    for column in table.numbers:
        column.currency = f"if({column.currency} = '', {usual}, {column.currency})"
    table.numbers += _worked_columns([column for column in table.numbers if column.unit in ("", "money")])
    if any(column.head & terms("revised amended current") for column in table.numbers):
        for column in table.numbers:
            column.is_former = bool(column.head & words.FORMER)
    # Under a header such as "Amount" or "Year 2", the table's name says whether it is a budget.
    is_alone = len(table.numbers) - len(table.dates) == 1
    for column in table.numbers if not table.head & terms("actual spent expenses") else ():
        if timeless(column.head) <= _VERSIONS or (is_alone and column.head <= words.PLAIN_HEADERS):
            column.senses = words.senses(table.head)
        if "budget" in table.head and not (column.unit or column.measure) and column.largest > 999:
            column.unit = "money"
    return table


def _add(table: EvidenceTable, title: str, values: list[str], codes: np.ndarray, caption: str) -> None:
    """`values` are a column's different cells, and `codes` each row's place among them."""
    present = [value for value in values if value.lower() not in _NOTHING]
    if not (sample := present[:: max(1, len(present) // 200)]):
        return
    order, mark, most = (date_orders(sample) or ["mdy"])[0], decimal_mark_of(sample), 0.8 * len(sample)
    if sum(read_date(value, order) is not None for value in sample) >= most:
        days = [read_date(value, order) for value in values]
        column = Numbers(
            title, table.store([day and day.toordinal() for day in days], codes, pa.int32()), "date"
        )
        table.numbers.append(column)
        table.clocks.append(column)
        _add_periods(table, title, [words.periods_of(day) if day else frozenset() for day in days], codes)
    elif not _is_key(title, sample) and sum(bool(read_number(value, mark)) for value in sample) >= most:
        read = [read_number(value, mark) for value in values]
        typical = max(filter(None, read), key=lambda number: (bool(number.mark), abs(number.value)))
        unit, scale = unit_of(title, caption, typical)
        named = foreign_currency(f"{title.replace('_', ' ').upper().partition(' PER ')[0]} {caption}")
        usual = named or ("USD" if "usd" in title.lower() else "")
        blanks = (None if value.lower() in _NOTHING else SPOILT for value in values)
        marks = [(n.mark.strip("%") or usual) if n else blank for n, blank in zip(read, blanks, strict=True)]
        sql = table.store([n and round(n.value * scale, 8) for n in read], codes, pa.decimal128(38, 8))
        currency = table.store(marks, codes, pa.string())
        table.numbers.append(Numbers(title, sql, unit, currency, abs(typical.value)))
    else:
        _add_words(table, title, values, codes)


def _add_words(table: EvidenceTable, title: str, values: list[str], codes: np.ndarray) -> None:
    spelt = _spelling(title, values)
    held = spelt or [terms(value) for value in values[:200]]
    is_time = len(values) < 200 and all(map(words.periods_in, held))
    if is_time:
        _add_periods(table, title, held, codes)
        if all(firsts := list(map(_first_day, values, held))):
            table.clocks.append(Numbers(title, table.store(firsts, codes, pa.int32()), "date"))
    # "Fall 2025" and "Sep-Oct" say more than one month, quarter and year do.
    if not is_time or any(telling(timeless(some)) or _is_stretch(some) for some in held):
        table.add_labels(title, values, codes, spelt=spelt)


def _first_day(value: str, held: Terms) -> int | None:
    """Of a month or a quarter of a calendar year."""
    years = [int(term[1:]) for term in held if period_kind(term) == "year"]
    months = [n for n, term in enumerate(words.MONTH_TERMS, 1) if term in held or _QUARTERS[term] in held]
    is_dated = years and months and "fy" not in value.lower()
    return date(years[0], months[0], 1).toordinal() if is_dated else None


def _is_stretch(some: Terms) -> bool:
    return len(set(map(period_kind, some))) < len(some)


def _is_key(title: str, sample: list[str]) -> bool:
    """Ids, years and serial numbers are words, which it would make no sense to add up."""
    head, said = terms(title), words_of(title)
    last = [term for term in words.in_order(title) if term not in words.PLAIN_HEADERS][-1:]
    is_short = len(head - words.PLAIN_HEADERS) < 3
    is_named = _KEYS.intersection(last) and is_short and not head & (MONEY | terms("age"))
    is_numbered = len(said) in (1, 2) and said[-1] in ("number", "month", "quarter", "account")
    first = int(sample[0]) if sample[0].isdecimal() and len(sample[0]) < 12 else 0
    is_serial = len(sample) > 2 + (first != 1) and sample == [str(first + n) for n in range(len(sample))]
    are_years = all(len(value) == 4 and "2000" < value < "2040" for value in sample) and not head & MONEY
    is_key = is_named or is_numbered or is_serial or (are_years and len(sample) > 1)
    return bool(is_key) and not words.periods_in(head) and all(v.replace(".", "").isdigit() for v in sample)


def _spelling(title: str, values: list[str]) -> list[Terms] | None:
    lowered = {value.lower() for value in values[:60]} - {""}
    if lowered <= {"yes", "y", "true", "no", "n", "false"}:
        return [terms(title if value.lower()[:1] in ("y", "t") else "") for value in values]
    if lowered <= {"f", "m", "x"}:
        return [terms({"f": "female", "m": "male"}.get(value.lower(), "")) for value in values]
    if not all(value.isdigit() and len(value) < 3 for value in lowered):
        return None
    named = (f"2000-{value:0>2}" if title.lower() == "month" else f"{title} {value}" for value in values)
    return [terms(text) - {"@2000"} for text in named]


def _add_periods(table: EvidenceTable, title: str, periods: list[Terms], codes: np.ndarray) -> None:
    periods = [held | {_QUARTERS[term] for term in held if term in _QUARTERS} for held in periods]
    for kind in ("month", "quarter", "year", "project year"):
        found = [sorted(term for term in held if period_kind(term) == kind) for held in periods]
        if kind in ("month", "quarter") and any(len(some) > 1 for some in found):
            continue
        own = ["".join(some[-1:]) for some in found]
        if any(values := sorted(set(own))):
            recoded = np.array([values.index(term) for term in own])[codes]
            spelt = [frozenset([term]) - {""} for term in values]
            shown = [term[1:].title() for term in values]
            table.add_labels(f"{kind} of {title}", shown, recoded, spelt=spelt, period_of=title)


def _worked_columns(plain: list[Numbers]) -> list[Numbers]:
    """Quantity times price, or debits less credits."""
    prices = [column for column in plain if column.per]
    counts = [c for c in plain if c.head & terms("qty quantity hour unit mile night") and not c.per]
    parts = [c for c in plain if not (c.measure or c.is_fraction or c.per or c in counts)]
    if len(prices) == len(counts) == 1 and not parts:
        cost = f"{prices[0].sql} * {counts[0].sql}"
        return [Numbers("total cost", cost, "money", prices[0].currency, derived=True)]
    if [column.head for column in parts[:2]] == [terms("debit"), terms("credit")]:
        net, currency = f"(coalesce({parts[0].sql}, 0) - coalesce({parts[1].sql}, 0))", parts[0].currency
        return [Numbers("amount", net, "money", f"least({currency}, {parts[1].currency})", derived=True)]
    return []


def join_tables(tables: list[EvidenceTable]) -> None:
    """Lends a roster's columns to a table that names the same people or ids, such as a payroll."""
    own = {table: [column for column in table.labels if not column.period_of] for table in tables}
    keys = [
        (roster, key, {value: row for row, value in enumerate(key.values)})
        for roster in tables
        for key in own[roster]
        if len(key.values) == roster.size > 1 and len(own[roster]) > 1
    ][:200]
    for table, (roster, key, rows) in itertools.product(tables, keys):
        for column in own[table] if table is not roster else ():
            if all(value in rows for value in column.values if value):
                where = np.array([rows.get(value, -1) for value in column.values])[column.codes]
                for extra in own[roster]:
                    if extra is not key and all(extra.head != other.head for other in table.labels):
                        codes = np.where(where < 0, len(extra.values), extra.codes[where])
                        spelt = [*extra.value_terms, frozenset()]
                        table.add_labels(extra.title, [*extra.values, ""], codes, spelt=spelt)
