"""What each column of a table holds. Headings propose, and the arithmetic between the columns chooses."""

from itertools import combinations, permutations

from subaward_review.conventions.aliases import BEARS_INDIRECT, Conventions
from subaward_review.invoices.tables import Column, Table
from subaward_review.invoices.tokens import has_digit
from subaward_review.invoices.wording import DECISIVE, field_scores, says
from subaward_review.text.currencies import currencies_in, foreign_currency
from subaward_review.text.dates import DATE
from subaward_review.text.periods import find_times
from subaward_review.text.words import remembered, words_of

Roles = dict[str, Column]

_WORDED = ("number", "code", "date", "vendor", "reference", "category", "item", "description")
_BESIDE_THE_BILLED = ("budget", "remaining", "base", "quantity", "unit_price", "credit")
_NUMBERED_FIELDS = ("invoice_number", "po_number", "subaward", "period_start", "period_end")
#: Past this many columns of figures, looking for sums among them takes long and finds some by chance.
_MOST_COMPARED = 14


class Figures:
    """A table's columns of figures, and the sums that hold between them in every row."""

    def __init__(self, table: Table, conventions: Conventions) -> None:
        self.table, self.rows = table, [record for record in table.records if record.main.figures]
        self.values: dict[Column, list[int | None]] = {}
        self.currency: dict[Column, str] = {}
        self._money: set[Column] = set()
        for column in table.columns:
            column.says.update(column.meaning.as_heading)
            if column.has_figures:
                self._read(column)
        for role, position in conventions.layout.positions.items():
            for at, column in enumerate(table.columns, 1):
                column.says[role] = DECISIVE if at == position else -DECISIVE
        #: Those that may be money.
        self.columns = [column for column in self.values if self._may_be_money(column)]
        compared = self.columns[-_MOST_COMPARED:]
        #: Each (a, b, c), where a + b = c.
        self.sums = [
            (a, b, c)
            for a, b in combinations(compared, 2)
            for c in compared
            if c is not a and c is not b and self._adds(a, b, c)
        ]

    def _read(self, column: Column) -> None:
        figures = [record.figure(column) for record in self.rows]
        self.values[column] = [each.cents if each else None for each in figures]
        signs = {each.currency: None for each in figures if each and each.kind == "money"}
        self.currency[column] = _currency(column.heading, *signs)
        if signs:
            self._money.add(column)

    def _may_be_money(self, column: Column) -> bool:
        """A column of whole numbers may be, unless it comes first or its heading says otherwise."""
        if column in self._money:
            return True
        if all(value is None for value in self.values[column]):
            return False
        is_named = max(column.says[role] for role in _WORDED) > max(column.says["current"], 3)
        is_first = column is self.table.columns[0] and not column.meaning.names_category
        is_other = is_named or is_first or column.meaning.field in _NUMBERED_FIELDS
        return column.says["current"] >= DECISIVE or not is_other

    def is_foreign(self, column: Column) -> bool:
        return self.currency[column] not in ("", "USD")

    def _across(self, *columns: Column) -> "zip[tuple[int | None, ...]]":
        return zip(*map(self.values.__getitem__, columns), strict=True)

    def _adds(self, a: Column, b: Column, c: Column) -> bool:
        """In nearly every row, so that one wrong cumulative does not hide what the columns are."""
        right = wrong = 0
        for x, y, z in self._across(a, b, c):
            if z and abs((x or 0) + (y or 0) - z) <= 1:
                right += bool(x and y)
            elif z and (x is not None or y is not None) and (wrong := wrong + 1) > 3:
                return False
        return right > wrong

    def _covers(self, larger: Column, smaller: Column) -> bool:
        """As a cumulative does its current amount, unless there have been credits."""
        covered = [x >= y for x, y in self._across(larger, smaller) if x is not None and y]
        return sum(covered) >= 0.8 * len(covered)

    def _is_a_product(self, column: Column) -> bool:
        """A quantity and a price make most of it."""
        for a, b in combinations([each for each in self.values if each is not column][-5:], 2):
            rows = self._across(a, b, column)
            made = [abs(x * y / 100 - z) <= 1 + abs(z) / 2000 for x, y, z in rows if x and y and z]
            if sum(made) > len(made) / 2:
                return True
        return False

    def billed(self, budget: set[int]) -> dict[Column, float]:
        """Each column that could be the billed one, with its evidence; the likeliest first."""
        scores = {column: self._as_billed(column, budget) for column in self.columns}
        return dict(sorted(scores.items(), key=lambda each: -each[1]))

    def _as_billed(self, column: Column, budget: set[int]) -> float:
        score: float = max(-9, column.says["debit"] or column.says["current"])
        score = score if score >= DECISIVE else min(score, 8)
        score -= 3 * (column not in self._money and bool(self._money))
        score += 3 * (len(self.values) > 2 and self._is_a_product(column))
        score -= 5 * (len(budget.intersection(self.values[column])) >= 2)
        score -= 3 * (0 < score < DECISIVE and column.says["cumulative"] >= 6)
        # As previous and current make the cumulative, and unlike spent and remaining, which make the budget.
        runs_on = False
        for a, b, c in self.sums:
            if c is column:
                score += -4 if _is_share(a, b, c) else 6 if _are_of_one_period(a, b, c) else -3
            runs_on |= column in (a, b) and c.says["budget"] < 5 and not _is_share(a, b, c)
        months = [each for each in self.columns if is_a_month(each.meaning.text)]
        if len(months) > 2 and column not in months:
            rows = self._across(column, *months)
            filled = [(whole, sum(filter(None, parts))) for whole, *parts in rows if whole and any(parts)]
            score += 6 * all(whole == summed for whole, summed in filled)
        return score + 2 * runs_on + _by_heading(column.heading) - DECISIVE / 2 * self.is_foreign(column)

    def roles(self, current: Column) -> Roles:
        roles = {"current": current}
        free = [each for each in self.values if each is not current]
        if foreign := [*filter(self.is_foreign, free)]:
            roles["foreign"] = max(foreign, key=lambda each: each.says["current"])
            free = [each for each in free if each not in foreign]
        for column in [each for each in free if each.says["cost_share"] > 0]:
            so_far = says("fields", "cost_share_to_date", column.heading) > 3
            so_far |= column.says["cost_share_to_date"] > 0
            roles.setdefault("cost_share_to_date" if so_far else "cost_share", column)
            free.remove(column)
        for role in _BESIDE_THE_BILLED:
            if named := [each for each in free if each.says[role] >= 5]:
                roles[role] = max(named, key=lambda each: each.says[role])
                free.remove(roles[role])
        if "credit" in roles and self._is_net_of(current, roles["credit"]):
            del roles["credit"]
        return roles | self._running_totals(current, [each for each in free if each in self.columns], roles)

    def _is_net_of(self, column: Column, credit: Column) -> bool:
        """The credits may be printed as less than nothing, or as amounts to take away."""
        is_signed = any((cents or 0) < 0 for cents in self.values[credit])
        return any(credit in (a, b) and column in ([c] if is_signed else (a, b)) for a, b, c in self.sums)

    def _running_totals(self, current: Column, free: list[Column], roles: Roles) -> Roles:
        ties = [
            (before, after)
            for before, after in permutations(free, 2)
            if ((before, current, after) in self.sums or (current, before, after) in self.sums)
            and not is_a_month(before.heading)
            and after.says["cumulative"] >= 0
        ]
        if ties:
            before, after = max(ties, key=lambda pair: pair[1].says["cumulative"])
            rivals = [each.says["cumulative"] for each in free if each is not before]
            if after.says["cumulative"] >= max(rivals):
                return {"previous": before, "cumulative": after}
        shares = {c for a, b, c in self.sums if _is_share(a, b, c)}
        free = [each for each in free if each not in shares]
        found: Roles = {}
        if earlier := [each for each in free if each.says["previous"] >= 4]:
            found["previous"] = max(earlier, key=lambda each: each.says["previous"])
            free.remove(found["previous"])
        scores = {each: each.says["cumulative"] + 4 * (_days(each.heading) > 100) for each in free}
        so_far = max(scores, key=scores.__getitem__, default=None)
        if so_far is None or scores[so_far] < 2:
            return found
        if scores[so_far] < 4 and (not self._covers(so_far, current) or self._is_a_product(so_far)):
            return found
        if found and {"month", "quarter"} & {*words_of(found["previous"].heading)}:
            return {
                "cumulative": so_far
            }  # the other is last month's alone, since it does not make the cumulative
        if not found and so_far.says["cumulative"] < DECISIVE and self._stops_before(so_far, current, roles):
            return {"previous": so_far}
        return found | {"cumulative": so_far}

    def _stops_before(self, column: Column, current: Column, roles: Roles) -> bool:
        """Some senders' "Billed to Date" leaves this invoice out."""
        if "budget" in roles and "remaining" in roles:
            rows = self._across(roles["budget"], column, current, roles["remaining"])
            left = [
                whole - (before or 0) - (rest or 0) == now
                for whole, before, now, rest in rows
                if now and whole
            ]
            if left:
                return all(left)
        smaller = [(x or 0) < y for x, y in self._across(column, current) if y and y > 0]
        return 2 * sum(smaller) > len(smaller) and "cum" not in column.heading.lower()

    def worded(self, conventions: Conventions) -> dict[Column, str]:
        """The role of each column that holds no money. One whose heading says nothing is an "item"."""
        roles: dict[Column, str] = {}
        for column in self.table.columns:
            if column in self.columns or column.says["quantity"] > 0:
                continue
            texts = [record.text(column) for record in self.table.records[:200] if column in record.cells][
                :20
            ]
            numbered = [*filter(has_digit, texts)]
            role = max(_WORDED if numbered else _WORDED[3:], key=column.says.__getitem__)
            if column.says[role] < DECISIVE and 2 * sum(map(_is_a_date, numbered)) > len(texts):
                role = "date"
            elif column.says[role] < 4:
                is_number = field_scores(column.heading, conventions).get("invoice_number", 0) >= 5
                role = "reference" if is_number else "item"
            if texts:
                roles[column] = role
        return roles


