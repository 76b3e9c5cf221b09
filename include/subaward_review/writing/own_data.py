"""A user's CSV as a typed table. Amounts are exact decimals, and an id such as 007 stays text."""

import hashlib
import re
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from subaward_review.domain.errors import Unreadable
from subaward_review.receipts.figures import money_value
from subaward_review.text.amounts import decimal_mark_of, parse_cents
from subaward_review.text.dates import date_orders, parse_date
from subaward_review.writing.files import read_file


class DataColumn(Struct, frozen=True):
    name: str
    type: str
    #: None is a blank, which is never a zero.
    values: list[str | None]


class OwnTable(Struct, frozen=True):
    file: str
    sha256: str
    columns: list[DataColumn]


def read_table(path: Path) -> OwnTable:
    from subaward_review.documents import read_document

    data = read_file(path)
    try:
        rows = read_document(path.name, data).rows
    except Unreadable as error:
        raise Unreadable(f"{path}: {error}") from error
    if not rows:
        raise Unreadable(f"{path} is empty")
    header, *body = (row.values if row.grid else [row.text.strip()] for row in rows)
    names = [re.sub(r"\W+", "_", name.strip().casefold()).strip("_") for name in header]
    if not all(names) or len(set(names)) < len(names):
        raise Unreadable(f"{path}: each column needs a heading of its own in the first row")
    for row, values in zip(rows[1:], body, strict=True):
        if len(values) > len(names):
            raise Unreadable(f"{path}, {row.quote.place}: it has more cells than there are headings")
    columns = [
        _typed(name, [(row[place].strip() or None) if place < len(row) else None for row in body])
        for place, name in enumerate(names)
    ]
    return OwnTable(path.name, hashlib.sha256(data).hexdigest(), columns)


def _typed(name: str, values: list[str | None]) -> DataColumn:
    filled = [value for value in values if value]
    if not filled or any(re.fullmatch(r"0[0-9]+|[0-9]{19,}", value) for value in filled):
        return DataColumn(name, "VARCHAR", values)
    if all(re.fullmatch(r"-?[0-9]+", value) for value in filled):
        return DataColumn(name, "BIGINT", values)
    mark, orders = decimal_mark_of(filled), date_orders(filled)
    readers: dict[str, Callable[[str], str]] = {
        "DATE": lambda text: str(parse_date(text, orders[0] if len(orders) == 1 else None)),
        "DECIMAL(18, 2)": lambda text: money_value(parse_cents(text, mark)),
    }
    for type, read in readers.items():
        try:
            return DataColumn(name, type, [value and read(value) for value in values])
        except Unreadable:
            continue
    if all(re.fullmatch(r"-?[0-9]{1,15}(?:\.[0-9]{1,12})?", value) for value in filled):
        return DataColumn(name, "DECIMAL(28, 12)", values)
    return DataColumn(name, "VARCHAR", values)
