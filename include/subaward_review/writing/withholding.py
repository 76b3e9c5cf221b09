"""Which figures a public edition may show.

Published figures cut the rows into classes: rows that are inside just the same figures. Any total or
difference of those figures covers whole classes. So a figure is published only if every class would still
have more than ten rows and be more than one or two people's pay; then no arithmetic can isolate less.
"""

from collections import Counter
from collections.abc import Iterable, Mapping

from subaward_review.writing.derivation import Cell, Recipe, cell_id, measure_of

#: A count from 1 to this is a small cell.
SMALL = 10
#: Of two people, each could work out the other's pay.
FEWEST_PEOPLE = 3
#: A term of the rulebook, which is about nobody.
ALWAYS_PUBLIC = frozenset({"clock_days"})

#: Rows, each with the person whose pay it is, or None.
Members = Mapping[str, str | None]


class Classes:
    def __init__(self) -> None:
        #: A row that no published figure covers is in class 0, of which nothing is known.
        self.of_row: dict[str, int] = {}
        self.people: list[Counter[str | None]] = [Counter()]

    def copy(self) -> "Classes":
        other = Classes()
        other.of_row, other.people = dict(self.of_row), [people.copy() for people in self.people]
        return other

    def admit(self, *figures: Members) -> bool:
        """Cut the classes by all of these figures, unless that leaves a class that gives something away."""
        inside: dict[str, int] = {}
        whose: dict[str, str | None] = {}
        for place, members in enumerate(figures):
            whose.update(members)
            for row in members:
                inside[row] = inside.get(row, 0) | 1 << place
        cuts: dict[tuple[int, int], list[str]] = {}
        for row, pattern in inside.items():
            cuts.setdefault((self.of_row.get(row, 0), pattern), []).append(row)
        parts = {cut: Counter(whose[row] for row in rows) for cut, rows in cuts.items()}
        rests: dict[int, Counter[str | None]] = {}
        for (old, _), people in parts.items():
            if old:
                rests[old] = rests.get(old, self.people[old]) - people
        if not all(map(_is_safe, [*parts.values(), *rests.values()])):
            return False
        for old, people in rests.items():
            self.people[old] = people
        for cut, rows in cuts.items():
            self.of_row.update(dict.fromkeys(rows, len(self.people)))
            self.people.append(parts[cut])
        return True


def _is_safe(people: Counter[str | None]) -> bool:
    return not people or (people.total() > SMALL and (None in people or len(people) >= FEWEST_PEOPLE))


def publishable(cells: dict[str, Cell], recipe: Recipe) -> set[str]:
    """The ids of the figures that may be shown."""
    shown = set(ALWAYS_PUBLIC)
    by_measure: dict[str, list[Cell]] = {"1": []}  # counts first: an amount is shown only with its count
    for cell in cells.values():
        if measure := _provable_measure(cell):
            by_measure.setdefault(measure, []).append(cell)
    for measure, alike in by_measure.items():
        counted = [cell for cell in alike if measure == "1" or _count_is_shown(cell, cells, shown, recipe)]
        shown |= _choose(counted, recipe)
    for cell in cells.values():
        # A change is left out even so: it is often a small number, and its direction is stated.
        wanted = cell.operands and cell.selection.public and not cell.figure.id.endswith(".change")
        if wanted and shown.issuperset(cell.operands):
            shown.add(cell.figure.id)
    return shown & cells.keys()


def _provable_measure(cell: Cell) -> str | None:
    """Only a count of rows, or a sum of money that says whose pay it holds, can be shown to be safe."""
    selection, measure = cell.selection, measure_of(cell.selection)
    if cell.operands or not selection.public:
        return None
    is_money = selection.unit in ("cents", "dollars") and selection.person
    return measure if measure == "1" or is_money else None


def _count_is_shown(cell: Cell, cells: dict[str, Cell], shown: set[str], recipe: Recipe) -> bool:
    own = cell.selection
    counts = (s for s in recipe.selections if s.rows == own.rows and measure_of(s) == "1")
    twins = (count.id + cell.figure.id.removeprefix(own.id) for count in counts)
    return all(twin in shown for twin in twins if twin in cells)


def _choose(cells: list[Cell], recipe: Recipe) -> set[str]:
    """Totals and the spec's own figures are judged together, and then each standard table beside them."""
    standard = {selection.id for selection in recipe.standard.figures}
    by_id = {cell.figure.id: cell for cell in cells}
    totals = [cell for cell in cells if cell.selection.id in standard and not cell.by]
    own = [cell for cell in cells if cell.selection.id not in standard]
    own = [cell for cell in own if not cell.by] + _largest_first(cell for cell in own if cell.by)
    together, shown = Classes(), set()
    for cell in totals + own:
        if (not cell.by or cell.selection.id in shown) and together.admit(cell.members):
            shown.add(cell.figure.id)
    for total in (cell for cell in totals if cell.selection.by and cell.figure.id in shown):
        wider = [
            other
            for other in totals[: totals.index(total)]
            if other.figure.id == other.selection.id and total.members.keys() <= other.members.keys()
        ]
        base = Classes()
        if total.figure.id != total.selection.id:
            continue  # the previous period has no breakdown
        base.admit(*(cell.members for cell in [*wider, total, *own] if cell.figure.id in shown))
        for by in total.selection.by:
            classes = base.copy()
            for cell in _largest_first(c for c in cells if c.selection is total.selection and c.by == by):
                # A subrecipient's held invoices also tell how many of its invoices were not held.
                beside = [
                    cell_id(other.figure.id, by, cell.group) for other in wider if by in other.selection.by
                ]
                if shown.issuperset(beside) and classes.admit(
                    cell.members, *(by_id[id].members for id in beside)
                ):
                    shown.add(cell.figure.id)
    return shown


def _largest_first(cells: Iterable[Cell]) -> list[Cell]:
    return sorted(cells, key=lambda cell: (-len(cell.members), cell.figure.id))
