"""The budget by category. Arithmetic tells its lines from its subtotals, and proves that none was missed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from itertools import accumulate, chain, combinations, pairwise, takewhile

from subaward_review.agreements.budget_rows import ROUNDING, BudgetRow, prose_rows, senses_in, table_rows
from subaward_review.agreements.lines import AgreementLine
from subaward_review.agreements.passages import Passage
from subaward_review.conventions.account_names import likely_category
from subaward_review.conventions.aliases import Conventions
from subaward_review.domain.categories import EQUIPMENT, FRINGE, INDIRECT, PERSONNEL, SUBCONTRACT
from subaward_review.domain.money import apply_rate
from subaward_review.terms.writing import money_text

BASES = ("MTDC", "TDC", "salaries", "salaries-and-fringe")
_OUTSIDE_MTDC = (EQUIPMENT, "Participant support", "Tuition", "Rent", "Patient care")
_DETAIL = re.compile(r" [-–—] |[:(,@—–]| at | on |[0-9.]+ ?%")
_USUAL_CAPS = (25_000_00, 50_000_00)
_A_SUBCONTRACT = {"subaward", "lower_tier", "kind_of_body", "incorporated"}
_BOUGHT = ("Supplies", "Materials")
_NO_BUDGET_LINE = {"subaward", "ceiling", "over", "threshold", "obligate"}
_MOST_LOOSE = 25
_GRAND_TOTALS = ("total", "total costs", "grand total", "po total", "order total")


def _within(heading: str, category: str) -> str:
    """Under a broad heading a row keeps its own category. Under any other it takes the heading's."""
    broad = heading in ("", "Other", PERSONNEL) or (heading, category) == ("Travel", "Foreign travel")
    return category if category and broad else heading


def _is_title(text: str) -> bool:
    is_a_box = ": " in text and "budget" not in text.lower() and not text.startswith("Year")
    return len(text.split()) < 9 and "$" not in text and not text.endswith(".") and not is_a_box


@dataclass(eq=False)
class BudgetItem:
    """A line of the budget, or a total with the items that add up to it."""

    row: BudgetRow
    category: str
    is_total: bool
    parts: list["BudgetItem"] = field(default_factory=list)
    #: The other categories that its label could mean.
    or_else: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        """A budget may have categories of its own."""
        return self.category or self.row.label or "Other"

    @property
    def is_whole(self) -> bool:
        """It totals the direct costs and the indirect ones."""
        kinds = {line.category == INDIRECT for line in self.lines()}
        return self.is_total and self.category != INDIRECT and len(kinds) == 2

    @property
    def is_missed(self) -> bool:
        return self.is_total and not self.parts and not self.category

    @property
    def is_zero(self) -> bool:
        """Printed as $0, where a dash or a bare 0 only fills a form."""
        return bool(self.category) and any("$" in cell.text for cell, _ in self.row.cells)

    def lines(self, heading: str = "") -> Iterator["BudgetItem"]:
        category = _within(heading, self.category)
        if not self.parts:
            yield BudgetItem(self.row, category, False, or_else=self.or_else)
        # A total lends its name only to lines that have none, and to all that is for participants.
        lends_to_all = not self.is_total or category == "Participant support"
        for part in self.parts:
            yield from part.lines(category if lends_to_all or not (part.category or part.parts) else heading)


