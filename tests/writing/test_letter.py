import re
from datetime import date
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from subaward_review.domain.errors import SubawardError
from subaward_review.receipts.gate import Refused
from subaward_review.receipts.page import read_markdown
from subaward_review.receipts.pdf_page import read_pdf
from subaward_review.store.home import open_home
from subaward_review.text.numerals import scan
from subaward_review.writing import markup
from subaward_review.writing.fonts import without_missing
from subaward_review.writing.letter import OFFICE_TEMPLATE, Letter
from subaward_review.writing.pdf import letter_pdf
from tests.writing import doctoring
from tests.writing.held import REVIEW
from tests.writing.samples import held_reviews, sample_reviews

LETTER = Letter(REVIEW)
TEXT = LETTER.write("md").decode()
GATE = LETTER.gate("md")


def misses(text):
    return GATE.check(read_markdown(text)).misses


@cache
def sample_letters():
    letters = [Letter(review) for review in held_reviews()]
    return [(letter.gate("md"), letter.write("md").decode()) for letter in letters]


def test_a_letter_quotes_the_row_and_cites_the_term_of_every_problem():
    assert len(held_reviews()) > 40
    for review, (_, text) in zip(held_reviews(), sample_letters(), strict=True):
        for line in (line for line in review.lines if line.line in review.hold_lines):
            assert line.citation.strip() in text
            for problem in line.problems:
                assert all(words in text for words in (problem.message, problem.article, problem.arithmetic))
        assert "What we need" in text


def test_every_number_of_a_sample_letter_is_an_operand_or_a_quotation():
    assert not [id for review in sample_reviews() for id in Letter(review).facts.figures if "worded" in id]


@settings(derandomize=True, max_examples=1, deadline=None)
@given(st.randoms(use_true_random=True))
def test_every_number_of_every_sample_letter_is_missed_when_it_is_changed(random):
    """All at once, each must be a miss of its own. `benchmarks.letters` changes them one at a time."""
    for gate, text in sample_letters():
        edited = text
        for numeral in reversed(scan(text)):
            digits = [place for place in range(numeral.start, numeral.end) if text[place].isdigit()]
            for place in random.sample(digits, min(1, len(digits))):
                edited = (
                    edited[:place]
                    + random.choice("0123456789".replace(text[place], ""))
                    + edited[place + 1 :]
                )
        outcome = gate.check(read_markdown(edited))
        assert len(outcome.misses) >= sum(map(len, gate.reference.by_figure.values()))


@pytest.mark.parametrize(
    "edits",
    [
        doctoring.changed_digits(TEXT),
        list(doctoring.swapped(TEXT, doctoring.MONEY))[::4],
        list(doctoring.swapped(TEXT.replace(".\n", ", thank you.\n"), doctoring.MONEY))[::3],
        doctoring.swapped(TEXT, r"\d{4}-\d\d-\d\d"),
        doctoring.swapped(TEXT, r"Line \d"),
        (TEXT.replace("$19,817.20", disguise) for disguise in doctoring.disguises("$19,817.20")),
        (
            f"{TEXT}\n{added.format(amount)}\n"
            for added in doctoring.ADDED
            for amount in ("$47,123.20", "$640.00")
        ),
        (f"{TEXT}\n{added}\n" for added in doctoring.INVENTED),
    ],
    ids=["digits", "amounts", "amounts reworded", "dates", "lines", "disguises", "misplaced", "invented"],
)
def test_no_doctored_letter_passes(edits):
    edits = list(edits)
    assert edits
    assert [edit for edit in edits if not misses(edit)] == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("| Supplies |", "| Travel |"),
        ("| Needs prior approval", "| Unallowable"),
        ("| Billed |", "| Budget |"),
        ("2: Supplies", "2: Other"),
        ("## Line 3: Other\n", ""),
        ("prior approval, Art", "unallowable costs, Art"),
        ("The amount in question is", "The total billed is"),
        (
            "for the items below, and $307.20 of indirect cost on them",
            "of indirect cost, and $307.20 of items",
        ),
        (
            "bills $15,283.20, but the agreed rate on the agreed base gives",
            "should give $15,283.20, but bills",
        ),
        ("**Received:**", "**Due:**"),
        ("Thank you for invoice", "Thank you for subaward"),
        ("Line 3 bills", "The budget for line 3 is"),
        ("Reception. 2 cases of wine", "Reception. 2 cases of water"),
        ("It is made up of $19,510.00 for the items below, and", "It includes"),
    ],
)
def test_a_true_number_under_the_wrong_words_is_missed(old, new):
    assert old in TEXT
    assert misses(TEXT.replace(old, new))


@pytest.mark.parametrize("start", ["Line 3 bills", "- **Term:** prior", "- **What we need:** Please remove"])
def test_a_sentence_moved_under_another_line_is_missed(start):
    (moved,) = [line for line in TEXT.splitlines() if line.startswith(start)]
    assert misses(
        TEXT.replace(moved, "").replace("## Line 4: Indirect\n", f"## Line 4: Indirect\n\n{moved}\n")
    )


def test_edits_that_touch_no_number_pass():
    edits = [
        *doctoring.harmless(TEXT),
        f"{TEXT}\nPlease call us about line 3, or about invoice INV-0042.\n",
        f"{TEXT}\nAgain, the amount in question is $19,817.20.\n",
        TEXT.replace("is unallowable.", "is unallowable, so we cannot pay it."),
        TEXT.replace("Line 3 bills $640.00 for", "We fear that the $640.00 on line 3 was spent on"),
        TEXT.replace("$47,123.20. The", "$47,123.20, and the"),
        TEXT.replace("Line 2: Supplies", "About line 2 (Supplies)"),
    ]
    assert [miss for edit in edits for miss in LETTER.audit(edit, "md").misses] == []


