"""Whether a number in a reworded sentence still says what code's figure of that value said."""

import re
from dataclasses import dataclass
from decimal import Decimal

from subaward_review.domain.categories import STANDARD
from subaward_review.receipts.page import CELL
from subaward_review.receipts.reference import Reference, Slot
from subaward_review.receipts.sentences import NumberMention
from subaward_review.receipts.wording import (
    COURTESY,
    ROLES,
    complement,
    qualifiers,
    speaks_of_paying,
    stems,
    words_around,
)

# How much a word must bear on a number to count as describing it, and to count as near it.
DESCRIBES, NEAR = 0.6, 0.3
MOST_CANDIDATES = 2000
PAYMENT = "it is stated as an amount to pay"
_NAMES_A_LINE = re.compile(r"\b(?:line|item)s? (?:no\. |number |#)?(?:[0-9]+(?:,| and|, and| or) )*$", re.I)
_COSTS = frozenset(stems(" ".join(STANDARD))) - {"other", "support"}


@dataclass
class Rewording:
    """One number of a reworded sentence."""

    reference: Reference
    mention: NumberMention
    #: The names in the heading above it.
    heading: set[str]
    #: Those of code's mentions that the copy has already stated.
    taken: set[NumberMention]

    def __post_init__(self) -> None:
        self.sentence, self.words = self.mention.sentence, words_around(self.mention)

    def preference(self, slot: Slot) -> tuple[bool, bool, bool, float]:
        """Sorts the slots that have its value, the likeliest first."""
        is_elsewhere = slot.sentence.section != self.sentence.section
        return slot.mention in self.taken, is_elsewhere, not self._keeps_place(slot), -slot.fit(self.words)

    def objection(self, slot: Slot) -> str | None:
        """Why it cannot stand for a slot that has its value."""
        if self._has_another_subject(slot):
            return f"it is a figure of {slot.figure.subject}, but here it stands with something else"
        if (
            self.mention.unit == "money"
            and speaks_of_paying(self.mention)
            and not speaks_of_paying(slot.mention)
        ):
            return PAYMENT
        return self._wrong_words(slot)

    def nearest(self) -> Slot | None:
        """The figure that it was most likely meant to be, where none has its value."""

        def closeness(slot: Slot) -> tuple[object, ...]:
            ours, theirs, is_free = slot.mention.value, self.mention.value, slot.mention not in self.taken
            gap = abs(ours - theirs) if isinstance(ours, Decimal) and isinstance(theirs, Decimal) else 0
            is_alike = slot.mention.unit == self.mention.unit or (slot.mention.unit == "text" and is_free)
            return is_alike, is_free, slot.fit(self.words), -gap

        beside = self.reference.by_section.get(self.sentence.section)
        slots = beside or [slots[0] for slots in self.reference.by_figure.values()]
        return max(slots[:MOST_CANDIDATES], key=closeness, default=None)

    def _has_another_subject(self, slot: Slot) -> bool:
        figure, facts = slot.figure, self.reference.facts
        general = figure.subject == facts.subject
        if general and figure.unit == "text":
            return False
        same_section = slot.sentence.section == self.sentence.section
        foreign = {name for name in self.sentence.names if figure.subject not in facts.names[name]}
        named = figure.unit == "line" or foreign != self.sentence.names
        foreign -= slot.sentence.names_near | (self.heading if same_section else set())
        if any(figure.unit != "line" or not name[-1].isdigit() for name in foreign):
            return True
        if figure.subject in self.reference.subjects(self.heading):
            return False
        if same_section:
            return not named and any(figure.subject in facts.names[name] for name in slot.sentence.names)
        return bool(self.heading) or not (general or named)

    def _wrong_words(self, slot: Slot) -> str | None:
        mention, figure, text = self.mention, slot.figure, self.sentence.text
        known, is_repeat = self.reference.vocabulary(figure), slot.mention in self.taken
        misnamed = f"the words around it do not describe its figure ({figure.label})"
        close = {word for word, weight in self.words.items() if weight >= DESCRIBES}
        if figure.unit == "line":
            is_line = _NAMES_A_LINE.search(text, max(0, mention.start - 200), mention.start)
            return None if is_line and not close & ROLES - known - COURTESY - {"question"} else misnamed
        if figure.unit in ("text", "section"):
            return misnamed if self._labelled_as_another(slot) else None
        ours = {word for word, weight in slot.words.items() if weight >= NEAR} - {"lin"}
        near = {word for word, weight in self.words.items() if weight >= NEAR}
        if qualifiers(mention) - qualifiers(slot.mention):
            return "a word beside it changes its size or its sign"
        its, now = complement(slot.mention), complement(mention)
        if its and now and its not in close and self._names_another(now, slot):
            return misnamed
        # Several numbers that keep their order show which sentence was reworded, whatever its words are now.
        in_step = not is_repeat and self._keeps_place(slot) and CELL not in text
        if not (ours & near or in_step) or close & ROLES - known or (close & ROLES and not ours & close):
            return misnamed
        # Said again, it has no sentence of ours to stand in for, so it may bring no new word.
        beside = (other for m in self.sentence.mentions for other in self.reference.by_value.get(m.key, []))
        known |= COURTESY | {"lin", "invoice"} | {word for other in beside for word in other.label}
        if is_repeat and (not near & slot.label.keys() or near - known):
            return f"it repeats a figure ({figure.label}) in words that code cannot tie to it"
        is_named = its and its == now and not is_repeat and not self._names_another(its, slot)
        return misnamed if not is_named and self._fits_another(slot) else None

    def _names_another(self, word: str, slot: Slot) -> bool:
        """Whether code wrote "of WORD" after another value, or WORD is a kind of cost that this is not."""
        rivals = (
            rival.mention for rival in self.reference.by_section[slot.sentence.section][:MOST_CANDIDATES]
        )
        is_a_rivals = any(rival.key != slot.mention.key and complement(rival) == word for rival in rivals)
        return is_a_rivals or (word in _COSTS and word not in slot.words)

    def _labelled_as_another(self, slot: Slot) -> bool:
        """As in "subaward INV-0042": the word before an id is the label of a different one."""
        before = re.search(r"(\w+)\W*(?:number|no)?\W*$", self.sentence.text[: self.mention.start][-40:])
        label, figures = before[1].casefold() if before else "", self.reference.facts.figures.values()
        labels = {f.label for f in figures if f.unit == "text" and f.subject == slot.figure.subject}
        return label in labels and label != slot.figure.label

    def _fits_another(self, slot: Slot) -> bool:
        own = max(other.fit(self.words) for other in self.reference.by_figure[slot.figure.id])
        earlier = [mention.key for mention in self.sentence.mentions[: self.mention.place]]
        sections = {slot.sentence.section, self.sentence.section}
        for rival in (rival for section in sections for rival in self.reference.by_section[section]):
            if rival.mention.unit != slot.mention.unit or rival.mention.key == slot.mention.key:
                continue
            # Two numbers that have changed places must each be clearly described.
            came_later = rival.sentence is slot.sentence and rival.mention.place > slot.mention.place
            crossed = came_later and rival.mention.key in earlier
            margin = -0.1 if crossed else 0.15 if self._keeps_place(slot) else 0
            if rival.fit(self.words) > own + margin and not self._has_another_subject(rival):
                return True
        return False

    def _keeps_place(self, slot: Slot) -> bool:
        """Whether its sentence has the numbers of the slot's, with those of each unit in the same order."""
        if len(slot.sentence.mentions) != len(self.sentence.mentions):
            return False
        ours, theirs = (sorted(s.mentions, key=lambda m: m.unit) for s in (slot.sentence, self.sentence))
        same = len(ours) > 1 and [m.key for m in ours] == [m.key for m in theirs]
        return same and ours.index(slot.mention) == theirs.index(self.mention)
