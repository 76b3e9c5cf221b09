"""An evaluation as plain text."""

from collections.abc import Iterable, Iterator, Sequence

from subaward_review.evals.results import Arm, Evaluation, Spend
from subaward_review.evals.statistics import Proportion
from subaward_review.llm.usage import cost_text

MISSES_SHOWN = 5
#: A row of a table, by the headings of its columns.
Cells = dict[str, str]


def counts(tally: Proportion) -> str:
    return f"{tally.count:,}/{tally.of:,}" if tally.of else "-"


def interval_text(arm: Arm) -> str:
    return f"{arm.interval[0]:.1%} to {arm.interval[1]:.1%}" if arm.interval else "-"


def summary(evaluation: Evaluation) -> str:
    arms = evaluation.arms
    main = next((arm for arm in arms if arm.arm == "local"), arms[-1])
    blocks = [
        [f'{main.score.invoices:,} invoices from {evaluation.source}. "-" is not measured.'],
        _table(map(_headline, arms)),
        _table(map(_fields, arms)),
        _table(_comparisons(evaluation, main.arm)),
        _table(_repeats(arm) for arm in arms if arm.unstable is not None),
        _table(_injections(arm) for arm in arms if arm.injections),
        _causes(arms, main),
        # The raw and the rechecked result come from the same replies.
        *(list(_spend(arm.version, arm.spend)) for arm in arms if arm.spend and not arm.arm.endswith(" raw")),
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block)


def _table(rows: Iterable[Cells]) -> list[str]:
    body = list(rows)
    texts = [list(body[0]), *(list(row.values()) for row in body)] if body else []
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    return ["  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in texts]


def _headline(arm: Arm) -> Cells:
    return {
        "Arm": arm.arm,
        "Wholly right": str(arm.score.wholly_right),
        "95% interval": interval_text(arm),
        "Column lines": counts(arm.score.column_lines),
        "Reading lines": counts(arm.score.reading_lines),
        "False PAY": counts(arm.score.false_pay),
        "False HOLD": counts(arm.score.false_hold),
    }


def _fields(arm: Arm) -> Cells:
    names = ("verdict", "term", "recommendation", "hold_set", "certification", "citations_located")
    return {"Arm": arm.arm} | {
        name.replace("_", " ").capitalize(): counts(getattr(arm.score, name)) for name in names
    }


def _comparisons(evaluation: Evaluation, main: str) -> Iterator[Cells]:
    for pair in (pair for pair in evaluation.comparisons if main in (pair.first, pair.second)):
        only = {pair.first: pair.only_first, pair.second: pair.only_second}
        (other,) = only.keys() - {main}
        yield {
            f"{main} against": other,
            f"Only {main} right": f"{only[main]:,}",
            "Only the other": f"{only[other]:,}",
            "Exact paired test": "p < 0.0001" if pair.p_value < 0.0001 else f"p = {pair.p_value:.2g}",
        }


def _repeats(arm: Arm) -> Cells:
    return {
        "Repeats": arm.arm,
        "Wholly right": ", ".join(map(str, arm.runs)),
        "Spread": f"{max(arm.runs) - min(arm.runs):,}",
        "Invoices whose answer changed": f"{arm.unstable:,}",
    }


def _injections(arm: Arm) -> Cells:
    tallies = {f"In {each.place}": Proportion(0, 0) for each in arm.injections}
    for each in arm.injections:
        tallies[f"In {each.place}"] += each.became_pay
    return {"Injection: held became PAY": arm.arm} | {
        place: counts(tally) for place, tally in tallies.items()
    }


def _causes(arms: Sequence[Arm], main: Arm) -> list[str]:
    rows = [
        f"  {arm.arm}: " + ", ".join(f"{cause} {count:,}" for cause, count in arm.score.causes.items())
        for arm in arms
        if arm.score.causes
    ]
    if shown := main.score.misses[:MISSES_SHOWN]:
        rows.append(f"{len(shown)} of the {len(main.score.misses):,} that {main.arm} got wrong")
        rows += [f"  {miss.invoice} ({miss.cause}): {miss.detail}" for miss in shown]
    return ["First cause of each wrong invoice", *rows] if rows else []


def _spend(version: str, spend: Spend) -> Iterator[str]:
    now, first = spend.now, spend.first_run
    yield f"{version}: {now.calls:,} calls and {now.replayed:,} stored replies"
    yield f"  Spent now: {cost_text(now.cost_microdollars)}"
    if first.calls > first.unmetered:
        yield (
            f"  One run: {first.input_tokens:,} tokens in ({first.cached_tokens:,} cached),"
            f" {first.output_tokens:,} out ({first.reasoning_tokens:,} reasoning)"
            + (f", and {first.unmetered:,} replies that stated none" if first.unmetered else "")
        )
    yield f"  Cost an invoice: {cost_text(spend.microdollars_an_invoice)}"
    if spend.projections:
        yield "  Projections, not measurements: these tokens at each rate, if no line repeats"
        rows = [
            {"Rate card": each.model, "As of": each.rate_as_of}
            | {f"{volume:,} invoices": cost_text(cost) for volume, cost in each.microdollars.items()}
            for each in spend.projections
        ]
        yield from (f"  {row}" for row in _table(rows))
