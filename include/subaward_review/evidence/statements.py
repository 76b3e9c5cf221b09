"""Claims with no figure: who holds a role, what was done, and which of several is the largest."""

import itertools
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from subaward_review.evidence.facts import Field
from subaward_review.evidence.filters import WITHIN, selections
from subaward_review.evidence.folder import Folder
from subaward_review.evidence.readings import Source
from subaward_review.evidence.recompute import LARGEST, QUOTED_ROWS, SMALLEST, ranked
from subaward_review.evidence.subjects import OWN, SENTENCE, Subject
from subaward_review.evidence.tables import Table
from subaward_review.evidence.verdicts import Ruling
from subaward_review.evidence.words import (
    IRREGULAR,
    SPENDING,
    THINGS,
    Terms,
    names_in,
    period_kind,
    senses,
    telling,
    terms,
    widen,
)

_UNDONE = re.compile(
    r"\b(?:not|no(?![-.] ?(?:cost|\d))|never|none|without|false|cancell?ed|postponed|deferred|abandoned"
    r"|declined|denied|rejected|withdrawn"
    r"|failed|unable|dropped|incomplete|overdue|on hold)\b|n['’]t\b",
    re.IGNORECASE,
)
_TO_COME = re.compile(
    r"\b(?:will|would|shall|should|must|may(?= [a-z])|might|could|plan(?:s|ning)? to|planned|intends?|hopes?"
    r"|expects?|expected|propos(?:es?|ed)"
    r"|to be|scheduled|pending|upcoming|next (?:year|month|quarter|week)|to ?do|in progress|under ?way|draft"
    r"|awaiting|consider(?:ing|ed)"
    r"|discussed|needs? to|due|roadmap|future)\b|\[ \]",
    re.IGNORECASE,
)
_CLAUSES = re.compile(r";|,? (?:but|while|whereas|although) |, and ")
_GIVES_WAY = r"over from|replac(?:ed|es|ing)|succeed(?:ed|s|ing)|formerly|previously|instead of|changed from"
_LEAVES = r"left|resigned|retired|stepped down|(?:was|has been) (?:replaced|succeeded)"
_LESSER_ROLES = terms("vice deputy former acting")
_GRADES = terms("high low medium moderate small large major minor")
_RANKS = rf"{LARGEST}|{SMALLEST}|(?:more|less) than any"


@dataclass
class Witness:
    """A clause, field or row that may bear a statement out."""

    text: str
    held: Terms
    context: Terms
    #: The proper names in it, by their terms.
    names: dict[Terms, str]
    sources: list[Source]
    #: Its names are values under labels, so they are all that hold those roles.
    labelled: bool = False
    heading: str = ""
    #: For a row, each cell with the terms of its whole column.
    cells: dict[str, Collection[str]] = field(default_factory=dict)


def stance(text: str) -> str:
    return "undone" if _UNDONE.search(text) else "to come" if _TO_COME.search(text) else "done"


def witnesses(folder: Folder, subject: Subject) -> Iterator[Witness]:
    for entry in folder.near(dict.fromkeys(subject.tied(OWN), OWN), 25):
        sources = [(entry.file, quote) for quote in entry.quotes()]
        if isinstance(entry, Field):
            text = entry.text.replace("_", " ")
            yield Witness(text, entry.held, entry.context, names_in(entry.value, False), sources, True)
            continue
        heading = " ".join(entry.sentence.block.above[-1:])
        before = entry.sentence.before
        context = entry.context.union(*names_in(before.text if before else ""))
        for clause in _CLAUSES.split(entry.text):
            yield Witness(clause, terms(clause), context, names_in(clause), sources, ":" in clause, heading)
    for table in folder.tables:
        yield from row_witnesses(table, subject)


def row_witnesses(table: Table, subject: Subject) -> Iterator[Witness]:
    labels, hits = list(table.labels), np.zeros(table.size)
    for term in telling(subject.tied(OWN)):
        found = [
            c.rows_with(codes)
            for c in labels
            if (codes := [k for t in widen([term]) for k in c.index.get(t, ())])
        ]
        if found:
            rows = np.any(found, axis=0)
            hits += rows * (1 + 1 / (1 + rows.sum()))
    heads = frozenset().union(table.head, *(c.head for c in labels if not c.derived))
    for row in np.argsort(-hits, kind="stable")[:8]:
        if hits[row] and not table.superseded[row]:
            cells = [c.values[c.codes[row]] for c in labels if not c.derived] or [table.quote(int(row)).text]
            filled = frozenset().union(*(c.head for c in table.numbers if c.filled[row]))
            held = heads.union(filled, *(c.value_terms[c.codes[row]] for c in labels))
            names = {name: spelt for cell in cells for name, spelt in names_in(cell).items()}
            yield Witness(
                ", ".join(filter(None, cells)),
                held,
                frozenset(),
                names,
                [(table.file, table.quote(int(row)))],
                True,
                "",
                {c.values[c.codes[row]]: c.index for c in labels if not c.is_free_text},
            )


