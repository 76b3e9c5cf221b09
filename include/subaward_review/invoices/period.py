"""The billing period and the invoice's date, among all the dates on the page."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from subaward_review.domain.doubt import Candidate, Doubt
from subaward_review.domain.terms import Period
from subaward_review.invoices.context import Context, Option
from subaward_review.invoices.fields import Fields, Spot
from subaward_review.invoices.tables import TableRecord
from subaward_review.invoices.tokens import Token, has_digit, overlap
from subaward_review.invoices.wording import DECISIVE, says
from subaward_review.text.dates import MONTHS, DateOrder, counted_day
from subaward_review.text.periods import find_times, month_end, months_ending
from subaward_review.text.words import remembered, words_of

_QUARTER_DAYS, _MOST_BILLED_DAYS = 100, 200
#: A label that rules a period out, however like a billing period it looks.
_RULED_OUT = -15
#: The evidence of a bare "Date" over its value.
_DATED = 2.5
_DAY_ROLES = ("period_start", "period_end", "submitted")
_MONTHS_IN = {"month": 1, "quarter": 3}
_JOINTS = ("-", "–", "to", "and", "through", "thru")
#: A period, the evidence of its labels and its form, where it starts, and its label.
_Found = tuple[Period, float, Spot, str]


class Time(NamedTuple):
    spot: Spot
    days: Period | None
    is_span: bool


class _Reading(NamedTuple):
    """The page's dates, with the day first or with the month first."""

    score: float
    order: DateOrder
    times: list[Time]
    periods: list[Option[Period]]
    invoice_dates: list[Option[date]]


def read_dates(
    fields: Fields, lines: list[TableRecord], number: str, context: Context
) -> tuple[Period | None, date | None]:
    """The period and the invoice's date. The `lines` give the period where nothing else does."""
    readings = [*_readings(fields, lines, number, context)]
    best = max(readings, key=lambda reading: reading.score)
    close = [each for each in readings if each is not best and best.score - each.score < 1]
    rivals = [option for each in close for option in each.periods]
    if any(each.score < best.score for each in readings):
        context.dates.orders = [best.order]
    period = context.choose("period", best.periods + rivals, 2, 2, "Which is the billing period?")
    for spot, days, _ in best.times if period is None or best.score < 6 else ():
        if (days is None or days.start > days.end) and spot.score("period") >= 4:
            context.doubts = [each for each in context.doubts if each.field != "period"]
            question = f"The billing period {spot.text!r} is no possible period. What is it?"
            context.ask(Doubt("period", question, (Candidate("", fields.quote(spot)),)))
            break
    context.dates.period = period
    return period, context.choose("invoice_date", best.invoice_dates, _DATED, _DATED)


def _readings(fields: Fields, lines: list[TableRecord], number: str, context: Context) -> Iterator[_Reading]:
    written, settled = [*_written(fields)], None
    for order in context.dates.orders:
        found = [find_times(text, order) for _, text in written]
        if found == settled:
            return  # the order makes no difference
        # "Invoice 2026-01" is no month.
        times = [time for time in _times(fields, written, order) if time.spot.text != number]
        dated = [*_invoice_dates(fields, times)]
        day = max(dated, key=lambda option: option.score).value if dated else None
        periods = [_weighed(fields, each, day, context) for each in _periods(fields, times)]
        if any(option.score >= 2 for option in periods):
            settled = found
        else:
            table = fields.among([strip for line in lines for strip in line.strips])
            periods += [_weighed(table, each, day, context) for each in _of_the_lines(table, order)]
        yield _Reading(max((option.score for option in periods), default=0), order, times, periods, dated)


def _written(fields: Fields) -> Iterator[tuple[Token, str]]:
    """Each token in which a date may start, with the text to read for it."""
    for token in fields.tokens:
        text = token.text
        if token.kind == "number" and len(text) == 5 and fields.strip(token).row.grid:
            day = counted_day(text) if "4" <= text < "6" else None
            if day and max(map(fields.spot(token).score, _DAY_ROLES)) >= 5:
                yield token, str(day)
        elif len(text) < 10 and text.lower() in MONTHS:
            # A form may have a box for the month and another for the year.
            after = [each.text for each in fields.strip(token).figures if each.left > token.left]
            if years := [each for each in after if len(each) == 4]:
                yield token, f"{text} {years[0]}"
        elif token.kind in ("words", "number") and _may_hold_a_date(text):
            rest = fields.continuation(token)  # a sentence may wrap in the middle of a date
            yield token, f"{text} {rest[:60]}" if rest else text


@remembered
def _may_hold_a_date(text: str) -> bool:
    return 5 < len(text) < 600 and (has_digit(text) or text.rpartition(" ")[2].lower() in MONTHS)


def _times(fields: Fields, written: Iterable[tuple[Token, str]], order: DateOrder) -> list[Time]:
    return [
        Time(fields.spot(token, when.start, when.end), when.days, when.is_span)
        for token, text in written
        for when in find_times(text, order)
        if when.start < len(token.text)
    ]


def _invoice_dates(fields: Fields, times: list[Time]) -> Iterator[Option[date]]:
    for position, (spot, days, is_span) in enumerate(times):
        if days and not is_span:
            score, label = spot.evidence("submitted")
            is_bare = score <= 0 and spot.score("period") <= 0 and spot.text == spot.token.text
            if is_bare and spot.at < 14 and not fields.left_of(spot.token):
                score = 3.1  # a letter's date has no label
            if score >= _DATED:
                # The first of equals is the header's, and not the signature's.
                yield fields.option(score - position / 1000, days.start, spot, label)


