import re

import pytest

from subaward_review import settings
from subaward_review.domain.errors import UsageError
from tests.reviewing import ROOT

SOURCES = {
    path: path.read_text()
    for folder in ("include", "dags", "plugins")
    for path in (ROOT / folder).rglob("*.py")
}


def test_one_module_reads_the_environment():
    assert [path.name for path, text in SOURCES.items() if re.search(r"\bos\.(environ|getenv)\b", text)] == [
        "settings.py"
    ]


def test_every_setting_is_documented():
    names = {
        name
        for text in SOURCES.values()
        for name in re.findall(r'(?:settings\.(?:text|switch|parsed)|\b_number)\("(\w+)"', text)
    }
    manual = "".join(path.read_text() for path in (ROOT / "docs").glob("*.md"))
    assert len(names) > 20
    assert [name for name in names if name.removeprefix("MODEL_") not in manual] == []


def test_only_a_one_switches_on_and_a_bad_value_is_named(monkeypatch):
    monkeypatch.setenv("SUBAWARD_ALLOW_PAID", "0")
    monkeypatch.setenv("SUBAWARD_WORKERS", "many")
    assert not settings.switch("ALLOW_PAID")
    with pytest.raises(UsageError, match="SUBAWARD_WORKERS cannot be 'many'"):
        settings.parsed("WORKERS", int, 1)
