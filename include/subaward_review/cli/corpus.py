"""subaward corpus"""

import shlex
from pathlib import Path

import click

from subaward_review.cli.options import FOLDER, common, emit, say, warn


@click.command("corpus")
@click.option("--out", required=True, type=FOLDER, help="The folder to fill.")
@click.option(
    "--count", default=62, show_default=True, type=click.IntRange(1, 1_000_000), help="How many invoices."
)
@click.option(
    "--seed", default=1, show_default=True, type=click.IntRange(0), help="The same seed gives the same bytes."
)
@click.option(
    "--mix",
    default="usual",
    show_default=True,
    type=click.Choice(["usual", "edge"]),
    help="Everyday defects, or boundary cases.",
)
@click.option(
    "--descriptions",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Your own labelled descriptions; see docs/evaluation.md.",
)
@common
def command(
    out: Path, count: int, seed: int, mix: str, descriptions: Path | None, home: str | None, as_json: bool
) -> None:
    """Generate invented invoices with known defects, and their key (key.jsonl).

    An earlier corpus in the folder is replaced. The home is not touched.
    """
    from subaward_review.evals.corpus import write_corpus
    from subaward_review.evals.corpus.bank import load_bank

    written = write_corpus(out, count, seed, mix, load_bank(descriptions))
    if written.families_left_out:
        warn(f"Left out, since no description fits them: {', '.join(written.families_left_out)}")
    if as_json:
        emit(written)
        return
    say(f"Wrote {written.invoices:,} invoices in {len(written.families)} families to {out}.")
    say(f"{written.held:,} should be held, and {written.reading_lines:,} lines need a reading.")
    say(f"Next: subaward eval {shlex.quote(str(out))} --key {shlex.quote(written.key)}")
