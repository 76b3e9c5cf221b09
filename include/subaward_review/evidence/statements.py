"""Claims with no figure: who holds a role, what was done, and which of several is the largest."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from subaward_review.evidence import words
from subaward_review.evidence.clauses import clauses_of
from subaward_review.evidence.facts import Field
from subaward_review.evidence.filters import WITHIN, selections
from subaward_review.evidence.folder import Folder
from subaward_review.evidence.meaning import Meaning
from subaward_review.evidence.qualifiers import namesake
from subaward_review.evidence.subjects import CARRIED, OWN, Subject
from subaward_review.evidence.tables import EvidenceTable
from subaward_review.evidence.verdicts import Ruling, Source, Verdict
from subaward_review.evidence.words import THINGS, Terms, names_in, senses, telling, terms, widen, wording

#: The chances, by the entailment model, at which a sentence bears a statement out, and denies it.
_FOLLOWS, _DENIES = 0.9, 0.98
_NAME = r"(?:[A-Z][\w.'’-]* ?)+"
_GONE = re.compile(rf"(?i:{wording('gives_way')}) ({_NAME})|({_NAME}) (?:{wording('steps_down')})")
_LESSER_ROLES = terms("vice deputy former acting")


@dataclass
class Witness:
    """A sentence, field or row that may bear a statement out."""

    text: str
    sources: list[Source]
    #: The proper names in it, by their terms.
    names: dict[Terms, str]
    #: The words of its headings, its file's name and the sentence that it leans on.
    context: Terms = frozenset()
    heading: str = ""
    #: For a row, the words of the claim that other rows have in its place.
    instead: Terms = frozenset()
    is_prose: bool = True

    def __post_init__(self) -> None:
        self.text = " ".join(self.text.split())
        self.held = terms(self.text)

    def clause(self, subject: Subject) -> str:
        """The part that has most of the claim's words: "A led X; B did Y" does not say that A did Y."""
        parts = (self.text[start:end] for start, end, _ in clauses_of(self.text, []))
        return max(parts, key=lambda part: len(widen(terms(part)) & subject.tied(OWN)))

    def agrees_in_stance(self, subject: Subject) -> bool:
        """Whether both say that it was done, or both that it was not, or is still to come."""
        return _stance(subject.phrase) == (_stance(self.clause(subject)) or _stance(self.heading))

    def holds_names(self, subject: Subject, folder: Folder, title: Terms) -> bool:
        has_another = any(len(other) > 1 and not other & (title | subject.tied(OWN)) for other in self.names)
        for name in subject.names:
            # Each part of "Nadia Lindqvist" may stand in another person's name.
            is_pieced = sum(bool(name & other) and not name <= other for other in self.names) > 1
            is_implied = name <= title or (name <= self.context and not has_another)
            is_shortened = any(other < name for other in self.names) and folder.knows(name)
            if is_pieced if name <= self.held else not (is_implied or is_shortened):
                return False
        periods = words.periods_in(subject.tied(OWN))
        return periods <= self.held | self.context | title and not self.instead

    def missing(self, subject: Subject, title: Terms) -> Terms:
        """A word that the claim itself uses does not also stand for another of its words."""
        own, held = subject.tied(OWN), terms(self.clause(subject))
        borne = held | widen(held - own) | self.context | title
        return (telling(own) | own & THINGS).difference(borne, *subject.names)

    def ruling(self, verdict: Verdict, why: str) -> Ruling:
        return Ruling(verdict, why, self.text, self.sources)


def _stance(text: str) -> str:
    said = (kind for kind in ("undone", "to_come") if re.search(rf"(?i)\b(?:{wording(kind)})\b", text))
    return next(said, "")


def _witnesses(folder: Folder, subject: Subject) -> Iterator[Witness]:
    for entry in folder.near(dict.fromkeys(subject.tied(CARRIED), OWN), 40):
        sources = [(entry.file, quote) for quote in entry.quotes()]
        context = terms(" ".join((entry.file.rpartition(".")[0], *entry.path, entry.lead)))
        if isinstance(entry, Field):
            text = " ".join((*entry.path[-1:], entry.text)).replace("_", " ")
            yield Witness(text, sources, names_in(entry.value, False), context)
        else:
            yield Witness(entry.text, sources, names_in(entry.text), context, " ".join(entry.path[-1:]))
    for table in folder.tables:
        yield from row_witnesses(table, subject)


def row_witnesses(table: EvidenceTable, subject: Subject) -> Iterator[Witness]:
    hits = " + ".join(f"{table.holding(term)}::int" for term in sorted(telling(subject.tied(OWN)))) or "0"
    live = f"{hits} > 0 AND NOT {table.superseded}"
    for (row,) in table.ask("row", live, f"ORDER BY {hits} + 0 DESC, row LIMIT 4"):
        cells = {c: cell for c in table.labels if not c.period_of and (cell := c.values[c.codes[row]])}
        own = frozenset().union(*(c.value_terms[c.codes[row]] for c in table.labels))
        others = (t for t in subject.tied(OWN) - own for c in cells if not c.is_free_text and t in c.index)
        yield Witness(
            ", ".join(f"{column.title.replace('_', ' ')}: {cell}" for column, cell in cells.items()),
            [(table.file, table.quote(row))],
            {name: spelt for cell in cells.values() for name, spelt in names_in(cell).items()},
            table.head.union(own, *(column.head for column in table.numbers)),
            instead=frozenset(others) - table.head.union(*(column.head for column in cells)),
            is_prose=False,
        )


