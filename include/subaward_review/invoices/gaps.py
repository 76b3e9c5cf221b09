"""Asks where the lines may not be an invoice's costs, or not all of them."""

from subaward_review.documents import Cell
from subaward_review.domain.doubt import Candidate, Doubt
from subaward_review.invoices.billing import Bill, read_table
from subaward_review.invoices.context import Context
from subaward_review.invoices.entries import Entry
from subaward_review.invoices.paging import missing_pages
from subaward_review.invoices.roles import has_indirect, run_making
from subaward_review.invoices.sheets import Sheet
from subaward_review.text.words import key_of


def cut_off(bill: Bill, total: int | None, is_closed: bool, context: Context) -> None:
    """`is_closed` where something shows that the invoice came to its end, such as its certification."""
    document, found, last = context.document, bill.tally, context.document.rows[-1]
    is_open = document.open_ended and not (found.ties and found.total)
    is_partial = found.total and found.total.meaning.whole < 0 and total == found.total.cents
    if numbering := missing_pages(document):
        context.confirm("lines", "It numbers more pages than came. Is the invoice whole?", numbering, "whole")
    elif is_open and any(entry.row is last for entry in found.rows):
        context.confirm("lines", "The file stops in the middle of a row. Is it whole?", last.quote, "whole")
    elif not is_closed and (total is None or is_partial):
        context.confirm("total", "It stops with no total and no certification. Is it whole?", last.quote)


def other_column(bill: Bill, context: Context) -> None:
    table, amounts = bill.sheets[0].table, bill.sheets[0].figures.columns
    row = (table.headings[-1] if table.headings else table.body[0]).row
    candidates = context.candidates["lines"] = [
        Candidate(
            column.heading or f"column {table.columns.index(column) + 1}",
            context.document.quote(row, Cell(column.heading, column.left, column.right)),
            key_of(column.heading),
        )
        for column in dict.fromkeys([bill.roles["current"], *bill.rivals, *amounts])
    ]
    # A comma in an amount that was not put in quotes pushes the rest of it into a column with no heading.
    is_unheaded = len(table.headings) == 1 and not table.columns[-1].heading and table.columns[-1] in amounts
    is_spilt = row.grid and is_unheaded and table.columns[-2:][0].has_figures
    if bill.rivals or bill.score < 0 or is_spilt:
        context.ask(Doubt("lines", "Which column is billed on this invoice?", tuple(candidates[:4])))


def second_table(bill: Bill, others: list[Sheet], context: Context) -> None:
    """Costs in another table that are neither among the lines nor an account of them."""
    lines = bill.tally.lines
    for sheet in others:
        if not sheet.table.headings or sheet.has("date") or sheet.is_cost_share or sheet.is_ledger:
            continue
        other = read_table(sheet, set(), context)
        if other is None or other.score < 4:
            continue
        shown = {abs(each.cents or 0) for row in bill.tally.rows for each in row.record.main.figures} - {0}
        sums = {other.tally.cents, *(entry.cents for entry in other.tally.rows if entry.role != "line")}
        priced = [entry for entry in other.tally.lines if entry.cents]
        costs = [each for each in priced if each.meaning.is_plainly_named or _is_lacking(each, lines)]
        strays = [each for each in costs if abs(each.cents) not in shown and not _sums_some(each, lines)]
        if strays and len(strays) >= len(costs) / 2 and shown.isdisjoint(sums):
            clue = "table " + key_of(" ".join([column.heading for column in sheet.table.columns]))
            question = "A second table lists costs that are not among the lines. Is it only for information?"
            context.confirm("lines", question, strays[0].quote(), "for information", clue)
            return


def _is_lacking(cost: Entry, lines: list[Entry]) -> bool:
    return cost.meaning.is_indirect and not has_indirect(lines)


def _sums_some(cost: Entry, lines: list[Entry]) -> bool:
    return any(run_making(cost.cents, lines[at:]) for at in range(len(lines)))
