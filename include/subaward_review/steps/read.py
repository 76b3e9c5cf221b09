"""`read`: the free reader says what each cost is."""

from functools import lru_cache

import msgspec

from subaward_review import readers
from subaward_review.domain.reading import Cost
from subaward_review.readers.lines import read_invoice_costs
from subaward_review.runs import parallel, work
from subaward_review.runs.cost_readings import free_reader
from subaward_review.runs.run import Run
from subaward_review.runs.work import PartReadings
from subaward_review.store import tables
from subaward_review.store.home import Home, open_home
from subaward_review.store.rows import ReadingsRow


def run(run: Run, shard: int = 0, tick: parallel.Tick = parallel.no_tick) -> dict[str, int]:
    asked = run.options.reader
    with run.step("read", shard):
        name, parts = free_reader(asked), work.parts_of(run, shard)
        if name is None or not parts:
            return {"invoices": 0}
        reader = _reader(name, run.home.root, job_of(run))
        return {"invoices": read_parts(run, "read", reader, parts, tick, standby=asked == "model")}


def job_of(run: Run) -> str:
    """The same for all the drops of a backfill."""
    return run.options.dag_run_id or run.id


@lru_cache(maxsize=1)
def _reader(name: str, root: str, job: str) -> readers.Reader:
    """One for each job, since it remembers the wordings that recur from month to month."""
    return readers.open_reader(name, open_home(root))


def warm(home: Home, asked: str, job: str = "") -> None:
    """Load the reader's models, which takes a second."""
    if name := free_reader(asked):
        _reader(name, home.root, job).read([Cost("Pipette tips", "Supplies", 100)])


def read_parts(
    run: Run,
    step: str,
    reader: readers.Reader,
    parts: dict[int, int],
    tick: parallel.Tick,
    standby: bool = False,
) -> int:
    """Store the answers in a table with a row for each row of the part's invoices."""
    count = 0
    for part, files in parts.items():
        invoices = work.invoices_of(run, part)
        answers = read_invoice_costs(reader, [invoice for _, _, invoice in invoices], standby)
        by_row = {
            row: ReadingsRow(id, msgspec.json.encode([each]))
            for (row, id, _), each in zip(invoices, answers, strict=True)
        }
        rows = [by_row.get(row) or ReadingsRow(None, None) for row in range(max(by_row, default=-1) + 1)]
        file = tables.write(run.home, "readings", f"{run.folder}/work/readings/*.parquet", rows)
        run.save(f"work/{step}/{part}", PartReadings(file.path, reader.version, reader.warning))
        count += len(invoices)
        tick(files)
    return count
