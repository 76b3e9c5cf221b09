"""The dollar amounts that stand by themselves, with a label of their own: "Amount due", "Billed to date"."""

from typing import NamedTuple

from subaward_review.invoices.fields import Fields, Spans, Spot
from subaward_review.invoices.tokens import Token, overlap
from subaward_review.invoices.wording import says
from subaward_review.text.amounts import MONEY, read_amount
from subaward_review.text.currencies import foreign_currency
from subaward_review.text.words import remembered

#: The evidence at which a label asks for payment.
ASKS = 5
_DOLLARS = ("", "$", "USD")


class Stated(NamedTuple):
    spot: Spot
    cents: int
    score: float
    label: str


def stated(fields: Fields, role: str, least: float) -> list[Stated]:
    """Those whose labels speak for a role, best first."""
    found = []
    for spot in fields.spots(_amounts):
        if spot.score(role) >= least and not foreign_currency(spot.roles[role].label):
            amount = read_amount(spot.text, fields.mark) if spot.token.cents is None else None
            cents = amount.cents if amount and amount.currency in _DOLLARS else spot.token.cents
            found += [] if cents is None else [Stated(spot, cents, *spot.roles[role])]
    return sorted(found, key=lambda each: -each.score)


def _amounts(fields: Fields, token: Token) -> Spans:
    if token.kind == "words":
        return _in_words(token.text)
    is_amount = token.kind == "money" or (token.kind == "number" and fields.strip(token).row.grid)
    is_stated = is_amount and token.currency in _DOLLARS and _stands_alone(fields, token)
    return [(0, len(token.text))] if is_stated else []


@remembered
def _in_words(text: str) -> Spans:
    may_hold_one = "$" in text or "." in text or "," in text or "USD" in text
    return [found.span() for found in MONEY.finditer(text)] if may_hold_one else []


def _stands_alone(fields: Fields, token: Token) -> bool:
    """Its label is beside it, or above it as on a summary card. A row of several amounts is a table's."""
    strip, under = fields.strip(token), fields.at[token] + 1
    row, at = strip.tokens, strip.tokens.index(token)
    if len(strip.figures) == 1 and at and row[at - 1].kind == "words":
        return True
    if fields.conventions.is_plainly_named(row[0].text):
        return False
    if not any(each.cents is not None for each in (*row[max(at - 1, 0) : at], *row[at + 1 : at + 2])):
        return True
    if any(says("rows", "sum", each.text) > 0 for each in row[:at] if each.kind == "words"):
        return False
    if any(overlap(each, token) > 0 for below in fields.strips[under : under + 1] for each in below.figures):
        return False
    above = fields.above(token)
    return above is not None and above.kind == "words"
