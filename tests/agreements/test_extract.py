import contextlib
import json
import random
from pathlib import Path

import jsonschema
import pytest

from subaward_review.agreements.confirming import confirmed_terms
from subaward_review.agreements.extract import extract
from subaward_review.agreements.record import SCHEMA_PATH, fields_in, stated_in
from subaward_review.agreements.scorer import TermScorer
from subaward_review.conventions.aliases import builtin
from subaward_review.domain.errors import Unreadable
from subaward_review.terms.form import parse_terms

DATA = Path(__file__).parents[2] / "data"
AGREEMENT = (DATA / "agreements/SUB-7731-02.txt").read_text()
AMENDMENT = (DATA / "agreements/SUB-7731-02-amendment-1.txt").read_text()
OPENING = "SUBAWARD AGREEMENT\n\nSubaward No: S-100\nSubrecipient: Eastfell University\n\n"


def read(text):
    return extract("a.txt", text.encode())


def stated(text):
    fields = fields_in(read(OPENING + text).terms)
    return {path: value for path, value in fields.items() if path not in ("subaward", "subrecipient")}


def holds(got, wanted):
    if isinstance(wanted, dict):
        return isinstance(got, dict) and all(holds(got.get(name), value) for name, value in wanted.items())
    return got == wanted or (wanted is None and got == dict.fromkeys(got))


@pytest.mark.parametrize("folder", sorted(Path(__file__).with_name("faults").iterdir()), ids=lambda f: f.name)
def test_a_known_fault_gives_its_expected_terms(folder):
    expected = json.loads((folder / "expected.json").read_text())
    (file,) = folder.glob("terms-*")
    if expected["status"] == "refused":
        with pytest.raises(Unreadable, match="not an agreement"):
            extract(file.name, file.read_bytes())
        return
    proposal = extract(file.name, file.read_bytes())
    assert holds(proposal.terms, expected["terms"]), proposal.terms
    assert proposal.terms["budget"] == expected["terms"].get("budget")
    assert proposal.kind == expected.get("kind", "agreement")


def test_the_sample_is_read_whole_with_no_doubt_and_a_quote_for_each_value():
    proposal = read(AGREEMENT)
    assert fields_in(proposal.terms) == {
        "subaward": "SUB-7731-02",
        "subrecipient": "Eastfell University",
        "period_of_performance.start": "2025-04-01",
        "period_of_performance.end": "2026-03-31",
        "obligated": "205000.00",
        "indirect.rate": "52.5",
        "indirect.base": "MTDC",
        "indirect.subcontract_cap": "25000.00",
        "equipment_threshold": "5000.00",
        "unallowable": ["alcohol", "entertainment", "lobbying"],
        "prior_approval": ["equipment", "foreign_travel"],
        "budget": {
            "Personnel": "90000.00",
            "Fringe": "27000.00",
            "Travel": "3000.00",
            "Tuition": "22000.00",
            "Indirect": "63000.00",
        },
        "fringe_rate": "30",
        "final_invoice_days": 60,
        "conditions": [
            "Needs prior approval: a change of Principal Investigator.",
            "Consultant fees may not exceed $650 per day.",
            "No work with human subjects may begin without IRB approval.",
        ],
    }
    assert (proposal.warnings, proposal.contradictions, proposal.candidates) == ((), (), {})
    assert all(quote.text in " ".join(AGREEMENT.split()) for _, _, quote in stated_in(proposal))


