"""The words of a PDF page, in the order of writing, so that text which overflows a column stays apart from the next."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

import pypdfium2
import pypdfium2.raw as raw
from msgspec import Struct

from subaward_review.documents import pdfium
from subaward_review.documents.pages import Area, Shape, TextRun
from subaward_review.documents.pdf_objects import Place
from subaward_review.documents.pdfium import OUT, POINTER, A, character_box, character_object, four_floats
from subaward_review.documents.rows import Cell, bounds_of, symbol, tidy
from subaward_review.domain.errors import Unreadable

MAX_PAGE_CHARACTERS = 100_000
#: Taller text, in points, is a watermark and no part of a row.
_TALLEST = 56
_WORD = re.compile(r"[^ \t\r\n\xa0]+")
# PDFium marks a hyphen at the end of a line with a control character.
_SPELLED = dict.fromkeys(range(32), "\ufffd") | {2: "-", 0xFFFE: "-", 0xAD: "-"}
_SPELLED |= {0xFB00: "ff", 0xFB01: "fi", 0xFB02: "fl", 0xFB03: "ffi", 0xFB04: "ffl"}


class PdfWord(Struct, gc=False):
    text: str
    area: Area
    #: Its text object, and the index of its first character.
    item: int
    start: int


class Text:
    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self._page = page.get_textpage()
        self._handle = self._page.raw
        self.count = self._page.count_chars()
        if self.count > MAX_PAGE_CHARACTERS:
            raise Unreadable(f"a page is over the limit of {MAX_PAGE_CHARACTERS:,} characters")
        turns = Counter(map(self._turn, range(0, self.count, self.count // 16 + 1)))
        del turns[-1]
        #: Quarter turns, against the clock, of most of the text.
        self.turn = turns.most_common(1)[0][0] if turns else page.get_rotation() // 90
        self._fonts: dict[int, str] = {}

    def _turn(self, index: int) -> int:
        """-1 where a character's baseline runs aslant."""
        pdfium.character_matrix(self._handle, index, POINTER)
        a, b = pdfium.two_floats(OUT)
        if not b and a > 0:
            return 0
        quarters = math.atan2(b, a) / (math.pi / 2)
        is_square = math.isfinite(quarters) and abs(quarters - round(quarters)) < 0.03
        return round(quarters) % 4 if is_square else -1

    def words(self, place: Place) -> list[PdfWord]:
        """Measured by their first and last characters alone. One that is written in parts is given in parts."""
        handle, text = self._handle, self._page.get_text_range(errors="replace")
        if len(text) != self.count:  # some characters were left out, so the indexes would not match
            codes = (raw.FPDFText_GetUnicode(self._page, at) for at in range(self.count))
            text = "".join(chr(it) if it < 0xD800 or 0xE000 <= it < 0x110000 else "\ufffd" for it in codes)
        words = []
        spans = [found.span() for found in _WORD.finditer(text)]
        items = [character_object(handle, start) for start, _ in spans]
        for (start, end), opening, following in zip(spans, items, [*items[1:], 0], strict=False):
            whole = opening == following or end - start == 1 or opening == character_object(handle, end - 1)
            for item, first, last in ((opening, start, end - 1),) if whole else self._parts(start, end):
                character_box(handle, first, POINTER)
                left, top, right, bottom = four_floats(OUT)
                part = text[first : last + 1]
                if last > first:
                    character_box(handle, last, POINTER)
                    box = four_floats(OUT)
                    if box[0] >= left and box[1] == top:
                        right = box[2]
                    else:
                        left, bottom, right, top = bounds_of([(left, top), (right, bottom), box[:2], box[2:]])
                elif item:
                    part = symbol(self._font(item), part)
                if not (part.isascii() and part.isprintable()):
                    part = tidy(part.translate(_SPELLED))
                if part:
                    words.append(PdfWord(part, place(left, bottom, right, top), item, first))
        return words

    def _parts(self, start: int, end: int) -> Iterator[tuple[int, int, int]]:
        for item, same in groupby(range(start, end), lambda at: character_object(self._handle, at)):
            indexes = list(same)
            yield item, indexes[0], indexes[-1]

    def _font(self, item: int) -> str:
        font = pdfium.font(item)
        if font not in self._fonts:
            is_named = 0 < pdfium.font_name(font, A, 256) <= 256
            self._fonts[font] = OUT.value.decode("latin-1") if is_named else ""
        return self._fonts[font]

    def runs(self, words: list[PdfWord]) -> tuple[list[TextRun], list[Shape]]:
        """The words that follow one another on a line; and the stamps, which are huge or run aslant."""
        runs: list[TextRun] = []
        stamps: list[Shape] = []
        run, item, aslant, end, after = TextRun([], -1e9, 0), 0, False, 0.0, -1
        for word in words:
            text, area, same = word.text, word.area, word.item == item
            y, height = (area.top + area.bottom) / 2, area.bottom - area.top
            gap, is_spaced = (area.left - end) / height, word.start > after
            if not same:
                item, aslant = word.item, self._turn(word.start) != self.turn
            overlap = 0.25 if is_spaced or text[0].isdigit() else 0.6
            goes_on = abs(y - run.y) < 0.3 * height and gap >= -overlap
            if aslant or height > _TALLEST:
                _add_to_stamps(stamps, word, word.start - after)
            elif goes_on and not is_spaced and gap < 0.15 and not _are_two_amounts(run.words[-1].text, text):
                run.words[-1] = Cell(run.words[-1].text + text, run.words[-1].left, area.right)
            elif goes_on and ((same and gap < 0.4) or self._is_a_space(word, gap, run.words[-1].text)):
                run.words.append(Cell(text, area.left, area.right))
            else:
                runs.append(run := TextRun([Cell(text, area.left, area.right)], y, height))
            end, after = area.right, word.start + len(text)
        return runs, stamps

    def _is_a_space(self, word: PdfWord, gap: float, before: str) -> bool:
        """Or else it is a gap between cells. `gap` is in heights of the text."""
        if not -0.1 < gap < 1.2 or (gap < 0.15 and _are_two_amounts(before, word.text)):
            return False
        if pdfium.is_generated(self._handle, word.start - 1):  # no space was typed
            return gap < 0.4 and not (before[-1].isdigit() and word.text.lstrip("$(-")[:1].isdigit())
        character_box(self._handle, word.start - 1, POINTER)
        left, top, right, bottom = four_floats(OUT)
        width, height = sorted((right - left, top - bottom))
        return gap < 0.7 or gap * height < 1.4 * width


def _are_two_amounts(one: str, other: str) -> bool:
    """Wide ones may touch, with nothing to part them but that each was written by itself."""
    return len(other) > 3 and one[-3:-2] == "." and one[-2:].isdigit() and other.lstrip("$(-")[:1].isdigit()


def _add_to_stamps(stamps: list[Shape], word: PdfWord, spaces: int) -> None:
    reach = min(word.area.width, word.area.height)
    if stamps and spaces < 3 and stamps[-1].area.touches(word.area, reach, reach):
        stamps[-1].area |= word.area
        stamps[-1].text += " " * (spaces > 0) + word.text
    else:
        stamps.append(Shape("stamp", word.area, word.text))
