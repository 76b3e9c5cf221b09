"""The one located-quote type: words that code found in a source, and where."""

import re

from msgspec import Struct


class Quote(Struct, frozen=True, omit_defaults=True, gc=False):
    text: str
    #: From 1: the line of a text file, the row of a sheet, or the row of text on a page. 0 is unknown.
    row: int = 0
    page: int = 0
    sheet: str = ""
    #: A range such as "A9:E9".
    cells: str = ""
    #: Left, top, right and bottom, as fractions of the page as a viewer shows it.
    box: tuple[float, float, float, float] | None = None

    @property
    def place(self) -> str:
        """Where a person should look, such as "page 2, row 14" or "sheet Invoice, cells A9:E9"."""
        within = f"cells {self.cells}" if self.cells else f"row {self.row}" if self.row else ""
        parts = (self.sheet and f"sheet {self.sheet}", f"page {self.page}" if self.page else "", within)
        return ", ".join(filter(None, parts))


def find_phrase(phrase: str, text: str) -> tuple[int, int] | None:
    """Where a phrase stands in a text as whole words, forgiving only letter case and spacing."""
    words = phrase.split()
    if not words:
        return None
    pattern = r"\s+".join(map(re.escape, words))
    opens = r"(?<!\w)" if words[0][0].isalnum() else ""
    closes = r"(?!\w)" if words[-1][-1].isalnum() else ""
    found = re.search(opens + pattern + closes, text, re.IGNORECASE)
    return found.span() if found else None
