"""A key: the right answer for each invoice, as JSON Lines."""

from typing import Literal

import msgspec

from subaward_review.domain.errors import SubawardError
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


class KeyEntry(Verdicts, frozen=True, kw_only=True, omit_defaults=True):
    invoice: str
    family: str | None = None
    #: The answer with no description read. A line whose right answer differs from it needs a reading.
    columns: Verdicts | None = None


def load_key(data: bytes, name: str) -> dict[str, KeyEntry]:
    """By invoice number. `name` is the file's, for errors."""
    try:
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        raise SubawardError(f"the key {name} is not UTF-8 text") from None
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
    if not key:
        raise SubawardError(f"the key {name} is empty")
    return key
