import json
import re
import shutil
from datetime import date

import pyarrow.compute as pc
import pyarrow.parquet as pq
import pytest

from subaward_review.domain.errors import UsageError
from subaward_review.store import Store, ledger
from subaward_review.store.home import open_home
from subaward_review.writing import periods, seal
from subaward_review.writing.bundle import export
from subaward_review.writing.verification import audit_report, verify_bundle
from tests.writing.conftest import review_into
from tests.writing.samples import INVOICES

SPEC = """
languages: [en]
signers: [Analyst, Director]
data: {visits: visits.csv}
figures:
  - {id: visit_cost, label: Cost of visits, unit: dollars, definition: What site visits cost., compare: true,
     rows: "SELECT * FROM visits WHERE day BETWEEN $start AND $end", value: sum(cost), by: [site]}
  - {id: notes, label: Notes, unit: count, definition: Findings on file., rows: SELECT count(*) FROM findings}
templates: [{name: board, file: board.md}]
requires:
  - {item: Cost of site visits, figure: visit_cost}
  - {item: Staff names, withheld: They are personal data.}
"""
VISITS = (
    '\ufeffDay;Site;Cost\r\n2026-04-02;007;"$1,200.10"\r\n2026-05-02;<b>008;0.20\r\n2026-01-05;007;2000\r\n'
)
BOARD = (
    '# For the board\n\nThe cost of visits {{ figure("visit_cost.trend") }}, to {{ figure("visit_cost") }}.\n'
)
SIGNED = ["--signed-by", "analyst=Ana Núñez", "--signed-by", "Director=Bo Rose"]


