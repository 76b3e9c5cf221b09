"""What each figure of a sentence is about. A document's claims and its evidence's prose are read alike."""

import itertools
import re
from dataclasses import dataclass, field, replace
from datetime import date
from functools import lru_cache

from subaward_review.domain.terms import Period
from subaward_review.evidence.clauses import CONTINUES, Clause, blanked, clauses_of
from subaward_review.evidence.figures import HEDGES, ClaimedFigure, figures_in
from subaward_review.evidence.times import months_between, span_in
from subaward_review.evidence.words import (
    DEDUCTIONS,
    Terms,
    cue_of,
    in_order,
    names_in,
    period_kind,
    periods_in,
    stem,
    telling,
    terms,
    timeless,
    wording,
    years_in,
)

#: How closely a word is tied to a figure: beside it, in its clause, carried over from the clause before,
#: elsewhere in its sentence, or in a heading above it.
OWN, CLAUSE, CARRIED, SENTENCE, CONTEXT = 1.0, 0.5, 0.45, 0.25, 0.2
#: Marks the second figure of "3 of 4".
OUT_OF = "outof"

_PER = re.compile(
    r"#(?: (?P<unit>\w+))??(?: per (?!diem)| an? (?![a-z]+ (?:of|earlier|ago|before|later|from))| ?/ ?"
    r"| for (?:each|every) | (?=each|apiece))(\w+)"
    r"|\b(hour|week|month)ly\b|\b(?:each|per(?! diem)) (?:\w+ed )?(\w+)[^#]*#"
)
_QUALIFIED = re.compile(
    rf"\b(?:(?P<less>{wording('leaving_out')})|(?P<more>{wording('taking_in')}))\s+"
    r"(?P<what>(?:(?!\b(?:was|were|is|are|came|totall?ed|stood|reached|amounted)\b)[^,;.()])+)"
    r"|\b(?:non[- ](?!federal)|not (?:yet |been )*)(?P<not>\w+)",
    re.IGNORECASE,
)
_FORMER = re.compile(rf"\b(?:{wording('former')})\b|\(was\b|\bnot(?: on)?\s*$", re.IGNORECASE)
_SETTLED = re.compile(rf"\b(?:{wording('settled')})\b", re.IGNORECASE)
REVISED = re.compile(rf"\b(?:{wording('revised')})\b", re.IGNORECASE)
REFERS_BACK = re.compile(r"\W*(?:s?he|his|her|its?|they|their|(?:of )?(?:this|that|th[eo]se|them))\b", re.I)


@lru_cache(maxsize=4096)
def _cue(phrase: str, kinds: tuple[str, ...]) -> str:
    return found[0] if (found := cue_of(*kinds).search(phrase)) else ""


