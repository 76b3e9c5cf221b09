"""Where each table starts and ends."""

from subaward_review.invoices.tables.halves import halves
from subaward_review.invoices.tables.headings import give_headings, is_heading_row, over_money
from subaward_review.invoices.tables.records import figure_columns, records_of
from subaward_review.invoices.tables.shapes import Table
from subaward_review.invoices.tokens import Strip, Token, has_digit, overlap
from subaward_review.text.dates import DATE

#: More rows of words than this between two rows of figures end a table. A page break has room for more.
_LONGEST_GAP, _LONGEST_BREAK = 6, 16
_PROSE_LENGTH = 70


def find_tables(strips: list[Strip]) -> list[Table]:
    finder = _Finder()
    for strip in strips:
        finder.add(strip)
    found = [table for table in finder.tables if any(strip.figures for strip in table.body)]
    tables = [half for table in found for half in halves(table)]
    places = {id(strip.row): at for at, strip in enumerate(strips)}
    for table in tables:
        # Its last row's words may wrap too.
        end = places[id(table.body[-1].row)] + 1
        for after in strips[end : end + 3]:
            if after.figures or after.parted or after.rows_below(table.body[-1]) >= 1.2:
                break
            table.body.append(after)
        table.columns = figure_columns(table)
        give_headings(table)
        table.records = records_of(table)
    return tables


