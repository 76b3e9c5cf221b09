"""`alarms`: hold a finished run's night against the nights before it. Its reviews are stored already."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from subaward_review import settings
from subaward_review.alarms import history, measures, overrides, setups
from subaward_review.alarms.history import runs_in, stored
from subaward_review.alarms.judgement import HISTORY, Judgement, Night, judge
from subaward_review.alarms.measures import graded, share
from subaward_review.alarms.metrics import Measure
from subaward_review.domain.errors import SubawardError
from subaward_review.runs.run import Run
from subaward_review.store import Store, ledger
from subaward_review.store.home import Home
from subaward_review.store.ledger import Entry
from subaward_review.text.words import plural

if TYPE_CHECKING:
    from subaward_review.alarms.canary import Result

#: An invoice is near its due date from this many days before it.
NEAR_DUE_DAYS = 5


def run(run: Run) -> Judgement:
    """A run is judged once: a retry, or a cleared task, gets the same judgement."""
    home = run.home
    if judged := stored(home, run.id):
        return judged
    entries = ledger.entries(home)
    entry = next((each for each in runs_in(entries) if each["run_id"] == run.id), None)
    if entry is None or entry["status"] != "success":
        raise SubawardError(f"run {run.id} did not finish, so it has no metrics to judge")
    day, series = history.night_of(entry), history.series_of(entry)
    finished = [each for each in runs_in(entries[: entry["entry"]]) if each["status"] == "success"]
    nights = history.by_night(finished, series)
    runs, earlier = nights[day], history.between(home, nights, day - HISTORY, day)
    before = [each for each in earlier if each.night < day]
    since = entries[before[-1].entry if before else 0 : entry["entry"]]
    canary, last_canary = _canaries(run, entry, nights) if series == "nightly" else (None, None)
    setup = setups.setup_of(measures.busiest(runs), series, canary.data_set if canary else "")

    whole = any(each["trigger"] in ("scheduled", "backfill") for each in runs)
    taken = measures.of_runs(runs) | _canary_measures(canary, last_canary)
    received = {each.night: "received" in each.measures for each in before}
    taken["empty_nights"] = measures.gap(day, whole, received | {day: isinstance(taken["received"], Measure)})
    taken |= _office_measures(home, series, day, since)
    today = datetime.now(ZoneInfo(settings.text("TIMEZONE") or "UTC")).date()
    night = Night(day, setup, taken, whole, past=day < today or series == "command")
    changes = _changes(setup, runs, before, nights, since) + _canary_changes(canary, last_canary)
    judged = Judgement(
        run_id=run.id,
        entry=entry["entry"],
        night=day,
        setup=setup,
        measures={name: each for name, each in taken.items() if isinstance(each, Measure)},
        gauges=judge(night, earlier, overrides.in_force(entries)),
        changes=tuple(dict.fromkeys(changes)),
        cautions=_cautions(runs),
    )
    run.save("alarms", judged)
    return judged


def mailbox_problems(runs: Sequence[Entry]) -> list[str]:
    """From the last run that collects: an upload says nothing about the mailbox."""
    collecting = [each for each in runs if each.get("trigger") != "upload"]
    return [each for run in collecting[-1:] for each in run["warnings"] if "mailbox" in each]


def _cautions(runs: Sequence[Entry]) -> tuple[str, ...]:
    said = [f"{each[:1].upper()}{each[1:].rstrip('.')}." for each in mailbox_problems(runs)]
    if any(0 < each["counts"]["quarantined"] == each["counts"]["received"] for each in runs):
        said.append("Every file of a run was quarantined.")
    return tuple(said)


def _canaries(
    run: Run, entry: Entry, nights: dict[date, list[Entry]]
) -> "tuple[Result | None, Result | None]":
    """This night's result and the last earlier night's. Somebody is waiting for an upload, so it makes none."""
    from subaward_review.alarms import canary
    from subaward_review.runs.cost_readings import free_reader

    def last(runs: list[Entry]) -> canary.Result | None:
        made = (each["run_id"] for each in reversed(runs) if each["trigger"] != "upload")
        return next(filter(None, (Run(run.home, id).load("canary", canary.Result) for id in made)), None)

    if entry["trigger"] != "upload":
        run.save("canary", canary.run(run.home, free_reader(run.options.reader)))
    day = history.night_of(entry)
    return last(nights[day]), last([each for night, runs in nights.items() if night < day for each in runs])


def _canary_measures(now: "Result | None", before: "Result | None") -> dict[str, Measure | str]:
    skipped = "the canary runs only in the nightly DAG"
    measures = graded(now.score if now else None, "canary_", skipped)
    if now and before and now.data_set == before.data_set:
        return measures | {"canary_changed": Measure(*now.changed_since(before))}
    return measures | {"canary_changed": "this is the first run of this canary set" if now else skipped}


def _canary_changes(now: "Result | None", before: "Result | None") -> list[str]:
    """The canary uses the reader and every rulebook, even on a night that used none of them."""
    if now is None or before is None:
        return []
    found = [f"The reader was {before.reader} and is now {now.reader}."] * (now.reader != before.reader)
    old = {label.split()[0]: label for label in before.rulebooks}
    return found + [
        f"The rulebook was {old[name]} and is now {label}."
        for label in now.rulebooks
        if old.get(name := label.split()[0], label) != label
    ]


def _office_measures(
    home: Home, series: str, night: date, since: Sequence[Entry]
) -> dict[str, Measure | str]:
    """What the runs' entries cannot say: how the queue and its people stand."""
    if series == "backfill":
        return dict.fromkeys(("near_due", "overturned", "empty_nights"), "a backfill has no such figure")
    decisions = [each for each in since if each["kind"] == "decision" and each["action"] != "dismissed"]
    corrected = {each["id"] for each in decisions if each["action"] == "corrected" and not each.get("values")}
    decided = {each["id"] for each in decisions}
    soon, yesterday = night + timedelta(NEAR_DUE_DAYS), night - timedelta(1)
    with Store(home) as store:
        still_open = store.count("open", due_by=soon) - store.count("open", due_by=yesterday)
        falling_due = store.count("all", due_by=soon) - store.count("all", due_by=yesterday)
    return {
        "near_due": share(still_open, falling_due, f"nothing falls due within {NEAR_DUE_DAYS} days"),
        "overturned": share(len(corrected), len(decided), "nobody has decided since the night before"),
    }


