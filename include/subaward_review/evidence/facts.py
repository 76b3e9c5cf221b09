"""Single values that the evidence states: in a sentence, beside a label, or under a JSON key."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property

from subaward_review.documents.sentences import Sentence
from subaward_review.domain.quote import Quote
from subaward_review.evidence import words
from subaward_review.evidence.cells import read_date, read_number, unit_of
from subaward_review.evidence.figures import ClaimedFigure, Value, figures_in
from subaward_review.evidence.subjects import (
    CLAUSE,
    OWN,
    REFERS_BACK,
    REVISED,
    Subject,
    SubjectMention,
    mentions_in,
)
from subaward_review.evidence.verdicts import ClaimReading, converted, tied
from subaward_review.evidence.words import Terms, in_order, senses, telling, terms, widen, words_of
from subaward_review.text.currencies import foreign_currency

#: An object with more like members than this is read only as a table.
MANY = 300
_MONEY_ONLY = terms("usd dollar amount cost price budget salary revenue")
_STAMPS = {"date", "dated", "updated", "update", "sent", "issued", "as", "of"}


@dataclass(eq=False)
class EvidencePassage:
    """A sentence of prose. Its figures are read only if a claim comes near it."""

    file: str
    sentence: Sentence
    written: date | None
    #: How its file begins, which says who wrote it and about what.
    opening: str = ""

    def __post_init__(self) -> None:
        self.text, self.origin, self.path = self.sentence.text, self.sentence, self.sentence.block.above
        self.before = self.sentence.before.text if self.sentence.before else ""
        #: The sentence before, where this one leans on it.
        self.lead = self.before if REFERS_BACK.match(self.text) else ""
        self.held = terms(f"{self.text} {self.lead}")

    def quotes(self, at: int = 0) -> list[Quote]:
        return self.sentence.quotes(at)

    @cached_property
    def when(self) -> date | None:
        days = (f.value for line in self.path[::-1] for f in figures_in(line) if isinstance(f.value, date))
        return stamp_of(self.text) or stamp_of(self.sentence.block.lines[0]) or next(days, self.written)

    @cached_property
    def mentions(self) -> list[SubjectMention]:
        mentions = mentions_in(self.text)
        if stamp_of(self.text) and any(m.figure.unit == "date" for m in mentions[1:]):
            mentions = mentions[1:]  # the day on which a log's entry was made
        for mention in mentions:
            subject, figure = mention.subject, mention.figure
            is_bare = len(telling(words.timeless(subject.tied(CLAUSE)))) < 2
            leans = self.lead or {"it", "them"} & set(subject.phrase.split())  # "It was moved to 19 May."
            subject.add(terms(self.before), 0.5 if leans or is_bare else 0.25)
            if leans and is_bare:
                subject.add(terms(self.before), OWN)
            subject.add(terms(self.opening), 0.25)
            first = next(m for m in mentions if m.figure.unit == figure.unit)
            if first is not mention:
                # In "Cores pulled: spring 336, fall 294", all but "spring" is also said of 294.
                heading, _, label = self.text[: first.figure.start].rpartition(":")
                subject.add(in_order(heading), OWN)
                subject.add(in_order(label)[:-1], 0.6)
                subject.add(first.subject.tied(OWN), 0.4)
                # "104 custodians were invited and 88 attended" counts custodians twice.
                subject.add(first.subject.counted, 0.9 * (len(telling(subject.tied(OWN))) < 3))
        return mentions


def stamp_of(text: str) -> date | None:
    """The date of a line such as "Date: 3 May 2026", "2026-05-03: ..." or "Steering group, 3 May 2026"."""
    first = next(iter(figures_in(text[:80])), None)
    if first is None or not isinstance(first.value, date):
        return None
    before = text[: first.start].rstrip()
    is_title = before.endswith((",", "-", "–", "—")) and not text[first.end :].strip()
    return first.value if is_title or set(words_of(before)) <= _STAMPS else None


@dataclass(eq=False)
class Field:
    """A value under a label: a JSON member, a row of a form, or a table's total."""

    file: str
    label: str
    #: The labels above it, outermost first.
    path: tuple[str, ...]
    value: str
    quote: Quote
    when: date | None
    #: The keys above it that each pick one of several like things. A claim must name them.
    choices: tuple[Terms, ...] = ()

    def __post_init__(self) -> None:
        self.text, self.origin = f"{self.label.replace('_', ' ')}: {self.value}", self.file
        self.lead = " ".join(self.path).replace("_", " ")
        self.held = terms(f"{self.lead} {self.text[:1500]}")

    def quotes(self, at: int = 0) -> list[Quote]:
        return [self.quote]

    def _figure(self) -> ClaimedFigure | None:
        if (number := read_number(self.value)) is None:
            day = read_date(self.value)
            return ClaimedFigure(0, 0, self.value, "date", day) if day else None
        label = f"{''.join(self.path[-1:]).partition('by')[0]} {self.label}".replace("_", " ")
        unit, scale = unit_of(self.label, self.lead, number)
        if unit == "money" and scale == 1 and not (number.mark or terms(self.label) & _MONEY_ONLY):
            unit = "" if number.value % 1 == 0 else unit  # "invoices_with_pay" may be a count
        measure = "" if unit else words.measure_in(words_of(label)[::-1])
        currency = number.mark.strip("%") or foreign_currency(f"{label.upper()} {self.lead}") or ""
        return ClaimedFigure(0, 0, self.value, unit, number.value * scale, Decimal(0), "", currency, measure)

    @cached_property
    def mentions(self) -> list[SubjectMention]:
        figure, label = self._figure(), self.label.replace("_", " ")
        whole = Subject(phrase=f"{label.lower()} #", frame=f"{label}: {{}}")
        found = [SubjectMention(figure, whole, 0, 0)] if figure else mentions_in(self.value[:1500])
        for subject in (mention.subject for mention in found):
            subject.add(terms(self.lead), 0.9)
            subject.add(terms(self.label), OWN)
            subject.former |= bool(subject.tied(0.9) & words.FORMER)
        return found


