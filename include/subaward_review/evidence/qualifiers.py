"""What a claim says of its figure besides its subject. One that the evidence does not bear out bars an OK."""

from collections.abc import Iterable

from subaward_review.evidence import words
from subaward_review.evidence.folder import Folder
from subaward_review.evidence.matching import Match
from subaward_review.evidence.subjects import CLAUSE, OWN, Subject
from subaward_review.evidence.words import Terms, measure_in, period_kind, senses, terms, words_of

CURRENCY, RATE, NAME, SENSE = "its currency", "that it is a rate", "a name", "what it is a figure of"
NET, LESS, MORE = "that it is net", "what it leaves out", "what it includes"
_SPENT = terms("spent actual expended used charged paid")
_OF_THE_WHOLE = terms("direct operating net eligible allowable award")


def objection(match: Match) -> str | None:
    """The first qualifier or name of the claim that this reading does not bear out."""
    subject, figure, reading = match.matcher.subject, match.matcher.figure, match.reading
    is_money, title = figure.unit == "money", match.matcher.title
    own, is_rate = subject.tied(OWN), is_money and subject.per
    narrowing, included = own & words.NARROWING, subject.included
    is_what_it_includes = not reading.parts and any(name and name <= included for name in reading.names)
    borne_out = {
        CURRENCY: not is_money or (reading.currency or "USD") == figure.currency,
        "that it is settled": not reading.to_come,
        "its period": (figure.unit == "date" and reading.kind == "prose") or _has_its_period(match),
        SENSE: reading.kind == "derived" or _has_its_sense(match),
        "what it is narrowed to": narrowing <= title or words.widen(narrowing) & reading.words.keys(),
        "what it was spent on": not (is_money and _is_only_a_part(match)),
        "that it is gross": not ("gross" in own and "net" in reading.label),
        NET: reading.net or not subject.net,
        LESS: _leaves_out(match),
        MORE: not (is_money and included) or words.widen(included) & reading.takes_in,
        "that it is more than what it includes": not is_what_it_includes,
        "that it is a total": is_rate or not (is_money and reading.is_rate and subject.says("total")),
        RATE: not is_rate or _is_that_rate(match),
    } | {spelt: _has_name(name, match) for name, spelt in subject.names.items()}
    return next((qualifier for qualifier, holds in borne_out.items() if not holds), None)


def _has_its_period(match: Match) -> bool:
    """A sum with no dates may be of the report's year or run of months, but not of one month in it."""
    reading, periods = match.reading, words.periods_in(match.matcher.subject.tied(CLAUSE))
    required = set(reading.periods)
    if sum(period_kind(term) != "year" for term in periods) == 1 and not periods & match.matcher.title:
        required |= {"month", "quarter"} if reading.kind == "computed" else set()
    return not any(period_kind(term) in required for term in periods if term not in match.covers)


def _has_its_sense(match: Match) -> bool:
    """A budget is not spending, and a mean is not a total."""
    subject, unit, reading = match.matcher.subject, match.matcher.figure.unit, match.reading
    own, held, is_prose = subject.tied(OWN), reading.senses, reading.kind == "prose"
    said = frozenset(term for term, tie in reading.words.items() if tie >= 0.5)
    asked = senses(own)
    if unit == "money" and subject.says("planned"):
        asked |= {"plan"}
    elif own & _SPENT or subject.says("drawn_on") or (unit != "money" and not senses(subject.adjacent)):
        asked -= {"plan"}
    may_be_plan = held or (is_prose and not said & _SPENT and unit != "count")
    if asked - held - senses(said - words.SPENDING, loosely=True) - ({"plan"} if may_be_plan else set()):
        return False
    if own & _SPENT and unit == "money" and not said & words.SPENDING - terms("fund money"):
        held |= senses(said | terms("budget" if said & terms("grant") else ""), loosely=True) & {"plan"}
    allowed = senses(own if own & _SPENT else frozenset(subject.weights), loosely=True)
    is_open = is_prose and not own & words.SPENDING and not subject.says("did")
    return bool(held & allowed or held <= {"mean", "median"} or is_open)


def _is_only_a_part(match: Match) -> bool:
    """The total of a whole ledger is no evidence of what "catering cost"."""
    subject, reading = match.matcher.subject, match.reading
    if reading.kind in ("prose", "derived") or reading.names or reading.guessed:
        return False
    parts = words.telling(terms(subject.cue("spent_on")) - subject.included - _OF_THE_WHOLE)
    is_everything = reading.label <= words.PLAIN_HEADERS | words.SPENDING - terms("fee")
    return is_everything and bool(parts) and parts <= match.missed


def _leaves_out(match: Match) -> bool:
    """A ledger leaves out payroll if a filter drops it, or if payroll is kept in another file."""
    subject, reading = match.matcher.subject, match.reading
    if not (subject.excluded or subject.negated) or (subject.negated and "non" in reading.words):
        return True
    if words.widen(subject.excluded | subject.negated) & reading.leaves_out:
        return True
    if words.widen(subject.excluded) & reading.takes_in or subject.negated & reading.takes_in:
        return False
    is_elsewhere = any(
        match.matcher.folder.knows(frozenset([term])) for term in words.widen(subject.excluded)
    )
    return not subject.excluded or (reading.kind != "prose" and is_elsewhere)


def _is_that_rate(match: Match) -> bool:
    ours, theirs = measure_in([match.matcher.subject.per]), measure_in([match.reading.per])
    if ours and theirs:
        return words.MEASURES[ours] == words.MEASURES[theirs]
    if ours == "year" and (len(match.reading.years) == 1 or match.reading.label & terms("annual yearly")):
        return True
    return bool(match.reading.per or (match.reading.kind == "prose" and not ours))


def _has_name(name: Terms, match: Match) -> bool:
    """A name that the reading lacks may be given elsewhere, so long as no other stands in its place."""
    subject, reading, title = match.matcher.subject, match.reading, match.matcher.title
    folder, held = match.matcher.folder, {term for term in name if match.covers.get(term, 0) >= 0.4}
    if name <= title or (held == name and (folder.knows(name) or not reading.names)):
        return True
    is_in_its_words = name <= reading.words.keys() and folder.knows(name)
    if held and (is_in_its_words or any(other < name for other in reading.names)):
        return True  # "Dr. Okafor" for "Nadia Okafor"
    has_another = any(not other & (subject.weights.keys() | title) for other in reading.names)
    is_a_row = reading.kind != "prose" and name & folder.listed
    return folder.knows(name) and not is_a_row and not (has_another and reading.kind == "prose")


def namesake(subject: Subject, names: Iterable[str], folder: Folder) -> str | None:
    """A name of the evidence that is very like one of the claim's, where no evidence holds the claim's."""
    for name, spelt in subject.names.items():
        for other in names if not folder.knows(name) else ():
            ours, theirs = set(words_of(spelt)), set(words_of(other))
            # "I. Farrow" and "Eastfell Univ." are only shorter forms.
            is_short = any(a.startswith(b) or b.startswith(a) for a in ours - theirs for b in theirs - ours)
            if name & terms(other) and name - terms(other) and terms(other) - name and not is_short:
                return other
    return None
