"""A document's parts: the agreement itself, and each amendment that it holds or is."""

import re
from dataclasses import dataclass, field

from subaward_review.agreements.boxes import VERB, unmarked
from subaward_review.agreements.cues import CHANGE, INDIRECT, Cue, mentions, mentions_of
from subaward_review.agreements.findings import Findings, Found, cite
from subaward_review.agreements.lines import Line
from subaward_review.agreements.statements import Statement
from subaward_review.agreements.substitutions import text_of

_NTH = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_COUNT = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NOUN = r"(?:amendment|modification|change order)"
_NUMBERED = re.compile(
    rf"\b(?:{_NOUN}|mod\b\.?) ?(?:no\b\.?|number|#)?:? ?(?P<n>[a-z]?[0-9]{{1,3}}(?![0-9/]|[.,-][0-9])"
    rf"|{'|'.join(_COUNT)})\b"
    rf"|\b(?P<nth>{'|'.join(_NTH)}) {_NOUN}\b",
    re.IGNORECASE,
)
_TITLE = re.compile(
    rf"(?i)(?:(?:re|subject): )?(?:[\w-]+ ){{0,5}}{_NOUN}(?: (?:to|of) .*| ?[-–—(:].*)?|.*no-cost extension.*"
)
_USUALLY_CHANGES = {"date": "period_of_performance.end", "money": "obligated", "rate": "indirect.rate"}
#: With no word for a change, an amendment may still set a term anew.
_RESTATES = {
    "date": re.compile(r"\b(?:term|period of performance|end date|expir\w+|until|through)\b"),
    "money": re.compile(r"\bobligat|\ballot|\bfund(?:s|ed|ing)\b"),
    "rate": re.compile(INDIRECT),
}
_ATTACHMENT = re.compile(
    r"(?i)[# ]*(?:attachment|appendix|exhibit|annex|schedule) \w{1,3}\b(?! (?:is|and|to)\b)"
)
_A_COPY = re.compile(r"(?i)notice of (?:grant |federal |prime )?award|copy of (?:\S+ ){0,3}(?:award|grant)")
_NOTICE_BOX = re.compile(r"(?i)(?<![\w-])(?:award (?:no|number)|recipient|grantee|awardee|fain)\b[^:]{0,12}:")
_A_TERM = re.compile(r"(?i)[$%]|dollars|per ?cent")
_DATE_CUES = (
    Cue(
        "other",
        10,
        r"<rate>|\b(?:original|agreement|sub-?award)\b[^@]{0,30}\b(?:dated|effective)[^@]{0,12}@",
        unless="amendment|modification",
    ),
    Cue(
        "date",
        9,
        rf"{_NOUN}[^@]{{0,40}}\b(?:effective|takes effect)[^@]{{0,20}}@|effective date[^@]{{0,30}}@"
        r"|^\W*effective\W*@",
    ),
    Cue(
        "date", 7, rf"\beffective(?: as of| on)?\W*@|{_NOUN}[^@]{{0,30}}\b(?:dated?|made|issued)[^@]{{0,20}}@"
    ),
    Cue("date", 5, r"^(?:(?:issue )?date\w*(?: issued| of issue)?\W*)?@$"),
)


@dataclass
class Part:
    lines: list[Line] = field(default_factory=list)
    #: None for the agreement itself, and 0 for an amendment that has no number.
    amendment: int | None = None
    findings: Findings = field(default_factory=Findings)

    @property
    def reference(self) -> str:
        return f"Amendment {self.amendment or ''}".strip()


def split_parts(lines: list[Line]) -> list[Part]:
    """The agreement first, then its amendments in the order of their numbers."""
    parts = [Part()]
    for position, line in enumerate(lines):
        current = parts[-1]
        opening = (
            len(parts) == 1
            and position < 14
            and not any(_A_TERM.search(earlier.text) for earlier in current.lines)
        )
        number = _amendment_number(line, opening, lines[position - 1] if position else None)
        if number is not None and (opening or (current.amendment == 0 and len(current.lines) < 14)):
            current.amendment = number or current.amendment or 0
        elif number is not None and number != current.amendment and (number or current.amendment is None):
            parts.append(Part(amendment=number))
        parts[-1].lines.append(line)
    return sorted(parts, key=lambda part: -1 if part.amendment is None else part.amendment)


