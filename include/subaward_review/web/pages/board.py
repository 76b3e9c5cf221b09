"""The board, for the latest night or for one run, and the history of runs."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from fastapi import APIRouter, Response

from subaward_review.alarms import history, measures, notice
from subaward_review.alarms.judgement import Gauge, Judgement
from subaward_review.alarms.metrics import share_name
from subaward_review.domain.errors import SubawardError
from subaward_review.domain.review import VERDICTS, WITHIN_BUDGET
from subaward_review.office import portfolio
from subaward_review.office.originals import senders_of
from subaward_review.steps import notify
from subaward_review.steps.alarms import NEAR_DUE_DAYS
from subaward_review.store import Store, ledger
from subaward_review.store.home import Home
from subaward_review.store.ledger import Entry
from subaward_review.store.queries import Refusal
from subaward_review.web import airflow_runs
from subaward_review.web.airflow_runs import DagRun
from subaward_review.web.visit import DAG_ID, Visit, Visiting, or_404

router = APIRouter()

_ROWS = 8
_ON_A_TILE = timedelta(34)
# A nightly run is due every day, and may take some hours.
_OVERDUE = timedelta(hours=30)
#: For the metrics that count invoices in the queue, the words of their outcome that mark them.
_CAUSES = {
    "hold_rate": "HOLD",
    "received": "",
    "disagreement": "",
    "lines_unread": "unread",
    "lines_uncertain": "reading-uncertain",
} | {share_name(each): "HOLD" if each == WITHIN_BUDGET else each for each in VERDICTS}

Nights = dict[date, list[Entry]]


@dataclass(frozen=True)
class RunRow:
    entry: Entry
    judgement: Judgement | None
    #: Airflow's run, where that is red.
    red: DagRun | None

    @property
    def night(self) -> date:
        return history.night_of(self.entry)

    @property
    def failed(self) -> bool:
        """A breach turns Airflow's run red too, and that is no failure."""
        is_breach = self.judgement and self.judgement.alarming
        return self.entry["status"] != "success" or bool(self.red and not is_breach)

    @property
    def outlook(self) -> tuple[str, str]:
        if self.entry["status"] == "interrupted":
            return "bad", "The run was interrupted"
        if self.failed:
            return "bad", "The run failed"
        return notice.outlook(self.judgement) if self.judgement else ("none", "Reviewed, and not judged")


def _rows(home: Home, runs: Sequence[Entry], dag_runs: dict[str, DagRun] | None) -> list[RunRow]:
    red = {id: each for id, each in (dag_runs or {}).items() if each.state == "failed"}
    return [
        RunRow(run, history.stored(home, run["run_id"]), red.get(run.get("dag_run_id", ""))) for run in runs
    ]


def runs_of(home: Home) -> list[Entry]:
    return history.runs_in(ledger.entries(home, "run"))


def chosen_run(runs: Sequence[Entry], run_id: str) -> Entry | None:
    """By default the latest night's last run. A command, a backfill or an earlier night does not displace it."""
    if run_id:
        return or_404([each for each in runs if each["run_id"] == run_id], "The ledger has no such run.")[0]
    nightly = [each for each in runs if history.series_of(each) == "nightly"] or runs
    # A run that failed before it had a night would otherwise outrank the next, which reviews the day before.
    dated = [each for each in nightly if each.get("night") or each is nightly[-1]]
    return max(dated, key=lambda each: (history.night_of(each), each["entry"]), default=None)


def nights_around(runs: Sequence[Entry], run: Entry) -> tuple[date, Nights]:
    """A run's night, and all the nights of its series. Its own night ends with it."""
    night, nights = history.night_of(run), history.by_night(runs, history.series_of(run))
    nights[night] = [each for each in nights[night] if each["entry"] <= run["entry"]]
    return night, nights


@router.get("/runs")
def run_history(visit: Visiting) -> Response:
    runs = runs_of(visit.home)
    paging = visit.paged(runs[::-1])
    rows = _rows(visit.home, paging.rows, airflow_runs.latest(visit.request))
    return visit.page("runs.html", runs=runs, rows=rows, paging=paging)


@router.get("/")
def board(visit: Visiting, run: str = "") -> Response:
    runs = runs_of(visit.home)
    entry = chosen_run(runs, run)
    dag_runs = airflow_runs.latest(visit.request, entry.get("dag_run_id", "") if entry and run else "")
    ended = [each for each in (dag_runs or {}).values() if each.end_date and not each.is_backfill]
    last = None if run else max(ended, key=lambda each: each.end_date or each.run_after, default=None)
    return _board(visit, runs, entry, dag_runs, last)


@router.get("/tab")
def tab(visit: Visiting, dag: str = "", run: str = "") -> Response:
    """Airflow shows a plugin's tab on every DAG and every run."""
    if dag != DAG_ID:
        said = f"Alarm bands watch the {DAG_ID} DAG only."
        return visit.page("message.html", title="No alarms here", said=said)
    if not run:
        return board(visit)
    runs, dag_runs = runs_of(visit.home), airflow_runs.latest(visit.request, run)
    entry = next((each for each in reversed(runs) if each.get("dag_run_id") == run), None)
    dag_run = (dag_runs or {}).get(run)
    if entry is None and not (dag_run and dag_run.state == "failed"):
        said = "This run is not in the ledger yet. Its alarms appear here once it has ended."
        return visit.page("message.html", title="Not judged yet", said=said)
    return _board(visit, runs, entry, dag_runs, dag_run)


