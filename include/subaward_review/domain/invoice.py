"""An invoice as its sender states it. Everything here is a claim, and None means "not printed"."""

from datetime import date
from decimal import Decimal
from typing import Literal

from msgspec import Struct

from subaward_review.domain.doubt import Doubt
from subaward_review.domain.quote import Quote
from subaward_review.domain.terms import Period, Terms


class Line(Struct, frozen=True, omit_defaults=True, gc=False):
    #: The printed number, or else the position among cost rows.
    number: int
    #: A standard category where the sender's name maps to one, and else the sender's name.
    category: str
    amount_cents: int
    #: The whole row as it stands in the source.
    row: Quote
    description: str = ""
    service_date: date | None = None
    cumulative_cents: int | None = None
    previous_cents: int | None = None
    budget_cents: int | None = None
    #: The sender's own name for the category, where it differs.
    label: str = ""
    #: Other categories that the label can mean ("Materials & Supplies"); the budget picks among them.
    alternatives: tuple[str, ...] = ()
    #: Where the amount itself stands.
    amount_at: Quote | None = None
    #: Where the row prints them, and they multiply to its amount.
    quantity: Decimal | None = None
    unit_cents: int | None = None
    #: The same cost in the sender's own currency, in hundredths, where a column gives it.
    foreign_cents: int | None = None

    @property
    def is_guessed(self) -> bool:
        """No alias gives the category, so the label is among its own alternatives."""
        return self.label in self.alternatives


class Certification(Struct, frozen=True, omit_defaults=True, gc=False):
    statement: Quote
    #: The ink, stamp or typed signature; None where it is unsigned.
    signature: Quote | None = None


class Transaction(Struct, frozen=True, omit_defaults=True, gc=False):
    """One row of ledger detail."""

    category: str
    amount_cents: int
    row: Quote
    description: str = ""
    vendor: str = ""
    date: "date | None" = None
    reference: str = ""
    label: str = ""
    alternatives: tuple[str, ...] = ()


class Backup(Struct, frozen=True, omit_defaults=True):
    """Ledger detail that came with an invoice."""

    #: The file's own name, with no folder; empty where the detail is inside the invoice's file.
    name: str
    sha256: str
    transactions: tuple[Transaction, ...] = ()
    #: Why it could not be read. Such backup supports nothing.
    problem: str = ""


class Remit(Struct, frozen=True, omit_defaults=True, gc=False):
    """The bank account to be paid. Its whole number is not kept, and `places["remit"]` has it masked."""

    last_four: str
    #: Keyed by the home's secret, so that it can be compared and not guessed.
    digest: str


class Conversion(Struct, frozen=True, omit_defaults=True, gc=False):
    """The other currency of an invoice that bills in dollars."""

    currency: str
    #: As printed: dollars to the unit, or units to the dollar. None where no rate is stated.
    rate: Decimal | None = None


class SetAside(Struct, frozen=True):
    """A statement of account or a cover note: recognised as no invoice, so it needs nobody."""

    reason: str


class Invoice(Struct, frozen=True, omit_defaults=True):
    number: str
    #: As printed; empty where the invoice gives only a PO number.
    subaward: str
    lines: tuple[Line, ...]
    period: Period | None = None
    total_cents: int | None = None
    po_number: str = ""
    #: The name that the invoice gives as its sender's.
    subrecipient: str = ""
    #: The invoice's date.
    submitted: date | None = None
    final: bool = False
    #: The number of the invoice that this one says it replaces. A suffix such as "-R" needs no entry.
    revises: str = ""
    #: By category, before this invoice, where the invoice has a panel for it.
    billed_to_date: dict[str, int] | None = None
    cumulative_total_cents: int | None = None
    #: Printed subtotals that the rows above them do not add up to: (row, printed, sum of the rows).
    wrong_subtotals: tuple[tuple[Quote, int, int], ...] = ()
    cost_share_cents: int | None = None
    cost_share_to_date_cents: int | None = None
    terms: Terms | None = None
    notes: tuple[Quote, ...] = ()
    certification: Certification | None = None
    backup: Backup | None = None
    #: How it was read: six-panel, text, csv, xlsx, pdf, scan and so on.
    layout: str = "six-panel"
    #: What its title calls it.
    kind: Literal["invoice", "revised", "supplemental", "credit"] = "invoice"
    #: False for a request for one sum, whose only line stands for costs that it does not list.
    itemised: bool = True
    remit: Remit | None = None
    conversion: Conversion | None = None
    #: The words that announce new bank details; those that void it; hidden sheets or rows with amounts.
    remit_notice: Quote | None = None
    void: Quote | None = None
    hidden: tuple[Quote, ...] = ()
    #: Where each value was read: invoice, subaward, po_number, subrecipient, invoice_date, period, final,
    #: total, remit, conversion and signed.
    places: dict[str, Quote] = {}
    doubts: tuple[Doubt, ...] = ()
    #: The fields whose values a person gave, such as "total" or "lines.3.amount".
    keyed: tuple[str, ...] = ()

    @property
    def day(self) -> date | None:
        """The day as of which its undated costs count."""
        return self.period.end if self.period else self.submitted

    @property
    def signed(self) -> bool | None:
        """None where a person must look."""
        if self.doubts and any(doubt.field == "signed" for doubt in self.doubts):
            return None
        return "signed" in self.places or bool(self.certification and self.certification.signature)
