"""`subaward decide`: what a person did about an invoice, or about a quarantined file."""

from datetime import date
from typing import Any, get_args

import click

from subaward_review.cli.options import common, date_option, pairs, say, tell
from subaward_review.cli.progress import working
from subaward_review.domain.decision import Action
from subaward_review.domain.errors import UsageError
from subaward_review.store import Store
from subaward_review.store.home import open_home


@click.command()
@click.argument("invoices", nargs=-1, required=True, metavar="INVOICE...")
@click.argument("action", type=click.Choice(get_args(Action)), metavar="ACTION")
@click.option("--by", required=True, metavar="NAME", help="Who decided.")
@click.option(
    "--why", default="", metavar="TEXT", help="The reason. Only --set, confirmed and undone need none."
)
@date_option("--on", "When it happened. [default: today]")
@click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="FIELD=VALUE",
    help="With `corrected`: such as total=1250.00, period.end=2026-03-31, lines.3.amount=80 or lines.4=removed.",
)
@click.option("--line", type=int, help="With --kind: the line that was misread.")
@click.option("--row", type=int, help="With --kind: the ledger row that was misread, by its row in its file.")
@click.option(
    "--position", type=int, help="With --row, where several pages have that row. The error lists them."
)
@click.option(
    "--kind", help="With `corrected`: what the cost really is, such as ordinary, alcohol or equipment."
)
@click.option("--quantity", type=int, help="With --kind equipment: how many units the line is.")
@click.option(
    "--field", "fields", multiple=True, help="With `confirmed`: only the question about this field."
)
@click.option("--seen", metavar="DIGEST", help="Refuse if the review is no longer the one with this digest.")
@click.option("--subaward", help="Needed where two subawards share the invoice number.")
@common
def command(
    invoices: tuple[str, ...],
    action: Action,
    by: str,
    why: str,
    on: date | None,
    settings: tuple[str, ...],
    fields: tuple[str, ...],
    seen: str | None,
    subaward: str | None,
    home: str | None,
    as_json: bool,
    **cost: Any,
) -> None:
    """Record a person's decision in the ledger. It pays and grants nothing.

    INVOICE is an invoice's number, or the id of a review or a quarantined file. ACTION is one of:

    \b
    sent-on    the invoice went to whoever approves it, and leaves the queue
    returned   it went back to the subrecipient, and stops counting as billed
    dismissed  a quarantined file needs no review
    reopened   takes back any of those
    corrected  something was misread; or a quarantined file is keyed in
    confirmed  what was read is right, for its open questions
    undone     takes back its latest correction or confirmation
    """
    from subaward_review.office import decisions, history

    correction = decisions.Correction(values=pairs(settings), **cost)
    if not all("=" in each for each in settings):
        raise UsageError("--set takes FIELD=VALUE, such as --set total=1250.00")
    names_a_cost = cost["kind"] and (cost["line"], cost["row"]) != (None, None)
    if action == "corrected" and not (settings or names_a_cost):
        raise UsageError(
            "`corrected` needs --line N and --kind KIND, such as --line 3 --kind ordinary;"
            " or --row N and --kind KIND; or --set FIELD=VALUE"
        )
    if action != "corrected" and correction != decisions.Correction():
        raise UsageError("--set, --row, --line, --kind and --quantity go only with `corrected`")
    if fields and action != "confirmed":
        raise UsageError("--field goes only with `confirmed`")
    opened = open_home(home)
    with Store(opened) as store:
        names = {decisions.find(store, name, subaward): name for name in invoices}
    given = correction if action == "corrected" else None
    digests = dict.fromkeys(names, seen) if seen else None
    with working("recording"):
        done = decisions.decide(
            opened, list(names), action, by, why, on=on, correction=given, fields=fields, seen=digests
        )
    for each in done.decisions:
        # Each change is told once: with its own invoice, or else with the last.
        last = each is done.decisions[-1]
        own = [one for one in done.changes if one.id == each.id or (last and one.id not in names)]
        said = f"Recorded: {names[each.id]} {history.describe(each)} by {each.by}."
        tell(as_json, {"decision": each, "changes": own}, said)
    for change in () if as_json else done.changes:
        say(f"  {change}")
