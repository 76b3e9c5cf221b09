"""Which rows are billed and which only sum or explain them. Wording proposes, and the total chooses."""

from collections.abc import Collection, Iterator
from itertools import combinations

from subaward_review.invoices.entries import Entry, lines_in
from subaward_review.invoices.roles import add_up_to, first_roles, has_indirect, is_close, run_making
from subaward_review.invoices.wording import says

#: How many rows may be taken for other than they seem, out of how many, to make the total come right.
_MOST_CHANGED, _MOST_TRIED = 3, 14


class Tally:
    """One reading of a column. `due` are the amounts that the page asks for."""

    def __init__(self, rows: list[Entry], due: Collection[int]) -> None:
        self.rows, self._others = rows, first_roles(rows)
        #: The rows that only the total shows to be what they were taken for.
        self.changed: tuple[Entry, ...] = ()
        first = next((at for at, entry in enumerate(rows) if entry.role == "line" and entry.cents), 0)
        sums = (at for at, each in enumerate(rows) if each.role == "sum" and "current" in each.figures)
        ends = [at for at in sums if at > first]
        self.total: Entry | None
        if closing := _from_the_total(rows, ends):
            end = self._later_total(closing) or closing[0]
            self.total = rows[end]
            #: The lines add up to the total, or with none to an amount due that stands elsewhere.
            self.ties = bool(self.changed) or self._make(rows[:end], [self.total.cents])
            if not self.ties:
                self._make(rows[:end], due)
        else:
            # The total may stand first, or outside the table.
            end = len(rows)
            self.total = next((each for each in rows[:first] if each.cents and each.meaning.whole > 0), None)
            self.ties = self._make(rows, [*due, self.total.cents] if self.total else due)
        #: The rows above the total, and those under it.
        self.entries, self.tail = rows[:end], rows[end + 1 :]
        self.lines = lines_in(self.entries)
        self.amounts = [entry.cents for entry in self.lines]
        self.cents = sum(self.amounts)

    def is_among(self, due: Collection[int]) -> bool:
        """Whether its lines, or its total, make one of the amounts that are asked for."""
        is_asked = self.total is not None and self.total.cents in due
        return is_asked or any(is_close(cents, self.amounts) for cents in due)

    def _later_total(self, ends: list[int]) -> int | None:
        """A later sum is the total where rows that looked like notes make up the difference."""
        rows, (first, *later) = self.rows, ends
        for end in reversed(later):
            between = rows[first + 1 : end]
            if any(each.cents for each in lines_in(between)) or self._others.keys().isdisjoint(between):
                continue
            total = rows[end].cents
            if total != rows[first].cents and self._make(rows[:end], [total]) and self.changed:
                return end
        return None

    def _make(self, entries: list[Entry], totals: Collection[int]) -> bool:
        """Give the fewest rows their other roles, so that the lines make one of these totals."""
        lines = [entry.cents for entry in entries if entry.role == "line"]
        for chosen in self._choices([entry for entry in entries if entry in self._others and entry.cents]):
            shift = sum([-entry.cents if entry.role == "line" else entry.cents for entry in chosen])
            if (lines or chosen) and any(is_close(total - shift, lines) for total in totals):
                for entry in chosen:
                    entry.role = self._others[entry]
                self.changed = chosen
                return True
        return False

    def _choices(self, entries: list[Entry]) -> Iterator[tuple[Entry, ...]]:
        # Rows become lines before lines are dropped: an F&A base and its exclusions add up as well as the costs do.
        entries.sort(key=lambda entry: entry.role == "line")
        for count in range(_MOST_CHANGED + 1):
            yield from combinations(entries[:_MOST_TRIED], count)
        for role in ("parent", "sum", "line"):
            yield tuple(entry for entry in entries if self._others[entry] == role)

    def wrong_subtotals(self) -> Iterator[tuple[Entry, int]]:
        """Each sum that no rows make, with what the rows that it stands under do make."""
        count, starts = 0, [0]
        for entry in self.entries:
            count += entry.role == "line"
            is_sum = entry.role == "sum" and "current" in entry.figures and count > 0
            if is_sum and entry.cents and not self._is_explained(entry.cents, count):
                sums = [sum(self.amounts[start:count]) for start in starts if start < count]
                yield entry, min(sums, key=lambda cents: abs(cents - entry.cents))
            if is_sum or entry.role == "section":
                starts.append(count)

    def _is_explained(self, cents: int, count: int) -> bool:
        """By a run among the first `count` lines, by one category, or by all the direct costs."""
        if any(run_making(cents, self.lines[:end][::-1]) for end in range(count, max(0, count - 40), -1)):
            return True
        by_category: dict[tuple[str, ...], list[Entry]] = {}
        for each in self.lines:
            by_category.setdefault(each.meaning.categories[:1], []).append(each)
        direct = [each for each in self.lines if not each.meaning.is_indirect]
        return any(add_up_to(cents, group) for group in (direct, *by_category.values()))


def _from_the_total(rows: list[Entry], ends: list[int]) -> list[int]:
    """Of the places of the sums, the total's and those after it."""
    last = next((end for end in ends if _closes(rows, end, ends)), None)
    if last is None:
        return []
    for end in ends[ends.index(last) + 1 :]:
        # Lines of nothing may stand between a subtotal and the total.
        is_bare = not any(each.cents for each in rows[last + 1 : end] if each.role in ("line", "account"))
        # It is the more whole by its words, or by making all the lines where the earlier sum makes only some.
        is_called_so = _is_whole(rows[end]) and not _is_whole(rows[last])
        if is_bare and rows[end].cents and (is_called_so or _sums_all(rows, end) > _sums_all(rows, last)):
            last = end
    return ends[ends.index(last) :]


def _is_whole(entry: Entry) -> bool:
    return entry.meaning.whole > 0 and not entry.meaning.named_for


def _sums_all(rows: list[Entry], at: int) -> bool:
    return add_up_to(rows[at].cents, lines_in(rows[:at]))


def _closes(rows: list[Entry], end: int, ends: list[int]) -> bool:
    """Whether no further cost follows a sum, apart from cost share and the working of the indirect cost."""
    total, above, is_whole = rows[end], lines_in(rows[:end]), _is_whole(rows[end])
    for at, entry in enumerate(rows[end + 1 :], end + 1):
        is_apart = entry.role == "section" or (is_whole and entry.role != "line")
        if is_apart and "cost_share" in entry.meaning.as_row:
            return True
        if entry.role != "line" or not entry.cents:
            continue
        # Under a table, a remark may repeat a line, or end in an amount.
        is_a_remark = entry.record.main.whole and not total.record.main.whole
        if is_whole and (is_a_remark or entry.cents in [each.cents for each in above]):
            continue
        if not is_whole or not add_up_to(total.cents, above):
            return False
        # After the indirect cost and its total come remarks on the account, which may add up too.
        is_over = has_indirect(above)
        is_named = entry.meaning.is_plainly_named if is_over else entry.meaning.categories
        asking = [later for later in ends if later > at and not (is_over and _is_history(rows[later]))]
        is_new = is_named and entry.label not in [each.label for each in above]
        if is_new or any(_sums_all(rows, each) for each in asking):
            return False
    return True


def _is_history(entry: Entry) -> bool:
    """A sum whose words neither ask for it nor call it a total."""
    return bool(entry.label) and says("fields", "total", entry.label) <= 0
