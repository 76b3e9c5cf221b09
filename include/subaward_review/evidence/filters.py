"""Which rows of a table a subject's words pick out."""

import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

import numpy as np

from subaward_review.evidence.figures import Figure
from subaward_review.evidence.readings import cover
from subaward_review.evidence.subjects import CARRIED, CLAUSE, Subject
from subaward_review.evidence.tables import SCALE, Labels, Numbers, Table
from subaward_review.evidence.words import (
    FILLER,
    SPENDING,
    Terms,
    in_order,
    period_kind,
    telling,
    terms,
    widen,
)

#: How well a filter accounts for its words: a whole cell, another word for it, or a few words within cells.
WHOLE, ALIKE, WITHIN = 1.0, 0.9, 0.25
CREDITS = terms("refund credit rebate reversal")
_MOST_COLUMNS, _MOST_CHOICES = 6, 300


@dataclass(eq=False)
class Filter:
    rows: np.ndarray
    terms: Terms
    tie: float
    text: str
    head: Terms = frozenset()
    figure: Figure | None = None
    #: It keeps the rows of several values, as "travel and supplies" does.
    union: bool = False


@dataclass(eq=False)
class Selection:
    rows: np.ndarray
    filters: tuple[Filter, ...]
    covers: dict[str, float] = field(default_factory=dict)

    @property
    def about(self) -> Terms:
        return frozenset().union(*(one.terms for one in self.filters))

    @property
    def where(self) -> str:
        return " where " + " and ".join(one.text for one in self.filters) if self.filters else ""

    @property
    def firm(self) -> bool:
        return all(one.tie > WITHIN for one in self.filters)


def selections(table: Table, subject: Subject) -> list[Selection]:
    """Every way to narrow the table by the subject's words, the whole table included."""
    columns = [options for column in table.labels if (options := _by_words(column, table, subject))]
    columns.sort(key=lambda options: -max(o.tie * sum(subject.weights[t] for t in o.terms) for o in options))
    columns = [*columns[:_MOST_COLUMNS], *_by_time(table, subject), *_by_figures(table, subject)]
    if table.void.any():
        columns.append([Filter(~table.void, frozenset(), WHOLE, "the row is not void")])
    columns += _by_sign(table, subject)
    found = [Selection(np.ones(table.size, bool), ())]
    for options in columns:
        for base, option in itertools.product(list(found[:_MOST_CHOICES]), options):
            if not (option.terms and option.terms <= base.about) and (rows := base.rows & option.rows).any():
                found.append(Selection(rows, (*base.filters, option)))
    for selection in found:
        cover(selection.covers, subject, widen(table.head), 0.5)
        for one in selection.filters:
            cover(selection.covers, subject, one.terms, one.tie)
            cover(selection.covers, subject, widen(one.head), 0.1)
    return found


def _by_words(column: Labels, table: Table, subject: Subject) -> list[Filter]:
    said = frozenset(subject.weights)
    hits = Counter(code for term in said - FILLER for code in column.index.get(term, ()))
    if len(column.values) < 200:
        hits.update(code for term in widen(said) | said for code in column.index.get(term, ()))
    if len(column.values) < 200 and not column.is_free_text:
        hits.update(
            code for term, codes in column.index.items() if _spelt_out(term, subject) for code in codes
        )
    groups: dict[tuple[Terms, float], list[int]] = {}
    for code in hits:
        if match := _match(column, column.value_terms[code], said, subject):
            groups.setdefault(match, []).append(code)
    options = []
    for (matched, tie), codes in groups.items():
        # "Foreign travel" is not also "Travel", and "Travel" is not also a part of "Foreign travel".
        if any(
            (m > matched and t >= tie and _as_close(m, matched, subject)) or (m == matched and t > tie)
            for m, t in groups
        ):
            continue
        if tie < ALIKE:
            codes = [code for (m, _), more in groups.items() if m >= matched for code in more]
            # "Licenses" may stand for "Software licenses", but "lab" does not for "Lab consumables".
            is_head = not column.is_free_text and not matched.isdisjoint(
                in_order(column.values[codes[0]])[-1:]
            )
            is_name = is_head or any(matched <= name for name in subject.names)
            tie = ALIKE if len(codes) == 1 and is_name and len(column.value_terms[codes[0]]) < 6 else WITHIN
        text = (
            f"{column.title} is {column.values[codes[0]]}"
            if len(codes) == 1
            else f"{column.title} is like {column.values[codes[0]]}"
        )
        rows = column.rows_with(codes)
        if matched <= subject.excluded and not column.value_terms[codes[0]] & terms("non"):
            rows, text = ~rows, text.replace(" is ", " is not ", 1)
        options.append(Filter(rows, matched, tie, text, column.head))
    options.sort(key=lambda o: (-o.tie * sum(subject.weights[term] for term in o.terms), o.text))
    ties = {
        o: min(subject.weights[t] for t in telling(o.terms) or o.terms)
        for o in options[:12]
        if o.tie > WITHIN
    }
    close = [o for o, tie in ties.items() if tie == max(ties.values()) >= CARRIED]
    if len(close) > 1 and (column.derived or subject.says(r"and|plus|or|combined|together|both|\w+, \w+")):
        join = np.all if all(o.terms <= subject.excluded for o in close) else np.any
        matched = frozenset().union(*(o.terms for o in close))
        text = " or ".join([close[0].text, *(o.text.removeprefix(f"{column.title} is ") for o in close[1:])])
        union = Filter(
            join([o.rows for o in close], axis=0),
            matched,
            min(o.tie for o in close),
            text,
            column.head,
            union=True,
        )
        return [union, *options[:4]]
    return options[:4]


