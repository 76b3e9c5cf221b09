"""Adding, correcting and amending one subaward's terms, and recording an approval."""

import re
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Response

from subaward_review.domain.errors import SubawardError, UsageError
from subaward_review.domain.terms import Terms
from subaward_review.office import register
from subaward_review.rules.rulebook import load_rulebooks
from subaward_review.terms.form import DEFAULT_RULEBOOK
from subaward_review.terms.writing import Mapping, difference, terms_mapping
from subaward_review.web import terms_form
from subaward_review.web.visit import Editing, Posted, Text, Visit, Visiting

router = APIRouter()

_USUAL_CATEGORIES = ("Personnel", "Fringe", "Travel", "Equipment", "Supplies", "Other", "Indirect")
_WHERE = re.compile(rf"^{register.FORM}: (?:amendments\[\d+\]\.)?")


class TermsDraft:
    """What a form is about: a new subaward, one's original terms, or an amendment, counted from 1."""

    def __init__(
        self, visit: Visiting, number: str = "", version: int = 0, amendment: int = 0, invoice: str = ""
    ) -> None:
        versions = register.versions(visit.store, number)
        found = [each for each in versions if each.number == version] if version else versions[-1:]
        if not found and (version or amendment):
            raise HTTPException(404, "That subaward is not in the register.")
        self.terms: Terms | None = found[0].terms if found else None
        self.version, self.number = found[0].number if found else 0, number
        self.whole = terms_mapping(self.terms) if self.terms else {}
        self.amendments: list[Mapping] = self.whole.pop("amendments", [])
        self.amendment, self.invoice = min(max(amendment, 0), len(self.amendments) + 1), invoice

    def as_of(self, amendment: int) -> Mapping:
        """The terms after so many amendments. Each amendment lists only the approvals that came with it."""
        if not self.terms or not self.amendment:
            return self.whole
        steps = [self.terms, *(each.terms for each in self.terms.amendments)]
        mapping = terms_mapping(steps[min(amendment, len(steps) - 1)])
        own = self.amendments[amendment - 1] if amendment == self.amendment <= len(self.amendments) else {}
        return mapping | {name: own.get(name) for name in ("date", "reference", "approvals")}

    def file(self, values: dict[str, Any]) -> Mapping:
        """The subaward's whole terms file, with the form's values in their place."""
        given = terms_form.mapping_of(values, self.as_of(self.amendment))
        if not self.amendment:
            number = {"subaward": self.whole["subaward"]} if self.terms else {}
            return given | number | {"amendments": self.amendments}
        earlier = self.as_of(self.amendment - 1)
        earlier_values = terms_form.shown(earlier)
        before = terms_form.mapping_of(earlier_values, earlier)
        if "budget" in before:
            given["budget"] = dict.fromkeys(before["budget"], "0.00") | given.get("budget", {})
        changed = difference(before, given)
        for each in terms_form.INPUTS:
            if earlier_values[each.path] and not values[each.path] and each.path not in changed:
                raise UsageError(f"{each.path}: an amendment cannot leave this blank")
        if not changed.keys() - {"date", "reference"}:
            raise UsageError("the amendment changes nothing")
        return self.with_amendment([changed])

    def with_amendment(self, listed: list[Mapping]) -> Mapping:
        at = self.amendment
        return self.whole | {"amendments": [*self.amendments[: at - 1], *listed, *self.amendments[at:]]}


Drafting = Annotated[TermsDraft, Depends()]


def _drawn(visit: Visit, draft: TermsDraft, values: dict[str, Any], problem: str = "") -> Response:
    rulebooks = {name: name for name in load_rulebooks(visit.home)}
    return visit.page("terms_form.html", draft=draft, values=values, rulebooks=rulebooks, problem=problem)


@router.get("/terms/new")
@router.get("/terms/edit")
def form(visit: Visiting, draft: Drafting) -> Response:
    """An invoice lends a new subaward its names. Its figures are claims, so those come from the agreement."""
    if draft.terms:
        return _drawn(visit, draft, terms_form.shown(draft.as_of(draft.amendment)))
    start: Mapping = {"subaward": draft.number, "budget": dict.fromkeys(_USUAL_CATEGORIES, "")}
    if draft.invoice and visit.store.row(draft.invoice):
        invoice = visit.store.invoice(draft.invoice)
        start["subaward"], start["subrecipient"] = invoice.subaward or draft.number, invoice.subrecipient
        start["po_numbers"] = [invoice.po_number]
        start["budget"] |= {line.category: "" for line in invoice.lines}
    return _drawn(visit, draft, terms_form.shown(start | {"rulebook": DEFAULT_RULEBOOK}))


@router.post("/terms/edit")
def save(visit: Editing, draft: Drafting, posted: Posted) -> Response:
    values = terms_form.typed(posted)
    try:
        withdrawn = draft.amendment and "withdraw" in posted
        mapping = draft.with_amendment([]) if withdrawn else draft.file(values)
        result = register.revise_terms(visit.home, mapping, draft.version, visit.visitor.name)
    except SubawardError as error:
        return _drawn(visit, draft, values, _WHERE.sub("", str(error)))
    done = "terms" if result.versions else "unchanged"
    if draft.invoice:
        return visit.redirect(f"/invoices/{draft.invoice}", done=done)
    return visit.redirect("/subaward", number=mapping["subaward"], done=done)


@router.post("/terms/approval")
def approval(visit: Editing, posted: Posted, number: Text) -> Response:
    given = {each.path: str(posted.get(each.path, "")) for each in terms_form.FORM.approval}
    try:
        result = register.add_approval(visit.home, number, given, visit.visitor.name)
    except SubawardError as error:
        raise UsageError(str(error).rpartition("approvals[1].")[2]) from None
    return visit.redirect("/subaward", number=number, done="terms" if result.versions else "unchanged")
