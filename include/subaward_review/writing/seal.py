"""A bundle's manifest and its seal: the digest of every file, and optionally a keyed signature of them."""

import hashlib
import hmac
from datetime import date, datetime
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from subaward_review.domain.errors import SubawardError
from subaward_review.domain.terms import Period
from subaward_review.receipts.figures import Figure
from subaward_review.writing.signoff import Signature

T = TypeVar("T")

RECEIPTS, BINDINGS, SEAL = "receipts.json", "bindings.json", "seal.json"
VERSION = 1
# What a file manager leaves in a folder that it has shown.
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")


class Manifest(Struct, frozen=True, kw_only=True):
    version: int = VERSION
    software: str
    at: datetime
    public: bool
    period: Period
    previous: Period
    as_of: date
    signed_by: list[Signature]
    commit: int
    commit_sha256: str
    #: The tables that the figures' queries build on, as SQL.
    tables: dict[str, str]
    #: The user's own files, by name, with their digests.
    data: dict[str, str]
    figures: list[Figure]
    #: Totals that the public edition does not show. They have no value, row count or hash.
    withheld: list[str]


class Seal(Struct, frozen=True, forbid_unknown_fields=True):
    version: int
    files: dict[str, str]
    hmac_sha256: str | None


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def as_json(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=1) + b"\n"


def make_seal(files: dict[str, bytes], key: str | None) -> bytes:
    digests = {name: digest(data) for name, data in sorted(files.items())}
    return as_json(Seal(VERSION, digests, _signature(digests, key) if key else None))


def _signature(digests: dict[str, str], key: str) -> str:
    return hmac.new(key.encode(), msgspec.json.encode(digests, order="sorted"), "sha256").hexdigest()


def read(folder: Path, name: str, kind: type[T]) -> T:
    path = folder / name
    if not path.is_file():
        raise SubawardError(f"{folder} is not a whole report bundle: it has no {name}")
    try:
        fields = msgspec.json.decode(path.read_bytes())
        if isinstance(fields, dict) and fields.get("version") != VERSION:
            raise SubawardError(
                f"{path} was edited, or needs a newer release: this one reads version {VERSION}"
            )
        return msgspec.convert(fields, kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise SubawardError(f"{path} is damaged or was edited: {error}") from None


def file_problems(folder: Path, seal: Seal, only: tuple[str, ...] = ()) -> list[str]:
    present = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    problems = []
    for name in only or sorted({*seal.files, *present} - {SEAL}):
        if name not in present:
            problems.append(f"{name} is missing")
        elif name not in seal.files:
            problems += [] if present[name].name in _LITTER else [f"{name} is not part of the sealed bundle"]
        elif digest(present[name].read_bytes()) != seal.files[name]:
            problems.append(f"{name} was edited")
    return problems


def key_problem(seal: Seal, key: str | None) -> str | None:
    if seal.hmac_sha256 is None:
        return None
    if key is None:
        return "the bundle was sealed with a key; set SUBAWARD_REPORT_KEY to check it"
    matches = hmac.compare_digest(seal.hmac_sha256.encode(), _signature(seal.files, key).encode())
    return None if matches else "the seal was not made with this key, or was edited"
