"""Marks the words of a description with what the word lists know: a drink, an instrument, a place abroad."""

import functools
import re
from itertools import takewhile
from typing import NamedTuple

from subaward_review.readers.local import people, places, spelling
from subaward_review.readers.local.asides import blank_asides
from subaward_review.readers.local.words import LEXICON, Word, entries, key_of, split

_LONGEST_PHRASE = 5
_AIRPORTS = {"airport-abroad": places.ABROAD, "airport-home": places.HOME}
_FOREIGN, _DOMESTIC = (places.ABROAD, places.MAYBE_ABROAD), (places.HOME, places.MAYBE_HOME)
_PLACES = _FOREIGN + _DOMESTIC
_FLYING = re.compile(
    r"\b(?:air\w*|fl(?:ights?|ts?|y|ew)|fares?|r/?t|round.?trip|one.way|tkt|tickets?|airport)\b", re.I
)
_LEG = re.compile(r"\b[A-Z]{3}(?:(?: ?(?:[-–/>→]|->) ?| to | TO )[A-Z]{3}\b)+")


class TagSpan(NamedTuple):
    tag: str
    #: The words that it covers, as a slice.
    first: int
    stop: int


class Tagged(NamedTuple):
    words: list[Word]
    marks: list[TagSpan]

    @property
    def tags(self) -> set[str]:
        return {mark.tag for mark in self.marks}

    def part(self, first: int, stop: int) -> "Tagged":
        inside = [mark for mark in self.marks if first <= mark.first and mark.stop <= stop]
        return Tagged(self.words[first:stop], [TagSpan(tag, a - first, b - first) for tag, a, b in inside])


class _Lexicon(NamedTuple):
    tags: dict[str, tuple[str, ...]]
    airports: dict[str, str]
    #: The first words of longer phrases.
    openings: frozenset[str]
    #: What the word lists hold, apart from the gazetteer.
    spellings: frozenset[str]


def tag(description: str) -> Tagged:
    """As the models read it: with slips mended, and one word in place of each person's name."""
    text = blank_asides(description)
    return marked(text, _without_names(text, [Word(_mended(word), *at) for word, *at in split(text)]))


def marked(text: str, words: list[Word]) -> Tagged:
    """The longest known phrase wins, so that "root beer" is no beer and "New Mexico" is not Mexico."""
    marks, at = [], 0
    while at < len(words):
        stop, name, tags = _longest(words, at)
        if not tags and (airport := _airport(text, words[at])):
            tags = (airport,)
        could_be_a_town = any(found in _PLACES for found in tags) or (
            not tags and text[words[at].start].isupper()
        )
        state = places.end_of_state(text, name, words[stop - 1].end) if could_be_a_town else None
        if state and (tags or text[words[at].end] == ","):
            stop, tags = sum(word.end <= state for word in words), (places.HOME,)
        marks += [TagSpan(found, at, stop) for found in tags]
        at = stop
    return Tagged(words, marks if _FLYING.search(text) else _nearer_home(words, marks))


@functools.lru_cache(maxsize=1 << 16)
def _mended(word: str) -> str:
    return word if word in _lexicon().tags else spelling.mended(word, _lexicon().spellings)


def _without_names(text: str, words: list[Word]) -> list[Word]:
    """A known phrase, such as "Jack Daniels" or "Santa Fe", is no part of a name."""
    found = [_longest(words, at) for at in range(len(words))]
    on_pay = any("staff" in tags for _, _, tags in found)
    kept, at = [], 0
    while at < len(words):
        near = list(takewhile(lambda each: " " not in each[1], found[at : at + 3]))
        length = people.name_length(text, words[at : at + len(near)], [each[2] for each in near], on_pay)
        stop = at + length if length else found[at][0]
        kept += [Word(people.PERSON, words[at].start, words[stop - 1].end)] if length else words[at:stop]
        at = stop
    return kept


def _nearer_home(words: list[Word], marks: list[TagSpan]) -> list[TagSpan]:
    """On the road from Boise, Moscow is probably the one in Idaho."""

    def states(mark: TagSpan) -> list[str]:
        return places.states_of(" ".join(word.text for word in words[mark.first : mark.stop]))

    near = {state for mark in marks if mark.tag in _DOMESTIC for state in states(mark)[:2]}
    return [
        mark._replace(tag=places.MAYBE_HOME if mark.tag == places.MAYBE_ABROAD else places.MAYBE_ABROAD)
        if mark.tag in _FOREIGN and near.intersection(states(mark))
        else mark
        for mark in marks
    ]


def _longest(words: list[Word], at: int) -> tuple[int, str, tuple[str, ...]]:
    lexicon = _lexicon()
    longest = _LONGEST_PHRASE if words[at].text in lexicon.openings else 1
    for stop in range(min(at + longest, len(words)), at, -1):
        name = " ".join(word.text for word in words[at:stop])
        if tags := lexicon.tags.get(name) or _singular(name, lexicon):
            return stop, name, tags
    return at + 1, words[at].text, ()


def _singular(name: str, lexicon: _Lexicon) -> tuple[str, ...]:
    if len(name) < 4 or not name.endswith("s"):
        return ()
    forms = [name[:-1], re.sub(r"(?<=[hsxo])es$", "", name), re.sub(r"ies$", "y", name)]
    return next((tags for form in forms if (tags := lexicon.tags.get(form)) and tags[0] not in _PLACES), ())


def _airport(text: str, word: Word) -> str | None:
    """Three capitals spell many things, so they are an airport only on a route or beside a word of flying."""
    found = _lexicon().airports.get(text[word.start : word.end])
    if found is None:
        return None
    for leg in _LEG.finditer(text):
        if leg.start() <= word.start < leg.end():
            known = sum(code in _lexicon().airports for code in re.findall("[A-Z]{3}", leg[0]))
            if known > 1:
                return found
    if not _FLYING.search(text):
        return None
    return places.MAYBE_ABROAD if found == places.ABROAD else places.MAYBE_HOME


@functools.cache
def _lexicon() -> _Lexicon:
    listed: dict[str, tuple[str, ...]] = {}
    airports: dict[str, str] = {}
    for path in sorted(LEXICON.glob("*.tags")):
        heading = ""
        for line in entries(path):
            if line.startswith("["):
                heading = line.strip("[]")
            elif heading in _AIRPORTS:
                airports |= dict.fromkeys(line.split(), _AIRPORTS[heading])
            else:
                for name in filter(None, map(key_of, line.split(","))):
                    listed[name] = tuple(dict.fromkeys((*listed.get(name, ()), heading)))
    tags = {name: (found,) for name, (found, _) in places.gazetteer().items()} | listed
    openings = frozenset(name.split()[0] for name in tags if " " in name)
    return _Lexicon(tags, airports, openings, frozenset(listed))


def known_tags() -> list[str]:
    return sorted({found for tags in _lexicon().tags.values() for found in tags})
