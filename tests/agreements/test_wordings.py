from decimal import Decimal

import pytest

from benchmarks.agreements import scored_fields
from subaward_review.agreements.extract import extract
from tests.agreements.composing import WORDINGS

OPENING = "SUBAWARD AGREEMENT\n\nSubaward No: S-100\nThe final invoice is due within 60 days.\n\n"


def spelt(name, value):
    if name == "rates":
        return ":".join(value.values())
    if name in ("obligated", "threshold", "cap"):
        return f"{Decimal(value):.0f}"
    return ":".join(sorted(value)) if isinstance(value, list) else value


@pytest.mark.parametrize(
    ("wanted", "text"), [(key, text) for key, texts in WORDINGS.items() for text in texts]
)
def test_a_wording_gives_its_fields_and_no_others(wanted, text):
    proposal = extract("a.txt", f"{OPENING}{text}\n".encode())
    fields = scored_fields(proposal.terms)
    assert fields.pop("subaward") == "S-100"
    found = " ".join(f"{name}={spelt(name, value)}" for name, value in fields.items() if value is not None)
    assert (found or "none", proposal.contradictions) == (wanted, ())
