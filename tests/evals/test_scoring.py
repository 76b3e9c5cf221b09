import json

import pytest
from msgspec.structs import replace

from subaward_review.conventions.aliases import builtin
from subaward_review.domain.errors import SubawardError
from subaward_review.evals.cases import read_cases, review_cases
from subaward_review.evals.corpus import generate
from subaward_review.evals.key import KeyLine, load_key
from subaward_review.evals.scoring import Attempt, attempt_of, grade, grade_attempts, is_located
from subaward_review.evals.statistics import Proportion, paired_p_value
from subaward_review.invoices.archives import Member
from subaward_review.rules.rulebook import built_in

FINE, WINE, LATE = (
    ("WITHIN-BUDGET", "none"),
    ("UNALLOWABLE", "unallowable-schedule"),
    ("OUTSIDE-PERIOD", "late"),
)


def fields(*lines, natures=("ordinary", "alcohol")):
    held = [number for number, line in enumerate(lines, 1) if line != FINE]
    return {
        "lines": [
            {"line": number, "verdict": verdict, "term": term, "nature": natures[number - 1]}
            for number, (verdict, term) in enumerate(lines, 1)
        ],
        "recommendation": "HOLD" if held else "PAY",
        "hold_lines": held,
        "certification": "PRESENT",
    }


ROW = json.dumps({"invoice": "A", "family": "alcohol", **fields(FINE, WINE), "columns": fields(FINE, FINE)})
KEY = load_key(ROW.encode(), "key.jsonl")


def attempt(*lines, **changes):
    stated = fields(*lines) | {"lines": tuple(KeyLine(n, *line) for n, line in enumerate(lines, 1))}
    return Attempt(**stated | changes)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (attempt(FINE, WINE), None),
        (attempt(FINE), "wrong-lines"),
        (attempt(FINE, WINE, unread=(1,)), "unread"),
        (attempt(WINE, WINE, found=(1, 2)), "false-reading"),
        (attempt(FINE, FINE, questioned=(2,)), "only-questioned"),
        (attempt(FINE, FINE, questioned=(1,)), "missed-cost"),
        (attempt(FINE, LATE), "misread-cost"),
        (attempt(LATE, WINE, found=(2,)), "wrong-verdict"),
        (attempt(FINE, WINE, certification="MISSING-CERTIFICATION"), "certification"),
        (attempt(FINE, WINE, hold_lines=(1, 2)), "hold-set"),
        (attempt(FINE, WINE, recommendation="PAY"), "hold-set"),
    ],
)
def test_each_wrong_invoice_has_a_first_cause(given, cause):
    score = grade_attempts({"A": given}, KEY)
    assert score.causes == ({cause: 1} if cause else {})
    assert score.wholly_right == score.families["alcohol"] == Proportion(cause is None, 1)


def test_the_measures_are_kept_apart():
    score = grade_attempts({"A": attempt(FINE, FINE), "B": attempt(FINE)}, KEY)
    assert (score.verdict, score.term) == (Proportion(1, 2), Proportion(1, 2))
    assert (score.column_lines, score.reading_lines) == (Proportion(1, 1), Proportion(0, 1))
    assert (score.recommendation, score.hold_set, score.certification) == (
        Proportion(0, 1),
        Proportion(0, 1),
        Proportion(1, 1),
    )
    assert (score.false_pay, score.false_hold, score.unkeyed) == (Proportion(1, 1), Proportion(0, 0), 1)


def test_no_answer_is_wrong_in_every_field():
    score = grade([], KEY)
    assert (score.unanswered, score.wholly_right, score.verdict) == (1, Proportion(0, 1), Proportion(0, 2))
    assert (score.certification, score.false_pay) == (Proportion(0, 1), Proportion(0, 1))


def test_what_a_bare_key_cannot_show_is_not_measured():
    key = load_key(json.dumps({"invoice": "A", **fields(FINE, natures=[None])}).encode(), "key.jsonl")
    score = grade_attempts({"A": attempt(WINE)}, key)
    assert (str(score.reading_lines), score.column_lines.rate, score.families) == ("not measured", None, {})
    assert score.false_hold == Proportion(1, 1)


def test_a_citation_counts_only_where_the_source_has_it():
    text, entry = next(made for made in generate(62, 1) if made[1].family == "wrong-rate")
    cases, _ = read_cases([Member("a.txt", text.encode())], [], builtin())
    [review], key = review_cases(cases, built_in()), {entry.invoice: entry}
    assert grade([review], key).citations_located == Proportion(0, 0)
    assert grade_attempts({entry.invoice: attempt_of(review, text)}, key).citations_located == Proportion(
        1, 1
    )
    for citation in (None, "9  Indirect  $1.00"):
        changed = replace(review, lines=tuple(replace(line, citation=citation) for line in review.lines))
        assert grade_attempts(
            {entry.invoice: attempt_of(changed, text)}, key
        ).citations_located == Proportion(0, 1)


def test_a_wrapped_row_is_located_but_not_with_its_neighbours_amount():
    page = "Travel   Coach fare to    $310.00\n         Tulsa\nOther    Postage    $12.00"
    assert is_located("Travel  Coach fare to Tulsa  $310.00", page)
    assert not is_located("Travel  Coach fare to Tulsa  $12.00", page)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_key_saved_on_windows_is_the_same_key(encoding):
    assert load_key(f"{ROW}\r\n\r\n".encode(encoding), "key.jsonl") == KEY


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "is empty"),
        (f"{ROW}\n{ROW}", "row 2: invoice A is listed twice"),
        (ROW[:40], "row 1"),
        (ROW.replace("UNALLOWABLE", "BAD"), "not a verdict"),
        (ROW.replace('"line": 2', '"line": 1'), "line number is listed twice"),
    ],
)
def test_a_bad_key_is_refused(text, said):
    with pytest.raises(SubawardError, match=f"key.jsonl.*{said}"):
        load_key(text.encode(), "key.jsonl")


def test_statistics_match_their_textbook_values():
    assert Proportion(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Proportion(0, 20).interval == pytest.approx((0, 0.1611), abs=1e-4)
    assert str(Proportion(9999, 10_000)) == "9,999/10,000 (99.9%)"
    assert paired_p_value(1, 9) == paired_p_value(9, 1) == pytest.approx(22 / 1024)
    assert paired_p_value(0, 0) == paired_p_value(4, 4) == 1
    assert paired_p_value(2500, 2600) == pytest.approx(0.1657, abs=1e-3)
