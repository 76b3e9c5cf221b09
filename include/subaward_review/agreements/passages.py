"""Sentences and boxes, each with what a reader sees around it: labels, headings, a list's lead."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby, pairwise

from subaward_review.agreements.blocks import LABELLED, FormBlock, blocks_in, ends_in
from subaward_review.agreements.lines import MARKER, TICKS, AgreementLine, AgreementSource, LinePiece
from subaward_review.agreements.wording import TermToken, tokens_of
from subaward_review.domain.quote import Quote

FIGURES = ("date", "money", "rate")
_LISTED = ("cost", "other_cost", "review")
#: How many lines up a column's heading may stand, and how many tokens a label may have.
_REACH, _LONGEST_LABEL = 12, 24


@dataclass(eq=False)
class Passage:
    """One sentence, or one cell of a form or a table."""

    source: AgreementSource
    pieces: list[LinePiece]
    line: AgreementLine
    marker: str
    #: It begins a paragraph or a cell.
    opens: bool
    left: "Passage | None" = None
    right: "Passage | None" = None
    above: "Passage | None" = None
    #: The cell that it is the label of.
    answer: "Passage | None" = None
    previous: "Passage | None" = None
    following: "Passage | None" = None
    #: What introduces the list that it is an item of.
    lead: "Passage | None" = None
    headings: list["Passage"] = field(default_factory=list)
    #: The title of its attachment.
    division: "Passage | None" = None

    def __post_init__(self) -> None:
        self.indent = self.line.pieces[0].left
        self.read(" ".join(piece.text for piece in self.pieces))

    def read(self, text: str) -> None:
        self.text, self.tokens = text, tokens_of(text, self.source.date_order, self.source.year)
        self.senses = {name for token in self.tokens for name in (token.sense, token.group)}

    def has(self, *senses: str) -> bool:
        """Any of these senses, or groups of senses."""
        return not self.senses.isdisjoint(senses)

    @cached_property
    def is_label(self) -> bool:
        """It names a value and holds none."""
        if self.has(*FIGURES) or not 0 < len(self.tokens) <= _LONGEST_LABEL:
            return False
        proper = (self.has("body") and not self.has("party", "form")) or self.tokens[0].sense == "person"
        known = any(token.group not in ("", "figure", "grammar", "body") for token in self.tokens)
        states = self.has("id", "verb", "colon") or self.text[-1] in ";,"
        return self.text[-1] in ":?$" or (known and not proper and not states)

    @cached_property
    def beside(self) -> "Passage | None":
        """The label on its left, past any other values in the row."""
        left = self.left
        if left and left.pieces[0].ticked and self.pieces[0].ticked:
            return None  # only another option
        while left and left.left and ":" not in left.text and not left.is_label:
            left = left.left
        asks = left and not left.left and not left.has(*FIGURES, "id", "body", "colon")
        return left if left and (left.is_label or asks) else None

    @cached_property
    def over(self) -> "Passage | None":
        """The label that heads its column or its box. One that is answered on its right heads nothing."""
        below = self
        for step in range(_REACH):
            above = below.above
            if not above or (step and below.line.depth - above.line.depth > 2.2):
                break
            answered = above.right and not above.right.is_label and ":" not in above.right.text
            if above.is_label and (not answered or (self.left and above.left)):
                return above
            if len(above.tokens) > _LONGEST_LABEL or (len(above.line.pieces) == 1 and ":" not in above.text):
                break
            below = above
        return None

    @cached_property
    def label(self) -> "Passage | None":
        """Whichever of the two a reader would put before it."""
        beside, over, mine = self.beside, self.over, self.pieces[0]
        if not self.opens or LABELLED.match(self.text):
            return None
        if not over or over is not self.above:
            return beside
        if beside:
            far = mine.left - beside.pieces[-1].right > 10 * (mine.right - mine.left) / len(mine.text)
            answered = beside is not self.left and beside.text[-1] == ":"
            return over if answered or (far and over.text[-1] == ":") else beside
        listed = self.has(*_LISTED) and not self.left and (not self.right or over.has(*_LISTED))
        speaks = self.has("figure") and self.tokens[0].group in ("paper", "time", "amount")
        answers = over.text[-1] == ":" or not (speaks or self.has("verb"))
        return over if answers and not listed and len(self.tokens) < 14 else None

    @cached_property
    def opening(self) -> list[TermToken]:
        """What a reader has read just before it: its label, or the box that it carries on from."""
        left, label = self.left, self.label
        carries_on = self.closes or self.pieces[0].ticked or self.text[0].islower()
        if left and carries_on and left.has("date", "rate", "start") and len(self.line.pieces) < 7:
            return left.opening + left.tokens
        if not label:
            return []
        colon = [TermToken(0, 0, ":", "colon", "grammar")] * (label.text[-1] != ":")
        return (label.opening if label.closes else []) + label.tokens + colon

    @property
    def only_heads(self) -> bool:
        """As "Consultants." does, it only names what the sentence under it rules on."""
        return bool(self.following and self in self.following.headings) and not self.has("stance")

    @property
    def closes(self) -> bool:
        """It finishes what the box before it began, as "End:" does."""
        return any(
            token.sense in ("end", "until", "to") or token.group == "base" for token in self.tokens[:1]
        )

    @property
    def row(self) -> list["Passage"]:
        """Itself, and a few of the cells on either side."""
        row = [self]
        while len(row) < 8 and (row[0].left or row[-1].right):
            row = [*filter(None, [row[0].left]), *row, *filter(None, [row[-1].right])]
        return row

    def words(self, labelled: bool = True) -> str:
        """As a condition is listed. A box's answer goes with its question."""
        parts = (self.label if labelled else None, self, self.answer)
        text = " ".join(part.text for part in parts if part)
        return text.removesuffix(" and").removesuffix(" or").rstrip(";, ")

    def quote(self, at: int = 0) -> Quote:
        """With its label where that is near. A very long sentence is cut to the part around `at`."""
        start, end = self.pieces[0].start, self.pieces[-1].end
        if end - start > 700:
            start, end = max(start, start + at - 300), min(end, start + at + 300)
        elif self.label and 0 < start - self.label.pieces[0].start < 250:
            start = self.label.pieces[0].start
        return self.source.quote(start, end)


