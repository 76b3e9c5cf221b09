"""A user's own files: read as editors save them, and written whole or not at all."""

import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from subaward_review.domain.errors import SubawardError, Unreadable
from subaward_review.store.access import write_private

MAX_BYTES = 20_000_000


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"cannot read {path}: {error.strerror}") from None


def decode(name: str, data: bytes) -> str:
    """Its line endings stay as they are, since a fix plan writes the text back."""
    if len(data) > MAX_BYTES:
        raise Unreadable(f"{name} is over the limit of {MAX_BYTES:,} bytes")
    try:
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")
    if "\0" in text:
        raise Unreadable(f"{name} is not a text file")
    return text


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """A hidden place for a file or a folder, which takes its name once all is written."""
    draft = path.absolute().parent / f".{uuid.uuid4().hex}.tmp"
    try:
        draft.parent.mkdir(parents=True, exist_ok=True)
        yield draft
        draft.replace(path.absolute())
    except OSError as error:
        raise SubawardError(f"cannot write {path}: {error.strerror}") from error
    finally:
        with suppress(OSError):
            if draft.is_dir():
                shutil.rmtree(draft)
            else:
                draft.unlink()


def write_whole(path: Path, data: bytes) -> None:
    with drafted(path) as draft:
        write_private(draft, data)
