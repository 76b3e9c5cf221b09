"""Words as terms that can be compared: stems, periods such as "@mar", and proper names."""

import re
from collections.abc import Iterable
from configparser import ConfigParser
from datetime import date
from decimal import Decimal
from functools import cache, lru_cache
from importlib.resources import files

import yaml

from subaward_review.text import words
from subaward_review.text.dates import MONTHS
from subaward_review.text.names import KINDS

Terms = frozenset[str]

_LEXICON = yaml.safe_load(files(__package__).joinpath("lexicon.yaml").read_text(encoding="utf-8"))
_WORDINGS = ConfigParser(interpolation=None, delimiters="=")
_WORDINGS.read_string(files(__package__).joinpath("wordings.ini").read_text(encoding="utf-8"))
_GRAMMAR = frozenset(words.words_of(_LEXICON["grammar"]))
IRREGULAR = dict(pair.split(":") for pair in _LEXICON["irregular"].split())
MONTH_TERMS = tuple(f"@{name[:3]}" for name in MONTHS)
_PERIODS = {word: f"@{word[:3]}" for name in (*MONTHS, "sept") for word in (name, name[:3])}
_PERIODS |= {word: f"@{word}" for word in ("q1", "q2", "q3", "q4", "y1", "y2", "y3", "y4", "y5")}
_PERIODS |= {str(year): f"@{year}" for year in range(1950, 2050)}
_NTH = {
    word: n
    for n, both in enumerate(("first one", "second two", "third three", "fourth four"), 1)
    for word in both.split()
}
#: Each group's name is the one word that stands for its phrases.
_PHRASE = re.compile(
    r"\b(?:(?P<indirect>f ?& ?a|facilities (?:and|&) administrative)|(?P<pi>principal investigators?)"
    r"|(?P<copi>co[- ]?(?:pi|(?:principal )?investigator)s?)|(?P<costshare>cost[- ]?shar(?:e|es|ed|ing))"
    r"|(?P<inkind>in[- ]kind)|(?P<budget>set aside)|(?P<due>(?:no|not) later than)|(?P<nonfederal>non-federal)"
    r"|(?P<oncampus>on[- ]campus)|(?P<offcampus>off[- ]campus)|(?P<mtdc>modified total direct costs?)"
    r"|(?P<cumulative>to[- ]date|so far|since (?:inception|the start))|(?P<period>period of performance)"
    r"|(?P<thisperiod>(?:this|current|(?:for|during|in) the) (?:reporting )?(?:quarter|period|month)(?! of))"
    r"|(?P<nth>first|second|third|fourth|1st|2nd|3rd|4th)[- ](?:budget |project )?(?P<of>quarter|half|year)"
    r"|(?P<label>quarter|year|yr|budget period|bp) ?(?P<small>[1-5]|one|two|three|four)(?![.,]?\d)"
    r"|(?P<q4>(?:last|final) quarter(?= of))|h(?P<half>[12])|(?P<centile>\d\d)(?:th|st|nd|rd)[- ]percentile"
    r"|fy ?'?(?:20)?(?P<fy>\d\d)|(?P<letter>[a-z])-(?P<serial>\d+)|(?<=[a-z]-)(?P<id>20\d\d)(?=-\d{3})"
    r"|20\d\d[-–/](?P<ending>1[3-9]|[2-4]\d)(?![-/]\d)|(?P<year>20\d\d)(?:[-/](?P<month>0[1-9]|1[0-2])(?:[-/]\d\d)?|(?P<q>q[1-4])))\b",
    re.IGNORECASE,
)
_ENDINGS = [
    re.compile(pattern)
    for pattern in (
        r"(?<=\w\w[^e])ed$|(?<=\w{3})ing$",
        r"(?<=\w{5})(?<!quart)(?<!comput)[eo]r$",
        r"(?<=\w{5})(?<!committ)(?:ation|ment|ance|ence|ant|ate|at|ion|ee)$|(?<=\w{3})e$",
        r"(?<=\w\w([b-df-hj-rt]))\1$",
    )
]
_CAPITAL = r"[A-ZÀ-ÖØ-Þ][\w'’&-]*"
_CAPITALS = re.compile(rf"(?<![\w'’-]){_CAPITAL}(?:(?:(?<=\b[A-Z])\.| &)? {{1,3}}{_CAPITAL})*")
#: Words after which a small number names a thing, and counts nothing.
NUMBERED = (
    "amendment|modification|mod|phase|aim|task|step|cohort|round|version|revision|release|milestone|objective"
    "|wave|tier|grade|invoice"
)
_NUMBERED = re.compile(rf"\b(?:{NUMBERED}) (?:no\. ?|#)?(\d+(?:\.\d+)*)\b(?!,\d)", re.IGNORECASE)
#: The "B" of "Site B", which is a word of its own.
_LETTER = re.compile(r"(?:(?<=[a-z] )|^(?=.$))([A-HJ-Z])(?![\w&'’$-]|\. ?\w| &)")


