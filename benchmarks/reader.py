"""The local reader's accuracy, calibration, speed and memory, on lines that it was not trained on."""

import resource
import time
from collections.abc import Sequence
from pathlib import Path

import click

from subaward_review.domain.reading import EQUIPMENT, ORDINARY, Reading
from subaward_review.encoder import open_encoder
from subaward_review.readers import Reader
from subaward_review.readers.local.lines import KIND_NAMES
from subaward_review.readers.local.reader import LocalReader
from subaward_review.readers.phrases import PhraseReader
from training import bank

_THRESHOLD_CENTS = 500_000
_SCORE_BANDS = ((0.0, 0.75), (0.75, 0.95), (0.95, 1.01))


def measure(reader: Reader, examples: Sequence[bank.Example]) -> list[Reading]:
    reader.read([examples[0].cost])  # loads the models
    began, began_cpu = time.perf_counter(), time.process_time()
    answers = reader.read([example.cost for example in examples])
    seconds, cpu_seconds = time.perf_counter() - began, time.process_time() - began_cpu
    readings = [answer for answer in answers if isinstance(answer, Reading)]
    found, flagged, questioned = [], [], []
    for example, reading in zip(examples, readings, strict=True):
        truth, kinds = KIND_NAMES[example.kind], {reading.kind, *reading.also} - {ORDINARY}
        if example.cost.amount_cents < _THRESHOLD_CENTS:  # here, durable or not changes nothing
            truth, kinds = ORDINARY if truth == EQUIPMENT else truth, kinds - {EQUIPMENT}
        if truth == ORDINARY:
            flagged.append(reading.sure and bool(kinds))
            questioned.append(not reading.sure)
        else:
            found.append(reading.sure and truth in kinds)
    print(
        f"{reader.version}: found {_share(found)}; ordinary lines flagged {_share(flagged)},"
        f" questioned {_share(questioned)};"
        f" {len(examples) / seconds:,.0f} lines a second, {len(examples) / cpu_seconds:,.0f} a CPU second"
    )
    return readings


def show_calibration(readings: Sequence[Reading], examples: Sequence[bank.Example]) -> None:
    for low, high in _SCORE_BANDS:
        band = [pair for pair in zip(readings, examples, strict=True) if low <= pair[0].score < high]
        if band:
            mean = sum(reading.score for reading, _ in band) / len(band)
            right = [reading.kind == KIND_NAMES[example.kind] for reading, example in band]
            print(f"  scores from {low:.2f}: mean {mean:.3f}, right {_share(right)}")


def _share(outcomes: Sequence[bool]) -> str:
    return f"{sum(outcomes)}/{len(outcomes)} ({sum(outcomes) / max(len(outcomes), 1):.1%})"


@click.command(help=__doc__)
@click.argument("lines", type=click.Path(exists=True, dir_okay=False, path_type=Path), default=bank.HELD_OUT)
def main(lines: Path) -> None:
    examples = list({example.cost.description: example for example in bank.read(lines)}.values())
    show_calibration(measure(LocalReader(open_encoder()), examples), examples)
    measure(LocalReader(None), examples)
    measure(PhraseReader(), examples)
    print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:,.0f} MB")


if __name__ == "__main__":
    main()
