"""A report's spec: its signers, its own figures and data, its templates, and a funder's required items."""

import re
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import yaml
from msgspec import Meta, Struct

from subaward_review.domain.errors import SubawardError
from subaward_review.writing import markup
from subaward_review.writing.files import decode, read_file

Language = Literal["en", "es"]
#: The same words in every language, or words by language.
Text = str | dict[Language, str]
Name = Annotated[str, Meta(pattern=r"\A[a-z][a-z0-9_]{0,59}\Z")]


class Selection(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """How one figure is computed: the rows behind it, and the value of those same rows."""

    id: Name
    label: Text
    unit: Literal["count", "cents", "dollars", "percent"]
    definition: Text
    #: One SELECT. It may use $start, $end and $as_of.
    rows: str = ""
    #: An aggregate of the rows. Without it, the query must return a single cell.
    value: str = ""
    #: In place of a query: one figure as a percentage of another.
    ratio: tuple[str, str] | None = None
    #: Columns of the rows to break it down by.
    by: tuple[Name, ...] = ()
    compare: bool = False
    may_be_empty: bool = False
    #: For the public edition: whose pay a row is, as an expression that may be NULL; or "nobody".
    person: str = ""
    public: bool = True


class Template(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(pattern=r"\A[a-z][a-z0-9_-]{0,59}\Z")]
    file: str
    language: Language = "en"


class Requirement(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    item: Text
    figure: str | None = None
    withheld: Text | None = None
    unanswerable: Text | None = None


class Spec(Struct, frozen=True, forbid_unknown_fields=True):
    version: int = 1
    title: Text = ""
    organization: str = ""
    languages: Annotated[tuple[Language, ...], Meta(min_length=1)] = ("en", "es")
    #: Roles, each of which a different person must sign in.
    signers: tuple[str, ...] = ()
    #: CSV files by table name, relative to the spec.
    data: dict[Name, str] = {}
    figures: tuple[Selection, ...] = ()
    templates: tuple[Template, ...] = ()
    requires: tuple[Requirement, ...] = ()


class Standard(Struct, frozen=True):
    """The figures of every report."""

    tables: dict[str, str]
    #: Groups that are always listed, in this order, even with no rows.
    groups: dict[str, list[str]]
    figures: tuple[Selection, ...]


def in_language(text: Text, language: str) -> str:
    if isinstance(text, str):
        return text
    return next((words for own, words in text.items() if own == language), next(iter(text.values()), ""))


def standard() -> Standard:
    return msgspec.convert(markup.built_in_yaml("figures.yaml"), Standard)


def load_spec(path: Path) -> Spec:
    try:
        fields = yaml.load(decode(str(path), read_file(path)), _Loader)
        if not isinstance(fields, dict):
            raise SubawardError(
                f"{path} is not a report spec; `subaward report --start-spec FILE` writes one"
            )
        spec = msgspec.convert({key: value for key, value in fields.items() if value is not None}, Spec)
    except (yaml.YAMLError, msgspec.ValidationError, ValueError, RecursionError) as error:
        problem = " ".join(str(error).replace('in "<unicode string>", ', "at ").split())
        raise SubawardError(f"{path} is not a valid report spec: {problem}") from None
    if problems := _problems(spec):
        raise SubawardError("\n  ".join([f"{path} is not a valid report spec:", *problems]))
    return spec


class _Loader(yaml.SafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict:
        """A key given twice would silently drop the first, and with it a signer or a required item."""
        keys = [key.value for key, _ in node.value]
        if twice := next((key for key in keys if keys.count(key) > 1), None):
            raise ValueError(f"{twice!r} is given twice, near line {node.start_mark.line + 1}")
        return super().construct_mapping(node, deep)


def _problems(spec: Spec) -> list[str]:
    problems = [] if spec.version == 1 else [f"this release reads version 1, and not {spec.version}"]
    known = [selection.id for selection in standard().figures]
    for figure in spec.figures:
        if figure.id in known:
            problems.append(f"there is already a figure called {figure.id}")
        if bool(figure.rows) == bool(figure.ratio):
            problems.append(f"the figure {figure.id} needs either `rows` or `ratio`")
        if figure.ratio and (figure.unit != "percent" or not set(figure.ratio) <= set(known) or figure.by):
            problems.append(f"the ratio {figure.id} must be a percent of two earlier figures, with no `by`")
        if figure.by and not figure.value:
            problems.append(f"the figure {figure.id} has `by`, so it needs a `value`")
        if found := _UNREPEATABLE.search(f"{figure.rows} {figure.value}"):
            problems.append(
                f"the figure {figure.id} uses {found[0]}, so it could never be verified; use $as_of"
            )
        known.append(figure.id)
    files = [(template.name, template.language) for template in spec.templates]
    problems += [f"two templates are called {name}" for name, _ in {f for f in files if files.count(f) > 1}]
    problems += [
        f"a template cannot be called {name}" for name, _ in files if name in ("trace", "provenance")
    ]
    roles = [role.strip().casefold() for role in spec.signers]
    if len(set(roles)) < len(roles) or not all(roles) or any("=" in role for role in roles):
        problems.append("each role in `signers` needs a name of its own, with no = in it")
    return problems


_UNREPEATABLE = re.compile(
    r"\b(?:(?:now|today|random|uuid|gen_random_uuid)\s*\(\)|current_(?:date|time|timestamp)\b)", re.IGNORECASE
)
