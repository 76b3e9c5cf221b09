"""A home is a folder, or a prefix in an S3-compatible store, with atomic writes and named locks."""

import fcntl
import hashlib
import os
import shutil
import socket
import uuid
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import NamedTuple, Protocol

from subaward_review import settings
from subaward_review.domain.errors import SubawardError


class Entry(NamedTuple):
    #: Relative to the home, with forward slashes.
    path: str
    size: int
    modified_ns: int


class Home(Protocol):
    #: What `open_home` takes to open it again, in another process or on another machine.
    root: str

    def read(self, path: str, limit: int = -1) -> bytes | None:
        """The file's bytes, at most `limit` of them if that is given, or None where there is no file."""

    def write(self, path: str, data: bytes) -> None:
        """Readers see the old bytes or all of the new ones, whenever the writer dies."""

    def exists(self, path: str) -> bool: ...

    def delete(self, path: str) -> None:
        """Remove a file, or a folder and all that it holds, if it is there."""

    def entries(self, folder: str) -> list[Entry]:
        """Every file below a folder, sorted by path."""

    def lock(self, name: str, wait: bool = True) -> AbstractContextManager[bool]:
        """Exclusive across processes and machines, not re-entrant, and freed when its holder dies.

        With `wait=False` it yields False at once where another holds it.
        """

    def local_path(self, path: str) -> Path:
        """A file on this machine with the bytes of a file that never changes, such as a table's."""

    def scratch(self) -> Path:
        """A folder on this machine for what can be rebuilt from the home."""


def open_home(root: str | os.PathLike[str] | None = None) -> Home:
    """Open a home, creating it on first use."""
    location = os.fspath(root) if root is not None else settings.home()
    if location.startswith("s3://"):
        from subaward_review.store.s3 import S3Home

        return S3Home(location)
    return FolderHome(Path(location))


class FolderHome:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.expanduser().absolute()
        self.root = str(self.folder)
        try:
            if not (self.folder / "locks").is_dir():
                was_empty = not self.folder.is_dir() or {p.name for p in self.folder.iterdir()} <= {"inbox"}
                for name in ("inbox", "locks"):
                    (self.folder / name).mkdir(parents=True, exist_ok=True)
                if was_empty:
                    # Invoices hold names and pay, so a home keeps itself out of any repository around it.
                    self.write(".gitignore", b"*\n")
        except OSError as error:
            raise SubawardError(f"cannot use {self.root} as a home: {error.strerror}") from error

    def read(self, path: str, limit: int = -1) -> bytes | None:
        try:
            with open(f"{self.root}/{path}", "rb") as file:
                return file.read(limit)
        except FileNotFoundError:
            return None

    def write(self, path: str, data: bytes) -> None:
        target = self.folder / path
        draft = target.with_name(f".{uuid.uuid4().hex}.tmp")
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with open(draft, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            os.replace(draft, target)
            # Without this, a power cut could keep a commit and lose a table that it names.
            folder = os.open(target.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
        except OSError as error:
            if draft.exists():
                draft.unlink()
            raise SubawardError(f"cannot write {target}: {error.strerror}") from error

    def exists(self, path: str) -> bool:
        return (self.folder / path).exists()

    def delete(self, path: str) -> None:
        target = self.folder / path
        if target.is_dir():
            shutil.rmtree(target, ignore_errors=True)
        else:
            target.unlink(missing_ok=True)

    def entries(self, folder: str) -> list[Entry]:
        found, folders = [], [folder]
        while folders:
            here = folders.pop()
            try:
                items = list(os.scandir(f"{self.root}/{here}"))
            except (FileNotFoundError, NotADirectoryError):
                continue
            for item in items:
                if item.is_dir(follow_symlinks=False):
                    folders.append(f"{here}/{item.name}")
                    continue
                try:
                    stat = item.stat()
                except FileNotFoundError:  # renamed or removed since the listing
                    continue
                found.append(Entry(f"{here}/{item.name}", stat.st_size, stat.st_mtime_ns))
        return sorted(found)

    @contextmanager
    def lock(self, name: str, wait: bool = True) -> Iterator[bool]:
        with open(self.folder / "locks" / name, "a") as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
                held = True
            except BlockingIOError:
                held = False
            yield held

    def local_path(self, path: str) -> Path:
        return self.folder / path

    def scratch(self) -> Path:
        # SQLite is unsafe across machines, so on a shared volume each machine keeps its own.
        if settings.text("CACHE_DIR"):
            folder = settings.cache_dir() / "homes" / hashlib.sha256(self.root.encode()).hexdigest()[:16]
        else:
            folder = self.folder / "cache" / socket.gethostname()
        folder.mkdir(parents=True, exist_ok=True)
        return folder
