"""Puts each row of ledger detail behind the line that it supports."""

import re
from collections.abc import Iterator
from datetime import date

from subaward_review.domain.categories import INDIRECT, STANDARD
from subaward_review.domain.invoice import Backup, Transaction
from subaward_review.rules.case import Case, Charge, Groups, Ledger, by_category, total
from subaward_review.rules.charges import best_reading, by_cost, column_kinds, establish, weigh_units

# A search for the rows that make up a sum gives up past this many steps, and is not begun for more lines.
_MOST_STEPS, _MOST_LINES_SEARCHED = 60_000, 40
_REVERSAL = re.compile(r"\b(?:revers|void|cancel|refund|correct|remov|transfer|reclass)", re.IGNORECASE)
_BOOKKEEPING = frozenset(
    re.findall(
        r"\w+",
        """above account charge charged charges cost costs credit departmental duplicate earlier entry error
        expense from full funds grant order original payment posted posting previous prior project purchase
        return returned transaction unallowable vendor wrong""",
    )
)


def entry(row: Charge) -> Transaction:
    assert row.transaction
    return row.transaction


def tied(case: Case, backup: Backup) -> Ledger:
    """Put the rows behind the lines that they support, where the rules will find them."""
    direct = [charge for charge in case.charges if charge.column != INDIRECT]
    lines, rows = by_category(direct), by_category(_rows(case, backup, direct))
    if "partial-backup" in case.rulebook.options:
        rows = _this_periods(case, direct, rows)
    if direct and rows.keys() == {""} and total(rows[""]) == total(direct):
        ledger = Ledger({"": direct}, rows)
    else:
        ledger = Ledger(lines, rows, _place_unnamed(case, lines, rows))
    for category, charges in ledger.lines.items():
        _assign(case, charges, rows.get(category, []))
    return ledger


def _this_periods(case: Case, direct: list[Charge], rows: Groups) -> Groups:
    """A ledger that adds up to the printed cumulatives lists the earlier months too."""
    billed, covered = case.invoice.period, [each for each in direct if each.category in rows or "" in rows]
    to_date = sum([each.line.cumulative_cents or 0 for each in covered])
    if billed is None or to_date in (0, total(covered)) or sum(map(total, rows.values())) != to_date:
        return rows
    current = {
        name: [row for row in group if not row.day or row.day >= billed.start] for name, group in rows.items()
    }
    return {name: group for name, group in current.items() if group}


def may_be_partial(case: Case) -> bool:
    return "partial-backup" in case.rulebook.options and not case.terms.backup_required


def _rows(case: Case, backup: Backup, direct: list[Charge]) -> Iterator[Charge]:
    """The direct rows, under the invoice's name for their category where it has one."""
    lines = [each for group in by_category(direct).values() for each in group]
    names = {name.casefold(): each.category for each in lines for name in each.line.alternatives}
    names |= {each.line.category.casefold(): each.category for each in lines}
    names |= {each.line.label.casefold(): each.category for each in lines if each.line.label}
    names |= {each.category.casefold(): each.category for each in lines}
    # The line is a stand-in until the row is put behind the one that it supports.
    line, corrections = case.charges[0].line, case.submission.row_corrections
    answers = by_cost([each.transactions for each in case.submission.readings], len(backup.transactions))
    for position, row in enumerate(backup.transactions):
        if row.category == INDIRECT or not row.amount_cents:
            continue
        category = row.category
        for meaning in (row.label, row.category, *row.alternatives):
            if meaning.casefold() in names:
                category = names[meaning.casefold()]
                break
        said = () if position in corrections else answers[position]
        reading = corrections.get(position) or best_reading(said)
        yield Charge(line, category, category, row.amount_cents, row.date, said, reading, row)


def _place_unnamed(case: Case, lines: Groups, rows: Groups) -> list[Charge]:
    """Move rows with no known category to the categories that they exactly fill, and return those moved."""
    known = {*STANDARD, *lines, *(case.terms.budget or ())}
    strange = [name for name in rows if name not in known and not _is_a_kind(case, name)]
    loose = [row for name in strange for row in rows[name]]
    if not loose:
        return []
    short = {name: total(group) - total(rows.get(name, [])) for name, group in lines.items()}
    wanted = [Charge(lines[name][0].line, name, name, cents, None) for name, cents in short.items() if cents]
    if total(loose) != total(wanted) and may_be_partial(case):
        # They may be all the detail of some categories, while others have none.
        begun = [each for each in wanted if each.category in rows]
        rest = Charge(loose[0].line, "", "", total(loose) - total(begun), None)
        wanted = begun + _by_any_sum(rest, [each for each in wanted if each.category not in rows])
    if not wanted or total(loose) != total(wanted):
        return []
    _share(wanted, loose)
    if any(total(each.detail) != each.amount_cents for each in wanted):
        return []
    for name in strange:
        del rows[name]
    for each in wanted:
        rows.setdefault(each.category, []).extend(each.detail)
    return loose


