"""Lines gathered into boxes: a paragraph, an item of a list, or a value with its label.

A label may stand to the left of its value or above it, and a table's cell takes both its row's and its
column's. Once a box is in reading order, the rest of the package need not know about layout.
"""

import re
from dataclasses import dataclass, field, replace

from subaward_review.agreements.lines import MARKER, Line, Piece

_MOST_LINES = 200
_VERBS = (
    "is|are|was|were|shall|will|must|may|can|cannot|has|have|does|do|requires?|needs?|apply|applies|means|agrees?"
    "|runs?|begins|ends|includes?|excludes?|remains?|should|please|we|you"
)
#: A sign that words are a sentence, and not a label, a heading or an item of a list.
VERB = re.compile(
    rf"\b(?:{_VERBS}|{_VERBS.upper()}|We|You|Please|Do not|Don't|Never(?= \w+ \w))\b"
    rf"(?! [0-9]{{1,4}}\b|:|$(?<=ends)|$(?<=begins))"
)
ORGANIZATION = re.compile(
    r"(?i)\b(?:universit\w+|college|institut[eo]s?|hospitals?|foundation|laborator(?:y|ies)|labs?"
    r"|cent(?:er|re)s?"
    r"|school|inc|llc|ltd|corp(?:oration)?|company|association|society|alliance|consortium|museum|academy"
    r"|clinic"
    r"|observatory|trust|council|regents|trustees|polytechnic|health|district|conservancy|station|gardens?)\b"
)
DEFINITION = re.compile(r'"([^"]{3,40})" (?:means|shall mean|are|is)\b')
_FIGURE = re.compile(r"\$ ?[0-9]|[0-9] ?%|[0-9]{3}|[0-9][/-][0-9]")
_ONLY_FIGURES = re.compile(
    r"(?:US ?D?)?\$? ?[0-9][0-9,.]* ?(?:%.{0,30}|USD)?|(?=.*[0-9]{2})[A-Z0-9]+(?:[-/.][A-Za-z0-9]+)*"
    r"|(?:[0-9]+ )?[A-Z][a-z]+\.? (?:[0-9]+, )?20[0-9]{2}\b.{0,30}|[0-9/-]{8,10} .{0,20}"
)
_LABELLED_FIGURE = re.compile(r"(?:[0-9]{1,2}\. )?[A-Z][\w&.]*(?: [\w&.#()-]+)+ \S*[0-9]")
_LABEL_WORD = re.compile(
    r"(?i)(?:\b(?:no|nbr|num|number|id|identifier|ref|reference|dates?|period|performance|term|amount|total"
    r"|rates?|base|basis|name|entity|pte|(?:sub-?)?(?:recipient|awardee|contractor|grantee|award|contract)"
    r"|sponsor|agency|title|investigator|pi|threshold|cap|limit|ceiling|obligat\w+|funded|funding|action"
    r"|vendor"
    r"|supplier|payee|buyer|institution|organi[sz]ation|start|end|from|to|by|through|begins?|ends|starts|type"
    r"|location"
    r"|fain|uei|cfda|aln|address|contact|share|sharing|costs|approvals?|required|unallowable|due|value|order"
    r"|previous|prior|current|revised|change|new|was|now|increase|cumulative|amendment|allowable|status"
    r"|item|field|description|details?|category|provision|effective|budget|estimated?|anticipated|party"
    r"|before|after|original|existing|adjustment"
    r"|amended|released|committed|authorized|awarded|available|overhead|funds|level|benefits)|#)\W*$"
)
_NOT_LABEL = re.compile(
    r"(?i)(?:direct )?salar(?:y|ies)\b.*(?:fringe|benefits)$|(?:modified )?total direct costs?\b.{0,8}$"
    r"|(?:not )?(?:required|allowable)$|no$"
    r"|(?:needs|requires)\b"
)
_BEFORE_AND_AFTER = re.compile(
    r"(?i)^(?:current|before|existing|present|previous|prior|original|old|was|from)[\w ]{0,20}\|"
    r"(?:.*\|)?(?:as )?(?:changed|after|new|revised|amended|modified|now|becomes)[\w ]{0,20}$"
)
_TICK = re.compile(r"(?i)yes|no|[xyn]|(?:not )?required")
_GENERIC = re.compile(
    r"(?i)(?:item|field|terms?|description|details?|values?|category|provision|element|entry|data"
    r"|information)\W*$"
)
#: These mean nothing without the label of the box around them.
_PART = re.compile(
    r"(?i)(?:start(?:s|ing)?|end(?:s|ing)?|begin(?:s|ning)?|from|to|through|thru|(?:legal )?name|rate"
    r"|base|amount"
    r"|number|no\.)(?: date)?(?::|$| (?=[0-9$]|[a-z]{3,9}\.? [0-9])|(?<=\.) )"
)
_OPENS_LABEL = re.compile(r"(?:[A-Z0-9][^\s:]*)(?: [^\s:]+){0,9} ?:(?: |$)")
#: Purchasing systems print the supplier's name on the line under its number.
_SUPPLIER_NUMBER = re.compile(r"(?i)(?:supplier|vendor): [a-z]?[0-9]{4,}")
_UNFINISHED = re.compile(
    r"(?:[,(&$]|\w-|(?<=[0-9] )[-–]|\b(?:prior|written|without|the|of|to|and|or|(?-i:a)|an|in|on|at|for|by|with"
    r"|from|through|is|are|be|not|than"
    r"|under|No\.))$",
    re.IGNORECASE,
)


