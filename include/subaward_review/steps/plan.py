"""`plan`: choose a run's files, and split them into parts for processes and shards for tasks."""

import hashlib
from collections.abc import Mapping
from datetime import date
from itertools import chain
from typing import Any

from msgspec.structs import replace

from subaward_review import llm, readers, settings
from subaward_review.conventions.aliases import load_conventions
from subaward_review.domain.errors import UsageError
from subaward_review.llm import switches
from subaward_review.rules import engine
from subaward_review.rules.rulebook import load_rulebooks
from subaward_review.runs import inputs, knowledge, parallel, permits
from subaward_review.runs.inputs import InputFile, Inputs
from subaward_review.runs.run import Options, Run, Trigger
from subaward_review.runs.work import RunPlan
from subaward_review.store import Store
from subaward_review.store.home import Home

# A part is what one process holds in memory: this many text files, or fewer that are slow or large.
PART_FILES = 2_000
_SLOW = (".pdf", ".png", ".jpg", ".jpeg", ".tif", ".tiff", ".zip", ".eml", ".msg")
_SLOW_WEIGHT = 50
_BYTES_IN_A_WEIGHT = 32_000
# Ledger detail is all rows, and each is kept with its place and its reading.
_LEDGER_BYTES_IN_A_WEIGHT = 2_000
# Airflow maps a task over 1,024 items at most.
_MOST_SHARDS = 1_000


def run(run: Run, options: Options, given: Inputs | None = None) -> list[int]:
    """Returns the shards. An empty night has one, so that every task still runs."""
    run.open(options)
    with run.step("plan"):
        if planned := run.load("work/plan", RunPlan):
            return list(range(len(planned.shards)))
        recipe = _recipe(run.home, options)
        found = given or inputs.in_inbox(run.home, options.night, options.trigger == "backfill")
        files = found.files if given else _untaken(run.home, found.files, recipe, options)
        folders = {each.path.rpartition("/")[0] for each in files}
        keys = found.keys if given else [key for key in found.keys if key.rpartition("/")[0] in folders]
        keyed = tuple(key.rpartition("/")[0] + "/" for key in keys)
        whole = len(files) == len(found.files) or sum(each.path.startswith(keyed) for each in files) == sum(
            each.path.startswith(keyed) for each in found.files
        )
        parts = _parts(files)
        for number, part in enumerate(parts):
            run.save(f"work/inputs/{number}", part)
        size = max(
            settings.parsed("SHARD_FILES", int, 50_000) // _part_size(), 1, -(-len(parts) // _MOST_SHARDS)
        )
        shards = [list(range(start, min(start + size, len(parts)))) for start in range(0, len(parts), size)]
        listing = "\n".join([f"{each.path} {each.size}" for each in files]).encode()
        light = [at for at, part in enumerate(parts) if 10 * sum(map(_is_slow, part)) <= len(part)]
        sizes, digest = [len(part) for part in parts], hashlib.sha256(listing).hexdigest()
        plan = RunPlan(shards or [[]], sizes, keys, whole, recipe, digest, light)
        run.save("work/plan", plan)
        return list(range(len(plan.shards)))


def for_airflow(
    this: Run, night: date, run_type: str, dag_run_id: str, params: Mapping[str, Any]
) -> list[int]:
    trigger: Trigger = (
        "scheduled" if run_type == "scheduled" else "backfill" if run_type == "backfill" else "manual"
    )
    options = Options(night=night, trigger=trigger, reader=params["reader"], dag_run_id=dag_run_id)
    this.open(options)
    with this.step("plan"):
        paid = switches.paid_in_airflow(trigger == "scheduled", params["allow_paid"])
        if paid and params.get("paid_while") and not permits.is_live(this.home, params["paid_while"]):
            raise UsageError(
                "the command that allowed this run to pay has ended; run `subaward backfill` again"
            )
        if options.reader == "model" and not paid:
            raise UsageError("the reader is `model`, but the paid switches are off; see docs/paid-model.md")
    return run(this, replace(options, paid=paid))


def waiting(home: Home, options: Options) -> list[InputFile]:
    """The inbox's files that a run with these options would take."""
    found = inputs.in_inbox(home, options.night, options.trigger == "backfill")
    return _untaken(home, found.files, _recipe(home, options), options)


def _part_size() -> int:
    return max(min(PART_FILES, settings.parsed("SHARD_FILES", int, PART_FILES)), 1)


def _short_digest(parts: list[object]) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def _recipe(home: Home, options: Options) -> str:
    books = [book.label for book in load_rulebooks(home).values()]
    judging: list[object] = [engine.VERSION, options.reader, options.paid, books]
    if options.trigger == "backfill" and options.reader in ("local", "phrases"):
        judging.append(readers.open_reader(options.reader, home).version)
    if options.trigger == "backfill" and options.paid:
        from subaward_review.readers.model import ModelReader

        judging.append(ModelReader(llm.open_client(home, replay_only=True)).version)
    return f"{knowledge.recipe(load_conventions(home))} {_short_digest(judging)}"


def _untaken(home: Home, files: list[InputFile], recipe: str, options: Options) -> list[InputFile]:
    """What no run has taken as it now is, with its backup or its invoice.

    A quarantined file is tried again once it might be read: after an upgrade or a new mapping. A
    backfill also takes what was judged another way, and, if it may pay, what the model left unread.
    """
    rejudge = options.trigger == "backfill"
    with Store(home) as store:
        unread = store.among(
            "SELECT path FROM arrivals JOIN reviews USING (id)"
            " WHERE path IN (?) AND current AND instr(outcome, 'unread')"
            " AND (state = 'open' OR id IN (SELECT id FROM decisions WHERE action = 'imported'))",
            [each.path for each in files] if rejudge and options.paid else [],
        )
        taken = store.among(
            "SELECT path, size, modified_ns, recipe, max(id IS NULL) FROM run_arrivals WHERE path IN (?)"
            " GROUP BY path, commit_number ORDER BY commit_number",
            [each.path for each in files],
        )
    last = {path: rest for path, *rest in taken}
    signatures = inputs.stamps(files)
    fresh = {inputs.family(path) for (path,) in unread}
    for each in files:
        size, modified, used, refused = last.get(each.path, (None, None, "", False))
        if each.path not in signatures:
            continue
        stale = (rejudge and used != recipe) or (refused and used.split()[0] != recipe.split()[0])
        if (size, modified) != signatures[each.path] or stale:
            fresh.add(inputs.family(each.path))
    return [each for each in files if inputs.family(each.path) in fresh] if fresh else []


def _parts(files: list[InputFile]) -> list[list[InputFile]]:
    """In order, except that a backup stays with its invoice."""
    families: dict[str, list[InputFile]] = {}
    for each in files:
        families.setdefault(inputs.family(each.path), []).append(each)
    batches = parallel.batches(
        list(families.values()), lambda family: sum(map(_weight, family)), _part_size()
    )
    return [list(chain(*batch)) for batch in batches]


def _is_slow(file: InputFile) -> bool:
    return file.path.lower().endswith(_SLOW)


def _weight(file: InputFile) -> int:
    if _is_slow(file):
        return _SLOW_WEIGHT + file.size // _BYTES_IN_A_WEIGHT
    return 1 + file.size // (_LEDGER_BYTES_IN_A_WEIGHT if inputs.is_backup(file.path) else _BYTES_IN_A_WEIGHT)
