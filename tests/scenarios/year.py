"""Three invented subawards, a year each. `python -m tests.scenarios.year` rewrites data/year from the first."""

import calendar
from copy import deepcopy
from decimal import Decimal
from pathlib import Path

import yaml

from tests.scenarios.billing import Office, at_rate, csv_bytes

EASTFELL = {
    "subaward": "SUB-7731-02",
    "subrecipient": "Eastfell University",
    "rulebook": "uniform-guidance",
    "period_of_performance": {"start": "2025-07-01", "end": "2026-06-30"},
    "obligated": 165_000,
    "indirect": {
        "base": "MTDC",
        "rates": [{"from": "2025-07-01", "rate": "52.5"}, {"from": "2026-01-16", "rate": "54"}],
    },
    "equipment_threshold": 5_000,
    "prior_approval": ["equipment", "foreign_travel"],
    "budget": {
        "Personnel": 105_000,
        "Fringe": 32_000,
        "Equipment": 22_000,
        "Supplies": 14_000,
        "Tuition": 9_000,
        "Other": 4_000,
        "Indirect": 82_000,
    },
    "approvals": [
        {"kind": "equipment", "up_to": 14_000, "date": "2025-09-15", "reference": "Letter of 15 September"}
    ],
}
AMENDMENT = {"date": "2026-04-20", "reference": "Amendment 1", "obligated": 268_000}


def _save_terms(path, terms):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.safe_dump(terms, sort_keys=False))


def eastfell(root):
    """Monthly summary invoices as CSV, in a folder for each time that the prime's office looks."""
    _save_terms(root / "terms.yaml", EASTFELL)
    _save_terms(root / "terms-amended.yaml", EASTFELL | {"amendments": [AMENDMENT]})
    office = Office("Eastfell University", "SUB-7731-02")

    def month(count, folder, suffix="", also_in_base=0, rate=None, counts=True, final=False, **extra):
        year, month = divmod(2025 * 12 + 5 + count, 12)
        first = f"{year}-{month + 1:02}-01"
        last = f"{first[:8]}{calendar.monthrange(year, month + 1)[1]}"
        salaries = 8_000 + 70 * count
        costs = {
            "Personnel": salaries,
            "Fringe": at_rate(salaries, 30),
            "Supplies": Decimal("611.37") + 53 * count,
        }
        costs |= extra
        base = sum(amount for name, amount in costs.items() if name not in ("Equipment", "Tuition"))
        indirect = at_rate(base + also_in_base, rate or ("52.5" if count < 7 else "54"))
        bill = office.bill(f"EF-{count:03}{suffix}", first, last, costs, indirect, counts, final=final)
        bill.save(root / folder, "csv")
        return bill

    def ledger(bill, folder, *other):
        rows = [
            [bill.end, category, "Various", words, amount]
            for (category, amount), words in zip(
                bill.lines, ("Payroll", "Benefits", "Pipette tips"), strict=False
            )
        ]
        rows += [[bill.start.replace(day=17), "Other", *row] for row in other]
        content = csv_bytes([["Date", "Category", "Payee", "Description", "Amount"], *rows])
        (root / folder / f"{bill.number}.backup.csv").write_bytes(content)

    month(1, "1-summer")
    month(2, "1-summer")
    month(3, "1-summer", Equipment=9_000)
    month(4, "3-october-late")
    month(5, "2-november")
    month(6, "4-december", also_in_base=4_200, counts=False, Tuition=4_200)
    month(6, "5-winter", "-R", Tuition=4_200)
    january = deepcopy(month(7, "5-winter", rate=(15 * Decimal("52.5") + 16 * 54) / 31))
    january.number = "EF-007A"
    january.save(root / "5-winter", "csv")
    month(8, "6-spring", Equipment=6_000)
    month(9, "6-spring", Equipment=-6_000)
    sequencing = ["Core facility", "DNA sequencing, 12 samples", "840.00"]
    wine = ["Harbour Cellars", "Wine for the project reception", "186.00"]
    ledger(month(10, "7-april", counts=False, Other=1_026), "7-april", sequencing, wine)
    ledger(month(10, "8-closeout", Other=840), "8-closeout", sequencing)
    month(11, "8-closeout", Equipment=5_400)
    month(12, "8-closeout", final=True)
    month(13, "9-too-late", counts=False)
    return office.billed


