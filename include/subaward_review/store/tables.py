"""Each table, declared once, and the one way to write and read its Parquet files."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from subaward_review.domain.errors import SubawardError
from subaward_review.store.formats import FORMAT, refuse_newer
from subaward_review.store.home import Home

if TYPE_CHECKING:
    import pyarrow as pa

#: A `record` is the whole object as JSON. The columns beside it repeat what queries and checks need.
TABLES = {
    # One row for each input of each run, so that received = reviewed + quarantined.
    "arrivals": "run_id:text source:text path:text size:int modified_ns:int sha256:text received:date"
    " id:text reason:text already_seen:bool recipe:text review_file:text review_row:int",
    "sources": "sha256:text name:text content:bytes",
    "invoices": "id:text sha256:text number:text subaward_key:text po_key:text period_start:date"
    " period_end:date total_cents:int line_count:int layout:text has_backup:bool record:text",
    "lines": "id:text position:int line:int category:text service_date:date amount_cents:int"
    " cumulative_cents:int description:text layout:text source_row:int source_page:int source_sheet:text",
    "reviews": "id:text account:text invoice:text subaward:text subrecipient:text source:text"
    " period_start:date period_end:date received:date due:date recommendation:text outcome:text"
    " billed_cents:int in_question_cents:int indirect_in_question_cents:int counts_as_billed:bool"
    " superseded_by:text why:text reader:text rulebook:text terms_version:text engine:int digest:text"
    " record:text readings:text",
    "changes": "id:text invoice:text subaward:text cause:text before:text after:text",
    # Invoices read from a half-copied file, once the whole file has come.
    "withdrawals": "id:text",
    "terms": "account:text version:int by:text origin:text record:text",
    "rulebooks": "label:text record:text",
    "decisions": "id:text action:text line:int by:text at:text why:text record:text",
    # Outside the commits: one step's output for the next, and a run's scored results.
    "readings": "id:text readings:text",
    "results": "source:text invoice:text subaward:text recommendation:text certification:text line:int"
    " category:text amount_cents:int verdict:text term:text held:bool kind:text score:float citation:text"
    " key_verdict:text key_term:text",
}

# Small enough that one review is found without reading its neighbours.
_ROW_GROUP = 500
_UNIQUE = frozenset({"id", "sha256", "digest", "record", "content", "path", "source"})

#: Where a row is: its file in the home, and its position.
Pointer = tuple[str, int]


class TableFile(Struct, frozen=True):
    table: str
    path: str
    rows: int
    sha256: str


def columns(table: str) -> list[str]:
    return [column.partition(":")[0] for column in TABLES[table].split()]


@cache
def schema(table: str) -> "pa.Schema":
    import pyarrow as pa

    types = {
        "text": pa.string(),
        "int": pa.int64(),
        "float": pa.float64(),
        "bool": pa.bool_(),
        "date": pa.date32(),
        "bytes": pa.binary(),
    }
    fields = [(name, types[kind]) for name, kind in (column.split(":") for column in TABLES[table].split())]
    return pa.schema(fields, metadata={"subaward_review.format": str(FORMAT)})


def build(table: str, rows: Sequence[Sequence[Any]]) -> "pa.Table":
    """Each row has the table's columns, in order."""
    import pyarrow as pa

    declared = schema(table)
    by_column = zip(*rows, strict=True) if rows else [()] * len(declared)
    arrays = [
        pa.array(values, field.type, from_pandas=False)
        for values, field in zip(by_column, declared, strict=True)
    ]
    return pa.Table.from_arrays(arrays, schema=declared)


def write(home: Home, table: str, path: str, rows: "Sequence[Sequence[Any]] | pa.Table") -> TableFile:
    import pyarrow as pa
    import pyarrow.parquet as pq

    data = rows.cast(schema(table)) if isinstance(rows, pa.Table) else build(table, rows)
    sink = pa.BufferOutputStream()
    repeated = [name for name in data.column_names if name not in _UNIQUE]
    group = None if table in ("lines", "results", "arrivals") else _ROW_GROUP
    pq.write_table(
        data, sink, row_group_size=group, compression="zstd", use_dictionary=repeated, write_statistics=False
    )
    content = sink.getvalue().to_pybytes()
    digest = hashlib.sha256(content).hexdigest()
    path = path.replace("*", digest[:20])
    home.write(path, content)
    return TableFile(table, path, data.num_rows, digest)


def add(home: Home, table: str, rows: "Sequence[Sequence[Any]] | pa.Table") -> TableFile:
    """Write a file named by its content. It is no part of the table until a commit lists it."""
    return write(home, table, f"tables/{table}/*.parquet", rows)


def _open(home: Home, path: str) -> Any:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        file = pq.ParquetFile(home.local_path(path))
    except (OSError, pa.ArrowException) as error:
        raise SubawardError(
            f"cannot read {home.root}/{path}: {error}; `subaward verify` lists all damage"
        ) from None
    version = (file.schema_arrow.metadata or {}).get(b"subaward_review.format", b"")
    refuse_newer(int(version) if version.isdigit() else None, path)
    return file


def read(home: Home, path: str, names: Sequence[str] | None = None) -> "pa.Table":
    with _open(home, path) as file:
        return file.read(names, use_threads=False)


def rows(home: Home, path: str, names: Sequence[str]) -> list[tuple[Any, ...]]:
    data = read(home, path, names)
    return list(zip(*(data[name].to_pylist() for name in names), strict=True))


def fetch(home: Home, column: str, pointers: Iterable[Pointer]) -> dict[Pointer, Any]:
    """One column's value in each of some rows, reading only the row groups that hold them."""
    wanted: dict[str, dict[int, list[int]]] = {}
    for path, row in pointers:
        wanted.setdefault(path, {}).setdefault(row // _ROW_GROUP, []).append(row)
    found = {}
    for path, groups in wanted.items():
        with _open(home, path) as file:
            if file.num_row_groups != -(-file.metadata.num_rows // _ROW_GROUP):
                raise SubawardError(f"{home.root}/{path} was rewritten; `subaward verify` lists all damage")
            for group, positions in groups.items():
                values = file.read_row_group(group, [column], use_threads=False)[column].chunk(0)
                every = values.to_pylist() if len(positions) > _ROW_GROUP // 4 else None
                for row in positions:
                    found[path, row] = every[row % _ROW_GROUP] if every else values[row % _ROW_GROUP].as_py()
    return found
