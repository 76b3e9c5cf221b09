"""The one sentence splitter. Rows become blocks, and blocks become sentences that know their lines and headings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from msgspec import structs

from subaward_review.documents.rows import Row
from subaward_review.domain.quote import Quote
from subaward_review.text.dates import MONTHS

#: A longer run of words with no full stop is cut, so that no pattern meets an endless text.
LONGEST_SENTENCE = 1500
_BULLET = re.compile(
    r"\s*(?:>\s*)*(?:[-*+•●▪–]|\d{1,2}[.)]|\d{1,2}(?:\.\d{1,2})+\.?(?=\s+[A-Z][a-z])|\([a-z0-9]\))"
    r"\s+(?:\[[xX]\]\s+)?"
)
_FIELD = re.compile(r"\s*\**(?:[A-Z][\w&/'()-]*(?: [\w&/'()-]+){0,4}|\[?\d{4}-\d\d-\d\d\]?|[a-z_]+)\**:\**\s")
_DATED = re.compile(r"\s*\[?\d{4}-\d\d-\d\d\b")
_HEADING = re.compile(r"\s{0,3}(#{1,6})\s+(?:\d+(?:\.\d+)*\.?\s)?")
_MARKUP = re.compile(
    r"!\[[^\]]*\]\([^)]*\)|\]\([^)\s]*\)|\[\^?\d+\]|https?://\S+|<!--.*?-->|</?[a-z][^<>]{0,200}>"
    r"|[*`\[\]]|(?<!\w)_+|_+(?!\w)|^\s*>|\\(?=[$%|*])"
)
_STOP = re.compile(r"[.!?][\"”’)]*\s+(?=[\w\"“$(¿])")
_SHORT_FORMS = """Dr Dra Mr Mrs Ms Sr Sra Prof St No Nos no Fig Sec Art Rev Mod vs approx e.g i.e U.S Ph.D al
incl excl est hr hrs a.m p.m Sept NO NOS Est EST Amt Agmt Ref REF Mt ST Inst Assoc Attn"""
_SHORT = {*_SHORT_FORMS.split(), *(name[:3].title() for name in MONTHS if len(name) > 3)}
#: These end a sentence only before a capital.
_MAY_END = frozenset(("Inc", "Co", "Corp", "Ltd", "Jr", "etc", "Dept", "Univ", "C.F.R", "U.S.C"))


@dataclass(eq=False, slots=True)
class Block:
    """A paragraph, a list item, a heading, or a table."""

    rows: list[Row]
    #: The headings above it, and the line that leads in to its list or table.
    above: tuple[str, ...] = ()
    kind: str = "paragraph"
    #: Each row's text, with its markup blanked out so that every word keeps its place.
    lines: list[str] = field(default_factory=list)


@dataclass(eq=False, slots=True)
class Sentence:
    text: str
    block: Block
    #: Where it starts among its block's lines, joined by spaces.
    start: int = 0
    before: "Sentence | None" = None

    def quotes(self, at: int = 0) -> list[Quote]:
        """The source's own words, a piece for each line, beginning with the piece that holds `at`."""
        pieces, offset = [], -self.start
        for row in self.block.rows:
            low, high = max(0, -offset), min(len(row.text), len(self.text) - offset)
            if low < high and (text := row.text[low:high].strip()):
                holds = offset <= at <= offset + len(row.text)
                pieces.append((not holds, structs.replace(row.quote, text=text)))
            offset += len(row.text) + 1
            if offset > len(self.text):
                break
        return [quote for _, quote in sorted(pieces, key=lambda piece: piece[0])]


def unmarked(text: str) -> str:
    return _MARKUP.sub(lambda found: " " * len(found[0]), text)


def blocks_of(rows: Sequence[Row], skip_code: bool = False) -> Iterator[Block]:
    headings: list[tuple[int, str]] = []
    lead_in: tuple[str, ...] = ()
    for block in _grouped(_without_code(rows) if skip_code else rows):
        text = " ".join(" ".join(block.lines).split())
        if block.kind == "heading":
            marks = _HEADING.match(block.rows[0].text)
            level = len(marks[1]) if marks else 7 if headings else 1
            headings, lead_in = [*(h for h in headings if h[0] < level), (level, text)], ()
        elif block.kind == "paragraph":
            lead_in = ()
        block.above = (*(title for _, title in headings), *lead_in)
        if block.kind == "paragraph" and text.endswith(":"):
            lead_in = (_STOP.split(text)[-1],)
        yield block


