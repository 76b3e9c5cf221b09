"""Evidence that holds the claimed value, or one like it, in a way that is easily misread."""

import pytest

from subaward_review.evidence import check_claims, read_claims, read_folder

CASES = [
    ("a.csv", "Amounts in thousands of dollars\nLine,Actual\nInstruction,794.5\nStipends,331.8\nTools,20.1\nRent,4\n",
     "Instruction cost $794,500.", "OK"),
    ("a.txt", "2025-09-08 O. Thrale: physical inventory of property completed on time\n"
     "2025-09-26 M. Iskerry: invention statement filed with the sponsor's own office\n\nOdile Thrale keeps property.",
     "The invention statement was filed by Odile Thrale.", "not OK"),
    ("a.txt", "Bettany Rusk led recruitment. Hal Ormerod completed the interim analysis.",
     "The interim analysis was completed by Bettany Rusk.", "not OK"),
    ("a.txt", "The second van was promised for August 1, but the dealer now says October 6.",
     "The second van arrives on August 1.", "not OK"),
    ("a.txt", "The cutover, planned for 2025-06-16, really happened on 2025-07-28.",
     "The cutover was on June 16, 2025.", "not OK"),
    ("a.txt", "The gallery is to open on 7 April 2025.", "The gallery opened on 7 April 2025.", "not OK"),
    ("a.txt", "The match report is due November 30, 2025.\n\n"
     "I've moved your match report deadline to January 15, 2026.",
     "The report is due on November 30, 2025.", "not OK"),
    ("a.txt", "Current rates took effect October 1, 2024, replacing the schedule effective July 1, 2023.",
     "Current rates took effect July 1, 2023.", "not OK"),
    ("a.txt", "The valuation letter came on January 12. The Council has pushed the report from July 31, 2026 to"
     " September 15, 2026.", "The valuation letter came on January 12, 2026.", "OK"),
    ("a.txt", "The site visit, set for 6 March 2025, has been moved to 10 April 2025.",
     "The site visit is on March 6, 2025.", "MISMATCH"),
    ("a.txt", "The final report is now due August 22 rather than July 31.", "The report is due July 31.", "not OK"),
    ("a.txt", "The application deadline was printed as February 1, 2026. The committee voted to change it to"
     " March 15, 2026.", "The application deadline is February 1, 2026.", "not OK"),
    ("a.txt", "An evaluation will begin on 3 March 2025.\n\nThe evaluation will start on 12 May 2025 instead.",
     "The evaluation will start on 3 March 2025.", "not OK"),
    ("a.json", '[{"name": "Tessaly Health", "risk": "medium"}, {"name": "Orrin Labs", "risk": "high"}]',
     "Tessaly Health is rated high risk.", "not OK"),
    ("a.json", '{"sample_rate_hz": 22050}', "The sample rate is 22.05 kHz.", "OK"),
    ("a.txt", "We published the weights today, not on August 7.", "We published the weights on August 7.", "not OK"),
    ("a.txt", "End of support slips from 2025-12-31 to 2026-04-30.", "Support ends on 2025-12-31.", "not OK"),
    ("a.txt", "The Authority has replaced our December 31, 2025 completion date with May 31, 2026.",
     "The completion date is December 31, 2025.", "not OK"),
    ("a.log", "p99 latency 0.8 ms\n", "The p99 latency is 0.8 microseconds.", "not OK"),
    ("a.txt", "4.4 Trustees adopted a ten-year maintenance plan.",
     "Trustees adopted a ten-year maintenance plan.", "OK"),
    ("a.csv", "stop,boxes\nVesper Mills,81\nVesper Mills,79\nAlder Ford,12\nAlder Ford,15\nAlder Ford,9\n",
     "We gave out 160 boxes at Vesper Falls.", "not OK"),
    ("a.txt", "Conservation was done by Mothbury Textile Works.",
     "We entrusted conservation to Mothbury Textile Studio.", "MISMATCH"),
    ("a.txt", "Conservation was done by I. Farrow.", "We entrusted conservation to Imogen Farrow.", "no MISMATCH"),
    ("a.csv", "Year,Gross rebate,Fees,Net rebate\nFY24,61200,4100,57100\nFY25,66480,4300,62180\n",
     "After fees, the rebate for FY25 was $66,480.", "not OK"),
    ("a.csv", "Year,Gross rebate,Fees,Net rebate\nFY24,61200,4100,57100\nFY25,66480,4300,62180\n",
     "After fees, the rebate for FY25 was $62,180.", "OK"),
    ("a.csv", "Year,Members,New members\n2024,1310,212\n2025,1475,288\n", "We welcomed 212 new members.", "not OK"),
    ("a.csv", "Year,Members,New members\n2024,1310,212\n2025,1475,288\n", "We welcomed 288 new members.", "OK"),
    ("a.csv", "Year,Loans\n2023-24,7310\n2024-25,8125\n", "We made 8,125 loans in 2024-25.", "OK"),
    ("a.txt", "The audit had 2 findings. The year before had 6 findings.", "The audit had six findings.", "not OK"),
    ("a.csv", "Invoice,Billed,Paid\nMarch,5120.40,4890.15\nApril,6210.00,6210.00\n",
     "For March we paid $5,120.40.", "not OK"),
    ("a.csv", "Kind,Amount\nFuel,310.25\nFuel,402.50\nTolls,88.00\n", "Fuel cost $402.50.", "not OK"),
    ("a.md", "All amounts are in euros.\n\n| Line | Spent |\n|---|---|\n| Staff | 81,420.00 |\n| Boats | 9,310.00 |\n",
     "Staff cost €81,420.", "OK"),
    ("a.md", "All amounts are in euros.\n\n| Line | Spent |\n|---|---|\n| Staff | 81,420.00 |\n| Boats | 9,310.00 |\n",
     "Staff cost $81,420.", "MISMATCH"),
    ("a.txt", "Licences are $1,445 a month.\nOvertime was $3,900 in all.\nThe contractor billed $7,840 in May.\n",
     "Overtime was $3,900.", "OK"),
    ("a.json", '{"delay_ms": {"p50": 1700, "p95": 3900}}', "The median delay was 1.7 seconds. ", "OK"),
    ("a.json", '{"correct_invoices": 196, "correct_invoices_with_pay": 173, "invoices": 240, "misread": 9}',
     "| Measure | Result |\n|---|---|\n| Correct invoices with PAY | 173 of 196 |\n| Misread | 9 of 240 |\n",
     "no MISMATCH"),
    ("a.json", '{"invoices_read": 1, "score": 93}', "Real ones may score lower.", "no MISMATCH"),
    ("a.csv", "Line,Spent\nSalaries,61200.50\nTravel,4310.25\nIndirect,30120.10\n",
     "Spending, including indirect costs, was $95,630.85.", "OK"),
    ("a.csv", "id,age_yrs\nP1,71\nP2,80\nP3,76\nP4,79\n", "The average age was 76.5 years.", "OK"),
]  # fmt: skip


@pytest.mark.parametrize(("name", "text", "claim", "expected"), CASES, ids=[case[2] for case in CASES])
def test_verdict(tmp_path, name, text, claim, expected):
    (tmp_path / "evidence").mkdir()
    (tmp_path / "evidence" / name).write_text(text)
    (tmp_path / "doc.md").write_text(claim)
    checked = check_claims(*read_claims(tmp_path / "doc.md"), read_folder([tmp_path / "evidence"]), None)
    verdicts = {each.verdict for each in checked.claims}
    *negation, verdict = expected.split()
    assert verdicts and (verdict not in verdicts if negation else verdicts == {verdict})


def test_a_tie_for_last_place_is_no_contradiction(tmp_path):
    (tmp_path / "a.csv").write_text("Kind,Amount\nFuel,900.00\nTolls,88.00\nMeals,88.00\n")
    (tmp_path / "doc.md").write_text("Tolls was the smallest cost.\n\nMeals was the smallest cost.\n")
    checked = check_claims(*read_claims(tmp_path / "doc.md"), read_folder([tmp_path / "a.csv"]))
    assert [claim.verdict != "MISMATCH" for claim in checked.claims] == [True, True]
