"""A key: the right answer for each invoice, as JSON Lines."""

from typing import Literal

import msgspec

from subaward_review.documents.text import decode
from subaward_review.domain.errors import SubawardError, Unreadable
from subaward_review.domain.review import VERDICTS


class KeyLine(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    line: int
    verdict: str
    term: str
    #: What the cost really is.
    nature: str | None = None

    def __post_init__(self) -> None:
        if self.verdict not in VERDICTS:
            raise ValueError(f"{self.verdict!r} is not a verdict")


class Verdicts(msgspec.Struct, frozen=True, kw_only=True):
    """The five fields: a verdict and a term on each line, and three on the invoice."""

    lines: tuple[KeyLine, ...]
    recommendation: Literal["PAY", "HOLD"]
    hold_lines: tuple[int, ...]
    certification: Literal["PRESENT", "MISSING-CERTIFICATION"]

    def by_line(self) -> dict[int, tuple[str, str]]:
        return {line.line: (line.verdict, line.term) for line in self.lines}


class KeyEntry(Verdicts, frozen=True, kw_only=True, omit_defaults=True):
    invoice: str
    family: str | None = None
    #: The answer with no description read. A line whose right answer differs from it needs a reading.
    columns: Verdicts | None = None

    def reading_lines(self) -> set[int]:
        columns = self.columns.by_line() if self.columns else self.by_line()
        return {line for line, right in self.by_line().items() if columns.get(line) != right}


def load_key(data: bytes, name: str) -> dict[str, KeyEntry]:
    """By invoice number. `name` is the file's, for errors."""
    try:
        text = decode(data)
    except Unreadable as error:
        raise SubawardError(f"the key {name}: {error}") from None
    key: dict[str, KeyEntry] = {}
    decoder = msgspec.json.Decoder(KeyEntry)
    for row, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            entry = decoder.decode(line)
        except msgspec.DecodeError as error:
            raise SubawardError(f"the key {name}, row {row}: {error}") from None
        if entry.invoice in key:
            raise SubawardError(f"the key {name}, row {row}: invoice {entry.invoice} is listed twice")
        if len({keyed.line for keyed in entry.lines}) < len(entry.lines):
            raise SubawardError(f"the key {name}, row {row}: a line number is listed twice")
        key[entry.invoice] = entry
    return key
