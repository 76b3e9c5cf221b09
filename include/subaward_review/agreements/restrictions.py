"""What may not be charged and what needs approval: each kind of cost takes the stance of its clause."""

import re
from collections.abc import Iterator

from subaward_review.agreements.boxes import DEFINITION
from subaward_review.agreements.findings import Findings, Found
from subaward_review.agreements.stances import APPROVAL_STEMS, CONSENT, FORBIDDEN, clauses_of, stance_of
from subaward_review.agreements.statements import Statement

_MOVE = (
    r"re-?budget|transfer|\bmov(?:e|es|ed|ing|ement)\b|reallocat|shift|redirect|divert|out of"
    r"|reprogram|other (?:categor|purpose|use)|(?:any|some)thing else|reduc"
)
KINDS = {
    kind: re.compile(pattern)
    for kind, pattern in {
        "alcohol": r"alcohol(?! (?:research|swab|abuse|use|consum|intake|depend|exposure))|liquor|\bbeer\b|\bwine\b",
        "entertainment": r"entertain|amusement|social (?:activit|event)",
        "lobbying": r"lobby|influenc\w+ (?:\w+ )?legislat",
        "equipment": (
            r"(?<!rental of )(?<!telecommunications )(?<!surveillance )equipment"
            r"(?! (?:rental|maintenance|threshold|repair|lease))|capital (?:asset|item|purchase)"
        ),
        "foreign_travel": (
            r"(?:foreign|international|int'?l\.?|overseas|non-?domestic|non-u\.?s\.?"
            r"|out-of-country)(?: (?:and|or) domestic| air)? (?:travel|trip)"
            r"|(?:travel\w*|trips?|journeys?|visits?)\W+(?:\w+ ){0,4}(?:abroad|overseas|foreign|international"
            r"|(?:outside|beyond|out) (?:of )?the (?:united|u\.?s|country|50|fifty)"
            r"|(?:an)?other countr)"
        ),
        "participant_support": r"(?:participant|trainee)[- /]+(?:\w+ )?(?:support|costs?|funds)",
        "tuition": r"tuition",
        "scholarship": r"scholarship|fellowship",
        "rent": r"\brent\b|rental (?:costs?|of (?:space|facilit))|space rental",
        "patient_care": r"patient[- ]care",
        "capital_expenditure": (
            r"capital (?:expenditure|improvement)|(?<!rule of )(?<!rules of )construction|renovation"
            r"|alterations(?! (?:of|to) (?:this|the (?:agreement|terms|scope)))"
        ),
        "fines": r"\bfines\b|penalties",
        "fundraising": r"fund-? ?raising",
        "social_club": (
            r"(?:social|country|dining|athletic)(?:,? (?:or |and )?\w+){0,2} clubs?"
            r"|club (?:membership|dues)"
        ),
        "personal_goods": r"personal use|personal (?:goods|items|expenses)",
        "promotional": r"promotional|souvenir|memorabilia",
        "bad_debt": r"bad debt",
        "meal": r"\bmeals\b",
        "premium_airfare": r"(?:first|business|premium)[- ]class|premium (?:air|cabin|fare)",
    }.items()
}
#: Whatever KINDS matches holds one of these. Most clauses hold none, and are passed over quickly.
_STEMS = (
    *(
        "alcohol",
        "liquor",
        "beer",
        "wine",
        "entertain",
        "amusement",
        "social",
        "lobby",
        "legislat",
        "equipment",
    ),
    *(
        "capital",
        "travel",
        "trip",
        "journey",
        "visit",
        "participant",
        "trainee",
        "tuition",
        "scholarship",
        "fellowship",
    ),
    *(
        "rent",
        "patient",
        "construction",
        "renovation",
        "alterations",
        "fines",
        "penalties",
        "raising",
        "club",
    ),
    *("personal", "promotional", "souvenir", "memorabilia", "debt", "meals", "class", "premium"),
)
#: What is done with equipment once it is owned is no charge to the subaward.
_NOT_A_PURCHASE = re.compile(
    r"(?<!or )(?<!and )(?<!, )\b(?:dispos\w+|disposition|sell|sale|encumber|lend|relocat\w+|title|inventory)"
    r"(?:,? (?:or |and )?(?!buy|purchas|acqui)\w+){0,4}? equipment"
    r"|(?:covered|prohibited) telecommunications?(?: \w+){0,3} equipment|(?:furnished|loaned|existing) equipment"
    r"|\b(?:names?|logos?|marks|insignia)\b[^.;]{0,80}promotional"
)
_NEVER_ALLOWED = ("alcohol", "entertainment", "lobbying")
#: Enough, where the cost is one that no federal award pays for.
_REFUSES = re.compile(
    r"\b(?:no|not|never|cannot|nothing|none|neither|unable|avoid|refrain)\b|n't|\bkept? (?:off|out)"
    r"|\b(?:left|leave|keep|stays?) (?:\w+ ){0,4}off\b"
    r"|\b(?:reject|refus|unpaid|returned|den(?:y|ied)|exclud|declin|strike|struck|deduct|restrict|barred"
    r"|bars|rule[sd] out)"
    r"|\bfree (?:of|from)\b|own (?:expense|cost)|\boutside (?:this|the)"
)
COMPLIANCE = re.compile(
    r"\b(?:irb|iacuc|ibc|institutional review board|animal care and use|biosafety|human subjects?"
    r"|vertebrate animals?"
    r"|recombinant|select agents?|stem cell|radiation safety|export control|dual use"
    r"|conflicts? of interest)\b"
)
_COMPLIANCE_STEMS = (
    *("irb", "iacuc", "ibc", "review board", "animal", "safety", "human", "recombinant", "select agent"),
    *("stem cell", "export", "dual use", "conflict"),
)
_REFUSAL_STEMS = ("cost", "charg", "funds", "reimburs", "allow", "prohibit", "eligib", "such ")
#: A short line that looks like a heading, and yet states something.
_SAYS_SO = re.compile(r"required|requires|not allow|needed|\w (?:unallowable|prohibited)\W*$|^no |only with")
_EXCEPTION = re.compile(
    r"\b(?:other than|except(?:ing)?(?: for)?(?! that)|excluding|apart from|but not|with the exception of"
    r"|unlike(?![^,]*, which)"
    r"|as distinct from)\b[^,;)]*"
)
#: Every word of a clause that says what is needed, and not for what.
_BARE = re.compile(
    rf"\b(?:\w+'s|{CONSENT}|prior|written|advance|in|writing|is|are|be|not|no|required?s?|needed|needs?"
    r"|must|shall|first|the|of|by|from|for|to"
    r"|pte|sponsor|university|all|any|each|its|our|(?:un)?allow\w+|prohibited|purchases?|acquisitions?"
    r"|trips?|subject|obtained)\b"
)
_SMALL_ONLY = re.compile(
    r"\b(?:under|below|less than)\b|\b(?:listed|itemized|identified|named|included|shown|already) in\b"
    r"|\bbudgeted\b|\bdomestic\b.*\bonly"
)


