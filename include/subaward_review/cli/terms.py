"""subaward terms: the register of each subaward's terms, and the proposals that wait to enter it."""

import json
import re
import sys
from collections import defaultdict
from importlib import resources
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from subaward_review.cli.options import EXIT_FAILED, EXIT_QUARANTINED, common, emit, say, warn
from subaward_review.cli.progress import working
from subaward_review.cli.screens import command_in
from subaward_review.domain.errors import SubawardError, Unreadable, UsageError
from subaward_review.domain.terms import Terms, subaward_key
from subaward_review.store.home import Home, open_home
from subaward_review.text.words import plural

if TYPE_CHECKING:
    from subaward_review.agreements.proposal import Proposal
    from subaward_review.office.register import Registered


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
    _report(result, as_json, dry_run)


@command.command()
@click.argument("subaward")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="[default: SUBAWARD.yaml]")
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
    if as_json:
        emit({"subaward": subaward, "out": str(out)})
    else:
        say(f"Wrote {out}. Fill it in, then run: {command_in(open_home(home), 'terms', 'add', str(out))}")


@command.command("list")
@common
def list_(home: str | None, as_json: bool) -> None:
    """List the registered subawards, as they stand after their amendments."""
    from subaward_review.cli.terms_view import show_register
    from subaward_review.store import Store
    from subaward_review.terms.writing import terms_mapping

    with Store(open_home(home)) as store:
        register = sorted(store.all_terms(), key=lambda terms: terms.subaward)
    if not as_json:
        return show_register(register)
    for terms in register:
        emit(terms_mapping(terms))
    return None


@command.command()
@click.argument("subaward")
@common
def show(subaward: str, home: str | None, as_json: bool) -> None:
    """Print one subaward's terms as a terms file, which can be edited and added again."""
    import yaml

    from subaward_review.store import Store
    from subaward_review.terms.writing import terms_mapping

    with Store(open_home(home)) as store:
        terms = store.terms(subaward)
    if terms is None:
        raise SubawardError(f"{subaward} is not in the register; `subaward terms list` shows what is")
    if as_json:
        emit(terms_mapping(terms))
    else:
        say(yaml.safe_dump(terms_mapping(terms), sort_keys=False, allow_unicode=True, width=110).rstrip())


@command.command()
@click.argument("documents", nargs=-1, required=True, metavar="DOC...")
@click.option("--allow-paid", is_flag=True, help="Ask the paid model for the fields that are left empty.")
@common
def extract(documents: tuple[str, ...], allow_paid: bool, home: str | None, as_json: bool) -> None:
    """Propose terms from an agreement, a notice of award or an amendment.

    DOC is a text, PDF, scanned, DOCX or HTML file, a folder of them, a URL, or - for standard input.
    A proposal decides nothing until `subaward terms confirm`.
    """
    from subaward_review.agreements.fetch import is_url, public_name
    from subaward_review.llm import open_client
    from subaward_review.llm.switches import require_paid
    from subaward_review.office.proposals import propose

    names = _documents(documents)
    if allow_paid:
        require_paid(allow_paid)
    opened = open_home(home)
    client = open_client(opened) if allow_paid else None
    refused = 0
    for given in names:
        name = public_name(given) if is_url(given) else "standard input" if given == "-" else given
        name = name.encode(errors="replace").decode()
        try:
            proposal = propose(opened, name, _read(given), client)
        except Unreadable as error:
            refused += 1
            warn(f"Error: {name}: {error}")
            if as_json and len(names) > 1:
                emit({"source": name, "status": "refused", "reason": str(error)})
            continue
        _show_proposal(proposal, opened, as_json)
    if refused:
        sys.exit(EXIT_FAILED if refused == len(names) else EXIT_QUARANTINED)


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
def confirm(
    name: str | None, by: str | None, settings: tuple[str, ...], reject: bool, home: str | None, as_json: bool
) -> None:
    """Show proposed terms beside their quotes and the register, and with --by, register them.

    PROPOSAL is a proposal's id, a subaward's number or a document's name. Without it, those that wait are listed.
    """
    from subaward_review.agreements import proposal as proposals
    from subaward_review.agreements.confirming import parse_corrections
    from subaward_review.cli.terms_view import show_waiting
    from subaward_review.office import proposals as agreements

    corrections, opened = parse_corrections(settings), open_home(home)
    if (by is not None or reject) and not (name and by and by.strip()):
        raise UsageError("name the proposal, and the person with --by NAME")
    if name is None:
        return show_waiting([proposal for proposal in proposals.load_all(opened) if proposal.waits], as_json)
    chosen = proposals.find(opened, name)
    if len(chosen) > 1 and (corrections or reject or sum(p.kind != "amendment" for p in chosen) > 1):
        listed = ", ".join(f"{proposal.id} ({proposal.source})" for proposal in chosen)
        raise UsageError(f"{name} has several proposals, so name one by its id: {listed}")
    previewed: dict[str, Terms] = {}
    for proposal in chosen:
        if by and reject:
            agreements.reject(opened, proposal, by.strip())
            emit({"proposal": proposal.id, "rejected_by": by}) if as_json else say(
                f"Set {proposal.id} aside."
            )
        else:
            _confirm(opened, proposal, by and by.strip(), corrections, previewed, as_json)
    if not by:
        again = [f"--set={setting}" for setting in settings]
        warn(
            f"Nothing is registered yet. To confirm: {command_in(opened, 'terms', 'confirm', name, *again)} --by NAME"
        )
    return None


