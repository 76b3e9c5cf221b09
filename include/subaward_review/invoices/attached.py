"""The ledger detail among an invoice's other tables, in the categories of its lines."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from subaward_review.domain.categories import INDIRECT, STANDARD
from subaward_review.domain.errors import Unreadable
from subaward_review.domain.invoice import Backup, Line, Transaction
from subaward_review.invoices.context import Context
from subaward_review.invoices.ledgers import read_ledger
from subaward_review.invoices.sheets import Sheet
from subaward_review.invoices.wording import says
from subaward_review.text.words import key_of

_CODE = re.compile(r"[^.]{2,}\d")


def attached_backup(sheets: list[Sheet], lines: tuple[Line, ...], context: Context) -> Backup | None:
    sheets = [sheet for sheet in sheets if not sheet.is_cost_share]
    try:
        return _Detail(lines, context).among(sheets) if sheets else None
    except Unreadable as error:
        return Backup("", "", problem=str(error))


class _Detail:
    def __init__(self, lines: tuple[Line, ...], context: Context) -> None:
        self.lines, self.context, self.billed = lines, context, _sums(lines)
        self.direct = self.billed.total() - self.billed[INDIRECT]
        #: The invoice's own names for its categories.
        self.names = {key_of(line.label or line.category): line.category for line in lines}

    def among(self, sheets: list[Sheet]) -> Backup | None:
        found: list[Transaction] = []
        for sheet in sheets:
            if not found and (not sheet.table.headings or len(sheet.table.columns) < 3):
                found += self._in_sentences(sheet)
            if sheet.table.headings:
                found += self._in_columns(sheet, found)
        return Backup("", "", tuple(found)) if found else None

    def _ties(self, rows: list[Transaction]) -> bool:
        """Each of their categories adds up to what is billed for it."""
        return all(self.billed[name] == cents for name, cents in _sums(rows).items())

    def _in_columns(self, sheet: Sheet, earlier: list[Transaction]) -> list[Transaction]:
        """A table counts where it ties, or else where it is a dated list of named costs."""
        is_dated = sheet.has("date") and not sheet.lists_invoices
        if not (is_dated or sheet.is_ledger or sheet.on_its_side):
            return []
        try:
            rows = self._fitted(read_ledger([sheet], self.context, self.billed.values()))
        except Unreadable:
            if is_dated and sheet.is_ledger:
                raise
            return []
        amounts = [row.amount_cents for row in rows]
        if self._ties(rows):
            # It may only repeat the lines, or an earlier table.
            charged = [line.amount_cents for line in self.lines if line.amount_cents]
            is_a_recap = amounts == charged[: len(rows)]
            return [] if (is_a_recap and not is_dated) or _sums(rows).keys() & _sums(earlier).keys() else rows
        # A voucher's face page has dates too, with the whole invoice as one amount.
        is_a_list = sheet.is_ledger or (len(rows) > 1 and max(amounts) < self.billed.total())
        if not (is_dated and is_a_list and sheet.labels.naming):
            return []
        # Where it makes the direct costs and names no categories, it is our own guesses that do not tie.
        are_guesses = sum(amounts) == self.direct and not sheet.states_categories
        return [_under("", row) for row in rows] if are_guesses else rows

    def _in_sentences(self, sheet: Sheet) -> list[Transaction]:
        """Receipts that are each a sentence with an amount, under the names of the invoice's lines."""
        category, rows = self.names.get(key_of(sheet.table.title), ""), []
        for record in sheet.table.records:
            tokens = [token for strip in record.strips for token in strip.tokens]
            words = " ".join(token.text for token in tokens if token.cents is None)
            cents = record.main.figures[-1].cents if record.main.figures else None
            if key_of(words) in self.names:
                category = self.names[key_of(words)]
            elif cents and not says("rows", "sum", words[:12]):
                rows.append(Transaction(category, cents, record.main.row.quote, words))
        return rows if len(rows) > 1 and (self._ties(rows) or _sums(rows) == {"": self.direct}) else []

    def _fitted(self, rows: list[Transaction]) -> list[Transaction]:
        """The invoice's own code or name for a category settles it, and so does a sum that is one category's."""
        names = self._by_code(rows) or [self.names.get(key_of(row.label or row.category), "") for row in rows]
        rows = [_under(name, row) if name else row for name, row in zip(names, rows, strict=True)]
        whole = _sums(rows).total()
        same = [name for name, cents in self.billed.items() if cents == whole and name != INDIRECT]
        sure = {row.category for row in rows if row.category in self.billed}
        sure |= {row.category for row in rows if row.category in STANDARD and not row.label}
        return [_under(same[0], row) for row in rows] if len(same) == 1 and sure <= {*same} else rows

    def _by_code(self, rows: list[Transaction]) -> list[str]:
        """Where the invoice's lines start with account codes, the detail may give only those."""
        firsts = {(_words(line)[0], line.category) for line in self.lines}
        codes = {code: name for code, name in firsts if _CODE.fullmatch(code)}
        if len(codes) < 2 or len(firsts) > len(dict(firsts)):
            return []
        found = [{codes[word] for word in _words(row) if word in codes} for row in rows]
        return [each.pop() for each in found] if all(len(each) == 1 for each in found) else []


def _under(category: str, row: Transaction) -> Transaction:
    return replace(row, category=category, alternatives=())


def _sums(rows: Sequence[Line | Transaction]) -> Counter[str]:
    sums: Counter[str] = Counter()
    for row in rows:
        sums[row.category] += row.amount_cents
    return sums


def _words(cost: Line | Transaction) -> list[str]:
    return cost.row.text.replace(",", " ").replace(";", " ").split()
