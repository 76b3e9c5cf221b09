"""Readings made of others: what is left of a budget, a difference, a sum across files, a ratio.

Their parts are the evidence's values, and never the document's.
"""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal

from subaward_review.evidence import words
from subaward_review.evidence.matching import Match
from subaward_review.evidence.subjects import SENTENCE
from subaward_review.evidence.verdicts import SOME, ClaimReading, converted, tied
from subaward_review.evidence.words import MONTH_TERMS, Terms, telling, terms, timeless, widen

_HELD_AGAINST = terms("budget plan award grant allowance allocation intended used spent")
_PLANS = widen(terms("award ceiling approved planned pledged estimate"))
#: How many of the likeliest values of each unit are tried with their neighbours, and with each other.
_LEADS = 5
#: The ways in which two values stand side by side, and how many of each are tried.
NEIGHBOURS = {"one row": 4, "one sentence": 3, "two years": 2, "part and whole": 1, "one column": 3}


def pairs_of(ranked: list[Match], given: list[Match]) -> list[tuple[Match, Match]]:
    """The likeliest values and those that the document has just `given`, with each other and their neighbours."""
    usable = [m for m in ranked if m.reading.op != SOME and m.reading.value]
    asked = _distinct(m for m in usable if not m.reading.unasked)
    units = ("money", "count", "percent")
    leads = [match for unit in units for match in [m for m in asked if m.reading.unit == unit][:_LEADS]]
    leads = sorted(leads, key=asked.index)[: 2 * _LEADS] + [m for m in given if m.reading.value]
    pairs = list(itertools.combinations(leads, 2))
    for lead in leads:
        beside: dict[str, list[Match]] = defaultdict(list)
        for other in usable:
            if other.reading.file == lead.reading.file and other.reading.value != lead.reading.value:
                beside[pairing(lead.reading, other.reading)].append(other)
        pairs += [(lead, m) for kind, most in NEIGHBOURS.items() for m in _distinct(beside[kind])[:most]]
    both = (order for a, b in pairs if a.reading.value != b.reading.value for order in ((a, b), (b, a)))
    return list(dict.fromkeys(both))


def _distinct(matches: Iterable[Match]) -> list[Match]:
    first: dict[object, Match] = {}
    for match in matches:
        first.setdefault((match.reading.value, match.reading.unit), match)
    return list(first.values())


def pairing(a: ClaimReading, b: ClaimReading) -> str:
    """How two values stand to each other in the evidence."""
    are_years = len(a.years) == len(b.years) == 1 and a.years != b.years
    if a.origin is not b.origin:
        if a.unit == b.unit and is_plan(a) != is_plan(b):
            ours, theirs = (frozenset().union(*one.choices) for one in (a, b))
            return "plan and outcome" if widen(ours) & theirs or ours == theirs else "plan and other"
        if a.file == b.file and a.unit == b.unit and (a.label & b.label) - words.FILLER:
            return "two years" if are_years or a.back != b.back else "one column"
        return "one file" if a.file == b.file else "strangers"
    if a.kind == "prose":
        return "two years" if are_years or a.back != b.back else "one sentence"
    if a.row == b.row and a.column != b.column:
        is_like = timeless(a.label) - terms("fy") == timeless(b.label) - terms("fy") and a.op == b.op
        return "two years" if are_years and is_like else "one row" if not are_years else "one table"
    if a.column != b.column:
        return "one table"
    if a.row <= b.row or b.row <= a.row:
        return "part and whole"
    if are_years and not any(timeless(name) == name for name in a.names.keys() ^ b.names.keys()):
        return "two years"
    return "one column" if len(a.row ^ b.row) == 2 else "one table"


