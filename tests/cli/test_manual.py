"""The manual's samples are what the commands give today."""

import re
import shlex

from tests.reviewing import ROOT, SAMPLES, subaward


def block(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.search(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)[1]


def test_the_sample_letter_is_part_of_the_real_one(home):
    subaward(home, "review", SAMPLES / "SI-0048.txt")
    written = subaward(home, "memo", "SI-0048").stdout.splitlines()
    shown = block("letters.md", "markdown").splitlines()
    assert len(shown) > 5
    assert [line for line in shown if line not in written] == []


def test_the_check_example_shows_real_output(home, monkeypatch):
    monkeypatch.chdir(ROOT)
    command, _, shown = block("checking.md", "console").partition("\n")
    result = subaward(home, *shlex.split(command.removeprefix("$ subaward ")))
    assert (result.exit_code, result.stdout) == (1, shown)
