"""Summary invoices with ledgers as real CSV files: true ones in many shapes, and each way to doctor one."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal

from tests.scenarios.billing import Office, at_rate, csv_bytes

#: For each category, the ledger's names for it and what is bought under it.
CATALOGUE = {
    "Personnel": (
        ("Personnel", "Salaries", "S&W", "Wages"),
        ("Technician payroll", "Postdoc salary", "Hourly wages"),
    ),
    "Fringe": (
        ("Fringe", "Benefits", "ERE"),
        ("Health insurance", "Retirement contribution", "Payroll taxes"),
    ),
    "Travel": (
        ("Travel", "Domestic Travel"),
        ("Airfare to Denver", "Mileage to the field site", "Hotel in Tulsa"),
    ),
    "Supplies": (
        ("Supplies", "Lab Supplies", "Materials"),
        ("Pipette tips", "Ethanol 200 proof", "Nitrile gloves"),
    ),
    "Other": (
        ("Other", "Other Direct Costs", "ODC"),
        ("DNA sequencing", "Courier charges", "Animal per diem"),
    ),
}
START, END = date(2026, 3, 1), date(2026, 3, 31)


@dataclass(frozen=True)
class Row:
    day: date
    category: str
    words: str
    amount: Decimal
    reference: str = ""


def _amount(dice):
    return Decimal(dice.randrange(2_000, 400_000)) / 100


def true_rows(dice):
    rows = []
    for category in CATALOGUE:
        for _ in range(dice.randint(2, 5)):
            day = START + timedelta(dice.randrange(28))
            rows.append(Row(day, category, dice.choice(CATALOGUE[category][1]), _amount(dice)))
    if dice.random() < 0.4:
        rows += [Row(START, "Travel", "Airfare to Denver", Decimal("412.60"))] * 2
    if dice.random() < 0.4:
        rows.append(Row(END, "Supplies", "Credit for returned gloves", Decimal("-18.25")))
    if dice.random() < 0.4:
        mistake = Row(
            START, "Other", dice.choice(("Wine for the retirement party", "DNA sequencing")), _amount(dice)
        )
        rows += [
            mistake,
            replace(mistake, day=END, words=f"Reversal: {mistake.words}", amount=-mistake.amount),
        ]
    return rows


def invoice_for(rows, dice):
    """The invoice, and the number of the line that each row is behind. Supplies may be billed on two lines."""
    groups = {}
    for at, row in enumerate(rows):
        groups.setdefault(row.category, []).append(at)
    parts = list(groups.items())
    if dice.random() < 0.5:
        parts = [
            (name, each)
            for name, ats in parts
            for each in ([ats[::2], ats[1::2]] if name == "Supplies" else [ats])
        ]
    bill = Office("Eastfell University", "SUB-1").bill("EF-1", str(START), str(END), {}, [])
    bill.lines = [(name, sum(rows[at].amount for at in ats)) for name, ats in parts]
    bill.lines += [("Consultant", Decimal(0))] * (dice.random() < 0.3)
    bill.lines.append(("Indirect", at_rate(sum(row.amount for row in rows), 50)))
    return bill, {at: number for number, (_, ats) in enumerate(parts, 1) for at in ats}


def ledger_file(rows, indirect, dice):
    """The CSV, and the file row of each transaction."""
    order = dice.sample(range(len(rows)), len(rows)) if dice.random() < 0.5 else range(len(rows))
    names = {category: dice.choice(names) for category, (names, _) in CATALOGUE.items()}
    credit = dice.choice(("-{}", "({})", "{}-"))
    table = [["Date", "Category", "Payee", "Description", "Amount", "Reference"]]
    for row in (rows[at] for at in order):
        amount = credit.format(f"{-row.amount:.2f}") if row.amount < 0 else f"{row.amount:.2f}"
        table.append(
            [row.day, names.get(row.category, row.category), "Various", row.words, amount, row.reference]
        )
    if dice.random() < 0.4:
        table.append([END, "F&A", "", "Indirect cost", f"{indirect:.2f}", ""])
    return csv_bytes(table), {at: position for position, at in enumerate(order, 2)}
