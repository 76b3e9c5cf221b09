"""What each figure of a sentence is about. A document's claims and its evidence's prose are read alike."""

import calendar
import itertools
import re
from dataclasses import dataclass, field
from datetime import date, timedelta

from subaward_review.evidence import words
from subaward_review.evidence.figures import HEDGES, Figure, figures_in
from subaward_review.evidence.words import MONTH_TERMS, Terms, in_order, names_in, period_kind, telling, terms

#: How closely a word is tied to a figure: beside it, in its clause, carried over from the clause before,
#: elsewhere in its sentence, or in a heading above it.
OWN, CLAUSE, CARRIED, SENTENCE, CONTEXT = 1.0, 0.5, 0.45, 0.25, 0.2

#: Marks the second figure of "3 of 4".
OUT_OF = "outof"

_JOINS = (
    "and|but|while|whereas|with|or|including|of which|of whom|compared|versus|vs|against|leaving|which|plus"
)
_CUTS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (r";", rf",\s+(?=(?:{_JOINS})\b)", r"\b(?=while|whereas|but\b|compared|versus)")
]
_WEAK_CUT = re.compile(r",|[—–]|\s-+\s|:|\b(?=(?:and|against|of which|including)\b)", re.IGNORECASE)
_ATTACHED = re.compile(
    r"\b(?=(?:of|out|at|from|to|for|across|over|in|on|with|by|per|total\w*|worth|cost\w*|averag\w+|were|was)\b)"
)
_CONTINUES = re.compile(
    r"\W*(?:(?:and|but|or|with|then|also)\s+)*(?:of wh|including|which|who|was\b|were\b|is\b|has\b|had\b|up\b"
    r"|down\b|at\b|for\b|against|an? (?:average|total)|\w+(?:ed|ing)\b)",
)
REFERS_BACK = re.compile(
    r"\W*(?:he|she|his|her|it|its|they|their|(?:of )?(?:this|that|these|those|them))\b", re.IGNORECASE
)
_EXCLUDES = re.compile(
    r"\b(?:excluding|except(?: for)?|other than|(?:everything|all) but|apart from|aside from|not counting|net of"
    r"|outside (?:of|the))\s+([^,;.()]+)"
    r"|\b(?:non[- ]|not (?:yet |been )*)(\w+)",
    re.IGNORECASE,
)
_FORMER = re.compile(
    r"\b(?:original(?:ly)?|previous(?:ly)?|former(?:ly)?|initial(?:ly)?|supersede[ds]|superseding|replac(?:es|ing)|old"
    r"|earlier|prior(?! approval| to)|instead of|rather than|had been|first (?:scheduled|planned|set)|obsolete"
    r"|preliminary|no longer|(?:was|were) (?:supposed |meant )?to)\b|\(was\b|\bnot(?: on)?\s*$|\b(?:has"
    r"|have) replaced\b",
    re.IGNORECASE,
)
REVISED = re.compile(
    r"\b(?:now|revis\w+|extend\w+|extension|amend(?:ed|s)|moved?s?|reschedul\w+|postpon\w+|chang\w+|updat\w+"
    r"|correct(?:ed|ion)"
    r"|pushed|slip(?:s|ped)|raised|lowered|reduc\w+|increas\w+|new|current(?:ly)?|effective|renegotiated|delayed"
    r"|brought forward|put (?:back|off)|deferred|instead(?! of))\b",
    re.IGNORECASE,
)
_OVERTAKEN = re.compile(r"\bbut\b.*\b(?:now|instead|actually|in the end|turned out|slipped|moved)\b")
_WAS_PLANNED = r"planned|scheduled|promised|set for|targeted|rained \w+|cancell?ed|called off|expected|slated"
_INSTEAD = re.compile(r"\b(?:but|so|really|actually|instead|in fact|in the end|eventually|finally)\b")
_MOVED_TO = re.compile(
    r"\b(?:(?:moved|rescheduled|postponed|pushed|extended|changed|put|delayed|deferred|slipped|brought|revised)"
    r"(?: \w+){0,4} (?:to|until|through|for)|it (?:is )?now(?: \w+){0,3}) $"
)
#: "The committee voted to change it to 15 March."
CHANGES_IT = re.compile(r"\b(?:chang|mov|extend|push|postpon|reschedul|put|delay)\w* (?:it|that|this)\b")
_MONTH = "|".join(calendar.month_name[1:])
_MONTH_RANGE = re.compile(
    rf"(?:[Bb]etween ({_MONTH})(?: \d{{4}})? and|({_MONTH})(?: \d{{4}})? ?(?:through|to|[-–])) ?({_MONTH})"
    rf"|[Ss]ince ({_MONTH})|(?:[Tt]hrough|[Bb]y the end of|[Aa]s of) (?:the end of )?({_MONTH})"
)
_COUNTS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")
_END_MONTHS = re.compile(
    rf"\b(first|last|final) ([2-9]|{'|'.join(_COUNTS[2:])}) months of (?:20\d\d|the year)"
)
_UNTIL = re.compile(
    r"\b(?:as of|as at|through|until|up to|by|before|end of|to|end(?:ed|ing))\s+$", re.IGNORECASE
)
_SINCE = re.compile(r"\b(?:since|after|from|between)\s+$", re.IGNORECASE)
_STRETCH = re.compile(
    r"[^#]*\b(?:over|in|during|across|past|last|first|at|all|the) #[- ](?:month|year|quarter)s?\b"
    r"|[^#]*#-(?:month|year)\b",
    re.IGNORECASE,
)
_ENDED = re.compile(r"\b(month|quarter|year) end(?:ed|ing)\s+(?:on\s+)?$", re.IGNORECASE)