def test_the_award_record_keeps_the_wording_and_fits_its_schema():
    award = read(AGREEMENT).award
    schema = json.loads(SCHEMA_PATH.read_text())
    jsonschema.validate(award, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(award | {"verdict": "PAY"}, schema)
    assert (award["award_number"], award["sponsor"]) == ("SUB-7731-02", "National Institutes of Health")
    assert award["period_of_performance"] == {"start_date": "04/01/2025", "end_date": "03/31/2026"}
    assert award["indirect_cost"]["rate"] == "52.5%"
    assert award["indirect_cost"]["mtdc_exclusions"][:2] == ["equipment", "tuition remission"]
    assert award["approved_budget_categories"][0] == {
        "category": "Salaries",
        "approved_amount": 90000,
        "restrictions": None,
    }
    assert award["compliance_approval_requirements"] == [
        "No work with human subjects may begin without IRB approval."
    ]
    assert len(award["prior_approval_triggers"]) == 3
    assert not any("IRB" in trigger for trigger in award["prior_approval_triggers"])


def test_silence_is_null_and_none_is_an_empty_list():
    opening = "Subaward No: S-100\nAmount obligated: $5,000\n"
    assert read(opening).terms["prior_approval"] is None
    assert read(opening + "Prior approvals: None").terms["prior_approval"] == []


@pytest.mark.parametrize(
    "other",
    [
        "The Prime Award has a project period of July 1, 2023 to June 30, 2028.",
        "The parties' Master Agreement took effect on January 1, 2022 and expires on December 31, 2029.",
        "Federal Award Period: 07/01/2023 - 06/30/2028",
    ],
)
def test_another_awards_dates_are_not_the_subawards(other):
    assert stated(other) == {}
    assert stated(
        f"{other}\n\nThe work shall be performed from March 1, 2026 through February 28, 2027."
    ) == {
        "period_of_performance.start": "2026-03-01",
        "period_of_performance.end": "2027-02-28",
    }


@pytest.mark.parametrize(
    "text",
    [
        "The project involves no human subjects or vertebrate animals, so IRB and IACUC approval are not needed.",
        "Human subjects: [ ] Yes [X] No\nVertebrate animals: [ ] Yes [X] No",
        "IRB approval required: Yes ☐  No ☒",
        "☐ Human subjects: IRB approval is required before work begins.\n☒ No human subjects",
        "IACUC: N/A",
        "HUMAN SUBJECTS (IRB): N    ANIMALS (IACUC): N    RDNA (IBC): N",
    ],
)
def test_a_review_that_does_not_apply_is_no_condition(text):
    assert stated(text) == {}


@pytest.mark.parametrize(
    "text",
    [
        "Human Subjects: Yes Vertebrate Animals: No",
        "Subrecipient must hold IRB approval; no animals are used.",
        "Review             Yes     No\nHuman subjects     X\nAnimals (IACUC)            X",
        "Review             Yes     No\nHuman subjects     ✓\nAnimals (IACUC)            ✓",
        "Human subjects: Yes\nVertebrate animals: No\n\nSubrecipient shall obtain IRB and IACUC approval.",
    ],
)
def test_only_the_review_that_applies_is_listed(text):
    conditions = " ".join(stated(text)["conditions"]).lower()
    assert "irb" in conditions or "human" in conditions
    assert "iacuc" not in conditions and "animal" not in conditions


def test_the_certification_on_lobbying_is_a_question():
    certifies = "Certification Regarding Lobbying. No federal funds were paid to sway an official.\n\n"
    offered = read(f"{OPENING}{certifies}Alcohol may not be charged.").candidates["unallowable"]
    assert [each.value for each in offered] == ["alcohol,lobbying", "alcohol"]
    assert stated(f"{certifies}Lobbying may not be charged.") == {"unallowable": ["lobbying"]}


@pytest.mark.parametrize(
    "text",
    [
        "False statements may subject the signer to fines or imprisonment under 18 U.S.C. 1001.",
        "Export of equipment or technical data to a foreign country requires government authorization.",
        "Travel outside the state requires prior approval.",
    ],
)
def test_a_cost_that_is_only_named_is_not_restricted(text):
    assert stated(text).keys() <= {"conditions"}


def test_a_rate_is_read_where_ocr_lost_the_space_after_it():
    assert stated("Indirect costs are 50.5%MTDC.") == {"indirect.rate": "50.5", "indirect.base": "MTDC"}


def test_rates_that_follow_one_another_are_dated():
    text = "The F&A rate is 50% of MTDC until June 30, 2026, and 51.5% thereafter."
    assert stated(text)["indirect.rates"] == [
        {"from": None, "rate": "50"},
        {"from": "2026-07-01", "rate": "51.5"},
    ]


def test_an_amendment_bound_in_overrides_what_it_amends():
    terms = read(f"{AGREEMENT}\n{AMENDMENT}").terms
    assert terms["period_of_performance"] == {"start": "2025-04-01", "end": "2027-03-31"}
    assert (terms["obligated"], terms["indirect"]["rate"]) == ("410000.00", "54")
    assert (terms["prior_approval"], terms["budget"]["Travel"], terms["budget"]["Tuition"]) == (
        ["equipment"],
        "9000.00",
        "22000.00",
    )


def test_funds_taken_away_are_a_step_down():
    (change,) = read(AMENDMENT.replace("increased by $205,000", "reduced by $5,000")).changes
    assert change.obligated_change == "-5000.00"


def test_a_change_that_is_not_understood_is_pointed_out():
    proposal = read(AMENDMENT + "6. The figure in Annex Q is changed to $7,300.\n")
    assert any("Annex Q" in warning and "not understood" in warning for warning in proposal.warnings)


@pytest.mark.parametrize(
    ("old", "new", "path", "values", "message"),
    [
        ("$142,000.00", "$143,000.00", "budget", None, "does not add up"),
        (
            "End: 03/31/2026",
            "End: 03/31/2024",
            "period_of_performance.end",
            {"2024-03-31"},
            "before it starts",
        ),
        ("percent (30%)", "percent (32%)", "fringe_rate", {"30", "32"}, "the words and the figures differ"),
        (
            "7. Insurance.",
            "7. Indirect costs are reimbursed at 48% of MTDC.",
            "indirect.rate",
            {"48", "52.5"},
            "indirect.rate is",
        ),
        (
            "7. Insurance.",
            "7. The amount obligated is $250,000.",
            "obligated",
            {"205000.00", "250000.00"},
            "obligated is",
        ),
    ],
)
def test_a_contradiction_empties_one_field_and_offers_its_candidates(old, new, path, values, message):
    text = AGREEMENT.replace(old, new)
    proposal = read(text)
    assert message in proposal.contradictions[0]
    assert path not in fields_in(proposal.terms) and path not in proposal.changes[0].fields
    assert proposal.terms["equipment_threshold"] == "5000.00"
    offered = proposal.candidates[path]
    assert values is None or {candidate.value for candidate in offered} == values
    assert all(candidate.quote.text in " ".join(text.split()) for candidate in offered)


def test_a_candidate_is_confirmed_as_a_correction():
    proposal = read(AGREEMENT.replace("7. Insurance.", "7. The amount obligated is $250,000."))
    for candidate in proposal.candidates["obligated"]:
        terms = confirmed_terms(proposal, None, {"obligated": candidate.value}, builtin())
        assert terms.obligated_cents == int(candidate.value.replace(".", ""))


@pytest.mark.parametrize(
    ("amount", "budget"),
    [("9000", {"Personnel": 50_000_00, "Travel": 9_000_00}), ("", {"Personnel": 50_000_00})],
)
def test_a_row_that_is_set_leaves_the_rest_of_the_registered_budget(amount, budget):
    registered = parse_terms({"subaward": "S-100", "budget": {"Personnel": "50000", "Travel": "3000"}}, "t")
    proposal = extract("a.txt", f"{OPENING}Amount obligated: $78,000\n".encode())
    assert confirmed_terms(proposal, registered, {"budget.Travel": amount}, builtin()).budget == budget


def test_several_po_numbers_can_be_set():
    proposal = extract("a.txt", f"{OPENING}Amount obligated: $78,000\n".encode())
    assert confirmed_terms(proposal, None, {"po_numbers": "41, 42"}, builtin()).po_numbers == ("41", "42")


def test_an_indirect_amount_that_misses_its_rate_is_a_warning():
    (warning,) = read(AGREEMENT.replace("52.5%", "40%")).warnings
    assert "40% of $120,000.00 (MTDC) is $48,000.00" in warning


@pytest.mark.parametrize(
    "data",
    [
        b"Preheat the oven to 350 degrees. Serves 4. About $12 on March 3, 2026.",
        b"Minutes: the subaward committee met on March 3, 2026 and bought lunch for $80.",
        b"Quarterly Technical Report\nSubaward No: S-100\nSubrecipient: Eastfell University\n"
        b"Period covered: 01/01/2026 - 03/31/2026\nSubaward amount: $90,000\nWe sampled twelve wells.",
        min((DATA / "invoices").glob("SI-*.txt")).read_bytes(),
    ],
)
def test_what_is_no_agreement_is_refused(data):
    with pytest.raises(Unreadable, match="not an agreement"):
        extract("a.txt", data)


def test_damage_never_crashes_or_invents_a_quote():
    chance, whole = random.Random(1), f"{AGREEMENT}\n{AMENDMENT}[ ] [X] | ... ☒ $ ( ) : -"
    for _ in range(40):
        text = whole
        for _ in range(12):
            at, start = chance.randrange(len(text)), chance.randrange(len(whole))
            text = text[:at] + whole[start : start + chance.randrange(40)] + text[at + chance.randrange(20) :]
        with contextlib.suppress(Unreadable):
            assert all(quote.text in " ".join(text.split()) for quote in read(text).quotes.values())


def test_an_attached_prime_award_gives_no_terms():
    notice = (
        "Attachment 6\nNotice of Award\nBudget Period: 01/15/2026 - 12/31/2026\n"
        "Salaries    $210,000\nFringe    $63,000\nTotal    $273,000\nIRB approval is required before work begins.\n"
    )
    assert stated(f"Amount obligated: $78,000\n\n{notice}") == {"obligated": "78000.00"}


@pytest.mark.parametrize(
    "text",
    [
        "This Subaward begins on October 1, 2025 and lasts twelve months.",
        "The period of performance is October 2025 through September 2026.",
        "You may incur costs from the first of October 2025 through the end of September 2026.",
    ],
)
def test_a_period_in_words_is_dated(text):
    assert stated(text) == {
        "period_of_performance.start": "2025-10-01",
        "period_of_performance.end": "2026-09-30",
    }


def test_a_section_on_the_federal_award_that_addresses_the_parties_is_kept():
    section = (
        "Attachment 2\nFederal Award\nSubrecipient shall not charge alcohol.\n"
        "Foreign travel requires PTE's prior approval.\n"
    )
    assert stated(f"Amount obligated: $78,000\n\n{section}") == {
        "obligated": "78000.00",
        "unallowable": ["alcohol"],
        "prior_approval": ["foreign_travel"],
    }


def test_a_letter_gives_its_addressee_its_reference_and_this_years_dates():
    proposal = read(
        "Ormsby College\n\nMarch 3, 2026\n\nMs. Ida Lorne, Director\nWexmoor Garden Project\n9 Mill Road, Suite 3\n"
        "Our ref.: OC/26/14\n\nDear Ms. Lorne:\n\nThis letter is your subaward. We will reimburse you up to $20,000."
        " The work will begin on April 1 and end on October 31 of this year."
    )
    assert fields_in(proposal.terms) == {
        "subaward": "OC/26/14",
        "subrecipient": "Wexmoor Garden Project",
        "period_of_performance.start": "2026-04-01",
        "period_of_performance.end": "2026-10-31",
        "obligated": "20000.00",
    }


@pytest.mark.parametrize(
    "text",
    [
        "Action            Approval\nForeign travel    Required\nEquipment         Waived\nTuition           N/A",
        "Actions that need prior approval (ticked only)\n[X] Change in scope    [X] Foreign travel\n[ ] Equipment",
    ],
)
def test_each_row_of_a_matrix_has_its_own_answer(text):
    assert stated(text)["prior_approval"] == ["foreign_travel"]


def test_the_subrecipient_is_told_by_what_it_does():
    proposal = read(
        "Consortium Agreement\nbetween Red Willow College and Ansonia University\n\n"
        "The University holds a federal award. The College will invoice the University monthly, and the University\n"
        "will reimburse the College up to $50,000. The period of performance is July 1, 2026 to June 30, 2027."
    )
    assert proposal.terms["subrecipient"] == "Red Willow College"


def test_an_agreement_that_speaks_of_invoices_is_not_refused():
    assert (
        read("Subaward No: S-100\nInvoice frequency: monthly\nAmount obligated: $5,000").subaward == "S-100"
    )


def test_a_score_does_not_depend_on_the_order_of_its_features():
    scorer = TermScorer({"limit": {"a": 0.1, "b": 0.2, "c": 0.3}})
    assert scorer.score("limit", "abc") == scorer.score("limit", "cba")
