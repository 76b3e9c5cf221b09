"""subaward check"""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from subaward_review.cli.options import EXIT_FAILED, common, emit, say, warn
from subaward_review.domain.errors import SubawardError

if TYPE_CHECKING:
    from subaward_review.evidence import Checked

_SHOWN_QUOTES = 2


@click.command("check")
@click.argument("document", metavar="DOC", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--evidence",
    required=True,
    multiple=True,
    type=click.Path(exists=True, path_type=Path),
    help="A folder or a file: CSV, XLSX, JSON, PDF, DOCX or text. May be repeated.",
)
@click.option("--section", metavar="HEADING", help="Check only what stands under this heading.")
@click.option(
    "--strict", is_flag=True, help="Also fail on an UNVERIFIED figure or an unreadable evidence file."
)
@click.option("--allow-paid", is_flag=True, help="Ask the model about what code leaves UNVERIFIED.")
@common
def command(
    document: Path,
    evidence: tuple[Path, ...],
    section: str | None,
    strict: bool,
    allow_paid: bool,
    home: str | None,
    as_json: bool,
) -> None:
    """Hold each claim of a document against evidence files.

    Each claim is OK, MISMATCH or UNVERIFIED. UNVERIFIED means "not shown to be true", and needs a
    person's eye. The exit status is 1 where any claim is a MISMATCH.
    """
    from subaward_review.evidence import check_claims, read_claims, read_folder

    client = None
    if allow_paid:
        from subaward_review.llm import open_client
        from subaward_review.llm.switches import require_paid
        from subaward_review.store.home import open_home

        require_paid(allow_paid)
        client = open_client(open_home(home))
    claims, title = read_claims(document, section)
    folder = read_folder(evidence, skip=document)
    for name, cause in folder.unreadable.items():
        warn(f"Unreadable, and not used as evidence: {name}: {cause}")
    if not folder.files:
        warn("No evidence was read, so nothing can be confirmed.")
    outcome = check_claims(claims, title, folder, client)
    for checked in outcome.claims:
        if as_json:
            emit(checked)
        else:
            _show(checked)
    for note in outcome.notes:
        warn(note)
    counts = Counter(checked.verdict for checked in outcome.claims)
    tally = ", ".join(f"{counts[verdict]} {verdict}" for verdict in ("OK", "MISMATCH", "UNVERIFIED"))
    say(
        f"Claims: {tally}. Evidence files: {len(folder.files)} read, {len(folder.unreadable)} unreadable.",
        err=as_json,
    )
    figures = [checked for checked in outcome.claims if checked.figure]
    if strict and not figures:
        raise SubawardError(f"{document}: there is no figure to check")
    doubted = folder.unreadable or any(checked.verdict != "OK" for checked in figures)
    if counts["MISMATCH"] or (strict and doubted):
        click.get_current_context().exit(EXIT_FAILED)


def _show(checked: "Checked") -> None:
    place = f"page {checked.page}, line {checked.line}" if checked.page else f"line {checked.line}"
    figure = f" [{checked.figure}]" if checked.figure and checked.verdict != "OK" else ""
    say(f"{checked.verdict:<11} {place}: {checked.claim}{figure}")
    say(f"{'':<11} found {checked.found} ({checked.why})" if checked.found else f"{'':<11} {checked.why}")
    for cited in checked.evidence[: 1 if checked.verdict == "OK" else _SHOWN_QUOTES]:
        quote = " ".join(cited.quote.split())
        say(f"{'':<11} {cited.file}, {cited.place}: {quote[:160]}{'...' * (len(quote) > 160)}")
