"""A page as sentences, each with its numbers, its quotations and the subjects that it names."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any

from subaward_review.documents.sentences import sentence_ends
from subaward_review.receipts.figures import CLOSE, OPEN, SHOWN, Facts, Figure
from subaward_review.receipts.page import CELL, SEAM, VEIL, PageBlock, WrittenPage
from subaward_review.text.numerals import Numeral, scan

TOKEN = re.compile(r"\w+|\S")
_TYPOGRAPHY = str.maketrans("‘’“”‐‑", "''\"\"--")
_SPECIAL = re.compile(rf"{OPEN}([0-9]+){SHOWN}|[{CLOSE}{SEAM}{VEIL}]|\s+")
_REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069\u200f\u061c]")
_TREND = re.compile(
    r"\b(?:(?P<rose>rose|ris(?:e|es|en|ing)|increas(?:e|es|ed|ing)|gr[eo]wn?|climbed|higher|went up|jumped"
    r"|subi(?:ó|eron)|aument(?:ó|aron)|creci(?:ó|eron))"
    r"|(?P<fell>fell|fall(?:s|en|ing)|decreas(?:e|es|ed|ing)|dropped|declined|shr[au]nk|lower|went down"
    r"|baj(?:ó|aron)|disminuy(?:ó|eron)|ca(?:yó|yeron))"
    r"|(?P<unchanged>unchanged|did not change|stayed the same|sin cambios?|no cambió))\b",
    re.IGNORECASE,
)
_DOUBTS = {
    "separators": "its separators can be read in more than one way",
    "date": "it is not a date that can be read with certainty; write it as YYYY-MM-DD",
    "digits": "it is not written in plain digits",
    "invisible": "it has an invisible character inside it",
}


@dataclass(eq=False)
class NumberMention:
    """A number, a quotation or a word such as "rose", at its place in a block's text."""

    start: int
    end: int
    text: str
    unit: str
    value: object
    #: Why it can bind to nothing, whatever its value.
    flaw: str | None = None
    bracketed: bool = False
    #: Only in a marked rendering.
    figure: Figure | None = None
    #: Its sentence, and its place among that sentence's mentions.
    sentence: "WrittenSentence" = field(init=False, repr=False)
    place: int = 0
    #: Keeps the answer of `words_around`.
    words: dict[str, float] | None = None

    @property
    def key(self) -> tuple[str, object]:
        return self.unit, self.value


@dataclass(eq=False)
class WrittenSentence:
    block: PageBlock
    #: The whole block's text; `start` and `end` cut this sentence from it.
    text: str
    start: int
    end: int
    mentions: list[NumberMention]
    names: set[str]
    #: The names anywhere in its block.
    names_near: set[str]
    #: Its words with every mention blanked: equal for two sentences that differ only in their numbers.
    skeleton: str
    #: Which of the reference's headings it stands under. The gate fills it in.
    section: int = 0

    def __post_init__(self) -> None:
        for place, mention in enumerate(self.mentions):
            mention.sentence, mention.place = self, place

    @property
    def own_text(self) -> str:
        return self.text[self.start : self.end].strip()


class SentencePhrases:
    """Finds any of many phrases in one pass, as whole words and whatever the spacing."""

    def __init__(self, phrases: Iterable[str], fold_case: bool) -> None:
        self.fold_case = fold_case
        self.tree: dict[Any, Any] = {}
        for phrase in phrases:
            node = self.tree
            for token in TOKEN.findall(phrase):
                node = node.setdefault(self._plain(token), {})
            node[None] = phrase

    def _plain(self, token: str) -> str:
        return (token.casefold() if self.fold_case else token).translate(_TYPOGRAPHY)

    def find(self, text: str) -> Iterator[tuple[int, int, str]]:
        tokens = list(TOKEN.finditer(text)) if self.tree else []
        plain = [self._plain(token[0]) for token in tokens]
        first = 0
        while first < len(tokens):
            node, longest = self.tree, None
            for last in range(first, len(tokens)):
                if plain[last] not in node:
                    break
                node = node[plain[last]]
                longest = (last, node[None]) if None in node else longest
            if longest:
                yield tokens[first].start(), tokens[longest[0]].end(), longest[1]
            first = longest[0] + 1 if longest else first + 1