@dataclass
class Budget:
    lines: list[BudgetItem]
    #: A printed total is the sum of the lines.
    proved: bool
    #: The printed total that they miss.
    missed: BudgetRow | None = None
    #: The totals of its years and its tables.
    totals: set[int] = field(default_factory=set)
    #: Rows after its last known line, which belong to it only if some sum in the document then adds up.
    unnamed: list[BudgetItem] = field(default_factory=list)

    def __str__(self) -> str:
        return "; ".join(f"{name}: {money_text(cents)}" for name, cents in self.amounts.items())

    @property
    def title(self) -> set[str]:
        """The senses in the short lines just above it."""
        above = self.lines[0].row.headings[-3:]
        titles = [line.text.partition("(")[0] for line in above if len(line.pieces) == 1]
        return senses_in(" ".join(filter(_is_title, titles)))

    @property
    def cents(self) -> int:
        return sum(line.row.cents for line in self.lines)

    @property
    def first_year(self) -> "Budget":
        lines = [replace(line, row=replace(line.row, cents=line.row.first_year)) for line in self.lines]
        year = Budget([line for line in lines if line.row.cents], self.proved, self.missed)
        # A slip in a later year's column says nothing against this one.
        adds_up = self.missed and self.missed.first_year == year.cents
        return replace(year, proved=True, missed=None) if adds_up else year

    @cached_property
    def amounts(self) -> dict[str, int]:
        amounts: dict[str, int] = {}
        for line in self.lines:
            amounts[line.name] = amounts.get(line.name, 0) + line.row.cents
        return amounts

    @property
    def has_indirect(self) -> bool:
        return INDIRECT in self.amounts

    def bases(self, base: str, cap: int | None = None) -> list[int]:
        """Each sum that an indirect base could come to, the likeliest first."""
        amounts = self.amounts
        direct = self.cents - amounts.get(INDIRECT, 0)
        if base == "TDC":
            return [direct]
        if base != "MTDC":
            fringe = amounts.get(FRINGE, 0) if base == "salaries-and-fringe" else 0
            return [amounts.get(PERSONNEL, 0) + fringe]
        excluded = [amounts[category] for category in _OUTSIDE_MTDC if category in amounts]
        return [
            direct - sum(left_out) - max(0, amounts.get(SUBCONTRACT, 0) - count * each)
            for size in range(len(excluded), -1, -1)
            for left_out in combinations(excluded, size)
            if EQUIPMENT not in amounts or amounts[EQUIPMENT] in left_out
            for each in ((cap,) if cap else _USUAL_CAPS)
            for count in (1, 2, 3)
        ]

    def fitted_to(self, rate: Decimal, base: str) -> "Budget | None":
        """Itself, or itself with one loosely named line read another way, if the indirect amount then fits.

        "Pump rack" is equipment, and "Contractual" a subcontract, where the base leaves that much out.
        """
        renamed = (
            [replace(line, category=name) if line is loose else line for line in self.lines]
            for loose in self.lines[:_MOST_LOOSE]
            for name in loose.or_else
        )
        for budget in chain([self], (replace(self, lines=lines) for lines in renamed)):
            misses = (apply_rate(each, rate) - budget.amounts[INDIRECT] for each in budget.bases(base))
            if budget.has_indirect and any(abs(miss) <= ROUNDING for miss in misses):
                return budget
        return None


def find_budgets(
    lines: list[AgreementLine], passages: list[Passage], conventions: Conventions
) -> list[Budget]:
    """The one budget, or its rivals where nothing says which holds."""
    tables = list(table_rows(lines))
    sums = {token.value for passage in passages for token in passage.tokens if token.sense == "money"}
    budgets = [budget for rows in tables for budget in _from_table(rows, sums, conventions)]
    for budget in budgets:
        if budget.cents not in sums:
            running = accumulate(line.row.cents for line in budget.unnamed)
            fitting = (count for count, cents in enumerate(running, 1) if budget.cents + cents in sums)
            budget.lines += budget.unnamed[: max(fitting, default=0)]
        budget.proved |= budget.cents in sums and not budget.missed
    budgets = budgets or [b for rows in prose_rows(passages) if (b := _from_prose(rows, sums, conventions))]
    for budget in budgets:
        _name_the_rest(budget.lines)
    years = [budget for budget in budgets if budget.title & {"year", "budget_period", "period"}]
    if len(years) > 1:
        for line in years[0].lines:
            line.row.first_year = line.row.cents
        whole = Budget([line for year in years for line in year.lines], all(year.proved for year in years))
        whole.missed = next((year.missed for year in years if year.missed), None)
        whole = next((year for year in years if 2 * year.cents == whole.cents and len(years) > 2), whole)
        whole.totals = {year.cents for year in years}
        budgets = [whole, *(budget for budget in budgets if budget not in years)]
    # A table that details one line of another, or sums it up, is no rival.
    budgets.sort(key=lambda b: (bool(b.missed), not b.has_indirect, not b.proved, -len(b.amounts)))
    alike = [other for other in budgets[1:] if other.proved and other.has_indirect == budgets[0].has_indirect]
    rivals = [other for other in alike if other.cents != budgets[0].cents]
    if budgets and not rivals:
        rivals += _continued(budgets[0], tables, conventions)
    return budgets[:1] + rivals


def _continued(budget: Budget, tables: list[list[BudgetRow]], conventions: Conventions) -> Iterator[Budget]:
    """A section's total may pass for the whole, where other categories and the indirect amount come later."""
    lines = list(budget.lines)
    for rows in tables if not (budget.has_indirect or budget.missed) else ():
        for item in _items([row for row in rows if row.start > budget.lines[-1].row.end], conventions):
            is_new = item.category and item.category not in budget.amounts and not item.is_total
            lines += [item] if is_new and item.row.cents else []
            if lines[-1].category == INDIRECT:
                yield Budget(lines, proved=False)
                return


