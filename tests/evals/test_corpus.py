import ast
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner
from msgspec.structs import asdict, replace

from subaward_review import settings
from subaward_review.cli import main
from subaward_review.evals import run
from subaward_review.evals.corpus import generate, write_corpus
from subaward_review.evals.corpus.bank import load_bank
from subaward_review.evals.plan import Plan
from subaward_review.store.home import open_home
from tests import label_check

ROOT = Path(__file__).parents[2]
DESCRIPTIONS = ROOT / "include/subaward_review/evals/descriptions.txt"
PLAIN = "ordinary|Supplies|10.00|Tape\nordinary|Travel|20.00|Bus to Tulsa\nordinary|Other|30.00|Postage\n"


def corpus(*arguments):
    return CliRunner().invoke(main, ["corpus", *map(str, arguments)])


@pytest.mark.parametrize("mix", ["usual", "edge"])
def test_the_independent_check_confirms_the_key(tmp_path, mix):
    write_corpus(tmp_path, 620, 5, mix)
    assert label_check.check(tmp_path, tmp_path / "key.jsonl", DESCRIPTIONS) == []


def test_the_independent_check_confirms_the_samples():
    # Its parser reads six-panel text only, so the samples in other formats are all that it may name.
    others = sorted(path.stem for path in (ROOT / "data/invoices").iterdir() if path.suffix != ".txt")
    found = label_check.check(ROOT / "data/invoices", ROOT / "data/invoices.key.jsonl")
    assert found == [f"{name}: not in both the folder and the key" for name in others]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ('"indirect-cost-base"', '"indirect-cost-rate"'),
        ('"recommendation":"PAY"', '"recommendation":"HOLD"'),
        ('"nature":"alcohol"', '"nature":"lobbying"'),
    ],
)
def test_the_independent_check_notices_one_wrong_label(tmp_path, right, wrong):
    key = Path(write_corpus(tmp_path, 62, 5).key)
    key.write_text(key.read_text().replace(right, wrong, 1))
    assert len(label_check.check(tmp_path, key, DESCRIPTIONS)) == 1


def test_the_independent_check_imports_only_the_standard_library():
    nodes = list(ast.walk(ast.parse(Path(label_check.__file__).read_text())))
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    assert modules <= sys.stdlib_module_names


@pytest.mark.parametrize("mix", ["usual", "edge"])
def test_the_engine_gives_the_columns_answer_under_every_wording(tmp_path, mix):
    home, plan = open_home(tmp_path), Plan(count=310, seed=2, mix=mix, injection="none")
    invoices = run.load_set(plan, home)
    key = {number: replace(entry, **asdict(entry.columns)) for number, entry in invoices.key.items()}
    [arm] = run.run_arm("columns", invoices._replace(key=key), plan, home)
    assert arm.score.misses == ()
    assert arm.score.citations_located.rate == 1


def test_the_bytes_do_not_depend_on_the_hash_seed(tmp_path):
    made = []
    for hash_seed in "12":
        arguments = ["corpus", "--out", tmp_path / hash_seed, "--count", "70", "--seed", "3"]
        program = [sys.executable, "-c", "from subaward_review.cli import main; main()", *arguments]
        subprocess.run(program, env=settings.child_environment(PYTHONHASHSEED=hash_seed), check=True)
        made.append({path.name: path.read_bytes() for path in (tmp_path / hash_seed).iterdir()})
    assert made[0] == made[1]
    assert len(made[0]) == 71


def test_each_family_has_its_defect_and_only_that():
    held = {
        family: set() for family in ("clean", "decoy-note", "last-day", "budget-exact", "cheap-units", "tdc")
    }
    held |= {"wrong-base": {"indirect-cost-base"}, "wrong-rate": {"indirect-cost-rate"}}
    held |= {"day-after": {"period-of-performance"}, "budget-one-cent": {"budget-by-category"}}
    held |= {"knock-on": {"prior-approval-schedule", "indirect-cost-base"}}
    entries = [entry for mix in ("usual", "edge") for _, entry in generate(124, 9, mix)]
    for entry in (entry for entry in entries if entry.family in held):
        assert {line.term for line in entry.lines} - {"none"} == held[entry.family], entry.invoice
    assert Counter(entry.recommendation for entry in entries[:62]) == {"HOLD": 52, "PAY": 10}


def test_a_smaller_corpus_replaces_a_larger_and_spares_other_files(tmp_path):
    (tmp_path / "mine.md").write_text("keep")
    corpus("--out", tmp_path, "--count", 9)
    result = corpus("--out", tmp_path, "--count", 2, "--json")
    assert json.loads(result.stdout)["invoices"] == 2
    assert len(list(tmp_path.iterdir())) == 4


def test_somebody_elses_key_is_not_overwritten(tmp_path):
    (tmp_path / "key.jsonl").write_text('{"invoice": "INV-1"}\n')
    assert corpus("--out", tmp_path).exit_code == 2
    assert "INV-1" in (tmp_path / "key.jsonl").read_text()


def test_own_descriptions_in_either_form(tmp_path):
    mine = tmp_path / "mine.txt"
    line = {"nature": "alcohol", "category": "Other", "amount": 41.5, "description": "Rosé", "hard": True}
    mine.write_text(PLAIN + json.dumps(line) + "\n", encoding="utf-8-sig", newline="\r\n")
    result = corpus("--out", tmp_path / "out", "--descriptions", mine)
    assert "lobbying" in result.stderr
    assert any("$41.50" in path.read_text() and "Rosé" in path.read_text() for path in tmp_path.glob("out/*"))
    assert label_check.check(tmp_path / "out", tmp_path / "out/key.jsonl") == []


@pytest.mark.parametrize(
    "row",
    [
        "equipment|Other|10000|Scales, 4 units at $2,500",
        "equipment|Other|900|Scale",
        "alcohol|Other|90|Wine on 2024-03-01",
        "alcohol|Equipment|90|Wine",
    ],
)
def test_a_label_that_does_not_settle_the_answer_is_passed_over(tmp_path, row):
    (tmp_path / "mine.txt").write_text(PLAIN + row)
    assert not any(load_bank(tmp_path / "mine.txt").hidden.values())


@pytest.mark.parametrize("row", ["wine", "booze|Other|1|Wine", "alcohol|Other|1O|Wine", '{"nature": 1}'])
def test_a_bad_description_is_named_by_its_row(tmp_path, row):
    (tmp_path / "mine.txt").write_text(PLAIN + row)
    result = corpus("--out", tmp_path / "out", "--descriptions", tmp_path / "mine.txt")
    assert result.exit_code == 1
    assert "mine.txt, row 4" in result.stderr
