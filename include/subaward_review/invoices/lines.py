"""The billed rows as an invoice's lines: each with its category, its words and its date."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from subaward_review.domain.categories import INDIRECT
from subaward_review.domain.errors import Unreadable
from subaward_review.domain.invoice import Line
from subaward_review.invoices.categories import Named, by_neighbours, in_budget, is_a_tax, name_categories
from subaward_review.invoices.context import Context
from subaward_review.invoices.entries import Entry


def build_lines(entries: list[Entry], context: Context) -> Iterator[Line]:
    named = [each for each in name_categories(entries) if each.entry.cents or _is_listed(each)]
    by_neighbours(named, entries, context.budget)
    funds = _funds(entries)
    for number, each in zip(_numbers(named), named, strict=True):
        entry, categories = each.entry, in_budget(each, context)
        day, span = _service_date(entry, number, context) if entry.date else (None, "")
        quantity, unit = _priced(entry) if "quantity" in entry.figures else (None, None)
        words = _working(entry) if categories[0] == INDIRECT else _description(each, quantity)
        place = entry.place(context.document)
        if entry.illegible:
            question = f"Line {number} shows {entry.illegible.text[:40]!r} where its amount should be. What is billed?"
            context.confirm(f"lines.{number}.amount", question, place)
        yield Line(
            number,
            categories[0],
            entry.cents,
            entry.quote(),
            description=" ".join(filter(None, [words, span, funds.get(entry)])),
            service_date=day,
            cumulative_cents=entry.amount("cumulative"),
            previous_cents=entry.amount("previous"),
            budget_cents=entry.amount("budget"),
            label=each.name.text if each.name.text != categories[0] else "",
            alternatives=categories[1:],
            amount_at=place,
            quantity=quantity,
            unit_cents=unit,
            foreign_cents=entry.amount("foreign"),
        )


def _numbers(named: list[Named]) -> list[int]:
    """The printed ones, where each line has its own."""
    printed = [each.entry.texts.get("number", "").strip("#.) ") for each in named]
    numbers = [int(text) for text in printed if text.isdecimal() and len(text) < 7]
    return numbers if len({*numbers}) == len(named) else [*range(1, len(named) + 1)]


def _funds(entries: list[Entry]) -> dict[Entry, str]:
    """Where two sections have a row of one name, each with its own cumulative, the section tells them apart."""
    sections, section = {}, ""
    for entry in entries:
        section = entry.label if entry.role == "section" else section
        if section and "cumulative" in entry.figures:
            sections[entry] = section
    if not sections:
        return {}
    counts = Counter(label for label, _ in {(entry.label, name) for entry, name in sections.items()})
    return {entry: f"({name})" for entry, name in sections.items() if entry.label and counts[entry.label] > 1}


def _is_listed(each: Named) -> bool:
    """A billing program prints "Tax 0.00" or "Adjustments 0.00" on every invoice."""
    is_foot = not each.categories or is_a_tax(each.name.text)
    has_figures = each.entry.illegible or any(token.cents for token in each.entry.figures.values())
    return not is_foot or bool(has_figures)


def _priced(entry: Entry) -> tuple[Decimal | None, int | None]:
    quantity, unit = entry.amount("quantity"), entry.amount("unit_price")
    if quantity and unit and abs(quantity * unit - 100 * entry.cents) <= 100:
        return Decimal(quantity) / 100, unit
    return None, None


def _working(entry: Entry) -> str:
    """What the row of the indirect cost says of its rate and its base."""
    label, base = entry.label, entry.figures.get("base")
    parts = [label] if "%" in label or "pct" in label else []
    if "%" not in label and "budget" not in entry.figures:
        parts += [f"rate {token.text}" for token in entry.record.main.tokens if token.kind == "percent"][:1]
    return ", ".join(filter(None, [*parts, f"base {base.text}" if base else "", entry.words]))


def _description(each: Named, quantity: Decimal | None) -> str:
    entry = each.entry
    says_more = not entry.meaning.names_category and not (entry.is_category and entry.words)
    parts = [*filter(None, [entry.label if says_more else "", entry.words])]
    if parts and quantity and quantity != 1:
        count, price = entry.figures["quantity"].text, entry.figures["unit_price"].text.lstrip("$")
        parts.append(f"qty {count} at ${price} each")
    return ", ".join(parts)


def _service_date(entry: Entry, number: int, context: Context) -> tuple[date | None, str]:
    """A row's one date, or else the words of its span of dates, which go with its description."""
    try:
        day = context.dates.day(entry.date)
    except Unreadable as error:
        context.confirm(f"lines.{number}.date", f"Which day is meant? {error}.", entry.quote())
        return None, ""
    return day, "" if day else f"({entry.date})"
