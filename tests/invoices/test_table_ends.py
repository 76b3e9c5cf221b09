"""Recapitulations, histories and other figures that stand about a bill and are not part of it."""

import io
from datetime import date

import docx
import pytest

from subaward_review.domain.terms import Period
from tests.invoices.reading import HEADER, TABLE, TWO_LINES, costs, drawn, read


@pytest.mark.parametrize(
    "tail",
    [
        "Please pay,150.00\nEarlier invoices,400.00\nAll invoices,550.00",
        "Add: billed in earlier letters,400.00\nBilled since the start,550.00",
        "Amount of subaward,900.00\nBilled before,400.00\nLeft to bill,350.00",
    ],
)
def test_the_account_under_the_total_is_no_cost(tail):
    invoice = read(f"{HEADER}{TABLE}{tail}\n")
    assert (costs(invoice), invoice.total_cents, invoice.doubts) == (TWO_LINES, 150_00, ())


def test_a_credit_under_the_total_is_still_a_line():
    invoice = read(f"{HEADER}{TABLE}Overbilled in May,-20.00\nAmount due,130.00\n")
    assert ([line.amount_cents for line in invoice.lines], invoice.total_cents) == (
        [100_00, 50_00, -20_00],
        130_00,
    )


@pytest.mark.parametrize("heading", ["", "Schedule,Requested now\n"])
def test_schedules_and_their_recapitulation(heading):
    head = "Line item,Requested now\n"
    text = f"Part A\n{head}Salaries,100.00\nFringe,30.00\nSupplies,7.00\nTravel,3.00\nTotal Part A,140.00\n"
    text += f"Part B\n{head}F&A through 06/30/26,70.00\nTotal Part B,70.00\nRecapitulation\n{heading}"
    invoice = read(f"{HEADER}{text}From Part A,140.00\nF&A from Part B,70.00\nTotal of this invoice,210.00\n")
    assert [line.amount_cents for line in invoice.lines] == [100_00, 30_00, 7_00, 3_00, 70_00]
    assert (invoice.total_cents, invoice.wrong_subtotals, invoice.doubts) == (210_00, (), ())


def test_a_row_of_months_does_not_give_the_period():
    table = "Category,This invoice,Jan-26,Feb-26,Mar-26\nSalaries,100.00,90.00,80.00,100.00\n"
    table += "F&A,50.00,45.00,40.00,50.00\nTotal,150.00,135.00,120.00,150.00\n"
    invoice = read(f"Invoice No,7\nSubaward,A-55\nFrom,2026-03-01\nTo,2026-03-31\n\n{table}")
    assert invoice.period == Period(date(2026, 3, 1), date(2026, 3, 31))


def test_a_column_for_all_tasks_is_the_billed_one():
    table = (
        "Expense,Task 1,Task 2,All Tasks This Period\nSalaries,60.00,40.00,100.00\nF&A,30.00,20.00,50.00\n"
    )
    invoice = read(f"{HEADER}{table}Total,90.00,60.00,150.00\n")
    assert (costs(invoice), invoice.doubts) == (TWO_LINES, ())


def test_last_months_column_is_not_all_that_was_billed_before():
    table = "Expense,Last Month (already billed),This Month,To Date\nSalaries,90.00,100.00,300.00\n"
    lines = read(f"{HEADER}{table}F&A,45.00,50.00,150.00\nTotal,135.00,150.00,450.00\n").lines
    assert [(line.previous_cents, line.cumulative_cents) for line in lines] == [
        (None, 300_00),
        (None, 150_00),
    ]


def test_two_funds_with_rows_of_one_name():
    table = "Class,Current,Cumulative\nFund 1\nSalaries,100.00,300.00\nFund 2\nSalaries,10.00,20.00\n"
    lines = read(f"{HEADER}{table}Total,110.00,320.00\n").lines
    assert [line.description for line in lines] == ["(Fund 1)", "(Fund 2)"]


def test_non_staff_costs_are_no_salaries():
    table = "Heading,Current\nStaff\nSalaries,100.00\nNon-staff\nSequencing charges,9.00\nTotal,109.00\n"
    assert [category for category, _ in costs(read(HEADER + table))] == ["Personnel", "Other"]


@pytest.mark.parametrize(
    "remittance",
    [
        ["Rtg 021000089 Acct 5501239876"],
        [[(50, "Larch Bank, routing 021000089, to"), (400, "Thanks")], "5501239876"],
    ],
)
def test_the_account_is_the_number_after_the_routing_number(remittance):
    table = [[(50, name), (-500, amount)] for name, amount in (("Salaries", "100.00"), ("Total", "100.00"))]
    page = ["Invoice Number: 7", "Subaward No: A-55", "", *table, "", "", *remittance]
    assert read(drawn(page), "a.pdf").remit.last_four == "9876"


def test_headings_typed_with_a_tab_for_the_corner():
    document = docx.Document()
    lines = ["Invoice No: 7", "Subaward: A-55", "\tCurrent\tCumulative", "Salaries\t100.00\t300.00"]
    for line in (*lines, "F&A\t50.00\t150.00", "Total\t150.00\t450.00"):
        document.add_paragraph(line)
    document.save(out := io.BytesIO())
    invoice = read(out.getvalue(), "a.docx")
    assert (costs(invoice), invoice.doubts) == (TWO_LINES, ())


