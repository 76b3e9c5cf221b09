"""One spelling for a label, so that "Sub-Award No." and "SUB AWARD #" compare equal."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

#: For a function of text alone, as invoices repeat most of their words. Its results are shared: never change one.
remembered = lru_cache(maxsize=8192)
PAGE_NUMBER = re.compile(r"\bpage:? ?([0-9]{1,3})(?: ?(?:of|/) ?([0-9]{1,3}))?\b", re.IGNORECASE)

_SYMBOLS = str.maketrans(
    {"&": " and ", "+": " and ", "#": " number ", "№": " number ", "%": " percent "}
    | {"<": " under ", "≤": " under ", ">": " over ", "≥": " over ", "'": "", "’": ""}
)
_CAMEL_CASE = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z]|ID\b)|(?<=\bPO)(?=N[ou])")
_SUB = re.compile(r"\bsub (?=total|award|contract|agreement|grant|recipient)")
_WORD = re.compile(r"[^\W_]+")
_SAME = {
    "no": "number",
    "num": "number",
    "nbr": "number",
    "nr": "number",
    "agmt": "agreement",
    "agrmt": "agreement",
    "amt": "amount",
    "ref": "reference",
    "dt": "date",
    "svc": "service",
    "svcs": "service",
    "matl": "material",
    "matls": "material",
    "oth": "other",
    "bal": "balance",
    "mo": "month",
    "cur": "current",
    "tot": "total",
    "qtr": "quarter",
    "chg": "charge",
    "chgs": "charge",
}


@remembered
def words_of(label: str) -> tuple[str, ...]:
    """Lower case, singular, with no accents or punctuation."""
    plain = " ".join(map(_plain, label[:1000].split()))
    return tuple((_SUB.sub("sub", " ".join(plain.split())) if "sub" in plain else plain).split())


@remembered
def key_of(label: str) -> str:
    """Spacing does not count either: OCR and typists both vary it."""
    return "".join(words_of(label))


@remembered
def _plain(typed: str) -> str:
    """What was typed between two spaces may be several words, or none."""
    plain = _CAMEL_CASE.sub(" ", typed).translate(_SYMBOLS).casefold()
    if not plain.isascii():
        plain = "".join(c for c in unicodedata.normalize("NFKD", plain) if not unicodedata.combining(c))
    return " ".join([_SAME.get(word) or _singular(word) for word in plain_words(plain)])


def _singular(word: str) -> str:
    if word.endswith("ies"):
        return word[:-3] + "y"
    is_plural = len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is"))
    return word[:-1] if is_plural else word


def plain_words(text: str) -> list[str]:
    """In lower case, and otherwise as written."""
    return _WORD.findall(text.lower())


def lines_with(texts: Sequence[str], stems: Iterable[str]) -> list[int]:
    """Which texts hold any of the lower-case stems. One search of the whole is far quicker than one of each."""
    # The mark that parts them may also be in one: a PDF gives it for a glyph that stands for no letter.
    whole, found = "\0".join([text.replace("\0", " ") for text in texts]).lower(), set()
    for stem in filter(whole.__contains__, stems):
        line = 0
        for before in whole.split(stem)[:-1]:
            found.add(line := line + before.count("\0"))
    return sorted(found)


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
