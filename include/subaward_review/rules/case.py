"""What a rule looks at, and what it returns."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from subaward_review.domain import review
from subaward_review.domain.doubt import Candidate
from subaward_review.domain.invoice import Invoice, Line, Remit, Transaction
from subaward_review.domain.payment import Payment
from subaward_review.domain.quote import Quote
from subaward_review.domain.reading import Answer, Reading, Readings
from subaward_review.domain.review import Finding, Problem
from subaward_review.domain.terms import Period, Terms
from subaward_review.rules.messages import Said, distinct, say, sentences
from subaward_review.rules.rulebook import Rulebook

#: Stands in where there are none: it states nothing, so no rule has anything to hold a line against.
NO_TERMS = Terms("")
#: Each line rule's verdict, and the term that it cites.
_LINE_RULES = {
    "S-2": (review.UNALLOWABLE, "unallowable-schedule"),
    "S-3": (review.OUTSIDE_PERIOD, "period-of-performance"),
    "S-4": (review.NEEDS_PRIOR_APPROVAL, "prior-approval-schedule"),
    "S-5": (review.INDIRECT_RATE_WRONG, "indirect-cost-rate"),
    "S-6": (review.OVER_BUDGET, "budget-by-category"),
}


class Submission(Struct, frozen=True):
    """An invoice with all that is on record about it."""

    invoice: Invoice
    id: str = ""
    source: str = ""
    received: date | None = None
    #: Orders invoices that came on the same day.
    arrival: int = 0
    readings: tuple[Readings, ...] = ()
    #: People's corrections, by line number.
    corrections: dict[int, Reading] = {}
    #: "open", "sent-on" or "returned".
    state: str = "open"
    #: People's corrections of single ledger rows, by position in the backup's transactions, from 0.
    row_corrections: dict[int, Reading] = {}
    #: The `field` of each open question that a person has confirmed.
    confirmed: tuple[str, ...] = ()
    #: A backfill brought it in as settled. It is the very invoice that an opening balance holds, and no repeat.
    is_history: bool = False


class Relations(Struct):
    """How its subaward's other invoices and payments bear on an invoice."""

    duplicate_of: Submission | None = None
    replaced_by: Submission | None = None
    replaces: tuple[Submission, ...] = ()
    #: The invoice or the payment that it revises, where that was already sent on or paid.
    revises_closed: Submission | Payment | None = None
    #: The payment that it repeats.
    paid: Payment | None = None
    #: Its period ends on or before the opening date, so the opening balance holds it.
    in_opening: bool = False
    #: Another organisation sent it, and no person has sent it on. It is no part of the subaward's billing.
    is_strangers: bool = False
    #: A copy of it came stamped VOID.
    voided_by: Submission | None = None
    #: A FINAL that was issued before this invoice, which bills an earlier month.
    after_final: Submission | None = None
    #: The last bank account that we had no reason to doubt, and whether a person accepted this one.
    last_remit: Remit | None = None
    remit_accepted: bool = False
    #: Another invoice announced this one's account as new.
    remit_announced: bool = False


class Charge(Struct, gc=False):
    """A line, or one ledger row behind a line, with what it has been found to be."""

    line: Line
    #: The budget's name for the line's category.
    category: str
    #: The standard category behind that name. Where a label can mean several, the budget has settled it.
    column: str
    amount_cents: int
    day: date | None
    #: What each reader said of it. Empty where a person has overruled them.
    answers: tuple[Answer | None, ...] = ()
    #: The one that counts.
    reading: Reading | None = None
    transaction: Transaction | None = None
    #: What the line says was billed before it.
    printed_before: int | None = None
    #: Established by the column, a sure reading or a person. "equipment" is here only for a capital item.
    kinds: tuple[str, ...] = ()
    unit_cents: int = 0
    #: The ledger rows that support this line.
    detail: tuple["Charge", ...] = ()
    #: A ledger row that another cancels.
    reversed: bool = False

    @property
    def number(self) -> int:
        return self.line.number

    @property
    def evidence(self) -> tuple[Quote, ...]:
        return (self.transaction.row,) if self.transaction else ()

    @property
    def is_corrected(self) -> bool:
        return self.reading is not None and self.reading.reader == "person"

    @property
    def dated_parts(self) -> tuple["Charge", ...]:
        """A line with no date is dated by its ledger rows, where they add up to it."""
        return self.detail if not self.day and total(self.detail) == self.amount_cents else (self,)


Groups = dict[str, list[Charge]]


