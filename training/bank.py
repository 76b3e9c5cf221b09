"""Reads files of labelled cost descriptions: kind|category|amount|description."""

from pathlib import Path
from typing import NamedTuple

from subaward_review.domain.reading import EQUIPMENT, Cost
from subaward_review.evals.corpus.bank import CAPITAL, read_described
from subaward_review.readers.local.lines import KIND_NAMES, SeenCost, line_of
from subaward_review.readers.local.tagging import Tagged, tag

BANK = Path(__file__).with_name("bank")
CALIBRATION = Path(__file__).with_name("calibration")
HELD_OUT = Path(__file__).parent.parent / "include/subaward_review/evals/descriptions.txt"


class Example(NamedTuple):
    #: An index into KIND_NAMES.
    kind: int
    cost: Cost
    line: SeenCost
    tagged: Tagged


def example_of(kind: str, cost: Cost) -> Example:
    return Example(KIND_NAMES.index(kind), cost, line_of(cost), tag(cost.description))


def read(path: Path) -> list[Example]:
    return [
        example_of(EQUIPMENT if nature == CAPITAL else nature, Cost(description, category, cents))
        for nature, category, cents, description in read_described(path)
    ]


def read_bank() -> list[Example]:
    """Each wording once, and none that the reader is calibrated or judged on."""
    seen = {wording(example) for path in (*CALIBRATION.glob("*.txt"), HELD_OUT) for example in read(path)}
    examples = []
    for path in sorted(BANK.glob("*.txt")):
        for example in read(path):
            if example.tagged.words and wording(example) not in seen:
                seen.add(wording(example))
                examples.append(example)
    return examples


def wording(example: Example) -> tuple[str, ...]:
    return tuple(word.text for word in example.tagged.words)
