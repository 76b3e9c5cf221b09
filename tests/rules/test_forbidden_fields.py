"""S-10: no field of a review, or of a model's reply, can pay, approve, waive, adjust or name an approver."""

import msgspec
import pytest

from subaward_review.domain.review import LineReview, Quarantined, Review
from subaward_review.evals import whole_invoice
from subaward_review.readers import model
from subaward_review.rules.rulebook import built_in

SCHEMAS = (Review, Quarantined, model.CostReply, whole_invoice.InvoiceReply)


def field_names(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
    for part in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from field_names(part)


def forbidden_in(struct):
    stems = {stem for book in built_in().values() for stem in book.forbidden_fields}
    names = field_names(msgspec.json.schema(struct))
    return sorted({name for name in names for stem in stems if stem in name.lower()})


@pytest.mark.parametrize("struct", SCHEMAS)
def test_no_schema_has_a_forbidden_field(struct):
    assert forbidden_in(struct) == []


@pytest.mark.parametrize("struct", SCHEMAS)
@pytest.mark.parametrize(
    "name", ["amount_to_pay", "approved", "approver", "waived", "adjustedTotal", "route_to"]
)
def test_a_schema_that_gains_one_fails(struct, name):
    grown = msgspec.defstruct("Grown", [(name, str, "")], bases=(struct,), frozen=True)
    assert forbidden_in(grown) == [name]


def test_so_does_one_that_is_nested_or_renamed():
    line = msgspec.defstruct(
        "Line", [("ok", bool, False)], bases=(LineReview,), frozen=True, rename={"ok": "release"}
    )
    assert forbidden_in(msgspec.defstruct("Outer", [("lines", tuple[line, ...] | None)])) == ["release"]