class Term(str):
    """A stem that remembers a word which it came from, for the encoder."""

    __slots__ = ("word",)
    word: str


@cache
def wording(*kinds: str) -> str:
    """A pattern for any wording of these kinds."""
    return "|".join(re.sub(r",\s+", "|", _WORDINGS["wordings"][kind]) for kind in kinds)


@cache
def cue_of(*kinds: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w-])(?:{wording(*kinds)})(?!\w)")


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    """The term for one of `words_of`, or "" for a word of grammar."""
    if word in _PERIODS:
        return _PERIODS[word]
    if word in _GRAMMAR or (len(word) == 1 and word.isalpha()):
        return ""
    if not word.isalpha():
        return word.lstrip("0") or "0"
    root = IRREGULAR.get(word, word)
    root = root[:-3] + "y" if len(root) > 4 and root.endswith("ied") else root
    for ending in _ENDINGS:
        root = ending.sub("", root)
    term = Term(root)
    term.word = word
    return term


def _one_word(found: re.Match[str]) -> str:
    if number := (found["nth"] or found["small"] or "").lower():
        nth, kind = _NTH.get(number, number[0]), (found["of"] or found["label"]).lower()
        if kind == "half":
            return "q1 q2" if number in ("first", "1st") else "q3 q4"
        return f"q{nth}" if kind == "quarter" else f"y{nth}"
    if found["ending"]:
        return f"20{found['ending']}"
    if found["half"]:
        return "q1 q2" if found["half"] == "1" else "q3 q4"
    if found["centile"]:
        return f"p{found['centile']}"
    if found["year"]:
        return f"{found['year']} {found['q'] or MONTHS[int(found['month']) - 1]}"
    if found["letter"] or found["id"]:
        return f"{found['letter'] or 'x'}{found['serial'] or found['id']}"
    return f"fy 20{found['fy']}" if found["fy"] else found.lastgroup or ""


def words_of(text: str) -> tuple[str, ...]:
    plain = text.replace("_", " ").replace(" may ", " ").replace("’s ", " ").replace("'s ", " ")
    return words.words_of(_PHRASE.sub(_one_word, _LETTER.sub(r"\g<1>0", plain.replace("#", " "))))


def in_order(text: str) -> list[str]:
    return [term for word in words_of(text) if (term := stem(word))]


@lru_cache(maxsize=4096)
def terms(text: str) -> Terms:
    return frozenset(in_order(text))


def _listed(text: str) -> Terms:
    return frozenset().union(*map(terms, text.split()))


