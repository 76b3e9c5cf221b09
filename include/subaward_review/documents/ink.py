"""What a picture shows besides print: handwriting, ruled lines, boxes to tick, and large stamped words."""

import cv2
import numpy as np

from subaward_review.documents import ocr
from subaward_review.documents.ocr import Pixels, Quads
from subaward_review.documents.pages import Area, Shape
from subaward_review.documents.rows import MarkKind


def _brush(width: float, height: float) -> Pixels:
    return np.ones((int(height) | 1, int(width) | 1), np.uint8)


def around(quad: Quads) -> Area:
    (left, top), (right, bottom) = quad.min(0).tolist(), quad.max(0).tolist()
    return Area(left, right, top, bottom)


def whitened(grey: Pixels, size: float) -> Pixels:
    """The page with shadows and shading taken out. `size` is always the height of ordinary print."""
    small = cv2.resize(grey, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA)
    paper = cv2.blur(cv2.morphologyEx(small, cv2.MORPH_CLOSE, _brush(size / 2, size / 2)), (3, 3))
    return cv2.divide(grey, cv2.resize(paper, grey.shape[::-1]), scale=255)


def straight(dark: Pixels, width: float, height: float) -> Pixels:
    """The strokes that run at least so far across, or so far down, forgiving a pixel of wander."""
    thick = cv2.dilate(dark, _brush(1, 3) if width > height else _brush(3, 1))
    return cv2.morphologyEx(thick, cv2.MORPH_OPEN, _brush(width, height))


def patches(mask: Pixels) -> list[tuple[int, int, int, int]]:
    outlines, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return [(x, x + width, y, y + height) for x, y, width, height in map(cv2.boundingRect, outlines)]


def _fullest(sums: Pixels, start: int) -> tuple[int, int]:
    full = np.flatnonzero(sums > 0.75 * sums.max())
    return start + int(full[0]), start + int(full[-1]) + 1


