"""The marks that are drawn or pasted on a PDF page: ink, pictures and boxes."""

import ctypes
from itertools import pairwise, product
from typing import Any

import pypdfium2
import pypdfium2.raw as raw

from subaward_review.documents import pdfium
from subaward_review.documents.pages import Area, Shape
from subaward_review.documents.pdf_objects import Painted
from subaward_review.documents.pdf_words import PdfWord
from subaward_review.documents.rows import MarkKind, bounds_of

_TICKS = frozenset("xX✓✔✗✘✕✖×√●•■*")
#: A picture with this many lines of text is a scan, whatever real text has been added to it.
_LINES_OF_A_SCAN = 10
_MOST_POINTS = 300


class Drawn(Shape, kw_only=True):
    #: The objects that paint it.
    parts: list[Painted]


def is_large(area: Area, page: Area) -> bool:
    """Larger than a signature, and not a letterhead."""
    return area.width > 130 and area.height > 75 and area.bottom > 0.22 * page.height


def _is_small(area: Area) -> bool:
    return area.width < 24 and area.height < 24


def _is_square(area: Area) -> bool:
    return area.width > 5 and 0.7 * area.width < area.height < 1.4 * area.width


def tick_boxes(paths: list[Painted], boxes: list[Shape], words: list[PdfWord]) -> list[PdfWord]:
    """Adds the drawn boxes to `boxes`, ticks those with something in them, and returns the words that are left."""
    small = [path for path in paths if _is_small(path.area) and (path.stroked or (path.lightness or 0) < 0.8)]
    sides = [path.area for path in small if path.area.height < 3][:200]
    for upper, lower in product(sides, sides):  # a box drawn side by side
        is_in_line = abs(upper.left - lower.left) < 1.5 and abs(upper.right - lower.right) < 1.5
        if is_in_line and _is_square(area := Area(upper.left, upper.right, upper.top, lower.bottom)):
            boxes.append(Shape("box", area))
    ticks = []
    for path in sorted(small, key=lambda path: -path.area.width)[:500]:
        outline = _is_square(path.area) and _is_outline(pdfium.path_points(path.item, _MOST_POINTS))
        # A browser draws a border as one filled shape inside another.
        is_a_ring = not path.stroked and pdfium.count_segments(path.item) in (10, 26, 34)
        hollow = path.lightness is None or path.lightness > 0.7 or is_a_ring
        if outline and (hollow or path.stroked) and not any(box.area.holds(path.area) for box in boxes):
            boxes.append(Shape("box" if hollow else "ticked box", path.area))
        elif not (outline and hollow) and min(path.area.width, path.area.height) > 3:
            ticks.append(path.area)
    typed = [word for box in boxes for word in words if word.text in _TICKS and box.area.holds(word.area)]
    for box in boxes:
        if any(map(box.area.holds, ticks + [word.area for word in typed])):
            box.kind = "ticked box"
    return [word for word in words if word not in typed] if typed else words


def _is_outline(points: list[tuple[float, float]]) -> bool:
    """A frame, round or square, or a table's grid: every point is on the border, or every stroke is level or plumb."""
    if len(points) < 5:
        return False
    left, low, right, high = bounds_of(points)
    slack = 0.13 * min(right - left, high - low)
    if len(points) < 40 and all(min(x - left, right - x, y - low, high - y) <= slack for x, y in points):
        return True
    return sum(x0 == x1 or y0 == y1 for (x0, y0), (x1, y1) in pairwise(points)) >= len(points) // 2


def drawn_ink(paths: list[Painted]) -> list[Drawn]:
    """Strokes that touch one another, as a signature or a logo."""
    groups: list[Drawn] = []
    for path in paths[:3000]:
        if not (path.stroked or (path.lightness or 0) < 0.93) or pdfium.count_segments(path.item) == 5:
            continue  # a rectangle has five points
        points = pdfium.path_points(path.item, _MOST_POINTS)
        if not points or _is_outline(points):
            continue
        solid = path.lightness is not None and path.lightness < 0.93 and _is_solid(points)
        group = Drawn("picture" if solid else "ink", path.area, parts=[path])
        for other in groups[-30:]:
            if group.area.touches(other.area, 14, 2):
                groups.remove(other)
                kind = "picture" if other.kind == "picture" else group.kind
                group = Drawn(kind, group.area | other.area, parts=group.parts + other.parts)
        groups.append(group)
    return [
        group
        for group in groups
        if not _is_small(group.area) and group.area.height > 4
        # One curve has four points. Two straight strokes only cross something out.
        if len(group.parts) > 2 or any(pdfium.count_segments(part.item) > 3 for part in group.parts)
    ]


def _is_solid(points: list[tuple[float, float]]) -> bool:
    """A filled shape that covers much of its bounds, as a pen's outlined stroke does not."""
    left, low, right, high = bounds_of(points)
    covered = abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise([*points, points[0]]))) / 2
    return len(points) < 24 and covered > 0.4 * (right - left) * (high - low)


def pictures(page: pypdfium2.PdfPage, images: list[Painted], whole: Area) -> list[Drawn] | None:
    """None where one of them is a scan."""
    found = []
    for image in images[:200]:
        area = image.area
        # Decoding a logo is slow.
        is_a_logo = area.bottom < 0.2 * whole.height and 24 < area.width < 1.5 * area.height
        if is_a_logo or max(area.width, area.height) > 5000 or (grey := _pixels(page, image)) is None:
            found.append(Drawn("picture", area, parts=[image]))
            continue
        from subaward_review.documents import ink

        if (lines := ink.words_in_picture(grey, _LINES_OF_A_SCAN) if is_large(area, whole) else []) is None:
            return None
        found += [Drawn("stamp", area, line, parts=[image]) for line in lines]
        if kind := _box_kind(grey) if _is_small(area) and _is_square(area) else ink.pasted_kind(grey):
            found.append(Drawn(kind, area, parts=[image]))
    return found


def _pixels(page: pypdfium2.PdfPage, image: Painted) -> Any:
    """An image in grey on white, about a pixel to the point. None where it cannot be decoded."""
    handle = raw.FPDFImageObj_GetRenderedBitmap(page.pdf, page, ctypes.cast(image.item, raw.FPDF_PAGEOBJECT))
    if not handle:
        return None
    bitmap = pypdfium2.PdfBitmap.from_raw(handle)
    colours = bitmap.to_numpy()
    alpha = colours[..., 3] / 255
    image.opaque = bool(alpha.mean() > 0.5)
    return (255 - (255 - colours[..., 1]) * alpha).astype("uint8")


def _box_kind(grey: Any) -> MarkKind:
    height, width = grey.shape
    return "ticked box" if (grey[height // 3 : -height // 3, width // 3 : -width // 3] < 170).any() else "box"
