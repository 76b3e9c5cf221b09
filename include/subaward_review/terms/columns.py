"""What each column of a spreadsheet of subawards means: a term, part of a listed item, a budget row or an attribute."""

import re
from typing import NamedTuple

from rapidfuzz.distance import OSA

from subaward_review.conventions.aliases import Conventions
from subaward_review.domain.categories import INDIRECT, STANDARD
from subaward_review.domain.errors import Unreadable
from subaward_review.terms import names
from subaward_review.terms.budgets import category_name
from subaward_review.terms.names import slug, wording

_WORDS = {sort: set(words.split()) for sort, words in wording("names")["heading_words"].items()}
_NO_CATEGORY = _WORDS["no_category"] | _WORDS["for_people"]
#: Each finance system's heading, with its term and its rank among that term's headings.
_LISTINGS = {
    slug(heading): (term, rank)
    for term, headings in wording("listings").items()
    for rank, heading in enumerate(headings)
}
_TERMS = names.TERMS | {key: term for key, (term, _) in _LISTINGS.items()}
#: The column without which a group's other columns list nothing.
_KEYS = {
    "amendment": "amendment.date",
    "approvals": "approvals.kind",
    "milestones": "milestones.amount",
    "unit_rates": "unit_rates.name",
}
_UNIT = re.compile(r"_(?:usd|pct|percent|dollars|yyyy_mm_dd)$")
#: After "Opening", these name the whole balance and no category.
_PRIOR = re.compile(
    r"(?:prior|previous(?:ly)?|earlier|amount|billed)(?:_(?:billings?|billed|invoiced|invoices))?"
)
_PREFIXED = {
    "opening_balances": re.compile(r"(?i)(?:opening(?:[\W_]+balances?)?|billed to date)[\W_]+(.+)"),
    "budget": re.compile(r"(?i)budget[\W_]+(.+)|(.+?)[\W_]+budget"),
}
# What a sheet's name says it lists, and the columns that then mean something of their own.
SHEETS = {
    "amend|modif": {
        **{name: "amendment.date" for name, to in names.AMENDMENT.items() if to == "date"},
        **{name: "amendment.reference" for name, to in names.AMENDMENT.items() if to == "reference"},
    },
    "approval": {name: f"approvals.{to}" for name, to in names.APPROVAL.items()},
    "milestone|deliverable": {name: f"milestones.{to}" for name, to in names.MILESTONE.items()},
    "unit_|units|visit": {name: f"unit_rates.{to}" for name, to in names.UNIT.items()},
    "fringe": {name: f"fringe_rate.{to}" for name, to in names.DATED.items()},
    "salary": {name: f"salary_cap.{to}" for name, to in names.DATED.items()},
    "rate|indirect": {name: f"indirect_rate.{to}" for name, to in names.DATED.items()},
    "budget_(?:period|year)|^periods": {
        name: f"budget_periods.{to}" for name, to in names.BUDGET_PERIOD.items() if to != "budget"
    },
    "opening": {"date": "opening_date", "as_of": "opening_date", "balance": "row.amount"},
}


class TermColumn(NamedTuple):
    #: A field such as "obligated", part of a listed item such as "approvals.kind", or "" to ignore.
    target: str
    heading: str
    #: The budget's category, or the attribute's name.
    category: str = ""


def _key(heading: str) -> str:
    """Without its unit. A percent sign before it makes another heading: "% Invoiced" is no amount."""
    return _UNIT.sub("", slug(re.sub(r"^%", "percent ", heading)))


def is_header(cells: list[str]) -> bool:
    """A listing with no subaward number may go by its purchase orders. A report's prompts name only one term."""
    terms = {_TERMS.get(_key(cell)) for cell in cells} - {None}
    if any(names.TERMS.get(slug(cell)) == "subaward" for cell in cells):
        return sum(map(bool, cells)) > 1
    return ("subaward" in terms and sum(map(bool, cells)) > 2) or ("po_numbers" in terms and len(terms) > 2)


def columns_of(
    headings: list[str], body: list[list[str]], role: str, conventions: Conventions, where: str
) -> list[TermColumn]:
    cells = [
        [row[at] for row in body if row[at : at + 1] not in ([], [""], [heading])]
        for at, heading in enumerate(headings)
    ]
    columns = [_column(*pair, role, conventions) for pair in zip(headings, cells, strict=True)]
    categories = [each for each in columns if each.target == "budget" and not _is_total(each)]
    bare_budget = any(each.category == each.heading for each in categories)
    lone = [] if role else _lone(columns, conventions)
    for at, column in enumerate(columns):
        if column.target == "unknown":
            _refuse_a_slip(column.heading, bare_budget and not lone and _are_amounts(cells[at]), where)
        if column in lone and _key(column.heading) in ("amount", "budget", "total_budget"):
            given = any(each.target == "obligated" for each in columns)
            columns[at] = _attribute(column.heading) if given else TermColumn("obligated", column.heading)
        elif column in lone or column.target == "unknown":
            columns[at] = _attribute(column.heading)
        elif column.target == "opening_balances" and _PRIOR.fullmatch(slug(column.category)):
            columns[at] = TermColumn("opening_total", column.heading)
    return _one_for_each_term(columns, where)


