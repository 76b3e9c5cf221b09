"""How well and how fast agreements are read, with no paid model.

python -m benchmarks.agreements [--misses] [--format txt] [SET...]
"""

import argparse
import io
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


def speed() -> str:
    import pdfplumber

    first, *others = (case["text"] for path in sorted(KEYED.glob("*.yaml")) for case in keyed(path.stem))
    prose = [line for text in others for line in text.splitlines() if len(line) > 90]
    data = as_pdf("\n".join((first.splitlines() + prose * 20)[: 30 * 45]))
    started = time.process_time()
    extract("long.pdf", data)
    ours = time.process_time() - started
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        started = time.process_time()
        characters = sum(len(page.extract_text()) for page in pdf.pages)
        bare = time.process_time() - started
        pages = len(pdf.pages)
    return (
        f"{pages} pages, {characters:,} characters: {ours:.2f} CPU s;"
        f" pdfplumber's text alone takes {bare:.2f} s ({ours / bare:.2f} times)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*")
    parser.add_argument("--format", choices=list(FORMATS))
    parser.add_argument("--misses", action="store_true", help="list each field that is not right")
    options = parser.parse_args()
    if not options.sets:
        print(speed())
    for name in options.sets or [path.stem for path in sorted(KEYED.glob("*.yaml"))]:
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
