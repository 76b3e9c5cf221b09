"""subaward eval"""

from typing import Any

import click

from subaward_review.cli.options import EXIT_QUARANTINED, common, emit, say, warn
from subaward_review.evals.plan import FREE_ARMS, PAID_ARMS, Plan
from subaward_review.llm.switches import require_paid
from subaward_review.store.home import open_home


@click.command("eval")
@click.argument("path", type=click.Path(exists=True))
@click.option("--key", required=True, type=click.Path(exists=True, dir_okay=False), help="The right answers.")
@click.option("--terms", type=click.Path(exists=True), help="A terms file or folder. It is not registered.")
@click.option(
    "--arm",
    "--reader",
    "arms",
    multiple=True,
    type=click.Choice(FREE_ARMS + PAID_ARMS),
    help="Give it once for each arm. [default: the free ones]",
)
@click.option("--allow-paid", is_flag=True, help="Let the arms model and whole-invoice call the endpoint.")
@click.option("--replay", is_flag=True, help="Score the paid arms from stored replies, and call nothing.")
@click.option("--repeats", default=1, type=click.IntRange(1, 100), help="Run each arm this many times.")
@click.option(
    "--injection",
    default="free",
    show_default=True,
    type=click.Choice(["free", "all", "none"]),
    help="Which arms meet the injected instructions.",
)
@click.option(
    "--volume", "volumes", multiple=True, type=click.IntRange(1), help="Project cost to this many invoices."
)
@common
def command(allow_paid: bool, home: str | None, as_json: bool, **planned: Any) -> None:
    """Score readers on the invoices in PATH against a key, and compare them.

    Nothing enters the queue or the alarm history. The arm whole-invoice sends entire invoices, names and
    pay included, to the endpoint.
    """
    plan = Plan(**{name: value for name, value in planned.items() if value})
    paid = set(plan.arms) & set(PAID_ARMS)
    if paid and not plan.replay:
        require_paid(allow_paid)
    if not paid and (plan.replay or allow_paid):
        warn("No paid arm was asked for: add --arm model or --arm whole-invoice.")

    from subaward_review.evals import run
    from subaward_review.evals.summary import summary

    opened = open_home(home)
    invoices = run.load_set(plan, opened)
    for refusal in invoices.unreadable:
        warn(f"Not read: {refusal}")
    evaluation = run.evaluate(invoices, plan, opened, lambda arm: warn(f"Scoring {arm}..."))
    stored = run.store(evaluation, opened)
    for warning in evaluation.warnings:
        warn(warning)
    if as_json:
        emit(*evaluation.arms, *evaluation.comparisons)
    else:
        say(summary(evaluation) + "\n")
    say(f"Every figure and every miss: {opened.root}/{stored}", err=as_json)
    if invoices.unreadable:
        raise SystemExit(EXIT_QUARANTINED)
