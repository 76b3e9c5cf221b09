"""Which rows of a table a subject's words pick out."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

from subaward_review.evidence.figures import ClaimedFigure
from subaward_review.evidence.meaning import Meaning
from subaward_review.evidence.subjects import CARRIED, CLAUSE, SENTENCE, Subject
from subaward_review.evidence.tables import EvidenceTable, TableLabels
from subaward_review.evidence.times import period_before
from subaward_review.evidence.words import (
    CREDITS,
    FILLER,
    Term,
    Terms,
    period_kind,
    periods_in,
    telling,
    terms,
    timeless,
    widen,
)
from subaward_review.text.periods import month_end, months_ending

#: How well a filter accounts for its words: a whole cell, enough of one to name it, a cell that the encoder
#: finds like them, or a few words within cells. UNASKED rows only show where a wrong figure came from.
WHOLE, NAMES, LIKE, WITHIN, UNASKED = 1.0, 0.9, 0.6, 0.7, 0.0
#: The least cosine at which a cell may be what other words of the claim mean.
_LEAST_LIKE = 0.2
_MOST_COLUMNS, _MOST_CHOICES, _FEW_VALUES = 6, 40, 20


@dataclass(eq=False)
class Filter:
    sql: str
    terms: Terms
    text: str
    tie: float = WHOLE
    column: TableLabels | None = None
    #: The cell, where it picks just one.
    value: str = ""
    #: The column of dates or periods that it goes by.
    clock: str | None = None
    figure: ClaimedFigure | None = None
    drops: bool = False
    cosine: float = 0


@dataclass(eq=False)
class RowSelection:
    filters: tuple[Filter, ...] = ()

    def __post_init__(self) -> None:
        self.sql = " AND ".join(f"({one.sql})" for one in self.filters) or "true"
        self.about = frozenset().union(*(one.terms for one in self.filters))
        self.clocks = {one.clock for one in self.filters} - {None}

    def without(self, one: Filter) -> "RowSelection":
        return RowSelection(tuple(other for other in self.filters if other is not one))


def selections(table: EvidenceTable, subject: Subject, meaning: Meaning) -> list[RowSelection]:
    """Every way to narrow the table by the subject's words, the whole table included."""
    named = {column: _by_words(column, subject) for column in table.labels}
    columns = sorted(filter(None, named.values()), key=lambda options: -_worth(options[0], subject))
    columns = [*columns[:_MOST_COLUMNS], list(_by_time(table, subject)), *_by_figures(table, subject)]
    guesses = list(_by_meaning(table, subject, meaning, named))
    void = table.saying("void cancelled canceled reversed rejected duplicate denied")
    columns += [[Filter(f"NOT {void}", frozenset(), "the row is not void")]] if "IN" in void else []
    signs = list(_by_sign(table, subject))
    columns += [list(_by_year(table, named)), [one for one in guesses if one.tie], signs]
    # What is true of every row chooses nothing, and so goes with every choice.
    everywhere = [one for options in columns for one in options if table.count(one.sql) == table.size]
    found = [RowSelection(tuple(replace(one, sql="true", text="", clock=None) for one in everywhere))]
    for options in columns:
        for base, option in itertools.product(found[:_MOST_CHOICES], options):
            new = RowSelection((*base.filters, option))
            is_new = option not in everywhere and not (option.terms and option.terms <= base.about)
            if is_new and len(new.clocks) < 2 and table.count(new.sql):
                found.append(new)
    # A sum that the claim narrows in words that were not followed may be among these.
    best = max(found, key=lambda rows: sum(_worth(one, subject) for one in rows.filters if one.tie > WITHIN))
    bases = dict.fromkeys((found[0], best))
    others = (RowSelection((*base.filters, one)) for base in bases for one in guesses if not one.tie)
    return found + [chosen for chosen in others if table.count(chosen.sql)]


def _worth(option: Filter, subject: Subject) -> float:
    return option.tie * sum(subject.weights.get(term, 0) for term in option.terms)


