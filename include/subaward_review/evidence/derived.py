"""Readings made of two others: what is left of a budget, a difference, a sum across files, a ratio."""

import itertools
from collections.abc import Iterator
from decimal import Decimal

from subaward_review.evidence.figures import Figure
from subaward_review.evidence.readings import Reading, cover
from subaward_review.evidence.subjects import CLAUSE, Subject
from subaward_review.evidence.words import MONTH_TERMS, Terms, period_kind, sense_terms, telling, terms

_UP = (
    r"more|higher|greater|above|exceed\w*|outpac\w+|outspen\w+|rose|ris\w+|increas\w+|gr[eo]w\w*|up|climb\w+"
    r"|jump\w+|gain\w*"
)
_DOWN = r"less|fewer|lower|below|trail\w+|fell|fall\w*|decreas\w+|drop\w*|declin\w+|down|shr[au]nk|reduc\w+"
COMPARES = rf"{_UP}|{_DOWN}|differ\w*|gap|than|change\w*|variance|# times"
_LEFT = (
    r"remain\w*|left|leav\w+|unspent|unused|unexpended|unobligated|balance|available|under\w*|short\w*|below"
    r"|variance|sav\w+|outstanding|unmet"
)
_OVERRUN = r"over\w*|exceed\w*|above|variance|beyond|surplus"
_PLANS = frozenset(("budget", "goal", "pledge"))
_CUES = terms(
    "difference gap change variance outpaced trailed jumped gain reduction short shortfall saving overrun overspent"
    " underspent utilization utilized burn rate met outstanding unmet surplus growth"
)
_POOL = 14


def wants_two(subject: Subject, figure: Figure) -> bool:
    return (
        figure.unit == "percent"
        or figure.text.endswith("x")
        or (
            figure.unit != "date"
            and subject.says(rf"{COMPARES}|{_LEFT}|{_OVERRUN}|and|plus|including|total\w*|combined|per")
        )
    )


def derived_readings(singles: list[Reading], subject: Subject, figure: Figure) -> Iterator[Reading]:
    usable = [
        r for r in singles if isinstance(r.value, Decimal) and r.among == 1 and not r.former and r.covers
    ]
    usable.sort(key=lambda reading: -reading.fit(subject))
    pool = [*[r for r in usable if not r.senses][:_POOL], *[r for r in usable if r.senses & _PLANS][:6]]
    for first, second in itertools.permutations(pool, 2):
        if first.unit == second.unit and first.currency.replace("USD", "") == second.currency.replace(
            "USD", ""
        ):
            yield from _combined(first, second, subject, figure)


def _combined(first: Reading, second: Reading, subject: Subject, figure: Figure) -> Iterator[Reading]:
    a, b = first.value, second.value
    assert isinstance(a, Decimal) and isinstance(b, Decimal)
    as_percent = figure.unit == "percent"
    if b in (0, 1, a) or first.senses:
        return
    if (
        first.unit == "count"
        and (first.measures == "rows") != (second.measures == "rows")
        and not second.senses
    ):
        return
    comparable = (
        first.unit == "money"
        or first.measures == second.measures
        or (first.origin is second.origin and as_percent)
    )

    def made(value: Decimal, sign: str, kinds: Terms = frozenset(), sure: bool = False) -> Reading:
        covers = {
            t: max(first.covers.get(t, 0), second.covers.get(t, 0)) for t in first.covers | second.covers
        }
        cover(covers, subject, _CUES | sense_terms(kinds), 0.5)
        return Reading(
            value,
            figure.unit,
            covers,
            lambda: [*first.sources()[:3], *second.sources()[:3]],
            f"({first.how}) {sign} ({second.how})",
            first.origin,
            about=first.about | second.about,
            senses=kinds,
            periods=first.periods,
            sure=sure and first.sure and second.sure,
            currency=first.currency,
            derived=True,
        )

    own, other = _own(first, second, subject), _own(second, first, subject)
    if second.senses or (_is_award(second) and (as_percent or not first.about)):
        if _subject_of(first) != _subject_of(second) and not _is_award(second):
            return
        kinds, scale = second.senses, 100 / b if as_percent else 1
        left = subject.says(_LEFT) and not subject.says("under the")
        if as_percent and not subject.says("remain\\w*|unspent|unused|left"):
            yield made(a * scale, "over", kinds, sure=bool(kinds) and not left and not subject.says(_OVERRUN))
        if left:
            yield made(
                (b - a) * scale,
                "taken from",
                kinds | {"balance"},
                sure=bool(kinds) and b > a and subject.says("remain\\w*|unspent|left|leav\\w+|balance"),
            )
        if subject.says(_OVERRUN):
            yield made((a - b) * scale, "less", kinds | {"balance"})
    elif own and other and comparable:
        if subject.says(COMPARES) and _comes_first(own, other, subject):
            up, down = subject.says(_UP), subject.says(_DOWN)
            change = abs(a - b) if up == down else a - b if up else b - a
            same_column = first.origin is second.origin and not as_percent
            yield made(change * 100 / b if as_percent else change, "against", sure=same_column and change > 0)
        if as_percent:
            yield made(a * 100 / b, "over")
        elif figure.text.endswith("x") or subject.says("# times"):
            yield made(a / b, "over")
        elif (
            subject.says("and|plus|combined|together|including")
            and first.how < second.how
            and not all(map(period_kind, own))
        ):
            yield made(a + b, "plus")
    elif (
        as_percent and a < b and first.origin is second.origin and first.about == second.about and own | other
    ):
        yield made(a * 100 / b, "over")  # two columns of the same rows
    elif (
        as_percent
        and own
        and a < b
        and first.origin is second.origin
        and not first.periods
        and not second.about
    ):
        yield made(a * 100 / b, "over")
    elif (
        (
            not as_percent
            and first.origin is second.origin
            and first.about == second.about
            and subject.says("total\\w*")
        )
        and first.how < second.how
        and not first.prose
        and first.unit == "money"
    ):
        yield made(a + b, "plus")  # salary and fringe of the same rows


def _is_award(reading: Reading) -> bool:
    return bool(terms("award obligated") & reading.about)


def _subject_of(reading: Reading) -> Terms:
    return telling(term for term in reading.about if term[0] != "@") - sense_terms(_PLANS)


def _own(reading: Reading, other: Reading, subject: Subject) -> Terms:
    """The words of the claim that this reading accounts for, and the other does not."""
    firm = (
        term for term, tie in reading.covers.items() if tie >= 0.5 and tie > other.covers.get(term, 0) + 0.25
    )
    return telling(term for term in firm if subject.weights[term] >= CLAUSE / 2)


def _comes_first(own: Terms, other: Terms, subject: Subject) -> bool:
    """Whether `own` is what rose or is more: the later of two periods, or else the one that is named first."""
    if all(map(period_kind, own | other)) and not subject.says("than"):
        return _in_time(own) > _in_time(other)
    order = subject.order
    return min(order.index(t) if t in order else 99 for t in own) < min(
        order.index(t) if t in order else 99 for t in other
    )


def _in_time(periods: Terms) -> list[str]:
    return sorted(f"@m{MONTH_TERMS.index(t):02d}" if t in MONTH_TERMS else t for t in periods)
