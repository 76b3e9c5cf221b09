"""An invented held invoice, fixed here so that the scripted drafts do not depend on the rules' wording."""

from datetime import date

from subaward_review.domain.review import Finding, LineReview, Operand, Problem, Review
from subaward_review.domain.terms import Period

EQUIPMENT = Problem(
    rule="S-4",
    verdict="NEEDS-PRIOR-APPROVAL",
    term="prior-approval-schedule",
    article="Article 8",
    message="is one item at $12,750.00, at or over the equipment threshold of $5,000.00",
    holds=True,
    operands=(Operand("unit price", 1275000, "cents"), Operand("equipment threshold", 500000, "cents")),
    kind="equipment",
)
WINE = Problem(
    rule="S-2",
    verdict="UNALLOWABLE",
    term="unallowable-schedule",
    article="2 CFR 200.423",
    message="bills $640.00 for alcohol, which is unallowable",
    holds=True,
    kind="alcohol",
    words="2 cases of wine",
)
INDIRECT = Problem(
    rule="S-5",
    verdict="INDIRECT-RATE-WRONG",
    term="indirect-cost-base",
    article="Article 5.2",
    message="bills $15,283.20, but the agreed rate on the agreed base gives $9,163.20",
    holds=True,
    operands=(
        Operand("billed indirect", 1528320, "cents"),
        Operand("expected indirect", 916320, "cents"),
        Operand("agreed rate", "48", "percent"),
        Operand("agreed base", 1909000, "cents"),
    ),
    arithmetic="48% x $19,090.00 = $9,163.20",
)
GAP = Finding(
    "cumulative-mismatch",
    "hold",
    (1,),
    "Line 1 prints a cumulative of $40,000.00, but earlier invoices and this one come to $36,900.00.",
    operands=(Operand("printed cumulative", 4000000, "cents"), Operand("recomputed", 3690000, "cents")),
)


def held_line(number, category, cents, row, problem):
    return LineReview(
        number, category, cents, problem.verdict, problem.term, row, f"row {30 + number}", (problem,)
    )


REVIEW = Review(
    invoice="INV-0042",
    subaward="SUB-7731-02",
    subrecipient="Eastfell University",
    period=Period(date(2026, 1, 1), date(2026, 3, 31)),
    received=date(2026, 4, 14),
    lines=(
        LineReview(1, "Personnel", 1845000, "WITHIN-BUDGET", "none", None),
        held_line(
            2, "Supplies", 1275000, "2  Supplies  2026-03-25  $12,750.00  Spectrum analyzer, qty 1", EQUIPMENT
        ),
        held_line(3, "Other", 64000, "3  Other  2026-02-11  $640.00  Reception. 2 cases of wine", WINE),
        held_line(4, "Indirect", 1528320, "4  Indirect  2026-03-31  $15,283.20  F&A at 48 pct", INDIRECT),
    ),
    recommendation="HOLD",
    hold_lines=(2, 3, 4),
    certification="PRESENT",
    findings=(GAP,),
    confidence=0.97,
    why="Line 3 is alcohol.",
    id="held",
    billed_cents=4712320,
    in_question_cents=1951000,
    indirect_in_question_cents=30720,
)