def _confirm(
    home: Home,
    proposal: "Proposal",
    by: str | None,
    corrections: dict[str, str],
    previewed: dict[str, Terms],
    as_json: bool,
) -> None:
    """A preview registers nothing, so `previewed` carries each subaward's terms on to its next proposal."""
    from subaward_review.agreements.confirming import confirmed_terms, differences
    from subaward_review.cli import terms_view
    from subaward_review.conventions.aliases import load_conventions
    from subaward_review.office import proposals as agreements

    if not as_json:
        terms_view.show_proposal(proposal, corrections)
    earlier = previewed.get(subaward_key(proposal.subaward or ""))
    try:
        registered, terms = (
            (earlier, confirmed_terms(proposal, earlier, corrections, load_conventions(home)))
            if earlier
            else agreements.preview(home, proposal, corrections)
        )
    except (UsageError, Unreadable) as error:
        if by:
            raise
        warn(f"It cannot be confirmed as it stands: {error}")
        return emit(terms_view.proposal_json(proposal)) if as_json else None
    if not by:
        previewed[subaward_key(terms.subaward)] = terms
    changes = differences(registered, terms)
    if not as_json:
        terms_view.show_differences(changes, registered is not None, earlier is not None)
    result = agreements.confirm(home, proposal, by, corrections) if by else None
    if as_json:
        listed = [{"field": path, "register": old, "proposed": new} for path, old, new in changes]
        outcome: dict[str, Any] = (
            {"status": "confirmed", "confirmed_by": by, "registered": result} if by else {}
        )
        emit(terms_view.proposal_json(proposal) | {"differences": listed} | outcome)
    elif result:
        say(f"Confirmed by {by}.")
        _report(result, as_json)
    return None


def _documents(names: tuple[str, ...]) -> list[str]:
    from subaward_review.agreements.fetch import is_url
    from subaward_review.office.proposals import documents_in

    documents = []
    for name in names:
        if name == "-" or is_url(name):
            documents.append(name)
        elif Path(name).is_dir():
            documents += map(str, documents_in(Path(name)))
        elif Path(name).exists():
            documents.append(name)
        else:
            raise UsageError(f"{name}: there is no such file or folder, and it is no http or https address")
    if not documents:
        raise SubawardError(f"{', '.join(names)} holds no document")
    return documents


def _read(name: str) -> bytes:
    from subaward_review.agreements.fetch import fetch, is_url
    from subaward_review.documents import MAX_FILE_BYTES
    from subaward_review.office.proposals import read_file

    if name == "-":
        return sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    return fetch(name) if is_url(name) else read_file(name)


def _show_proposal(proposal: "Proposal", home: Home, as_json: bool) -> None:
    from subaward_review.cli import terms_view

    if as_json:
        emit(terms_view.proposal_json(proposal))
        for warning in (*proposal.contradictions, *proposal.warnings):
            warn(f"Warning: {proposal.source}: {warning}")
    else:
        terms_view.show_proposal(proposal, {})
    if not proposal.waits:
        warn(f"This document was already {terms_view.status_of(proposal)}.")
    else:
        warn(
            f"These terms decide nothing until: {command_in(home, 'terms', 'confirm', proposal.id)} --by NAME"
        )


def _report(result: "Registered", as_json: bool, dry_run: bool = False) -> None:
    if as_json:
        return _emit_each(result, dry_run)
    done = "Would register" if dry_run else "Registered"
    lines = []
    for subaward, version in result.versions.items():
        lines.append(f"{done} {subaward} (version {version}).")
        lines += [f"  {each}" for each in result.fields[subaward] if version > 1 or dry_run]
    if result.unchanged:
        lines.append(
            f"The register already holds these terms for {plural(len(result.unchanged), 'subaward')}."
        )
    lines += [f"  {each.invoice} was {each.before} and is now {each.after}." for each in result.changes]
    lines += [f"{each.subaward}: {each}" for each in result.differences]
    if any(each.after is None for fields in result.fields.values() for each in fields) and dry_run:
        lines.append("With --merge, what the file does not give is kept.")
    return say("\n".join(lines))


def _emit_each(result: "Registered", dry_run: bool) -> None:
    differences, reviews = {each.subaward: each for each in result.differences}, defaultdict(list)
    for change in result.changes:
        reviews[subaward_key(change.subaward)].append(change)
    for subaward in (*result.versions, *result.unchanged):
        record: dict[str, Any] = {"subaward": subaward, "status": "unchanged"}
        if subaward in result.versions:
            record |= {
                "status": "would-register" if dry_run else "registered",
                "version": result.versions[subaward],
                "fields": result.fields[subaward],
                "changes": reviews[subaward_key(subaward)],
            }
        emit(record | ({"difference": differences[subaward]} if subaward in differences else {}))
