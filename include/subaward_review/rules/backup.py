"""`backup-mismatch`: ledger detail must tie to the invoice, category by category."""

import re
from collections import Counter

from subaward_review.domain.categories import SALARY
from subaward_review.domain.invoice import Backup
from subaward_review.domain.quote import Quote
from subaward_review.domain.review import Finding
from subaward_review.rules.case import Case, Charge, Found, Groups, Ledger, total
from subaward_review.rules.ledger_rows import entry, may_be_partial
from subaward_review.rules.messages import say

_MOST_QUOTED = 12
# What is bought by the head is rightly equal, down to its date and vendor.
_BY_THE_HEAD = SALARY | {"Travel", "Foreign travel", "Participant support", "Tuition", "Patient care"}
_ONE_FOR_EACH = re.compile(
    r"\b(?:fares?|airfare|tickets?|registration|per diem|stipends?|honorari\w+|incentives?|gift cards?"
    r"|subjects?|participants?|patients?|licen[cs]es?|seats?|dues|memberships?|visits?|sessions?|scans?)\b",
    re.IGNORECASE,
)
_NOBODY = re.compile(
    r"(?i)payroll|office|universit|college|staff|student|grad|assistant|employee|various|pool|benefit|fringe"
    r"|labor|resources|services|system|tech|postdoc|research|dep(?:t|artment)|\binc\b|\bllc\b"
)
_DOCUMENT_NUMBER = re.compile(
    r"\b(?:inv|invoice|ticket|receipt|txn|transaction)\W{0,3}(?:no\W{1,2})?\w*[0-9]{3}", re.I
)


def check(case: Case) -> Found:
    backup = case.invoice.backup
    if backup is None:
        if case.terms.backup_required and case.billed_cents > 0:
            yield case.finding("backup-missing")
    elif backup.problem:
        yield case.finding("backup-mismatch/unusable", reason=backup.problem.rstrip("."))
    elif case.ledger is None or case.terms.billing != "cost-reimbursement":
        yield case.finding("not-checked/no-costs")
    else:
        yield from _tie(case, case.ledger, backup)


def _tie(case: Case, ledger: Ledger, backup: Backup) -> Found:
    lines, rows, bare = ledger.lines, ledger.rows, []
    if lines.keys() == {""} == rows.keys():
        yield case.finding("not-checked/ledger-total")
    elif ledger.placed:
        yield case.finding("not-checked/ledger-sums", evidence=_quotes(ledger.placed))
    gaps = {name: total(rows.get(name, [])) - total(lines.get(name, [])) for name in lines | rows}
    references: Counter[str] = Counter()
    for category, gap in gaps.items():
        # A category whose whole sum stands under another has been moved, not left out.
        if gap and rows and category not in rows and -gap not in gaps.values() and may_be_partial(case):
            bare += [each for each in lines[category] if each.amount_cents]
        elif gap:
            yield _gap(case, category, lines.get(category, []), rows, gaps)
        elif category in lines:
            for same in _identical(rows.get(category, [])):
                references = references or Counter(row.reference for row in backup.transactions)
                yield _repeated(case, same, references)
    if bare:
        yield case.finding("not-checked/ledger-partial", bare)


def _identical(rows: list[Charge]) -> list[list[Charge]]:
    """The sets of charges that nothing tells apart, leaving out any that a credit takes back."""
    if len({row.amount_cents for row in rows}) == len(rows):
        return []
    sets: dict[object, list[Charge]] = {}
    for row in rows:
        if row.amount_cents > 0 and not row.reversed:
            each = entry(row)
            words = (each.vendor.casefold(), each.description.casefold(), each.label, each.reference)
            sets.setdefault((each.date, each.amount_cents, words), []).append(row)
    return [same for same in sets.values() if len(same) > 1]


def _quotes(rows: list[Charge]) -> tuple[Quote, ...]:
    return tuple(entry(row).row for row in rows[:_MOST_QUOTED])


def _gap(case: Case, category: str, lines: list[Charge], rows: Groups, gaps: dict[str, int]) -> Finding:
    own, gap = rows.get(category, []), gaps[category]
    other = next((name for name, its_gap in gaps.items() if name and its_gap == -gap), None)
    twice = next((same for same in _identical(own) if total(same[1:]) == gap), None)
    if twice:
        how, quoted = "repeats", twice
    elif other:
        how, holder = ("billed-under", own) if gap > 0 else ("listed-under", rows.get(other, []))
        quoted = [row for row in holder if row.amount_cents == abs(gap)] or holder
    elif gap < 0:
        how, quoted = "unsupported", own
    else:
        how, quoted = "unbilled", [row for row in own if row.amount_cents == gap] or own
    # A shortfall belongs to the lines whose rows fall short. A row too many could be behind any of them.
    untied = [line for line in lines if gap < 0 and total(line.detail) != line.amount_cents] or lines
    return case.finding(
        "backup-mismatch",
        untied,
        _quotes(quoted),
        # A sum under the wrong category leaves two gaps, and is in question once.
        at_stake=0 if other and gap > 0 else gap,
        category=category or say("backup-mismatch/uncategorised"),
        billed=total(lines),
        ledger_detail=total(own),
        cause=say(f"backup-mismatch/{how}", difference=abs(gap), other_category=None if twice else other),
    )


def _is_a_person(payee: str) -> bool:
    """Two people may earn the same, but one is not paid twice on one day for the same thing."""
    return len(payee.split()) in (2, 3) and not _NOBODY.search(payee)


def _repeated(case: Case, same: list[Charge], references: Counter[str]) -> Finding:
    """The sums tie, and yet a transaction may have been billed twice."""
    first, quotes = entry(same[0]), _quotes(same)
    # A reference that other rows share too is a batch's or a report's, not one transaction's.
    has_its_own = first.reference and references[first.reference] == len(same)
    may_be_equal = (
        (same[0].column in _BY_THE_HEAD and not (same[0].column in SALARY and _is_a_person(first.vendor)))
        or _ONE_FOR_EACH.search(first.description)
        or not (first.date and first.description)
        or first.amount_cents < case.rulebook.history.identical_rows_from * 100
    )
    if has_its_own or _DOCUMENT_NUMBER.search(first.description) or not may_be_equal:
        return case.finding(
            "backup-mismatch/identical", same, quotes, total(same[1:]), amount=first.amount_cents
        )
    return case.finding("not-checked/identical-rows", same, quotes, amount=first.amount_cents)
