"""What senders call things: the built-in aliases, a home's own, and its mapping files for odd layouts."""

import hashlib
import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeVar

import msgspec
import yaml

from subaward_review.documents.text import decode
from subaward_review.domain.categories import STANDARD
from subaward_review.domain.errors import SubawardError, Unreadable
from subaward_review.text.words import key_of, remembered, words_of

if TYPE_CHECKING:
    from subaward_review.store.home import Home

Names = dict[str, list[str] | str]
Form = TypeVar("Form", bound="Aliases")

#: Where a label holds the names of two categories ("Faculty fringe"), the earlier one here is meant.
_PRECEDENCE = (
    *("Indirect", "Participant support", "Fringe", "Tuition", "Foreign travel", "Consultant", "Subcontract"),
    *("Travel", "Patient care", "Publications", "Rent", "Supplies", "Materials", "Other", "Equipment"),
    "Personnel",
)
#: Alone they name a category; inside a longer label they prove nothing ("Alcohol swabs", "Foreign fees").
_ALONE_ONLY = frozenset(
    {"alcohol", "entertainment", "lobbying", "foreign", "international", "domestic", "capital", "other"}
    | {"fa", "oh", "fb", "sal", "ope", "psc", "misc", "miscellaneous", "othercost", "otherexpense"}
    | {"personal", "fortravel", "operation", "space", "social"}
)
_ABROAD = frozenset({"foreign", "international", "intl", "overseas", "oversea", "abroad"})
_FILLER = frozenset({"cost", "expense", "charge", "expenditure", "total", "direct", "exp", "the"})
_CODE = re.compile(r"^\s*(?:\(?[A-Za-z]{1,3}[.)]\s+|[A-Z]{0,2}[0-9][0-9A-Z.\-/]*[):]?\s+(?:[-–—:]\s*)?)+")
_SUBAWARD_NUMBER = re.compile(r"SUB[-_ ]?[A-Z]{0,4}[0-9]{2}\S*$", re.IGNORECASE)
_F_AND_A = r"(?:f ?& ?a|idc|indirects?(?: costs?)?|overhead)"
#: Says whether a cost bears indirect cost, and so is not the indirect cost itself.
BEARS_INDIRECT = re.compile(
    rf"\(?\b(?:(?:(?:not )?subject to|(?:exempt|excluded)(?: from)?|no|non|without|w/o|not bearing)[ -]{_F_AND_A}"
    rf"|{_F_AND_A}[ -](?:exempt|excluded|bearing|eligible))(?![a-z])\)?",
    re.IGNORECASE,
)
#: What follows this only explains a label: "Travel - site visits", "Overhead on labor".
DETAIL = re.compile(r"\s(?:[-–—]|on|ON|at|AT)\s|[:(,@—–]")


class Aliases(msgspec.Struct, forbid_unknown_fields=True):
    version: Literal[1] = 1
    categories: Names = {}
    fields: Names = {}
    columns: Names = {}


class Layout(Aliases, kw_only=True):
    """A mapping file: how to read the files that hold the words in `match`."""

    match: str
    #: Roles by position, from 1 at the left, for a table with no usable headings.
    positions: dict[str, int] = {}
    total_row: str = ""
    skip_rows: list[str] = []
    sheet: str = ""
    date_order: Literal["mdy", "dmy"] | None = None
    decimal_mark: Literal[".", ","] | None = None


