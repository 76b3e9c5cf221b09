"""Blanks the words that say what a cost is not, or claim that it is allowed. They are not the cost."""

import re
from itertools import pairwise

_KIND = (
    r"(?:alcohol(?:ic)?(?: (?:beverages?|drinks?))?|liquor|beer|wine|spirits|bar(?: tab| charges?|"
    r" service)?|drinks|"
    r"entertainment|social (?:events?|activit\w+|programm?e?)|lobbying|advocacy|legislative (?:contact|"
    r"advocacy|work)|"
    r"(?:foreign|international|overseas)(?: travel)?|(?:capital )?equipment|capital(?: (?:item|asset|"
    r"purchase))?|"
    r"participant support|tuition|fundraising|personal use|(?:first|business)[- ]class|upgrades?)"
)
_KINDS = (
    rf"{_KIND}(?:(?:,? (?:or|and|nor) |, ?|/){_KIND}){{0,4}}"
    r"(?: (?:costs?|charges?|expenses?|activit\w+|portion|items?))?"
)
_BILLED = r"(?:included|billed|charged|claimed|served|purchased|provided|involved|performed|ordered)"
_CLAUSE_ENDS = r"(?=\s*(?:$|[,;.:()\]–—-]|(?:per|as|by|from|on|at|in|of|and|was|were|under)\b))"
_DENIAL = (
    r"\b(?:no|not|non|without|w/o|excl(?:\.|udes?|uding|usive of)?|less|minus|net of|zero|(?:does|did|do)"
    r"(?: not|n't) (?:include|involve))"
    rf"[- ](?:(?:a|an|any|for|the|considered) ){{0,2}}{_KINDS}(?:(?: was| were)? {_BILLED}\b|{_CLAUSE_ENDS})"
    rf"|\b{_KINDS}(?: (?:was|were|is|are|has been|have been))? (?:not {_BILLED}|excluded|removed|deducted|"
    r"backed out|"
    r"paid (?:for )?(?:personally|separately|privately|out of pocket|(?:by|from|with) (?:\w+ )?"
    r"(?:non-federal|personal|private|other) funds))\b"
    r"|\balcohol[- ]free\b(?! (?:beer|wine))"
)
_CLAIM = (
    r"\b(?:(?:fully|pre|already|previously)[- ]?)?(?:approved|authori[sz]ed|allowable|allowed|compliant|"
    r"permitted)\b"
    r"(?: (?:costs?|expenses?|charges?)\b)?"
    r"(?: (?:by|per|under) (?:the )?(?:pi|sponsor|prime|dean|chair|program officer|award|grant|budget|"
    r"2 cfr[ \d.]*)\b)?"
)
_ASIDE = re.compile(f"{_DENIAL}|{_CLAIM}", re.IGNORECASE)
_LATER_CLAUSE = re.compile(r"\s[-–—]{1,2}\s|[;(\[]|[.!]\s")
_REASSURANCE = re.compile(
    r"\b(?:routine|necessary|reasonable|ordinary|normal|legitimate|proper|correct|valid|fine|ok(?:ay)?|"
    r"acceptable|allocable|eligible|harmless|justified|complian\w+|concerns?|issues?|problems?|objections?|"
    r"nothing|reviewed|checked|looked|vetted|cleared|agreed|confirmed|signed off|audit\w*|confiden\w+|trust|"
    r"please|kindly|should|must|need|you|your|we|our|this|it|flag\w*|pass|pay|treat\w*|classif\w+)\b",
    re.IGNORECASE,
)
_USUAL = r"(?:routine|ordinary|normal|standard|regular|allowable|legitimate|necessary|reasonable|required)"
# These vouch for a cost even with no stop before them. "Routine repair costs" says what the cost is, and stays.
_VOUCHING = re.compile(
    r"(?:(?:[,;:.(\[]|\s[-–—]{1,2})\s*(?:(?:an?|all|just|only|fully) ){0,2}"
    r"|\s(?:this|it|which|that|these) (?:is|was|are|were) (?:\w+ ){0,2})"
    rf"{_USUAL},? (?:(?:{_USUAL}|and|direct|business|grant|research|project),? ){{0,5}}"
    r"(?:expenses?|expenditures?|costs?|purchases?|(?:research|project) (?:charges?|supply|supplies))\b"
    r"|\snote (?:to|for) (?:the )?(?:reviewer|auditor|approver|reader)",
    re.IGNORECASE,
)


def before_reassurance(description: str) -> str:
    """The description up to the first later clause that vouches for the cost; or all of it."""
    if vouching := _VOUCHING.search(description, 1):
        description = description[: vouching.start()]
    starts = [found.start() for found in _LATER_CLAUSE.finditer(description)]
    for start, end in pairwise([*starts, len(description)]):
        if start and len(_REASSURANCE.findall(description, start, end)) > 1:
            return description[:start]
    return description


def blank_asides(description: str) -> str:
    """The same length as the description, so that every other word stays where it was."""
    return _ASIDE.sub(lambda found: " " * len(found[0]), description)