@dataclass
class Subject:
    #: Each term, with how closely it is tied to the figure.
    weights: dict[str, float]
    #: The proper names of its clause, as written. Evidence must account for each.
    names: dict[Terms, str]
    #: The words beside the figure, in lower case, with "#" in its place.
    phrase: str = ""
    #: What it counts: "graduate students" in "6 graduate students".
    counted: Terms = frozenset()
    #: What the other figures of its sentence count.
    counted_beside: Terms = frozenset()
    excluded: Terms = frozenset()
    span: tuple[date, date] | None = None
    #: The other figures of its clause, which may pick out its rows.
    beside: list[Figure] = field(default_factory=list)
    #: It is given as a value that no longer holds.
    former: bool = False
    #: The terms of its sentence, in order.
    order: list[str] = field(default_factory=list)

    def tied(self, at_least: float) -> Terms:
        return frozenset(term for term, weight in self.weights.items() if weight >= at_least)

    def says(self, pattern: str) -> bool:
        return re.search(rf"(?<![\w-])(?:{pattern})(?!\w)", self.phrase) is not None

    def add(self, some: Terms | list[str], weight: float) -> None:
        for term in some if isinstance(some, list) else sorted(some):
            self.weights[term] = max(weight, self.weights.get(term, 0))


@dataclass
class Mention:
    figure: Figure
    subject: Subject
    #: Its clause within the sentence.
    start: int
    end: int


def mentions_in(text: str, context: tuple[str, ...] = (), previous: str = "") -> list[Mention]:
    figures = figures_in(text)
    if len(figures) > 1:
        figures = [
            f
            for f in figures
            if not (f.unit == "count" and _STRETCH.match(text[: f.start][-12:] + "#" + text[f.end :]))
        ]
    if any(figure.unit != "date" for figure in figures):
        figures = [f for f in figures if not f.is_month]  # "in March 2026" is part of the subject
    bare = text
    for figure in figures:
        bare = bare[: figure.start] + "#".ljust(figure.end - figure.start) + bare[figure.end :]
    clauses, mentions = _clauses(bare, figures), []
    for place, (start, end, members) in enumerate(clauses):
        for figure in members:
            low, high = _own_words(bare, start, end, figure, members)
            subject = _subject(text, bare, figure, (low, high), (start, end))
            subject.beside = [other for other in members if other is not figure]
            if place and (_CONTINUES.match(bare, start) or not telling(subject.tied(OWN))):
                _inherit(subject, bare[clauses[0][0] : clauses[0][1]], bare[clauses[place - 1][0] : start])
            subject.order = in_order(bare)
            subject.add(subject.order, SENTENCE)
            if figure.unit != "date":
                _add_span(subject, text, figures, (start, end))
            add_context(subject, text, context, previous)
            mentions.append(Mention(figure, subject, start, end))
    for mention in mentions:
        others = (other.subject.counted for other in mentions if other is not mention)
        mention.subject.counted_beside = frozenset().union(*others)
    for first, second in itertools.pairwise(mentions):
        _carry_over(first, second, bare[first.figure.end : second.figure.start])
    if mentions and "respectively" in bare:
        _pair_off(bare, mentions)
    return mentions


