"""One invoice, reviewed with no history and no home."""

from subaward_review.rules import engine
from subaward_review.rules.case import Submission
from subaward_review.rules.rulebook import built_in


def review_alone(invoice, terms=None, readings=()):
    return engine.review_alone(Submission(invoice, readings=tuple(readings)), terms, built_in(), 1)