@dataclass
class Subject:
    #: Each term, with how closely it is tied to the figure.
    weights: dict[str, float] = field(default_factory=dict)
    #: The proper names of its clause, as written. Evidence must account for each.
    names: dict[Terms, str] = field(default_factory=dict)
    #: The words beside the figure, in lower case, with "#" in its place.
    phrase: str = ""
    #: Enough of its sentence to stand alone, with "{}" in the figure's place and "some" in any other's.
    frame: str = ""
    #: What it counts: "graduate students" in "6 graduate students".
    counted: Terms = frozenset()
    #: The nearest word on each side of it.
    adjacent: Terms = frozenset()
    #: What it is said to leave out, to take in, and not to be.
    excluded: Terms = frozenset()
    included: Terms = frozenset()
    negated: Terms = frozenset()
    #: It is said to be what is left after credits, fees or discounts.
    net: bool = False
    span: Period | None = None
    #: The period that the document reports on, and how many such periods back this figure is said to be.
    reporting: Period | None = None
    back: int = 0
    #: The other figures of its clause, which may pick out its rows.
    beside: list[ClaimedFigure] = field(default_factory=list)
    #: It is given as a value that no longer holds.
    former: bool = False
    sentence: str = ""
    #: The terms of its sentence, in order.
    order: list[str] = field(default_factory=list)

    @property
    def per(self) -> str:
        """The "month" of "$5 a month", or ""."""
        found = _PER.search(self.phrase)
        return found[found.lastindex or 0] if found and (not found["unit"] or stem(found["unit"])) else ""

    @property
    def divides(self) -> bool:
        return bool(self.per) or self.says("mean", "times")

    @property
    def time(self) -> str:
        """Which of the evidence's years the words beside the figure, or else its sentence, point to."""
        if years_in(self.tied(SENTENCE)):
            return "a year"
        if self.says("last_year"):
            return "a change" if self.says("up", "down") and not self.says("from") else "last_year"
        kinds = ("all_years", "this_year", "this_period")
        said = (
            kind for text in (self.phrase, self.sentence.lower()) for kind in kinds if _cue(text, (kind,))
        )
        return next(said, "nothing").replace("period", "year")

    @property
    def text(self) -> str:
        return " ".join(self.frame.replace("{}", "").split())

    def tied(self, at_least: float) -> Terms:
        return frozenset(term for term, weight in self.weights.items() if weight >= at_least)

    def cue(self, *kinds: str) -> str:
        """The words beside the figure that are of one of these kinds in wordings.ini, or ""."""
        return _cue(self.phrase, kinds)

    def sentence_says(self, *kinds: str) -> bool:
        return bool(_cue(self.sentence.lower(), kinds))

    def says(self, *kinds: str) -> bool:
        return bool(self.cue(*kinds))

    def add(self, some: Terms | list[str], weight: float) -> None:
        for term in some if isinstance(some, list) else sorted(some):
            self.weights[term] = max(weight, self.weights.get(term, 0))

    def add_context(self, text: str, context: tuple[str, ...], previous: str) -> None:
        for line in context:
            span = span_in(line, [])
            self.add(timeless(terms(line)) if span else terms(line), CONTEXT)
            self.span = self.span or span
        earlier = [term for term in in_order(previous) if not term[0].isdigit()]
        self.add(earlier, SENTENCE if REFERS_BACK.match(text) else CONTEXT / 2)
        if text.lower().split()[0] in ("he", "she", "his", "her") and not self.names:
            self.names = dict(list(names_in(previous).items())[:1])
            self.add(frozenset().union(*self.names), CLAUSE)

    def reworded(self, old: Terms, new: Terms) -> "Subject":
        """The same subject in the evidence's own words."""
        changed = replace(self, weights={term: tie for term, tie in self.weights.items() if term not in old})
        changed.add(new, OWN)
        return changed


@dataclass
class SubjectMention:
    figure: ClaimedFigure
    subject: Subject
    #: Its clause within the sentence.
    start: int
    end: int


