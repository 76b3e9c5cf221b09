"""`backup-mismatch`: ledger detail must tie to the invoice, category by category."""

from collections import Counter
from collections.abc import Callable

from subaward_review.domain.quote import Quote
from subaward_review.rules.case import Case, Charge, Shown
from subaward_review.rules.charges import best_reading, budget_category, establish, is_indirect

_MOST_QUOTED = 12
# A search for the rows that make up one line gives up past this many sums.
_MOST_SUMS = 50_000


def check(case: Case) -> None:
    """Tie the ledger rows to their lines, where the rules will find them, and report what does not tie."""
    backup, required = case.invoice.backup, bool(case.terms and case.terms.backup_required)
    if backup is None:
        if required and case.billed_cents > 0:
            case.report(
                "backup-missing", "The subaward requires ledger detail with each invoice, and none came."
            )
        return
    if backup.problem:
        show = Shown()
        message = (
            f"The ledger detail cannot be read, so it supports nothing: {show.text('reason', backup.problem)}"
        )
        case.report("backup-mismatch", message.rstrip(".") + ".", (), show.operands)
        return
    lines: dict[str, list[Charge]] = {}
    for charge in case.charges:
        if not is_indirect(charge):
            lines.setdefault(charge.category, []).append(charge)
    rows = _rows(case, lines)
    gaps = {
        category: _sum(rows.get(category, [])) - _sum(lines.get(category, []))
        for category in dict.fromkeys([*lines, *rows])
    }
    for category, gap in gaps.items():
        if category in lines:
            _assign(case, lines[category], rows.get(category, []))
        if gap:
            _report(case, category, lines.get(category, []), rows, gaps)
        else:
            _check_repeats(case, lines.get(category, []), rows.get(category, []))


def _sum(charges: list[Charge]) -> int:
    return sum(charge.amount_cents for charge in charges)


def _rows(case: Case, lines: dict[str, list[Charge]]) -> dict[str, list[Charge]]:
    assert case.invoice.backup
    billed = dict.fromkeys(lines, 0)
    renamed = {charge.line.category: charge.category for charge in case.charges}
    rows: dict[str, list[Charge]] = {}
    for position, row in enumerate(case.invoice.backup.transactions):
        if row.category == "Indirect":
            continue
        category = budget_category(row, billed)
        category = category if category in lines else renamed.get(category, category)
        reading = best_reading([each.transactions[position] for each in case.submission.readings])
        # The line is a stand-in until the row is assigned to the one that it supports.
        charge = Charge(
            case.charges[0].line, category, row.amount_cents, row.date, reading=reading, transaction=row
        )
        rows.setdefault(category, []).append(charge)
    return rows


def _assign(case: Case, lines: list[Charge], rows: list[Charge]) -> None:
    """Share a category's rows among its lines: by name, by date, in order, and last by any sum that fits."""
    left, open_lines = list(rows), list(lines)
    ways: tuple[Callable[[Charge, list[Charge]], list[Charge]], ...] = (
        _by_name,
        _by_date,
        _in_order,
        _by_sum,
    )
    for way in ways:
        for line in list(open_lines) if len(open_lines) > 1 else ():
            picked = way(line, left)
            if picked and _sum(picked) == line.amount_cents:
                line.detail = tuple(picked)
                taken = set(map(id, picked))
                left = [row for row in left if id(row) not in taken]
                open_lines = [each for each in open_lines if each is not line]
    candidates = sorted(open_lines or lines, key=lambda each: -each.amount_cents)
    for row in left:
        line = next((each for each in candidates if each.day and each.day == row.day), candidates[0])
        line.detail += (row,)
    for line in lines:
        for row in line.detail:
            row.line = line.line
            if line.line.number in case.submission.corrections:
                row.reading = None
            establish(row, case.terms, case.rulebook)


def _by_name(line: Charge, rows: list[Charge]) -> list[Charge]:
    return [row for row in rows if row.transaction and row.transaction.label == line.line.label]


def _by_date(line: Charge, rows: list[Charge]) -> list[Charge]:
    return [row for row in rows if row.day == line.day]


def _in_order(line: Charge, rows: list[Charge]) -> list[Charge]:
    total = 0
    for count, row in enumerate(rows, 1):
        total += row.amount_cents
        if total == line.amount_cents:
            return rows[:count]
    return []


def _by_sum(line: Charge, rows: list[Charge]) -> list[Charge]:
    reachable: dict[int, tuple[int, ...]] = {0: ()}
    for position, row in enumerate(rows):
        for total, picked in list(reachable.items()):
            reachable.setdefault(total + row.amount_cents, (*picked, position))
        if line.amount_cents in reachable or len(reachable) > _MOST_SUMS:
            break
    return [rows[position] for position in reachable.get(line.amount_cents, ())]


def _identity(charge: Charge) -> tuple[object, ...]:
    row = charge.transaction
    assert row
    return row.date, row.vendor.casefold(), row.description.casefold(), row.amount_cents, row.reference


def _repeated(rows: list[Charge]) -> list[Charge]:
    """Rows that stand more often than their reversals can account for."""
    counts = Counter(_identity(row) for row in rows)
    reversals = Counter(-row.amount_cents for row in rows if row.amount_cents < 0)
    return [
        row
        for row in rows
        if row.amount_cents > 0 and counts[_identity(row)] - reversals[row.amount_cents] > 1
    ]


def _quotes(rows: list[Charge]) -> tuple[Quote, ...]:
    return tuple(quote for row in rows[:_MOST_QUOTED] for quote in row.evidence)


def _report(
    case: Case, category: str, lines: list[Charge], rows: dict[str, list[Charge]], gaps: dict[str, int]
) -> None:
    show, own, gap = Shown(), rows.get(category, []), gaps[category]
    message = (
        f"{show.text('category', category)} is billed at {show.money('billed', _sum(lines))}, but its ledger"
        f" detail adds up to {show.money('ledger detail', _sum(own))}"
    )
    other = next((name for name, its_gap in gaps.items() if its_gap == -gap), None)
    twice = [row for row in _repeated(own) if row.amount_cents == gap]
    size = show.money("difference", abs(gap))
    if twice:
        cause, quoted = f"a transaction of {size} is listed more than once", twice
    elif other:
        holder = own if gap > 0 else rows.get(other, [])
        where = "billed under" if gap > 0 else "listed under"
        cause = f"{size} seems to be {where} {show.text('other category', other)}"
        quoted = [row for row in holder if row.amount_cents == abs(gap)] or holder
    elif gap < 0:
        cause, quoted = f"{size} has no support", own
    else:
        cause, quoted = (
            f"{size} of it is not on the invoice",
            [row for row in own if row.amount_cents == gap] or own,
        )
    untied = [line for line in lines if _sum(list(line.detail)) != line.amount_cents] or lines
    numbers = tuple(line.line.number for line in untied)
    at_stake = 0 if other and gap > 0 else gap
    case.report("backup-mismatch", f"{message}: {cause}.", numbers, show.operands, _quotes(quoted), at_stake)


def _check_repeats(case: Case, lines: list[Charge], rows: list[Charge]) -> None:
    """The sums tie, and yet a transaction may have been billed twice."""
    twice = _repeated(rows)
    if not twice:
        return
    show, amount = Shown(), twice[0].amount_cents
    repeated = set(map(id, twice))
    numbers = tuple(line.line.number for line in lines if repeated.intersection(map(id, line.detail)))
    message = (
        f"A transaction of {show.money('amount', amount)} is listed and billed more than once, with the same"
        " date, vendor and description."
    )
    case.report("backup-mismatch", message, numbers, show.operands, _quotes(twice), at_stake=amount)
