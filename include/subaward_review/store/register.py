"""The register: each subaward's terms, in numbered versions."""

from collections.abc import Iterable
from typing import NamedTuple

from subaward_review.domain.terms import Terms, subaward_key


class Registration(NamedTuple):
    terms: Terms
    version: int


class Register:
    """An account is one subaward's invoices, named by the key of the subaward's number."""

    def __init__(self, registrations: Iterable[Registration]) -> None:
        self.entries = {subaward_key(each.terms.subaward): each for each in registrations}
        self.orders = {
            subaward_key(number): account
            for account, each in sorted(self.entries.items())
            for terms in (each.terms, *(amendment.terms for amendment in each.terms.amendments))
            for number in terms.po_numbers
        }

    def account(self, subaward: str, order: str) -> str:
        """The account of an invoice, from the keys of the subaward and PO numbers that it prints."""
        if subaward in self.entries or not self.entries:
            return subaward or order
        if order in self.entries:
            return order
        return self.orders.get(order) or self.orders.get(subaward) or subaward or order

    def names(self, accounts: Iterable[str]) -> set[str]:
        """Every key by which an invoice could belong to one of these accounts."""
        wanted = set(accounts)
        return wanted | {order for order, account in self.orders.items() if account in wanted}
