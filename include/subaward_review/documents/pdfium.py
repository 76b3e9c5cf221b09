"""The PDFium calls that are made for every word or object, on bare addresses, which halves their cost."""

import ctypes
import struct
from collections.abc import Iterable
from ctypes import c_int, c_void_p
from typing import Any

import pypdfium2.raw as raw


def _bare(function: Any, result: Any = c_int) -> Any:
    numbers = (c_int, ctypes.c_ulong, ctypes.c_size_t)
    kinds = [kind if kind in numbers else c_void_p for kind in function.argtypes]
    return ctypes.cast(function, ctypes.PYFUNCTYPE(result, *kinds))


def _unchecked(function: Any, result: Any = c_int) -> Any:
    """Quicker still, for a call that takes only ctypes' own pointers and small integers."""
    return ctypes.cast(function, ctypes.PYFUNCTYPE(result))


def address(handle: Any) -> int:
    return ctypes.cast(handle, c_void_p).value or 0


#: Room for a call's results, and the address of each number in it. Only one thread is in PDFium at a time.
OUT = ctypes.create_string_buffer(256)
A, B, C, D = (ctypes.addressof(OUT) + 4 * at for at in range(4))
POINTER = ctypes.byref(OUT)
two_floats, four_floats, six_floats, four_integers = (
    struct.Struct(layout).unpack_from for layout in ("2f", "4f", "6f", "4I")
)

character_box = _unchecked(raw.FPDFText_GetLooseCharBox)
character_matrix = _unchecked(raw.FPDFText_GetMatrix)
character_object = _unchecked(raw.FPDFText_GetTextObject, c_void_p)
is_generated = _unchecked(raw.FPDFText_IsGenerated)
page_object = _bare(raw.FPDFPage_GetObject, c_void_p)
form_object = _bare(raw.FPDFFormObj_GetObject, c_void_p)
count_form_objects = _bare(raw.FPDFFormObj_CountObjects)
object_type = _bare(raw.FPDFPageObj_GetType)
object_bounds = _bare(raw.FPDFPageObj_GetBounds)
object_matrix = _bare(raw.FPDFPageObj_GetMatrix)
fill_colour = _bare(raw.FPDFPageObj_GetFillColor)
stroke_colour = _bare(raw.FPDFPageObj_GetStrokeColor)
set_active = _bare(raw.FPDFPageObj_SetIsActive)
count_tags = _bare(raw.FPDFPageObj_CountMarks)
tag = _bare(raw.FPDFPageObj_GetMark, c_void_p)
tag_name = _bare(raw.FPDFPageObjMark_GetName)
render_mode = _bare(raw.FPDFTextObj_GetTextRenderMode)
font = _bare(raw.FPDFTextObj_GetFont, c_void_p)
font_name = _bare(raw.FPDFFont_GetBaseFontName)
draw_mode = _bare(raw.FPDFPath_GetDrawMode)
count_segments = _bare(raw.FPDFPath_CountSegments)
_segment = _bare(raw.FPDFPath_GetPathSegment, c_void_p)
_segment_point = _bare(raw.FPDFPathSegment_GetPoint)
clip = _bare(raw.FPDFPageObj_GetClipPath, c_void_p)
count_clips = _bare(raw.FPDFClipPath_CountPaths)
count_clip_segments = _bare(raw.FPDFClipPath_CountPathSegments)
clip_segment = _bare(raw.FPDFClipPath_GetPathSegment, c_void_p)


def points(segments: Iterable[int]) -> list[tuple[float, float]]:
    return [two_floats(OUT) for each in segments if _segment_point(each, A, B)]


def path_points(path: int, most: int) -> list[tuple[float, float]]:
    return points(_segment(path, at) for at in range(min(count_segments(path), most)))


def lightness(colour: Any, item: int) -> tuple[float, float]:
    """Of an object's fill or stroke: from 0 for black to 1 for white, and how opaque it is."""
    if not colour(item, A, B, C, D):
        return 0.5, 1  # a pattern
    red, green, blue, alpha = four_integers(OUT)
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255, alpha / 255
