"""A rulebook is data: thresholds, severities and article names. The logic stays in the rules."""

import hashlib
from collections.abc import Callable, Mapping
from datetime import date
from decimal import Decimal
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Annotated, Literal

import msgspec
from msgspec import Struct

from subaward_review.domain.errors import SubawardError
from subaward_review.domain.money import MAX_CENTS
from subaward_review.domain.reading import KINDS
from subaward_review.store.home import Home
from subaward_review.text.words import words_of

BUILT_IN = ("sub-2026", "uniform-guidance")

Days = Annotated[int, msgspec.Meta(ge=0, le=3660)]
Count = Annotated[int, msgspec.Meta(ge=0)]
#: Each is explained in rulebooks/uniform-guidance.yaml.
Option = Literal[
    "rounded-totals",
    "partial-backup",
    "late-credits",
    "inception-periods",
    "yearly-cumulatives",
    "either-indirect",
    "strict-dates",
    "limits-in-any-order",
]


class Defaults(Struct, frozen=True, forbid_unknown_fields=True):
    equipment_threshold: Decimal
    subcontract_cap: Decimal
    category_limits: Literal["advisory", "hard"]
    unallowable: tuple[str, ...]
    prior_approval: tuple[str, ...]
    final_invoice_days: Days
    obligated_is_budget_total: bool
    former_equipment_threshold: Decimal | None = None
    former_subcontract_cap: Decimal | None = None
    overrun_limit_percent: Count | None = None


class Names(Struct, frozen=True, forbid_unknown_fields=True):
    """The phrases that name a cost, and those that show a look-alike."""

    names: tuple[str, ...] = ()
    but_not: tuple[str, ...] = ()

    def found_in(self, text: str) -> bool:
        return _says_any(text, self.names) and not _says_any(text, self.but_not)


class Item(Names, frozen=True, forbid_unknown_fields=True, kw_only=True):
    article: str
    unallowable: Literal["always", "unless-budgeted"] | None = None
    ask: str = ""
    ask_holds: bool = False
    named_holds: bool = False
    approvable: bool = False


class Indirect(Struct, frozen=True, forbid_unknown_fields=True):
    mtdc_excludes: tuple[str, ...]
    tolerance: Decimal
    underbilling_is_wrong: bool


class Assurance(Struct, frozen=True, forbid_unknown_fields=True):
    that: str
    words: tuple[str, ...]


