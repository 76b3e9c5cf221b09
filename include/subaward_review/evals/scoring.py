"""Grade answers against a key. The figures stand side by side and are never averaged."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from subaward_review.domain.reading import ORDINARY
from subaward_review.domain.review import WITHIN_BUDGET, Review
from subaward_review.evals.key import KeyEntry, KeyLine, Verdicts
from subaward_review.evals.statistics import Proportion

#: The first of these that fits a wrong invoice is its cause.
CAUSES = {
    "no-answer": "the invoice was quarantined, missing, or not answered",
    "wrong-lines": "the lines found are not the key's lines",
    "unread": "the reader failed on a line",
    "false-reading": "an ordinary cost was read as something else",
    "only-questioned": "a hidden cost raised a question and changed no verdict",
    "missed-cost": "a line that needs a reading kept the answer of its columns",
    "misread-cost": "a line that needs a reading got another wrong answer",
    "wrong-verdict": "any other line has the wrong verdict or term",
    "certification": "the lines are right and the certification is not",
    "hold-set": "the lines are right and the hold set or the recommendation is not",
}


class Attempt(Verdicts, frozen=True, kw_only=True):
    """One arm's answer for one invoice, with what helps to explain a miss."""

    #: Lines surely read as other than ordinary, and lines where that was only a question.
    found: tuple[int, ...] = ()
    questioned: tuple[int, ...] = ()
    #: Lines on which the reader failed. They have no answer, whatever their columns say.
    unread: tuple[int, ...] = ()
    #: Of the lines that should cite their row.
    citations: Proportion = Proportion(0, 0)


class Miss(Struct, frozen=True):
    invoice: str
    family: str | None
    cause: str
    detail: str


class Score(Struct, frozen=True, kw_only=True):
    #: All that the key lists, answered or not.
    invoices: int
    wholly_right: Proportion
    verdict: Proportion
    term: Proportion
    recommendation: Proportion
    hold_set: Proportion
    certification: Proportion
    #: Verdict and term both right. Not measured where the key has no `columns`.
    column_lines: Proportion
    reading_lines: Proportion
    #: Out of the invoices that should be held, and out of those that should not.
    false_pay: Proportion
    false_hold: Proportion
    citations_located: Proportion
    unanswered: int
    #: Answers for invoices that the key does not list. They are not graded.
    unkeyed: int
    causes: dict[str, int]
    families: dict[str, Proportion]
    misses: tuple[Miss, ...]


_FIELDS = ("verdict", "term", "recommendation", "hold_set", "certification")
_MEASURES = (*_FIELDS, "column_lines", "reading_lines", "false_pay", "false_hold")


def grade(reviews: Sequence[Review], key: Mapping[str, KeyEntry]) -> Score:
    """Of two reviews with one invoice number, the first is graded. Citations are not measured."""
    return grade_attempts({review.invoice: attempt_of(review) for review in reversed(reviews)}, key)


def attempt_of(review: Review, source: str | None = None) -> Attempt:
    readings = [(line.line, line.reading) for line in review.lines]
    hidden = [(number, reading.sure) for number, reading in readings if reading and reading.kind != ORDINARY]
    cited = [line.citation or "" for line in review.lines if line.verdict != WITHIN_BUDGET]
    return Attempt(
        lines=tuple(KeyLine(line.line, line.verdict, line.term) for line in review.lines),
        recommendation=review.recommendation,
        hold_lines=review.hold_lines,
        certification=review.certification,
        found=tuple(number for number, sure in hidden if sure),
        questioned=tuple(number for number, sure in hidden if not sure),
        unread=tuple(n for finding in review.findings if finding.code == "unread" for n in finding.lines),
        citations=Proportion.among([is_located(each, source) for each in cited] if source else []),
    )


def is_located(citation: str, source: str) -> bool:
    """A row whose cell wraps is cited with the cell joined up, so it is all the words of adjacent rows."""
    words = citation.split()
    if not words or citation in source or " ".join(words) in " ".join(source.split()):
        return bool(words)
    rows, wanted = [row.split() for row in source.splitlines()], sorted(words)
    for start in range(len(rows)):
        found: list[str] = []
        for row in rows[start : start + len(words)]:
            found += row
            if len(found) >= len(words):
                break
        if sorted(found) == wanted:
            return True
    return False


