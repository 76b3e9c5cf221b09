"""What each row of a table seems to be, by its words and its neighbours, and what else it could be."""

from collections.abc import Collection, Iterable

from subaward_review.conventions.aliases import BEARS_INDIRECT, DETAIL
from subaward_review.domain.categories import FRINGE, INDIRECT
from subaward_review.invoices.entries import Entry, Role, lines_in
from subaward_review.invoices.meaning import TextMeaning
from subaward_review.invoices.wording import is_all_said, says
from subaward_review.text.words import key_of, remembered, words_of

#: The role that a row seems to have, and any other that it could have.
Seeming = tuple[Role, Role | None]

_LONGEST_RUN = 200
_TOTALS = {"total", "subtotal"}
_SUM_WORDS = {*words_of("total subtotal cost charge expense expenditure direct all amount final gross")}


def is_close(printed: int, parts: Collection[int]) -> bool:
    """A spreadsheet adds cells that it shows rounded, so its sum may miss by a cent a line."""
    return abs(printed - sum(parts)) <= (len(parts) if len(parts) > 1 else 0)


def add_up_to(cents: int, rows: list[Entry]) -> bool:
    return is_close(cents, [entry.cents for entry in rows])


def run_making(cents: int, rows: list[Entry]) -> list[Entry]:
    """The first few of these rows, where they add up to an amount."""
    left = cents
    for count, entry in enumerate(rows[:_LONGEST_RUN], 1):
        left -= entry.cents
        if -count <= left <= count and (count > 1 or not left):
            return rows[:count]
    return rows if len(rows) > _LONGEST_RUN and add_up_to(cents, rows) else []


def has_indirect(entries: Iterable[Entry]) -> bool:
    return any(entry.meaning.is_indirect for entry in entries)


def first_roles(entries: list[Entry]) -> dict[Entry, Role]:
    """Give each row the role that it seems to have, and return the other role of those that could have one."""
    others: dict[Entry, Role | None] = {}
    for entry in entries:
        entry.role, others[entry] = _by_wording(entry)
    #: The lines so far, nearest first; the amounts of the sums so far; and whether no cost has come since the last.
    above: list[Entry] = []
    sums: list[int] = []
    is_after_sum = False
    for at, entry in enumerate(entries):
        other = None
        if entry.role == "sum" and "current" in entry.figures:
            entry.role, other = _weigh_as_line(entries, at, above)
        elif entry.role == "line" and entry.cents and not entry.date and len(entries) <= _LONGEST_RUN:
            entry.role, other = _weigh_as_sum(entries, at, above)
            if entry.role == "line" and is_after_sum and len(sums) > 1 and entry.cents in sums:
                entry.role, other = "sum", "line"  # it recapitulates one of the subtotals
        elif entry.role == "account" and entry is entries[-1] and entry.meaning.is_sum:
            entry.role = "sum" if add_up_to(entry.cents, above) else "account"
        others[entry] = other or others[entry]
        if entry.role == "line":
            above.insert(0, entry)
            is_after_sum &= not entry.cents
        elif entry.role == "sum" and entry.cents:
            sums.append(entry.cents)
            is_after_sum = True
    return {entry: role for entry, role in others.items() if role and role != entry.role}


def _weigh_as_line(entries: list[Entry], at: int, above: list[Entry]) -> Seeming:
    """A row that is called a total is a line where no rows make it, as "Total Salaries" often is."""
    entry = entries[at]
    is_made, categories = bool(run_making(entry.cents, above)), entry.meaning.named_for
    if not is_made and entry.cents and run_making(entry.cents, _parts_below(entries, at)):
        return "parent", "line" if categories else None
    if categories:
        has_parts = at > 0 and _may_be_a_part(entries[at - 1], categories)
        # In a month of nothing, only the cumulative shows that it repeats the row above.
        so_far = entry.amount("cumulative")
        has_parts |= bool(so_far and above) and so_far == above[0].amount("cumulative")
        return ("sum", "line") if has_parts or (is_made and entry.cents) else ("line", "sum")
    words = words_of(entry.label)
    if is_made or {*words} & (_SUM_WORDS - {"total"}) or entry.meaning.whole not in (0, 1):
        return "sum", None
    if len(words) > 2 and "total" not in words and any(each.role == "sum" for each in entries[at + 1 :]):
        return "line", "sum"  # "Nets and sampling gear"
    return "sum", "line" if len(words) > 3 or not words or not above else None  # "Total station survey kit"


