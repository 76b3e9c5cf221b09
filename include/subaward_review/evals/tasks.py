"""The tasks of the `subaward_eval` DAG. Each arm may run on another machine, so they meet in the home."""

import hashlib
from collections.abc import Mapping
from typing import Any

import msgspec

from subaward_review.domain.errors import SubawardError, UsageError
from subaward_review.evals import run
from subaward_review.evals.plan import PAID_ARMS, Plan
from subaward_review.evals.results import Arm
from subaward_review.evals.summary import summary
from subaward_review.llm.switches import paid_in_airflow
from subaward_review.store.home import open_home

Params = Mapping[str, Any]


def free_arms(params: Params) -> list[str]:
    """A wrong path, key or switch fails here, once, before any arm starts."""
    plan, paid = _plan(params), paid_arms(params)
    run.load_set(plan, open_home())
    return [arm for arm in dict.fromkeys(plan.arms) if arm not in paid]


def paid_arms(params: Params) -> list[str]:
    plan = _plan(params)
    arms = [arm for arm in PAID_ARMS if arm in plan.arms]
    if arms and not plan.replay and not paid_in_airflow(scheduled=False, param=params["allow_paid"]):
        raise UsageError(f"the arm {arms[0]} needs the param allow_paid and SUBAWARD_ALLOW_PAID=1, or replay")
    return arms


def score(arms: list[str], params: Params, run_id: str) -> dict[str, str]:
    home, plan = open_home(), _plan(params)
    headlines: dict[str, str] = {}
    invoices = run.load_set(plan, home)
    for arm in arms:
        results = run.run_arm(arm, invoices, plan, home)
        home.write(_part(run_id, arm), msgspec.json.encode(results))
        headlines |= {result.arm: str(result.score.wholly_right) for result in results}
    return headlines


def compare(params: Params, run_id: str) -> tuple[str, str]:
    """Where the evaluation is stored in the home, and its summary."""
    home, plan, results = open_home(), _plan(params), []
    for arm in dict.fromkeys(plan.arms):
        part = home.read(_part(run_id, arm))
        if part is None:
            raise SubawardError(f"the arm {arm} left no result; clear its task and run it again")
        results += msgspec.json.decode(part, type=list[Arm])
    evaluation = run.conclude(run.load_set(plan, home), results)
    warnings = [f"Not read: {refusal}" for refusal in evaluation.unreadable] + evaluation.warnings
    return run.store(evaluation, home), "\n".join([summary(evaluation), *warnings])


def _plan(params: Params) -> Plan:
    # A field left blank in Airflow's form takes its default.
    given = {name: value for name, value in params.items() if value not in (None, "")}
    try:
        return msgspec.convert(given, Plan)
    except msgspec.ValidationError as error:
        raise UsageError(f"the run's params are wrong: {error}") from None


def _part(run_id: str, arm: str) -> str:
    return f"evals/arms/{hashlib.sha256(run_id.encode()).hexdigest()[:16]}/{arm}.json"
