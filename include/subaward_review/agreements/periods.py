"""The period of performance, told from the prime award's, a budget year's, a rate's and a protocol's dates."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from subaward_review.agreements.cues import CHANGE, INDIRECT, SUBAWARD, Cue, Mention, mentions_of
from subaward_review.agreements.findings import Findings, Found
from subaward_review.agreements.statements import Statement
from subaward_review.agreements.values import Value

_THIS = rf"(?:{SUBAWARD}|(?:this|the) (?:agreement|order|purchase order|award))"
_CUES = (
    Cue(
        "other",
        10,
        r"\b(?:irb|iacuc|ibc|protocol|insurance|policy|registration|assurance|audit|fiscal year)\b",
    ),
    Cue(
        "other",
        10,
        rf"{INDIRECT}|<rate>|\brates?\b|pre-?award|\b(?:dated|signed|executed|issued|approved)(?: on)?\W*@",
    ),
    Cue(
        "other",
        10,
        r"\b(?:reports?|reporting|invoices?|deliverables?|milestone|proposal)\b[^@]{0,60}@"
        r"|\bdue\b[^@]{0,20}@",
    ),
    Cue("other", 10, r"\b(?:option(?:al)?|renew\w*|may be extended|could be extended|if extended)\b[^@]*@"),
    Cue("other", 9.6, r"\b(?:year|period|yr|phase) (?:[0-9]|one|two|three|four|five|i+)\b[^@]{0,25}@"),
    Cue(
        "other",
        9.6,
        r"\b(?:first|second|third|fourth|fifth) (?:budget |project |funding )?(?:year|period)\b[^@]{0,25}@",
    ),
    Cue(
        "period",
        9,
        r"periods? of performance|performance (?:period|dates|start|end|begins|term)|\bpop\b"
        r"|performance (?:from|to)\b|(?:first|last) day (?:of|for|to) (?:the )?"
        r"(?:perf|work|proj|cost|charg|spend|incur|fund|support|service)"
        r"|(?:start|end|completion) of (?:perf|work)",
    ),
    Cue("period", 8.6, rf"{_THIS}(?:'s)? (?:period|term|start|end|dates|begin|expir)|\bterm\b|\bduration\b"),
    Cue(
        "period",
        8.6,
        rf"{_THIS}\b[^@.]{{0,50}}\b(?:begin|start|commenc|run|cover|effect|end|expir|terminat|extend"
        r"|continu)",
    ),
    Cue(
        "period",
        7.9,
        r"\b(?:project|award|grant|contract|service|work|funding) (?:period|dates)|period of (?:the )?\w+",
    ),
    Cue(
        "period",
        7,
        r"\b(?:work|project|services|performance|research|study)\b[^@.]{0,50}\b(?:begin|start|commenc|run"
        r"|end|complet|perform|carried|conduct|take place)",
    ),
    Cue(
        "period",
        6.8,
        r"\b(?:incur\w*|charge\w*|spend|spent)\b[^@.]{0,40}\b(?:between|from|during|on or after)\b",
    ),
    Cue(
        "period",
        6.5,
        r"\b(?:start|end|begin|beginning|ending|commencement|expiration|expiry|termination|completion|closing) date",
    ),
    Cue(
        "period", 6.5, r"\b(?:services?|work|valid|effective|contract) (?:from|to|thru|through|start|end): @"
    ),
    Cue("period", 6.5, r"\b(?:complete|finish) (?:all |the )?work(?: by| no later than)?:? @"),
    Cue("period", 6, r"budget (?:period|start|end)", unless="period of performance"),
    Cue(
        "period",
        5,
        r"\b(?:period|dates|valid|validity)\b|^\W*(?:starts?|ends?|begins?|expires|kick-?off|runs)\b",
    ),
    Cue(
        "period",
        5,
        r"\b(?:beginning|starting|ending|commencement|completion|expiry|expiration)(?::| [-–—]) @",
    ),
    Cue(
        "period",
        5,
        r"\b(?:end|expire|beg[iau]n|start|commence|terminate|conclude|finish|run|extend|spend)\w*(?: \w+){0,3}:? @",
    ),
    Cue("period", 4.2, r"\beffective\b"),
)
_BETWEEN = re.compile(
    r"(?:\s?\([^)]*\))?\W*(?:to|through|thru|until|till|up to and including|through and including"
    r"|to and including|[-–—])\W*(?:the |\w+day, )?"
    r"|[^.;]{0,60}\b(?:end(?:s|ing)?|expir\w+|terminat\w+|conclud\w+|through|until|clos(?:es?|ing)"
    r"|(?:continue|extend|run) (?:after|beyond|past)|finish\w*|wraps? up|completed?|stops?|laps\w+"
    r"|(?:runs?|continues?|valid|lasts?|(?:years?|months),?) to)\b[^.;]{0,40}"
)
_END = re.compile(
    r"\b(?:end(?:s|ing)?|expir\w+|terminat\w+|conclu\w+|complet\w+|through|thru|until|extend\w*|extension"
    r"|last day|finish\w*|clos(?:es?|ing))\b"
    r"|(?:^|: )to\b|\bto:"
)
_START = re.compile(
    r"\b(?:kick-?off|start\w*|beg[iau]n\w*|commenc\w+|first day|effective|takes effect|on or after)\b|(?:^"
    r"|: )from\b|\bfrom:"
)
_ADDED_PERIOD = re.compile(
    r"\b(?:additional|further|next|extension|continuation|renewal|adds? (?:an?|the)) (?:\w+ ){0,2}(?:period|year)"
    r"|^(?!.*(?:cumulative|period of performance)).*budget (?:period|year)"
)
_MOVED = re.compile(
    r"\b(?:(?:extend|chang|revis|amend|mov|shorten|modifi|push)(?:ed\b|\w* the\b)|extension"
    r"|(?:end|expiration|completion|termination|start) date (?:\w+ ){0,2}?(?:moves|changes|goes|shifts|slips))"
    r"(?:(?!\bto (?:run|read|cover|be)\b)[^@]){0,70}\bfrom (?:[\w ]{0,30} of )?\"?$"
)


def find_period(statements: list[Statement], findings: Findings, notice: bool, amendment: bool) -> None:
    edges: dict[str, list[Found]] = {"start": [], "end": [], "": []}
    # For each date that no longer holds, its score and edge, which the date that replaces it takes over.
    former: dict[date, tuple[float, str]] = {}
    grant_periods: list[tuple[Statement, list[Value]]] = []
    for statement in statements:
        replaced = (0.0, "")
        for mention, days in _spans(statement):
            if mention.is_primes and not notice:
                if len(days) == 2 and re.match(r"the grant (?:period|term)\b", mention.before):
                    grant_periods.append((statement, days))
                continue
            if amendment and mention.is_in_a_run and len(days) == 1:
                continue
            score, edge = _as_period(mention, len(days) == 2), _edge(mention)
            if amendment and re.fullmatch(r"original (?:\w+ )?start(?: date)?: ", mention.before):
                edges["start"].append(Found(days[0].value.isoformat(), mention.quote, 4))
            if mention.is_former(amendment) or _MOVED.search(mention.before):
                replaced = former[days[-1].value] = (
                    (score, edge) if score else former.get(days[-1].value, (0, ""))
                )
                continue
            score, edge = (
                _adjusted(mention, max(score, replaced[0]), amendment, len(days) == 2),
                edge or replaced[1],
            )
            replaced = (0, "")
            if amendment and _ADDED_PERIOD.search(mention.before):
                # A further period moves the subaward's end, and never its start.
                days, edge = days[-1:], "end" if len(days) == 2 else edge
                score = score if edge == "end" else 0
            for name, day in zip(("start", "end") if len(days) == 2 else (edge,), days, strict=True):
                if score:
                    quote = statement.quote(day.start, day.end)
                    edges[name].append(Found(day.value.isoformat(), quote, score, said=statement.plain))
                    findings.found.setdefault(
                        f"printed.{day.value}", Found(statement.text[day.start : day.end], quote)
                    )
    # An agency calls its subaward "the grant". So it is, where the document gives no other period.
    if len(grant_periods) == 1 and not edges["start"] and not edges["end"]:
        [(statement, days)] = grant_periods
        for edge, day in zip(("start", "end"), days, strict=True):
            edges[edge].append(Found(day.value.isoformat(), statement.quote(day.start, day.end), 5))
    for edge in ("start", "end"):
        findings.settle(f"period_of_performance.{edge}", edges[edge])


def _as_period(mention: Mention, is_range: bool) -> float:
    """How surely the words make it the period of performance, or 0."""
    role, score = mention.role(_CUES)
    own = score if role == "period" else 0
    if is_range and re.search(
        r"period of performance[^@<]{0,20}$|^sub-?award (?:period|term): [^@<]*$", mention.before
    ):
        return max(own, 9.2)
    if is_range and (own or score < 5.5):
        # A range that nothing else claims is the period, the more surely where it is the subaward's.
        return max(own, 7 if mention.owner == "ours" and "budget" not in mention.before else 4.1)
    return own


def _adjusted(mention: Mention, score: float, amendment: bool, is_range: bool) -> float:
    """An estimate counts for less than a plain statement, and a change for more."""
    before = mention.before
    if not score:
        return 0
    if mention.is_changed and not re.search(r"\beffective(?: date)?(?: as of| on)?\W*$", before):
        return max(score, 9) + 3
    if amendment and not is_range and re.search(r"\beffect(?:ive)?\b", before):
        return 0
    if re.search(r"(?:budget|funding) (?:period|year)", before) and "performance" not in before:
        score = min(score, 6.3)
    if re.search(r"\b(?:estimated|anticipated|expected|proposed|planned)\b", before):
        return score * (0.8 if score > 8.5 else 0.65)
    return score - 1 if amendment and re.search(r"\bcurrent\b", before) else score


def _spans(statement: Statement) -> Iterator[tuple[Mention, list[Value]]]:
    """Each date, or each range of two, as one mention."""
    groups: list[list[Value]] = []
    for day in (value for value in statement.values if value.unit == "date"):
        first = groups[-1][0] if groups and len(groups[-1]) == 1 else None
        if first and _is_range(statement, first, day):
            groups[-1].append(day)
        else:
            groups.append([day])
    whole = [replace(group[0], end=group[-1].end) for group in groups]
    return zip(mentions_of(statement, whole), groups, strict=True)


def _is_range(statement: Statement, first: Value, second: Value) -> bool:
    before, between = statement.plain[: first.start], statement.plain[first.end : second.start]
    if between == " or after ":
        return before.endswith(("before ", "prior to "))
    if between in ("/", " / ") or (between in ("; ", ", ", " and ") and "start and end" in before):
        return True
    if between in (" and ", ", and ", " and the ", ", and the "):
        return before.endswith(("between ", "between the "))
    if re.fullmatch(
        r",? (?:and|but) (?:on or before|no later than|not after|before|the last(?: \w+)? is) ", between
    ):
        return True
    if re.search(r"\b(?:dated|signed|executed|made)\b(?: on| as of)? $", before) or CHANGE.search(between):
        return False
    if re.search(r"\binstead\b", between) or re.search(
        r"\b(?:due|set|was) to (?:end|expire)(?: on)? $", before
    ):
        return False
    if not _BETWEEN.fullmatch(between) or re.search(
        r"prime|report|invoice|federal|\b(?:our|its) (?:\w+ )?(?:award|grant)", between
    ):
        return False
    if _MOVED.search(before[-120:]) and re.fullmatch(r",? (?:to|until|through) (?:[\w ]{0,30})?", between):
        # "Extended from June 30 to December 31" moves one date, unless a second range follows.
        return bool(
            re.match(r",? to \w+.{0,20}[0-9]{4} ?(?:to|through|[-–—]) ?\w", statement.plain[second.end :])
        )
    return True


def _edge(mention: Mention) -> str:
    """Which end of the period a lone date is, by the nearest word that says so."""
    for text in (
        mention.before,
        mention.after[:45] if re.match(r" ?\(|\W*(?:\w+ ){0,3}(?:as|is|be) the ", mention.after) else "",
        mention.earlier,
    ):
        start, end = (max((m.end() for m in cue.finditer(text)), default=0) for cue in (_START, _END))
        if start or end:
            return "start" if start > end else "end"
    return "end" if re.search(r"\b(?:lengthen|prolong|shorten)", mention.earlier) else ""