def _weigh_as_sum(entries: list[Entry], at: int, above: list[Entry]) -> Seeming:
    """A row that names a cost may still be the sum of its neighbours. With odd cents, that is no chance."""
    entry, below = entries[at], _parts_below(entries, at)
    categories = entry.meaning.categories
    if not (categories or below) and len(above) > 1 and not any(each.role == "sum" for each in entries[at:]):
        whole = sum([each.cents for each in above])
        is_near = len(above) > 2 and not entry.words and 5 * abs(entry.cents - whole) < abs(whole)
        if entry.cents == whole or is_near:
            return "sum", "line"  # a total in odd words, right or wrong
    alike = [each for each in above[:40] if each.meaning.categories == categories] if categories else []
    for rows in (below, above, alike):
        if rows and (run := run_making(entry.cents, rows)):
            role: Role = "parent" if rows is below else "sum"
            if sum(bool(each.cents) for each in run) > 1:
                return (role, "line") if entry.cents % 100 and rows is not alike else ("line", role)
            if run[-1].label != entry.label and (rows is below or not categories):
                return "line", role
    return "line", None


def _may_be_a_part(entry: Entry, categories: tuple[str, ...]) -> bool:
    """Whether a row could be among those that a sum of these categories adds up."""
    own = entry.meaning.categories
    is_alike = bool({*own} & {*categories}) or (not own and categories != (INDIRECT,))
    return entry.role == "line" and not entry.meaning.is_sum and is_alike


def _parts_below(entries: list[Entry], at: int) -> list[Entry]:
    """The lines under a row. In an outline, some of those are sums of the next, and then only the rest count."""
    below = lines_in(entries[at + 1 : at + 40])
    is_outline = below and 0 < below[0].cents <= entries[at].cents and run_making(below[0].cents, below[1:])
    if not is_outline or below[0].cents == entries[at].cents:
        return below
    leaves: list[Entry] = []
    for entry in reversed(below):
        leaves[:0] = [] if entry.cents and run_making(entry.cents, leaves) else [entry]
    return leaves if run_making(entries[at].cents, leaves) else below


def _by_wording(entry: Entry) -> Seeming:
    label, layout, main = entry.meaning.text, entry.meaning.conventions.layout, entry.record.main
    if layout.skip_rows and key_of(label) in map(key_of, layout.skip_rows):
        return "memo", None
    if layout.total_row and key_of(label) == key_of(layout.total_row):
        return "sum", None
    if not entry.figures and not entry.illegible:
        return "section" if not main.figures or entry.role == "section" else "memo", None
    if entry.date:
        text = f"{label} {entry.words}"
        is_a_payment = is_all_said("rows", text) and says("rows", "account", text) > 0
        return ("account", "line") if is_a_payment else ("line", None)
    if not label:
        return ("line", "sum") if entry.words else ("sum", None)
    if seeming := _by_label(entry.meaning):
        return seeming
    if "current" not in entry.figures and not entry.illegible and len(entry.figures) < 2:
        return "memo", None
    # A note under the table may end in an amount that happens to stand in the column.
    return "line", "memo" if len(main.tokens) == 2 and (len(label) > 45 or main.whole) else None


@remembered
def _by_label(label: TextMeaning) -> Seeming | None:
    # "F&A (on the MTDC base)" is no base.
    head = label.of(DETAIL.split(label.text)[0] or label.text)
    scores, words = head.as_row, words_of(head.text)
    if not head.is_sum and (head.names_category or (BEARS_INDIRECT.search(label.text) and label.categories)):
        return "line", "memo" if label.as_row.keys() & {"memo", "account"} else None
    if scores.get("account", 0) > 0 and not (head.is_sum and says("fields", "total", label.text) >= 5):
        # "Retirement match" has one word of an account's, and the total may show that it is a cost.
        is_a_benefit = head.categories[:1] == (FRINGE,) and "match" in words
        is_shared = "cost_share" in label.as_row and not is_a_benefit
        if head.categories and not head.is_sum and "memo" not in scores and not is_shared:
            return "line", "memo"
        return "account", None if is_all_said("rows", head.text) else "line"
    if "memo" in scores:
        is_charge = head.is_indirect and "%" in label.text and "base" not in words
        return ("line", "memo") if is_charge else ("memo", "line")
    if not head.is_sum and not {*words} <= _SUM_WORDS:
        return ("line", None) if head.categories else None
    if {*words[:1], *words[-1:]} & _TOTALS:
        return "sum", None
    return ("line", "sum") if head.categories and head.whole < 3 else ("sum", "line")