def _name_the_rest(lines: list[BudgetItem]) -> None:
    """A line that no alias names is named by its spelling. Nobody is paid below the fringe benefits."""
    for at, line in enumerate(lines):
        if not line.category:
            guess = likely_category(line.row.label, ()) or ""
            below_fringe = any(other.category == FRINGE for other in lines[:at])
            line.category = "" if guess == PERSONNEL and below_fringe else guess
            line.or_else = (EQUIPMENT, SUBCONTRACT, "Supplies", PERSONNEL, INDIRECT)


def _items(rows: list[BudgetRow], conventions: Conventions) -> Iterator[BudgetItem]:
    """Without the rows that only explain another, such as the indirect base."""
    section, indent = "", 0.0
    staff = _above_fringe(rows, conventions)
    for row in rows:
        if row.headings:
            section, indent = _section(row.headings[-1], conventions), row.headings[-1].pieces[0].left
        name = _DETAIL.split(row.label)[0].lower()
        senses, meanings = senses_in(name), conventions.categories(row.label)
        category = next(iter(meanings), "")
        category = category or (INDIRECT if "indirect" in senses else PERSONNEL if row in staff else "")
        is_base = "MTDC" in senses and "indirect" not in senses
        is_base = category in ("", INDIRECT) if "basis" in senses else is_base
        is_other = senses & {"exclude", "prime"} or ("cost_share" in senses and category != FRINGE)
        if is_base or is_other or name.startswith(("of which", "incl")):
            continue
        if category == "Consultant" and senses_in(row.label) & _A_SUBCONTRACT and SUBCONTRACT in meanings:
            category = SUBCONTRACT
        is_total = "total" in name or "subtotal" in row.label.lower()
        is_total |= not category and (not name or bool(senses & {"total", "TDC"}))
        spans_categories = senses & {"subaward", "order"} or (
            "direct" in name.split() and category != "Other"
        )
        in_section = row.indent > indent or not category or (section, category) == (FRINGE, PERSONNEL)
        if is_total and spans_categories:
            category = ""
        elif not is_total and in_section:
            category = _within(section, category)
        or_else = (*meanings[1:], EQUIPMENT) if category in _BOUGHT else tuple(meanings[1:])
        yield BudgetItem(row, category, is_total, or_else=or_else)
        section = "" if is_total and category in ("", section) else section


def _section(heading: AgreementLine, conventions: Conventions) -> str:
    """The category of the rows below a line with no amount, where that is all that it says."""
    says_more = senses_in(heading.text) & {"subaward", "budget", "exclude", "percent", "indirect"}
    if says_more or len(heading.text) >= 50 or "%" in heading.text or len(heading.pieces) > 2:
        return ""
    return next(iter(conventions.categories(heading.text)), "")


def _above_fringe(rows: list[BudgetRow], conventions: Conventions) -> list[BudgetRow]:
    """The people in a budget come just before their benefits, under any title: "Archivist", "Dr. Voss"."""
    fringe = next((at for at, row in enumerate(rows) if FRINGE in conventions.categories(row.label)), 0)
    staff: list[BudgetRow] = []
    for row, below in pairwise(rows[max(0, fringe - 6) : fringe + 1]):
        is_sum = senses_in(row.label) & {"total", "value", "obligate", "subaward", "award", "fund", "ceiling"}
        staff = [] if below.headings or is_sum or not row.label else [*staff, row]
    return staff


def _from_table(rows: list[BudgetRow], sums: set[int], conventions: Conventions) -> list[Budget]:
    """A row named for a category is taken for a subtotal only where the table adds up in no other way."""
    budgets = list(_budgets(_nested(list(_items(rows, conventions)), loosely=False)))
    if not all(budget.proved for budget in budgets):
        loose = list(_budgets(_nested(list(_items(rows, conventions)), loosely=True)))
        # With no total to tell, a row is a heading if it repeats the rows below it and bears a category's own name.
        kept = {line.row for budget in loose for line in budget.lines}
        heads = [line.row for budget in budgets for line in budget.lines if line.row not in kept]
        named = all(conventions.names_category(row.label) for row in heads)
        named &= not any(b.missed for b in loose) and not any(b.cents in sums for b in budgets)
        budgets = loose if loose and (named or all(budget.proved for budget in loose)) else budgets
    return [b for b in budgets if "subaward" in b.title or not b.title & {"cost_share", "prime"}]


