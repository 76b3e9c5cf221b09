"""Workbooks, Word files and HTML give what a person sees in them."""

import io
import zipfile
from datetime import date, datetime, time, timedelta

import docx
import openpyxl
import pytest
import xlwt
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from openpyxl.drawing.image import Image
from openpyxl.utils.datetime import CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900

from subaward_review.documents import read_document
from subaward_review.domain.errors import Unreadable
from tests.documents.making import png, rewritten, saved, scrawl, workbook


def values(data):
    return [row.values for row in read_document("a", data).rows]


def ods(table):
    names = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text")
    )
    with zipfile.ZipFile(out := io.BytesIO(), "w") as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr(
            "content.xml", f'<office:x {names}><table:table table:name="S">{table}</table:table></office:x>'
        )
    return out.getvalue()


def ods_row(attributes, text, row=""):
    cell = f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"
    return f"<table:table-row {row}>{cell}</table:table-row>"


@pytest.mark.parametrize(
    ("number_format", "sign"),
    [
        ('"R" #,##0.00', "ZAR "),
        ("[$R-1C09] #,##0.00", "ZAR "),
        (r"#,##0.00\ \k\r", "SEK "),
        ("#,##0.00 [$kr-41D]", "SEK "),
        ("[$$-1009]#,##0.00", "CAD "),
        ("[$$-en-AU]#,##0.00", "AUD "),
        ("_-* #,##0.00 €_-;-* #,##0.00 €_-", "EUR "),
        ("[$KES] #,##0.00", "KES "),
        ("[$$-409]#,##0.00", ""),
        ('_("$"* #,##0.00_);[Red]("$"#,##0.00)', ""),
        ('0.00 "hrs"', ""),
    ],
)
def test_the_currency_of_a_number_format(number_format, sign):
    new, old = openpyxl.Workbook(), xlwt.Workbook()
    new.active.cell(1, 1, 12.5).number_format = number_format
    old.add_sheet("S").write(0, 0, 12.5, xlwt.easyxf(num_format_str=number_format))
    assert values(saved(new)) == values(saved(old)) == [[f"{sign}12.50"]]


def test_ods_currencies_errors_and_hidden_rows():
    rows = ods_row('office:value-type="currency" office:currency="CAD" office:value="12.5"', "$12.50")
    rows += ods_row('office:value-type="float" office:value="7"', "7,00 €")
    rows += ods_row('office:value-type="float" office:value="0"', "#REF!")
    rows += ods_row('office:value-type="float" office:value="9"', "9", 'table:visibility="collapse"')
    assert values(ods(rows)) == [["CAD 12.50"], ["EUR 7.00"], ["#REF!"]]
    assert [quote.cells for quote in read_document("a", ods(rows)).hidden] == ["A4"]


def test_errors_keep_their_text():
    old = xlwt.Workbook()
    old.add_sheet("S").row(0).set_cell_error(0, "#REF!")
    assert values(saved(old)) == values(workbook({"S": [["#REF!"]]})) == [["#REF!"]]


def test_strict_xlsx():
    data = rewritten(
        workbook({"S": [["a", 2, "=B1*3"]]}),
        rb"http://schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006/",
        rb"http://purl.oclc.org/ooxml/\1/",
    )
    assert values(data) == [["a", "2", "6"]]


@pytest.mark.parametrize(
    ("pattern", "replacement", "shown"),
    [
        (rb' r="[A-Z]*[0-9]+"', b"", ["a", "b"]),
        (rb">a</t>", rb">a</t><rPh><t>ei</t></rPh>", ["a", "b"]),
        (rb"<t>a</t>", rb"<r><t>a</t></r><r><t>_x000D_</t></r>", ["a", "b"]),
        (rb"</sheetData>", rb'\g<0><mergeCells><mergeCell ref="A1:B1"/></mergeCells>', ["a"]),
        (rb"</sheetData>", rb'\g<0><hyperlinks><hyperlink ref="C1" location="A9"/></hyperlinks>', ["a", "b"]),
    ],
    ids=["no places", "phonetic guide", "runs and escapes", "covered cell", "link on a blank"],
)
def test_xlsx_as_other_programs_write_it(pattern, replacement, shown):
    data = rewritten(workbook({"S": [["a", "b"]]}), pattern, replacement)
    assert values(data) == [shown]


