import json
import os
import re
import shutil
import subprocess

import pytest
import yaml

from tests.reviewing import ROOT

COMPOSE = (ROOT / "docker-compose.yaml").read_text()
SECRETS = re.findall(r"^([A-Z_]+)=(.*)$", (ROOT / ".env.example").read_text(), re.MULTILINE)


def test_no_secret_has_a_default():
    assert {value for _, value in SECRETS} == {""}
    used = set(re.findall(r"(?<!\$)\$\{(\w*(?:PASSWORD|SECRET|KEY))(..)", COMPOSE))
    assert used == {(name, ":?") for name, _ in SECRETS}


def test_every_service_is_checked_and_none_runs_as_root():
    services = yaml.safe_load(COMPOSE)["services"]
    assert [name for name, each in services.items() if "healthcheck" not in each] == ["init"]
    assert all("build" in each or each["user"] in ("postgres", "redis") for each in services.values())
    assert re.findall(r"^USER (.*)", (ROOT / "Dockerfile").read_text(), re.MULTILINE) == ["50000"]
    assert all(port.startswith("127.0.0.1:") for each in services.values() for port in each.get("ports", ()))


@pytest.mark.system
def test_compose_accepts_the_file_only_with_every_secret(tmp_path):
    program = shutil.which("docker-compose")
    assert program, "this test needs docker-compose on PATH; conda-forge has it, and it needs no engine"
    shutil.copy(ROOT / "docker-compose.yaml", tmp_path)
    shutil.copytree(ROOT / "deploy", tmp_path / "deploy")

    def config(names):
        (tmp_path / ".env").write_text(
            "".join(f"{name}={name.lower() * (name in names)}\n" for name, _ in SECRETS)
        )
        environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path)}
        command = [program, "config", "--format", "json"]
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    names = {name for name, _ in SECRETS}
    worker = json.loads(config(names).stdout)["services"]["worker"]
    assert worker["environment"]["AIRFLOW__CORE__EXECUTOR"] == "CeleryExecutor"
    assert worker["environment"]["AIRFLOW__CELERY__BROKER_URL"] == "redis://:redis_password@redis:6379/0"
    assert worker["depends_on"]["init"]["condition"] == "service_completed_successfully"
    for name in names:
        assert f"{name} is missing a value" in config(names - {name}).stderr
