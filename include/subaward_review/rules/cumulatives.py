"""Opening balances, and `cumulative-mismatch`: a printed cumulative is a claim like any other."""

from collections.abc import Iterator

from subaward_review.domain.review import Finding
from subaward_review.rules import row_cumulatives
from subaward_review.rules.case import Case, Charge, Found, Records
from subaward_review.rules.totals import adds_up, rounding_cents


def _panel(case: Case) -> dict[str, int] | None:
    """The invoice's billed-to-date figures, under the budget's names."""
    panel, budget = case.invoice.billed_to_date, case.terms.budget
    if panel is None or not budget or panel.keys() <= budget.keys():
        return panel
    names = {name.casefold(): name for name in budget}
    names |= {charge.line.category.casefold(): charge.category for charge in case.charges}
    return {names.get(name.casefold(), name): cents for name, cents in panel.items()}


def _claims(case: Case) -> dict[str, int]:
    """What the invoice says was billed before it, by category."""
    if (panel := _panel(case)) is not None:
        return panel
    claimed = {name: row_cumulatives.claimed(charges) for name, charges in case.groups.items()}
    return {name: cents for name, cents in claimed.items() if cents is not None}


def prints_any(case: Case) -> bool:
    return case.invoice.cumulative_total_cents is not None or bool(_claims(case))


def printed_past(case: Case) -> int:
    """What the invoice says was billed before it, in all."""
    printed = case.invoice.cumulative_total_cents
    return max(sum(_claims(case).values()), 0 if printed is None else printed - case.billed_cents)


def opened(case: Case) -> Case:
    """Set what was billed before: from our records first, and from the invoice's claims last."""
    account, printed = case.account, case.invoice.cumulative_total_cents
    case.opening = opening = dict(account.billed)
    total = account.total_cents
    if account.total_only:
        opening |= {name: max(cents, opening.get(name, 0)) for name, cents in _claims(case).items()}
        case.before_cents = account.billed_cents
        return case
    if not account.complete:
        for category, charges in case.groups.items() if account.cases else ():
            if category in opening and not row_cumulatives.run_on(charges, opening[category]):
                opening[category] += row_cumulatives.past_of_new_rows(case, charges, account.cases) or 0
        case.opening = opening = _claims(case) | opening
        if account.claimed and not account.cases and case.invoice.billed_to_date is None:
            case.opening = opening = account.claimed.billed | opening
            total = None if prints_any(case) else account.claimed.total_cents
    listed = sum(opening.values())
    case.before_cents = listed if total is None else max(listed, total)
    # Without full records, the first total that is printed may include categories that are not listed.
    unanchored = total is None and not account.complete and adds_up(case)
    if printed is not None and unanchored and not any(_by_rows(case, Records(opening, listed), 0)):
        case.before_cents = max(listed, printed - case.billed_cents)
    return case


def ties_by_category(case: Case) -> bool:
    """Whether its categories can be taken for those of a total that came without any."""
    return bool(_claims(case)) and not _mismatches(case, Records(case.opening, case.before_cents))


def check(case: Case) -> Found:
    found = _mismatches(case, Records(case.opening, case.before_cents))
    if found and (began := case.account.year_began):
        since = {name: cents - began.billed.get(name, 0) for name, cents in case.opening.items()}
        restarted = _mismatches(case, Records(since, case.before_cents - began.total_cents, began.invoices))
        found = min(
            found, restarted, key=lambda wrong: (len(wrong), sum(each.in_question_cents for each in wrong))
        )
    yield from found


def _mismatches(case: Case, before: Records) -> list[Finding]:
    found = list(_by_rows(case, before, 0))
    if found and rounding_cents(case) and (slack := _drift(case)):
        found = list(_by_rows(case, before, slack))
    has_total = case.invoice.cumulative_total_cents is not None or case.account.total_only
    if found or not has_total or not adds_up(case) or case.invoice.wrong_subtotals:
        return found
    return list(_in_total(case, before))


