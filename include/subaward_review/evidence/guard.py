"""The last word on a figure. Readings are ranked by their words alone, and only then compared with its value."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal

from subaward_review.evidence.derived import COMPARES
from subaward_review.evidence.figures import Figure, shown
from subaward_review.evidence.folder import Folder
from subaward_review.evidence.readings import Reading
from subaward_review.evidence.subjects import CARRIED, CLAUSE, CONTEXT, OUT_OF, OWN, SENTENCE, Subject
from subaward_review.evidence.verdicts import Ruling, Verdict
from subaward_review.evidence.words import (
    QUALIFIERS,
    SPENDING,
    Terms,
    period_kind,
    senses,
    stem,
    telling,
    terms,
)

#: Below this chance of an accidental match, the value itself shows which quantity is meant.
DISTINCTIVE = 0.0007
#: A value picked from many rows must be no likelier than this to be among them by accident.
MOST_LUCK = 0.02
#: A reading that fits a subject better by this much is the one that the claim means.
MARGIN = 0.28

#: With one of these, a figure may be only a part of what its other words name, or a forecast of it.
_PARTIAL = (
    r"another|other|additional|extra|further|rest|remaining|first|last|next|only|each|per|every|half|new|net"
    r"|of (?:which|whom|that|this|these|those|them)|if|would|will|expect\w*|projected|forecast\w*|estimat\w+"
    r"|anticipat\w+|not|without|excluding|before|after|since|until|a (?:month|week|day|year)|(?:by|from) #"
    r"|spring|summer|autumn|winter|semester|recent\w*|past|one of"
)
_NO_COMPARISON = r"(?:made|makes?|add\w*|took|takes?|rang|ran) up|to #"
_DRAWN_ON = r"#.* (?:from|against|to|of|under|within|over|below|above) (?:\w+ ){0,3}budget"
_OF_EVERYTHING = r"total\w*|overall|altogether|in all|all told|we|our|project|amounted"
_SPENT_ON = re.compile(
    r"\b(?:on|for|in|toward|from|(?:paid|went|gave) to) (?!the )(\w+(?: \w+)?)|(\w+) (?:costs?|expen\w+|spending|fees)\b"
)
_ALL_COSTS = terms("direct operating net eligible allowable")
_LOOSE = terms("plan approved authorized")
_SPENT = terms("spent actual expended used charged paid")
_CURRENCIES = {"": "USD", "usd": "USD", "€": "EUR", "euro": "EUR", "euros": "EUR", "£": "GBP"}


@dataclass
class Guard:
    folder: Folder
    #: The words of the document's title. A name there is the whole document's subject, and not one row's.
    title: Terms
    subject: Subject
    figure: Figure

    def rule(self, readings: list[Reading]) -> Ruling:
        if self.figure.value is None:
            return Ruling("UNVERIFIED", "the figure cannot be read with certainty")
        fitting = [reading for reading in readings if self._fits(reading)]
        fitting.sort(
            key=lambda r: (-round(r.fit(self.subject, CONTEXT), 3), -len(r.used), not r.sure, len(r.about))
        )
        agreeing = [r for r in fitting if self.figure.agrees(r.value)]
        rivals = [r for r in fitting if not self.figure.agrees(r.value) and (r.sure or not r.derived)]
        held = [reading for reading in agreeing if self._is_about(reading)]
        current = [reading for reading in rivals if not reading.former]
        if held and (newer := self._replacement(held, current)):
            certain = (newer.revised or newer.sure) and len(self._unknown(newer)) < 3
            certain = certain and self.figure.contradicts(newer.value)
            return self._ruling("MISMATCH" if certain else "UNVERIFIED", newer, "a later value replaces it")
        for reading in held:
            if (self.subject.former or not reading.former) and not any(
                self._outranks(r, reading) for r in current
            ):
                return self._ruling("OK", reading, reading.how)
        if current and self._is_about(best := current[0], compared=False):
            # A sentence that announces this very value may be about the subject in words that were not followed.
            stated = [r for r in readings if not r.computed and not r.derived and self.figure.agrees(r.value)]
            announced = any(r.prose and r.revised and not r.former for r in stated)
            if (
                not (announced or (stated and not self._firmly(best)))
                and all(self._is_misplaced(r, best) for r in agreeing)
                and self._contradicts(current)
            ):
                return self._ruling("MISMATCH", best, best.how)
            if self._firmly(best):
                return self._ruling(
                    "UNVERIFIED", best, f"the nearest, which may mean something else: {best.how}"
                )
        for name, spelt in self.subject.names.items():
            if not name <= self.title and not self.folder.knows(name):
                return Ruling("UNVERIFIED", f"no evidence names {spelt}")
        return Ruling("UNVERIFIED", "no evidence gives this figure for this subject")

    def _ruling(self, verdict: Verdict, reading: Reading, why: str) -> Ruling:
        found = shown(reading.value, reading.unit, reading.currency)
        return Ruling(verdict, why, found, reading.sources(), reading)

    def _firmly(self, reading: Reading, tie: float = 0.4) -> Terms:
        """The telling words of the figure's own clause that a reading accounts for."""
        return telling(t for t in self.subject.tied(CARRIED) if reading.covers.get(t, 0) >= tie)

    def _unknown(self, reading: Reading, at_least: float = OWN) -> Terms:
        own = telling(self.subject.tied(at_least)).difference(reading.covers, self.title, *self.subject.names)
        return (
            frozenset(term for term in own if not period_kind(term)) - terms(self.figure.measure) - {OUT_OF}
        )

    # What any reading must meet.

    def _fits(self, reading: Reading) -> bool:
        """Whether it is about the claim's people, period and currency, and is the same sense of figure."""
        subject, covers = self.subject, reading.covers
        currencies = {
            _CURRENCIES.get(mark.lower(), mark) for mark in (reading.currency, self.figure.currency)
        }
        if not covers or (self.figure.unit == "money" and len(currencies) > 1):
            return False
        if any(period_kind(term) in reading.periods and term not in covers for term in subject.tied(CLAUSE)):
            return False
        return self._has_its_sense(reading) and all(
            self._accounts_for(name, reading) for name in subject.names
        )

    def _has_its_sense(self, reading: Reading) -> bool:
        own = self.subject.tied(OWN)
        asked = senses(own) - ({"budget"} if own & _SPENT or self.subject.says(_DRAWN_ON) else set())
        if asked and not asked & reading.senses:
            return False
        if asked - {"budget", "pledge", "goal"} - reading.senses:
            return False
        allowed = senses(own if own & _SPENT else frozenset(self.subject.weights), loosely=True)
        return bool(reading.senses & allowed or reading.senses <= {"mean", "median"})

    def _accounts_for(self, name: Terms, reading: Reading) -> bool:
        missing = name - reading.covers.keys()
        strangers = reading.names - self.subject.weights.keys()
        if not missing:
            return not strangers or all(reading.covers[term] >= CARRIED for term in name)
        if missing != name:
            return self.folder.knows(name) and not strangers  # "Okafor" for "Nadia Okafor"
        if name & self.folder.listed:
            return False
        return name <= self.title or (self.folder.knows(name) and not reading.prose)

    # What OK takes.

    def _is_about(self, reading: Reading, compared: bool = True) -> bool:
        """Whether enough of the subject is matched for an equal value to be no coincidence."""
        subject, luck = self.subject, self.figure.luck * reading.among
        if compared and reading.among > 1 and luck > MOST_LUCK:
            return False
        unknown = self._unknown(reading)
        firm = {term for term in subject.tied(CARRIED) if reading.covers.get(term, 0) >= 0.35}
        firm |= {term for term in subject.tied(CARRIED) & SPENDING if term in reading.covers}
        known = {term for term in telling(firm) if not period_kind(term)}
        known |= (
            set() if reading.prose else reading.about & (subject.tied(SENTENCE) if unknown else reading.about)
        )
        counts_something_else = telling(subject.counted) and not subject.counted & reading.covers.keys()
        if counts_something_else and len(known) < (2 if reading.prose else 1):
            return False
        if not unknown:
            return bool(firm or reading.about or luck < DISTINCTIVE)
        if luck < DISTINCTIVE:
            named = {term for term in known if not period_kind(term)}
            return bool(named or ((known or firm & SPENDING) and self._is_grand_total(unknown)))
        if reading.computed and not reading.about and len(unknown) > 1:
            return False  # a count of the whole roster says nothing of who "attended the career fair"
        needed = len(unknown) + (reading.prose and luck > 0.05)
        return len(known) >= needed or (len(known) >= 2 and len(unknown) <= 4)

    def _is_grand_total(self, unknown: Terms) -> bool:
        """Whether the words that are left over say nothing of what the money went on."""
        objects = terms(" ".join(a or b for a, b in _SPENT_ON.findall(self.subject.phrase)))
        return self.subject.says(_OF_EVERYTHING) and not (unknown - _ALL_COSTS) & (
            self.folder.listed | objects
        )

    def _outranks(self, rival: Reading, reading: Reading) -> bool:
        subject = self.subject
        distinctive = self.figure.luck * reading.among < DISTINCTIVE
        words = telling(subject.tied(CLAUSE if distinctive else SENTENCE)) - _LOOSE
        if not reading.computed and not reading.derived:
            words |= subject.tied(OWN) & QUALIFIERS
        leads = {t: subject.weights[t] * (rival.covers.get(t, 0) - reading.covers.get(t, 0)) for t in words}
        if rival.among > 1 or sum(leads[term] for term in words & subject.tied(OWN)) < -MARGIN:
            return False
        if reading.revised and rival.when and reading.when and rival.when < reading.when:
            return False
        if rival.origin is reading.origin:
            return sum(leads.values()) > MARGIN + 0.05 * distinctive
        own = self._firmly(reading)
        is_narrower = not distinctive or (own <= rival.covers.keys() and len(own | self._firmly(rival)) > 1)
        if rival.prose and reading.prose:
            return sum(leads.values()) > 2 * MARGIN and own <= rival.covers.keys()
        return bool(rival.sure and is_narrower) and sum(leads.values()) > 2 * MARGIN

    def _replacement(self, held: list[Reading], rivals: list[Reading]) -> Reading | None:
        """A later value for the same subject, where the claimed one has been superseded."""
        subject, best = self.subject, held[0]
        if (
            subject.former
            or best.computed
            or best.derived
            or any(map(period_kind, best.about & subject.tied(CARRIED)))
        ):
            return None
        stale = [
            r
            for r in held
            if r.former and (r.prose or r.fit(subject) >= best.fit(subject) - (r.origin is not best.origin))
        ]
        reinstated = any(reading.revised and not reading.former for reading in held)
        newest = max((reading.when for reading in held if reading.when), default=None)
        shared = self._firmly(best)
        for rival in (r for r in rivals if r.among == 1 and not r.computed):
            if not reinstated and any(
                rival.origin is r.origin and self._firmly(r) <= rival.covers.keys() for r in stale
            ):
                return rival
            other_report = subject.tied(OWN) & QUALIFIERS & best.covers.keys() - rival.covers.keys()
            if (
                not shared
                or (other_report and not rival.sure)
                or (rival.origin is best.origin and not rival.prose)
            ):
                continue
            kept = len(shared & rival.covers.keys()) / len(shared)
            later = rival.when > newest if rival.when and newest and rival.when != newest else None
            as_close = kept == 1 and rival.fit(subject, CLAUSE) >= best.fit(subject, CLAUSE) - MARGIN
            announced = rival.revised and (later or (later is None and not reinstated))
            announced = (
                announced
                and rival.senses == best.senses
                and (rival.sure or later or self.figure.unit == "date")
            )
            alike = (
                kept == 1
                or (kept >= 0.5 and rival.sure)
                or (kept > 0.5 - bool(later) / 10 and self.figure.unit == "date")
            )
            alike = alike and (later or bool(shared & self._firmly(rival, 0.89)))
            if (later and as_close) or (announced and alike):
                return rival
        return None

    # What MISMATCH takes.

    def _is_misplaced(self, agreeing: Reading, best: Reading) -> bool:
        """The figure is real, but stands under another label than the one that the claim names."""
        named = {term for term in self._firmly(best, 0.9) if agreeing.covers.get(term, 0) < 0.6}
        is_neighbour = agreeing.about == best.about and agreeing.measures not in (best.measures, "rows")
        by_chance = agreeing.origin is not best.origin and self.figure.luck > DISTINCTIVE
        is_elsewhere = (
            (by_chance or not agreeing.computed) and not self._firmly(agreeing) and agreeing.among == 1
        )
        return (
            bool(named)
            and not self._unknown(best)
            and not agreeing.derived
            and (is_neighbour or is_elsewhere)
        )

    def _contradicts(self, rivals: list[Reading]) -> bool:
        subject, best = self.subject, rivals[0]
        close = [r for r in rivals if r.fit(subject, CONTEXT) > best.fit(subject, CONTEXT) - 0.09]
        if not best.sure or best.value == 0 or any(r.value != best.value and r.sure for r in close):
            return False
        likely = [r for r in rivals[:8] if self._firmly(r) or not self._firmly(best)]
        if not all(self.figure.contradicts(r.value) for r in likely) or self._may_mean_else(best):
            return False
        if subject.says("and|plus") and any(
            self._firmly(r, 1) - self._firmly(best, 0.8) for r in rivals[:30]
        ):
            return False  # "salary and fringe", where the best reading has only one of the two
        anchored = self._firmly(best) or any(
            best.covers.get(t, 0) >= 0.4 for t in subject.tied(CARRIED) & SPENDING
        )
        return bool(anchored) and len(self._unknown(best, CARRIED)) <= self._leeway(best)

    def _may_mean_else(self, best: Reading) -> bool:
        """Whether something in the claim's wording narrows or changes its subject in a way that was not followed."""
        subject = self.subject
        rest = (word for word in subject.phrase.split() if best.covers.get(stem(word), 0) < 0.9)
        wording = replace(subject, phrase=" ".join(rest))
        compares = wording.says(COMPARES) and not wording.says(_NO_COMPARISON)
        if subject.former or (
            not best.derived and (compares or wording.says(_PARTIAL) or subject.says(_DRAWN_ON))
        ):
            return True
        if subject.beside and any(f.hedge in ("over", "under") for f in (self.figure, *subject.beside)):
            return True
        if any(period_kind(t) not in ("", "year") and t not in best.covers for t in subject.tied(CARRIED)):
            return True
        if terms("fiscal fy") & subject.weights.keys() and any(map(period_kind, best.about)):
            return True
        dates = [f for f in subject.beside if f.unit == "date" and f not in best.used]
        return bool(dates and best.computed and not subject.span)

    def _leeway(self, best: Reading) -> int:
        """How many words may go unexplained. An unknown word may narrow a subject, but seldom by a slip's width."""
        claimed, found = self.figure.value, best.value
        named = self._firmly(best, 0.65)
        if not (named and isinstance(claimed, Decimal) and isinstance(found, Decimal)):
            return int(len(named) > 1)
        slipped = any(self.figure.agrees(found.scaleb(power)) for power in (-3, -2, -1, 1, 2, 3))
        transposed = sorted(f"{claimed:.2f}") == sorted(f"{found:.2f}")
        if self.figure.luck < DISTINCTIVE and (slipped or transposed):
            return 4
        return int(slipped or Decimal("0.75") < claimed / found < Decimal("1.34"))
