"""The marks on a PDF page: ink, pictures, rules and boxes, whether drawn, pasted or annotated."""

import ctypes
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import pypdfium2
import pypdfium2.raw as raw

from subaward_review.documents import pdfium
from subaward_review.documents.pages import Area, Shape, TextRun, around, touches
from subaward_review.documents.pdf_objects import Painted
from subaward_review.documents.pdf_words import PdfWord
from subaward_review.documents.rows import Cell, MarkKind

#: A mark, with the objects that paint it.
Drawn = tuple[Shape, list[Painted]]
_TICKS = frozenset("xX✓✔✗✘✕✖×√●•■*")
_UNSEEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW


def read_annotations(pdf: pypdfium2.PdfDocument, page: pypdfium2.PdfPage) -> tuple[list[Shape], bool]:
    """The marks among them, in PDF's own left, bottom, right and top; and whether others are left to flatten."""
    shapes, others = [], False
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        note = raw.FPDFPage_GetAnnot(page, index)
        kind, box = raw.FPDFAnnot_GetSubtype(note), raw.FS_RECTF()
        raw.FPDFAnnot_GetRect(note, box)
        area = (
            min(box.left, box.right),
            min(box.top, box.bottom),
            max(box.left, box.right),
            max(box.top, box.bottom),
        )
        field = raw.FPDFAnnot_GetFormFieldType(pdf.formenv, note) if pdf.formenv else -1
        seen, flatten = not raw.FPDFAnnot_GetFlags(note) & _UNSEEN, False
        if field == raw.FPDF_FORMFIELD_SIGNATURE or (field < 0 and _value(note, b"FT") == "Sig"):
            flatten = bool(
                raw.FPDFAnnot_HasKey(note, b"V")
                or (raw.FPDFAnnot_HasKey(note, b"Parent") and _all_signed(pdf))
            )
            shapes += [Shape("signature", area, "(digital signature)")] * flatten
        elif kind == raw.FPDF_ANNOT_WIDGET and (
            field in (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
            or raw.FPDFAnnot_HasKey(note, b"AS")
        ):
            ticked = (_value(note, b"AS") or _value(note, b"V")) not in ("", "Off")
            shapes += [Shape("ticked box" if ticked else "box", area)] * seen
        elif raw.FPDFAnnot_HasKey(note, b"AP") or kind == raw.FPDF_ANNOT_WIDGET:
            flatten = kind not in (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_TEXT, raw.FPDF_ANNOT_HIGHLIGHT)
        elif seen and kind == raw.FPDF_ANNOT_INK:
            shapes.append(Shape("ink", area))
        elif seen and kind in (
            raw.FPDF_ANNOT_FREETEXT,
            raw.FPDF_ANNOT_STAMP,
        ):  # a viewer draws these by itself
            text = _value(note, b"Name" if kind == raw.FPDF_ANNOT_STAMP else b"Contents")
            shapes.append(Shape("stamp" if kind == raw.FPDF_ANNOT_STAMP else "picture", area, text))
        if not (seen and flatten):
            raw.FPDFAnnot_SetFlags(note, raw.FPDF_ANNOT_FLAG_HIDDEN)
        others |= seen and flatten
        raw.FPDFPage_CloseAnnot(note)
    return shapes, others


def comments(page: pypdfium2.PdfPage) -> Iterator[str]:
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        note = raw.FPDFPage_GetAnnot(page, index)
        yield _value(note, b"Contents")
        raw.FPDFPage_CloseAnnot(note)


def _value(note: Any, key: bytes) -> str:
    size = raw.FPDFAnnot_GetStringValue(note, key, None, 0)
    text = (ctypes.c_ushort * (size // 2))()
    raw.FPDFAnnot_GetStringValue(note, key, text, size)
    return bytes(text)[:-2].decode("utf-16-le", "replace")


def _all_signed(pdf: pypdfium2.PdfDocument) -> bool:
    fields = [raw.FPDF_GetSignatureObject(pdf, at) for at in range(raw.FPDF_GetSignatureCount(pdf))]
    return bool(fields) and all(raw.FPDFSignatureObj_GetContents(field, None, 0) for field in fields)


def typed_note(note: Shape) -> list[TextRun]:
    """A free-text annotation that brings no drawing of itself, laid out as 10-point type."""
    left, _, top, _ = note.area
    runs = []
    for number, line in enumerate(filter(str.strip, note.text.splitlines())):
        words, x = [], left
        for word in line.split():
            words.append(Cell(word, x, x + 5 * len(word)))
            x += 5 * len(word) + 3
        runs.append(TextRun(words, top + 7 + 12 * number, 11))
    return runs


def _holds(outer: Area, inner: Area) -> bool:
    return outer[0] < (inner[0] + inner[1]) / 2 < outer[1] and outer[2] < (inner[2] + inner[3]) / 2 < outer[3]


def is_small(area: Area) -> bool:
    return area[1] - area[0] < 24 and area[3] - area[2] < 24


def _is_square(area: Area) -> bool:
    width, height = area[1] - area[0], area[3] - area[2]
    return width > 5 and 0.7 * width < height < 1.4 * width


def tick_boxes(paths: list[Painted], boxes: list[Shape], words: list[PdfWord]) -> list[PdfWord]:
    """Adds the drawn boxes to `boxes`, ticks those with something in them, and returns the words that are left."""
    small = [path for path in paths if is_small(path.area) and (path.stroked or (path.lightness or 0) < 0.8)]
    if not (small or boxes):
        return words
    sides = [path.area for path in small if path.area[3] - path.area[2] < 3][:200]
    for upper in sides:  # a box drawn side by side
        for lower in sides:
            if (
                abs(upper[0] - lower[0]) < 1.5
                and abs(upper[1] - lower[1]) < 1.5
                and _is_square(area := (*upper[:3], lower[3]))
            ):
                boxes.append(Shape("box", area))
    ticks = []
    for path in sorted(small, key=lambda path: path.area[0] - path.area[1])[:500]:
        outline = _is_square(path.area) and _is_outline(_points(path.item))
        # A browser draws a border as one filled shape inside another.
        is_a_ring = not path.stroked and pdfium.count_segments(path.item) in (10, 26, 34)
        hollow = path.lightness is None or path.lightness > 0.7 or is_a_ring
        if outline and (hollow or path.stroked) and not any(_holds(box.area, path.area) for box in boxes):
            boxes.append(Shape("box" if hollow else "ticked box", path.area))
        elif not (outline and hollow) and min(path.area[1] - path.area[0], path.area[3] - path.area[2]) > 3:
            ticks.append(path.area)
    typed = [
        word for word in words if word.text in _TICKS and any(_holds(box.area, word.area) for box in boxes)
    ]
    for box in boxes:
        if any(_holds(box.area, tick) for tick in ticks + [word.area for word in typed]):
            box.kind = "ticked box"
    return [word for word in words if word not in typed] if typed else words


def _points(path: int) -> list[tuple[float, float]]:
    return [pdfium.point(pdfium.segment(path, at)) for at in range(min(pdfium.count_segments(path), 300))]


def _is_outline(points: list[tuple[float, float]]) -> bool:
    """A frame, round or square, or a table's grid: every point is on the border, or every stroke is level or plumb."""
    if len(points) < 5:
        return False
    xs, ys = zip(*points, strict=True)
    left, right, low, high = min(xs), max(xs), min(ys), max(ys)
    slack = 0.13 * min(right - left, high - low)
    if len(points) < 40 and all(min(x - left, right - x, y - low, high - y) <= slack for x, y in points):
        return True
    return (
        sum(one[0] == other[0] or one[1] == other[1] for one, other in pairwise(points)) >= len(points) // 2
    )


def drawn_ink(paths: list[Painted]) -> list[Drawn]:
    """Strokes that touch one another, as a signature or a logo."""
    groups: list[Drawn] = []
    for path in paths[:3000]:
        if not (path.stroked or (path.lightness or 0) < 0.93) or pdfium.count_segments(path.item) == 5:
            continue  # a rectangle has five points
        points = _points(path.item)
        if not points or _is_outline(points):
            continue
        solid = path.lightness is not None and path.lightness < 0.93 and _is_solid(points)
        shape, parts = Shape("picture" if solid else "ink", path.area), [path]
        for other, its_parts in groups[-30:]:
            if touches(shape.area, other.area, 14, 2):
                groups.remove((other, its_parts))
                shape.area, parts = around(shape.area, other.area), parts + its_parts
                shape.kind = "picture" if other.kind == "picture" else shape.kind
        groups.append((shape, parts))
    return [
        (shape, parts)
        for shape, parts in groups
        if not is_small(shape.area)
        and shape.area[3] - shape.area[2] > 4
        # One curve has four points. Two straight strokes only cross something out.
        and (len(parts) > 2 or any(pdfium.count_segments(part.item) > 3 for part in parts))
    ]


def _is_solid(points: list[tuple[float, float]]) -> bool:
    """A filled shape that covers much of its bounds, as a pen's outlined stroke does not."""
    xs, ys = zip(*points, strict=True)
    covered = abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise([*points, points[0]]))) / 2
    return len(points) < 24 and covered > 0.4 * (max(xs) - min(xs)) * (max(ys) - min(ys))


def pixels(page: pypdfium2.PdfPage, image: Painted) -> Any:
    """An image in grey on white, about a pixel to the point. None where it cannot be decoded."""
    handle = raw.FPDFImageObj_GetRenderedBitmap(page.pdf, page, ctypes.cast(image.item, raw.FPDF_PAGEOBJECT))
    if not handle:
        return None
    bitmap = pypdfium2.PdfBitmap.from_raw(handle)
    colours = bitmap.to_numpy()
    alpha = colours[..., 3] / 255
    image.opaque = bool(alpha.mean() > 0.5)
    return (255 - (255 - colours[..., 1]) * alpha).astype("uint8")


def image_kind(grey: Any, area: Area) -> MarkKind | None:
    from subaward_review.documents import ink

    if is_small(area) and _is_square(area):
        height, width = grey.shape
        return (
            "ticked box"
            if (grey[height // 3 : -height // 3, width // 3 : -width // 3] < 170).any()
            else "box"
        )
    return ink.pasted_kind(grey)
