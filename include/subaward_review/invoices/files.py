"""A file's bytes to its invoices or its ledger detail.

Six-panel text passes through here thousands of times a second, so all else is imported when it is needed.
"""

import hashlib
from contextlib import suppress
from typing import TYPE_CHECKING

from subaward_review.conventions.aliases import Conventions
from subaward_review.documents import MAX_FILE_BYTES, decode, format_of, read_document
from subaward_review.domain.doubt import Answer
from subaward_review.domain.errors import Unreadable
from subaward_review.domain.invoice import Backup, Invoice, SetAside
from subaward_review.invoices import sixpanel
from subaward_review.invoices.known import NOTHING_KNOWN, Known
from subaward_review.text.words import key_of

if TYPE_CHECKING:
    from subaward_review.invoices.reading import DocumentReader

__all__ = ["MAX_FILE_BYTES", "answers_from", "read_backup", "read_invoices"]


def read_invoices(
    name: str, data: bytes, conventions: Conventions, known: Known = NOTHING_KNOWN
) -> list[Invoice | SetAside | Backup | Unreadable]:
    """One entry for each invoice in a file, and never none. A file of ledger detail gives a Backup."""
    try:
        if len(data) <= MAX_FILE_BYTES and format_of(data) == "text":
            text = decode(data)
            if sixpanel.is_six_panel(text):
                return [sixpanel.parse(text, conventions)]
        found = [each.outcome for each in _reader(name, data, conventions, known).invoices()]
    except Unreadable as error:
        return [error]
    return [read_backup(name, data, conventions) if isinstance(each, Backup) else each for each in found]


def read_backup(name: str, data: bytes, conventions: Conventions) -> Backup:
    """The ledger detail in a file. What cannot be read comes back with a `problem`."""
    own_name, sha256 = name.rpartition("/")[2], hashlib.sha256(data).hexdigest()
    try:
        return Backup(own_name, sha256, _reader(name, data, conventions, NOTHING_KNOWN).ledger())
    except Unreadable as error:
        return Backup(own_name, sha256, problem=str(error))


def answers_from(
    name: str, data: bytes, conventions: Conventions, known: Known, invoice: Invoice, field: str, value: str
) -> tuple[Answer, ...]:
    """What to remember for an invoice's sender, now that a person has given or confirmed one of its values."""
    if field.startswith("lines.") and field.endswith(".category"):
        lines = [line for line in invoice.lines if field == f"lines.{line.number}.category"]
        return tuple(Answer("category", key_of(line.label or line.category), value) for line in lines)
    field, _, end = field.partition(".")
    candidates = [each for doubt in invoice.doubts if doubt.field == field for each in doubt.candidates]
    if invoice.layout != "six-panel" and not any(each.value == value for each in candidates):
        with suppress(Unreadable):
            for read in _reader(name, data, conventions, known).invoices():
                if isinstance(read.outcome, Invoice) and read.outcome.lines[0].row == invoice.lines[0].row:
                    candidates += read.candidates.get(field, [])
    part = {"start": slice(10), "end": slice(11, None)}.get(end, slice(None))
    clues = [each.clue for each in candidates if each.clue and each.value[part] == value]
    return (Answer(field, clues[0]),) if clues else ()


def _reader(name: str, data: bytes, conventions: Conventions, known: Known) -> "DocumentReader":
    from subaward_review.invoices.reading import DocumentReader

    return DocumentReader(read_document(name, data), conventions, known)