def mentions_in(text: str, context: tuple[str, ...] = (), previous: str = "") -> list[SubjectMention]:
    figures = figures_in(text)
    if any(figure.unit != "date" for figure in figures) and len(figures) > 1:
        # "In March 2026" and "over the six months" are parts of another figure's subject.
        figures = [f for f in figures if not f.is_month and not _is_stretch(text, f)] or figures
    bare = blanked(text, figures)
    clauses, mentions = clauses_of(bare, figures), []
    for place, clause in enumerate(clauses):
        for figure in clause.figures:
            subject, opens = _subject(text, bare, figure, clause), clause.start
            if place and (CONTINUES.match(bare, opens) or not telling(subject.tied(OWN))):
                # A clause with no subject of its own, such as "or 12%", carries on the one before it.
                whole_ones = [c for c in clauses[:place] if not CONTINUES.match(bare, c.start)]
                source = whole_ones[-1] if whole_ones else clauses[0]
                has_own = subject.names or periods_in(subject.weights)
                subject.add(in_order(bare[source.start : source.end]), SENTENCE if has_own else CARRIED)
                opens = source.start
            subject.frame = _frame(text, figure, figures, opens, clause.end)
            subject.order, subject.sentence = in_order(bare), " ".join(bare.replace("#", "").split())
            subject.add(subject.order, SENTENCE)
            if figure.unit != "date":
                subject.span = span_in(text, figures)
                is_dated = any(isinstance(other.value, date) for other in clause.figures)
                if subject.span and (is_dated or months_between(text[clause.start : clause.end])):
                    subject.add(["@span"], OWN)
                elif not subject.span:
                    _place_in_time(subject)
            subject.add_context(text, context, previous)
            mentions.append(SubjectMention(figure, subject, clause.start, clause.end))
    for first, second in itertools.combinations(mentions[:8], 2):
        if (first.figure.unit, first.figure.measure) == (second.figure.unit, second.figure.measure):
            _mark_replaced(first.subject, second.subject, bare[first.figure.end : second.figure.start])
    if mentions and "respectively" in bare:
        _pair_off(bare, mentions)
    return mentions


def _place_in_time(subject: Subject) -> None:
    """ "This quarter" speaks for the rest of its sentence, until a clause says "to date"."""
    if periods_in(subject.tied(OWN)) or subject.says("to_date", "up", "down"):
        return
    subject.back = subject.says("last_period")
    if subject.says("this_period", "last_period") and not subject.per:
        subject.add(["@span"], OWN)
    elif re.search(wording("this_period"), subject.sentence):
        subject.add(["@span"], CARRIED)


def _is_stretch(text: str, figure: ClaimedFigure) -> bool:
    before = "".join(text[: figure.start].lower().split()[-1:])
    leads_in = before in ("over", "in", "during", "across", "past", "last", "first", "all", "the", "final")
    return figure.measure in ("month", "year") and (leads_in or text[figure.end] == "-")


def _frame(text: str, figure: ClaimedFigure, figures: list[ClaimedFigure], start: int, end: int) -> str:
    within = [f for f in figures if start <= f.start < end and (f is figure or f.unit != "date")]
    for other in reversed(within):
        word = "{}" if other is figure else "some"
        text, end = text[: other.start] + word + text[other.end :], end + len(word) - len(other.text)
    return " ".join(text[start:end].split()).strip(",;: .").removeprefix("and ").removeprefix("but ") + "."


def _subject(text: str, bare: str, figure: ClaimedFigure, clause: Clause) -> Subject:
    low, high = clause.around(figure, bare)
    before, after = bare[low : figure.start].replace("#", " "), bare[figure.end : high].replace("#", " ")
    before = HEDGES.sub("", before) if figure.hedge else before
    whole, phrase = bare[clause.start : clause.end], f"{before} # {after}"
    subject = Subject({}, names_in(whole, clause.start == 0), " ".join(phrase.lower().split()))
    subject.beside = [other for other in clause.figures if other is not figure]
    subject.adjacent = frozenset(in_order(before)[-1:] + in_order(re.split("[,;(]", after)[0])[:1])
    own = in_order(phrase) + months_between(text[low:high])
    # In "$5 in March to $6 in April", a period beside one figure is not also the other's.
    kinds = set(map(period_kind, own)) - {""}
    subject.add([term for term in in_order(whole) if period_kind(term) not in kinds], CLAUSE)
    subject.add(own, OWN)
    if figure.unit != "date":
        _qualify(subject, bare, figure, clause)
    if figure.unit == "count":
        subject.counted = _noun_phrase(after)
        if re.search(r"(?:(?:#|\bout|^)\s*of(?: the)?|#\s*/)\s*$", bare[: figure.start], re.IGNORECASE):
            subject.add([OUT_OF], OWN)
    elif figure.unit == "date" and before.lower().split()[-1:] in (["the"], ["your"], ["our"], ["its"]):
        subject.counted = _noun_phrase(after)
    changes = REVISED.search(bare) or re.search(rf"\b(?:{wording('up', 'down')}|went)\b", bare)
    cues = list(_FORMER.finditer(before))
    is_old = cues and not REVISED.search(before.replace("effective", "dated"), cues[-1].end())
    subject.former = bool(is_old or (changes and subject.says("from")) or subject.says("replaced"))
    if figure.unit == "date" and not changes:
        if subject.says("starts") or bare[figure.end :].lstrip().startswith(("to #", "through #", "– #")):
            subject.add(terms("start"), OWN)
        elif subject.says("ends"):
            subject.add(terms("end"), OWN)
    return subject


