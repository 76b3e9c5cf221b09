"""Which of a document's tables, and which of its columns, is the bill."""

from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from subaward_review.domain.categories import INDIRECT
from subaward_review.invoices.columns import Roles, is_a_month
from subaward_review.invoices.context import Context
from subaward_review.invoices.entries import NAMING, Entry
from subaward_review.invoices.roles import has_indirect
from subaward_review.invoices.sheets import Sheet
from subaward_review.invoices.sums import Tally
from subaward_review.invoices.tables import Column, TableRecord
from subaward_review.invoices.wording import DECISIVE
from subaward_review.text.words import key_of

#: How many tables in a row may together be one bill, as where each category has its own.
_MOST_JOINED = 14
#: The evidence for a column that makes the amount asked for, and the lead that a column needs over the next.
_ASKED_FOR, _MARGIN = 5, 2


class Bill(NamedTuple):
    """One reading of what is billed."""

    #: The evidence for its column.
    score: float
    sheets: list[Sheet]
    roles: Roles
    tally: Tally
    #: The other columns that could be the billed one.
    rivals: tuple[Column, ...] = ()

    @property
    def is_one_sum(self) -> bool:
        """As on a drawdown request, whose rows only work out what is asked for."""
        found = self.tally
        has_total = found.total and len(found.lines) > 1 and found.total.meaning.whole == 1
        return not (found.ties or has_total or any(entry.meaning.categories for entry in found.lines))


def find_bill(sheets: list[Sheet], due: set[int], context: Context) -> Bill | None:
    """`due` are the amounts that the page asks for. Of equals, the earlier table wins."""
    alone = [bill for sheet in sheets if (bill := read_table(sheet, due, context))]
    if len(alone) < 2:
        return alone[0] if alone else None
    return max([*alone, *_joined(alone, due)], key=lambda bill: _as_the_invoice(bill, due))


def read_table(
    sheet: Sheet, due: set[int], context: Context, records: list[TableRecord] | None = None
) -> Bill | None:
    """The reading of a table whose billed column has the most evidence."""
    bills: list[Bill] = []
    for score, column, may_be_asked in _billed_columns(sheet, due, context):
        if bills and score + 1 + _ASKED_FOR * may_be_asked <= bills[0].score - _MARGIN:
            continue
        entries, roles = sheet.entries(column, records or sheet.table.records)
        if (found := Tally(entries, due)).lines:
            bills.append(Bill(score + found.ties + _ASKED_FOR * found.is_among(due), [sheet], roles, found))
            bills.sort(key=lambda bill: -bill.score)
    if len(bills) < 2:
        return bills[0] if bills else None
    best = bills[0]
    close = [bill for bill in bills if best.score - bill.score < _MARGIN]
    close = [bill for bill in close if bill.tally.amounts != best.tally.amounts]
    return best._replace(rivals=tuple(bill.roles["current"] for bill in close))


def _billed_columns(sheet: Sheet, due: set[int], context: Context) -> list[tuple[float, Column, bool]]:
    """Best first: each column with its evidence, and whether it has or makes an amount that is asked for."""
    if sheet.on_its_side:
        return [(6, sheet.figures.columns[0], True)]
    found = []
    for column, score in sheet.figures.billed({*context.budget.values()} - {0}).items():
        values = [*filter(None, sheet.figures.values[column])]
        may_be_asked = not due.isdisjoint([*values, sum(values)])
        if may_be_asked and column.says["cost_share"] > 0:
            score = max(score, 0)  # the share that is asked for is ours, whatever it is called
        if may_be_asked and is_a_month(column.heading):
            score += _ASKED_FOR  # the columns of the earlier months, and their sum, are only history
        is_answered = context.answer("lines", key_of(column.heading)) is not None
        found.append((score + DECISIVE * is_answered, column, may_be_asked))
    return sorted(found, key=lambda each: -each[0])


def _joined(bills: list[Bill], due: set[int]) -> Iterator[Bill]:
    """Each run of tables that stop short of a whole invoice, read as one."""
    parts = [*filter(_may_be_a_part, bills)]
    for start, first in enumerate(parts[:_MOST_JOINED]):
        entries: list[Entry] = []
        sheets: list[Sheet] = []
        for bill in parts[start : start + _MOST_JOINED]:
            [sheet], found = bill.sheets, bill.tally
            sheets.append(sheet)
            if len(title := sheet.table.title) < 50 and sheet.conventions.categories(title):
                entries.append(sheet.section(title))
            entries += found.rows
            if len(sheets) > 1:
                whole = Tally([*map(copy, entries)], due)
                # The last table may only recapitulate the others, and give their total.
                ends = [*whole.lines[-1:], *([whole.total] if whole.total and whole.ties else [])]
                if whole.lines and any(each.record in sheet.table.records for each in ends):
                    yield first._replace(sheets=[*sheets], tally=whole)
            kinds = {entry.meaning.categories[:1] for entry in found.lines}
            if found.total and found.total.meaning.whole > 0 and (INDIRECT,) in kinds and len(kinds) > 1:
                break


def _may_be_a_part(bill: Bill) -> bool:
    found, [sheet] = bill.tally, bill.sheets
    is_named = any(entry.meaning.categories for entry in found.rows)
    has_costs = found.total or is_named or sheet.conventions.categories(sheet.table.title)
    return bool(has_costs) and bill.score > -3 and not sheet.is_cost_share


def _as_the_invoice(bill: Bill, due: set[int]) -> float:
    """An invoice's table names several categories and the indirect cost, and makes the amount that is asked for."""
    found, sheet = bill.tally, bill.sheets[0]
    named = {each.meaning.categories[:1] for each in found.entries if each.role in NAMING}
    score: float = min(len(named - {()}), 4) + 3 * has_indirect(found.lines) + 4 * found.is_among(due)
    score += 2 * (found.ties and len(found.lines) > 1) + ("cumulative" in bill.roles)
    score += bool(sheet.table.headings) - 4 * sheet.is_ledger - 9 * sheet.is_cost_share
    score -= (len(bill.sheets) > 1) * (0.9 if found.ties else 3)
    return score + min(bill.score, 6) / 2
