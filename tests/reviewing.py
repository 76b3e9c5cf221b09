"""Drops, runs and commands, as the tests of the steps need them."""

import json
from datetime import date
from pathlib import Path

from click.testing import CliRunner

from subaward_review.cli import main
from subaward_review.steps import inputs, outcomes, pipeline
from subaward_review.steps.run import Options

ROOT = Path(__file__).parents[1]
SAMPLES = ROOT / "data" / "invoices"
NIGHT = date(2026, 6, 1)


def sample(name):
    return (SAMPLES / f"{name}.txt").read_text()


def drop(folder, *names, **texts):
    """A folder with some samples, and further files by name."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in ({name: sample(name) for name in names} | texts).items():
        (folder / f"{name}.txt").write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def review(home, *paths, night=NIGHT, reader="columns", **options):
    """Review paths, or else the inbox. Returns the results and the ledger entry."""
    given = inputs.at_paths(paths, home, night) if paths else None
    run, entry = pipeline.review(home, Options(night=night, reader=reader, **options), given)
    return [each.result() for each in outcomes.outcomes(run)], entry


def codes(review, severity=None):
    return [each.code for each in review.findings if severity in (None, each.severity)]


def subaward(home, *arguments):
    return CliRunner().invoke(main, [*map(str, arguments), "--home", home.root], catch_exceptions=False)


def json_lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]
