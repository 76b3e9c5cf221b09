"""The invoices under evaluation, read once and reviewed apart from any home's queue or history."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from subaward_review.conventions.aliases import Conventions
from subaward_review.documents import decode, format_of, read_document
from subaward_review.domain.errors import Unreadable, UsageError
from subaward_review.domain.invoice import Invoice
from subaward_review.domain.reading import Readings
from subaward_review.domain.review import Review
from subaward_review.domain.terms import Terms, subaward_key
from subaward_review.invoices.archives import Member, unpack
from subaward_review.invoices.files import MAX_FILE_BYTES, read_backup, read_invoices
from subaward_review.invoices.known import Known
from subaward_review.rules.case import Submission
from subaward_review.rules.engine import review_subaward
from subaward_review.rules.rulebook import Rulebook

_BACKUP = re.compile(r"(.*)\.backup\.[a-z]+", re.IGNORECASE)
#: Keys and terms are often kept among the invoices.
_NOT_INVOICES = (".jsonl", ".json", ".yaml", ".yml")


class KeyedCase(Struct, frozen=True):
    source: str
    invoice: Invoice
    #: The file's text, for checking citations and for the arm that shows a model the whole invoice.
    text: str
    terms: Terms | None = None

    @property
    def subaward(self) -> str:
        named = self.terms.subaward if self.terms else self.invoice.subaward or self.invoice.po_number
        return subaward_key(named) or self.source


def members_under(path: Path) -> Iterator[Member]:
    if not path.exists():
        raise UsageError(f"{path} does not exist")
    for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
        name = file.relative_to(path).as_posix() if path.is_dir() else file.name
        hidden = any(part.startswith((".", "~$")) for part in name.split("/"))
        if file.is_file() and not hidden and file.suffix.lower() not in _NOT_INVOICES:
            try:
                with file.open("rb") as stream:
                    yield from unpack(name, stream.read(MAX_FILE_BYTES + 1))
            except OSError as error:
                yield Member(name, b"", error.strerror or "it cannot be opened")


def read_cases(
    members: Sequence[Member], register: Sequence[Terms], conventions: Conventions
) -> tuple[list[KeyedCase], list[str]]:
    """The invoices, and a line for each file or invoice that could not be read."""
    known = Known(register)
    backups = {found[1]: member for member in members if (found := _BACKUP.fullmatch(member.name))}
    cases, refusals = [], []
    for name, data, problem in (
        (m.name, m.data, m.problem) for m in members if not _BACKUP.fullmatch(m.name)
    ):
        text = None
        for invoice in [Unreadable(problem)] if problem else read_invoices(name, data, conventions, known):
            if not isinstance(invoice, Invoice):
                refusals.append(
                    f"{name}: {invoice if isinstance(invoice, Unreadable) else 'it is no invoice'}"
                )
                continue
            if backup := backups.get(name.rpartition(".")[0]):
                invoice = replace(invoice, backup=read_backup(backup.name, backup.data, conventions))
            text = text or (decode(data) if format_of(data) == "text" else read_document(name, data).text)
            filed = (known.numbers.get(subaward_key(each)) for each in (invoice.subaward, invoice.po_number))
            cases.append(KeyedCase(name, invoice, text, next((each[0] for each in filed if each), None)))
    return cases, refusals


def review_cases(
    cases: Sequence[KeyedCase], rulebooks: Mapping[str, Rulebook], readings: Sequence[Readings] | None = None
) -> list[Review]:
    """One review for each case, in order. Invoices of one subaward are each other's history."""
    accounts: dict[str, list[Submission]] = {}
    for n, case in enumerate(cases):
        own = Submission(
            case.invoice, str(n), case.source, arrival=n, readings=(readings[n],) if readings else ()
        )
        accounts.setdefault(case.subaward, []).append(own)
    reviews = []
    for submissions in accounts.values():
        reviews += review_subaward(submissions, cases[int(submissions[0].id)].terms, rulebooks, 1)[0]
    return sorted(reviews, key=lambda review: int(review.id))
