"""A finance system's listing of subawards, as it is exported, and merging it into the register."""

from datetime import date

import pytest
from msgspec.structs import replace

from subaward_review.domain.errors import Unreadable
from subaward_review.domain.terms import Milestone, Period
from subaward_review.terms.file import read_terms_file
from subaward_review.terms.form import parse_terms
from subaward_review.terms.merging import changes
from subaward_review.terms.writing import terms_mapping
from tests.terms.test_sheet import workbook

LISTINGS = {
    "Workday": """Find Subawards - Marlow State University,,,
Subaward Number,Supplier,Purchase Order,Contract Type,Contract Start Date,Contract End Date,Total Contract Amount,\
Invoiced to Date,Remaining Balance,Principal Investigator,PI Email,Cost Center,\
Grant,ALN,UEI,Risk Level,Last Single Audit FY
P0048811,Tarnwick University,P0048811,Cost Reimbursable,09/01/2024,08/31/2027,"600,000.00","372,000.00",\
"228,000.00",Ada Verrow,a@marlow.example,CC1020 Biology,GR104411,93.859,ZZ11AAAAAAA1,Low,2025
""",
    "Banner": """Encumbrance Number,Vendor ID,Vendor Name,Grant Code,Fund,Organization,Account,Program,\
Principal Investigator,\
Project Start Date,Project End Date,Original Amount,Encumbrance Amount,Payments to Date,Current Balance,Status
P0048811,900123,Tarnwick University,G1044,21044,3100,7410,210,Ada Verrow,01-SEP-24,31-AUG-27,\
200000,600000,372000,228000,O
Grand Total,,,,,,,,,,,200000,600000,372000,228000,
""",
    "PeopleSoft": """Subaward Contracts, 1
Business Unit,Contract ID,PO No.,Supplier ID,Supplier Name,Descr,Begin Date,Expire Date,Maximum Amount,\
Vouchered Amount,Project ID,Dept ID,Principal Investigator,Budget Reference,Budget End Date
MSU01,P0048811,P0048811,0000012345,Tarnwick University,Soil cores,2024-09-01,2027-08-31,600000.00,\
372000.00,00091744,310100,Ada Verrow,2025,2026-08-31
Report run by A. Verrow
""",
    "Kuali": """Subaward ID,FSRS Subaward Number,Subrecipient,Subaward Type,Subaward Status,Purchase Order ID,Title,\
Start Date,End Date,Obligated Amount,Anticipated Amount,Amount Released,Available Amount,Requisitioner Unit,\
Site Investigator,Principal Investigator,Account Number,Execution Date,Closeout Date,Vendor Number,Total Cost Share Met
P0048811,77,Tarnwick University,Subcontract,Active,P0048811,Soil cores,09/01/2024,08/31/2027,"$600,000.00",\
"$900,000.00","$372,000.00","$228,000.00",Biology,Lee Roake,Ada Verrow,104411,08/15/2024,,4471,0
""",
}


@pytest.mark.parametrize("system", LISTINGS)
def test_a_listing_loads_as_it_is(system):
    (terms,) = read_terms_file("export.csv", LISTINGS[system].encode())
    assert (terms.subaward, terms.subrecipient, terms.po_numbers) == (
        "P0048811",
        "Tarnwick University",
        ("P0048811",),
    )
    assert terms.period == Period(date(2024, 9, 1), date(2027, 8, 31))
    assert (terms.obligated_cents, terms.opening_total_cents, terms.opening_date) == (
        600_000_00,
        372_000_00,
        None,
    )
    assert (terms.budget, terms.billing) == (None, "cost-reimbursement")
    assert terms.attributes["Principal Investigator"] == "Ada Verrow"
    assert parse_terms(terms_mapping(terms), "again") == terms


@pytest.mark.parametrize(
    "heading",
    [
        "Obligatd Amount",
        "Subrecipent",
        "Equipment treshold",
        "Cost shar",
        "Invoiced to Dte",
        "Carryfoward",
    ],
)
def test_a_column_that_looks_like_a_misspelt_term_is_asked_about(heading):
    with pytest.raises(
        Unreadable, match=f"row 1: there is no field for the column '{heading}'; did you mean"
    ):
        read_terms_file("r.csv", f"Subaward,Rate,{heading}\nS1,50,5000".encode())


def test_so_are_unknown_amounts_among_a_budgets_columns():
    with pytest.raises(Unreadable, match="Head it 'Budget Zebrafish'"):
        read_terms_file("r.csv", b"Subaward,Personnel,Zebrafish\nS1,9000,500")


def test_schedules_may_be_sheets_of_their_own():
    fixed, per_unit = read_terms_file(
        "r.xlsx",
        workbook(
            Subawards=[
                ["Subaward", "Contract Type", "Note Risk"],
                ["S-1", "Fixed Amount", "Low"],
                ["S-2", "Per patient"],
            ],
            Milestones=[
                ["Subaward", "Name", "Amount", "Due"],
                ["S-1", "Survey fielded", 30000, date(2026, 3, 31)],
            ],
            **{
                "Unit rates": [
                    ["Subaward", "Visit", "Rate"],
                    ["S-2", "Screening", 850],
                    ["S-2", "Baseline", 1400],
                ]
            },
        ),
    )
    assert fixed.milestones == (Milestone("Survey fielded", 30_000_00, date(2026, 3, 31)),)
    assert (fixed.attributes, per_unit.unit_rates) == (
        {"Risk": "Low"},
        {"Screening": 850_00, "Baseline": 1_400_00},
    )
    assert [parse_terms(terms_mapping(each), "again") for each in (fixed, per_unit)] == [fixed, per_unit]


