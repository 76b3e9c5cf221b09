"""Opening balances, and `cumulative-mismatch`: a printed cumulative is a claim like any other."""

from subaward_review.domain.invoice import Line
from subaward_review.rules.case import Case, Charge, Shown


def _before(line: Line) -> int | None:
    """What a row says was billed before it."""
    if line.previous_cents is not None or line.cumulative_cents is None:
        return line.previous_cents
    return line.cumulative_cents - line.amount_cents


def _by_category(case: Case) -> dict[str, list[Charge]]:
    groups: dict[str, list[Charge]] = {}
    for charge in case.charges:
        groups.setdefault(charge.category, []).append(charge)
    return groups


def _strays(charges: list[Charge], opening: int) -> list[tuple[Charge, int]]:
    """The rows whose cumulative does not run on from an opening balance, each with what came before it."""
    strays, before = [], opening
    for charge in charges:
        if _before(charge.line) not in (None, before):
            strays.append((charge, before))
        before += charge.amount_cents
    return strays


def _own_openings(charges: list[Charge]) -> int | None:
    """Rows with different names in one category (Faculty, Students) may each keep their own cumulative."""
    names = {charge.line.label for charge in charges}
    if len(names) == 1 and all(charge.day is None for charge in charges):
        names = {charge.line.description for charge in charges}
    befores = [before for charge in charges if (before := _before(charge.line)) is not None]
    return sum(befores) if len(names) == len(befores) == len(charges) > 1 else None


def _claimed_by_rows(charges: list[Charge]) -> int | None:
    earlier = 0
    for charge in charges:
        before = _before(charge.line)
        if before is not None:
            own = _own_openings(charges) if len(charges) > 1 and _strays(charges, before - earlier) else None
            return before - earlier if own is None else own
        earlier += charge.amount_cents
    return None


def _panel(case: Case) -> dict[str, int] | None:
    """The invoice's billed-to-date figures, under the budget's names."""
    panel, budget = case.invoice.billed_to_date, case.terms.budget if case.terms else None
    if panel is None or not budget or panel.keys() <= budget.keys():
        return panel
    names = {name.casefold(): name for name in budget}
    names |= {charge.line.category.casefold(): charge.category for charge in case.charges}
    return {names.get(name.casefold(), name): cents for name, cents in panel.items()}


def check(case: Case) -> None:
    """Set the opening balances, from our records first and the invoice's claims last, and test the claims."""
    account, panel, groups = case.account, _panel(case), _by_category(case)
    case.opening = opening = dict(account.billed)
    if not account.complete:
        for category in panel if panel is not None else groups:
            claimed = panel[category] if panel is not None else _claimed_by_rows(groups[category])
            if claimed is not None:
                opening.setdefault(category, claimed)
    reported = set()
    for category, charges in groups.items():
        strays = _strays(charges, opening.get(category, 0))
        if strays and _own_openings(charges) != opening.get(category, 0):
            reported.add(category)
            _report_row(case, *strays[0], tuple(charge.line.number for charge, _ in strays))
        else:
            for charge in charges:
                line = charge.line
                printed = (line.previous_cents, line.cumulative_cents)
                if printed[0] is not None and printed[1] not in (None, printed[0] + line.amount_cents):
                    _report_row(case, charge, printed[0], (line.number,))
    if panel is not None and (account.billed or account.complete):
        for category, claimed in panel.items():
            if category not in reported and claimed != opening.get(category, 0):
                _report_panel(case, category, claimed, groups.get(category, []))
    _check_grand_total(case)


def _report_row(case: Case, charge: Charge, before: int, lines: tuple[int, ...]) -> None:
    show, line = Shown(), charge.line
    name, expected = show.text("category", charge.category), before + line.amount_cents
    whose = " in our records" if charge.category in case.account.billed or case.account.complete else ""
    if line.cumulative_cents in (None, expected):
        gap = (line.previous_cents or 0) - before
        message = (
            f"{name} shows {show.money('printed as billed before', line.previous_cents or 0)} billed before,"
            f" but the figure{whose} is {show.money('billed before', before)}."
        )
    else:
        gap = (line.cumulative_cents or 0) - expected
        message = (
            f"{name} shows a cumulative of {show.money('printed cumulative', line.cumulative_cents or 0)}, but"
            f" {show.money('billed before', before)} billed before{whose} and"
            f" {show.money('amount', line.amount_cents)} now make {show.money('cumulative', expected)}."
        )
    case.report("cumulative-mismatch", message, lines, show.operands, at_stake=gap)


def _report_panel(case: Case, category: str, claimed: int, charges: list[Charge]) -> None:
    show, recorded = Shown(), case.opening.get(category, 0)
    message = (
        f"{show.text('category', category)} shows {show.money('printed as billed before', claimed)} billed to"
        f" date, but our records have {show.money('billed before', recorded)}."
    )
    lines = tuple(charge.line.number for charge in charges)
    case.report("cumulative-mismatch", message, lines, show.operands, at_stake=claimed - recorded)


def _check_grand_total(case: Case) -> None:
    printed = case.invoice.cumulative_total_cents
    if printed is None or any(each.code.endswith("-mismatch") for each in case.findings):
        return
    expected = sum(case.opening.values()) + case.billed_cents
    shown = (
        sum(case.opening.get(name, 0) for name in {each.category for each in case.charges})
        + case.billed_cents
    )
    # Without full records, a larger total may include categories that this invoice does not list.
    if printed in (expected, shown) or (printed > shown and not case.account.complete):
        return
    show = Shown()
    message = (
        f"The cumulative total is printed as {show.money('printed cumulative total', printed)}, but what was"
        f" billed before and this invoice make {show.money('cumulative total', expected)}."
    )
    case.report("cumulative-mismatch", message, (), show.operands, at_stake=printed - expected)
