"""The numeral scanner: every number in a text, with its place, type, exact value and stated precision.

No digit goes unreported. What cannot be read with certainty is returned with a doubt, never dropped.
"""

import re
import unicodedata
from datetime import date
from decimal import Decimal
from typing import Literal

from msgspec import Struct, structs

from subaward_review.domain.errors import Unreadable
from subaward_review.text.amounts import read_amount
from subaward_review.text.currencies import NAME, SIGN, foreign_currency
from subaward_review.text.dates import DATE, MONTH, DateOrder, parse_date
from subaward_review.text.number_words import SCALES, spelt_numbers

Unit = Literal["money", "percent", "count", "ordinal", "date", "id", "section", "vague"]
Doubt = Literal["separators", "date", "digits", "invisible", "parentheses"]


class Numeral(Struct, frozen=True, gc=False):
    start: int
    end: int
    #: As written, with its sign, currency and scale.
    text: str
    #: "count" is any bare number, whole or not, years included. "vague" is a word such as "doubled".
    unit: Unit
    #: A Decimal (dollars, percentage points or a count) or a date. Text for an id, a section and part of
    #: a date ("2026-03", "--03-25"). None where there is no telling.
    value: Decimal | date | str | None
    #: The step of the last digit written: 0.01 for "$4.50", 100000 for "1.2 million".
    precision: Decimal = Decimal(1)
    #: 1000 for "$45k". The value is already multiplied.
    scale: int = 1
    in_words: bool = False
    #: The currency's code. A bare dollar sign is "USD".
    currency: str = ""
    #: "parentheses" is "($5.00)", which may be a credit or an aside; its value is left positive.
    doubt: Doubt | None = None


_SHORT_SCALES = {"k": 10**3, "m": 10**6, "mm": 10**6, "mn": 10**6, "b": 10**9, "bn": 10**9}
_SCALES = SCALES | _SHORT_SCALES | {"hundred": 100, "grand": 10**3}
_UNIT = (
    r"(?: ?(?P<percent>%|(?:per ?cent(?:um)?|pct|por ciento|percentage points?)\b)"
    rf"| ?(?P<after>(?-i:{SIGN})(?! ?[$0-9]|&)|¢|(?:pounds )?{NAME}|(?:dollars?|dólar(?:es)?|cents?)\b))?"
)
_PART = r"[0-9]+[A-Za-z]?(?:\.[0-9]+)*(?:\([a-z0-9]{1,4}\))*(?!\w|[.,][0-9])"
_SECTION = re.compile(
    rf"(?<![\w.,$-])[0-9]+ (?:C\.?F\.?R\.?|U\.?S\.?C\.?) (?:(?:part|§+) ?)?{_PART}"
    rf"|(?:(?<=§)|(?<=§ )|(?<=\bsection )|(?<=\barticle )|(?<=\bclause )|(?<=\bartículo )){_PART}",
    re.IGNORECASE,
)
_PART_DATE = re.compile(
    rf"\b(?P<month>{MONTH})(?:,? (?P<year>(?:19|20)[0-9]{{2}})| (?P<day>[0-3]?[0-9])(?:st|nd|rd|th)?)"
    rf"(?![\w%]|[.,][0-9])|(?<![\w.,$])(?P<first>[0-3]?[0-9])(?:st|nd|rd|th)? (?:of )?(?P<then>{MONTH})(?<!\.)\b",
    re.IGNORECASE,
)
_NUMBER = re.compile(
    r"(?P<sign>(?<![\w%)])[-+](?=\S)|\b(?:minus|negative|menos) )?"
    rf"(?:(?P<before>(?-i:{SIGN})(?: ?\$)?) ?"
    r"(?P<inner>[-+(])?)?"
    r"(?P<digits>(?:(?<![\w.])\.)?[0-9]+(?:[.,'\u2009\u202f][0-9]+)*)"
    r"(?:(?P<ordinal>st|nd|rd|th)\b"
    rf"|(?(before) ?)(?P<short>{'|'.join(_SHORT_SCALES)})\b"
    rf"|[- ]?(?P<scale>hundred|grand(?! total)|{'|'.join(SCALES)})s?\b)?"
    rf"{_UNIT}(?P<credit> ?(?-i:CR)\b|-(?![\w$-]))?",
    re.IGNORECASE,
)
# What may follow a number in words, as in "and one-half percent" and "and 00/100 Dollars".
_SPELT_UNIT = re.compile(
    rf"(?: and (?:(?P<half>(?:a|one)[- ]half)|(?P<hundredths>[0-9]{{2}}|no)/100(?= dollars)))?{_UNIT}",
    re.IGNORECASE,
)
_DAY_OF = re.compile(
    rf"\b(?:(?P<spelt>[a-z]+(?:-[a-z]+)?) \(?)??(?:(?P<day>[0-9]{{1,2}})(?:st|nd|rd|th)\)? )?"
    rf"day of (?P<month>{MONTH},? [0-9]{{4}})\b",
    re.IGNORECASE,
)
# A word with a digit in it, and the words that hyphens or slashes tie to it.
_WORD = re.compile(r"(?<![^\W_])(?=[\w./:-]{0,80}?[0-9])[^\W_]+(?:(?:[-_/]|(?<=[0-9])[.:](?=[0-9]))[^\W_]+)*")
_QUANTITY = re.compile(
    r"(?:USD)?[0-9.]+(?:st|nd|rd|th|k|m|mm|mn|b|bn|pct|usd|cr)?(?:[-/][a-z]{2,})*|(?!0)[0-9.]{1,4}-[0-9.]{1,4}",
    re.IGNORECASE,
)
_ROMAN = re.compile(r"\b(?=[IVX]{2})X{0,3}(?:IX|IV|V?I{0,3})\b")
_DIGIT = re.compile(r"[0-9]")
_PLAIN = re.compile(r"(?:[0-9]*|[1-9][0-9]{0,2}(?:,[0-9]{3})+)(?:\.[0-9]+)?")
_LOOKALIKES = dict(zip("−‐‑‒﹣－＄％，．’аеіорѕхονı", "------$%,.'aeiopsxovi", strict=True))
_BLANKS = "\u034f\u115f\u1160\u2800\u3164\uffa0"


