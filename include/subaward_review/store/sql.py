"""The tables as SQL views, as they stood at a commit. docs/storage.md lists their columns."""

from typing import TYPE_CHECKING

from subaward_review.store import tables
from subaward_review.store.queries import Store

if TYPE_CHECKING:
    import duckdb

_LINES = (
    '[{"line":"BIGINT","category":"VARCHAR","amount_cents":"BIGINT","verdict":"VARCHAR","term":"VARCHAR",'
    '"citation":"VARCHAR"}]'
)
_FINDINGS = '[{"code":"VARCHAR","severity":"VARCHAR","message":"VARCHAR","article":"VARCHAR"}]'
_REVIEW = "r.id, r.invoice, r.subaward, r.subrecipient, r.received"

_VIEWS = {
    "arrivals": """SELECT commit_number, run_id, source, sha256, received, id, reason, already_seen,
        CASE WHEN id IS NULL THEN 'quarantined' ELSE 'reviewed' END AS status FROM all_arrivals""",
    "decisions": 'SELECT commit_number, id, action, line, "by", "at", why FROM all_decisions',
    "changes": "SELECT * FROM all_changes",
    # The latest review of each invoice that was not withdrawn since.
    "current_reviews": """SELECT r.* FROM all_reviews r
        JOIN (SELECT id, max(commit_number) AS commit_number FROM all_reviews GROUP BY id) USING (id, commit_number)
        ANTI JOIN all_withdrawals w ON w.id = r.id AND w.commit_number > r.commit_number""",
    "reviews": """SELECT r.* EXCLUDE (record, readings, digest, engine),
        contains(r.outcome, 'MISSING-CERTIFICATION') AS uncertified,
        CASE WHEN d.action IN ('sent-on', 'returned') THEN d.action
            WHEN r.superseded_by IS NOT NULL THEN 'superseded' ELSE 'open' END AS state,
        CASE WHEN d.action != 'reopened' THEN CAST(left(d."at", 10) AS DATE) END AS decided,
        first.reviewed
        FROM current_reviews r
        LEFT JOIN (SELECT id, arg_max(action, commit_number) AS action, arg_max("at", commit_number) AS "at"
            FROM all_decisions WHERE action != 'corrected' GROUP BY id) d USING (id)
        JOIN (SELECT id, min(CAST(left(c."at", 10) AS DATE)) AS reviewed
            FROM all_reviews JOIN commits c USING (commit_number) GROUP BY id) first USING (id)""",
    "verdicts": f"""SELECT * EXCLUDE (hold_lines), list_contains(hold_lines, line) AS held FROM (
        SELECT {_REVIEW}, from_json(record -> '$.hold_lines', '["BIGINT"]') AS hold_lines,
        unnest(from_json(record -> '$.lines', '{_LINES}'), recursive := true) FROM current_reviews r)""",
    "findings": f"""SELECT {_REVIEW}, unnest(from_json(record -> '$.findings', '{_FINDINGS}'), recursive := true)
        FROM current_reviews r""",
    "lines": """SELECT DISTINCT l.* EXCLUDE (commit_number, layout) FROM all_lines l
        JOIN (SELECT id, max(commit_number) AS commit_number FROM all_lines GROUP BY id) USING (id, commit_number)
        SEMI JOIN current_reviews USING (id)""",
}


def connect(store: Store, commit: int | None = None) -> "duckdb.DuckDBPyConnection":
    """Views: reviews, verdicts, findings, lines, arrivals, decisions, changes and commits."""
    import duckdb
    import pyarrow as pa

    head = store.head if commit is None else commit
    db = duckdb.connect(config={"autoinstall_known_extensions": False, "autoload_known_extensions": False})
    db.execute('CREATE TABLE commits (commit_number BIGINT, run_id VARCHAR, "at" VARCHAR)')
    db.execute("CREATE TABLE commit_files (commit_number BIGINT, name VARCHAR, filename VARCHAR)")
    log = store.db.execute("SELECT number, run_id, at FROM commits WHERE number <= ?", (head,)).fetchall()
    names = ("arrivals", "reviews", "lines", "decisions", "changes", "withdrawals")
    files = [
        (number, name, str(store.home.local_path(path)))
        for name, number, path in store.among(
            "SELECT name, commit_number, path FROM files WHERE name IN (?) AND commit_number <= ?",
            names,
            head,
        )
    ]
    for table, rows in (("commits", log), ("commit_files", files)):
        if rows:
            db.from_arrow(
                pa.table(list(map(list, zip(*rows, strict=True))), names=["a", "b", "c"])
            ).insert_into(table)
    for name in names:
        paths = sorted({path for _, table, path in files if table == name})
        if not paths:
            empty = tables.build(name, []).append_column("commit_number", pa.array([], pa.int64()))
            db.from_arrow(empty).create(f"all_{name}")
            continue
        listed = ", ".join("'" + path.replace("'", "''") + "'" for path in paths)
        db.execute(
            f"CREATE VIEW all_{name} AS SELECT t.* EXCLUDE (filename), f.commit_number"
            f" FROM read_parquet([{listed}], filename = true, hive_partitioning = false) t"
            " JOIN commit_files f USING (filename)"
        )
    for name, query in _VIEWS.items():
        db.execute(f"CREATE VIEW {name} AS {query}")
    return db
