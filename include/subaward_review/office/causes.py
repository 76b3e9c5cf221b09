"""Why an invoice is held, in one word, for tables in which each invoice counts once."""

from functools import cache

from subaward_review.domain.review import OUR_OWN, OVER_BUDGET, VERDICTS

_FIRST = (
    "duplicate-invoice",
    "no-terms",
    "MISSING-CERTIFICATION",
    *(each for each in VERDICTS if each != OVER_BUDGET),
)


def causes_in(outcome: str) -> list[str]:
    """The outcome `HOLD: line 3 UNALLOWABLE, unsigned` has the causes UNALLOWABLE and unsigned."""
    return list(dict.fromkeys(each.split()[-1] for each in outcome.partition(": ")[2].split(", ") if each))


@cache
def main_cause(outcome: str) -> str:
    """Empty where it was only superseded."""
    causes = [each for each in causes_in(outcome) if each != "superseded"]
    named = [each for each in _FIRST if each in causes]
    # A category over its budget is often only noted, and our own question is no fault of the sender's.
    return next(iter(named or sorted(causes, key=lambda each: (each == OVER_BUDGET, each in OUR_OWN))), "")


def cause_in_words(cause: str) -> str:
    return _words()["cause"].get(cause, cause)


def flag_in_words(flag: str) -> str:
    return _words()["flag"][flag]


def _words() -> dict[str, dict[str, str]]:
    """The monitoring report's, so that a cause has one name everywhere."""
    from subaward_review.writing.markup import built_in_yaml

    return built_in_yaml("words.yaml")["en"]["groups"]