def read_passages(source: AgreementSource) -> list[Passage]:
    """In reading order, without the options whose box is not ticked."""
    sentences: dict[FormBlock | None, list[Passage]] = {}
    for block in blocks_in(source.lines):
        sentences[block] = own = _sentences(source, block) if block.pieces[0].ticked is not False else []
        left = block.left
        while left and not sentences[left]:
            left = left.left
        if own and left:
            own[0].left, sentences[left][-1].right = sentences[left][-1], own[0]
        if own and sentences.get(block.above):
            own[0].above = sentences[block.above][-1]
        if own and own[0].left and own[0].text in TICKS:
            _read_as_its_column(own[0])
    paragraphs = [own for own in sentences.values() if own and not own[0].line.furniture]
    for one, following in pairwise(passage for own in paragraphs for passage in own):
        one.following, following.previous = following, one
    for first, *_ in paragraphs:
        label = first.label
        asks = label and (label.text[-1] != "." or label.has("number"))
        if label and asks and not label.answer and first.text[-1] != ":":
            label.answer = first
    _find_leads(paragraphs)
    _find_headings(paragraphs)
    return [passage for own in sentences.values() for passage in own]


def _read_as_its_column(tick: Passage) -> None:
    """A mark in a grid says what heads its column: "Yes", "No", "Not allowed"."""
    heading = tick.over
    if not (heading and heading.has("stance")):
        # On a scan, or under a heading that is not centred, it may stand a little to one side.
        above, place = tick.left and tick.left.over, tick.pieces[0].left
        row = [cell for cell in above.row if cell.left and cell.has("stance")] if above else []
        heading = min(row, key=lambda cell: abs(cell.pieces[0].left - place), default=None)
    tick.read(heading.text if heading else "Yes")


