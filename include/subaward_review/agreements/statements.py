"""Boxes cut into statements: a sentence or a labelled value, with the heading and lead-in above it."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from subaward_review.agreements.boxes import DEFINITION, VERB, Box, gather, opens_with_label, unmarked
from subaward_review.agreements.lines import MARKER, Line, Source
from subaward_review.agreements.values import Value, find_values
from subaward_review.domain.quote import Quote

_QUOTE_REACH = 300
_LONGEST = 2_000
_MOST_VALUES = 60
_SENTENCE_END = re.compile(
    r"(?<=[.!?])[\")*]* (?=[\"(*]*[A-Z$]|(?:[0-9]{1,2}\.[0-9]*|\(\w{1,3}\)) [A-Z])"
    rf"|(?<=;)(?: and)? (?={DEFINITION.pattern})"
)
_ABBREVIATION = re.compile(
    r"(?i)(?:\b(?:nos?|dr|mr|ms|mrs|prof|st|mt|ft|ref|art|sec|approx|est|amt|dept|univ|vs|attn|incl|excl"
    r"|equip|perf|oblig|cum|fed|max|min|exp|eff|proj|auth|prev|reqd|[a-z]"
    r"|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|ph\.d))\.$|\b(?:inc|corp|ltd|co)\.(?= \()"
)
_KEEPS_HYPHEN = re.compile(
    r"(?i)(?:ty|\bone|\bpre|\bnon|\bpass|\blower|\bfirst|\bcost|\bon|\boff|\bper|\bto)-$"
)
_SECTION_WORD = re.compile(
    r"(?i)approval|allow(?:ab|ed)|eligib|prohibit|complian|invoic|payment|budget$|condition|terms|indirect|period|report"
    r"|signat|insurance|general|audit|terminat"
)
_INTRODUCES = re.compile(r"(?i)[:?]$|(?:the following|as follows|\bbelow)\b[^:]*$")
_HEADS_A_LIST = re.compile(
    r"(?i)approv|consent|allow|prohibit|exclu|\bnot\b|never|eligib|forbid|permission|\bask\b|off.limits|barred"
)
_BULLET = re.compile(r"[-*+•·▪◦●■‣–—\uf0b7\uf0a7] ")
_LISTED = re.compile(rf"{_BULLET.pattern}|\[[ xX]?\] |[☐☒☑]")
# An option that is not ticked states nothing.
_UNTICKED = re.compile(r"(?:\[ ?\]|\( \)|☐|□)[^\[☐□☒☑✓■]*?(?=\[|\([xX ]\)|[☐□☒☑✓■]|$)")


@dataclass(eq=False)
class Statement:
    source: Source
    text: str
    #: For each character, where it stands in the document's text.
    places: list[int]
    box: Box
    heading: str
    #: The words that introduce the list that it is an item of.
    lead: "Statement | None"
    #: The sentence before it in the same paragraph.
    previous: "Statement | None"
    is_heading: bool = False

    @cached_property
    def plain(self) -> str:
        """In lower case and with unticked options blanked, character for character."""
        lower = (
            "".join(char.lower()[0] for char in self.text) if not self.text.isascii() else self.text.lower()
        )
        return _UNTICKED.sub(lambda found: " " * len(found[0]), lower).replace("*", " ")

    @cached_property
    def values(self) -> list[Value]:
        found = find_values(self.text, self.source.date_order)
        # A run of so many figures is data, and states no term.
        return (
            [value for value in found if self.plain[value.start] != " "] if len(found) <= _MOST_VALUES else []
        )

    def has(self, *stems: str) -> bool:
        """Far quicker than a pattern, so it is asked first: most of a long agreement states no term."""
        return any(map(self.plain.__contains__, stems))

    @property
    def above(self) -> str:
        """The lead-in and the heading, in lower case."""
        return f"{self.heading} / {self.lead.plain if self.lead else ''}"

    def quote(self, start: int = 0, end: int | None = None) -> Quote:
        """The words around a span, as far as they run unbroken in the document."""
        end = len(self.text) if end is None else end
        first = max(at for at in (0, *self._breaks) if at <= start)
        stop = min(at for at in (*self._breaks, len(self.text)) if at >= end)
        if first < start - _QUOTE_REACH:
            first = self.text.find(" ", start - _QUOTE_REACH, start) + 1 or start
        if stop > end + _QUOTE_REACH:
            stop = max(end, self.text.rfind(" ", end, end + _QUOTE_REACH))
        places = self.places[first:stop]
        return self.source.quote(min(places), max(places) + 1)

    @cached_property
    def _breaks(self) -> list[int]:
        """Where other words of the document come between two of the statement's."""
        return [
            at
            for at, (before, here) in enumerate(pairwise(self.places), 1)
            if not 0 <= here - before <= 1
            and (not 0 < here - before < 200 or any(map(str.isalnum, self.source.text[before + 1 : here])))
        ]