@pytest.fixture(scope="module")
def sealed(two_quarters, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sealed")
    home = open_home(shutil.copytree(two_quarters, folder / "home"))
    with Store(home) as store:
        export(store, folder / "bundle", ["Ana Núñez"])
    return home, folder / "bundle"


@pytest.fixture
def spec(tmp_path):
    for name, text in {"spec.yaml": SPEC, "visits.csv": VISITS, "board.md": BOARD}.items():
        (tmp_path / name).write_text(text)
    return tmp_path / "spec.yaml"


def values(bundle):
    return {
        each["id"]: each["value"] for each in json.loads((bundle / "receipts.json").read_text())["figures"]
    }


def test_the_figures_agree_with_the_sample_key(sealed):
    key = [json.loads(line) for line in (INVOICES.parent / "invoices.key.jsonl").read_text().splitlines()]
    held = [each["invoice"][:2] for each in key if each["columns"]["recommendation"] == "HOLD"]
    totals = [
        re.search(r"TOTAL THIS INVOICE +\$(\S+)", path.read_text())[1] for path in INVOICES.glob("SI-*")
    ]
    figures = values(sealed[1])
    assert (figures["invoices"], figures["invoices.previous"], figures["invoices.trend"]) == (
        "62",
        "19",
        "rose",
    )
    assert (int(figures["held"]), int(figures["held.previous"])) == (held.count("SI"), held.count("SE"))
    assert int(figures["billed"].replace(".", "")) == sum(int(re.sub(r"\D", "", total)) for total in totals)
    assert [figures[id] for id in ("ledger_received", "stored.fate[quarantined]", "unreconciled")] == [
        "63",
        "1",
        "0",
    ]


def test_the_html_stands_alone_and_each_chart_has_its_table(sealed):
    for name, language in (("report.html", "en"), ("report.es.html", "es")):
        page = (sealed[1] / name).read_text()
        assert f'<html lang="{language}">' in page
        assert not re.search(r"https?:|<script|<img|<link", page)
        assert page.count('<svg role="img"') == page.count("</figure>\n<table>") == 3


def test_every_file_of_a_bundle_is_caught_when_it_is_tampered_with(sealed, tmp_path):
    home, bundle = sealed[0], shutil.copytree(sealed[1], tmp_path / "bundle")
    assert verify_bundle(bundle, home, None).problems == []
    files = [path for path in bundle.rglob("*") if path.is_file()]
    assert len(files) == 17
    for path in files:
        data = path.read_bytes()
        path.write_bytes(data + b"\n")
        assert any(path.name in problem for problem in verify_bundle(bundle, home, None).problems)
        path.unlink()
        assert verify_bundle(bundle, home, None).problems
        path.write_bytes(data)
    (bundle / "extra.md").write_text("Approved.")
    assert verify_bundle(bundle, home, None).problems


def reseal(bundle):
    names = json.loads((bundle / "seal.json").read_text())["files"]
    (bundle / "seal.json").write_bytes(
        seal.make_seal({name: (bundle / name).read_bytes() for name in names}, None)
    )
    return seal.digest((bundle / "seal.json").read_bytes())


def test_an_edited_figure_fails_under_a_new_seal_and_even_a_new_ledger_entry(sealed, tmp_path):
    home = open_home(shutil.copytree(sealed[0].root, tmp_path / "home"))
    bundle = shutil.copytree(sealed[1], tmp_path / "bundle")
    receipts = bundle / "receipts.json"
    receipts.write_text(receipts.read_text().replace('"value": "62"', '"value": "61"', 1))
    digest = reseal(bundle)
    assert "no entry for this seal" in verify_bundle(bundle, home, None).problems[0]
    ledger.append(home, "report", ledger.entries(home)[-1] | {"seal_sha256": digest, "hash": ""})
    assert verify_bundle(bundle, home, None).problems == [
        "the figure invoices is stated as 61, and the data gives 62"
    ]


def test_later_nights_do_not_break_a_bundle_and_the_differences_are_shown(subaward, home, spec, tmp_path):
    assert subaward("report", "--out", tmp_path / "one", "--spec", spec, *SIGNED).exit_code == 0
    late = tmp_path / "late.txt"
    late.write_text((INVOICES / "SI-0002.txt").read_text().replace("0002", "0999"))
    review_into(home, [late], date(2026, 6, 1))
    subaward("decide", "SI-0002", "returned", "--by", "Ana", "--why", "Over budget")
    (tmp_path / "visits.csv").unlink()
    subaward("report", "--out", tmp_path / "two", "--signed-by", "Ana")
    result = subaward("verify", tmp_path / "one", tmp_path / "two", "--json")
    differing = {row["figure"]: row["values"] for row in map(json.loads, result.stdout.splitlines()[2:])}
    assert result.exit_code == 0
    assert list(differing["invoices"].values()) == ["62", "63"]
    assert list(differing["invoices.timeliness[late]"].values()) == ["0", "1"]
    assert "clock_days" not in differing


def test_an_edited_table_fails_the_bundle(sealed, tmp_path):
    home = shutil.copytree(sealed[0].root, tmp_path / "home")
    for path in (home / "tables" / "reviews").glob("*.parquet"):
        table = pq.read_table(path)
        place = table.column_names.index("billed_cents")
        pq.write_table(table.set_column(place, "billed_cents", pc.add(table["billed_cents"], 1)), path)
    assert any(
        "figure billed is stated as" in p for p in verify_bundle(sealed[1], open_home(home), None).problems
    )


def test_a_keyed_seal_needs_its_key(subaward, monkeypatch, spec, tmp_path):
    bundle = tmp_path / "out"
    monkeypatch.setenv("SUBAWARD_REPORT_KEY", "correct horse")
    subaward("report", "--out", bundle, "--spec", spec, *SIGNED)
    assert not any(b"correct horse" in path.read_bytes() for path in bundle.rglob("*.*"))
    assert [bool(verify_bundle(bundle, None, key).problems) for key in ("correct horse", "other", None)] == [
        0,
        1,
        1,
    ]
    reseal(bundle)
    assert subaward("verify", bundle, "--files-only").exit_code == 1


def test_a_spec_adds_figures_templates_and_required_items(subaward, spec, tmp_path):
    assert subaward("report", "--out", tmp_path / "out", "--spec", spec, *SIGNED).exit_code == 0
    assert "The cost of visits fell, to $1,200.30." in (tmp_path / "out" / "board.md").read_text()
    assert values(tmp_path / "out")["visit_cost.site[007]"] == "1200.10"
    page = (tmp_path / "out" / "report.html").read_text()
    assert all(words in page for words in ("They are personal data.", "&lt;b&gt;008", "Bo Rose"))


def test_a_public_sum_of_your_own_does_not_tell_its_row_count(subaward, spec, tmp_path):
    spec.write_text(SPEC.replace("by: [site]", "person: nobody"))
    (tmp_path / "visits.csv").write_text("day,cost\n" + "2026-04-02,1.50\n" * 12 + "2026-01-02,9.00\n")
    assert subaward("report", "--out", tmp_path / "out", "--spec", spec, *SIGNED, "--public").exit_code == 0
    figures = json.loads((tmp_path / "out" / "receipts.json").read_text())["figures"]
    own = [(each["id"], each["value"], each["receipt"]["rows"]) for each in figures if "visit" in each["id"]]
    assert own == [("visit_cost", "18.00", None)]
    assert subaward("verify", tmp_path / "out").exit_code == 0


def test_the_starter_spec_works_and_its_public_edition_shows_no_small_count(subaward, tmp_path):
    subaward("report", "--start-spec", tmp_path / "s.yaml")
    out = tmp_path / "out"
    assert (
        subaward(
            "report", "--out", out, "--spec", tmp_path / "s.yaml", "--signed-by", "A", "--public"
        ).exit_code
        == 0
    )
    figures = json.loads((out / "receipts.json").read_text())["figures"]
    assert not [each for each in figures if each["unit"] == "count" and 0 < abs(int(each["value"])) <= 10]
    assert "*withheld*" in (out / "report.md").read_text()
    assert not any(b"Eastfell" in path.read_bytes() for path in out.rglob("*.*"))
    assert subaward("verify", out).exit_code == 0
    (tmp_path / "zero.md").write_text((out / "report.md").read_text().replace("*withheld*", "0", 1))
    assert subaward("audit", tmp_path / "zero.md", "--report", out).exit_code == 1


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("spec.yaml", "languages: [en]", "languages: [en", "not a valid report spec"),
        ("spec.yaml", "languages", "langauges", "unknown field `langauges`"),
        ("spec.yaml", "languages: [en]", "signers: []", "given twice"),
        ("spec.yaml", "id: notes", "id: billed", "already a figure"),
        ("spec.yaml", "FROM findings", "FROM nowhere", "the query of the figure notes failed"),
        ("spec.yaml", "count(*) FROM findings", "line FROM lines WHERE false", "returns nothing"),
        ("spec.yaml", "count(*) FROM findings", "line FROM lines", "more than one cell"),
        ("spec.yaml", "SELECT count(*) FROM findings", "DROP TABLE invoices", "a single SELECT"),
        ("spec.yaml", "FROM findings", "FROM read_text('README.md')", "disabled"),
        ("spec.yaml", "count(*) FROM findings", "random()", "never be verified"),
        ("spec.yaml", ", figure: visit_cost}", "}", "perhaps `figure: visit_cost"),
        ("spec.yaml", "file: board.md", "file: gone.md", "cannot read"),
        ("board.md", '{{ figure("visit_cost.trend") }}', "rose", "rose"),
        ("board.md", "to {{", "and doubled, to {{", "doubled"),
        ("board.md", "The cost of visits", '{{ fixed("Most visits") }}', "Most"),
        ("board.md", "visit_cost.trend", "cost.trend", "there is no figure"),
    ],
)
def test_a_bad_spec_gets_a_clear_message_and_leaves_nothing(subaward, home, spec, file, old, new, message):
    path = spec.with_name(file)
    path.write_text(path.read_text().replace(old, new))
    before = sorted(spec.parent.iterdir()), (home / "ledger.jsonl").read_bytes()
    result = subaward("report", "--out", spec.with_name("out"), "--spec", spec, *SIGNED)
    assert (result.exit_code, message in result.stderr) == (1, True), result.stderr
    assert (sorted(spec.parent.iterdir()), (home / "ledger.jsonl").read_bytes()) == before


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([], "without sign-off"),
        (["--signed-by", " "], "a person's name"),
        (SIGNED[:2], "Director=NAME"),
        ([*SIGNED[:3], "Director=NUNEZ, Dr. Ana"], "a different person"),
        ([*SIGNED, "--period", "2024-Q1"], "nothing to report"),
    ],
)
def test_nothing_is_written_without_sign_off_or_invoices(subaward, spec, flags, message):
    result = subaward("report", "--out", spec.with_name("out"), "--spec", spec, *flags)
    assert (result.exit_code > 0, message in result.stderr, spec.with_name("out").exists()) == (
        True,
        True,
        False,
    )