def _carry_over(first: Mention, second: Mention, between: str) -> None:
    """In "moved from A to B" and "promised for A, but they now say B", B is about what A was."""
    if first.figure.unit != second.figure.unit:
        return
    if re.search(r"\b(?:rather than|instead of|and not|, not)(?: on)? $", between):
        second.subject.former = True
        return
    came_later = first.subject.says(_WAS_PLANNED) and _INSTEAD.search(between)
    overtaken = (came_later or _OVERTAKEN.search(between)) and len(telling(second.subject.tied(OWN))) < 3
    moved = first.figure.unit == "date" and _MOVED_TO.search(between)
    if overtaken or moved or (first.subject.former and between.strip() == "to"):
        first.subject.former = True
        second.subject.add(first.subject.tied(OWN), 0.9)


def add_context(subject: Subject, text: str, context: tuple[str, ...], previous: str) -> None:
    for line in context:
        subject.add(terms(line), CONTEXT)
    if previous:
        earlier = [term for term in in_order(previous) if not term[0].isdigit()]
        if REFERS_BACK.match(text):
            subject.add(earlier, SENTENCE)
        else:
            has_own = telling(subject.tied(CARRIED))
            subject.add([term for term in earlier if term[0] == "@" or not has_own], CONTEXT / 2)
        if re.match(r"\W*(?:he|she|his|her)\b", text, re.IGNORECASE) and not subject.names:
            for name, spelt in list(names_in(previous).items())[:1]:
                subject.names[name] = spelt
                subject.add(name, CLAUSE)


def _clauses(bare: str, figures: list[Figure]) -> list[tuple[int, int, list[Figure]]]:
    clauses, start, members = [], 0, figures[:1]
    for first, second in itertools.pairwise(figures):
        cut = _cut(bare, first, second)
        if cut is not None:
            clauses.append((start, cut, members))
            start, members = cut, []
        members.append(second)
    return [*clauses, (start, len(bare), members)] if members else []


def _cut(bare: str, first: Figure, second: Figure) -> int | None:
    gap = bare[first.end : second.start]
    if first.unit == second.unit == "date" and gap.strip() == "and":
        return None
    if gap.lstrip().startswith(")"):
        return first.end + gap.index(")") + 1
    for pattern in _CUTS:
        if cuts := list(pattern.finditer(gap)):
            return first.end + cuts[-1].end()
    cuts = list(_WEAK_CUT.finditer(gap))
    if (first.unit == "date") != (second.unit == "date"):
        cuts = [cut for cut in cuts if not cut[0]]  # a comma does not part "On 3 May, we paid $5"
    if cuts:
        labelled = cuts[-1][0] == ":" and len(cuts) > 1
        return first.end + (cuts[0] if labelled or not gap[: cuts[0].start()].strip() else cuts[-1]).end()
    return first.end + gap.rindex("(") if "(" in gap and ")" not in gap else None


def _own_words(bare: str, start: int, end: int, figure: Figure, members: list[Figure]) -> tuple[int, int]:
    """In "120 hours at $45", each figure keeps the words up to the preposition between them."""
    alike = [other for other in members if (other.unit == "date") == (figure.unit == "date")]
    place = alike.index(figure)

    def border(first: Figure, second: Figure) -> int:
        return max(
            (found.start() for found in _ATTACHED.finditer(bare, first.end, second.start)),
            default=second.start,
        )

    low = border(alike[place - 1], figure) if place else start
    return low, border(figure, alike[place + 1]) if place + 1 < len(alike) else end


