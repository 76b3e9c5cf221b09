"""What each clause says of the costs in it: that they need approval, need none, are forbidden or are allowed.

A clause with no stance of its own takes its lead-in's or its heading's.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from subaward_review.agreements.boxes import VERB
from subaward_review.agreements.cues import INDIRECT
from subaward_review.agreements.statements import Statement, main_clause

CONSENT = (
    r"(?:approv(?:al|als|ed|e|es|ing)|\ba yes\b|consent|authori[sz](?:ation|ed)|(?<=written )authority"
    r"|permission|sign-?off"
    r"|clear(?:ance|ed)|concurrence|go-ahead|green light|assent|leave, |say-so|\bok(?:ay)?\b)"
)
_PAID = (
    r"(?:charg|bill|reimburs|paid|pay|us(?:e|ed)\b|go (?:to|for|on)|spen[dt]|expend|allow|permit|fund|claim|invoic"
    r"|cover|(?<!participant )support|purchas|buy|incur|accept|eligible|recover|includ|authori[sz]ed\W*$)"
)
_WAIVED = re.compile(
    r"\b(?:not|n't|never|no longer|nor) (?:\w+ ){0,2}?(?:requir|req'?d|need|subject|have to|necessary)"
    r"|\bneedn't|\bneeds? not\b|\bwaive[sdr]|\bexempt"
    rf"|\b(?:requires?|needs?|with) no\b|\bno (?:[\w'-]+ ){{0,4}}{CONSENT}|\bno need\b"
    r"|\bno (?:other )?(?:costs?|purchases?|expen\w+|items?) (?:requires?|needs?)\b(?!.*\b(?:unless|until)\b)"
    r"|(?<!be )pre-?approved|(?:already|hereby) (?:been )?(?:approved|authorized)"
    r"|\b(?:removed|deleted|struck|lifted) from|\bneither\b.*\b(?:requires?|needs?)\b"
    r"|(?:requirement|restriction).*\b(?:removed|lifted|deleted|does not apply)"
    r"|: (?:no|n|none|n/a)\W*$|\b(?:needs?|requires?) none|\bno need\b|\bnothing\b.{0,40}\b(?:requires?|needs?)\b"
)
_APPROVAL = re.compile(
    rf"(?:prior|advance|written|pre-?)[ -]?(?:[\w'-]+ ){{0,2}}?{CONSENT}"
    rf"|(?:requir|need|subject to|conditione?|contingent|obtain|seek|request|secur|get|ask)\w*\b[^.;]{{0,50}}{CONSENT}"
    rf"|{CONSENT}[^.;]{{0,50}}\b(?:in advance|beforehand|before|first|prior to|ahead|required|needed"
    rf"|necessary|precondition|prerequisite)|(?:must|ha(?:s|ve) to) (?:first )?(?:be )?{CONSENT}"
    rf"|\b(?:must|shall)\b[^.;]{{0,70}} for {CONSENT}"
    r"|(?:without|unless|until|(?:save|except) (?:with|upon|on|as|when|where|after|by)"
    r"|only (?:with|after|if|when|once))\b[^.;]{0,50}"
    rf"(?:{CONSENT}|agree)|\b(?:ask|check with|write to|contact|consult"
    r"|hear from)\b[^.;]{0,40}\b(?:before|first)\b"
)
FORBIDDEN = re.compile(
    r"un-?allow|non-?(?:allowable|reimbursable)|disallow|prohibit|forbid|ineligible|\bbarred|\bbanned"
    r"|off[- ]limits|excluded (?:from (?:reimburs|payment)|costs|expenses|items)"
    r"|(?:\bnot|n't|cannot|\bnever|\bnor|in no (?:event|case)"
    rf"|under no circumstances?)\b,? (?:[\w'-]+,? ){{0,4}}?{_PAID}"
    rf"|{_PAID}\w* (?:for )?(?:neither|no|nothing)\b|\b(?:no|none of|neither)\b[^.;]{{0,120}}\b(?:may"
    rf"|shall|will|can|is|are) (?:to )?(?:be )?(?:an? )?{_PAID}"
)
_ALLOWED = re.compile(
    r"\b(?:is|are|remains?|be) (?:\w+ )?(?:allowable|allowed|permitted|approved|authorized|eligible|fine"
    r"|reimbursable|reimbursed|billable|chargeable|covered|acceptable)"
    r"|\bmay (?!not)\w+|(?<!not )\ballowable\W*$|^allow(?:able|ed)|allow\w+\??: yes"
)
_ELSEWHERE = re.compile(
    rf"mtdc|modified total|\bbase\b|(?:bear|carr\w+|subject to|\bno|assessed|charged on) {INDIRECT}"
    rf"|(?<!or ){INDIRECT}[^.;]*\b(?:on|to)\b|\bus(?:e|ed) (?:the|such|any) equipment"
    r"|certif(?![^.;]*\bnot (?:be )?(?:charg|bill))|title to|dispos|disclos|insur"
)
_JOINT = re.compile(
    r";|,? (?=(?:but|however(?!,)|whereas|while|although|though|yet)\b)|, (?=and |nor )| (?=and )"
    r"|, (?=not )|[–—] (?=but|no )"
)
_COMMA = re.compile(r", |;")
_SPEAKS_OF_APPROVAL = re.compile(
    rf"{CONSENT}|agree[sd]\b|\b(?:ask|check with|write to|contact|consult|hear from)"
)
#: Whatever that pattern matches holds one of these.
APPROVAL_STEMS = (
    *(
        "approv",
        "consent",
        "authori",
        "permission",
        "sign",
        "clear",
        "concurrence",
        "go-ahead",
        "green light",
    ),
    *("assent", "leave, ", "say-so", "ok", "a yes", "agree", "ask", "check with", "write to", "contact"),
    *("consult", "hear from"),
)
_ASKED_AHEAD = re.compile(
    r"\brequest\w*\b[^.;]{0,80}\b(?:must|shall)\b[^.;]{0,60}\b(?:in advance|beforehand)|must be requested in advance"
)
_ECHO_END = re.compile(r"\b(?:does|do|is|are|may|can) ?not\W*$|\b(?:does|do)(?:[,.]|$)")
_WITHOUT = re.compile(rf"\bwithout\b[^.;]{{0,50}}(?:{CONSENT}|asking)")
_NEGATION = re.compile(
    r"\b(?:no|not|non|none|never|cannot|neither|nor|nothing)\b|n't|un-?allow|non-?allow|nonreimb|disallow"
    r"|prohibit|forbid|ineligible|barred|banned|off.limits|excluded"
)
_NO_CURE = re.compile(
    r"\b(?:even (?:with|if)|regardless|with or without|whether or not)\b"
    r"|no (?:\w+ )?approval (?:can|will|may|makes|cures)|cannot be approved"
)


@lru_cache(maxsize=256)
def stance_of(clause: str) -> str:
    """approval, waived, forbidden, allowed, elsewhere (it is about the indirect base, say), or blank."""
    holds = clause.__contains__
    negated = _NEGATION.search(clause)
    forbids = negated and FORBIDDEN.search(clause)
    if forbids and _NO_CURE.search(clause):
        return "forbidden"
    if any(map(holds, APPROVAL_STEMS)) and _SPEAKS_OF_APPROVAL.search(clause):
        only_with = re.search(r"\bno [^.;]*\b(?:without|unless|until)\b", clause)
        if _WAIVED.search(re.sub(r", which [^,]*,", "", clause)) and not only_with:
            return "waived"
        if not negated and _WITHOUT.search(clause):
            return "waived" if VERB.search(clause) or "allow" in clause else ""
        if _APPROVAL.search(clause):
            return "approval"
    if holds("request") and not holds(" no ") and _ASKED_AHEAD.search(clause):
        return "approval"
    if ": n" in clause and re.search(r"(?:allow\w+|reimbursable|eligible)\??: (?:no|n|never)\W*$", clause):
        return "forbidden"
    if _ELSEWHERE.search(clause):
        return "elsewhere"
    if forbids:
        return (
            "allowed"
            if re.search(r"\b(?:not|no longer) (?:\w+ )?(?:unallowable|prohibited)", clause)
            else "forbidden"
        )
    return "allowed" if _ALLOWED.search(clause) else ""


def clauses_of(statement: Statement) -> Iterator[tuple[int, int, str]]:
    """A sentence is cut only between parts that each take a stance, so that a list stays with its verb."""
    plain = statement.plain
    label, colon, rest = plain.partition(": ")
    start = (
        len(label) + 2
        if colon and VERB.search(rest) and not VERB.search(label) and stance_of(rest) and stance_of(label)
        else 0
    )
    # After "While ...", a bare comma may be all that parts two clauses.
    pattern = _COMMA if re.match(r"(?:while|although|though|whereas|unlike) ", plain) else _JOINT
    joints = (
        list(pattern.finditer(plain, start))[:40] if len(VERB.findall(plain)) > 1 or " not " in plain else []
    )
    spans = []
    while joints:
        left = next((n for n, joint in enumerate(joints) if _is_clause(plain[start : joint.start()])), None)
        if left is None or not _is_clause(plain[joints[left].end() :]):
            break
        # Of the places where the next clause might begin, the most emphatic one before its own verb.
        open_ = [j for j in joints[left:] if not _is_clause(plain[joints[left].end() : j.start()])]
        cut = max(
            open_,
            key=lambda j: (
                plain[j.end() :].lstrip()[:3] in ("but", "how", "whe", "whi", "alt"),
                j[0] == ";",
                j[0] == ", ",
                j.start() if j[0] == ";" else -j.start(),
            ),
        )
        spans.append((start, cut.start()))
        start, joints = cut.end(), [joint for joint in joints if joint.start() > cut.start()]
    spans.append((start, len(plain)))
    before = stance_of(statement.previous.plain) if statement.previous and _ECHO_END.search(plain) else ""
    for start, end in spans:
        clause = plain[start:end]
        stance = stance_of(clause) or _echo(clause, before) or _inherited(statement, clause)
        yield start, end, stance
        before = stance


def _is_clause(text: str) -> bool:
    return bool(
        VERB.search(text)
        and (
            stance_of(text)
            or re.search(
                r"\b(?:not|none|does|do|is|are)\W*$|\bretained|\bstill\b"
                r"|\b(?:required|needed|necessary) (?:for|to)\b",
                text,
            )
        )
    ) or bool(re.match(r"(?:but |though |although |yet )?not ", text))


def _echo(clause: str, before: str) -> str:
    """ "... but equipment does not" and "... and so does foreign travel" lean on the clause before."""
    if re.search(r"\b(?:does|do|is|are|may|can) ?not\W*$|^(?:but |though |although |yet )?not ", clause):
        return {
            "approval": "waived",
            "waived": "approval",
            "forbidden": "allowed",
            "allowed": "forbidden",
        }.get(before, "elsewhere")
    if before == "approval" and re.search(r"\bnot (?:required|needed|necessary)\b|s? none\b", clause):
        return "waived"
    return (
        "approval"
        if before == "waived"
        and re.search(r"\b(?:does|do)(?:,|\W*$)|\bis (?:required|needed)|\bretained|\bstill\b", clause)
        else ""
    )


def _inherited(statement: Statement, clause: str) -> str:
    earlier = statement.previous
    if earlier and re.search(
        r"^(?:so|nor|neither) (?:is|are|does|do|may|will)|\bthe same\b"
        r"|^(?:this|these|they|that) (?:includes?|are|applies|covers)|\blikewise\b|\b(?:too|as well)\W*$",
        clause,
    ):
        return stance_of(earlier.plain)
    if VERB.search(main_clause(clause)) or statement.box.in_table:
        return ""
    if re.search(r"\$[0-9,.]+$", clause) and not statement.lead:
        return ""
    if (
        earlier
        and not statement.lead
        and stance_of(earlier.plain)
        and (re.search("following|these|below", earlier.plain) or not VERB.search(earlier.plain))
        and not re.match(r"no |refrain|avoid", clause)
    ):
        return stance_of(earlier.plain)
    if statement.lead and (stance := stance_of(statement.lead.plain)):
        if re.search(r"[:–—-] (?:no|n|n/a|not applicable)\W*$", clause):
            return {"approval": "waived", "forbidden": "allowed", "allowed": "forbidden"}.get(stance, "")
        return stance
    return stance_of(statement.heading.rpartition(" / ")[2]) if len(clause) < 160 else ""
