import json
import shutil
import sqlite3

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from subaward_review.domain.errors import SubawardError
from subaward_review.domain.terms import Terms
from subaward_review.invoices import sixpanel_rows
from subaward_review.office.decisions import Correction, decide
from subaward_review.office.register import register_terms
from subaward_review.office.verify import verify_home
from subaward_review.rules import outcome
from subaward_review.store import Store, commits, ledger
from subaward_review.store.home import open_home
from tests.reviewing import NIGHT, SAMPLES, drop, review, sample


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    home = open_home(tmp_path_factory.mktemp("original"))
    drop(home.folder / "inbox" / str(NIGHT), "SI-0001", "SI-0002")
    results, _ = review(home, reader="phrases")
    decide(
        home,
        results[0].id,
        "corrected",
        "A. Sample",
        "Grape juice",
        correction=Correction(line=3, kind="ordinary"),
    )
    drop(home.folder / "inbox" / str(NIGHT), "SI-0020")
    review(home)
    return home


@pytest.fixture
def home(original, tmp_path):
    return open_home(shutil.copytree(original.folder, tmp_path / "home"))


def problems(home):
    return " ".join(verify_home(home).problems)


def test_an_untouched_home_verifies_wherever_it_is_moved(home):
    found = verify_home(home)
    assert (found.problems, found.ledger_entries, found.invoices, found.reviews) == ([], 3, 3, 3)


def test_each_stored_file_is_caught_when_edited_or_removed(home):
    paths = [
        *home.folder.glob("tables/*/*"),
        *home.folder.glob("runs/*/results.parquet"),
        *home.folder.glob("runs/*/queue.csv"),
        *home.folder.glob("commits/*"),
        *home.folder.glob("ledger.*"),
    ]
    assert len(paths) > 20
    for path in paths:
        content = path.read_bytes()
        middle = len(content) // 2
        path.write_bytes(content[:middle] + bytes([content[middle] ^ 1]) + content[middle + 1 :])
        assert problems(home), path
        path.unlink()
        assert problems(home), path
        path.write_bytes(content)
    assert not problems(home)


def test_a_result_edited_with_a_parquet_library(home):
    path = next(home.folder.glob("tables/reviews/*"))
    table = pq.read_table(path)
    pq.write_table(
        table.set_column(table.schema.get_field_index("why"), "why", pa.array(["Fine"] * len(table))), path
    )
    assert f"{path.name} was edited" in problems(home)


def test_a_source_edited_in_place(home):
    path = home.folder / "inbox" / str(NIGHT) / "SI-0002.txt"
    path.write_text(path.read_text().replace("9,620.00", "9,260.00"))
    assert "SI-0002.txt has changed since it was reviewed" in problems(home)
    path.unlink()
    assert not problems(home)


def test_a_ledger_cut_short_even_with_its_head_rewritten(home):
    lines = (home.folder / "ledger.jsonl").read_text().splitlines(keepends=True)
    (home.folder / "ledger.jsonl").write_text("".join(lines[:-1]))
    assert "cut short" in problems(home)
    with pytest.raises(SubawardError, match="cut short"):
        review(home, SAMPLES / "SI-0003.txt")
    (home.folder / "ledger.head").write_text(f"2 {json.loads(lines[1])['hash']}\n")
    assert "the ledger has no entry for" in problems(home)


def test_an_edited_index(home):
    with sqlite3.connect(next(home.scratch().glob("*.sqlite"))) as db:
        db.execute("UPDATE reviews SET recommendation = 'PAY'")
    assert "index" in problems(home)
    shutil.rmtree(home.folder / "cache")
    assert not problems(home)
    assert Store(home).count("held") == 2


def test_reviews_and_invoices_are_really_derived_again(home, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(outcome, "why", lambda *_: "Another reason.")
        assert "the stored review of SI-0002 (SUB-SI0002-01) is not what its records give" in problems(home)
    monkeypatch.setattr(sixpanel_rows, "MAX_LINES", 1)
    assert "invoice SI-0002 is not what its source" in problems(home)


def test_a_review_that_was_closed_under_older_terms_is_judged_by_those(home, monkeypatch):
    decide(home, Store(home).find("SI-0002"), "sent-on", "A. Sample", "Agreed")
    register_terms(home, [Terms("SUB-SI0002-01")])
    review(home, drop(home.folder / "late", next=sample("SI-0002").replace("SI-0002", "SI-0902")))
    assert not problems(home)
    made = outcome.Review
    monkeypatch.setattr(outcome, "Review", lambda **fields: made(**fields | {"terms_version": "register v1"}))
    assert "review of SI-0002" in problems(home)
    assert "review of SI-0902" not in problems(home)


@pytest.mark.parametrize("path", [ledger.PATH, commits.path(3)])
def test_a_newer_format_is_refused(home, path):
    home.write(path, home.read(path).replace(b'"format":2', b'"format":3'))
    with pytest.raises(SubawardError, match=r"format 3.*upgrade"):
        review(home, SAMPLES / "SI-0003.txt")
    assert "upgrade" in problems(home)
