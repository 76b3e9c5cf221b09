"""A home's own Airflow: SQLite, loopback only, and every log in a file."""

import json
import secrets
import socket
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from subaward_review import project, settings
from subaward_review.domain.errors import SubawardError
from subaward_review.local_airflow.processes import Processes
from subaward_review.store.access import make_private_folder
from subaward_review.store.home import FolderHome, Home

if TYPE_CHECKING:
    from subaward_review.local_airflow.api import Api

HOST = "127.0.0.1"
#: A task whose pool is missing waits for ever, even one that would skip.
POOLS = {"subaward_model": {"slots": 2, "description": "Calls to the paid model", "include_deferred": False}}
#: The home's lock that is held while a scheduler runs on its own Airflow.
SCHEDULER_LOCK = "ui"
#: The login of the commands themselves. Airflow shows it as who started a run.
OWN_USER = "subaward"

# `python -m airflow`, with a lazier garbage collector. Airflow builds millions of objects that all stay in use,
# and by default Python walks them again and again while it starts, and once more when it ends.
LAZIER = """
import atexit, gc, runpy
gc.set_threshold(1_000_000, 20, 20)
atexit.register(gc.freeze)
runpy.run_module("airflow", run_name="__main__", alter_sys=True)
"""
_SIMPLE_LOGIN = "airflow.api_fastapi.auth.managers.simple.simple_auth_manager.SimpleAuthManager"


class Login(NamedTuple):
    role: str
    password: str


def free_port(choices: Iterable[int] = (0,)) -> int:
    """The first of the choices that is free. With none, the system chooses."""
    for port in choices:
        with suppress(OSError), socket.create_server((HOST, port)) as trial:
            return trial.getsockname()[1]
    raise SubawardError(f"port {port} cannot be used; choose another with --port")


def write_secret(path: Path, value: object) -> None:
    """For its owner alone, even in a home that is open to a group."""
    path.touch(0o600)
    path.write_text(json.dumps(value))


class LocalAirflow(Processes):
    def __init__(self, home: Home, **overrides: str) -> None:
        super().__init__()
        self.folder = home.folder / "airflow" if isinstance(home, FolderHome) else home.scratch() / "airflow"
        make_private_folder(self.folder)
        self.log = self.folder / "airflow.log"
        source = project.current()
        self.environment = settings.child_environment(
            AIRFLOW_HOME=str(self.folder),
            AIRFLOW__DATABASE__SQL_ALCHEMY_CONN=f"sqlite:///{self.folder}/airflow.db?timeout=60",
            AIRFLOW__CORE__DAGS_FOLDER=str(source / "dags"),
            AIRFLOW__CORE__PLUGINS_FOLDER=str(source / "plugins"),
            AIRFLOW__CORE__EXECUTOR="LocalExecutor",
            AIRFLOW__CORE__PARALLELISM="4",
            AIRFLOW__CORE__LOAD_EXAMPLES="False",
            AIRFLOW__CORE__DAGS_ARE_PAUSED_AT_CREATION="False",
            AIRFLOW__CORE__AUTH_MANAGER=_SIMPLE_LOGIN,
            AIRFLOW__API__HOST=HOST,
            AIRFLOW__WORKERS__EXECUTION_API_TIMEOUT="60",
            AIRFLOW__SCHEDULER__ENABLE_HEALTH_CHECK="False",
            AIRFLOW__LOGGING__COLORED_CONSOLE_LOG="False",
            SUBAWARD_HOME=home.root,
        )
        self.environment["PATH"] = f"{Path(sys.executable).parent}:{self.environment.get('PATH', '')}"
        self.environment |= overrides

    def start(self, *arguments: str, first: str = "") -> str:
        """Returns the name under which the program runs: its subcommand. `first` is Python to run before it."""
        self.spawn(
            arguments[0], [sys.executable, "-Pc", first + LAZIER, *arguments], self.environment, self.log
        )
        return arguments[0]

    def call(self, *arguments: str) -> None:
        if self.finish(self.start(*arguments)):
            raise SubawardError(f"`airflow {' '.join(arguments)}` failed; see {self.log}")

    def prepare(self) -> None:
        """Make the database, once for each version of Airflow."""
        stamp = self.folder / f"ready-{version('apache-airflow')}"
        if not (stamp.exists() and (self.folder / "airflow.db").exists()):
            self.call("db", "migrate")
            stamp.touch()

    def start_api(self, port: int, people: Mapping[str, Login] | None = None) -> "Api":
        """Returns at once, so that other work can go on beside the start."""
        from subaward_review.local_airflow.api import Api

        address, keys = f"http://{HOST}:{port}", self.folder / "keys.json"
        logins = {**(people or {}), OWN_USER: Login("admin", secrets.token_urlsafe(32))}
        passwords = self.folder / ("logins.json" if people else "own-login.json")
        write_secret(passwords, {name: login.password for name, login in logins.items()})
        # Kept, so that a restart logs nobody out.
        if not keys.exists():
            write_secret(keys, {"jwt": secrets.token_urlsafe(64), "session": secrets.token_urlsafe(64)})
        secret = json.loads(keys.read_text())
        self.environment |= {
            "AIRFLOW__API__BASE_URL": address,
            "AIRFLOW__API__SSL_CERT": "",
            "AIRFLOW__API__SSL_KEY": "",
            "AIRFLOW__API__SECRET_KEY": secret["session"],
            "AIRFLOW__API_AUTH__JWT_SECRET": secret["jwt"],
            "AIRFLOW__CORE__EXECUTION_API_SERVER_URL": f"{address}/execution/",
            "AIRFLOW__CORE__AUTH_MANAGER": _SIMPLE_LOGIN,
            "AIRFLOW__CORE__SIMPLE_AUTH_MANAGER_ALL_ADMINS": "False",
            "AIRFLOW__CORE__SIMPLE_AUTH_MANAGER_USERS": ",".join(f"{n}:{e.role}" for n, e in logins.items()),
            "AIRFLOW__CORE__SIMPLE_AUTH_MANAGER_PASSWORDS_FILE": str(passwords),
        }
        self.start("api-server", "--host", HOST, "--port", str(port), "--workers", "1")
        return Api(address, OWN_USER, logins[OWN_USER].password)

    def set_up(self, api: "Api") -> None:
        """Make the pools, and switch the DAGs on once. One that a person then pauses stays paused."""
        self.wait_for("Airflow's API", api.log_in)
        for name, pool in POOLS.items():
            api.ask("POST", "pools", {"name": name, **pool}, unless=409)
        stamp = self.folder / "unpaused"
        if not stamp.exists():
            api.ask("PATCH", "dags", {"is_paused": False}, dag_id_pattern="subaward_")
            stamp.touch()

    def start_scheduler(self, api: "Api") -> None:
        # Its log server would listen on every interface.
        self.start("scheduler", "--skip-serve-logs")
        # The tasks' API takes seconds to build on its first request, which can pass while the scheduler starts.
        api.http.get("/execution/health")