def combined(parts: list[ClaimReading], value: Decimal, unit: str, op: str, said: str = "") -> ClaimReading:
    """`said` is the claim's wording that asked for it."""
    held: dict[str, float] = {}
    for part in parts:
        held |= {term: tie for term, tie in part.words.items() if tie > held.get(term, 0)}
    sign = {"share": "over", "change": "against", "rest": "less", "ratio": "over"}.get(op, op)
    return ClaimReading(
        value,
        unit,
        f" {sign} ".join(f"({part.how})" for part in parts),
        lambda: [source for part in parts for source in part.sources()[: 6 // len(parts) or 1]],
        parts[0].origin,
        "derived",
        tied(held, (_HELD_AGAINST if any(map(is_plan, parts)) else (), 0.8), (terms(said), 1)),
        op,
        parts[0].file,
        pairing=pairing(*parts) if len(parts) == 2 else "neighbours",
        names={name: spelt for part in parts for name, spelt in part.names.items()},
        plain=bool(said) and all(part.plain for part in parts),
        unasked=all(part.unasked for part in parts),
        measure=parts[0].measure if unit == "count" else "",
        former=all(part.former for part in parts),
        periods=parts[0].periods,
        currency=next((part.currency for part in parts if part.unit == "money"), ""),
        net=all(part.net for part in parts),
        parts=parts,
        leaves_out=frozenset() if op == "plus" else parts[0].leaves_out,
        takes_in=frozenset().union(
            *(part.takes_in.union(*part.names, *part.labels) - part.leaves_out for part in parts)
        ),
    )


def is_plan(reading: ClaimReading) -> bool:
    return "plan" in reading.senses or (bool(reading.label & _PLANS) and not reading.senses)


@dataclass
class Pair:
    """Two values in order, and all that a claim may have worked out from them."""

    first: Match
    second: Match

    def __post_init__(self) -> None:
        self.subject, self.figure = self.first.matcher.subject, self.first.matcher.figure
        self.a, self.b = self.first.reading, self.second.reading
        self.pairing = pairing(self.a, self.b)

    def _made(self, value: Decimal, op: str, said: str = "") -> ClaimReading:
        return combined([self.a, self.b], value, self.figure.unit, op, said)

    def readings(self) -> Iterator[ClaimReading]:
        a, b, unit, subject = self.a, self.b, self.figure.unit, self.subject
        if a.unit == b.unit and self._are_alike():
            if unit in (a.unit, "percent") or (a.unit == "percent" and subject.says("points")):
                yield from self._differences(a.number, b.number)
            if a.unit != "percent":
                yield from self._sums_and_shares(a.number, b.number)
        is_each = a.unit == unit and b.unit == "count" and b.number != 1
        is_ratio = (is_each and subject.divides) or (subject.says("times") and a.unit == b.unit)
        if is_ratio and not a.is_rate and "percent" not in (a.unit, unit):
            ratio = self._made(a.number / b.number, "ratio", f"{subject.per} {subject.cue('mean', 'times')}")
            ratio.per = b.measure or "one"
            yield ratio
        if a.unit == unit == "money" and b.unit == "count" and a.per:
            yield self._made(a.number * b.number, "times")

    def _are_alike(self) -> bool:
        a, b = self.a, self.b
        if a.origin is b.origin and a.kind != "prose" and (a.op == "count") != (b.op == "count"):
            return False  # rows are no share of a column's sum
        if self.pairing == "part and whole" and not (a.near or b.near or self.figure.unit == "percent"):
            return bool(self.subject.excluded or self.subject.net)  # the rest is only another part
        if self.pairing == "one table" and self.figure.unit != "percent":
            return False
        if a.unit == "money":
            return (a.currency or "USD") == (b.currency or "USD") and a.is_rate == b.is_rate
        in_one = converted(Decimal(1), a.measure, b.measure)
        return in_one == 1 or bool(in_one and self.figure.measure)

    def _differences(self, a: Decimal, b: Decimal) -> Iterator[ClaimReading]:
        subject, is_share = self.subject, self.figure.unit == "percent" != self.a.unit
        up, down, left = subject.cue("up"), subject.cue("down"), subject.cue("remains", "differs")
        if bool(up) != bool(down) and not subject.says("remains"):
            is_first, change = self._is_compared(), a - b if up else b - a
            if self.pairing != "part and whole" and (is_first or (is_first is None and change > 0)):
                made = self._made(change * 100 / b if is_share else change, "against", up or down)
                made.plain &= is_first is not None
                yield made
        # What is spent beyond a budget is not "left" of it.
        elif a > b and not (subject.says("remains") and is_plan(self.b) > is_plan(self.a)):
            yield self._made((a - b) * 100 / a if is_share else a - b, "rest" if is_share else "less", left)

    def _sums_and_shares(self, a: Decimal, b: Decimal) -> Iterator[ClaimReading]:
        subject, unit, plans = self.subject, self.figure.unit, (is_plan(self.a), is_plan(self.b))
        if unit == "percent":
            is_share = subject.says("share") or not subject.says("by")
            is_of_a_plan = plans == (False, True)
            is_a_plan_of_spending = plans == (True, False) and self.a.unit != "count"
            if is_share and (a < b or is_of_a_plan) and not is_a_plan_of_spending:
                yield self._made(a * 100 / b, "share", "percent")
        elif unit == self.a.unit and a > b and self.pairing != "part and whole":
            are_named = self._own(self.first, self.second) and self._own(self.second, self.first)
            yield self._made(a + b, "plus", subject.cue("joined") if are_named or subject.included else "")

    def _own(self, match: Match, other: Match) -> Terms:
        """The words of the claim that one reading accounts for, and the other does not."""
        firm = (term for term, tie in match.exact.items() if tie > max(0.4, other.exact.get(term, 0) + 0.25))
        return telling(firm) & self.subject.tied(SENTENCE)

    def _is_compared(self) -> bool | None:
        """Whether the first is what is said to be more or less. None where nothing tells."""
        a, b, order = self.a, self.b, self.subject.order
        own, other = self._own(self.first, self.second), self._own(self.second, self.first)
        if is_plan(a) != is_plan(b):
            return is_plan(b)
        if (a.former or a.back) != (b.former or b.back):
            return b.former or b.back
        if own and other and (timeless(own | other) or "than" in self.subject.phrase):
            return next((term in own for term in order if term in own | other), False)
        ours, theirs = (_in_time(one.years | one.label.union(*one.choices)) for one in (a, b))
        return ours > theirs if ours and theirs and ours != theirs else None


def _in_time(some: Terms) -> list[str]:
    """Periods in a form that sorts as time does."""
    return sorted(f"@m{MONTH_TERMS.index(t):02d}" if t in MONTH_TERMS else t for t in words.periods_in(some))
