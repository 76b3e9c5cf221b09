import os

import pytest
from hypothesis import HealthCheck, settings

from subaward_review import aside
from subaward_review.store.home import open_home

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# A developer's own home, key or switches must never reach a test.
for name in [
    name
    for name in os.environ
    if name.startswith("SUBAWARD_") and not name.startswith(("SUBAWARD_ENCODER", "SUBAWARD_TEST"))
]:
    del os.environ[name]


@pytest.fixture
def home(tmp_path):
    return open_home(tmp_path / "home")


@pytest.fixture(autouse=True)
def one_process(monkeypatch):
    """A command that is called in the tests' own process leaves no second one behind."""
    monkeypatch.setattr(aside, "start", lambda loading: None)
