"""Judges a subaward's next invoices on what its earlier ones came to, without reading those again.

The reviews must be the very ones that the whole history would give, and no earlier review may change. So this
serves only the plain case, and raises `NeedsHistory` for any other.
"""

import zlib
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any, NoReturn, cast

from msgspec import Struct, defstruct
from msgspec.structs import asdict, fields

from subaward_review.domain.invoice import Remit
from subaward_review.domain.payment import Payment
from subaward_review.rules import doubts, opening, repeats, sequence
from subaward_review.rules.case import Account, Case

_FIGURES = [(each.name, each.type) for each in fields(Account) if each.name not in ("cases", "sent_ahead")]
#: An account without its invoices.
Figures: Any = defstruct("Figures", _FIGURES, forbid_unknown_fields=True)


class NeedsHistory(Exception):
    """The subaward must be judged from its first invoice."""


class BroughtForward(Struct, frozen=True):
    figures: Figures
    #: How many invoices count as billed.
    counted: int
    #: The day by which the last invoice was put in order.
    last_day: date
    #: Checksums of every number and amount by which a later invoice could repeat or revise one, or a payment.
    marks: set[int]
    #: The one bank account that they all gave.
    remit: Remit | None
    #: The last day of the payments and backfilled invoices that an opening balance might hold.
    settled_to: date


class _Unread(Sequence[Case]):
    """Stands for `Account.cases`. A rule may count them, and one that looks at them gets the whole history."""

    def __init__(self, count: int) -> None:
        self._count = count

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, _: object) -> NoReturn:
        raise NeedsHistory

    def append(self, _: Case) -> None:
        self._count += 1


def resumed(past: BroughtForward, cases: Sequence[Case]) -> Account:
    """The account on which these new invoices, in billing order, can be judged."""
    follow = sequence.place(cases[0])[0] > past.last_day and past.marks.isdisjoint(_marks(cases))
    follow &= all(_begins_after(each, past.last_day) for each in cases)
    follow &= min(map(opening.day_of, cases)) >= past.settled_to
    # One that was sent on takes room from the open invoices before it.
    untouched = all(each.submission.state == "open" for each in cases)
    if not (follow and untouched and _are_plain(cases, past)):
        raise NeedsHistory
    return Account(cases=cast(list[Case], _Unread(past.counted)), **asdict(past.figures))


def _begins_after(case: Case, day: date) -> bool:
    """A period that takes in an earlier invoice's may be put before it."""
    return case.invoice.period is None or case.invoice.period.start > day


def carried_forward(
    account: Account, cases: Sequence[Case], payments: Sequence[Payment], past: BroughtForward | None
) -> BroughtForward | None:
    """Once every case is posted. None where any later invoice could change how these stand."""
    if not _are_plain(cases, past):
        return None
    figures = Figures(*[getattr(account, name) for name, _ in _FIGURES])
    figures.in_doubt = tuple(
        each for each in account.in_doubt if each.state == "open" and doubts.open_fields(each)
    )
    marks = {*_marks(cases), *(past.marks if past else ())}
    for each in payments:
        marks |= {_checksum(sequence.number_key(each.invoice)), _checksum((each.period, each.amount_cents))}
    remit = next(iter(_remits(cases, past)), None)
    settled: list[Payment | Case] = [*payments, *(each for each in cases if each.submission.is_history)]
    days = map(opening.day_of, settled if opening.is_undated(cases[0].terms) else ())
    settled_to = max(days, default=past.settled_to if past else date.min)
    last_day = max(sequence.place(each)[0] for each in cases)
    return BroughtForward(figures, len(account.cases), last_day, marks, remit, settled_to)


def _are_plain(cases: Sequence[Case], past: BroughtForward | None) -> bool:
    """A credit, a supplement and a FINAL bear on the invoices around them, and so do new bank details."""
    odd = any(each.may_come_late or each.invoice.final or each.invoice.remit_notice for each in cases)
    return not odd and len(_remits(cases, past)) < 2


def _remits(cases: Sequence[Case], past: BroughtForward | None) -> set[Remit]:
    return set(filter(None, [past.remit if past else None, *(each.invoice.remit for each in cases)]))


def _checksum(mark: object) -> int:
    return zlib.crc32(repr(mark).encode())


def _marks(cases: Sequence[Case]) -> Iterator[int]:
    for case in cases:
        invoice = case.invoice
        numbers = map(sequence.number_key, {sequence.lineage(invoice)[0], invoice.revises or invoice.number})
        totals = [
            (invoice.period, each) for each in {case.billed_cents, invoice.total_cents} if invoice.period
        ]
        yield from map(_checksum, (*numbers, *totals, *repeats.fingerprints(case)))
