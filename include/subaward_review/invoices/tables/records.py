"""A table's rows: each token under its column, and wrapped words joined to the row that they belong to."""

from itertools import pairwise
from math import inf

from subaward_review.invoices.tables.shapes import Column, Table, TableRecord
from subaward_review.invoices.tokens import Strip, Token, has_digit, overlap
from subaward_review.invoices.wording import says

_JOINING = ("and", "&", "of", "for", "-", "–", "/", "the", "to", "on", "at")
#: In rows: the furthest that the next line of a cell stands below the last.
_WIDEST_LINE = 1.4
_HEADER_FIELDS = {"invoice_number", "subaward", "po_number", "period", "submitted"}


def figure_columns(table: Table) -> list[Column]:
    """The fullest rows go first, so that a total in large type cannot join two columns into one."""
    priced = sorted([strip for strip in table.body if strip.figures], key=lambda strip: -len(strip.figures))
    figures = [(token, strip.row.grid) for strip in priced for token in strip.tokens if token.kind != "words"]
    spans = [(token.left, token.right, is_grid) for token, is_grid in figures]
    columns: list[Column] = []
    for left, right, is_grid in dict.fromkeys(spans):
        under = [column for column in columns if left < column.right and column.left < right]
        if not under:
            columns.append(Column(left, right, True))
        elif len(under) == 1 and not is_grid:
            under[0].left, under[0].right = min(under[0].left, left), max(under[0].right, right)
    last = max(columns, key=lambda column: column.right)
    columns = [column for column in columns if column is last or not _drop_if_worded(column, table)]
    is_a_list = all(len(strip.tokens) <= 2 for strip in table.headings + table.body)
    if is_a_list and all(len(strip.figures) <= 1 for strip in priced):
        # A list's amounts follow their labels, wherever those end.
        return [Column(min(column.left for column in columns), last.right, True)]
    return sorted(columns, key=lambda column: column.left)


def _drop_if_worded(column: Column, table: Table) -> bool:
    """A price that wraps onto a line of its own, in a column of descriptions, is words."""
    under = [
        (strip, token)
        for strip in table.body
        for token in strip.tokens
        if column.left < token.right and column.left - strip.row.height <= token.left < column.right
    ]
    figures = [(strip, token) for strip, token in under if token.kind != "words"]
    if len(under) <= 3 * len(figures):
        return False
    for strip, token in figures:
        token.kind, token.cents = "words", None
        strip.figures = [each for each in strip.figures if each is not token]
        strip.has_money = any(each.kind == "money" for each in strip.figures)
    return True


def records_of(table: Table) -> list[TableRecord]:
    figures = [column for column in table.columns if column.has_figures]
    worded = [column for column in table.columns if not column.has_figures]
    rows = [TableRecord([strip], {}, strip) for strip in table.body]
    # Rows of figures go first, since wrapped words line up with theirs.
    for row in sorted(rows, key=lambda row: not row.main.figures):
        for token in row.main.tokens:
            if token.kind != "words" and row.main.figures:
                column = _column_of_figure(token, figures)
            else:
                column = _column_of_words(token, row.main, worded, figures)
            row.cells.setdefault(column, []).append(token)
    table.columns = sorted(figures + worded, key=lambda column: column.left)
    for column in _side_panel(table.columns, rows[:8]):
        table.columns.remove(column)
        for row in rows:
            row.cells.pop(column, None)
    rows = [row for row in rows if row.cells]
    return rows if all(map(_is_priced, rows)) else _Wrapping(rows, table).records()


def _column_of_figure(token: Token, columns: list[Column]) -> Column:
    for column in columns:
        if column.left <= token.left and token.right <= column.right:
            return column
    return max(columns, key=lambda column: overlap(token, column))


