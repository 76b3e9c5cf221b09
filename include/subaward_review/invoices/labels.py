"""The words that could be a value's label: before it, beside it, above it or under it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from subaward_review.conventions.aliases import Conventions
from subaward_review.invoices.tokens import Strip, Token, has_digit, overlap
from subaward_review.invoices.wording import field_scores
from subaward_review.text.dates import DATE
from subaward_review.text.words import remembered

#: A label starts after the value, the clause or the sentence before it.
_BREAK = re.compile(r"[|;•·]|\s[-–—]\s|(?<=[a-z]{4})\.\s|[0-9]\S*(?:\s|$)")
#: In a sentence, the words of a project's title say nothing of the value that follows.
_TITLE = re.compile(r"(?:[A-Z][a-z]+ ){3,}(?=[a-z]+ [a-z])")
#: The boxes of a form are numbered: "3. Invoice number".
BOX_NUMBER = re.compile(r"[0-9]{1,2}[a-z]?[.)] ")
_LONGEST_LABEL, _PROSE_LENGTH = 7, 50
#: What a label's place costs in evidence: above its value; above one that has a label beside it; further off.
_ABOVE, _ABOVE_ANOTHER, _FURTHER = 0.5, 4, 1
#: Below this, a value's nearest label rules a role out, whatever stands further off.
_RULED_OUT = -2

#: Each label's words and what its place costs, nearest first.
Labels = tuple[tuple[str, float], ...]


class Evidence(NamedTuple):
    score: float
    label: str


@remembered
def weigh(labels: Labels, conventions: Conventions) -> dict[str, Evidence]:
    """For each role that some label speaks of, the likeliest of a value's labels."""
    scored = [(field_scores(text, conventions), text, cost) for text, cost in labels]
    found = {}
    for role in {role for scores, _, _ in scored for role in scores}:
        weighed = [Evidence(scores.get(role, 0) - cost, text) for scores, text, cost in scored]
        is_ruled_out = weighed[0].score < _RULED_OUT
        found[role] = weighed[0] if is_ruled_out else max(weighed, key=lambda each: each.score)
    return found


@remembered
def _label_before(text: str) -> str:
    """The last few words of a text, back to where another value or clause ended."""
    label = _BREAK.split(text[-120:].rstrip(" .:*-–—=("))[-1]
    label = _TITLE.split(label)[-1]
    after_colon = label.rpartition(": ")[2]
    words = (after_colon if len(after_colon.split()) > 1 else label).split()
    return " ".join(words[-_LONGEST_LABEL:]) if any(map(str.isalpha, label)) or label == "#" else ""


@remembered
def _inline(before: str, conventions: Conventions) -> tuple[Labels, bool]:
    """The labels in the words before a value, and whether they may go on outside its token."""
    label = _label_before(before) if before.strip(":# ") else ""
    # In a sentence, the label may be just its last words: "please find our invoice no.".
    words = [] if conventions.field(label) else label.split()
    endings = filter(conventions.field, (" ".join(words[at:]) for at in range(1, len(words) - 1)))
    is_whole = has_digit(before) or (label and (":" in before or len(label) < len(before) - 4))
    return tuple((text, 0) for text in (label, next(endings, "")) if text), not is_whole


@remembered
def _is_label(text: str, conventions: Conventions) -> bool:
    return bool(text.endswith((":", "#")) or conventions.field(text) or BOX_NUMBER.match(text))


