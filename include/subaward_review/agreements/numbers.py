"""The subaward's own number, told from the prime award's and from every other code on the page."""

import re
from collections.abc import Iterator

from subaward_review.agreements.cues import SUBAWARD, Cue, Mention, mentions_of
from subaward_review.agreements.findings import Findings, Found
from subaward_review.agreements.statements import Statement
from subaward_review.agreements.values import Value

_CODE = re.compile(
    r"(?<![\w$.,/@-])(?:[1-9] ?(?=[A-Z][A-Z0-9][0-9] ?[A-Z]{2}))?(?:[A-Z][A-Z0-9][0-9] (?=[A-Z]{2}[0-9]{6}))?"
    r"(?:(?<=[:.#] )(?!PO |ID |NO )[A-Z]{2,5} (?=[0-9]{2}))?[A-Za-z0-9]+(?:[-/._–][A-Za-z0-9]+)*(?![\w@]"
    r"|,[0-9])"
)
_IS = (
    r"(?:\W|\b(?:no|nbr|num|number|numbered|id|identifier|identification|ref|reference|code|is|as|agreement"
    r"|assigned|identified|designated|known|will be|shall be|pte|sub)\b|\([^)@]*\))*@"
)
_CUES = (
    Cue(
        "other",
        11,
        rf"\b(?:cfda|aln|listing|uei|duns|ein|tin|protocol|invoice|requisition|account|phone|fax|box){_IS}",
    ),
    Cue(
        "other",
        11,
        rf"\b(?:amendment|modification|mod|cfr|part|section|policy|form|vendor|supplier|assurance){_IS}",
    ),
    Cue(
        "other",
        11,
        r"\b(?:lower-tier|second-tier|previous|prior|earlier|former|predecessor|related|supersedes"
        rf"|replaces) \w*{_IS}",
    ),
    Cue(
        "other",
        11,
        rf"\b(?:sub-?recipient|your)(?:'s)? (?:own |internal )?(?:ref\w*|project|proposal|file){_IS}",
    ),
    Cue("prime", 10, rf"\b(?:prime|federal|fain|sponsor'?s?|parent|agency)(?: award| grant| contract)?{_IS}"),
    Cue("prime", 8, rf"\bunder (?:(?!{SUBAWARD}|this|our)[\w.]+ ){{1,4}}(?:award|grant){_IS}"),
    Cue("subaward", 9.5, rf"{SUBAWARD}(?: ?(?:/|and|or) ?(?:po|purchase order|order))?{_IS}"),
    Cue("subaward", 9, rf"\bsub-?(?:recipient)?(?: award| agreement)?{_IS}"),
    Cue("po", 9, rf"\b(?:purchase order|p\.? ?o\b\.?|order){_IS}"),
    Cue("subaward", 7, rf"(?<!rate )(?<!cooperative )\b(?:agreement|contract){_IS}"),
    Cue("award", 6, rf"\b(?:award|grant|cooperative agreement){_IS}"),
    Cue(
        "subaward",
        6,
        rf"{SUBAWARD}[^@.;]{{0,50}}\b(?:number(?:ed)?|no\.|identified|designated|reference)[^@.;]{{0,20}}@",
    ),
    Cue(
        "subaward",
        5.5,
        r"\b(?:quote|cite|reference|use)\b[^@.;]{0,30}@[^.;]{0,40}\b(?:invoices?|correspondence)",
    ),
    Cue(
        "subaward", 5, rf"^(?:our |re\b|subject\b|ref\b|reference\b|file\b|document\b|instrument\b|no\b){_IS}"
    ),
    Cue(
        "subaward",
        4.5,
        rf"^(?:\w+ ){{0,3}}(?:university|institute|college|hospital|foundation|center|osp|our) (?:file|ref\w*){_IS}",
    ),
    Cue("subaward", 5, r"\bour (?:own )?(?:number|reference|identifier)\b[^@.;]{0,25}@"),
    Cue("subaward", 5, rf"\b(?:its|whose|agreement's) (?:number|reference){_IS}"),
    Cue(
        "subaward",
        5,
        rf"\b(?:number|no\.){_IS}",
        needs=SUBAWARD,
        unless=r"(?<!the)(?<!sub-award)(?<!subaward)\b (?:number|no\.)\W*@",
    ),
    Cue("subaward", 6, rf"@, (?:the|this|your) {SUBAWARD}(?:'s)? number"),
    Cue("po", 4.5, r"^no\. @", needs="purchase order"),
)
_NOTICE = re.compile(
    r"notice of (?:federal |grant )?award|award (?:notice|letter)"
    r"|^(?:[\w-]+:? ){0,3}(?:grant|cooperative) agreement"
)
_NAMES_A_SUBAWARD = re.compile(
    rf"{SUBAWARD}:? \(?[a-z/-]*[0-9]|\b(?:your|issues? an?|offers? an?) {SUBAWARD}\b|^{SUBAWARD}\b(?! cost)"
    r"|\b(?:parent|our own) (?:award|grant)|\b(?:originating|prime) (?:sponsor|agency)|flow-?through"
)
_PASSES_THROUGH = re.compile(
    rf"{SUBAWARD}(?: agreement)? (?:no|number|#|id)\b|pass-?through entity\W*(?::|\(|$)"
    r"|\bprime (?:award|recipient)"
    rf"|sub-?recipient(?: name)?(?::|\"|$)|this {SUBAWARD}|notice of {SUBAWARD}"
)