def holds_names(witness: Witness, subject: Subject, folder: Folder, title: Terms) -> bool:
    for name in subject.names:
        if name <= witness.held:
            # Each part of "Nadia Lindqvist" may stand in another person's name.
            if (
                not any(name <= other for other in witness.names)
                and sum(bool(name & other) for other in witness.names) > 1
            ):
                return False
        elif not (
            name <= title
            or (name <= witness.context and not _names_another(witness, subject, title))
            or (any(o < name for o in witness.names) and folder.knows(name))
        ):
            return False
    # "Its director" is the director of what the sentence before named, and of no other row.
    earlier = telling(subject.tied(SENTENCE) - subject.tied(OWN))
    # Nor does a row that says "medium" bear out "high".
    graded = subject.tied(OWN) & _GRADES
    for (cell, column), some in itertools.product(witness.cells.items(), (earlier, graded)):
        if any(term in column for term in some) and not terms(cell) & some:
            return False
    periods = {term for term in subject.tied(OWN) if period_kind(term)}
    return periods <= witness.held | witness.context


def _names_another(witness: Witness, subject: Subject, title: Terms) -> bool:
    return any(len(name) > 1 and not name & (title | subject.tied(OWN)) for name in witness.names)


def agrees_in_stance(witness: Witness, subject: Subject) -> bool:
    found = stance(witness.text)
    return stance(subject.phrase) == (stance(witness.heading) if found == "done" else found)


def missing_from(witness: Witness, subject: Subject, title: Terms) -> Terms:
    own = _substance(subject) or subject.tied(OWN)
    return own - _borne_out(witness, subject) - witness.context - title - frozenset().union(*subject.names)


def _substance(subject: Subject) -> Terms:
    return telling(subject.tied(OWN)) | (subject.tied(OWN) & THINGS)


def _borne_out(witness: Witness, subject: Subject) -> Terms:
    """A word that the claim itself uses does not also stand for another of its words."""
    own = subject.tied(OWN)
    return own & (witness.held | widen(witness.held - own))


def rule_statement(folder: Folder, title: Terms, subject: Subject) -> Ruling:
    if subject.says(_RANKS) and (ruling := _rule_rank(folder, subject)):
        return ruling
    deeds = terms(
        " ".join(w for w in subject.phrase.split() if w.rstrip(".,").endswith("ed") or w in IRREGULAR)
    )
    found = sorted(
        (w for w in witnesses(folder, subject) if w.text.strip()),
        key=lambda w: len(missing_from(w, subject, title)),
    )
    if handed_over := _handed_over(found, subject, title):
        return handed_over
    for witness in found:
        missing, borne = missing_from(witness, subject, title), _borne_out(witness, subject)
        shared = (borne & _substance(subject)).difference(*subject.names)
        enough = len(borne) >= 2 and bool(borne & _substance(subject)) and len(missing) * 3 <= len(shared)
        if (witness.held & _LESSER_ROLES) - subject.weights.keys():
            continue
        # A word may go unmatched, unless it is the deed itself or the evidence has another in its place.
        if missing and (missing & deeds or telling(witness.held) - widen(subject.weights)):
            continue
        if subject.says(_RANKS) and not re.search(_RANKS, witness.text, re.IGNORECASE):
            continue
        if enough and holds_names(witness, subject, folder, title):
            said = " ".join(witness.text.split())
            if agrees_in_stance(witness, subject):
                return Ruling("OK", "stated", said, witness.sources)
            if not missing and not any(
                agrees_in_stance(w, subject) and not missing_from(w, subject, title) for w in found
            ):
                return Ruling(
                    "UNVERIFIED",
                    "the evidence speaks of it, but not as the claim does",
                    said,
                    witness.sources,
                )
    return _other_name(found, subject, title) or Ruling("UNVERIFIED", "no evidence states this")