def _without_code(rows: Sequence[Row]) -> list[Row]:
    kept, closer = [], ""
    for row in rows:
        line = row.text.strip()
        if closer:
            closer = "" if closer in line else closer
        elif line.startswith(("```", "~~~")) and line.count(line[:3]) == 1:
            closer = line[:3]
        elif line.startswith("<!--") and "-->" not in line:
            closer = "-->"
        else:
            kept.append(row)
    return kept


def _follows(last: Row, row: Row) -> bool:
    same_page = (last.quote.page, last.quote.sheet) == (row.quote.page, row.quote.sheet)
    return same_page and row.y - last.y <= (1.75 * row.height if row.words else 1)


def _in_columns(row: Row) -> bool:
    spaced = len(row.cells) > 1 and all(len(cell.text) < 60 for cell in row.cells)
    return spaced and not _BULLET.match(row.text) and not any(c.text[-1] in ":" for c in row.cells[:-1])


def _grouped(rows: Sequence[Row]) -> list[Block]:
    blocks: list[Block] = []
    for row, after in zip_longest(rows, rows[1:]):
        last = blocks[-1] if blocks else Block([row], kind="none")
        gap = row.y - last.rows[-1].y
        # The rule under a header is not a row, and so leaves a gap.
        adjoins = last.kind == "table" and 0 < gap <= (3 * row.height if row.words else 2)
        starts = after is not None and len(after.cells) == len(row.cells) and _in_columns(after)
        if not ((row.grid and len(row.cells) > 1) or ((starts or adjoins) and _in_columns(row))):
            blocks += _as_prose(row, last, after)
        elif adjoins and (len(last.rows) == 1 or row.words or not row.grid or gap <= 1):
            last.rows.append(row)
        else:
            blocks.append(Block([row], kind="table"))
    return blocks


def _as_prose(row: Row, last: Block, after: Row | None) -> list[Block]:
    """The block that a row starts; or none, where it is added to the last."""
    continues = last.kind in ("paragraph", "item") and _follows(last.rows[-1], row)
    opener = _HEADING.match(row.text) or _BULLET.match(row.text)
    is_mid_sentence = continues and last.kind == "paragraph" and last.lines[-1].rstrip()[-1:] not in ".:"
    if opener and is_mid_sentence and opener[0].strip()[0].isdigit():
        opener = None  # a wrapped sentence may end with a number at the start of a line
    if opener:
        line = " " * opener.end() + unmarked(row.text[opener.end() :])
        return [Block([row], kind="heading" if "#" in opener[0] else "item", lines=[line])]
    line = unmarked(row.text)
    if continues and not _stands_apart(last, row):
        last.rows.append(row)
        last.lines.append(line)
        return []
    is_heading = _is_title(line) and not (after and _runs_on(row, after))
    return [Block([row], kind="heading" if is_heading else "paragraph", lines=[line])]


def _stands_apart(block: Block, row: Row) -> bool:
    last = block.rows[-1].text.rstrip()
    finished = last[-1:] in ".!?" or len(last) < 55 or _FIELD.match(last) or _DATED.match(last)
    return row.grid or bool(finished and (_FIELD.match(row.text) or _DATED.match(row.text)))


def _runs_on(row: Row, after: Row) -> bool:
    return _follows(row, after) and (len(row.text) > 45 or not after.text.lstrip()[:1].isupper())


def _is_title(line: str) -> bool:
    words = line.split()
    has_figure = re.search(r"[$%:=]|(?<![\w.])(?!20\d\d\b)\d{2}", re.sub(r"^\s*[\d.]+ ", "", line))
    is_sentence = re.search(r"\b(?:[Ww]e|was|were|is|are|has|have|[a-z]+ed (?:the|an?|our))\b", line)
    return 0 < len(words) <= 8 and not is_sentence and words[-1][-1] not in ".!?,;" and not has_figure


def sentence_ends(text: str) -> list[int]:
    """Where each sentence but the first begins."""
    ends = []
    for stop in _STOP.finditer(text):
        word = text[max(0, stop.start() - 8) : stop.start()].rpartition(" ")[2].lstrip('("“')
        is_initial = word[-1:].isupper() and word[-2:-1] in ("", ".") and word not in _MAY_END
        if not (word in _SHORT or is_initial or (word in _MAY_END and not text[stop.end()].isupper())):
            ends.append(stop.end())
    return ends


def sentences_of(block: Block) -> Iterator[Sentence]:
    text, start, last = " ".join(block.lines), 0, None
    for stop in [*sentence_ends(text), len(text)]:
        while start < stop:
            end = stop
            if stop - start > LONGEST_SENTENCE:
                end = max(text.rfind(" ", start, start + LONGEST_SENTENCE), start + LONGEST_SENTENCE // 2)
            if text[start:end].strip():
                last = Sentence(text[start:end], block, start, last)
                yield last
            start = end
