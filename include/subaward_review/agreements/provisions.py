"""What may not be charged, what needs approval, and the provisions that are kept in the document's own words."""

import re
from itertools import combinations, pairwise, permutations

from subaward_review.agreements.fields import SURE, UNLIKELY, WORTH_OFFERING
from subaward_review.agreements.findings import Findings, Found
from subaward_review.agreements.mentions import Mention
from subaward_review.agreements.parts import Part
from subaward_review.agreements.passages import Passage
from subaward_review.agreements.scorer import EACH_OF, ScoredTerm, TermScorer

#: What a yes to each question sets.
FLAGS = {
    "no_indirect": ("indirect.rate", "0"),
    "no_approvals": ("prior_approval", []),
    "cost_share": ("cost_share.required", True),
    "no_cost_share": ("cost_share.required", False),
    "backup": ("backup_required", True),
    "hard_limits": ("category_limits", "hard"),
    "advisory_limits": ("category_limits", "advisory"),
    "fixed_amount": ("billing", "fixed-amount"),
    "carryforward": ("carryforward", True),
    "no_carryforward": ("carryforward", False),
}
#: The list that keeps the words which answer each question with a yes.
_KEPT_AS = {"limit": "caps", "unallowable": "exclusions", "prior_approval": "triggers"}
_OPENINGS = {"unallowable": "Unallowable: ", "prior_approval": "Needs prior approval: "}
_PRINCIPLES = re.compile(
    r"(?i)2 ?C\.?F\.?R\.? ?(?:Part |§ ?)?200(?![.0-9][0-9])(?:,? Subpart E)?|45 CFR (?:Part )?75"
    r"|(?:FAR|48 CFR) (?:Subpart |Part )?31(?:\.[0-9])?|Uniform Guidance"
)
_REFERENCE = re.compile(
    r"\b(?:Attachment|Exhibit|Appendix|Schedule|Annex) (?:[A-Z]|[0-9]{1,2}[A-Z]?)\b"
    r"|[0-9]{1,2} CFR (?:Part )?[0-9]+|NIH Grants Policy Statement"
    r"|Proposal (?:and|&) Award Policies (?:and|&) Procedures Guide|\bPAPPG\b|Research Terms and Conditions"
)
_RULEBOOK = re.compile(r"(?i)\brulebook\W+(?:is )?(uniform[- ]guidance|sub-2026)|\b(sub-2026) rule")
_NEXT_ITEM = re.compile(r"(?:;|,(?![0-9]))\s*(?:and )?| and (?=the |each |any |sub|partic)")
_CLAUSE = re.compile(r"; |, but |, while |, whereas ")
_LONGEST_ANSWER = 9


def find_provisions(part: Part, scorer: TermScorer, findings: Findings) -> None:
    costs = [mention for mention in part.mentions if mention.unit == "cost"]
    _kinds(part, scorer, findings)
    for answer in scorer.answers("lifted", costs) if part.amendment is not None else ():
        path = "prior_approval" if answer.mention.passage.has("approval") else "unallowable"
        if answer.chance >= SURE and not answer.value.startswith("other_"):
            findings.found.setdefault(f"{path}.{_kind(answer, path)}", Found(False, answer.mention.quote))
    flags = [(answer, *FLAGS[name]) for name in FLAGS for answer in scorer.answers(name, part.mentions)]
    for answer, path, value in sorted(flags, key=lambda flag: -flag[0].chance):
        taken = any(name.startswith(path) for name in (*findings.found, *findings.candidates))
        if answer.chance >= SURE and not taken:
            findings.found[path] = Found(value, answer.mention.quote)
    if share := findings.found.get("cost_share.amount"):
        findings.found["cost_share.required"] = share._replace(value=share.value != "0.00")
    _reviews(part.mentions, scorer, findings)
    for mention in part.mentions:
        _keep_condition(mention, scorer, findings)
    for passage in part.passages:
        _keep_wording(passage, findings)


def _kind(answer: ScoredTerm, path: str) -> str:
    """Moving funds out of participant support is a kind of its own."""
    passage = answer.mention.passage
    senses = passage.senses | (passage.lead.senses if passage.lead else set())
    spent = "charge" in senses or answer.mention.token.word.endswith("costs")
    elsewhere = senses & {"move", "alter", "except", "budget", "category"} or "other " in passage.text
    moved = answer.value == "participant_support" and (not spent or elsewhere)
    return "participant_support_rebudget" if moved and path != "unallowable" else answer.value


def _kinds(part: Part, scorer: TermScorer, findings: Findings) -> None:
    costs = [m for m in part.mentions if m.unit == "cost" and not m.value.startswith("other_")]
    certified = next((mention for mention in part.mentions if mention.unit == "certification"), None)
    answers = {path: scorer.answers(path, costs) for path in _OPENINGS}
    if certified and not any(a.value == "lobbying" and a.chance >= UNLIKELY for a in answers["unallowable"]):
        # The certification on lobbying covers only influence over an award, so offices differ on what it bars.
        answers["unallowable"].append(ScoredTerm("lobbying", (SURE + 0.5) / 2, certified, 0))
        answers["unallowable"].sort(key=lambda answer: -answer.chance)
    for path, other in permutations(answers):
        # One place cannot both bar a cost and allow it with approval.
        rivals = {answer.mention: answer.score for answer in answers[other]}
        own = [answer for answer in answers[path] if answer.score > rivals.get(answer.mention, -99)]
        likely = [answer for answer in own if answer.chance >= UNLIKELY]
        if not likely and part.amendment is None:
            # The list would be empty anyway, so a faint answer is worth showing.
            likely = [answer for answer in own if answer.chance >= WORTH_OFFERING]
        sure = sorted((a for a in likely if a.chance >= SURE), key=lambda a: costs.index(a.mention))
        findings.found |= {f"{path}.{_kind(a, path)}": Found(True, a.mention.quote) for a in sure}
        if doubtful := likely[len(sure) :][:4]:
            # The list with and without its doubtful kinds, the likeliest first, each quoting a doubtful one.
            choices = [added for size in range(not sure, 5) for added in combinations(doubtful, size)]
            choices.sort(key=lambda added: -sum(answer.chance - 0.5 for answer in added))
            lists = {
                ",".join(_kind(a, path) for a in (*sure, *added)): added or doubtful for added in choices
            }
            findings.doubt(path, (Found(text, added[0].mention.quote) for text, added in lists.items()))


