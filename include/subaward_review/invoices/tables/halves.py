"""Two tables that stand side by side, as salaries do beside the other costs on some vouchers."""

from itertools import groupby
from math import inf

from subaward_review.invoices.tables.shapes import Table
from subaward_review.invoices.tokens import Strip, Token, strip_of


def halves(table: Table) -> list[Table]:
    """The left one and the right one, or else the table as it is."""
    body = table.body
    doubled = {strip: words for strip in body[:30] if (words := _second_words(strip))}
    if sum([bool(words[-1].meaning.categories) for words in doubled.values()]) < 2:
        return [table]
    if any(each.kind == "number" for strip in doubled for each in strip.figures):
        return [table]  # a ledger's row may have a code, a name and an amount in that order too
    edge = min(words[0].left for words in doubled.values())
    worded = [any(each.kind == "words" and each.left >= edge for each in strip.tokens) for strip in body]
    end = 1 + max(at for at, strip in enumerate(body) if strip.has_money and worded[at])
    # The left one may be the longer.
    pitch = body[1].rows_below(body[0])
    while end < len(body) and body[end].has_money and body[end].rows_below(body[end - 1]) < 1.1 * pitch:
        end += 1
    pair = [
        Table(_part(table.above, *side), _part(table.headings, *side), _part(body[:end], *side))
        for side in ((-inf, edge), (edge, inf))
    ]
    # A summary of both may follow.
    return [*pair, Table([], body=body[end:])] if any(strip.figures for strip in body[end:]) else pair


def _second_words(strip: Strip) -> list[Token]:
    """Those in the middle of a row that has as many figures after them as before."""
    if len(strip.tokens) < 4 or not strip.has_money:
        return []
    runs = [[*run] for _, run in groupby(strip.tokens, lambda each: each.kind == "words")]
    is_double = len(runs) == 4 and runs[0][0].kind == "words" and len(runs[1]) == len(runs[3])
    return runs[2] if is_double else []


def _part(strips: list[Strip], left: float, right: float) -> list[Strip]:
    parts = [(strip.row, [each for each in strip.tokens if left <= each.middle < right]) for strip in strips]
    return [strip_of(row, tokens) for row, tokens in parts if tokens]
