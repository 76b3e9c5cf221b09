"""Terms that were read from an agreement. A person holds each value against its quote, and confirms."""

from collections.abc import Sequence
from typing import NamedTuple

from fastapi import APIRouter, Response

from subaward_review.agreements import confirming, record
from subaward_review.agreements import proposal as stored
from subaward_review.agreements.proposal import Proposal, TermCandidate
from subaward_review.domain.errors import SubawardError
from subaward_review.domain.quote import Quote
from subaward_review.office import proposals
from subaward_review.web.visit import Editing, Posted, Visit, Visiting, or_404

router = APIRouter()

_KINDS = ("unallowable", "prior_approval")


class ProposalRow(NamedTuple):
    field: str
    #: As a correction would give it. A list that cannot be typed has its items in `listed`.
    value: str | None = ""
    quotes: Sequence[Quote] = ()
    listed: Sequence[object] = ()
    candidates: tuple[TermCandidate, ...] = ()


def _rows(proposal: Proposal) -> list[ProposalRow]:
    """The doubts first, then what was found, then what a check needs and the document does not give."""
    stated: dict[str, list[record.RecordedTerm]] = {}
    for each in record.stated_in(proposal):
        stated.setdefault(each.field, []).append(each)
    fields = record.fields_in(proposal.terms)
    doubts = proposal.candidates.items()
    rows = [ProposalRow(field, candidates=found) for field, found in doubts if field not in stated]
    for field, items in stated.items():
        values = [each.value for each in items]
        is_typed = field in _KINDS or not isinstance(fields.get(field), list)
        text = ", ".join(map(_text, values)) if is_typed else None
        text = text.replace("_", " ") if text and field in _KINDS else text
        rows.append(ProposalRow(field, text, list(dict.fromkeys(each.quote for each in items)), values))
    needed = ["subaward"] if proposal.kind == "amendment" else record.missing_from(proposal)
    needed += ["date"] * any(each.reference and not each.date for each in proposal.changes)
    missing = [each for each in needed if each not in (*stated, *proposal.candidates, "budget")]
    return rows + [ProposalRow(field) for field in missing]


def _text(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else "none" if value == [] else str(value)


def _found(visit: Visit, id: str) -> Proposal:
    proposal = stored.load(visit.home, id) if id.isalnum() and len(id) < 65 else None
    return or_404(proposal, "There is no such proposal.")


@router.get("/proposals")
def waiting(visit: Visiting) -> Response:
    return visit.page("proposals.html", paging=visit.paged(proposals.waiting(visit.home)))


@router.get("/proposals/{id}")
def one(visit: Visiting, id: str) -> Response:
    return _drawn(visit, _found(visit, id), {})


def _drawn(visit: Visit, proposal: Proposal, corrections: dict[str, str], problem: object = "") -> Response:
    registered = visit.store.terms(corrections.get("subaward") or proposal.subaward or "")
    try:
        differences = confirming.differences(*proposals.preview(visit.store, proposal, corrections))
    except SubawardError:
        differences = []
    return visit.page(
        "proposal.html",
        proposal=proposal,
        rows=_rows(proposal),
        corrections=corrections,
        registered=registered,
        differences=differences if registered else [],
        problem=str(problem).removeprefix(f"{proposal.source}: "),
    )


@router.post("/proposals/{id}")
def decide(visit: Editing, id: str, posted: Posted) -> Response:
    proposal, by = _found(visit, id), visit.visitor.name
    if "reject" in posted:
        proposals.reject(visit.home, proposal, by)
        return visit.redirect("/proposals", done="rejected")
    corrections = {}
    for row in _rows(proposal):
        # A doubt has a choice and a box for another value, and what is typed comes first.
        given = str(posted.get(row.field, "")).strip() or str(posted.get(f"chosen.{row.field}", ""))
        if row.value is not None and row.field in posted and given != row.value:
            corrections[row.field] = given
    try:
        if not proposal.confirmed_by:
            proposals.confirm(visit.home, proposal, by, corrections)
    except SubawardError as error:
        return _drawn(visit, proposal, corrections, error)
    return visit.redirect("/subaward", number=corrections.get("subaward") or proposal.subaward, done="terms")
