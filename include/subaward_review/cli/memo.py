"""subaward memo: the letter about one invoice."""

from datetime import datetime
from pathlib import Path

import click

from subaward_review.cli.options import FILE, common, emit, say, tell, warn
from subaward_review.cli.screens import command_in
from subaward_review.domain.errors import SubawardError, UsageError
from subaward_review.store.home import open_home
from subaward_review.writing import markup
from subaward_review.writing.files import write_whole
from subaward_review.writing.letter import OFFICE_TEMPLATE, Letter, format_of, stored_letter

subaward_option = click.option("--subaward", help="Which subaward, where two share the invoice's number.")
dated_option = click.option(
    "--dated",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="DATE",
    help="The date on the letter. [default: none]",
)


@click.command("memo")
@click.argument("invoice", required=False)
@click.option("--out", type=FILE, help="A .md, .html or .pdf file.")
@subaward_option
@dated_option
@click.option("--reword", is_flag=True, help="Let the paid model reword the prose. Needs --allow-paid.")
@click.option("--allow-paid", is_flag=True, help="Permit calls to the paid model.")
@click.option(
    "--start-template", is_flag=True, help="Copy the template into the home, for your office to edit."
)
@common
def command(
    invoice: str | None,
    out: Path | None,
    subaward: str | None,
    dated: datetime | None,
    reword: bool,
    allow_paid: bool,
    start_template: bool,
    home: str | None,
    as_json: bool,
) -> None:
    """Write the letter about INVOICE: each problem, its row, its term, the arithmetic and what to send back.

    Nothing is written unless every number binds to its figure. With no --out, the letter is printed.
    """
    if start_template:
        return _start_template(home, as_json)
    if invoice is None:
        raise UsageError("name the invoice; `subaward queue` lists those that are held")
    format = format_of(out.suffix if out else "")
    letter = open_letter(home, invoice, subaward, dated)
    draft = None
    if reword:
        from subaward_review.llm.switches import require_paid
        from subaward_review.readers.privacy import Masks
        from subaward_review.writing.rewording import reworded

        require_paid(allow_paid)
        masks = Masks()
        draft = reworded(open_home(home), letter, masks.on, masks.off)
    data, review = letter.write(format, draft), letter.facts.review
    if review.waits_on == "office" and len(letter.facts.points) == 1:
        warn(f"Only our own questions hold invoice {review.invoice}, so its letter asks for nothing.")
    elif len(letter.facts.points) == 1:
        warn(f"Invoice {review.invoice} is not held, so its letter says that there is nothing to resolve.")
    if review.superseded_by:
        warn(f"Invoice {review.invoice} has been replaced by {review.superseded_by}.")
    if out:
        write_whole(out, data)
    if as_json:
        figures = list({figure.id: figure for figure in letter.facts.marked}.values())
        where = {"out": str(out)} if out else {"letter": data.decode()}
        emit({"invoice": review.invoice, "subaward": review.subaward, **where, "figures": figures})
    elif out:
        words = ["audit", str(out), "--invoice", review.invoice]
        words += ["--subaward", subaward] if subaward else []
        words += ["--dated", str(dated.date())] if dated else []
        say(f"Wrote {out}. After any edit, check it with: {command_in(open_home(home), *words)}")
    else:
        say(data.decode().rstrip())
    return None


def open_letter(home: str | None, invoice: str, subaward: str | None, dated: datetime | None) -> Letter:
    from subaward_review.store import Store

    with Store(open_home(home)) as store:
        return stored_letter(store, store.find(invoice, subaward), dated.date() if dated else None)


def _start_template(location: str | None, as_json: bool) -> None:
    home = open_home(location)
    path = f"{home.root}/{OFFICE_TEMPLATE}"
    if home.exists(OFFICE_TEMPLATE):
        raise SubawardError(f"{path} is already there; edit it, or delete it to start again")
    home.write(OFFICE_TEMPLATE, markup.built_in("letter.md").encode())
    tell(as_json, {"template": path}, f"Wrote {path}. Every letter from this home now uses it.")