@pytest.mark.parametrize(
    ("name", "old", "new", "passes"),
    [
        ("report.md", "Each invoice was checked", "Our office checked each invoice", True),
        ("report.md", "The amount billed rose", "This quarter, total billing increased", True),
        ("report.md", "## By cause", "## Why invoices were held", True),
        ("report.md", "The amount billed rose", "The amount billed fell", False),
        ("report.md", "The amount billed rose", "The amount billed never rose", False),
        ("report.md", "The amount billed rose", "The amount billed doubled", False),
        ("report.md", "The amount billed rose", "The amount in question rose", False),
        ("report.md", "The amount billed rose", "Sadly, the amount in question rose", False),
        ("report.md", "## By cause", "Most invoices were late.\n\n## By cause", False),
        ("report.md", "## By cause", "Audit findings fell.\n\n## By cause", False),
        ("report.md", "| Previous period | This period |", "| This period | Previous period |", False),
        (
            "report.md",
            "| Amount billed | Invoices | Invoices held",
            "| Amount billed | Invoices held | Invoices",
            False,
        ),
        ("report.md", "| Open and overdue |", "| Acted on in time |", False),
        ("report.md", "30 calendar days", "30 business days", False),
        ("report.es.md", "facturado subió", "facturado bajó", False),
        ("report.es.md", "facturado subió", "facturado se duplicó", False),
        ("report.html", ">62</text>", ">26</text>", False),
    ],
)
def test_an_edited_report_meets_the_same_gate(sealed, name, old, new, passes):
    text = (sealed[1] / name).read_text()
    assert old in text
    misses = audit_report(sealed[1], name, name.endswith("html"), text.replace(old, new, 1)).misses
    assert not misses if passes else misses


def test_a_period_is_followed_by_its_like():
    before = [
        str(periods.previous(periods.parse_period(text)))
        for text in ("2026-Q1", "2024-03", "2026-01-10..2026-01-19")
    ]
    assert before == ["2025-10-01 to 2025-12-31", "2024-02-01 to 2024-02-29", "2025-12-31 to 2026-01-09"]
    with pytest.raises(UsageError):
        periods.parse_period("2026-13")
