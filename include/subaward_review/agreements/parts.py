"""A document's parts, which are the agreement itself and each amendment that it holds or is, with their candidates."""

import re
from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from subaward_review.agreements.budget import Budget, find_budgets
from subaward_review.agreements.fdp import mark_boxes, whole_boxes
from subaward_review.agreements.features import describe
from subaward_review.agreements.lines import AgreementLine
from subaward_review.agreements.mentions import Mention, mentions_in
from subaward_review.agreements.parties import describe_conduct, mark_parties, names_in
from subaward_review.agreements.passages import Passage
from subaward_review.agreements.wording import TermToken
from subaward_review.conventions.aliases import Conventions

_COUNT = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NTH = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
#: In a sponsor's notice to its own recipient, the award is what a subaward is elsewhere.
_IN_A_NOTICE = {"prime": "subaward", "award": "subaward", "recipient": "sub", "sponsor": "pte"}
_SPEAKS_OF_ONE = {"verb", "by", "may", "see", "in", "under", "each", "not", "alter"}
_FLOWS_DOWN = {"terms", "conditions", "requirements", "provisions", "clauses", "information", "data", "flow"}
_ADDRESSES = re.compile(r"\b(?:PTE|Sub(?:recipient|awardee|contractor|grantee))\b")
#: How many passages a title block may have.
_OPENING = 24


@dataclass
class Part:
    passages: list[Passage] = field(default_factory=list)
    #: By their depth.
    lines: dict[float, AgreementLine] = field(default_factory=dict)
    #: None for the agreement itself, and 0 for an amendment that has no number.
    amendment: int | None = None
    names: list[Mention] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    #: What fills a form's boxes for the number and the subrecipient. These need no features.
    boxes: list[Mention] = field(default_factory=list)
    budgets: list[Budget] = field(default_factory=list)

    @property
    def reference(self) -> str:
        return "" if self.amendment is None else f"Amendment {self.amendment or ''}".strip()

    def find_names(self) -> None:
        # Where there is a subcontractor, the contractor is the other party.
        tokens = [token for passage in self.passages for token in passage.tokens if token.group == "party"]
        words = {token.word for token in tokens}
        for token in tokens:
            if token.word in ("contractor", "grantee", "awardee") and f"sub{token.word}" in words:
                token.sense = "pte"
        self.names = [name for passage in self.passages for name in names_in(passage)]
        self.boxes = whole_boxes(self.passages)
        describe(self.names, "")
        describe_conduct(self.names, self.passages)

    def find_values(self, subrecipient: str, notice: bool, conventions: Conventions) -> None:
        if notice:
            for token in (token for passage in self.passages for token in passage.tokens):
                token.sense = _IN_A_NOTICE.get(token.sense, token.sense)
        if subrecipient:
            mark_parties(self.names, self.passages, subrecipient)
        self.budgets = find_budgets(list(self.lines.values()), self.passages, conventions)
        self.mentions = [mention for passage in self.passages for mention in mentions_in(passage)]
        mark_boxes(self.passages, self.mentions, self.amendment is not None)
        kind = "amendment" if self.amendment is not None else "notice" if notice else "agreement"
        describe(self.mentions, kind, next(iter(self.budgets), None))


def split_parts(passages: list[Passage]) -> list[Part]:
    """The agreement first, then its amendments in the order of their numbers."""
    parts, lines = [Part()], passages[0].source.lines
    # The sponsor's own notice does not address the parties to a subaward.
    addressed = Counter(passage.division for passage in passages if _ADDRESSES.search(passage.text))
    ours = {division for division, count in addressed.items() if count > 1}
    depths = [line.depth for line in lines]
    starts = [bisect_left(depths, passage.line.depth) for passage in passages]
    for passage, (start, end) in zip(passages, pairwise([*starts, len(lines)]), strict=True):
        current = parts[-1]
        if passage.division and passage.division not in ours and _is_prime_award(passage.division):
            continue
        so_far = current.passages
        opening = len(so_far) < _OPENING and not any(each.has("money", "rate") for each in so_far)
        number = _number_under_title(passage) or _amendment_number(passage, opening)
        if not opening and _is_face_page(passage) and all(part.amendment is not None for part in parts):
            parts.append(Part())  # filed behind its amendment
        elif number is not None and opening and (len(parts) == 1 or not current.amendment):
            current.amendment = current.amendment or number
        elif number is not None and number != current.amendment and (number or current.amendment is None):
            parts.append(Part(amendment=number))
        parts[-1].passages.append(passage)
        parts[-1].lines |= {line.depth: line for line in lines[start:end]}
    return sorted(parts, key=lambda part: -1 if part.amendment is None else part.amendment)


