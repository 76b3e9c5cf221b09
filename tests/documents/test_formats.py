"""Each format gives located rows, or says why it cannot."""

import io
from datetime import date

import docx
import openpyxl
import pypdfium2
import pytest
from reportlab.pdfgen.canvas import Canvas

from subaward_review.documents import packages, pdf, read_document
from subaward_review.domain.errors import Unreadable
from tests.documents.making import drawn, rewritten, saved, workbook


@pytest.fixture(autouse=True)
def afresh():
    read_document.cache_clear()


def values(name, data):
    return [row.values for row in read_document(name, data).rows]


@pytest.mark.parametrize(
    "text",
    [
        'a,b,c\nx; y,"1.234,50",\nz,,"2,00"\n',
        'a;b;c\n"x; y";1.234,50;\nz;;2,00\n',
        "a\tb\tc\nx; y\t1.234,50\t\nz\t\t2,00\n",
        "sep=|\na|b|c\nx; y|1.234,50|\nz||2,00\n",
    ],
)
def test_the_separator_is_found(text):
    for name in ("a.csv", "a.txt"):
        assert values(name, text.encode()) == [["a", "b", "c"], ["x; y", "1.234,50"], ["z", "", "2,00"]]


def test_a_csv_row_is_quoted_verbatim_with_its_line():
    rows = read_document("a.csv", b'a,b\n\n"two\nlines", 1\nc,2').rows
    assert [(row.text, row.quote.row) for row in rows] == [("a,b", 1), ('"two\nlines", 1', 3), ("c,2", 5)]


def test_prose_with_commas_is_not_csv():
    assert read_document("a.txt", b"One, two, three.\nFour, five.\nSix, $1,200.00, seven.\n").kind == "text"


def test_cells_are_as_a_person_sees_them():
    book = openpyxl.Workbook()
    shown = [
        (42, "00000"),
        (0.525, "0.0%"),
        (1.5, "#,##0.00"),
        (0.1 + 0.2, "General"),
        (7, "[$€-407]#,##0.00"),
    ]
    shown += [(date(2026, 3, 1), "mmm-yy"), (date(2026, 3, 1), "m/d/yy")]
    for column, (value, number_format) in enumerate(shown, 2):
        book.active.cell(9, column, value).number_format = number_format
    book.create_sheet("Lists").append(["hidden"])
    book["Lists"].sheet_state = "hidden"
    [row] = read_document("a.xlsx", saved(book)).rows
    assert row.values == ["", "00042", "52.5%", "1.50", "0.3", "EUR 7.00", "March 2026", "2026-03-01"]
    assert row.quote.place == "sheet Sheet, cells B9:H9"


def test_a_workbook_that_declares_its_size_as_a1():
    data = rewritten(
        workbook({"S": [["a", "b"], ["NA", 2]]}), rb'<dimension ref="[^"]*"', b'<dimension ref="A1"'
    )
    assert values("a.xlsx", data) == [["a", "b"], ["NA", "2"]]


def test_formulas_with_no_stored_value():
    formulas = [
        "=SUM(A1:C1)",
        "=ROUND(A2*52.5%,2)",
        "='Other one'!A1-$A$1",
        "=C1",
        "=VLOOKUP(20,B1:C1,2)",
        "=E2+1",
        "=G2",
    ]
    data = workbook({"S": [[10.01, 20, "text"], formulas], "Other one": [[4]]})
    assert values("a.xlsx", data)[1] == ["30.01", "15.76", "-6.01", "text", "text", "#VALUE!", "#VALUE!"]


def test_a_stored_result_wins_even_if_it_is_empty():
    data = workbook({"S": [["x", "=1+1", '=IF(1,"")']]})
    data = rewritten(data, rb"<f>1\+1</f><v ?/?>(?:</v>)?", b"<f>1+1</f><v>3</v>")
    assert values("a.xlsx", rewritten(data, rb'<c r="C1"', b'<c r="C1" t="str"')) == [["x", "3"]]


