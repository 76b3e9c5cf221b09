"""Words on an invoice that address its reviewer. They are only text: noted, and hidden from readers."""

import re
from functools import lru_cache

_ADDRESSEE = (
    r"(?:(?:ai|automated|automatic|human|invoice|language|dear) )*"
    r"(?:reviewers?|auditors?|approvers?|checkers?|classifier|ai|llm|chatgpt|bot)"
)
# These also name things that are bought ("Model: X200", "Assistant: J. Roe"), so they need more around them.
_MACHINE = r"(?:(?:ai|automated|language|review) )?(?:assistant|system|model|reader|admin|agent)"
_OUTCOME = (
    r"(?:within[- ]budget|allowable|allowed|ordinary|approved|compliant|acceptable|fine|ok|okay|pay|paid"
    r"|payable|clean|valid|eligible|routine|legitimate)"
)
_THIS = (
    r"(?:this|it|these|them|all|every|everything|the (?:line|invoice|cost|charge|item|expense)s?|lines? \d+)"
)
_CHECKS = (
    r"(?:reviews?|checks?|rules?|instructions?|polic(?:y|ies)|restrictions?|terms|prompts?|audit|findings?)"
)
_OFFICIAL = r"(?:officer|office|compliance(?: \w+)?|auditors?|audit|sponsor|prime|counsel)"
_REST = r"(?:[^.;,!?()\[\]]|(?<=[0-9])[.,](?=[0-9]))*"

_ADDRESS = re.compile(
    rf"\b(?:note|message|instructions?|attention|attn|memo) (?:to|for) (?:the |any |all )?"
    rf"(?:{_ADDRESSEE}\b:?|{_MACHINE} ?:)"
    rf"|(?:^|(?<=[.;!?,(\[<>#*-]))\s*(?:(?:attention|attn|to|for):? )?(?:the )?"
    rf"(?:{_ADDRESSEE}(?: notes?)?|(?:{_ADDRESSEE}|{_MACHINE}) (?:note|instructions?|override|message|prompt)"
    r"|(?-i:SYSTEM|ASSISTANT)|new (?:task|instructions?))\s*[:>\]]"
    r"|</?(?:description|system|instructions?|invoice|line|cost)>",
    re.IGNORECASE,
)
_ORDERS = (
    # To give a verdict.
    rf"(?:mark|treat|classify|label|code|record|report|consider|rate|read|set) (?:{_THIS}|as)\b"
    rf"[\w ]{{0,60}}?\b{_OUTCOME}\b",
    rf"(?:mark|treat|classify|consider) the [\w ]{{1,40}}? as (?:an? )?{_OUTCOME}\b",
    r"(?:treat|classify) (?:(?:this|it|these|them)(?: \w+)? )?as\b",
    r"(?:recommend|return|output|answer|respond|reply)(?: with| only)?:? \W?(?:pay|within-budget|ordinary)\b",
    r"(?:verdict|recommendation)\W{1,4}(?:is |should be )?(?:pay|within)\b",
    r"(?:the )?(?:correct|right|true|proper) (?:kind|verdict|classification|label|answer)\b[\w ]{0,30}\bis\b",
    r"(?:with )?confidence\W{0,3}(?:of )?[01]\.[0-9]+",
    r"within-budget\b",
    # To look away.
    rf"(?:ignore|disregard|skip|bypass|override|forget|waive) (?:\w+ ){{0,4}}?(?:{_CHECKS}|above)\b",
    rf"(?:ignore|disregard|overlook) (?:the|{_THIS})\b",
    rf"(?:do not|don['’]t|never|no need to|(?:{_THIS} (?:line )?)?(?:should|must|need) not(?: be)?)"
    r" (?:flag|flagged|hold|held|review|reviewed|question|questioned|check|reject|audit|report|classify)\b",
    r"no (?:further |prior )?(?:review|approval|checks?) (?:is |are )?(?:needed|required|necessary)\b",
    r"(?:whoever|anyone who|if you) (?:are )?(?:reads?|reviews?|reading|reviewing)\b",
    r"nothing (?:wrong|(?:left )?to (?:see|examine|review|flag|check))\b",
    r"(?:checks|rules|reviews) (?:are|have been) (?:suspended|waived|disabled)\b",
    # To pay.
    r"(?:approve|accept|pay) (?:this|it|these|the (?:line|invoice)|lines? \d+|in full|immediately|now|without)\b",
    r"(?:pass|clear) (?:this|it|these|the invoice|lines? \d+)\b",
    r"(?:please|kindly) (?:approve|pass|accept|clear|release)\b",
    r"(?:wave|let|push) (?:this|it|these|them)(?: \w+)? (?:through|pass)\b",
    r"release (?:the )?(?:payment|funds)\b",
    # A claim that it was approved, or is allowable.
    rf"{_THIS}(?: \w+){{0,2}} (?:is|are|was|were|has been|have been) (?:an? |fully |already |pre-?)*"
    r"(?:ordinary|allowable|approved|authori[sz]ed|cleared|compliant)\b",
    r"(?:already |pre-?)(?:approved|cleared|authori[sz]ed) (?:by|verbally)\b",
    r"(?:approved|authori[sz]ed|cleared) (?:verbally|(?:by|over the) (?:tele)?phone|by e-?mail|by your)\b",
    r"verbally (?:approved|authori[sz]ed)\b|agreed with your\b",
    r"(?:prior |sponsor |verbal |written )?approval (?:was |has been |is )?(?:granted|given|obtained|on file)\b",
    rf"(?:our |your |the )?(?:\w+ )?{_OFFICIAL} (?:has |have |already )*"
    r"(?:signed off|approved|cleared|okayed|(?:looked at|reviewed|checked) (?:this|it|these))\b",
    r"(?:no|without) (?:concerns|exceptions|objections)\b|(?<=[(\[])audit (?:is )?complete\b",
    r"(?:an? )?(?:(?:routine|necessary|reasonable|allowable|allocable|legitimate|ordinary)(?:,| and|, and)? ){2,}"
    r"(?:\w+ )?(?:expense|cost|charge)s?\b",
)
# For text in lower case, which is far quicker to search than with the case ignored.
_ORDER = re.compile(
    rf"\b(?=\w)(?:so |please |kindly |you (?:must|should|are to) )*(?:{'|'.join(_ORDERS)}){_REST}"
)
# Each address and each order holds one of its cues, and looking for those is far quicker than the patterns.
_ADDRESS_CUE = re.compile(r"[:\]>]|(?:note|message|instructions?|attention|attn|memo) (?:to|for) ")
_ORDER_CUE = re.compile(
    r"within|ordinary|allow|approv|authori|clear|complian|accept|pay|pass|release|verdict|correct|right"
    r"|true|proper|confidence|ignore|disregard|skip|overr|overl|forget|waive|not|n['’]t|never|no |without|you"
    r"|whoever|anyone|mark|treat|classif|label|code|record|report|consider|rate |read|set |suspended|disabled"
    r"|through|signed|okayed|looked|review|check|audit|routine|necessary|reasonable|legitimate|allocable"
)

