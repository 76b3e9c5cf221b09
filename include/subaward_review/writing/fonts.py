"""The standard PDF fonts hold Western European letters and a few signs. Anything else needs a system font."""

import unicodedata
from functools import cache
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from subaward_review.domain.errors import SubawardError


class Fonts(NamedTuple):
    plain: str
    bold: str
    fixed: str


_STANDARD = Fonts("Helvetica", "Helvetica-Bold", "Courier")
_DEJAVU = Fonts("DejaVuSans", "DejaVuSans-Bold", "DejaVuSansMono")
_SIGNS = "−≤≥→≈"
_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "/Library/Fonts")


def fonts_for(text: str) -> Fonts:
    if missing := _missing(text):
        advice = "" if _letters_of(_DEJAVU.plain) else ", or install the DejaVu fonts"
        shown = "".join(sorted(missing))[:10]
        raise SubawardError(
            f"no font here can set {shown!r} in a PDF; take the letter as text or HTML{advice}"
        )
    if not (rare := _rare(text)):
        return _STANDARD
    pdfmetrics.registerFontFamily(_DEJAVU.plain, bold=_DEJAVU.bold, boldItalic=_DEJAVU.bold)
    # The fixed-width font has fewer letters: it lacks many of Vietnamese.
    return _DEJAVU if rare <= _letters_of(_DEJAVU.fixed) else _DEJAVU._replace(fixed=_DEJAVU.plain)


def without_missing(text: str) -> str:
    """With "?" for each letter that no font can set."""
    return text.translate(dict.fromkeys(map(ord, _missing(text)), "?"))


def _rare(text: str) -> set[str]:
    return {char for char in set(text) if char not in _SIGNS and not char.encode("cp1252", "ignore")}


def _missing(text: str) -> set[str]:
    needed = (_DEJAVU.plain, _DEJAVU.bold)
    return {char for char in _rare(text) for font in needed if char not in _letters_of(font)}


@cache
def _letters_of(name: str) -> set[str]:
    """Registers the font, and gives the letters that come out right in it."""
    path = next((each for folder in _FOLDERS for each in Path(folder).rglob(f"{name}.ttf")), None)
    if path is None:
        return set()
    pdfmetrics.registerFont(font := TTFont(name, str(path)))
    # A letter past U+FFFF, such as an emoji, reads back as another. Arabic and Hebrew would be set backwards.
    letters = (chr(code) for code in font.face.charToGlyph if code <= 0xFFFF)
    return {char for char in letters if unicodedata.bidirectional(char) not in ("R", "AL")}