def _periods(fields: Fields, times: list[Time]) -> Iterator[_Found]:
    for position, time in enumerate(times):
        if time.days is None or _is_listed(fields, time, times[max(position - 3, 0) : position + 4]):
            continue
        score, label = _evidence(fields, time.spot)
        score -= 6 * _heads_a_month(time, times[max(position - 1, 0) : position + 2])
        if score <= _RULED_OUT:
            continue
        if time.is_span:
            # A month by itself is as often the month in which a form was printed.
            alone = time.days.days <= 31 and len(time.spot.text) < 15 and "-" not in time.spot.text[8:]
            found = [(time.days, -alone * (1.0 if score > 0 else 3.0))]
        else:
            found = [*_named_by(time.days.start, label), *_starting(time.days.start, position, times, fields)]
        for period, more in found:
            if period.start <= period.end:
                yield period, score + more, time.spot, label


def _named_by(day: date, label: str) -> Iterator[tuple[Period, float]]:
    """The period that one day stands for, as after "Quarter ended", and what that adds to its evidence."""
    words = words_of(label)
    unit = next(filter(_MONTHS_IN.get, words), None)
    if unit and {*words[-2:]} & {"ended", "ending", "end"}:
        yield months_ending(day, 3 if "three" in words else _MONTHS_IN[unit]), -1
    elif words[-1:] == ("month",) and day.day == 1:
        yield Period(day, month_end(day)), -1


def _starting(day: date, position: int, times: list[Time], fields: Fields) -> Iterator[tuple[Period, float]]:
    """The periods from one of the times to another near it, and what each pairing adds to its evidence."""
    first, others = times[position].spot, times[position + 1 : position + 5]
    if first.score("period_start") >= 4:  # an export may have the column of ends before that of starts
        others += [each for each in times[:position][-2:] if each.spot.at == first.at]
    for distance, (second, days, is_span) in enumerate(others):
        if days and not is_span and (pairing := _pairing(fields, first, second)) is not None:
            yield Period(day, days.end), pairing - distance / 2


def _is_listed(fields: Fields, time: Time, near: list[Time]) -> bool:
    """It is one of a column of months with their amounts, as in a list of earlier invoices."""

    def is_a_row(each: Time) -> bool:
        is_priced = each.is_span and fields.strips[each.spot.at].has_money
        return is_priced and not each.spot.start and not fields.is_label(fields.left_of(each.spot.token))

    return is_a_row(time) and any(
        0 < abs(each.spot.at - time.spot.at) <= 3
        and each.days != time.days
        and overlap(each.spot.token, time.spot.token) > 0
        and is_a_row(each)
        for each in near
    )


def _heads_a_month(time: Time, near: list[Time]) -> bool:
    """It is one of a row of months, as over a table of spending so far."""
    months = [it for it in near if it.spot.at == time.spot.at and it.days and 27 < it.days.days < 32]
    others = [it for it in months if it.spot.token is not time.spot.token and it.days != time.days]
    return bool(others) and time in months


def _evidence(fields: Fields, spot: Spot) -> tuple[float, str]:
    """A bare "From" takes its meaning from the label that stands before it or over it."""
    if says("fields", "period_start", spot.label) > 0 and says("fields", "period", spot.label) == 0:
        holder = spot.token if spot.start else fields.left_of(spot.token)
        if not (holder and says("fields", "period_start", holder.text)):
            holder = fields.above(spot.token)
        outer = holder and fields.spot(holder).evidence("period")
        return outer if outer and outer.score else (1, spot.label)
    score, label = spot.evidence("period")
    return (score if score >= DECISIVE / 2 else min(score, 7)), label


def _pairing(fields: Fields, first: Spot, second: Spot) -> float | None:
    """Whether two dates are the ends of one period, and what that adds to its evidence."""
    opens, (closes, label) = first.score("period_start"), second.evidence("period_end")
    rows = second.at - first.at
    if closes >= 3 and rows <= (3 if opens >= 3 else 2):
        # "Award end" closes another period than "Billed from" opens.
        other = says("fields", "period", label) - min(first.score("period"), 0)
        is_the_invoices_date = first.score("submitted") >= 5 and opens < 3
        return None if is_the_invoices_date or other <= _RULED_OUT else min(other, 0)
    if second.start == 0 and fields.left_of(second.token) is first.token:
        return None if fields.is_label(fields.above(second.token)) else -1
    return 0 if first.rest.strip(" ,").lower() in _JOINTS and second.start == 0 and rows <= 2 else None


def _weighed(fields: Fields, found: _Found, dated: date | None, context: Context) -> Option[Period]:
    """A billing period is short, made of whole months, just past, and not the subaward's own."""
    period, evidence, spot, label = found
    whole = period.start.day == 1 and period.end == month_end(period.end)
    if period.days <= _QUARTER_DAYS:
        # Some senders call it the period of performance.
        evidence = max(evidence, -1.5) + 2.5 + 1.5 * whole - 2 * (period.days < 6)
    else:
        evidence += 0.5 * whole - 2 * (period.days > _MOST_BILLED_DAYS)
    terms = context.terms
    if terms and period in (terms.period, *(each.period for each in terms.budget_periods)):
        evidence -= 2 if evidence >= 6 else 4  # a final invoice may cover it all, and say so
    if dated:
        evidence += 1 if timedelta(-7) <= dated - period.end <= timedelta(100) else -1
    return fields.option(evidence, period, spot, label, f"{period.start}/{period.end}")


def _of_the_lines(table: Fields, order: DateOrder) -> Iterator[_Found]:
    """The one span that a table's rows give, as in "Salaries, March 2026"."""
    spans = [time for time in _times(table, _written(table), order) if time.is_span and time.days]
    if len({time.days for time in spans}) == 1 and (days := spans[0].days) and days.start <= days.end:
        yield days, 0, spans[0].spot, "the lines"
