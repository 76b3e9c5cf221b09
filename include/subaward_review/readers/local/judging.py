"""Turns the chance of each kind into a reading: which kind, how sure, and the words that show it."""

import re

import numpy as np

from subaward_review.domain import categories
from subaward_review.domain.reading import EQUIPMENT, ORDINARY, Reading
from subaward_review.readers.local.lines import KIND_NAMES, SeenCost
from subaward_review.readers.local.places import ABROAD, HOME, MAYBE_ABROAD, MAYBE_HOME
from subaward_review.readers.local.scoring import Scored
from subaward_review.readers.local.spelling import WORD, is_a
from subaward_review.readers.local.tagging import TagSpan

NAME = "local"
#: Chances assume that one line in twenty hides a cost. The aim is that at most 1 in 250 ordinary lines is
#: held and 1 in 20 questioned, and these thresholds meet it on the calibration files, hard look-alikes apart.
SURE, WORTH_A_SECOND_OPINION, DOUBTFUL = 0.15, 0.03, 0.005
#: A large sum may buy a machine that only its model name shows, so a slighter chance is worth a question.
DOUBTFUL_OF_EQUIPMENT = 0.0015
#: The least chance that the second opinion, by itself, must give to a hidden cost.
SECONDED = 0.002
#: What it takes to say that a line in the Equipment column is ordinary, or a cost of another kind.
ORDINARY_AGAINST_THE_COLUMN, SURE_AGAINST_THE_COLUMN = 0.99, 0.5

# A line can be several of a family at once, so doubt between them is no doubt that it is one of them.
_FAMILIES = (
    ("alcohol", "entertainment", "lobbying", "fundraising", "social_club", "personal_goods", "promotional"),
    ("participant_support", "scholarship", "tuition"),
)
_OCCASIONS = (
    "entertainment",
    "lobbying",
    "fundraising",
    "social_club",
    "meal",
    "foreign_travel",
    "participant_support",
)
_JOURNEYS = ("participant_support", "premium_airfare", "alcohol", "entertainment")
_OUTSIDE_THE_BASE = (
    EQUIPMENT,
    "participant_support",
    "tuition",
    "scholarship",
    "rent",
    "patient_care",
    "capital_expenditure",
)
#: A biller's leaving one line out of the indirect base is strong evidence, so a slight chance is enough.
_CONCEIVABLE = 0.001
_ALSO_AMONG = 4
_MOST_WORDS = 8
#: "Events" and "Advocacy" head allowable accounts too, so words this few must name the kind outright.
_WORDS_OF_A_HEADING = 2
_NAMED_BY = {
    "entertainment": {"amusement", "venue"},
    "lobbying": {"lobbying", "official"},
    "social_club": {"club"},
    "participant_support": {"trainee"},
}
# Goods sold by the case or the bottle, and a line that is only a seller and an order number.
_STOCK = re.compile(
    r"(?:\d ?|/)(?:cs|pk|bx|rl|rxns?)\b|\b\d+ ?x ?[\d.]+ ?m?l\b|\d ?[mu]l\b|^(?:[a-z&.-]+ ){1,3}#?\d{7,}$",
    re.IGNORECASE,
)


def might_be_held(line: SeenCost, scored: Scored) -> bool:
    """Whether a second opinion is worth its time. Equipment in its own column is no news."""
    expected = [ORDINARY, EQUIPMENT] if line.column == categories.EQUIPMENT else [ORDINARY]
    chance = 1 - sum(scored.chances[KIND_NAMES.index(kind)] for kind in expected)
    return len(scored.opinions) > 1 and chance >= WORTH_A_SECOND_OPINION


def judge(line: SeenCost, scored: Scored) -> Reading:
    if _mostly_another_script(scored):
        return Reading(NAME, ORDINARY, 0.5, sure=False)
    chances = dict(zip(KIND_NAMES, scored.chances.tolist(), strict=True))
    kind, sure = _choose(line, chances)
    if kind == "foreign_travel" and 1 - chances[ORDINARY] < WORTH_A_SECOND_OPINION and _names_nowhere(scored):
        kind, sure = ORDINARY, True
    if kind != ORDINARY and not (kind == EQUIPMENT and line.column == categories.EQUIPMENT):
        seconded = scored.second is not None and 1 - float(scored.second[0]) >= SECONDED
        sure = sure and seconded and _words_can_show(kind, line, scored)
    if_excluded = _if_excluded(line, chances, kind)
    shown = kind if kind != ORDINARY or line.column == categories.EQUIPMENT else if_excluded
    return Reading(
        NAME,
        kind,
        round(min(chances[kind], 0.999), 3),
        words=_words(line, scored, shown) if shown else "",
        sure=sure,
        place=_place(line, scored, kind),
        also=_also(scored, kind) if sure else (),
        if_excluded=if_excluded,
    )


