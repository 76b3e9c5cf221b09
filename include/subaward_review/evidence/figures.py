"""The figures that a sentence states, and how near the truth each one promises to be."""

import re
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property

from subaward_review.evidence.words import NUMBERED, measure_in, terms
from subaward_review.text.currencies import foreign_currency
from subaward_review.text.dates import MONTH
from subaward_review.text.numerals import Numeral, scan

Value = Decimal | date | str

HEDGES = re.compile(
    r"(?:\b(?P<nearly>nearly|almost|(?:just|slightly|a little|a bit) (?:under|below|short of|shy of|less than))"
    r"|(?P<under>\b(?:no more than|under|below|less than|fewer than|at most)|[<≤])"
    r"|(?P<over>\b(?:(?<![\d%] )(?<!spread )over|above|more than|at least|in excess of"
    r"|(?<!not )(?<!not to )exceed(?:s|ed|ing)?|upwards of|topp(?:ed|ing)|surpass(?:ed|ing)|better than)|[>≥])"
    r"|(?P<about>\b(?:about|around|approximately|approx\.?|roughly|some|circa|close to|near|an estimated)|[~≈]))"
    r"\s*(?:an?\s+)?$",
    re.IGNORECASE,
)
_LABEL = re.compile(
    rf"(?:\b(?:{NUMBERED}|year|quarter|week|period|table|figure|fig\.|section|appendix|attachment|page|line|room"
    r"|subaward|no\.|level|note|exhibit|form|top)\s|#)$",
    re.IGNORECASE,
)
#: "561/620" is two counts and "48ms" is one, where the scanner would see an id.
_TALLY = re.compile(
    r"(?<![\w/.-])(?!20\d\d/|24/7)(\d{1,3}(?:,\d{3})*)/(\d{2,3}(?:,\d{3})*|\d,\d{3})(?![\w/-])"
)
_DAYS = re.compile(rf"\b((?=[A-Z])(?i:{MONTH}) \d\d?)[-–]([0-3]?\d)\b(?![-/])")
#: Ends the words that may name a currency, as in "$500 in Canadian dollars".
_CURRENCY_AFTER = re.compile(r"\S*[\d$]|[,;]|\b(?:or|and|at|for|from|to|of)\b")
_GLUED = re.compile(r"(?!20\d\d)(\d+(?:\.\d+)?)([A-Za-z]{1,3})")
_SHARES = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4}
_PARTS = {"third": 3, "quarter": 4, "fifth": 5, "tenth": 10}


@dataclass(frozen=True)
class ClaimedFigure:
    start: int
    end: int
    text: str
    #: money, percent, count or date.
    unit: str
    #: Part of a date is text, such as "2026-03" or "--03-25". None could not be read with certainty.
    value: Value | None
    precision: Decimal = Decimal(1)
    #: about, over, under, nearly or "".
    hedge: str = ""
    currency: str = ""
    #: A unit of measure, such as "ms".
    measure: str = ""

    @property
    def is_month(self) -> bool:
        return isinstance(self.value, str) and self.value[0] != "-"

    def agrees(self, found: Value) -> bool:
        if isinstance(self.value, Decimal):
            low, high = self.range
            return isinstance(found, Decimal) and low <= found <= high
        if isinstance(self.value, str) and isinstance(found, date):
            return self.value in (f"{found:%Y-%m}", f"--{found:%m-%d}")
        return found == self.value or (isinstance(self.value, date) and found == f"--{self.value:%m-%d}")

    def contradicts(self, found: Value) -> bool:
        """Between agreeing and this lie a loose bound, and a rounding that the writer did not own up to."""
        if self.value is None or self.agrees(found):
            return False
        if not isinstance(self.value, Decimal):
            return isinstance(found, date) or (isinstance(found, str) and found[:2] == str(self.value)[:2])
        if not isinstance(found, Decimal) or found == -self.value:
            return False
        if self.hedge in ("over", "under"):
            return found < self.value if self.hedge == "over" else found > self.value
        slack = max(self._step / 2, abs(self.value) / 10) if self.hedge else self.precision * Decimal("0.999")
        if self.unit == "money":
            slack = max(slack, min(self._step / 2, abs(self.value) / 10))
        return abs(found - self.value) > slack

    def is_slip_of(self, found: Value) -> bool:
        """The right digits with the point misplaced, with two changing places, or with one mistyped."""
        if not (isinstance(self.value, Decimal) and isinstance(found, Decimal) and self.value):
            return False
        if any(self.agrees(found.scaleb(power)) for power in (-3, -2, -1, 1, 2, 3)):
            return self.value >= 100 * self._step or self._step <= self.precision < self.value / 20
        ours, theirs = (f"{value / self.precision:.0f}" for value in (self.value, found))
        apart = sum(a != b for a, b in zip(ours, theirs, strict=False))
        swapped = apart == 2 and sorted(ours) == sorted(theirs) and self.luck < 0.1
        return len(ours) == len(theirs) and not self.hedge and (swapped or (apart == 1 and self.luck < 0.001))

    @property
    def _step(self) -> Decimal:
        """The place of the last digit that is not a trailing zero."""
        assert isinstance(self.value, Decimal)
        return max(self.precision, Decimal(1).scaleb(int(self.value.normalize().as_tuple().exponent)))

    @cached_property
    def range(self) -> tuple[Decimal, Decimal]:
        """The true values of which this is an honest statement."""
        assert isinstance(self.value, Decimal)
        value, half, size = self.value, self.precision / 2, abs(self.value)
        if self.hedge == "about":
            half = max(half, min(self._step / 2, size / 10), size / 50)
        elif self.hedge == "over":
            return value, value + max(min(self._step, size / 4), size / 20)
        elif self.hedge == "under":
            return value - max(min(self._step, size / 4), size / 20), value
        elif self.hedge == "nearly":
            return value - max(min(self._step, size / 10), size / 25), value + min(half, size / 200)
        elif self.unit == "money" and self.precision >= 1 and size >= 100 * self._step:
            half = self._step / 2
        return value - half, value + half

    @cached_property
    def luck(self) -> float:
        """Roughly, the chance that an unrelated value of the same size would agree."""
        if not isinstance(self.value, Decimal):
            return 0.003 if isinstance(self.value, date) else 0.05
        low, high = self.range
        # Round numbers recur far more often than their digits suggest.
        return min(1.0, float(max(high - low, self._step / 10) / abs(self.value))) if self.value else 1.0