def _is_prime_award(attachment: Passage) -> bool:
    """A copy of the sponsor's own notice, whose dates, budget and conditions are not the subaward's."""
    before = attachment.previous
    if not before or before.text.endswith(":") or before.division is before:
        return False  # a list of the attachments
    title = attachment.following if len(attachment.tokens) < 3 and attachment.following else attachment
    words = {token.word for token in title.tokens}
    return title.has("prime") and not title.has("law", "subaward", "verb") and words.isdisjoint(_FLOWS_DOWN)


def _is_title(passage: Passage) -> bool:
    alone = len(passage.line.pieces) == 1 and not passage.line.furniture and not passage.marker
    return alone and len(passage.tokens) < 7 and passage.has("subaward") and not passage.has("grammar")


def _is_face_page(passage: Passage) -> bool:
    return _is_title(passage) and passage.has("cost_reimbursement", "fixed_amount")


def _number_under_title(title: Passage) -> int | None:
    """A form is headed "Subaward Amendment", and has its number in a box below."""
    box: Passage | None = None
    if _is_title(title) and title.tokens[-1].sense == "amendment":
        box = title.following
    while box and box.line.depth - title.line.depth < 12:
        if box.has("number") and (number := _amendment_number(box, opening=True)):
            return number
        box = box.following
    return None


def _amendment_number(passage: Passage, opening: bool) -> int | None:
    """Where the passage is an amendment's title or the box for its number. 0 where it gives none."""
    tokens, text = passage.tokens, passage.text
    at = next((at for at, token in enumerate(tokens[:9]) if token.sense == "amendment"), None)
    if at is None:
        is_title = opening and len(tokens) < 13 and not passage.has("verb", "may") and not passage.marker
        return 0 if is_title and "no-cost extension" in text.lower() else None
    if not passage.opens or text[0].islower() or any(token.name in _SPEAKS_OF_ONE for token in tokens[:at]):
        return None
    answer = passage.answer.tokens if passage.answer else []
    after = [token for token in tokens[at + 1 :] + answer if token.sense not in ("number", "colon")]
    number = _number_in(tokens[at - 1 : at], _NTH) or _number_in(after[:1], _COUNT)
    if number is not None:
        # With a sum or a verb beside it, it is the history of the funding. Number 0 is the agreement itself.
        history = passage.has("verb") or len(passage.line.pieces) > 2 or bool(passage.lead and passage.marker)
        history = history or bool(passage.right and passage.right.has("money"))
        aside = (at > 3 and not text.isupper()) or passage.line.furniture or len(tokens) > 14
        return number if number and not passage.has("money") and (opening or not (history or aside)) else None
    if passage.marker or passage.has("verb", "may") or len(tokens) > 12 or text[-1] == ":":
        return None
    is_box = any(token.sense in ("not", "old", "new") for token in after)
    is_box |= bool(after) and passage.has("number", "day")
    is_title = opening and not is_box and not tokens[at].word.endswith(("s", "revision"))
    return 0 if is_title or (after and after[0].sense == "to" and passage.has("subaward")) else None


def _number_in(tokens: list[TermToken], spelt: tuple[str, ...]) -> int | None:
    for token in tokens:
        if token.word in spelt:
            return spelt.index(token.word) + 1
        if spelt is _COUNT and token.word in ("<digits>", "<id>") and len(token.value) < 5:
            return int("".join(filter(str.isdecimal, token.value)) or 0)
    return None