@dataclass
class _Outline:
    """What stands above the box that is being read."""

    section: str = ""
    #: The section before it, in case this heading turns out to be a label.
    outer: str = ""
    #: A title at the start of the paragraph itself.
    run_in: str = ""
    lead: Statement | None = None
    #: How the first item under the lead-in was marked.
    style: str | None = None

    def enter(self, box: Box, own: str, is_heading: bool, under_heading: bool) -> None:
        marker = MARKER.match(own)
        style = (
            re.sub(r"[A-Z]+", "A", re.sub(r"[a-z]+", "a", re.sub(r"[0-9]+", "1", marker[0])))
            if marker
            else ""
        )
        if self.lead and not _is_item(own, style, self.style, is_heading, box, self.lead):
            self.lead = None
        self.style = style if self.lead else None
        if box.line.after_gap and not under_heading and "prime" in self.section:
            # Mistaking the subaward's own terms for the prime's would lose them all.
            self.section = ""
        if self.lead:
            return
        if box.labels and self.section == unmarked(box.labels[-1].text).lower() and re.search("[0-9]", own):
            self.section = self.outer
        if is_heading:
            self.outer, self.section = "" if marker else self.section, unmarked(own).lower()
        self.run_in = ""

    def title(self, words: str, own: str) -> None:
        self.run_in = words.lower()
        # A numbered paragraph with its own title is a section, and ends the one before.
        if (marker := MARKER.match(own)) and not re.search(r"[0-9]\.[0-9]|\(", marker[0]) and not self.lead:
            self.section = ""

    @property
    def heading(self) -> str:
        return f"{self.section} / {self.run_in}" if self.run_in else self.section


def read_statements(source: Source, lines: list[Line]) -> list[Statement]:
    statements: list[Statement] = []
    outline = _Outline()
    boxes = gather(lines)
    for box, following in zip(boxes, [*boxes[1:], None], strict=False):
        text, places = _spell(box)
        if box.line.furniture:
            statements.append(Statement(source, text, places, box, "", None, None))
            continue
        own = " ".join(piece.text for piece in box.pieces)
        alone = len(box.line.pieces) == 1
        is_heading = alone and len(box.pieces) == 1 and not box.labels and _is_heading(own)
        is_heading = own.startswith("##") or (is_heading and not _BULLET.match(own))
        outline.enter(box, own, is_heading, under_heading=not statements or statements[-1].is_heading)
        last = None
        for start, end in _sentences(text):
            words = text[start:end]
            is_title = last is None and end < len(text) and _is_heading(words.rstrip(".*"))
            if is_title:
                outline.title(words, own)
            last = Statement(
                source,
                words,
                places[start:end],
                box,
                outline.heading,
                outline.lead,
                last,
                is_heading or is_title,
            )
            statements.append(last)
            if not outline.run_in and not outline.lead and opens_with_label(words):
                outline.run_in = words.partition(":")[0].lower()
        is_caption = (
            is_heading
            or (own.startswith("What ") and text[-1].isalpha())
            or (last and last.previous and last.previous.is_heading and text[-1].isalpha())
        )
        heads_a_list = (
            is_caption and not outline.lead and _HEADS_A_LIST.search(own.replace("cannot", "can not"))
        )
        over_bullets = following and _LISTED.match(following.pieces[0].text) and not _LISTED.match(own)
        if alone and (heads_a_list or (over_bullets and text[-1] != ".") or _INTRODUCES.search(text[-300:])):
            outline.lead, outline.style = last, None
    return statements


