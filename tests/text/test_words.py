"""One spelling for a label, and the quick search of many texts."""

import pytest

from subaward_review.text.words import lines_with, words_of


@pytest.mark.parametrize(
    "label", ["Sub-Agreement No.", "SUB AGMT #", "sub_agreement_nbr", "Subagreements Nº"]
)
def test_spellings_of_one_label(label):
    assert words_of(label) == ("subagreement", "number")


def test_lines_with():
    texts = ["Final invoice", "Total", "VOID, and not final", "", "finally void"]
    assert lines_with(texts, ["void", "final", "draft"]) == [0, 2, 4]


def test_a_glyph_with_no_letter_does_not_shift_the_lines_after_it():
    assert lines_with(["O\0ce of Research", "VOID", "Certi\0ed \0nal", "Page 1"], ["void", "page"]) == [1, 3]