def find_restrictions(statements: list[Statement], findings: Findings) -> None:
    lifted: dict[str, Found] = {}
    defined = _defined_lists(statements)
    for statement in statements:
        if statement.is_heading and not statement.lead and not _SAYS_SO.search(statement.plain):
            continue
        if statement.has(*_COMPLIANCE_STEMS) and COMPLIANCE.search(statement.plain):
            if not re.search(
                r": (?:no|n/a|none)\b|\b(?:no|not) (?:\w+ )?(?:involve|human|vertebrate|applicable)",
                statement.plain,
            ):
                findings.add("compliance", statement.text, statement.quote())
            if not any(kind.search(statement.plain) for kind in KINDS.values()):
                continue
        if not _may_restrict(statement):
            continue
        _all_or_none(statement, findings)
        for start, end, stance in clauses_of(statement):
            clause, stance = statement.plain[start:end], defined.get(statement, stance)
            kinds = list(_kinds_in(clause, statement.above + statement.plain[:start]))
            if not kinds and stance in ("approval", "forbidden", "waived"):
                kinds = _referred_to(statement, clause)
            refuses = kinds and (_REFUSES.search(clause) or stance_of(statement.heading) == "forbidden")
            # No approval can be had for these, so a refusal outweighs a stance that is only inherited.
            unsaid = stance == "" or (stance == "approval" and not stance_of(clause) and not statement.lead)
            is_work = re.search(r"(?:statement|scope) of work|abstract|\baims\b", statement.heading)
            if unsaid and refuses and not is_work and any(kind in _NEVER_ALLOWED for kind, _ in kinds):
                stance = "forbidden"
            if stance == "waived" and (exception := _EXCEPTION.search(clause)):
                for kind, offset in _kinds_in(
                    exception[0].partition(" ")[2].removeprefix("the exception"), ""
                ):
                    at = start + exception.start() + offset
                    findings.found.setdefault(
                        f"prior_approval.{kind}", Found(True, statement.quote(at, at + 1))
                    )
            for kind, offset in kinds:
                found = Found(True, statement.quote(start + offset, start + offset + 1))
                # What the federal rules forbid outright stays forbidden, whatever approval is spoken of.
                forbids = stance == "forbidden" or (
                    stance == "approval" and kind in _NEVER_ALLOWED and FORBIDDEN.search(clause)
                )
                if forbids and not (kind == "participant_support_rebudget" or _is_narrower(kind, clause)):
                    findings.found.setdefault(f"unallowable.{kind}", found)
                elif stance == "approval" or (forbids and kind == "participant_support_rebudget"):
                    findings.found.setdefault(f"prior_approval.{kind}", found)
                elif stance in ("waived", "allowed") and not _SMALL_ONLY.search(clause):
                    lifted[f"{'prior_approval' if stance == 'waived' else 'unallowable'}.{kind}"] = (
                        found._replace(value=False)
                    )
            _keep_wording(statement, clause, stance, bool(kinds), findings)
    for path, found in lifted.items():
        if path not in findings.found:
            findings.found[path] = found
        elif path.startswith("prior_approval"):
            findings.warnings.append(
                f'{path} is kept, but see also "{found.quote.text}" ({found.quote.place})'
            )