def rule_statement(folder: Folder, meaning: Meaning, title: Terms, subject: Subject) -> Ruling:
    ranks = subject.says("largest", "smallest")
    if ranks and (ruling := _rule_rank(folder, meaning, subject)):
        return ruling
    own, found = subject.tied(OWN), list(_witnesses(folder, subject))
    cosines = meaning.likeness(subject.frame, [witness.text for witness in found])
    shared = [len(widen(witness.held) & (telling(own) | own & THINGS)) for witness in found]
    ranked = sorted(zip(cosines, shared, found, strict=True), key=lambda one: -one[0] - one[1] / len(own))
    near = [(cosine, witness) for cosine, count, witness in ranked[:3] if count or cosine > 0.4]
    for _, witness in near if not subject.says("gives_way", "steps_down", "was") else ():
        gone = _GONE.search(witness.text)
        if gone and any(name & terms(gone[1] or gone[2]) for name in subject.names):
            return witness.ruling("UNVERIFIED", "the evidence says that this has changed")
    for _, witness in near:
        is_of_its_subject = (
            witness.holds_names(subject, folder, title) and not witness.held & _LESSER_ROLES - own
        )
        if is_of_its_subject and witness.agrees_in_stance(subject):
            missing = witness.missing(subject, title)
            is_whole = not (ranks or missing) and len(witness.held & own) > 1
            may_follow = witness.is_prose or len(missing) < 2
            if is_whole or (may_follow and meaning.infer(witness.text, subject.frame).entails >= _FOLLOWS):
                return witness.ruling("OK", "stated")
    for cosine, witness in near[:1]:
        if len(witness.missing(subject, title)) < 2 and (
            denial := _denial(witness, cosine, subject, folder, meaning)
        ):
            return denial
        if cosine > 0.5 or len(witness.held & own) > 1:
            return witness.ruling("UNVERIFIED", "no evidence states this; this comes nearest")
    return Ruling("UNVERIFIED", "no evidence states this")


def _denial(
    witness: Witness, cosine: float, subject: Subject, folder: Folder, meaning: Meaning
) -> Ruling | None:
    """The witness has the claim's words, but gives another name or month, or says that it was not done."""
    clause, other = witness.clause(subject), namesake(subject, witness.names.values(), folder)
    if other and witness.agrees_in_stance(subject):
        return Ruling("MISMATCH", "the evidence says this of another name", other, witness.sources)
    ours, theirs = (some.intersection(words.MONTH_TERMS) for some in (subject.tied(OWN), terms(clause)))
    if ours and theirs and not ours & theirs and cosine > 0.65 and witness.is_prose:
        return witness.ruling("MISMATCH", "the evidence gives another month")
    is_denied = not _stance(subject.phrase) and _stance(clause) == "undone" and cosine > 0.5
    if is_denied and meaning.infer(witness.text, subject.frame).contradicts >= _DENIES:
        return witness.ruling("MISMATCH", "the evidence says otherwise")
    return None


def _rule_rank(folder: Folder, meaning: Meaning, subject: Subject) -> Ruling | None:
    """As in "Travel was the largest cost"."""
    place, own, wrong = -1 if subject.says("smallest") else 0, subject.tied(OWN), []
    for table in folder.tables if not subject.says("not_first") else ():
        options = selections(table, replace(subject, weights=dict.fromkeys(own, OWN)), meaning)
        chosen = max(
            options, key=lambda s: sum(f.tie if f.tie > WITHIN else f.cosine - 0.35 for f in s.filters)
        )
        known = chosen.about | table.vocabulary | terms(subject.cue("largest", "smallest"))
        unknown, has_names = telling(own) - widen(known), all(name <= chosen.about for name in subject.names)
        if len(unknown) > 1 or senses(table.head) - senses(own) or not has_names:
            continue
        size, ranked_by = _ranked_by(table, subject)
        for one, group in ((one, one.column) for one in chosen.filters if one.column and one.text):
            rest = chosen.without(one).sql
            order = table.ask(f"{group.sql}, {size}", rest, "GROUP BY 1 ORDER BY 2 DESC, 1")
            best, how = f"{rest} AND {group.among([order[place][0]])}", f"{group.title} ranked by {ranked_by}"
            ruling = Ruling("OK", how, group.values[order[place][0]] or "(blank)", table.sources(best)())
            if len(order) > 1 and table.count(f"{best} AND ({one.sql})"):
                return ruling
            is_tied = [total for _, total in order].count(order[place][1]) > 1
            is_plain = one.tie > WITHIN and not (unknown or "words" in rest or subject.says("single"))
            if is_plain and not group.is_free_text and len(order) > 1 and not is_tied:
                wrong.append(replace(ruling, verdict="MISMATCH"))
    return wrong[0] if len({ruling.found for ruling in wrong}) == 1 else None


def _ranked_by(table: EvidenceTable, subject: Subject) -> tuple[str, str]:
    """The size of a group of rows, as SQL and in words."""
    own = subject.tied(OWN)
    columns = [c for c in table.numbers if c.unit != "date" and senses(c.head) == senses(own) and not c.per]
    if not columns or (subject.says("most_of") and not any(c.head & own for c in columns)):
        return "count(*)", "count of rows"
    column = min(columns, key=lambda c: (not widen(c.head) & own, c.unit != "money"))
    return f"coalesce(sum({column.sql}), 0)", f"sum of {column.title}"