@dataclass
class Box:
    pieces: list[Piece]
    line: Line
    #: Labels from elsewhere on the page, outermost first.
    labels: list[Piece] = field(default_factory=list)
    #: It is one cell of a table's row, whose other cells are boxes of their own.
    in_table: bool = False
    #: The heading over its side of a page that is set in columns.
    column: str = ""

    @property
    def waits(self) -> bool:
        """It is a label with no value yet."""
        return (
            not self.in_table
            and is_label(self.pieces[-1].text)
            and (len(self.pieces) == 1 or self.pieces[-1].text[-1] == ":")
        )


def unmarked(text: str) -> str:
    marker = MARKER.match(text)
    return (text[marker.end() :] if marker else text).replace("**", "").strip("*_ ")


def is_label(text: str) -> bool:
    text = unmarked(text)
    if text.endswith(":"):
        return True
    bare = re.sub(r" ?\([^)]*\)", "", text)
    if (
        not bare
        or len(bare) > 70
        or _FIGURE.search(bare)
        or re.search(r"[:;]|\w [-–—] [a-z]", bare)
        or bare[0].islower()
    ):
        return False
    named = ORGANIZATION.search(bare) and not re.search(r"(?i)number|name|\bno\b", bare)
    return bool(_LABEL_WORD.search(bare)) and not (named or VERB.search(bare) or _NOT_LABEL.match(bare))


def opens_with_label(text: str) -> bool:
    found = _OPENS_LABEL.match(unmarked(text))
    return bool(
        found and not VERB.search(found[0]) and not re.search(r"[a-z0-9]{3}\. |, 20[0-9]{2},", found[0])
    )


def gather(lines: list[Line]) -> list[Box]:
    boxes: list[Box] = []
    above: list[tuple[Piece, Box]] = []
    header: Line | None = None
    sides: Line | None = None
    rows_under = 0
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if line.furniture:
            boxes.append(Box(list(line.pieces), line))
            continue
        is_header = len(line.pieces) > 1 and (_is_header(line) or _heads(line, following))
        if (
            header
            and not (is_header and (rows_under or _is_header(line)))
            and _in_table(line, header, rows_under)
        ):
            placed = _table_row(line, header)
            rows_under += 1
        else:
            placed = _row(line, above, is_header)
            header, rows_under = line if is_header else None, 0
        if is_header and not rows_under:
            sides = line
        elif len(line.pieces) == 1 and (line.after_gap or line.grid):
            sides = None
        for piece, box in placed:
            if box.pieces[0] is piece:
                boxes.append(box)
                if sides and sides is not line and opens_with_label(piece.text):
                    box.column = max(sides.pieces, key=piece.overlap).text
        # A label keeps waiting while a line passes beside it.
        beside = [pair for pair in above if not line.after_gap and pair[1].waits and len(above) > 1]
        above = placed + [pair for pair in beside if all(pair[0].overlap(p) <= 0 for p in line.pieces)]
    return boxes


def _is_header(line: Line) -> bool:
    texts = [piece.text for piece in line.pieces]
    if any(_FIGURE.search(text) or (_PART.match(text) and ":" in text) for text in texts):
        return False
    if len(texts) <= 4 and _BEFORE_AND_AFTER.search("|".join(texts[-2:] if len(texts) < 4 else texts[1:])):
        return True
    labels = sum(map(is_label, texts))
    if any(text.endswith(":") for text in texts):
        return all(text.endswith(":") for text in texts)
    if len(texts) == 2 and re.fullmatch(
        r"(?i)(?:prior )?approval(?: required| needed)?\?|allowable\?", texts[1]
    ):
        return True
    return labels == len(texts) or (len(texts) > 2 and labels > len(texts) / 2 and is_label(texts[1]))