def _may_restrict(statement: Statement) -> bool:
    """It names a kind of cost, or may ask for approval, forbid a charge, or take either from above it."""
    return bool(
        statement.has(*_STEMS, *APPROVAL_STEMS, *_REFUSAL_STEMS)
        or statement.lead
        or stance_of(statement.heading)
        or (statement.previous and len(statement.text) < 100)
    )


def _defined_lists(statements: list[Statement]) -> dict[Statement, str]:
    """A list that is defined as "Restricted Costs" takes the stance of the sentences that use that name."""
    stances: dict[Statement, str] = {}
    for statement in statements:
        name = DEFINITION.match(statement.text)
        if name and re.search(r"(?i) (?:costs|expenses|items|expenditures)$", name[1]) and len(stances) < 20:
            uses = [other for other in statements if other is not statement and name[1] in other.text]
            taken = {stance_of(other.plain) for other in uses} - {""}
            stances[statement] = taken.pop() if len(taken) == 1 else ""
    return {statement: stance for statement, stance in stances.items() if stance}


def _referred_to(statement: Statement, clause: str) -> list[tuple[str, int]]:
    """The one kind of cost that "such purchases", or a bare "approval is required", must mean."""
    refers = re.search(
        r"\b(?:such (?:\w+ )?(?:purchase|cost|item|trip|travel|transfer|expen)|any\W*$|them\W*$)"
        r"|\b(?:it|they) (?:is|are|may be|can be) (?:ordered|bought|purchased|acquired|booked|made|taken|incurred)"
        r"|\b(?:buy|order|purchas|book|acquir)\w* (?:it|them|one|none)\b|^none (?:may|shall|will|is|can)\b"
        r"|^(?:it|they|these|this)\b(?! (?:sub|agree|award|order))",
        clause,
    )
    bare = len(clause) < 120 and not _BARE.sub("", clause).strip(" .,;:")
    if (refers or bare) and not COMPLIANCE.search(clause):
        for text in (
            statement.plain.partition(clause)[0],
            statement.previous.plain if statement.previous else "",
            statement.heading,
        ):
            if kinds := [kind for kind, _ in _kinds_in(text, clause)]:
                return [(kinds[0], 0)] if len(kinds) == 1 else []
    return []


def _all_or_none(statement: Statement, findings: Findings) -> None:
    """ "None" is a statement, unlike silence."""
    plain = statement.plain
    if re.fullmatch(
        r"(?:\w+ )?prior approvals?(?: \w+){0,2}: none\W*"
        r"|no prior (?:written )?approvals? (?:is|are) (?:required|needed)(?: under this \w+"
        r"| for any \w+)?\W*",
        plain,
    ):
        findings.found["prior_approval"] = Found([], statement.quote())


def _keep_wording(statement: Statement, clause: str, stance: str, known: bool, findings: Findings) -> None:
    introduces = statement.plain.rstrip().endswith(":") or re.search(
        r"the following|as follows|below", clause[-60:]
    )
    if stance not in ("approval", "forbidden") or introduces or (statement.is_heading and not statement.lead):
        return
    if (
        stance == "forbidden"
        and not known
        and not re.search(r"cost|charg|funds|reimburs|allow", statement.above + clause)
    ):
        return
    text = statement.text.rstrip(";, ").removesuffix("; and").removesuffix("; or")
    findings.add("triggers" if stance == "approval" else "exclusions", text, statement.quote())
    if not known:
        opening = (
            "" if stance_of(clause) else "Needs prior approval: " if stance == "approval" else "Unallowable: "
        )
        findings.add("unenforced", opening + text, statement.quote())


def _is_narrower(kind: str, clause: str) -> bool:
    """A ban on some equipment or some travel is not a ban on all of it."""
    ordinarily_allowed = kind in (
        "equipment",
        "foreign_travel",
        "participant_support",
        "tuition",
        "meal",
        "rent",
    )
    return ordinarily_allowed and bool(
        re.search(
            r"\b(?:final|last|after|before|exceed|excess|above|over|more than|general[- ]purpose|office"
            r"|for (?:the )?(?:staff|employees)|used for any|unless|without|except|until)\b",
            clause,
        )
    )


def _kinds_in(clause: str, before: str) -> Iterator[tuple[str, int]]:
    if not any(map(clause.__contains__, _STEMS)):
        return
    clause = _EXCEPTION.sub(lambda found: " " * len(found[0]), clause)
    clause = _NOT_A_PURCHASE.sub(lambda found: " " * len(found[0]), clause)
    for kind, pattern in KINDS.items():
        if found := pattern.search(clause):
            if kind == "participant_support" and re.search(_MOVE, clause + before[-80:]):
                kind = "participant_support_rebudget"
            yield kind, found.start()