def corvane(root):
    """Workbooks and PDFs, a subcontract that passes its cap, and a rate change that the invoice splits itself."""
    terms = {
        "subaward": "SUB-4410-01",
        "rulebook": "uniform-guidance",
        "period_of_performance": {"start": "2025-01-01", "end": "2025-12-31"},
        "indirect": {
            "base": "MTDC",
            "subcontract_cap": 25_000,
            "rates": [{"from": "2025-01-01", "rate": "48"}, {"from": "2025-04-16", "rate": "50"}],
        },
        "prior_approval": ["foreign_travel"],
        "budget": {
            "Personnel": 90_000,
            "Travel": 500,
            "Foreign travel": 4_000,
            "Subcontract": 60_000,
            "Indirect": 70_000,
        },
    }
    _save_terms(root / "terms/corvane.yaml", terms)
    bill, folder = Office("Corvane Polytechnic", "SUB-4410-01").bill, root / "invoices"
    first = {"Personnel": 10_000, "Travel": 900, "Subcontract": 20_000}
    bill("CP-1", "2025-01-01", "2025-02-28", first, at_rate(30_900, 48)).save(folder, "xlsx")
    split = [at_rate(11_000, 48), at_rate(4_100, 50)]
    bill("CP-2", "2025-03-01", "2025-04-30", {"Personnel": 10_100, "Subcontract": 12_000}, split).save(
        folder, "pdf"
    )
    bill("CP-3", "2025-05-01", "2025-06-30", {"Personnel": 10_200, "Subcontract": 8_000}, 9_100).save(
        folder, "pdf"
    )
    bill("CP-4", "2025-06-20", "2025-07-31", {"Personnel": 5_300}, 2_650).save(folder, "xlsx")
    bill("CP-5", "2025-08-01", "2025-08-31", {"Personnel": 5_400}, 2_700, total_off_by=90).save(folder, "pdf")
    bill("CP-6", "2025-09-01", "2025-09-30", {"Personnel": 5_500}, 2_750, signed=False).save(folder, "pdf")
    bill("CP-7", "2025-10-01", "2025-10-31", {"Personnel": 5_600, "Foreign travel": 2_000}, 3_800).save(
        folder, "xlsx"
    )
    bill("CP-8", "2025-11-01", "2025-12-31", {"Personnel": 9_000, "Travel": -450}, 4_275).save(folder, "xlsx")
    bill("CP-9", "2025-01-01", "2025-12-31", {"Personnel": 0}, 0, final=True).save(folder, "pdf")
    return {
        "CP-1": ("PAY", "line 2 OVER-BUDGET-CATEGORY budget-by-category"),
        "CP-2": ("PAY",),
        "CP-3": ("HOLD", "line 3 INDIRECT-RATE-WRONG indirect-cost-base"),
        "CP-4": ("HOLD", "overlapping-period"),
        "CP-5": ("HOLD", "total-mismatch"),
        "CP-6": ("HOLD", "unsigned"),
        "CP-7": ("HOLD", "line 2 NEEDS-PRIOR-APPROVAL prior-approval-schedule"),
        "CP-8": ("PAY",),
        "CP-9": ("PAY",),
    }


def alder_creek(root):
    """Six-panel invoices, which print terms of their own."""
    terms = {
        "subaward": "SUB-2209-03",
        "rulebook": "sub-2026",
        "period_of_performance": {"start": "2025-01-01", "end": "2025-12-31"},
        "indirect": {"rate": "22", "base": "MTDC", "subcontract_cap": 25_000},
        "equipment_threshold": 5_000,
        "unallowable": ["entertainment", "alcohol", "lobbying"],
        "prior_approval": ["equipment", "foreign_travel"],
        "budget": {"Personnel": 60_000, "Travel": 2_000, "Indirect": 20_000},
    }
    _save_terms(root / "terms/alder-creek.yaml", terms)
    office = Office("Alder Creek Institute", "SUB-2209-03")

    def bill(number, start, end, costs, rate="22", **details):
        printed = terms | {"indirect": {"rate": rate}}
        indirect = at_rate(sum(costs.values()), rate)
        made = office.bill(number, start, end, costs, indirect, printed_terms=printed, **details)
        made.save(root / "invoices", "txt")

    bill("AC-1", "2025-01-01", "2025-03-31", {"Personnel": 12_000, "Travel": 2_000})
    bill("AC-2", "2025-04-01", "2025-06-30", {"Personnel": 12_100}, rate="25")
    bill("AC-3", "2025-07-01", "2025-09-30", {"Personnel": 12_200, "Travel": Decimal("0.01")})
    bill("AC-4", "2025-10-01", "2025-10-31", {"Personnel": 4_000}, certified=False)
    bill("AC-5", "2025-11-01", "2025-11-30", {"Personnel": 4_100}, final=True)
    bill("AC-6", "2025-12-01", "2025-12-31", {"Personnel": 4_200})
    return {
        "AC-1": ("PAY",),
        "AC-2": ("HOLD", "line 2 INDIRECT-RATE-WRONG indirect-cost-rate", "terms-differ"),
        "AC-3": ("HOLD", "line 2 OVER-BUDGET-CATEGORY budget-by-category"),
        "AC-4": ("HOLD", "MISSING-CERTIFICATION"),
        "AC-5": ("PAY",),
        "AC-6": ("HOLD", "after-final"),
    }


if __name__ == "__main__":
    eastfell(Path(__file__).parents[2] / "data/year")
