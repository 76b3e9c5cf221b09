"""Airflow's side of `subaward backfill`, which runs this file as a script. As a plugin it does nothing.

It says how this Airflow stands, takes one request, makes one backfill, and reports until that ends: one JSON
line each. If its standard input closes first, the command is gone, and the backfill is cancelled.
"""

import json
import os
import select
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from typing import Any
from zoneinfo import ZoneInfo

DAG_ID = "subaward_review"
#: Shown in Airflow as who started the backfill.
USER = "subaward backfill"
LOOK_EVERY_SECONDS = 1
SCHEDULER_PATIENCE_SECONDS = 180

_UNFINISHED = ("queued", "running")


class Stalled(Exception):
    pass


def _rows(model: Any, *conditions: Any) -> list[Any]:
    import sqlalchemy
    from airflow.utils.session import create_session

    with create_session() as session:
        return list(session.scalars(sqlalchemy.select(model).where(*conditions)))


def _update(model: Any, *conditions: Any, **values: Any) -> None:
    import sqlalchemy
    from airflow.utils.session import create_session

    with create_session() as session:
        session.execute(sqlalchemy.update(model).where(*conditions).values(**values))


def has_scheduler() -> bool:
    from airflow.jobs.job import Job

    return any(job.is_alive() for job in _rows(Job, Job.job_type == "SchedulerJob", Job.state == "running"))


def standing() -> dict[str, bool]:
    from airflow.models.dag import DagModel

    dags = _rows(DagModel, DagModel.dag_id == DAG_ID, ~DagModel.is_stale)
    return {"scheduler": has_scheduler(), "dag": bool(dags), "paused": bool(dags and dags[0].is_paused)}


def set_paused(paused: bool) -> None:
    from airflow.models.dag import DagModel

    _update(DagModel, DagModel.dag_id == DAG_ID, is_paused=paused)


def close_ours(own_scheduler: bool) -> None:
    """As Airflow's Cancel does. Runs under way go on, unless their scheduler stops with the command."""
    from airflow.models.backfill import Backfill
    from airflow.models.dagrun import DagRun
    from airflow.models.taskinstance import TaskInstance
    from airflow.sdk import timezone
    from airflow.utils.state import State

    mine = (Backfill.dag_id == DAG_ID, Backfill.triggering_user_name == USER, Backfill.completed_at.is_(None))
    for backfill in _rows(Backfill, *mine):
        left = (DagRun.backfill_id == backfill.id, DagRun.state.in_(_UNFINISHED[: 1 + own_scheduler]))
        runs = [run.run_id for run in _rows(DagRun, *left)]
        _update(DagRun, *left, state="failed")
        tasks = (TaskInstance.dag_id == DAG_ID, TaskInstance.run_id.in_(runs))
        _update(TaskInstance, *tasks, TaskInstance.state.in_(State.unfinished - {None}), state="failed")
        _update(Backfill, Backfill.id == backfill.id, completed_at=timezone.utcnow())


def create(nights: set[date], zone: ZoneInfo, request: dict[str, Any]) -> int:
    from airflow.models import backfill

    # Airflow makes a run for every night of a range, and allows one backfill at a time. Five years of monthly
    # drops would be 1,800 runs, so its list of nights is narrowed to those that have a drop.
    every_night = backfill._get_info_list
    backfill._get_info_list = lambda **span: [
        info
        for info in every_night(**span)
        if info.logical_date and info.logical_date.astimezone(zone).date() in nights
    ]
    first, last = (datetime(day.year, day.month, day.day, tzinfo=zone) for day in (min(nights), max(nights)))
    return backfill._create_backfill(
        dag_id=DAG_ID,
        from_date=first,
        to_date=last.replace(hour=12),
        max_active_runs=request["parallel"],
        reverse=False,
        dag_run_conf=request["conf"],
        triggering_user_name=USER,
        reprocess_behavior=backfill.ReprocessBehavior.COMPLETED,
        run_on_latest_version=True,
    ).id


def _command_is_gone() -> bool:
    """Waits one look. The command writes nothing after its request, so readable means closed."""
    return bool(select.select([sys.stdin], [], [], LOOK_EVERY_SECONDS)[0])


def run(request: dict[str, Any], tell: Callable[[dict[str, Any]], None]) -> None:
    from airflow.models.dagrun import DagRun

    zone, nights = ZoneInfo(request["zone"]), {date.fromisoformat(each) for each in request["nights"]}
    heard = time.monotonic()

    def states(*conditions: Any) -> dict[date, str]:
        nonlocal heard
        if has_scheduler():
            heard = time.monotonic()
        elif time.monotonic() - heard > SCHEDULER_PATIENCE_SECONDS:
            raise Stalled(f"no scheduler has run for {SCHEDULER_PATIENCE_SECONDS} seconds")
        if standing()["paused"]:
            raise Stalled(f"{DAG_ID} was paused, so its runs would wait for ever")
        runs = _rows(DagRun, DagRun.dag_id == DAG_ID, DagRun.logical_date.is_not(None), *conditions)
        return {each.logical_date.astimezone(zone).date(): each.state for each in runs}

    # Airflow would pass over a night whose run is still going.
    while nights & states(DagRun.state.in_(_UNFINISHED)).keys():
        tell({"waiting": True})
        if _command_is_gone():
            return
    backfill_id = create(nights, zone, request)
    while not _command_is_gone():
        now = states(DagRun.backfill_id == backfill_id)
        tell({"runs": {str(night): state for night, state in now.items()}})
        if not set(now.values()) & set(_UNFINISHED):
            return


def main() -> None:
    # Airflow logs to standard output, so the reports get it to themselves.
    reports = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)

    def tell(report: dict[str, Any]) -> None:
        print(json.dumps(report), file=reports)

    from airflow.exceptions import AirflowException

    command, found = os.getppid(), standing()
    tell(found)
    if not (line := sys.stdin.readline()):
        return
    request = json.loads(line)
    own_scheduler = bool(request["own_services"])
    close_ours(own_scheduler)
    try:
        if own_scheduler:
            set_paused(False)
        run(request, tell)
    except (AirflowException, Stalled, ValueError) as error:
        tell({"error": str(error)})
    finally:
        close_ours(own_scheduler)
        if own_scheduler:
            set_paused(found["paused"])
        # A command that was killed outright could not stop its services.
        for group in request["own_services"] if os.getppid() != command else ():
            with suppress(ProcessLookupError):
                os.killpg(group, signal.SIGKILL)


if __name__ == "__main__":
    main()
