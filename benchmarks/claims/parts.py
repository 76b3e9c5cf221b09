"""The benchmark's two parts, and the hash that seals one of them."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from benchmarks.claims.folder import write_folder
from benchmarks.claims.planting import Keyed, write_document
from benchmarks.claims.world import invent

HERE = Path(__file__).parent
#: Ledger rows, and sentences of minutes that bear on no claim.
SIZES = {"small": (70, 0), "large": (8000, 3000)}


@dataclass
class Case:
    size: str
    evidence: Path
    documents: list[tuple[Path, list[Keyed]]]


def build(part: str, root: Path, worlds: int = 10) -> Iterator[Case]:
    wording = yaml.safe_load((HERE / f"{part}.yaml").read_text(encoding="utf-8"))
    for place, (size, (transactions, chatter)) in enumerate(SIZES.items()):
        for number in range(worlds):
            world = invent(wording["seed"] + 100 * place + number, transactions)
            case = Case(size, root / f"{size}-{number}" / "evidence", [])
            write_folder(world, wording, case.evidence, chatter)
            for count, genre in enumerate(wording["genres"], 1):
                text, key = write_document(world, genre)
                path = case.evidence.with_name(f"document-{count}.md")
                path.write_text(text, encoding="utf-8")
                case.documents.append((path, key))
            yield case


def fingerprint(cases: list[Case]) -> str:
    """Covers the documents, the key and the evidence, but for XLSX and PDF, whose bytes vary with a library."""
    digest = hashlib.sha256()
    for case in cases:
        texts = [path for path in sorted(case.evidence.iterdir()) if path.suffix not in (".xlsx", ".pdf")]
        for path in [*texts, *(path for path, _ in case.documents)]:
            digest.update(path.read_text(encoding="utf-8").encode())
        digest.update(repr([(k.first, k.last, k.kind) for _, key in case.documents for k in key]).encode())
    return digest.hexdigest()
