"""A row of each table. Its fields are the table's columns, and a column that format 1 lacks is read as None."""

from datetime import date

from msgspec import Struct

#: A whole object as JSON. The columns beside one repeat what queries and checks need.
Json = bytes | str


class TableRow(Struct, gc=False):
    pass


class ArrivalRow(TableRow, array_like=True):
    """One input of one run, or one file that was read again since."""

    run_id: str
    source: str
    path: str
    size: int
    modified_ns: int
    sha256: str
    received: date
    #: Of the invoice. None for a file that was quarantined or set aside, which has a reason.
    id: str | None = None
    reason: str | None = None
    already_seen: bool = False
    recipe: str = ""
    review_file: str | None = None
    review_row: int | None = None
    set_aside: bool | None = None
    #: The same run had it before, under another name.
    copy: bool | None = None
    #: The digests of the ledger files that came with it, and the ids of the quarantined files that it mends.
    backups: str | None = None
    mends: str | None = None


class SourceRow(TableRow):
    sha256: str
    name: str
    content: bytes


class TextRow(TableRow):
    """The words of a file that is not settled, so that telling what could change it needs no second OCR."""

    sha256: str
    text: str
    #: A digest of its first bytes, by which the rest of a file that was cut off is known.
    head: str


class InvoiceRow(TableRow):
    id: str
    sha256: str
    number: str
    subaward_key: str
    po_key: str
    period_start: date | None
    period_end: date | None
    total_cents: int | None
    line_count: int
    layout: str
    has_backup: bool
    record: Json
    #: The invoice before people's corrections, where it has any.
    as_read: Json | None = None
    #: The fields in doubt, with spaces between.
    doubts: str | None = None
    #: The release and conventions that read it, and the commit whose register and answers they drew on.
    recipe: str | None = None
    known: int | None = None


class LineRow(TableRow):
    id: str
    position: int
    line: int
    category: str
    service_date: date | None
    amount_cents: int
    cumulative_cents: int | None
    description: str
    layout: str
    source_row: int
    source_page: int
    source_sheet: str


class ReviewRow(TableRow):
    id: str
    account: str
    invoice: str
    subaward: str
    subrecipient: str
    source: str
    period_start: date | None
    period_end: date | None
    received: date | None
    due: date | None
    recommendation: str
    outcome: str
    billed_cents: int
    in_question_cents: int
    indirect_in_question_cents: int
    counts_as_billed: bool
    superseded_by: str | None
    why: str
    reader: str
    rulebook: str
    terms_version: str
    engine: int
    digest: str
    record: Json
    readings: Json
    waits_on: str | None = None
    #: The notes that a person should read, and all the words by which a search finds it.
    note: str | None = None
    words: str | None = None


class Change(TableRow):
    id: str
    invoice: str
    subaward: str
    #: "reading" and "history" are changes from the columns' answer; "earlier review" from the stored one.
    cause: str
    before: str
    after: str

    def __str__(self) -> str:
        return f"{self.invoice} was {self.before} and is now {self.after}."


class WithdrawalRow(TableRow):
    """An invoice that no longer stands, such as one read from a half-copied file."""

    id: str


class TermsRow(TableRow):
    account: str
    version: int
    by: str
    origin: str
    record: Json


class RulebookRow(TableRow):
    label: str
    record: Json


class DecisionRow(TableRow):
    id: str
    action: str
    line: int | None
    by: str
    at: str
    why: str
    record: Json


class PaymentRow(TableRow):
    """A version of what the finance system has said of one invoice. The last for each `key` stands."""

    key: str
    #: Of the number that it gave for the subaward, which the register turns into an account.
    subaward_key: str
    #: The name of the export.
    origin: str
    record: Json


class BalanceRow(TableRow):
    """What a registered subaward came to when it was last judged, so that the portfolio need not judge it."""

    account: str
    #: What it rests on. Where either has changed since, the row no longer stands.
    terms_version: int
    invoices: int
    billed_cents: int
    cost_share_cents: int | None
    #: Whether an invoice marked FINAL counts as billed.
    final: bool
    #: None where no payment is on record.
    paid_cents: int | None
    #: The date of the last invoice that only the finance system had.
    last_unseen: date | None
    #: What its next invoices can be judged on, as MessagePack. None where they need the whole history.
    carried: bytes | None = None


class RulingRow(TableRow):
    """A review by the columns alone."""

    record: Json


class ReadingsRow(TableRow):
    """What a reader said of the invoice in the same row of the invoices' file."""

    id: str | None
    readings: Json | None


class ResultRow(TableRow):
    source: str
    invoice: str
    subaward: str
    recommendation: str
    certification: str
    line: int
    category: str
    amount_cents: int
    verdict: str
    term: str
    held: bool
    kind: str | None
    score: float | None
    citation: str | None
    key_verdict: str | None = None
    key_term: str | None = None


TABLES: dict[str, type[TableRow]] = {
    "arrivals": ArrivalRow,
    "sources": SourceRow,
    "texts": TextRow,
    "invoices": InvoiceRow,
    "lines": LineRow,
    "reviews": ReviewRow,
    "changes": Change,
    "withdrawals": WithdrawalRow,
    "terms": TermsRow,
    "rulebooks": RulebookRow,
    "decisions": DecisionRow,
    "payments": PaymentRow,
    "balances": BalanceRow,
    # Outside the commits: one step's output for the next, and a run's scored results.
    "rulings": RulingRow,
    "readings": ReadingsRow,
    "results": ResultRow,
}
