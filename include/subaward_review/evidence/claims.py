"""Finds what a document claims: each figure, and each statement that has none."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from subaward_review.documents import Document, Row
from subaward_review.documents.sentences import Block, Sentence, blocks_of, sentences_of, unmarked
from subaward_review.domain.errors import UsageError
from subaward_review.domain.quote import Quote
from subaward_review.evidence.cells import read_number, unit_of
from subaward_review.evidence.clauses import CONTINUES, blanked, clauses_of
from subaward_review.evidence.figures import ClaimedFigure, figures_in
from subaward_review.evidence.subjects import CARRIED, CLAUSE, CONTEXT, OWN, SENTENCE, Subject, mentions_in
from subaward_review.evidence.times import reported_on
from subaward_review.evidence.words import (
    THINGS,
    Terms,
    in_order,
    measure_in,
    names_in,
    telling,
    terms,
    wording,
    words_of,
)
from subaward_review.text.currencies import foreign_currency

_NO_CLAIM = re.compile(rf"\W*(?:{wording('no_claim')})", re.IGNORECASE)
TOTAL_ROW = re.compile(
    r"\W*(?:(?:grand |sub-?)?totals?|all|overall|sum)\b|.*\b(?:sub)?totals?\W*$", re.IGNORECASE
)


@dataclass(eq=False)
class ReportClaim:
    text: str
    where: Quote
    subject: Subject
    #: None for a statement, such as "We filed the report".
    figure: ClaimedFigure | None = None
    sentence: str = ""
    #: The figures of the same sentence or table row, itself included.
    siblings: list["ReportClaim"] = field(default_factory=list)
    #: For a total under a column or a list, the claims that it adds up.
    parts: list["ReportClaim"] = field(default_factory=list)


def find_claims(document: Document, section: str | None = None) -> tuple[list[ReportClaim], str]:
    """The claims in order, and the document's title."""
    blocks = list(blocks_of(document.rows, skip_code=True))
    title = " ".join(blocks[0].lines) if blocks and blocks[0].kind == "heading" else ""
    if section is not None:
        blocks = [b for b in blocks if section.lstrip("# ").strip().casefold() in map(str.casefold, b.above)]
        if not blocks:
            raise UsageError(f"the document has no heading {section!r}")
    claims: list[ReportClaim] = []
    listed: list[ReportClaim] = []
    for block in blocks:
        first = len(claims)
        if block.kind == "table":
            claims += _in_table(block)
        elif block.kind != "heading" or {"$", "%"} & set(block.lines[0]):
            claims += [claim for sentence in sentences_of(block) for claim in _in_sentence(sentence)]
            for claim in claims[first:]:
                if claim.figure and TOTAL_ROW.match(claim.text):
                    claim.parts = [c for c in listed if c.figure and c.figure.unit == claim.figure.unit]
            last_named: Terms = frozenset()
            for claim in claims[first:]:  # a paragraph goes on about what it last named
                claim.subject.add([] if claim.subject.names else last_named, CONTEXT)
                last_named = frozenset().union(*claim.subject.names) or last_named
        listed = [*listed, *claims[first:]] if block.kind == "item" else []
    reporting = next(filter(None, (reported_on(" ".join(block.lines)) for block in blocks[:3])), None)
    subtitle = " ".join(line for block in blocks[1:3] for line in block.lines if _is_subtitle(block, line))
    for claim in claims:
        claim.subject.reporting = reporting
        claim.subject.add(terms(subtitle), CONTEXT)
    return claims, title


def _is_subtitle(block: Block, line: str) -> bool:
    is_line = block.kind == "paragraph" and len(line.split()) < 20
    is_addressed = line.startswith(("To:", "From:", "Date:"))
    return is_line and not (is_addressed or line.rstrip().endswith((".", ":")))


def _tidy(text: str) -> str:
    return re.sub(r" (?=[,.;:)])", "", " ".join(text.split())).strip(" ,;:")


def _in_sentence(sentence: Sentence) -> Iterator[ReportClaim]:
    text, context = sentence.text, sentence.block.above
    previous = sentence.before.text if sentence.before else ""
    claims: list[ReportClaim] = []
    mentions = mentions_in(text, context, previous)
    for m in mentions:
        clause, where = _tidy(text[m.start : m.end]), sentence.quotes(m.figure.start)[0]
        claims.append(ReportClaim(clause, where, m.subject, m.figure, _tidy(text), claims))
    yield from claims
    if not (_NO_CLAIM.match(text) or text.rstrip().endswith((":", "?"))):
        figures = [m.figure for m in mentions]
        for start, end, within in clauses_of(blanked(text, figures), figures):
            # "And so came in under its budget of $9,000" also says which of two figures is the greater.
            compares = any(m.figure in within and m.subject.says("held_against") for m in mentions[1:])
            end = len(text[: within[0].start].rstrip().removesuffix(" of")) if compares else end
            least_words = 3 if start or end < len(text) else 2
            if (compares or not within) and len(text[start:end].split()) >= least_words:
                where = sentence.quotes(end - len(text[start:end].lstrip()))[0]
                found = _statement(text[start:end], where, context, previous, text, start)
                yield from (claim for claim in found if not compares or claim.subject.says("a_plan"))


