"""What is painted on a PDF page, in order, and so which of it may be out of sight."""

from collections.abc import Callable, Iterable
from itertools import count

import pypdfium2
import pypdfium2.raw as raw
from msgspec import Struct

from subaward_review.documents import pdfium
from subaward_review.documents.pages import Area
from subaward_review.documents.pdfium import OUT, A, B, C, D, four_floats
from subaward_review.documents.rows import Bounds, bounds_of
from subaward_review.domain.errors import Unreadable

MAX_OBJECTS = 200_000
#: Takes PDF's left, bottom, right and top to an area of the upright page.
Place = Callable[[float, float, float, float], Area]
_INVISIBLE = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
_FAINT = 0.06
#: A frame with round corners has fewer points than this.
_SCRAWL = 20


class Painted(Struct, gc=False):
    item: int
    order: int
    area: Area
    #: It is clipped, or on a layer, so only drawing the page tells whether it shows.
    doubtful: bool
    #: Of its fill. None for an image, and for a path that is not filled.
    lightness: float | None = None
    stroked: bool = False
    opaque: bool = False


class Painting:
    def __init__(self, page: pypdfium2.PdfPage, place: Place, layers: bool, form_layers: bool) -> None:
        """The file may put objects on `layers`, and whole forms on `form_layers`."""
        self._layered, self._form_layers, self._order = layers, form_layers, count()
        self.texts: list[Painted] = []
        self.paths: list[Painted] = []
        self.images: list[Painted] = []
        self.rules: list[Area] = []
        #: The text objects that are never painted, such as a scanner's own OCR.
        self.invisible: set[int] = set()
        self._clips: dict[int, Bounds] = {}
        handle, objects = pdfium.address(page.raw), range(raw.FPDFPage_CountObjects(page))
        self._walk((pdfium.page_object(handle, at) for at in objects), place, False)

    def _walk(self, items: Iterable[int], place: Place, within_doubt: bool) -> None:
        for item, order in zip(items, self._order, strict=False):
            if order > MAX_OBJECTS:
                raise Unreadable(f"a page is over the limit of {MAX_OBJECTS:,} drawn objects")
            kind = pdfium.object_type(item)
            pdfium.object_bounds(item, A, B, C, D)
            area = place(*(bounds := four_floats(OUT)))
            if kind == raw.FPDF_PAGEOBJ_PATH and area.height < 3.1 and area.width > 24:
                self.rules.append(area)
                continue
            if kind == raw.FPDF_PAGEOBJ_PATH and area.width < 3.1 and area.height > 24:
                continue
            is_layered = self._layered and _is_on_a_layer(item)
            doubtful = within_doubt or is_layered or self._is_clipped(item, bounds)
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                self._add_text(Painted(item, order, area, doubtful))
            elif kind == raw.FPDF_PAGEOBJ_PATH:
                self._add_path(Painted(item, order, area, doubtful), place)
            elif kind == raw.FPDF_PAGEOBJ_IMAGE:
                self.images.append(Painted(item, order, area, doubtful, opaque=True))
            elif kind == raw.FPDF_PAGEOBJ_FORM:
                parts = [pdfium.form_object(item, at) for at in range(pdfium.count_form_objects(item))]
                self._walk(parts, _within(item, place), doubtful or self._form_layers)

    def _add_text(self, text: Painted) -> None:
        mode = pdfium.render_mode(text.item)
        colour = pdfium.stroke_colour if mode == 1 else pdfium.fill_colour
        text.lightness, opacity = pdfium.lightness(colour, text.item)
        if mode in _INVISIBLE or (opacity < 0.03 and mode != 2):
            self.invisible.add(text.item)
        else:
            self.texts.append(text)

    def _add_path(self, path: Painted, place: Place) -> None:
        pdfium.draw_mode(path.item, A, B)
        filled, stroked, _, _ = pdfium.four_integers(OUT)
        if stroked:
            lightness, opacity = pdfium.lightness(pdfium.stroke_colour, path.item)
            path.stroked = (1 - lightness) * opacity > _FAINT
            if _SCRAWL <= pdfium.count_segments(path.item) < MAX_OBJECTS:
                # PDFium's bounds give each sharp turn of a pen a spike, which may be inches long.
                path.area = _within(path.item, place)(*bounds_of(pdfium.path_points(path.item, MAX_OBJECTS)))
        if filled:
            lightness, opacity = pdfium.lightness(pdfium.fill_colour, path.item)
            path.lightness, path.opaque = 1 - (1 - lightness) * opacity, opacity > 0.9
        if filled or path.stroked:
            self.paths.append(path)

    def _is_clipped(self, item: int, bounds: Bounds) -> bool:
        clip = pdfium.clip(item)
        for path in range(pdfium.count_clips(clip)):
            key = pdfium.clip_segment(clip, path, 0)  # objects share their clips
            if key not in self._clips:
                segments = range(pdfium.count_clip_segments(clip, path))
                points = pdfium.points(pdfium.clip_segment(clip, path, at) for at in segments)
                self._clips[key] = bounds_of(points or [(0, 0)])
            left, bottom, right, top = self._clips[key]
            middle = (bounds[1] + bounds[3]) / 2
            if bounds[0] < left - 4 or bounds[2] > right + 4 or not bottom < middle < top:
                return True
        return False

    def suspects(self, among: list[Painted]) -> set[int]:
        """Those that something later covers, or that have the colour of what lies under them."""
        covers = sorted((it for it in self.paths + self.images if it.opaque), key=lambda it: it.order)
        return {it.item for it in among if it.doubtful or _may_be_hidden(it, covers)}


