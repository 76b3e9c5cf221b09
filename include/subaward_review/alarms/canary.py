"""A small keyed set, reviewed every night, so that a change of reader or rulebook shows at once."""

import hashlib
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from subaward_review import readers
from subaward_review.conventions.aliases import builtin
from subaward_review.domain.errors import SubawardError
from subaward_review.domain.invoice import Invoice
from subaward_review.domain.reading import Readings
from subaward_review.domain.review import Review
from subaward_review.evals import corpus, scoring
from subaward_review.evals.key import KeyEntry
from subaward_review.invoices.files import read_invoices
from subaward_review.readers.lines import read_invoice_costs
from subaward_review.rules.case import Submission
from subaward_review.rules.engine import review_alone
from subaward_review.rules.rulebook import Rulebook, load_rulebooks
from subaward_review.store.formats import FORMAT, refuse_newer
from subaward_review.store.home import Home

#: Written on first use and then kept, so that an upgrade is measured on the invoices of the release before.
PATH = "alarms/canary.json"

_SEED = 7_301
_KEYED_RULEBOOK = "sub-2026"
_NEED_A_READING, _CLEAN, _EDGE = 36, 16, 19


class _Set(Struct):
    format: int
    cases: list[tuple[str, KeyEntry]]


class Result(Struct, frozen=True):
    format: int
    data_set: str
    reader: str
    rulebooks: list[str]
    score: dict[str, Any]
    #: By rulebook and invoice, a digest of the verdicts, findings and readings.
    answers: dict[str, str]

    def changed_since(self, before: "Result") -> tuple[int, int]:
        shared = self.answers.keys() & before.answers.keys()
        return sum(self.answers[name] != before.answers[name] for name in shared), len(shared)


def _new_set() -> _Set:
    """Rich in what a reader can get wrong either way, with one of each edge case for the rulebooks."""
    usual = list(corpus.generate(200, _SEED))
    hidden = [(text, key) for text, key in usual if key.columns and key.columns.hold_lines != key.hold_lines]
    clean = [(text, key) for text, key in usual if key.recommendation == "PAY"]
    return _Set(FORMAT, [*hidden[:_NEED_A_READING], *clean[:_CLEAN], *corpus.generate(_EDGE, _SEED, "edge")])


def _cases(data: bytes, name: str) -> list[tuple[str, KeyEntry]]:
    try:
        refuse_newer(msgspec.json.decode(data, type=dict).get("format"), name)
        return msgspec.json.decode(data, type=_Set).cases
    except msgspec.DecodeError:
        raise SubawardError(f"{name} is damaged; delete it, and the next run writes a new one") from None


def run(home: Home, reader_name: str | None) -> Result:
    """`reader_name` is a free reader, or None for the columns alone. Nothing enters the queue."""
    data = home.read(PATH)
    if data is None:
        home.write(PATH, data := msgspec.json.encode(_new_set()))
    cases = _cases(data, f"{home.root}/{PATH}")
    parsed = [
        each for text, key in cases for each in read_invoices(f"{key.invoice}.txt", text.encode(), builtin())
    ]
    invoices = [each for each in parsed if isinstance(each, Invoice)]
    reader = readers.open_reader(reader_name, home) if reader_name else None
    readings: list[tuple[Readings, ...]] = (
        [(each,) for each in read_invoice_costs(reader, invoices)] if reader else [()] * len(invoices)
    )
    books = load_rulebooks(home)
    submissions = [Submission(each, readings=read) for each, read in zip(invoices, readings, strict=True)]
    reviews = {name: [_review(each, name, books) for each in submissions] for name in books}
    score = scoring.grade(reviews[_KEYED_RULEBOOK], {key.invoice: key for _, key in cases})
    return Result(
        format=FORMAT,
        data_set=hashlib.sha256(data).hexdigest()[:12],
        reader=reader.version if reader else "columns",
        rulebooks=[book.label for book in books.values()],
        score=msgspec.to_builtins(score),
        answers={f"{name} {each.invoice}": _digest(each) for name in books for each in reviews[name]},
    )


def _review(submission: Submission, name: str, books: dict[str, Rulebook]) -> Review:
    # An invoice's printed terms are always judged under the keyed rulebook; only the register names another.
    terms = submission.invoice.terms if name != _KEYED_RULEBOOK else None
    return review_alone(submission, terms and replace(terms, rulebook=name), books, 1)


def _digest(review: Review) -> str:
    """Scores are left out, since their last digits differ between machines."""
    lines = [(line.verdict, line.term, line.reading and line.reading.kind) for line in review.lines]
    findings = [
        (each.code, each.severity, each.lines) for each in review.findings if each.code != "not-checked"
    ]
    answer = (review.recommendation, review.certification, review.hold_lines, lines, findings)
    return hashlib.sha256(msgspec.json.encode(answer)).hexdigest()[:8]
