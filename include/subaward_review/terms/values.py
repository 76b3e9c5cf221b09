"""The values of a terms file, each read exactly or refused with its file, its field and the cause."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from decimal import Decimal
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from subaward_review.documents.rows import tidy
from subaward_review.domain.errors import Unreadable
from subaward_review.terms.names import slug
from subaward_review.text.amounts import parse_cents, parse_rate
from subaward_review.text.dates import DateOrder, parse_date

T = TypeVar("T")

_YES = frozenset({"true", "yes", "y", "on", "1", "x", "required"})
_NO = frozenset({"false", "no", "n", "off", "0", "none", "not required"})
_EXPONENT = re.compile(r"[0-9]+(?:\.[0-9]+)?[eE][-+]?[0-9]{1,2}")


def cell_cents(text: str, decimal_mark: str | None = None) -> int:
    """A spreadsheet may save an amount as 3.0165E+03."""
    if _EXPONENT.fullmatch(text):
        return parse_cents(f"{Decimal(text):f}", ".")
    return parse_cents(text, decimal_mark)


def did_you_mean(word: str, names: Mapping[str, str], cutoff: float = 0.72) -> str:
    close = difflib.get_close_matches(word, list(names), 1, cutoff)
    return f"; did you mean {names[close[0]]!r}?" if close else ""


class TermField(Struct, frozen=True):
    """A value and where it stands. Each reading gives None where the value is not stated."""

    value: object
    where: str
    path: str = ""
    date_order: DateOrder | None = None

    @property
    def stated(self) -> bool:
        return self.value is not None and not (isinstance(self.value, str) and not self.value.strip())

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.value, Mapping)

    @property
    def is_list(self) -> bool:
        return isinstance(self.value, list | tuple)

    def __or__(self, other: "TermField") -> "TermField":
        """Whichever of two ways to say one thing is used."""
        if self.stated and other.stated:
            raise other.error(f"this says the same thing as {self.path}; keep one of them")
        return other if other.stated else self

    def error(self, cause: str) -> Unreadable:
        return Unreadable(": ".join(part for part in (self.where, self.path, cause) if part))

    def child(self, name: object, value: object = None) -> "TermField":
        return replace(self, value=value, path=f"{self.path}.{name}" if self.path else str(name))

    def holding(self, value: object) -> "TermField":
        return replace(self, value=value)

    def pairs(self) -> list[tuple[str, "TermField"]]:
        if not self.stated:
            return []
        if not isinstance(self.value, Mapping):
            raise self.error("this should hold `name: value` pairs")
        for key in self.value:
            if re.fullmatch(r"[0-9]{3}(?:\.[0-9]+)?", str(key)):
                raise self.error(f"a comma cut an amount in two before {key!r}; put the amount in quotes")
        return [(str(key).strip(), self.child(key, value)) for key, value in self.value.items()]

    def fields(self, names: Mapping[str, str]) -> "Fields":
        """Every known field by its own name, whichever of its spellings the file uses."""
        found = {name: self.child(name) for name in dict.fromkeys(names.values())}
        for key, field in self.pairs():
            name = names.get(slug(key))
            if name is None:
                known = f"; the fields here are {', '.join(found)}"
                raise field.error(f"there is no such field{did_you_mean(slug(key), names) or known}")
            found[name] |= field
        return found

    def items(self, separators: str = "") -> list["TermField"]:
        """A list's items. One value alone is a list of one, and text is cut at these separators."""
        if self.value is None:
            return []
        values: Iterable[object] = [self.value]
        if isinstance(self.value, list | tuple):
            values = self.value
        elif separators and isinstance(self.value, str):
            values = re.split(f"[{separators}]", self.value)
        items = [replace(self, value=value, path=f"{self.path}[{n}]") for n, value in enumerate(values, 1)]
        return [item for item in items if item.stated]

    def rows(self, names: Mapping[str, str]) -> list[tuple[str, "TermField"]]:
        """Labelled amounts: `label: amount` pairs, a list of those, or a list of these two fields."""
        if not self.is_list:
            return self.pairs()
        rows = []
        for item in self.items():
            if len(item.pairs()) == 1:
                rows += item.pairs()
            else:
                label, amount = item.fields(names).values()
                rows.append((name := label.needed(label.text()), self.child(name, amount.value)))
        return rows

    def texts(self, separators: str) -> list[str]:
        return [item.text() or "" for item in self.items(separators)]

    def text(self) -> str | None:
        if not self.stated:
            return None
        if self.is_mapping or self.is_list:
            raise self.error("this should be one value (put it in quotes if it holds a colon)")
        text = tidy(unicodedata.normalize("NFC", str(self.value)))
        if re.search(r"[\x00-\x1f\x7f\ud800-\udfff]", text):
            raise self.error("this holds a character that is not text")
        return text

    def _parsed(self, parse: Callable[[str], T]) -> T | None:
        text = self.text()
        try:
            return None if text is None else parse(text)
        except Unreadable as error:
            raise self.error(str(error)) from None

    def cents(self, signed: bool = False) -> int | None:
        cents = self._parsed(cell_cents)
        if cents is not None and cents < 0 and not signed:
            raise self.error(f"{self.value} is below zero")
        return cents

    def rate(self) -> Decimal | None:
        rate = self._parsed(parse_rate)
        if rate is not None and 0 < rate < 1 and not re.search(r"%|ct|cent", str(self.value).lower()):
            raise self.error(
                f"{rate} is ambiguous, as rates are percentages: write {(rate * 100).normalize():f},"
                f' or "{rate}%" if it really is under one percent'
            )
        if rate is not None and rate > 300:
            raise self.error(f"{rate}% is too high to be a rate")
        return rate

    def day(self) -> date | None:
        return self._parsed(lambda text: parse_date(text, self.date_order))

    def days(self) -> int | None:
        text = self.text()
        if text is None:
            return None
        found = re.fullmatch(r"([0-9]{1,4})(?:\.0+)?(?: ?(?:calendar )?days?)?", text.lower())
        if found is None:
            raise self.error(f"{text[:60]!r} is not a number of days")
        return int(found[1])

    def is_flag(self) -> bool:
        return str(self.value).strip().lower() in (_YES | _NO) - {"0", "1"}

    def flag(self) -> bool | None:
        text = self.text()
        if text is not None and text.lower() not in _YES | _NO:
            raise self.error(f"{text[:60]!r} is neither yes nor no")
        return None if text is None else text.lower() in _YES

    def choice(self, names: Mapping[str, str]) -> str | None:
        text = self.text()
        if text is not None and slug(text) not in names:
            raise self.error(f"{text[:60]!r} is not one of {', '.join(dict.fromkeys(names.values()))}")
        return None if text is None else names[slug(text)]

    def needed(self, value: T | None) -> T:
        if value is None:
            raise self.error("this is needed, and is missing")
        return value


Fields = dict[str, TermField]
