"""Text as tokens: figures from the one scanner, and words with the sense that wording.yaml gives them."""

import re
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cache, lru_cache
from itertools import chain, takewhile
from pathlib import Path
from typing import Any

import yaml

from subaward_review.domain.money import MAX_CENTS
from subaward_review.text.amounts import MONEY
from subaward_review.text.dates import MONTH, DateOrder
from subaward_review.text.numerals import Numeral, scan
from subaward_review.text.periods import find_times
from subaward_review.text.words import words_of

_WORD = re.compile(
    r"(?P<id>(?<![\w./-])(?=[\w./-]{0,40}?[0-9])[^\W_]+(?:[-_./]+[^\W_]+)*)"
    r"|[^\W\d_]+(?:[&'.][^\W\d_]{1,2}\b)*|[&#%():;,?\"]|(?<= )[-–—]|[–—]"
)
#: "The thirtieth of September 2026", "the end of September, 2026".
_DAY_OF = re.compile(r"(?i)\b(?P<day>[a-z-]{3,15})(?: day)? of (?P<month>[a-z]{3,9},? [0-9]{4})")
#: "March 2026 through February 2027".
_MONTHS = re.compile(
    rf"(?i)\b(?P<start>(?:{MONTH}) [0-9]{{4}}) (?:to|through|[-–]) (?P<end>(?:{MONTH}) [0-9]{{4}})"
)
#: OCR and typists put a space beside a comma, and "$128, 571" must not pass for $128.
_SPACED_SUM = re.compile(
    r"\$ ?[0-9]{1,3}(?:,[0-9]{3})*(?:, | ,)[0-9]{3}(?: ?, ?[0-9]{3})*(?:\.[0-9]{2})?(?![0-9])"
)
_Y_OR_N = {"y": "yes", "n": "not"}
_WHICH_YEAR = re.compile(r",? (?:of )?(this|next) year")
_FOREIGN = {"foreign", "international"}
_FOREIGN_AFTER = {*_FOREIGN, "internationally", "outside"}
_NEXT_ITEM = {"and", "or", ",", ";", "is", "are"}
_SPELT_UNITS = ("dollar", "percent", "per cent", " days", " day of")


@dataclass(slots=True)
class TermToken:
    start: int
    end: int
    #: In lower case. A figure is "<date>", "<money>", "<rate>", "<days>", "<id>" or "<digits>".
    word: str
    #: Such as "prime" for "parent grant". A figure's is its unit, and a word with none has "".
    sense: str = ""
    #: What the sense is about, such as "party", "cost" or "figure".
    group: str = ""
    #: Of a figure: a date, cents, a percentage, a count of days, or an id as printed.
    value: Any = None
    #: The figure is written in words too, and they say this instead.
    in_words: Any = None

    @property
    def name(self) -> str:
        return self.sense or self.word


def tokens_of(text: str, order: DateOrder, this_year: int | None = None) -> list[TermToken]:
    tokens, done = [], 0
    for figure in [*_figures(text, order, this_year), None]:
        tokens += _words(text, done, figure.start if figure else len(text))
        if figure:
            tokens.append(figure)
            done = figure.end
    _mark_foreign_travel(tokens)
    if tokens and tokens[-1].word in _Y_OR_N and (len(tokens) == 1 or tokens[-2].word in (":", "?")):
        tokens[-1].sense, tokens[-1].group = _Y_OR_N[tokens[-1].word], "stance"
    return tokens


def _mark_foreign_travel(tokens: list[TermToken]) -> None:
    """Words may come between: "travel to destinations outside the fifty states", "international field trips"."""
    for at, token in enumerate(tokens):
        if token.sense == "travel":
            before = takewhile(lambda other: other.word.isalpha(), reversed(tokens[max(0, at - 2) : at]))
            after = takewhile(lambda other: other.word not in _NEXT_ITEM, tokens[at + 1 : at + 4])
            if any(t.word in _FOREIGN for t in before) or any(t.word in _FOREIGN_AFTER for t in after):
                token.sense, token.group = "foreign_travel", "cost"


def _figure(start: int, end: int, unit: str, value: Any) -> TermToken:
    return TermToken(start, end, f"<{unit}>", unit, "figure", value)


def _figures(text: str, order: DateOrder, this_year: int | None) -> list[TermToken]:
    if not (any(map(str.isdigit, text)) or any(map(text.lower().__contains__, _SPELT_UNITS))):
        return []
    text = _SPACED_SUM.sub(lambda found: found[0].replace(" ", "").ljust(len(found[0])), text)
    figures: list[TermToken] = []
    before = None
    for numeral in scan(text, order):
        if figure := _read(numeral, text) or _in_this_year(numeral, text, this_year):
            # "Sixty (60) days" and "five thousand dollars ($5,000)" are one figure each.
            bracketed = before and text[before.end : numeral.start].strip() == "("
            if before and bracketed and figure.sense != "date" and before.in_words != numeral.in_words:
                _join(before, numeral, figure, figures, text)
            figures.append(figure)
        before = numeral
    # "January 1 through December 31, 2026" gives its year once.
    for when in find_times(text, order) if sum(f.sense == "date" for f in figures) == 1 else ():
        inside = [figure for figure in figures if when.start < figure.end and figure.start < when.end]
        if when.is_span and when.days and len(inside) == 1 and inside[0].start > when.start + 3:
            end = text.rfind(" ", when.start + 1, inside[0].start - 1)
            figures += [_figure(when.start, end, "date", when.days.start)] if end > when.start else []
    for found in chain(_MONTHS.finditer(text), _DAY_OF.finditer(text)):
        if not any(figure.start < found.end() and found.start() < figure.end for figure in figures):
            figures += _whole_months(found) if found.re is _MONTHS else _day_of(found)
    return sorted(figures, key=lambda figure: figure.start)


