"""What a committed run made of each of its inputs, in the order that they came."""

from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from subaward_review.domain.review import Finding, Quarantined, Review
from subaward_review.steps.run import Run
from subaward_review.store import commits, tables
from subaward_review.store.home import Home

_decode = msgspec.json.Decoder(Review).decode


class Outcome(NamedTuple):
    source: str
    #: The stored review as JSON, or None with a reason.
    record: str | None
    reason: str | None
    already_seen: bool

    def result(self) -> Review | Quarantined:
        if self.record is None:
            return Quarantined(source=self.source, reason=self.reason or "")
        review = _decode(self.record)
        if not self.already_seen and review.source == self.source:
            return review
        # This is a fact about the arrival and not the invoice, so the stored review does not carry it.
        note = Finding("already-seen", "note", (), f"These same bytes came before, as {review.source}.")
        return msgspec.structs.replace(
            review, source=self.source, findings=(*review.findings, *[note] * self.already_seen)
        )

    def json(self) -> bytes:
        """The result as JSON, taken from the table as it is wherever that is the same."""
        start = b'{"source":' + msgspec.json.encode(self.source)
        if self.record and not self.already_seen and (stored := self.record.encode()).startswith(start):
            return stored
        return msgspec.json.encode(self.result())


def arrival_files(run: Run) -> list[str]:
    commit = commits.read(run.home, run.need("commit", int))
    return [file.path for file in commit.files if file.table == "arrivals"] if commit else []


def outcomes_in(home: Home, path: str) -> list[Outcome]:
    rows = tables.rows(home, path, ["source", "reason", "already_seen", "review_file", "review_row"])
    records = tables.fetch(home, "record", {(file, row) for *_, file, row in rows if file})
    return [
        Outcome(source, records.get((file, row)), reason, seen) for source, reason, seen, file, row in rows
    ]


def outcomes(run: Run) -> Iterator[Outcome]:
    for path in arrival_files(run):
        yield from outcomes_in(run.home, path)
