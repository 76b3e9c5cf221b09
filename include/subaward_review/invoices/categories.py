"""The category of each line: by its label, its section, its neighbours and the subaward's budget."""

from msgspec import Struct

from subaward_review.conventions.account_names import likely_category
from subaward_review.domain.categories import FRINGE, INDIRECT, PERSONNEL, STANDARD
from subaward_review.invoices.context import Context
from subaward_review.invoices.entries import NAMING, Entry
from subaward_review.invoices.meaning import TextMeaning
from subaward_review.invoices.roles import add_up_to, run_making
from subaward_review.text.words import key_of, remembered, words_of

_PARTICIPANTS, _OTHER = ("Participant support",), ("Other",)
#: No rule turns on these, so a vague name whose category the budget lacks may as well be Other.
_ORDINARY = frozenset({"Supplies", "Materials", "Consultant", "Publications"})
_LISTED = ((PERSONNEL,), (FRINGE,), ("Travel",), ("Supplies",))
_TWINS = {"Supplies": "Materials", "Materials": "Supplies"}
_TAXES = frozenset(words_of("tax vat gst hst sales"))


class Named(Struct):
    entry: Entry
    #: Its own label, or with none that of its section, its subtotal or the row above.
    name: TextMeaning
    categories: tuple[str, ...]
    #: Its section or its subtotal gives the category, so nothing need be guessed.
    is_placed: bool = False


def name_categories(entries: list[Entry], repeats: bool = True) -> list[Named]:
    """Each line with the categories that it can mean. Where a label `repeats`, it may be left blank."""
    named: list[Named] = []
    #: The open section, and where its lines start.
    section: Entry | None = None
    opened = 0
    # Further down, a name with no figures may only be an unused category.
    first = next((each for each in entries if each.role in NAMING and each.meaning.categories), None)
    is_sectioned = first is not None and first.role != "line"
    for entry in entries:
        if entry.role in ("section", "parent"):
            section, opened = entry, len(named)
        elif entry.role == "sum":
            _close(named[opened:], entry)
            section, opened = None, len(named)
        elif entry.role == "line" and repeats and not entry.meaning.text and len(named) > opened:
            named.append(Named(entry, named[-1].name, named[-1].categories, named[-1].is_placed))
        elif entry.role == "line":
            parts = [each.entry for each in named[opened:]] if section and section.role == "parent" else []
            if section and run_making(section.cents, parts):
                section = None
            named.append(Named(entry, entry.meaning, _own_categories(entry)))
            if section and not _place(named[-1], section, is_sectioned):
                section = None
    return named


def _own_categories(entry: Entry) -> tuple[str, ...]:
    """The description speaks for an item's code, such as "LAB-ENG", and for a label that says nothing."""
    label, own = entry.label, entry.meaning.categories
    if is_a_tax(label):
        return _OTHER
    if not entry.words:
        return own
    words = entry.meaning.of(entry.words)
    if words.names_category and "Tuition" in words.categories:
        return "Tuition", *own  # in a group such as "Student"
    is_a_code = label.isupper() and " " not in label and not entry.date
    return words.categories if not own and (is_a_code or words.is_plainly_named) else own


@remembered
def is_a_tax(label: str) -> bool:
    """Sales tax under a subtotal, which is no payroll tax."""
    words = {word for word in words_of(label) if not word.isdigit()} - {"percent", "total"}
    return bool(words) and words <= _TAXES


def _place(line: Named, section: Entry, is_sectioned: bool) -> bool:
    """Give a line what its section says of it. False where it ends the section."""
    own, over = {*line.categories}, section.meaning.categories
    if over and own.isdisjoint(over) and _falls_under(line, section, is_sectioned):
        _rename(line, section)
        return True
    if not own or over == _OTHER:
        return True
    line.is_placed = not own.isdisjoint(over)
    is_another = not line.is_placed and FRINGE not in own and line.name.names_category
    return not is_another or line.entry.indent > section.indent


def _rename(line: Named, after: Entry) -> None:
    line.name = line.name if line.name.text else after.meaning
    line.categories, line.is_placed = after.meaning.categories, after.meaning.categories != _OTHER