def _is_a_kind(case: Case, category: str) -> bool:
    return bool(column_kinds(category, known_only=True) or case.rulebook.kinds_in(category))


def _assign(case: Case, lines: list[Charge], rows: list[Charge]) -> None:
    """Share one category's rows among its lines, and settle what each row is."""
    _mark_reversals(rows)
    _share(lines, rows)
    for line in lines:
        corrected = line.line.number in case.submission.corrections
        for row in line.detail:
            row.line, row.category, row.column = line.line, line.category, line.column
            # A line's correction speaks for its ledger row only where the two are the same cost.
            if corrected and len(line.detail) == 1 and not row.is_corrected:
                row.answers, row.reading = (), None
            establish(row, case)
        if not corrected:
            weigh_units(line, case.terms)


def _mark_reversals(rows: list[Charge]) -> None:
    """A charge and the credit that takes it back bill nothing, so no rule reaches either."""
    credits = [row for row in rows if row.amount_cents < 0]
    charges: dict[int, list[Charge]] = {}
    for row in rows if credits else ():
        charges.setdefault(row.amount_cents, []).append(row)
    for credit in credits:
        equal = charges.get(-credit.amount_cents, [])
        likeness = [_likeness(entry(credit), entry(row), len(equal) == 1) for row in equal]
        if max(likeness, default=0) > 0:
            credit.reversed = equal.pop(likeness.index(max(likeness))).reversed = True


def _likeness(credit: Transaction, charge: Transaction, only_one: bool) -> int:
    """Above zero where the credit is about this charge, and not merely of the same size."""
    said, words = _words(credit.description), _words(charge.description)
    references = (credit.reference, *credit.description.split())
    same_reference = bool(charge.reference) and charge.reference in references
    same_vendor = bool(charge.vendor) and charge.vendor.casefold() == credit.vendor.casefold()
    # "Refund for paper towels" names what it is for, and that is not the wine.
    names_nothing = all(_REVERSAL.match(word) or word in _BOOKKEEPING for word in said)
    takes_back = only_one and same_vendor and names_nothing and bool(_REVERSAL.search(credit.description))
    shared = len(said & words)
    return 100 * same_reference + (shared if 2 * shared >= min(len(said), len(words)) else 0) + takes_back


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w{4,}", text.casefold()))


def _share(lines: list[Charge], rows: list[Charge]) -> None:
    """Give each line the rows that add up to it, by the surest sign first. The rest go to the likeliest."""
    if len(lines) == 1:
        lines[0].detail = tuple(rows)
        return
    left, waiting = list(rows), list(lines)
    for way in (_by_name, _by_description, _by_date, _in_order, _by_amount, _by_any_sum):
        if way is _by_any_sum and len(waiting) > _MOST_LINES_SEARCHED:
            break
        for line in list(waiting):
            picked = way(line, left) if len(waiting) > 1 else []
            if picked and total(picked) == line.amount_cents:
                line.detail = tuple(picked)
                taken = set(map(id, picked))
                left = [row for row in left if id(row) not in taken]
                waiting = [each for each in waiting if each is not line]
    largest_first = sorted(waiting, key=lambda each: -each.amount_cents)
    dated: dict[date | None, Charge] = {line.day: line for line in reversed(largest_first) if line.day}
    rest: dict[int, list[Charge]] = {}
    for row in left:
        rest.setdefault(id(dated.get(row.day, largest_first[0])), []).append(row)
    for line in largest_first:
        line.detail = tuple(rest.get(id(line), ()))


def _by_name(line: Charge, rows: list[Charge]) -> list[Charge]:
    return [row for row in rows if entry(row).label == line.line.label]


def _by_description(line: Charge, rows: list[Charge]) -> list[Charge]:
    return [row for row in rows if entry(row).description == line.line.description]


def _by_date(line: Charge, rows: list[Charge]) -> list[Charge]:
    return [row for row in rows if row.day == line.day]


def _in_order(line: Charge, rows: list[Charge]) -> list[Charge]:
    running = 0
    for count, row in enumerate(rows, 1):
        running += row.amount_cents
        if running == line.amount_cents:
            return rows[:count]
    return []


def _by_amount(line: Charge, rows: list[Charge]) -> list[Charge]:
    return [row for row in rows if row.amount_cents == line.amount_cents][:1]


def _by_any_sum(line: Charge, rows: list[Charge]) -> list[Charge]:
    reachable: dict[int, tuple[int, ...]] = {0: ()}
    steps = 0
    for position, row in enumerate(rows):
        steps += len(reachable)
        if line.amount_cents in reachable or steps > _MOST_STEPS:
            break
        for cents, picked in list(reachable.items()):
            reachable.setdefault(cents + row.amount_cents, (*picked, position))
    return [rows[position] for position in reachable.get(line.amount_cents, ())]