def _is_share(a: Column, b: Column, c: Column) -> bool:
    """The sum is the sponsor's share and the sender's together."""
    return c.says["cost_share"] <= 0 < max(a.says["cost_share"], b.says["cost_share"])


def _are_of_one_period(a: Column, b: Column, c: Column) -> bool:
    are_months = is_a_month(a.heading) and is_a_month(b.heading)
    return are_months or all(5 <= part.says["current"] <= c.says["current"] for part in (a, b))


@remembered
def _currency(heading: str, *signs: str) -> str:
    named = [code for code in (*currencies_in(heading), *signs) if code not in ("$", "")]
    if "USD" in currencies_in(heading):
        return "USD"
    foreign = (code for code in named if code != "USD")
    return foreign_currency(heading) or next(foreign, "USD" if named else "")


@remembered
def _by_heading(heading: str) -> int:
    """A short period speaks for the billed column. A long one speaks against it, as does "Subject to F&A"."""
    days = _days(heading)
    return (-3 if days > 100 else 3 if days else 0) - 3 * bool(BEARS_INDIRECT.search(heading))


@remembered
def _days(heading: str) -> int:
    """The length of the period that is a column's heading, and otherwise 0."""
    return next((when.days.days for when in find_times(heading, "mdy") if when.is_span and when.days), 0)


@remembered
def is_a_month(heading: str) -> bool:
    return bool(
        DATE.fullmatch(f"1 {heading} 2000") or (has_digit(heading) and DATE.fullmatch(f"1 {heading}"))
    )


@remembered
def _is_a_date(text: str) -> bool:
    return not text.isdecimal() and bool(DATE.fullmatch(text))
