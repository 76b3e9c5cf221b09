"""Reads each new wording once, on every core."""

import functools
import hashlib
from collections.abc import Sequence
from pathlib import Path

from subaward_review.domain.errors import SubawardError
from subaward_review.domain.reading import Answer, Cost, Reading, Unread
from subaward_review.encoder import Encoder, files, open_encoder
from subaward_review.encoder.network import on_all_cores
from subaward_review.readers import LONGEST_DESCRIPTION
from subaward_review.readers.facts import with_facts
from subaward_review.readers.local.judging import NAME, judge, might_be_held
from subaward_review.readers.local.lines import SeenCost, line_of
from subaward_review.readers.local.scoring import Scorer, SecondOpinion

_MOST_REMEMBERED = 200_000
#: Scores take far more memory than the readings that are made of them.
_AT_ONCE = 2000


class LocalReader:
    def __init__(self, encoder: Encoder | None, warning: str | None = None) -> None:
        self.version = f"{NAME} {_fingerprint()}" if encoder else f"{NAME}-builtin {_fingerprint()}"
        self.warning = warning
        self._encoder = encoder
        self._remembered: dict[SeenCost, Reading] = {}

    def read(self, costs: Sequence[Cost]) -> list[Answer]:
        if len(self._remembered) > _MOST_REMEMBERED:
            self._remembered = {}
        known = self._remembered
        lines = {cost: line_of(cost) for cost in costs if len(cost.description) <= LONGEST_DESCRIPTION}
        new = [line for line in dict.fromkeys(lines.values()) if line not in known]
        for start in range(0, len(new), _AT_ONCE):
            known.update(self._read(new[start : start + _AT_ONCE]))
        answers = {cost: with_facts(known[line], cost) for cost, line in lines.items()}
        too_long = Unread(NAME, f"the description is over the limit of {LONGEST_DESCRIPTION:,} characters")
        return [answers.get(cost, too_long) for cost in costs]

    def _read(self, lines: list[SeenCost]) -> dict[SeenCost, Reading]:
        scores = dict(zip(lines, on_all_cores(_scorer(self._encoder).score, lines), strict=True))
        suspects = [line for line in lines if might_be_held(line, scores[line])]
        if suspects and (second := self._second):
            again = on_all_cores(lambda line: second.added_to(line, scores[line]), suspects)
            scores.update(zip(suspects, again, strict=True))
        return {line: judge(line, scored) for line, scored in scores.items()}

    @functools.cached_property
    def _second(self) -> SecondOpinion | None:
        """Most invoices never need it, so it is fetched and loaded for the first line that does."""
        if self._encoder is None:
            return None
        try:
            return _second_opinion(open_encoder(files.SECOND_ENCODER))
        except SubawardError as error:
            self.version = f"{NAME}-unconfirmed {_fingerprint()}"
            self.warning = f"a suspect description is a question and holds nothing, because {error}"
            return None


_scorer = functools.cache(Scorer)
_second_opinion = functools.cache(SecondOpinion)


@functools.cache
def _fingerprint() -> str:
    """Of all that decides an answer: the code, the word lists and what was trained."""
    readers = Path(__file__).parent.parent
    shared = [readers / name for name in ("facts.py", "prices.py", "work_dates.py", "work_dates.txt")]
    digest = hashlib.sha256()
    for path in sorted([*shared, *(readers / "local").rglob("*"), *(readers.parent / "encoder").iterdir()]):
        if path.suffix in (".py", ".txt", ".tags", ".json"):
            digest.update(path.read_text("utf-8").encode())  # the same under any line endings
        elif path.suffix in (".npz", ".gz", ".onnx"):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:8]
