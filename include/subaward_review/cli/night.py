"""`subaward night`: the real DAG, once, on SQLite."""

import sys
from datetime import date
from pathlib import Path

import click

from subaward_review import project, settings
from subaward_review.cli import screens
from subaward_review.cli.options import EXIT_QUARANTINED, common, date_option, say, warn
from subaward_review.cli.progress import working
from subaward_review.cli.review import reader_option, register_first, terms_option
from subaward_review.domain.errors import UsageError
from subaward_review.local_airflow.launcher import LocalAirflow
from subaward_review.store.home import open_home

SAMPLE_HOME = "data/sample-home"


@click.command()
@click.argument("drop", required=False, type=click.Path(exists=True, path_type=Path))
@terms_option
@click.option(
    "--samples",
    is_flag=True,
    help=f"Review the sample invoices, in a home of their own. [default home: ./{SAMPLE_HOME}]",
)
@reader_option
@click.option(
    "--allow-paid",
    is_flag=True,
    help="Run the `model` task, which may cost money. Also needs SUBAWARD_ALLOW_PAID=1.",
)
@date_option("--as-of", "The drop's date. [default: today]")
@common
def command(
    drop: Path | None,
    terms: tuple[Path, ...],
    samples: bool,
    reader: str,
    allow_paid: bool,
    as_of: date | None,
    home: str | None,
    as_json: bool,
) -> None:
    """Run the subaward_review DAG once, with no services.

    DROP, a folder or a file, is first copied into the inbox. Without it the run takes what the inbox holds.
    """
    from subaward_review.local_airflow import night as nightly
    from subaward_review.runs import outcomes
    from subaward_review.runs.run import Run

    if allow_paid or reader == "model":
        require_paid_in_airflow(allow_paid)
    data = project.current() / "data"
    if samples:
        if drop or terms:
            raise UsageError("--samples takes no DROP and no --terms")
        drop, terms = data / "mailbag" / "invoices", (data / "mailbag" / "terms", data / "terms")
        home = home or SAMPLE_HOME
    opened, night = open_home(home), as_of or project.today()
    register_first(opened, terms)
    if drop:
        nightly.copy_in(opened, drop, night, terms)
    with LocalAirflow(opened, SUBAWARD_TASK_RETRIES="0", SUBAWARD_READER=reader) as airflow:
        log = screens.short_path(str(airflow.log))
        warn(f"Running the subaward_review DAG for {night}. Airflow's log: {log}")
        with working("reviewing"):
            dag_run = nightly.NightlyRun(airflow, opened, night, {"reader": reader, "allow_paid": allow_paid})
            # While Airflow starts.
            seed = [nightly.review_seed_corpus(opened, data, night, reader, allow_paid)] if samples else []
            entry, red = dag_run.wait()
    if as_json:
        for each in (entry, *seed):
            results = outcomes.outcomes(Run(opened, each["run_id"]))
            sys.stdout.buffer.writelines(result.json() + b"\n" for result in results)
    else:
        click.echo()
        screens.run_screen(
            opened, entry, (each.result() for each in outcomes.outcomes(Run(opened, entry["run_id"])))
        )
        for tally in (each["score"]["wholly_right"] for each in seed if each["score"]):
            say(
                f"\nThe seed corpus, test invoices that are mostly faulty by design, was reviewed too:"
                f"\n{tally['count']} of {tally['of']} are wholly right against its key."
            )
    if red:
        warn(f"The reviews are stored, but the `alarms` task is red: {screens.command_in(opened, 'alarms')}")
    sys.exit(EXIT_QUARANTINED if entry["counts"]["quarantined"] else 0)


def require_paid_in_airflow(allow_paid: bool) -> None:
    from subaward_review.llm.switches import require_paid

    require_paid(allow_paid)
    if not settings.switch("ALLOW_PAID"):
        raise UsageError("in Airflow, paying also needs SUBAWARD_ALLOW_PAID=1; see docs/paid-model.md")
