import contextlib
import json
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from subaward_review.domain.errors import Unreadable, UsageError
from subaward_review.domain.terms import Approval, Dated, Period
from subaward_review.terms import names as terms_names
from subaward_review.terms.file import load_terms, read_terms_file
from subaward_review.terms.form import parse_terms
from subaward_review.terms.writing import terms_mapping

FULL = """
subaward: 00731
subrecipient: NO
period_of_performance: {start: 2025-04-01, end: 2027-03-31}
obligated: 410000.10
indirect: {rate: 52.10, base: modified total direct costs, subcontract_cap: "$25,000"}
equipment_threshold: 05000
unallowable: [Entertainment, alcoholic beverages, gift cards]
prior_approval: [equipment, International travel]
budget: {Senior personnel: 100000, Graduate assistants: 80000, F&A: 90000, Travel: 9000, Boat time: 500}
po_number: 0045
cost_share: 20000
fringe_rate: 30%
salary_cap: NIH
opening_balances: {as_of: 2025-12-31, Salaries: 41000}
require_backup: yes
budget_periods: [{start: 2025-04-01, end: 2026-03-31, obligated: 100}]
approvals: [{kind: Equipment, up_to: 14000, date: 2026-01-15}]
amendments:
  - {date: 2026-09-01, reference: Second, prior_approval: [], backup_required: no}
  - date: 2026-07-01
    reference: First
    indirect: {rate: 54}
    period_of_performance: {end: 2027-09-30}
    budget: {travel: 12000}
    approvals: [{kind: foreign travel}]
"""


def read(text, name="t.yaml"):
    (terms,) = read_terms_file(name, text.encode())
    return terms


def test_values_are_read_as_typed_and_not_as_yaml_would_guess():
    terms = read(FULL)
    assert (terms.subaward, terms.subrecipient, terms.po_numbers) == ("00731", "NO", ("0045",))
    assert (terms.obligated_cents, terms.equipment_threshold_cents) == (410_000_10, 5_000_00)
    assert terms.indirect_rates == (Dated(Decimal("52.10")),)
    assert (terms.rulebook, terms.indirect_base, terms.category_limits) == ("uniform-guidance", "MTDC", None)
    assert terms.budget == {
        "Personnel": 180_000_00,
        "Indirect": 90_000_00,
        "Travel": 9_000_00,
        "Boat time": 500_00,
    }
    assert (terms.opening_balances, terms.opening_date) == ({"Personnel": 41_000_00}, date(2025, 12, 31))
    assert (terms.cost_share_required, terms.cost_share_cents, terms.backup_required) == (
        True,
        20_000_00,
        True,
    )
    assert terms.salary_caps[-1] == Dated(Decimal(228_000), date(2026, 1, 1))


def test_a_kind_that_the_engine_cannot_see_becomes_a_condition():
    terms = read(FULL)
    assert terms.unallowable == ("entertainment", "alcohol")
    assert terms.conditions == ("Unallowable: gift cards",)


def test_each_amendment_holds_the_whole_terms_from_its_date():
    terms = read(FULL)
    first, second = (amendment.terms for amendment in terms.amendments)
    assert [amendment.reference for amendment in terms.amendments] == ["First", "Second"]
    assert first.period == Period(date(2025, 4, 1), date(2027, 9, 30))
    assert first.indirect_rates == (Dated(Decimal("52.1")), Dated(Decimal(54), date(2026, 7, 1)))
    assert first.budget == terms.budget | {"Travel": 12_000_00}
    assert second.approvals == (*terms.approvals, Approval("foreign_travel", date(2026, 7, 1)))
    assert (first.prior_approval, second.prior_approval) == (("equipment", "foreign_travel"), ())


def test_the_mapping_reads_back_as_the_same_terms():
    terms = read(FULL)
    assert read(json.dumps(terms_mapping(terms)), "t.json") == terms


def test_null_is_not_stated_and_an_empty_list_is_none():
    terms = read("subaward: S1\nobligated: 0\nunallowable: null\nprior_approval: []\nbudget: {Travel: null}")
    assert (terms.obligated_cents, terms.unallowable, terms.prior_approval, terms.budget) == (
        0,
        None,
        (),
        None,
    )


