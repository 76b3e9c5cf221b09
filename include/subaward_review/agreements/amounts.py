"""The sums of money that are terms, told from estimates, limits of insurance and the prime award's own."""

import re

from subaward_review.agreements.cues import FORMER, INDIRECT, SUBAWARD, Cue, Mention, mentions
from subaward_review.agreements.findings import Findings, Found, cite
from subaward_review.agreements.statements import Statement
from subaward_review.domain.money import dollars
from subaward_review.intake.terms_writing import money_text

_LOWER_TIER = (
    rf"(?:(?:each|every|any|per|a|an|single|individual|one) (?:[\w-]+ ){{0,3}}(?:{SUBAWARD}|subs?\b|consorti)"
    rf"|{SUBAWARD}s\b|(?:lower|second|third)[- ]tier|subcontract (?:costs?|amounts?|expens))"
)
_BASE = rf"mtdc|modified total|\bbase\b|{INDIRECT}|exclu"
_EQUIPMENT = r"equipment|capitali[sz]|capital (?:asset|item|expend)|durable|tangible|useful life"
_LIMIT = (
    r"(?:in excess of|exceed\w*|over|above|beyond|more than|greater than|up to|first|capped at"
    r"|limited to|after|past|extent of|maximum of)"
)
_CATEGORY = (
    r"travel|consultant|tuition|supplies|stipend|publication"
    r"|per (?:day|hour|night|person|trip|participant)|meals?\b|lodging|honorari"
)
_FUNDS = (
    r"(?<!without )(?<!not )(?<!un)(?<!de)(?<!de-)obligat|\bfunded\b|\bfunding (?:to date|so far)|\ballot|releas|encumb"
    r"|\bfund(?:s|ing)? (?:currently |now |presently )?(?:available|authorized|provided|awarded)"
)

