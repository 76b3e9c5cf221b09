"""Reads a folder of evidence into tables and entries, and finds the entries that bear on a claim."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path

from subaward_review.documents import MAX_FILE_BYTES, read_document
from subaward_review.documents.text import decode
from subaward_review.domain.errors import Unreadable, UsageError
from subaward_review.domain.quote import Quote
from subaward_review.evidence.columns import join_tables
from subaward_review.evidence.facts import Entry
from subaward_review.evidence.sheets import parts_of
from subaward_review.evidence.tables import EvidenceTable
from subaward_review.evidence.trees import Tree
from subaward_review.evidence.words import FILLER, Terms, index_of, widen
from subaward_review.text.periods import find_times

MAX_FOLDER_BYTES = 100 * 2**20


class Folder:
    def __init__(self) -> None:
        #: The lines or rows of each file that was read.
        self.files: dict[str, list[Quote]] = {}
        #: Each file that could not be read, and why. Nothing of it is used.
        self.unreadable: dict[str, str] = {}
        self.tables: list[EvidenceTable] = []
        self.entries: list[Entry] = []
        self.knows = cache(self._knows)

    @cached_property
    def index(self) -> dict[str, list[int]]:
        return index_of(entry.held for entry in self.entries)

    @cached_property
    def listed(self) -> Terms:
        """The terms that tell one row of a table from another."""
        columns = (c for table in self.tables for c in table.labels if len(c.values) > 1)
        return frozenset(term for column in columns if not column.is_free_text for term in column.index)

    def _knows(self, name: Terms) -> bool:
        """Whether any one sentence, field or cell holds the whole of a name."""
        indexes = [self.index, *(column.index for table in self.tables for column in table.labels)]
        return any(
            all(term in index for term in name) and set.intersection(*(set(index[term]) for term in name))
            for index in indexes
        ) or any(name <= table.vocabulary for table in self.tables)

    def near(self, weights: dict[str, float], most: int = 40) -> list[Entry]:
        """The entries that share the most words with a subject, rare words counting for more."""
        if len(self.entries) <= most:
            return self.entries
        scores: dict[int, float] = defaultdict(float)
        for term, weight in weights.items():
            places = {place for alike in widen([term]) for place in self.index.get(alike, ())[:5000]}
            rarity = math.log(1 + len(self.entries) / (len(places) or 1))
            for place in places:
                scores[place] += weight * rarity * (0.3 if term in FILLER else 1)
        return [self.entries[place] for place in heapq.nlargest(most, sorted(scores), key=scores.__getitem__)]


def read_folder(paths: Sequence[Path], skip: Path | None = None) -> Folder:
    """`skip` is the document under check, which is no evidence for itself."""
    folder, found = Folder(), [item for path in paths for item in _files(path, skip)]
    sizes = [path.stat().st_size for _, path in found if path.is_file()]
    if sum(size for size in sizes if size <= MAX_FILE_BYTES) > MAX_FOLDER_BYTES:
        raise UsageError(
            f"the evidence is over the limit of {MAX_FOLDER_BYTES // 2**20} MB; name fewer files"
        )
    own = read_bytes(skip) if skip else None
    for name, path in found:
        try:
            data = read_bytes(path)
            if data == own:
                continue
            lines, parts = _read(name, data)
            if not parts:
                raise Unreadable("it holds no text")
        except Unreadable as error:
            folder.unreadable[name] = str(error)
            continue
        folder.files[name] = lines
        folder.tables += [part for part in parts if isinstance(part, EvidenceTable)]
        folder.entries += [part for part in parts if not isinstance(part, EvidenceTable)]
    join_tables(folder.tables)
    return folder


def read_bytes(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise Unreadable("it is not a regular file")
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"it cannot be opened: {error.strerror}") from None
    if len(data) > MAX_FILE_BYTES:
        raise Unreadable(f"the file is over the limit of {MAX_FILE_BYTES // 2**20} MB")
    return data


def _files(root: Path, skip: Path | None) -> Iterator[tuple[str, Path]]:
    for path in sorted(root.rglob("*")) if root.is_dir() else [root]:
        parts = path.relative_to(root).parts or (path.name,)
        hidden = path != root and any(part.startswith((".", "~$", "__MACOSX")) for part in parts)
        if not (hidden or path.is_dir() or (skip and path.exists() and path.samefile(skip))):
            yield "/".join(parts).encode(errors="replace").decode(), path


def _read(name: str, data: bytes) -> tuple[list[Quote], list[EvidenceTable | Entry]]:
    times = find_times(name.rpartition(".")[0].replace("_", " "), "mdy")
    written = next((when.days.end for when in times if when.days), None)
    if name.lower().endswith((".json", ".jsonl", ".ndjson")):
        tree = Tree(name, decode(data))
        lines = [Quote(line, number) for number, line in enumerate(tree.text.split("\n"), 1)]
        return lines, list(tree.parts(tree.root, (), (), written))
    document = read_document(name, data)
    return [row.quote for row in document.rows], list(parts_of(name, document, written))
