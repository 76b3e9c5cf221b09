"""A draft is claims that cite figures. It must pass validate and then reconcile."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal, InvalidOperation

from msgspec import Struct

from subaward_review.receipts.figures import Figure, Sum, Unit
from subaward_review.receipts.gate import Refused
from subaward_review.receipts.page import PageBlock, WrittenPage
from subaward_review.receipts.sentences import NumberMention, SentenceReader
from subaward_review.receipts.wording import PROMISE
from subaward_review.text.numerals import scan
from subaward_review.writing.letter_facts import LetterFacts
from subaward_review.writing.markup import escape, plain


class Cite(Struct, frozen=True, forbid_unknown_fields=True):
    figure: str
    value: str
    unit: Unit


class Claim(Struct, frozen=True, forbid_unknown_fields=True):
    #: "summary", "line-3" or a finding's code.
    section: str
    text: str
    cites: list[Cite]


class Draft(Struct, frozen=True, forbid_unknown_fields=True):
    """A section for which it has no claim keeps code's own words."""

    claims: list[Claim]
    sums: list[Sum] = []


def validate(draft: Draft, facts: LetterFacts, reader: SentenceReader, default: Draft) -> None:
    """Each citation is of a real figure of its section, in its unit, and each number has a citation."""
    problems = [f"{c.section}: {fault}" for c in draft.claims for fault in _faults(c, facts, reader, default)]
    for section in {claim.section for claim in draft.claims}:
        missing = [facts.figures[id] for id in sorted(_cited(default, section) - _cited(draft, section))]
        stated = ("money", "percent", "count", "date")
        problems += [f"{section}: it leaves out {figure.id}" for figure in missing if figure.unit in stated]
    for id in (id for claimed in draft.sums for id in (claimed.total, *claimed.parts)):
        if id not in facts.figures or facts.figures[id].unit not in ("money", "count", "percent"):
            problems.append(f"a sum names {id}, which is not a figure that can be added")
    if problems:
        raise Refused("validate", problems)


def reconcile(draft: Draft, facts: LetterFacts) -> None:
    """Each cited value is the figure's own, to the cent, and parts add up to their total."""
    problems = [
        f"{claim.section}: {cite.figure} is {figure.value}, and not {cite.value}"
        for claim in draft.claims
        for cite in claim.cites
        if not _is_value_of(cite, figure := facts.figures[cite.figure])
    ]
    problems += [problem for claimed in draft.sums if (problem := facts.misadds(claimed))]
    if problems:
        raise Refused("reconcile", problems)


def _cited(draft: Draft, section: str) -> set[str]:
    return {cite.figure for claim in draft.claims if claim.section == section for cite in claim.cites}


def _faults(claim: Claim, facts: LetterFacts, reader: SentenceReader, default: Draft) -> Iterator[str]:
    if claim.section not in facts.points:
        yield "the letter has no such section"
        return
    subjects, usual = (facts.subject, facts.points[claim.section].subject), _cited(default, claim.section)
    for cite in claim.cites:
        figure = facts.figures.get(cite.figure)
        if figure is None:
            yield f"there is no figure {cite.figure}"
        elif figure.subject not in subjects and figure.id not in usual:
            yield f"{cite.figure} is a figure of {figure.subject}"
        elif figure.unit != cite.unit:
            yield f"the unit of {cite.figure} is {figure.unit}, and not {cite.unit}"
    for sentence in reader.read(WrittenPage([PageBlock(plain(claim.text), 0)])):
        for mention in sentence.mentions:
            if not any(states(mention, cite.unit, cite.value) for cite in claim.cites):
                yield f"{mention.text} stands in the prose with no citation"
            if mention.unit == "money" and PROMISE.search(sentence.skeleton):
                yield f"{mention.text} is stated as an amount to pay"


def _is_value_of(cite: Cite, figure: Figure) -> bool:
    if figure.unit in ("money", "percent", "count"):
        return _number(cite.value) == Decimal(figure.value)
    return cite.value == figure.value


def _number(text: str) -> Decimal | None:
    try:
        number = Decimal(text)
    except InvalidOperation:
        return None
    return number if number.is_finite() else None


def states(mention: NumberMention, unit: Unit, value: str) -> bool:
    """Whether a mention is this value, in this unit."""
    if mention.flaw:
        return False
    if unit == "text":
        return mention.text.split() == value.split()
    if unit == "section":
        return mention.unit == "section" and [mention.value] == [numeral.value for numeral in scan(value)]
    if unit == "date":
        return isinstance(mention.value, date) and str(mention.value) == value
    return mention.unit == ("count" if unit == "line" else unit) and mention.value == _number(value)


def bind(
    text: str, figures: list[Figure], reader: SentenceReader
) -> list[tuple[NumberMention, Figure | None]]:
    """The figure of each number in code's own words. Equal figures are taken in their order."""
    bound: list[tuple[NumberMention, Figure | None]] = []
    for sentence in reader.read(WrittenPage([PageBlock(text, 0)])):
        for mention in sentence.mentions:
            used = {figure.id for _, figure in bound if figure}
            is_line = text[: mention.start].casefold().rstrip("0123456789, and").endswith(("line", "lines"))
            equal = [figure for figure in figures if states(mention, figure.unit, figure.value)]
            best = min(equal, key=lambda f: ((f.unit == "line") != is_line, f.id in used), default=None)
            bound.append((mention, best))
    return bound


def marked(text: str, figures: list[Figure], facts: LetterFacts, reader: SentenceReader) -> str:
    """As Markdown, with each number marked as its figure."""
    text, pieces, done = plain(text), [], 0
    for mention, figure in bind(text, figures, reader):
        if figure:
            pieces += [escape(text[done : mention.start]), facts.mark(figure, escape(mention.text))]
            done = mention.end
    return "".join([*pieces, escape(text[done:])])
