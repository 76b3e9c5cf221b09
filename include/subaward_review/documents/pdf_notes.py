"""A PDF page's annotations: form fields, digital signatures, stamps, ink and typed notes."""

import ctypes
import re
from collections.abc import Iterator
from typing import Any

import pypdfium2
import pypdfium2.raw as raw

from subaward_review.documents.pages import Shape, TextRun
from subaward_review.documents.rows import Bounds, Cell, MarkKind, bounds_of

#: Its kind of mark, where "picture" stands for a typed note; its place as PDF measures it; and its words.
Note = tuple[MarkKind, Bounds, str]
_UNSEEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_TO_TICK = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_NO_CONTENT = (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_TEXT, raw.FPDF_ANNOT_HIGHLIGHT)
#: A viewer draws these by itself. Each has the key of its words.
_UNDRAWN: dict[int, tuple[MarkKind, bytes]] = {
    raw.FPDF_ANNOT_INK: ("ink", b""),
    raw.FPDF_ANNOT_STAMP: ("stamp", b"Name"),
    raw.FPDF_ANNOT_FREETEXT: ("picture", b"Contents"),
}


def _annotations(page: pypdfium2.PdfPage) -> Iterator[Any]:
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        yield (note := raw.FPDFPage_GetAnnot(page, index))
        raw.FPDFPage_CloseAnnot(note)


def read_notes(pdf: pypdfium2.PdfDocument, page: pypdfium2.PdfPage) -> tuple[list[Note], bool]:
    """The marks among them, and whether others are left to flatten."""
    found: list[Note] = []
    others = False
    for note in _annotations(page):
        kind, box = raw.FPDFAnnot_GetSubtype(note), raw.FS_RECTF()
        raw.FPDFAnnot_GetRect(note, box)
        bounds = bounds_of([(box.left, box.top), (box.right, box.bottom)])
        field = raw.FPDFAnnot_GetFormFieldType(pdf.formenv, note) if pdf.formenv else -1
        seen, flatten, has = not raw.FPDFAnnot_GetFlags(note) & _UNSEEN, False, raw.FPDFAnnot_HasKey
        if field == raw.FPDF_FORMFIELD_SIGNATURE or (field < 0 and _value(note, b"FT") == "Sig"):
            if flatten := bool(has(note, b"V") or (has(note, b"Parent") and _all_signed(pdf))):
                found.append(("signature", bounds, "(digital signature)"))
        elif seen and kind == raw.FPDF_ANNOT_WIDGET and (field in _TO_TICK or has(note, b"AS")):
            is_empty = (_value(note, b"AS") or _value(note, b"V")) in ("", "Off")
            found.append(("box" if is_empty else "ticked box", bounds, ""))
        elif kind == raw.FPDF_ANNOT_WIDGET or has(note, b"AP"):
            flatten = kind not in _NO_CONTENT
        elif seen and kind in _UNDRAWN:
            found.append((_UNDRAWN[kind][0], bounds, _value(note, _UNDRAWN[kind][1])))
        if seen and flatten:
            others = True
        else:
            raw.FPDFAnnot_SetFlags(note, raw.FPDF_ANNOT_FLAG_HIDDEN)
    return found, others


def comments(page: pypdfium2.PdfPage) -> list[str]:
    return [_value(note, b"Contents") for note in _annotations(page)]


def _value(note: Any, key: bytes) -> str:
    size = raw.FPDFAnnot_GetStringValue(note, key, None, 0)
    text = (ctypes.c_ushort * (size // 2))()
    raw.FPDFAnnot_GetStringValue(note, key, text, size)
    return bytes(text)[:-2].decode("utf-16-le", "replace")


def _all_signed(pdf: pypdfium2.PdfDocument) -> bool:
    fields = [raw.FPDF_GetSignatureObject(pdf, at) for at in range(raw.FPDF_GetSignatureCount(pdf))]
    return bool(fields) and all(raw.FPDFSignatureObj_GetContents(field, None, 0) for field in fields)


def typed(note: Shape) -> Iterator[TextRun]:
    """A free-text annotation that brings no drawing of itself, laid out as 10-point type."""
    left, top = note.area.left, note.area.top
    for number, line in enumerate(filter(str.strip, note.text.splitlines())):
        words = [
            Cell(it[0], left + 4.7 * it.start(), left + 4.7 * it.end()) for it in re.finditer(r"\S+", line)
        ]
        yield TextRun(words, top + 7 + 12 * number, 11)
