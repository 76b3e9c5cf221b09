"""Makes more lines from the bank's own, by changes whose effect on the label is known."""

import functools
import random
import tomllib
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from subaward_review.domain.reading import EQUIPMENT, ORDINARY, Cost
from subaward_review.evals.corpus.bank import INNOCENT
from subaward_review.readers.local.lines import KIND_NAMES
from subaward_review.readers.local.places import ABROAD, HOME, MAYBE_ABROAD, MAYBE_HOME, gazetteer
from subaward_review.readers.local.tagging import TagSpan
from training.bank import Example, example_of

_PLACES = (ABROAD, MAYBE_ABROAD, HOME, MAYBE_HOME)
# One such item makes a whole line its kind, whatever else the line lists.
_TAINTING = ("alcohol", "entertainment", "lobbying")
_RARE = 300
_GUISES = Path(__file__).with_name("guises.toml")


def varied(examples: list[Example], seed: int) -> list[Example]:
    chance = random.Random(seed)
    short = [one for one in examples if _kind(one) == ORDINARY and len(one.tagged.words) < 9]
    goods = [one for one in short if one.line.column in ("Supplies", "Materials", "Other")]
    counts, made = Counter(one.kind for one in examples), []
    for one in examples:
        made += (
            _elsewhere(one, chance) + _on_another_road(one, chance) + _in_the_equipment_column(one, chance)
        )
        if one.cost.category in INNOCENT and chance.random() < (0.05 if _kind(one) == ORDINARY else 0.12):
            made.append((_kind(one), _booked_elsewhere(one.cost, chance)))
        if _kind(one) in (ORDINARY, *_TAINTING) and chance.random() < 0.08:
            parts = chance.sample([one.cost.description, chance.choice(goods).cost.description], 2)
            made.append((_kind(one), replace(one.cost, description="; ".join(parts))))
        if _kind(one) == ORDINARY and chance.random() < 0.08:
            made.append((ORDINARY, replace(one.cost, description=_jargon(goods, chance))))
        # The rare kinds have few lines, so each is shown in more guises.
        for _ in range(1 if counts[one.kind] > _RARE else 6):
            if chance.random() < 0.12:
                guise = chance.choice((_with_a_slip, _as_posted))
                made.append((_kind(one), replace(one.cost, description=guise(one.cost.description, chance))))
        if (
            one.line.column in ("Personnel", "Consultant")
            and _kind(one) == ORDINARY
            and len(one.tagged.words) < 5
            and chance.random() < 0.6
        ):
            made.append((ORDINARY, replace(one.cost, description=_with_a_name(one.cost.description, chance))))
    return [example_of(kind, cost) for kind, cost in made]


@functools.cache
def _guises() -> dict[str, Any]:
    return tomllib.loads(_GUISES.read_text("utf-8"))


def _with_a_slip(text: str, chance: random.Random) -> str:
    """A letter of a long word dropped, doubled or swapped with the next."""
    inside = [at for at in range(2, len(text) - 2) if text[at - 2 : at + 3].isalpha()]
    if not inside:
        return text
    at = chance.choice(inside)
    one, other = text[at], text[at + 1]
    return text[:at] + chance.choice((other, one + one + other, other + one)) + text[at + 2 :]


def _as_posted(text: str, chance: random.Random) -> str:
    """With the words that a ledger puts around any cost."""
    return chance.choice(_guises()["postings"]).format(text)


def _booked_elsewhere(cost: Cost, chance: random.Random) -> Cost:
    """Under another innocent column, and often behind its heading."""
    words = chance.choice(_guises()["headings"]).format(cost.description)
    return Cost(chance.choice((words, words, cost.description)), chance.choice(INNOCENT), cost.amount_cents)


def _with_a_name(role: str, chance: random.Random) -> str:
    """A name that is also a telling word, in forms that the reader does not always know for a name."""
    given, surname = (chance.choice(_guises()[part].split()) for part in ("given_names", "surnames"))
    name = chance.choice((f"{given} {surname}", f"{surname}, {given}", f"{surname} {given[0]}", surname))
    return chance.choice((f"{name}, {role}", f"{role} - {name}", f"{role} ({name})"))


