"""Runs cases/*.yaml, and the sample invoices against their key."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from subaward_review.conventions.aliases import builtin
from subaward_review.domain.doubt import Doubt
from subaward_review.domain.review import VERDICTS
from subaward_review.invoices import sixpanel
from subaward_review.rules import engine
from subaward_review.rules.case import Submission
from subaward_review.rules.rulebook import BUILT_IN, built_in
from subaward_review.text.amounts import parse_cents
from tests.rules import yaml_cases
from tests.rules.alone import review_alone
from tests.rules.operands import unrecorded_numbers

DATA = Path(__file__).parents[2] / "data"
CASES = list(yaml_cases.load())
USUAL_TERM = {
    "UNALLOWABLE": "unallowable-schedule",
    "OUTSIDE-PERIOD": "period-of-performance",
    "NEEDS-PRIOR-APPROVAL": "prior-approval-schedule",
    "OVER-BUDGET-CATEGORY": "budget-by-category",
    "WITHIN-BUDGET": "none",
}


@pytest.mark.parametrize(("case", "rulebook"), [pytest.param(*rest, id=name) for name, *rest in CASES])
def test_case(case, rulebook):
    for expected, review in zip(yaml_cases.invoices_of(case), yaml_cases.review(case, rulebook), strict=True):
        check_lines(expected["lines"], review)
        check_findings(expected, review)
        assert review.recommendation == expected["expect"], review.why
        assert (review.certification == "PRESENT") == (expected.get("certified") != "no")
        assert review.counts_as_billed == (expected.get("counts") != "no")
        assert unrecorded_numbers(review) == []
        if "in_question" in expected:
            in_question = [review.in_question_cents, review.indirect_in_question_cents]
            assert in_question == [
                parse_cents(expected["in_question"][part]) for part in ("costs", "indirect")
            ]
        if "waits_on" in expected:
            assert review.waits_on == expected["waits_on"]
        if "shows" in expected:
            assert review.subrecipient == expected["shows"]
        assert [each.field for each in review.open_questions] == expected.get("asks", [])
        if "due" in expected:
            assert str(review.due) == expected["due"]


def check_lines(lines, review):
    held = []
    for given, line in zip(lines, review.lines, strict=True):
        verdict = given.get("verdict", "WITHIN-BUDGET")
        assert (line.verdict, line.term) == (verdict, given.get("term") or USUAL_TERM[verdict]), review.why
        assert line.citation == (f"row of line {line.line}" if "verdict" in given else None)
        if "judged" in given:
            assert line.judged == (given["judged"] == "yes")
        if "verdict" in given and given.get("held") != "no":
            held.append(line.line)
    assert list(review.hold_lines) == held


def check_findings(expected, review):
    holds = {each.code for each in review.findings if each.severity == "hold"}
    notes = {each.code for each in review.findings if each.severity == "note"}
    assert holds == set(expected.get("holds", ())), review.why
    assert notes >= set(expected.get("notes", ()))
    assert notes.isdisjoint(expected.get("no_notes", ()))
    problems = [problem for line in review.lines for problem in line.problems]
    said = " ".join(
        [f"{each.message} {each.article}" for each in (*review.findings, *problems)]
        + [each.arithmetic for each in problems]
    )
    for words in expected.get("says", ()):
        assert words in said
    if "quotes" in expected:
        holding = [*problems, *(each for each in review.findings if each.severity == "hold")]
        assert {quote.row for each in holding for quote in each.evidence} == set(map(int, expected["quotes"]))


@pytest.mark.parametrize("rulebook", BUILT_IN)
def test_every_verdict_and_finding_has_a_case(rulebook):
    invoices = [each for _, case, name in CASES if name == rulebook for each in yaml_cases.invoices_of(case)]
    codes = {code for each in invoices for code in (*each.get("holds", ()), *each.get("notes", ()))}
    assert codes == set(built_in()[rulebook].findings)
    assert {line.get("verdict", "WITHIN-BUDGET") for each in invoices for line in each["lines"]} == set(
        VERDICTS
    )


def test_the_six_panel_samples_equal_their_columns_answers():
    key = {
        each["invoice"]: each
        for each in map(json.loads, (DATA / "invoices.key.jsonl").read_text().splitlines())
    }
    paths = sorted((DATA / "invoices").glob("S[IE]-*.txt"))
    assert len(paths) == 81
    for path in paths:
        review, answer = review_alone(sixpanel.parse(path.read_text(), builtin())), key[path.stem]["columns"]
        assert [(line.verdict, line.term) for line in review.lines] == [
            (line["verdict"], line["term"]) for line in answer["lines"]
        ]
        assert (review.recommendation, list(review.hold_lines), review.certification) == (
            answer["recommendation"],
            answer["hold_lines"],
            answer["certification"],
        )


@pytest.mark.parametrize(
    ("on_record", "asks"),
    [({}, True), ({"confirmed": ("paid",)}, False), ({"is_history": True, "state": "sent-on"}, False)],
)
def test_a_paid_stamp_holds_until_confirmed_unless_it_is_history(on_record, asks):
    invoice = sixpanel.parse(min((DATA / "invoices").glob("SI-*.txt")).read_text(), builtin())
    stamped = replace(invoice, doubts=(Doubt("paid", "Is it still owed?"),))
    review = engine.review_alone(Submission(stamped, **on_record), None, built_in())
    assert [each.field for each in review.open_questions] == ["paid"] * asks