def _handed_over(found: list[Witness], subject: Subject, title: Terms) -> Ruling | None:
    """The evidence says that a name in the claim has given way to another."""
    for witness in found if not subject.says(f"{_GIVES_WAY}|{_LEAVES}|was|until") else ():
        gone = re.search(
            rf"(?i:{_GIVES_WAY}) ((?:[A-Z][\w.'’-]* ?)+)|((?:[A-Z][\w.'’-]* )+)(?:{_LEAVES})", witness.text
        )
        is_named = gone and any(name & terms(gone[1] or gone[2]) for name in subject.names)
        if is_named and not missing_from(witness, subject, title):
            said = " ".join(witness.text.split())
            return Ruling("UNVERIFIED", "the evidence says that this has changed", said, witness.sources)
    return None


def _other_name(found: list[Witness], subject: Subject, title: Terms) -> Ruling | None:
    """Where the evidence says all the same things of one other name."""
    names = [name for name in subject.names if not name <= title]
    rest = telling(subject.tied(OWN))
    others: dict[Terms, tuple[str, Witness]] = {}
    for witness in found:
        absent = [name for name in names if not name <= witness.held]
        said = rest.difference(*absent)
        if len(absent) > 1:
            continue
        if missing_from(witness, subject, title) or not said or not said <= widen(witness.held):
            continue
        if len(absent) != 1:
            return None
        strangers = [spelt for name, spelt in witness.names.items() if not name <= subject.tied(OWN)]
        if witness.cells:
            strangers = [
                cell for cell, column in witness.cells.items() if any(term in column for term in absent[0])
            ]
        is_like = len(strangers) == 1 and (" " in strangers[0]) == (" " in subject.names[absent[0]])
        if not is_like or not agrees_in_stance(witness, subject) or (len(said) < 2 and not witness.labelled):
            return None
        if (
            terms(strangers[0]) <= absent[0]
            or others.setdefault(absent[0], (strangers[0], witness))[0] != strangers[0]
        ):
            return None
    if not others:
        return None
    name, witness = next(iter(others.values()))
    return Ruling("MISMATCH", "the evidence says this of another name", name, witness.sources)


def _rule_rank(folder: Folder, subject: Subject) -> Ruling | None:
    place = -1 if subject.says(f"{SMALLEST}|less than any") else 0
    own, wrong = subject.tied(OWN), []
    if subject.says("second|third|next|among|one of"):
        return None
    for table in folder.tables:
        chosen = [
            s
            for s in selections(table, replace(subject, weights=dict.fromkeys(own, OWN)))
            if s.filters and s.firm
        ]
        selection = max(chosen, key=lambda s: len(s.about), default=None)
        if selection is None or any(not name <= selection.about for name in subject.names):
            continue
        for one in selection.filters:
            group = next((c for c in table.labels if c.head == one.head), None)
            if group is None or one.union or one.tie <= WITHIN:
                continue
            rows = np.all(
                [np.ones(table.size, bool), *(f.rows for f in selection.filters if f is not one)], axis=0
            )
            measures = [c for c in table.numbers if c.unit != "date" and senses(c.head) == senses(own)]
            measures = [c for c in measures if widen(c.head) & own] or [
                c for c in measures if c.unit == "money"
            ][:1]
            by_count = not measures or subject.says(r"(?:most|fewest|number of) \w+s")
            column = (
                None if by_count and not any(widen(c.head) & telling(own) for c in measures) else measures[0]
            )
            unknown = (
                telling(own)
                - selection.covers.keys()
                - widen(column.head if column else table.head)
                - SPENDING
            )
            order = ranked(group, rows, column)
            if len(unknown) > 1 or len(order) < 2 or senses(table.head) - senses(own):
                continue
            best = rows & (group.codes == order[place][0])
            sources = [(table.file, table.quote(int(row))) for row in np.flatnonzero(best)[:QUOTED_ROWS]]
            how = f"{group.title} ranked by {f'sum of {column.title}' if column else 'count of rows'}"
            if (best & one.rows).any():
                return Ruling("OK", how, group.values[order[place][0]], sources)
            if (
                not unknown
                and len(selection.filters) == 1
                and not subject.says("single")
                and order[0][1] != order[1][1]
            ):
                wrong.append(Ruling("MISMATCH", how, group.values[order[place][0]], sources))
    return wrong[0] if len({ruling.found for ruling in wrong}) == 1 else None
