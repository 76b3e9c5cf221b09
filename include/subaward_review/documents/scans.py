"""A scanned or photographed page: levelled, read by OCR, and searched for ink."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np
from msgspec.structs import astuple, replace

from subaward_review.documents import ink, ocr
from subaward_review.documents.levelling import levelling, moved
from subaward_review.documents.ocr import Pixels, Quads
from subaward_review.documents.pages import Area, Page, Shape, TextRun
from subaward_review.documents.rows import Cell
from subaward_review.documents.specks import unspecked
from subaward_review.domain.errors import Unreadable

MAX_PAGES = 40
#: Pixels along a page's longer side: 200 to the inch to read it, and fewer to find its lines.
SIDE = 2200
_SEARCH_SIDE = 1280
_POINTS = 792 / SIDE


class _Line(NamedTuple):
    words: list[Cell]
    area: Area


def check_length(pages: int) -> None:
    if pages > MAX_PAGES:
        raise Unreadable(f"the file has more scanned pages than the limit of {MAX_PAGES}")


def read_scan(grey: Pixels) -> Page:
    quads = ocr.find_lines(grey, _SEARCH_SIDE)
    if not len(quads):
        return Page([], [], (1, 0, 0, 0, 1, 0, 0, 0, 1), True)
    matrix, extent = levelling(grey, quads)
    page = cv2.warpPerspective(grey, matrix, extent, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    quads = moved(quads, matrix)
    size = max(0.75 * float(np.median(np.linalg.norm(quads[:, 3] - quads[:, 0], axis=1))), 8)
    dark = (ink.whitened(page, size) < 175).astype(np.uint8)
    across, down = ink.straight(dark, 5 * size, 1), ink.straight(dark, 1, 2.6 * size)
    shapes = [Shape("rule", Area(*patch)) for patch in ink.patches(across)] + ink.large_words(page)
    boxes = ink.tick_boxes(dark, size)
    dark &= 1 - (across | down)
    for box in boxes:  # or OCR would read it as a letter
        left, right, top, bottom = astuple(box.area)
        covered = Area(left - 2, right + 1, top - 2, bottom + 1).pixels
        page[covered], dark[covered] = page[covered].max(), 0
    level = _joined([ink.around(quad) for quad in quads if not _is_aslant(quad)])
    lines = [line for area in level for line in _read(page, dark, area, size)]
    stamps = [
        Shape("stamp", ink.around(quad), ocr.text_of(words))
        for quad in filter(_is_aslant, quads)
        if ocr.sureness(words := ocr.read_either_way(page, quad)) > 0.85
    ]
    printed = [stamp.area for stamp in stamps] + [line.area for line in lines]
    shapes += stamps + boxes + ink.loose_ink(dark, printed, size)
    for shape in shapes:
        shape.area = shape.area.scaled(_POINTS)
    fractions = np.diag([1 / grey.shape[1], 1 / grey.shape[0], 1])
    frame = fractions @ np.linalg.inv(matrix) @ np.diag([1, 1, _POINTS])
    return Page(_runs(lines, size), shapes, tuple(frame.ravel().tolist()), True)


def _joined(areas: list[Area]) -> list[Area]:
    """Two finds on one line may overlap, and a figure that they share would be read twice."""
    joined: list[Area] = []
    for area in sorted(areas):
        for at, other in enumerate(joined):
            offset = max(abs(area.top - other.top), abs(area.bottom - other.bottom))
            if area.left < other.right and offset < 0.3 * area.height:
                joined[at] |= area
                break
        else:
            joined.append(area)
    return joined


def _is_aslant(quad: Quads) -> bool:
    """Only a long line shows its angle reliably."""
    along, across = quad[1] - quad[0], quad[3] - quad[0]
    length, height = np.linalg.norm(along), np.linalg.norm(across)
    return bool(length > 2.2 * height and abs(along[1]) > max(0.045 * length, 0.4 * height))


def _read(page: Pixels, dark: Pixels, area: Area, size: float) -> Iterator[_Line]:
    """The print in one of the lines found, which may run over several columns or be handwriting."""
    left, right, top, bottom = (max(round(length), 0) for length in astuple(area))
    height = bottom - top
    inked = left + np.flatnonzero(dark[top + height // 5 : bottom - height // 5, left:right].any(0))
    if not len(inked):
        return
    is_reversed = page[top:bottom, left:right].mean() > np.median(page[top:bottom, left:right]) + 5
    gaps = np.flatnonzero(np.diff(inked) > 0.85 * height) + 1
    for part in [np.array([left, right])] if is_reversed else np.split(inked, gaps):
        start, end = int(part[0]), int(part[-1]) + 1
        begin = max(start - height // 4, left - 2, 0)
        # What is left of a table's rule, or of a line to write on, is no word.
        words = [
            Cell(text, word.left + begin, word.right + begin, False, word.confidence)
            for word in ocr.read_line(page[top:bottom, begin : min(end + height // 4, right + 2)])
            if (text := unspecked(word.text.strip("|_")))
        ]
        if words and (is_reversed or _is_print(words, dark[top:bottom, start:end], size)):
            if not is_reversed and words[0].left - start < height and end - words[-1].right < height:
                words[0] = replace(words[0], left=start)
                words[-1] = replace(words[-1], right=end)
            yield _Line(words, Area(words[0].left - 2, words[-1].right + 2, top, bottom))


def _is_print(words: list[Cell], dark: Pixels, size: float) -> bool:
    """OCR reads a scrawl as some word or other. But a scrawl is tall, and its letters are joined or unclear."""
    text, sure = "".join(word.text for word in words), ocr.sureness(words)
    strokes = [area for area in ink.patches(np.ascontiguousarray(dark)) if area[3] - area[2] > 1.15 * size]
    joined = sum(right - left for left, right, top, bottom in strokes if right - left > 1.4 * (bottom - top))
    if len(text) > 3 and sum(map(str.isdigit, text)) > len(text) / 2 and {*".,/-"} & {*text}:
        return True  # an amount or a date is kept however unsure, so that it is asked about
    return joined <= 0.3 * dark.shape[1] and sure > (0.8 if strokes else 0.3 if len(text) > 3 else 0.5)


def _runs(lines: list[_Line], size: float) -> list[TextRun]:
    """Lines that follow one another a space apart are one run, in points."""
    runs: list[TextRun] = []
    for words, area in sorted(lines, key=lambda line: line.area.left):
        y, height = (area.top + area.bottom) / 2 * _POINTS, max(0.8 * area.height, size) * _POINTS
        placed = [
            Cell(w.text, w.left * _POINTS, w.right * _POINTS, False, round(w.confidence, 3)) for w in words
        ]
        for run in runs:
            gap = placed[0].left - run.words[-1].right
            if abs(run.y - y) < 0.3 * height and -height < gap < 0.55 * min(height, run.height):
                run.words += placed
                break
        else:
            runs.append(TextRun(placed, y, height))
    return runs
