"""One run of the nightly DAG with no services, through `airflow dags test`."""

import hashlib
import json
import os
from collections.abc import Sequence
from datetime import date, datetime, time
from pathlib import Path

from subaward_review import project
from subaward_review.documents import MAX_FILE_BYTES
from subaward_review.domain.errors import SubawardError
from subaward_review.local_airflow.launcher import LocalAirflow
from subaward_review.runs import inputs
from subaward_review.runs.run import Options
from subaward_review.store import ledger
from subaward_review.store.home import Home

_WARM = "from subaward_review import aside; aside.start('subaward_review.office.pipeline:warm')"


class NightlyRun:
    """It starts at once, and `wait` gives its result."""

    def __init__(self, airflow: LocalAirflow, home: Home, night: date, conf: dict[str, object]) -> None:
        self.airflow, self.home, self.night = airflow, home, night
        self.entries_before = len(ledger.entries(home))
        airflow.prepare()
        # Not midnight's exact instant, which a scheduled run of the same database may hold.
        when = datetime.combine(night, time(second=1), project.zone()).isoformat()
        self.program = airflow.start(
            "dags", "test", "subaward_review", when, "--conf", json.dumps(conf), first=_WARM
        )

    def wait(self) -> tuple[ledger.Entry, bool]:
        """Returns the run's ledger entry, and whether its `alarms` task is red."""
        red = self.airflow.finish(self.program)
        ours = [
            each
            for each in ledger.entries(self.home)[self.entries_before :]
            if each.get("trigger") == "manual" and each.get("night") == str(self.night)
        ]
        if not ours or ours[-1]["status"] != "success":
            cause = "; ".join(ours[-1]["errors"]) if ours else "it left no ledger entry"
            raise SubawardError(f"the run failed: {cause}. See {self.airflow.log}")
        return ours[-1], bool(red)


def review_seed_corpus(home: Home, data: Path, night: date, reader: str, paid: bool) -> ledger.Entry:
    """In a run of its own, so that the faults planted in it do not swamp the night's screen."""
    from subaward_review.office import pipeline

    given = inputs.at_paths([data / "invoices"], home, night)
    return pipeline.review(home, Options(night=night, reader=reader, paid=paid), given)[1]


def copy_in(home: Home, drop: Path, night: date, skip: Sequence[Path]) -> None:
    """A second drop on one day goes beside the first wherever it would overwrite another invoice."""

    found = inputs.at_paths([drop], home, night, skip)
    top = os.path.abspath(drop if drop.is_dir() else drop.parent)
    # A path that is not absolute is in the home already.
    paths = {os.path.relpath(each.path, top): each.path for each in found.files if each.path.startswith("/")}
    paths |= {os.path.basename(key): key for key in found.keys if not key.startswith(f"{home.root}/")}

    def content(path: str) -> bytes:
        # One byte past the limit is enough for ingest to refuse the file, and say why.
        return inputs.read_bytes(home, path, -1 if path in found.keys else MAX_FILE_BYTES + 1) or b""

    folder = f"inbox/{night}"
    if any(home.read(f"{folder}/{name}") not in (None, content(path)) for name, path in paths.items()):
        digest = hashlib.sha256()
        for path in paths.values():
            digest.update(content(path))
        folder += f"/{digest.hexdigest()[:8]}"
    for name, path in paths.items():
        home.write(f"{folder}/{name}", content(path))