def _heads(line: Line, following: Line | None) -> bool:
    """Whatever its words, a line with no values heads one that has only values, cell for cell."""
    if following is None or len(following.pieces) != len(line.pieces):
        return False
    if any(_FIGURE.search(p.text) or ":" in p.text[:-1] or len(p.text) > 60 for p in line.pieces):
        return False
    if all(_TICK.fullmatch(piece.text) for piece in following.pieces[1:]):
        return not any(_TICK.fullmatch(piece.text) for piece in line.pieces) and len(line.pieces) > 2
    first = following.pieces[0].text
    is_value = (_ONLY_FIGURES.fullmatch(first) or ORGANIZATION.search(first)) and not is_label(first)
    names_someone = any(ORGANIZATION.search(piece.text) and not is_label(piece.text) for piece in line.pieces)
    return bool(is_value) and ":" not in first and not names_someone


def _in_table(line: Line, header: Line, rows_under: int) -> bool:
    if any(opens_with_label(piece.text) for piece in line.pieces):
        return False
    if (
        len(header.pieces) == 2
        and len(line.pieces) == 3
        and _BEFORE_AND_AFTER.search("|".join(p.text for p in header.pieces))
    ):
        return True
    if len(header.pieces) == 2 and all(_GENERIC.match(piece.text) for piece in header.pieces):
        return False
    if rows_under == 0:
        return len(line.pieces) > 1 and not (
            len(line.pieces) == 2 == len(header.pieces) and _label_first(line, header)
        )
    ticks = len(line.pieces) == 2 and _TICK.fullmatch(line.pieces[1].text)
    return bool(ticks) or len(line.pieces) >= max(3, len(header.pieces) - 1)


def _label_first(line: Line, header: Line) -> bool:
    return is_label(line.pieces[0].text) and line.pieces[0].overlap(header.pieces[0]) > 0


def _names_row(line: Line) -> bool:
    return not re.search(r"[0-9]{3}|%|[0-9]/[0-9]", line.pieces[0].text) and not ORGANIZATION.search(
        line.pieces[0].text
    )


def _table_row(line: Line, header: Line) -> list[tuple[Piece, Box]]:
    first, placed = line.pieces[0], []
    for position, piece in enumerate(line.pieces):
        column = max(header.pieces, key=piece.overlap)
        blank_corner = len(line.pieces) == len(header.pieces) + 1 and _names_row(line)
        if len(header.pieces) == len(line.pieces) or (blank_corner and position):
            column = header.pieces[position - blank_corner]
        elif position == 0 and (blank_corner or piece.overlap(column) <= 0):
            placed.append((piece, Box([piece], line, [], True)))
            continue
        labels = [first] if position and _names_row(line) else []
        placed.append((piece, Box([piece], line, [*labels, column], True)))
    return placed


def _row(line: Line, above: list[tuple[Piece, Box]], is_header: bool) -> list[tuple[Piece, Box]]:
    placed: list[tuple[Piece, Box]] = []
    for piece in line.pieces:
        left = placed[-1][1] if placed else None
        over = _box_over(piece, line, above)
        box = None if is_header else _joined(piece, line, left, over, alone=len(above) == 1)
        if box is None:
            box = Box([piece], line, _labels(piece, line, left, over))
        else:
            box.pieces.append(piece)
        placed.append((piece, box))
    return placed


def _box_over(piece: Piece, line: Line, above: list[tuple[Piece, Box]]) -> Box | None:
    if not above:
        return None
    nearest, box = max(above, key=lambda pair: piece.overlap(pair[0]))
    if len(line.pieces) == 1 and (
        len(above) == 1 or (piece.text[0].islower() and piece.overlap(nearest) <= 0)
    ):
        return above[-1][1]
    return box if piece.overlap(nearest) > 0 else None


