"""subaward terms: the register of each subaward's terms, and the proposals that wait to enter it."""

import json
import re
from importlib import resources
from pathlib import Path
from typing import Any

import click

from subaward_review.cli import screens
from subaward_review.cli.options import FILE, common, emit, say, tell, with_store
from subaward_review.cli.progress import working
from subaward_review.domain.errors import SubawardError, UsageError
from subaward_review.domain.money import dollars, percent
from subaward_review.domain.terms import Terms, subaward_key
from subaward_review.store import Store
from subaward_review.store.home import open_home


@click.group("terms")
def command() -> None:
    """Keep the register of subaward terms. An invoice is judged by these, never by what it prints."""


@command.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--by", default="", metavar="NAME", help="Who enters them, for the ledger.")
@click.option("--merge", is_flag=True, help="Change only the fields that the files give.")
@click.option("--dry-run", is_flag=True, help="List what would change, and register nothing.")
@common
def add(paths: tuple[str, ...], by: str, merge: bool, dry_run: bool, home: str | None, as_json: bool) -> None:
    """Register terms from YAML, JSON, spreadsheets or a finance system's listing, or folders of them.

    Without --merge, a file takes the place of its subawards' terms. What is changed or dropped is listed.
    If any file is bad, nothing is registered. Open invoices are reviewed again where their terms changed.
    """
    from subaward_review.office.register import import_terms
    from subaward_review.terms.file import read_files

    with working("registering"):
        result = import_terms(open_home(home), read_files(paths), by, merge, dry_run)
    if as_json:
        emit(*result.by_subaward(dry_run))
    else:
        say(result.in_words(dry_run))


@command.command()
@click.argument("subaward")
@click.option("--out", type=FILE, help="[default: SUBAWARD.yaml]")
@common
def new(subaward: str, out: Path | None, home: str | None, as_json: bool) -> None:
    """Write a starter terms file for SUBAWARD, to fill in and add."""
    if not subaward_key(subaward) or not subaward.isprintable():
        raise UsageError(f"{subaward!r} is not a subaward number")
    out = out or Path(re.sub(r"[^\w.-]+", "-", subaward).strip("-.") + ".yaml")
    starter = resources.files("subaward_review.terms").joinpath("starter.yaml").read_text("utf-8")
    out.parent.mkdir(parents=True, exist_ok=True)
    try:
        with open(out, "x", encoding="utf-8") as file:
            file.write(starter.replace("{subaward}", json.dumps(subaward, ensure_ascii=False)))
    except FileExistsError:
        raise SubawardError(f"{out} is already there; edit it, or name another file with --out") from None
    adding = "" if as_json else screens.command_in(open_home(home), "terms", "add", str(out))
    tell(as_json, {"subaward": subaward, "out": str(out)}, f"Wrote {out}. Fill it in, then run: {adding}")


@command.command("list")
@with_store
def list_(store: Store, as_json: bool) -> None:
    """List the registered subawards, as they stand after their amendments."""
    from subaward_review.terms.writing import terms_mapping

    register = sorted(store.all_terms(), key=lambda terms: terms.subaward)
    if as_json:
        emit(*map(terms_mapping, register))
    elif register:
        headings = ("Subaward", "Subrecipient", "Period", "Obligated", "Indirect", "Amendments")
        screens.table(headings, map(_cells, register))
    else:
        say("The register is empty. Fill it with `subaward terms add` or `subaward terms extract`.")


def _cells(first: Terms) -> tuple[object, ...]:
    terms = first.amendments[-1].terms if first.amendments else first
    rates = terms.indirect_rates
    rate = f"{percent(rates[-1].value)} {terms.indirect_base or ''}" if rates else ""
    obligated = "" if terms.obligated_cents is None else dollars(terms.obligated_cents)
    return terms.subaward, terms.subrecipient, terms.period, obligated, rate, len(first.amendments)


@command.command()
@click.argument("subaward")
@with_store
def show(store: Store, subaward: str, as_json: bool) -> None:
    """Print one subaward's terms as a terms file, which can be edited and added again."""
    import yaml

    from subaward_review.terms.writing import terms_mapping

    if (terms := store.terms(subaward)) is None:
        raise SubawardError(f"{subaward} is not in the register; `subaward terms list` shows what is")
    mapping = terms_mapping(terms)
    tell(as_json, mapping, yaml.safe_dump(mapping, sort_keys=False, allow_unicode=True, width=110).rstrip())


@command.command()
@click.argument("documents", nargs=-1, required=True, metavar="DOC...")
@click.option("--allow-paid", is_flag=True, help="Ask the paid model for the fields that are left empty.")
@common
def extract(**given: Any) -> None:
    """Propose terms from an agreement, a notice of award or an amendment.

    DOC is a text, PDF, scanned, DOCX or HTML file, a folder of them, a URL, or - for standard input.
    A proposal decides nothing until `subaward terms confirm`.
    """
    from subaward_review.cli import proposals

    proposals.extract(**given)


@command.command()
@click.argument("name", required=False, metavar="[PROPOSAL]")
@click.option("--by", metavar="NAME", help="Who confirms. Without it, nothing is recorded.")
@click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="FIELD=VALUE",
    help="Correct or supply a field, such as indirect.rate=54 or budget.Travel=9000. A blank value drops it.",
)
@click.option("--reject", is_flag=True, help="Set the proposal aside, and register nothing.")
@common
def confirm(**given: Any) -> None:
    """Show proposed terms beside their quotes and the register, and with --by, register them.

    PROPOSAL is a proposal's id, a subaward's number or a document's name. Without it, those that wait are listed.
    """
    from subaward_review.cli import proposals

    proposals.confirm(**given)
