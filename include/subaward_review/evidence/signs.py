"""The signs that a reading is the value which a claim means, and the chance that they add up to.

`python -m benchmarks.claims fit` sets their weights. No sign looks at the claimed value.
"""

import json
import math
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from subaward_review.evidence import words
from subaward_review.evidence.matching import Match, Matcher
from subaward_review.evidence.qualifiers import NAME, objection
from subaward_review.evidence.subjects import CARRIED, CONTEXT, SENTENCE
from subaward_review.evidence.verdicts import ClaimReading
from subaward_review.evidence.words import period_kind, senses, telling

Signs = dict[str, float]
#: Begins the name of each sign that needs a model.
BY_MEANING = "meaning"
#: The wordings that ask for one kind of arithmetic over another.
_ASKING = ("total", "mean", "largest", "smallest", "remains", "joined", "share", "by", "singular", "undone")
#: Where a word stands, by the least tie that it has there.
_LEVELS = {"own": 0.9, "clause": CARRIED, "sentence": SENTENCE, "heading": CONTEXT, "earlier": 0}
_MOST_ENTAILED = 2


@cache
def fitted() -> dict[str, dict[str, Signs]]:
    return json.loads(files(__package__).joinpath("weights.json").read_text(encoding="utf-8"))


def total(signs: Signs, weights: Signs) -> float:
    return sum(weights.get(name, 0) * size for name, size in signs.items())


