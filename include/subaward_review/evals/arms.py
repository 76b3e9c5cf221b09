"""Each arm as a way to answer a list of invoices."""

from collections import Counter
from collections.abc import Mapping

from subaward_review import llm, readers
from subaward_review.domain.reading import Reading, Readings, Unread
from subaward_review.evals import whole_invoice
from subaward_review.evals.cases import KeyedCase, review_cases
from subaward_review.evals.key import KeyEntry
from subaward_review.evals.plan import PAID_ARMS
from subaward_review.evals.scoring import Attempt, attempt_of
from subaward_review.evals.whole_invoice import InvoiceReply, majority
from subaward_review.llm.client import Client
from subaward_review.readers.lines import read_invoice_costs
from subaward_review.readers.model import ModelReader
from subaward_review.rules.rulebook import load_rulebooks
from subaward_review.store.home import Home

#: By the result's name, and then by invoice number.
Answers = dict[str, dict[str, Attempt]]


class Answerer:
    def __init__(self, arm: str, home: Home, key: Mapping[str, KeyEntry], replay: bool) -> None:
        self.arm, self.home, self.key = arm, home, key
        self.rulebooks = load_rulebooks(home)
        self.client = llm.open_client(home, replay) if arm in PAID_ARMS else None
        self.version = arm
        self.warning: str | None = None
        self.failures: Counter[str] = Counter()
        #: Questions for a model so far, counting a repeated line each time.
        self.questions = 0
        #: By repeat. A free reader remembers each text, so repeats that shared one could never differ.
        self._readers: dict[int, readers.Reader] = {}

    def answer(self, cases: list[KeyedCase], repeat: int = 0) -> Answers:
        """Of two invoices with one number, the first is the one that counts."""
        if self.arm in ("majority", "whole-invoice"):
            return self._stated(cases, repeat)
        readings = None if self.arm == "columns" else self._readings(cases, repeat)
        reviewed = list(zip(cases, review_cases(cases, self.rulebooks, readings), strict=True))
        return {
            self.arm: {review.invoice: attempt_of(review, case.text) for case, review in reversed(reviewed)}
        }

    def _readings(self, cases: list[KeyedCase], repeat: int) -> list[Readings]:
        if repeat not in self._readers:
            paid = self.client and ModelReader(self.client, repeat)
            self._readers[repeat] = paid or readers.open_reader(self.arm, self.home)
        reader = self._readers[repeat]
        readings = read_invoice_costs(reader, [case.invoice for case in cases])
        self.version, self.warning = reader.version, reader.warning
        answers = [answer for each in readings for answer in (*each.lines, *each.transactions)]
        self.questions += sum(isinstance(answer, Reading | Unread) for answer in answers)
        self.failures.update(answer.reason for answer in answers if isinstance(answer, Unread))
        return readings

    def _stated(self, cases: list[KeyedCase], repeat: int) -> Answers:
        replies = self._ask(self.client, cases, repeat) if self.client else majority(self.key, cases)
        raw: dict[str, Attempt] = {}
        rechecked: dict[str, Attempt] = {}
        for case, reply, columns in zip(cases, replies, review_cases(cases, self.rulebooks), strict=True):
            if isinstance(reply, InvoiceReply):
                raw.setdefault(columns.invoice, whole_invoice.raw(reply, case))
                rechecked.setdefault(columns.invoice, whole_invoice.rechecked(reply, case, columns))
            else:
                self.failures[reply] += 1
        return {f"{self.arm} raw": raw, f"{self.arm} rechecked": rechecked}

    def _ask(self, client: Client, cases: list[KeyedCase], repeat: int) -> list[InvoiceReply | str]:
        self.version = f"{self.arm} {client.model} {client.fingerprint(whole_invoice.PROMPT, InvoiceReply)}"
        self.questions += len(cases)
        return client.each(lambda case: whole_invoice.ask(client, case, repeat), cases)
