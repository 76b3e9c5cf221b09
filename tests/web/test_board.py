import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from fastapi import FastAPI, Header, HTTPException
from fastapi.testclient import TestClient

from subaward_review.alarms import overrides
from subaward_review.alarms.metrics import METRICS
from subaward_review.runs.run import Run
from subaward_review.steps import ledger, notify, score
from subaward_review.store import Store
from subaward_review.web.app import create_app
from subaward_review.web.pages import board
from subaward_review.web.visit import Visitor
from tests.steps.nights import LAST, night, sample_home
from tests.web.visiting import page, press, soup, words


@pytest.fixture
def home(tmp_path):
    return sample_home(tmp_path / "home")


def client_of(home, airflow=None):
    pages = create_app(lambda: Visitor("ana", may_edit=True), "secret", home.root)

    async def as_the_plugin_does(scope, receive, send):
        await pages(scope | ({"airflow": airflow} if airflow else {}), receive, send)

    return TestClient(as_the_plugin_does, headers={"cookie": "_token=t"})


def airflow_with(dag_run_id, error=None):
    """Airflow's REST API, as far as the board uses it, with one failed run."""
    app, runs, now = FastAPI(), "/api/v2/dags/subaward_review/dagRuns", datetime.now(UTC).isoformat()
    run = {
        "dag_run_id": dag_run_id,
        "state": "failed",
        "run_type": "manual",
        "run_after": now,
        "end_date": now,
    }
    tasks = [{"task_id": "plan", "try_number": 1, "map_index": -1}] if error else []

    @app.get(runs)
    def listed(cookie: str = Header()):
        if cookie != "_token=t":
            raise HTTPException(401)
        return {"dag_runs": [run]}

    app.get(runs + "/{id}/taskInstances")(lambda: {"task_instances": tasks})
    app.get(runs + "/{id}/taskInstances/plan/logs/1")(
        lambda: {"content": [{"error_detail": [{"exc_value": error}]}]}
    )
    return app


def test_a_breach_leads_to_its_files_and_outlasts_an_empty_run(home, monkeypatch):
    client = client_of(home)
    assert words(page(client, "/").h1) == "A normal night"
    broken = night(home, broken=0.4, dag_run_id="scheduled__a+b")
    night(home, size=0, trigger="manual")
    monkeypatch.setenv("SUBAWARD_HOME", home.root)
    notify.tell("scheduled__a+b", True, "", None)
    for shown in (page(client, "/"), page(client, "/tab", dag="subaward_review", run="scheduled__a+b")):
        assert words(shown.h1) == "Out of band: Quarantine rate"
        assert len(shown.select(".tile")) + len(shown.select(".unmeasured dt")) == len(METRICS)
        count, name = (words(each) for each in shown.select(".sources li > *")[:2])
        files = page(client, shown.select_one(".sources a")["href"])
        assert [words(each) for each in files.select("tbody .under")] == [name] * int(count)
        assert (
            sum(int(each.text) for each in shown.select(".sources strong"))
            == broken.measures["quarantine_rate"].count
        )
        assert "Not delivered" in words(shown) and "no connection subaward_alarms" in words(shown)
    assert "Quarantine rate" in words(page(client, shown.select_one(".tile.breached")["href"]).h1)
    assert words(page(client, "/tab", dag="other").h1) == "No alarms here"
    assert words(page(client, "/tab", dag="subaward_review", run="later").h1) == "Not judged yet"


def test_a_hold_rate_leads_to_each_senders_invoices(home):
    night(home, held=0.9)
    client = client_of(home)
    first = page(client, "/").select_one(".sources li")
    assert f"night={LAST}&sender=" in first.a["href"]
    assert client.get(first.a["href"]).status_code == 200


def test_airflows_red_run_is_never_a_normal_night(home):
    shown = page(client_of(home, airflow_with("lost", "cannot write the home: Permission denied")), "/")
    assert words(shown.h1) == "The run failed" and "plan failed: cannot write the home" in words(shown)
    night(home, dag_run_id="marked")
    client = client_of(home, airflow_with("marked"))
    assert "marked failed" in words(page(client, "/").select_one(".banner.bad"))
    assert "Failed" in words(page(client, "/runs"))
    assert page(client_of(home, FastAPI()), "/").select(".banner.warn")


def test_a_failure_before_the_plan_breaks_no_page_and_passes(home):
    ledger.run(Run(home, "20260101T000000-abcdef"), "the pool is missing")
    client = client_of(home)
    assert "The pool is missing" in words(page(client, "/").select_one(".banner.bad"))
    assert "not planned" in words(page(client, "/runs")) and page(client, "/metrics/hold_rate")
    night(home)
    assert words(page(client, "/").h1) == "A normal night"


def test_a_failed_run_and_a_silent_scheduler_do_not_look_normal(home, monkeypatch):
    monkeypatch.setattr(score, "run", lambda run: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        night(home, size=0)
    monkeypatch.setattr(board, "_OVERDUE", timedelta(seconds=-1))
    shown = page(client_of(home), "/")
    assert words(shown.h1) == "The run failed" and "ivision by zero" in words(shown)
    assert "No nightly run has ended since" in words(shown)


def test_the_board_answers_when_the_queue_cannot_be_read(home, monkeypatch):
    night(home, broken=0.4)

    def refuse(*_):
        raise OSError("the disk is full")

    monkeypatch.setattr(Store, "workload", refuse)
    shown = page(client_of(home), "/")
    assert words(shown.h1) == "Out of band: Quarantine rate"
    assert "The queue cannot be read: the disk is full" in words(shown) and not shown.select(".watch")


def test_overrides_show_their_values_and_evaluations_can_be_read(home):
    client = client_of(home)
    overrides.record(home, "hold_rate", "set", "Ana", "trial", "2,5%", "40%")
    overrides.record(home, "hold_rate", "clear", "Ana", "done")
    assert "Ana set the band: 2.5% to 40%" in words(page(client, "/metrics/hold_rate"))
    assert "No evaluation yet" in words(page(client, "/evaluations"))
    home.write("evals/2026-01-01-a.json", b"{")
    assert "cannot be read" in words(page(client, "/evaluations"))
    shutil.copy(Path(__file__).with_name("stored_evaluation.json"), f"{home.root}/evals/b.json")
    assert "0/62" in words(page(client, "/evaluations", name="b.json").select_one(".arms"))
    assert client.get("/evaluations?name=../ledger.jsonl").status_code == 404


def test_the_board_opens_on_the_last_run_of_the_latest_night(home):
    night(home, later=1, size=0)
    night(home, later=1, broken=0.4)
    night(home, size=0)
    assert words(page(client_of(home), "/").h1) == "Out of band: Quarantine rate"


def test_a_band_is_overridden_from_its_page(home):
    client = client_of(home)
    shown = page(client, "/metrics/hold_rate")
    refused = soup(press(client, shown, "Set the band", why="Trial", high="0.02"), 400)
    assert "percentage with its sign" in words(refused)
    assert "up to 2%" in press(client, shown, "Set the band", why="Trial", high="2%").text
    assert night(home).gauges["hold_rate"].status == "breached"
