"""A local Airflow for one home: SQLite, loopback only, and every log in a file."""

import hashlib
import json
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from subaward_review import project, settings
from subaward_review.domain.errors import SubawardError
from subaward_review.store.home import FolderHome, Home

#: A task whose pool is missing waits for ever, even one that would skip.
POOLS = {"subaward_model": {"slots": 2, "description": "Calls to the paid model", "include_deferred": False}}


class LocalAirflow:
    def __init__(self, home: Home, **overrides: str) -> None:
        self.folder = home.folder / "airflow" if isinstance(home, FolderHome) else home.scratch() / "airflow"
        self.folder.mkdir(parents=True, exist_ok=True)
        self.log = self.folder / "airflow.log"
        source = project.current()
        programs = Path(sys.executable).parent
        self.environment = settings.child_environment(
            **{
                "AIRFLOW_HOME": str(self.folder),
                "AIRFLOW__DATABASE__SQL_ALCHEMY_CONN": f"sqlite:///{self.folder}/airflow.db",
                "AIRFLOW__CORE__DAGS_FOLDER": str(source / "dags"),
                "AIRFLOW__CORE__PLUGINS_FOLDER": str(source / "plugins"),
                "AIRFLOW__CORE__EXECUTOR": "LocalExecutor",
                "AIRFLOW__CORE__LOAD_EXAMPLES": "False",
                "AIRFLOW__API__HOST": "127.0.0.1",
                "AIRFLOW__LOGGING__COLORED_CONSOLE_LOG": "False",
                "SUBAWARD_HOME": home.root,
                "PATH": f"{programs}:{settings.child_environment().get('PATH', '')}",
            }
            | overrides
        )

    def start(self, *arguments: str, own_group: bool = False) -> "subprocess.Popen[bytes]":
        """A service takes its `own_group`, so that it and all its children can be stopped by one id."""
        with open(self.log, "ab") as log:
            return subprocess.Popen(
                [sys.executable, "-m", "airflow", *arguments],
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                start_new_session=own_group,
            )

    def call(self, *arguments: str) -> None:
        if self.start(*arguments).wait():
            raise SubawardError(f"`airflow {' '.join(arguments)}` failed; see {self.log}")

    def prepare(self) -> None:
        """Make the database and the pools, once for each version of Airflow."""
        pools = json.dumps(POOLS)
        stamp = (
            self.folder
            / f"ready-{hashlib.sha256((version('apache-airflow') + pools).encode()).hexdigest()[:8]}"
        )
        if stamp.exists() and (self.folder / "airflow.db").exists():
            return
        self.call("db", "migrate")
        (self.folder / "pools.json").write_text(pools)
        self.call("pools", "import", str(self.folder / "pools.json"))
        stamp.touch()
