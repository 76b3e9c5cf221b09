"""`billed-twice`: one transaction behind two invoices that both count as billed."""

import zlib
from collections import Counter
from collections.abc import Iterator

from subaward_review.rules.case import Case, Charge, Found
from subaward_review.text.words import key_of

#: A transaction's reference, or failing that its words; its date; and its amount.
Mark = tuple[str, str, object, int]


def _marks(case: Case, with_lines: bool) -> Iterator[tuple[Mark, Charge]]:
    for line in case.charges:
        for charge in line.detail or ((line,) if with_lines else ()):
            row = charge.transaction
            reference = key_of(row.reference) if row else ""
            text = f"{row.vendor} {row.description}" if row else line.line.description
            words = "" if reference else key_of(text)
            if not charge.reversed and (reference or (words and charge.day)):
                yield (reference, words, charge.day, charge.amount_cents), charge


def checksums(case: Case) -> set[int]:
    """Two invoices that share none of these share no transaction. Most are told apart by date and amount."""
    if "billed-twice" not in case.rulebook.findings:
        return set()
    found = set()
    for cost in case.costs:
        if cost.day and not cost.detail:
            found.add((cost.amount_cents * 36_500 + cost.day.toordinal()) % 2**32)
        elif cost.transaction and cost.transaction.reference:
            found.add(zlib.crc32(f"{key_of(cost.transaction.reference)} {cost.amount_cents}".encode()))
    return found


def _is_loose(case: Case) -> bool:
    """No check of periods keeps such an invoice's lines apart from another's."""
    billed = case.invoice.period
    if billed is None or case.invoice.kind == "supplemental":
        return True
    return any(each.day and each.day not in billed for each in case.charges)


def check(case: Case) -> Found:
    others_may_share = case.bills_costs and (case.account.checksums or case.sent_later())
    ours = checksums(case) if others_may_share else None
    if not ours or all(map(ours.isdisjoint, (case.account.checksums, *map(checksums, case.sent_later())))):
        return
    own = [(mark, charge) for mark, charge in _marks(case, True) if charge.amount_cents > 0]
    others: dict[Mark, list[str]] = {}
    credited: Counter[tuple[str, str, int]] = Counter()
    for other in (*case.account.cases, *case.sent_later()):
        with_lines = _is_loose(case) or _is_loose(other)
        for mark, charge in _marks(other, with_lines) if with_lines or (case.ledger and other.ledger) else ():
            if charge.amount_cents > 0:
                others.setdefault(mark, []).append(other.invoice.number)
            else:
                credited[*mark[:2], -charge.amount_cents] += 1
    for mark, charge in own:
        # A charge that was credited in between may be billed again.
        if len(others.get(mark, ())) <= credited[*mark[:2], charge.amount_cents]:
            continue
        cents, other_number = charge.amount_cents, others[mark][-1]
        if charge.transaction and mark[0]:
            reference = charge.transaction.reference
            yield case.about(
                charge, "billed-twice", amount=cents, other_invoice=other_number, reference=reference
            )
        else:
            yield case.question(
                "repeats", lines=[charge], evidence=charge.evidence, amount=cents, other_invoice=other_number
            )
