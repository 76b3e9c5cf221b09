"""The smaller terms, and the wording that the interchange record keeps as it stands."""

import re

from subaward_review.agreements.cues import SUBAWARD, mentions
from subaward_review.agreements.findings import Findings, Found
from subaward_review.agreements.statements import Statement

_NO_COST_SHARE = re.compile(
    r"\bno (?:\w+ )?(?:cost[- ]?shar|match)|(?:cost[- ]?shar\w+|matching)[^.;]{0,30}(?:not required"
    r"|: (?:none|no|n/a)\b)|not require[^.;]{0,20}cost[- ]?shar"
)
_COST_SHARE = re.compile(r"cost[- ]?shar\w+(?: is| required)?(?::| is) (?:yes|required|mandatory)")
_BACKUP = re.compile(
    r"invoices?\b[^.;]{0,60}\b(?:must|shall)\b(?! not)[^.;]{0,60}\b(?:ledger"
    r"|transaction[- ](?:detail|listing|level)|back-?up|supporting documentation)"
    r"|(?:ledger detail|back-?up)[^.;]{0,30}(?<!not )(?:required|must accompany)"
)
_HARD_LIMITS = re.compile(
    r"(?:categor\w+|line[- ]items?|budget lines?)\b[^.;]{0,40}\b"
    r"(?:(?:are|is) (?:a )?(?:firm|hard|fixed|binding)|(?:may|shall|must) not be exceeded)"
    r"|\bno (?:budget )?(?:category|line)\b[^.;]{0,20} be exceeded"
    r"|not exceed (?:the amount (?:\w+ )?(?:in|for) )?any (?:budget )?(?:category|line)"
    r"|category limits: hard"
)
_ADVISORY_LIMITS = re.compile(
    r"(?:categor\w+|line[- ]items?|budget lines?)\b[^.;]{0,30}(?:\bare|\bis|:) (?:advisory|estimates"
    r"|(?:a )?guid)"
    r"|\bmay (?:freely )?(?:re-?budget|move funds|shift funds|reallocate)\b[^.;%]{0,30}\b(?:between|among"
    r"|across)\b[^.;%]{0,30}categories(?![^.;]*(?:%|percent|only|\bwith\b))"
)
_PRINCIPLES = re.compile(
    r"(?i)2 ?C\.?F\.?R\.? ?(?:Part |§ ?)?200(?![.0-9][0-9])(?:,? Subpart E)?|45 CFR (?:Part )?75"
    r"|(?:FAR|48 CFR) (?:Subpart |Part )?31(?:\.[0-9])?|Uniform Guidance"
)
_REFERENCE = re.compile(
    r"\b(?:Attachment|Exhibit|Appendix|Schedule|Annex) (?:[A-Z]|[0-9]{1,2}[A-Z]?)\b"
    r"|[0-9]{1,2} CFR (?:Part )?[0-9]+|NIH Grants Policy Statement"
    r"|Proposal (?:and|&) Award Policies (?:and|&) Procedures Guide|\bPAPPG\b|Research Terms and Conditions"
)
_EXCLUDES = re.compile(
    r"(?:mtdc|modified total direct|\bbase\b).{0,200}?\b(?:exclud\w+|exclusions?|less|does not include"
    r"|leaves out)\b(?: are| is)?:? "
)
_SPECIAL = re.compile(
    r"(?:special|specific|additional|award-specific) (?:award )?(?:terms|conditions?|provisions?"
    r"|requirements?)"
)
_CAP = re.compile(
    r"\b(?:is|are) (?:capped|limited to)|\b(?:may|shall|must) not exceed|salary (?:cap|limitation)"
)


