"""`subaward runs`: the run ledger, and what one run changed."""

import click

from subaward_review.cli import screens
from subaward_review.cli.options import emit, say, with_store
from subaward_review.domain.errors import SubawardError
from subaward_review.llm.usage import cost_text
from subaward_review.store import Store, ledger, tables
from subaward_review.text.words import plural

_ON_A_SCREEN = 30


@click.command()
@click.argument("run", required=False)
@with_store
def command(store: Store, run: str | None, as_json: bool) -> None:
    """List the runs in the ledger.

    With RUN (an id, or "last"), list the outcomes that it changed: what a reading or the history added to
    the columns' answer, and which earlier reviews now differ.
    """
    entries = ledger.entries(store.home, "run")
    if run:
        named = [entry for entry in entries if run in ("last", entry["run_id"], entry.get("dag_run_id"))]
        if not named:
            raise SubawardError(f"the ledger of {store.home.root} has no run {run!r}")
        _changes(store, named[-1], as_json)
    elif as_json:
        emit(*entries)
    else:
        figures = ("Received", "Reviewed", "Quarantined", "Held", "Spend")
        rows = map(_row, entries[-_ON_A_SCREEN:])
        screens.table(("Run", "Night", "Trigger", "Status", *figures), rows, right=range(4, 9))
        if len(entries) > _ON_A_SCREEN:
            say(f"\nThe last {_ON_A_SCREEN} of {len(entries):,} runs; --json lists them all.")


def _row(entry: ledger.Entry) -> list[object]:
    counts = [entry["counts"].get(name, "-") for name in ("received", "reviewed", "quarantined", "hold")]
    spend = cost_text(entry["spend"]["cost_microdollars"]) if entry["spend"] else "free"
    return [entry["run_id"], entry.get("night"), entry.get("trigger"), entry["status"], *counts, spend]


def _changes(store: Store, entry: ledger.Entry, as_json: bool) -> None:
    paths = store.files("changes", entry["commit"]["number"]) if entry["commit"] else []
    changes = [change for path in paths for change in tables.read(store.home, path).to_pylist()]
    if as_json:
        emit(*changes)
        return
    say(f"Run {entry['run_id']}: {entry['status']}, {plural(len(changes), 'change')}.")
    for error in entry["errors"]:
        screens.wrapped(error, 2, 2)
    if changes:
        names = ("invoice", "subaward", "cause", "before", "after")
        screens.table([name.title() for name in names], [[each[name] for name in names] for each in changes])
