"""`subaward packet`: a PDF for each invoice, for its approver or an auditor."""

from pathlib import Path

import click

from subaward_review.cli.options import FOLDER, tell, with_store
from subaward_review.office.packet import packets
from subaward_review.store import Store
from subaward_review.store.access import make_private_folder, write_private


@click.command()
@click.argument("invoices", nargs=-1, required=True, metavar="INVOICE...")
@click.option("--out", required=True, type=FOLDER, metavar="DIR", help="The folder for them.")
@click.option("--subaward", help="Whose invoices, where a number is not unique.")
@with_store
def command(store: Store, invoices: tuple[str, ...], out: Path, subaward: str | None, as_json: bool) -> None:
    """Write a PDF for each invoice: a page to read and sign, then the original, the checks and its history."""
    ids = [store.find(each, subaward) for each in invoices]
    make_private_folder(out)
    for each in packets(store, ids):
        write_private(path := out / each.name, each.pdf)
        tell(as_json, {"invoice": each.invoice, "id": each.id, "file": str(path)}, f"Wrote {path}")
