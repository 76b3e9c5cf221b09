"""`subaward balance`: one subaward's billing against its budget."""

import click

from subaward_review.cli import screens
from subaward_review.cli.options import emit, say, with_store
from subaward_review.domain.money import dollars
from subaward_review.domain.reading import kind_in_words
from subaward_review.store import Store
from subaward_review.text.words import plural


def _money(cents: int | None) -> str:
    return "not stated" if cents is None else dollars(cents)


@click.command()
@click.argument("subaward")
@with_store
def command(store: Store, subaward: str, as_json: bool) -> None:
    """Show what a subaward has billed against its budget, obligation and approvals.

    Held invoices count until they are returned or superseded. Duplicates never do.
    """
    from subaward_review.office.balance import balance

    found = balance(store, subaward)
    if as_json:
        emit(found)
        return
    say(f"{found.subaward}  {found.subrecipient}  {found.period or ''}".rstrip() + "\n")
    rows = [
        (each.category, each.budget_cents, each.billed_cents, each.remaining_cents)
        for each in found.categories
    ]
    if found.uncategorised_cents:
        rows.append(("No category known", None, found.uncategorised_cents, None))
    left = None if found.budget_cents is None else found.budget_cents - found.billed_cents
    rows.append(("Total", found.budget_cents, found.billed_cents, left))
    cells = [(name, *map(_money, sums)) for name, *sums in rows]
    screens.table(("Category", "Budget", "Billed", "Remaining"), cells, right=(1, 2, 3))
    opening = f" and an opening balance of {dollars(found.opening_cents)}" if found.opening_cents else ""
    say(f"\nBilled is {plural(len(found.invoices), 'invoice')}{opening}.")
    rest = "" if found.remaining_cents is None else f", of which {dollars(found.remaining_cents)} remains"
    say(f"Obligated: {_money(found.obligated_cents)}{rest}.")
    for approval, used in found.approvals:
        limit = "no limit" if approval.up_to_cents is None else dollars(approval.up_to_cents)
        reference = f" ({approval.reference})" if approval.reference else ""
        kind = kind_in_words(approval.kind)
        say(f"Approval of {approval.date} for {kind}{reference}: {dollars(used)} used of {limit}.")