def scan(text: str, order: DateOrder | None = None, language: str = "en") -> list[Numeral]:
    """The numerals of a text, in order and never overlapping. `order` settles a date like 01/02/2026."""
    plain, places = _fold(text)
    found: list[Numeral] = []
    rest = plain
    if _DIGIT.search(plain):
        for find in (_sections, _days_of, _dates, _part_dates, _ids, _numbers):
            if new := find(rest, order):
                found += new
                rest = _blank(rest, new)
    for spelt in _words(rest, plain, language):
        if "/" in spelt.text:
            found = [other for other in found if not spelt.start <= other.start < spelt.end]
        found.append(spelt)
    if places is not None:
        found = [_restore(numeral, text, places) for numeral in found]
        signs = [at for at, char in enumerate(text) if _is_a_number_sign(char)]
        found += [Numeral(at, at + 1, text[at], "count", None, doubt="digits") for at in signs]
    return sorted(found, key=lambda numeral: numeral.start)


def is_invisible(char: str) -> bool:
    return unicodedata.category(char) == "Cf" or char in _BLANKS or "\ufe00" <= char <= "\ufe0f"


def _fold(text: str) -> tuple[str, list[int] | None]:
    """The text as a reader sees it, and where each of its characters came from."""
    if text.isascii():
        return text.replace("\n", " ").replace("\t", " "), None
    chars, places = [], []
    for place, char in enumerate(text):
        if char.isspace() and char not in "\u2009\u202f":
            char = " "
        elif not char.isascii():
            if is_invisible(char):
                continue
            if char.isdecimal():
                char = str(int(char))
            elif char in "–—":  # a minus only where it touches an amount and nothing else
                opens = place == 0 or text[place - 1] in " ($"
                char = "-" if opens and re.match(r"[$\d]", text[place + 1 : place + 2]) else char
            elif _is_a_number_sign(char):
                char = "\0"
            elif len(simple := unicodedata.normalize("NFKC", char)) == 1 and simple.isalpha():
                char = _LOOKALIKES.get(simple, simple)
            else:
                char = _LOOKALIKES.get(char, char)
        chars.append(char)
        places.append(place)
    return "".join(chars), places


