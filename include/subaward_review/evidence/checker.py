"""Holds a document's claims against a folder."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal

from subaward_review.evidence.binding import Binding
from subaward_review.evidence.claims import Claim
from subaward_review.evidence.derived import derived_readings, wants_two
from subaward_review.evidence.facts import stated_readings
from subaward_review.evidence.figures import Figure, shown
from subaward_review.evidence.folder import Folder
from subaward_review.evidence.guard import rule_figure
from subaward_review.evidence.readings import Reading
from subaward_review.evidence.recompute import table_readings
from subaward_review.evidence.statements import rule_statement
from subaward_review.evidence.subjects import Subject
from subaward_review.evidence.verdicts import Ruling, Verdict
from subaward_review.evidence.words import Terms, terms


@dataclass
class Checker:
    folder: Folder
    title: Terms

    def rule(self, subject: Subject, figure: Figure | None) -> Ruling:
        if figure is None:
            return rule_statement(self.folder, self.title, subject)
        return rule_figure(Binding(self.folder, self.title, subject, figure), self.readings(subject, figure))

    def readings(self, subject: Subject, figure: Figure) -> list[Reading]:
        if figure.value is None:
            return []
        by_value = dict.fromkeys(terms(figure.text), 3.0)
        entries = list(
            dict.fromkeys(
                [*self.folder.near(subject.weights), *self.folder.near(subject.weights | by_value, 10)]
            )
        )

        def of(wanted: Figure) -> list[Reading]:
            worked = (r for table in self.folder.tables for r in table_readings(table, subject, wanted))
            return [*worked, *stated_readings(entries, subject, wanted)]

        found = of(figure)
        if not wants_two(subject, figure):
            return found
        if figure.unit != "percent":
            return [*found, *derived_readings(found, subject, figure)]
        for unit in ("money", "count"):
            found += derived_readings(of(replace(figure, unit=unit)), subject, figure)
        return found


def settle(rulings: dict[Claim, Ruling]) -> dict[Claim, Ruling]:
    """Uses what was found for a figure's neighbours: to work it out, or to see that it only chose their rows."""
    settled = {}
    for claim, ruling in rulings.items():
        if share := _from_its_tally(claim, rulings):
            ruling = share
        elif claim.figure and ruling.verdict != "OK":
            if _only_chooses_rows(claim, rulings):
                continue
            ruling = _from_neighbours(claim, rulings) or ruling
            if ruling.verdict == "MISMATCH" and _adds_up(claim):
                ruling = replace(
                    ruling, verdict="UNVERIFIED", why="it adds up figures that are not all confirmed"
                )
        settled[claim] = ruling
    return settled


def _from_its_tally(claim: Claim, rulings: dict[Claim, Ruling]) -> Ruling | None:
    """In "613 of 620 (99%)" the share is of those two counts, whatever else in the evidence agrees with it."""
    figure = claim.figure
    if figure is None or figure.unit != "percent" or figure.hedge:
        return None
    tally = re.search(
        rf"([0-9,]+)(?: of |/)([0-9,]+) \({re.escape(figure.text)}\)", claim.sentence or claim.text
    )
    counts = {
        other.figure.text: rulings[other]
        for other in claim.siblings
        if other.figure and other.figure.unit == "count" and rulings[other].verdict == "OK"
    }
    if tally is None or not {tally[1], tally[2]} <= counts.keys():
        return None
    part, whole = (Decimal(text.replace(",", "")) for text in tally.groups())
    if not whole:
        return None
    share = part * 100 / whole
    verdict: Verdict = (
        "OK" if figure.agrees(share) else "MISMATCH" if figure.contradicts(share) else "UNVERIFIED"
    )
    sources = [source for text in tally.groups() for source in counts[text].sources[:1]]
    return Ruling(verdict, "ratio of the figures beside it", shown(share, "percent"), sources)


def _adds_up(claim: Claim) -> bool:
    """A table may list only some of the evidence's rows, so its own total contradicts nothing."""
    stated = [
        part.figure.value for part in claim.parts if part.figure and isinstance(part.figure.value, Decimal)
    ]
    return bool(stated and claim.figure and claim.figure.agrees(sum(stated, Decimal(0))))


def _only_chooses_rows(claim: Claim, rulings: dict[Claim, Ruling]) -> bool:
    assert claim.figure
    figure, others = claim.figure, [other for other in claim.siblings if other is not claim]
    for other in others:
        reading = rulings[other].reading
        if reading and rulings[other].verdict == "OK" and figure in reading.used:
            return figure.unit == "date" or figure.hedge in ("over", "under")
    if figure.unit != "date":
        return False
    spanned = [other for other in others if other.subject.span and other.figure]
    if any((reading := rulings[other].reading) and "@span" in reading.covers for other in spanned):
        return True
    return bool(spanned) and claim.subject.says("(?:as of|as at|ended|ending) #")


def _from_neighbours(claim: Claim, rulings: dict[Claim, Ruling]) -> Ruling | None:
    figure = claim.figure
    assert figure
    for value, how, parts in _arithmetic(claim, rulings):
        if figure.agrees(value):
            sources = [source for part in parts for source in rulings[part].sources[:2]]
            return Ruling("OK", how, shown(value, figure.unit, figure.currency), sources)
    return None


def _arithmetic(claim: Claim, rulings: dict[Claim, Ruling]) -> Iterator[tuple[Decimal, str, list[Claim]]]:
    """Works from the values that the evidence gave, and never from those that the document states."""
    assert claim.figure
    unit, subject = claim.figure.unit, claim.subject
    known = {
        other: reading.value
        for other in (*claim.siblings, *claim.parts)
        if other is not claim and (reading := rulings[other].reading) and isinstance(reading.value, Decimal)
        if rulings[other].verdict != "UNVERIFIED"
    }
    if claim.parts and all(part in known for part in claim.parts):
        yield (
            sum((known[part] for part in claim.parts), Decimal(0)),
            "sum of the figures above it",
            claim.parts,
        )
    units = {other: other.figure.unit for other in claim.siblings if other in known and other.figure}
    alike = [other for other in units if units[other] == unit]
    if len(alike) > 1 and subject.says(r"total\w*|combined|together|altogether|in all|sum"):
        yield sum((known[other] for other in alike), Decimal(0)), "sum of the figures beside it", alike
    for first, second in itertools.permutations(list(units)[:6], 2):
        a, b, pair = known[first], known[second], [first, second]
        if units[first] == units[second] != "percent" and b:
            if unit == "percent" and not (subject.says(_GAP) and subject.says("of") is False):
                yield a * 100 / b, "ratio of the figures beside it", pair
            if subject.says(_GAP) and unit in ("percent", units[first]) and (a > b or subject.says(_FALL)):
                yield (
                    abs(a - b) * (100 / b if unit == "percent" else 1),
                    "difference of the figures beside it",
                    pair,
                )
        elif (unit, units[first], units[second]) == ("money", "money", "count") and b:
            each = subject.says(r"each|per|apiece|averag\w+|an hour")
            yield a / b if each else a * b, "worked from the figures beside it", pair


_FALL = (
    r"less|lower|down|decreas\w+|drop\w*|fell|declin\w+|under\w*|below|remain\w*|left|unspent|variance|change"
)
_GAP = rf"{_FALL}|more|higher|up|increas\w+|rise|rose|gr[eo]w\w*|differ\w+|gap|leav\w+|balance|over\w*|short\w*|rest"
