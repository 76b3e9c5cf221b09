"""Airflow's own word on a run, from its public REST API. The ledger cannot know of a run that could not write to it."""

from datetime import datetime
from typing import Any
from urllib.parse import quote

import anyio.from_thread
import httpx
import msgspec
from fastapi import Request

from subaward_review.web.visit import DAG_ID

_LATEST_RUNS = 40


class DagRun(msgspec.Struct, frozen=True):
    dag_run_id: str
    #: queued, running, success or failed.
    state: str
    run_type: str
    run_after: datetime
    end_date: datetime | None = None
    conf: dict[str, Any] | None = None

    @property
    def is_backfill(self) -> bool:
        return self.run_type == "backfill" or "drop" in (self.conf or {})


def _get(request: Request, path: str, **query: str | int) -> Any:
    """Asked in this process, with the visitor's own login. None where Airflow gives no answer."""
    root = request.scope.get("root_path", "").rpartition("/")[0]
    headers = {name: request.headers[name] for name in ("cookie", "authorization") if name in request.headers}

    async def ask() -> httpx.Response:
        transport = httpx.ASGITransport(request.scope["airflow"], raise_app_exceptions=False)
        origin = f"{request.url.scheme}://{request.url.netloc}"
        async with httpx.AsyncClient(transport=transport, base_url=origin) as client:
            address = f"{root}/api/v2/dags/{DAG_ID}/dagRuns{path}"
            return await client.get(address, params=query, headers=headers | {"accept": "application/json"})

    reply = anyio.from_thread.run(ask)
    return reply.json() if reply.is_success else None


def latest(request: Request, also: str = "") -> dict[str, DagRun] | None:
    """The latest runs and one more by its id, newest first. None where Airflow was asked and did not answer."""
    if "airflow" not in request.scope:
        return {}
    found = _get(request, "", order_by="-run_after", limit=_LATEST_RUNS)
    if found is None:
        return None
    runs = [*found["dag_runs"], *filter(None, [also and _get(request, f"/{quote(also, safe='')}")])]
    return {each.dag_run_id: each for each in msgspec.convert(runs, list[DagRun])}


def cause(request: Request, run: DagRun) -> str:
    """The error in the log of the first task that failed."""
    path = f"/{quote(run.dag_run_id, safe='')}/taskInstances"
    tasks = _get(request, path, state="failed", order_by="start_date")
    if tasks is None:
        return "Airflow has the run as failed. Its tasks' logs give the cause."
    for task in tasks["task_instances"][:1]:
        attempt = f"{path}/{task['task_id']}/logs/{task['try_number']}"
        log = _get(request, attempt, map_index=task["map_index"])
        lines = [each for each in (log or {}).get("content", ()) if isinstance(each, dict)]
        errors = [each["error_detail"][0]["exc_value"] for each in lines if each.get("error_detail")]
        failed = f"The task {task['task_id']} failed"
        if errors:
            return f"{failed}: {errors[-1][:400]}"
        return f"{failed}, and its log gives no error: it was stopped, or marked failed"
    return "No task failed: the run was marked failed in Airflow, or ran out of time."