def total(costs: Iterable[Charge | Line]) -> int:
    return sum([each.amount_cents for each in costs])


def span(days: Iterable[date | None]) -> Period | None:
    known = [day for day in days if day]
    return Period(min(known), max(known)) if known else None


def by_category(charges: Iterable[Charge]) -> Groups:
    groups: Groups = {}
    for charge in charges:
        groups.setdefault(charge.category, []).append(charge)
    return groups


class Ledger(Struct):
    """An invoice's direct lines and its ledger rows, each by category."""

    lines: Groups
    rows: Groups
    #: Rows that name no known category, and were placed by their sums.
    placed: list[Charge] = []


class LineFault(Struct, frozen=True, gc=False):
    """A problem with a line, or with a ledger row behind it, and how much of that cost is in question."""

    charge: Charge
    problem: Problem
    cents: int


#: What every rule returns.
Found = Iterator[Finding | LineFault]
Results = list[Finding | LineFault]


class Records(Struct, frozen=True):
    """What had been billed at some point."""

    billed: dict[str, int]
    total_cents: int
    #: How many of the account's invoices that takes in.
    invoices: int = 0


class Account(Struct):
    """A subaward's running record: the invoices so far that count as billed."""

    cases: list["Case"] = []
    #: The first and the last of them, and below the furthest, with only a number, a period and a kind.
    opener: Invoice | None = None
    previous: Invoice | None = None
    #: What each of them billed, and the checksums of their transactions.
    totals: list[int] = []
    checksums: set[int] = set()
    #: By category, including the opening balance.
    billed: dict[str, int] = {}
    #: False where a category missing from `billed` may have been billed before the first invoice on file.
    complete: bool = False
    #: Over all categories, once the terms or an invoice have given a total.
    total_cents: int | None = None
    #: The total is known and its categories are not, until an invoice's cumulatives tie to it.
    total_only: bool = False
    #: What imported payments and the invoices add up to, where there is no opening balance to add them to.
    at_least_cents: int = 0
    #: What a returned or replaced invoice said was billed before it, for want of anything better.
    claimed: Records | None = None
    #: The budget period that has been reached, and the records as it began where they are known.
    year: date | None = None
    year_began: Records | None = None
    #: By position in the terms' approvals, and by position in their budget periods.
    approvals_used: dict[int, int] = {}
    periods_used: dict[int, int] = {}
    #: Credits that are held. They count as billed, but make no room under a limit.
    held_credit_cents: int = 0
    #: By the subcontractor's name.
    subcontracts: dict[str, int] = {}
    cost_share_cents: int | None = None
    #: The number of the invoice marked FINAL.
    final: str = ""
    covered_to: date | None = None
    #: Of the invoices and payments that bill anything, the one whose period ends last.
    furthest: Invoice | None = None
    #: Not yet reached in billing order, but already sent on or paid, so that they can no longer be held.
    sent_ahead: list["Case"] = []
    paid_ahead: list[Payment] = []
    #: The invoices that have an open question about what was read.
    in_doubt: tuple[Submission, ...] = ()
    #: The empty record for an invoice that is judged by itself.
    apart: bool = False

    @property
    def invoices(self) -> list[Invoice]:
        return [each.invoice for each in self.cases]

    @property
    def ids(self) -> set[str]:
        return {each.submission.id for each in self.cases}

    @property
    def billed_cents(self) -> int:
        """All that was billed, including what no category is known for."""
        listed = sum(self.billed.values())
        total = listed if self.total_cents is None else max(listed, self.total_cents)
        return max(total, self.at_least_cents) if self.at_least_cents else total


#: The account of a case that has not been reached, or has been posted. Nothing is ever added to it.
NO_ACCOUNT = Account()