def _reviews(mentions: list[Mention], scorer: TermScorer, findings: Findings) -> None:
    """Which of the IRB, the IACUC and the biosafety committee must approve the work."""
    named = [mention for mention in mentions if mention.unit == "review"]
    scores = {mention: scorer.score("compliance", mention.features) for mention in named}
    # A form's own "No" outweighs its printed wording, which names every board.
    denied = {mention.value for mention in named if scores[mention] < 0 and _says_no(mention.passage)}
    named = [m for m in named if m.value not in denied or len(_boards(m.passage)) == 1]
    required = [answer for answer in scorer.answers("compliance", named) if answer.chance >= 0.5]
    others = {mention.value for mention in scores} - {answer.value for answer in required}
    kept = set()
    for answer in required:
        places = [m for m in named if m.value == answer.value and (scores[m] > 0 or m is answer.mention)]
        places = [m for m in places if _boards(m.passage).isdisjoint(others)]
        kept |= {m for m in places if not m.passage.only_heads} or {*places} or {answer.mention}
    for mention in named:
        if mention in kept:
            findings.add("compliance", _about_its_board(mention, others), mention.quote)


def _boards(passage: Passage) -> set[str]:
    return {token.sense for token in passage.tokens if token.group == "review"}


def _says_no(passage: Passage) -> bool:
    """ "No Human or Vertebrate Animals", with no other option left beside it, or "IACUC: N/A"."""
    answer = passage.answer or passage.right
    if answer and not answer.has("review") and answer.tokens:
        return answer.tokens[0].sense == "not" and not (answer.right and answer.right.has("yes"))
    alone = passage.pieces[0].ticked or len(passage.line.pieces) == 1
    is_short = len(passage.tokens) < _LONGEST_ANSWER and not passage.has("verb", "may", "yes")
    return bool(alone and is_short and passage.has("not"))


def _about_its_board(mention: Mention, others: set[str]) -> str:
    """Without a heading or a clause that is about a board which is not needed."""
    passage = mention.passage
    if _boards(passage).isdisjoint(others):
        return passage.words(labelled=not passage.label or _boards(passage.label).isdisjoint(others))
    cuts = [0, *(found.end() for found in _CLAUSE.finditer(passage.text)), len(passage.text)]
    start, end = next((start, end) for start, end in pairwise(cuts) if mention.token.start < end)
    return _CLAUSE.split(passage.text[start:end])[0]


def _keep_condition(mention: Mention, scorer: TermScorer, findings: Findings) -> None:
    """A restriction that no rule can check becomes a condition."""
    passage = mention.passage
    scores = [
        (scorer.score(name, mention.features), name) for name in _KEPT_AS if EACH_OF[name] == mention.unit
    ]
    score, question = max(scores, default=(0, ""))
    if score > 0 and not (mention.unit == "cost" and (passage.only_heads or passage.has("review"))):
        findings.add(_KEPT_AS[question], passage.words(), mention.quote)
        if str(mention.value).startswith("other_"):
            opening = "" if passage.has("stance") else _OPENINGS[question]
            findings.add("unenforced", opening + passage.words(), mention.quote)


def _keep_wording(passage: Passage, findings: Findings) -> None:
    text, tokens, lead, quote = passage.text, passage.tokens, passage.lead, passage.quote
    wanted = "cost principles" in text.lower() or not findings.get("award.applicable_cost_principles")
    if wanted and (principles := _PRINCIPLES.search(text)):
        findings.found["award.applicable_cost_principles"] = Found(principles[0], quote())
    for reference in _REFERENCE.findall(text):
        findings.add("references", reference, quote())
    if named := _RULEBOOK.search(text):
        findings.found["rulebook"] = Found((named[1] or named[2]).lower().replace(" ", "-"), quote())
    if passage.has("pre_award") and len(tokens) > 3:
        findings.found.setdefault("award.pre_award_cost_window", Found(text, quote()))
    excludes = next((token for token in tokens if token.sense == "exclude"), None)
    special = any(above and above.has("special") for above in (lead, *passage.headings[-1:]))
    if excludes and passage.has("MTDC", "basis") and not passage.has("following"):
        for item in filter(None, _NEXT_ITEM.split(text[excludes.end :].strip(":.) "))):
            findings.add("mtdc_exclusions", item, quote())
    elif lead and lead.has("MTDC", "basis") and lead.has("exclude"):
        findings.add("mtdc_exclusions", passage.words().rstrip(".") or text, quote())
    elif special and len(tokens) > 3 and passage.has("verb", "may", "require") and text[-1] != ":":
        findings.add("special", text, quote())
