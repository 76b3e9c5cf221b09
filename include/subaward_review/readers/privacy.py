"""What a paid model may not see: anybody's pay, and anybody's name.

No list has every name, so the test is the other way round: a word goes out only if it is known to be an
ordinary one. A little-known brand is therefore masked too, and the local reader still reads the whole text.
"""

import functools
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from subaward_review.conventions.account_names import features
from subaward_review.domain.categories import SALARY, STANDARD
from subaward_review.domain.invoice import Invoice, Line, Transaction
from subaward_review.readers import word_lists
from subaward_review.readers.local import places
from subaward_review.readers.local.spelling import COMMON, GIVEN, SURNAME, WORD, vocabulary
from subaward_review.readers.local.tagging import marked, tag
from subaward_review.readers.local.words import arrays_in, key_of, split

MASK = "[name]"
#: Made by training/pay.py.
PAY_MODEL = Path(__file__).with_name("pay.npz")

# About one chance in seven. A line withheld in error is still read by the local reader.
_SUSPECT_LOG_ODDS = -1.8
_PLACES = {places.ABROAD, places.MAYBE_ABROAD, places.HOME, places.MAYBE_HOME}
# An address of email, or a run of letters with their accents. An underscore or a digit ends a word.
_TOKEN = re.compile(r"[\w.+-]{1,64}@[\w.-]+|(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0dff])+(?:['’][^\W\d_]{2,})?")


@functools.cache
def _lists() -> dict[str, frozenset[str]]:
    own = {name: {*words, *vocabulary().get(name, ())} for name, words in word_lists("privacy.txt").items()}
    return vocabulary() | {name: frozenset(words) for name, words in own.items()}


def folded(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word)
    return "".join(each for each in letters if not unicodedata.combining(each)).casefold()


def _says(text: str, name: str) -> bool:
    """One of a list's phrases is in a text, as it is written or with its abbreviations spelt out."""
    for words in (key_of(text).split(), [folded(each) for each in _TOKEN.findall(text)]):
        phrases = {" ".join(words[at : at + size]) for at in range(len(words)) for size in (1, 2, 3)}
        if not _lists()[name].isdisjoint(phrases | {each.removesuffix("s") for each in phrases}):
            return True
    return False


class PayModel:
    """A linear model over spelling, for the posts and benefits that no list has: "VET TECH LIC", "401A BASIC"."""

    def __init__(self, arrays: dict[str, Any]) -> None:
        self._weights = dict(zip(arrays["hashes"].tolist(), arrays["weights"][:, 0].tolist(), strict=True))
        self._bias = float(arrays["bias"][0])

    def suspects(self, text: str) -> bool:
        found = features(text)
        odds = self._bias + sum(self._weights.get(each, 0) * value for each, value in found.items())
        return bool(found) and odds > _SUSPECT_LOG_ODDS


@functools.cache
def _pay_model() -> PayModel:
    return PayModel(arrays_in(PAY_MODEL))


def is_pay(category: str, description: str) -> bool:
    return says_pay(category, description) or _pay_model().suspects(description)


def says_pay(category: str, description: str) -> bool:
    """By its category or its words. A person or a post with nothing bought is pay, whatever it is filed under."""
    own_name = "" if category in STANDARD else category
    text = f"{own_name}: {description}"
    if category in SALARY or _says(text, "pay") or MASK in masked(own_name):
        return True
    if _says(text, "not pay"):
        return False
    hidden = masked(description)
    endings = tuple(_lists()["endings of a post"])
    singulars = [each.removesuffix("s") for each in key_of(text).split()]
    post = _says(text, "post") or any(each.endswith(endings) for each in singulars)
    if _says(text, "hours"):
        return post or MASK in hidden
    bought = any(each.tag in _lists()["tags of a purchase"] for each in tag(description).marks)
    left = {folded(each) for each in _TOKEN.findall(hidden.replace(MASK, "")) if len(each) > 2}
    only_a_name = left <= _lists()["linking"] | _lists()["time"] or _says(description, "time worked")
    return not bought and (post or (MASK in hidden and only_a_name))


def pay_rows(invoice: Invoice) -> list[Line | Transaction]:
    """The lines that are pay by the sender's own label, and the ledger rows that may stand behind a pay line."""
    lines = [each for each in invoice.lines if _labelled_pay(each) or is_pay(each.category, "")]
    others = {
        name for each in invoice.lines if each not in lines for name in (each.category, each.label) if name
    }
    rows = invoice.backup.transactions if invoice.backup else ()

    def elsewhere(row: Transaction) -> bool:
        guessed = row.label in row.alternatives
        return row.label in others or (row.category in others and not guessed)

    return [*lines, *(each for each in rows if _labelled_pay(each) or (lines and not elsewhere(each)))]


def _labelled_pay(row: Line | Transaction) -> bool:
    return not SALARY.isdisjoint(row.alternatives) or (bool(row.label) and is_pay(row.label, ""))


@dataclass
class _Token:
    text: str
    start: int
    end: int
    key: str
    #: What the local reader's word lists say it is: nothing, a place, or something that can be bought.
    tags: set[str]
    #: It is one word of a phrase in those lists, such as "Jack Daniels" or "New York".
    in_phrase: bool
    #: Written as a name would be in this text.
    capital: bool
    hidden: bool = False

    def among(self, *names: str) -> bool:
        return any(self.key in _lists()[name] for name in names)


