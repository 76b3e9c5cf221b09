"""Files that a person hands in, reviewed at once as a run like any other."""

import os
from collections.abc import Sequence
from datetime import date

from msgspec import Struct

from subaward_review import project, readers, settings
from subaward_review.domain.errors import UsageError
from subaward_review.domain.review import Review
from subaward_review.invoices.archives import safe_name
from subaward_review.office import pipeline
from subaward_review.runs import outcomes
from subaward_review.runs.cost_readings import free_reader
from subaward_review.runs.inputs import InputFile, Inputs
from subaward_review.runs.outcomes import Unreviewed
from subaward_review.runs.run import Options
from subaward_review.store import Store, commits
from subaward_review.store.home import Home

MAX_FILES = 500


class Uploaded(Struct, frozen=True):
    run_id: str
    #: In the order of the files. An archive or an export gives several, and ledger detail none of its own.
    results: list[Review | Unreviewed]
    #: False where every file had come before.
    is_new: bool


def reader_name() -> str | None:
    """An upload never pays a model."""
    return free_reader(settings.text("READER") or readers.DEFAULT)


def upload(
    home: Home,
    files: Sequence[tuple[str, bytes]],
    by: str,
    received: date | None = None,
    replaces: str = "",
    backup_for: str = "",
    progress: pipeline.Progress = pipeline.no_progress,
) -> Uploaded:
    """`replaces` is the id of a quarantined file that these mend; `backup_for`, of the invoice that they support."""
    today = project.today()
    if not 0 < len(files) <= MAX_FILES:
        raise UsageError(f"an upload takes from 1 to {MAX_FILES} files")
    if received and received > today:
        raise UsageError("an invoice cannot have been received after today")
    named = [(safe_name(name).rpartition("/")[2][-60:].lstrip("."), data) for name, data in files]
    with Store(home) as store:
        if replaces and not store.refusal(replaces):
            raise UsageError("the file that this replaces is no longer in quarantine")
        if backup_for:
            named = _beside(store.source(backup_for), named)
    # In the inbox, so that the nightly run takes them if this one is killed.
    folder, paths = f"inbox/{received or today}/upload-{commits.new_id()}", []
    for number, (name, data) in enumerate(named):
        paths.append(f"{folder}/{number}/{name}" if f"{folder}/{name}" in paths else f"{folder}/{name}")
        home.write(paths[-1], data)
    stored = {each.path: each for each in home.entries(folder)}
    given = [
        InputFile(path, path, stored[path].size, stored[path].modified_ns, received or today, replaces)
        for path in paths
    ]
    options = Options(night=today, trigger="upload", reader=reader_name() or "columns", by=by)
    run, entry = pipeline.review(home, options, Inputs(given), progress)
    results = [each.result() for each in outcomes.outcomes(run)]
    return Uploaded(run.id, results, bool(backup_for or entry["first_time"]["received"]))


def _beside(invoice: tuple[str, bytes], ledgers: list[tuple[str, bytes]]) -> list[tuple[str, bytes]]:
    """Ledger detail is tied to its invoice by name, so the invoice comes again with it."""
    if len(ledgers) > 1:
        raise UsageError("an invoice takes one file of ledger detail")
    name, (ledger_name, ledger) = invoice[0].rpartition("/")[2][-60:], ledgers[0]
    suffix = "".join(filter(str.isalnum, os.path.splitext(ledger_name)[1])) or "csv"
    return [(name, invoice[1]), (f"{os.path.splitext(name)[0]}.backup.{suffix}", ledger)]
