"""`subaward alarms`: a night's metrics against their bands, and a person's change to a band."""

import click

from subaward_review.alarms import history, notice, overrides
from subaward_review.alarms.judgement import Judgement
from subaward_review.cli import screens
from subaward_review.cli.options import common, emit, say, tell
from subaward_review.domain.errors import SubawardError, UsageError
from subaward_review.store import ledger
from subaward_review.store.home import Home, open_home

_DONE = {
    "set": "is held against this band",
    "clear": "gets its band from earlier nights again",
    "relearn": "learns a new band",
}


@click.command()
@click.argument("run", required=False)
@click.option("--set", metavar="METRIC", help="Fix a metric's band, with --low, --high or both.")
@click.option("--low", default="", metavar="VALUE", help="Such as 5%, or 20 for a count.")
@click.option("--high", default="", metavar="VALUE")
@click.option("--clear", metavar="METRIC", help="Go back to the band that earlier nights give.")
@click.option("--relearn", metavar="METRIC", help="Accept a new normal: forget the metric's history.")
@click.option("--by", default="", metavar="NAME", help="Who changed the band.")
@click.option("--why", default="", metavar="TEXT", help="The reason, for the ledger.")
@common
def command(
    run: str | None, low: str, high: str, by: str, why: str, home: str | None, as_json: bool, **metrics: str
) -> None:
    """Show a night's metrics against their bands, or change a band.

    RUN is the run's id, Airflow's id for it, or its night. The default is the last run. The
    figures are those of the run's whole night, up to that run.
    """
    asked = {action: name for action, name in metrics.items() if name}
    if len(asked) + bool(run) > 1 or ((low or high) and "set" not in asked):
        raise UsageError("give one of RUN, --set, --clear and --relearn; --low and --high go with --set")
    opened = open_home(home)
    if asked:
        ((action, name),) = asked.items()
        if not by or not why:
            raise UsageError("a change of band goes in the ledger, so it needs --by and --why")
        entry = overrides.record(opened, name, action, by, why, low, high)
        tell(as_json, entry, f"Recorded. From the next run, {name} {_DONE[action]}.")
    elif as_json:
        judgement = _judgement(opened, run)
        emit(*(notice.fields(judgement, gauge) for gauge in judgement.known))
    else:
        _screen(_judgement(opened, run))


def _judgement(home: Home, wanted: str | None) -> Judgement:
    runs = history.runs_in(ledger.entries(home, "run"))
    named = [
        run for run in runs if wanted in (None, "last", *map(run.get, ("run_id", "dag_run_id", "night")))
    ]
    if not named:
        raise SubawardError(f"the ledger of {home.root} has no run {repr(wanted) if wanted else 'yet'}")
    judgement = history.stored(home, named[-1]["run_id"])
    if judgement is None:
        cause = "; ".join(named[-1]["errors"]) or "its `alarms` task has not finished"
        raise SubawardError(f"run {named[-1]['run_id']} was not judged: {cause}")
    return judgement


def _screen(judgement: Judgement) -> None:
    say(f"{notice.headline(judgement)}.")
    run = f"{judgement.setup.series} run {judgement.run_id}"
    say(f"Night {judgement.night}, {run}: {notice.tally(judgement)}.\n")
    rows = []
    for each in judgement.known:
        status = "BREACHED" if each.status == "breached" else notice.status_text(each)
        value = each.value_text if each.measure else "-"
        rows.append((each.name, status, value, each.sample, each.band_text or each.reason))
    screens.table(("Metric", "Status", "Value", "Sample", "Band"), rows, right=(2,))
    for paragraph in notice.paragraphs(judgement):
        say()
        for position, line in enumerate(paragraph.split("\n")):
            screens.wrapped(line, 2 * bool(position), 2)
