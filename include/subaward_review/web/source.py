"""An invoice's file as rows, with the cited rows and words marked."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from subaward_review.documents import Row, format_of, read_document
from subaward_review.documents.text import decode
from subaward_review.domain.errors import Unreadable
from subaward_review.domain.invoice import Invoice
from subaward_review.domain.quote import Quote, find_phrase
from subaward_review.domain.reading import ORDINARY
from subaward_review.domain.review import LineReview, Review
from subaward_review.web import pictures

# Past these, reading the file again would keep the page waiting, so the stored rows are shown.
_LARGEST_FILE, _LARGEST_WORKBOOK, _MOST_PAGES = 300_000, 100_000, 10
_MOST_ROWS, _CONTEXT = 300, 3

#: Runs of text, each marked or not.
Pieces = list[tuple[str, bool]]
Place = tuple[str, int, int]


@dataclass
class Citation:
    quote: Quote
    #: What the page calls it, such as "Line 3".
    labels: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    line: int | None = None
    holds: bool = False


@dataclass
class SourceRow:
    quote: Quote
    cells: list[Pieces]
    citation: Citation | None
    #: False for the later rows of a citation that wraps.
    first: bool = True
    after_gap: bool = False


@dataclass
class Source:
    name: str
    rows: list[SourceRow]
    grid: bool
    #: False where only some of the file's rows are shown.
    whole: bool
    #: How many pages can be shown as pictures.
    pages: int


def pieces(text: str, phrases: Iterable[str]) -> Pieces:
    found: Pieces = []
    done = 0
    for start, end in sorted(filter(None, (find_phrase(phrase, text) for phrase in phrases))):
        if end > done:
            found += [(text[done:start], False), (text[max(start, done) : end], True)]
            done = end
    return [piece for piece in [*found, (text[done:], False)] if piece[0]]


def cited_words(line: LineReview) -> list[str]:
    words = [problem.words for problem in line.problems]
    if (reading := line.reading) and reading.kind != ORDINARY:
        words += [reading.words, reading.price_words * bool(line.problems)]
    return [each for each in words if each]


def place(quote: Quote) -> Place:
    return quote.sheet, quote.page, quote.row


def _citations(review: Review, invoice: Invoice) -> dict[Place, Citation]:
    rows = {line.number: line.row for line in invoice.lines}
    found: dict[Place, Citation] = {}

    def cite(quote: Quote, label: str, holds: bool) -> Citation:
        citation = found.setdefault(place(quote), Citation(quote))
        citation.holds |= holds
        citation.labels += [label] * (label not in citation.labels)
        return citation

    for line in review.lines:
        if line.line in rows and (line.problems or cited_words(line)):
            citation = cite(rows[line.line], f"Line {line.line}", line.line in review.hold_lines)
            citation.line, citation.words = line.line, citation.words + cited_words(line)
    # Ledger detail in a file of its own has row numbers of its own.
    in_ledger = {each.row for each in invoice.backup.transactions} if invoice.backup else set()
    for finding in review.findings:
        holds = finding.severity == "hold"
        for quote in finding.evidence:
            if quote.row and quote not in in_ledger:
                cite(quote, "Hold" if holds else "Note", holds)
        for number in finding.lines if holds else ():
            if number in rows:
                cite(rows[number], f"Line {number}", True).line = number
    return found


def _stored_rows(invoice: Invoice, citations: dict[Place, Citation]) -> list[tuple[Quote, list[str]]]:
    quotes = [
        *(line.row for line in invoice.lines),
        *invoice.notes,
        *(each.quote for each in citations.values()),
    ]
    if certification := invoice.certification:
        quotes += filter(None, (certification.statement, certification.signature))
    return [(quote, [quote.text]) for _, quote in sorted({place(each): each for each in quotes}.items())]


def _file_rows(name: str, data: bytes, layout: str, pages: int) -> tuple[list[tuple[Quote, list[str]]], bool]:
    """The rows with their cells, and whether they form a grid. None are given where reading is slow."""
    kind = format_of(data)
    too_large = (
        pages > _MOST_PAGES
        if kind == "pdf"
        else len(data) > (_LARGEST_FILE if kind == "text" else _LARGEST_WORKBOOK)
    )
    if layout == "scan" or kind == "image" or too_large:
        return [], False
    try:
        if layout == "six-panel" and kind == "text":
            return [
                (Quote(text, row), [text]) for row, text in enumerate(decode(data).splitlines(), 1)
            ], False
        rows: Sequence[Row] = read_document(name, data).rows
    except Unreadable:
        return [], False
    grid = any(row.grid for row in rows)
    if kind == "pdf":
        return [(row.quote, [text]) for row, text in zip(rows, _narrowed(rows), strict=True)], False
    return [(row.quote, row.values if grid else [row.text]) for row in rows], grid


def _narrowed(rows: Sequence[Row]) -> list[str]:
    """A page's rows with their columns still in line, but without the margin and the wide gutters."""
    texts = [row.layout for row in rows]
    tabled = [text for row, text in zip(rows, texts, strict=True) if len(row.cells) > 1] or texts
    inked = {
        at + near for text in tabled for at, each in enumerate(text) if each != " " for near in (0, 1, 2)
    }
    return [
        "".join(each for at, each in enumerate(text) if at in inked or text[max(at - 1, 0) : at + 1].strip())
        for text in texts
    ]