def _in_this_year(numeral: Numeral, text: str, year: int | None) -> TermToken | None:
    """ "From February 1 until October 31 of this year", or of next."""
    which = _WHICH_YEAR.search(text, numeral.end, numeral.end + 120)
    if not (year and which and numeral.unit == "date" and str(numeral.value).startswith("--")):
        return None
    is_own = which.start() == numeral.end
    if which[1] == "next" and not is_own:
        return None
    try:
        day = date.fromisoformat(f"{year + (which[1] == 'next')}{str(numeral.value)[1:]}")
    except ValueError:
        return None
    return _figure(numeral.start, which.end() if is_own else numeral.end, "date", day)


def _whole_months(found: re.Match[str]) -> list[TermToken]:
    return [
        _figure(*found.span(edge), "date", getattr(when.days, edge))
        for when in find_times(found[0], "mdy")
        for edge in ("start", "end")
        if when.days
    ]


def _day_of(found: re.Match[str]) -> list[TermToken]:
    day, month = found["day"].lower(), found["month"]
    if day in ("end", "last"):
        days = [when.days.end for when in find_times(month, "mdy") if when.days]
    else:
        spelt = f"{'first' if day in ('start', 'beginning') else day} day of {month}"
        days = [numeral.value for numeral in scan(spelt, "mdy") if isinstance(numeral.value, date)]
    return [_figure(*found.span(), "date", each) for each in days]


def _read(numeral: Numeral, text: str) -> TermToken | None:
    start, end, number = numeral.start, numeral.end, numeral.value
    if isinstance(number, date):
        return _figure(start, end, "date", number)
    if not isinstance(number, Decimal) or numeral.doubt not in (None, "parentheses"):
        return None
    after = text[end : end + 22].lower().lstrip(") -")
    is_count = numeral.unit == "count"
    if numeral.unit == "percent" or (is_count and after.startswith(("percent", "per cent", "%"))):
        return _figure(start, end, "rate", abs(number))
    if after.removeprefix("calendar ").startswith("day") or text[:start].endswith("(days): "):
        return _figure(start, end, "days", int(number)) if is_count else None
    grouped = "," in numeral.text or numeral.text.endswith(".00")
    bare = is_count and number >= 100 and grouped and MONEY.fullmatch(numeral.text)
    if (numeral.currency == "USD" or bare) and abs(number) * 100 <= MAX_CENTS:
        return _figure(start, end, "money", int(number * 100))
    return None


def _join(first: Numeral, second: Numeral, figure: TermToken, figures: list[TermToken], text: str) -> None:
    if figures and figures[-1].start == first.start:
        if figures[-1].sense != figure.sense:
            return
        figures.pop()
    figure.start, figure.end = first.start, second.end + (text[second.end : second.end + 1] == ")")
    # Of "a quarter of a million" or "six and two-tenths", the scanner may have read only the last words.
    partial = {"and", "a", "of", "point", "half"} & set(text[: first.start].lower().split()[-1:])
    if isinstance(first.value, Decimal) and first.value != second.value and not partial:
        figure.in_words = int(first.value * 100) if figure.sense == "money" else first.value


def _words(text: str, start: int, end: int) -> list[TermToken]:
    """The longest phrase that has a sense becomes one token."""
    senses, openings = _senses()
    words = list(_WORD.finditer(text, start, end))
    tokens: list[TermToken] = []
    at = 0
    while at < len(words):
        word, last, meaning, key = words[at], at, ("", ""), ""
        for position in range(at, len(words)):
            whole, stem = _forms(words[position][0])
            if found := senses.get(key + whole) or senses.get(key + stem):
                last, meaning = position, found
            key += stem
            if key not in openings:
                break
        is_no = word[0] in ("No", "NO", "no") and last == at
        if is_no and _numbers(text[word.end() : word.end() + 4], tokens):
            meaning = senses["number"]
        if word["id"] and not meaning[0]:
            tokens.append(_figure(*word.span(), "id" if len(word[0]) > 3 else "digits", word[0]))
        else:
            span = word.start(), words[last].end()
            tokens.append(TermToken(*span, text[span[0] : span[1]].lower(), *meaning))
        at = last + 1
    return tokens


def _numbers(after: str, before: list[TermToken]) -> bool:
    """Whether "No" is short for "number"."""
    labels = bool(before) and before[-1].group == "paper" and not after[1:2].islower()
    return labels or after.startswith(":") or (after.startswith(".") and len(after) > 1)


@lru_cache(maxsize=20_000)
def _forms(word: str) -> tuple[str, str]:
    """A word in the singular, and its stem. A wording listed with -ed or -ing matches only with it."""
    whole = "no" if word.lower() == "no" else "".join(words_of(word)) or word
    for ending in ("ing", "ed", "e"):
        if whole.endswith(ending) and len(whole) - len(ending) > 2:
            return whole.removesuffix("e"), whole.removesuffix(ending)
    return whole, whole


@cache
def _senses() -> tuple[dict[str, tuple[str, str]], set[str]]:
    """Each phrase's sense and group, and every way that a phrase can begin. Spacing does not count."""
    groups = yaml.load(Path(__file__).with_name("wording.yaml").read_bytes(), yaml.CBaseLoader)
    senses, openings = {}, set()
    for group, named in groups.items():
        for sense, phrases in named.items():
            for phrase in phrases.split(", "):
                *first, last = (_forms(word[0]) for word in _WORD.finditer(phrase))
                key = "".join(stem for _, stem in first) + last[0]
                senses[key] = sense, group
                openings |= {key[:length] for length in range(1, len(key))}
    return senses, openings
