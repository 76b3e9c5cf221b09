"""`subaward portfolio`: every subaward, with its flags."""

from datetime import date
from pathlib import Path

import click

from subaward_review.cli import screens
from subaward_review.cli.options import date_option, emit, say, sheet_option, with_store
from subaward_review.domain.money import dollars
from subaward_review.domain.portfolio import FLAGS, Position
from subaward_review.office.portfolio import as_sheet, chosen, portfolio
from subaward_review.store import Store
from subaward_review.store.access import write_private
from subaward_review.text.words import plural


@click.command()
@date_option("--as-of", "Judge the dates and the pace as of this day. [default: today]")
@click.option("--flag", type=click.Choice(FLAGS), help="Only subawards with this flag.")
@click.option(
    "--search", default="", metavar="WORDS", help="Only those with these in their number, name or attributes."
)
@sheet_option
@with_store
def command(
    store: Store, as_of: date | None, flag: str | None, search: str, out: Path | None, as_json: bool
) -> None:
    """List every subaward, those with no invoice too, with the gravest flags first."""
    positions = chosen(portfolio(store, as_of or date.today()), flag, search)
    if out:
        write_private(out, as_sheet(positions, out.suffix))
    if as_json:
        emit(*positions)
        return
    if positions and not out:
        rows = [_cells(each) for each in positions]
        screens.table(list(rows[0]), [list(row.values()) for row in rows], right=(2, 3, 4))
    said = f"{plural(len(positions), 'subaward')}, {sum(bool(each.flags) for each in positions):,} flagged"
    say(f"Wrote {said}, to {out}." if out else f"{said}.")


def _cells(each: Position) -> dict[str, object]:
    return {
        "Subaward": each.subaward,
        "Subrecipient": each.subrecipient[:32],
        "Billed": dollars(each.billed_cents),
        "Of funds": "" if each.billed_percent is None else f"{each.billed_percent}%",
        "Of time": "" if each.elapsed_percent is None else f"{each.elapsed_percent}%",
        "Last invoice": each.last_invoice or "none",
        "Ends": each.end,
        "Held": f"{each.held} of {each.invoices}" if each.invoices else "",
        "Flags": ", ".join(each.flags) if each.registered else "not checked: no terms in the register",
    }
