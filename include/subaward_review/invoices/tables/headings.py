"""A table's headings, which may run over several lines and may head groups of columns."""

import re
from typing import Literal

from subaward_review.invoices.meaning import TextMeaning
from subaward_review.invoices.tables.shapes import Column, Table
from subaward_review.invoices.tokens import Strip, Token, has_digit, overlap
from subaward_review.text.words import remembered

_MONEY_ROLES = ("current", "previous", "cumulative", "budget", "remaining", "cost_share", "debit", "credit")
_NO_MONEY = ("invoice_number", "subaward", "po_number", "period", "submitted", "kind", "final", "unused")
#: A form numbers its columns: "(3) Claimed".
_COLUMN_NUMBER = re.compile(r"^\(?[0-9]{1,2}[.)] (?=[A-Za-z])")
_LONGEST, _MOST_WORDS = 60, 8
#: The next line of a heading is no further off than this many rows; the first row of costs may be.
_NEXT_LINE, _FIRST_ROW = 1.5, 2.8


@remembered
def over_money(heading: TextMeaning) -> int:
    """The evidence that some words head a column of amounts. From 3 they plainly do."""
    if heading.names_category:
        return 3
    return 0 if _labels_a_field(heading) else max(heading.as_heading.get(role, 0) for role in _MONEY_ROLES)


def _labels_a_field(words: TextMeaning) -> bool:
    return words.field in _NO_MONEY and not words.column


@remembered
def _kind(heading: TextMeaning) -> Literal["category", "known", "total", ""]:
    text = heading.text
    is_a_value = has_digit(_COLUMN_NUMBER.sub("", text)) and text[-1] not in "0123456789)%"
    if is_a_value or text.count(" ") >= _MOST_WORDS or ":" in text:
        return ""
    if heading.names_category and not heading.column:
        return "category"
    return "known" if max(heading.as_heading.values(), default=0) >= 3 else "total" if heading.is_sum else ""


def _is_a_field(label: Token, value: Token) -> bool:
    """A quick look, since a value such as an invoice's number is new each time."""
    is_a_number = label.meaning.field in _NO_MONEY and has_digit(value.text) and " " not in value.text
    return is_a_number or not _kind(label.meaning)


def is_heading_row(strip: Strip) -> bool:
    """By its words alone. A row whose words mean nothing to us can still head a table, by where it stands."""
    tokens = strip.tokens
    if len(tokens) == 2 and _is_a_field(*tokens):
        return False
    kinds = [_kind(token.meaning) for token in tokens]
    named, known = kinds.count("category"), kinds.count("known")
    if named >= max(2, len(tokens) / 3):  # the categories run across the top
        return sum(map(bool, kinds)) >= 3 and not strip.figures and not has_digit(tokens[-1].text)
    if known + named < max(3 if strip.figures else 2, len(tokens) / 2 - 1):
        return False
    # The first heading is that of the rows' names, except in an export, whose columns come in any order.
    start = 0 if strip.row.grid and known > 2 else 1
    if any(_kind(each.meaning) == "known" and over_money(each.meaning) >= 3 for each in tokens[start:]):
        return True
    # The other headings vouch for a vague one, such as "Raw cost".
    are_known = 2 * known > max(len(tokens), 4) and not has_digit(strip.row.text)
    return are_known and over_money(tokens[-1].meaning) > 0


def give_headings(table: Table) -> None:
    """Give the columns of figures their headings, and make a column of words under each heading that is left."""
    _gather(table)
    stacks, figures = _stacked(table), table.columns
    if len(stacks) == len(figures) > 1 and all(each.meaning.column in _MONEY_ROLES for each in stacks):
        # One heading for each column. Typed with tabs, they may not stand over it.
        for stack, column in zip(sorted(stacks, key=lambda each: each.left), figures, strict=True):
            column.meaning = stack.meaning
        return
    pairs = [(overlap(stack, column), stack, column) for stack in stacks for column in figures]
    for shared, stack, column in sorted(pairs, key=lambda pair: -pair[0]):
        if not column.meaning.text and stack in stacks and (shared > 0 or _is_beside(stack, column, table)):
            column.meaning = stack.meaning
            stacks.remove(stack)
    table.columns += stacks


def _is_beside(heading: Column, column: Column, table: Table) -> bool:
    """Headings may stand at the left of their columns and figures at the right, or over a column of "$"."""
    low, high = sorted((heading.middle, column.middle))
    is_walled = any(low < each.middle < high and each.heading for each in table.columns)
    if is_walled or over_money(heading.meaning) <= 0:
        return False
    has_cells = any(overlap(heading, token) > 0 for strip in table.body[:20] for token in strip.tokens[1:])
    return not (has_cells and table.body[0].row.grid)