def _restore(numeral: Numeral, text: str, places: list[int]) -> Numeral:
    start, end = places[numeral.start], places[numeral.end - 1] + 1
    written, doubt = text[start:end], numeral.doubt
    if len(written) != numeral.end - numeral.start:
        doubt = "invisible"
    elif any(char.isdecimal() and not char.isascii() for char in written):
        doubt = "digits"
    return structs.replace(numeral, start=start, end=end, text=written, doubt=doubt)


def _is_a_number_sign(char: str) -> bool:
    """A fraction, a superscript, or a circled or Roman numeral that is one character."""
    return not char.isascii() and unicodedata.category(char) in ("No", "Nl")


def _blank(text: str, numerals: list[Numeral]) -> str:
    pieces, done = [], 0
    for numeral in numerals:
        pieces += [text[done : numeral.start], "\0" * (numeral.end - numeral.start)]
        done = numeral.end
    return "".join(pieces) + text[done:]


def _sections(text: str, _: DateOrder | None) -> list[Numeral]:
    return [
        Numeral(*found.span(), found[0], "section", re.sub(r"(?i)§+ ?|part |(?<=[A-Z])\.", "", found[0]))
        for found in _SECTION.finditer(text)
    ]


def _dates(text: str, order: DateOrder | None) -> list[Numeral]:
    dates = []
    for found in DATE.finditer(text):
        start, end = found.span()
        before, after = text[max(0, start - 2) : start], text[end : end + 2]
        in_an_id = re.search(r"\$|[^\W\d][-_/]$|[0-9][.,]$", before) or re.match(r"\w|[-_][^\W\d]", after)
        words = re.findall(r"[a-z]{3,}", found[0].lower())
        if in_an_id or found[0].isdigit() or (words and not re.fullmatch(MONTH, words[-1])):
            continue
        if words and not re.search(r"[0-9]{4}|[-/']", found[0]):  # "March 12, 14 people came"
            continue
        dates.append(_date(text, start, end, found[0], order))
    return dates


def _date(text: str, start: int, end: int, spelt: str, order: DateOrder | None) -> Numeral:
    try:
        return Numeral(start, end, text[start:end], "date", parse_date(spelt, order))
    except Unreadable:
        return Numeral(start, end, text[start:end], "date", None, doubt="date")


def _days_of(text: str, _: DateOrder | None) -> list[Numeral]:
    """As a contract writes a date: "the thirtieth (30th) day of June 2027"."""
    dates = []
    for found in _DAY_OF.finditer(text) if "day of" in text.lower() else ():
        spelt = next(spelt_numbers(f"{found['spelt']} line", "en"), None)
        if day := found["day"] or (spelt and spelt.value):
            start = found.start() if spelt else found.start("day")
            dates.append(_date(text, start, found.end(), f"{day} {found['month']}", None))
    return dates


def _part_dates(text: str, _: DateOrder | None) -> list[Numeral]:
    dates = []
    for found in _PART_DATE.finditer(text):
        name = found["month"] or found["then"]
        if name[0].isupper():  # "lines 3 may be" has no month in it
            month = parse_date(f"1 {name} 2000").month
            day = int(found["day"] or found["first"] or 0)
            value = f"{found['year']}-{month:02d}" if found["year"] else f"--{month:02d}-{day:02d}"
            dates.append(Numeral(*found.span(), found[0], "date", value))
    return dates


