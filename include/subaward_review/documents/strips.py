"""Sets a scanned page's lines of print one under another, with clear space between them.

Cells centred in a table's row put their lines at different heights, and the OCR engine then reads two lines
as one. It also drops a dash that stands alone, which on an invoice is an amount.
"""

from bisect import bisect_right
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

_SPACE = 16


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


class Strips(NamedTuple):
    image: Image.Image
    #: Where each strip starts in `image`, and where it stood on the page.
    starts: list[int]
    origins: list[int]
    dashes: list[Box]

    def on_page(self, y: float) -> float:
        at = max(bisect_right(self.starts, y + _SPACE / 2) - 1, 0)
        return y - self.starts[at] + self.origins[at]


def restack(page: Image.Image) -> Strips:
    grey = np.asarray(page)
    ink = grey < 160
    bands = _runs(ink.any(axis=1), 1)
    heights = sorted(bottom - top for top, bottom in bands if bottom - top > 12) or [30]
    line = heights[len(heights) // 3]
    strips, origins, dashes = [], [], []
    for top, bottom in bands:
        boxes = _boxes(ink, top, bottom, line)
        dashes += [box for box in boxes if _is_dash(box, line)]
        for level in _levels([box for box in boxes if box.bottom - box.top > 0.3 * line], line):
            origin = max(min(box.top for box in level) - 2, 0)
            strip = np.full(
                (max(box.bottom for box in level) + 2 - origin + _SPACE, page.width), 255, np.uint8
            )
            for box in level:
                across, start = slice(max(box.left - 2, 0), box.right + 2), max(box.top - 2, 0)
                part = grey[start : box.bottom + 2, across]
                strip[start - origin : start - origin + len(part), across] = part
            strips.append(strip)
            origins.append(origin)
    starts = np.cumsum([_SPACE, *map(len, strips)])[:-1].tolist()
    image = Image.fromarray(np.vstack([np.full((_SPACE, page.width), 255, np.uint8), *strips]))
    return Strips(image, starts or [0], origins or [0], dashes)


def _runs(marked: ArrayLike, gap: float) -> list[tuple[int, int]]:
    """The stretches that are marked, joined across gaps of at most `gap`."""
    places = np.flatnonzero(marked)
    breaks = np.flatnonzero(np.diff(places) > gap + 1)
    starts, ends = [*places[:1], *places[breaks + 1]], [*places[breaks], *places[-1:]]
    return [(int(start), int(end) + 1) for start, end in zip(starts, ends, strict=True)]


def _boxes(ink: NDArray[np.bool_], top: int, bottom: int, line: int) -> list[Box]:
    """A band's cells, each cut into its lines. The dot of an i stays with its line."""
    boxes = []
    for left, right in _runs(ink[top:bottom].any(axis=0), 0.8 * line):
        stretches = _runs(ink[top:bottom, left:right].any(axis=1), 0)
        lines = stretches[:1]
        for start, end in stretches[1:]:
            if (
                min(end - start, lines[-1][1] - lines[-1][0]) < 0.35 * line
                and start - lines[-1][1] < 0.25 * line
            ):
                lines[-1] = (lines[-1][0], end)
            else:
                lines.append((start, end))
        boxes += [Box(left, top + start, right, top + end) for start, end in lines]
    return boxes


def _is_dash(box: Box, line: int) -> bool:
    width, height = box.right - box.left, box.bottom - box.top
    return height <= 0.22 * line and max(0.22 * line, 1.8 * height) <= width <= 1.4 * line


def _levels(boxes: list[Box], line: int) -> list[list[Box]]:
    levels: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box.middle):
        if levels and box.middle - levels[-1][0].middle < 0.38 * line:
            levels[-1].append(box)
        else:
            levels.append([box])
    return levels