def test_a_json_number_keeps_every_digit():
    terms = read('{"subaward": 7, "obligated": 99999999999.99, "indirect": {"rate": 52.123456}}', "t.json")
    assert (terms.obligated_cents, terms.indirect_rates[0].value) == (9999999999999, Decimal("52.123456"))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("obligted: 5", "obligted: there is no such field; did you mean 'obligated'?"),
        ("indirect: {rate: 0.525}", "indirect.rate: 0.525 is ambiguous"),
        ("indirect: {base: net}", "indirect.base: 'net' is not one of MTDC"),
        ("indirect: {rates: [{rate: 5}, {rate: 6}]}", "two values apply from the start"),
        ("obligated: 1:30", "obligated: '1:30' is not an amount"),
        ("obligated: -5", "below zero"),
        ("obligated: 10.005", "obligated: the amount '10.005' is ambiguous"),
        ("obligated: 5\nobligated: 6", "line 3: obligated is given twice"),
        ("po_number: 5\npo: 6", "says the same thing as po_number"),
        ("budget: {Travel: 9,000.00}", "budget: a comma cut an amount in two"),
        (
            "budget: {Travel: 9, Other: 1, Total: 11}",
            "budget.Total: this says $11.00, but the categories add up to $10",
        ),
        ("period: {start: 2026-01-01, end: 2025-01-01}", "before it starts"),
        ("period: {start: 01/02/2026, end: 03/04/2027}", "period.start: the date '01/02/2026' is ambiguous"),
        ("period: {start: 2026-02-30, end: 2027-01-01}", "impossible date"),
        ("unallowable: [alchohol]", "did you mean 'alcohol'?"),
        ("approvals: [{kind: equipment}]", "approvals[1].date: this is needed"),
        ("amendments: [{obligated: 5}]", "amendments[1].date: this is needed"),
        ("budget: [", "not valid YAML"),
        ("subrecipient: Only a name", "no terms are given for S1"),
        ("budget: &a [*a]", "nested more than"),
    ],
)
def test_an_error_names_the_file_the_field_and_the_cause(line, message):
    with pytest.raises(Unreadable) as error:
        read(f"subaward: S1\n{line}")
    assert str(error.value).startswith("t.yaml: ")
    assert message in str(error.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_a_word_processor_reads_the_same(encoding):
    typed = "Subaward: “S1”\r\nIndirect:\r\n\tRate: “52.5”\r\n"
    assert read_terms_file("t.yml", typed.encode(encoding)) == [read("subaward: S1\nindirect: {rate: 52.5}")]


def test_a_file_pasted_from_a_web_page_reads_the_same():
    pasted = "```yaml\nsubaward: S1\napprovals:\n\t- kind: ｅquipment\n\t\tdate: 2026-01-15\n```\n"
    assert read(pasted).approvals == (Approval("equipment", date(2026, 1, 15)),)


def test_a_folder_loads_whole_or_lists_every_bad_file(tmp_path):
    (tmp_path / "a.yaml").write_text("- {subaward: A1, obligated: 1}\n- {subaward: A2, obligated: 2}")
    (tmp_path / "._a.yaml").write_bytes(b"\0\5")
    assert [terms.subaward for terms in load_terms([tmp_path])] == ["A1", "A2"]
    (tmp_path / "b.json").write_text('{"subaward": "a-1", "obligated": 3}')
    (tmp_path / "c.json").write_text("{")
    with pytest.raises(Unreadable, match=r"(?s)b\.json: a-1 has different terms in .*c\.json: line 1"):
        load_terms([tmp_path])
    with pytest.raises(UsageError, match="no such file"):
        load_terms([tmp_path / "missing"])


_KEYS = st.sampled_from(
    [*sorted(set(terms_names.AMENDMENT.values())), "amendments", "rate", "from", "kind", "2025"]
)
_LEAVES = st.none() | st.sampled_from(
    ["", "5", "52.5% MTDC", "2025-04-01", "yes", "equipment", "NIH", "1e99", "\0"]
)
_VALUES = st.recursive(
    _LEAVES,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=200)
@given(st.dictionaries(_KEYS, _VALUES, max_size=3))
def test_any_mapping_is_refused_clearly_or_reads_back_the_same(fields):
    terms = None
    with contextlib.suppress(Unreadable):
        terms = parse_terms(fields | {"subaward": "S1"}, "t")
    assert terms is None or parse_terms(terms_mapping(terms), "t") == terms
