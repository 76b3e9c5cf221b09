"""New terms laid over registered ones, and what an import changes or drops."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from subaward_review.conventions.aliases import Conventions
from subaward_review.domain.terms import Dated, Terms
from subaward_review.rules.in_force import latest
from subaward_review.terms import names
from subaward_review.terms.form import changed, read_terms
from subaward_review.terms.values import Fields, TermField
from subaward_review.terms.writing import terms_mapping

_OPENING = ("opening_balances", "opening_total_cents", "opening_date")


class TermChange(Struct, frozen=True):
    #: As a terms file names it, such as "budget.Travel". Each item of a list is a change of its own.
    field: str
    #: None before is an addition, and None after a drop.
    before: str | None
    after: str | None

    def __str__(self) -> str:
        if self.before is None or self.after is None:
            return f"{self.field}: {'dropped' if self.after is None else 'added'} {self.before or self.after}"
        return f"{self.field}: changed from {self.before} to {self.after}"


def merged(old: Terms, whole: TermField, conventions: Conventions) -> Terms:
    """Only the fields that the mapping gives are changed. Approvals, PO numbers and amendments are added to."""
    fields = whole.fields(names.TERMS)
    if fields["amendments"].stated:
        # The file tells the subaward's history, so its own fields are the original terms.
        listed = fields["amendments"].items()
        given = [each.fields(names.AMENDMENT) for each in listed]
        kept = [
            each
            for each in terms_mapping(old).get("amendments", ())
            if not any(_is_restated(each, other) for other in given)
        ]
        mapping = {key: each.value for key, each in fields.items()}
        mapping["amendments"] = [*kept, *(each.value for each in listed)]
        return read_terms(whole.holding(mapping), conventions, replace(old, amendments=()))
    # An export gives the terms as they are now. An earlier version follows, but for what an amendment changed.
    now = latest(old)
    before, after = asdict(now), asdict(changed(now, fields, None, conventions))
    for name in ("indirect_rates", "fringe_rates", "salary_caps"):
        # A listing has room for one rate. Where that is among those registered, their dates still stand.
        if len(after[name]) == 1 and after[name][0] in [Dated(each.value) for each in before[name]]:
            after[name] = before[name]
    differing = [name for name in after if after[name] != before[name]]

    def following(version: Terms) -> Terms:
        return replace(
            version, **{name: after[name] for name in differing if getattr(version, name) == before[name]}
        )

    amendments = tuple(replace(each, terms=following(each.terms)) for each in old.amendments)
    return replace(following(old), amendments=amendments)


def _is_restated(amendment: dict[str, Any], given: Fields) -> bool:
    references = {amendment.get("reference"), given["reference"].text()} - {None}
    return amendment["date"] == str(given["date"].day()) and len(references) < 2


def is_opened_by_the_office(terms: Terms) -> bool:
    """Categories, or a total as of a date, say more than an export's running total does."""
    return bool(terms.opening_balances or (terms.opening_date and terms.opening_total_cents is not None))


def with_opening_of(old: Terms, new: Terms) -> Terms:
    opening = {name: getattr(latest(old), name) for name in _OPENING}
    amendments = tuple(replace(each, terms=replace(each.terms, **opening)) for each in new.amendments)
    return replace(new, amendments=amendments, **opening)


def changes(old: Terms | None, new: Terms) -> list[TermChange]:
    """How the terms now in force differ, and which amendments came or went."""
    before, after = dict(_facts(old)) if old else {}, dict(_facts(new))
    return [
        TermChange(key[0], before.get(key), after.get(key))
        for key in before | after
        if before.get(key) != after.get(key)
    ]


def in_force(terms: Terms) -> dict[str, Any]:
    """The terms after their last amendment, by dotted path."""
    flat: dict[str, Any] = {}
    for name, value in terms_mapping(latest(terms)).items():
        parts = value.items() if isinstance(value, dict) else [("", value)]
        flat |= {f"{name}.{part}" if part else name: each for part, each in parts}
    return {path.replace("indirect.rates", "indirect.rate"): value for path, value in flat.items()}


def _facts(terms: Terms) -> Iterator[tuple[tuple[str, str], str]]:
    """Each value's text, under its path and whatever tells it from the other items of a list."""
    amendments = [{"date": each.date, "reference": each.reference or None} for each in terms.amendments]
    for path, value in (in_force(terms) | ({"amendments": amendments} if amendments else {})).items():
        if not isinstance(value, list):
            yield (path, ""), _text(value)
        elif path in ("indirect.rate", "fringe_rate", "salary_cap"):
            for each in value:
                since = f" from {each['from']}" if "from" in each else ""
                yield (path, since), f"{each.get('rate') or each['cap']}{since}"
        else:
            yield from (((path, _text(each)), _text(each)) for each in value or ["none"])


def _text(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(
            _text(each) if key in ("kind", "name", "reference") else f"{key.replace('_', ' ')} {_text(each)}"
            for key, each in value.items()
            if each is not None
        )
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
