"""Whether a reading is about a claim's subject. The fewer digits a figure has, the more words that takes."""

import re
from dataclasses import dataclass

from subaward_review.evidence.figures import Figure
from subaward_review.evidence.folder import Folder
from subaward_review.evidence.readings import Reading
from subaward_review.evidence.subjects import CARRIED, CLAUSE, OUT_OF, OWN, SENTENCE, Subject
from subaward_review.evidence.words import QUALIFIERS, SPENDING, Terms, period_kind, senses, telling, terms

#: Below this chance of an accidental match, the value itself shows which quantity is meant.
DISTINCTIVE = 0.0007
#: A value picked from many rows must be no likelier than this to be among them by accident.
MOST_LUCK = 0.02
#: A reading that fits a subject better by this much is the one that the claim means.
MARGIN = 0.28

DRAWN_ON = r"#.* (?:from|against|to|of|under|within|over|below|above) (?:\w+ ){0,3}budget"
_OF_EVERYTHING = r"total\w*|overall|altogether|in all|all told|we|our|project|amounted"
_SPENT_ON = re.compile(
    r"\b(?:on|for|in|toward|from|(?:paid|went|gave) to) (?!the )(\w+(?: \w+)?)|(\w+) (?:costs?|expen\w+"
    r"|spending|fees)\b"
)
_ALL_COSTS = terms("direct operating net eligible allowable")
_LOOSE = terms("plan approved authorized")
_SPENT = terms("spent actual expended used charged paid")
_CURRENCIES = {"": "USD", "usd": "USD", "€": "EUR", "euro": "EUR", "euros": "EUR", "£": "GBP"}


@dataclass
class Binding:
    folder: Folder
    #: The words of the document's title. A name there is the whole document's subject, and not one row's.
    title: Terms
    subject: Subject
    figure: Figure

    def firmly(self, reading: Reading, tie: float = 0.4) -> Terms:
        """The telling words of the figure's own clause that a reading accounts for."""
        return telling(t for t in self.subject.tied(CARRIED) if reading.covers.get(t, 0) >= tie)

    def unknown(self, reading: Reading, at_least: float = OWN) -> Terms:
        own = telling(self.subject.tied(at_least)).difference(reading.covers, self.title, *self.subject.names)
        return (
            frozenset(term for term in own if not period_kind(term)) - terms(self.figure.measure) - {OUT_OF}
        )

    # What any reading must meet.

    def fits(self, reading: Reading) -> bool:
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
        asked = senses(own) - ({"budget"} if own & _SPENT or self.subject.says(DRAWN_ON) else set())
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

    def is_about(self, reading: Reading, compared: bool = True) -> bool:
        """Whether enough of the subject is matched for an equal value to be no coincidence."""
        subject, luck = self.subject, self.figure.luck * reading.among
        if compared and reading.among > 1 and luck > MOST_LUCK * (3 if reading.among < 4 else 1):
            return False
        unknown = self.unknown(reading)
        firm = {term for term in subject.tied(CARRIED) if reading.covers.get(term, 0) >= 0.35}
        firm |= {term for term in subject.tied(CARRIED) & SPENDING if term in reading.covers}
        known = {term for term in telling(firm) if not period_kind(term)}
        known |= (
            set()
            if reading.prose
            else telling(reading.about) & (subject.tied(SENTENCE) if unknown else reading.about)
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

    def outranks(self, rival: Reading, reading: Reading) -> bool:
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
        if subject.counted & reading.covers.keys() and not subject.counted & rival.covers.keys():
            return False
        if rival.origin is reading.origin:
            # A share that we worked out may agree by chance. One that the table states says what is meant.
            is_stated = self.figure.unit == "percent" and rival.sure and not rival.computed
            if is_stated and reading.computed and not reading.sure and self.figure.luck > MOST_LUCK:
                return sum(leads.values()) >= 0
            return sum(leads.values()) > MARGIN + 0.05 * distinctive
        own = self.firmly(reading)
        is_narrower = not distinctive or (own <= rival.covers.keys() and len(own | self.firmly(rival)) > 1)
        if rival.prose and reading.prose:
            return sum(leads.values()) > 2 * MARGIN and own <= rival.covers.keys()
        return bool(rival.sure and is_narrower) and sum(leads.values()) > 2 * MARGIN
