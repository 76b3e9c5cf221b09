"""The run ledger: one hash-chained JSON line for each run, decision, change of terms and report."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from subaward_review.domain.errors import SubawardError
from subaward_review.store.commits import now
from subaward_review.store.formats import FORMAT, refuse_newer
from subaward_review.store.home import Home

PATH = "ledger.jsonl"
#: The number and hash of the last entry. A chain alone cannot show that its end was cut off.
HEAD = "ledger.head"

Entry = dict[str, Any]


def _hash(entry: Entry) -> str:
    fields = {name: value for name, value in entry.items() if name != "hash"}
    return hashlib.sha256(json.dumps(fields, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def _parse(home: Home, line: bytes, number: int) -> Entry:
    try:
        entry = msgspec.json.decode(line, type=dict)
    except (msgspec.DecodeError, UnicodeError):
        raise SubawardError(
            f"line {number} of {home.root}/{PATH} is damaged; restore it from a backup"
        ) from None
    refuse_newer(entry.get("format"), f"line {number} of {home.root}/{PATH}")
    return entry


def entries(home: Home) -> list[Entry]:
    """Oldest first. Each has format, entry, kind, at, previous and hash, beside its own fields."""
    return [
        _parse(home, line, number) for number, line in enumerate((home.read(PATH) or b"").splitlines(), 1)
    ]


def last_entry(home: Home) -> Entry | None:
    """Refuses a ledger that is newer than this release, or that no longer ends where it did."""
    return _last(home, _head(home), (home.read(PATH) or b"").splitlines())


def _last(home: Home, head: tuple[int, str], lines: list[bytes]) -> Entry | None:
    last = _parse(home, lines[-1], len(lines)) if lines else None
    # Writing on would move the head, and so hide the damage.
    if problem := _head_problem(home, head, lines):
        raise SubawardError(f"{problem}; restore {home.root}/{PATH} from a backup")
    return last


def append(home: Home, kind: str, body: Mapping[str, Any], key: str = "") -> Entry:
    """Add an entry. One with the same `key` is added only once, so that a retry cannot double it."""
    with home.lock("ledger"):
        head, data = _head(home), home.read(PATH) or b""
        lines = data.splitlines()
        last = _last(home, head, lines)
        mark = b'"key":' + msgspec.json.encode(key)
        for number, line in enumerate(lines if key and mark in data else (), 1):
            if mark in line and (entry := _parse(home, line, number)).get("key") == key:
                return entry
        own = {"format": FORMAT, "entry": len(lines) + 1, "kind": kind, "at": now(), "key": key}
        entry = own | msgspec.json.decode(msgspec.json.encode(body)) | own
        entry["previous"] = last.get("hash", "") if last else ""
        entry["hash"] = _hash(entry)
        # Written whole and swapped in, since an append can be torn by a crash and S3 has none.
        home.write(PATH, b"".join(line + b"\n" for line in [*lines, msgspec.json.encode(entry)]))
        home.write(HEAD, f"{entry['entry']} {entry['hash']}\n".encode())
        return entry


def _head(home: Home) -> tuple[int, str]:
    count, _, digest = (home.read(HEAD) or b"0").decode(errors="replace").strip().partition(" ")
    return int(count) if count.isdecimal() else -1, digest


def _head_problem(home: Home, head: tuple[int, str], lines: list[bytes]) -> str | None:
    count, digest = head
    if count < 0:
        return f"{HEAD} is damaged"
    if len(lines) < count:
        state = f"is cut short at {len(lines)}" if lines else "is missing or empty"
        return f"the ledger had {count} entries and {state}"
    if count and _parse(home, lines[count - 1], count).get("hash") != digest:
        return f"ledger entry {count} is not the one that was written"
    return None


def problems(home: Home) -> Iterator[str]:
    """Every sign that the ledger was edited, cut short or removed."""
    head, lines = _head(home), (home.read(PATH) or b"").splitlines()
    previous = ""
    try:
        for number, line in enumerate(lines, 1):
            entry = _parse(home, line, number)
            if entry.get("hash") != _hash(entry):
                yield f"ledger entry {number} was edited"
            elif entry.get("previous") != previous or entry.get("entry") != number:
                yield f"ledger entry {number} does not follow the one before it"
            previous = entry.get("hash", "")
        if problem := _head_problem(home, head, lines):
            yield problem
        elif len(lines) > 1 and not home.exists(HEAD):
            yield f"{HEAD} is missing, so a ledger cut short could not be told"
    except SubawardError as error:
        yield str(error)
