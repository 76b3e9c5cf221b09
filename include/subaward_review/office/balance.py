"""What one subaward has billed, against its budget and its obligation."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date

from msgspec import Struct

from subaward_review.domain.errors import SubawardError
from subaward_review.domain.review import Review
from subaward_review.domain.terms import Approval, Period, subaward_key
from subaward_review.rules import engine
from subaward_review.rules.case import Account
from subaward_review.rules.in_force import in_force, latest
from subaward_review.rules.rulebook import Rulebook, load_rulebooks
from subaward_review.runs.submissions import submissions
from subaward_review.store import Store
from subaward_review.store.dockets import Docket, empty_docket, load_dockets
from subaward_review.store.home import Home


class CategoryBalance(Struct, frozen=True):
    category: str
    billed_cents: int
    #: None where the terms give no budget.
    budget_cents: int | None
    remaining_cents: int | None


class Billing(Struct, frozen=True):
    id: str
    invoice: str
    period_end: date | None
    billed_cents: int
    #: With the opening balance.
    to_date_cents: int


class Balance(Struct, frozen=True):
    subaward: str
    subrecipient: str
    period: Period | None
    #: Held invoices count until they are returned or superseded.
    billed_cents: int
    opening_cents: int
    #: The part of what is billed that no category is known for, such as an opening total.
    uncategorised_cents: int
    budget_cents: int | None
    obligated_cents: int | None
    #: Of the obligation.
    remaining_cents: int | None
    categories: list[CategoryBalance]
    #: Those that count as billed, in billing order.
    invoices: list[Billing]
    #: Each approval on file, with the cents that it has covered.
    approvals: list[tuple[Approval, int]]


def balance(store: Store, subaward: str) -> Balance:
    register = store.register()
    name = register.account(subaward_key(subaward), "")
    docket = load_dockets(store, {name}).get(name) or empty_docket(name, register)
    if docket.terms is None and not docket.invoices:
        raise SubawardError(f"{store.home.root} has no terms and no invoice for the subaward {subaward!r}")
    return next(balances(store.home, [docket]))


def judged(
    home: Home, dockets: Iterable[Docket], rulebooks: Mapping[str, Rulebook]
) -> Iterator[tuple[Docket, list[Review], Account]]:
    """Each subaward's whole history, with the running record that the engine made of it. Nothing is stored."""
    for docket, cases in submissions(home, list(dockets)):
        yield (
            docket,
            *engine.review_subaward(cases, docket.terms, rulebooks, docket.terms_version, docket.payments),
        )


def balances(home: Home, dockets: Sequence[Docket]) -> Iterator[Balance]:
    rulebooks = load_rulebooks(home)
    return (_balance(*each, rulebooks) for each in judged(home, dockets, rulebooks))


def _balance(
    docket: Docket, reviews: list[Review], account: Account, rulebooks: Mapping[str, Rulebook]
) -> Balance:
    stated = docket.terms or next((each.terms for each in reversed(account.invoices) if each.terms), None)
    terms = in_force(stated, rulebooks[latest(stated).rulebook], account.covered_to) if stated else None
    budget, obligated = (terms.budget, terms.obligated_cents) if terms else (None, None)
    counted = [each for each in reviews if each.id in account.ids]
    billed = account.billed_cents
    to_date = opening = billed - sum(each.billed_cents for each in counted)
    invoices = []
    for each in counted:
        to_date += each.billed_cents
        end = each.period.end if each.period else None
        invoices.append(Billing(each.id, each.invoice, end, each.billed_cents, to_date))
    approvals = enumerate(terms.approvals if terms else ())
    categories = []
    for category in dict.fromkeys([*(budget or ()), *account.billed]):
        cents, limit = account.billed.get(category, 0), None if budget is None else budget.get(category, 0)
        categories.append(CategoryBalance(category, cents, limit, None if limit is None else limit - cents))
    return Balance(
        subaward=stated.subaward if stated else reviews[0].subaward,
        subrecipient=(terms and terms.subrecipient) or (reviews[-1].subrecipient if reviews else ""),
        period=terms.period if terms else None,
        billed_cents=billed,
        opening_cents=opening,
        uncategorised_cents=billed - sum(account.billed.values()),
        budget_cents=None if budget is None else sum(budget.values()),
        obligated_cents=obligated,
        remaining_cents=None if obligated is None else obligated - billed,
        categories=categories,
        invoices=invoices,
        approvals=[(each, account.approvals_used.get(at, 0)) for at, each in approvals],
    )
