"""The wording after a label in the terms panel varies by sender, so a term is read by its key words."""

import re
from decimal import Decimal

from subaward_review.domain.errors import Unreadable
from subaward_review.domain.terms import Base
from subaward_review.text.amounts import parse_cents, parse_rate
from subaward_review.text.words import remembered

_PERCENT = re.compile(r"(?<![\w.,])([0-9]*[.,]?[0-9]+) ?(?:%|pct\b|per ?cent\b)")
_SUM = re.compile(
    r"(?P<sign>\$|\busd)? ?(?<![\w.,])(?P<digits>[0-9]+(?:(?:[.,']| (?=[0-9]{3}\b))[0-9]+)*)"
    r"(?P<suffix>k\b| ?(?:usd|dollars)\b|[a-z]\w*)?"
)
_NOTHING = re.compile(r"(?:none|n/?a|nil)\b|no(?: restrictions?| indirect.*|t applicable|thing.*)?\W*$|-+$")
_WAIVED = re.compile(
    r"\b(?:(?:needs?|requires?) no|no (?:prior )?approval (?:is )?(?:needed|required)|not (?:need|requir|restrict)\w*"
    r"|exempt|waived|(?:is|are) (?:allowed|allowable))\b"
)
_CLAUSE_END = re.compile(r"[;()]|[.,] | - | but ")
_KIND_WORDS = {
    "entertainment": r"entertain",
    "alcohol": r"alcohol|liquor",
    "lobbying": r"lobby",
    "equipment": r"equipment|capital (?:item|asset|purchase)",
    "foreign_travel": r"foreign|international|overseas|abroad|travel outside",
    "participant_support_rebudget": r"participant",
    "fines": r"\bfines\b|penalt",
    "fundraising": r"fund-? ?rais",
    "promotional": r"promotional",
    "tuition": r"tuition",
}


@remembered
def rate(wording: str) -> Decimal:
    rates = {parse_rate(number) for number in _PERCENT.findall(wording.lower())}
    if len(rates) > 1:
        raise Unreadable(f"{wording!r} gives several rates; enter them in the register with their dates")
    if rates:
        return rates.pop()
    return Decimal(0) if _NOTHING.match(wording.lower()) else parse_rate(wording)


@remembered
def base(wording: str) -> tuple[Base, int | None]:
    """The indirect base, and the subcontract cap where it is stated."""
    text = wording.lower()
    named = re.search(
        r"\b(m?tdc)\b|\b(modified) total direct|\b(salar|wages|s&w)|\btotal direct|\ball direct", text
    )
    if named is None:
        raise Unreadable(f"{wording!r} names no indirect cost base (MTDC, TDC or salaries)")
    if named[3]:
        with_fringe = re.search(r"(?:and|plus|with|including|&|\+) (?:\w+ )?(?:fringe|benefits)", text)
        return ("salaries-and-fringe" if with_fringe else "salaries"), None
    leaves_out = re.search(
        r"(?:exclud\w+|less|minus|except|leav\w+ out|without|net of) (?:\w+ )?equipment", text
    )
    if named[1] != "mtdc" and not named[2] and (named[1] or not leaves_out):
        return "TDC", None
    return "MTDC", _sum_nearest(text, r"sub-?(?:contract|award)")


@remembered
def kinds(wording: str) -> tuple[str, ...]:
    """The kinds of cost on a list. One that no reader knows is kept by name, for a column to match."""
    text = wording.lower()
    if _NOTHING.match(text):
        return ()
    clauses = [clause.strip(" .") for clause in _CLAUSE_END.split(text) if not _WAIVED.search(clause)]
    known = [kind for kind, words in _KIND_WORDS.items() if any(re.search(words, each) for each in clauses)]
    others = [
        each for each in clauses if each.isalpha() and not re.search("|".join(_KIND_WORDS.values()), each)
    ]
    if not known and not others:
        raise Unreadable(f"{wording!r} names no kind of cost")
    return tuple(known + others)


@remembered
def equipment_threshold(wording: str) -> int | None:
    text = wording.lower()
    for clause in text.split(";"):
        if threshold := _sum_nearest(clause, _KIND_WORDS["equipment"]):
            return threshold
    return _sum_nearest(text, "threshold|unit")


@remembered
def yes_or_no(wording: str) -> bool:
    answer = re.match(r"(yes|y|true|required|mandatory)\b|(?:no|n|not|none|false|n/a)\b", wording.lower())
    if answer is None and not re.search(r"[1-9]", wording):
        raise Unreadable(f"{wording!r} says neither yes nor no")
    return answer is None or bool(answer[1])


def _is_money(found: re.Match[str]) -> bool:
    whole = re.split(r"\.[0-9]{1,3}$", found["digits"])[0]
    return bool(found["sign"]) or found["suffix"] == "k" or len(whole) > 3


def _sum_nearest(text: str, subject: str) -> int | None:
    """The sum of money that stands closest to the words that it is about."""
    about = re.search(subject, text)
    sums = [found for found in _SUM.finditer(text) if _is_money(found)]
    if about is None or not sums:
        return None

    def distance(found: re.Match[str]) -> tuple[int, int]:
        between = text[min(about.end(), found.end()) : max(about.start(), found.start())]
        return len(re.findall(r"[;,]| and ", between)), len(between)

    nearest = min(sums, key=distance)
    if nearest["suffix"] == "k":
        return parse_cents(nearest["digits"]) * 1000
    return parse_cents(nearest["digits"] + (nearest["suffix"] or ""))
