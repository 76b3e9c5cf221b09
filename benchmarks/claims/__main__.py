"""python -m benchmarks.claims [development]

Scores `subaward check` on the sealed part, and stores the result. On the development part it lists the misses.
"""

import json
import sys
import tempfile
from pathlib import Path

from benchmarks.claims.parts import HERE, SIZES, build, fingerprint
from benchmarks.claims.planting import CONTRADICTED, UNSUPPORTED
from benchmarks.claims.scoring import Graded, grade, measures
from subaward_review.evals.statistics import Tally

STORED = HERE.parents[1] / "data" / "evaluation" / "claims.json"


def main(part: str = "test") -> None:
    with tempfile.TemporaryDirectory() as root:
        cases = list(build(part, Path(root), worlds=10 if part == "test" else 3))
        seal = fingerprint(cases)
        if part == "test" and seal != (HERE / "seal.txt").read_text().strip():
            sys.exit("The sealed part has changed: its hash is not the one in seal.txt.")
        graded = {size: [g for case in cases if case.size == size for g in grade(case)] for size in SIZES}
    results = {f"{size}_evidence": measures(graded[size]) for size in SIZES}
    everything = [one for size in SIZES for one in graded[size]]
    if part != "test":
        _list_misses(everything)
    print("| Measure | Small evidence | Large evidence |\n|---|---|---|")
    for name in results["small_evidence"]:
        cells = (_with_interval(tallies[name]) for tallies in results.values())
        print(f"| {name.replace('_', ' ').capitalize()} | {' | '.join(cells)} |")
    print("\n| Planted error | Flagged | Called MISMATCH |\n|---|---|---|")
    for kind in (*CONTRADICTED, *UNSUPPORTED):
        verdicts = [one.verdict for one in everything if one.keyed.kind == kind]
        flagged = sum(verdict in ("MISMATCH", "UNVERIFIED") for verdict in verdicts)
        print(
            f"| {kind} | {Tally(flagged, len(verdicts))} | {Tally(verdicts.count('MISMATCH'), len(verdicts))} |"
        )
    if part == "test":
        stored = {
            size: {
                name: {
                    "count": tally.count,
                    "of": tally.of,
                    "rate": round(tally.rate or 0, 6),
                    "interval": tally.interval,
                }
                for name, tally in tallies.items()
            }
            for size, tallies in results.items()
        }
        STORED.write_text(json.dumps({"seal": seal, "document_check": stored}, indent=2) + "\n")


def _with_interval(tally: Tally) -> str:
    return f"{tally}, {tally.interval[0]:.1%} to {tally.interval[1]:.1%}" if tally.interval else str(tally)


def _list_misses(graded: list[Graded]) -> None:
    for one in graded:
        if (one.keyed.kind == "true") != (one.verdict == "OK") or not one.claims:
            print(f"{one.keyed.kind}: {one.keyed.text}")
            for claim in one.claims:
                print(f"    {claim.verdict} {claim.figure}: {claim.found} ({claim.why})")


if __name__ == "__main__":
    if sys.argv[1:] not in ([], ["development"]):
        sys.exit(__doc__)
    main(*sys.argv[1:])
