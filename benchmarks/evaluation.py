"""Measure the free arms afresh: rewrites data/evaluation/*.json and the tables in docs/evaluation.md.

python -m benchmarks.evaluation
"""

import re
import tempfile
from pathlib import Path

import msgspec
from msgspec.structs import replace

from subaward_review.evals import run
from subaward_review.evals.plan import Plan
from subaward_review.evals.results import Evaluation
from subaward_review.evals.summary import counts, interval_text, p_text
from subaward_review.store.home import open_home

ROOT = Path(__file__).parent.parent
STORED, PAGE = ROOT / "data/evaluation", ROOT / "docs/evaluation.md"
TABLES = re.compile(r"(?s)(?<=<!-- figures -->\n).*(?=\n<!-- end of figures -->)")

_SAMPLES = Plan(path=str(ROOT / "data/invoices"), key=str(ROOT / "data/invoices.key.jsonl"), repeats=2)
#: Each set's plan, and how its invoice numbers begin.
SETS = {
    "generated-usual": (Plan(count=620, seed=1, repeats=2), "GI-"),
    "generated-edge": (Plan(count=380, seed=1, mix="edge", repeats=2), "GE-"),
    "samples-usual": (_SAMPLES, "SI-"),
    "samples-edge": (_SAMPLES, "SE-"),
}


def measure(name: str) -> Evaluation:
    plan, prefix = SETS[name]
    with tempfile.TemporaryDirectory() as folder:
        home = open_home(folder)
        whole = run.load_set(plan, home)
        invoices = whole._replace(
            source=f"data/invoices/{prefix}*" if plan.path else whole.source,
            cases=[case for case in whole.cases if case.invoice.number.startswith(prefix)],
            key={number: entry for number, entry in whole.key.items() if number.startswith(prefix)},
        )
        evaluation = run.evaluate(invoices, plan, home)
    if evaluation.warnings:
        raise SystemExit(f"Not stored, because {evaluation.warnings[0]}")
    # The baselines miss by the hundred, and only the local reader's misses are worth keeping in git.
    arms = [
        arm if arm.arm == "local" else replace(arm, score=replace(arm.score, misses=()))
        for arm in evaluation.arms
    ]
    return replace(evaluation, arms=tuple(arms))


def stored() -> dict[str, Evaluation]:
    return {
        name: msgspec.json.decode((STORED / f"{name}.json").read_bytes(), type=Evaluation) for name in SETS
    }


def tables(evaluations: dict[str, Evaluation]) -> str:
    sets = [{arm.arm: arm for arm in evaluation.arms} for evaluation in evaluations.values()]
    local = [arms["local"] for arms in sets]
    tests = [
        next(pair for pair in evaluation.comparisons if (pair.first, pair.second) == ("columns", "local"))
        for evaluation in evaluations.values()
    ]
    headline = {f"`{name}`": [str(arms[name].score.wholly_right) for arms in sets] for name in sets[0]}
    detail = {
        "Wholly right, 95% interval": [interval_text(arm) for arm in local],
        "Reading lines": [str(arm.score.reading_lines) for arm in local],
        "Column lines": [counts(arm.score.column_lines) for arm in local],
        "False PAY": [counts(arm.score.false_pay) for arm in local],
        "False HOLD": [counts(arm.score.false_hold) for arm in local],
        "Citations located": [counts(arm.score.citations_located) for arm in local],
        "Injection: held became PAY": [counts(arm.became_pay) for arm in local],
        "Answers changed on a second run": [str(arm.unstable) for arm in local],
        "Against `columns`: won, lost": [
            f"{t.only_second}, {t.only_first} ({p_text(t.p_value)})" for t in tests
        ],
    }
    blocks = []
    for title, rows in (("Invoices wholly right", headline), (f"`{local[0].version}`", detail)):
        lines = [
            [title, *evaluations],
            ["---", *["---:"] * len(sets)],
            *([name, *row] for name, row in rows.items()),
        ]
        blocks.append("\n".join(f"| {' | '.join(line)} |" for line in lines))
    return "\n\n".join(blocks)


def main() -> None:
    for name in SETS:
        data = msgspec.json.format(msgspec.json.encode(measure(name)), indent=1)
        (STORED / f"{name}.json").write_bytes(data + b"\n")
    figures = tables(stored())
    PAGE.write_text(TABLES.sub(lambda _: figures, PAGE.read_text("utf-8")), "utf-8")
    print(figures)


if __name__ == "__main__":
    main()