def _board(
    visit: Visit,
    runs: list[Entry],
    entry: Entry | None,
    dag_runs: dict[str, DagRun] | None,
    last: DagRun | None,
) -> Response:
    if entry is None:
        if causes := _failure(visit, runs, [], last):
            return visit.page("message.html", title="The run failed", said=" ".join(causes))
        return visit.redirect("/queue")
    night, nights = nights_around(runs, entry)
    tonight = _rows(visit.home, nights[night], dag_runs)
    recent = history.between(visit.home, nights, night - _ON_A_TILE, night)
    judgement = recent[-1] if recent and recent[-1].night == night else None
    tone, headline = notice.outlook(judgement) if judgement else tonight[-1].outlook
    cautions = list(judgement.cautions) if judgement else []
    if causes := _failure(visit, runs, tonight[-1:], last):
        tone, headline = tonight[-1].outlook if tonight[-1].failed else ("bad", "The run failed")
    cautions += ["An earlier run of this night failed."] * any(each.failed for each in tonight[:-1])
    cautions += ["Airflow did not give the state of its runs."] * (dag_runs is None)
    if cautions and tone != "bad":
        tone, headline = "warn", notice.NEEDS_A_LOOK if tone == "good" else headline
    try:
        office = _office(visit, nights, night, judgement)
    except (SubawardError, OSError) as error:
        # A home that cannot be written is just when the board must still answer.
        office = {}
        cautions.append(f"The queue cannot be read: {error}")
    month = [each for each in runs if history.night_of(each) >= visit.today.replace(day=1)]
    collected = [each["at"] for each in runs if each.get("trigger") in ("scheduled", "manual")]
    overdue = collected and visit.now - datetime.fromisoformat(collected[-1]) > _OVERDUE
    earlier = [own[-1] for day, own in nights.items() if day < night]
    return visit.page(
        "board.html",
        runs=runs,
        night=night,
        series=history.series_of(entry),
        entry=entry,
        banner=(tone, headline, causes + cautions),
        counts=measures.counted(nights[night]),
        main=measures.busiest([each for each in nights[night] if each["status"] == "success"] or [entry]),
        judgement=judgement,
        recent=recent,
        earlier=earlier,
        later=[own[-1] for day, own in nights.items() if day > night],
        silent_since=collected[-1] if overdue else None,
        this_month=measures.counted([each for each in month if history.series_of(each) != "backfill"]),
        rows=(_rows(visit.home, earlier[-_ROWS:], dag_runs) + tonight)[::-1][:_ROWS],
        deliveries=notify.deliveries(visit.home),
        **office,
    )


def _failure(visit: Visit, runs: Sequence[Entry], shown: list[RunRow], dag_run: DagRun | None) -> list[str]:
    """Why the run that Airflow ended last, or the one shown, failed. Nothing where both went well."""
    if dag_run:
        entries = [each for each in runs if each.get("dag_run_id") == dag_run.dag_run_id][-1:]
        shown = _rows(visit.home, entries, {dag_run.dag_run_id: dag_run}) + shown
        if dag_run.state == "failed" and not entries:
            return [airflow_runs.cause(visit.request, dag_run), "It left nothing in the ledger."]
    for row in shown:
        if row.failed:
            logged = [airflow_runs.cause(visit.request, row.red)] if row.red else []
            return [*row.entry["errors"], *logged] or ["No cause was recorded."]
    return []


def _office(visit: Visit, nights: Nights, night: date, judgement: Judgement | None) -> dict[str, Any]:
    """All that the board takes from the store, and not from the ledger."""
    store, breaches = visit.store, judgement.breaches if judgement else ()
    unread = len(store.quarantined())
    return {
        "work": store.workload(visit.today, visit.today + timedelta(NEAR_DUE_DAYS)),
        "unread": unread,
        "is_new": not unread and not store.count("all"),
        "registered": len(store.register().entries),
        "silent": portfolio.chosen(portfolio.portfolio(store, visit.today, registered_only=True), "silent"),
        "silent_days": portfolio.SILENT_AFTER.days,
        "refused": _refused(store, nights[night]),
        "behind": {each.name: _behind(store, each, nights, night) for each in breaches},
        "causes_of": _CAUSES,
    }


def _refused(store: Store, runs: Sequence[Entry]) -> list[Refusal]:
    """Each file once, from the runs that quarantined anything new."""
    fresh = [run for run in reversed(runs) if measures.counted([run])["quarantined"]]
    return list({each.id: each for run in fresh for each in store.quarantined(run["run_id"])}.values())


def _behind(store: Store, gauge: Gauge, nights: Nights, last: date) -> list[tuple[str, Counter[Any]]]:
    """The senders behind a breach, most first, each with its count on each night and in each run."""
    during = [night for night in nights if (gauge.since or last) <= night <= last]
    found: dict[str, Counter[Any]] = defaultdict(Counter)
    for night in [each for each in during if measures.counted(nights[each])["received"]][-_ROWS:]:
        if gauge.name == "quarantine_rate":
            files = _refused(store, nights[night])
            senders = senders_of(store, [each.id for each in files])
            for file in files:
                # Without its row, so that "row 35: no amount" and "row 37: no amount" are one reason.
                reason = file.reason.split(": ", 1)[-1] if file.reason.startswith("row ") else file.reason
                found[senders.get(file.id) or f"Sender unknown: {reason}"][night, file.run_id] += 1
        elif gauge.name in _CAUSES:
            for row in store.queue("all", night=night, cause=_CAUSES[gauge.name]):
                found[row.subrecipient][night, ""] += 1
    return sorted(found.items(), key=lambda each: -each[1].total())
