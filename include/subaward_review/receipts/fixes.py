"""A fix plan puts code's own figures back into an edited file. It is applied whole or not at all."""

import hashlib
import re
from collections.abc import Callable

import msgspec
from msgspec import Struct

from subaward_review.domain.errors import SubawardError
from subaward_review.receipts.gate import AuditOutcome, NumberMiss, Refused, standing_alone


class Edit(Struct, frozen=True):
    line: int
    found: str
    reason: str
    #: Counted in characters from the start of the text. None where markup hides the place.
    offset: int | None
    #: None where no figure belongs there: a person must fill it in, and "" deletes the number.
    replace: str | None


class FixPlan(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    version: int = 1
    #: Of the text that the plan was made for.
    sha256: str
    edits: list[Edit]


def make_plan(text: str, misses: list[NumberMiss]) -> FixPlan:
    starts = [0, *(found.end() for found in re.finditer(r"\r\n?|\n", text))]
    edits: list[Edit] = []
    for miss in misses:
        start = starts[min(miss.line, len(starts)) - 1]
        places = list(standing_alone(miss.found).finditer(text, start, start + 20_000))
        found = places[miss.occurrence] if miss.occurrence < len(places) else None
        written, offset = (found[0], found.start()) if found else (miss.found, None)
        edits.append(Edit(miss.line, written, miss.reason, offset, miss.fix))
    return FixPlan(sha256=_digest(text), edits=edits)


def read_plan(name: str, data: bytes) -> FixPlan:
    try:
        plan = msgspec.json.decode(data.removeprefix(b"\xef\xbb\xbf"), type=FixPlan)
    except msgspec.DecodeError as error:
        raise SubawardError(f"{name} is not a fix plan: {error}") from None
    if plan.version != 1:
        raise SubawardError(f"{name} is a fix plan of version {plan.version}, which needs a newer release")
    return plan


def apply_plan(text: str, plan: FixPlan, audit: Callable[[str], AuditOutcome]) -> str:
    """The mended text, only if every edit fits and the result passes the gate."""
    if plan.sha256 != _digest(text):
        raise SubawardError("the file has changed since the plan was made; nothing was applied")
    limit = len(text)
    for edit in sorted(plan.edits, key=lambda edit: -(edit.offset or 0)):
        where = f"{edit.found[:60]!r} on line {edit.line}"
        if edit.replace is None or edit.offset is None:
            raise SubawardError(f"the plan has no fix for {where}: mend it in the file; nothing was applied")
        end = edit.offset + len(edit.found)
        if edit.offset < 0 or end > limit or text[edit.offset : end] != edit.found:
            raise SubawardError(f"the plan's edit of {where} does not fit the file; nothing was applied")
        text, limit = text[: edit.offset] + edit.replace + text[end:], edit.offset
    if misses := audit(text).misses:
        raise Refused("the number check", [str(miss) for miss in misses])
    return text


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
