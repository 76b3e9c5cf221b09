import pytest
import tenacity

from subaward_review.llm import client
from subaward_review.store.home import open_home
from tests.llm.server import Provider


@pytest.fixture
def home(tmp_path):
    return open_home(tmp_path / "home")


@pytest.fixture
def provider(monkeypatch):
    monkeypatch.setattr(client, "BACKOFF", tenacity.wait_none())
    with Provider(lambda request: {"colour": "red"}) as started:
        yield started.use(monkeypatch)
