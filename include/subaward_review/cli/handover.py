"""`subaward handover`: what accounts payable would key."""

from pathlib import Path

import click

from subaward_review.cli import screens
from subaward_review.cli.options import emit, say, sheet_option, with_store
from subaward_review.domain.money import dollars
from subaward_review.office.handover import as_sheet, payables
from subaward_review.store import Store
from subaward_review.store.access import write_private
from subaward_review.text.words import plural


@click.command()
@sheet_option
@with_store
def command(store: Store, out: Path | None, as_json: bool) -> None:
    """List the open PAY invoices, and those sent on and not yet paid, for accounts payable.

    It records nothing: an invoice leaves the list when `payments add` says that it was paid.
    """
    found = payables(store)
    if out:
        write_private(out, as_sheet(found, out.suffix))
    if as_json:
        emit(*found)
        return
    if found and not out:
        rows = [
            (each.due, each.supplier, each.po_number, each.invoice, dollars(each.billed_cents), each.state)
            for each in found
        ]
        screens.table(("Due", "Supplier", "PO", "Invoice", "Billed", "State"), rows, right=(4,))
    said = f"{plural(len(found), 'invoice')} for {dollars(sum(each.billed_cents for each in found))}"
    say(f"Wrote {said} to {out}." if out else f"{said}.")