_CUES = (
    Cue(
        "other",
        13,
        r"insur|(?<!'s )(?<!maximum )(?<!total )liability|occurrence|\baggregate limit|coverage|indemn"
        r"|deductible|\bbond\b",
    ),
    Cue(
        "other",
        13,
        r"\baudit|expends|simplified acquisition|micro-? ?purchase|ffata|transparency act|penalt"
        r"|gross revenue",
    ),
    Cue(
        "other",
        13,
        r"\b(?:bids?|quotes|quotations|competiti\w+|sole[- ]source|receipts?|documentation"
        r"|interest earned|petty)\b",
    ),
    Cue(
        "salary_cap",
        12,
        r"salary (?:rate )?(?:cap|limit)|executive level"
        r"|\bsalar\w+[^@]{0,80}(?:in excess of|exceed|above|capped|limited)[^@]{0,20}@",
    ),
    Cue(
        "cost_share",
        12,
        r"cost[- ]?shar|(?<!to )\bmatch(?:ing)?\b|in-kind|non-federal (?:share|funds|sources)",
        unless=r"\b(?:no|not|without|exclu\w+) (?:\w+ )?(?:cost[- ]?shar|match)",
    ),
    Cue(
        "subcontract_cap",
        12,
        rf"(?:first|initial) @[^;]{{0,40}}(?:{SUBAWARD}|{_LOWER_TIER})|@ (?:of|on|per|for) {_LOWER_TIER}"
        rf"|{SUBAWARD} (?:portion|amount|share|part) (?:of|in|included in) (?:the )?(?:mtdc|base)[^@;]{{0,20}}@"
        rf"|@ {SUBAWARD} (?:allowance|cap|limit|threshold|exclusion)|@ per {SUBAWARD}"
        rf"|{SUBAWARD}s?: (?:only )?(?:the )?first @",
    ),
    Cue("subcontract_cap", 12, rf"{_LOWER_TIER}[^@;]{{0,70}}{_LIMIT}[^@;]{{0,20}}@", needs=_BASE),
    Cue(
        "subcontract_cap",
        12,
        rf"(?<!this )(?:{SUBAWARD}|\bsub)s?\W+(?:[\w&]+\W+){{0,3}}(?:caps?|thresholds?|exclusion|inclusion"
        r"|allowance)\b[^@]{0,40}@",
    ),
    Cue(
        "subcontract_cap",
        11,
        rf"(?<!this )(?<!the ){SUBAWARD}s?[^@;]{{0,30}}(?:mtdc|base|limit|portion|{_LIMIT})[^@]{{0,25}}@",
        needs=r"mtdc|modified total|\bbase\b",
    ),
    Cue(
        "threshold",
        11,
        r"(?:equipment|capitali[sz]ation)\W+(?:[\w-]+\W+){0,3}(?:threshold|level|definition|floor|cutoff"
        r"|line)|threshold for (?:\w+ )?(?:equip|capital)"
        r"|between (?:supplies and equipment|equipment and supplies)",
    ),
    Cue(
        "threshold",
        11,
        r"equipment\W{0,3} ?(?:means|is defined|is any|is an? |shall mean|refers to|is tangible"
        r"|is property|is anything)|useful life|capitali[sz]e",
    ),
    Cue(
        "threshold",
        11,
        r"(?:\bas|\bis|\bare|considered|deemed|constitutes?) (?:an item of |capital )?\"?equipment"
        r"|by \"?equipment",
    ),
    Cue(
        "threshold",
        9,
        r"(?:per[- ]|a |each )(?:unit|item)|unit (?:acquisition )?(?:cost|price|value)|acquisition cost"
        r"|threshold|apiece",
        needs=_EQUIPMENT,
    ),
    Cue(
        "threshold",
        8.2,
        r"@ (?:or (?:more|greater|above|over|higher|upwards?)|and (?:above|over|up)|each)|@\+"
        rf"|(?:{_LIMIT}|at least|costing|>=?|≥) ?@",
        needs=_EQUIPMENT,
        unless=r"not (?:to )?exceed|up to|limited to|capped|no more than|rebudget",
    ),
    Cue(
        "usual_threshold",
        7.1,
        r"equipment",
        unless=rf"budget|{_FUNDS}|not (?:to )?exceed|up to|limited|approved|\btotal",
    ),
    Cue("usual_cap", 9, rf"{SUBAWARD} (?:limit|ceiling)", needs=r"mtdc|modified total"),
    Cue("usual_cap", 6.6, rf"{_LOWER_TIER}|\bsubcontract", needs=_BASE, unless=_FUNDS),
    Cue(
        "threshold",
        8.4,
        r"(?:under|below|less than) @",
        needs=r"(?:are|is|as) (?:\w+ )?suppl(?:y|ies)|not equipment",
    ),
    Cue("former", 10.8, FORMER),
    Cue(
        "former",
        10.8,
        r"\b(?:increas|decreas|reduc|chang|revis|rais|amend|lower|go|ris)\w*\b[^@]{0,80}\bfrom @"
        r"|^[ ,]*from @|@ (?:\w+ ){0,2}previously",
    ),
    Cue(
        "estimate",
        10.6,
        r"\b(?:estimat|anticipat|projected|expected|planned|potential|contemplat|envision|indicative)\w*[^@]{0,90}@",
        unless=rf"(?:{_FUNDS})[^@]{{0,25}}@|, @ (?:has been|is) (?:\w+ )?(?:{_FUNDS})",
    ),
    Cue("estimate", 10.6, r"total amount of (?:the )?federal (?:award|funds) committed"),
    Cue(
        "estimate",
        10.6,
        r"@\W*(?!of |out of |against |toward)(?:\w+ ){0,3}(?:estimat|anticipat|projected"
        r"|expected(?! to (?:cover|last|fund|support|carry))|planned)|\bfuture\b|if (?:fully|all)|(?:may|could"
        r"|would) (?:reach|total|rise|grow|receive)"
        r"|be (?:obligated|funded|released|allotted|added) (?:later|by amendment|in (?:later|subsequent|year))",
    ),
    Cue("other", 10.6, r"not (?:yet )?(?:been )?obligated|unobligated|unfunded|remain(?:ing|der)|balance"),
    Cue(
        "total",
        10.4,
        rf"(?:cumulative|total|aggregate|revised|new)[^@]{{0,50}}(?:{_FUNDS}|to date)[^@]{{0,110}}@",
        unless=r"(?<!including )(?<!with )(?<!after )this (?:action|amendment|modification)\W*@|\bby @",
    ),
    Cue(
        "total",
        10.4,
        rf"(?:{_FUNDS})[^@]{{0,40}}(?:to date|so far|cumulative|total)[^@]{{0,40}}@"
        rf"|@[^;]{{0,30}}(?:to date|so far)|(?:{_FUNDS})[^@]{{0,40}}\b(?:is now|now stands at|becomes) @",
        unless=r"\bby @",
    ),
    Cue(
        "total",
        10.4,
        r"\b(?:bring\w*|rais\w+|increas\w+|decreas\w+|reduc\w+|revised|changed"
        r"|ris\w+)\b[^@]{0,90}\bto (?:a (?:new )?total of )?@"
        r"|(?:new|revised|cumulative) (?:\w+ )?(?:total|amount)|^,? ?to @|cumulative @"
        r"|making (?:a total of )?@",
        needs=rf"{_FUNDS}|total|funding|amount|ceiling",
        unless=rf"budget|{_CATEGORY}|estimat",
    ),
    Cue(
        "added",
        10,
        r"\b(?:increas|decreas|reduc|rais|supplement)\w*[^@]{0,70}\b(?:by|of) (?:an additional )?@"
        r"|\b(?:additional|further|another|adds?|added|adding|de-?obligates?)\b[^@]{0,30}@"
        r"|\b(?:(?:second|third|fourth|fifth|next)[- ]year|continuation|supplemental) fund\w+ of @"
        r"|@ (?:in|of) (?:additional|new|supplemental)|@ is (?:hereby )?(?:added|de-?obligated)"
        r"|(?<!after )(?<!after this )(?<!after the )\b(?:increase|change|decrease)\W*@",
        unless=rf"{_CATEGORY}",
    ),
    Cue(
        "action",
        9.5,
        r"(?:this|by the) (?:action|amendment|modification|increment)"
        r"|(?:first|initial) (?:increment|allotment|installment|obligation)",
        unless=rf"(?:{_CATEGORY})[^@]*@",
    ),
    Cue(
        "total",
        9,
        rf"{_FUNDS}|(?:made|makes|making|is|are) (?:\w+ )?available|available (?:funds|funding|for|to|now)"
        r"|authoriz\w+ (?:amount|(?:\w+ ){0,4}to (?:spend|incur|bill|expend)|funding|spending"
        r"|expenditures)|spending (?:authority|limit)|\ballocates\b|amount authori[sz]ed"
        r"|(?:current|present)(?:ly)? (?:funding|authori[sz]\w+|committed)|@ available|incremental fund",
        unless=rf"(?:{_CATEGORY})[^@]*@|@ (?:\w+ ){{0,2}}for (?:{_CATEGORY})|not obligated to",
    ),
    Cue(
        "ceiling",
        6,
        r"@ (?:to spend|for (?:your|this|the) (?:work|project|part))"
        r"|(?:may|can) (?:spend|bill|invoice)[^@]{0,20}@",
    ),
    Cue(
        "ceiling", 7, r"not be (?:liable|responsible) (?:for|to pay)[^@]{0,40}(?:more than|excess of|above) @"
    ),
    Cue(
        "cap",
        9.4,
        r"@ (?:in|for) (?:salar|personnel|fringe|indirect|direct cost|f&a)",
        unless=r"obligat|award",
    ),
    Cue(
        "total",
        9,
        r"(?:so far|to date)(?: \w+){1,2} @|(?:authori[sz]ed|awarded|committed|approved) to date: @",
    ),
    Cue("cap", 8, _CATEGORY, unless=r"\baward(?:s|ed|ing)? (?:you |of )?@|@ for \w+, \w+"),
    Cue(
        "total",
        7.5,
        r"\b(?:now|currently|presently|at present|at this time|for now|today|initial(?:ly)?)\b",
        needs=r"fund|commit|award|authoriz|spend|provid|bill|reimburs|pay",
    ),
    Cue(
        "ceiling",
        6,
        rf"(?:{SUBAWARD}|award|grant|order|agreement|contract|po)(?:'s)? (?:amount|total|value|ceiling|price)"
        rf"|(?:amount|value|total) of (?:this|the|your) (?:{SUBAWARD}|award|order|agreement)"
        r"|(?:amount |total |hereby )awarded|\bawards\b|\baward (?:you|\w+ \w+) @",
    ),
    Cue(
        "ceiling",
        5.2,
        r"\b(?:(?:to|we|hereby) award|hereby grants|awarding|ha(?:s|ve) awarded|is awarded)\b[^@;]{0,80}@",
    ),
    Cue(
        "ceiling",
        4.5,
        r"not[- ](?:to[- ])?exceed|\bnte\b|ceiling|maximum|no more than"
        r"|in the (?:total )?(?:amount|sum) of|up to|award (?:of|for)|total amount|\b(?:provid|commit)\w*"
        r"|^amount\W*@|\bfunding\b",
        needs=rf"{SUBAWARD}|award|order|agreement|reimburs|total|fund|pay|amount|^\W*(?:not.to.exceed|nte)",
        unless=(
            r"re-?budget|transfer|damages|\badvance|\bfees?\b|\b(?:per|each|any|single)\b|carry"
            r"|approv|equipment|purchas(?!e order)|pre-?award"
        ),
    ),
)
#: No equipment threshold or subcontract cap in any rulebook comes near these, in cents.
_HIGHEST = {"threshold": 25_000_00, "subcontract_cap": 100_000_00, "salary_cap": 500_000_00}
_ROUND = {"threshold": 250_00, "subcontract_cap": 2_500_00}
_SET_ASIDE = re.compile(
    r"\b(?:notwithstanding|despite)\b[^,]*@|ed (?:\w+ )?from @|\bnot (?:the )?(?!exceed)(?:\w+ )?@|(?:not|never) appl"
)
_OF_FUNDS = re.compile(rf"{_FUNDS}|total|fund|amount|ceiling|award|commit|authoriz|<money>")
_USUAL = {
    "usual_threshold": ("threshold", (1_000, 1_500, 2_000, 2_500, 3_000, 5_000, 7_500, 10_000)),
    "usual_cap": ("subcontract_cap", (25_000, 50_000)),
}
_PATHS = {
    "threshold": "equipment_threshold",
    "subcontract_cap": "indirect.subcontract_cap",
    "cost_share": "cost_share.amount",
    "salary_cap": "salary_cap",
}
_EARLIER_CHANGE = (
    r"\b(?:amendment|modification)s?\b.{0,30}\b(?:added|increased|decreased|reduced|obligated) (?:by )?\$"
)
_LIMIT_CUES = tuple(cue for cue in _CUES if cue.role in _PATHS or cue.role in _USUAL)