class Conventions:
    def __init__(self, layers: tuple[Aliases, ...], layouts: tuple[Layout, ...] = ()) -> None:
        """A later layer wins over an earlier one."""
        self._layers, self._layouts = layers, layouts
        #: The mapping file in force, once `for_text` has found one.
        self.layout = layers[-1] if isinstance(layers[-1], Layout) else Layout(match="")
        self._categories: dict[str, tuple[str, ...]] = {}
        for layer in layers:
            meanings: dict[str, tuple[str, ...]] = {}
            for name, label in _pairs(layer.categories, own_names=True):
                if name not in meanings.get(key_of(label), ()):
                    meanings[key_of(label)] = (*meanings.get(key_of(label), ()), name)
            self._categories |= meanings
        fields = {key_of(label): role for layer in layers for role, label in _pairs(layer.fields)}
        columns = {key_of(label): role for layer in layers for role, label in _pairs(layer.columns)}
        #: The long names that are within one letter of each length.
        self._of_length = cache(
            lambda size: [each for each in self._categories if len(each) > 7 and abs(len(each) - size) < 2]
        )
        #: The labels of fields and columns that the home's own files give, which outweigh all other evidence.
        self.own_labels = {
            key_of(label) for layer in layers[1:] for _, label in _pairs(layer.fields) + _pairs(layer.columns)
        }
        #: The categories that a label can mean, best first; empty where it is unknown.
        self.categories = remembered(self._find_categories)
        self.names_category = remembered(self._names_category)
        self.is_plainly_named = remembered(self._is_plainly_named)
        #: The role that a label or a heading is a known name of.
        self.field = remembered(lambda label: fields.get(key_of(label)))
        self.column = remembered(lambda heading: columns.get(key_of(heading)))
        self._with = cache(lambda at: Conventions((*layers, layouts[at])))

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return Conventions, (self._layers, self._layouts)

    @property
    def version(self) -> str:
        """Changes whenever a file could be read differently."""
        return hashlib.sha256(msgspec.json.encode((self._layers, self._layouts))).hexdigest()[:12]

    def _names_category(self, label: str) -> bool:
        """The label is a category's name and nothing more, unlike a description that mentions one."""
        return bool(self._exactly(_CODE.sub("", label)) or self._exactly(label))

    def _is_plainly_named(self, label: str) -> bool:
        """A category's name, alone or with some detail after it: "Travel - site visits"."""
        return self.names_category(label) or self.names_category(DETAIL.split(label)[0])

    def for_text(self, text: str) -> "Conventions":
        """These conventions with the first mapping file that matches a document."""
        squeezed = "".join(text.casefold().split()) if self._layouts else ""
        for at, layout in enumerate(self._layouts):
            if "".join(layout.match.casefold().split()) in squeezed:
                return self._with(at)
        return self

    def _exactly(self, label: str) -> tuple[str, ...]:
        if _SUBAWARD_NUMBER.match(label):
            return ()
        words = words_of(label)
        bare = "".join(word for word in words if word not in _FILLER and not word.isdigit())
        return self._categories.get("".join(words)) or self._categories.get(bare, ())

    def _find_categories(self, label: str) -> tuple[str, ...]:
        label = BEARS_INDIRECT.sub(" ", label[:200]).strip(" ,-–")
        uncoded = "" if _SUBAWARD_NUMBER.match(label) else _CODE.sub("", label)
        if found := self._exactly(label) or self._exactly(uncoded):
            return found
        head, *rest = DETAIL.split(uncoded, maxsplit=1)
        found, detail = self._exactly(head), rest[0] if rest else ""
        if found[:1] in (("Other",), ("Personnel",)):
            return tuple(dict.fromkeys(self._exactly(detail) + found))
        if not found or found[0] == "Equipment":
            found = self._mentioned(words_of(uncoded)) or found or self._roughly(uncoded)
        words = words_of(uncoded)
        if found[:1] == ("Personnel",) and words[:1] == ("non",):
            # "Non-staff", unlike "Non-faculty wages"
            is_denied = self._exactly(" ".join(words[1:2])) and not self._mentioned(words[2:])
            return self._categories["other"] if is_denied else found
        if found[:1] == ("Travel",) and re.search(r"(?i)\b(?:animal|cage|mouse|vivarium).*per diem", uncoded):
            return self._categories["other"]  # the daily charge for their keep
        if found[:1] == ("Travel",) and _ABROAD & set(words):
            return ("Travel", "Foreign travel") if "domestic" in words else ("Foreign travel",)
        return found

    def _roughly(self, label: str) -> tuple[str, ...]:
        """A catch-all by any name, a bought service, or a long name with one letter wrong."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        words, key = words_of(label), key_of(label)
        is_bought = len(words) > 1 and words[-1] in ("service", "fee")
        if is_bought or {"other", "misc", "miscellaneous", "sundry"} & set(words):
            return self._categories["other"]
        found = process.extract(key, self._of_length(len(key)), scorer=OSA.distance, score_cutoff=1)
        close = {self._categories[name] for name, _, _ in found}
        return close.pop() if len(close) == 1 else ()

    def _mentioned(self, words: tuple[str, ...]) -> tuple[str, ...]:
        mentions, start = [], 0
        while start < len(words):
            for end in range(min(len(words), start + 5), start, -1):
                key = "".join(words[start:end])
                if key in self._categories and key not in _ALONE_ONLY:
                    mentions.append(self._categories[key])
                    start = end - 1
                    break
            start += 1
        rank = {name: place for place, name in enumerate(_PRECEDENCE)}
        return min(mentions, key=lambda names: rank.get(names[0], -1), default=())


def _pairs(names: Names, own_names: bool = False) -> list[tuple[str, str]]:
    standard = {name.casefold(): name for name in STANDARD} if own_names else {}
    return [
        (standard.get(name.casefold(), name), label)
        for name, labels in names.items()
        for label in ([name] if own_names else []) + ([labels] if isinstance(labels, str) else labels)
        if key_of(label)
    ]


@cache
def _builtin_aliases() -> Aliases:
    data = Path(__file__).with_name("aliases.yaml").read_bytes()
    return msgspec.convert(_load_yaml(data), Aliases, strict=False)


@cache
def builtin() -> Conventions:
    return Conventions((_builtin_aliases(),))


def load_conventions(home: "Home") -> Conventions:
    """The built-in aliases, with the home's aliases.yaml and layouts/*.yaml."""
    layers = [_builtin_aliases()]
    if (data := home.read("aliases.yaml")) is not None and data.strip():
        layers.append(_parse(f"{home.root}/aliases.yaml", data, Aliases))
    layouts = [
        _parse(f"{home.root}/{entry.path}", home.read(entry.path) or b"", Layout)
        for entry in home.entries("layouts")
        if entry.path.endswith((".yaml", ".yml")) and not Path(entry.path).name.startswith(".")
    ]
    if len(layers) == 1 and not layouts:
        return builtin()
    return Conventions(tuple(layers), tuple(layouts))


def _load_yaml(data: bytes) -> object:
    # The base loader keeps every scalar as text, so a label such as NO or 0510 stays what it is.
    return yaml.load(decode(data), yaml.CBaseLoader) or {}


def _parse(path: str, data: bytes, form: type[Form]) -> Form:
    known = _builtin_aliases()
    try:
        parsed = msgspec.convert(_load_yaml(data), form, strict=False)
        for given, allowed in ((parsed.fields, known.fields), (parsed.columns, known.columns)):
            for role in given.keys() - allowed.keys():
                raise Unreadable(f"{role!r} is not one of {', '.join(allowed)}")
        if isinstance(parsed, Layout):
            if not parsed.match.strip():
                raise Unreadable("`match` is blank; give words that stand in this sender's files")
            for role, place in parsed.positions.items():
                if role not in known.columns or place < 1:
                    raise Unreadable(f"positions need a column from 1 and one of {', '.join(known.columns)}")
    except (yaml.YAMLError, msgspec.ValidationError, Unreadable) as error:
        cause = " ".join(str(error).split())
        raise SubawardError(f"cannot use {path}: {cause}; see docs/invoices.md") from None
    return parsed
