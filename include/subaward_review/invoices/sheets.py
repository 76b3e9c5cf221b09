"""A table with all that can be told of it by itself: what its columns hold, and what kind of table it is."""

from collections.abc import Collection
from functools import cached_property
from itertools import takewhile

from subaward_review.conventions.aliases import Conventions
from subaward_review.invoices.columns import Figures, Roles
from subaward_review.invoices.entries import Entry, Labels, across
from subaward_review.invoices.meaning import meaning_of
from subaward_review.invoices.tables import Column, Table, TableRecord
from subaward_review.invoices.wording import field_scores, says
from subaward_review.text.dates import DATE
from subaward_review.text.words import words_of


class Sheet:
    def __init__(self, table: Table, conventions: Conventions) -> None:
        self.table, self.conventions = table, conventions
        self.figures = Figures(table, conventions)
        self.worded = self.figures.worded(conventions)
        self.labels = Labels(table, self.worded, conventions)
        named = sum([each.meaning.is_plainly_named for each in self.figures.columns])
        #: The categories run across the top.
        self.on_its_side = named >= 2 and 3 * named >= len(self.figures.columns)
        rows = self.figures.rows[:50]
        labels = [record.meaning(each) for each in self.labels.naming[:1] for record in rows]
        self.lists_costs = sum([each.is_plainly_named for each in labels]) > 1

    def set_apart(self, columns: Collection[Column]) -> None:
        """Leave out the columns of an export that are about the whole invoice."""
        self.figures.columns = [column for column in self.figures.columns if column not in columns]
        self.worded = {column: role for column, role in self.worded.items() if column not in columns}
        self.labels = Labels(self.table, self.worded, self.conventions)

    def has(self, role: str) -> bool:
        return role in self.worded.values()

    @cached_property
    def is_ledger(self) -> bool:
        columns = self.figures.columns
        is_summary = any(each.says["cumulative"] >= 4 or each.says["budget"] >= 4 for each in columns)
        if is_summary and not self.has("vendor"):
            return False
        if self.has("date") and (self.has("vendor") or self.has("reference")) and len(self.table.records) > 1:
            return True
        return says("titles", "ledger", self.table.title) > 0 and not DATE.search(self.table.title[:40])

    @property
    def states_categories(self) -> bool:
        """In a column that is headed so, or by sections."""
        is_sectioned = any(len(record.cells) < 3 for record in self.table.records[:-1])
        return self.has("category") or self.on_its_side or is_sectioned

    @cached_property
    def lists_invoices(self) -> bool:
        """Its rows are invoices or payments, as on a statement of account."""
        if self.lists_costs or self.has("vendor") or not self.table.headings:
            return False
        headings = [field_scores(each.heading, self.conventions) for each in self.worded]
        if any(each.get("invoice_number", 0) >= 8 for each in headings):
            return True
        rows = [record.main.row.text.lower() for record in self.table.records[:20]]
        named = sum(any(word in text for word in ("inv", "payment", "forward")) for text in rows)
        return 2 * named > len(rows) and self.has("date")

    @property
    def listed(self) -> list[TableRecord]:
        """The rows of costs, transactions or earlier invoices, whose numbers and dates are no fields of the invoice."""
        if self.lists_costs:
            # A lone figure may be the amount due.
            rows = self.figures.rows if self.table.headings else []
            return [record for record in rows if len(record.main.figures) > 1 or len(record.cells) > 2]
        rows = [record for record in self.table.records[:9] if record.main.has_money]
        dated = sum(any(DATE.search(record.text(each)) for each in self.labels.dates) for record in rows)
        is_listing = dated > max(1, len(rows) / 2) or (len(rows) > 1 and self.lists_invoices)
        return self.table.records if is_listing else []

    @cached_property
    def is_cost_share(self) -> bool:
        corner = self.table.headings[-1].tokens[0].text if self.table.headings else ""
        titles = [text for text in (self.table.title, corner) if len(text) < 70]
        is_titled = any(says("rows", "cost_share", text) for text in titles)
        return is_titled and not any(each.says["cost_share"] > 0 for each in self.figures.columns)

    def section(self, name: str) -> Entry:
        """The whole table as a section of this name."""
        return Entry(self.table.records[0], meaning_of(name, self.conventions), role="section")

    def entries(self, column: Column, records: list[TableRecord]) -> tuple[list[Entry], Roles]:
        """The rows, where this column is the billed one."""
        if self.on_its_side:
            return across(records, self.figures, self.conventions)
        roles = self.figures.roles(column)
        entries = [self.labels.entry(record, roles) for record in records]
        if any("current" not in entry.figures for entry in entries):
            _move_the_foot(entries, column)
            _open_the_items(entries)
        _take_signs(entries)
        is_in_cents = words_of(column.heading)[-1:] == ("cent",)
        for entry in entries if is_in_cents or "credit" in roles else ():
            if credit := entry.figures.pop("credit", None):
                shown = entry.figures["current"] if entry.cents else credit
                entry.bill(shown, entry.cents - abs(credit.cents or 0))
            if is_in_cents and "current" in entry.figures:
                entry.bill(entry.figures["current"], entry.cents // 100)
        return entries, roles


def _move_the_foot(entries: list[Entry], current: Column) -> None:
    """The totals under a table often stand in its last column, whatever that holds above them."""
    is_foot, costs = False, list[TableRecord]()
    for entry in entries:
        record, figures = entry.record, entry.record.main.figures
        is_foot = len(figures) == 1 and (is_foot or entry.meaning.is_sum) and not record.is_a_coded_name
        if not entry.meaning.is_sum and not is_foot:
            costs.append(record)
        elif is_foot and "current" not in entry.figures:
            column = next((each for each, tokens in record.cells.items() if figures[0] in tokens), current)
            own, billed = (sum(cost.cents(each) for cost in costs) for each in (column, current))
            if figures[0].cents != own or own == billed:
                entry.figures, entry.illegible = {}, None
                entry.bill(figures[0], figures[0].cents)


def _open_the_items(entries: list[Entry]) -> None:
    """An accountant sets items in an inner column, and only their sum in the billed one."""
    for at, entry in enumerate(entries[:200], 1):
        below = entries[at : at + 39] if entry.cents else []
        items = takewhile(lambda each: not each.figures and len(each.record.main.figures) == 1, below)
        figures = {item: item.record.main.figures[0] for item in items}
        if len(figures) > 1 and entry.cents == sum(each.cents or 0 for each in figures.values()):
            entry.figures, entry.cents, entry.role = {}, 0, "section"
            for item, figure in figures.items():
                item.bill(figure, figure.cents)


def _take_signs(entries: list[Entry]) -> None:
    """Banner prints a plus or minus, or a D or C, after each amount."""
    signs = {}
    for entry in entries:
        tokens, figure = entry.record.main.tokens, entry.figures.get("current")
        if figure in tokens[:-1]:
            signs[entry] = tokens[tokens.index(figure) + 1].text
            if len(signs[entry]) > 1:
                return
    if {*signs.values()} in ({"+", "-"}, {"D", "C"}):
        for entry in (each for each, sign in signs.items() if sign in "-C"):
            entry.bill(entry.figures["current"], -abs(entry.cents))