def is_prime_notice(statements: list[Statement]) -> bool:
    """A federal agency's notice to its own recipient, in which "the federal award" is no look-alike."""
    opening = [statement.plain for statement in statements[:60]]
    if any(map(_PASSES_THROUGH.search, opening)) or any(map(_NAMES_A_SUBAWARD.search, opening[:15])):
        return False
    if opening and re.match(r"[^:]*\b(?:university|college)\b[^:]*$", opening[0]):  # its letterhead
        return False
    return any(map(_NOTICE.search, opening[:15]))


def find_numbers(statements: list[Statement], findings: Findings, notice: bool) -> None:
    by_role: dict[str, list[Found]] = {"subaward": [], "po": [], "prime": [], "award": []}
    for mention in _codes(statements):
        role, score = mention.role(_CUES)
        code = mention.value.value
        if re.match(r"(?i)sub(?![a-z]{3})|suba", code) and role != "other" and score < 8.5:
            role, score = "subaward", 7.5
        elif role in ("subaward", "award") and score < 8.5 and mention.is_primes:
            role = "prime"
        elif not role and re.fullmatch(r"(?:number|no\.|id|#)\W*", mention.before) and mention.owner:
            role, score = "subaward" if mention.owner == "ours" else "prime", 6
        if role in by_role:
            by_role[role].append(Found(code, mention.quote, score))
    primes = {found.value for found in by_role["prime"]}
    # Beside "our number", a bare "grant" is the sponsor's.
    doubt = 0 if notice or not by_role["subaward"] else 2
    own = by_role["subaward"] + [found._replace(score=found.score - doubt) for found in by_role["award"]]
    if notice:
        # The FAIN is the award's number less its year and type, so the longer label comes first.
        ranked = [found._replace(score=found.score + 5) for found in own] + by_role["prime"]
        ranked = [found._replace(score=found.score - 2 * ("FAIN" in found.quote.text)) for found in ranked]
        findings.settle("award.award_number", ranked, strict=False)
        return
    federal = re.compile(
        r"[1-9]? ?[A-Z][A-Z0-9][0-9] ?[A-Z]{2} ?[0-9]{6}(?:-[0-9A-Z]+)?|[A-Z]{2,4}-[0-9]{7}|DE-.*"
    )
    own = [f for f in own if f.score > 8.5 or not (f.value in primes or federal.fullmatch(f.value))]
    is_order = any(
        re.search(r"(?:purchase|service|task|work) order|^order for", statement.plain)
        for statement in statements[:8]
    )
    if is_order and by_role["po"] and not any(found in own for found in by_role["subaward"]):
        # A subaward that is issued as a purchase order has no other number.
        own = by_role["po"]
    findings.settle("subaward", _without_suffixes(own), strict=own is not by_role["po"])
    findings.settle("prime_award", by_role["prime"], strict=False)
    for found in by_role["po"]:
        findings.add("po_numbers", found.value, found.quote)


def _without_suffixes(candidates: list[Found]) -> list[Found]:
    """SUB-12-A1 beside SUB-12 is the number of an amendment."""
    numbers = {found.value for found in candidates}
    suffix = re.compile(r"(?i)[-/.](?:a|m|amd|mod)-?[0-9]{1,3}$")
    return [f for f in candidates if not (suffix.search(f.value) and suffix.sub("", f.value) in numbers)]


def _codes(statements: list[Statement]) -> Iterator[Mention]:
    for statement in statements:
        if not re.search(r"[0-9]{2}", statement.text):
            continue
        taken = [value for value in statement.values if value.unit != "count"]
        codes = [
            Value(*found.span(), "count", found[0])
            for found in _CODE.finditer(statement.text)
            if len(found[0]) > 3
            and re.search(r"[0-9].*[0-9]", found[0])
            and not re.fullmatch(
                r"(?:19|20)[0-9]{2}|[0-9]{1,3}\.[0-9]+|[0-9]+-[a-z]+|[0-9]+(?:st|nd|rd|th)", found[0]
            )
            and not any(value.start <= found.start() and found.end() <= value.end for value in taken)
        ]
        yield from mentions_of(statement, codes)
