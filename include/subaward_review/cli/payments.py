"""`subaward payments`: what the finance system says was approved or paid."""

from pathlib import Path

import click
from msgspec.structs import asdict

from subaward_review.cli import screens
from subaward_review.cli.options import common, emit, say, with_store
from subaward_review.cli.progress import working
from subaward_review.domain.money import dollars
from subaward_review.office import differences
from subaward_review.store import Store
from subaward_review.store.home import Home, open_home
from subaward_review.store.queue import QueueRow
from subaward_review.text.dates import DateOrder
from subaward_review.text.words import plural

_ON_A_SCREEN = 10


@click.group("payments")
def command() -> None:
    """Keep the finance system's record of what was approved and paid. Nothing here pays or approves."""


@command.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--by", default="", metavar="NAME", help="Who imports it, for the ledger.")
@click.option(
    "--dates",
    type=click.Choice(["mdy", "dmy"]),
    help="How to read 01/02/2026, where no date in the file shows it. [default: as in the last import]",
)
@common
def add(file: Path, by: str, dates: DateOrder | None, home: str | None, as_json: bool) -> None:
    """Record a CSV or workbook of payments, as the finance system exports it.

    It closes those invoices, and lists short payments, payments of held invoices, and payments of invoices that
    never came here. A row that was imported before changes nothing. If any row is bad, nothing is recorded.
    """
    from subaward_review.documents import MAX_FILE_BYTES
    from subaward_review.office.payments import add_payments

    opened = open_home(home)
    with file.open("rb") as stream, working("importing"):
        done = add_payments(opened, str(file), stream.read(MAX_FILE_BYTES + 1), by, dates)
    if as_json:
        counts = {name: value for name, value in asdict(done).items() if type(value) is int}
        changes = [{"kind": "change", **asdict(each)} for each in done.changes]
        emit(*done.differences, *changes, {"kind": "summary", **counts})
        return
    say(done.in_words())
    for change in done.changes[:_ON_A_SCREEN]:
        say(f"  {change}")
    _show(opened, done.differences, _ON_A_SCREEN)


@command.command("list")
@click.option("--subaward", help="Only this subaward.")
@click.option("--differences", "only_differences", is_flag=True, help="Only where our own records differ.")
@with_store
def listing(store: Store, subaward: str | None, only_differences: bool, as_json: bool) -> None:
    """List the payments on record, latest first."""
    from subaward_review.office.payments import on_record

    payments = on_record(store, subaward)
    found = differences.among(store, payments) if only_differences else []
    if as_json:
        emit(*map(asdict, found if only_differences else payments))
    elif not payments:
        say("No payment is on record.")
    elif only_differences:
        _show(store.home, found, len(found))
        say(f"\n{plural(len(found), 'difference')} in {plural(len(payments), 'payment')}.")
    else:
        rows = [
            (each.paid_on, each.subaward, each.invoice, dollars(each.paid_cents), each.status)
            for each in payments
        ]
        screens.table(("Paid on", "Subaward", "Invoice", "Paid", "Status"), rows, right=(3,))


@command.command()
@with_store
def questioned(store: Store, as_json: bool) -> None:
    """List what was paid that should have been questioned, by subrecipient and cause."""
    show_questioned(store, as_json)


def show_questioned(store: Store, as_json: bool, lead: str = "") -> None:
    from subaward_review.office import paid_history

    groups = paid_history.questioned(store)
    if as_json:
        for each in groups:
            invoices = [row.invoice for row in each.invoices]
            emit({"kind": "questioned", **asdict(each), "invoices": invoices})
        return
    faults = [each for each in groups if each.is_fault]
    if faults:
        total = sum(each.in_question_cents for each in faults)
        count = sum(len(each.invoices) for each in faults)
        say(f"{lead}Paid, and should have been questioned: {dollars(total)} on {plural(count, 'invoice')}.")
        rows = [
            (each.subrecipient, each.label, dollars(each.in_question_cents), numbers(each.invoices))
            for each in faults
        ]
        screens.table(("Subrecipient", "Cause", "In question", "Invoices"), rows, right=(2,))
    else:
        settled = plural(paid_history.settled_count(store), "paid invoice")
        say(f"{lead}No fault was found in the {settled} on file.")
    if unchecked := [row for each in groups if not each.is_fault for row in each.invoices]:
        say(f"Not fully checked, for want of terms or of an answer from this office: {numbers(unchecked)}.")


def numbers(rows: list[QueueRow]) -> str:
    more = f" and {len(rows) - 5:,} more" if len(rows) > 5 else ""
    return ", ".join(row.invoice for row in rows[:5]) + more


def _show(home: Home, found: list[differences.PaymentDifference], most: int) -> None:
    for kind, title in differences.KINDS.items():
        own = [each for each in found if each.kind == kind]
        if own:
            say(f"\n{title}: {len(own):,}")
        for each in own[:most]:
            amount = dollars(each.paid_cents or each.billed_cents)
            said = f"{amount}  {each.on or ''}" if kind == "unseen" else each.message
            screens.wrapped(f"{each.subaward}  {each.invoice}  {said}", 2, 2)
        if len(own) > most:
            listing = screens.command_in(home, "payments", "list", "--differences")
            say(f"  and {len(own) - most:,} more: {listing}")
