"""PDF pages through PDFium: the text that a page shows, and OCR where a page is a picture."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any

import pypdfium2
import pypdfium2.raw as raw

from subaward_review.documents import pdf_marks, pdf_notes
from subaward_review.documents.pages import Area, Page, Shape, paged_document
from subaward_review.documents.pdf_marks import Drawn
from subaward_review.documents.pdf_objects import Painting, Place, shown
from subaward_review.documents.pdf_words import PdfWord, Text
from subaward_review.documents.rows import Document, Frame
from subaward_review.domain.errors import Unreadable

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PAGES = 300
#: Smaller type, in points, cannot be read on paper.
_SMALLEST = 2.5
_MOST_OF_A_PAGE = 500 * 700

# PDFium must not be entered by two threads at once.
ONE_AT_A_TIME = threading.Lock()


@contextmanager
def opened(data: bytes) -> Iterator[pypdfium2.PdfDocument]:
    try:
        with ONE_AT_A_TIME, pypdfium2.PdfDocument(data) as pdf:
            if pdf.get_formtype() == raw.FORMTYPE_ACRO_FORM:
                pdf.init_forms()
            yield pdf
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise Unreadable("the PDF is password-protected; ask for a copy with no password") from None
        raise Unreadable("the PDF is damaged and cannot be opened") from None


def count_pages(data: bytes) -> int:
    with opened(data) as pdf:
        return len(pdf)


def draw_page(data: bytes, number: int, side: int) -> "Image":
    with opened(data) as pdf:
        page = pdf[number - 1]
        picture: Image = page.render(side / max(*page.get_size(), 1)).to_pil().convert("RGB")
        return picture


def stored_text(data: bytes) -> list[tuple[str, list[str]]]:
    """Each page's text and the words of its annotations, whether or not the page shows them."""
    with opened(data) as pdf:
        return [(page.get_textpage().get_text_range(), pdf_notes.comments(page)) for page in pdf]


def read_pdf(data: bytes, most_pages: int | None = None) -> Document:
    most_pages = most_pages or MAX_PAGES
    # PDFium would rebuild what it can of half a file, and the missing pages would never show.
    if b"%%EOF" not in data.rstrip(b"\0 \r\n")[-4096:]:
        raise Unreadable("the PDF is cut off or damaged: its end marker is missing")
    names_layers = b"/OC" in data
    layered = names_layers or b"/ObjStm" in data  # in an object stream, layers cannot be seen from outside
    with opened(data) as pdf:
        if len(pdf) > most_pages:
            raise Unreadable(f"the PDF has {len(pdf)} pages, over the limit of {most_pages:,}")
        read = [_read_page(pdf, index, layered, names_layers) for index in range(len(pdf))]
        if scanned := sum(page.scanned for page in read):
            from subaward_review.documents import scans

            scans.check_length(scanned)
            read = [_scanned(pdf[at], page) if page.scanned else page for at, page in enumerate(read)]
        return paged_document(read)


def _grey(page: pypdfium2.PdfPage, side: int, turn: int | None = None) -> Any:
    rotation = 0 if turn is None else (turn * 90 - page.get_rotation()) % 360
    return page.render(side / max(*page.get_size(), 1), rotation, grayscale=True).to_numpy().copy()


def _scanned(page: pypdfium2.PdfPage, found: Page) -> Page:
    from subaward_review.documents import scans

    scan = scans.read_scan(_grey(page, scans.SIDE))
    scan.shapes.extend(shape for shape in found.shapes if shape.kind == "signature")
    return scan


