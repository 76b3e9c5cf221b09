"""An invoice is read from its dollars. Another currency beside them is kept, so that the conversion can be checked."""

import re
from decimal import Decimal

from subaward_review.domain.errors import Unreadable
from subaward_review.domain.invoice import Conversion
from subaward_review.invoices.billing import Bill
from subaward_review.invoices.context import Context
from subaward_review.invoices.fields import Fields
from subaward_review.invoices.wording import says, stems
from subaward_review.text.currencies import currencies_in, foreign_currency
from subaward_review.text.words import lines_with, words_of

#: Any number but the 1 of "USD 1 = ...", a date or a share.
_RATE = re.compile(
    r"(?<![0-9.,/])(?!1(?:[.,]0+)?(?![0-9.,]))[0-9]{1,5}(?:,[0-9]{3})?[.,][0-9]{2,8}(?![0-9%/]|[.,][0-9])"
)
_THOUSANDS = {"000", "thousand"}


def require_dollars(bill: Bill, fields: Fields) -> None:
    column = bill.roles["current"]
    if {*words_of(column.heading.replace("'", " "))} & _THOUSANDS:
        raise Unreadable(
            f"its amounts are in thousands ({column.heading!r}), so they cannot be checked to the cent"
        )
    currency = bill.sheets[0].figures.currency[column] or (
        "USD" if "foreign" in bill.roles else _declared(bill, fields)
    )
    if currency not in ("", "USD"):
        raise Unreadable(f"its costs are in another currency ({currency}), with no column in US dollars")


def _declared(bill: Bill, fields: Fields) -> str:
    """The currency that the total, or words such as "All amounts are in euros", name."""
    total, texts = bill.tally.total, [strip.row.text for strip in fields.strips]
    rows = {
        at
        for at, strip in enumerate(fields.strips)
        for figure in (strip.parted or strip).figures
        if total and figure.cents == total.cents
    }
    for at in lines_with(texts, stems("titles", "billed_in", 4)):
        if says("titles", "billed_in", texts[at][:200]):
            rows.add(at)
        if "currency" in texts[at].lower() and not currencies_in(texts[at]) and at + 1 < len(texts):
            rows.add(at + 1)  # it heads a box
    named = [code for at in sorted(rows) for code in currencies_in(texts[at]) if code != "$"]
    return "USD" if "USD" in named else next(iter(named), "")


def read_conversion(bill: Bill, fields: Fields, context: Context) -> Conversion | None:
    if "foreign" not in bill.roles:
        return None
    currency = bill.sheets[0].figures.currency[bill.roles["foreign"]]
    for strip in fields.strips:
        text = strip.row.text
        names_one = foreign_currency(text) or "exchange" in text.lower()
        is_stated = names_one and "%" not in text and says("titles", "exchange", text[:200])
        if (is_stated or "=" in text) and (rate := _RATE.search(text)):
            context.places["conversion"] = context.document.quote(strip.row)
            is_grouped = fields.mark != "," and rate[0][-4:-3] == "," and rate[0][0] != "0"
            comma = "" if "." in rate[0] or is_grouped else "."
            return Conversion(currency, Decimal(rate[0].replace(",", comma)))
    return Conversion(currency)
