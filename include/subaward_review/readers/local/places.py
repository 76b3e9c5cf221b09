"""Which names are places, and whether they are in the US. Data from GeoNames, under CC BY 4.0."""

import functools
import gzip
import re

from subaward_review.readers.local.words import LEXICON, TRAINED, entries

GAZETTEER = TRAINED / "places.tsv.gz"
ABROAD, MAYBE_ABROAD, HOME, MAYBE_HOME = "abroad", "maybe-abroad", "home", "maybe-home"

_ROWS = [row.split(", ") for row in entries(LEXICON / "states.txt")]
_STATES = [row[0] for row in _ROWS]
_CODES = {name.casefold(): code for code, *names in _ROWS for name in names}
_NAMES = "|".join(map(re.escape, _CODES))
_STATE_FOLLOWS = re.compile(
    rf"(?P<comma>, ?| \()? ?(?:(?P<name>(?i:{_NAMES}))|(?P<code>{'|'.join(_STATES)}))(?!\w)"
)
# These also spell a word or a country, or an Australian state.
_TWO_FACED = re.compile("AL|AR|CA|CO|DE|GA|HI|ID|IL|IN|LA|MA|MD|ME|MT|NE|OH|OK|OR|PA|TN|WA")


@functools.cache
def gazetteer() -> dict[str, tuple[str, str]]:
    """For each name, its tag and the US states that have a place of that name."""
    rows = (row.split("\t") for row in gzip.decompress(GAZETTEER.read_bytes()).decode().split("\n"))
    return {name: (tag, states) for name, tag, states in rows}


def states_of(name: str) -> list[str]:
    """The US states that have a place of this name, that of the largest first."""
    return gazetteer().get(name, ("", ""))[1].split()


def end_of_state(description: str, name: str, end: int) -> int | None:
    """Where the US state ends that follows a name and makes it a US place, as in "Paris, Texas"."""
    found = _STATE_FOLLOWS.match(description, end)
    if found is None:
        return None
    code = found["code"] or _CODES[found["name"].casefold()]
    has_namesake = code in states_of(name)
    if (
        found["code"] in ("IN", "OR")
        and re.match(r" [A-Z]{3}", description[found.end() :])
        and not found["comma"]
    ):
        return None
    # In a list of stops such as "Oslo, New York", these are the next stop.
    if code in ("NY", "WA", "DC", "GA") and not has_namesake and gazetteer().get(name, ("",))[0] == ABROAD:
        return None
    if has_namesake or (not _TWO_FACED.match(code) and (found["comma"] or found["code"])):
        return found.end()
    return found.end() if found["name"] and found["comma"] else None
