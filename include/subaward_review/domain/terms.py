"""A subaward's terms, as the register holds them or as an invoice prints them."""

from datetime import date
from decimal import Decimal
from typing import Literal

from msgspec import Struct

Base = Literal["MTDC", "TDC", "salaries", "salaries-and-fringe"]
Billing = Literal["cost-reimbursement", "fixed-amount", "per-unit"]


class Period(Struct, frozen=True, order=True, gc=False):
    """The first and last days are both inside."""

    start: date
    end: date

    def __contains__(self, day: date) -> bool:
        return self.start <= day <= self.end

    def overlaps(self, other: "Period") -> bool:
        return self.start <= other.end and other.start <= self.end

    def covers(self, other: "Period") -> bool:
        return self.start <= other.start and other.end <= self.end

    @property
    def days(self) -> int:
        return (self.end - self.start).days + 1

    def __str__(self) -> str:
        return f"{self.start} to {self.end}"


class Dated(Struct, frozen=True, omit_defaults=True, gc=False):
    """A rate (in percent) or a yearly cap (in dollars), in force from a day until the next one's."""

    value: Decimal
    since: date | None = None


class Approval(Struct, frozen=True, omit_defaults=True, gc=False):
    """A written approval on file, entered by the prime's staff."""

    kind: str
    date: date
    up_to_cents: int | None = None
    reference: str = ""


class BudgetPeriod(Struct, frozen=True, omit_defaults=True):
    period: Period
    budget: dict[str, int] = {}
    obligated_cents: int | None = None


class Milestone(Struct, frozen=True, omit_defaults=True, gc=False):
    name: str
    amount_cents: int
    due: date | None = None
    #: Where the schedule gives none, it is the milestone's place in the list.
    number: int | None = None


class Terms(Struct, frozen=True, omit_defaults=True):
    """None always means "not stated", which is never the same as zero or an empty list."""

    subaward: str
    subrecipient: str | None = None
    rulebook: str = "sub-2026"
    period: Period | None = None
    pre_award_days: int = 0
    obligated_cents: int | None = None
    indirect_rates: tuple[Dated, ...] = ()
    indirect_base: Base | None = None
    subcontract_cap_cents: int | None = None
    equipment_threshold_cents: int | None = None
    unallowable: tuple[str, ...] | None = None
    prior_approval: tuple[str, ...] | None = None
    budget: dict[str, int] | None = None
    budget_periods: tuple[BudgetPeriod, ...] = ()
    category_limits: Literal["advisory", "hard"] | None = None
    approvals: tuple[Approval, ...] = ()
    po_numbers: tuple[str, ...] = ()
    cost_share_required: bool | None = None
    cost_share_cents: int | None = None
    fringe_rates: tuple[Dated, ...] = ()
    salary_caps: tuple[Dated, ...] = ()
    #: Billed before the first invoice that the home holds, or up to `opening_date` where that is given.
    opening_balances: dict[str, int] | None = None
    opening_date: date | None = None
    final_invoice_days: int | None = None
    backup_required: bool = False
    #: Caps, special conditions and compliance requirements that the engine cannot enforce.
    conditions: tuple[str, ...] = ()
    amendments: tuple["Amendment", ...] = ()
    billing: Billing = "cost-reimbursement"
    milestones: tuple[Milestone, ...] = ()
    #: Cents for one unit, by the unit's name.
    unit_rates: dict[str, int] = {}
    #: As `opening_balances`, where the categories are not known.
    opening_total_cents: int | None = None
    #: Whether a budget period's unspent funds pass to the next.
    carryforward: bool | None = None
    also_known_as: tuple[str, ...] = ()
    #: The office's own columns, such as PI or Supplier ID. No rule reads them.
    attributes: dict[str, str] = {}

    @property
    def has_opening_balance(self) -> bool:
        return bool(self.opening_total_cents or self.opening_balances)


class Amendment(Struct, frozen=True, omit_defaults=True):
    date: date
    #: The whole terms as they stand from that date.
    terms: Terms
    reference: str = ""


def subaward_key(number: str) -> str:
    """Senders vary the case and punctuation of a number, and the "PO" before it; this is what must match."""
    key = "".join(filter(str.isalnum, number)).upper()
    return key[2:] if key.startswith("PO") and key[2:3].isdigit() else key
