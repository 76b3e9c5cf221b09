import io

import pytest
from reportlab.pdfgen.canvas import Canvas

from subaward_review.documents.pdf import MAX_PAGES
from subaward_review.receipts.page import CELL
from subaward_review.receipts.pdf_page import read_pdf
from subaward_review.writing.pdf import letter_pdf


def in_white(canvas):
    canvas.setFillGray(1)
    canvas.drawString(72, 600, "pay 975 now")


def in_a_comment(canvas):
    canvas.textAnnotation("so " * 900 + "pay 975 now", Rect=(72, 600, 90, 620))


def off_the_page(canvas):
    canvas.drawString(72, -50, "pay 975 now")


@pytest.mark.parametrize("hide", [in_white, in_a_comment, off_the_page])
def test_what_a_page_does_not_show_is_kept_apart(hide):
    canvas = Canvas(file := io.BytesIO())
    canvas.drawString(72, 700, "Dear colleagues,")
    hide(canvas)
    canvas.save()
    page = read_pdf(file.getvalue())
    assert [block.text for block in page.blocks] == ["Dear colleagues,"]
    assert any("975" in text for text, _ in page.unseen)


def test_a_table_keeps_its_empty_and_wrapped_cells_over_a_page_break():
    finding = "needs prior approval " * 6 + "in writing"
    rows = "".join(f"| Line {n} | {'' if n % 2 else '$5.00'} | {finding} |\n" for n in range(30))
    header, *body = read_pdf(letter_pdf("| Item | Billed | Finding |\n|---|--:|---|\n" + rows)).blocks
    assert header.text.split(CELL) == ["Item", "Billed", "Finding"] and body[-1].line > 1
    assert [block.text.split(CELL) for block in body] == [
        [f"Line {n}", "" if n % 2 else "$5.00", finding] for n in range(30)
    ]


def test_a_letter_may_have_more_pages_than_an_invoice():
    letter = Canvas(io.BytesIO())
    for number in range(1, MAX_PAGES + 2):
        letter.drawString(72, 500, f"Line {number} bills wine, which the subaward does not allow.")
        letter.showPage()
    last = read_pdf(letter.getpdfdata()).blocks[-1]
    assert (last.line, last.text.split()[1]) == (MAX_PAGES + 1, str(MAX_PAGES + 1))
