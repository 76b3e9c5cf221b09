"""Which nights may be compared, and what changed between two of them."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct


class Setup(Struct, frozen=True):
    """What a run was made with. An empty value means that the run did not use such a thing."""

    #: nightly (with daytime runs and uploads), backfill or command. Each has a history of its own.
    series: str
    paid: bool
    #: Labels, such as "sub-2026 1.0 (aeecf868)".
    rulebooks: tuple[str, ...]
    #: reader, model, prompt, data set, canary set, release, engine and runner.
    versions: dict[str, str]


def setup_of(entry: Mapping[str, Any], series: str, canary_set: str = "") -> Setup:
    used = entry["versions"]
    versions = {
        "reader": used["reader"] if entry["counts"]["reviewed"] else "",
        "model": used["model"],
        "prompt": used["prompt"],
        "data set": (entry["key_sha256"] or "")[:12],
        "canary set": canary_set,
        "release": used["code"],
        "engine": used["engine"],
        # Each of Airflow's tasks loads its libraries anew, so its steps take longer.
        "runner": "Airflow" if entry.get("dag_run_id") else "one process",
    }
    named = {name: str(value or "") for name, value in versions.items()}
    return Setup(series, entry["paid"], tuple(used["rulebooks"]), named)


def _rulebooks_differ(one: Setup, other: Setup) -> bool:
    """Which rulebooks a night uses depends on who billed, so sharing one, and none edited, is enough."""
    ours, theirs = ({label.split()[0]: label for label in each.rulebooks} for each in (one, other))
    shared = ours.keys() & theirs.keys()
    return bool(ours and theirs) and (not shared or any(ours[name] != theirs[name] for name in shared))


def unlike_in(names: tuple[str, ...], now: Setup, then: Setup) -> str | None:
    """The first of these in which two nights differ, so that they cannot be compared."""
    if now == then:
        return None
    differs = {"paid switch": now.paid != then.paid, "rulebook": _rulebooks_differ(now, then)}
    differs |= {name: value != then.versions.get(name) for name, value in now.versions.items()}
    return next((name for name in names if differs.get(name)), None)


def differences(now: Setup, then: Setup) -> list[str]:
    found = []
    if now.paid != then.paid:
        found.append(f"The paid model was switched {'on' if now.paid else 'off'}.")
    if _rulebooks_differ(now, then):
        found.append(f"The rulebook was {', '.join(then.rulebooks)} and is now {', '.join(now.rulebooks)}.")
    for name, value in now.versions.items():
        before = then.versions.get(name)
        if value and before and value != before and name != "runner":
            found.append(f"The {name} was {before} and is now {value}.")
    return found
