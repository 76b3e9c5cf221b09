"""What every spreadsheet that an office lists things in has: titles above its headings, and totals below."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from subaward_review.documents import read_document
from subaward_review.domain.errors import Unreadable
from subaward_review.terms.names import slug
from subaward_review.text.dates import DATE, counted_day

_HEADER_WITHIN = 30
_MOST_PROBLEMS = 20
_TOTALS = ("total", "totals", "subtotal", "sub_total", "grand_total", "report_total")
#: What a listing prints for nothing.
_NOTHING = re.compile(r"(?i)n/a|null|tbd|\(blank\)|\$? *[-–—]+")


class Listing(NamedTuple):
    #: Blank where the file has no other sheet.
    title: str
    #: The number of the row that holds the headings, or 0 where none does.
    header: int
    headings: list[str]
    #: Each further row's number, and its cells as a person sees them. The headings of later pages are left out.
    body: list[tuple[int, list[str]]]

    def place(self, row: int) -> str:
        return f"sheet {self.title}, row {row}" if self.title else f"row {row}"


def listings_in(name: str, data: bytes, is_header: Callable[[list[str]], object]) -> Iterator[Listing]:
    """One for each sheet."""
    try:
        document = read_document(name, data)
    except Unreadable as error:
        raise Unreadable(f"{name}: {error}") from None
    sheets: dict[str, list[tuple[int, list[str]]]] = defaultdict(list)
    for row in document.rows:
        sheets[row.quote.sheet].append((row.quote.row, row.values))
    for title, rows in sheets.items():
        top = next((at for at, (_, cells) in enumerate(rows[:_HEADER_WITHIN]) if is_header(cells)), -1)
        header, headings = rows[top] if top >= 0 else (0, [])
        body = [row for row in rows[top + 1 :] if row[1] != headings]
        yield Listing(title if len(sheets) > 1 else "", header, headings, body)


def refuse(problems: list[str]) -> None:
    """One error for all of an import's bad rows."""
    more = [f"and {len(problems) - _MOST_PROBLEMS:,} more"] if len(problems) > _MOST_PROBLEMS else []
    if problems:
        raise Unreadable("\n".join(problems[:_MOST_PROBLEMS] + more))


def tidied(cell: str) -> str:
    return "" if not cell[-1:].isdigit() and _NOTHING.fullmatch(cell) else cell


def spelt_day(text: str) -> str:
    """A cell that has lost its format shows a count of days, with the time as a fraction."""
    return str(counted_day(re.sub(r"\.[0-9]+$", "", text)) or text)


def is_a_footer(cells: list[str]) -> bool:
    """A total or a subtotal, or a line of words such as "Report run by A. Verrow"."""
    filled = [cell for cell in cells if cell]
    words = slug(filled[0]).split("_") if filled else [""]
    if not any(map(str.isalnum, "".join(filled))) or "_".join(words) in _TOTALS:
        return True
    if words[0] in _TOTALS or words[-1] in _TOTALS:
        return not any(map(str.isalpha, "".join(filled[1:]))) and not DATE.search(" ".join(filled[1:]))
    is_prose = sum(map(str.isalpha, words)) > 1 or words[-1] in ("items", "rows", "records")
    return len(filled) == 1 and " " in filled[0] and is_prose