def test_an_outline_with_each_sum_above_its_parts():
    rows = [
        "All classes,211.11",
        "Direct Costs,140.61",
        "Personnel Costs,130.30",
        "Salaries,100.10",
        "Benefits,30.20",
    ]
    rows += [
        "Operating Costs,10.31",
        "Travel,3.10",
        "Supplies,7.21",
        "Indirect Costs,70.50",
        "F&A Costs 50%,70.50",
    ]
    invoice = read(HEADER + "Amount due,211.11\n\nClass,Current\n" + "\n".join(rows) + "\n")
    assert [line.amount_cents for line in invoice.lines] == [100_10, 30_20, 3_10, 7_21, 70_50]
    assert (invoice.total_cents, invoice.wrong_subtotals) == (211_11, ())


@pytest.mark.parametrize(
    "table",
    [
        "Cost,Charges,Credits,Net Billed\nSalaries,120.00,20.00,100.00\n"
        "F&A,50.00,0.00,50.00\nTotal,170.00,20.00,150.00",
        "Cost,Charges,Credits,Net Billed\nSalaries,120.00,-20.00,100.00\n"
        "F&A,50.00,-,50.00\nTotal,170.00,-20.00,150.00\nTotal due,,,150.00",
        "Cost,Current subject to F&A,Current exempt,Current total\n"
        "Salaries,70.00,30.00,100.00\nF&A,,,50.00\nTotal,,,150.00",
    ],
)
def test_the_billed_column_among_its_parts(table):
    invoice = read(f"{HEADER}{table}\n")
    assert (costs(invoice), invoice.doubts) == (TWO_LINES, ())


def test_items_in_an_inner_column():
    table = "Description,Item,This month\nA. Pay,,130.00\nSalaries,100.00,\nFringe,30.00,\nF&A,,65.00\nTotal,,195.00\n"
    assert costs(read(HEADER + table)) == [("Personnel", 100_00), ("Fringe", 30_00), ("Indirect", 65_00)]


def test_two_tables_side_by_side():
    table = "Line,Month,Line,Month\nSalaries,100.00,Supplies,7.00\nFringe,30.00,Travel,3.00\n"
    table += (
        "Subtotal,130.00,Subtotal,10.00\n\nSummary,Month\nTotal direct,140.00\nF&A,70.00\nTotal due,210.00\n"
    )
    invoice = read(HEADER + table)
    assert ([line.amount_cents for line in invoice.lines], invoice.doubts) == (
        [100_00, 30_00, 7_00, 3_00, 70_00],
        (),
    )


def test_an_invoice_number_that_looks_like_a_month():
    invoice = read(f'"Re: Invoice 2026-01 under Subaward A-55"\nCosts for 3/1/26 through 3/31/26\n\n{TABLE}')
    assert (invoice.number, invoice.period.start) == ("2026-01", date(2026, 3, 1))


def test_a_remark_on_an_earlier_invoice():
    remark = "For information only: our earlier invoice F5-8 is still open. It is not included above."
    assert read(f"Number / Date,F5-9 / 04/05/2026\nSubaward,A-55\n\n{TABLE}{remark}\n").number == "F5-9"


def test_a_subtotal_of_nothing_is_no_second_line():
    table = "Account,Current,Cumulative\nSalaries,100.00,300.00\nTuition,0.00,80.00\nSubtotal Scholarships,0.00,80.00\n"
    assert [line.cumulative_cents for line in read(f"{HEADER}{table}Total,100.00,380.00\n").lines] == [
        300_00,
        80_00,
    ]


def test_the_number_of_the_print_job_is_no_rival():
    invoice = read(
        f"Transaction No.,4957-4\nSubaward,A-55\n\n{TABLE}\nAward Report,Request ID 77792590,Page 1\n"
    )
    assert (invoice.number, invoice.doubts) == ("4957-4", ())


def test_a_table_that_a_line_printer_drew():
    rule = "+" + "-" * 14 + "+" + "-" * 14 + "+"
    rows = [("Acct Group", "This Period"), ("Salaries", "100.00"), ("F&A", "50.00"), ("Total", "150.00")]
    page = [
        "Invoice Number: 7",
        "Subaward No: A-55",
        rule,
        *(f"| {name:12} | {cents:>12} |" for name, cents in rows),
    ]
    assert costs(read(drawn([*page, rule], font="Courier"), "a.pdf")) == TWO_LINES


def test_an_accounts_own_name_outweighs_a_vague_group():
    table = "Group,Object Name,Current\nSalaries,Faculty,100.00\nBenefits,Health,9.00\n"
    table += "Student,Tuition,50.00\n,Total,159.00\n"
    assert costs(read(HEADER + table))[-1] == ("Tuition", 50_00)


def test_a_row_that_reads_like_a_payment_and_that_only_the_total_includes():
    table = "Category,Current\nSalaries,100.00\nSupplies,20.00\nSubtotal,120.00\nPayment to Ruiz,30.00\nTotal,150.00\n"
    invoice = read(HEADER + table)
    assert ([line.amount_cents for line in invoice.lines], invoice.total_cents) == (
        [100_00, 20_00, 30_00],
        150_00,
    )
    assert "does not look like a cost" in invoice.doubts[0].question