def _upright(page: pypdfium2.PdfPage, turn: int) -> tuple[Place, Frame, Area]:
    """How to measure on the page once its text is upright, the way back to a viewer's page, and all of it."""
    x0, y0, x1, y1 = page.get_bbox()
    places: list[Place] = [
        lambda left, bottom, right, top: Area(left - x0, right - x0, y1 - top, y1 - bottom),
        lambda left, bottom, right, top: Area(bottom - y0, top - y0, left - x0, right - x0),
        lambda left, bottom, right, top: Area(x1 - right, x1 - left, bottom - y0, top - y0),
        lambda left, bottom, right, top: Area(y1 - top, y1 - bottom, x1 - right, x1 - left),
    ]
    width, height = (y1 - y0, x1 - x0) if turn % 2 else (x1 - x0, y1 - y0)
    u, v = 1 / max(width, 1), 1 / max(height, 1)
    frames = [(u, 0, 0, 0, v, 0), (0, -v, 1, u, 0, 0), (-u, 0, 1, 0, -v, 1), (0, v, 0, -u, 0, 1)]
    return places[turn], (*frames[(page.get_rotation() // 90 - turn) % 4], 0, 0, 1), Area(0, width, 0, height)


def _read_page(pdf: pypdfium2.PdfDocument, index: int, tagged_layers: bool, layered_forms: bool) -> Page:
    """Where the page is a picture, it is only marked as scanned."""
    page = pdf[index]
    annotated, to_flatten = pdf_notes.read_notes(pdf, page)
    if to_flatten:  # what was typed into a form is no part of the page until then
        raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
        page.close()
        page = pdf[index]
    with closing(page):
        text = Text(page)
        place, frame, whole = _upright(page, text.turn)
        notes = [Shape(kind, place(*bounds), words) for kind, bounds, words in annotated]
        painting = Painting(page, place, tagged_layers, layered_forms)
        words = [
            word
            for word in text.words(place)
            if word.item not in painting.invisible and word.area.height > _SMALLEST and whole.holds(word.area)
        ]
        pictures = None if _needs_ocr(words, painting) else pdf_marks.pictures(page, painting.images, whole)
        if pictures is None:
            return Page([], notes, frame, scanned=True)
        strokes = pdf_marks.drawn_ink(painting.paths)
        drawn = [each for each in pictures + strokes if each.area.touches(whole, 0, 0)]
        words, shapes = _in_sight(page, text.turn, painting, words, drawn)
        if any(pdf_marks.is_large(each.area, whole) for each in strokes):  # it may be a word, in outlines
            from subaward_review.documents import ink

            shapes += ink.large_words(_grey(page, int(max(whole.width, whole.height)), text.turn))
        shapes += [note for note in notes if note.kind != "picture"]
        boxes = [shape for shape in shapes if shape.kind.endswith("box")]
        runs, stamps = text.runs(pdf_marks.tick_boxes(painting.paths, boxes, words))
    runs += [run for note in notes if note.kind == "picture" for run in pdf_notes.typed(note)]
    shapes = [shape for shape in shapes if not shape.kind.endswith("box")] + boxes + stamps
    return Page(runs, shapes + [Shape("rule", area) for area in painting.rules], frame)


def _needs_ocr(words: list[PdfWord], painting: Painting) -> bool:
    """Its font gives no letters, or it is all but wholly pictures or letters drawn as outlines."""
    letters = "".join([word.text for word in words])
    if not words or letters.count("\ufffd") > len(letters) / 5:
        return bool(words or painting.images or painting.paths)
    covered = sum(image.area.width * image.area.height for image in painting.images)
    return len(words) < 40 and (len(painting.paths) > 300 or covered > _MOST_OF_A_PAGE)


def _in_sight(
    page: pypdfium2.PdfPage, turn: int, painting: Painting, words: list[PdfWord], drawn: list[Drawn]
) -> tuple[list[PdfWord], list[Shape]]:
    """Cheap tests pick out what may be hidden, and only then is the page drawn to see."""
    inks = [part for each in drawn if each.kind in ("ink", "stamp") for part in each.parts]
    suspects = painting.suspects(painting.texts + inks)
    asked: list[PdfWord | Drawn] = [word for word in words if word.item in suspects]
    asked += [each for each in drawn if all(part.item in suspects for part in each.parts)]
    if not asked:
        return words, [*drawn]
    seen = shown(page, turn, suspects, [it.area for it in asked])
    hidden = {id(it) for it, is_seen in zip(asked, seen, strict=True) if not is_seen}
    return [it for it in words if id(it) not in hidden], [it for it in drawn if id(it) not in hidden]
