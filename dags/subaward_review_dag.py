"""
### The nightly review

A run collects the mailbox, then takes the drop `inbox/YYYY-MM-DD/` of its data interval, and any file that came
late or loose. A backfill's run takes only its own drop. `model` is skipped unless the paid switches are on.
"""

import hashlib
from datetime import UTC, date, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from airflow import sdk
from airflow.sdk import Param, dag, task, task_group
from airflow.sdk.exceptions import AirflowFailException, AirflowNotFoundException, AirflowSkipException

from subaward_review import aside, project, readers, settings

if TYPE_CHECKING:
    from subaward_review.runs.run import Run


def subaward_review() -> None:
    @task_group(group_id="shard")
    def each_shard(shard: Any) -> None:
        ingest(shard) >> validate(shard) >> [rules(shard), read(shard), model(shard)]

    shards, scored, judged = plan(), score(), alarms()
    collect() >> shards
    each_shard.expand(shard=shards) >> recheck() >> scored >> ledger() >> judged
    # `ledger` succeeds after a failure too. Through this edge the failure reaches the leaf, and the run is red.
    scored >> judged


Counts = dict[str, int]


@task
def collect(dag_run: Any = None) -> int:
    from airflow.providers.imap.hooks.imap import ImapHook

    from subaward_review.steps import mailbox

    if is_backfill(dag_run) or not (account := connection(mailbox.CONNECTION)):
        raise AirflowSkipException(f"This is a backfill, or there is no connection {mailbox.CONNECTION}.")
    return mailbox.run(this_run(planning=True), account, lambda: ImapHook(mailbox.CONNECTION))


# The inbox is reviewed whatever became of the mailbox.
@task(trigger_rule="all_done")
def plan(dag_run: Any = None, params: Any = None, ti: Any = None) -> list[int]:
    run = this_run(planning=True)
    ti.xcom_push("run", run.id)
    # A scheduled run's logical date is the start of its interval. An undated manual run has neither.
    night, kind = (
        (dag_run.logical_date or dag_run.run_after).astimezone(project.zone()).date(),
        dag_run.run_type,
    )
    if params["drop"]:
        night, kind = date.fromisoformat(params["drop"]), "backfill"
    return aside.call(
        "subaward_review.steps.plan:for_airflow", run, night, kind, dag_run.run_id, dict(params)
    )


@task
def ingest(shard: int) -> Counts:
    return step("ingest", unfinished(), shard)


@task
def validate(shard: int) -> Counts:
    return step("validate", unfinished(), shard, project.expectations(Path(__file__).parents[1]))


@task
def rules(shard: int) -> Counts:
    return step("rules", unfinished(), shard)


@task
def read(shard: int) -> Counts:
    return step("read", unfinished(), shard)


@task(pool="subaward_model")
def model(shard: int) -> Counts:
    run = unfinished()
    if not run.options.paid:
        raise AirflowSkipException("The paid model is off; see docs/paid-model.md.")
    if not settings.switch("ALLOW_PAID"):
        raise AirflowFailException("This run was planned as paid, but SUBAWARD_ALLOW_PAID is not 1 here.")
    return step("model", run, shard)


@task(trigger_rule="none_failed")
def recheck() -> Counts:
    return step("recheck", unfinished())


@task
def score() -> Counts:
    return step("score", unfinished())


@task(trigger_rule="all_done")
def ledger() -> dict[str, Any]:
    from subaward_review.steps import ledger

    entry = ledger.run(this_run())
    return {"entry": entry["entry"], "status": entry["status"]}


@task(trigger_rule="none_failed", retries=0)
def alarms() -> None:
    from subaward_review.alarms import notice

    judgement = step("alarms", this_run())
    print(
        f"{notice.headline(judgement)}: {notice.tally(judgement)}.", *notice.paragraphs(judgement), sep="\n"
    )
    if judgement.alarming:
        raise AirflowFailException(f"{notice.headline(judgement)}. The night's reviews are stored.")


def step(name: str, *arguments: object) -> Any:
    """Runs `steps/NAME.py`. Under `subaward night` that is in a process which got ready while Airflow started."""
    return aside.call(f"subaward_review.steps.{name}:run", *arguments)


def this_run(planning: bool = False) -> "Run":
    """The id is derived, so that a retry finds the same run and `ledger` finds one that `plan` left."""
    from subaward_review.runs.run import Run
    from subaward_review.store.home import open_home

    context = sdk.get_current_context()
    planned = None if planning else context["ti"].xcom_pull("plan", key="run", map_indexes=-1)
    dag_run = context["dag_run"]
    digest = hashlib.sha256(f"{dag_run.run_id} {dag_run.run_after} {dag_run.clear_number}".encode())
    return Run(open_home(), planned or f"{dag_run.run_after:%Y%m%dT%H%M%S}-{digest.hexdigest()[:6]}")


def unfinished() -> "Run":
    run = this_run()
    if run.finished:
        raise AirflowSkipException("This run is in the ledger. Clear it from `plan` to review again.")
    return run


def is_backfill(dag_run: Any) -> bool:
    """By its type and not its id: a night that a backfill reprocesses keeps the id `scheduled__...`."""
    return dag_run.run_type == "backfill" or bool((dag_run.conf or {}).get("drop"))


def connection(name: str) -> sdk.Connection | None:
    try:
        return sdk.Connection.get(name)
    except AirflowNotFoundException:
        return None


def tell_the_office(context: Any, failed: bool) -> None:
    """A plain function, since `airflow dags test`, and so `subaward night`, cannot call a BaseNotifier."""
    from subaward_review.steps import notify

    # One fault in a backfill would be told for each of its nights.
    if "dag_run" in context and is_backfill(context["dag_run"]):
        return
    to, address = connection(notify.CONNECTION), sdk.conf.get("api", "base_url", fallback="")
    notify.tell(context["run_id"], failed, address, partial(send, to) if to else None)


def send(to: Any, message: Any) -> None:
    from airflow.providers.smtp.hooks.smtp import SmtpHook

    from subaward_review.steps import notify

    class Mailer(SmtpHook):
        @property
        def smtp_starttls(self) -> bool:
            """The hook would ask for STARTTLS inside SSL too, which every server refuses."""
            return super().smtp_starttls and not self.use_ssl

    if to.conn_type != "smtp":
        notify.post(to, message)
        return
    with Mailer(to.conn_id) as smtp:
        smtp.send_email_smtp(to=notify.recipients(to), subject=message.subject, html_content=message.html)


dag(
    # At midnight, so that a run's data interval is exactly its drop's day.
    schedule=sdk.CronDataIntervalTimetable("0 0 * * *", timezone=project.zone().key),
    start_date=datetime(1999, 12, 31, tzinfo=UTC),
    catchup=False,
    max_active_runs=1,
    default_args={"retries": settings.parsed("TASK_RETRIES", int, 2), "retry_delay": timedelta(seconds=10)},
    params={
        "reader": Param(settings.text("READER") or readers.DEFAULT, type="string", enum=list(readers.NAMES)),
        "allow_paid": Param(False, "Also needs SUBAWARD_ALLOW_PAID=1 where the tasks run.", type="boolean"),
        "drop": Param(
            None, "Review this day's drop alone, as a backfill.", type=["string", "null"], format="date"
        ),
        "paid_while": Param(
            "", "Set by `subaward backfill`, whose runs pay only while it lives.", type=["string", "null"]
        ),
    },
    on_failure_callback=partial(tell_the_office, failed=True),
    on_success_callback=partial(tell_the_office, failed=False),
    tags=["subaward"],
    doc_md=__doc__,
)(subaward_review)()