def _drift(case: Case) -> int:
    """A sender whose totals add unrounded cells does the same in its cumulatives: a cent for each invoice."""
    cases = (*case.account.cases, case)
    unrounded = any(
        adds_up(each) and each.invoice.total_cents not in (None, each.billed_cents) for each in cases
    )
    return len(cases) if unrounded else 0


def _by_rows(case: Case, before: Records, slack: int) -> Iterator[Finding]:
    reported = set()
    for category, charges in case.groups.items():
        strays = row_cumulatives.strays(charges, before.billed.get(category, 0), slack)
        if strays and not _tie_another_way(case, charges, before):
            reported.add(category)
            yield _row_finding(case, *strays[0], [charge for charge, _ in strays])
            continue
        for charge in charges:
            previous, cumulative = charge.line.previous_cents, charge.line.cumulative_cents
            if previous is None or cumulative is None:
                continue
            if abs(previous + charge.amount_cents - cumulative) > slack:
                yield _row_finding(case, charge, previous, [charge])
    if (case.account.billed or case.account.complete) and (panel := _panel(case)):
        for name, claimed in panel.items():
            if name not in reported and claimed != (recorded := before.billed.get(name, 0)):
                yield _wrong_past(case, "panel", case.groups.get(name, []), name, claimed, recorded)


def _wrong_past(
    case: Case, how: str, lines: list[Charge], category: str | None, printed: int, recorded: int
) -> Finding:
    return case.finding(
        f"cumulative-mismatch/{how}",
        lines,
        at_stake=printed - recorded,
        category=category,
        printed_as_billed_before=printed,
        billed_before=recorded,
    )


def _tie_another_way(case: Case, charges: list[Charge], before: Records) -> bool:
    category = charges[0].category
    if row_cumulatives.run_on(charges, before.billed.get(category, 0)):
        return True
    earlier = case.account.cases[before.invoices :]
    left_out = case.opening.get(category, 0) - before.billed.get(category, 0)
    return row_cumulatives.past_of_new_rows(case, charges, earlier, left_out) is not None


def _row_finding(case: Case, charge: Charge, before: int, lines: list[Charge]) -> Finding:
    printed, expected = charge.line.cumulative_cents, before + charge.amount_cents
    whose = "-on-record" if charge.category in case.account.billed or case.account.complete else ""
    if printed is None or printed == expected:
        return _wrong_past(
            case, f"previous{whose}", lines, charge.category, charge.line.previous_cents or 0, before
        )
    return case.finding(
        f"cumulative-mismatch/row{whose}",
        lines,
        at_stake=printed - expected,
        category=charge.category,
        printed_cumulative=printed,
        billed_before=before,
        amount=charge.amount_cents,
        cumulative=expected,
    )


def _in_total(case: Case, before: Records) -> Iterator[Finding]:
    printed, expected = case.invoice.cumulative_total_cents, before.total_cents + case.billed_cents
    if printed == expected and not case.account.total_only:
        return
    slack = rounding_cents(case) * (1 + bool(case.account.cases))
    if case.account.total_only and (claims := _claims(case)):
        listed = sum(before.billed.values())
        # What the rows leave unexplained may lie in a category of the budget that they leave out.
        room = sum(cents for name, cents in (case.terms.budget or {}).items() if name not in claims)
        is_short = printed is None and listed + room + slack < before.total_cents
        if listed > before.total_cents + slack or is_short:
            yield _wrong_past(case, "categories", [], None, listed, before.total_cents)
            return
    right = [expected]
    if case.bills_costs and not case.account.total_only:
        # The total may be that of the rows that are shown.
        right.append(sum(before.billed.get(name, 0) for name in case.groups) + case.billed_cents)
        if all(each.printed_before is not None for each in case.charges):
            right.append(sum(each.printed_before or 0 for each in case.charges) + case.billed_cents)
    if printed is not None and all(abs(printed - each) > slack for each in right):
        gap = printed - expected
        yield case.finding(
            "cumulative-mismatch/total",
            at_stake=gap,
            printed_cumulative_total=printed,
            cumulative_total=expected,
        )