def _gather(table: Table) -> None:
    """Take in the lines just above and below the known headings that have words over the amounts."""
    body, above, headings = table.body, table.above, table.headings
    figures = [each for strip in body[:30] for each in strip.figures]
    amounts = [each for each in figures if each.kind == "money"][:12] or figures[:12]
    while headings and not body[0].figures and body[0].rows_below(headings[-1]) < _NEXT_LINE:
        first = body[0].tokens[0]
        is_cost = body[0].is_illegible or (first.right < amounts[0].left and first.meaning.is_plainly_named)
        if is_cost or not (_heads(body[0], amounts) or _is_between(headings[-1], body[0])):
            break
        headings.append(body.pop(0))
    while (
        not headings and above and len(above[-1].tokens) == 1 and above[-1].tokens[0].meaning.is_plainly_named
    ):
        body.insert(0, above.pop())  # the name of its first section
    while above and len(headings) < 5:
        top, line = (headings or body)[0], above[-1]
        # The names of groups of columns have a row of their own, with nothing over the rows' names.
        names_groups = len(line.tokens) > 1 and line.tokens[0].left > top.tokens[0].right
        is_loose = not headings or (names_groups and not has_digit(line.row.text))
        is_near = top.rows_below(line) < (_FIRST_ROW if is_loose else _NEXT_LINE)
        if not is_near or _has_fields(line) or not (_heads(line, amounts) or _is_between(line, top)):
            break
        headings.insert(0, above.pop())


def _heads(strip: Strip, amounts: list[Token]) -> bool:
    if strip.has_money or ":" in strip.row.text or any(len(token.text) > _LONGEST for token in strip.tokens):
        return False
    return any(_is_over(token, amount, strip) for token in strip.tokens for amount in amounts)


def _is_over(token: Token, amount: Token, strip: Strip) -> bool:
    """A heading may stand at the left of its column and the figures at the right; a row's label is further off."""
    slack = 0 if strip.row.grid or token is strip.tokens[0] else 4 * strip.row.height
    is_a_sentence = len(strip.tokens) == 1 and token.left <= amount.left - 12 * strip.row.height
    return overlap(token, amount) > -slack and not is_a_sentence


def _is_between(strip: Strip, lower: Strip) -> bool:
    """A heading of one line is centred between the lines of a taller one."""
    return not lower.figures and not strip.has_money and lower.rows_below(strip) < 0.8


def _has_fields(strip: Strip) -> bool:
    """The last row of the header often stands right above the table."""
    texts = [_COLUMN_NUMBER.sub("", token.text) for token in strip.tokens]
    meanings = [token.meaning.of(text) for token, text in zip(strip.tokens, texts, strict=True)]
    labels = sum(map(_labels_a_field, meanings))
    values = [text for text in texts if has_digit(text) or text.startswith("[")]
    if labels > 1 or (labels and (values or len(texts) == 2)):
        return True
    return len(texts) > 1 and (values == texts or (values[:1] == texts[:1] and strip.row.grid))


def _stacked(table: Table) -> list[Column]:
    """Each column's whole heading. From the bottom up, words join the headings that they stand over."""
    stacks: list[Column] = []
    for strip in reversed(table.headings):
        tokens = strip.tokens
        if not stacks and not strip.row.grid:
            tokens = [part for token in tokens for part in _parted(token, table, token is tokens[0])]
        over = {stack: [token for token in tokens if overlap(token, stack) > 0] for stack in stacks}
        over |= _groups(stacks, tokens) if stacks else {}
        for stack, found in over.items():
            stack.meaning = stack.meaning.of(" ".join([*(token.text for token in found), stack.heading]))
        placed = {token for found in over.values() for token in found}
        new = [token for token in tokens if token not in placed]
        stacks += [Column(each.left, each.right, meaning=each.meaning.of(each.text)) for each in new]
    return stacks


def _groups(stacks: list[Column], tokens: list[Token]) -> dict[Column, list[Token]]:
    """Where headings repeat, as Current does under both Federal and Match, the words above head a whole group."""
    texts = [stack.heading for stack in stacks]
    repeated = sorted((each for each in stacks if texts.count(each.heading) > 1), key=lambda each: each.left)
    if not repeated:
        return {}
    first, last = repeated[0], repeated[-1]
    start = first.left - (first.right - first.left)
    above = [token for token in tokens if start < token.right and token.left < last.right]
    found = {}
    for stack in repeated:
        twins = [each for each in repeated if each.heading == stack.heading]
        if len(above) == len(twins):
            found[stack] = [above[twins.index(stack)]]
        elif len(above) == 1 and len(repeated) > 2:
            # Only one group has a name, and it stands over the first of its columns or in their middle.
            size = len(repeated) // len(twins)
            nearest = min(repeated, key=lambda each: abs(each.middle - above[0].middle))
            found[stack] = above * (twins.index(stack) == repeated.index(nearest) // size)
    return found


def _parted(token: Token, table: Table, is_first: bool) -> list[Token]:
    """Headings that stand a single space apart come as one cell. Each word goes to the column under it."""
    under = [column for column in table.columns if overlap(token, column) > 0]
    if len(under) < 2:
        return [token]
    parts: dict[Column | None, Token] = {}
    for word in re.finditer(r"\S+", token.text):
        cell = token.part(*word.span())
        part = Token(cell.text, cell.left, cell.right, meaning=token.meaning)
        is_label = is_first and part.right <= under[0].left
        first = parts.setdefault(None if is_label else max(under, key=lambda each: overlap(part, each)), part)
        if first is not part:
            first.text, first.right = f"{first.text} {part.text}", part.right
    return [*parts.values()]