def test_a_schedule_that_nothing_would_check_is_refused():
    with pytest.raises(Unreadable, match="only checked with `billing: per-unit`"):
        parse_terms({"subaward": "S1", "unit_rates": {"Screening": "850"}}, "t.yaml")


REGISTERED = parse_terms(
    {
        "subaward": "S-1",
        "rulebook": "sub-2026",
        "obligated": "100",
        "backup_required": "yes",
        "budget": {"Personnel": "90", "Travel": "10"},
        "opening_balances": {"Personnel": "5"},
        "attributes": {"PI": "Ada Verrow", "Risk": "Low"},
        "approvals": [{"kind": "equipment", "date": "2026-01-15"}],
        "amendments": [{"date": "2026-04-01", "obligated": "200"}],
    },
    "the register",
)


def merge(name, text):
    return read_terms_file(name, text.encode(), onto={"S1": REGISTERED})[0]


def test_a_merge_changes_only_what_the_file_gives():
    terms = merge("r.csv", "Subaward,Obligated,Budget Travel,Risk,Rate\ns 1,300,20,High,")
    assert list(map(str, changes(REGISTERED, terms))) == [
        "obligated: changed from 200.00 to 300.00",
        "budget.Travel: changed from 10.00 to 20.00",
        "attributes.Risk: changed from Low to High",
    ]
    assert (terms.obligated_cents, terms.budget["Travel"]) == (100_00, 20_00)
    assert parse_terms(terms_mapping(terms), "again") == terms


def test_merging_what_is_registered_changes_nothing():
    text = "{subaward: S-1, approvals: [{kind: equipment, date: 2026-01-15}],"
    text += " amendments: [{date: 2026-04-01, obligated: 200}]}"
    assert merge("t.yaml", text) == merge("r.csv", "Subaward,PI\nS-1,Ada Verrow") == REGISTERED


def test_a_merged_amendment_joins_the_others():
    terms = merge("t.yaml", "{subaward: S-1, amendments: [{date: 2026-06-01, obligated: 400}]}")
    assert [each.terms.obligated_cents for each in terms.amendments] == [200_00, 400_00]


def test_a_replacement_says_what_it_drops():
    (terms,) = read_terms_file("r.csv", b"Subaward,Obligated\nS-1,200")
    dropped = [str(each) for each in changes(REGISTERED, terms) if each.after is None]
    assert {
        "approvals: dropped equipment, date 2026-01-15",
        "amendments: dropped date 2026-04-01",
    } <= set(dropped)


def test_a_running_total_does_not_displace_an_opening_by_category():
    assert merge("r.csv", "Subaward,Invoiced to Date\nS-1,80") == REGISTERED


def test_a_listings_one_rate_keeps_the_dates_of_the_registered_ones():
    rates = [{"rate": "50"}, {"from": "2026-07-01", "rate": "54"}]
    old = parse_terms({"subaward": "S-1", "indirect": {"rates": rates}}, "the register")
    assert read_terms_file("r.csv", b"Subaward,F&A rate\nS-1,54", onto={"S1": old}) == [old]


def test_a_merged_sheet_may_list_only_approvals():
    terms = merge("r.csv", "Subaward,Approval kind,Approval date\nS-1,foreign travel,2026-05-01")
    assert [each.kind for each in terms.amendments[-1].terms.approvals] == ["equipment", "foreign_travel"]


def listing(columns, cells):
    text = f"Subaward Number,Start Date,End Date,Obligated Amount,{columns}\nS-1,09/01/2024,08/31/2027,600,{cells}"
    return read_terms_file("r.csv", text.encode())[0]


@pytest.mark.parametrize(
    "heading",
    [
        *(
            "Fund",
            "Funder",
            "Award Number",
            "Award End Date",
            "Amendment Number",
            "Approval Date",
            "Approver",
        ),
        *("Invoice Count", "Open Balance", "% Invoiced", "Budget Year", "Original Budget", "Amount", "Batch"),
        *("Direct Costs", "Indirect Costs", "Freight", "Period", "Deliverable", "Unit Price"),
    ],
)
def test_a_listings_other_columns_change_no_term(heading):
    assert listing(heading, "500") == replace(listing("PI", "x"), attributes={heading: "500"})


def test_a_listings_own_wording_is_understood():
    terms = listing(
        "Contract Type,Carryforward,F&A Rate,Cost Share,Opening Prior billing",
        "Subaward - Fixed Price,Automatic,N/A,$ -,75\nTarnwick Total,,,600",
    )
    assert (terms.billing, terms.carryforward, terms.opening_total_cents) == ("fixed-amount", True, 75_00)
    assert (terms.indirect_rates, terms.cost_share_cents) == ((), None)
