"""The form for a subaward's terms: a terms file's mapping laid out as fields, and read back from them."""

from pathlib import Path
from typing import Any, Literal

import msgspec
from starlette.datastructures import FormData

from subaward_review.domain.errors import UsageError
from subaward_review.terms import names
from subaward_review.terms.writing import Mapping, stated

_CHOICES = {
    "": {},
    "kinds": {kind: kind.replace("_", " ") for kind in sorted(names.COST_KINDS.values())},
    "bases": {base: base.replace("-", " ") for base in names.BASES.values()},
}


class Input(msgspec.Struct, forbid_unknown_fields=True):
    #: As a terms file names it.
    path: str
    label: str
    kind: Literal["text", "amount", "date", "choice", "lines", "kinds", "dated", "pairs", "rows"] = "text"
    hint: str = ""
    #: Each value with its name. `choices` adds all that a terms file may give.
    options: dict[str, str] = {}
    choices: Literal["", "kinds", "bases"] = ""
    #: Of a table. That of "pairs" is a name and its value.
    columns: tuple["Input", ...] = ()

    def __post_init__(self) -> None:
        self.options |= _CHOICES[self.choices]


class Section(msgspec.Struct, forbid_unknown_fields=True):
    title: str
    inputs: list[Input]
    #: The one kind of billing that it is for.
    billing: str = ""
    #: It stays folded until it has a value.
    folded: bool = False


class TermsForm(msgspec.Struct):
    amendment: list[Input]
    approval: list[Input]
    sections: list[Section]


FORM = msgspec.yaml.decode(Path(__file__).with_suffix(".yaml").read_bytes(), type=TermsForm)
INPUTS = (*FORM.amendment, *(each for section in FORM.sections for each in section.inputs))


def shown(mapping: Mapping) -> dict[str, Any]:
    """Each input's value: text, a list of ticked kinds, or a table's rows."""
    values: dict[str, Any] = {}
    for each in INPUTS:
        value = _at(mapping, each.path)
        if each.path == "indirect.rate":
            value = value or _at(mapping, "indirect.rates")
        if each.kind == "pairs":
            value = [{"name": name, "value": item} for name, item in (value or {}).items()]
        elif each.kind == "kinds":
            value = ["none"] if value == [] else value or []
        elif each.kind == "lines":
            value = "\n".join(value or ())
        elif isinstance(value, bool):
            value = "yes" if value else "no"
        elif not isinstance(value, list):
            value = [] if each.kind == "rows" else "" if value is None else str(value)
        values[each.path] = value
    return values


def typed(form: FormData) -> dict[str, Any]:
    """The same values, as a person sent them. A table's row says where it stood, so that it keeps what is not shown."""
    values: dict[str, Any] = {}
    for each in INPUTS:
        names = [column.path for column in each.columns]
        if each.kind == "kinds":
            values[each.path] = form.getlist(each.path)
        elif names and each.path not in form:
            sent = (*names, "at")
            columns = ([str(cell).strip() for cell in form.getlist(f"{each.path}.{name}")] for name in sent)
            rows = [dict(zip(sent, row, strict=True)) for row in zip(*columns, strict=False)]
            values[each.path] = [row for row in rows if any(row[name] for name in names)]
        else:
            values[each.path] = str(form.get(each.path, "")).strip().replace("\r", "")
    return values


def mapping_of(values: dict[str, Any], before: Mapping) -> Mapping:
    """A terms file's mapping. `before` is the one that the form was drawn from."""
    mapping: Mapping = {}
    for each in INPUTS:
        value = values[each.path]
        if each.kind == "pairs":
            value = _pairs(each, value)
        elif each.kind == "lines":
            value = [line.strip() for line in value.splitlines() if line.strip()]
        elif each.columns and isinstance(value, list):
            value = [_row(row, _at(before, each.path)) for row in value]
        group, _, name = each.path.rpartition(".")
        (mapping.setdefault(group, {}) if group else mapping)[name] = value or None
    return stated(mapping)


def _pairs(table: Input, rows: list[Mapping]) -> Mapping:
    pairs: Mapping = {}
    for row in rows:
        if row["value"] and (not row["name"] or row["name"] in pairs):
            raise UsageError(f"{table.path}: each row needs a name of its own")
        pairs |= {row["name"]: row["value"]} if row["value"] else {}
    return pairs


def _row(row: Mapping, before: object) -> Mapping:
    stood = {str(at): each for at, each in enumerate(before if isinstance(before, list) else ())}
    cells = {name: cell or None for name, cell in row.items() if name != "at"}
    return stated(stood.get(row.get("at", ""), {}) | cells)


def _at(mapping: Mapping, path: str) -> Any:
    group, _, name = path.rpartition(".")
    return (mapping.get(group) or {}).get(name) if group else mapping.get(name)
