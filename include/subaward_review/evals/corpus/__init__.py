"""Seeded six-panel invoices in defect families, with a key that owes nothing to the engine."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

import msgspec

from subaward_review.domain.errors import UsageError
from subaward_review.evals.corpus.bank import Bank, load_bank
from subaward_review.evals.corpus.draft import new_draft
from subaward_review.evals.corpus.families import MIXES, NEEDS
from subaward_review.evals.corpus.printing import printed
from subaward_review.evals.corpus.truth import key_entry
from subaward_review.evals.key import KeyEntry

KEY_NAME = "key.jsonl"
_PREFIXES = {"usual": "GI", "edge": "GE"}
_GENERATED = re.compile(r"G[IE]-[0-9]+-[0-9]{6,}\.txt")


class Written(msgspec.Struct, frozen=True):
    folder: str
    key: str
    invoices: int
    held: int
    #: Lines whose right answer their columns do not give.
    reading_lines: int
    families: dict[str, int]
    #: Families of the mix for which the descriptions have no line.
    families_left_out: list[str]


def left_out(mix: str, bank: Bank) -> list[str]:
    return [family for family in MIXES[mix] if family in NEEDS and not bank.hidden[NEEDS[family]]]


def generate(
    count: int, seed: int, mix: str = "usual", bank: Bank | None = None
) -> Iterator[tuple[str, KeyEntry]]:
    """Each invoice's text and its answer. A longer corpus begins with the shorter one of the same seed."""
    bank = bank or load_bank()
    dice, missing = Random(seed), left_out(mix, bank)
    deck: list[str] = []
    for position in range(1, count + 1):
        # Dealt from a deck and not drawn one by one, so that even a small corpus has the stated mix.
        if not deck:
            deck = [
                name for name, (share, _) in MIXES[mix].items() if name not in missing for _ in range(share)
            ]
            dice.shuffle(deck)
        family = deck.pop()
        draft = new_draft(f"{_PREFIXES[mix]}-{seed}-{position:06d}", dice, bank)
        MIXES[mix][family][1](draft)
        draft.close()
        yield printed(draft), key_entry(draft, family)


def write_corpus(
    folder: Path, count: int, seed: int, mix: str = "usual", bank: Bank | None = None
) -> Written:
    """An earlier corpus in the folder is replaced, so that the files and the key always agree."""
    bank, key = bank or load_bank(), folder / KEY_NAME
    folder.mkdir(parents=True, exist_ok=True)
    if key.exists():
        with key.open("rb") as file:
            first = file.readline()
        if first and not re.search(rb'"invoice":"G[IE]-', first):
            raise UsageError(f"{key} is the key of other invoices; choose another folder")
    for earlier in folder.iterdir():
        if _GENERATED.fullmatch(earlier.name):
            earlier.unlink()
    families: Counter[str] = Counter()
    held = reading_lines = 0
    with key.open("wb") as file:
        for text, entry in generate(count, seed, mix, bank):
            (folder / f"{entry.invoice}.txt").write_bytes(text.encode())
            heading = {"invoice": entry.invoice, "family": entry.family}
            file.write(msgspec.json.encode(heading | msgspec.structs.asdict(entry)) + b"\n")
            families[str(entry.family)] += 1
            held += entry.recommendation == "HOLD"
            reading_lines += len(entry.reading_lines())
    return Written(
        str(folder), str(key), count, held, reading_lines, dict(sorted(families.items())), left_out(mix, bank)
    )