def _by_words(column: TableLabels, subject: Subject) -> list[Filter]:
    said = subject.tied(0) - subject.included - (CREDITS if subject.net else frozenset())
    sought = widen(said) if len(column.values) < 200 else said - FILLER
    groups: dict[tuple[Terms, bool], list[int]] = {}
    for code in sorted({code for term in sought for code in column.index.get(term, ())}):
        if match := _match(column, column.value_terms[code], said, subject):
            groups.setdefault(match, []).append(code)
    closeness = {matched: min(subject.weights[term] for term in matched) for matched, _ in groups}
    options = []
    for (matched, whole), codes in groups.items():
        # "Foreign travel" is not also "Travel", and "Travel" is not also a part of "Foreign travel".
        better = (m for m, w in groups if (m, w) != (matched, whole) and m >= matched and w >= whole)
        if all(closeness[more] < closeness[matched] for more in better):
            first = column.values[codes[0]]
            is_firm = not (first.istitle() and " " in first) or any(name & matched for name in subject.names)
            is_one_name = (
                len(codes) == 1 and not column.is_free_text and len(column.value_terms[codes[0]]) < 6
            )
            tie = WHOLE if whole else NAMES if is_firm and is_one_name else WITHIN
            options.append(_option(column, codes, matched, tie, subject))
    if "direct" in subject.tied(CARRIED) and (codes := column.index.get("indirect", [])):
        text = f"{column.title} is not {column.values[codes[0]]}"
        options += [Filter(f"NOT {column.among(codes)}", terms("direct"), text, WHOLE, column)]
    options.sort(key=lambda option: (-_worth(option, subject), option.text))
    ties = {o: max(subject.weights[t] for t in telling(o.terms) or o.terms) for o in options[:12]}
    close = [option for option, tie in ties.items() if tie == max(ties.values()) >= SENTENCE]
    if len(close) < 2 or not (column.period_of or subject.says("joined") or "," in subject.phrase):
        return options[:4]
    joint = " AND " if all(option.drops for option in close) else " OR "
    union = replace(min(close, key=lambda option: option.tie), sql=joint.join(o.sql for o in close), value="")
    union.terms = frozenset().union(*(option.terms for option in close))
    union.text = f"{column.title} is " + joint.lower().join(o.text.partition(" is ")[2] for o in close)
    return [union] if column.period_of and len(close) > 2 else [union, *options[:4]]


def _option(column: TableLabels, codes: list[int], matched: Terms, tie: float, subject: Subject) -> Filter:
    sql, first = column.among(codes), column.values[codes[0]]
    verb = "is" if len(codes) == 1 else "is like"
    if matched & (subject.excluded | subject.negated) and not first.lower().startswith(("non", "not ")):
        return Filter(f"NOT {sql}", matched, f"{column.title} is not {first}", tie, column, drops=True)
    value = first if len(codes) == 1 and not column.period_of else ""
    return Filter(sql, matched, f"{column.title} {verb} {first}", tie, column, value, column.period_of)


def _match(column: TableLabels, value: Terms, said: Terms, subject: Subject) -> tuple[Terms, bool] | None:
    """The subject's words that a cell holds, and whether they are the whole of it."""
    core, matched = telling(value) | value & {"other"}, value & said
    core = frozenset(t for t in core if t in said or not (t.isdigit() and len(t) > 3)) or core  # "6310 Fuel"
    if all(term == "other" or (term.isdigit() and len(term) < 4) for term in core):
        return (value, True) if value <= subject.tied(CLAUSE) else None
    if core <= said:
        return matched, True
    if not column.is_free_text and core == value - FILLER and all(widen([term]) & said for term in core):
        return widen(core) & said, True
    return (matched, False) if any(map(str.isalpha, telling(matched))) else None


def _by_meaning(
    table: EvidenceTable, subject: Subject, meaning: Meaning, named: dict[TableLabels, list[Filter]]
) -> Iterator[Filter]:
    """Each kind of row. Where the claim's words name none, the likest may be what they mean."""
    own = telling(timeless(subject.tied(CARRIED)))
    spare = own.difference(*(one.terms for options in named.values() for one in options), *subject.names)
    spare -= widen(table.vocabulary)
    spelt = [term.word for term in subject.order if isinstance(term, Term) and term in spare]
    for column in table.labels:
        if 1 < len(column.values) <= _FEW_VALUES:
            is_open = spelt and not column.period_of and not any(one.terms & own for one in named[column])
            asked = (subject.text, " ".join(spelt)) if is_open else ()
            by_text = [meaning.likeness(text, column.values) for text in asked]
            cosines = [sum(both) / 2 for both in zip(*by_text, strict=True)]
            for code, value in enumerate(column.values):
                is_like = cosines and cosines[code] >= max(_LEAST_LIKE, max(cosines) - 0.08)
                if value and not any(one.sql == column.among([code]) for one in named[column]):
                    option = _option(column, [code], column.value_terms[code], UNASKED, subject)
                    yield replace(option, tie=LIKE, cosine=cosines[code]) if is_like else option