def _statement(
    text: str, where: Quote, context: tuple[str, ...], previous: str = "", sentence: str = "", start: int = 0
) -> Iterator[ReportClaim]:
    frame = re.sub(r"^(?:and|but|though|although|while|whereas|so) ", "", _tidy(text))
    frame = re.sub(r"^.* (?:confirm|say|report|note|show|state)(?:s|e?d)? that ", "", frame)
    if start and CONTINUES.match(text):
        frame = _tidy(sentence[: start + len(text)])  # it has no subject of its own
    phrase = " ".join(text.lower().split())
    subject = Subject({}, names_in(text, not start), phrase, frame, order=in_order(text))
    subject.add(subject.order, OWN)
    is_telling = (
        telling(subject.weights) or subject.weights.keys() & THINGS or subject.says("compared", "a_plan")
    )
    if is_telling and len(subject.weights) > 1:
        subject.add(in_order(sentence[:start]), CARRIED if CONTINUES.match(text) else SENTENCE)
        subject.add_context(text, context, previous)
        yield ReportClaim(_tidy(text), where, subject, sentence=_tidy(sentence or text))


def _in_table(block: Block) -> Iterator[ReportClaim]:
    header = [unmarked(value).strip() for value in block.rows[0].values]
    headless = any(f.unit in ("money", "percent") for title in header for f in figures_in(title))
    above: dict[int, list[ReportClaim]] = {}
    for row in block.rows[0 if headless or len(block.rows) == 1 else 1 :]:
        cells = [unmarked(value).strip() for value in row.values]
        claims: list[ReportClaim] = []
        titles = [*([] if headless else header), *[""] * len(cells)]
        for column, claim in _in_row(row, cells, titles, block.above):
            claim.siblings = claims
            claims.append(claim)
            if TOTAL_ROW.match(cells[0]):
                claim.parts = above.pop(column, [])
            else:
                above.setdefault(column, []).append(claim)
        yield from claims or _statement(", ".join(filter(None, cells)), row.quote, block.above)


def _in_row(
    row: Row, cells: list[str], titles: list[str], context: tuple[str, ...]
) -> Iterator[tuple[int, ReportClaim]]:
    found = [
        mentions_in(_with_unit(cell, title), context) for cell, title in zip(cells, titles, strict=False)
    ]
    if any(found[1:]):  # a first cell such as "March 2026" or "Tests over 2 s" names the row
        found[0] = [m for m in found[0] if m.figure.text == cells[0] and not m.figure.is_month]
    labels = [column for column, cell in enumerate(cells) if cell and not found[column]]
    days = [m.figure for some in found for m in some if m.figure.unit == "date"]
    whole = " | ".join(map(": ".join, zip(titles, cells, strict=False)))
    for column, mention in ((column, m) for column, some in enumerate(found) for m in some):
        subject, figure, title = mention.subject, mention.figure, titles[column]
        for label in labels:
            is_remark = label != labels[0] and len(cells[label].split()) > 4
            said = f"{titles[label]} {cells[label]}" if cells[label].isdigit() else cells[label]
            subject.add(in_order(said), CLAUSE / 2 if is_remark else OWN)
            subject.add(terms(titles[label]), CLAUSE / 2)
            subject.names |= {} if is_remark else names_in(cells[label])
        subject.add([term for term in in_order(title) if term != "0"], OWN)
        name = ", ".join(filter(None, [cells[labels[0]] if labels else "", title]))
        subject.phrase, subject.frame = f"{name} {subject.phrase}".lower(), f"{name}: {subject.frame}"
        subject.former |= subject.says("former")
        subject.beside += [day for day in days if day is not figure]
        if figure.unit == "count" and not figure.measure:
            subject.counted = subject.counted or terms(title)
            figure = replace(figure, measure=measure_in(words_of(title)))
        elif figure.currency == "USD":
            figure = replace(figure, currency=foreign_currency(title) or "USD")
        yield column, ReportClaim(_tidy(f"{name}: {cells[column]}"), row.quote, subject, figure, whole)


def _with_unit(cell: str, title: str) -> str:
    """A bare number takes its unit from the head of its column."""
    number, (unit, scale) = read_number(cell), unit_of(title)
    if number is None or number.mark or not cell[-1].isdigit():
        return cell
    if unit == "percent":
        return f"{cell}%"
    has_cents = len(cell) > 5 and cell[-3] == "." and not measure_in(words_of(title))
    sized = {1000: "k", 10**6: "m"}.get(int(scale), "")
    return f"${cell}{sized}" if has_cents or unit == "money" or foreign_currency(title) else cell
