"""The order of the rules, once. The same inputs always give the same review."""

from collections.abc import Callable, Mapping, Sequence

from subaward_review.domain.errors import SubawardError
from subaward_review.domain.payment import Payment
from subaward_review.domain.review import Review
from subaward_review.domain.terms import Terms
from subaward_review.rules import (
    accounts,
    backup,
    billed_twice,
    budget,
    budget_periods,
    certification,
    cost_share,
    cumulatives,
    doubts,
    even_billing,
    fringe,
    indirect,
    late_final,
    milestones,
    not_checked,
    obligation,
    payee,
    period,
    printed_terms,
    prior_approval,
    reading_notes,
    repeats,
    resuming,
    salary_cap,
    sequence,
    totals,
    unallowable,
    units,
    unstated,
)
from subaward_review.rules.case import Account, Case, Found, Results, Submission
from subaward_review.rules.in_force import latest
from subaward_review.rules.outcome import review_of
from subaward_review.rules.placing import placed
from subaward_review.rules.preparing import prepared
from subaward_review.rules.resuming import BroughtForward
from subaward_review.rules.rulebook import Rulebook

#: Raised whenever the same inputs can give another review, so that `verify` knows what it can re-derive.
VERSION = 3

Rule = Callable[[Case], Found]

#: Findings are listed in this order, and a line's verdict is that of the first rule that reaches it (S-8).
#: Beside a rule is the term without which it has nothing to check.
RULES: tuple[tuple[Rule, str], ...] = (
    (doubts.check, ""),
    (repeats.check, ""),
    (payee.check_name, ""),
    (payee.check_account, ""),
    (printed_terms.check, ""),
    (totals.check, ""),
    (cumulatives.check, ""),
    (sequence.check, ""),
    (backup.check, ""),
    (billed_twice.check, ""),
    (unallowable.check, "unallowable"),
    (period.check, ""),
    (prior_approval.check, "prior_approval"),
    (indirect.check, "indirect_rates"),
    (budget.check, ""),
    (milestones.check, "milestones"),
    (units.check, "unit_rates"),
    (obligation.check, ""),
    (budget_periods.check, "budget_periods"),
    (late_final.check, "period"),
    (even_billing.check, ""),
    (cost_share.check, ""),
    (fringe.check, "fringe_rates"),
    (salary_cap.check, "salary_caps"),
    (certification.check, ""),
    (reading_notes.check_instructions, ""),
    (reading_notes.check, ""),
    (not_checked.check, ""),
)


def review_alone(
    submission: Submission,
    registered: Terms | None,
    rulebooks: Mapping[str, Rulebook],
    terms_version: int = 0,
) -> Review:
    """An invoice as if it were its subaward's only one."""
    cases, _ = _cases([submission], registered, rulebooks, ())
    return _reviewed(cases[0], accounts.opened(registered, cases, ()), terms_version)[1]


def review_subaward(
    submissions: Sequence[Submission],
    registered: Terms | None,
    rulebooks: Mapping[str, Rulebook],
    terms_version: int = 0,
    payments: Sequence[Payment] = (),
) -> tuple[list[Review], Account]:
    """One subaward's reviews, and its account after them.

    `payments` are all that were imported for it. An invoice that one of them closed has the state "sent-on".
    """
    cases, unseen = _cases(submissions, registered, rulebooks, payments)
    account = accounts.opened(registered, cases, unseen)
    reviews = _in_turn(cases, account, terms_version)
    accounts.close(account)
    return reviews, account


def review_onwards(
    submissions: Sequence[Submission],
    registered: Terms | None,
    rulebooks: Mapping[str, Rulebook],
    terms_version: int = 0,
    payments: Sequence[Payment] = (),
    past: BroughtForward | None = None,
) -> tuple[list[Review], Account, BroughtForward | None]:
    """The same, and what the next invoices can be judged on.

    With a `past`, give only the invoices that are new since, and no payments. That may raise `NeedsHistory`.
    """
    cases, unseen = _cases(submissions, registered, rulebooks, payments)
    account = resuming.resumed(past, cases) if past else accounts.opened(registered, cases, unseen)
    reviews = _in_turn(cases, account, terms_version)
    # A lone invoice is as quickly judged again.
    worth_keeping = past or len(cases) > 1
    forward = resuming.carried_forward(account, cases, payments, past) if worth_keeping else None
    accounts.close(account)
    return reviews, account, forward


def _cases(
    submissions: Sequence[Submission],
    registered: Terms | None,
    rulebooks: Mapping[str, Rulebook],
    payments: Sequence[Payment],
) -> tuple[list[Case], list[Payment]]:
    """In billing order, with the payments that none of them stands for."""
    name = latest(registered).rulebook if registered else "sub-2026"
    if name not in rulebooks:
        raise SubawardError(
            f"the terms name the rulebook {name!r}, but there is no rulebooks/{name}.yaml in the home"
        )
    rulebook = rulebooks[name]
    cases = sequence.in_order([prepared(each, registered, rulebook) for each in submissions])
    # A new way for one invoice to bear on another needs a condition in `resuming` too.
    unseen = repeats.mark(cases, payments)
    if "remit-changed" in rulebook.findings:
        payee.mark(cases)
    return cases, unseen


def _in_turn(cases: list[Case], account: Account, terms_version: int) -> list[Review]:
    """Review each invoice against those before it, and post it to the account."""
    reviews = []
    for each in placed(cases, account):
        case, review = _reviewed(each, account, terms_version)
        accounts.post(case, held=review.recommendation == "HOLD")
        reviews.append(review)
    return reviews


def _reviewed(case: Case, account: Account, terms_version: int) -> tuple[Case, Review]:
    case, found = unstated.judged(accounts.reach(account, case), _judge)
    return case, review_of(case, found, terms_version)


def _judge(case: Case) -> Results:
    if case.submission.readings:
        indirect.settle_doubtful_kinds(case)
    terms = case.terms
    return [found for rule, term in RULES if not term or getattr(terms, term) for found in rule(case)]
