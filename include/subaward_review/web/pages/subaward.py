"""The register, and one subaward: its terms, and what it has billed against them."""

from itertools import pairwise

from fastapi import APIRouter, Response
from msgspec.structs import replace

from subaward_review.domain.terms import Terms, subaward_key
from subaward_review.office import register
from subaward_review.office.balance import balance
from subaward_review.rules.in_force import latest
from subaward_review.store.search import having
from subaward_review.terms.merging import changes
from subaward_review.terms.writing import terms_mapping
from subaward_review.web import terms_form
from subaward_review.web.visit import Visiting, or_404

router = APIRouter()

_MOST_LISTED, _MOST_VERSIONS = 120, 12


def _words(terms: Terms) -> list[str]:
    names = (terms.subaward, subaward_key(terms.subaward), terms.subrecipient or "", *terms.also_known_as)
    return [*names, *terms.po_numbers, *terms.attributes.values()]


@router.get("/subawards")
def subawards(visit: Visiting, q: str = "") -> Response:
    everything = sorted(map(latest, visit.store.all_terms()), key=lambda each: each.subaward)
    return visit.page("subawards.html", paging=visit.paged(having(q, everything, _words)), q=q)


@router.get("/subaward")
def subaward(visit: Visiting, number: str) -> Response:
    """The number is in the query, since a sender's number may hold a slash."""
    store = visit.store
    total = store.count("all", subaward=number) if number.strip() else 0
    versions = register.versions(store, number)
    or_404(total or versions, "No invoice and no terms name that subaward.")
    found, terms = balance(store, number), versions[-1].terms if versions else None
    listed = found.invoices[::-1][:_MOST_LISTED]
    steps = [replace(terms, amendments=()), *(each.terms for each in terms.amendments)] if terms else []
    history = [(new, changes(old.terms, new.terms)) for old, new in pairwise(versions[-_MOST_VERSIONS:])]
    return visit.page(
        "subaward.html",
        balance=found,
        terms=terms,
        now=steps[-1] if steps else None,
        values=terms_form.shown(terms_mapping(steps[-1])) if steps else {},
        amended=[changes(old, new) for old, new in pairwise(steps)],
        history=[*history[::-1], *((first, []) for first in versions[:1])],
        invoices=listed,
        rows={row.id: row for row in store.rows([each.id for each in listed])},
        total=total,
    )
