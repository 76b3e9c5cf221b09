"""A register kept as a spreadsheet: a row for each subaward, and further rows or sheets for what it lists.

Every row becomes a piece of the mapping that a terms file would hold, so both are read by the same code.
"""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from subaward_review.conventions.aliases import Conventions
from subaward_review.domain.errors import Unreadable
from subaward_review.domain.terms import subaward_key
from subaward_review.terms import names
from subaward_review.terms.columns import SHEETS, TermColumn, columns_of, is_header
from subaward_review.terms.listing import Listing, is_a_footer, listings_in, spelt_day, tidied
from subaward_review.terms.names import slug

_RATE_OR_BUDGET = ("indirect", "fa", "idc", "overhead", "fringe")
_DATES = ("start", "end", "date", "from", "to", "due", "opening_date")

Cells = list[tuple[TermColumn, str]]


@dataclass
class SheetEntry:
    mapping: dict[str, Any]
    places: list[str] = field(default_factory=list)
    #: Whether some row gives its own terms, and not only an approval, a rate or an amendment.
    listed: bool = False


def read_sheets(
    name: str, data: bytes, conventions: Conventions, registered: Container[str]
) -> list[tuple[str, dict[str, Any]]]:
    """Each subaward's mapping, with the rows that it came from. The `registered` need no row of their own."""
    entries: dict[str, SheetEntry] = {}
    for sheet in listings_in(name, data, lambda cells: is_header(list(map(tidied, cells)))):
        role = next((role for role in SHEETS if re.search(role, slug(sheet.title))), "")
        if role and not sheet.header and any(tidied(cell) for _, cells in sheet.body for cell in cells):
            raise Unreadable(f"{name}: sheet {sheet.title}, no column is headed Subaward")
        for place, subaward, cells in _rows(name, sheet, role, conventions) if sheet.header else ():
            entry = entries.setdefault(subaward_key(subaward), SheetEntry({"subaward": subaward}))
            entry.places.append(place)
            _add_row(entry, cells, role, f"{name}: {place}")
    if not entries:
        raise Unreadable(f"{name}: no row lists a subaward; the table needs a column headed Subaward")
    for key, entry in entries.items():
        if not entry.listed and key not in registered:
            number = entry.mapping["subaward"]
            raise Unreadable(f"{name}: {entry.places[0]}: no row gives the terms of {number} itself")
    return [(f"{name}: {'; '.join(entry.places[:6])}", entry.mapping) for entry in entries.values()]


def _rows(name: str, sheet: Listing, role: str, conventions: Conventions) -> Iterator[tuple[str, str, Cells]]:
    """Each row's place, its subaward's number, and its filled cells."""
    headings = list(map(tidied, sheet.headings))
    body = [(sheet.place(row), list(map(tidied, cells))) for row, cells in sheet.body]
    body = [(place, cells) for place, cells in body if not is_a_footer(cells)]
    where = f"{name}: {sheet.place(sheet.header)}"
    columns = columns_of(headings, [cells for _, cells in body], role, conventions, where)
    numbered_by = "subaward" if any(each.target == "subaward" for each in columns) else "po_numbers"
    subaward = ""
    for place, cells in body:
        for heading, cell in zip_longest(headings, cells):
            if cell and not heading:
                raise Unreadable(f"{name}: {place}: {cell[:60]!r} stands in a column with no heading")
        filled = [
            (column, cell) for column, cell in zip(columns, cells, strict=False) if cell and column.target
        ]
        # A blank repeats the number above it, but only on a row that adds an item to a list.
        above = subaward if any("." in column.target for column, _ in filled) else ""
        if filled:
            subaward = next((cell for column, cell in filled if column.target == numbered_by), above)
            if not subaward:
                raise Unreadable(f"{name}: {place}: the subaward's number is blank")
            yield place, subaward, filled


def _billing_named(text: str) -> str:
    """As a finance system words it: "Subaward - Fixed Price"."""
    found = [name for name in names.BILLINGS if "_" in name and f"_{name}_" in f"_{slug(text)}_"]
    return text if slug(text) in names.BILLINGS else max(found, key=len, default="")


def _add_row(entry: SheetEntry, cells: Cells, role: str, where: str) -> None:
    fields: dict[str, Any] = {}
    attributes: dict[str, str] = {}
    items: dict[str, dict[str, Any]] = {}
    for column, text in cells:
        group, _, part = column.target.rpartition(".")
        if part in _DATES:
            text = spelt_day(text)
        if part == "billing" and (named := _billing_named(text)):
            fields[part] = named
        elif part == "attributes" or (part == "billing" and "bill" not in slug(column.heading)):
            attributes[column.category or column.heading] = " ".join(text.split())
        elif column.category and text.endswith("%") and f"{slug(column.category)}_rate" in names.TERMS:
            fields[names.TERMS[f"{slug(column.category)}_rate"]] = text
        elif column.category:
            if slug(column.heading) in _RATE_OR_BUDGET and re.fullmatch(
                r"[1-9][0-9]?(?:[.,][0-9]{1,2})?|0\.[0-9]*[1-9]", text
            ):
                raise Unreadable(
                    f"{where}: {text} under {column.heading!r} may be a rate or a budget;"
                    f" head the column '{column.heading} rate' or 'Budget {column.heading}'"
                )
            fields.setdefault(part, {})[column.category] = text
        elif group:
            items.setdefault(group, {})[part] = text
        elif part != "subaward":
            fields[part] = text
    if row := items.pop("row", None):
        if len(row) < 2:
            raise Unreadable(f"{where}: a budget row needs both a category and an amount")
        table = "opening_balances" if role == "opening" else "budget"
        fields.setdefault(table, {})[row["category"]] = row["amount"]
    if "budget_periods" in items:
        items["budget_periods"]["budget"] = fields.pop("budget", None)
    if "indirect_rate" in items and "indirect_rate" in fields:
        items["indirect_rate"]["value"] = fields.pop("indirect_rate")
    amendment = items.pop("amendment", {} if role == "amend|modif" else None)
    if amendment is not None:
        listed = {group: [item] for group, item in items.items()}
        entry.mapping.setdefault("amendments", []).append(amendment | fields | listed)
        return
    entry.listed |= bool(fields or (attributes and not items)) and not role
    if attributes and not role:
        entry.mapping["attributes"] = attributes | entry.mapping.get("attributes", {})
    for key, value in fields.items():
        _merge(entry.mapping, key, value, where)
    for group, item in items.items():
        _merge(entry.mapping, group, [item], where)


def _merge(mapping: dict[str, Any], key: str, value: Any, where: str) -> None:
    old = mapping.setdefault(key, value)
    if old is value:
        return
    if isinstance(old, dict) and isinstance(value, dict):
        for category, amount in value.items():
            _merge(old, category, amount, where)
    elif isinstance(old, list) or isinstance(value, list):
        # A rate in the subaward's own row is the one in force before any that a later row dates.
        old, value = (part if isinstance(part, list) else [{"value": part}] for part in (old, value))
        mapping[key] = old + value
    elif key == "po_numbers":
        mapping[key] = f"{old};{value}"
    elif old != value:
        raise Unreadable(
            f"{where}: {key} is {value!r} here but {old!r} in an earlier row for the same subaward;"
            " if this row is an amendment, give it an Amendment date"
        )