def find_amounts(
    statements: list[Statement],
    budget_rows: list[Statement],
    findings: Findings,
    notice: bool,
    amendment: bool,
) -> None:
    by_role: dict[str, list[tuple[Mention, float]]] = {}
    # A budget's row may state a limit in passing: "Equipment (items of $5,000 or more)".
    for mention in mentions(budget_rows, "money"):
        if re.search(r"\([^)]*$", mention.earlier):
            role, score = _role(mention, None, notice, amendment)
            if role in ("threshold", "subcontract_cap"):
                by_role.setdefault(role, []).append((mention, min(score, 5.6)))
    last = None
    for mention in mentions(statements, "money"):
        # In "from $25,000 to $50,000", the words that say what both are stand beside the first.
        succeeds = last is not None and re.search(r"\bfrom <money>,? to $", mention.earlier)
        role, score = _role(mention, last if succeeds else None, notice, amendment)
        last = mention
        by_role.setdefault(role, []).append((mention, score))
    found = {
        role: [_found(*pair) for pair in pairs]
        for role, pairs in by_role.items()
        if role not in ("", "other")
    }
    for role, path in _PATHS.items():
        findings.settle(path, found.get(role, []), least=5.5, strict=role != "cost_share")
    findings.settle("estimated_total", found.get("estimate", []), strict=False)
    _obligated(found, findings, amendment)
    for mention, _ in by_role.get("cap", []):
        if re.search(r"exceed|limit|\bcap|maximum|no more than|up to", mention.near):
            findings.add("caps", mention.statement.text, mention.quote)
    if amendment:
        _check_sum(by_role, findings)


