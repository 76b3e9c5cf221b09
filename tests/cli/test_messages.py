"""What a command says must not mislead, and what it suggests must work when pasted."""

import shlex

from click.testing import CliRunner

from subaward_review.cli import main
from tests.reviewing import SAMPLES, drop, subaward

OVER = SAMPLES / "SI-0002.txt"


def test_a_home_with_no_review_is_no_all_clear(home, tmp_path):
    nothing = f"Nothing has been reviewed in {home.root}.\n"
    for flags in ((), ("--all",), ("--quarantined",)):
        shown, listed = subaward(home, "queue", *flags), subaward(home, "queue", *flags, "--json")
        assert (shown.exit_code, shown.stdout) == (0, nothing)
        assert (listed.exit_code, listed.stdout, listed.stderr) == (0, "", nothing)
    assert nothing in subaward(home, "queue", "--out", tmp_path / "queue.csv").stderr
    subaward(home, "review", drop(tmp_path / "drop", empty=""), "--reader", "columns")
    assert subaward(home, "queue").stdout.startswith(f"{nothing}1 input quarantined")
    subaward(home, "review", OVER, "--reader", "columns")
    assert subaward(home, "queue", "--search", "no such words").stdout.startswith("0 invoices held")


def test_the_hint_after_a_letter_can_be_pasted(home, tmp_path):
    other = drop(tmp_path / "drop", other=OVER.read_text().replace("SUB-SI0002", "SUB-OTHER"))
    subaward(home, "review", OVER, other, "--reader", "columns")
    flags = ("--subaward", "SUB-SI0002-01", "--dated", "2026-06-02", "--out", tmp_path / "a letter.md")
    hint = subaward(home, "memo", "SI-0002", *flags).stdout.partition("check it with: ")[2]
    audited = CliRunner().invoke(main, shlex.split(hint)[1:])
    assert audited.exit_code == 0, audited.output


def test_show_and_queue_give_the_same_amount_in_question(home):
    subaward(home, "review", OVER, "--reader", "columns")
    assert "$5,531.50" in subaward(home, "queue").stdout
    assert (
        "In question: $5,531.50 ($4,810.00, and $721.50 of indirect cost on it)."
        in subaward(home, "show", "SI-0002").stdout
    )


def test_a_misused_correction_names_its_flags(home):
    for words in (
        ("corrected",),
        ("corrected", "--line", 1),
        ("corrected", "--kind", "ordinary"),
        ("returned", "--line", 1),
    ):
        result = subaward(home, "decide", "SI-0002", *words, "--by", "A. Sample", "--why", "Misread")
        assert result.exit_code == 2
        assert "--line" in result.stderr and "--kind" in result.stderr