def figures_in(text: str) -> list[ClaimedFigure]:
    """Years, ids, section numbers and labels such as "Phase 2" are words of the subject, and are left out."""
    days = {found.start(2): found[1] for found in _DAYS.finditer(text)}
    figures = []
    for numeral in scan(_DAYS.sub(r"\1;\2", _TALLY.sub(r"\1;\2", text)), order="mdy"):
        before, after = text[max(0, numeral.start - 30) : numeral.start], text[numeral.end : numeral.end + 40]
        measure = measure_in(re.findall(r"^[ -]*(\w+)", after.lower()))
        hedge = found.lastgroup or "" if (found := HEDGES.search(before)) else ""
        hedge = "over" if after.startswith(("+", " or more", " or higher", " or better")) else hedge
        place = numeral.start, numeral.end, numeral.text
        glued = _GLUED.fullmatch(numeral.text) if numeral.unit == "id" else None
        if numeral.start in days:
            numeral = scan(f"{days[numeral.start].split()[0]} {numeral.text}")[0]
        elif glued and ((measure := measure_in([glued[2].lower()])) or glued[2] == "x"):
            numeral = scan(glued[1])[0]
        if numeral.unit == "vague" and (share := _share(numeral.text.lower(), before, after)):
            figures.append(ClaimedFigure(*place, "percent", share, Decimal(5), hedge or "about"))
        elif numeral.unit == "date":
            figures.append(ClaimedFigure(*place, "date", numeral.value))
        elif numeral.unit in ("money", "percent", "count") and not _is_label(numeral, before, after):
            # "$12.750" may be thousands, where "$0.125" cannot.
            may_be_thousands = numeral.doubt == "separators" and numeral.precision * 100 < 1
            value = None if may_be_thousands or numeral.doubt in ("digits", "invisible") else numeral.value
            named = numeral.currency == "USD" and foreign_currency(_CURRENCY_AFTER.split(after)[0])
            precision, currency = numeral.precision, named or numeral.currency
            figures.append(ClaimedFigure(*place, numeral.unit, value, precision, hedge, currency, measure))
    return figures


def _is_label(numeral: Numeral, before: str, after: str) -> bool:
    if numeral.unit != "count":
        return False
    noun, last = "".join(after.split()[:1]), "".join(before.split()[-1:])
    counts = noun.islower() and noun.endswith("s") and bool(terms(noun))
    label = _LABEL.search(before)
    if numeral.text.isdigit() and 1950 <= int(numeral.text) < 2050:
        return not counts or not last.endswith(("ed", "has", "had", "are", "were")) or "end" in before
    if re.search(r"\b20\d\d[-–/]$", before) and len(numeral.text) == 2:
        return True  # "2024-25"
    if numeral.in_words:
        is_noun = numeral.text.lower().endswith("s")  # "real ones"
        is_a_pair = numeral.value == 2 and (
            after[:1] == "-" or last.lower() in ("the", "these", "those", "both")
        )
        return bool(label) or is_noun or is_a_pair
    if label and len(numeral.text) < 5 and "," not in numeral.text:
        return not counts or not label[0][0].islower()
    # "Python 3.11"
    is_version = last.istitle() and len(before.split()) > 1 and "." in numeral.text and not counts
    return numeral.text.count(".") > 1 or (is_version and last.isalpha())


def _share(words: str, before: str, after: str) -> Decimal | None:
    if words == "half":
        is_a_time = before.lower().endswith(("first ", "second ", "last ", "a ", "latter ", "the "))
        return None if is_a_time or after[:1] == "-" else Decimal(50)
    count, _, part = words.replace("-", " ").partition(" ")
    is_share = after.startswith((" of", " more", " less", " fewer")) or before.endswith("by ")
    parts = _PARTS.get(part.rstrip("s"))
    if count in _SHARES and parts and is_share and not before.endswith(("first ", "last ")):
        return round(Decimal(100) * _SHARES[count] / parts, 0)
    return None


def shown(value: Value, unit: str, currency: str = "") -> str:
    if not isinstance(value, Decimal):
        return str(value).removeprefix("--")
    if unit == "money":
        sign = "$" if currency in ("", "USD") else f"{currency} "
        places = 4 if abs(value) < 1 and value != round(value, 2) else 2
        return f"{'-' if value < 0 else ''}{sign}{abs(value):,.{places}f}"
    text = f"{value:,.{2 if abs(value) >= 10 else 4}f}".rstrip("0").rstrip(".")
    return text + "%" if unit == "percent" else text