Entry = EvidencePassage | Field


def stated_readings(entries: list[Entry], subject: Subject, figure: ClaimedFigure) -> Iterator[ClaimReading]:
    happened = subject.says("did") and not subject.says("intends", "is")
    happened &= figure.unit != "money" or bool(subject.tied(OWN) & words.SPENDING)
    is_settled = not subject.says("tentative", "intends", "former")
    for entry in entries:
        for fact in entry.mentions:
            if (value := _in_unit(fact, figure)) is None:
                continue
            reading = _reading(entry, fact, value, figure.unit)
            reading.choices = entry.choices if isinstance(entry, Field) else ()
            if figure.unit == "date" and fact.subject.counted:
                # "Your February 6 request is approved" gives the day of the request alone.
                reading.choices += (fact.subject.counted,)
            reading.unasked = not all(widen(key) & subject.weights.keys() for key in reading.choices)
            is_tentative = is_settled and fact.subject.says("unsettled")
            reading.to_come = is_tentative or (happened and fact.subject.says("intends"))
            yield reading


def _in_unit(fact: SubjectMention, wanted: ClaimedFigure) -> Value | None:
    found = fact.figure
    if not isinstance(found.value, Decimal) or wanted.unit == "date":
        return found.value if wanted.unit == found.unit == "date" else None
    if found.hedge == "over" and not wanted.hedge:
        return None  # "over 100" is no evidence of exactly 100
    if found.unit == wanted.unit or (not found.unit and wanted.unit == "count"):
        return converted(found.value, found.measure, wanted.measure)
    if found.measure or found.unit not in ("", "count"):
        return None
    if wanted.unit == "money":
        return None if found.unit else found.value
    if fact.subject.tied(OWN) & terms("count denominator"):
        return None
    if abs(found.value) <= 1 and found.precision < 1:
        return found.value * 100
    return found.value if not found.unit and found.value <= 100 else None


def _reading(entry: Entry, fact: SubjectMention, value: Value, unit: str) -> ClaimReading:
    own, is_prose = fact.subject, fact.end > 0
    label, key = own.tied(OWN), entry.label if isinstance(entry, Field) else ""
    wider = label if is_prose or label & words.SPENDING else own.tied(0.9)
    around = terms(" ".join((entry.file.rpartition(".")[0], *entry.path)))
    is_price = not is_prose and terms(entry.text) & terms("rate unit price")
    is_stamp = is_prose and value == entry.when and len(entry.text.split()) < 10 and stamp_of(entry.text)
    return ClaimReading(
        value,
        unit,
        "stated" if isinstance(entry, EvidencePassage) else " > ".join((*entry.path, entry.label)),
        lambda: [(entry.file, quote) for quote in entry.quotes(fact.figure.start)],
        entry.origin,
        "prose" if is_prose else "labelled",
        tied(own.weights, (around, 0.3), (terms(" ".join(entry.path[-1:])), 0.5)),
        "stated" if is_prose else "field",
        entry.file,
        own.text if is_prose else f"{' '.join(entry.path[-1:])} {key}".replace("_", " "),
        label=label,
        adjacent=own.adjacent if is_prose else label,
        row=frozenset(enumerate(entry.path)),
        column="" if is_prose else key,
        years=words.years_in(own.tied(CLAUSE)),
        back=own.says("last_year") and not own.says("up", "down", "compared"),
        names=own.names,
        plain=fact.figure.hedge != "about" and not is_stamp,
        typed=(fact.figure.unit or "count") == unit or (not is_prose and unit == "money"),
        senses=senses(label) or senses(wider),
        periods=frozenset(map(words.period_kind, own.tied(CLAUSE))) - {"", "span"},
        currency=fact.figure.currency,
        measure=fact.figure.measure,
        per=own.per or ("year" if "annual" in own.phrase else "one" if is_price else ""),
        net=own.net or "net" in own.tied(CLAUSE),
        takes_in=own.tied(CLAUSE) - own.excluded - own.negated,
        leaves_out=own.excluded | own.negated,
        when=entry.when,
        former=own.former,
        revised=bool(REVISED.search(entry.text)),
        premise=" ".join(f"{entry.lead} {entry.text}".split()) if is_prose else "",
        written=fact.figure.text if is_prose else "",
    )
