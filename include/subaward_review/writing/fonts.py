"""The standard PDF fonts hold Western European letters and a few signs. Anything else needs a system font."""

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
    rare = sorted(char for char in set(text) if char not in _SIGNS and not char.encode("cp1252", "ignore"))
    if any(ord(char) not in _dejavu_letters() for char in rare):
        raise SubawardError(
            f"no font here can set {''.join(rare)[:10]!r} in a PDF; write the letter as .html,"
            " or install the DejaVu fonts"
        )
    return _DEJAVU if rare else _STANDARD


@cache
def _dejavu_letters() -> set[int]:
    """Registers the three fonts, and gives the letters that all of them have."""
    letters = []
    for name in _DEJAVU:
        path = next((each for folder in _FOLDERS for each in Path(folder).rglob(f"{name}.ttf")), None)
        if path is None:
            return set()
        pdfmetrics.registerFont(font := TTFont(name, str(path)))
        letters.append(set(font.face.charToGlyph))
    pdfmetrics.registerFontFamily(_DEJAVU.plain, bold=_DEJAVU.bold, boldItalic=_DEJAVU.bold)
    return set.intersection(*letters)
