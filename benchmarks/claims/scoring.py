"""A keyed sentence or table row takes the worst verdict of the claims on its lines."""

from collections.abc import Iterator
from dataclasses import dataclass

from benchmarks.claims.parts import Case
from benchmarks.claims.planting import CONTRADICTED, Keyed
from subaward_review.evals.statistics import Tally
from subaward_review.evidence import Checked, check_claims, read_claims, read_folder


@dataclass
class Graded:
    keyed: Keyed
    claims: list[Checked]

    @property
    def verdict(self) -> str:
        verdicts = {claim.verdict for claim in self.claims}
        return next((v for v in ("MISMATCH", "UNVERIFIED", "OK") if v in verdicts), "not found")

    @property
    def expected(self) -> str:
        kind = self.keyed.kind
        return "OK" if kind == "true" else "MISMATCH" if kind in CONTRADICTED else "UNVERIFIED"


def grade(case: Case) -> Iterator[Graded]:
    folder = read_folder([case.evidence])
    for path, key in case.documents:
        checked = check_claims(*read_claims(path), folder).claims
        for keyed in key:
            yield Graded(keyed, [claim for claim in checked if keyed.first <= claim.line <= keyed.last])


def measures(graded: list[Graded]) -> dict[str, Tally]:
    def share(expected: tuple[str, ...], *verdicts: str) -> Tally:
        among = [one for one in graded if one.expected in expected]
        return Tally(sum(one.verdict in verdicts for one in among), len(among))

    errors = ("MISMATCH", "UNVERIFIED")
    return {
        "errors_flagged": share(errors, *errors),
        "errors_passed_as_ok": share(errors, "OK"),
        "contradictions_called_mismatch": share(("MISMATCH",), "MISMATCH"),
        "exact_verdicts": Tally(sum(one.verdict == one.expected for one in graded), len(graded)),
        "true_claims_confirmed": share(("OK",), "OK"),
        "false_alarms": share(("OK",), "MISMATCH"),
        "true_claims_left_unverified": share(("OK",), "UNVERIFIED", "not found"),
    }
