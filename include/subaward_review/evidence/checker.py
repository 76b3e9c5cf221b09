"""Holds each claim against a folder, with the help of the figures that were settled before it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal

from msgspec import structs

from subaward_review.evidence.arithmetic import Pair, combined, pairs_of
from subaward_review.evidence.claims import ReportClaim
from subaward_review.evidence.facts import stated_readings
from subaward_review.evidence.figures import ClaimedFigure
from subaward_review.evidence.filters import selections
from subaward_review.evidence.folder import Folder
from subaward_review.evidence.matching import Match, Matcher
from subaward_review.evidence.meaning import Meaning
from subaward_review.evidence.recompute import Rows
from subaward_review.evidence.ruling import Judge
from subaward_review.evidence.signs import ClaimScorer
from subaward_review.evidence.statements import rule_statement
from subaward_review.evidence.subjects import OWN, Subject
from subaward_review.evidence.verdicts import ClaimReading, Ruling, tied
from subaward_review.evidence.words import Terms, terms

Rulings = dict[ReportClaim, Ruling]
#: How many of the values that share most words with a claim are weighed, for each unit.
_MOST_WEIGHED = 70


@dataclass
class Checker:
    folder: Folder
    title: Terms
    meaning: Meaning = field(default_factory=Meaning)

    def rule_all(self, claims: list[ReportClaim]) -> Rulings:
        """A date or a threshold that only chose another figure's rows is no claim, and is dropped."""
        rulings: Rulings = {}
        settled: dict[ReportClaim, ClaimReading] = {}
        for claim in claims:
            ruling = rulings[claim] = _from_its_tally(claim, rulings) or self.rule(claim, settled)
            if claim.figure and ruling.reading and (ruling.verdict != "UNVERIFIED" or ruling.is_lead):
                settled[claim] = ruling.reading
        return {c: r for c, r in rulings.items() if r.verdict == "OK" or not _only_chooses_rows(c, rulings)}

    def rule(self, claim: ReportClaim, settled: dict[ReportClaim, ClaimReading]) -> Ruling:
        figure, subject = claim.figure, claim.subject
        if figure is None:
            return rule_statement(self.folder, self.meaning, self.title, subject)
        if figure.value is None:
            return Ruling("UNVERIFIED", "the figure cannot be read with certainty")
        scorer, matches = self.weighed(claim, figure, settled)
        ruling = Judge(scorer, figure, matches, scorer.weigh(matches)).rule()
        stated = [p.figure.value for p in claim.parts if p.figure and isinstance(p.figure.value, Decimal)]
        if ruling.verdict == "MISMATCH" and stated and figure.agrees(sum(stated, Decimal(0))):
            # A table may list only some of the evidence's rows, so its own total contradicts nothing.
            return replace(ruling, verdict="UNVERIFIED", why="it adds up figures that are not all confirmed")
        return ruling

    def weighed(
        self, claim: ReportClaim, figure: ClaimedFigure, settled: dict[ReportClaim, ClaimReading]
    ) -> tuple[ClaimScorer, list[Match]]:
        """Every value that the claim may mean, with its signs."""
        subject, recent = claim.subject, list(settled.items())[-12:]
        matcher = Matcher(self.folder, self.meaning, self.title, subject, figure)
        scorer = ClaimScorer(matcher, [reading for _, reading in recent])
        found, operands = [], []
        for unit, readings in self._readings(subject, figure):
            scorer.note_years(readings)
            matches = matcher.matches(readings)
            operands += matches[:_MOST_WEIGHED]
            if unit == figure.unit:
                found = operands + [m for m in matches[_MOST_WEIGHED:] if figure.agrees(m.reading.value)][:5]
        scorer.sign(list(dict.fromkeys([*found, *operands])))
        scorer.ask_what_follows(found)
        if figure.unit == "date":
            return scorer, found
        given = matcher.matches([_as_given(claim, *pair) for pair in recent[-4:] if pair[1].unit != "date"])
        operands.sort(key=lambda match: -scorer.score(match.signs))
        pairs = pairs_of(operands, given)
        scorer.sign(given)
        made = [reading for pair in pairs for reading in Pair(*pair).readings()]
        derived = matcher.matches([*made, *_totals(claim, figure, settled)])
        scorer.sign(derived)
        return scorer, found + derived

    def _readings(self, subject: Subject, figure: ClaimedFigure) -> Iterator[tuple[str, list[ClaimReading]]]:
        """Those of the figure's own unit first, and then of the units that it may be worked out from."""
        units = [figure.unit]
        if figure.unit != "date":
            units += ["money", "count"] if figure.unit == "percent" or subject.divides else []
            units += ["percent"] if subject.says("points") else []
        digits = dict.fromkeys(terms(figure.text) | terms(figure.text.replace(",", "")), 3.0)
        entries = [*self.folder.near(subject.weights, 60), *self.folder.near(subject.weights | digits, 10)]
        chosen = [
            (table, one) for table in self.folder.tables for one in selections(table, subject, self.meaning)
        ]
        for unit in dict.fromkeys(units):
            wanted = figure if unit == figure.unit else ClaimedFigure(0, 0, "", unit, None)
            found = list(stated_readings(list(dict.fromkeys(entries)), subject, wanted))
            for table, one in chosen:
                found += Rows(table, one, subject, wanted).readings()
            yield unit, [reading for reading in found if reading.typed or unit == figure.unit]