class Neighbours:
    """What stands around each token of some rows."""

    def __init__(self, strips: list[Strip], conventions: Conventions) -> None:
        self.strips, self.conventions = strips, conventions
        #: The position of each token's strip.
        self.at = {token: at for at, strip in enumerate(strips) for token in strip.tokens}

    def strip(self, token: Token) -> Strip:
        return self.strips[self.at[token]]

    def labels(self, token: Token, start: int) -> Labels:
        """For the value that starts at this character of a token."""
        if not start:
            return tuple(self._outer_labels(token))
        inline, goes_on = _inline(token.text[:start], self.conventions)
        if not goes_on:
            return inline
        ending = f" {inline[0][0]}" if inline else ""
        return (*inline, *((text + ending, cost) for text, cost in self._outer_labels(token)))

    def _outer_labels(self, token: Token) -> Iterator[tuple[str, float]]:
        left = self.left_of(token)
        beside = _label_before(left.text) if left and left.kind == "words" else ""
        is_labelled = beside and self.is_label(left)
        is_cost = token.kind == "money" and beside and self.conventions.categories(beside)
        above = None if is_cost else self._heading(token)
        # In a row of boxes, the words at the left are only the last box's value.
        is_boxed = not is_labelled and left and self.is_label(above) and self.is_label(self.above(left))
        if beside and not is_boxed:
            yield beside, 0 if is_labelled or not above else _FURTHER
        if not is_labelled and (caption := self._caption(token, above)):
            yield caption, _ABOVE
        elif above and (text := _label_before(above.text)):
            cost = _ABOVE_ANOTHER if is_labelled else _ABOVE
            yield text, cost
            higher = self.above(above, 1.4) if len(text) < 40 else None
            if higher and (start := _label_before(higher.text)):
                yield f"{start} {text}", cost + _FURTHER
        # A label may wrap, with its value level with its first line.
        if left and beside and not left.text.endswith(":") and (rest := self._under(left)):
            yield f"{beside} {rest.text}", _FURTHER

    def is_label(self, token: Token | None) -> bool:
        return token is not None and _is_label(token.text, self.conventions)

    def _heading(self, token: Token) -> Token | None:
        """The words above, unless they end a sentence or have a value of their own at their right."""
        above = self.above(token)
        if above is None or above.kind != "words":
            return None
        if len(above.text) > _PROSE_LENGTH and above.text[-1] == "." and above.text[-5:-1].isalpha():
            return None
        row = self.strip(above).tokens
        if above is row[-1] or not self.is_label(above):
            return above
        value = row[row.index(above) + 1]
        first, *rest = value.text.split()
        is_value = (has_digit(first) and not "".join(rest[:1]).isalpha()) or DATE.match(value.text)
        return None if is_value and ": " not in value.text and not self.is_a_zip_code(value) else above

    def is_a_zip_code(self, token: Token) -> bool:
        """That of an address which wraps after its state."""
        above = self.above(token, 1.4) if len(token.text) == 5 and token.text.isdecimal() else None
        return above is not None and above.text[-4:-2] == ", " and above.text[-2:].isupper()

    def _caption(self, token: Token, above: Token | None) -> str:
        """A label under its value, as on a form with lines to write on. It is nearer than any label above."""
        below, strip = self._under(token), self.strip(token)
        if below is None or below.text.endswith(":") or not self.conventions.field(below.text):
            return ""
        gap = strip.rows_below(self.strip(above)) if above else float("inf")
        return below.text if self.strip(below).rows_below(strip) < gap - 0.3 else ""

    def _under(self, token: Token) -> Token | None:
        """The words in the next row, where that row has no values of its own."""
        at = self.at[token]
        for below in self.strips[at + 1 : at + 2]:
            if not has_digit(below.row.text) and below.rows_below(self.strips[at]) <= 1.6:
                return next((each for each in below.tokens if overlap(each, token) > 0), None)
        return None

    def continuation(self, token: Token) -> str:
        """The next line of the sentence that a token is a line of."""
        at = self.at[token]
        for below in self.strips[at + 1 : at + 2] if len(token.text) > _PROSE_LENGTH else ():
            is_prose = len(below.tokens) == 1 and below.tokens[0].left < token.left + below.row.height
            if is_prose and below.rows_below(self.strips[at]) < 1.4:
                return below.tokens[0].text
        return ""

    def left_of(self, token: Token) -> Token | None:
        row = self.strip(token).tokens
        for other in reversed(row[: row.index(token)]):
            if other.text.strip(":. "):
                return other
        return None

    def above(self, token: Token, reach: float = 2.6) -> Token | None:
        at = self.at[token]
        strip = self.strips[at]
        for higher in reversed(self.strips[max(at - 4, 0) : at]):
            if strip.rows_below(higher) > (1 if strip.row.grid else reach):
                break
            row = higher.tokens
            if len(row) == 1 and len(row[0].text) > _PROSE_LENGTH and token is strip.tokens[0]:
                return row[0]  # the rest of a sentence starts again at the left margin
            if over := [each for each in row if each.left < token.right and token.left < each.right]:
                return max(over, key=lambda each: overlap(each, token)) if over[1:] else over[0]
        return None