def repacked(data, rename):
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(out := io.BytesIO(), "w") as target:
        for name in filter(rename, source.namelist()):
            target.writestr(rename(name), source.read(name))
    return out.getvalue()


@pytest.mark.parametrize(
    ("old", "new", "pattern", "replacement"),
    [
        ("workbook.xml", "workbook2.xml", rb"workbook\.xml", b"workbook2.xml"),
        ("/", "\\", b"^$", b""),
        ("sheet1", "Sheet1", b"^$", b""),
        ("styles", "Styles", b"^$", b""),
        ("sheet1", "sheet 1", rb"sheet1\.xml", b"sheet%201.xml"),
        ("", "", rb'Target="/xl/worksheets/', rb'Target="worksheets\\'),
        ("", "", rb"<Relationship [^>]*(?:styles|sharedStrings)[^>]*>", b""),
    ],
)
def test_the_parts_of_a_workbook_are_found_however_they_are_named(old, new, pattern, replacement):
    data = rewritten(workbook({"S": [["a", date(2026, 3, 2)]]}), pattern, replacement)
    assert values(repacked(data, lambda name: name.replace(old, new))) == [["a", "2026-03-02"]]


def test_a_document_as_word_on_the_web_names_it():
    data = rewritten(word(""), rb"word/document\.xml", b"word/document2.xml")
    data = repacked(data, lambda name: name.replace("document.xml", "document2.xml"))
    assert values(data) == [["Head"], ["A"], ["Foot"]]


def test_a_workbook_that_has_lost_a_sheet_is_refused():
    data = repacked(workbook({"S": [["a"]], "Costs": [["b"]]}), lambda name: "sheet2" not in name and name)
    with pytest.raises(Unreadable, match="'Costs' is missing"):
        values(data)


def sheet_of(cells, columns="", after=""):
    body = f"{columns}<sheetData><row>{cells}</row></sheetData>{after}"
    return rewritten(workbook({"S": [["a"]]}), rb"<sheetData>.*</sheetData>", body.encode())


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        ('<c t="inlineStr"><is><t>a_x0000_b_x0001_c</t></is></c>', "a b c"),
        ('<c t="inlineStr"><is><t>_x20AC__xD83D__xDE00_ _x005F_x000D_</t></is></c>', "€😀 _x000D_"),
        ('<c t="inlineStr"><v>a</v></c>', "a"),
        ('<c t="str"><f>X9</f><v>a_x0009_b</v></c>', "a b"),
        ('<c t="str"><f>2*3</f></c>', "6"),
        ('<c t="str"><f>2*3</f><v></v></c><c><v>1</v><extLst><ext/></extLst></c>', "1"),
    ],
)
def test_a_cell_as_other_programs_write_it(cell, shown):
    assert [row.text for row in read_document("a", sheet_of(cell)).rows] == [shown]


def test_a_formula_that_cannot_be_worked_out_is_given_as_the_cause():
    with pytest.raises(Unreadable, match="never calculated"):
        values(sheet_of("<c><f>[1]Rates!A1</f></c>"))


def test_an_array_formula_that_was_never_calculated_is_not_read_in_part():
    formula = '<c r="A1"><f t="array" ref="A1:B1">{1,2}*10</f>%s</c><c r="B1">%s</c>'
    with pytest.raises(Unreadable, match="formula"):
        read_document("a.xlsx", sheet_of(formula % ("", "")))
    assert read_document("a.xlsx", sheet_of(formula % ("<v>10</v>", "<v>20</v>"))).rows[0].text == "10  20"