def _role(mention: Mention, replaced: Mention | None, notice: bool, amendment: bool) -> tuple[str, float]:
    role, score = mention.role(_CUES)
    if replaced and (older := replaced.role(_LIMIT_CUES))[1] > 6.6:
        role, score = older
    cents = mention.value.value
    if mention.is_in_a_run:
        return "other", score
    if mention.is_former(amendment) and (amendment or role in _PATHS):
        return "former", score
    if amendment and re.search(r"@ (?:that was )?already|already (?:\w+ )?@", mention.near):
        return "former", score
    if role in _USUAL:
        # Loose wording is enough where the figure is one that the field nearly always has.
        role, usual = _USUAL[role]
        score = max(score, 5.5) if cents // 100 in usual and score > 3.5 else 0
    if role in _PATHS:
        if _SET_ASIDE.search(mention.near) or cents > _HIGHEST.get(role, cents):
            return "other", score
        if role == "cost_share" and score < 6.1 and "budget" in mention.statement.heading:
            return "other", score
        # Nobody sets a threshold or a cap at an odd figure, so loose wording beside one means something else.
        if score < 11 and cents % _ROUND.get(role, 1):
            return "other", score
        conceded = re.search(r"\b(?:although|federal|own)\b", mention.before) and score >= 8.5
        return role, score + 3 * mention.is_changed - 3 * bool(conceded)
    if mention.is_primes and not notice:
        return "other", score
    if role == "total":
        if changed := _changed_field(mention):
            return changed if cents <= _HIGHEST.get(changed, cents) else "other", score + 3
        heading = "" if "amendment" in mention.statement.heading else mention.statement.heading
        if mention.statement.box.in_table and re.match(r"(?:total )?(?:in)?direct costs?\b", mention.earlier):
            return "other", score
        later_year = re.search(r"\b(?:year|period) [2-9]\b", mention.near) and not amendment
        if later_year or (mention.is_changed and not _OF_FUNDS.search(f"{mention.sentence} {heading}")):
            return "other", score
    return role, score


