"""What a reader says a cost is. A reading holds facts and the words that show them, never a verdict."""

from datetime import date

from msgspec import Struct

from subaward_review.domain.terms import Period

ORDINARY = "ordinary"
EQUIPMENT = "equipment"

#: Each kind of cost, as a sentence would name it. The local reader is trained on them in this order.
KINDS = {
    ORDINARY: "an ordinary cost",
    "alcohol": "alcohol",
    "entertainment": "entertainment",
    "lobbying": "lobbying",
    EQUIPMENT: "equipment",
    "foreign_travel": "foreign travel",
    "participant_support": "participant support",
    "participant_support_rebudget": "a move of funds out of participant support",
    "tuition": "tuition",
    "scholarship": "a scholarship or fellowship",
    "rent": "rent",
    "patient_care": "patient care",
    "capital_expenditure": "a capital improvement to land or a building",
    "fines": "a fine or penalty",
    "fundraising": "fundraising",
    "social_club": "a social club membership",
    "personal_goods": "goods or services for personal use",
    "promotional": "promotional items",
    "bad_debt": "a bad debt",
    "meal": "a meal with no stated purpose",
    "premium_airfare": "airfare above the basic fare",
    "donation": "a donation",
    "contingency": "a contingency reserve",
    "other_award_overrun": "another award's overrun",
    "profit": "profit or a fee above cost",
    "covered_telecom": "covered telecommunications or video surveillance equipment",
    "interest": "interest on borrowed money",
    "family_travel": "travel by a spouse or dependant",
    "proposal": "the cost of preparing a proposal",
    "legal_defence": "legal defence",
}


def kind_in_words(kind: str) -> str:
    """Terms and rulebooks may list a kind that no reader knows."""
    return KINDS.get(kind) or kind.replace("_", " ")


class Cost(Struct, frozen=True, gc=False):
    """All that a reader is shown of a line or a transaction."""

    description: str
    category: str
    amount_cents: int


class Reading(Struct, tag=True, frozen=True, omit_defaults=True, gc=False):
    """Every `*words` field is an exact substring of the description."""

    #: local, phrases, model, or person for a correction.
    reader: str
    #: One of KINDS. "equipment" is a durable item at any price: code compares the price with the threshold.
    kind: str
    #: The chance that `kind` is right.
    score: float
    words: str = ""
    #: False makes the reading a question for a person, which changes no verdict.
    sure: bool = True
    quantity: int | None = None
    unit_price_cents: int | None = None
    price_words: str = ""
    place: str = ""
    #: Set only where the work itself is fully dated, year included.
    work_start: date | None = None
    work_end: date | None = None
    date_words: str = ""
    #: Further kinds in the same line, such as wine at a dinner abroad. They are as sure as `kind`.
    also: tuple[str, ...] = ()
    #: The kind that becomes likeliest if the biller turns out to have left this cost out of the indirect base.
    if_excluded: str = ""

    @property
    def work(self) -> Period | None:
        return Period(self.work_start, self.work_end) if self.work_start and self.work_end else None


class Unread(Struct, tag=True, frozen=True, gc=False):
    """A reading was asked for and the reader could not give one."""

    reader: str
    reason: str


class Withheld(Struct, tag=True, frozen=True, gc=False):
    """The reader is not shown this cost, by design: salary lines never go to a paid model."""

    reader: str


Answer = Reading | Unread | Withheld


class Readings(Struct, frozen=True, omit_defaults=True):
    """One reader's answers for one invoice, by position. None is a cost with nothing to read."""

    #: The reader's version.
    reader: str
    lines: tuple[Answer | None, ...]
    transactions: tuple[Answer | None, ...] = ()
    warning: str | None = None
    #: A standby gives a second opinion, and never makes up for a failure of the reader that was asked.
    standby: bool = False
