from pathlib import Path

import pytest
import yaml

from subaward_review.llm.errors import NoAnswer
from subaward_review.receipts.gate import Refused
from subaward_review.store.home import open_home
from subaward_review.writing.letter import Letter
from subaward_review.writing.rewording import reworded
from tests.llm.server import Provider, completion
from tests.writing.held import REVIEW

DRAFTS = yaml.safe_load((Path(__file__).parent / "drafts.yaml").read_text())["drafts"]


def run(script, provider, home):
    """What became of a scripted draft, and how often the model was asked."""
    provider.script(*map(completion, script["replies"]))
    letter = Letter(REVIEW)
    try:
        text = letter.write("md", reworded(home, letter, str, str)).decode()
    except NoAnswer:
        return "parse", len(provider.requests)
    except Refused as refusal:
        print(refusal)
        return refusal.check, len(provider.requests)
    assert all(claim["text"] in text for claim in script["replies"][len(provider.requests) - 1]["claims"])
    assert not Letter(REVIEW).audit(text, "md").misses
    return "written", len(provider.requests)


@pytest.mark.parametrize("script", DRAFTS, ids=lambda script: script["name"])
def test_a_scripted_draft_meets_its_expected_end(script, monkeypatch, tmp_path):
    with Provider() as provider:
        assert run(script, provider.use(monkeypatch), open_home(tmp_path)) == (
            script["expect"],
            script["tries"],
        )