def _spelt_out(short: str, subject: Subject) -> Terms:
    """The subject's words that a value such as "Admin" is short for. "Parker" is not "Park"."""
    longer = (
        t for t in subject.weights if short.isalpha() and 3 < len(short) < len(t) - 2 and t.startswith(short)
    )
    return telling(longer).difference(*subject.names)


def _as_close(longer: Terms, shorter: Terms, subject: Subject) -> bool:
    return min(subject.weights[t] for t in longer) >= min(subject.weights[t] for t in shorter)


def _match(column: Labels, value: Terms, said: Terms, subject: Subject) -> tuple[Terms, float] | None:
    core = telling(value) or value - FILLER
    core |= value & {"other"} if core else set()
    if not core & said & {term for term in core if term.isdigit()}:
        core = frozenset(t for t in core if not (t.isdigit() and len(t) > 3)) or core  # "6310 Fuel"
    matched = value & said
    if not core:
        return (matched, WHOLE) if value and value <= subject.tied(CLAUSE) else None
    if all(term.isdigit() and len(term) < 4 for term in core) and not (
        core in subject.names and value <= said
    ):
        return None
    if core <= said:
        return matched, WHOLE
    if not column.is_free_text and all(widen([term]) & said for term in core) and core == value - SPENDING:
        return widen(core) & said, ALIKE
    if len(core) == 1 and (longer := _spelt_out(min(core), subject)):
        return longer, ALIKE
    if not telling(matched) or all(term[0] == "@" or term.isdigit() for term in telling(matched)):
        return None
    if any(name & matched and not name <= value for name in subject.names):
        return None  # "Maria Okafor" is not "Nadia Okafor"
    return matched, WITHIN


def _by_time(table: Table, subject: Subject) -> Iterator[list[Filter]]:
    spans: list[tuple[date, date, Terms]] = [(*subject.span, frozenset(["@span"]))] if subject.span else []
    years = [term for term in subject.weights if period_kind(term) == "year"]
    if years and terms("fiscal fy") & subject.weights.keys():
        year = int(years[0][1:])
        spans += [(date(year - 1, m, 1), date(year, m - 1, 30), frozenset(years[:1])) for m in (7, 10)]
    options = []
    for (low, high, held), column in itertools.product(spans, table.dates[:3]):
        rows = column.filled & (column.values >= low.toordinal()) & (column.values <= high.toordinal())
        bounds = [f"from {low}"] * (low != date.min) + [f"to {high}"] * (high != date.max)
        options.append(Filter(rows, held, WHOLE, f"{column.title} is {' '.join(bounds)}", column.head))
    if options:
        yield options


def _by_sign(table: Table, subject: Subject) -> Iterator[list[Filter]]:
    """Credits on their own, or charges with the credits left out."""
    credits, gross = CREDITS & subject.tied(CLAUSE), terms("gross") & subject.tied(CLAUSE)
    for column in table.numbers if credits or gross else ():
        if column.unit == "money" and (below := column.values < 0).any():
            charges = Filter(~below, credits | gross, WHOLE, f"{column.title} is not negative")
            is_gross = gross or subject.says("before|excluding")
            yield [charges if is_gross else Filter(below, credits, WHOLE, f"{column.title} is negative")]
            return


def _may_choose(figure: Figure, column: Numbers, subject: Subject) -> bool:
    if figure.unit == "money":
        return column.unit in ("money", "")
    is_named = bool(telling(column.head) & subject.tied(CLAUSE))
    return figure.hedge in ("over", "under") and is_named and column.unit in (figure.unit, "")


def _by_figures(table: Table, subject: Subject) -> Iterator[list[Filter]]:
    """The date in "paid $500 on 3 May", and the threshold in "4 purchases over $5,000"."""
    for figure in subject.beside[:2]:
        options = []
        for column in table.numbers:
            if figure.unit == column.unit == "date" and figure.value is not None:
                days = [
                    d for d in np.unique(column.values[column.filled]) if figure.agrees(date.fromordinal(d))
                ]
                rows = np.isin(column.values, days)
            elif isinstance(figure.value, Decimal) and _may_choose(figure, column, subject):
                low, high = (int(end * SCALE) for end in figure.range)
                rows = (column.values >= low) & (column.values <= high)
                if figure.hedge in ("over", "under"):
                    rows = column.values >= low if figure.hedge == "over" else column.values <= high
            else:
                continue
            text = " ".join(filter(None, (column.title, "is", figure.hedge, figure.text)))
            options.append(Filter(rows & column.filled, frozenset(), WHOLE, text, figure=figure))
        if options:
            yield options[:3]