def _column_of_words(token: Token, strip: Strip, worded: list[Column], figures: list[Column]) -> Column:
    """Words start at their column's left, under a heading that may be centred. With no heading they make a column."""
    slack = 0 if strip.row.grid else strip.row.height
    for column in worded:
        if abs(column.left - token.left) <= slack:
            break
    else:
        column = _nearest_column(token, strip, worded, figures)
        if column.has_figures:
            return column
    # Under a centred heading, the words show where the column really starts.
    is_wider = token.left < column.left < token.right and strip.figures and not strip.row.grid
    if is_wider and not any(token.left < each.right <= column.left for each in figures + worded):
        column.left = token.left
    return column


def _nearest_column(token: Token, strip: Strip, worded: list[Column], figures: list[Column]) -> Column:
    if found := [column for column in figures if _takes_a_figures_place(token, strip, column)]:
        return found[0]
    if found := [column for column in worded if overlap(token, column) > 0]:
        return min(found, key=lambda column: column.left)

    def is_open(column: Column) -> bool:
        low, high = sorted((token.left, column.left))
        is_walled = any(low < each.middle < high for each in figures)
        return not is_walled and not any(overlap(other, column) > 0 for other in strip.tokens)

    if not strip.row.grid and (found := [*filter(is_open, worded)]):
        return max(found, key=lambda column: overlap(token, column))
    worded.append(Column(token.left, token.right))
    return worded[-1]


def _takes_a_figures_place(token: Token, strip: Strip, column: Column) -> bool:
    slack = 0 if strip.row.grid else 2 * strip.row.height
    fits = strip.row.grid or (len(token.text) < 16 and token.right <= column.right + slack)
    is_there = fits and column.left - slack <= token.left < column.right
    return is_there and not any(overlap(each, column) > 0 for each in strip.figures)


def _side_panel(columns: list[Column], rows: list[TableRecord]) -> list[Column]:
    """The invoice's number and period may stand in a panel beside a table's first rows."""
    # The panel's first label, such as "Date", may be level with the headings and look like one.
    known = [each for each in columns if each.meaning.column and not each.meaning.field]
    for at, column in enumerate(columns):
        if column in known or any(overlap(each, column) > 0 for each in known):
            continue
        together = [each for each in columns if overlap(each, column) > 0]
        cells = [(row, each) for each in together for row in rows if each in row.cells]
        if sum(figure.kind == "money" for row, each in cells if (figure := row.figure(each))) > 2:
            continue
        texts = [row.meaning(each) for row, each in cells]
        # A label and its value may have fallen into one cell.
        labels = texts + [row.cells[each][0].meaning for row, each in cells]
        roles = {
            each.of(each.text.partition(":")[0]).field for each in labels if not has_digit(each.text[:2])
        }
        is_named = any(each.meaning.column in ("category", "item", "description") for each in columns)
        count = len(roles & _HEADER_FIELDS)
        count += bool(count and (is_named or column.meaning.field))
        is_a_panel = count >= 2 + bool(column.meaning.column)
        if not is_a_panel or 3 * sum(each.is_plainly_named for each in texts) > len(texts):
            continue
        if any(each.has_figures for each in columns[:at]):
            return columns[at:]
        naming = [each for each in columns if sum(row.meaning(each).is_plainly_named for row in rows) > 1]
        return [*dict.fromkeys([*together, *columns[at : columns.index(naming[0]) if naming else 0]])]
    return []


def _is_priced(row: TableRecord) -> bool:
    """It has a figure, or should have."""
    return row.main.is_illegible or (bool(row.main.figures) and any(each.has_figures for each in row.cells))


