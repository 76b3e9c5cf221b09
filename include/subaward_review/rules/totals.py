"""The invoice's own arithmetic: `total-mismatch`, `not-itemised`, `conversion-mismatch` and `hidden-amounts`."""

from decimal import Decimal

from subaward_review.domain.invoice import Conversion, Line
from subaward_review.rules.case import Case, Found
from subaward_review.rules.messages import joined, shown


def rounding_cents(case: Case) -> int:
    """A spreadsheet adds unrounded cells, so its total may miss by a cent a line."""
    if "rounded-totals" not in case.rulebook.options:
        return 0
    return sum([1 for each in case.charges if each.amount_cents])


def adds_up(case: Case) -> bool:
    printed = case.invoice.total_cents
    return (
        printed is None
        or printed == case.billed_cents
        or abs(printed - case.billed_cents) <= rounding_cents(case)
    )


def check(case: Case) -> Found:
    invoice, billed, whole = case.invoice, case.billed_cents, case.invoice.total_cents
    if whole is None:
        yield case.finding("not-checked/total")
    elif not adds_up(case):
        yield case.finding(
            "total-mismatch", at_stake=whole - billed, sum_of_the_lines=billed, printed_total=whole
        )
    for row, printed, summed in invoice.wrong_subtotals:
        if abs(printed - summed) > rounding_cents(case):
            gap = printed - summed if adds_up(case) else 0
            yield case.finding(
                "total-mismatch/subtotal", (), (row,), gap, printed_subtotal=printed, sum_of_its_rows=summed
            )
    if not invoice.itemised and case.terms.billing == "cost-reimbursement" and billed:
        yield case.finding("not-itemised")
    if invoice.kind == "credit" and billed > 0:
        yield case.question("kind")
    if invoice.conversion:
        yield from _conversion(case, invoice.conversion)
    if invoice.hidden:
        places = dict.fromkeys(shown("hidden", each.place or each.text) for each in invoice.hidden)
        yield case.finding("hidden-amounts", evidence=invoice.hidden, places=joined("; ", list(places)))


def _conversion(case: Case, conversion: Conversion) -> Found:
    rate, lines = conversion.rate, [each for each in case.invoice.lines if each.foreign_cents is not None]
    if not rate or not lines:
        yield case.finding("not-checked/exchange-rate" if lines else "not-checked/foreign-amounts")
        return
    # A rate of four places or more is itself rounded. An indirect line may be worked out in each currency.
    play = Decimal(5).scaleb(min(int(rate.as_tuple().exponent), -4) - 1) / rate

    def wrong_at(way: Decimal) -> list[tuple[Line, int]]:
        converted = [(line, round((line.foreign_cents or 0) * way)) for line in lines]
        return [(line, due) for line, due in converted if abs(line.amount_cents - due) > 2 + abs(due) * play]

    def error(wrong: list[tuple[Line, int]]) -> int:
        return sum(abs(due - line.amount_cents) for line, due in wrong)

    # A rate may be quoted either way round.
    for line, due in min(wrong_at(rate), wrong_at(1 / rate), key=error):
        yield case.finding(
            "conversion-mismatch",
            [line],
            at_stake=line.amount_cents - due,
            rate_of_exchange=f"{rate:f}",
            foreign_amount=f"{conversion.currency} {Decimal(line.foreign_cents or 0).scaleb(-2):,}",
            converted=due,
            amount=line.amount_cents,
        )