def _amendment_number(line: Line, opening: bool, above: Line | None) -> int | None:
    # With a sum beside it, it is a row in the history of the funding.
    if not opening and (line.furniture or re.search(r"\$ ?[0-9]|[0-9],[0-9]{3}", line.text)):
        return None
    for text in (line.text, *(piece.text for piece in line.pieces if opening)):
        words = unmarked(text)
        found = _NUMBERED.search(words)
        if found:
            before = words[: found.start()]
            starts_paragraph = (
                above is None or line.after_gap or line.grid or not re.search(r"[a-z,]$", above.text)
            )
            is_title = (
                not VERB.search(before)
                and len(before.split()) < (8 if opening else 4)
                and not re.search(r"\b(?:by|see|in|under|per)\b", before)
            )
            if is_title and (opening or (starts_paragraph and words[0].isupper())):
                name = (found["n"] or found["nth"]).lower()
                spelt = _NTH if name in _NTH else _COUNT
                return spelt.index(name) + 1 if name in spelt else int(re.sub(r"\D", "", name)) or None
        elif words == text and _TITLE.fullmatch(words) and not VERB.search(words) and len(words) < 90:
            blank_box = re.search(r"(?i)\b(?:none|n/a|original|new)\b|\[ \]|☐", words)
            if not blank_box and (opening or re.search(r"(?i)amendment to (?:the )?sub", words)):
                return 0
    return None


def copied_notice(lines: list[Line]) -> set[int]:
    """The lines of an attached copy of the sponsor's notice, whose figures are all the prime award's."""
    copied: set[int] = set()
    inside = False
    for position, line in enumerate(lines):
        if _ATTACHMENT.match(line.text) and not line.furniture:
            following = [below.text for below in lines[position + 1 : position + 12]]
            # A list of attachments names the notice too, but none of its boxes follow.
            inside = bool(
                following
                and not _ATTACHMENT.match(following[0])
                and _A_COPY.search(f"{line.text} {following[0]}")
                and any(map(_NOTICE_BOX.search, following))
            )
        if inside:
            copied.add(line.number)
    return copied


def find_effective_date(statements: list[Statement], findings: Findings) -> None:
    candidates = []
    for mention in mentions(statements, "date"):
        role, score = mention.role(_DATE_CUES)
        if role == "date":
            candidates.append(Found(mention.value.value.isoformat(), mention.quote, score))
    findings.settle("effective", candidates, strict=False)


def warn_of_unread_changes(statements: list[Statement], findings: Findings) -> None:
    """A change that was not understood leaves the old value standing, which must not pass for "unchanged"."""
    quoted = " ".join(
        found.quote.text
        for path, found in findings.found.items()
        if not path.startswith(("references", "printed"))
    )
    known = [found.value for found in findings.found.values()]
    for statement in statements:
        figures = [value for value in statement.values if value.unit != "count"]
        if statement.has("fringe") and not re.search(INDIRECT, statement.plain):
            figures = [value for value in figures if value.unit != "rate"]
        restates = bool(figures and _RESTATES[figures[-1].unit].search(statement.plain))
        if restates:
            last = mentions_of(statement, figures)[-1]
            restates = not (last.is_primes or last.is_former(amendment=True))
        if (
            figures
            and (restates or CHANGE.search(statement.plain) or statement.has("delet", "substitut"))
            and not statement.plain.endswith(":")
        ):
            quote = statement.quote(figures[-1].start, figures[-1].end)
            if quote.text not in quoted and text_of(figures[-1]) not in known:
                findings.warnings.append(f"this may change a term, and was not understood: {cite(quote)}")
                # The field that such a figure most often changes can no longer be trusted.
                findings.disputed |= {_USUALLY_CHANGES[figures[-1].unit]} - findings.found.keys()