class _Wrapping:
    """Joins each row of words to the row of figures that it wraps from. Those that are left name sections."""

    def __init__(self, rows: list[TableRecord], table: Table) -> None:
        self.rows, self.headings = rows, table.headings
        self.priced = priced = {*filter(_is_priced, rows)}
        filled = {column for row in priced for column in row.cells}
        self.worded = [each for each in table.columns if not each.has_figures and each in filled]
        steps = [b.main.rows_below(a.main) for a, b in pairwise(rows) if a in priced and b in priced]
        self.pitch = min(steps, default=inf)

    def records(self) -> list[TableRecord]:
        records: list[TableRecord] = []
        waiting: list[TableRecord] = []
        for row in self.rows:
            if row not in self.priced:
                waiting.append(row)
                continue
            records += self._share(waiting, records[-1] if records else None, row) if waiting else []
            records.append(row)
            waiting = []
        for words in waiting if records else ():
            last, line = records[-1], words.main
            is_close = line.rows_below(last.strips[-1]) < min(0.93 * self.pitch, 1.2)
            is_wrapped = is_close and len(line.tokens[-1].text) < 60 and not line.row.grid
            if not (
                is_wrapped or (self._is_later(words, last) and not says("rows", "sum", last.main.row.text))
            ):
                break
            _join(last, words)
        return records

    def _share(
        self, waiting: list[TableRecord], above: TableRecord | None, below: TableRecord
    ) -> list[TableRecord]:
        """Part the rows of words between two rows of figures, and return those that belong to neither."""
        top = (above.strips if above else self.headings or waiting[0].strips)[-1]
        gaps = [b.rows_below(a) for a, b in pairwise([top, *(each.main for each in waiting), below.main])]
        # The lines of one cell stand closer together than the rows of the table do.
        close = min(0.93 * min(max(gaps), self.pitch), _WIDEST_LINE)
        while waiting and (gaps[-1] < close or self._leads(waiting[-1], below, gaps[-1])):
            _join(below, waiting.pop(), is_above=True)
            gaps.pop()
        # Words just under a row, with far more space under them, are that row's whatever the table's pitch.
        close = max(close, min(0.6 * gaps[-1], _WIDEST_LINE))
        while waiting and above and self._follows(waiting[0], above, gaps.pop(0), close):
            _join(above, waiting.pop(0))
        if not above or above.main.page == below.main.page:
            return waiting
        # Across a page break, the rest are the pages' own feet and heads.
        later = [each for each in waiting if self._is_later(each, above)]
        rest = [each for each in later if each.main.tokens[0].text[0].islower()]
        if rest:
            _join(above, rest[0])
        return [each for each in waiting[-1:] if each not in rest and each.main.tokens[0].meaning.categories]

    def _first_words(self, row: TableRecord) -> Column | None:
        return next((column for column in self.worded if column in row.cells), None)

    def _leads(self, words: TableRecord, below: TableRecord, gap: float) -> bool:
        if words.main.row.grid or gap > _WIDEST_LINE or self._is_later(words, below):
            return False
        return not self._first_words(below) or _is_unfinished(words.main.tokens[-1].text)

    def _follows(self, words: TableRecord, above: TableRecord, gap: float, close: float) -> bool:
        first, label = words.main.tokens[0], self._first_words(above)
        if gap > _WIDEST_LINE or label is None or any(column.has_figures for column in words.cells):
            return False
        if gap < close or self._is_later(words, above) or _is_unfinished(above.text(label)):
            return True
        if first.text[0].islower() or first.text[0] == "(":
            return True
        is_indented = first.left > above.cells[label][0].left + words.main.row.height / 2
        is_title = first.meaning.names_category or "cost_share" in first.meaning.as_row
        return is_indented and not (words.main.row.grid or is_title or above.meaning(label).is_sum)

    def _is_later(self, words: TableRecord, row: TableRecord) -> bool:
        """Its words stand only in columns after the row's first, as a description's do, and name no section."""
        first, column = self._first_words(row), next(iter(words.cells))
        if first is None or any(each.left <= first.left for each in words.cells):
            return False
        return not (words.meaning(column).names_category and row.meaning(column).categories)


def _is_unfinished(text: str) -> bool:
    return text.endswith(",") or text.rsplit(" ", 1)[-1].lower() in _JOINING


def _join(row: TableRecord, words: TableRecord, is_above: bool = False) -> None:
    row.strips.insert(0 if is_above else len(row.strips), words.main)
    for column, tokens in words.cells.items():
        own = row.cells.get(column, [])
        row.cells[column] = tokens + own if is_above else own + tokens
