"""`subaward review`: the DAG's steps, without Airflow."""

import sys
from datetime import date
from pathlib import Path

import click

from subaward_review import aside, readers
from subaward_review.cli import screens
from subaward_review.cli.options import EXIT_QUARANTINED, common, date_option, warn
from subaward_review.cli.progress import progress_bar
from subaward_review.domain.errors import UsageError
from subaward_review.store import Store
from subaward_review.store.home import Home, open_home

terms_option = click.option(
    "--terms",
    multiple=True,
    type=click.Path(exists=True, path_type=Path),
    help="Register a terms file, or a folder of them, first.",
)
reader_option = click.option(
    "--reader",
    type=click.Choice(readers.NAMES),
    default=readers.DEFAULT,
    show_default=True,
    help="What reads the descriptions.",
)


@click.command()
@click.argument(
    "paths", nargs=-1, required=True, metavar="PATH...", type=click.Path(exists=True, path_type=Path)
)
@terms_option
@reader_option
@click.option(
    "--allow-paid", is_flag=True, help="Let --reader model call its endpoint, which may cost money."
)
@date_option("--as-of", "The day that files outside a dated drop were received. [default: today]")
@click.option(
    "--replaces", default="", metavar="ID", help="The quarantined file that this is a mended copy of."
)
@common
def command(
    paths: tuple[Path, ...],
    terms: tuple[Path, ...],
    reader: str,
    allow_paid: bool,
    as_of: date | None,
    replaces: str,
    home: str | None,
    as_json: bool,
) -> None:
    """Review invoice files or folders, and store the run.

    Exits 0 for PAY and HOLD alike, and 3 where some input was quarantined.
    """
    aside.start("subaward_review.invoices.validation:load_library")
    from subaward_review.llm.switches import require_paid
    from subaward_review.office import pipeline
    from subaward_review.runs import inputs, outcomes
    from subaward_review.runs.run import Options

    if reader == "model":
        require_paid(allow_paid)
    opened = open_home(home)
    register_first(opened, terms)
    given = inputs.at_paths(paths, opened, as_of, skip=terms)
    if replaces:
        with Store(opened) as store:
            if not store.refusal(replaces):
                raise UsageError(
                    f"no quarantined file has the id {replaces!r}; `subaward queue --quarantined` lists them"
                )
        for each in given.files:
            each.mends = replaces
    options = Options(night=as_of or date.today(), reader=reader, paid=reader == "model")
    with progress_bar() as progress:
        run, entry = pipeline.review(opened, options, given, progress)
    if as_json:
        for notice in screens.notices(opened, entry):
            warn(notice)
        sys.stdout.buffer.writelines(each.json() + b"\n" for each in outcomes.outcomes(run))
    else:
        screens.run_screen(opened, entry, (each.result() for each in outcomes.outcomes(run)), most=10)
    if entry["counts"]["quarantined"]:
        sys.exit(EXIT_QUARANTINED)


def register_first(home: Home, paths: tuple[Path, ...]) -> None:
    if not paths:
        return
    from subaward_review.office.register import import_terms
    from subaward_review.terms.file import read_files

    result = import_terms(home, read_files(paths))
    for subaward, version in result.versions.items():
        for field in result.fields[subaward] if version > 1 else ():
            warn(f"{subaward}: {field}")
    for difference in result.differences:
        warn(f"{difference.subaward}: {difference}")
    for change in result.changes:
        warn(f"With the new terms, {change.invoice} was {change.before} and is now {change.after}.")