class Wording(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    phrases: tuple[str, ...]
    may_lack: Count = 0
    must_say: tuple[Assurance, ...] = ()


class History(Struct, frozen=True, forbid_unknown_fields=True):
    even_billing_run: Annotated[int, msgspec.Meta(ge=2)] = 3
    longest_period_days: Days = 93
    cost_share_slack_points: Count = 10
    fringe_slack_points: Count = 1
    identical_rows_from: Count = 250
    advance_days: Days = 7


class Policy(Struct, frozen=True, forbid_unknown_fields=True):
    severity: Literal["hold", "note"]
    article: str = ""
    holds_a_final: bool = False


class Rulebook(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    format: Literal[1]
    name: str
    version: str
    as_of: date
    title: str
    articles: dict[str, str]
    defaults: Defaults
    indirect: Indirect
    certification: Wording
    payment_days: Days
    findings: dict[str, Policy]
    forbidden_fields: tuple[str, ...]
    items: dict[str, Item] = {}
    domestic_places: tuple[str, ...] = ()
    closeout_categories: tuple[str, ...] = ()
    closeout_costs: Names = Names()
    history: History = History()
    options: tuple[Option, ...] = ()

    @cached_property
    def label(self) -> str:
        """The digest tells an edited copy from its original, even where nobody raised the version."""
        digest = hashlib.sha256(msgspec.json.encode(self, order="deterministic")).hexdigest()
        return f"{self.name} {self.version} ({digest[:8]})"

    def __hash__(self) -> int:
        return hash(self.label)

    def article(self, term: str, kind: str = "") -> str:
        item = self.items.get(kind)
        return item.article if item else self.articles[term]

    @cached_property
    def _items_by_word(self) -> dict[str, set[str]]:
        index: dict[str, set[str]] = {}
        for kind, item in self.items.items():
            for name in item.names:
                index.setdefault(max(words_of(name), key=len, default=""), set()).add(kind)
        return index

    @cached_property
    def kinds_in(self) -> Callable[[str], tuple[str, ...]]:
        """The selected items that a label, a budget row or a description names."""
        return lru_cache(maxsize=8192)(self._kinds_in)

    def _kinds_in(self, text: str) -> tuple[str, ...]:
        words = self._items_by_word.keys() & words_of(text) if self.items else ()
        possible = {kind for word in words for kind in self._items_by_word[word]}
        return tuple(kind for kind in sorted(possible) if self.items[kind].found_in(text))


def _says_any(text: str, phrases: tuple[str, ...]) -> bool:
    """Whole words, whatever their case, number or punctuation. A phrase that starts with = is the whole text."""
    said = _spaced(text)
    return any(_spaced(each) == said if each.startswith("=") else _spaced(each) in said for each in phrases)


def _spaced(text: str) -> str:
    return f" {' '.join(words_of(text))} "


def source(name: str) -> str:
    return (files(__package__) / "rulebooks" / f"{name}.yaml").read_text(encoding="utf-8")


@cache
def built_in() -> Mapping[str, Rulebook]:
    import yaml

    # A base loader leaves every scalar as text, so that 1.10 and 5000.00 arrive as they were typed.
    texts = {name: yaml.load(source(name), yaml.CBaseLoader) for name in BUILT_IN}
    return msgspec.convert(texts, dict[str, Rulebook], strict=False)


def load_rulebooks(home: Home) -> dict[str, Rulebook]:
    """The built-in rulebooks, and the home's `rulebooks/NAME.yaml`, which replace any of the same name."""
    import yaml

    books = dict(built_in())
    for entry in home.entries("rulebooks"):
        name, _, suffix = entry.path.removeprefix("rulebooks/").rpartition(".")
        if suffix in ("yaml", "yml") and not name.startswith("."):
            where = f"{home.root}/{entry.path}"
            try:
                texts = yaml.load(home.read(entry.path) or b"", yaml.BaseLoader)
                books[name] = _checked(msgspec.convert(texts, Rulebook, strict=False), name, where)
            except (yaml.YAMLError, msgspec.ValidationError) as error:
                raise SubawardError(f"{where} is not a valid rulebook: {error}") from None
    return books


def _checked(book: Rulebook, name: str, where: str) -> Rulebook:
    model = built_in()["uniform-guidance"]
    kinds = [
        *(kind for kind, item in book.items.items() if not item.names),
        *book.indirect.mtdc_excludes,
        *book.defaults.unallowable,
        *book.defaults.prior_approval,
    ]
    for what, given, known in (
        ("finding", book.findings, model.findings),
        ("term", book.articles, model.articles),
        ("kind of cost", kinds, KINDS),
    ):
        if unknown := sorted(set(given) - set(known)):
            raise SubawardError(f"{where}: {unknown[0]!r} is no {what}; the choices are {', '.join(known)}")
    for what, dollars in (
        ("equipment_threshold", book.defaults.equipment_threshold),
        ("subcontract_cap", book.defaults.subcontract_cap),
        ("tolerance", book.indirect.tolerance),
    ):
        if not dollars.is_finite() or not 0 <= dollars <= MAX_CENTS // 100:
            raise SubawardError(f"{where}: {what} is {dollars}, and must be an amount of zero or more")
    # A copy made before a finding existed must keep working, so what it leaves out keeps the usual severity.
    model = model if book.items else built_in()["sub-2026"]
    usual = {code: Policy(policy.severity) for code, policy in model.findings.items()}
    return msgspec.structs.replace(
        book, name=name, findings=usual | book.findings, articles=model.articles | book.articles
    )