def _sentences(source: AgreementSource, block: FormBlock) -> list[Passage]:
    text = " ".join(piece.text for piece in block.pieces)
    marker = MARKER.match(text)
    first = marker.end() if marker and marker.end() < len(text) else 0
    passages, pieces, at = [], iter(block.pieces), 0
    piece = next(pieces)
    for begin, end in pairwise([first, *(end for end in ends_in(text) if end > first), len(text)]):
        own = [piece.part(max(0, begin - at), end - at)]
        while at + len(piece.text) < end and (following := next(pieces, None)):
            at, piece = at + len(piece.text) + 1, following
            own.append(piece.part(max(0, begin - at), end - at))
        own = [part for part in own if part.text]
        if end - begin + first == len(piece.text) == len(text):
            own = [replace(own[0], left=piece.left, right=piece.right)]
        passages.append(Passage(source, own, block.line, text[:first].strip(), begin == first))
    return passages


def _style(passage: Passage) -> str:
    """Alike for the items of one list: "(a)" and "(b)", or "1." and "12."."""
    marker = passage.marker
    shapes = ("9" if c.isdigit() else "a" if c.islower() else "A" if c.isupper() else c for c in marker)
    return "".join(shape for shape, _ in groupby(shapes)) if len(marker) > 1 or marker in "#" else "-"


def _find_leads(paragraphs: list[list[Passage]]) -> None:
    lead = paused = None
    items: str | None = None
    for paragraph in paragraphs:
        first, last, style = paragraph[0], paragraph[-1], _style(paragraph[0])
        if not first.left:
            # A marked list goes on past whatever unmarked text a page break puts in it.
            lead = lead or (paused if style and style == items else None)
            if lead and not _is_item(first, lead, items):
                lead, paused = None, lead
            paused, items = None if style else paused, style if items is None else items
        for passage in paragraph:
            passage.lead = lead
        inset = last.following and last.following.indent > first.indent and last.text[-1].isalpha()
        introduces = last.text[-1] in ":?" or (last.has("following") and not last.has("cost"))
        introduces |= bool(inset and last.has("stance") and len(last.tokens) < 12)
        options = last.following and last.following.pieces[0].ticked and not first.pieces[0].ticked
        introduces |= bool(options and last.has("stance") and last.text[-1] != ".")
        if introduces and len(first.line.pieces) == 1 and not (lead and style):
            lead, items = last, None


def _is_item(passage: Passage, lead: Passage, items: str | None) -> bool:
    """`items` is the style of the list's items so far."""
    if style := _style(passage):
        return style == items or (items is None and style != _style(lead))
    previous = passage.previous or passage
    near = items is None or passage.line.depth - previous.line.depth < len(previous.pieces) + 0.6
    fragment = passage.indent > lead.indent or not passage.has("verb") or passage.text[0].islower()
    return not items and near and bool(fragment or passage.pieces[0].ticked) and not passage.text.isupper()


def _find_headings(paragraphs: list[list[Passage]]) -> None:
    headings: list[Passage] = []
    division = None
    for paragraph in paragraphs:
        first, style = paragraph[0], _style(paragraph[0])
        names_attachment = first.tokens and first.tokens[0].sense == "attachment"
        if names_attachment and not (first.left or first.has("verb")):
            division, headings, first.lead = first, [], None
        heads = not first.lead and style != "-" and _is_heading(first, run_in=len(paragraph) > 1)
        stacked = bool(headings) and first.previous is headings[-1]
        # A paragraph that is numbered like a heading ends that heading's section.
        alike = [style == _style(heading) and abs(heading.indent - first.indent) < 2 for heading in headings]
        if style and not first.lead and any(alike):
            headings = headings[: alike.index(True)]
        elif heads and not style and not stacked:
            headings = []
        for passage in paragraph:
            passage.headings, passage.division = headings, division
            if heads and passage is first:
                headings = [*(heading for heading in headings[-5:] if stacked or heading.marker), first]


def _is_heading(passage: Passage, run_in: bool) -> bool:
    text = passage.text
    short = len(passage.tokens) <= (6 if run_in else 10) and len(passage.line.pieces) == 1
    states = passage.has(*FIGURES) or (passage.has("verb") and not text.isupper()) or text[0].islower()
    states |= text[-1] in ".;," and not (run_in or text.istitle())
    return short and not states and (":" not in text[:-1] or passage.has("attachment"))
