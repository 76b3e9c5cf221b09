"""The bank account that an invoice asks to be paid into. Its whole number is never kept."""

import hmac
import re
from collections.abc import Iterator
from itertools import chain, pairwise

from msgspec.structs import replace

from subaward_review.domain.invoice import Remit
from subaward_review.domain.quote import Quote
from subaward_review.invoices.context import Context
from subaward_review.invoices.fields import Fields, Spans, Spot
from subaward_review.invoices.tokens import Token, has_digit
from subaward_review.invoices.wording import says, stems
from subaward_review.text.words import remembered

#: An IBAN, a number that the sender has masked, a whole one, or its last four digits.
_ACCOUNT = re.compile(
    r"(?<![\w-])(?:[A-Z]{2}[0-9]{2}(?: ?[A-Z0-9]{4}){2,7}(?: ?[0-9]{1,3})?|[*xX•]{2,}[- ]?[0-9]{3,6}"
    r"|[0-9](?:[- ]?[0-9]){5,19}|(?:(?<=ending )|(?<=ending in ))[0-9]{4})(?![\w-])"
)
#: The weights in wording.yaml of a word for a bank, and in a notice of one for banking and for a change.
_BANK, _BANKING, _CHANGE = 4, 3, 2
_NEAR_WORDS = 4


def read_remit(fields: Fields, context: Context) -> Remit | None:
    likely = fields.whole.words_with(stems("titles", "bank", _BANK))
    banks = [fields.at[token] for token in likely if says("titles", "bank", token.text[:200])]
    if not banks:
        return None
    rows = {at + step for at in banks for step in range(-2, 5)}
    near = fields.whole.only([token for token, at in fields.at.items() if at in rows])
    labelled = [spot for spot in near.spots(_accounts) if spot.score("account") >= 5]
    in_the_open = (spot for spot in labelled if spot.token in fields.tokens)
    # A remittance block that stands beside a table may have been taken for part of it.
    beside_a_table = (spot for spot in labelled if _has_its_own_label(fields, spot))
    if not (spot := next(chain(in_the_open, beside_a_table, _beside_a_routing_number(near)), None)):
        return None
    digits = "".join(filter(str.isalnum, spot.text.lstrip("*xX•")))
    context.places["remit"] = replace(fields.quote(spot), text=f"••••{digits[-4:]}")
    return Remit(digits[-4:], hmac.new(context.known.secret, digits.encode(), "sha256").hexdigest()[:20])


def _has_its_own_label(fields: Fields, spot: Spot) -> bool:
    """Unlike a ledger's code, under the heading "Account"."""
    left = fields.left_of(spot.token)
    return says("fields", "account", spot.token.text[: spot.start] or (left.text if left else "")) > 0


def _beside_a_routing_number(fields: Fields) -> Iterator[Spot]:
    """The next long number, whatever became of its label."""
    for routing, spot in pairwise(each for each in fields.spots(_accounts) if each.text.isdecimal()):
        is_routing = len(routing.text) == 9 and says("titles", "bank", " ".join(routing.label.split()[-2:]))
        if is_routing and spot.at - routing.at < 3 and len(spot.text) > 6 and spot.score("account") >= 0:
            yield spot


def _accounts(_: Fields, token: Token) -> Spans:
    found = _ACCOUNT.finditer(token.text) if token.kind in ("words", "number") else ()
    return [each.span() for each in found]


def bank_notice(fields: Fields) -> Quote | None:
    for token in fields.whole.words_with(stems("titles", "bank_change", _CHANGE)):
        if len(token.text) > 12 and any(map(_is_a_notice, token.text.split(". "))):
            return masked(fields.document.quote(fields.strip(token).row, token.cell))
    return None


def _is_a_notice(sentence: str) -> bool:
    """A word for a change stands near a word for banking."""
    if says("titles", "bank_change", sentence[:300]) < _BANKING + _CHANGE:
        return False
    scores = [says("titles", "bank_change", word) for word in sentence.split()[:50]]
    changes = [at for at, score in enumerate(scores) if score == _CHANGE]
    return any(_BANKING in scores[max(at - _NEAR_WORDS, 0) : at + _NEAR_WORDS] for at in changes)


def masked(quote: Quote) -> Quote:
    """Without the whole of any long number, which may be an account's."""
    return replace(quote, text=_masked(quote.text))


@remembered
def _masked(text: str) -> str:
    return _ACCOUNT.sub(lambda found: f"••••{found[0][-4:]}", text) if has_digit(text) else text
