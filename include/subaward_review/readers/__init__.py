"""Readers say what a cost is, from its description. Code decides everything else."""

import importlib
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from subaward_review.domain.reading import Answer, Cost
from subaward_review.store.home import Home

#: `columns` reads no description, so it has no module. Each of the others has `open_reader(home)`.
NAMES = ("local", "columns", "phrases", "model")
DEFAULT = "local"
LONGEST_DESCRIPTION = 4000


class Reader(Protocol):
    #: Recorded on each review, such as "local 3f9a1c22". It changes whenever the answers could.
    version: str
    #: Said to the user once and noted on each review, where the reader is weaker than the one asked for.
    warning: str | None

    def read(self, costs: Sequence[Cost]) -> list[Answer]:
        """One answer for each cost, which depends on that cost alone."""


def open_reader(name: str, home: Home) -> Reader:
    """The caller has already checked the paid switches."""
    return importlib.import_module(f"{__name__}.{name}").open_reader(home)


def word_lists(file: str) -> dict[str, list[str]]:
    """A file of this package, whose rows are "name: one, another". Rows of one name make one list."""
    lists: dict[str, list[str]] = {}
    for row in (Path(__file__).parent / file).read_text("utf-8").splitlines():
        if row and not row.startswith("#"):
            name, words = row.split(": ")
            lists.setdefault(name, []).extend(words.split(", "))
    return lists
