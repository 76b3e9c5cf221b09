"""A SQLite index of the commits, so that a look-up costs the same however much the home holds.

It holds nothing of its own: delete or damage it, and it is rebuilt from the tables.
"""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import starmap
from pathlib import Path
from types import GenericAlias
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from subaward_review.domain.errors import SubawardError
from subaward_review.store import access, commits, indexing
from subaward_review.store.home import Home
from subaward_review.store.tables import TableFile

T = TypeVar("T")
S = TypeVar("S", bound=Struct)

_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR", "SQLITE_CONSTRAINT", "SQLITE_READONLY_DBMOVED")


class Index:
    def __init__(self, home: Home, path: Path | None = None) -> None:
        self.home, self.path = home, path or home.scratch() / f"index-{indexing.LAYOUT}.sqlite"
        self._db: sqlite3.Connection | None = None
        self._staged: list[commits.Commit] = []

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def execute(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        """The whole answer is read at once, so that damage shows where it can be mended."""
        return self._mending(lambda db: db.execute(query, values).fetchall())

    def select(self, kind: type[S], query: str, values: Sequence[object] = ()) -> list[S]:
        """The query gives the struct's fields, in order."""
        row: Any = GenericAlias(tuple, tuple(field.type for field in msgspec.structs.fields(kind)))
        rows = msgspec.convert(self.execute(query, values), GenericAlias(list, row), strict=False)
        return list(starmap(kind, rows))

    def catch_up(self) -> int:
        """Take in the commits that are new, and return the number of the last."""
        return self._mending(self._catch_up)

    @contextmanager
    def staging(self, id: str) -> Iterator[Callable[[Iterable[TableFile]], None]]:
        """Within this, files count as the next commit's for this process alone. The caller holds the commit lock.

        So a change is judged by the same queries that will find it once it is stored.
        """
        number = self.catch_up() + 1

        def stage(files: Iterable[TableFile]) -> None:
            commit = commits.Commit(0, number, id, "", "", tuple(files))
            self._mending(lambda db: self._stage(db, commit))
            self._staged.append(commit)

        try:
            yield stage
        finally:
            self._staged = []
            if self._db:
                self._db.rollback()

    def _stage(self, db: sqlite3.Connection, commit: commits.Commit) -> None:
        if not db.in_transaction:
            db.execute("BEGIN IMMEDIATE")
        indexing.add_files(db, self.home, commit)

    def _mending(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            try:
                return work(self._db or self._connect())
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                if not getattr(error, "sqlite_errorname", _DAMAGE[0]).startswith(_DAMAGE):
                    raise
            self.close()
            for path in (self.path, Path(f"{self.path}-journal")):
                path.unlink(missing_ok=True)
            db = self._connect()
            self._catch_up(db)
            for commit in self._staged:
                self._stage(db, commit)
            return work(db)
        except sqlite3.DatabaseError as error:
            raise SubawardError(f"cannot use the index {self.path}: {error}") from error

    def _connect(self) -> sqlite3.Connection:
        if not self.path.exists():
            os.close(access.open_private(self.path, os.O_WRONLY, access.folder_mode(self.path.parent)))
        db = self._db = sqlite3.connect(self.path, timeout=600, isolation_level=None, check_same_thread=False)
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA cache_size = -131072")
        if not db.execute("PRAGMA user_version").fetchone()[0]:
            with db:
                db.execute("BEGIN IMMEDIATE")
                if not db.execute("PRAGMA user_version").fetchone()[0]:
                    indexing.create(db)
                    db.execute("PRAGMA user_version = 1")
        return db

    def _catch_up(self, db: sqlite3.Connection) -> int:
        number = self._seen(db)
        if number is not None and not self.home.exists(commits.path(number + 1)):
            return number
        with db:
            db.execute("BEGIN IMMEDIATE")
            if (number := self._seen(db)) is None:
                indexing.clear(db)
            for commit in commits.since(self.home, number or 0):
                indexing.add_commit(db, self.home, commit)
                number = commit.number
        return number or 0

    def _seen(self, db: sqlite3.Connection) -> int | None:
        """The last commit taken in. None where the home was restored from a backup, or replaced, since."""
        last = db.execute("SELECT number, digest FROM commits ORDER BY number DESC LIMIT 1").fetchall()
        number, digest = last[0] if last else (0, "")
        commit = commits.read(self.home, number)
        return number if (commit.digest if commit else "") == digest else None
