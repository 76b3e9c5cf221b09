"""The one gate: each number in a rendered document must bind to its own figure.

A sentence that still has code's words is compared number by number with code's sentence under the same
heading. In any other, a number must have a figure's value, stand with that figure's subject, and be
described more like that figure than like any other.
"""

import re
from collections import Counter

from msgspec import Struct

from subaward_review.domain.errors import SubawardError
from subaward_review.receipts.figures import Facts, Figure
from subaward_review.receipts.page import WrittenPage
from subaward_review.receipts.reference import Reference
from subaward_review.receipts.reworded import DESCRIBES, MOST_CANDIDATES, PAYMENT, Rewording
from subaward_review.receipts.sentences import NumberMention, WrittenSentence
from subaward_review.receipts.wording import PROMISE, UNNUMBERED
from subaward_review.text.numerals import scan

#: A copy with this many has failed, and the rest of its reworded sentences are not searched.
MAX_MISSES = 300
_BRACKETS = "an amount alone in parentheses can mean a credit"


class NumberMiss(Struct, frozen=True, omit_defaults=True):
    line: int
    found: str
    reason: str
    #: The sentence around it.
    context: str = ""
    nearest: Figure | None = None
    #: What code wrote at that very place, where that is certain.
    fix: str | None = None
    #: How often the same characters stand earlier in its paragraph.
    occurrence: int = 0

    def __str__(self) -> str:
        near = self.nearest
        nearest = f" Nearest figure: {near.subject}, {near.label}, {near.shown[:120]}." if near else ""
        return f"line {self.line}: {self.found[:120]}: {self.reason}.{nearest}"


class AuditOutcome(Struct, frozen=True):
    bound: int
    misses: list[NumberMiss]
    #: Figures that code wrote and the copy no longer states. Leaving one out invents nothing.
    left_out: list[Figure]


class Refused(SubawardError):
    """A check stopped a document, and nothing was written."""

    def __init__(self, check: str, problems: list[str]) -> None:
        self.check = check
        more = [f"and {len(problems) - 10} more"] if len(problems) > 10 else []
        lines = [f"nothing was written, because {check} failed:", *problems[:10], *more]
        super().__init__("\n  ".join(lines))


class Gate:
    def __init__(self, facts: Facts, marked: WrittenPage) -> None:
        """`marked` is code's own rendering, in which `Facts.mark` wrote each figure."""
        self.reference = Reference(facts, marked)

    def check(self, page: WrittenPage) -> AuditOutcome:
        return _Audit(self.reference, page).outcome()

    def require(self, page: WrittenPage) -> int:
        """How many numbers were bound. One miss, and it raises."""
        outcome = self.check(page)
        if outcome.misses:
            raise Refused("the number check", [f"{miss} In: {miss.context}" for miss in outcome.misses])
        return outcome.bound


