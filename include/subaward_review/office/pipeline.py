"""The DAG's steps without Airflow, for `subaward review` and for an upload."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from subaward_review import aside, readers, settings
from subaward_review.conventions.aliases import load_conventions
from subaward_review.domain.errors import SubawardError
from subaward_review.invoices import validation
from subaward_review.invoices.archives import Member
from subaward_review.runs.inputs import Inputs
from subaward_review.runs.parallel import Progress, no_progress
from subaward_review.runs.parsing import Parser
from subaward_review.runs.run import Options, Run
from subaward_review.runs.work import RunPlan
from subaward_review.steps import alarms, ingest, ledger, model, plan, read, recheck, rules, score
from subaward_review.store import commits
from subaward_review.store.home import Home, open_home
from subaward_review.store.ledger import Entry


def review(
    home: Home, options: Options, given: Inputs | None = None, progress: Progress = no_progress
) -> tuple[Run, Entry]:
    """Review the given files, or else the inbox. A run that fails is written to the ledger too."""
    run = Run(home, commits.new_id())
    try:
        with home.lock(run.lock_name):
            try:
                _steps(run, options, given, progress)
            except BaseException as error:
                # With a full disk even this can fail; the next run then writes the entry.
                with suppress(SubawardError, OSError):
                    ledger.run(run, str(error) or type(error).__name__)
                    home.delete(f"{run.folder}/work")
                raise
            entry = ledger.run(run)
            # The reviews are stored by now, and a run that could not be judged shows as such on the board.
            with suppress(SubawardError, OSError):
                alarms.run(run)
            return run, entry
    finally:
        home.delete(f"locks/{run.lock_name}")


def warm(home: Home | None = None) -> None:
    """Load what the first review would otherwise wait for."""
    home = home or open_home()
    validation.load_library()
    Parser(load_conventions(home)).parse([Member("warm.pdf", b"%PDF-")])
    read.warm(home, settings.text("READER") or readers.DEFAULT)


def _steps(run: Run, options: Options, given: Inputs | None, progress: Progress) -> None:
    # Both threads may need pandas, and two threads that import one package at once can see it half made.
    import pandas  # noqa: F401
    import pyarrow.parquet  # noqa: F401

    # Great Expectations takes seconds to import, and then one core. Both can pass beside the other steps.
    validator = ThreadPoolExecutor(1)
    try:
        validator.submit(aside.call, "subaward_review.invoices.validation:load_library")
        shards = plan.run(run, options, given)
        files = run.need("work/plan", RunPlan).files
        tick, validated = progress("ingest", files), []
        for shard in shards:
            ingest.run(run, shard, tick)
            validated.append(validator.submit(aside.call, "subaward_review.steps.validate:run", run, shard))
        progress("validate", 0)
        if files:
            read.warm(run.home, options.reader, read.job_of(run))
        validated[0].result()
        for name, step in [("rules", rules), ("read", read)] + [("model", model)] * options.paid:
            tick = progress(name, files)
            for shard, validation_of in zip(shards, validated, strict=True):
                validation_of.result()
                step.run(run, shard, tick)
    finally:
        validator.shutdown(cancel_futures=True)
    progress("recheck", 0)
    recheck.run(run)
    progress("score", 0)
    score.run(run)