def _qualify(subject: Subject, bare: str, figure: ClaimedFigure, clause: Clause) -> None:
    for found in _QUALIFIED.finditer(bare):
        what, has_figure = telling(timeless(terms(found["what"] or found["not"]))), "#" in found[0]
        is_own = clause.start <= found.start() < clause.end
        # "After fees, A cost $5 and B $6", and "it drew 30 donors and, after fees, $900".
        opens = "#" not in bare[: found.end()] and len(bare[: found.start()].split()) < 2
        opens |= found.end() < figure.start and "#" not in bare[found.start() : figure.start]
        if found.start() < figure.start < found.end() or not (has_figure or is_own or opens):
            continue  # "net of a $5 credit" qualifies the other figures of its sentence
        cue = (found["less"] or "").lower()
        deducts = terms(found["what"] or "") & DEDUCTIONS and figure.unit == "money"
        if deducts and cue.startswith(("net", "after", "less", "minus")):
            subject.net = True
            subject.add(["net"], OWN)
        elif deducts and cue == "before":
            subject.add(["gross"], OWN)
        elif found["more"]:
            subject.included |= frozenset() if has_figure else what
        elif found["not"]:
            subject.negated |= what if is_own else frozenset()
        elif is_own and (figure.unit == "money" or cue not in ("before", "after")):
            subject.excluded |= what if cue != "after" else frozenset()


def _noun_phrase(after: str) -> Terms:
    found: list[str] = []
    plain = re.sub(r"^\s*of (?:the|our|its|these|those|them)\b|[,.;:()].*", "", after)
    for word in plain.lower().split()[:4]:
        if not stem(word) or (found and (word.endswith(("ed", "ing")) or found[-1].endswith("s"))):
            break
        found.append(word)
    return terms(" ".join(found))


def _mark_replaced(first: Subject, second: Subject, between: str) -> None:
    """In "moved from A to B" and "promised for A, but they now say B", B is about what A was."""
    is_bare = len(telling(second.tied(OWN)) - first.tied(OWN)) < 3
    is_overtaken = is_bare and re.search(wording("overtaken"), between)
    is_replaced = first.former and between.split()[-1:] in (["to"], ["by"], ["with"])
    if between.rstrip().removesuffix(" on").endswith(("rather than", "instead of", " not")):
        second.former = True
    elif "#" not in between and (is_overtaken or is_replaced):
        first.former, second.former = True, False
    elif not second.former and first.says("tentative") and _SETTLED.search(between):
        first.former = True
    if first.former != second.former:
        second.add(first.tied(OWN), 0.9)


def _pair_off(bare: str, mentions: list[SubjectMention]) -> None:
    """As in "A and B cost $1 and $2 respectively"."""
    items = bare[: mentions[0].figure.start].replace(", and ", ", ").replace(" and ", ", ").split(", ")
    if len(items) >= len(mentions):
        for mention, item in zip(mentions, items[-len(mentions) :], strict=True):
            mention.subject.weights |= dict.fromkeys(in_order(" ".join(items)), SENTENCE)
            mention.subject.add(in_order(item), OWN)
            mention.subject.names, mention.start, mention.end = names_in(item), 0, len(bare)
