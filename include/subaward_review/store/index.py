"""A SQLite index of the commits, so that a look-up costs the same however much the home holds.

It holds nothing of its own: delete it, and it is rebuilt from the tables.
"""

import sqlite3
from pathlib import Path

from subaward_review.domain.errors import SubawardError
from subaward_review.store import commits, tables
from subaward_review.store.home import Home

# Part of the file's name, so that a release with another layout builds its own.
_LAYOUT = 1

#: The columns copied from each table. Every row also gets its commit, its file and its position.
_COPIED = {
    "arrivals": "run_id source path size modified_ns sha256 received id reason already_seen recipe",
    "sources": "sha256",
    "invoices": "id sha256 subaward_key po_key has_backup",
    "reviews": "id account invoice subaward subrecipient source period_start period_end received due"
    " recommendation outcome billed_cents in_question_cents indirect_in_question_cents counts_as_billed"
    " superseded_by why reader rulebook engine digest",
    "withdrawals": "id",
    "terms": "account version by origin record",
    "rulebooks": "label record",
    "decisions": "id action record",
}
_SCHEMA = """
CREATE TABLE commits (number INTEGER PRIMARY KEY, digest, run_id, at);
CREATE TABLE files (file INTEGER PRIMARY KEY, commit_number, name, path);
ALTER TABLE reviews ADD current DEFAULT 1;
ALTER TABLE reviews ADD state DEFAULT 'open';
CREATE INDEX commits_by_run ON commits (run_id);
CREATE INDEX arrivals_by_path ON arrivals (path);
CREATE INDEX arrivals_by_id ON arrivals (id);
CREATE INDEX quarantined ON arrivals (commit_number) WHERE id IS NULL;
CREATE INDEX sources_by_hash ON sources (sha256);
CREATE INDEX invoices_by_id ON invoices (id);
CREATE INDEX invoices_by_subaward ON invoices (subaward_key);
CREATE INDEX invoices_by_order ON invoices (po_key) WHERE po_key != '';
CREATE INDEX reviews_by_id ON reviews (id);
CREATE INDEX reviews_by_invoice ON reviews (invoice COLLATE NOCASE);
CREATE INDEX decisions_by_id ON decisions (id);
CREATE INDEX terms_by_account ON terms (account);
"""


def open_index(home: Home, path: Path | None = None) -> sqlite3.Connection:
    path = path or home.scratch() / f"index-{_LAYOUT}.sqlite"
    try:
        return _connect(path)
    except sqlite3.OperationalError as error:
        raise SubawardError(f"cannot use the index {path}: {error}") from error
    except sqlite3.DatabaseError:
        path.unlink()
        return _connect(path)


def _connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=600, isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA synchronous = NORMAL")
    db.execute("PRAGMA cache_size = -131072")
    if not db.execute("PRAGMA user_version").fetchone()[0]:
        db.execute("BEGIN IMMEDIATE")
        if not db.execute("PRAGMA user_version").fetchone()[0]:
            for table, names in _COPIED.items():
                quoted = ", ".join(f'"{name}"' for name in names.split())
                db.execute(f"CREATE TABLE {table} (commit_number, file, row, {quoted})")
            for statement in _SCHEMA.split(";"):
                db.execute(statement)
            db.execute("PRAGMA user_version = 1")
        db.execute("COMMIT")
    return db


def _last(db: sqlite3.Connection) -> tuple[int, str]:
    return db.execute("SELECT number, digest FROM commits ORDER BY number DESC").fetchone() or (0, "")


def _is_ours(db: sqlite3.Connection, home: Home) -> bool:
    """False where the home was restored from a backup, or replaced, since the index last saw it."""
    number, digest = _last(db)
    commit = commits.read(home, number)
    return (commit.digest if commit else "") == digest


def catch_up(db: sqlite3.Connection, home: Home) -> int:
    """Apply the commits that the index has not seen, and return the number of the last."""
    number = _last(db)[0]
    if _is_ours(db, home) and not home.exists(commits.path(number + 1)):
        return number
    try:
        db.execute("BEGIN IMMEDIATE")
        if not _is_ours(db, home):
            for table in (*_COPIED, "commits", "files"):
                db.execute(f"DELETE FROM {table}")
        for commit in commits.since(home, _last(db)[0]):
            _apply(db, home, commit)
        db.execute("COMMIT")
    except sqlite3.OperationalError as error:
        raise SubawardError(f"cannot update the index in {home.scratch()}: {error}") from error
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")
    return _last(db)[0]


def _apply(db: sqlite3.Connection, home: Home, commit: commits.Commit) -> None:
    import pyarrow as pa

    db.execute(
        "INSERT INTO commits VALUES (?, ?, ?, ?)", (commit.number, commit.digest, commit.run_id, commit.at)
    )
    had_reviews = db.execute("SELECT 1 FROM reviews").fetchone()
    # Withdrawals and decisions go last, since they mark reviews of the same commit.
    for file in sorted(commit.files, key=lambda each: each.table in ("withdrawals", "decisions")):
        key = db.execute(
            "INSERT INTO files VALUES (NULL, ?, ?, ?)", (commit.number, file.table, file.path)
        ).lastrowid
        if file.table not in _COPIED:
            continue
        names = _COPIED[file.table].split()
        data = tables.read(home, file.path, names)
        values = [
            (data[name].cast(pa.string()) if data[name].type == pa.date32() else data[name]).to_pylist()
            for name in names
        ]
        ids = [(each,) for each in values[0]] if names[0] == "id" else []
        if (file.table == "reviews" and had_reviews) or file.table == "withdrawals":
            db.executemany("UPDATE reviews SET current = 0 WHERE id = ?", ids)
        quoted = ", ".join(f'"{name}"' for name in names)
        db.executemany(
            f"INSERT INTO {file.table} (commit_number, file, row, {quoted})"
            f" VALUES ({commit.number}, {key}, ?{', ?' * len(names)})",
            zip(range(data.num_rows), *values, strict=True),
        )
        if file.table == "decisions" or (
            file.table == "reviews" and db.execute("SELECT 1 FROM decisions").fetchone()
        ):
            db.executemany(
                "UPDATE reviews SET state = coalesce((SELECT replace(action, 'reopened', 'open') FROM decisions"
                " WHERE id = ?1 AND action != 'corrected' ORDER BY rowid DESC), 'open') WHERE id = ?1",
                ids,
            )