@dataclass
class ClaimScorer:
    matcher: Matcher
    #: The evidence's values for the figures before this one, the latest last.
    earlier: list[ClaimReading]

    def __post_init__(self) -> None:
        subject = self.subject = self.matcher.subject
        self.fitted = fitted()["with models" if self.matcher.meaning.is_whole else "by wording"]
        self._asks = [kind for kind in _ASKING if subject.says(kind)] + ["per"] * bool(subject.per)
        self._asks += ["change"] * subject.says("up", "down")
        self._kinds = {term: self._kind_of(term, tie) for term, tie in subject.weights.items()}
        self._senses = senses(subject.tied(CARRIED), loosely=True)
        self._time = subject.time
        self._newest: dict[tuple[str, str], str] = {}
        self._likeness: dict[str, float] = {}
        self._of_reading: dict[ClaimReading, Signs] = {}

    def _kind_of(self, term: str, tie: float) -> str:
        level = next(name for name, least in _LEVELS.items() if tie >= least)
        if period_kind(term):
            return f"{level} period"
        if not telling([term]):
            near = "spending word" if term in words.SPENDING else "plain word"
            return near if tie >= CARRIED else "far word"
        return "name" if any(term in name for name in self.subject.names) else f"{level} word"

    def note_years(self, readings: list[ClaimReading]) -> None:
        for reading in readings:
            for year in reading.years:
                key = reading.file, period_kind(year)
                self._newest[key] = max(year, self._newest.get(key, ""))

    def sign(self, matches: list[Match]) -> None:
        meaning, subject = self.matcher.meaning, self.subject
        texts = list({text: None for m in matches for text in (m.reading.text, m.reading.where) if text})
        self._likeness |= zip(texts, meaning.likeness(subject.text, texts), strict=True)
        for match in matches:
            match.objection = objection(match) or self._of_another_year(match)
            match.signs = self._of_words(match) | self._of_arithmetic(match.reading)
            if match.objection:
                lacked = NAME if match.objection in subject.names.values() else match.objection
                match.signs[f"lacks {lacked}"] = 1
            if not match.reading.parts:
                self._of_reading[match.reading] = self._of_value(match)
            parts = match.reading.parts or [match.reading]
            for part in parts:
                for name, size in self._of_reading.get(part, {}).items():
                    match.signs[name] = match.signs.get(name, 0) + size / len(parts)

    def ask_what_follows(self, matches: list[Match]) -> None:
        """Whether the nearest sentences entail the claim, once it is given their values."""
        meaning, subject = self.matcher.meaning, self.subject
        for match in [m for m in matches if m.reading.premise and m.fit > 0.5][:_MOST_ENTAILED]:
            reading = match.reading
            claim = subject.frame.replace("{}", reading.written)
            inference = meaning.infer(reading.premise, claim)
            match.signs |= {"meaning: follows": inference.entails, "meaning: denied": inference.contradicts}

    def score(self, signs: Signs) -> float:
        return total(signs, self.fitted["meant"])

    def of_nothing(self) -> Signs:
        """The signs that the evidence does not give the value at all."""
        clause, knows, counted = self.matcher.clause, self.matcher.folder.knows, self.subject.counted
        unknown = sum(not any(knows(frozenset([t])) for t in words.widen([term])) for term in clause)
        return {
            "nothing": 1,
            f"nothing, {self.matcher.figure.unit}": 1,
            "nothing, known words": math.log1p(len(clause) - unknown),
            "nothing, unknown words": math.log1p(unknown),
            "nothing, unknown count": bool(counted) and not knows(counted),
        }

    def weigh(self, matches: list[Match]) -> float:
        """Gives each match its chance, and returns the chance that none is meant."""
        scores = np.array([self.score(signs) for signs in (self.of_nothing(), *(m.signs for m in matches))])
        odds = np.exp(scores - scores.max())
        nothing, *chances = (odds / odds.sum()).tolist()
        for match, chance in zip(matches, chances, strict=True):
            match.chance = chance
        return nothing

    def _of_words(self, match: Match) -> Signs:
        """How much of the claim it accounts for."""
        signs: Signs = defaultdict(float)
        for term, cover in match.covers.items():
            exact = match.exact.get(term, 0)
            signs[self._kinds[term]] += exact
            signs["meaning: like word"] += (cover - exact) * self.matcher.worth[term]
        for name, some in (("counted", self.subject.counted), ("next word", self.subject.adjacent)):
            signs[name] = max((match.exact.get(term, 0) for term in some), default=0)
            likest = max((match.covers.get(term, 0) for term in some), default=0)
            signs[f"meaning: {name}"] = likest - signs[name]
        signs["share of words"] = match.share
        signs["no word"] = all(match.exact.get(term, 0) < 0.4 for term in self.subject.tied(CARRIED))
        return signs

    def _of_arithmetic(self, reading: ClaimReading) -> Signs:
        """Whether it is worked out as the claim asks."""
        op, signs = reading.op, {"plain": float(reading.plain), "bare number": not reading.typed}
        signs |= {op: 1, f"{op}, plain": reading.plain} | {f"{op}, asked {kind}": 1 for kind in self._asks}
        if reading.parts:
            signs |= {f"{op} of {reading.pairing}": 1, f"pair of {reading.pairing}": 1}
            signs["backwards"] = reading.number < 0
            signs["part given before"] = sum(part.near for part in reading.parts)
        else:
            signs[f"{op}, {reading.unit}"] = 1
        beside = (figure for figure in self.subject.beside if figure.unit == reading.unit)
        signs["given beside it"] = any(figure.agrees(reading.value) for figure in beside)
        signs["just given"] = any(reading.value == other.value for other in self.earlier[-2:])
        return signs

    def _of_value(self, match: Match) -> Signs:
        """How much of the reading's own description the claim accounts for, and its place in time and context."""
        reading, subject, mentioned = match.reading, self.subject, match.mentioned
        style = "prose" if reading.kind == "prose" else "label"
        label = words.timeless(reading.label) - words.PLAIN_HEADERS
        named = [mentioned.get(term, 0) for term in label]
        unsaid = {term for term in reading.label if mentioned.get(term, 0) < SENTENCE}
        rows = [max((mentioned.get(term, 0) for term in some), default=0) for some in reading.choices]
        signs = {
            f"{style} named": sum(named) / len(named) if named else 0.5,
            f"{style} touched": max(named, default=0),
            f"{style} words unsaid": min(3, len(unsaid & label)),
            f"{style} beside both": bool(words.widen(subject.adjacent) & reading.adjacent),
            f"meaning: {style}": self._likeness.get(reading.text, 0),
            "meaning: rows": self._likeness.get(reading.where, 0.2),
            "rows guessed": bool(reading.guessed),
            "rows unasked": reading.unasked,
            "rows unnamed": sum(tie == 0 for tie in rows),
            "rows named afar": sum(0 < tie < CARRIED for tie in rows),
            "rows named": sum(tie >= CARRIED for tie in rows),
            "marked word unsaid": bool(unsaid & words.MARKED),
            "sense unasked": bool(reading.senses - self._senses),
            "sense asked": bool(reading.senses & self._senses),
            "same measure": bool(reading.measure and self.matcher.figure.measure),
            "one measure": bool(reading.measure) != bool(self.matcher.figure.measure),
            "former": reading.former and not subject.former,
            "revised": reading.revised,
            "made column": reading.is_made,
            f"{self._age(reading)}, said {self._time}": 1,
            "before the document's year": any(
                year not in subject.weights and year < ours and period_kind(year) == period_kind(ours)
                for year in reading.years & reading.words.keys()
                for ours in words.years_in(subject.tied(CONTEXT))
            ),
        }
        for name, others in (("last", self.earlier[-1:]), ("an earlier", self.earlier[-4:-1])):
            others = [part for other in others for part in other.parts or [other]]
            signs[f"file of {name} figure"] = any(other.file == reading.file for other in others)
            others = [other for other in others if other.origin is reading.origin]
            signs[f"source of {name} figure"] = bool(others)
            signs[f"rows of {name} figure"] = any(other.row == reading.row for other in others)
            signs[f"column of {name} figure"] = any(other.column == reading.column != "" for other in others)
        return signs

    def _age(self, reading: ClaimReading) -> str:
        is_old = [year < self._newest.get((reading.file, period_kind(year)), "") for year in reading.years]
        if is_old and all(is_old):
            # A thing that is picked by its name is the same thing in any year.
            is_by_year = any(reading.words.get(year, 0) >= 0.5 for year in reading.years)
            return "earlier year" if is_by_year else "no year"
        if reading.back:
            return "earlier year"
        return "several years" if any(is_old) else "latest year" if is_old else "no year"

    def _of_another_year(self, match: Match) -> str | None:
        """An earlier year's value is no evidence for a claim that gives no sign of looking back."""
        subject, reading = self.subject, match.reading
        looks_back = self._time == "last_year" or subject.former
        if reading.parts or looks_back or self._age(reading) != "earlier year":
            return None
        is_named = any(period_kind(term) for term in match.exact) and (not reading.back or reading.years)
        return None if is_named or subject.says("from", "earliest", "largest", "smallest") else "its period"
