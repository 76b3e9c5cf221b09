"""Opening balances, and `cumulative-mismatch`: a printed cumulative is a claim like any other."""

from subaward_review.rules.case import Case, Charge, Shown


def _by_category(case: Case) -> dict[str, list[Charge]]:
    groups: dict[str, list[Charge]] = {}
    for charge in case.charges:
        groups.setdefault(charge.category, []).append(charge)
    return groups


def _strays(charges: list[Charge], opening: int) -> list[tuple[Charge, int]]:
    """The rows whose cumulative does not run on from an opening balance, each with what came before it."""
    strays, before = [], opening
    for charge in charges:
        if charge.printed_before not in (None, before):
            strays.append((charge, before))
        before += charge.amount_cents
    return strays


def _other_openings(charges: list[Charge]) -> list[int]:
    """The opening balance under each other way in which several rows of a category show their cumulatives."""
    befores = [before for charge in charges if (before := charge.printed_before) is not None]
    if len(befores) != len(charges) or len(charges) < 2:
        return []
    openings = []
    # Every row may repeat the cumulative of the whole category.
    closings = {charge.line.cumulative_cents for charge in charges}
    if len(closings) == 1 and (closing := closings.pop()) is not None:
        openings.append(closing - sum(charge.amount_cents for charge in charges))
    # Rows with different names (Faculty, Students) may each keep their own.
    names = {charge.line.label for charge in charges}
    if len(names) == 1 and all(charge.day is None for charge in charges):
        names = {charge.line.description for charge in charges}
    return [*openings, sum(befores)] if len(names) == len(charges) else openings


def _continues_own_rows(case: Case, charges: list[Charge]) -> bool:
    """Named rows that keep their own cumulatives do not add up to their category when one is left off."""
    billed: dict[str, int] = {}
    for invoice in case.account.invoices:
        for line in invoice.lines:
            if line.category == charges[0].line.category:
                opening = (line.cumulative_cents or line.amount_cents) - line.amount_cents
                billed[line.label] = billed.get(line.label, opening) + line.amount_cents
    labels = {charge.line.label for charge in charges}
    return (
        len(labels) == len(charges)
        and not labels.isdisjoint(billed)
        and sum(billed.values()) == case.opening.get(charges[0].category, 0)
        and all(charge.printed_before == billed.get(charge.line.label, 0) for charge in charges)
    )


def _claimed_by_rows(charges: list[Charge]) -> int | None:
    """A category's first cumulative less its current amount, which cannot be less than nothing."""
    earlier = 0
    for charge in charges:
        if (before := charge.printed_before) is not None:
            others = _other_openings(charges) if _strays(charges, before - earlier) else []
            return next((each for each in (*others, before - earlier) if each >= 0), 0)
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
        before = opening.get(category, 0)
        strays = _strays(charges, before)
        if strays and before not in _other_openings(charges) and not _continues_own_rows(case, charges):
            reported.add(category)
            _report_row(case, *strays[0], tuple(charge.line.number for charge, _ in strays))
        else:
            for charge in charges:
                line, previous = charge.line, charge.line.previous_cents
                if previous is not None and line.cumulative_cents not in (None, previous + line.amount_cents):
                    _report_row(case, charge, previous, (line.number,))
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
    account, printed, listed = case.account, case.invoice.cumulative_total_cents, sum(case.opening.values())
    case.before_cents = listed if account.total_cents is None else max(listed, account.total_cents)
    if printed is None or any(each.code.endswith("-mismatch") for each in case.findings):
        return
    # Without full records, the first total that is printed may include categories that are not listed.
    if not account.complete and account.total_cents is None:
        case.before_cents = max(listed, printed - case.billed_cents)
    expected = case.before_cents + case.billed_cents
    shown = sum(case.opening.get(name, 0) for name in {each.category for each in case.charges})
    if printed in (expected, shown + case.billed_cents):
        return
    show = Shown()
    message = (
        f"The cumulative total is printed as {show.money('printed cumulative total', printed)}, but what was"
        f" billed before and this invoice make {show.money('cumulative total', expected)}."
    )
    case.report("cumulative-mismatch", message, (), show.operands, at_stake=printed - expected)
