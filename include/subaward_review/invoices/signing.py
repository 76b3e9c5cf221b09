"""Whether an invoice is certified and signed.

Each thing that might be a signature belongs to the label nearest it. So ink at "Date", a name at "Prepared by"
and anything in the payer's own block sign nothing.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from subaward_review.documents import Document, Row
from subaward_review.domain.doubt import Doubt
from subaward_review.domain.invoice import Certification
from subaward_review.domain.quote import Quote
from subaward_review.invoices.signing_block import NOT_THE_SENDER, BlockSpot, SigningBlock, role_of
from subaward_review.invoices.signing_words import phrases, word_set
from subaward_review.invoices.statement import Statement, find_statements
from subaward_review.invoices.ticks import NO, UNSURE, YES, yes_or_no
from subaward_review.text.words import plain_words, remembered

_FORM_WORDS = word_set("form_words")
_INSTITUTIONS = phrases("institutions")
_NO_NAME = re.compile(
    r"\[.*?\]|<.*?>|\{.*?\}|\(.*?\)|\S*[0-9]\S*|(?i:\b(?:(?:signature|name|title|behalf) of|signed for)(?: [^\s:,/]+)+)"
)
_CONFORMED = re.compile(r"/+ ?s(?:igned)? ?/+|^s/|^/(?=[^\W\d][^/\d]{3,40}/$)", re.IGNORECASE)
#: Adobe Sign's stamp: "Bo Reed (Oct 5, 2026 10:22 EDT)".
_TIME_STAMP = re.compile(r"\(.{6,14}\d{4},? \d\d?:\d\d.{0,12}\)")
#: A system's record of a signing: "Certified in Workday by Bo Reed, 10/05/2026 09:14".
_LOGGED = re.compile(
    r"(?i:(?:certified|signed|attested|authenticated|signature)\b.{0,30}\b(?:by|of)) (.+\d\d?:\d\d)"
)
#: DocuSign's frame has "Signed by:", the signature, and this.
_STAMP_NUMBER = re.compile(r"[0-9A-FOI]{12}")
#: Lines from the top, within which ink over a name is a logo.
_LETTERHEAD = 14
_FOR_SIGNING = ("signature", "signer", "stamp")
_NEVER_SIGNS = ("statement", "payers statement", *NOT_THE_SENDER)


class Signing(Struct, frozen=True):
    certification: Certification | None
    signature: Quote | None
    #: A person must look. `signature` is then None.
    doubt: Doubt | None


def read_signing(document: Document, rows: Sequence[Row]) -> Signing:
    """`rows` are all the rows of one invoice, in order."""
    statements = find_statements(document, rows)
    places = groupby(range(len(rows)), lambda at: rows[at].quote.page or rows[at].quote.sheet)
    blocks = [SigningBlock(document, rows, list(indexes), statements) for _, indexes in places]
    ours = [
        it for it in statements if not (it.payers or any(each.heads_for_the_payer(it) for each in blocks))
    ]
    judges = [_Judge(block, ours) for block in blocks]
    for judge in judges:
        judge.is_asked_elsewhere = not judge.asked and any(each.asked for each in judges)
    signature = unsure = None
    for verdict, quote in (entry for judge in judges for entry in judge.candidates()):
        if verdict == YES:
            signature, unsure = quote, None
            break
        if verdict == UNSURE:
            unsure = unsure or quote
    question = "Is the invoice signed? What stands in the place for a signature may not be one."
    doubt = yes_or_no("signed", question, unsure) if unsure else None
    return Signing(Certification(ours[0].quote, signature) if ours else None, signature, doubt)


@remembered
def names_someone(text: str, least: int = 1, typed: bool = False) -> bool:
    """A `typed` name stands where nothing else could, so it may be in small letters."""
    text = _NO_NAME.sub(" ", text[:300]).replace("_", " ")
    for part in text.replace("/s/", ",").replace(":", ",").replace(" - ", ",").split(","):
        words = [word for word in part.split() if not _FORM_WORDS.issuperset(plain_words(word))]
        named = [word for word in words if word[0].isupper() or (typed and len(part.split()) < 4)]
        is_a_name = least <= len(named) <= 5 and len(words) - len(named) < 3 and max(map(len, named)) > 1
        if is_a_name and not _INSTITUTIONS.among(plain_words(part)):
            return True
    return False


class _Judge:
    """Weighs each mark and field of a block as the sender's signature."""

    def __init__(self, block: SigningBlock, statements: list[Statement]) -> None:
        self.block, self.statements = block, statements
        labels = [label for label in block.labels if label.role == "signature"]
        #: The labels that ask the sender for a signature by that word.
        self.asked = [label for label in labels if not block.is_for_the_payer(label, statements)]
        #: Another page asks for it, so a bare name on this one is only a name.
        self.is_asked_elsewhere = False

    def candidates(self) -> Iterator[tuple[int, Quote]]:
        fields = [field for field in self.block.fields if field.role not in _NEVER_SIGNS]
        for spots, weigh in ((self.block.marks, self._mark), (fields, self._field)):
            for spot in spots:
                if (weight := weigh(spot)) and not self.block.is_for_the_payer(spot, self.statements):
                    yield min(weight, self._most_for(spot)), self.block.quote(spot)

    def _most_for(self, spot: BlockSpot) -> int:
        """ "Approved by" may be the payer's, where the sender has another place to sign."""
        label = spot if spot.role == "signer" else self.block.label_of(spot)
        if label and label.role in NOT_THE_SENDER and spot.role != "signature":
            return NO
        words = label.text.lower() if label and label.role == "signer" else ""
        if label and "approv" in words and "certif" not in words:
            places = self.asked + self.block.lines_to_sign_on()
            if any(not -2.5 < place.top - spot.bottom < 2.5 or place.right < label.left for place in places):
                return UNSURE
        return YES

    def _follows(self, spot: BlockSpot, lines: float) -> bool:
        return self.block.follows(spot, self.statements, lines)

    def _has_a_place_to_sign(self) -> bool:
        return bool(self.asked or self.block.lines_to_sign_on())

    def _mark(self, mark: BlockSpot) -> int:
        block = self.block
        if mark.role in ("signature", "stamp"):
            return YES if mark.role == "signature" or role_of(mark.text) == "stamp" else NO
        label = block.label_of(mark)
        role = label.role if label else ""
        if label and role == "other" and ("date" in label.text.lower() or label.is_level_with(mark)):
            return NO
        if self._is_a_rubber_stamp(mark):
            return NO
        near = self._follows(mark, 12)
        over_a_name = (near or mark.top > _LETTERHEAD) and any(
            field.overlaps(mark) and -1.5 < field.top - mark.bottom < 2 and names_someone(field.text, 2)
            for field in block.fields
            if field.role in ("", "name", "signer")
        )
        on_a_line = (near or over_a_name) and block.has_line_under(mark)
        placed = role in _FOR_SIGNING or (near and over_a_name) or on_a_line
        if mark.role == "picture":
            return YES if role == "stamp" else UNSURE if placed else NO
        if mark.width < 2 or (label and role == "name" and self.asked and label.is_level_with(mark)):
            return UNSURE if placed else NO  # initials, a blot, or a name printed by hand
        if placed or ((over_a_name or self._follows(mark, 8)) and not self._has_a_place_to_sign()):
            return YES
        return UNSURE if near or over_a_name else NO

    def _is_a_rubber_stamp(self, mark: BlockSpot) -> bool:
        """It is the frame about a word such as RECEIVED."""
        words = [it for it in self.block.marks if it.role == "stamp" and it.bottom - it.top < 7]
        words += [it for it in self.block.labels if it.text == "RECEIVED"]
        near = [it for it in words if it.top - 1.5 < mark.bottom and mark.top < it.bottom + 1.5]
        return any(it.text.isupper() and it.overlaps(mark) for it in near)

    def _field(self, field: BlockSpot) -> int:
        text, role = field.text, field.role
        if _CONFORMED.search(text) or _TIME_STAMP.search(text):
            return self._conformed(field)
        if (logged := _LOGGED.match(text)) and names_someone(logged[1], 2):
            return YES
        if (role == "stamp" or text.lower().startswith("signed by")) and (verdict := self._e_stamp(field)):
            return verdict
        if role in ("signature", "signer"):
            value = text.partition(":")[2] if ":" in text else text.partition(" by ")[2]
            value = value or (text if text.lower().lstrip("(").startswith("signed") else "")
            if names_someone(value, typed=role == "signature" and " " in value.strip()):
                return self._after_label(field, field)
        if role in ("other", "aside", "signature", "stamp") or (":" in text and role != "name"):
            return NO
        if not names_someone(text, typed=True):
            return NO
        label = None if role else self.block.label_of(field)
        if label and label.role in _FOR_SIGNING and label.is_level_with(field):
            return self._beside_label(field, label)
        placed = self._follows(field, 12) or (label and label.role in ("signature", "stamp"))
        if placed and not any(map(str.isdigit, text.partition(",")[0])) and names_someone(text, 2):
            return self._bare_name(field, label)
        return NO

    def _conformed(self, field: BlockSpot) -> int:
        """ "/s/ Bo Reed", or a name with the time at which it was signed."""
        before, _, after = _CONFORMED.sub("/s/", field.text).partition("/s/")
        beside = (it for it in self.block.fields if it.at == field.at and it.left >= field.right)
        after = after or next((it.text for it in beside if not it.role), "")
        is_named_before = not after.strip(" _") and before.count(" ") < 11 and names_someone(before, 2)
        return YES if is_named_before or names_someone(after, typed=True) else NO

    def _e_stamp(self, field: BlockSpot) -> int:
        text = field.text.lower()
        if {"not", "be", "if", "must", "may"}.intersection(plain_words(text)):
            return NO
        under = (it for it in self.block.fields if 0 < it.top - field.top < 4 and it.overlaps(field))
        if any(_STAMP_NUMBER.match(it.text) for it in under):
            return YES
        if field.role == "stamp" and names_someone(field.text[max(text.find(" by"), 0) :]):
            return YES
        return UNSURE if "docusigned" in text else NO

    def _beside_label(self, field: BlockSpot, label: BlockSpot) -> int:
        block = self.block
        between = [it for it in block.fields if it.at == label.at and label.left < it.left < field.left]
        lines = [it for it in block.lines if abs(it.bottom - label.bottom) < 0.8]
        if between or any(label.right - 1 < it.right <= field.left for it in lines):
            return NO
        if ":" not in label.text and block.has_line_over(label) and not block.has_line_under(field):
            return NO  # both are captions
        # "Approved" may also head a column, with another heading beside it.
        asks = label.role == "signature" or ":" in label.text or label.text.lower().endswith(" by")
        if not names_someone(field.text, 1 if asks else 2, label.role == "signature" and " " in field.text):
            return NO
        return min(self._after_label(field, label), UNSURE if field.left - label.right > 11 else YES)

    def _after_label(self, field: BlockSpot, label: BlockSpot) -> int:
        on_a_line = self.block.has_line_under(field)
        under_a_blank = self.block.has_line_over(label) and not on_a_line
        if label.role != "signer":
            return UNSURE if under_a_blank else YES
        # "Authorized official: Bo Reed" only says who should sign, where there is another place to do so.
        just_above = any(0 < min(statement.lines) - field.at <= 3 for statement in self.statements)
        if under_a_blank or self.asked or not (just_above or self._follows(field, 30)):
            return NO
        return UNSURE if self._has_a_place_to_sign() and not on_a_line else YES

    def _bare_name(self, field: BlockSpot, label: BlockSpot | None) -> int:
        block, role = self.block, label.role if label else field.role
        if role == "stamp":
            return YES
        if self.is_asked_elsewhere and not block.has_line_under(field):
            return NO
        above = [it.role for it in block.labels if it.overlaps(field) and 0 < field.top - it.top < 4]
        if "aside" in (role, *above):
            return NO
        # Plain text has no other way to sign. Elsewhere a name may only be there for ink to go above it.
        as_typed = YES if block.document.kind in ("text", "csv") and field.role != "name" else UNSURE
        is_for_signing = role == "signature" or (role in ("", "signer") and not self.asked)
        if is_for_signing and block.has_line_under(field):
            return UNSURE if block.has_line_over(field) and not self._is_repeated(field) else YES
        if block.has_line_over(field):
            return NO
        if label and role == "signature":
            if ":" in label.text or (label.at < field.at and block.has_line_over(label)):
                return NO
            return YES if self._is_repeated(field) else as_typed if label.at < field.at else UNSURE
        return as_typed if self._follows(field, 7.5) and not self._has_a_place_to_sign() else NO

    def _is_repeated(self, field: BlockSpot) -> bool:
        """The name is also printed near by, so this one is the signature."""
        near = [it for it in self.block.fields if it is not field and abs(it.top - field.top) < 4]
        return any(field.text in it.text for it in near)