def _as_given(claim: ReportClaim, earlier: ReportClaim, reading: ClaimReading) -> ClaimReading:
    """The evidence's value for an earlier figure, which now also answers to the document's words for it."""
    words = tied(reading.words, (earlier.subject.tied(OWN), 0.8))
    near = 1 if earlier in claim.siblings else 0.5
    return structs.replace(reading, words=words, near=near, plain=True, guessed=0, among=1, unasked=False)


def _totals(
    claim: ReportClaim, figure: ClaimedFigure, settled: dict[ReportClaim, ClaimReading]
) -> Iterator[ClaimReading]:
    """The total under a column or a list."""
    parts = [_as_given(claim, other, settled[other]) for other in claim.parts if other in settled]
    if (
        len(parts) == len(claim.parts) > 1
        and len({(part.unit, part.currency or "USD") for part in parts}) == 1
    ):
        total = combined(
            parts, sum((part.number for part in parts), Decimal(0)), figure.unit, "plus", "total"
        )
        yield structs.replace(total, how="sum of the figures beside it", op="listed", pairing="neighbours")


def _from_its_tally(claim: ReportClaim, rulings: Rulings) -> Ruling | None:
    """In "613 of 620 (99%)" the share is of those two counts, whatever else in the evidence agrees with it."""
    three = claim.siblings[: claim.siblings.index(claim) + 1][-3:] if claim.figure else []
    if len(three) < 3 or any(rulings[other].verdict != "OK" for other in three[:2]):
        return None
    part, whole, share = (other.figure for other in three if other.figure)
    written = rf"{re.escape(part.text)}(?: of |/){re.escape(whole.text)} \({re.escape(share.text)}\)"
    parts = [reading for other in three[:2] if (reading := rulings[other].reading)]
    is_tally = share.unit == "percent" and whole.unit != "date" and whole.value
    if not (is_tally and re.search(written, claim.sentence)):
        return None
    ratio = combined(parts, parts[0].number * 100 / parts[1].number, "percent", "share")
    if share.agrees(ratio.value):
        return ratio.ruling("OK")
    return ratio.ruling("MISMATCH" if share.contradicts(ratio.value) else "UNVERIFIED")


def _only_chooses_rows(claim: ReportClaim, rulings: Rulings) -> bool:
    figure, others = claim.figure, [other for other in claim.siblings if other is not claim]
    confirmed = [r for other in others if (r := rulings[other].reading) and rulings[other].verdict == "OK"]
    if figure and any(figure in reading.used for reading in confirmed):
        return figure.unit == "date" or figure.hedge in ("over", "under")
    if not figure or figure.unit != "date" or not any(other.subject.span for other in others):
        return False
    return any("@span" in reading.words for reading in confirmed) or claim.subject.says("as_of")
