"""Where each figure stands in the document as code wrote it. An edited copy is held against this."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from subaward_review.receipts.figures import Facts, Figure
from subaward_review.receipts.page import WrittenPage
from subaward_review.receipts.sentences import NumberMention, SentenceReader, WrittenSentence
from subaward_review.receipts.wording import Words, likeness, stems, words_around


@dataclass(eq=False)
class Slot:
    """One place where code wrote a figure."""

    mention: NumberMention
    figure: Figure
    sentence: WrittenSentence

    @cached_property
    def label(self) -> Words:
        return dict.fromkeys(stems(self.figure.label), 1.0)

    @cached_property
    def words(self) -> Words:
        return words_around(self.mention) | self.label

    def fit(self, words: Words) -> float:
        return max(likeness(words, ours) for ours in (words_around(self.mention), self.label, self.words))


class Reference:
    def __init__(self, facts: Facts, marked: WrittenPage) -> None:
        self.facts, self.page = facts, marked
        self.reader = SentenceReader(facts)
        self.sentences = self.reader.read(marked)
        #: Section 0 is what comes before the first heading.
        self.headings: dict[int, WrittenSentence] = {}
        self.by_wording: dict[tuple[int, str], list[WrittenSentence]] = defaultdict(list)
        self.by_value: dict[tuple[str, object], list[Slot]] = defaultdict(list)
        self.by_section: dict[int, list[Slot]] = defaultdict(list)
        self.by_figure: dict[str, list[Slot]] = defaultdict(list)
        for sentence in self.sentences:
            if sentence.block.level:
                self.headings[len(self.headings) + 1] = sentence
            sentence.section = len(self.headings)
            self.by_wording[sentence.section, sentence.skeleton].append(sentence)
            for slot in (Slot(m, m.figure, sentence) for m in sentence.mentions if m.figure):
                self.by_value[slot.mention.key].append(slot)
                self.by_section[sentence.section].append(slot)
                self.by_figure[slot.figure.id].append(slot)

    def subjects(self, names: set[str]) -> set[str]:
        """The subjects that all of these names can mean."""
        meant = [self.facts.names[name] for name in names if self.facts.names[name]]
        return set.intersection(*meant) if meant else set()

    def vocabulary(self, figure: Figure) -> set[str]:
        """Every word that code wrote about a figure. A line's number is spoken of by its whole section."""
        slots = self.by_figure[figure.id]
        headed = {slot.sentence.section for slot in slots if slot.sentence.block.level}
        sentences = [slot.sentence for slot in slots]
        if figure.unit == "line":
            sentences += [sentence for sentence in self.sentences if sentence.section in headed]
        texts = [figure.label, *(" ".join([s.own_text, *s.block.columns]) for s in sentences)]
        return set(stems(" ".join(texts)))

    def place(self, sentences: list[WrittenSentence]) -> dict[int, set[str]]:
        """Give each sentence of a copy its section, and return the names in each section's heading."""
        headings = [sentence for sentence in sentences if sentence.block.level]
        sections = self._match_headings(headings)
        names: dict[int, set[str]] = {0: set()}
        section, level = 0, 0
        for sentence in sentences:
            if sentence in sections:
                section, level = sections[sentence], sentence.block.level
                names[section] = self.headings[section].names
            elif sentence.block.level and (sentence.names or sentence.block.level <= level):
                section, level = -len(names), sentence.block.level
                names[section] = sentence.names
            sentence.section = section
        return names

    def _match_headings(self, headings: list[WrittenSentence]) -> dict[WrittenSentence, int]:
        """By their words and numbers, then by their words, and a reworded one by its place."""
        sections: dict[WrittenSentence, int] = {}
        vacant = dict(self.headings)
        for key in (lambda s: (s.skeleton, *(m.text for m in s.mentions)), lambda s: s.skeleton):
            waiting = defaultdict(list)
            for section, original in vacant.items():
                waiting[key(original)].append(section)
            for heading in headings:
                if heading not in sections and waiting[key(heading)]:
                    sections[heading] = waiting[key(heading)].pop(0)
                    del vacant[sections[heading]]
        previous = 0
        for heading in headings:
            ours = vacant.get(previous + 1)
            if heading not in sections and ours and heading.names <= ours.names:
                sections[heading] = previous + 1
                del vacant[previous + 1]
            previous = sections.get(heading, previous)
        return sections
