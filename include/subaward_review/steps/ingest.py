"""`ingest`: files to Parquet. A file is known by its content, and every input gets an outcome."""

import hashlib

from msgspec.structs import replace

from subaward_review.documents import MAX_FILE_BYTES
from subaward_review.domain.terms import subaward_key
from subaward_review.invoices.archives import TOO_LARGE, Member
from subaward_review.runs import inputs, parallel, sorting, work
from subaward_review.runs.inputs import InputFile
from subaward_review.runs.intake import Intake
from subaward_review.runs.run import Run
from subaward_review.runs.work import Ingested, Placed, RunPlan
from subaward_review.store import Store
from subaward_review.store.home import Home


def run(run: Run, shard: int = 0, tick: parallel.Tick = parallel.no_tick) -> dict[str, int]:
    with run.step("ingest", shard):
        parts, plain = work.parts_of(run, shard), set(run.need("work/plan", RunPlan).plain)
        # Plain parts go to a worker each. Any other spreads its own files over the sandboxes.
        received = work.for_each_part(
            run, {part: parts[part] for part in parts if part in plain}, _ingest, tick
        )
        for part in sorted(parts.keys() - plain):
            received += work.for_each_part(run, {part: parts[part]}, _ingest, tick)
        return {"files": sum(parts.values()), "received": received}


def _ingest(run: Run, part: int) -> int:
    if done := run.load(f"work/ingested/{part}", Ingested):
        return len(done.arrivals)
    files = run.need(f"work/inputs/{part}", list[InputFile])
    contents = [_content(run.home, file) for file in files]
    stamps = inputs.stamps(files)
    stamped = [replace(file, modified_ns=stamps.get(file.path, (0, file.modified_ns))[1]) for file in files]
    with Store(run.home) as store:
        intake = Intake(store, run.id, run.need("work/plan", RunPlan).recipe)
        intake.take(sorting.sort(intake.parser, stamped, contents))
        placed = {
            id: Placed(row, subaward_key(invoice.subaward), subaward_key(invoice.po_number))
            for row, (id, invoice) in enumerate(intake.invoices.items())
        }
        cut_short = sorted(_cut_short(store, files, contents) - placed.keys())
        ingested = Ingested(intake.write(), intake.arrivals, placed, cut_short, intake.known)
    run.save(f"work/files/{part}", ingested.files)
    run.save(f"work/ingested/{part}", ingested)
    return len(ingested.arrivals)


def _content(home: Home, file: InputFile) -> Member:
    if file.size > MAX_FILE_BYTES:
        return Member(file.source, b"", TOO_LARGE)
    try:
        data = inputs.read_bytes(home, file.path, file.size)
    except OSError as error:
        return Member(file.source, b"", f"the file cannot be opened: {error.strerror}")
    if data is None:
        return Member(file.source, b"", "the file is gone, or is not an ordinary file")
    return Member(file.source, data)


def _cut_short(store: Store, files: list[InputFile], contents: list[Member]) -> set[str]:
    """The invoices that were read from a shorter copy of one of these files, in the same place."""
    data = {file.path: member.data for file, member in zip(files, contents, strict=True)}
    query = "SELECT path, size, sha256, group_concat(id, ' ') FROM arrivals WHERE path IN (?) AND id NOT NULL"
    return {
        id
        for path, size, sha256, ids in store.among(f"{query} GROUP BY path, size, sha256", data)
        if size < len(data[path]) and hashlib.sha256(data[path][:size]).hexdigest() == sha256
        for id in ids.split()
    }