def _lone(columns: list[TermColumn], conventions: Conventions) -> list[TermColumn]:
    """The columns that would be terms in company, such as a listing's "Approval Date" or "Indirect Costs"."""
    targets = {each.target for each in columns}
    groups: dict[str, list[TermColumn]] = {}
    for each in columns:
        groups.setdefault(each.target.partition(".")[0], []).append(each)
    lone = [
        groups[name][0]
        for name, key in _KEYS.items()
        if len(groups.get(name, ())) == 1 and key not in targets
    ]
    lone += groups["row"] if len(groups.get("row", ())) == 1 else []
    lone += groups.get("period_of_performance", []) if {"start", "end"} <= targets else []
    for table in ("budget", "opening_balances"):
        rows = [each for each in groups.get(table, ()) if not _is_total(each)]
        is_a_breakdown = "obligated" in targets and all(
            each.category == each.heading and category_name(each.category, conventions) in (INDIRECT, "Other")
            for each in rows
        )
        if not rows or is_a_breakdown:
            lone += groups.get(table, [])
    return lone


def _attribute(heading: str) -> TermColumn:
    return TermColumn("attributes", heading, " ".join(heading.split()))


def _is_total(column: TermColumn) -> bool:
    return column.target == "budget" and slug(column.category).startswith("total")


def _are_amounts(cells: list[str]) -> bool:
    """One is enough, so that a column with a mistyped amount is still read, and refused."""
    return not cells or any(
        not any(map(str.isalpha, cell.replace("USD", ""))) and "/" not in cell for cell in cells
    )


def _column(heading: str, cells: list[str], role: str, conventions: Conventions) -> TermColumn:
    key, own = _key(heading), names.ITEM_COLUMNS | SHEETS.get(role, {})
    term = _TERMS.get(key)
    if term == "subaward":
        return TermColumn("subaward", heading)
    if key in own:
        return TermColumn(own[key], heading)
    if not key or term == "notes":
        return TermColumn("", heading)
    if key.partition("_")[0] in ("note", "notes", "comment", "comments", "remarks"):
        return TermColumn("attributes", heading, heading.split(maxsplit=1)[-1].strip(":- "))
    if term and term != "indirect" and key != "fringe":
        return TermColumn(term, heading)
    if "%" in heading and f"{key}_rate" in names.TERMS:
        return TermColumn(names.TERMS[f"{key}_rate"], heading)
    for prefixed, pattern in _PREFIXED.items():
        found = pattern.fullmatch(heading)
        name = found and (found[1] or found[2])
        if name and not set(slug(name).split("_")) <= _NO_CATEGORY:
            return TermColumn(prefixed, heading, name) if _holds_costs(name, cells) else _attribute(heading)
    label = heading.removesuffix("($)").removesuffix("(USD)").strip()
    is_category = category_name(label, conventions) in STANDARD and _may_be_a_category(label)
    is_no_slip = key in names.CATEGORIES or key in _WORDS["categories"] or not _term_meant(heading, _TERMS)
    if (key.startswith("total") or is_category) and is_no_slip and _holds_costs(label, cells):
        return TermColumn("opening_balances" if role == "opening" else "budget", heading, label)
    return TermColumn("unknown", heading)


def _holds_costs(label: str, cells: list[str]) -> bool:
    return slug(label) in names.CATEGORIES or _are_amounts(cells)


def _may_be_a_category(label: str) -> bool:
    return (_NO_CATEGORY - {"subaward"}).isdisjoint(slug(label).split("_"))


def _refuse_a_slip(heading: str, may_be_a_budget_row: bool, where: str) -> None:
    """A column that we do not know is the office's own, unless it looks like a term that would then be lost."""
    hint = _term_meant(heading, _TERMS | names.CATEGORIES)
    if hint or (may_be_a_budget_row and _may_be_a_category(heading)):
        raise Unreadable(
            f"{where}: there is no field for the column {heading!r}{hint or '.'} Head it 'Budget {heading}' if it is a"
            f" budget category, or 'Note {heading}' to keep it as an attribute"
        )


def _term_meant(heading: str, known: dict[str, str]) -> str:
    words = _key(heading).split("_")
    meant = next((term for name, term in known.items() if _is_a_slip(words, name.split("_"))), "")
    return meant and f"; did you mean {meant!r}?"


def _is_a_slip(words: list[str], wanted: list[str]) -> bool:
    """The same but for its spaces or a letter or two. "Supplier ID" is a word away from "Supplier", and no slip."""
    if "".join(words) == "".join(wanted):
        return True
    return len(words) == len(wanted) and all(
        word == right or _is_misspelt(word, right) for word, right in zip(words, wanted, strict=True)
    )


def _is_misspelt(word: str, right: str) -> bool:
    is_proper = word in _WORDS["proper"] or word in _WORDS["for_people"]
    if is_proper or len(right) < 3 or (word[0] != right[0] and len(right) < 7):
        return False
    return OSA.distance(word, right) <= (2 if len(right) > 7 and word[0] == right[0] else 1)


def _one_for_each_term(columns: list[TermColumn], where: str) -> list[TermColumn]:
    def rank(column: TermColumn) -> int:
        term, place = _LISTINGS.get(_key(column.heading), ("", -1))
        return place if term == column.target else -1

    chosen: dict[tuple[str, str], TermColumn] = {}
    for column in sorted((each for each in columns if each.target), key=rank):
        best = chosen.setdefault((column.target, column.category), column)
        if best is not column and rank(best) == rank(column) and column.target != "attributes":
            raise Unreadable(f"{where}: two columns mean the same as {best.heading!r}")
    return [
        each if not each.target or chosen[each.target, each.category] is each else _attribute(each.heading)
        for each in columns
    ]