def tick_boxes(dark: Pixels, size: float) -> list[Shape]:
    """Small squares with four straight sides, and with paper to their left and right."""
    sides = straight(dark, 0.62 * size, 1) | straight(dark, 1, 0.62 * size)
    found = []
    for left, right, top, bottom in patches(sides):
        if not (0.7 * size < right - left < 3 * size and 0.7 * size < bottom - top < 3 * size):
            continue
        # A tick may stick out, so the box is where the fullest rows and columns are.
        patch = sides[top:bottom, left:right]
        (left, right), (top, bottom) = _fullest(patch.sum(0), left), _fullest(patch.sum(1), top)
        width, height = right - left, bottom - top
        if not (0.7 * size < width < 2.2 * size and 0.8 < width / height < 1.25):
            continue
        box, edge = dark[top:bottom, left:right], max(3, width // 6)
        borders = box[:edge].max(0), box[-edge:].max(0), box[:, :edge].max(1), box[:, -edge:].max(1)
        corners = box[:3, :3], box[:3, -3:], box[-3:, :3], box[-3:, -3:]
        beside = dark[top:bottom, max(left - edge, 0) : left], dark[top:bottom, right : right + edge]
        if (
            all(border[1:-1].mean() > 0.93 for border in borders)
            and sum(corner.any() for corner in corners) == 4
            and sum(strip.sum() for strip in beside) < 0.15 * edge * height
            # A bold letter such as n is square too, but its stems are thick.
            and (box[:, [edge + 1, -edge - 2]].mean() < 0.7 or box.mean() > 0.95)
        ):
            is_ticked = box[edge + 1 : -edge - 1, edge + 1 : -edge - 1].mean() > 0.08
            found.append(Shape("ticked box" if is_ticked else "box", Area(left, right, top, bottom)))
    return found


def loose_ink(dark: Pixels, printed: list[Area], size: float) -> list[Shape]:
    """What is left once the strokes that lie within printed words are taken out."""
    within = np.zeros_like(dark)
    for area in printed:
        within[area.pixels] = 1
    count, labels, measures, _ = cv2.connectedComponentsWithStats(dark)
    areas = measures[:, cv2.CC_STAT_AREA]
    inside = np.bincount(labels[(within & dark) > 0], minlength=count)
    is_loose = (inside < 0.8 * areas) & (measures[:, 2:4].max(1) > 0.5 * size) & (measures[:, 2:4].min(1) > 3)
    is_loose[0] = False
    loose = is_loose.astype(np.uint8)[labels]
    found = []
    joined = cv2.morphologyEx(loose, cv2.MORPH_CLOSE, _brush(2 * size, 0.4 * size))
    for left, right, top, bottom in patches(joined):
        is_large = right - left > size and bottom - top > 0.6 * size
        if is_large and (kind := kind_of(loose[top:bottom, left:right])):
            found.append(Shape(kind, Area(left, right, top, bottom)))
    return found


def kind_of(dark: Pixels) -> MarkKind | None:
    """Handwriting is thin, open and wider than tall. A logo is solid, and a rubber stamp has a frame."""
    x, y, width, height = cv2.boundingRect(dark)
    if height < 4 or width < 4:
        return None
    dark = dark[y : y + height, x : x + width]
    if height < 0.04 * width:
        return "rule"
    outlines, _ = cv2.findContours(dark, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    enclosed = sum(map(cv2.contourArea, outlines)) / dark.size
    crossings = np.percentile((np.diff(dark, prepend=0) == 1).sum(1), 80)  # a stray line has one or two
    if dark.mean() > 0.3 or enclosed > 0.5 or width < 0.9 * height or crossings < 2.5:
        return "picture"
    return "ink"


def large_words(grey: Pixels) -> list[Shape]:
    """Words such as VOID, stamped across a page: what is left of it once thin and small strokes are taken out."""
    found = {}
    # The first size keeps outlined letters, and the second joins the dots of a fax's grey.
    for side in (1100, 600):
        scale = side / max(grey.shape)
        small = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        thick = cv2.morphologyEx(small, cv2.MORPH_CLOSE, _brush(3, 3))
        # A table's shaded bands count as paper.
        paper = cv2.morphologyEx(thick, cv2.MORPH_CLOSE, _brush(side / 5, 1))
        paper = np.minimum(paper, cv2.morphologyEx(thick, cv2.MORPH_CLOSE, _brush(side / 15, side / 15)))
        _, labels, measures, _ = cv2.connectedComponentsWithStats((paper - thick > 20).astype(np.uint8))
        is_large = measures[:, 2:4].max(1) > side / 40
        is_large[0] = False
        stamped = np.where(is_large, 0, 255).astype(np.uint8)[np.asarray(labels, int)]
        for quad in ocr.find_lines(stamped, 256) if is_large.sum() > 1 else ():
            words = ocr.read_either_way(stamped, quad)
            if len(text := ocr.text_of(words)) > 2 and ocr.sureness(words) > 0.3:
                found[text] = Shape("stamp", around(quad / scale), text)
    return list(found.values())


def pasted_kind(grey: Pixels) -> MarkKind | None:
    """A picture on its own, on paper of any shade."""
    paper, darkest = float(np.median(grey)), float(grey.min())
    if paper < 120:
        return "picture"
    return kind_of((grey < min(paper - 30, (paper + darkest) / 2 + 20)).astype(np.uint8))


def words_in_picture(grey: Pixels, most: int) -> list[str] | None:
    """The lines of a watermark or a stamp, however faint. None where there are more than `most`."""
    grey = cv2.normalize(np.pad(grey, 16, "edge"), np.empty(0), 0, 255, cv2.NORM_MINMAX)
    if len(ocr.find_lines(grey, min(int(1.3 * max(grey.shape)), 1024))) > most:
        return None
    lines = [ocr.read_either_way(grey, quad) for quad in ocr.find_lines(grey, 256)]
    return [ocr.text_of(words) for words in lines if ocr.sureness(words) > 0.7]