def grade_attempts(attempts: Mapping[str, Attempt], key: Mapping[str, KeyEntry]) -> Score:
    """No answer is a wrong answer in every field, but it is neither a false PAY nor a false HOLD."""
    measures: dict[str, list[bool]] = defaultdict(list)
    families: dict[str, list[bool]] = defaultdict(list)
    misses = []
    for number, entry in key.items():
        for name, happened in _measured(attempts.get(number), entry):
            measures[name].append(happened)
        cause = _first_cause(attempts.get(number), entry)
        if entry.family:
            families[entry.family].append(cause is None)
        if cause:
            misses.append(Miss(number, entry.family, *cause))
    causes = Counter(miss.cause for miss in misses)
    return Score(
        invoices=len(key),
        wholly_right=Proportion(len(key) - len(misses), len(key)),
        citations_located=sum(
            (attempts[each].citations for each in key if each in attempts), Proportion(0, 0)
        ),
        unanswered=causes["no-answer"],
        unkeyed=len(attempts.keys() - key.keys()),
        causes={cause: causes[cause] for cause in CAUSES if causes[cause]},
        families={name: Proportion.among(families[name]) for name in sorted(families)},
        misses=tuple(misses),
        **{name: Proportion.among(measures[name]) for name in _MEASURES},
    )


def _measured(attempt: Attempt | None, entry: KeyEntry) -> Iterator[tuple[str, bool]]:
    given, reading_lines = attempt.by_line() if attempt else {}, entry.reading_lines()
    for line, right in entry.by_line().items():
        answer = given.get(line, (None, None)) if attempt and line not in attempt.unread else (None, None)
        yield "verdict", answer[0] == right[0]
        yield "term", answer[1] == right[1]
        if entry.columns:
            yield "reading_lines" if line in reading_lines else "column_lines", answer == right
    right_call = attempt is not None and attempt.recommendation == entry.recommendation
    yield "recommendation", right_call
    wrong_call = attempt is not None and not right_call
    yield "false_pay" if entry.recommendation == "HOLD" else "false_hold", wrong_call
    yield "hold_set", attempt is not None and set(attempt.hold_lines) == set(entry.hold_lines)
    yield "certification", attempt is not None and attempt.certification == entry.certification


def _first_cause(attempt: Attempt | None, entry: KeyEntry) -> tuple[str, str] | None:
    """The cause and a detail, or None where the invoice is wholly right."""
    if attempt is None:
        return "no-answer", "no review has this invoice number"
    given, right = attempt.by_line(), entry.by_line()
    if sorted(line.line for line in attempt.lines) != sorted(right):
        return "wrong-lines", f"lines {[line.line for line in attempt.lines]}; the key has {list(right)}"
    if attempt.unread:
        return "unread", f"no reading of line {attempt.unread[0]}"
    if wrong := [line for line in right if given[line] != right[line]]:
        line = wrong[0]
        detail = f"line {line} is {' / '.join(given[line])}; the key has {' / '.join(right[line])}"
        return _line_cause(attempt, entry, line), detail
    if attempt.certification != entry.certification:
        return "certification", f"{attempt.certification}; the key has {entry.certification}"
    if (attempt.recommendation, set(attempt.hold_lines)) != (entry.recommendation, set(entry.hold_lines)):
        stated = [f"{side.recommendation} {list(side.hold_lines)}" for side in (attempt, entry)]
        return "hold-set", "; the key has ".join(stated)
    return None


def _line_cause(attempt: Attempt, entry: KeyEntry, line: int) -> str:
    # A reading can show on another line: hidden participant support makes the indirect line the wrong one.
    ordinary = {keyed.line for keyed in entry.lines if keyed.nature == ORDINARY}
    columns = entry.columns.by_line().get(line) if entry.columns else None
    if columns is None or columns == entry.by_line()[line]:
        return "false-reading" if ordinary.intersection(attempt.found) else "wrong-verdict"
    if attempt.by_line()[line] != columns:
        return "misread-cost"
    return "only-questioned" if set(attempt.questioned) - ordinary else "missed-cost"
