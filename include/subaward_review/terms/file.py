"""Terms files and folders of them: YAML, JSON, or a spreadsheet of many subawards. See docs/terms.md."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from subaward_review.conventions.aliases import Conventions, builtin
from subaward_review.domain.errors import Unreadable, UsageError
from subaward_review.domain.terms import Terms, subaward_key
from subaward_review.rules.in_force import latest
from subaward_review.terms import names
from subaward_review.terms.form import date_order_of, read_terms
from subaward_review.terms.listing import refuse
from subaward_review.terms.merging import is_opened_by_the_office, merged, with_opening_of
from subaward_review.terms.names import slug
from subaward_review.terms.sheet import read_sheets
from subaward_review.terms.text import read_values
from subaward_review.terms.values import TermField

MAX_BYTES = 20 * 2**20

_TEXT = (".yaml", ".yml", ".json", ".jsonl", ".ndjson")
_TABLES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
SUFFIXES = _TEXT + _TABLES
_AGREEMENTS = (".pdf", ".docx", ".doc", ".html", ".htm")

#: A file's name and its bytes.
File = tuple[str, bytes]
#: Registered terms by `subaward_key`. A file that is read onto them changes only the fields that it gives.
Onto = Mapping[str, Terms]


class Listed(NamedTuple):
    """What a file gives for one subaward."""

    #: The file, and the row or item.
    where: str
    terms: Terms
    #: The finance system's running total, which is not yet part of the terms.
    invoiced_cents: int | None

    def opened(self) -> Terms:
        """With that total as the opening balance, unless the terms have a better one."""
        now = latest(self.terms)
        if self.invoiced_cents is None or is_opened_by_the_office(now):
            return self.terms
        return with_opening_of(replace(now, opening_total_cents=self.invoiced_cents), self.terms)


def load_terms(paths: Iterable[str | Path], conventions: Conventions | None = None) -> list[Terms]:
    return [each.opened() for each in terms_in(read_files(paths), conventions or builtin(), {})]


def read_terms_file(name: str, data: bytes, onto: Onto | None = None) -> list[Terms]:
    return [each.opened() for each in terms_in([(name, data)], builtin(), onto or {})]


def read_files(paths: Iterable[str | Path]) -> list[File]:
    files = []
    for file in [file for path in paths for file in _files(Path(path))]:
        try:
            with open(file, "rb") as stream:
                files.append((str(file), stream.read(MAX_BYTES + 1)))
        except OSError as error:
            raise Unreadable(f"{file}: {error.strerror}") from None
    return files


def terms_in(files: Iterable[File], conventions: Conventions, onto: Onto) -> list[Listed]:
    """All of the terms in these files, or else one error that lists each bad file and row."""
    found: dict[str, Listed] = {}
    problems = []
    for name, data in files:
        try:
            records = _records(name, data, conventions, onto)
        except Unreadable as error:
            problems.append(str(error))
            continue
        order = date_order_of([mapping for _, mapping in records])
        for where, mapping in records:
            try:
                listed = _read(TermField(mapping, where, date_order=order), conventions, onto)
            except Unreadable as error:
                problems.append(str(error))
                continue
            first = found.setdefault(subaward_key(listed.terms.subaward), listed)
            if first.opened() != listed.opened():
                number = listed.terms.subaward
                problems.append(f"{where}: {number} has different terms in {first.where}; keep one of them")
    refuse(problems)
    return list(found.values())


def _records(name: str, data: bytes, conventions: Conventions, onto: Onto) -> Sequence[tuple[str, object]]:
    if len(data) > MAX_BYTES:
        raise Unreadable(f"{name}: a terms file may be at most {MAX_BYTES >> 20} MB")
    if name.lower().endswith(_AGREEMENTS):
        raise Unreadable(f"{name}: this is no terms file; for an agreement, use `subaward terms extract`")
    if not _is_table(name, data):
        return _text_records(name, data)
    return read_sheets(name, data, conventions, onto)


def _files(path: Path) -> list[Path]:
    if not path.exists():
        raise UsageError(f"{path}: there is no such file or folder")
    if not path.is_dir():
        return [path]
    files = [
        file
        for file in sorted(path.rglob("*"))
        if file.suffix.lower() in SUFFIXES
        and file.is_file()
        # What editors and archivers leave behind.
        and not any(part.startswith((".", "~$", "__MACOSX")) for part in file.relative_to(path).parts)
    ]
    if not files:
        raise Unreadable(f"{path}: this folder holds no terms file ({', '.join(SUFFIXES)})")
    return files


def _read(whole: TermField, conventions: Conventions, onto: Onto) -> Listed:
    fields = whole.fields(names.TERMS)
    invoiced = fields["invoiced_to_date"].cents()
    if invoiced is not None and (fields["opening_date"].stated or fields["opening_total"].stated):
        # As of a date, it is the office's own opening balance. Beside one, it adds nothing.
        running = fields.pop("invoiced_to_date")
        if not (fields["opening_total"].stated or fields["opening_balances"].stated):
            fields["opening_total"] = running
        whole, invoiced = whole.holding({name: each.value for name, each in fields.items()}), None
    if old := onto.get(subaward_key(fields["subaward"].text() or "")):
        return Listed(whole.where, merged(old, whole, conventions), invoiced)
    terms = read_terms(whole, conventions)
    only_named = Terms(terms.subaward, terms.subrecipient, terms.rulebook, attributes=terms.attributes)
    if invoiced is None and terms == only_named:
        raise whole.error(f"no terms are given for {terms.subaward}; fill in its period, budget and rate")
    return Listed(whole.where, terms, invoiced)


def _is_table(name: str, data: bytes) -> bool:
    """Some systems export a tab-separated listing as a text file."""
    is_a_listing = name.lower().endswith(".txt") and not re.search(rb"(?im)^\W*subaward\w*\W*:", data)
    is_a_workbook = data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))
    return is_a_listing or is_a_workbook or name.lower().endswith(_TABLES)


def _text_records(name: str, data: bytes) -> list[tuple[str, object]]:
    mappings: list[object] = []
    for value in read_values(name, data):
        if isinstance(value, dict) and len(value) == 1 and slug(*value) in ("subawards", "terms"):
            (value,) = value.values()
        if isinstance(value, dict) and {"terms", "quotes"} <= value.keys():
            raise Unreadable(f"{name}: these are proposed terms; register them with `subaward terms confirm`")
        mappings += _subawards(value)
    if not mappings:
        raise Unreadable(f"{name}: the file holds no terms")
    if len(mappings) == 1:
        return [(name, mappings[0])]
    return [(f"{name}: item {number}", mapping) for number, mapping in enumerate(mappings, 1)]


def _subawards(value: object) -> list[object]:
    """One subaward, a list of them, or {number: terms}."""
    if isinstance(value, dict) and value:
        by_number = all(
            isinstance(terms, dict) and any(map(str.isdigit, key)) and slug(key) not in names.TERMS
            for key, terms in value.items()
        )
        if by_number:
            return [{"subaward": key} | terms for key, terms in value.items()]
    return value if isinstance(value, list) else [] if value is None else [value]
