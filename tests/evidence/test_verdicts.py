import pytest

TRUE = [
    "We spent $8,501.59 across seven transactions.",
    "Travel cost $2,788.76 and supplies $2,412.83.",
    "Travel and supplies cost $2,788.76 and $2,412.83, respectively.",
    "Foreign travel was $3,300, or 38.8% of all spending.",
    "Travel and supplies together came to $5,201.59.",
    "Travel exceeded supplies by $375.93.",
    "Excluding supplies, we spent $6,088.76.",
    "First-quarter travel was $2,055.55.",
    "Between January and March 2026 we spent $5,768.32.",
    "From April 1, 2026 to May 15, 2026 we spent $2,000.06.",
    "Dr. Okafor's travel came to $1,943.61.",
    "Harbor Scientific was paid about $2,500.",
    "Supplies cost nearly $2,500.",
    "Supplies cost over $2.4k.",
    "The average travel charge was $929.59.",
    "The largest transaction was $3,300.",
    "On May 30, 2026, we paid Bluefin Hotels $733.21.",
    "Two transactions exceeded $2,000.",
    "We used four payees.",
    "Marlow Press refunded $50.",
    "Gross supplies were $2,462.83.",
    "Spending in the first two months of 2026 was $5,355.55.",
    "We have spent 70% of the travel budget, leaving $1,211.24.",
    "Supplies ran $412.83 over budget.",
    "Nadia Okafor worked 216 hours.",
    "The technician's salary was $3,112.75.",
    "Salary and fringe together were $16,064.26.",
    "Six tide gauges were bought at $1,850.25 each.",
    "The laptops cost $3,899.97 in total.",
    "The wide model has 93.1% recall and a latency of 0.31 seconds.",
    "The wide model got 601/620 wholly right (96.9%).",
    "The total award is $342,500.",
    "The closeout meeting is on 24 February 2026.",
    "The closeout meeting was originally set for February 3, 2026.",
    "The site visit is on 19 May 2026.",
    "The indirect rate is 52.5%.",
    "Sixty-three mentors take part.",
    "Corvid Aviation was the largest vendor.",
    "Tomas Lindqvist is the technician.",
    "We installed a weather station.",
]
CONTRADICTED = [
    ("Travel cost $2,878.76.", "$2,788.76"),
    ("Travel cost $27,887.60.", "$2,788.76"),
    ("Travel cost $2,412.83.", "$2,788.76"),
    ("Travel cost about $4,000.", "$2,788.76"),
    ("Travel cost over $3,000.", "$2,788.76"),
    ("The travel budget is $2,788.76.", "$4,000.00"),
    ("There were 5 travel transactions.", "3"),
    ("Tomas Lindqvist worked 216 hours.", "150"),
    ("Nadia Okafor's salary was $2,682.36.", "$9,378.90"),
    ("The small model has 93.1% recall.", "81.25%"),
    ("The small model's latency is 48 seconds.", "0.048"),
    ("The total award is $310,400.", "$342,500.00"),
    ("The closeout meeting is on February 3, 2026.", "2026-02-24"),
    ("The site visit is on 14 April 2026.", "2026-05-19"),
    ("The indirect rate is 48%.", "52.5%"),
    ("Harbor Analytics was paid $2,462.83.", "Harbor Scientific, Inc."),
    ("Marlow Press was the largest vendor.", "Corvid Aviation"),
]
NOT_SHOWN = [
    "We spent $2,788.76 on catering.",
    "We spent $8,501.59 on catering.",
    "In February, travel cost $2,788.76.",
    "Travel cost €2,788.76.",
    "Maria Okafor worked 216 hours.",
    "Harbor Holdings was paid $2,462.83.",
    "Nadia Lindqvist worked 216 hours.",
    "Nadia Okafor worked 216 days.",
    "Supplies came in $412.83 under budget.",
    "Supplies exceeded travel by $375.93.",
    "The wide model got 620 of 620 wholly right.",
    "The medium model has 93.1% recall.",
    "Satisfaction was 79%.",
    "Seventy-one mentors take part.",
    "We trained 40 teachers.",
    "We filed the patent application.",
    "We signed a data use agreement with the hospital.",
    "We delivered the final report.",
    "Owen Castle is the project manager.",
    "The sponsor is NASA.",
    "Travel cost $2,788.76 and we passed an external audit.",
]
#: True, or beyond the evidence, in ways that code may fail to follow. None may raise an alarm.
NO_ALARM = [
    "Travel cost $3,000.",
    "Travel cost more than $1,000.",
    "Spring travel cost $733.21.",
    "Travel cost $190.",
    "Salary including fringe was $16,064.26.",
    "Another $500 of travel is expected.",
    "We drew $2,788.76 from the travel budget.",
    "Nadia Okafor leads our two-person staff.",
]