def _joined(piece: Piece, line: Line, left: Box | None, over: Box | None, alone: bool) -> Box | None:
    """The box that this piece carries on, if it does."""
    text = piece.text
    if left is not None:
        if _PART.match(text) and (":" in text or is_label(text) or text.lower().startswith("no.")):
            return None
        if left.pieces[-1].text.endswith(":") and not opens_with_label(text):
            return left
        is_pair = (
            len(line.pieces) == 2
            and not left.labels
            and not (re.search(r"[0-9]{3}|:", line.text) or ORGANIZATION.search(left.pieces[0].text))
        )
        if opens_with_label(text) or (is_label(text) and not (left.waits or is_pair)):
            return None
        if all(_LABELLED_FIGURE.match(part.text) for part in (piece, left.pieces[-1])):
            return None
        left_is_bare = (
            left.line is line and not left.labels and not re.search(r"[0-9]{3}|: ", left.pieces[0].text)
        )
        if over and over is not left and not left_is_bare and not left.waits:
            if over.waits:
                return None
            if left.line is not line or _UNFINISHED.search(over.pieces[-1].text):
                return over
        return left
    if over is None or len(over.pieces) > _MOST_LINES:
        return None
    last = over.pieces[-1].text
    if ORGANIZATION.search(text) and _SUPPLIER_NUMBER.fullmatch(" ".join(p.text for p in over.pieces[:3])):
        return over
    if re.match(r"\[[ xX]?\] |[☐☒☑] ?", text):
        return None
    marker = MARKER.match(text)
    if marker:
        inline_list = re.search(r".\((?:a|i|1)\) ", " ".join(part.text for part in over.pieces))
        mid_sentence = re.fullmatch(r"\([0-9]+\) |[0-9]+\. ", marker[0]) and re.search(r"[a-z]$", last)
        wrapped = (inline_list and text[0] == "(") or (mid_sentence and text[marker.end() :][:1].islower())
        return over if wrapped else None
    if DEFINITION.match(text) and last.endswith((";", "; and", ".")):
        return None
    if last.endswith((":", "?")) or (
        len(line.pieces) > 1 and not text[0].islower() and not _UNFINISHED.search(last)
    ):
        return None
    if _UNFINISHED.search(last) and not (over.waits and last[-1] != ",") and not opens_with_label(text):
        return over
    if last.count("(") > last.count(")") and ")" in text and not line.after_gap:
        return over
    wordy = len(re.findall(r"\b[a-z]+\b", " ".join(part.text for part in over.pieces[-2:]))) > 2
    full_line = len(last) > 50 and (wordy or VERB.search(last))
    if text[0].islower() or text[0] == "(":
        # In a word processor's file each item of a list is a paragraph, with no bullet in its text.
        in_sentence = (VERB.search(last) or len(over.pieces) > 1 or MARKER.match(last)) and last[
            -1
        ] not in ".;"
        return over if not line.grid or full_line or in_sentence or not alone else None
    hangs = (
        not alone
        and not line.grid
        and (len(over.pieces) > 1 or over.labels)
        and abs(piece.left - over.pieces[-1].left) < 2
    )
    return over if (full_line or hangs) and not line.after_gap and not _new_start(text, last) else None


def _new_start(text: str, last: str) -> bool:
    heading = text.isupper() and not re.search(r"[0-9.]", text) and (not last.isupper() or last.endswith("."))
    short = len(text) < 50 and not text.endswith(".") and last.endswith(".")
    return (
        opens_with_label(text)
        or text.startswith("Dear ")
        or bool(DEFINITION.match(text))
        or heading
        or short
        or (is_label(text) and not text.endswith((".", ":")) and len(re.findall(r"\b[a-z]+\b", text)) < 6)
    )


def _labels(piece: Piece, line: Line, left: Box | None, over: Box | None) -> list[Piece]:
    def label_of(box: Box) -> list[Piece]:
        first = box.pieces[0]
        label = replace(first, text=first.text.partition(":")[0])
        return box.labels if _PART.match(first.text) and box.labels else [label]

    text = piece.text
    over_waits = over is not None and over.waits and not _GENERIC.match(over.pieces[-1].text)
    if _PART.match(text):
        if left and left.waits and not _PART.match(left.pieces[0].text):
            return label_of(left)
        if over and over_waits and len(over.pieces) == 1:
            return label_of(over)
        is_sibling = over and len(over.pieces) < 3 and _PART.match(over.pieces[0].text) and not line.after_gap
        # Two boxes side by side may have the same parts: "Begins:" in each.
        if left and not (is_sibling and left.pieces[0].text.partition(":")[0] == text.partition(":")[0]):
            return label_of(left)
        return over.labels if over and is_sibling else []
    is_sentence = VERB.search(text) or len(re.findall(r"\b[a-z]+\b", text)) > 5
    is_value = not (opens_with_label(text) or is_label(text) or MARKER.match(text) or is_sentence)
    # A figure that stands alone takes whatever short words are over it.
    if (
        over
        and _ONLY_FIGURES.fullmatch(text)
        and len(over.pieces) == 1
        and not (over.labels or ORGANIZATION.search(over.pieces[0].text))
    ):
        over_waits = over_waits or not (
            _FIGURE.search(over.pieces[0].text)
            or VERB.search(over.pieces[0].text)
            or _GENERIC.match(over.pieces[0].text)
        )
    if over and over_waits and is_value and len(over.pieces[-1].text) < 90:
        starts_pair = left is None and len(line.pieces) == 2 and len(over.line.pieces) == 1
        if not (starts_pair and not _FIGURE.search(text) and not ORGANIZATION.search(text)):
            return [*over.labels, over.pieces[-1]]
    return []
