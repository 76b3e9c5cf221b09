"""Each arm as a way to answer a list of invoices."""

import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from subaward_review import llm, readers
from subaward_review.domain.reading import Reading, Readings, Unread
from subaward_review.evals import whole_invoice
from subaward_review.evals.cases import KeyedCase, review_cases
from subaward_review.evals.key import KeyEntry
from subaward_review.evals.plan import PAID_ARMS
from subaward_review.evals.scoring import Attempt, attempt_of
from subaward_review.llm.errors import NoAnswer
from subaward_review.readers.lines import read_invoice_costs
from subaward_review.readers.model import ModelReader
from subaward_review.rules.rulebook import load_rulebooks
from subaward_review.store.home import Home, open_home

if TYPE_CHECKING:
    from subaward_review.llm.client import Client

#: By the result's name, and then by invoice number.
Answers = dict[str, dict[str, Attempt]]


class Answerer:
    def __init__(self, arm: str, home: Home, key: Mapping[str, KeyEntry], replay: bool) -> None:
        self.arm, self.home, self.key = arm, home, key
        self.rulebooks = load_rulebooks(home)
        self.client: Client | None = llm.open_client(home, replay) if arm in PAID_ARMS else None
        self.version = arm
        self.warning: str | None = None
        self.failures: Counter[str] = Counter()
        #: Questions for a model so far, counting a repeated line each time.
        self.questions = 0
        self._first_reader: readers.Reader | None = None

    def answer(self, cases: list[KeyedCase], repeat: int = 0) -> Answers:
        if self.arm in ("majority", "whole-invoice"):
            return self._stated(cases, repeat)
        readings = None if self.arm == "columns" else self._readings(cases, repeat)
        attempts: dict[str, Attempt] = {}
        for case, review in zip(cases, review_cases(cases, self.rulebooks, readings), strict=True):
            attempts.setdefault(review.invoice, attempt_of(review, case.text))
        return {self.arm: attempts}

    def _readings(self, cases: Sequence[KeyedCase], repeat: int) -> list[Readings]:
        with self._reader(repeat) as reader:
            readings = read_invoice_costs(reader, [case.invoice for case in cases])
        self.version, self.warning = reader.version, reader.warning
        answers = [answer for each in readings for answer in (*each.lines, *each.transactions)]
        self.questions += sum(isinstance(answer, Reading | Unread) for answer in answers)
        self.failures.update(answer.reason for answer in answers if isinstance(answer, Unread))
        return readings

    @contextmanager
    def _reader(self, repeat: int) -> Iterator[readers.Reader]:
        if self.client:
            yield ModelReader(self.client, repeat)
        elif repeat == 0:
            self._first_reader = self._first_reader or readers.open_reader(self.arm, self.home)
            yield self._first_reader
        else:
            # A free reader caches by text, so a repeat that shared its cache could never differ.
            with tempfile.TemporaryDirectory() as fresh:
                yield readers.open_reader(self.arm, open_home(fresh))

    def _stated(self, cases: list[KeyedCase], repeat: int) -> Answers:
        replies = (
            self._ask(self.client, cases, repeat) if self.client else whole_invoice.majority(self.key, cases)
        )
        raw: dict[str, Attempt] = {}
        rechecked: dict[str, Attempt] = {}
        for case, reply, columns in zip(cases, replies, review_cases(cases, self.rulebooks), strict=True):
            if reply is not None:
                raw.setdefault(columns.invoice, whole_invoice.raw(reply, case))
                rechecked.setdefault(columns.invoice, whole_invoice.rechecked(reply, case, columns))
        return {f"{self.arm} raw": raw, f"{self.arm} rechecked": rechecked}

    def _ask(
        self, client: "Client", cases: list[KeyedCase], repeat: int
    ) -> list[whole_invoice.InvoiceReply | None]:
        def reply_to(case: KeyedCase) -> whole_invoice.InvoiceReply | str:
            try:
                return whole_invoice.ask(client, case, repeat)
            except NoAnswer as error:
                return str(error)

        self.version = f"{self.arm} {client.model} {client.fingerprint(whole_invoice.PROMPT, whole_invoice.InvoiceReply)}"
        self.questions += len(cases)
        replies = client.each(reply_to, cases)
        self.failures.update(reply for reply in replies if isinstance(reply, str))
        return [None if isinstance(reply, str) else reply for reply in replies]