def _found(mention: Mention, score: float) -> Found:
    value = mention.value
    return Found(money_text(value.value), mention.quote, score, value.clashes, mention.statement.plain)


def _changed_field(mention: Mention) -> str:
    """In "the threshold is raised from $5,000 to $10,000", the subject stands far from the new value."""
    if re.search(_FUNDS, mention.before) or not (mention.is_changed or re.search(r"\bnow\b", mention.before)):
        return ""
    subject = (
        re.split(r"<money>", mention.earlier)[0]
        if re.fullmatch(r",? ?to ", mention.before)
        else mention.before
    )
    subjects = {
        "threshold": _EQUIPMENT,
        "subcontract_cap": _LOWER_TIER,
        "cost_share": "cost[- ]?shar",
        "estimate": "estimat",
    }
    return next(
        (
            role
            for role, words in (subjects | {"cap": f"budget|{_CATEGORY}"}).items()
            if re.search(words, subject)
        ),
        "",
    )


def _obligated(found: dict[str, list[Found]], findings: Findings, amendment: bool) -> None:
    """What is funded so far. An amendment's own amount is only a step towards it."""
    estimates = {estimate.value for estimate in found.get("estimate", [])}
    candidates = found.get("total", []) + [c for c in found.get("ceiling", []) if c.value not in estimates]
    steps = found.get("action", []) + found.get("added", [])
    if amendment or any(
        former.value != "0.00" and "bligat" in former.quote.text for former in found.get("former", [])
    ):
        candidates = [c for c in candidates if c.score > 10 or all(c.value != step.value for step in steps)]
        findings.settle("obligated_change", [_signed(step) for step in steps], strict=False)
    else:
        candidates += found.get("action", [])
    findings.settle("obligated", candidates)


def _signed(step: Found) -> Found:
    falls = re.search(r"(?i)decreas|reduc|de-?obligat|-\$|\(\$[0-9,.]+\)$", step.quote.text)
    return step._replace(value=f"-{step.value}") if falls else step


def _check_sum(by_role: dict[str, list[tuple[Mention, float]]], findings: Findings) -> None:
    formers = [mention for mention, _ in by_role.get("former", [])]
    # The original sum is not the last one where earlier amendments have changed it since.
    if any(re.search(_EARLIER_CHANGE, mention.statement.plain) for mention in formers):
        return
    before = [mention.value.value for mention in formers if re.search(_FUNDS, mention.sentence)]
    if len(set(before)) == 1 and "obligated_change" in findings.found and "obligated" in findings.found:
        change, total = (
            int(findings.get(path).replace(".", "")) for path in ("obligated_change", "obligated")
        )
        if abs(total - before[0]) != abs(change):
            findings.contradictions.append(
                f"obligated: {dollars(before[0])} before and a change of {dollars(change)} do not make"
                f" {dollars(total)}, as {cite(findings.found.pop('obligated').quote)} says"
            )
