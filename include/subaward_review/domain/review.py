"""A review: the JSON that `subaward review --json` prints. No field of it can pay or approve anything."""

from datetime import date
from typing import Literal

from msgspec import Struct

from subaward_review.domain.quote import Quote
from subaward_review.domain.reading import Reading
from subaward_review.domain.terms import Period

UNALLOWABLE = "UNALLOWABLE"
OUTSIDE_PERIOD = "OUTSIDE-PERIOD"
NEEDS_PRIOR_APPROVAL = "NEEDS-PRIOR-APPROVAL"
INDIRECT_RATE_WRONG = "INDIRECT-RATE-WRONG"
OVER_BUDGET = "OVER-BUDGET-CATEGORY"
WITHIN_BUDGET = "WITHIN-BUDGET"
VERDICTS = (
    UNALLOWABLE,
    OUTSIDE_PERIOD,
    NEEDS_PRIOR_APPROVAL,
    INDIRECT_RATE_WRONG,
    OVER_BUDGET,
    WITHIN_BUDGET,
)

Unit = Literal["cents", "percent", "date", "count", "text"]


class Operand(Struct, frozen=True, gc=False):
    """One value behind a finding. Cents and counts are integers; a percentage or an ISO date is text."""

    name: str
    value: int | str
    unit: Unit


class Problem(Struct, frozen=True, omit_defaults=True):
    """One rule that reached one line. Every number in `message` and `arithmetic` is among the operands."""

    rule: str
    verdict: str
    term: str
    #: The term's article, or its section of 2 CFR.
    article: str
    message: str
    holds: bool
    operands: tuple[Operand, ...] = ()
    arithmetic: str = ""
    kind: str = ""
    #: The words of the description that show it.
    words: str = ""
    #: The rows of ledger detail that it is about, where a transaction gave the line its verdict.
    evidence: tuple[Quote, ...] = ()


class Finding(Struct, frozen=True):
    code: str
    severity: Literal["hold", "note"]
    lines: tuple[int, ...]
    message: str
    article: str = ""
    operands: tuple[Operand, ...] = ()
    evidence: tuple[Quote, ...] = ()


class LineReview(Struct, frozen=True):
    line: int
    category: str
    amount_cents: int
    verdict: str
    term: str
    citation: str | None
    #: Where the row stands in the source, such as "page 2, row 14".
    place: str = ""
    #: Every rule that fired, in the rulebook's order. The first gives the verdict.
    problems: tuple[Problem, ...] = ()
    #: The reading that counted.
    reading: Reading | None = None


class Review(Struct, frozen=True, kw_only=True):
    source: str = ""
    status: Literal["reviewed"] = "reviewed"
    invoice: str
    subaward: str
    lines: tuple[LineReview, ...]
    recommendation: Literal["PAY", "HOLD"]
    hold_lines: tuple[int, ...]
    certification: Literal["PRESENT", "MISSING-CERTIFICATION"]
    findings: tuple[Finding, ...]
    confidence: float | None
    why: str
    #: Derived from the file's content, so it is the same in every home.
    id: str = ""
    subrecipient: str = ""
    period: Period | None = None
    #: The sum of the lines.
    billed_cents: int = 0
    #: What the holds are about, and the indirect cost that rides on it. Never an amount to pay.
    in_question_cents: int = 0
    indirect_in_question_cents: int = 0
    #: The number of the revision that replaces this invoice.
    superseded_by: str | None = None
    #: False for a duplicate, and for an invoice that was superseded or returned.
    counts_as_billed: bool = True
    received: date | None = None
    due: date | None = None
    reader: str = "columns"
    rulebook: str = ""
    #: "register v3", "printed on the invoice" or "none".
    terms_version: str = ""


class Quarantined(Struct, frozen=True, kw_only=True):
    source: str
    status: Literal["quarantined"] = "quarantined"
    reason: str