def test_a_column_of_no_width_is_hidden_but_not_a_merged_cell_that_starts_in_it():
    cells, columns = "<c><v>1</v></c><c><v>2</v></c>", '<cols><col min="1" max="1" width="0"/></cols>'
    assert values(sheet_of(cells, columns)) == [["", "2"]]
    assert values(sheet_of(cells, columns, '<mergeCells><mergeCell ref="A1:B1"/></mergeCells>')) == [["1"]]


def test_a_long_report_may_merge_cells_on_every_row():
    merges = "".join(f'<mergeCell ref="A{row}:Z{row}"/>' for row in range(1, 10_000))
    assert values(sheet_of("<c><v>1</v></c>", after=f"<mergeCells>{merges}</mergeCells>")) == [["1"]]


@pytest.mark.parametrize(
    ("number_format", "shown"),
    [("#,##0.00 USD", "46082.00"), ("0 days", "46082"), ("d/m/yy h:mm:ss.000", "2026-03-01")]
    + [(number, "2026-03-01") for number in (27, 31, 57, 81)],
)
def test_whether_a_format_is_of_a_date(number_format, shown):
    book = openpyxl.Workbook()
    is_built_in = isinstance(number_format, int)
    book.active.cell(1, 1, 46082).number_format = "0.00" if is_built_in else number_format
    assert values(rewritten(saved(book), b'numFmtId="2"', f'numFmtId="{number_format}"'.encode())) == [
        [shown]
    ]


@pytest.mark.parametrize("epoch", [CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900])
def test_dates_and_times_in_either_calendar(epoch):
    book = openpyxl.Workbook()
    book.epoch = epoch
    book.active.append(
        [date(2026, 3, 2), datetime(2026, 3, 2, 9, 30), time(9, 30), timedelta(hours=36), True]
    )
    assert values(saved(book)) == [
        ["2026-03-02", "2026-03-02 09:30:00", "09:30:00", "1 day, 12:00:00", "True"]
    ]


def test_a_formula_that_gives_a_date_shows_as_one():
    book = openpyxl.Workbook()
    book.active.append([46082, "=A1+30"])
    book.active["B1"].number_format = "m/d/yy"
    assert values(saved(book)) == [["46082", "2026-03-31"]]


def test_no_entity_is_expanded_or_fetched(tmp_path):
    (secret := tmp_path / "secret.txt").write_text("Private")
    declared = f'<!DOCTYPE x [<!ENTITY e SYSTEM "{secret.as_uri()}"><!ENTITY f "Long">]>'.encode()
    for data in (workbook({"S": [["A"]]}), word("")):
        data = rewritten(data, rb"<(?:sst|worksheet|w:document) ", declared + rb"\g<0>")
        assert ["A"] in values(rewritten(data, rb">A</", b">A&e;&f;</"))


def test_a_zero_stored_in_place_of_a_result_is_worked_out():
    data = rewritten(workbook({"S": [[2, "=A1*3"]]}), rb"</f><v ?/?>(?:</v>)?", b"</f><v>0</v>")
    assert values(data) == [["2", "6"]]


def test_what_a_sheet_hides_merges_and_has_pasted_in():
    book = openpyxl.load_workbook(
        io.BytesIO(workbook({"S": [["Title"], ["a", 1, 2], ["b", 3, 4]], "H": [["c", 5], ["d"]]}))
    )
    sheet = book["S"]
    sheet.merge_cells("A1:C1")
    sheet.row_dimensions[3].hidden = sheet.column_dimensions["B"].hidden = True
    sheet.add_image(Image(io.BytesIO(png(scrawl()))), "C9")
    book["H"].sheet_state = "hidden"
    document = read_document("a", saved(book))
    title, row = document.rows
    assert (title.cells[0].right, row.values, document.quote(row, row.cells[1]).cells) == (
        3,
        ["a", "", "2"],
        "C2",
    )
    assert [quote.text for quote in document.hidden] == ["b  4", "c  5"]
    assert [(mark.kind, mark.quote.cells) for mark in document.marks] == [("ink", "C9")]