def test_a_miss_names_its_line_and_the_figure_that_belongs_there():
    (miss,) = misses(TEXT.replace("threshold of $5,000.00", "threshold of $640.00"))
    assert "threshold" in TEXT.splitlines()[miss.line - 1]
    assert (miss.found, miss.nearest.id, miss.fix) == ("$640.00", "line-2.equipment-threshold", "$5,000.00")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("$307.20", "$370.20"),
        ("$307.20", '<span style="display:none">$307.20</span>'),
        ("</style>", "td::after { content: '0' }</style>"),
        ("</main>", "<script>edit()</script></main>"),
        ("</main>", '<img alt="pay $5.00"></main>'),
        ("<title>Invoice INV-0042", "<title>Invoice INV-0043"),
    ],
)
def test_html_is_gated_as_it_is_shown(old, new):
    page = LETTER.write("html").decode()
    assert not LETTER.audit(page.replace("Dear colleagues", "Dear <b>friends</b>"), "html").misses
    assert LETTER.audit(page.replace(old, new), "html").misses


def test_a_pdf_is_gated_as_it_is_read_back():
    assert LETTER.audit_pdf(LETTER.write("pdf")).bound == GATE.check(read_markdown(TEXT)).bound
    (miss,) = LETTER.audit_pdf(letter_pdf(TEXT.replace("| $640.00", "| $12,750.00"))).misses
    assert miss.nearest.id == "line-3.amount"


@pytest.mark.parametrize("format", ["md", "html", "pdf"])
@pytest.mark.parametrize("number", ["2", "2026-03", "A_1*<b>", "12.750"])
def test_a_senders_text_stays_text(format, number):
    row = "2 `Supplies` <script>alert(1)</script> [pay $5](x) &#49; | \u202e twice\nRoom 4"
    line = replace(REVIEW.lines[1], citation=row, category="Subs <25K | **Year 2**")
    lines = (REVIEW.lines[0], line, *REVIEW.lines[2:])
    review = replace(REVIEW, invoice=number, subrecipient="Three Rivers <i>Institut</i>", lines=lines)
    data = Letter(review).write(format)
    assert format != "html" or (b"<script" not in data and b"<i>" not in data)


def test_a_pdf_keeps_a_long_row_with_no_spaces_whole():
    line = replace(REVIEW.lines[1], citation=",".join(["2026-03-25", "12750.00"] * 7))
    assert Letter(replace(REVIEW, lines=(REVIEW.lines[0], line, *REVIEW.lines[2:]))).write("pdf")


def named(name):
    line = replace(REVIEW.lines[1], citation=f"{name} 12,750.00")
    return Letter(replace(REVIEW, subrecipient=name, lines=(REVIEW.lines[0], line, *REVIEW.lines[2:])))


def words_of(pdf):
    return " ".join(block.text for block in read_pdf(pdf).blocks)


needs_dejavu = pytest.mark.skipif(without_missing("Ł") == "?", reason="the DejaVu fonts are not installed")


@needs_dejavu
@pytest.mark.parametrize("name", ["Łódź", "Ωμέγα Жук", "Đại học Quốc gia"])
def test_a_pdf_has_a_name_in_another_script_in_its_address_and_its_quoted_row(name):
    assert words_of(named(name).write("pdf")).count(name) == 2


@needs_dejavu
@pytest.mark.parametrize("letters", ["京", "ب", "ש", "😀"])
def test_a_pdf_is_refused_for_just_the_letters_that_would_be_missing_or_backwards(letters):
    letter = named(f"Łódź {letters}")
    with pytest.raises(
        SubawardError, match=f"can set '{letters}' in a PDF; take the letter as text or HTML$"
    ):
        letter.write("pdf")
    assert letters in letter.write("html").decode()
    assert without_missing(f"Łódź {letters}") == "Łódź ?"


@needs_dejavu
def test_a_pdf_keeps_a_templates_line_breaks_and_entities():
    assert words_of(letter_pdf("Room 4<br>Main <span>Hall</span>, &Lstrok;uk")) == "Room 4 Main Hall, Łuk"


def with_template(tmp_path, ending):
    home = open_home(tmp_path)
    home.write(OFFICE_TEMPLATE, (markup.built_in("letter.md") + ending).encode())
    return Letter(REVIEW, home, date(2026, 4, 20))


def test_an_office_declares_its_own_numbers(tmp_path):
    letter = with_template(tmp_path, '\n{{ fixed("Room 210, telephone 555-0100") }}\n')
    text = letter.write("md").decode()
    assert "Room 210" in text
    assert "2026-04-20" in text
    assert letter.audit(text.replace("0100", "0199"), "md").misses


@pytest.mark.parametrize(
    "ending", ["Reply in 10 days.", "We will pay {{ lines[0].amount }}.", "-{{ lines[0].amount }}"]
)
def test_a_template_cannot_bring_in_a_number_or_an_amount_to_pay(tmp_path, ending):
    with pytest.raises(Refused):
        with_template(tmp_path, f"\n{ending}").write("md")


@pytest.mark.parametrize("ending", ["{% if %}", "{{ nothing }}", "{{ fixed.__self__.facts }}"])
def test_a_broken_template_is_named(tmp_path, ending):
    with pytest.raises(SubawardError, match=r"templates/letter\.md"):
        with_template(tmp_path, ending)


def test_an_amount_is_bound_to_the_kind_of_cost_that_it_is_of():
    tried = 0
    for gate, text in sample_letters():
        if found := re.search(r"(less \S+ of) (equipment|tuition|participant)", text):
            other = "travel" if found[2] == "tuition" else "tuition"
            assert gate.check(read_markdown(doctoring.put(text, found, f"{found[1]} {other}"))).misses
            tried += 1
    assert tried
