"""The manual's samples are what the commands give today."""

import re
import shlex

from tests.reviewing import ROOT, SAMPLES, subaward


def block(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.search(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)[1]


def test_the_sample_letter_passes_the_gate(home, tmp_path):
    letter = block("letters.md", "markdown")
    received = re.search(r"Received:\*\* (\S+)", letter)[1]
    subaward(home, "review", SAMPLES / "SI-0048.txt", "--as-of", received)
    (tmp_path / "letter.md").write_text(letter, "utf-8")
    audited = subaward(home, "audit", tmp_path / "letter.md", "--invoice", "SI-0048")
    assert audited.exit_code == 0, audited.output


def test_the_check_example_shows_real_output(home, monkeypatch):
    monkeypatch.chdir(ROOT)
    command, _, shown = block("checking.md", "console").partition("\n")
    result = subaward(home, *shlex.split(command.removeprefix("$ subaward ")))
    assert (result.exit_code, result.stdout) == (1, shown)