class Case(Struct):
    """One invoice, with its terms, its costs as read, and what was billed before. No rule changes it."""

    submission: Submission
    #: With a period that is printed from inception cut down to the part that is billed.
    invoice: Invoice
    relations: Relations
    rulebook: Rulebook
    #: In force for this invoice, with the rulebook's defaults filled in.
    terms: Terms
    #: The register's own entry, where it has one.
    registered: Terms | None
    #: The sum of the lines, and whether any of them asks for money.
    billed_cents: int
    bills_anything: bool
    #: False for milestones, units and a request for one sum, whose lines are not costs to judge.
    bills_costs: bool
    account: Account
    #: One for each line.
    charges: list[Charge] = []
    #: The same by category. Milestones and units have none.
    groups: Groups = {}
    #: Each line, followed by the ledger rows behind it that nothing takes back.
    costs: list[Charge] = []
    ledger: Ledger | None = None
    #: Those of the subrecipient's names that the sender's is a form of. None where there is nothing to compare.
    known_as: list[str] | None = None
    #: Billed before this invoice, by category.
    opening: dict[str, int] = {}
    #: Billed before it in all, which can include categories that no invoice on file lists.
    before_cents: int = 0

    @property
    def is_credit(self) -> bool:
        """It gives money back, under a rulebook that lets it come late."""
        late = self.billed_cents < 0 and "late-credits" in self.rulebook.options
        return late and (self.invoice.kind == "credit" or not self.bills_anything)

    @property
    def may_come_late(self) -> bool:
        """It names an earlier month, so its cumulatives may take in later ones and leave out categories."""
        return self.invoice.kind == "supplemental" or self.is_credit

    @property
    def bills_its_period(self) -> bool:
        """False for what may rightly name days that another invoice bills: a credit, a closing invoice of zeros,
        a supplement, or a milestone."""
        return self.bills_anything and self.terms.billing == "cost-reimbursement" and not self.may_come_late

    @property
    def counts(self) -> bool:
        """A held invoice counts as billed until it is returned or superseded. A repeat never does."""
        relations = self.relations
        return not (
            relations.duplicate_of
            or relations.replaced_by
            or relations.revises_closed
            or relations.is_strangers
            or self.is_already_billed
            or self.invoice.void
            or self.submission.state == "returned"
        )

    @property
    def is_already_billed(self) -> bool:
        if self.relations.paid or self.submission.is_history:
            return self.submission.state != "sent-on"
        return self.relations.in_opening and "strict-dates" in self.rulebook.options

    def sent_later(self) -> Sequence["Case"]:
        """Later invoices that went on before this one was settled. It must now fit around them."""
        ahead = self.account.sent_ahead
        return ahead if ahead and self.submission.state == "open" and self.counts else ()

    def finding(
        self,
        key: str,
        lines: Sequence[Charge | Line] = (),
        evidence: tuple[Quote, ...] = (),
        at_stake: int | None = None,
        **values: Any,
    ) -> Finding:
        """`key` is in messages.yaml. A finding that holds puts `at_stake` in question, or else the whole invoice."""
        code, said = key.partition("/")[0], say(key, **values) if values else Said(sentences()[key])
        text, operands = said.text, said.operands and distinct(said.operands)
        policy = self.rulebook.findings[code]
        numbers = tuple(dict.fromkeys([each.number for each in lines])) if lines else ()
        if policy.severity == "note" and not (policy.holds_a_final and self.invoice.final):
            return Finding(code, "note", numbers, text, policy.article, operands, evidence)
        cents = abs(self.billed_cents if at_stake is None else at_stake)
        return Finding(code, "hold", numbers, text, policy.article, operands, evidence, "", (), cents)

    def about(self, charge: Charge, key: str, **values: Any) -> Finding:
        """A finding on one whole cost."""
        return self.finding(key, [charge], charge.evidence, charge.amount_cents, **values)

    def question(
        self, field: str, name: str = "", candidates: tuple[Candidate, ...] = (), **rest: Any
    ) -> Finding:
        """A `to-confirm`. It holds until a person confirms the field, and puts nothing of the sender's in question."""
        asked = self.finding(f"to-confirm/{name or field}", at_stake=0, **rest)
        return replace(asked, severity="hold", field=field, candidates=candidates)

    def problem(
        self, rule: str, said: Said, kind: str = "", term: str = "", holds: bool = True, **rest: Any
    ) -> Problem:
        verdict, usual_term = _LINE_RULES[rule]
        term, operands = term or usual_term, distinct(said.operands)
        article = self.rulebook.article(term, kind)
        return Problem(rule, verdict, term, article, said.text, holds, operands, kind=kind, **rest)

    def fault(self, charge: Charge, rule: str, said: Said, kind: str = "", words: str = "") -> LineFault:
        """It puts a whole cost in question. A ledger row gives its verdict to the line that it supports."""
        if charge.reading and kind in (charge.reading.kind, *charge.reading.also):
            words = charge.reading.words
        if charge.transaction:
            said = say("by-a-ledger-row", problem=said)
        problem = self.problem(rule, said, kind, words=words, evidence=charge.evidence)
        return LineFault(charge, problem, charge.amount_cents)