def _falls_under(line: Named, section: Entry, is_sectioned: bool) -> bool:
    entry, own, over = line.entry, line.categories, section.meaning.categories
    is_nested = section.role == "parent" or entry.indent > section.indent + entry.row.height / 3
    if own[:1] == (INDIRECT,):
        return False
    if is_nested and over in (_PARTICIPANTS, (FRINGE,)):
        return True
    if own and (line.name.is_plainly_named or over == _OTHER or {*own} & {FRINGE, "Foreign travel"}):
        return False
    return is_sectioned or is_nested or (not own and over[0] in (PERSONNEL, "Other", INDIRECT))


def _close(lines: list[Named], subtotal: Entry) -> None:
    """A subtotal may be what names the rows above it, as with people over "Total salaries"."""
    over = subtotal.meaning.categories
    if not over or "direct" in words_of(subtotal.label)[:2]:
        return
    run = run_making(subtotal.cents, [each.entry for each in reversed(lines)])
    lines = lines[-len(run) :]  # all of them, with no run
    has_others = any(each.name.names_category and not {*each.categories} & {*over} for each in lines)
    names_the_vague = not has_others and over[0] not in ("Other", PERSONNEL, "Travel")
    for each in lines:
        is_overruled = over == _PARTICIPANTS or (names_the_vague and not each.name.is_plainly_named)
        if not each.categories or (run and is_overruled):
            _rename(each, subtotal)


def by_neighbours(named: list[Named], entries: list[Entry], budget: dict[str, int]) -> None:
    # Accounts are listed by kind, so an unknown one between two of a kind is of that kind too.
    for above, each, below in zip(named, named[1:], named[2:], strict=False):
        if not each.categories and above.categories == below.categories and above.categories[:1] in _LISTED:
            each.categories = above.categories
    if INDIRECT not in budget or len(named) < 3 or any(INDIRECT in each.categories for each in named):
        return
    # Whatever its name, the one line between the subtotal of all the others and the total is the indirect cost.
    *direct, last = named
    subtotal = entries[entries.index(last.entry) - 1]
    is_apart = subtotal.role == "sum" and add_up_to(subtotal.cents, [each.entry for each in direct])
    is_vague = last.categories in ((), _OTHER) and not last.name.names_category
    if is_apart and is_vague and not is_a_tax(last.name.text) and last.entry.cents > 0:
        last.categories, last.is_placed = (INDIRECT, last.name.text), True


def in_budget(each: Named, context: Context) -> tuple[str, ...]:
    """The categories that a line can mean, best first. One that is guessed ends with its own label."""
    label, categories, budget = each.name.text[:200] or "Other", each.categories, context.budget
    if answered := context.answer("category", key_of(label)):
        return (answered,)
    if categories and _TWINS.get(categories[0]) in budget and budget.keys().isdisjoint(categories):
        categories += (_TWINS[categories[0]],)
    # A section of personnel often has their benefits too.
    may_be_a_benefit = each.is_placed and categories == (PERSONNEL,) and not each.name.categories
    if may_be_a_benefit and FRINGE in budget and likely_category(label, ()) == FRINGE:
        return FRINGE, label
    is_plain = context.conventions.is_plainly_named(label) or not {*categories} <= {*STANDARD}
    if each.is_placed or is_plain or is_a_tax(label) or key_of(label) in map(key_of, budget):
        return categories or (label,)
    same = [name for name, cents in budget.items() if cents and cents == each.entry.amount("budget")]
    is_unbudgeted = categories == _OTHER or budget.keys().isdisjoint(categories)
    if len(same) == 1 and is_unbudgeted and {*categories} <= {*_ORDINARY, "Other"}:
        return same[0], label
    return _guessed(label, categories, budget)


def _guessed(label: str, by_key_word: tuple[str, ...], budget: dict[str, int]) -> tuple[str, ...]:
    categories, guess = by_key_word, likely_category(label, by_key_word)
    guessed = (guess, _TWINS[guess]) if guess in _TWINS else (guess,) if guess else ()
    if guessed and (budget.keys() & guessed or not budget.keys() & by_key_word):
        categories = (*guessed, *(_OTHER if by_key_word == _OTHER else ()), label)
    if budget.keys() & categories or (categories and categories[0] not in (*_ORDINARY, "Other")):
        return categories
    # The sender bills what was budgeted, so a vague name is likelier one of the budget's categories.
    if budgeted := likely_category(label, (), _ORDINARY.intersection(budget)):
        return budgeted, label
    return ("Other", label) if "Other" in budget else categories or (label,)