def _squeezed(text: str) -> str:
    return "".join(text.split())


def marked(name: str, data: bytes, review: Review, invoice: Invoice) -> Source:
    citations, pages = _citations(review, invoice), pictures.count(data)
    read, grid = _file_rows(name, data, invoice.layout, pages)
    # A mark must never land on another row, as it could if a later release numbers this file's rows anew.
    quotes = {place(quote): quote for quote, _ in read}
    if not all(at in quotes and _same_row(quotes[at], each.quote) for at, each in citations.items()):
        read, grid = [], False
    own = {place(line.row) for line in invoice.lines}
    rows: list[SourceRow] = []
    citation = None
    for quote, cells in read or _stored_rows(invoice, citations):
        first = place(quote) in citations
        if first:
            citation = citations[place(quote)]
        elif citation and (place(quote) in own or not _is_part(quote, citation.quote)):
            citation = None
        words = _words_in(quote, citation) if citation else []
        rows.append(SourceRow(quote, [pieces(cell, words) for cell in cells], citation, first))
    kept = _near_the_invoice(rows, own)
    return Source(name, kept, grid, bool(read) and len(kept) == len(rows), pages)


def _cells(row: Quote) -> list[str]:
    return [cell.strip() for cell in row.text.split("  ") if cell.strip()]


def _is_part(row: Quote, cited: Quote) -> bool:
    """A line that wraps is cited with its cells put together again, and so in another order."""
    whole = _squeezed(cited.text)
    return bool(_cells(row)) and all(_squeezed(cell) in whole for cell in _cells(row))


def _same_row(row: Quote, cited: Quote) -> bool:
    return _is_part(row, cited) or _is_part(cited, row)


def _words_in(row: Quote, citation: Citation) -> list[str]:
    """The cited phrases, and the cells that hold a piece of one that wraps."""
    wrapped = [phrase for phrase in citation.words if not find_phrase(phrase, row.text)]
    return citation.words + [cell for cell in _cells(row) if any(find_phrase(cell, each) for each in wrapped)]


def _near_the_invoice(rows: list[SourceRow], own: set[Place]) -> list[SourceRow]:
    """Of a long file, such as an export of many invoices: its head, and what is around this invoice's rows."""
    if len(rows) <= _MOST_ROWS:
        return rows
    cited = [at for at, row in enumerate(rows) if row.citation]
    ours = [at for at, row in enumerate(rows) if place(row.quote) in own][:_MOST_ROWS]
    wanted = {near for at in (0, *cited, *ours) for near in range(at - _CONTEXT, at + _CONTEXT + 1)}
    for at, row in enumerate(rows):
        row.after_gap = at > 0 and at - 1 not in wanted
    return [row for at, row in enumerate(rows) if at in wanted]
