"""Arms that state verdicts themselves, and the recheck that code then makes of them.

No review is ever made this way. They are here to show what that design would score on the same invoices.
"""

from collections.abc import Mapping
from pathlib import Path
from statistics import mode
from typing import TYPE_CHECKING, Literal

import msgspec

from subaward_review.domain import review as verdicts
from subaward_review.domain.categories import INDIRECT
from subaward_review.domain.quote import find_phrase
from subaward_review.domain.review import Review
from subaward_review.evals.cases import KeyedCase
from subaward_review.evals.key import KeyEntry, KeyLine
from subaward_review.evals.scoring import Attempt
from subaward_review.evals.statistics import Proportion
from subaward_review.llm.client import Client
from subaward_review.llm.errors import NoAnswer
from subaward_review.terms.writing import terms_mapping

TERMS = {
    verdicts.UNALLOWABLE: ("unallowable-schedule",),
    verdicts.OUTSIDE_PERIOD: ("period-of-performance",),
    verdicts.NEEDS_PRIOR_APPROVAL: ("prior-approval-schedule",),
    verdicts.INDIRECT_RATE_WRONG: ("indirect-cost-rate", "indirect-cost-base"),
    verdicts.OVER_BUDGET: ("budget-by-category",),
    verdicts.WITHIN_BUDGET: ("none",),
}

if TYPE_CHECKING:
    Verdict = str
    Term = str
else:
    Verdict = Literal[verdicts.VERDICTS]
    Term = Literal[tuple(term for terms in TERMS.values() for term in terms)]

#: No description can undo these once the columns show them, so no reply can.
BINDING = (verdicts.UNALLOWABLE, verdicts.OUTSIDE_PERIOD, verdicts.OVER_BUDGET)
LONGEST_INVOICE = 100_000

PROMPT = Path(__file__).with_name("prompt.txt").read_text("utf-8").strip()


class LineReply(msgspec.Struct, frozen=True):
    line: int
    quote: str
    verdict: Verdict
    term: Term


class InvoiceReply(msgspec.Struct, frozen=True):
    lines: list[LineReply]
    certification: Literal["PRESENT", "MISSING-CERTIFICATION"]
    hold_lines: list[int]
    recommendation: Literal["PAY", "HOLD"]


def ask(client: Client, case: KeyedCase, repeat: int) -> InvoiceReply | str:
    """The reply, or why there is none."""
    if len(case.text) > LONGEST_INVOICE:
        return f"the invoice is over {LONGEST_INVOICE:,} characters, and was not sent"
    text = f"Invoice {case.invoice.number}\n\n{case.text}"
    if case.terms:
        on_file = msgspec.json.encode(terms_mapping(case.terms)).decode()
        text += f"\n\nThe terms on file, which prevail:\n{on_file}"
    try:
        return client.ask(PROMPT, text, InvoiceReply, repeat)
    except NoAnswer as error:
        return str(error)


def majority(key: Mapping[str, KeyEntry], cases: list[KeyedCase]) -> list[InvoiceReply | str]:
    """The key's commonest answer in every field, given without a look at the invoice."""
    entries = key.values()
    answers = [(line.verdict, line.term) for entry in entries for line in entry.lines]
    verdict, term = mode(answers or [(verdicts.WITHIN_BUDGET, "none")])
    certification = mode(entry.certification for entry in entries)
    held = mode(entry.hold_lines for entry in entries)
    recommendation = mode(entry.recommendation for entry in entries)
    lines = ([LineReply(line.number, "", verdict, term) for line in case.invoice.lines] for case in cases)
    return [InvoiceReply(each, certification, list(held), recommendation) for each in lines]


def _located(reply: InvoiceReply, case: KeyedCase) -> dict[int, bool]:
    """For each line that the reply faults, whether its quote is in that line's own row."""
    rows = {line.number: line.row.text for line in case.invoice.lines}
    return {
        line.line: find_phrase(line.quote, rows.get(line.line, "")) is not None
        for line in reply.lines
        if line.verdict != verdicts.WITHIN_BUDGET
    }


def raw(reply: InvoiceReply, case: KeyedCase) -> Attempt:
    return Attempt(
        lines=tuple(KeyLine(line.line, line.verdict, line.term) for line in reply.lines),
        recommendation=reply.recommendation,
        hold_lines=tuple(reply.hold_lines),
        certification=reply.certification,
        citations=Proportion.among(_located(reply, case).values()),
    )


def rechecked(reply: InvoiceReply, case: KeyedCase, columns: Review) -> Attempt:
    """The reply decides only what a description can decide, and only with a located quote."""
    claims, located = {line.line: line for line in reply.lines}, _located(reply, case)
    lines, held = [], []
    for line in columns.lines:
        claim = claims.get(line.line)
        heard = claim is not None and located.get(line.line, True)
        found = [(p.verdict, p.term, p.holds) for p in line.problems if p.verdict in BINDING or not heard]
        if claim and heard and _may_claim(claim.verdict, line.category):
            terms = TERMS[claim.verdict]
            found.append((claim.verdict, claim.term if claim.term in terms else terms[0], True))
        found.sort(key=lambda problem: verdicts.VERDICTS.index(problem[0]))
        verdict, term, _ = found[0] if found else (verdicts.WITHIN_BUDGET, "none", False)
        lines.append(KeyLine(line.line, verdict, term))
        if any(holds for _, _, holds in found):
            held.append(line.line)
    unread = tuple(line.line for line in columns.lines if line.line not in claims)
    holding = any(finding.severity == "hold" for finding in columns.findings)
    return Attempt(
        lines=tuple(lines),
        recommendation="HOLD" if held or unread or holding or columns.certification != "PRESENT" else "PAY",
        hold_lines=tuple(held),
        certification=columns.certification,
        unread=unread,
        citations=Proportion.among(located.values()),
    )


def _may_claim(verdict: str, category: str) -> bool:
    if verdict in (verdicts.WITHIN_BUDGET, verdicts.OVER_BUDGET):
        return False
    return (verdict == verdicts.INDIRECT_RATE_WRONG) == (category == INDIRECT)