def test_lines_within_a_cell_go_down_its_column_unless_they_only_wrap():
    rows = [
        ["To:\nEastfell", "Invoice No: 7\nDate: 1 May"],
        ["Item", "This\nperiod", "Sum"],
        ["Gloves\nand tips", "5"],
    ]
    file = docx.Document()
    for row, texts in zip(file.add_table(3, 3).rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=False):
            cell.text, *more = text.split("\n")
            for line in more:
                cell.add_paragraph(line)
    page = "<table>" + "".join("<tr><td>" + "<td>".join(row).replace("\n", "<br>") for row in rows)
    for data in (workbook({"S": rows}), saved(file), page.encode()):
        assert values(data) == [
            ["To:", "Invoice No: 7"],
            ["Eastfell", "Date: 1 May"],
            ["Item", "This period", "Sum"],
            ["Gloves and tips", "5"],
        ]


def word(inside):
    file = docx.Document()
    file.sections[0].header.paragraphs[0].text, file.sections[0].footer.paragraphs[0].text = "Head", "Foot"
    names = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    file.element.body.insert(0, parse_xml(f"<w:p {names}><w:r><w:t>A</w:t></w:r>{inside}</w:p>"))
    return saved(file)


RUN = "<w:r><w:t>B</w:t></w:r>"


@pytest.mark.parametrize(
    ("inside", "lines"),
    [
        (f"<w:sdt><w:sdtContent>{RUN}</w:sdtContent></w:sdt>", ["AB"]),
        (f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{RUN}</w:sdtContent></w:sdt>", ["A"]),
        (f"<w:ins>{RUN}</w:ins><w:del>{RUN}</w:del><w:moveFrom>{RUN}</w:moveFrom>", ["AB"]),
        ("<w:r><w:rPr><w:vanish/></w:rPr><w:t>B</w:t></w:r>", ["A"]),
        (f"<w:r><w:pict><w:txbxContent><w:p>{RUN}</w:p></w:txbxContent></w:pict></w:r>", ["A", "B"]),
        ('<w:r><w:sym w:font="Wingdings" w:char="F0FE"/></w:r>', ["A☑"]),
        (
            "<w:r><w:fldChar><w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData></w:fldChar></w:r>",
            ["A☒"],
        ),
    ],
)
def test_word(inside, lines):
    assert [text for [text] in values(word(inside))] == ["Head", *lines, "Foot"]


def test_word_hides_by_style_and_shows_the_first_pages_header():
    file = docx.Document()
    file.styles.add_style("Unseen", WD_STYLE_TYPE.CHARACTER).font.hidden = True
    file.add_paragraph("Seen").add_run(" and not", "Unseen")
    [section] = file.sections
    section.different_first_page_header_footer = True
    section.header.paragraphs[0].text, section.first_page_header.paragraphs[0].text = "Later", "First"
    assert values(saved(file)) == [["First"], ["Seen"]]


def test_html_that_is_hidden_or_ticked():
    page = b'<html><p style="display: none">No</p><p><input type=checkbox checked> Final<span hidden>x</span>'
    assert values(page) == [["☒ Final"]]


@pytest.mark.parametrize(
    "data",
    [
        b"<table><tr>" + b"<td colspan=1000 rowspan=9999>x" * 50,
        ods(ods_row('table:number-columns-repeated="90"', "x", 'table:number-rows-repeated="1000000"')),
        rewritten(
            workbook({"S": [["a"]]}),
            b"</sheetData>",
            b'</sheetData><mergeCells><mergeCell ref="A1:ZZ99999"/></mergeCells>',
        ),
    ],
    ids=["html", "ods", "xlsx"],
)
def test_a_small_file_that_stands_for_a_vast_table_is_refused(data):
    with pytest.raises(Unreadable, match="limit"):
        read_document("a", data)