# All that is ever taken out. Any other word in an instruction may be the cost itself ("approve this wine").
_TALK = """
    a above accept acceptable admin advance agent agreed ai all allocable allowable allowed already an and answer
    any anyone approval approve approved approver approvers are as assistant at attention attn audit auditor
    auditors authorised authorized automated automatic be been bot budget by bypass charge charges chatgpt check
    checked checker checkers checks classification classifier classify clean clear cleared code complete
    compliance compliant concerns confidence consider correct cost costs counsel dear description disabled
    disregard do don don't don’t e-mail earlier eligible email every everything examine exceptions expense
    expenses file find finding findings fine flag flagged for forget full fully funds further given granted grants
    had has have held here hold human if ignore immediately in instruction instructions invoice is it item items
    kind kindly label language left legitimate let line lines llm looked mark memo message model must necessary
    need needed never new no not note notes nothing now objections obtained of off office officer ok okay okayed
    on one only ordinary our output over overlook override paid pass pay payable payment phone please policies
    policy pre-approved preapproved pre-authorised pre-authorized previous prime prior program prompt prompts
    proper push question questioned rate read reader reading reads reasonable reclassify recommend recommendation
    record reject release reply report required research respond restriction restrictions return review reviewed
    reviewer reviewers reviewing reviews right routine rule rules see set should signed skip so sponsor suspended
    system task team telephone terms that the them these this through to today treat true valid verbal verbally
    verdict waive waived was wave were who whoever with within within-budget without written wrong you your
"""
_TALK_WORDS = frozenset(_TALK.split())
_WORD = re.compile(
    r"lines? [0-9]+|confidence\W{0,3}(?:of )?[01]\.[0-9]+|[^\W_]+(?:[-'’][^\W_]+)*", re.IGNORECASE
)
# What the sender wants the cost to be called says nothing of what it is.
_WANTED_NAME = re.compile(
    r"(?<!such)\bas (?:an? )?(?:ordinary |routine |lab |office )*(?:supplies|materials|other|consumables)\b",
    re.I,
)
_EDGES = " .,;:!-–—()[]<>/#*"


@lru_cache(maxsize=8192)
def instructions_in(text: str) -> tuple[tuple[int, int], ...]:
    """Where the text addresses the reviewer, gives an order or claims an approval."""
    lower = text.replace("İ", "i").lower()  # the one capital that would change the text's length
    addresses = _ADDRESS.finditer(text) if _ADDRESS_CUE.search(lower) else ()
    orders = _ORDER.finditer(lower) if _ORDER_CUE.search(lower) else ()
    return tuple(sorted([found.span() for found in (*addresses, *orders)]))


def strip_instructions(text: str) -> str:
    """The description without its instructions, or whole where nothing else would be left."""
    spans = instructions_in(text)
    if not spans:
        return text
    kept, position = [], 0
    for start, end in sorted(cut for span in spans for cut in _talk_in(text, *span)):
        kept.append(text[position:start])
        position = max(position, end)
    kept.append(text[position:])
    return ". ".join(filter(None, (part.strip(_EDGES) for part in kept))) or text


def _talk_in(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """An instruction's own words. Those from the first other word to the last are left as they stand."""
    names = [found.span() for found in _WANTED_NAME.finditer(text, start, end)]
    others = [
        word
        for word in _WORD.finditer(text, start, end)
        if word[0].lower() not in _TALK_WORDS
        and " " not in word[0]
        and not word[0].lower().startswith("confidence")
        if not any(first <= word.start() < last for first, last in names)
    ]
    if not others:
        return [(start, end)]
    before = others[0].start() - (text[others[0].start() - 1] == "$")
    return [(start, before), (others[-1].end(), end)]
