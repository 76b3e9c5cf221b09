import pickle

import pytest

from subaward_review.conventions.aliases import builtin, load_conventions
from subaward_review.domain.categories import STANDARD
from subaward_review.domain.errors import SubawardError
from subaward_review.store.home import open_home
from tests.invoices.reading import HEADER, TABLE, costs, read, trouble

LABELS = {
    "Personnel": [
        "Salaries",
        "Senior Personnel",
        "Graduate Assistants",
        "S&W",
        "5100 - SALARIES",
        "A. Other Personnel",
    ],
    "Fringe": ["Fringe Benefits", "ERE", "Faculty fringe", "Personnel - Benefits"],
    "Travel": ["Travel - Domestic", "Student travel"],
    "Foreign travel": ["Travel - International", "Travel (Int'l)", "Travel - foreign conference"],
    "Equipment": ["Equipment (> $5,000)", "Lab equipment", "Equipmnet"],
    "Supplies": ["Materials & Supplies", "Equipment < $5,000"],
    "Consultant": ["Consultant Services", "Contractual"],
    "Participant support": ["Participant Travel"],
    "Tuition": ["Tuition Remission", "Graduate student tuition"],
    "Rent": ["Equipment Rental"],
    "Subcontract": ["Subs <25K", "Subawards over $25,000"],
    "Other": ["Other Direct Costs", "Equipment repair", "Participant incentives", "All other costs"],
    "Indirect": ["F&A", "F & A @ 52.5%", "IDC", "Overhead", "Indirect Charges", "F&A on subcontracts"],
    "Alcohol": ["alcohol"],
}


@pytest.mark.parametrize(("category", "label"), [(name, label) for name in LABELS for label in LABELS[name]])
def test_a_senders_label(category, label):
    assert builtin().categories(label)[0] == category


def test_a_standard_name_means_only_itself_and_an_unknown_one_nothing():
    assert [builtin().categories(name) for name in STANDARD] == [(name,) for name in STANDARD]
    assert builtin().categories("Materials & Supplies") == ("Supplies", "Materials")
    assert [builtin().categories(label) for label in ("Boats", "Alcohol swabs", "SUB-7731-02", "")] == [
        ()
    ] * 4


def home_with(tmp_path, path, text):
    home = open_home(tmp_path)
    home.write(path, text.encode())
    return home


def test_a_homes_aliases_win_and_survive_pickling(tmp_path):
    text = (
        "categories:\n  subcontract: [Contractual]\n  Ship time: Vessel days\ncolumns:\n  current: [Betrag]\n"
    )
    conventions = pickle.loads(pickle.dumps(load_conventions(home_with(tmp_path, "aliases.yaml", text))))
    invoice = read(
        HEADER + "Category,Soll,Betrag\nContractual,5,1\nVessel days,9,2\nTotal,14,3\n", "a.csv", conventions
    )
    assert costs(invoice) == [("Subcontract", 1_00), ("Ship time", 2_00)]
    assert conventions.version != builtin().version


ODD = """Eastfell Marine Lab
Our mark,EM/7
Your mark,S-31
Span,01/02/2026 to 03/04/2026

Head,X,Y
Crew,1.000,4.000
Fuel check,7,7
Supplies,2.000,9.000
All told,3.000,13.000
"""
MAPPING = """match: eastfell marine lab
fields: {invoice_number: Our mark, subaward: Your mark, period: Span}
positions: {current: 2, cumulative: 3}
categories: {Personnel: Crew}
total_row: All told
skip_rows: [Fuel check]
date_order: dmy
decimal_mark: ","
"""


def test_a_mapping_file_settles_only_the_layout_that_it_matches(tmp_path):
    assert "refused" in trouble(ODD)
    conventions = load_conventions(home_with(tmp_path, "layouts/eastfell.yaml", MAPPING))
    invoice = read(ODD, "a.csv", conventions)
    assert (invoice.number, invoice.subaward, str(invoice.period)) == (
        "EM/7",
        "S-31",
        "2026-02-01 to 2026-04-03",
    )
    assert costs(invoice) == [("Personnel", 1000_00), ("Supplies", 2000_00)]
    assert (invoice.total_cents, invoice.lines[1].cumulative_cents) == (3000_00, 9000_00)
    assert conventions.for_text("Another sender") is conventions


@pytest.mark.parametrize(
    ("path", "text", "cause"),
    [
        ("aliases.yaml", "categories: [", "aliases.yaml"),
        ("aliases.yaml", "colums: {}", "unknown field `colums`"),
        ("aliases.yaml", "columns: {curent: X}", "'curent' is not one of"),
        ("layouts/a.yaml", "columns: {current: X}", "match"),
        ("layouts/a.yaml", "match: x\npositions: {current: 0}", "from 1"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, path, text, cause):
    with pytest.raises(SubawardError, match=cause):
        load_conventions(home_with(tmp_path, path, text))


def test_what_is_remembered_of_a_label_does_not_pass_between_homes(tmp_path):
    (tmp_path / "aliases.yaml").write_text("categories: {Travel: [Salaries]}")
    own = load_conventions(open_home(tmp_path))
    readings = [costs(read(HEADER + TABLE, conventions=each)) for each in (builtin(), own, builtin())]
    assert [lines[0][0] for lines in readings] == ["Personnel", "Travel", "Personnel"]
