"""An invented subrecipient's billing office. It shares no arithmetic with the engine."""

import csv
import io
import textwrap
from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from decimal import ROUND_HALF_UP, Decimal

from tests.rules.yaml_cases import FEDERAL_WORDING

LABELS = {
    "Personnel": "Salaries",
    "Fringe": "Fringe Benefits",
    "Travel": "Travel - Domestic",
    "Foreign travel": "Travel - International",
    "Supplies": "Materials & Supplies",
    "Tuition": "Tuition Remission",
    "Other": "Other Direct Costs",
    "Indirect": "F&A",
}


def at_rate(base, rate):
    return (Decimal(base) * Decimal(rate) / 100).quantize(Decimal("0.01"), ROUND_HALF_UP)


def money(amount):
    return f"(${-amount:,.2f})" if amount < 0 else f"${amount:,.2f}"


@dataclass
class Bill:
    sender: str
    subaward: str
    number: str
    start: date
    end: date
    #: Category and amount.
    lines: list
    before: dict
    final: bool = False
    signed: bool = True
    certified: bool = True
    total_off_by: int = 0
    printed_terms: dict = field(default_factory=dict)

    def rows(self):
        to_date = Counter(self.before)
        for category, amount in self.lines:
            to_date[category] += amount
            yield category, amount, to_date[category]

    @property
    def total(self):
        return sum(amount for _, amount in self.lines) + self.total_off_by

    def heading(self):
        return [
            [self.sender],
            ["FINAL INVOICE" if self.final else "INVOICE"],
            ["Invoice Number", self.number],
            ["Subaward No", self.subaward],
            ["Billing Period", f"{self.start:%m/%d/%Y} to {self.end:%m/%d/%Y}"],
        ]

    def table(self, show):
        rows = [[LABELS.get(name, name), show(now), show(to_date)] for name, now, to_date in self.rows()]
        return [["Category", "Current", "Cumulative"], *rows, ["Total", show(self.total), ""]]

    def closing(self):
        signature = (
            "Signed: T. Marlowe, Director of Sponsored Accounting" if self.signed else "Signature: ________"
        )
        return [[FEDERAL_WORDING], [signature]] if self.certified else []

    def save(self, folder, suffix, name=None):
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / f"{name or self.number}.{suffix}"
        path.write_bytes(getattr(self, f"as_{suffix}")())
        return path

    def as_csv(self):
        return csv_bytes([*self.heading(), [], *self.table(money), [], *self.closing()])

    def as_xlsx(self):
        import openpyxl

        book, data = openpyxl.Workbook(), io.BytesIO()
        for row in (*self.heading(), [], *self.table(Decimal), [], *self.closing()):
            book.active.append(row)
        book.save(data)
        return data.getvalue()

    def as_pdf(self):
        from reportlab.pdfgen.canvas import Canvas

        data = io.BytesIO()
        page = Canvas(data, invariant=True)
        page.setFont("Helvetica", 10)
        closing = [[line] for (text,) in self.closing() for line in textwrap.wrap(text, 100)]
        for at, row in enumerate([*self.heading(), [], *self.table(money), [], *closing]):
            for cell, left in zip(row, (60, 220, 380), strict=False):
                (page.drawRightString if len(row) == 3 and left > 60 else page.drawString)(
                    left + 90 * (len(row) == 3 and left > 60), 780 - 14 * at, cell
                )
        page.save()
        return data.getvalue()

    def as_txt(self):
        terms = self.printed_terms
        rows = [
            "SUBAWARD INVOICE - SUBRECIPIENT BILLING\n\nINVOICE HEADER",
            f"  Invoice            {self.number}{' FINAL' * self.final}",
            f"  Subaward           {self.subaward}",
            f"  Subrecipient       {self.sender}",
            f"  Invoice period     {self.start} to {self.end}",
            "\nSUBAWARD TERMS",
            "  Period of performance   {start} to {end}".format(**terms["period_of_performance"]),
            f"  Indirect cost rate      {terms['indirect']['rate']} pct",
            "  Indirect cost base      MTDC - leaves out any subcontract's part above $25,000.00",
            "  Unallowable categories  Entertainment, Alcohol, Lobbying",
            "  Prior approval required Equipment, any one unit of $5,000.00 or more; Foreign travel",
            "  Approved budget by cost category",
            *(f"    {name:20}{money(amount):>14}" for name, amount in terms["budget"].items()),
            "\nBILLED TO DATE BY CATEGORY (before this invoice)",
            *(f"    {name:20}{money(self.before.get(name, 0)):>14}" for name in terms["budget"]),
            "\nINVOICE LINES\n   #  Category             Service date  Current period  Cumulative      Description",
            *(
                f"  {at:2}  {name:21}{self.end}    {money(now):16}{money(to_date):16}{name} for the period"
                for at, (name, now, to_date) in enumerate(self.rows(), 1)
            ),
            f"      TOTAL THIS INVOICE                 {money(self.total)}",
            "\nCASE NOTES\n  Our remittance address is unchanged.",
        ]
        if self.certified:
            rows += ["\nCERTIFICATION", *(f"  {text}" for (text,) in self.closing())]
        return ("\n".join(rows) + "\n").encode()


def csv_bytes(rows):
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().encode()


class Office:
    def __init__(self, sender, subaward):
        self.sender, self.subaward, self.billed = sender, subaward, Counter()

    def bill(self, number, start, end, costs, indirect, counts=True, **details):
        """`counts` is False for an invoice that the office will withdraw, so that its books leave it out."""
        amounts = indirect if isinstance(indirect, list) else [indirect]
        lines = [
            (name, Decimal(amount)) for name, amount in (*costs.items(), *(("Indirect", a) for a in amounts))
        ]
        days = map(date.fromisoformat, (start, end))
        bill = Bill(self.sender, self.subaward, number, *days, lines, dict(self.billed), **details)
        for name, amount in lines if counts else ():
            self.billed[name] += amount
        return bill
