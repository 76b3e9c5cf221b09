"""Reads each new wording once, on every core."""

import functools
import hashlib
from collections.abc import Sequence
from pathlib import Path

from subaward_review.domain.reading import Answer, Cost, Reading, Unread
from subaward_review.encoder import Encoder
from subaward_review.encoder.network import on_all_cores
from subaward_review.readers.facts import with_facts
from subaward_review.readers.local.judging import NAME, judge
from subaward_review.readers.local.lines import Line, line_of
from subaward_review.readers.local.scoring import Scorer

LONGEST_DESCRIPTION = 4000
_MOST_REMEMBERED = 200_000


class LocalReader:
    def __init__(self, encoder: Encoder | None, warning: str | None = None) -> None:
        self.version = f"{NAME} {_fingerprint()}" if encoder else f"{NAME}-builtin {_fingerprint()}"
        self.warning = warning
        self._encoder = encoder
        self._remembered: dict[Line, Reading] = {}

    def read(self, costs: Sequence[Cost]) -> list[Answer]:
        if len(self._remembered) > _MOST_REMEMBERED:
            self._remembered = {}
        known = self._remembered
        lines = {cost: line_of(cost) for cost in costs if len(cost.description) <= LONGEST_DESCRIPTION}
        if new := [line for line in dict.fromkeys(lines.values()) if line not in known]:
            scorer = _scorer(self._encoder)
            known.update(
                zip(new, on_all_cores(lambda line: judge(line, scorer.score(line)), new), strict=True)
            )
        answers = {cost: with_facts(known[line], cost) for cost, line in lines.items()}
        too_long = Unread(NAME, f"the description is over the limit of {LONGEST_DESCRIPTION:,} characters")
        return [answers.get(cost, too_long) for cost in costs]


_scorer = functools.cache(Scorer)


@functools.cache
def _fingerprint() -> str:
    """Of all that decides an answer: the code, the word lists and what was trained."""
    readers = Path(__file__).parent.parent
    shared = [readers / name for name in ("facts.py", "prices.py", "work_dates.py")]
    digest = hashlib.sha256()
    for path in sorted([*shared, *(readers / "local").rglob("*"), *(readers.parent / "encoder").iterdir()]):
        if path.suffix in (".py", ".txt", ".tags", ".json"):
            digest.update(path.read_text("utf-8").encode())  # the same under any line endings
        elif path.suffix in (".npz", ".gz", ".onnx"):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:8]
