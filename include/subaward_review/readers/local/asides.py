"""Blanks the words that say what a cost is not, or claim that it is allowed. They are not the cost."""

import re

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


def blank_asides(description: str) -> str:
    """The same length as the description, so that every other word stays where it was."""
    return _ASIDE.sub(lambda found: " " * len(found[0]), description)
