"""Amounts and rates as people write them."""

import re
from decimal import Decimal
from typing import NamedTuple

from subaward_review.domain.errors import Unreadable
from subaward_review.domain.money import MAX_CENTS, dollars
from subaward_review.text.currencies import SIGN, currencies_in, foreign_currency

_DRESSING = re.compile(r"US\s?\$|\$|(?<![A-Z])USD(?![A-Z])|DOLLARS?")
_SIGNED = re.compile(
    r"(?P<open>\()?\s*(?P<lead>[-+])?\s*(?P<digits>[0-9.,' ]*[0-9]\.?)\s*(?P<trail>-|CR\.?|DR\.?)?\s*(?P<close>\))?"
)
_LOOKALIKES = str.maketrans(
    {"−": "-", "–": "-", "—": "-", "‐": "-", "‑": "-", "’": "'", "＄": "$", "<": "(", ">": ")"}
    | dict.fromkeys("\u00a0\u202f\u2009\u2007", " ")
)
_GROUPED = {
    ".": re.compile(
        r"([0-9]*|[1-9][0-9]{0,2}(?:[,' ][0-9]{3})+|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3})(?:\.([0-9]*))?"
    ),
    ",": re.compile(r"([0-9]*|[1-9][0-9]{0,2}(?:[.' ][0-9]{3})+)(?:,([0-9]*))?"),
}
_USUAL = re.compile(r"(\$?)([1-9][0-9]{0,2}(?:,[0-9]{3}){0,2}|[0-9]{1,9})\.([0-9]{2})")
_SIGN = re.compile(SIGN)
_FIGURES = r"(?:[0-9]{1,3}(?:(?:[,'][0-9]{3})+(?:\.[0-9]{2})?|(?:\.[0-9]{3})+,[0-9]{2})|[0-9]*[.,][0-9]{2})"
#: Finds money in running text: a number with a currency's sign, with cents, or with its thousands marked.
MONEY = re.compile(
    rf"(?:(?<![\w.,/-])|(?<=\.\.))(\()?[-−]?(?:{SIGN} ?\$? ?(\()?-?(?:{_FIGURES}|[0-9]+)|{_FIGURES})"
    r"(?![\w/]|[.,-][0-9]| ?%)"
    rf"(?(1)\)|(?(2)\)|(?:-(?!\w)| ?CR\b)?))(?: ?(?:USD|[€£])(?! ?[$0-9]))?"
)


class Amount(NamedTuple):
    cents: int
    #: Its code; "$" for a bare dollar sign; empty where none is written.
    currency: str = ""


def usual_amount(text: str) -> Amount | None:
    """Quickly, for one like "$1,234.50", which means the same in every document."""
    usual = _USUAL.fullmatch(text)
    return usual and Amount(int(usual[2].replace(",", "") + usual[3]), usual[1])


def read_amount(text: str, decimal_mark: str | None = None) -> Amount | None:
    """The amount, in any currency, that is the whole of a text. None where it is no amount, or ambiguous."""
    if usual := usual_amount(text):
        return usual
    try:
        cents = parse_cents(_SIGN.sub("", text.rstrip("*†‡ ")), decimal_mark)
    except Unreadable:
        return None
    return Amount(cents, foreign_currency(text) or next(iter(currencies_in(text)), ""))


def parse_cents(text: str, decimal_mark: str | None = None) -> int:
    """Read an amount of US dollars exactly, however it is dressed, or say why that cannot be done.

    `decimal_mark` is "." or "," where the rest of the document has settled it. Without it "1,234" is
    read the American way, and "1.234" is refused.
    """
    if decimal_mark != "," and (usual := _USUAL.fullmatch(text)):
        return int(usual[2].replace(",", "") + usual[3])
    upper = text.translate(_LOOKALIKES).upper()
    if foreign_currency(text):
        raise Unreadable(f"the amount {text!r} is not in US dollars")
    signed = _SIGNED.fullmatch(_DRESSING.sub("", upper).strip()) if len(text) < 60 else None
    if signed is None or bool(signed["open"]) != bool(signed["close"]):
        raise Unreadable(f"{text[:60]!r} is not an amount" if text.strip() else "the amount is blank")
    digits = signed["digits"].strip()
    parts = _GROUPED[decimal_mark or _decimal_mark(digits, text)].fullmatch(digits)
    if parts is None:
        raise Unreadable(f"the separators in the amount {text!r} are misplaced")
    fraction = (parts[2] or "").ljust(2, "0")
    if fraction[2:].strip("0"):
        raise Unreadable(f"the amount {text!r} has a fraction of a cent")
    cents = int(re.sub(r"\D", "", parts[1]) + fraction[:2])
    if cents > MAX_CENTS:
        raise Unreadable(f"the amount {text!r} is over the limit of {dollars(MAX_CENTS)}")
    credit = signed["open"] or signed["lead"] == "-" or (signed["trail"] or "DR")[:2] != "DR"
    return -cents if credit else cents


def _decimal_mark(digits: str, text: str) -> str:
    if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", digits):
        raise Unreadable(f"the amount {text!r} is ambiguous: its point may mark thousands or decimals")
    if "," in digits and "." in digits:
        return "," if digits.rfind(",") > digits.rfind(".") else "."
    return "," if re.search(r",[0-9]{1,2}$", digits) or digits.count(".") > 1 else "."


def decimal_mark_of(amounts: list[str]) -> str | None:
    """The decimal mark that a document's unambiguous amounts agree on, if they do."""
    marks = {found[1] for text in amounts if (found := re.search(r"([.,])[0-9]{1,2}\D*$", text))}
    return marks.pop() if len(marks) == 1 else None


def parse_rate(text: str) -> Decimal:
    """Read a percentage such as "52.5", "52,5 %" or "52.5 pct"."""
    found = re.fullmatch(
        r"\s*([0-9]{1,3}(?:[.,][0-9]{1,6})?|\.[0-9]{1,6})\s*(?:%|pct\.?|per ?cent)?\s*", text.lower()
    )
    if found is None:
        raise Unreadable(f"{text[:60]!r} is not a percentage")
    return Decimal(found[1].replace(",", "."))