SPENDING = _listed(_LEXICON["spending"])
FILLER = _listed(_LEXICON["filler"]) - SPENDING
THINGS = _listed(_LEXICON["things"])
NARROWING = _listed(_LEXICON["narrowing"])
RECORDS = _listed(_LEXICON["records"])
PLAIN_HEADERS = _listed(_LEXICON["plain_headers"])
CREDITS = terms("refund credit rebate reversal returned")
DEDUCTIONS = (CREDITS - terms("return")) | _listed(_LEXICON["deductions"])
MARKED = _listed(_LEXICON["marked"])
FORMER = terms("original previous old former superseded initial")
_KINDS = terms(" ".join(KINDS))
_NO_NAME = SPENDING | terms("project grant subaward total year quarter period date amount category report")
_SENSES = {name: (_listed(firm), _listed(loose)) for name, (firm, loose) in _LEXICON["senses"].items()}
#: A unit's word, its family, and its size within that family.
MEASURES = {
    word: (family, Decimal(str(size)))
    for family, sizes in enumerate(_LEXICON["measures"])
    for word, size in sizes.items()
}
_ALIKE: dict[str, Terms] = {}
for _group in map(_listed, _LEXICON["alike"]):
    _ALIKE |= {term: _ALIKE.get(term, frozenset()) | _group for term in _group}


def index_of(held: Iterable[Terms]) -> dict[str, list[int]]:
    """The places at which each term stands."""
    index: dict[str, list[int]] = {}
    for place, some in enumerate(held):
        for term in some:
            index.setdefault(term, []).append(place)
    return index


def periods_in(some: Iterable[str]) -> Terms:
    return frozenset(term for term in some if term[0] == "@")


def widen(some: Iterable[str]) -> Terms:
    """These terms, and the trade's other words for them."""
    return frozenset().union(*[_ALIKE.get(term, (term,)) for term in some])


def telling(some: Iterable[str]) -> Terms:
    """The terms that say what a claim is about."""
    return frozenset(some) - FILLER - SPENDING


def senses(some: Terms, loosely: bool = False) -> Terms:
    return frozenset(
        name for name, (firm, loose) in _SENSES.items() if some & firm or (loosely and some & loose)
    )


def sense_terms(names: Iterable[str]) -> Terms:
    return frozenset(term for name in names for some in _SENSES[name] for term in some)


def measure_in(some: Iterable[str]) -> str:
    """The first unit of measure among some words, or ""."""
    spellings = (form for word in some for form in (word, word.removesuffix("s")))
    return next((form for form in spellings if form in MEASURES), "")


def period_kind(term: str) -> str:
    """Such as "month", or "" for a term that is no period."""
    if term[0] != "@":
        return ""
    if term[1].isdigit():
        return "year"
    return "month" if term in MONTH_TERMS else {"q": "quarter", "y": "project year", "s": "span"}[term[1]]


def timeless(some: Iterable[str]) -> Terms:
    return frozenset(term for term in some if term[0] != "@")


def years_in(some: Iterable[str]) -> Terms:
    return frozenset(term for term in some if term[0] == "@" and period_kind(term).endswith("year"))


def periods_of(day: date) -> Terms:
    return frozenset((MONTH_TERMS[day.month - 1], f"@q{(day.month + 2) // 3}", f"@{day.year}"))


def names_in(text: str, opens: bool = True) -> dict[Terms, str]:
    """Runs of capitalised words. Where the text `opens` a sentence, a first word on its own is not one."""
    names = {}
    for found in _CAPITALS.finditer(text):
        spelt = re.sub(r"-[a-z].*|['’]s?$", "", found[0])
        head, _, tail = spelt.partition(" ")
        if opens and not any(map(str.isalnum, text[: found.start()].rpartition(":")[2])):
            is_verb = head.lower() in IRREGULAR or (len(head) > 5 and head.endswith(("ed", "ly")))
            if is_verb or senses(terms(head)) or not (tail or head.isupper()):
                spelt, head = tail.strip(), ""  # "Hired Ana Ruiz"
        # Past its first word even filler is part of a name: "Harbor Holdings" is not "Harbor Scientific".
        name = timeless(terms(spelt) - (terms(head) & FILLER) - _NO_NAME)
        is_short_form = spelt.lower() in MEASURES or (spelt.isupper() and name <= _ALIKE.keys())
        if telling(name) - _KINDS and len(spelt) > 1 and not is_short_form:
            names[name] = spelt
    return names | {terms(found[1]): found[0] for found in _NUMBERED.finditer(text) if len(found[1]) != 4}