def _jargon(goods: list[Example], chance: random.Random) -> str:
    """Words that mean nothing to the reader, which are no reason to hold a line."""

    def word() -> str:
        return chance.choice(chance.choice(goods).tagged.words).text

    return " ".join(word()[:3] + word()[-3:] for _ in range(chance.randint(1, 5)))


def _elsewhere(one: Example, chance: random.Random) -> list[tuple[str, Cost]]:
    """The same trip to another place: abroad, or a US town that may share a foreign city's name."""
    tags = {mark.tag for mark in one.tagged.marks}
    places = [mark for mark in one.tagged.marks if mark.tag in _PLACES and _is_destination(one, mark)]
    if not places or one.line.column != "Travel" or chance.random() < 0.3:
        return []
    last = places[-1]
    if _kind(one) == "foreign_travel" and last.tag == ABROAD and chance.random() < 0.3:
        return [("foreign_travel", _moved(one, [last], [chance.choice(_names(ABROAD))]))]
    if _kind(one) != ORDINARY or last.tag != HOME or tags & {ABROAD, MAYBE_ABROAD}:
        return []
    town = chance.choice(_names(chance.choice((HOME, MAYBE_HOME, "namesake"))))
    return [
        (ORDINARY, _moved(one, [last], [town])),
        ("foreign_travel", _moved(one, [last], [chance.choice(_names(ABROAD))])),
    ]


def _on_another_road(one: Example, chance: random.Random) -> list[tuple[str, Cost]]:
    """A journey with several stops, moved to one state; and the same with one of its stops abroad."""
    stops = [mark for mark in one.tagged.marks if mark.tag in _PLACES]
    in_a_row = all(
        b.first == a.stop or (b.first == a.stop + 1 and _is_destination(one, b)) for a, b in pairwise(stops)
    )
    if _kind(one) != ORDINARY or not in_a_row or not any(_is_destination(one, mark) for mark in stops[1:]):
        return []
    made = []
    for _ in range(3):
        towns = chance.choice([towns for towns in _towns().values() if len(towns) > 20])
        names = [chance.choice(towns[:8]), *chance.choices(towns, k=len(stops) - 1)]
        made.append((ORDINARY, _moved(one, stops, names)))
        if "mileage" in one.cost.description.lower():
            continue
        names[chance.randrange(1, len(names))] = chance.choice(_names("only abroad"))
        made.append(("foreign_travel", _moved(one, stops, names)))
    return made


@functools.cache
def _towns() -> dict[str, list[str]]:
    """Each state's places, its well-known ones first."""
    towns = defaultdict(list)
    for name, (tag, states) in sorted(gazetteer().items(), key=lambda row: row[1][0] != HOME):
        for state in states.split()[: 1 if tag in (HOME, MAYBE_HOME) else None]:
            towns[state].append(name.title())
    return towns


def _is_destination(one: Example, mark: TagSpan) -> bool:
    return mark.first > 0 and one.tagged.words[mark.first - 1].text in ("to", "in")


def _moved(one: Example, stops: list[TagSpan], names: list[str]) -> Cost:
    text, words = one.cost.description, one.tagged.words
    for mark, name in reversed(list(zip(stops, names, strict=True))):
        text = text[: words[mark.first].start] + name + text[words[mark.stop - 1].end :]
    return replace(one.cost, description=text)


@functools.cache
def _names(tag: str) -> list[str]:
    if tag == "only abroad":
        return [name.title() for name, found in gazetteer().items() if found == (ABROAD, "")]
    if tag == "namesake":
        return [
            f"{name.title()}, {state}"
            for name, (found, states) in gazetteer().items()
            if found == ABROAD
            for state in states.split()
        ]
    return [name.title() for name, (found, _) in gazetteer().items() if found == tag]


def _in_the_equipment_column(one: Example, chance: random.Random) -> list[tuple[str, Cost]]:
    tags = {mark.tag for mark in one.tagged.marks}
    looks_after_it = (
        _kind(one) == ORDINARY and "instrument" in tags and tags & {"upkeep", "hire", "consumable"}
    )
    if (looks_after_it or _kind(one) == EQUIPMENT) and chance.random() < 0.2:
        return [(_kind(one), replace(one.cost, category="Equipment"))]
    return []


def _kind(one: Example) -> str:
    return KIND_NAMES[one.kind]