def find_provisions(statements: list[Statement], findings: Findings) -> None:
    _days(statements, findings)
    for statement in statements:
        plain = statement.plain
        flags = (
            ("cost_share.required", False, _NO_COST_SHARE),
            ("cost_share.required", True, _COST_SHARE),
            ("backup_required", True, _BACKUP),
            ("category_limits", "hard", _HARD_LIMITS),
            ("category_limits", "advisory", _ADVISORY_LIMITS),
        )
        may_flag = statement.has("shar", "match", "invoice", "ledger", "back", "categor", "line")
        for path, value, pattern in flags if may_flag else ():
            if (found := pattern.search(plain)) and not re.search(r"(?:up)?on request|if requested", plain):
                findings.found.setdefault(path, Found(value, statement.quote(*found.span())))
        if named := re.search(
            r"\brulebook\W+(?:is )?(uniform[- ]guidance|sub-2026)|\b(sub-2026) rule", plain
        ):
            findings.found.setdefault(
                "rulebook", Found((named[1] or named[2]).replace(" ", "-"), statement.quote())
            )
        _wording(statement, findings)
    if share := findings.found.get("cost_share.amount"):
        findings.found["cost_share.required"] = share._replace(value=share.value != "0.00")


def _days(statements: list[Statement], findings: Findings) -> None:
    final, early = [], []
    for mention in mentions((s for s in statements if "day" in s.plain), "count"):
        after = mention.statement.plain[mention.value.end :]
        in_days = re.match(r"[- ](?:calendar )?days?\b", after) or re.search(r"\(days\)\W*$", mention.before)
        if not in_days or not 0 < mention.value.value <= 365:
            continue
        found = Found(int(mention.value.value), mention.quote, 8, mention.value.clashes)
        subject = mention.near if re.search(r"invoice|report|pre-?award", mention.near) else mention.sentence
        if re.search(r"pre-?award", subject + mention.statement.heading) or re.match(
            r".{0,15}days (?:before|prior to) the (?:start|begin|effective|period)", after
        ):
            refused = re.search(
                r"\bnot\b|\bno\b|more than|requires?", mention.sentence.replace("no more than", "")
            )
            early += [] if refused or not re.search(r"cost|expens|spend", mention.sentence) else [found]
        elif re.search(
            r"\bfinal\"? (?:\w+ )?(?:invoice|bill|statement|voucher|claim)"
            r"|invoice[^.;]{0,30}\bfinal\b(?! (?:\w+ )?report)|last invoice",
            subject,
        ):
            final += [] if re.search(r"\bpa(?:y|id)\b[^@]{0,50}@|of receipt", mention.near) else [found]
    findings.settle("final_invoice_days", final, strict=False)
    findings.settle("pre_award_days", early, strict=False)


def _wording(statement: Statement, findings: Findings) -> None:
    plain, text = statement.plain, statement.text
    if principles := _PRINCIPLES.search(text):
        found = Found(
            principles[0], statement.quote(*principles.span()), 9 if "cost principles" in plain else 5
        )
        if (
            found.score
            > findings.found.get("award.applicable_cost_principles", found._replace(score=0)).score
        ):
            findings.found["award.applicable_cost_principles"] = found
    for reference in _REFERENCE.finditer(text):
        findings.add("references", reference[0], statement.quote(*reference.span()))
    if statement.is_heading:
        return
    if re.search(r"pre-?award (?:costs?|spending|expens)", plain):
        findings.found.setdefault("award.pre_award_cost_window", Found(text, statement.quote()))
    if excludes := _EXCLUDES.search(plain):
        for item in re.split(
            r"(?:;|,(?![0-9]))\s*(?:and )?| and (?=the |each |any |sub|partic)",
            text[excludes.end() :].rstrip(".)"),
        ):
            if item.strip():
                findings.add("mtdc_exclusions", item.strip(), statement.quote(excludes.end()))
    elif statement.lead and _EXCLUDES.search(f"{statement.lead.plain} "):
        findings.add("mtdc_exclusions", text.rstrip(";,. "), statement.quote())
    elif _CAP.search(plain) and not re.search(
        rf"{SUBAWARD}|total|obligat|indirect|f&a|liabil|reimbursement", plain
    ):
        findings.add("caps", text, statement.quote())
    elif _SPECIAL.search(statement.above) and not text.endswith(":") and len(text.split()) > 3:
        findings.add("special", text, statement.quote())
