"""Which budget is the subaward's: it adds up to the obligation, and its indirect amount fits the rate."""

from dataclasses import replace
from datetime import date

from subaward_review.agreements.budget import Budget, BudgetItem
from subaward_review.agreements.budget_rows import BudgetRow
from subaward_review.agreements.findings import END, START, Findings, Found, cite
from subaward_review.agreements.parts import Part
from subaward_review.domain.categories import INDIRECT
from subaward_review.domain.money import dollars
from subaward_review.terms.writing import money_text
from subaward_review.text.amounts import parse_cents, parse_rate


def choose_budget(part: Part, findings: Findings) -> None:
    source, obligated = part.passages[0].source, parse_cents(findings.get("obligated") or "0")

    def summed(lines: list[BudgetItem]) -> Found:
        quote = source.quote(min(line.row.start for line in lines), max(line.row.end for line in lines))
        return Found(money_text(sum(line.row.cents for line in lines)), quote)

    budget, *rivals = _funded(part, findings, obligated) or part.budgets
    if (rate := findings.get("indirect.rate")) and (base := findings.get("indirect.base")):
        budget = budget.fitted_to(parse_rate(rate), base) or budget
    falls_short = not budget.proved and budget.cents < obligated and part.amendment is None
    if rivals or budget.missed or falls_short:
        reason = None
        if budget.missed:
            total = cite(source.quote(budget.missed.start, budget.missed.end))
            reason = f"the budget does not add up: its lines come to {dollars(budget.cents)}, against {total}"
        findings.doubt("budget", (Found(str(b), summed(b.lines).quote) for b in (budget, *rivals)), reason)
        return
    findings.budget, findings.found["budget"] = budget, summed(budget.lines)
    for name in budget.amounts:
        findings.found[f"budget.{name}"] = summed([line for line in budget.lines if line.name == name])
    if not budget.proved:
        findings.warnings.append("the budget prints no total, so nothing shows that every row was read")


def _funded(part: Part, findings: Findings, obligated: int) -> list[Budget]:
    """The readings that add up to the obligation."""
    start, end = findings.get(START), findings.get(END)
    runs_longer = start and end and (date.fromisoformat(end) - date.fromisoformat(start)).days > 400
    # Where one year is funded and the period is no longer, the later years' columns are only a plan.
    first_years = [] if runs_longer else [budget.first_year for budget in part.budgets]
    completed = [_with_indirect(each, part, obligated) for each in part.budgets if not each.has_indirect]
    for readings in (part.budgets, first_years, completed):
        if funded := [budget for budget in readings if budget.lines and budget.cents == obligated]:
            return funded
    return []


def _with_indirect(budget: Budget, part: Part, obligated: int) -> Budget:
    """A list of direct costs may leave the indirect amount to a sentence of its own."""
    for mention in part.mentions:
        passage = mention.passage
        if mention.unit == "money" and mention.value == obligated - budget.cents and passage.has("indirect"):
            row = BudgetRow(INDIRECT, passage.pieces[0].start, passage.pieces[-1].end, cents=mention.value)
            return replace(budget, lines=[*budget.lines, BudgetItem(row, INDIRECT, False)], proved=True)
    return budget
