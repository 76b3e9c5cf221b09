"""The words by which a search finds an invoice, with case, accents and the dressing of amounts taken off."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

from subaward_review.domain.invoice import Invoice
from subaward_review.domain.review import Review
from subaward_review.domain.terms import subaward_key

T = TypeVar("T")


def fold(text: str) -> str:
    """So that "Zürich" finds "ZURICH", and "$1,250.00" finds 1250.00."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text.casefold().translate(_UNACCENTED))
        text = "".join([each for each in letters if not unicodedata.combining(each)])
    return text.lower().replace(",", "").replace("$", "")


# Unicode counts these as letters of their own, and not as a letter with an accent.
_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})


def having(search: str, listed: Iterable[T], texts: Callable[[T], Iterable[str]]) -> list[T]:
    """Those with every word of a search somewhere in their texts."""
    words = set(fold(search).split())
    folded = ((each, fold(" ".join(texts(each)))) for each in listed)
    return [each for each, text in folded if all(word in text for word in words)] if words else list(listed)


def as_named(source: str) -> str:
    """Without the folder that an upload is kept in, whose digits mean nothing to anyone."""
    return re.sub(r"^inbox/[\d-]+/upload-[^/]+/", "", source)


def note_of(review: Review) -> str:
    return " ".join([each.message for each in review.notes_to_read])


def words_of(review: Review, invoice: Invoice, outcome: str, note: str) -> str:
    rows = invoice.backup.transactions if invoice.backup else ()
    at_stake = (review.in_question_cents, review.indirect_in_question_cents)
    cents = {review.billed_cents, *at_stake, sum(at_stake), review.total_cents or 0}
    cents.update([line.amount_cents for line in invoice.lines], [row.amount_cents for row in rows])
    words = [review.invoice, review.subaward, subaward_key(review.invoice), subaward_key(review.subaward)]
    words += [invoice.po_number, review.subrecipient, invoice.subrecipient, as_named(review.source)]
    words += [
        outcome,
        review.why if review.recommendation == "HOLD" else "",
        note,
        f"{review.period or ''} {review.received} {review.due}",
    ]
    words += [each.code for each in review.findings]
    words += [f"{line.category} {line.label} {line.description}" for line in invoice.lines]
    words += [f"{line.category} {line.term}" for line in review.lines if line.problems]
    words += dict.fromkeys([f"{row.vendor} {row.description} {row.reference}" for row in rows])
    words += [f"{each / 100:.2f}" for each in sorted(cents)]
    return fold(" ".join(words))