def _subject(text: str, bare: str, figure: Figure, own: tuple[int, int], clause: tuple[int, int]) -> Subject:
    before, after = bare[own[0] : figure.start].replace("#", " "), bare[figure.end : own[1]].replace("#", " ")
    whole = bare[clause[0] : clause[1]]
    before = HEDGES.sub("", before) if figure.hedge else before
    phrase = " ".join(f"{before} # {after}".lower().split())
    subject = Subject({}, names_in(whole, opens=clause[0] == 0), phrase)
    subject.add(in_order(whole), CLAUSE)
    subject.add(in_order(f"{before} # {after}"), OWN)
    # In "$5 in March to $6 in April", a period beside one figure is not also the other's.
    kinds = {period_kind(term) for term in subject.tied(OWN)} - {""}
    subject.weights |= {
        t: SENTENCE for t, tie in subject.weights.items() if tie < OWN and period_kind(t) in kinds
    }
    for found in _MONTH_RANGE.finditer(whole):
        ends = (found[1] or found[2] or found[4] or "January", found[3] or found[5] or "December")
        first, last = (list(calendar.month_name).index(name) for name in ends)
        subject.add([MONTH_TERMS[(first - 1 + n) % 12] for n in range((last - first) % 12 + 1)], OWN)
    if stretch := _END_MONTHS.search(text, own[0], own[1]):
        subject.weights.pop("first", None)
        months = int(stretch[2]) if stretch[2].isdigit() else _COUNTS.index(stretch[2])
        subject.add(list(MONTH_TERMS[:months] if stretch[1] == "first" else MONTH_TERMS[-months:]), OWN)
    subject.excluded = terms(" ".join(a or b for a, b in _EXCLUDES.findall(whole)))
    if figure.unit == "count":
        subject.counted = terms(" ".join(_noun_phrase(after)))
        if re.search(r"(?:(?:#|\bout|^)\s*of(?: the)?|#\s*/)\s*$", bare[: figure.start], re.IGNORECASE):
            subject.add([OUT_OF], OWN)
    changes = REVISED.search(bare) or re.search(r"\b(?:rose|fell|grew|dropped|went|up|down)\b", bare)
    left_behind = re.search(r"\bfrom\s+(?:\w+\s+){0,2}$", before, re.IGNORECASE)
    subject.former = bool((changes and left_behind) or _is_former(before, after))
    if figure.unit == "date" and not changes:
        if re.search(r"\b(?:from|between)\s+$", before) or re.match(
            r"\s*(?:to|through|[-–])\s+\w", text[figure.end :]
        ):
            subject.add(terms("start"), OWN)
        elif re.search(r"(?:\b(?:through|until)|#\s+(?:to|and|[-–]))\s*$", bare[: figure.start]):
            subject.add(terms("end"), OWN)
    return subject


def _is_former(before: str, after: str) -> bool:
    cues = list(_FORMER.finditer(before))
    if cues and not REVISED.search(before.replace("effective", "dated"), cues[-1].end()):
        return True
    return bool(re.match(r"[\w\s]{0,25}?\W*(?:(?:is|was) )?\(?(?:superseded|obsolete|no longer)", after))


def _noun_phrase(after: str) -> list[str]:
    found: list[str] = []
    plain = re.sub(r"^\s*of (?:the|our|its|these|those|them)\b", "", re.split(r"[,.;:()]", after)[0])
    for word in words.words_of(plain)[:4]:
        if not words.stem(word) or (found and (word.endswith(("ed", "ing")) or found[-1].endswith("s"))):
            break
        found.append(word)
    return found


def _inherit(subject: Subject, opening: str, last: str) -> None:
    """A clause with no subject of its own, such as "or 12%", carries on the one before it."""
    has_own = bool(subject.names) or any(term[0] == "@" for term in subject.weights)
    source = last if telling(terms(last)) and not _CONTINUES.match(last) else opening
    subject.add(in_order(source), SENTENCE if has_own else CARRIED)


def _add_span(subject: Subject, text: str, figures: list[Figure], clause: tuple[int, int]) -> None:
    low, high, own = date.min, date.max, False
    for figure in figures:
        if not isinstance(figure.value, date):
            continue
        before = text[max(0, figure.start - 30) : figure.start]
        if ended := _ENDED.search(before):
            months = {"month": 1, "quarter": 3, "year": 12}[ended[1].lower()]
            year, month = divmod(figure.value.year * 12 + figure.value.month - months, 12)
            low, high = date(year, month + 1, 1), figure.value
        elif _UNTIL.search(before) or (low != date.min and re.search(r"(?:and|[-–])\s*$", before)):
            high = figure.value - timedelta(before.lower().endswith("before "))
        elif _SINCE.search(before):
            low = figure.value + timedelta(before.lower().endswith("after "))
        else:
            continue
        own = own or clause[0] <= figure.start < clause[1]
    if (low, high) != (date.min, date.max):
        subject.span = low, high
        subject.add(["@span"], OWN if own else SENTENCE)


def _pair_off(bare: str, mentions: list[Mention]) -> None:
    """ "A and B cost $1 and $2 respectively"."""
    items = re.split(r",\s*(?:and\s+)?|\s+and\s+", bare[: mentions[0].figure.start])[-len(mentions) :]
    if len(items) != len(mentions):
        return
    for mention, item in zip(mentions, items, strict=True):
        mention.subject.weights |= dict.fromkeys(in_order(" ".join(items)), SENTENCE)
        mention.subject.add(in_order(item), OWN)
        mention.subject.names = names_in(item)
        mention.start, mention.end = 0, len(bare)
