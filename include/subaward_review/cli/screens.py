"""How reviews and runs look in a terminal."""

import os
import shlex
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from typing import Any

from subaward_review import settings
from subaward_review.cli.options import say
from subaward_review.domain.money import dollars
from subaward_review.domain.review import Review
from subaward_review.runs.outcomes import Unreviewed
from subaward_review.store.home import Home
from subaward_review.text.words import plural

_SCORED = ("verdict", "term", "recommendation", "hold_set", "certification")
_UNREVIEWED = {"quarantined": "Quarantined, and so not reviewed:", "set-aside": "Set aside, as no invoice:"}


def wrapped(text: str, indent: int = 0, hanging: int = 0) -> None:
    width = min(max(shutil.get_terminal_size((110, 24)).columns, 60), 120)
    lead = " " * indent
    wrapper = textwrap.TextWrapper(
        width, lead, lead + " " * hanging, break_on_hyphens=False, break_long_words=False
    )
    say(wrapper.fill(text))


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], right: Sequence[int] = ()) -> None:
    """None is an empty cell."""
    cells = [["" if cell is None else str(cell) for cell in row] for row in (headings, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = [(cell.rjust if at in right else cell.ljust)(widths[at]) for at, cell in enumerate(row)]
        say("  ".join(padded).rstrip())


def short_path(path: str) -> str:
    return path.removeprefix(os.getcwd() + "/")


def command_in(home: Home, *words: str) -> str:
    """A command that can be pasted, naming the home only where it is not the default."""
    beside = os.path.join(os.path.dirname(sys.executable), "subaward")
    program = "subaward" if shutil.which("subaward") else short_path(beside)
    default = home.root in (settings.home(), os.path.abspath(settings.home()))
    return shlex.join([program, *words, *(() if default else ("--home", short_path(home.root)))])


def _held(review: Review) -> None:
    from subaward_review.rules.why import held_alike

    stake = review.in_question_cents + review.indirect_in_question_cents
    say(f"  {review.invoice}  {review.subrecipient or review.subaward}  {dollars(stake)} in question")
    holds = [f"{each.code}: {each.message}" for each in review.findings if each.severity == "hold"]
    for message in dict.fromkeys(holds):
        wrapped(message, 4, 2)
    for numbers, problem in held_alike(review.lines):
        lines = f"{'each of lines' if numbers[1:] else 'line'} {', '.join(map(str, numbers))}"
        wrapped(f"{lines} {problem.verdict} ({problem.term}): {problem.message}", 4, 2)
    if review.certification != "PRESENT":
        say(f"    {review.certification}")


def notices(home: Home, entry: dict[str, Any]) -> list[str]:
    """What a run has to say beside its reviews, such as that a late invoice changed others."""
    said = [f"Warning: {warning}" for warning in entry["warnings"]]
    if count := entry["counts"]["changes"].get("earlier review"):
        said.append(f"This changed {plural(count, 'earlier review')}: {command_in(home, 'runs', 'last')}")
    return said


def run_screen(
    home: Home, entry: dict[str, Any], results: Iterable[Review | Unreviewed], most: int = 4
) -> None:
    """One screen about one run."""
    counts, score = entry["counts"], entry["score"]
    seen = f", {counts['already_seen']:,} seen before" if counts["already_seen"] else ""
    aside = f" + {counts['set_aside']:,} set aside" if counts.get("set_aside") else ""
    say(
        f"{counts['received']:,} received = {counts['reviewed']:,} reviewed"
        f" + {counts['quarantined']:,} quarantined{aside}."
        f"  {counts['pay']:,} PAY, {counts['hold']:,} HOLD{seen}.  Reader: {entry['reader']}"
    )
    if score:
        whole = score["wholly_right"]
        fields = [f"{name.replace('_', ' ')} {score[name]['count']}/{score[name]['of']}" for name in _SCORED]
        wrapped(
            f"Against the key: {whole['count']} of {whole['of']} invoices wholly right ({', '.join(fields)})."
        )
    if entry["spend"]:
        from subaward_review.llm.usage import cost_text

        spend = entry["spend"]
        say(f"Model: {plural(spend['calls'], 'call')}, cost {cost_text(spend['cost_microdollars'])}.")
    for notice in notices(home, entry):
        wrapped(notice, 0, 2)
    wanted = {
        "HOLD": counts["hold"],
        "quarantined": counts["quarantined"],
        "set-aside": counts.get("set_aside", 0),
    }
    shown: dict[str, dict[str, Any]] = {fate: {} for fate in wanted}
    for result in results:
        if all(len(shown[fate]) >= min(count, most) for fate, count in wanted.items()):
            break
        if isinstance(result, Review):
            fate, name = str(result.recommendation), result.id
        else:
            fate, name = result.status, f"{result.source}: {result.reason}"
        if fate in shown and len(shown[fate]) < most:
            shown[fate].setdefault(name, result)
    if holds := list(shown["HOLD"].values()):
        say(f"\nHeld (first {most} of {counts['hold']:,}):" if counts["hold"] > most else "\nHeld:")
    for review in holds:
        _held(review)
    for fate, title in _UNREVIEWED.items():
        if shown[fate]:
            say(f"\n{title}")
        for line in shown[fate]:
            wrapped(line, 2, 2)
        if wanted[fate] > most:
            say(f"  and {wanted[fate] - most:,} more: {command_in(home, 'queue', f'--{fate}')}")
    following = ("show", holds[0].invoice) if holds else ("queue", "--all")
    say(f"\nResults: {short_path(home.root)}/runs/{entry['run_id']}/  (queue.csv, results.parquet)")
    say(f"Next:    {command_in(home, *following)}")
