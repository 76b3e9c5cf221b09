"""Answering a question, correcting or keying in values, and saying what a cost really is."""

from typing import Annotated

import msgspec
from fastapi import APIRouter, Form, Response

from subaward_review.domain.categories import INDIRECT, STANDARD
from subaward_review.domain.errors import SubawardError, UsageError
from subaward_review.domain.reading import KINDS
from subaward_review.invoices import keying
from subaward_review.office.corrections import row_reading, values_of
from subaward_review.office.decisions import Correction, ReviewChanged, state_term
from subaward_review.web.pages.decisions import decided, refused
from subaward_review.web.pages.original import beside, row_of
from subaward_review.web.visit import Editing, Posted, Text, Visit, Visiting, or_404

router = APIRouter(prefix="/invoices/{id}")

#: A form takes 1,000 fields.
_LINES_ON_A_FORM = 120
_LINE_FIELDS = ("category", "description", "date", "amount", "cumulative")

Whole = Annotated[int | None, Form()]


@router.post("/answer")
def answer(visit: Editing, id: str, seen: Text, form: Posted) -> Response:
    """The form gives a field its value, or names the field whose reading it will `accept`."""
    values = {name: str(text) for name, text in form.items() if name not in ("token", "seen")}
    if term := next((name for name in values if name.startswith("terms.")), None):
        try:
            state_term(visit.home, id, term, values[term], visit.visitor.name, seen)
        except SubawardError as error:
            return refused(visit, error)
        return visit.redirect(f"/invoices/{id}", done="terms")
    if "accept" in values:
        return decided(visit, {id: seen}, "confirmed", fields=[values["accept"]])
    return decided(visit, {id: seen}, "corrected", correction=Correction(values=values))


@router.get("/values")
def values_form(visit: Visiting, id: str, line: int = 0) -> Response:
    return _values_page(visit, id, line, {})


def _values_page(visit: Visit, id: str, line: int, typed: dict[str, str], problem: object = "") -> Response:
    """A file that has no review is keyed in on the same form."""
    shown = beside(visit.store, id)
    row, invoice = shown["row"], shown["invoice"]
    numbers = [each.number for each in invoice.lines]
    start = numbers.index(line) // _LINES_ON_A_FORM * _LINES_ON_A_FORM if line in numbers else 0
    listed = numbers[start : start + _LINES_ON_A_FORM]
    on_form = {*keying.FIELDS, *(f"lines.{number}.{name}" for number in listed for name in _LINE_FIELDS)}
    was = {name: text for name, text in values_of(invoice).items() if name in on_form}
    was["received"] = str((row or shown["file"]).received)
    if not row:
        was |= {"certification": "", "signed": ""}
    last, terms = max(numbers, default=0), visit.store.terms(row.subaward) if row else None
    added = {int(part) for name in typed for part in name.split(".")[1:-1] if part.isdecimal()}
    return visit.page(
        "values.html",
        **shown,
        was=was,
        values=was | typed,
        line=line,
        listed=listed,
        blank=sorted({*range(last + 1, last + (2 if row else 7)), *(each for each in added if each > last)}),
        rows={each.number: each.row for each in invoice.lines},
        following=numbers[start + _LINES_ON_A_FORM :][:1],
        categories=dict.fromkeys([*((terms and terms.budget) or ()), *STANDARD]),
        register=visit.store.all_terms(),
        problem=problem,
    )


@router.post("/values")
def correct_values(
    visit: Editing, id: str, form: Posted, was: Text, seen: Text = "", why: Text = "", line: Whole = None
) -> Response:
    """`was` holds the values that the form was drawn with, so that only what the person changed becomes theirs."""
    try:
        before = msgspec.json.decode(was, type=dict[str, str])
    except msgspec.DecodeError:
        raise UsageError("the form is damaged; open it again") from None
    fields = [name for name in form if name in keying.FIELDS or name.startswith("lines.")]
    typed = {name: str(form[name]).strip() for name in fields}
    removed = {name for name, text in typed.items() if text == keying.REMOVED and name.count(".") == 1}
    changed = {
        name: text
        for name, text in typed.items()
        if text.split() != before.get(name, "").split() and name.rpartition(".")[0] not in removed
    }
    if not changed:
        return visit.redirect(f"/invoices/{id}", done="unchanged")

    def again(visit: Visit, error: SubawardError) -> Response:
        if isinstance(error, ReviewChanged):
            return refused(visit, error)
        return _values_page(visit, id, line or 0, typed | {"why": why}, error)

    return decided(visit, {id: seen}, "corrected", why, refuse=again, correction=Correction(values=changed))


@router.get("/cost")
def cost_form(visit: Visiting, id: str, line: int | None = None, position: int | None = None) -> Response:
    """For a line by its number, or for a ledger row by its position."""
    row, shown = row_of(visit.store, id), beside(visit.store, id)
    invoice, unknown = shown["invoice"], "The invoice has no such cost."
    if position is None:
        direct = {each.number: each for each in invoice.lines if each.category != INDIRECT}
        cost, which = or_404(direct.get(line), unknown), {"line": line}
        reading = next(each.reading for each in shown["review"].lines if each.line == line)
    else:
        ledger = dict(enumerate(invoice.backup.transactions if invoice.backup else ()))
        cost, reading = or_404(ledger.get(position), unknown), row_reading(visit.store, row, position)
        which = {"row": cost.row.row, "position": position}
    return visit.page("cost.html", **shown, cost=cost, which=which, reading=reading, kinds=KINDS)


@router.post("/cost")
def correct_cost(
    visit: Editing,
    id: str,
    seen: Text,
    kind: Text,
    why: Text = "",
    line: Whole = None,
    row: Whole = None,
    position: Whole = None,
    quantity: Whole = None,
) -> Response:
    correction = Correction(kind=kind, line=line, row=row, position=position, quantity=quantity)
    return decided(visit, {id: seen}, "corrected", why, correction=correction)
