"""What comes with invoices and is not one. Whatever announces new bank details is never set aside."""

from subaward_review.invoices.fields import Fields
from subaward_review.invoices.remit import bank_notice
from subaward_review.invoices.sheets import Sheet
from subaward_review.invoices.wording import says

_LONGEST_NOTE = 60
_TITLE_WITHIN = 6


def is_statement(page: Fields, sheets: list[Sheet], is_numbered: bool) -> bool:
    """By its title, and by a table that lists invoices and no costs."""
    if any(sheet.lists_costs for sheet in sheets):
        return False
    short = [token.text for token in page.words[:600] if len(token.text) < 60]
    titled = max((says("titles", "statement", text) for text in short), default=0)
    is_listing = any(sheet.lists_invoices for sheet in sheets)
    return titled >= (3 if is_listing else 6) and (is_listing or not is_numbered) and not bank_notice(page)


def is_agreement(page: Fields) -> bool:
    """It lays down terms, and its title does not call it a bill. Its budget must never count as billed."""
    head = [token.text for strip in page.strips[:_TITLE_WITHIN] for token in strip.tokens]
    if any(says("titles", "bill", text) > 0 for text in head if len(text) < 60):
        return False
    return sum(says("titles", "agreement", strip.row.text) for strip in page.strips[:_LONGEST_NOTE]) >= 5


def is_certified(page: Fields) -> bool:
    return any("certif" in strip.row.text.lower() and len(strip.row.text) > 40 for strip in page.strips)


def is_cover_note(page: Fields) -> bool:
    if len(page.strips) > _LONGEST_NOTE or bank_notice(page):
        return False
    text = " ".join([strip.row.text for strip in page.strips])
    evidence = sum(says("titles", "cover_note", text[at : at + 900]) for at in range(0, len(text), 900))
    return evidence >= 5 and "certify" not in text.lower()
