"""An agreement's text as the files that an office would really hold: PDF, DOCX and HTML."""

import html
import io
import re
from collections.abc import Callable
from itertools import groupby


def cells_of(line: str) -> list[tuple[int, str]]:
    """Each cell with the column of its first character."""
    return [(found.start(), found[0]) for found in re.finditer(r"[^\s|]+(?: [^\s|]+)*", line)]


def as_pdf(text: str) -> bytes:
    """In a proportional font, each cell at its own place, with a running foot and short pages."""
    from reportlab.pdfgen.canvas import Canvas

    buffer = io.BytesIO()
    canvas = Canvas(buffer, invariant=True)
    lines = [line for line in text.splitlines() if not re.fullmatch(r"[|+=\- ]{4,}", line)]
    for page, top in enumerate(range(0, len(lines), 45), 1):
        canvas.setFont("Helvetica", 8.5)
        for number, line in enumerate(lines[top : top + 45]):
            cells = cells_of(line)
            if line.startswith("|"):
                cells = [(place * 100 // max(3, len(cells)), cell) for place, (_, cell) in enumerate(cells)]
            for column, cell in cells:
                canvas.drawString(30 + column * 4.8, 800 - 14 * number, cell)
        canvas.drawString(270, 30, f"Page {page}")
        canvas.showPage()
    canvas.save()
    return buffer.getvalue()


def _blocks(text: str) -> list[list[list[str]]]:
    """Tables, and paragraphs with their lines joined again, each as rows of cells."""
    rows: list[list[str]] = []
    wraps = False
    for line in text.splitlines():
        if re.fullmatch(r"[|+=\- ]{4,}", line):
            continue
        cells = [cell for _, cell in cells_of(line)]
        starts_item = re.match(r"\s*(?:[-*•]|\(?\w{1,3}[.)]|[0-9]\.[0-9]|[A-Z][^:.]{1,40}:) ", line)
        if wraps and len(cells) == 1 and not starts_item:
            rows[-1][0] += f" {cells[0]}"
        else:
            rows.append(cells)
        wraps = len(cells) == 1 and len(line) > 75 and "..." not in line
    return [list(group) for width, group in groupby(rows, len) if width]


def as_docx(text: str) -> bytes:
    import docx

    file = docx.Document()
    for rows in _blocks(text):
        if len(rows[0]) == 1:
            for (paragraph,) in rows:
                file.add_paragraph(paragraph.removeprefix("- "))
            continue
        for cells, row in zip(rows, file.add_table(len(rows), len(rows[0])).rows, strict=True):
            for words, cell in zip(cells, row.cells, strict=True):
                cell.text = words
    buffer = io.BytesIO()
    file.save(buffer)
    return buffer.getvalue()


def as_html(text: str) -> bytes:
    parts = []
    for rows in _blocks(text):
        if len(rows[0]) == 1:
            parts += [f"<p>{html.escape(paragraph.removeprefix('- '))}</p>" for (paragraph,) in rows]
        else:
            lines = ("".join(f"<td>{html.escape(cell)}</td>" for cell in cells) for cells in rows)
            parts.append(f"<table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>")
    return f"<!doctype html><html><body>{''.join(parts)}</body></html>".encode()


FORMATS: dict[str, Callable[[str], bytes]] = {
    "txt": str.encode,
    "pdf": as_pdf,
    "docx": as_docx,
    "html": as_html,
}
