import io
from datetime import date
from decimal import Decimal

import openpyxl
import pytest

from subaward_review.domain.errors import Unreadable
from subaward_review.domain.terms import Approval, Dated
from subaward_review.terms.file import read_terms_file

REGISTER = """Subaward register
Subaward No.;PI;Start date;End date;F&A rate (%);Base;Unallowable;Personnel;Fringe;Budget Boat time;Indirect;\
Amendment date;Approval kind;Approval date
007;Lee;01.04.2025;31.03.2027;52,5;MTDC;alcohol, lobbying;180.000,00;54.000,00;500,00;90.000,00;;;
;;;30.09.2027;54;;;;;;;01.07.2026;;
007;;;;;;;;;;;;equipment;15.01.2026
008;Roy;01.05.2025;30.04.2026;10;TDC;;1.000,00;;;100,00;;;
"""


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for cell in (cell for row in sheet.iter_rows() for cell in row):
            if isinstance(cell.value, float) and cell.value < 1:
                cell.number_format = "0.0%"
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def test_further_rows_add_amendments_and_approvals():
    first, second = read_terms_file("r.csv", REGISTER.encode())
    assert (first.subaward, first.unallowable) == ("007", ("alcohol", "lobbying"))
    assert first.budget == {
        "Personnel": 180_000_00,
        "Fringe": 54_000_00,
        "Boat time": 500_00,
        "Indirect": 90_000_00,
    }
    assert first.approvals == (Approval("equipment", date(2026, 1, 15)),)
    amended = first.amendments[0].terms
    assert (amended.period.end, amended.indirect_rates[1]) == (
        date(2027, 9, 30),
        Dated(Decimal(54), date(2026, 7, 1)),
    )
    assert (second.period.start, second.unallowable) == (date(2025, 5, 1), None)
    assert second.budget == {"Personnel": 1_000_00, "Indirect": 100_00}


def test_further_sheets_add_to_the_first():
    (terms,) = read_terms_file(
        "r.xlsx",
        workbook(
            Subawards=[
                ["Subaward", "Start", "End", "Indirect rate"],
                ["S-1", date(2025, 4, 1), 46477, 0.525],
            ],
            Budget=[["Subaward", "Category", "Amount"], ["S-1", "Salaries", 1000.1], [None, "Travel", 200]],
            Rates=[["Subaward", "From", "Rate"], ["s 1", date(2026, 7, 1), 0.54]],
            Approvals=[["Subaward", "Kind", "Up to", "Date"], ["S-1", "Equipment", 14000, date(2026, 1, 15)]],
            Amendments=[
                ["Subaward", "Date", "Number", "Obligated", "Travel"],
                ["S-1", date(2026, 2, 1), "A1", 900, 300],
            ],
            Instructions=[["Fill in one row for each"]],
        ),
    )
    assert terms.period.end == date(2027, 3, 31)
    assert terms.indirect_rates == (Dated(Decimal("52.5")), Dated(Decimal(54), date(2026, 7, 1)))
    assert terms.approvals[0].up_to_cents == 14_000_00
    assert terms.amendments[0].terms.budget == {"Personnel": 1_000_10, "Travel": 300_00}
    assert (terms.amendments[0].reference, terms.amendments[0].terms.obligated_cents) == ("A1", 900_00)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "Subaward,Obligted\nS1,5",
            "row 1: there is no field for the column 'Obligted'; did you mean 'obligated'?",
        ),
        ("Subaward,Rate\nS1,0.525", "row 2: indirect_rate: 0.525 is ambiguous"),
        ("Subaward,Indirect\nS1,52.5", "row 2: 52.5 under 'Indirect' may be a rate or a budget"),
        ("Subaward,Obligated\nS1,5\nS1,6", "row 3: obligated is '6' here but '5' in an earlier row"),
        ("Subaward,Obligated\nS1,5\n,6", "row 3: the subaward's number is blank"),
        ("Subaward,Obligated\nS1,5,000", "row 2: '000' stands in a column with no heading"),
        ("Subaward,Approval kind,Approval date\nS9,equipment,2026-01-01", "no row gives the terms of S9"),
        ("Name,Amount\nS1,5", "needs a column headed Subaward"),
    ],
)
def test_an_error_names_the_row(text, message):
    with pytest.raises(Unreadable) as error:
        read_terms_file("r.csv", text.encode())
    assert message in str(error.value)


def test_a_reports_blank_prompt_and_an_unused_sheet_are_passed_over():
    book = openpyxl.Workbook()
    for row in (["Subaward", "(blank)"], ["Subaward", "Obligated"], ["S1", 500]):
        book.active.append(row)
    book.create_sheet("Amendments").append(["N/A"])
    file = io.BytesIO()
    book.save(file)
    assert [terms.obligated_cents for terms in read_terms_file("t.xlsx", file.getvalue())] == [500_00]
