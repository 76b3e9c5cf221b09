"""`subaward queue`: what is held, soonest due first."""

from datetime import date
from pathlib import Path
from typing import Any

import click
from msgspec.structs import asdict

from subaward_review.cli import screens
from subaward_review.cli.options import FILE, date_option, emit, pairs, say, warn, with_store
from subaward_review.cli.progress import working
from subaward_review.domain.errors import UsageError
from subaward_review.domain.money import dollars
from subaward_review.store import Store
from subaward_review.store.access import write_private
from subaward_review.store.queries import QueueRow, Which
from subaward_review.text.words import plural

_ON_A_SCREEN = 50


@click.command()
@click.option(
    "--all", "everything", is_flag=True, help="List every invoice: PAY, sent on, returned and superseded too."
)
@click.option("--ready", is_flag=True, help="List the open PAY invoices, which are ready to send on.")
@click.option("--quarantined", is_flag=True, help="List the files that could not be reviewed.")
@click.option("--set-aside", is_flag=True, help="List the statements and notes, which need no review.")
@click.option("--subaward", help="Only this subaward.")
@click.option("--sender", metavar="NAME", help="Only this subrecipient.")
@click.option(
    "--waits-on", type=click.Choice(["office", "subrecipient"]), help="Only holds whose move is theirs."
)
@date_option("--night", "Only what came in this night's runs.")
@click.option("--run", metavar="ID", help="Only what came in this run.")
@click.option("--attribute", multiple=True, metavar="NAME=VALUE", help="Only subawards with this attribute.")
@click.option(
    "--search", default="", metavar="WORDS", help="Only invoices with these words, numbers, codes or amounts."
)
@click.option(
    "--limit",
    type=click.IntRange(0),
    help=f"At most this many. [default: {_ON_A_SCREEN}; all with --json or --out]",
)
@click.option("--out", type=FILE, help="Write the list to a .csv or .xlsx file.")
@date_option("--as-of", "Count the days left from this day. [default: today]")
@with_store
def command(
    store: Store,
    everything: bool,
    ready: bool,
    quarantined: bool,
    set_aside: bool,
    attribute: tuple[str, ...],
    limit: int | None,
    out: Path | None,
    as_of: date | None,
    as_json: bool,
    **chosen: Any,
) -> None:
    """List what is held, soonest due first, with the amount in question."""
    today = as_of or date.today()
    which: Which = "all" if everything else "pay" if ready else "held"
    chosen["attributes"] = pairs(attribute)
    if out and (quarantined or set_aside or out.suffix.lower() not in (".csv", ".xlsx")):
        raise UsageError("--out takes a .csv or .xlsx file, and lists reviews only")
    if quarantined or set_aside:
        _unreviewed(store, set_aside, chosen["run"], as_json)
        return
    most = limit if limit is not None else -1 if as_json or out else _ON_A_SCREEN
    rows = store.queue(which, limit=most, **chosen)
    is_new = not rows and _is_new(store, err=as_json or out is not None)
    if out:
        from subaward_review.store.spreadsheets import queue_csv, queue_xlsx

        with working("writing"):
            write_private(out, (queue_csv if out.suffix.lower() == ".csv" else queue_xlsx)(rows, today))
        warn(f"Wrote {plural(len(rows), 'invoice')} to {out}.")
    elif as_json:
        for row in rows:
            emit(asdict(row) | {"days_left": (row.due - today).days})
    else:
        if not is_new:
            _screen(store, rows, store.count(which, **chosen), which, today)
        if refused := len(store.quarantined()):
            listing = screens.command_in(store.home, "queue", "--quarantined")
            say(f"{plural(refused, 'input')} quarantined: {listing}")


def _screen(store: Store, rows: list[QueueRow], total: int, which: Which, today: date) -> None:
    cells = []
    for row in rows:
        left = (row.due - today).days if row.state == "open" else row.state
        stake = dollars(row.in_question_cents + row.indirect_in_question_cents)
        outcome = row.outcome + (f". Note: {row.note}" if row.note and row.recommendation == "PAY" else "")
        cells.append((row.due, left, row.invoice, row.subaward, dollars(row.billed_cents), stake, outcome))
    if cells:
        headings = ("Due", "Days left", "Invoice", "Subaward", "Billed", "In question", "Outcome")
        screens.table(headings, cells, right=(1, 4, 5))
        say()
    shown = f"; the first {len(rows):,} are shown" if len(rows) < total else ""
    if which != "held":
        say(f"{plural(total, 'invoice')}{shown}.")
    else:
        ready = store.count("pay")
        say(f"{plural(total, 'invoice')} held{shown}. {ready:,} more ready for a person's approval.")


def _is_new(store: Store, err: bool) -> bool:
    """Says so where it is. A mistyped --home opens an empty home, whose queue must not read as an all-clear."""
    if is_new := not store.count("all"):
        say(f"Nothing has been reviewed in {screens.short_path(store.home.root)}.", err)
    return is_new


def _unreviewed(store: Store, set_aside: bool, run: str | None, as_json: bool) -> None:
    refused = store.set_aside(run) if set_aside else store.quarantined(run)
    for each in refused:
        if as_json:
            emit({"status": "set-aside" if set_aside else "quarantined"} | asdict(each))
        else:
            screens.wrapped(f"{each.received}  {each.source}: {each.reason} (id {each.id})", 0, 12)
    if not (refused or _is_new(store, err=as_json) or as_json):
        say("Nothing is set aside." if set_aside else "Nothing is quarantined.")
