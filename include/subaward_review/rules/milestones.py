"""A fixed-amount subaward: each line is one milestone, at no more than its amount, and billed once."""

import re
from collections import Counter
from itertools import accumulate
from typing import Any

from subaward_review.domain.invoice import Line
from subaward_review.domain.terms import Milestone, Terms
from subaward_review.rules.case import Case, Found
from subaward_review.rules.schedule import named, text_of

_NUMBERED = re.compile(
    r"(?i)\b(?:milestone|deliverable|payment|instal+ment|task|ms?|d)[\W_]*(?:no\W*)?([0-9]{1,3})\b|^\W*([0-9]{1,3})\b(?![-/,]\d)"
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_ORDINAL = re.compile(rf"(?i)\b({'|'.join(_ORDINALS)}) (?=milestone|deliverable|payment|instal)")


def _number(position: int, milestone: Milestone) -> int:
    found = _NUMBERED.match(milestone.name)
    return milestone.number or (int(found[1] or found[2]) if found else position + 1)


def _milestone_of(line: Line, terms: Terms, billed: Counter[int]) -> int | None:
    """By its name, or else by its number. A bare number may be only the row's, so its amount must agree too."""
    schedule = terms.milestones
    by_name = named(
        line, [_NUMBERED.sub("", each.name, 1) if _has_more(each.name) else each.name for each in schedule]
    )
    own = _ORDINAL.sub(lambda word: f"milestone {_ORDINALS.index(word[1].lower()) + 1} ", text_of(line))
    found = [each for text in (own, line.row.text) for each in _NUMBERED.finditer(text)]
    found = [each for each in found if each[1]] or found
    by_number = [
        position
        for position, each in enumerate(schedule)
        if found and _number(position, each) == int(found[0][1] or found[0][2])
        if found[0][1] or position in by_name or each.amount_cents == abs(line.amount_cents)
    ]
    both = [position for position in by_name if position in by_number]
    # Several may share a name, as quarterly reports do.
    unbilled = [position for position in by_name if (billed[position] > 0) == (line.amount_cents < 0)]
    return next(iter(both or unbilled or by_name or by_number), None)


def _has_more(name: str) -> bool:
    found = _NUMBERED.match(name)
    return found is not None and any(map(str.isalpha, name[found.end() :]))


def check(case: Case) -> Found:
    terms = case.terms
    if terms.billing != "fixed-amount":
        return
    opening = terms.opening_total_cents or sum((terms.opening_balances or {}).values())
    sums = list(accumulate(each.amount_cents for each in terms.milestones))
    in_opening = range(0 if case.account.apart else sum(cents <= opening for cents in sums))
    billed, on = Counter[int](), dict[int, str]()
    for other in (*case.account.cases, *case.sent_later(), case):
        for line in (line for line in other.invoice.lines if line.amount_cents):
            position, cents = _milestone_of(line, terms, billed + Counter(in_opening)), line.amount_cents
            if other is case and cents > 0:
                if position is None:
                    yield case.finding("milestone-mismatch/none", [line], at_stake=cents, amount=cents)
                else:
                    before = on[position] if billed[position] > 0 else None
                    # A schedule that lists only what is still to come says nothing of the opening balance.
                    adds_up = opening in sums[:-1]
                    yield from _judge(
                        case, line, terms.milestones[position], before, position in in_opening, adds_up
                    )
            if position is not None:
                billed[position] += cents
                on[position] = other.invoice.number
    yield case.finding("not-checked/deliverables")


def _judge(
    case: Case, line: Line, milestone: Milestone, before: str | None, in_opening: bool, adds_up: bool
) -> Found:
    terms, cents, fixed = case.terms, line.amount_cents, milestone.amount_cents
    opened = terms.opening_date
    is_later = opened and any(day and day > opened for day in (milestone.due, line.service_date))
    about: dict[str, Any] = {"lines": [line], "amount": cents, "milestone": milestone.name}
    if before is not None:
        yield case.finding("billed-before/milestone", at_stake=cents, **about, other_invoice=before)
    elif cents > fixed:
        yield case.finding(
            "milestone-mismatch/amount", at_stake=cents - fixed, **about, milestone_amount=fixed
        )
    elif is_later or not in_opening:
        return
    elif adds_up and sum(each.amount_cents for each in terms.milestones) >= (terms.obligated_cents or 0):
        yield case.finding("billed-before/opening", at_stake=cents, **about)
    elif adds_up or (opened and milestone.due):
        yield case.question("terms.opening_total", **about)
