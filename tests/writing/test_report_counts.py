"""What a report counts once, and what a public edition may show beside the earlier ones."""

import shutil
import stat
from datetime import date
from pathlib import Path

import pytest

from subaward_review.domain.errors import SubawardError
from subaward_review.office.decisions import decide
from subaward_review.store import Store
from subaward_review.store.home import open_home
from subaward_review.writing.bundle import export
from subaward_review.writing.periods import parse_period
from subaward_review.writing.verification import verify_bundle
from tests.office.billing import bills, pay, receive, register
from tests.reviewing import no_suites, subaward  # noqa: F401
from tests.writing.conftest import review_into
from tests.writing.samples import INVOICES
from tests.writing.test_report import values


def report(home, out, period, public=False):
    with Store(open_home(home)) as store:
        export(store, out, ["Ana Núñez"], period=parse_period(period), public=public)
    return values(out)


def copy_of(name, path, number):
    path.write_text((INVOICES / f"{name}.txt").read_text().replace(name, number, 1) + "\n")
    return path


@pytest.mark.parametrize("number", ["SI-0002-R", "SI-0002"])
def test_a_returned_original_and_its_revision_count_once(home, tmp_path, number):
    before = report(home, tmp_path / "before", "2026-Q2")
    with Store(open_home(home)) as store:
        original = store.find("SI-0002", None)
    decide(open_home(home), original, "returned", "Ana", "Please correct it")
    review_into(home, [copy_of("SI-0002", tmp_path / "again.txt", number)], date(2026, 5, 20))
    after = report(home, tmp_path / "after", "2026-Q2")
    assert (after["invoices"], after["billed"], after["unreconciled"]) == (
        before["invoices"],
        before["billed"],
        "0",
    )


def test_a_file_in_quarantine_is_overdue_once_however_often_it_came(home, tmp_path):
    (tmp_path / "junk.pdf").write_text("no invoice")
    for day in (5, 6):
        review_into(home, [tmp_path / "junk.pdf"], date(2026, 5, day))
    figures = report(home, tmp_path / "out", "2026-Q2")
    assert int(figures["overdue"]) == int(figures["invoices.timeliness[overdue]"]) + 2  # with the empty file
    modes = {stat.S_IMODE(each.stat().st_mode) for each in (tmp_path / "out", *(tmp_path / "out").rglob("*"))}
    assert modes == {0o700, 0o600}


def test_a_public_edition_is_held_against_the_earlier_ones(home, tmp_path):
    review_into(home, [copy_of("SE-0001", tmp_path / "one.txt", "XX-1")], date(2026, 5, 5))
    first = report(home, tmp_path / "first", "2026-05-01..2026-05-04", public=True)
    second = report(home, tmp_path / "second", "2026-05-01..2026-05-05", public=True)
    assert {"billed", "invoices"} <= first.keys()
    assert not [id for id in second if id.startswith(("billed", "invoices"))]
    assert verify_bundle(tmp_path / "second", open_home(home), None).problems == []
    # The same figures again, or those of another quarter, tell nothing new.
    assert report(home, tmp_path / "again", "2026-05-01..2026-05-04", public=True).keys() == first.keys()
    assert "billed" in report(home, tmp_path / "other", "2026-Q1", public=True)


def test_no_public_edition_is_held_against_an_earlier_one_whose_queries_were_edited(home, tmp_path):
    report(home, tmp_path / "first", "2026-Q2", public=True)
    (stored,) = (home / "reports").glob("*.json")
    stored.write_bytes(stored.read_bytes().replace(b"2026-", b"2020-"))
    with pytest.raises(SubawardError, match="missing or was edited"):
        report(home, tmp_path / "second", "2026-Q2", public=True)


def test_bundles_that_format_1_sealed_still_verify(tmp_path):
    """Their own figures hash every column of every view, and their data has names that are now tables of ours."""
    shutil.unpack_archive(Path(__file__).with_name("sealed") / "format-1.zip", tmp_path)
    review_into(tmp_path / "home", [INVOICES / "SI-0020.txt"], date(2026, 6, 9))
    found = [
        verify_bundle(tmp_path / each, open_home(tmp_path / "home"), None) for each in ("full", "public")
    ]
    assert [(each.problems, each.figures) for each in found] == [([], 66), ([], 4)]
    assert "own_payments" not in report(tmp_path / "home", tmp_path / "next", "2026-Q2", public=True)


OWN = """
figures:
  - {id: paid_low_risk, label: Paid, unit: cents, definition: Paid where the risk is low., value: sum(paid_cents),
     rows: "SELECT * FROM payments JOIN subawards USING (account) WHERE (attributes ->> 'Risk') = 'Low'"}
"""


@pytest.mark.usefixtures("no_suites")
def test_a_report_has_the_portfolio_and_its_own_queries_see_the_register_and_payments(tmp_path):
    home = open_home(tmp_path / "own")
    register(home, attributes="{Risk: Low}")
    register(home, subaward="S-32", po_numbers="PO-78", subrecipient="College No. 2", obligated="")
    receive(home, tmp_path, *bills(1000, 1100))
    pay(home, "INV-1,S-31,1000,1000,Paid,2026-06-20,501", "INV-2,S-31,1100,1100,Paid,2026-07-20,502")
    (tmp_path / "spec.yaml").write_text(OWN)
    for out, *flags in (["full"], ["public", "--public"]):
        done = subaward(
            home,
            "report",
            "--out",
            tmp_path / out,
            "--signed-by",
            "Ana",
            "--spec",
            tmp_path / "spec.yaml",
            *flags,
        )
        assert done.exit_code == 0, done.output
    figures = values(tmp_path / "full")
    assert (figures["paid_low_risk"], figures["portfolio_billed.subaward[S-31]"]) == ("2100.00", "2100.00")
    assert (figures["invoices.timeliness[in-time]"], figures["invoices.timeliness[late]"]) == ("1", "1")
    assert (
        "| S-32 College No. 2 | – | $0.00 | 0 | 0 | – | 2026-12-31 |"
        in (tmp_path / "full/report.md").read_text()
    )
    assert not any(b"S-31" in each.read_bytes() for each in (tmp_path / "public").rglob("*.*"))
    pay(home, "INV-1,S-31,1000,1000,Void,2026-06-20,501")
    assert verify_bundle(tmp_path / "full", home, None).problems == []
