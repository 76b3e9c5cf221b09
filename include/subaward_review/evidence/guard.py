"""The last word on a figure. Readings are ranked by their words alone, and only then compared with its value."""

import re
from dataclasses import dataclass
from decimal import Decimal

from subaward_review.evidence.derived import COMPARES
from subaward_review.evidence.figures import Figure, shown
from subaward_review.evidence.folder import Folder
from subaward_review.evidence.readings import Reading
from subaward_review.evidence.subjects import CARRIED, CLAUSE, OWN, Subject
from subaward_review.evidence.verdicts import Ruling, Verdict
from subaward_review.evidence.words import SPENDING, Terms, period_kind, senses, telling, terms

#: Below this chance of an accidental match, the value itself shows which quantity is meant.
DISTINCTIVE = 0.002
#: A value picked from many rows must be no likelier than this to be among them by accident.
MOST_LUCK = 0.03
#: A reading that fits a subject better by this much is the one that the claim means.
MARGIN = 0.28
#: With one of these, a figure may be a part or a change of what its other words name.
_PARTIAL = (
    rf"by #|# (?:{COMPARES})|another|other|additional|extra|further|rest|remaining|first|last|next|only|each|per"
    r"|of (?:which|whom|that|this|these|those|them)|if|would|will|expect\w*|projected|forecast\w*|estimat\w+|anticipat\w+"
    r"|not|without|excluding|before|after|since|until|net|new|so far|half|every|a (?:month|week|day|year)|from #"
)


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
        fitting = [reading for reading in readings if self.fits(reading)]
        fitting.sort(key=lambda reading: (-reading.fit(self.subject), not reading.sure))
        agreeing = [reading for reading in fitting if self.figure.agrees(reading.value)]
        rivals = [r for r in fitting if not self.figure.agrees(r.value) and (r.sure or not r.derived)]
        held = [reading for reading in agreeing if self._is_about(reading)]
        if held and (newer := self._replacement(held, rivals)):
            certain = self.figure.contradicts(newer.value) and (newer.revised or newer.sure) and len(self._unknown(newer)) < 3
            return self._ruling("MISMATCH" if certain else "UNVERIFIED", newer, "a later value replaces it")
        for reading in held:
            if (self.subject.former or not reading.former) and not any(self._outranks(r, reading) for r in rivals):
                return self._ruling("OK", reading, reading.how)
        current = [reading for reading in rivals if not reading.former]
        if current and all(self._is_other_column(r, current[0]) for r in agreeing) and self._contradicts(current):
            return self._ruling("MISMATCH", current[0], current[0].how)
        if current and self._is_about(current[0]):
            return self._ruling("UNVERIFIED", current[0], f"the nearest evidence may mean something else: {current[0].how}")
        for name, spelt in self.subject.names.items():
            if not name <= self.title and not self.folder.knows(name):
                return Ruling("UNVERIFIED", f"no evidence names {spelt}")
        return Ruling("UNVERIFIED", "no evidence gives this figure for this subject")

    def _ruling(self, verdict: Verdict, reading: Reading, why: str) -> Ruling:
        found = shown(reading.value, reading.unit, reading.currency)
        return Ruling(verdict, why, f"{found} {self.figure.measure}".strip(), reading.sources(), reading)

    def fits(self, reading: Reading) -> bool:
        """Whether it is about the claim's people, period and currency, and is the same sense of figure."""
        subject, covers = self.subject, reading.covers
        currencies = {_CURRENCIES.get(mark.lower(), mark) for mark in (reading.currency, self.figure.currency)}
        if not covers or (self.figure.unit == "money" and len(currencies) > 1):
            return False
        if any(period_kind(term) in reading.periods and term not in covers for term in subject.tied(CLAUSE)):
            return False
        own = subject.tied(OWN)
        asked = senses(own) - ({"budget"} if subject.says(_DRAWN_ON) else set())
        if asked and not asked & reading.senses and not (own & _SPENT and asked == {"budget"}):
            return False
        if asked - {"budget"} - reading.senses - ({"pledge", "goal"} if reading.senses else set()):
            return False
        allowed = senses(own if own & _SPENT else frozenset(subject.weights), loosely=True)
        if reading.senses - {"mean", "median"} and not reading.senses & allowed:
            return False
        return all(self._accounts_for(name, reading) for name in subject.names)

    def _accounts_for(self, name: Terms, reading: Reading) -> bool:
        missing = name - reading.covers.keys()
        if not missing:
            near = all(reading.covers[term] >= CARRIED for term in name)
            return near or not reading.prose or not reading.names - self.subject.weights.keys()
        if missing != name:
            return self.folder.knows(name) and not missing & reading.names  # "Okafor" for "Nadia Okafor"
        if reading.names - self.subject.weights.keys() - self.title and not name <= self.title:
            return False
        return not name & self.folder.listed and (name <= self.title or (self.folder.knows(name) and not reading.prose))

    def _unknown(self, reading: Reading, at_least: float = OWN) -> Terms:
        own = telling(self.subject.tied(at_least)) - reading.covers.keys() - self.title
        own = own.difference(*self.subject.names)
        return frozenset(term for term in own if not period_kind(term)) - terms(self.figure.measure)

    def _is_about(self, reading: Reading) -> bool:
        """Whether enough of the subject is matched for this value to be no coincidence."""
        subject, luck = self.subject, self.figure.luck * reading.among
        if reading.among > 1 and luck > (MOST_LUCK if self.figure.unit != "date" else 2 * MOST_LUCK):
            return False
        unknown = self._unknown(reading)
        firm = {term for term, tie in reading.covers.items() if tie >= 0.2 and subject.weights[term] >= CARRIED}
        known = {term for term in telling(firm) if not period_kind(term)} | (reading.about if not reading.prose else frozenset())
        counted = telling(subject.counted)
        if counted and not subject.counted & reading.covers.keys() and len(known) < (2 if reading.prose else 1):
            return False
        if not unknown:
            return bool(firm or reading.about or luck < DISTINCTIVE)
        if luck < DISTINCTIVE:
            plain_total = firm & SPENDING and subject.says(r"total\w*|overall|altogether|in all|we|our|project|amounted") and not unknown & (self.folder.listed | self._objects)
            return bool(known or plain_total)
        return len(known) >= len(unknown) + (reading.prose and luck > 0.05) or (len(known) >= 2 and len(unknown) <= 4)

    @property
    def _objects(self) -> Terms:
        """What the money is said to have gone on."""
        found = re.findall(r"\b(?:on|for|to|in|toward|from) (?!the )(\w+(?: \w+)?)|(\w+) (?:costs?|expen\w+|spending|fees)\b", self.subject.phrase)
        return terms(" ".join(a or b for a, b in found)) - terms("direct operating net eligible allowable")

    def _outranks(self, rival: Reading, reading: Reading) -> bool:
        if rival.former or rival.among > 1:
            return False
        subject = self.subject
        distinctive = self.figure.luck * reading.among < DISTINCTIVE
        floor = CLAUSE if distinctive else 0.22

        def fit(one: Reading) -> float:
            ties = one.covers.items()
            return sum(subject.weights[t] * tie for t, tie in ties if subject.weights[t] >= floor and t in matter)

        matter = telling(subject.weights) - _LOOSE
        beside = matter & subject.tied(OWN)
        if sum(reading.covers.get(t, 0) - rival.covers.get(t, 0) for t in beside) > MARGIN:
            return False
        if rival.origin is reading.origin:
            return fit(rival) > fit(reading) + MARGIN + (0.05 if distinctive else 0)
        own = {t for t in telling(reading.covers) if subject.weights[t] >= CLAUSE and reading.covers[t] >= 0.4}
        if not rival.sure or (distinctive and not own <= rival.covers.keys()):
            return False
        return fit(rival) > fit(reading) + 2 * MARGIN

    def _replacement(self, held: list[Reading], rivals: list[Reading]) -> Reading | None:
        """A later value for the same subject, where the claimed one has been superseded."""
        subject, best = self.subject, held[0]
        if subject.former or any(period_kind(term) for term in best.about):
            return None
        stale = next((r for r in held if r.former and (r.origin is not best.origin or r.fit(subject) >= best.fit(subject))), None)
        if stale and any(r.revised and not r.former and r.origin is not stale.origin for r in held):
            stale = None
        dates = [reading.when for reading in held if reading.when]
        for rival in rivals:
            if rival.former or rival.among > 1:
                continue
            if stale and rival.origin is stale.origin and stale.fit(subject) >= best.fit(subject) - 2:
                return rival
            close = rival.fit(subject, CLAUSE) >= best.fit(subject, CLAUSE) - MARGIN
            shared = telling(t for t in best.covers if subject.weights[t] >= CARRIED and best.covers[t] >= 0.4)
            if not shared or rival.origin is best.origin and not rival.prose:
                continue
            kept = len(shared & rival.covers.keys()) / len(shared)
            later = bool(rival.when and dates and rival.when > max(dates))
            earlier = bool(rival.when and dates and rival.when < max(dates))
            announces = rival.revised and not any(reading.revised for reading in held) and not earlier
            if not (best.computed or best.derived) and ((later and (close and kept == 1 or rival.revised and kept > 0.5)) or (announces and kept > (0.5 if self.figure.unit == "date" else 0.99))):
                return rival
        return None

    def _is_other_column(self, agreeing: Reading, best: Reading) -> bool:
        """The claim names one column of these rows, and gives the figure of another."""
        same_rows = agreeing.origin is best.origin and agreeing.about == best.about and not agreeing.derived
        named = telling(t for t, tie in best.covers.items() if tie == 1 > agreeing.covers.get(t, 0) + 0.4)
        return same_rows and agreeing.measures not in (best.measures, "rows") and bool(named & self.subject.tied(OWN)) and not self._unknown(best)

    def _contradicts(self, current: list[Reading]) -> bool:
        subject, best = self.subject, current[0]
        close = [r for r in current if r.fit(subject) > best.fit(subject) - 0.09]
        if not best.sure or any(r.value != best.value and (r.sure or r.origin is not best.origin) for r in close):
            return False
        if not all(self.figure.contradicts(r.value) for r in current[:8]) or not self._is_about(best):
            return False
        is_derived = best.derived
        if subject.says(_DRAWN_ON) and not is_derived:
            return False
        for other in current[:30]:  # "salary and fringe", where the best reading has only one of the two
            if other.origin is best.origin and subject.says("and|plus") and any(tie == 1 > best.covers.get(t, 0) + 0.2 for t, tie in other.covers.items() if t in telling(subject.tied(OWN))):
                return False
        if subject.former or (subject.says(_PARTIAL) and not is_derived) or any(f.hedge in ("over", "under") for f in subject.beside):
            return False
        if subject.beside and self.figure.hedge in ("over", "under"):
            return False
        if not is_derived and subject.says(COMPARES) and not self.figure.hedge and not subject.says("(?:made|makes?|add\\w*|took|takes?) up|to #"):
            return False
        unplaced = [t for t in subject.tied(CARRIED) if period_kind(t) not in ("", "year") and t not in best.covers]
        fiscal = terms("fiscal fy") & subject.weights.keys() and any(map(period_kind, best.about))
        if unplaced or fiscal or any(f.unit == "date" and f not in best.used for f in subject.beside if not subject.span and best.computed):
            return False
        anchored = any(subject.weights[t] >= CARRIED and tie >= 0.4 for t, tie in best.covers.items() if t in telling(best.covers) | SPENDING)
        if any(subject.weights[term] < CARRIED for term in telling(best.about)) and best.computed and not telling(best.about) & subject.tied(CARRIED) and telling(subject.tied(OWN)) - best.covers.keys():
            return False
        return anchored and len(self._unknown(best, CARRIED)) <= self._leeway(best) and best.value != 0

    def _leeway(self, best: Reading) -> int:
        """How many words may go unexplained. An unknown word may narrow a subject, but seldom by a slip's width."""
        claimed, found = self.figure.value, best.value
        if not telling(t for t, tie in best.covers.items() if tie > 0.6 and self.subject.weights[t] >= CARRIED):
            return 0
        if not (isinstance(claimed, Decimal) and isinstance(found, Decimal) and found):
            return int(len(telling(best.about)) > 1)
        slipped = any(self.figure.agrees(found.scaleb(power)) for power in (-3, -2, -1, 1, 2, 3))
        if self.figure.luck < DISTINCTIVE and (slipped or sorted(f"{claimed:.2f}") == sorted(f"{found:.2f}")):
            return 4
        return int(slipped or Decimal("0.75") < claimed / found < Decimal("1.34"))


_DRAWN_ON = r"#.* (?:from|against|to|of|under|within|over|below|above) (?:\w+ ){0,3}budget"
_LOOSE = terms("plan approved authorized")
_SPENT = terms("spent actual expended used charged paid")
_CURRENCIES = {"": "USD", "usd": "USD", "€": "EUR", "euro": "EUR", "euros": "EUR", "£": "GBP"}