def _changes(
    setup: setups.Setup,
    runs: Sequence[Entry],
    earlier: Sequence[Judgement],
    nights: dict[date, list[Entry]],
    since: Sequence[Entry],
) -> list[str]:
    if not earlier:
        return []
    last = next((each for each in reversed(earlier) if "hold_rate" in each.measures), earlier[-1])
    found = setups.differences(setup, last.setup)
    if subawards := {name for each in since if each["kind"] == "terms" for name in each["versions"]}:
        found.append(f"The terms of {plural(len(subawards), 'subaward')} were changed.")
    found += [
        f"The band of {each['metric']} was changed." for each in since if each["kind"] == overrides.KIND
    ]
    known = {each for run in nights[last.night] for each in run["warnings"]}
    found += [f"A new warning: {each}" for run in runs for each in run["warnings"] if each not in known]
    now, then = measures.counted(runs), measures.counted(nights[last.night])
    for name, count in now.items():
        grew = count >= 5 and count * then["reviewed"] > 3 * (then[name] + 1) * now["reviewed"]
        if grew and name.startswith("findings "):
            found.append(
                f"The finding {name.removeprefix('findings ')} is on {count:,} of {now['reviewed']:,} invoices,"
                f" and was on {then[name]:,} of {then['reviewed']:,}."
            )
    return found
