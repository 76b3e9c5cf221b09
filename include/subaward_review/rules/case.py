"""What the rules look at: one invoice, with its terms, its costs as read, and what was billed before."""

from datetime import date
from decimal import Decimal

from msgspec import Struct, field

from subaward_review.domain.invoice import Invoice, Line, Transaction
from subaward_review.domain.money import dollars, percent
from subaward_review.domain.quote import Quote
from subaward_review.domain.reading import Reading, Readings
from subaward_review.domain.review import Finding, Operand
from subaward_review.domain.terms import Terms
from subaward_review.rules.rulebook import Rulebook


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


class Charge(Struct, gc=False):
    """A line, or one ledger row behind a line, with what it has been found to be."""

    line: Line
    #: The budget's name for the line's category.
    category: str
    amount_cents: int
    day: date | None
    #: Established by the column, a sure reading or a person. "equipment" is here only for a capital item.
    kinds: tuple[str, ...] = ()
    reading: Reading | None = None
    unit_cents: int = 0
    transaction: Transaction | None = None
    #: The ledger rows that support this line.
    detail: tuple["Charge", ...] = ()

    @property
    def evidence(self) -> tuple[Quote, ...]:
        return (self.transaction.row,) if self.transaction else ()

    def words_for(self, kind: str) -> str:
        reading = self.reading
        return reading.words if reading and (kind == reading.kind or kind in reading.also) else ""


class Account(Struct):
    """A subaward's running record: the invoices so far that count as billed."""

    invoices: list[Invoice] = []
    ids: set[str] = set()
    #: By category, including the opening balance.
    billed: dict[str, int] = {}
    #: False where a category missing from `billed` may have been billed before the first invoice on file.
    complete: bool = False
    #: By position in the terms' approvals.
    approvals_used: dict[int, int] = {}
    #: By name, for invoices that bill several subcontracts.
    subcontracts: dict[str, int] = {}
    cost_share_cents: int | None = None
    #: The number of the invoice marked FINAL.
    final: str = ""
    covered_to: date | None = None
    #: Of the invoices that bill anything, the one whose period ends last.
    furthest: Invoice | None = None


class Case(Struct):
    submission: Submission
    invoice: Invoice
    rulebook: Rulebook
    #: In force for this invoice, with the rulebook's defaults filled in. None where there are no terms.
    terms: Terms | None
    #: The register's own entry, where it has one.
    registered: Terms | None
    account: Account
    charges: list[Charge]
    #: The sum of the lines.
    billed_cents: int
    #: Billed before this invoice, by category.
    opening: dict[str, int] = {}
    #: The account's, and this invoice's share as the rules find it.
    approvals_used: dict[int, int] = {}
    findings: list[Finding] = field(default_factory=list)
    #: What the holds are about: by (line, ledger row) for lines, and by code for findings.
    in_question: dict[tuple[int, int] | str, int] = {}

    def report(
        self,
        code: str,
        message: str,
        lines: tuple[int, ...] = (),
        operands: tuple[Operand, ...] = (),
        evidence: tuple[Quote, ...] = (),
        at_stake: int | None = None,
        article: str = "",
    ) -> None:
        """Add a finding. One that holds puts `at_stake` in question, or else the whole invoice."""
        policy = self.rulebook.findings[code]
        self.findings.append(
            Finding(code, policy.severity, lines, message, article or policy.article, operands, evidence)
        )
        if policy.severity == "hold":
            stake = abs(self.billed_cents if at_stake is None else at_stake)
            self.in_question[code] = self.in_question.get(code, 0) + stake

    def question(self, charge: Charge, cents: int) -> None:
        """Put a charge, or part of it, in question. Several rules on one charge count it once."""
        key = (charge.line.number, id(charge) if charge.transaction else 0)
        self.in_question[key] = max(self.in_question.get(key, 0), cents)


class Shown:
    """Writes values into a message and keeps each as an operand, so that none can be shown unrecorded."""

    def __init__(self) -> None:
        self._operands: dict[str, Operand] = {}

    @property
    def operands(self) -> tuple[Operand, ...]:
        return tuple(self._operands.values())

    def _keep(self, operand: Operand) -> None:
        name, repeat = operand.name, 1
        while name in self._operands and self._operands[name].value != operand.value:
            repeat += 1
            name = f"{operand.name} ({repeat})"
        self._operands[name] = operand if repeat == 1 else Operand(name, operand.value, operand.unit)

    def money(self, name: str, cents: int) -> str:
        self._keep(Operand(name, cents, "cents"))
        return dollars(cents)

    def rate(self, name: str, rate: Decimal) -> str:
        self._keep(Operand(name, f"{rate.normalize():f}", "percent"))
        return percent(rate)

    def day(self, name: str, day: date) -> str:
        self._keep(Operand(name, day.isoformat(), "date"))
        return day.isoformat()

    def span(self, name: str, start: date, end: date) -> str:
        return f"{self.day(f'{name} start', start)} to {self.day(f'{name} end', end)}"

    def count(self, name: str, count: int) -> str:
        self._keep(Operand(name, count, "count"))
        return f"{count:,}"

    def text(self, name: str, text: str) -> str:
        self._keep(Operand(name, text, "text"))
        return text