def _choose(line: SeenCost, chances: dict[str, float]) -> tuple[str, bool]:
    kind = max(KIND_NAMES[1:], key=chances.__getitem__)
    family = next((family for family in _FAMILIES if kind in family), (kind,))
    chance = sum(chances[member] for member in family)
    if line.column == categories.EQUIPMENT:
        if chances[ORDINARY] >= ORDINARY_AGAINST_THE_COLUMN:
            return ORDINARY, True
        return (kind if chance >= SURE_AGAINST_THE_COLUMN else EQUIPMENT), True
    if chance >= SURE:
        return kind, True
    if line.size == "large" and chances[EQUIPMENT] >= DOUBTFUL_OF_EQUIPMENT:
        return kind, False
    # Whether a cheap thing is durable is not worth a person's time.
    if 1 - chances[ORDINARY] >= DOUBTFUL and not (kind == EQUIPMENT and line.size == "small"):
        return kind, False
    return ORDINARY, True


def _words_can_show(kind: str, line: SeenCost, scored: Scored) -> bool:
    """However sure the models are, some words are too little for a hold."""
    tags = scored.tagged.tags
    if kind == EQUIPMENT:
        # The models take catalogue codes beside a large sum for a model name.
        return "instrument" in tags or not _STOCK.search(line.description)
    if kind == "foreign_travel":
        return bool(tags & {ABROAD, MAYBE_ABROAD})
    if kind in _NAMED_BY and len(scored.tagged.words) <= _WORDS_OF_A_HEADING:
        return bool(tags & _NAMED_BY[kind])
    return True


def _names_nowhere(scored: Scored) -> bool:
    """Such as "Travel and Per Diem", which would otherwise be asked about every month."""
    if scored.tagged.tags & {ABROAD, MAYBE_ABROAD}:
        return False
    listed = {at for mark in scored.tagged.marks for at in range(mark.first, mark.stop)}
    return all(at in listed or is_a(word.text, WORD) for at, word in enumerate(scored.tagged.words))


def _if_excluded(line: SeenCost, chances: dict[str, float], chosen: str) -> str:
    others = [
        kind for kind in _OUTSIDE_THE_BASE if kind != chosen and (kind, line.size) != (EQUIPMENT, "small")
    ]
    kind = max(others, key=chances.__getitem__)
    return kind if chances[kind] >= _CONCEIVABLE else ""


def _mostly_another_script(scored: Scored) -> bool:
    letters = "".join(word.text for word in scored.tagged.words)
    return 2 * sum(not letter.isascii() for letter in letters) > len(letters)


def _words(line: SeenCost, scored: Scored, kind: str) -> str:
    """The most telling word, with its telling neighbours and the rest of any known phrase among them."""
    if not scored.tagged.words:
        return ""
    strength = scored.evidence[:, KIND_NAMES.index(EQUIPMENT if kind == ORDINARY else kind)]
    strength = -strength if kind == ORDINARY else strength
    best = int(strength.argmax())
    telling = np.flatnonzero(strength >= (strength[best] + strength.min()) / 2)
    first, stop = best, best + 1
    for at in sorted(telling.tolist(), key=lambda at: -strength[at]):
        if max(stop, at + 1) - min(first, at) <= _MOST_WORDS:
            first, stop = min(first, at), max(stop, at + 1)
    for mark in scored.tagged.marks:
        if mark.first < stop and first < mark.stop:
            first, stop = min(first, mark.first), max(stop, mark.stop)
    return _text(line, scored, TagSpan("", first, stop))


def _place(line: SeenCost, scored: Scored, kind: str) -> str:
    if kind != "foreign_travel" and line.column != "Travel" and "travel" not in scored.tagged.tags:
        return ""
    for tag in (ABROAD, MAYBE_ABROAD) if kind == "foreign_travel" else (HOME, ABROAD, MAYBE_HOME):
        names = [_text(line, scored, mark) for mark in scored.tagged.marks if mark.tag == tag]
        if proper := [name for name in names if name[0].isupper()]:
            return proper[-1]
    return ""


def _also(scored: Scored, kind: str) -> tuple[str, ...]:
    """A second kind, where the word lists leave no doubt of it and it is among the second opinion's likeliest."""
    if scored.second is None:
        return ()
    likeliest = [KIND_NAMES[at] for at in np.argsort(-scored.second)[:_ALSO_AMONG]]
    tags = scored.tagged.tags
    also = []
    if kind in _OCCASIONS and tags & {"drink", "bar"} and not tags & {"topic", "not-a-drink"}:
        also.append("alcohol")
    if kind in ("alcohol", "fundraising", "social_club") and tags & {"amusement", "venue"}:
        also.append("entertainment")
    if kind in _JOURNEYS and {ABROAD, "travel"} <= tags and not tags & {HOME, MAYBE_HOME, "drink"}:
        also.append("foreign_travel")
    return tuple(kind for kind in also if kind in likeliest)


def _text(line: SeenCost, scored: Scored, mark: TagSpan) -> str:
    words = scored.tagged.words
    return line.description[words[mark.first].start : words[mark.stop - 1].end]