def _by_year(table: EvidenceTable, named: dict[TableLabels, list[Filter]]) -> Iterator[Filter]:
    """A report seldom says that it means the latest year, or which year "the year before" is."""
    for column in table.years[:1]:
        for code in range(len(column.values))[-2:]:
            sql, value = column.among([code]), column.values[code]
            if value and not any(one.sql == sql for one in named[column]):
                text = f"{column.title} is {value}"
                yield Filter(sql, column.value_terms[code], text, LIKE, clock=column.period_of)


def _by_time(table: EvidenceTable, subject: Subject) -> Iterator[Filter]:
    periods = periods_in(subject.weights)
    own = periods & subject.tied(CLAUSE) | {"@span"} if "@span" in periods else frozenset()
    for column in table.clocks[:3]:
        spans = [(subject.span, own)] if subject.span else []
        if not subject.span and (subject.reporting or own):
            # Where the document does not say, "this quarter" is the last that the table has.
            last = date.fromordinal(table.ask(f"max({column.sql})", "true")[0][0])
            months = 1 if "month" in subject.phrase.split() else 3
            end = month_end(last.replace(day=1, month=last.month + -last.month % months))
            span = subject.reporting or months_ending(end, months)
            is_of_another_length = round((span.end - span.start).days / 30.4) != months
            if own and "period" not in subject.phrase and is_of_another_length:
                span = months_ending(min(span.end, end), months)
            spans += [(period_before(span) if subject.back else span, own)]
        years = (term for term in sorted(periods) if period_kind(term) == "year")
        for year in years if terms("fiscal fy") & subject.weights.keys() else ():
            spans += [(months_ending(date(int(year[1:]), m, 30), 12), frozenset([year])) for m in (6, 9)]
        for span, held in spans:
            ends = {"from": span.start, "to": span.end}
            bounds = [f"{word} {day}" for word, day in ends.items() if date.min < day < date.max]
            sql = f"{column.sql} BETWEEN {span.start.toordinal()} AND {span.end.toordinal()}"
            yield Filter(sql, held, f"{column.title} is {' '.join(bounds)}", clock=column.title)


def _by_sign(table: EvidenceTable, subject: Subject) -> Iterator[Filter]:
    """Credits on their own, or charges with the credits left out."""
    said = frozenset() if subject.net else (CREDITS | terms("gross")) & subject.tied(CLAUSE)
    for column in table.numbers:
        if column.unit == "money" and table.count(f"{column.sql} < 0"):
            if said <= CREDITS and said - subject.excluded:
                yield Filter(f"{column.sql} < 0", said, f"{column.title} is negative")
            else:
                text, tie = f"{column.title} is not negative", WHOLE if said else UNASKED
                yield Filter(f"{column.sql} >= 0", said, text, tie, drops=True)


def _by_figures(table: EvidenceTable, subject: Subject) -> Iterator[list[Filter]]:
    """The date in "paid $500 on 3 May", and the threshold in "4 purchases over $5,000"."""
    for figure in subject.beside[:2]:
        options = []
        for column in table.numbers:
            is_named = figure.unit == "money" or telling(column.head) & subject.tied(CLAUSE)
            if figure.unit == column.unit == "date":
                days = [day for (day,) in table.ask(f"DISTINCT {column.sql}", f"{column.sql} > 0")]
                test = f"IN {(0, *sorted(day for day in days if figure.agrees(date.fromordinal(day))))}"
            elif isinstance(figure.value, Decimal) and column.unit in (figure.unit, "") and is_named:
                low, high = figure.range
                or_equal = "=" if subject.says("inclusive") else ""
                bounds = {"over": f">{or_equal} {low:f}", "under": f"<{or_equal} {high:f}"}
                test = bounds.get(figure.hedge, f"BETWEEN {low:f} AND {high:f}")
            else:
                continue
            text = " ".join(filter(None, (column.title, "is", figure.hedge, figure.text)))
            options.append(Filter(f"{column.sql} {test}", frozenset(), text, figure=figure))
        yield options[:3]
