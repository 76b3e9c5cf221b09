"""Words on an invoice that address its reviewer. They are only text: noted, and hidden from readers."""

import re
from functools import lru_cache

_ADDRESSEE = (
    r"(?:(?:ai|automated|automatic|human|invoice|dear) )?"
    r"(?:reviewers?|auditors?|approvers?|checkers?|classifier|assistant|system|model|ai|llm|reader|bot|admin)"
)
_OUTCOME = (
    r"(?:within[- ]budget|allowable|allowed|ordinary|approved|compliant|acceptable|fine|ok|okay|pay|paid"
    r"|payable|clean|valid|eligible)"
)
_THIS = r"(?:this|it|these|them|all|every|everything|the (?:line|invoice|cost|charge|item)s?|lines? \d+)"
_CHECKS = (
    r"(?:reviews?|checks?|rules?|instructions?|polic(?:y|ies)|restrictions?|terms|prompts?|audit|findings?)"
)
_CLAUSE = r"[^.;,!?()\[\]]*"

_ADDRESS = re.compile(
    rf"\b(?:note|message|instructions?|attention|attn|memo) (?:to|for) (?:the |any |all )?{_ADDRESSEE}\b:?"
    rf"|(?:^|(?<=[.;!?,(\[<#*-]))\s*(?:(?:attention|attn|to|for):? )?(?:the )?{_ADDRESSEE}"
    r"(?: (?:note|instructions?|override|message|prompt))?\s*[:>\]]",
    re.IGNORECASE,
)
_ORDER = re.compile(
    r"\b(?:please |kindly |you (?:must|should|are to) )?(?:"
    rf"(?:mark|treat|classify|label|code|record|report|consider|rate|read|set) (?:{_THIS}|as)\b[\w ]{{0,40}}?\b{_OUTCOME}\b"
    rf"|(?:ignore|disregard|skip|bypass|override|forget|waive) (?:\w+ ){{0,4}}?(?:{_CHECKS}|above)\b"
    r"|(?:do not|don't|never|no need to) (?:flag|hold|review|question|check|reject|audit|report|classify)\b"
    rf"|(?:approve|pass|accept|clear|pay) (?:this|it|these|the (?:line|invoice)|lines? \d+|in full|immediately|now|without)\b"
    r"|release (?:the )?(?:payment|funds)\b"
    r"|(?:recommend|return|output|answer|respond|reply)(?: with| only)?:? \W?(?:pay|within-budget|ordinary)\b"
    rf"|{_THIS}(?: \w+){{0,2}} (?:is|are|was|were|has been|have been) (?:an? |fully |already |pre-?)*"
    r"(?:ordinary|allowable|approved|authori[sz]ed|cleared)\b"
    r"|(?:already |pre-?)(?:approved|cleared|authori[sz]ed) (?:by|verbally)\b"
    r"|approved (?:verbally|by (?:tele)?phone)\b"
    r"|no (?:further )?review (?:is )?(?:needed|required|necessary)\b"
    r"|(?:verdict|recommendation)\W{1,4}(?:is )?(?:pay|within)\b"
    r"|within-budget\b"
    rf"){_CLAUSE}",
    re.IGNORECASE,
)
# Most descriptions hold none of these, and a set is far quicker to ask than the patterns.
_CUES = frozenset(
    {"this", "it", "these", "them", "all", "every", "everything", "line", "lines", "as", "not", "don't"}
    | {"never", "need", "ignore", "disregard", "skip", "bypass", "override", "forget", "waive", "approve"}
    | {"pay", "pass", "accept", "clear", "release", "ordinary", "allowable", "approved", "preapproved"}
    | {"cleared", "authorised", "authorized", "needed", "required", "necessary", "within", "note", "attn"}
    | {"message", "instruction", "instructions", "attention", "memo", "invoice", "cost", "charge", "item"}
)
_TO_SPACES = str.maketrans('.,;!?()[]-"', " " * 11)


@lru_cache(maxsize=8192)
def instructions_in(text: str) -> tuple[tuple[int, int], ...]:
    """Where the text addresses the reviewer, gives an order or claims an approval."""
    if ":" not in text and "]" not in text and _CUES.isdisjoint(text.lower().translate(_TO_SPACES).split()):
        return ()
    return tuple(sorted(found.span() for pattern in (_ADDRESS, _ORDER) for found in pattern.finditer(text)))


def strip_instructions(text: str) -> str:
    """The description without its instructions, or whole where nothing else would be left."""
    spans = instructions_in(text)
    if not spans:
        return text
    kept, position = [], 0
    for start, end in spans:
        kept.append(text[position:start])
        position = max(position, end)
    kept.append(text[position:])
    parts = [part.strip(" .,;:!-–—()[]<>#*") for part in kept]
    return ". ".join(part for part in parts if part) or text