def _nested(items: list[BudgetItem], loosely: bool) -> list[BudgetItem]:
    """Put each item under the heading above it, or the total below it, that it adds up to."""
    for at in range(len(items) - 2, -1, -1):
        head, below = items[at], list(takewhile(lambda item: not item.is_total, items[at + 1 :]))
        if head.category not in (INDIRECT, SUBCONTRACT):
            below = list(takewhile(lambda item: item.category != INDIRECT, below))
        inset = next((n for n, item in enumerate(below) if item.row.indent <= head.row.indent), len(below))
        count = _adding_to(head, below[:inset], 1) or (_adding_to(head, below, 1) if loosely else 0)
        if count == 1 and not inset and head.category != "Other" and not _is_part_of(below[0], head):
            continue  # two categories with the same amount
        if count and head.category:
            head.parts, head.is_total, items[at + 1 : at + 1 + count] = below[:count], False, []
    stack: list[BudgetItem] = []
    repeats = False
    for item in items:
        last = stack[-1].category if stack else ""
        alike = item.is_total and (not last or item.category in ("", last))
        count = 0 if item.parts else _adding_to(item, stack[::-1], 1 if alike else 2)
        kin = [other for other in stack[::-1] if item.category and other.category == item.category]
        closes = item.is_total or not item.category or (last, item.category) == (INDIRECT, SUBCONTRACT)
        # A subtotal that misses its own lines must not pass for a line of the grand total.
        has_missed = count < len(stack) and any(part.is_missed for part in stack[-count:])
        hides = has_missed and stack[-count - 1].category
        if count and (closes or loosely) and not hides:
            item.parts, item.is_total, stack[-count:] = stack[-count:], True, []
        # "Subtotal salary" and "Subtotal fringe" repeat rows that stand apart.
        repeats = not item.parts and (item.is_total or repeats) and _adding_to(item, kin, 1) > 0
        stack += [] if repeats else [item]
    return stack


def _is_part_of(item: BudgetItem, head: BudgetItem) -> bool:
    return item.category in ("", head.category) or head.category in ("Participant support", SUBCONTRACT)


def _adding_to(total: BudgetItem, items: list[BudgetItem], least: int) -> int:
    """How many of the first items add up to the total, or 0."""
    sums = enumerate(accumulate(item.row.cents for item in items), 1)
    fitting = (count for count, cents in sums if count >= least and abs(cents - total.row.cents) <= ROUNDING)
    return max(fitting, default=0) if total.row.cents else 0


def _budgets(stack: list[BudgetItem]) -> Iterator[Budget]:
    """What is left once all is nested: grand totals, lines with no total, and sums that are no part of a budget."""
    runs: list[list[BudgetItem]] = [[]]
    for item in stack:
        run, titled = runs[-1], bool(next(item.lines()).row.headings)
        # Under a title, a table is a new one if the last was finished, or if it has a total of its own.
        finished = any(each.category == INDIRECT or each.row.label.lower() in _GRAND_TOTALS for each in run)
        own_total = item.is_total and item.parts and not item.category and not any(each.parts for each in run)
        after_a_total = run and (run[-1].is_whole or run[-1].is_missed)
        if item.is_whole or after_a_total or (titled and (finished or own_total)):
            runs.append([])
        runs[-1] += [item] if runs[-1] or item.category or item.parts else []
    for run in filter(None, runs):
        missed = run.pop().row if run[-1].is_missed else None
        unnamed: list[BudgetItem] = []
        while not (missed or run[-1].category or run[-1].parts):
            unnamed.insert(0, run.pop())
        lines = [line for item in run for line in item.lines() if line.row.cents or line.is_zero]
        named = {line.category for line in lines} - {""}
        totals = {cents for _, cents in run[-1].row.cells}
        budget = Budget(lines, len(run) == 1, missed if len(run) > 1 else None, totals, unnamed)
        # Without a total, a few labelled sums are a budget only if they pay someone or are titled as one.
        if len(named) > 1 and (budget.proved or PERSONNEL in named or "budget" in budget.title):
            yield budget


def _from_prose(rows: list[BudgetRow], sums: set[int], conventions: Conventions) -> Budget | None:
    rows = [row for row in rows if senses_in(row.label).isdisjoint(_NO_BUDGET_LINE)]
    items = [item for item in _items(rows, conventions) if not item.is_total]
    named = [item for item in items if item.category]
    if len({item.category for item in named}) < 2:
        return None
    between = items[items.index(named[0]) : items.index(named[-1]) + 1]
    for lines in (named, between, items[items.index(named[0]) :], items):
        if sum(line.row.cents for line in lines) in sums:
            return Budget(lines, proved=True)
    one_sentence = len({line.row.start for line in between}) == 1 and len(named) > 2
    return Budget(between, proved=False) if one_sentence else None
