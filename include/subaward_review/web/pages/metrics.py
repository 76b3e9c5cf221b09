"""One metric night by night, a person's change to its band, and the evaluations of the readers."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

import msgspec
from fastapi import APIRouter, HTTPException, Response

from subaward_review.alarms import history, overrides
from subaward_review.alarms.bands import Band
from subaward_review.alarms.metrics import METRICS
from subaward_review.domain.errors import UsageError
from subaward_review.evals import summary
from subaward_review.evals.results import Evaluation
from subaward_review.store import ledger
from subaward_review.web.pages.board import chosen_run, nights_around, runs_of
from subaward_review.web.visit import Editing, Text, Visit, Visiting

router = APIRouter()

_ON_A_CHART = timedelta(69)


@router.get("/metrics/{name}")
def metric(visit: Visiting, name: str, run: str = "", saved: bool = False) -> Response:
    return _metric(visit, name, run, saved=saved, typed={})


def _metric(visit: Visit, name: str, run: str, **said: Any) -> Response:
    runs, judged = [each for each in runs_of(visit.home) if each["status"] == "success"], []
    if entry := chosen_run(runs, run):
        night, nights = nights_around(runs, entry)
        judged = history.between(visit.home, nights, night - _ON_A_CHART, night)
    shown = [each for each in judged if name in each.gauges]
    if not shown or name not in METRICS:
        raise HTTPException(404, "That run has no such metric.")
    entries = ledger.entries(visit.home, overrides.KIND)
    edits = [
        (each, Band(each.get("low"), each.get("high"), "")) for each in entries if each["metric"] == name
    ]
    override = overrides.in_force(entries).bands.get(name)
    return visit.page("metric.html", name=name, nights=shown, override=override, edits=edits, **said)


@router.post("/metrics/{name}/band")
def change_band(
    visit: Editing,
    name: str,
    action: Text = "",
    why: Text = "",
    low: Text = "",
    high: Text = "",
    run: Text = "",
) -> Response:
    try:
        overrides.record(visit.home, name, action, visit.visitor.name, why, low, high)
    except UsageError as error:
        return _metric(visit, name, run, problem=error, typed={"why": why, "low": low, "high": high})
    return visit.redirect(f"/metrics/{name}", run=run, saved=1)


@router.get("/evaluations")
def evaluations(visit: Visiting, name: str = "") -> Response:
    files = [each for each in visit.home.entries("evals") if each.path.count("/") == 1]
    names = [each.path.removeprefix("evals/") for each in sorted(files, key=lambda each: -each.modified_ns)]
    if name and name not in names:
        raise HTTPException(404, "There is no such evaluation.")
    name, shown = name or next(iter(names), ""), None
    if name:
        with suppress(msgspec.DecodeError, UnicodeError):
            shown = msgspec.json.decode(visit.home.read(f"evals/{name}") or b"", type=Evaluation)
    return visit.page("evaluations.html", names=names, name=name, evaluation=shown, summary=summary)
