"""An attacker with a linear-programming solver tries to recover what a public edition withholds."""

from datetime import UTC, date, datetime
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from scipy.optimize import linprog

from subaward_review.domain.terms import Period
from subaward_review.store import Store
from subaward_review.store.home import open_home
from subaward_review.writing.derivation import Recipe, derive
from subaward_review.writing.edition import Edition, Report
from subaward_review.writing.spec import Selection, Spec, standard
from subaward_review.writing.withholding import Classes, listed_groups, publishable

CAUSES = [None, "UNALLOWABLE", "no-terms"]
GRID = list(product("ABCD", CAUSES, standard().groups["timeliness"]))
FIGURES = standard().figures[:5]
MEASURES = {
    "invoices": "count",
    "held": "count",
    "billed": "billed",
    "held_billed": "billed",
    "in_question": "asked",
}


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with Store(open_home(tmp_path_factory.mktemp("withholding"))) as store:
        yield store


def edition(store, counts, own=(), pay_of=""):
    """The real figures over invented invoices: so many for each subrecipient, cause and timeliness."""
    kinds = [kind for kind, count in counts.items() for _ in range(count)]
    rows = ", ".join(
        f"('{n}', '{who}', {repr(cause) if cause else 'NULL'}, '{when}', "
        f" '{'HOLD' if cause else 'PAY'}', {900 + n * n})"
        for n, (who, cause, when) in enumerate(kinds)
    )
    person = f"CASE WHEN subrecipient = '{pay_of}' THEN 'someone' END"
    invoices = (
        f"SELECT *, $start AS received, billed_cents // 3 AS in_question_cents, {person} AS billed_pay_of,"
        f" {person} AS questioned_pay_of"
        f" FROM (VALUES {rows}) t(id, subrecipient, cause, timeliness, recommendation, billed_cents)"
    )
    period = Period(date(2026, 1, 1), date(2026, 3, 31))
    recipe = Recipe(
        at=datetime.now(UTC), commit=0, ledger_entries=0, period=period, previous=period, as_of=period.end,
        public=True, standard=replace(standard(), tables={"invoices": invoices}, figures=FIGURES),
        own_figures=tuple(own), own_data={},
    )  # fmt: skip
    cells = derive(store, recipe)
    return cells, publishable(cells, recipe), recipe


def covers(cell, grid):
    """Which of the grid's kinds of invoice a figure adds up."""
    place = {"subrecipient": 0, "cause": 1, "timeliness": 2}.get(cell.by)
    all_invoices = cell.selection.id in ("invoices", "billed")
    return [
        int(bool(all_invoices or kind[1]) and (place is None or kind[place] == cell.group)) for kind in grid
    ]


SIZES = st.sampled_from([1, 1, 2, 3, 5, 9, 10, 11, 12, 15, 25, 40])


@settings(derandomize=True, max_examples=10, deadline=None)
@given(counts=st.dictionaries(st.sampled_from(GRID), SIZES, min_size=3, max_size=14))
def test_no_withheld_cell_can_be_recovered(store, counts):
    attack(store, counts)


def test_the_attack_succeeds_where_only_the_small_cells_are_withheld(store, monkeypatch):
    monkeypatch.setattr(
        Classes, "admit", lambda _, *figures: all(not rows or len(rows) > 10 for rows in figures)
    )
    with pytest.raises(AssertionError, match=r"subrecipient\[C\]"):
        attack(store, {("A", None, "late"): 40, ("B", None, "late"): 30, ("C", None, "late"): 3})


def attack(store, counts):
    """The attacker also knows which subrecipients and causes there are, though the report does not say."""
    cells, shown, recipe = edition(store, counts)
    senders, causes = {kind[0] for kind in counts}, {None, *(kind[1] for kind in counts)}
    grid = [kind for kind in GRID if kind[0] in senders and kind[1] in causes]
    plain = {id: cell for id, cell in cells.items() if "others" not in id}
    for id, cell in plain.items():
        if id in shown:
            assert not 0 < cell.figure.receipt.rows <= 10
            continue
        pooled = cell.by and cell.group not in listed_groups(cells, shown, recipe, cell.selection.id, cell.by)
        if pooled and not cell.figure.receipt.rows:
            continue  # an unnamed subrecipient's zero is no cell of the report
        known = [
            c
            for c in plain.values()
            if c.figure.id in shown and MEASURES[c.selection.id] == MEASURES[cell.selection.id]
        ]
        if known:
            given = {"A_eq": [covers(c, grid) for c in known], "b_eq": [float(c.figure.value) for c in known]}
            least, most = (linprog([sign * n for n in covers(cell, grid)], **given) for sign in (1, -1))
            assert least.status == 0
            assert most.status == 3 or -most.fun - least.fun >= 1, id


def test_large_cells_are_still_published(store):
    counts = {(who, cause, "in-time"): 20 for who in "AB" for cause in CAUSES}
    cells, shown, _ = edition(store, counts)
    assert shown == set(cells)


def test_a_small_cell_takes_another_with_it(store):
    _, shown, _ = edition(store, {("A", None, "late"): 40, ("B", None, "late"): 30, ("C", None, "late"): 3})
    assert [f"invoices.subrecipient[{who}]" in shown for who in "ABC"] == [True, False, False]


def test_a_persons_pay_is_withheld_however_many_invoices_carry_it(store):
    counts = {(who, None, "late"): 20 for who in "ABC"}
    cells, shown, recipe = edition(store, counts, pay_of="B")
    assert [f"billed.subrecipient[{who}]" in shown for who in "ABC"] == [True, False, False]
    page = Edition(Report(cells, recipe, Spec(), []), "en", shown).write(
        "x.html", "x", '{{ chart("subrecipient", "billed") }}'
    )
    assert (page.text.count(">withheld</text>"), page.text.count('height="18"')) == (2, 1)
    assert "$0" not in page.text


def own(id, where, value="count(*)", unit="count"):
    return Selection(id, id, unit, id, f"SELECT * FROM invoices WHERE {where}", value)


def test_a_specs_own_figures_cannot_open_a_cell(store):
    counts = {
        ("A", None, "late"): 3,
        ("A", None, "running"): 20,
        ("B", None, "late"): 30,
        ("C", None, "late"): 30,
    }
    figures = [
        own("a_late", "subrecipient = 'A' AND timeliness = 'late'"),
        own("a_running", "subrecipient = 'A' AND timeliness = 'running'"),
        own("nearly_all", "id <> '0'"),
        own("largest", "true", "max(billed_cents)", "cents"),
        own("undeclared", "true", "sum(billed_cents)", "cents"),
    ]
    _, shown, _ = edition(store, counts, figures)
    assert {figure.id for figure in figures} & shown == {"a_running"}
    assert "invoices.subrecipient[A]" not in shown
