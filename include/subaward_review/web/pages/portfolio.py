"""Every subaward, with its pace, its dates and its flags."""

from collections import Counter

from fastapi import APIRouter, Response

from subaward_review.domain.portfolio import FLAGS
from subaward_review.office.causes import flag_in_words
from subaward_review.office.portfolio import as_sheet, chosen, portfolio
from subaward_review.web.visit import Suffix, Visiting, download

router = APIRouter()


@router.get("/portfolio")
def listing(visit: Visiting, flag: str = "", search: str = "") -> Response:
    found = chosen(portfolio(visit.store, visit.today), None, search)
    return visit.page(
        "portfolio.html",
        paging=visit.paged(chosen(found, flag)),
        total=len(found),
        counts=Counter(name for each in found for name in each.flags),
        flags={name: flag_in_words(name) for name in FLAGS},
        flag=flag,
        search=search,
    )


@router.get("/portfolio.{suffix}")
def sheet(visit: Visiting, suffix: Suffix, flag: str = "", search: str = "") -> Response:
    found = chosen(portfolio(visit.store, visit.today), flag, search)
    return download(as_sheet(found, f".{suffix}"), f"portfolio-{visit.today}.{suffix}")