class _Audit:
    def __init__(self, reference: Reference, page: WrittenPage) -> None:
        self.reference, self.facts, self.page = reference, reference.facts, page
        self.sentences = reference.reader.read(page)
        self.heading_names = reference.place(self.sentences)
        self.taken: set[NumberMention] = set()
        self.stated: dict[str, WrittenSentence] = {}
        self.misses: list[NumberMiss] = []
        self.bound = 0

    def outcome(self) -> AuditOutcome:
        for mention in [m for sentence in self._pair_with_originals() for m in sentence.mentions]:
            if len(self.misses) < MAX_MISSES:
                self._bind_reworded(mention)
        self._check_moved_findings()
        self._check_unnumbered()
        self._check_out_of_sight()
        if not self.misses:
            self._check_sums()
        written = [slots[0].figure for slots in self.reference.by_figure.values()]
        left_out = [figure for figure in written if figure.id not in self.stated]
        return AuditOutcome(self.bound, sorted(self.misses, key=lambda miss: miss.line), left_out)

    def _pair_with_originals(self) -> list[WrittenSentence]:
        """Judge the sentences that kept code's words, and return the others."""
        unused: dict[object, list[WrittenSentence]] = {}
        for original in reversed(self.reference.sentences):
            unused.setdefault(_identity(original), []).append(original)
        paired, changed, reworded = set(), [], []
        for sentence in self.sentences:
            if sentence.mentions and unused.get(_identity(sentence)):
                paired.add(original := unused[_identity(sentence)].pop())
                self._compare(sentence, original)
            elif sentence.mentions:
                changed.append(sentence)
        for sentence in changed:
            alike = self.reference.by_wording.get((sentence.section, sentence.skeleton), [])
            alike = [s for s in alike if len(s.mentions) == len(sentence.mentions)]
            if alike:
                paired.add(original := max(alike, key=lambda s: (s not in paired, _agreement(s, sentence))))
                self._compare(sentence, original)
            else:
                reworded.append(sentence)
        return reworded

    def _compare(self, sentence: WrittenSentence, original: WrittenSentence) -> None:
        self.taken.update(original.mentions)
        for mention, ours in zip(sentence.mentions, original.mentions, strict=True):
            if ours.figure is None:
                self._miss(mention, mention.flaw or "it is in the template, but is not a figure")
            elif mention.unit == "money" and PROMISE.search(sentence.skeleton):
                self._miss(mention, PAYMENT)
            elif reason := _differs(mention, ours):
                self._miss(mention, reason, ours.figure, ours.text)
            else:
                self._bind(mention, ours.figure)

    def _bind_reworded(self, mention: NumberMention) -> None:
        reworded = Rewording(
            self.reference, mention, self.heading_names[mention.sentence.section], self.taken
        )
        equal = [s for s in self.reference.by_value.get(mention.key, []) if not _differs(mention, s.mention)]
        equal.sort(key=reworded.preference)
        for slot in equal[:MOST_CANDIDATES]:
            if reworded.objection(slot) is None:
                self.taken.add(slot.mention)
                return self._bind(mention, slot.figure)
        if equal:
            return self._miss(mention, str(reworded.objection(equal[0])), equal[0].figure)
        reason = mention.flaw or "no figure has this value"
        reason = _BRACKETS if mention.bracketed and mention.key in self.reference.by_value else reason
        if (nearest := reworded.nearest()) is None:
            return self._miss(mention, reason)
        certain = nearest.mention not in self.taken and nearest.fit(reworded.words) > DESCRIBES
        return self._miss(mention, reason, nearest.figure, nearest.mention.text if certain else None)

    def _check_moved_findings(self) -> None:
        """A sentence with no number, moved from one subject's heading to another's, is still misplaced."""
        present = Counter((s.section, s.skeleton) for s in self.sentences)
        gone = {
            skeleton
            for (section, skeleton), originals in self.reference.by_wording.items()
            if self.heading_names.get(section) and present[section, skeleton] < len(originals)
        }
        for s in self.sentences:
            is_new_here = (s.section, s.skeleton) not in self.reference.by_wording
            if self.heading_names[s.section] and is_new_here and not s.mentions and s.skeleton in gone:
                self.misses.append(
                    NumberMiss(s.block.line, s.own_text, "it was written under another heading")
                )

    def _check_unnumbered(self) -> None:
        """A deadline such as "within a week" is invented as surely as "within 7 days" is."""
        ours = {words for s in self.reference.sentences for words in UNNUMBERED.findall(s.own_text)}
        reason = "it states a deadline or a payment that no figure gives"
        for s in self.sentences:
            added = (words for words in UNNUMBERED.findall(s.own_text) if words not in ours)
            self.misses += [NumberMiss(s.block.line, words, reason, s.own_text[:300]) for words in added]

    def _check_out_of_sight(self) -> None:
        ours = {text for text, _ in self.reference.page.unseen + self.reference.page.active}
        hidden, active = "it is in the markup, out of sight", "a script or a style could change what is shown"
        for text, line in self.page.unseen:
            if text not in ours:
                self.misses += [NumberMiss(line, numeral.text, hidden, text[:200]) for numeral in scan(text)]
        self.misses += [
            NumberMiss(line, text[:60], active) for text, line in self.page.active if text not in ours
        ]

    def _check_sums(self) -> None:
        for claimed in self.facts.sums:
            written = [part for part in claimed.parts if part in self.reference.by_figure]
            gone = [part for part in written if part not in self.stated]
            if claimed.total in self.stated and 0 < len(gone) < len(written):
                total, line = self.facts.figures[claimed.total], self.stated[claimed.total].block.line
                reason = "a part of this total is left out, so the parts no longer add up"
                self.misses.append(NumberMiss(line, total.shown, reason, nearest=self.facts.figures[gone[0]]))

    def _bind(self, mention: NumberMention, figure: Figure) -> None:
        self.bound += 1
        self.stated.setdefault(figure.id, mention.sentence)

    def _miss(
        self, mention: NumberMention, reason: str, near: Figure | None = None, fix: str | None = None
    ) -> None:
        sentence = mention.sentence
        start, end = max(sentence.start, mention.start - 150), min(sentence.end, mention.end + 150)
        context = re.sub("[\ue000-\ue00f]", " | ", sentence.text[start:end]).strip()
        earlier = standing_alone(mention.text).findall(sentence.text, 0, min(mention.start, 20_000))
        self.misses.append(
            NumberMiss(sentence.block.line, mention.text, reason, context, near, fix, len(earlier))
        )


def standing_alone(written: str) -> re.Pattern[str]:
    """Finds these characters where they are not part of a longer number."""
    spelt = r"\s+".join(map(re.escape, written.split()))
    return re.compile(rf"(?<![\w$.,-]){spelt}(?![\w%]|[.,-][0-9])")


def _identity(sentence: WrittenSentence) -> object:
    return sentence.section, sentence.skeleton, tuple(mention.key for mention in sentence.mentions)


def _agreement(one: WrittenSentence, other: WrittenSentence) -> int:
    return sum(a.key == b.key for a, b in zip(one.mentions, other.mentions, strict=True))


def _differs(mention: NumberMention, ours: NumberMention) -> str | None:
    """Why a mention is not the one that code wrote."""
    unit = ours.figure.unit if ours.figure else ours.unit
    if mention.flaw:
        return mention.flaw
    if mention.bracketed and not ours.bracketed:
        return _BRACKETS
    if mention.unit != ours.unit and unit != "text":
        return f"its unit is {mention.unit}, and the figure here is {unit}"
    is_an_id = unit in ("text", "line") and ours.unit == "count"
    if mention.key != ours.key or (is_an_id and mention.text != ours.text):
        return "it is not the figure that belongs here"
    return None