def _spell(box: Box) -> tuple[str, list[int]]:
    text, places = "", list[int]()
    for piece in (*box.labels, *box.pieces):
        marker = None if text and piece is not box.pieces[0] else MARKER.match(piece.text)
        skip = marker.end() if marker and marker.end() < len(piece.text) else 0
        if re.search(r"\w-$", text[-2:]):
            if text[-2].islower() and piece.text[0].islower() and not _KEEPS_HYPHEN.search(text[-12:]):
                text, places = text[:-1], places[:-1]
        elif text:
            after_label = piece is box.pieces[0] or piece in box.labels
            beside = len(box.pieces) > 1 and piece is box.pieces[1] and piece in box.line.pieces
            joint = (
                ": "
                if (after_label or (beside and not VERB.search(text))) and not text.endswith(":")
                else " "
            )
            text += joint
            places += [places[-1]] * len(joint)
        text += piece.text[skip:]
        places += range(piece.start + skip, piece.end)
    if "**" in text and text.strip("* "):  # Markdown's bold
        kept = [at for at, char in enumerate(text) if char != "*"]
        return "".join(text[at] for at in kept), [places[at] for at in kept]
    return text, places


def _sentences(text: str) -> list[tuple[int, int]]:
    spans, start = [], 0
    for found in _SENTENCE_END.finditer(text):
        stop = found.start()
        abbreviation = _ABBREVIATION.search(text[max(0, stop - 8) : stop]) or (
            text[stop - 4 : stop].lower() in ("inc.", "ltd.", "orp.") and text[found.end()] == "("
        )
        if not abbreviation or re.search(
            r"(?:Attachment|Exhibit|Appendix|Schedule|&) ?[A-Z]\.$", text[stop - 14 : stop]
        ):
            spans.append((start, found.end() - 1))
            start = found.end()
    # No real sentence is this long, and the work on one grows with the square of its length.
    return [
        (at, min(end, at + _LONGEST))
        for first, end in (*spans, (start, len(text)))
        for at in range(first, end, _LONGEST)
    ]


def _is_heading(text: str) -> bool:
    words = re.sub(
        r"(?i)^((?:attachment|appendix|exhibit|schedule|part) \w{1,3}): ", r"\1 ", unmarked(text).rstrip(":")
    )
    words = re.sub(
        r"(?i)^((?:attachment|appendix|exhibit|schedule) \w{1,3}) [-–—] (.*?)(?: \([^)]*\))?$",
        r"\1 \2",
        words,
    )
    if words.endswith("?"):
        return len(words) < 80
    if (
        not words
        or len(words) > 80
        or re.search(r"\$|%|[0-9]{3}|[0-9]/[0-9]|: |[;,]$|\w [-–—] [a-z]", words)
        or VERB.search(main_clause(words))
    ):
        return False
    short = len(words.split()) <= 6 and not words.endswith(".")
    titled = all(word[0].isupper() for word in re.findall(r"[A-Za-z][\w'-]{4,}", words))
    return words[0].isupper() and (titled or short)


def _is_item(text: str, marked: str, style: str | None, heading: bool, box: Box, lead: Statement) -> bool:
    """Whether a box carries on the list under a lead-in. `style` is how its first item was marked."""
    if style is not None and marked != style:
        return False
    if (
        heading
        and (
            (text.isupper() and (box.line.after_gap or not lead.text.isupper()))
            or text.endswith("?")
            or _SECTION_WORD.search(text)
        )
        and not marked.startswith(("(", "-", "•"))
    ):
        return False
    if (
        marked
        and style is None
        and heading
        and not re.match(r"[(a\-•*]", marked)
        and _SECTION_WORD.search(text)
    ):
        return False
    if marked:
        return not (style is not None and box.line.after_gap and VERB.search(text) and marked[0].isalnum())
    labelled = opens_with_label(text) and style is not None and box.line.after_gap
    return not (VERB.search(main_clause(text)) or labelled)


def main_clause(text: str) -> str:
    return re.split(
        r"(?i)\b(?:that|which|who|where|when|if|unless|as)\b|, (?:should|provided|once)\b|\(", text
    )[0]
