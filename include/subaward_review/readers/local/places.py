"""Which names are places, and whether they are in the US. Data from GeoNames, under CC BY 4.0."""

import functools
import gzip
import re

from subaward_review.readers.local.words import TRAINED

GAZETTEER = TRAINED / "places.tsv.gz"
ABROAD, MAYBE_ABROAD, HOME, MAYBE_HOME = "abroad", "maybe-abroad", "home", "maybe-home"

_STATES = dict(
    pair.split(" ", 1)
    for pair in """AL Alabama,AK Alaska,AZ Arizona,AR Arkansas,CA California,CO Colorado,CT Connecticut,
    DE Delaware,DC D.C,FL Florida,GA Georgia,HI Hawaii,ID Idaho,IL Illinois,IN Indiana,IA Iowa,KS Kansas,
    KY Kentucky,LA Louisiana,ME Maine,MD Maryland,MA Massachusetts,MI Michigan,MN Minnesota,MS Mississippi,
    MO Missouri,MT Montana,NE Nebraska,NV Nevada,NH New Hampshire,NJ New Jersey,NM New Mexico,NY New York,
    NC North Carolina,ND North Dakota,OH Ohio,OK Oklahoma,OR Oregon,PA Pennsylvania,RI Rhode Island,
    SC South Carolina,SD South Dakota,TN Tennessee,TX Texas,UT Utah,VT Vermont,VA Virginia,WA Washington,
    WV West Virginia,WI Wisconsin,WY Wyoming,PR Puerto Rico,GU Guam,VI USVI""".replace("\n    ", "").split(
        ","
    )
)
_CODES = {name.casefold(): code for code, name in _STATES.items()}
_STATE_FOLLOWS = re.compile(
    rf"(?P<comma>, ?| \()? ?(?:(?P<name>(?i:{'|'.join(map(re.escape, _CODES))}))|(?P<code>{'|'.join(_STATES)}))\b"
)
# These also spell a word or a country, or an Australian state.
_TWO_FACED = frozenset("AL AR CA CO DE GA HI ID IL IN LA MA MD ME MT NE OH OK OR PA TN WA".split())


@functools.cache
def gazetteer() -> dict[str, tuple[str, str]]:
    """For each name, its tag and the US states that have a place of that name."""
    rows = (row.split("\t") for row in gzip.decompress(GAZETTEER.read_bytes()).decode().split("\n"))
    return {name: (tag, states) for name, tag, states in rows}


def end_of_state(description: str, name: str, end: int) -> int | None:
    """Where the US state ends that follows a name and makes it a US place, as in "Paris, Texas"."""
    found = _STATE_FOLLOWS.match(description, end)
    if found is None:
        return None
    code = found["code"] or _CODES[found["name"].casefold()]
    has_namesake = code in gazetteer().get(name, ("", ""))[1].split()
    if (
        found["code"] in ("IN", "OR")
        and re.match(r" [A-Z]{3}", description[found.end() :])
        and not found["comma"]
    ):
        return None
    if has_namesake or (code not in _TWO_FACED and (found["comma"] or found["code"])):
        return found.end()
    return found.end() if found["name"] and found["comma"] and code != "GA" else None
