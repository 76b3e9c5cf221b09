"""Where a credit or a supplemental invoice stands. It names an earlier month, and may have been issued after
later invoices, so the printed cumulatives place it: its own, and those of the invoices around it."""

from collections.abc import Sequence
from copy import copy
from itertools import permutations

from msgspec.structs import astuple

from subaward_review.rules import accounts, cumulatives
from subaward_review.rules.case import Account, Case

# Every order of this many is tried before each invoice. Any more are placed as they come.
_MOST_WAITING = 4


def placed(cases: list[Case], account: Account) -> list[Case]:
    """The billing order, unless the cumulatives do not tie in it and fit another better."""
    if len(cases) < 2 or not any(map(_waits, cases)):
        return cases
    misses = _misses(account, cases)[0]
    if not misses:
        return cases
    order: list[Case] = []
    waiting: list[Case] = []
    so_far = account
    for case in cases:
        if _waits(case):
            waiting.append(case)
            step = waiting[:-_MOST_WAITING]
        else:
            step = _best_step(so_far, waiting, case) if waiting and case.counts else [case]
        so_far = _misses(so_far, step)[1]
        waiting = [each for each in waiting if not any(each is other for other in step)]
        order += step
    order += min(permutations(waiting), key=lambda last: _misses(so_far, last)[0])
    return order if _misses(account, order)[0] <= misses else cases


def _waits(case: Case) -> bool:
    return case.may_come_late and case.counts and not accounts.stands_apart(case)


def _best_step(account: Account, waiting: list[Case], case: Case) -> list[Case]:
    """Those to put before an invoice. One that prints no cumulatives waits until an invoice's need it."""
    steps = [[*some, case] for count in range(len(waiting) + 1) for some in permutations(waiting, count)]

    def cost(step: list[Case]) -> tuple[int, int, int]:
        printing = sum(map(cumulatives.prints_any, step))
        return _misses(account, step)[0], -printing, len(step)

    return min(steps, key=cost)


def _misses(account: Account, cases: Sequence[Case]) -> tuple[int, Account]:
    """How many of these would not tie in this order, and a copy of the account after them."""
    trial, count = Account(*map(copy, astuple(account))), 0
    for each in cases:
        case = accounts.reach(trial, each)
        count += case.counts and any(cumulatives.check(case))
        accounts.post(case)
    return count, trial
