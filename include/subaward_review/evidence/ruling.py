"""The last word on a figure: whether it is likelier right, wrong, or about something that the evidence lacks."""

import math
from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

from subaward_review.evidence import words
from subaward_review.evidence.arithmetic import NEIGHBOURS, is_plan, pairing
from subaward_review.evidence.changes import replacement, supersedes
from subaward_review.evidence.figures import ClaimedFigure, Value
from subaward_review.evidence.matching import Match
from subaward_review.evidence.qualifiers import CURRENCY, LESS, MORE, NET, RATE, SENSE, namesake
from subaward_review.evidence.signs import ClaimScorer, Signs, total
from subaward_review.evidence.subjects import OWN
from subaward_review.evidence.verdicts import SOME, ClaimReading, Ruling

#: How sure it must be that a figure is right to confirm it, and that it is wrong to contradict it.
TO_CONFIRM, TO_CONTRADICT = 0.93, 0.62


@dataclass
class Judge:
    scorer: ClaimScorer
    figure: ClaimedFigure
    matches: list[Match]
    #: The chance that the claim means none of them.
    nothing: float

    def __post_init__(self) -> None:
        self.subject, self.folder = self.scorer.subject, self.scorer.matcher.folder
        self.equal: list[Match] = []
        self.others: list[Match] = []
        by_value: dict[Value, list[Match]] = defaultdict(list)
        for match in sorted(self.matches, key=lambda match: -match.chance / match.reading.among):
            if self.figure.agrees(match.reading.value):
                self.equal.append(match)
            elif match.reading.op != SOME:
                self.others.append(match)
                by_value[match.reading.value] += [match] * self._may_rule(match)
        #: Those that would confirm it, and those with the likeliest other value.
        self.held = [match for match in self.equal if self._may_rule(match)]
        self.rivals = max(by_value.values(), key=self._promise, default=[])

    def _may_rule(self, match: Match) -> bool:
        reading = match.reading
        is_chance = reading.among > 2 and reading.among * self.figure.luck > 0.25
        return not (match.objection or reading.unasked or is_chance or reading.former > self.subject.former)

    def _promise(self, matches: list[Match]) -> float:
        if (chance := _chance(matches)) < 0.01 or self._is_slip(matches[0].reading):
            return chance
        return chance / (1 + self._distance(matches[0].reading) ** 2)

    def rule(self) -> Ruling:
        stale = [m for m in self.equal if m.reading.former and (m.reading.to_come or not m.objection)]
        stated = sorted([*self.held, *(m for m in stale if not m.reading.unasked)], key=lambda m: -m.fit)
        if stated and stated[0].fit > 0.5 and (change := replacement(stated, self.others)):
            return change
        is_new = self.held and self.rivals and supersedes(self.held[0], self.rivals[0])
        if is_new or self.sureness("right", self.signs_of_right()) >= TO_CONFIRM:
            return self.held[0].reading.ruling("OK")
        if self.sureness("wrong", self.signs_of_wrong()) >= TO_CONTRADICT:
            return self.rivals[0].reading.ruling("MISMATCH")
        return self._misdescribed() or self._doubt()

    def sureness(self, question: str, signs: Signs) -> float:
        return 1 / (1 + math.exp(-total(signs, self.scorer.fitted[question]))) if signs else 0

    def signs_of_right(self) -> Signs:
        """There are none unless some reading has the claimed value, and bears out all that is said of it."""
        if not self.held:
            return {}
        best, chance = self.held[0], _chance(self.held)
        own = words.timeless(self.scorer.matcher.clause)
        if own and own <= best.missed and self.nothing > 5 * chance and self.figure.luck > 0.005:
            return {}  # the same round figures recur everywhere
        alike = [m for m in self.others if self._distance(m.reading) < 1.5 and self._may_rule(m)]
        bounds = {figure for figure in best.reading.used if figure.hedge}  # "two charges over $2,000"
        alike = [match for match in alike if bounds <= set(match.reading.used)]
        neighbours = [m for m in alike if _are_neighbours(m.reading, best.reading)][:6]
        beside = [match.chance for match in neighbours]
        is_worked = best.reading.kind == "derived"
        return {
            "any figure": 1,
            "meant": _log(chance),
            "beats a neighbour": _log(chance / (chance + max(beside, default=0))),
            "a neighbour is likelier": max(beside, default=0) > chance,
            "beats its size": _log(chance / (chance + _chance(alike))),
            "luck": _log(self.figure.luck),
            "luck of worked": _log(self.figure.luck) * is_worked,
            "worked": is_worked,
            "summed": best.reading.rows > 1,
            "rounded": best.reading.value != self.figure.value and self.figure.unit == "count",
            "says more than its neighbours": all(best.says_more(match) for match in neighbours),
            "words missed": min(3, len(best.missed)),
            "labels unsaid": min(2, best.unmentioned),
            "share of words": 1 if bounds else best.share,
        }

    def signs_of_wrong(self) -> Signs:
        """There are none unless one other value is plainly at odds with the claimed one."""
        if not self.rivals or self._may_mean_less(best := self.rivals[0]):
            return {}
        figure, reading, chance = self.figure, best.reading, _chance(self.rivals)
        is_reversed = reading.op == "against" and reading.plain and figure.agrees(-reading.number)
        if not (is_reversed or figure.contradicts(reading.value)):
            return {}
        alike = [match for match in self.others if self._distance(match.reading) < 1.5]
        is_slip = is_reversed or self._is_slip(reading)
        equal = 0.8 * _chance(self.held) + 0.2 * _chance(self.equal)
        sources = [m for m in self.equal if _are_neighbours(m.reading, reading)]
        return {
            "any figure": 1,
            "meant": _log(chance),
            "beats its size": _log(chance / (max(chance, _chance(alike)) + self.nothing)),
            "beats the figure": _log(chance / (chance + 30 * equal)),
            "the figure is likely": 3 * equal > chance,
            "sure": _log(max(0.02, 1 - chance)),
            "distance": 0 if is_slip else math.log(0.05 + self._distance(reading)),
            "slip": is_slip,
            "a neighbour's": bool(sources),
            "a neighbour's that says less": any(
                best.says_more(m) and not m.says_more(best) for m in sources[:1]
            ),
            "the figure's says more": any(match.says_more(best) for match in self.held[:1]),
            "the figure's is barred": bool(sources and sources[0].objection),
            "luck of a neighbour's": _log(figure.luck) * bool(sources),
            "luck of another's": _log(figure.luck) * bool(self.equal and not sources),
            "worked": reading.kind == "derived",
            "plain": reading.plain,
            "words missed": min(3, len(best.missed)),
            "share of words": best.share,
        }

    def _is_slip(self, reading: ClaimReading) -> bool:
        """Among the many values that can be worked out, one is often a tenth of the figure by chance."""
        is_near = reading.kind != "derived" or self._distance(reading) < 1
        return is_near and self.figure.is_slip_of(reading.value)

    def _distance(self, reading: ClaimReading) -> float:
        """From the claimed value: about 0.1 for a tenth more or less, and 2.3 for ten times."""
        claimed, found = self.figure.value, reading.value
        if isinstance(claimed, Decimal) and isinstance(found, Decimal):
            return abs(math.log(abs(float(claimed) / float(found)))) if claimed and found else 1
        if isinstance(claimed, date) and isinstance(found, date):
            return abs((claimed - found).days) / 365
        return 0.5

    def _may_mean_less(self, rival: Match) -> bool:
        """Whether the claim narrows a sum in a way that the rival does not follow."""
        subject, reading = self.subject, rival.reading
        unused = [f for f in subject.beside if f not in reading.used and (f.hedge or f.unit == "date")]
        is_partial = subject.says("partial") or subject.sentence_says("rest")
        is_partial |= subject.says("some_of") and not reading.choices
        # A table that lists each thing twice, once for each of two trials, adds up to twice the truth.
        parts = (m.reading for m in self.equal if (m.reading.column, m.reading.op) == (reading.column, "sum"))
        is_partial |= any(part.number * reading.rows == reading.number * part.rows for part in parts)
        return reading.kind == "computed" and bool(is_partial or (unused and not subject.span))

    def _misdescribed(self) -> Ruling | None:
        """The figure is the evidence's own, but is given another currency or name, or is passed off as a rate."""
        for match in self.equal[:3]:
            reading, failed = match.reading, match.objection
            if failed == SENSE and self._is_its_counterpart(reading):
                return self.rivals[0].reading.ruling("MISMATCH")
            if self.figure.luck * reading.among > 0.02 or reading.parts or not failed:
                continue
            if not reading.unasked and match.covers and self._is_otherwise(reading, failed):
                return reading.ruling("MISMATCH", f"the evidence is at odds with {failed}: {reading.how}")
            other = namesake(self.subject, list(reading.names.values()), self.folder)
            if other and failed in self.subject.names.values():
                ruling = reading.ruling("MISMATCH")
                why = f"{ruling.found} belongs to another name: {ruling.why}"
                return replace(ruling, found=other, why=why)
        return None

    def _is_its_counterpart(self, claimed: ClaimReading) -> bool:
        """Whether a budget's figure is given as spending, or the reverse, and the other is likely to be meant."""
        own = self.subject.tied(OWN)
        if _chance(self.rivals) < 0.3 or not (own & words.SPENDING or words.senses(own)):
            return False
        meant = self.rivals[0].reading
        are_paired = pairing(claimed, meant) in ("one row", "plan and outcome")
        return are_paired and is_plan(claimed) != is_plan(meant) and self.figure.contradicts(meant.value)

    def _is_otherwise(self, reading: ClaimReading, qualifier: str) -> bool:
        """Whether the evidence shows a qualifier to be untrue, and does not just pass over it."""
        if any(not match.objection and match.chance > 0.01 for match in self.equal):
            return False
        is_written = reading.currency and reading.kind == "prose"
        shown_untrue = {
            CURRENCY: is_written or reading.currency not in ("", "USD"),
            RATE: reading.rows > 1 and "year" not in self.subject.per,
            NET: "gross" in reading.label,
            LESS: words.widen(self.subject.excluded) & reading.takes_in,
            MORE: self.subject.included & reading.leaves_out,
        }
        return bool(shown_untrue.get(qualifier))

    def _doubt(self) -> Ruling:
        for match in self.equal[:1] if _chance(self.equal) > self.figure.luck / 10 else ():
            why = f"the evidence does not bear out {match.objection}" if match.objection else None
            why = why or "the evidence has this figure, but may mean something else by it"
            ruling = match.reading.ruling("UNVERIFIED", f"{why}: {match.reading.how}")
            return replace(ruling, is_lead=_chance(self.equal) > self.figure.luck)
        for rival in (match.reading for match in self.others[:1] if match.chance > self.nothing):
            return rival.ruling("UNVERIFIED", f"the nearest, which may mean something else: {rival.how}")
        for name, spelt in self.subject.names.items():
            if not name <= self.scorer.matcher.title and not self.folder.knows(name):
                return Ruling("UNVERIFIED", f"no evidence names {spelt}")
        return Ruling("UNVERIFIED", "no evidence gives this figure for this subject")


def _chance(matches: list[Match]) -> float:
    return sum(match.chance / match.reading.among for match in matches)


def _log(chance: float) -> float:
    return math.log(max(chance, 1e-5))


def _are_neighbours(one: ClaimReading, other: ClaimReading) -> bool:
    """Whether a writer might take one for the other: they share a row, a column or a sentence."""
    if one.parts or other.parts:
        return (one.op, one.pairing, one.file) == (other.op, other.pairing, other.file)
    return pairing(one, other) in NEIGHBOURS or (one.kind == other.kind == "prose" and one.file == other.file)
