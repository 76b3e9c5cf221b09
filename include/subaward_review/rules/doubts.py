"""`to-confirm`: what a reading could not prove. Nothing that rests on an open question is the sender's fault."""

from msgspec.structs import replace

from subaward_review.domain.review import OUR_OWN, Finding
from subaward_review.rules.case import Case, Found, LineFault, Results, Submission
from subaward_review.rules.messages import Said, say

_ON_CATEGORIES = {
    "S-5",
    "S-6",
    "cumulative-mismatch",
    "backup-mismatch",
    "indirect-underbilled",
    "fringe-rate",
}
_ON_AMOUNTS = _ON_CATEGORIES | {
    *("total-mismatch", "over-obligation", "over-budget-period", "conversion-mismatch", "salary-cap"),
    *("milestone-mismatch", "unit-price", "revises-closed", "even-billing", "not-itemised"),
}
_ON_DATES = {
    *("S-3", "overlapping-period", "period-overrun", "advance-billing", "already-billed", "after-final"),
    *("duplicate-invoice", "cumulative-mismatch", "over-budget-period", "sequence-gap", "salary-cap"),
}
#: The findings and line rules that rest on each field.
_RESTS_ON = {
    "total": {"total-mismatch"},
    "lines": _ON_AMOUNTS,
    "period": _ON_DATES,
    "invoice": {"duplicate-invoice", "already-billed", "revises-closed", "sequence-gap"},
    "final": {"cost-share", "late-final", "after-final"},
    "invoice_date": {"late-final"},
    "received": {"advance-billing", "late-final"},
    "signed": {"unsigned"},
    "certification": {"unsigned", "certification-weak"},
    "subrecipient": {"wrong-payee"},
    "po_number": {"terms-differ"},
    "conversion": {"conversion-mismatch"},
}
#: These hold whichever subaward it is.
_ON_ITS_FACE = {"total-mismatch", "conversion-mismatch", "unsigned", "certification-weak", "void", *OUR_OWN}
#: The findings that rest on the subaward's earlier invoices too.
_ON_HISTORY = {"cumulative-mismatch", "over-obligation", "overlapping-period", "after-final"}


def check(case: Case) -> Found:
    for doubt in case.invoice.doubts:
        if doubt.field == "signed" and case.rulebook.findings["unsigned"].severity != "hold":
            continue
        if doubt.field == "paid" and case.submission.is_history:
            continue  # an old invoice rightly bears the stamp
        asked = case.question(doubt.field, "doubt", doubt.candidates, question=doubt.question)
        number = _line_of(doubt.field)
        yield replace(asked, lines=() if number is None else (number,))


def open_fields(submission: Submission) -> list[str]:
    return [each.field for each in submission.invoice.doubts if each.field not in submission.confirmed]


def _line_of(field: str) -> int | None:
    parts = field.split(".")
    return int(parts[1]) if parts[0] == "lines" and len(parts) > 1 and parts[1].isdecimal() else None


def _rests_on(case: Case, field: str, code: str, line: int | None = None) -> bool:
    name = field.partition(".")[0]
    if name == "subaward":
        return code not in _ON_ITS_FACE and code not in ("not-checked", "superseded")
    if line is not None and line == _line_of(field) and (code != "S-2" or not field.endswith(".amount")):
        return True
    if name == "period" and code in ("S-4", "S-5"):
        return bool(case.terms.approvals) if code == "S-4" else len(case.terms.indirect_rates) > 1
    return code in (_ON_CATEGORIES if field.endswith(".category") else _RESTS_ON.get(name, ()))


def weigh(case: Case, found: Results) -> tuple[Results, set[int]]:
    """Drop the questions that a person has confirmed, and put off what rests on those that are open.

    Also gives the lines that cannot be judged until then.
    """
    submission, unjudged = case.submission, set[int]()
    found = [each for each in found if isinstance(each, LineFault) or each.field not in submission.confirmed]
    asked = {each.field for each in found if isinstance(each, Finding) and each.code == "to-confirm"}
    fields = [field for field in open_fields(submission) if field in asked]
    for field in fields:
        if field in ("lines", "subaward") or _line_of(field) is not None:
            unjudged |= {each.number for each in case.charges if _line_of(field) in (None, each.number)}
    kept: Results = []
    for each in found:
        if isinstance(each, Finding):
            kept.append(_put_off(case, each, fields))
        elif any(_rests_on(case, field, each.problem.rule, each.charge.number) for field in fields):
            unjudged.add(each.charge.number)
        else:
            kept.append(each)
    return kept, unjudged


def _put_off(case: Case, finding: Finding, fields: list[str]) -> Finding:
    if any(_rests_on(case, field, finding.code) for field in fields):
        message = say("not-checked/waits", finding=Said(finding.message)).text
        return replace(finding, code="not-checked", severity="note", message=message, in_question_cents=0)
    if finding.code not in _ON_HISTORY or finding.severity != "hold":
        return finding
    for earlier in case.account.in_doubt:
        unanswered = open_fields(earlier) if earlier.state == "open" else []
        if any(_rests_on(case, field, finding.code) for field in unanswered):
            # With no field, only the answer on that invoice can clear it.
            as_now = Said(finding.message, finding.operands)
            said = say("to-confirm/earlier", finding=as_now, invoice_in_doubt=earlier.invoice.number)
            return replace(
                finding, code="to-confirm", message=said.text, operands=said.operands, in_question_cents=0
            )
    return finding
