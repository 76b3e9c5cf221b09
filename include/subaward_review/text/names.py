"""Whether two names are one organisation's."""

from itertools import accumulate

from rapidfuzz.distance import OSA

from subaward_review.text.words import remembered, words_of

_SHORT = {"univ": "university", "u": "university", "inst": "institute", "coll": "college", "ctr": "center"}
_SHORT |= {"centre": "center", "hosp": "hospital", "natl": "national", "lab": "laboratory", "med": "medical"}
_SHORT |= {"dept": "department", "fdn": "foundation", "assn": "association", "tech": "technology"}
_SHORT |= {"st": "saint", "mt": "mount", "co": "company", "intl": "international"}
_EMPTY = frozenset(
    words_of("the of and at for inc incorporated llc ltd limited corp corporation pty gmbh plc")
)
#: What an organisation is, as opposed to which one.
KINDS = frozenset(
    words_of(
        "university college institute center hospital laboratory foundation association school academy"
        " company society council museum department clinic trust alliance agency district authority"
        " polytechnic regents trustees board corporation inc llc ltd consortium coalition network group"
    )
)


@remembered
def name_words(name: str) -> tuple[str, ...]:
    return tuple([_SHORT.get(word, word) for word in words_of(name) if word not in _EMPTY])


@remembered
def same_organisation(one: str, other: str) -> bool:
    """A longer or shorter form is the same: "Regents of Eastfell University" and "Eastfell Univ.".

    "Eastfell State University" is not, since a word stands inside the shorter name and not around it.
    """
    shorter, longer = sorted((name_words(one), name_words(other)), key=lambda words: len("".join(words)))
    if not set(shorter) - KINDS:
        return shorter == longer and bool(shorter)
    if sorted(shorter) == sorted(longer) or shorter == ("".join(word[0] for word in longer),):
        return True
    # Spacing is not compared, since OCR loses it, as it may lose a letter of a long name.
    whole, part = "".join(longer), "".join(shorter)
    if len(part) > 15 and OSA.distance(part, whole, score_cutoff=1) <= 1:
        return True
    starts = [0, *accumulate(map(len, longer))]
    return any(whole.startswith(part, at) and at + len(part) in starts for at in starts)
