"""A review's reason, in a sentence or two."""

from collections.abc import Sequence

from subaward_review.domain.review import Finding, LineReview, Problem
from subaward_review.rules.case import Case

_MOST_REASONS = 3


def held_alike(lines: Sequence[LineReview]) -> list[tuple[list[int], Problem]]:
    """Each reason for which lines are held, once, with the numbers of those lines."""
    alike: dict[tuple[str, str], tuple[list[int], Problem]] = {}
    for line in lines:
        if problem := next((each for each in line.problems if each.holds), None):
            alike.setdefault((problem.rule, problem.message), ([], problem))[0].append(line.line)
    return list(alike.values())


def why(
    case: Case, lines: list[LineReview], holding: list[Finding], notes: list[Finding], certified: bool
) -> str:
    reasons, faulty = [finding.message for finding in holding], [line for line in lines if line.problems]
    for numbers, problem in held_alike(faulty):
        listed = ", ".join(map(str, numbers[:12])) + " and more" * (len(numbers) > 12)
        reasons.append(
            f"{'Each of lines' if numbers[1:] else 'Line'} {listed} {problem.message} ({problem.rule})."
        )
    if not certified:
        lack = "lacks the required wording" if case.invoice.certification else "is missing"
        reasons.append(f"The certification {lack} (S-1).")
    if len(reasons) > _MOST_REASONS:
        return " ".join([*reasons[:_MOST_REASONS], "There is more: see the lines and findings."])
    if reasons:
        return " ".join(reasons)
    advisory = " A category is over its budget, which does not hold it." if faulty else ""
    asked = "reading-uncertain" in [finding.code for finding in notes]
    question = " A person should answer the question in the notes." if asked else ""
    return f"No check that could be made holds this invoice.{advisory}{question}"