def _tokens(text: str) -> list[_Token]:
    # As written: a rare surname must not pass for a slip of a listed word.
    words, marks = marked(text, split(text))
    marks = [each for each in marks if each.tag not in _lists()["tags that hold names"]]
    spans = [(words[each.first].start, words[each.stop - 1].end, each) for each in marks]
    tokens = []
    for found in _TOKEN.finditer(text):
        over = [(mark, text[start:end]) for start, end, mark in spans if start <= found.start() < end]
        # "Okafor, MD" is marked as a town on the strength of the state alone.
        if folded(found[0]) not in places.gazetteer():
            over = [(mark, said) for mark, said in over if not said.startswith(f"{found[0]},")]
        in_phrase = any(len(said.split()) > 1 for _, said in over)
        capital = not found[0][0].islower() or text.islower()
        tags = {mark.tag for mark, _ in over}
        tokens.append(_Token(found[0], *found.span(), folded(found[0]), tags, in_phrase, capital))
    return tokens


class Masks:
    """Masks that can be taken off again, for a text that a model is to give back."""

    def __init__(self) -> None:
        self._masks: dict[str, str] = {}

    def on(self, text: str) -> str:
        return masked(text, lambda name: self._masks.setdefault(name, f"[name {len(self._masks) + 1}]"))

    def off(self, text: str) -> str:
        for name, mask in self._masks.items():
            text = text.replace(mask, name)
        return text


def masked(text: str, mask: Callable[[str], str] = lambda name: MASK) -> str:
    """The text, with one mask in place of each run of words that may be a person's name."""
    tokens = _tokens(text)
    for before, token in zip([None, *tokens], tokens, strict=False):
        token.hidden = _is_a_name(token, before, text)
    neighbours = [
        (first, second, text[first.end : second.start].strip()) for first, second in pairwise(tokens)
    ]
    # Forwards and then back, so that a name spreads to both ends of "Rose Ann Okafor Green".
    for first, second, between in (*neighbours, *reversed(neighbours)):
        if between in ("", ".", ",", "-", "_", "/") and _one_name(first, second, between):
            first.hidden = second.hidden = True
    runs: list[tuple[int, int]] = []
    for token in (each for each in tokens if each.hidden):
        goes_on = runs and not text[runs[-1][1] : token.start].strip(" .-")
        runs.append((runs.pop()[0] if goes_on else token.start, token.end))
    pieces, at = list[str](), 0
    for start, end in runs:
        pieces += [text[at:start], mask(text[start:end])]
        at = end
    return "".join([*pieces, text[at:]])


def _is_a_name(token: _Token, before: _Token | None, text: str) -> bool:
    """By itself, or by the word before it."""
    if "@" in token.text or (before and before.among("title") and not token.among("linking", "title")):
        return True
    is_initial = len(token.key) == 1 and token.key.isascii()
    is_a_time = token.among(WORD) and token.among("time")
    if token.in_phrase or is_initial or is_a_time or token.among("linking", "title", "shorthand"):
        return False
    if token.tags & _PLACES and not token.among(WORD):
        return not _is_a_destination(token, before, text)
    if token.tags - _PLACES:
        return token.among(COMMON) and not token.among(WORD)
    if token.among(WORD):
        owns = text[token.end : token.end + 2].casefold() in ("'s", "’s")
        named = bool(before and before.among("for whom")) and not text.isupper() and not text.islower()
        return token.capital and (token.among(COMMON) or ((owns or named) and token.among(GIVEN, SURNAME)))
    if token.among(GIVEN, SURNAME):
        return True
    vowelless = not set(token.key) & set("aeiouy")
    acronym = token.text.isupper() and len(token.key) < 4 and not text.isupper()
    abbreviation = key_of(token.text) != token.key and token.key.isalpha()
    return not (token.text.isascii() and (vowelless or acronym or abbreviation))


def _is_a_destination(token: _Token, before: _Token | None, text: str) -> bool:
    """Many towns are surnames too. Only a place abroad matters to the reading, so in doubt one is masked."""
    journey, abroad = _says(text, "journey"), places.ABROAD in token.tags
    if before and before.among("towards"):
        return journey or not token.among(GIVEN, SURNAME)
    if before and before.among("for whom"):
        return False
    airport = token.text.isupper() and len(token.key) == 3 and token.key not in places.gazetteer()
    return airport or (abroad and not token.among(COMMON) and (journey or not token.among(GIVEN, SURNAME)))


def _one_name(first: _Token, second: _Token, between: str) -> bool:
    """Two neighbours are parts of one name."""

    def could_be(token: _Token) -> bool:
        if token.hidden or token.among("particle"):
            return True
        bought = token.tags - _PLACES and not token.among(GIVEN) and token.among(WORD)
        as_a_given_name = token.text.istitle() and token.among(GIVEN)
        if (
            token.in_phrase
            or bought
            or (token.among("linking", "title", "not a name") and not as_a_given_name)
        ):
            return False
        if token.tags - _PLACES and not token.among(GIVEN):
            return token is second and first.among(GIVEN) and token.among(SURNAME)
        cased = token.capital or not (first.capital or second.capital)
        unknown = len(token.key) == 1 or not token.among(WORD, "shorthand")
        return cased and (token.among(GIVEN, SURNAME) or unknown)

    if first.among("particle") and not between and second.capital and second.among(SURNAME):
        return could_be(second)
    if first.among(GIVEN, "particle") and first.hidden and not between and second.capital:
        # A surname can be any word at all.
        plain = not second.tags - _PLACES and not second.among("linking", "time", "not a name")
        return could_be(second) or (plain and second.text.istitle())
    if not (could_be(first) and could_be(second)):
        return first.hidden and second.hidden
    if first.hidden or second.hidden:
        return True
    given, family = (second, first) if between == "," else (first, second)
    initial = len(given.key) == 1 and given.capital and (between == "." or given.text.isupper())
    return (given.among(GIVEN) or initial) and family.among(SURNAME) and family.capital
