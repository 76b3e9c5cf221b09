"""The ledger's runs by night, and the judgements that were stored for them."""

from collections.abc import Sequence
from datetime import date

import msgspec

from subaward_review.alarms.judgement import Judgement
from subaward_review.store.formats import refuse_newer
from subaward_review.store.home import Home
from subaward_review.store.ledger import Entry


def runs_in(entries: Sequence[Entry]) -> list[Entry]:
    """Oldest first. A run that failed and was resumed stands once, as it ended."""
    last = {entry["run_id"]: entry for entry in entries if entry["kind"] == "run"}
    return sorted(last.values(), key=lambda entry: entry["entry"])


def night_of(run: Entry) -> date:
    """A run that failed before it was planned has no night of its own, so it takes the day that it ended."""
    return date.fromisoformat(run.get("night") or run["at"][:10])


def series_of(run: Entry) -> str:
    return run["trigger"] if run.get("trigger") in ("backfill", "command") else "nightly"


def by_night(runs: Sequence[Entry], series: str) -> dict[date, list[Entry]]:
    nights: dict[date, list[Entry]] = {}
    for run in runs:
        if series_of(run) == series:
            nights.setdefault(night_of(run), []).append(run)
    return dict(sorted(nights.items()))


def stored(home: Home, run_id: str) -> Judgement | None:
    """None where there is none, or it is damaged: one bad file must not stop every later night."""
    data = home.read(f"runs/{run_id}/alarms.json")
    try:
        judged = msgspec.json.decode(data or b"", type=Judgement)
    except (msgspec.DecodeError, UnicodeError):
        return None
    refuse_newer(judged.format, f"{home.root}/runs/{run_id}/alarms.json")
    # Format 1 judged each run alone, so its gauges hold its figures.
    own = {name: gauge.measure for name, gauge in judged.gauges.items() if gauge.measure}
    return judged if judged.measures else msgspec.structs.replace(judged, measures=own)


def judgement_of(home: Home, runs: Sequence[Entry]) -> Judgement | None:
    """A night's last judgement. In format 1 a later empty run left out what came before, so it is passed over."""
    empty = None
    for run in reversed(runs):
        judged = stored(home, run["run_id"]) if run["status"] == "success" else None
        if judged and (
            "received" in judged.measures or not any(each["counts"].get("received") for each in runs)
        ):
            return judged
        empty = empty or judged
    return empty


def between(home: Home, nights: dict[date, list[Entry]], first: date, last: date) -> list[Judgement]:
    """One judgement for each night that has one, oldest first."""
    found = (judgement_of(home, runs) for night, runs in nights.items() if first <= night <= last)
    return [each for each in found if each]