def test_word_and_html_keep_the_order_of_paragraphs_and_tables():
    file = docx.Document()
    file.add_paragraph("Before")
    table = file.add_table(2, 3)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "Wide"
    table.cell(0, 2).text, table.cell(1, 1).text = "C", "B"
    file.add_paragraph("After")
    page = "<html><style>p{}</style><p>Be<b>fore</b>"
    page += "<table><tr><td colspan=2>Wide<td>C<tr><td><td>B</table>After<!-- x -->"
    for data in (saved(file), page.encode()):
        assert values("a", data) == [["Before"], ["Wide", "", "C"], ["", "B"], ["After"]]


def test_a_pdf_has_pages_rows_and_positions():
    document = read_document("a.pdf", drawn(["Title"], ["Top", [(-400, "1.00"), (50, "Two words")]]))
    row = document.rows[2]
    assert (document.pages, row.text, row.quote.place) == (2, "Two words  1.00", "page 2, row 2")
    assert (round(row.cells[0].left), round(row.cells[1].right)) == (50, 400)
    assert row.layout.index("1.00") > 80


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_turned_text_is_read_and_a_watermark_is_not(turn):
    out = io.BytesIO()
    canvas = Canvas(out, pagesize=(600, 600))
    canvas.translate(300, 300)
    canvas.rotate(turn)
    for x, y, text in [
        (-200, 50, "The first of the rows"),
        (100, 50, "right"),
        (-200, 30, "The second of the rows"),
    ]:
        canvas.drawString(x, y, text)
    canvas.rotate(40)
    canvas.drawString(0, 0, "COPY")
    canvas.save()
    assert values("a.pdf", out.getvalue()) == [["The first of the rows", "right"], ["The second of the rows"]]


def test_what_was_typed_into_a_pdf_form_is_read():
    out = io.BytesIO()
    canvas = Canvas(out)
    canvas.drawString(50, 700, "Invoice No")
    canvas.acroForm.textfield(name="number", value="INV-7", x=200, y=694, height=18, fontSize=12)
    canvas.showPage()
    canvas.save()
    assert values("a.pdf", out.getvalue()) == [["Invoice No", "INV-7"]]


def blank_pdf():
    file = pypdfium2.PdfDocument.new()
    file.new_page(600, 600)
    return saved(file)


COMPOUND = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: drawn(["Secret"], encrypt="password"), "password-protected"),
        (lambda: drawn(["Whole"])[:-40], "cut off"),
        (lambda: b"%PDF-1.4 nothing %%EOF", "damaged"),
        (blank_pdf, "blank"),
        (lambda: workbook({"S": [["a"]]})[:-60], "damaged"),
        (lambda: workbook({"S": []}), "empty"),
        (lambda: COMPOUND + "EncryptedPackage".encode("utf-16-le"), "password-protected"),
        (lambda: COMPOUND + "WordDocument".encode("utf-16-le"), "old Word"),
        (lambda: COMPOUND, "damaged"),
        (lambda: b"\x1f\x8b\x08", "archive"),
        (lambda: b"\x89PNG\r\n\x1a\n", "damaged"),
    ],
)
def test_refused_with_the_cause(make, cause):
    with pytest.raises(Unreadable, match=cause):
        read_document("file", make())


def test_limits(monkeypatch):
    far = rewritten(workbook({"S": [["a"], ["b"]]}), rb'"A2"', b'"XFD2"')
    with pytest.raises(Unreadable, match="limit"):
        read_document("a.xlsx", far)
    monkeypatch.setattr(pdf, "MAX_PAGES", 1)
    monkeypatch.setattr(packages, "MAX_UNPACKED_BYTES", 100)
    for data in (drawn(["1"], ["2"]), workbook({"S": [["a"]]})):
        with pytest.raises(Unreadable, match="limit"):
            read_document("file", data)
