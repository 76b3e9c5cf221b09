"""What each task leaves in the run's folder for those after it."""

from collections.abc import Callable

import msgspec
from msgspec import Struct

from subaward_review.domain.invoice import Invoice
from subaward_review.llm.usage import Usage
from subaward_review.runs import parallel
from subaward_review.runs.run import Run
from subaward_review.store import tables
from subaward_review.store.rows import ArrivalRow
from subaward_review.store.tables import TableFile


class RunPlan(Struct, frozen=True):
    #: The parts of each shard, and the files in each part.
    shards: list[list[int]]
    part_files: list[int]
    keys: list[str]
    #: False where some files of a keyed drop were left to other runs.
    whole_drops: bool
    #: How this run reads files, and how it judges them. A file taken with the same recipe is finished work.
    recipe: str
    inputs_sha256: str
    #: The parts that are mostly text and sheets, whose files all take about as long.
    plain: list[int] = []

    @property
    def files(self) -> int:
        return sum(self.part_files)


class Placed(Struct, array_like=True, gc=False):
    """An invoice's row in its part's table, and the numbers that say whose it is."""

    row: int
    subaward_key: str
    po_key: str


class Ingested(Struct):
    files: dict[str, TableFile]
    arrivals: list[ArrivalRow]
    #: By id.
    placed: dict[str, Placed]
    #: Invoices that were read from the first part of a file that has now come whole.
    cut_short: list[str]
    #: The commit whose register and answers they were read by.
    known: int


class ColumnsRuling(Struct, array_like=True, gc=False):
    row: int
    account: str
    terms_version: int
    outcome: str


class Ruled(Struct):
    file: TableFile
    #: What the reviews rest on, so that `recheck` can tell whether they still hold.
    rulebooks: list[str]
    #: By id.
    rulings: dict[str, ColumnsRuling]


class PartReadings(Struct):
    """One reader's answers for one part."""

    path: str
    version: str
    warning: str | None


class ModelSpend(Struct):
    usage: Usage
    prompt: str
    #: Why the client gave up, if it did.
    stopped: str | None


def parts_of(run: Run, shard: int) -> dict[int, int]:
    """The number of files in each part of a shard."""
    plan = run.need("work/plan", RunPlan)
    return {part: plan.part_files[part] for part in plan.shards[shard]}


def table_of(run: Run, part: int, table: str) -> str | None:
    """None where the part has no invoice."""
    file = run.need(f"work/files/{part}", dict[str, TableFile]).get(table)
    return file.path if file else None


def invoices_of(run: Run, part: int) -> list[tuple[int, str, Invoice]]:
    """A part's invoices that passed validation, each with its row and its id."""
    rejected, path = run.need(f"work/rejected/{part}", dict[str, str]), table_of(run, part, "invoices")
    if path is None:
        return []
    decode, columns = (
        msgspec.json.Decoder(Invoice).decode,
        tables.plain_columns(run.home, path, ["id", "record"]),
    )
    rows = enumerate(zip(columns["id"], columns["record"], strict=True))
    return [(row, id, decode(record)) for row, (id, record) in rows if id not in rejected]


def for_each_part(
    run: Run, parts: dict[int, int], job: Callable[[Run, int], int], tick: parallel.Tick
) -> int:
    """Spreads the parts over the workers, and adds up what `job` counts."""
    total = 0
    for files, count in zip(parts.values(), parallel.each(job, [(run, part) for part in parts]), strict=True):
        total += count
        tick(files)
    return total