class SentenceReader:
    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        # A copy repeats nearly every block of the document that it is held against.
        self._numerals = lru_cache(maxsize=4096)(partial(scan, language=facts.language))
        texts = {figure.value for figure in facts.figures.values() if figure.unit == "text"}
        # A bare number as an id is left to the scanner, or it would claim every equal count.
        quoted = (text for text in texts if not re.fullmatch("[1-9][0-9]*", text) and self._loose(text))
        self.quotations = SentencePhrases(quoted, fold_case=False)
        self.names = SentencePhrases(facts.names, fold_case=True)

    def read(self, page: WrittenPage) -> list[WrittenSentence]:
        return [sentence for block in page.blocks for sentence in self._sentences(block)]

    def _sentences(self, block: PageBlock) -> Iterator[WrittenSentence]:
        text, seams, veils, marks = _lift_markup(block.text)
        mentions, reordered = self._loose(text), _REORDERING.search(text)
        for mention in mentions:
            inside = range(mention.start + 1, mention.end)
            if reordered:
                mention.flaw = "its paragraph holds a character that reorders text"
            elif veils and not veils.isdisjoint(range(mention.start, mention.end)):
                mention.flaw = "it is hidden, struck out, raised or written as an entity"
            elif any(" " not in text[seam - 1 : seam + 1] for seam in seams.intersection(inside)):
                mention.flaw = "it has markup inside it"
        mentions = self._with_quotations(text, mentions, seams, veils)
        for mention in mentions:
            for start, end, place in marks:
                if start <= mention.start and mention.end <= end:
                    mention.figure = self.facts.marked[place]
        quoted = [(m.start, m.end) for m in mentions if m.unit == "text"]
        names = [
            (start, name)
            for start, end, name in self.names.find(text)
            if text[start:end] != "other"
            and not any(a <= start < b and (a, b) != (start, end) for a, b in quoted)
        ]
        whole = block.level or CELL in text
        stops = [] if whole else sentence_ends(text)
        inside_a_mention = {place for m in mentions for place in range(m.start + 1, m.end)}
        stops = [stop for stop in stops if stop not in inside_a_mention]
        starts, near = [mention.start for mention in mentions], {name for _, name in names}
        for start, end in zip([0, *stops], [*stops, len(text)], strict=True):
            own = mentions[bisect_left(starts, start) : bisect_left(starts, end)]
            named = {name for place, name in names if start <= place < end}
            skeleton = _skeleton(text, start, end, own, block)
            yield WrittenSentence(block, text, start, end, own, named, near, skeleton)

    def _loose(self, text: str) -> list[NumberMention]:
        mentions = [_mention(numeral) for numeral in self._numerals(text)]
        if self.facts.compares:
            mentions += [NumberMention(*m.span(), m[0], "trend", m.lastgroup) for m in _TREND.finditer(text)]
        return sorted(mentions, key=lambda mention: mention.start)

    def _with_quotations(
        self, text: str, loose: list[NumberMention], seams: set[int], veils: set[int]
    ) -> list[NumberMention]:
        """The numbers of a quotation, an id or a name stand or fall with the whole of it."""
        for start, end, quotation in self.quotations.find(text):
            touched = [mention for mention in loose if mention.start < end and start < mention.end]
            if all(start <= mention.start and mention.end <= end for mention in touched):
                tampered = any(
                    not veils.isdisjoint(range(m.start, m.end))
                    or not seams.isdisjoint(range(m.start + 1, m.end))
                    for m in touched
                )
                flaw = "it has markup inside it" if tampered or _REORDERING.search(text) else None
                loose = [mention for mention in loose if mention.end <= start or end <= mention.start]
                loose.append(NumberMention(start, end, text[start:end], "text", quotation, flaw))
        return sorted(loose, key=lambda mention: mention.start)


def _mention(numeral: Numeral) -> NumberMention:
    flaw = _DOUBTS.get(numeral.doubt or "")
    if numeral.unit == "vague":
        flaw = "it is a quantity that no figure states"
    elif numeral.in_words:
        flaw = "it is a number in words; only figures can be checked"
    elif numeral.scale != 1:
        flaw = "it is scaled, and figures are stated in full"
    elif numeral.currency not in ("", "USD") or (numeral.unit == "money" and "$" not in numeral.text):
        flaw = "it is not written as US dollars"
    elif numeral.unit == "money" and numeral.precision * 100 < 1:
        flaw = _DOUBTS["separators"]
    bracketed = numeral.doubt == "parentheses"
    start, end = numeral.start, numeral.end
    return NumberMention(start, end, numeral.text, numeral.unit, numeral.value, flaw, bracketed)


def _lift_markup(raw: str) -> tuple[str, set[int], set[int], list[tuple[int, int, int]]]:
    """The visible text with single spaces, and the places of its seams, veiled characters and marks."""
    text, done, opened = "", 0, (0, 0)
    seams, veils, marks = set(), set(), []
    for special in _SPECIAL.finditer(raw):
        text += raw[done : special.start()]
        done = special.end()
        if special[1]:
            opened = (len(text), int(special[1]))
        elif special[0] == CLOSE:
            marks.append((opened[0], len(text), opened[1]))
        elif special[0] == SEAM:
            seams.add(len(text))
        elif special[0] == VEIL:
            veils.add(len(text))
        elif text and text[-1] != " ":
            text += " "
    return (text + raw[done:]).rstrip(), seams, veils, marks


def _skeleton(text: str, start: int, end: int, mentions: list[NumberMention], block: PageBlock) -> str:
    pieces = []
    for mention in mentions:
        pieces += [text[start : mention.start], " # "]
        start = mention.end
    blanked = "".join([*pieces, text[start:end], *(CELL + column for column in block.columns)])
    blanked = re.sub(f"{OPEN}[0-9]+{SHOWN}", "", blanked)
    return " ".join(re.findall(rf"\w+|[#=+×−<>~≈±/{CELL}]|(?<!\w)[-–]", blanked.casefold()))
