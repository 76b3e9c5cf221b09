"""A per-unit subaward: each line is at its unit's rate, and one subject's visit is billed once."""

import re
from decimal import Decimal

from subaward_review.domain.invoice import Line
from subaward_review.domain.money import apply_rate
from subaward_review.rules.case import Case, Found
from subaward_review.rules.schedule import named, text_of
from subaward_review.rules.sequence import number_key
from subaward_review.text.dates import DATE

# An amount, a count such as "3 x", or else whatever holds a digit.
_TOKEN = re.compile(
    r"(?i)(?P<amount>\$ ?[0-9][0-9,]*(?:\.[0-9]+)?|[0-9]{1,3}(?:,?[0-9]{3})*\.[0-9]{2}\b)"
    r"|(?<![\w-])(?P<count>[0-9]{1,4}) ?(?:[x×@]|visits|subjects|patients|participants|units)(?![a-z])"
    r"|(?:\b[x×]|\bqty\W*) ?(?P<times>[0-9]{1,4})(?![\w.,-])|(?P<id>(?:[a-z]+-?)?[0-9][\w-]*)"
)
_INITIALS = re.compile(r"\b[A-Z]{2,4}\b")


def _read(line: Line, unit: str, rate: int) -> tuple[list[str], Decimal | None]:
    """The subjects that a line names, and how many units it says that it bills."""
    count = line.quantity
    # The row's other cells may be its own number, a count or an amount, which are nobody's id.
    figures = {"1", str(line.number), str(count), str(abs(line.amount_cents) // 100), str(rate // 100)}
    for text, others in ((text_of(line), set[str]()), (line.row.text, figures)):
        found: list[str] = []
        for token in _TOKEN.finditer(_without(unit, DATE.sub(" ", text))):
            said = token["count"] or token["times"] or ""
            if others and token[0].isdecimal() and int(token[0]) * rate == abs(line.amount_cents) > rate:
                said = token[0]
            elif token["id"] and token["id"] not in (*others, *found):
                found.append(token["id"])
            count = count or (Decimal(said) if said else None)
        if found:
            return found, count
    is_initials = not count and _INITIALS.fullmatch(_without(unit, line.category))
    return [line.category] if is_initials else [], count


def _without(unit: str, text: str) -> str:
    """The 4 of "Week 4" is no subject, though a subject 4 may stand beside it."""
    words = re.findall(r"[^\W\d_]+|\d+", unit)
    phrase = r"\W*".join(map(re.escape, words))
    rest, times = re.subn(rf"(?i)(?<![\w-]){phrase}(?![\w-])", " ", text) if words else (text, 1)
    for word in () if times else words:
        rest = re.sub(rf"(?i)(?<![\w-])[a-z]?{re.escape(word)}(?![\w-])", " ", rest)
    return rest


def check(case: Case) -> Found:
    rates = case.terms.unit_rates
    if case.terms.billing != "per-unit":
        return
    names, billed = list(rates), dict[tuple[object, str], str]()
    for other in (*case.account.cases, *case.sent_later(), case):
        for line in (line for line in other.invoice.lines if line.amount_cents):
            fits = [names[position] for position in named(line, names)]
            unit = fits[0] if len(fits) == 1 else ""
            subjects, count = _read(line, unit, rates.get(unit, 0))
            # Several numbers are several subjects only where the amount says so. Otherwise they are one id.
            several = unit and abs(line.amount_cents) == rates[unit] * len(subjects)
            subjects = subjects if several else [" ".join(subjects)] if subjects else []
            if other is case and line.amount_cents > 0:
                yield from _price(case, line, unit, count or Decimal(len(subjects) or 1))
                yield from _repeats(case, line, unit, subjects, billed) if unit else ()
            for subject in subjects:
                if line.amount_cents > 0:
                    billed[number_key(subject), unit] = other.invoice.number
                elif -line.amount_cents >= rates.get(unit, 0):
                    billed.pop((number_key(subject), unit), None)
    yield case.finding("not-checked/units")


def _price(case: Case, line: Line, unit: str, count: Decimal) -> Found:
    cents = line.amount_cents
    if not unit:
        yield case.finding("unit-price/none", [line], at_stake=cents, amount=cents)
    elif cents != (due := apply_rate(rate := case.terms.unit_rates[unit], count * 100)):
        yield case.finding(
            "unit-price", [line], at_stake=cents - due, amount=cents, unit=unit, rate=rate, amount_due=due
        )


def _repeats(
    case: Case, line: Line, unit: str, subjects: list[str], billed: dict[tuple[object, str], str]
) -> Found:
    if not subjects:
        yield case.finding("not-checked/no-subject", [line])
    for subject in subjects:
        if (before := billed.get((number_key(subject), unit))) is not None:
            share = line.amount_cents // len(subjects)
            yield case.finding(
                "billed-before/unit", [line], at_stake=share, unit=unit, subject=subject, other_invoice=before
            )