def _may_be_hidden(painted: Painted, covers: list[Painted]) -> bool:
    own, under = painted.area, 1.0
    middle = (own.top + own.bottom) / 2
    for cover in covers:
        area = cover.area
        if area.top < middle < area.bottom and area.left < own.right - 2 and area.right > own.left + 2:
            if cover.order > painted.order and area.height > 0.6 * own.height:
                return True
            if cover.order < painted.order and area.left < own.left + 2 and area.right > own.right - 2:
                under = 1.0 if cover.lightness is None else cover.lightness
    return painted.lightness is not None and abs(painted.lightness - under) < _FAINT


def _within(form: int, place: Place) -> Place:
    pdfium.object_matrix(form, A)
    a, b, c, d, e, f = pdfium.six_floats(OUT)

    def placed(left: float, bottom: float, right: float, top: float) -> Area:
        if not (b or c) and a > 0 < d:
            return place(a * left + e, d * bottom + f, a * right + e, d * top + f)
        corners = [(a * x + c * y + e, b * x + d * y + f) for x in (left, right) for y in (bottom, top)]
        return place(*bounds_of(corners))

    return placed


def _is_on_a_layer(item: int) -> bool:
    for at in range(pdfium.count_tags(item)):
        pdfium.tag_name(pdfium.tag(item, at), C, 64, A)
        if OUT.raw[8:14] == b"O\0C\0\0\0":
            return True
    return False


def shown(page: pypdfium2.PdfPage, turn: int, items: set[int], areas: list[Area]) -> list[bool]:
    """Whether each area looks any different once the objects are taken off the page."""
    scale, rotation = min(1.5, 2000 / max(*page.get_size(), 1)), (turn * 90 - page.get_rotation()) % 360
    pictures = []
    for active in (False, True):
        for item in items:
            pdfium.set_active(item, active)
        picture = page.render(scale, rotation, may_draw_forms=False, draw_annots=False)
        pictures.append(picture.to_numpy().astype("int16"))
    changed = abs(pictures[0] - pictures[1]).max(2) > 12
    parts = [changed[area.scaled(scale).pixels] for area in areas]
    return [bool(part.size and part.mean() > 0.004) for part in parts]