def _ids(text: str, _: DateOrder | None) -> list[Numeral]:
    ids = []
    for found in _WORD.finditer(text):
        word, start = found[0], found.start()
        continues = re.search(r"[0-9][,']$|\$$", text[max(0, start - 2) : start])
        padded = re.fullmatch(r"0[0-9]+", word) and text[start - 1 : start] not in (".", ",")
        if not continues and _DIGIT.search(word) and (padded or not _QUANTITY.fullmatch(word)):
            ids.append(Numeral(*found.span(), word, "id", word))
    return ids


def _numbers(text: str, _: DateOrder | None) -> list[Numeral]:
    numbers = []
    for found in _NUMBER.finditer(text):
        start, end = found.span()
        unit, currency = _unit(found, found["before"])
        value, doubt = _read_digits(found["digits"], unit)
        scale = _SCALES.get((found["scale"] or found["short"] or "").casefold(), 1)
        precision = Decimal(1)
        if value is not None:
            factor = Decimal(scale) / (100 if _in_cents(found) and not found["before"] else 1)
            precision = Decimal(1).scaleb(int(value.as_tuple().exponent)) * factor
            negative = (found["sign"] or "+") != "+" or (found["inner"] or "+") != "+"
            credit = found["credit"] and (unit == "money" or "." in found["digits"])
            value *= -factor if negative or credit else factor
        if unit == "money" and text[start - 1 : start] == "(" and text[end : end + 1] == ")":
            doubt = doubt or "parentheses"
        if text[end : end + 1].isalpha() and text[end - 1] != "%":  # "$38O.00"
            doubt = "digits"
        unit = "ordinal" if found["ordinal"] else unit
        numbers.append(Numeral(start, end, found[0], unit, value, precision, scale, False, currency, doubt))
    return numbers


def _in_cents(found: re.Match[str]) -> bool:
    return (found["after"] or "").lower() in ("cent", "cents", "¢")


def _unit(found: re.Match[str], before: str | None) -> tuple[Unit, str]:
    marks = [mark for mark in (before, found["after"]) if mark]
    if found["percent"]:
        return "percent", before or ""
    if before and _in_cents(found):
        return "money", found["after"]
    foreign = (foreign_currency(f"1 {mark}") for mark in marks)
    return ("money", next(filter(None, foreign), "USD")) if marks else ("count", "")


def _read_digits(digits: str, unit: Unit) -> tuple[Decimal | None, Doubt | None]:
    if len(digits) > 26:  # past what Decimal multiplies exactly
        return None, "digits"
    if _PLAIN.fullmatch(digits):
        thousands = unit == "money" and re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", digits)
        padded = re.match(r"0[0-9]", digits)
        return Decimal(digits.replace(",", "")), "separators" if thousands or padded else None
    amount = read_amount(digits)  # as other countries write it
    return Decimal(amount.cents) / 100 if amount else None, "separators"


def _words(rest: str, text: str, language: str) -> list[Numeral]:
    """`rest` is the text with its other numerals blanked."""
    numerals: list[Numeral] = []
    for start, end, kind, value, step in sorted(spelt_numbers(rest, language)):
        last = numerals[-1] if numerals else None
        if last and start < last.end:
            continue
        unit: Unit = "count" if kind == "cardinal" else kind
        currency, precision = "", Decimal(step)
        after = _SPELT_UNIT.match(text, end) if kind == "cardinal" else None
        if value is not None and after and "\0" not in rest[slice(*after.span("after"))]:
            (unit, currency), end = _unit(after, None), after.end()
            if part := after["half"] or after["hundredths"]:
                precision = Decimal("0.1" if after["half"] else "0.01")
                value += precision * (5 if after["half"] else int(part) if part.isdigit() else 0)
            if _in_cents(after):
                value, precision = value / 100, precision / 100
                follows_dollars = last and last.currency and text[last.end : start] == " and "
                if last and follows_dollars and isinstance(last.value, Decimal):
                    start, value = numerals.pop().start, last.value + value
        numerals.append(Numeral(start, end, text[start:end], unit, value, precision, step, True, currency))
    roman = _ROMAN.finditer(rest)
    return numerals + [Numeral(*found.span(), found[0], "ordinal", None, in_words=True) for found in roman]
