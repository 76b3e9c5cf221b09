"""How well and how fast agreements are read, with no paid model.

python -m benchmarks.agreements [--misses] [--format txt] [SET...]
"""

import argparse
import gc
import io
import re
import time
from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any

import yaml

from benchmarks.agreement_files import FORMATS, as_pdf
from subaward_review.agreements.extract import extract
from subaward_review.documents import read_document
from subaward_review.domain.errors import Unreadable

KEYED = Path(__file__).with_name("keyed_agreements")


@dataclass
class Score:
    #: stated, right, wrong (a value that differs, or one for a field not stated), quotes, located.
    counts: Counter[str] = field(default_factory=Counter)
    misses: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        stated, right, wrong, quotes, located = (
            self.counts[name] for name in ("stated", "right", "wrong", "quotes", "located")
        )
        return (
            f"{right}/{stated} right ({right / stated:.1%}), {wrong} wrong ({wrong / stated:.1%}),"
            f" {located}/{quotes} quotes located"
        )


def sets() -> list[str]:
    return sorted((path.stem for path in KEYED.glob("*.yaml")), key=int)


def keyed(name: str) -> list[dict[str, Any]]:
    return yaml.load((KEYED / f"{name}.yaml").read_bytes(), yaml.BaseLoader)


def scored_fields(terms: dict[str, Any]) -> dict[str, Any]:
    indirect = terms["indirect"]
    return {
        **{
            name: terms[name]
            for name in ("subaward", "subrecipient", "obligated", "unallowable", "prior_approval", "budget")
        },
        **terms["period_of_performance"],
        "rate": indirect["rate"],
        "rates": {step["from"]: step["rate"] for step in indirect.get("rates", ())} or None,
        "base": indirect["base"],
        "cap": indirect["subcontract_cap"],
        "threshold": terms["equipment_threshold"],
    }


def comparable(name: str, value: Any) -> Any:
    """A list or a budget is one field, and is right only as a whole."""
    if isinstance(value, dict):
        return {key: Decimal(amount) for key, amount in value.items()}
    if isinstance(value, list):
        return sorted(value)
    if value is not None and name in ("obligated", "rate", "cap", "threshold"):
        return Decimal(value)
    return value and value.casefold().removeprefix("the ")


def grade(case: dict[str, Any], suffix: str, score: Score) -> None:
    name = f"{case['name']}.{suffix}"
    data = FORMATS[suffix](case["text"])
    score.counts["stated"] += len(case["key"])
    try:
        proposal = extract(name, data)
        if proposal.contradictions:
            raise Unreadable(proposal.contradictions[0])
    except Unreadable as error:
        score.misses.append(f"{name}: refused: {error}")
        return
    for path, value in scored_fields(proposal.terms).items():
        got, wanted = comparable(path, value), comparable(path, case["key"].get(path))
        if got != wanted:
            score.misses.append(f"{name}: {path} is {value}, not {case['key'].get(path)}")
        if got is not None:
            score.counts["right" if got == wanted else "wrong"] += 1
    rows = [case["text"]] if suffix == "txt" else [row.text for row in read_document(name, data).rows]
    words = " ".join(" ".join(rows).split())
    score.counts["quotes"] += len(proposal.quotes)
    score.counts["located"] += sum(bool(q.text) and q.text in words for q in proposal.quotes.values())


def long_agreements() -> dict[str, bytes]:
    """Thirty full pages: one face page, then lines from the other agreements as its articles."""
    first, *others = (case["text"] for name in sets() for case in keyed(name))
    prose = [line for text in others for line in text.splitlines() if len(line) > 90]
    wordy = [line for line in prose if not re.search("[0-9]{2}", line)]
    return {
        name: as_pdf("\n".join((first.splitlines() + lines * 20)[: 30 * 45]))
        for name, lines in (("articles with few figures", wordy), ("figures in most lines", prose))
    }


def speed(name: str, data: bytes) -> str:
    import pdfplumber

    gc.collect()  # or the last round's pdfplumber pages are freed on our time
    started = time.perf_counter()
    extract("long.pdf", data)
    ours = time.perf_counter() - started
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        started = time.perf_counter()
        characters = sum(len(page.extract_text()) for page in pdf.pages)
        bare = time.perf_counter() - started
        pages = len(pdf.pages)
    return (
        f"{name}, {pages} pages, {characters:,} characters: {ours:.2f} s;"
        f" pdfplumber's text alone takes {bare:.2f} s ({ours / bare:.2f} times)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*")
    parser.add_argument("--format", choices=list(FORMATS))
    parser.add_argument("--misses", action="store_true", help="list each field that is not right")
    options = parser.parse_args()
    if not options.sets:
        for name, data in long_agreements().items():
            print(speed(name, data))
    for name in options.sets or sets():
        score, cases = Score(), keyed(name)
        formats = [options.format] if options.format else list(FORMATS)
        for case in cases:
            for suffix in formats:
                grade(case, suffix, score)
        print(f"set {name}, {len(cases)} agreements as {', '.join(formats)}: {score}")
        if options.misses:
            print("\n".join(score.misses))


if __name__ == "__main__":
    main()