@pytest.mark.parametrize("sentence", TRUE)
def test_a_true_claim_is_confirmed(check, sentence):
    assert {claim.verdict for claim in check(sentence)} == {"OK"}


@pytest.mark.parametrize(("sentence", "found"), CONTRADICTED)
def test_a_contradicted_claim_gives_what_was_found(check, sentence, found):
    assert [(claim.verdict, claim.found) for claim in check(sentence)] == [("MISMATCH", found)]


@pytest.mark.parametrize("sentence", NOT_SHOWN)
def test_a_real_value_for_another_subject_is_not_ok(check, sentence):
    assert {claim.verdict for claim in check(sentence)} - {"OK"}


@pytest.mark.parametrize("sentence", NO_ALARM)
def test_doubt_is_not_a_mismatch(check, sentence):
    verdicts = [claim.verdict for claim in check(sentence)]
    assert verdicts and "MISMATCH" not in verdicts


def test_every_quote_is_in_its_file(check, evidence):
    claims = check("\n\n".join([*TRUE, *(sentence for sentence, _ in CONTRADICTED)]))
    assert all(claim.evidence and claim.found for claim in claims if claim.verdict != "UNVERIFIED")
    cited = [one for claim in claims for one in claim.evidence if one.file != "book.xlsx"]
    assert {one.file for one in cited} >= {"ledger.csv", "results.json", "memos/september.txt"}
    assert all(one.quote in (evidence / one.file).read_text() for one in cited)


def test_a_table_is_checked_cell_by_cell(check):
    claims = check(
        "| Category | Budget | Spent |\n|---|---|---|\n| Travel | $4,000 | 2,788.76 |\n"
        "| Supplies | $2,000 | 2,142.83 |\n| **Total** | $6,000 | 5,201.59 |\n"
    )
    assert [(claim.line, claim.verdict) for claim in claims] == [
        (3, "OK"), (3, "OK"), (4, "OK"), (4, "MISMATCH"), (5, "OK"), (5, "OK")
    ]  # fmt: skip


def test_a_figure_has_the_line_that_it_is_on(check):
    claims = check("# Report\n\n```\nTravel cost $1\n```\nIn all, travel\ncost $2,788.76 and supplies\n$9.\n")
    assert [(claim.line, claim.figure) for claim in claims] == [(7, "$2,788.76"), (8, "$9")]


def test_the_encoder_finds_a_label_by_its_meaning(check, monkeypatch, tmp_path):
    (claim,) = check("Journeys cost $2,788.76.")
    assert (claim.verdict, claim.evidence[0].file) == ("OK", "ledger.csv")
    monkeypatch.setenv("SUBAWARD_ENCODER_DIR", str(tmp_path))
    assert check("Journeys cost $2,788.76.")[0].verdict == "UNVERIFIED"


def test_a_share_beside_its_own_counts_is_held_against_them(check):
    *_, share = check("The wide model got 601 of 620 (93.1%).")
    assert (share.verdict, share.found) == ("MISMATCH", "96.94%")