class _Finder:
    def __init__(self) -> None:
        self.tables: list[Table] = []
        #: The rows of words since the last row of figures, and where the last table's figures stand.
        self.words: list[Strip] = []
        self.spans: list[Token] = []
        self.earlier_spans: list[Token] = []

    def add(self, strip: Strip) -> None:
        table, shown = self.tables[-1] if self.tables else None, strip.parted or strip
        is_worded = len(strip.tokens) > 1 and not (strip.has_money or strip.parted)
        if is_worded and is_heading_row(strip):
            self._add_heading(strip)
        elif table and shown.figures and self._continues(table, strip):
            table.body += [*self.words, shown]
        elif table and len(self.words) < 2 and _is_illegible(table, strip):
            strip.is_illegible = True
            table.body += [*self.words, strip]
        elif shown.figures and self._opens(table, strip):
            self._open(Table(self.words[-5:], body=[shown]))
        else:
            self.words.append(strip)
            return
        self.words = []
        self.spans += [each for each in shown.figures if not self._is_aligned(each)]

    def _add_heading(self, strip: Strip) -> None:
        if self.tables and not self.tables[-1].body:
            last = self.tables[-1]
            is_next = strip.rows_below((self.words or last.headings)[-1]) < 1.5 and len(self.words) < 2
            if is_next and not any(has_digit(each.row.text) for each in self.words):
                last.headings += [*self.words, strip]
                return
            # What looked like headings had no figures under it, so the table before it may go on.
            self.tables.pop()
            self.words, self.spans = [*last.above, *last.headings, *self.words], self.earlier_spans
        if not (self.tables and self._repeats(strip, self.tables[-1])):
            self._open(Table(self.words[-5:], [strip]))

    def _open(self, table: Table) -> None:
        self.tables.append(table)
        self.spans, self.earlier_spans = [], self.spans

    def _is_aligned(self, token: Token) -> bool:
        return any(token.left < span.right and span.left < token.right for span in self.spans)

    def _repeats(self, strip: Strip, table: Table) -> bool:
        """A table's headings again at the top of its next page."""
        if strip.page == table.body[-1].page or strip.row.quote.sheet or _has_ended(table):
            return False
        texts = [token.text for token in strip.tokens]
        titles = [each.tokens[0].meaning for each in self.words[-2:] if len(each.tokens) == 1]
        is_same = any(texts == [token.text for token in heading.tokens] for heading in table.headings)
        return is_same and not any("cost_share" in title.as_row for title in titles)

    def _continues(self, table: Table, strip: Strip) -> bool:
        last, shown, words = (table.body or table.headings)[-1], strip.parted or strip, self.words
        turned = strip.page != last.page
        if len(words) > (_LONGEST_BREAK if turned else _LONGEST_GAP) or strip.page[1] != last.page[1]:
            return False
        if not shown.has_money:
            return not turned and len(words) <= 3 and self._has_bare_amounts(table, strip)
        if not table.body:
            if turned or (len(words) > 3 and any(has_digit(each.row.text) for each in words[:2])):
                return False  # they were the labels of the invoice's own fields
            under = (overlap(shown.figures[-1], each) > 0 for each in last.tokens[1:])
            return not strip.parted or (len(strip.tokens) == 1 and any(under))
        has_ended, money = _has_ended(table), [each for each in shown.figures if each.kind == "money"]
        if turned:
            return not has_ended and all(map(self._is_aligned, money))
        if words and self._are_parted(shown, last, has_ended):
            return False
        if not table.headings and len(money) == len(last.figures) == 1 and len(shown.tokens) <= 3:
            return len(words) <= 2  # a list, whose amounts need not line up
        if strip.parted:
            # Words that end in an amount are a row only where the amount ends as a column does.
            return any(abs(money[-1].right - span.right) <= 0.6 * strip.row.height for span in self.spans)
        is_near = bool(table.headings) and len(words) <= 2 and not has_ended
        return is_near or any(map(self._is_aligned, money))

    def _are_parted(self, strip: Strip, last: Strip, has_ended: bool) -> bool:
        """Whether the words between two rows of figures end the table."""
        words, over = self.words, self.words[-1].tokens
        if strip.whole and len(words) > 1 and has_ended:
            return True
        prose = [token for each in words for token in each.tokens if len(token.text) > _PROSE_LENGTH]
        if (has_ended or len(words) > 1) and any(map(self._is_aligned, prose)):
            return True
        # Words that we do not know may still head a new table, where they stand over each of its figures.
        may_head = len(strip.figures) > 1 and len(over) > 2 and words[-1].rows_below(last) >= 2
        return may_head and all(any(overlap(each, figure) > 0 for each in over) for figure in strip.figures)

    def _has_bare_amounts(self, table: Table, strip: Strip) -> bool:
        """Whole numbers and dashes are amounts only under a heading that says so, or under other amounts."""
        first = strip.tokens[0]
        if first.meaning.field not in (None, "total") and not first.meaning.names_category:
            return False
        headings = [each for row in table.headings for each in row.tokens if over_money(each.meaning) > 0]
        above = [span for span in self.spans if span.kind == "money" or not headings]
        figures = [each for each in strip.figures if each is not first or len(strip.figures) > 1]
        return any(overlap(each, span) > 0 for each in figures for span in (*headings, *above))

    def _opens(self, last: Table | None, strip: Strip) -> bool:
        """Whether a row of figures with no headings above it starts a table."""
        shown = strip.parted or strip
        first = next((token for token in shown.tokens if token.kind == "words"), None)
        if first is None:
            return False
        if shown.figures[-1].left < first.left:  # the amounts come first
            return shown.has_money and len(shown.tokens) <= 3 and bool(first.meaning.categories)
        is_in_table = last and last.headings and last.body and len(self.words) < 3 and not _has_ended(last)
        if strip.parted and is_in_table:
            return False  # a row's words, which wrap and end in a price
        if first.meaning.names_category:
            return shown.has_money or not first.meaning.field
        return shown.has_money and not first.meaning.field


def _is_illegible(table: Table, strip: Strip) -> bool:
    """The next row of a table, with "#REF!" or "TBD" where its amount should be; or in a grid, with nothing."""
    last, (first, *rest) = (table.body or table.headings)[-1], strip.tokens
    if not (rest and table.headings) or strip.page != last.page or (table.body and _has_ended(table)):
        return False
    is_a_cost = any(token.meaning.is_plainly_named for token in strip.tokens[: max(len(last.tokens) - 1, 1)])
    if not (is_a_cost or first.meaning.is_sum or DATE.match(first.text)):
        return False
    headings = [each for each in table.headings[-1].tokens[1:] if over_money(each.meaning) >= 3]
    short = [token for token in rest if len(token.text) < 16 and over_money(token.meaning) <= 0]
    is_full = strip.row.grid and len(rest) > 2 and strip.rows_below(last) == 1
    return is_full or any(overlap(token, each) > 0 for token in short for each in headings)


def _has_ended(table: Table) -> bool:
    for token in reversed(table.body[-1].tokens):
        if token.kind == "words":
            return token.meaning.is_sum and token.meaning.whole > 0
    return False
