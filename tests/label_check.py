"""Confirm a key from the printed invoices alone: python tests/label_check.py FOLDER KEY [DESCRIPTIONS]

It imports nothing from the package, and has its own parser and arithmetic, so that a mistake in the generator
or the engine cannot agree with itself. It takes one thing from the key, each cost's nature, and holds even
that to the file of labelled descriptions where one is given.
"""

import json
import re
import sys
from datetime import date, datetime
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

MONEY = r"-?\$[\d,]+(?:\.\d\d)?"
ROW = re.compile(rf"\s*(\d+)\s+([A-Za-z ]+?)\s+(\d{{4}}-\d\d-\d\d)\s+({MONEY})\s+({MONEY})\s+(.*)")
HEADINGS = (
    "INVOICE HEADER",
    "SUBAWARD TERMS",
    "BILLED TO DATE",
    "INVOICE LINES",
    "CASE NOTES",
    "CERTIFICATION",
)
DATES = {r"\d{4}-\d\d-\d\d": "%Y-%m-%d", r"\d\d/\d\d/\d{4}": "%m/%d/%Y", r"\d+ [A-Z][a-z]+ \d{4}": "%d %B %Y"}


def money(text):
    return Decimal(re.search(MONEY, text)[0].replace("$", "").replace(",", ""))


def panels_of(text):
    panels, rows = {}, []
    for row in text.splitlines():
        if heading := next((heading for heading in HEADINGS if row.startswith(heading)), None):
            rows = panels[heading] = []
        elif row.strip():
            rows.append(row)
    return panels


def by_category(rows):
    return {row.split("$")[0].strip(): money(row) for row in rows if row.startswith("    ")}


class Bill:
    def __init__(self, text):
        panels = panels_of(text)

        def term(label):
            [row] = [row for row in panels["SUBAWARD TERMS"] if row.strip().startswith(label)]
            return row.strip().removeprefix(label).strip()

        self.start, self.end = map(
            date.fromisoformat, re.findall(r"\d{4}-\d\d-\d\d", term("Period of performance"))
        )
        self.rate = Decimal(re.search(r"[\d.]+", term("Indirect cost rate"))[0]) / 100
        base = term("Indirect cost base")
        self.cap = money(base) if base.lower().startswith(("mtdc", "modified")) else None
        self.unallowable = re.findall(
            "alcohol|entertainment|lobbying", term("Unallowable categories").lower()
        )
        self.threshold = money(term("Prior approval required"))
        self.travel_listed = "travel" in term("Prior approval required").lower()
        self.budget = by_category(panels["SUBAWARD TERMS"])
        self.before = by_category(panels["BILLED TO DATE"])
        self.certified = bool(panels.get("CERTIFICATION"))
        self.total = money(panels["INVOICE LINES"][-1])
        self.rows = []
        for row in panels["INVOICE LINES"][1:-1]:
            number, column, day, amount, cumulative, words = ROW.fullmatch(row).groups()
            self.rows.append(
                {"line": int(number), "column": column, "day": date.fromisoformat(day), "words": words}
                | {"amount": money(amount), "cumulative": money(cumulative)}
            )

    def to_date(self, row):
        upto = [r["amount"] for r in self.rows if r["column"] == row["column"] and r["line"] <= row["line"]]
        return self.before.get(row["column"], 0) + sum(upto)

    def is_capital(self, row, nature):
        units = 1
        if nature and (count := re.search(r"(\d+) units at|qty (\d+) @|^(\d+) x ", row["words"])):
            units = int(count[count.lastindex])
        durable = row["column"] == "Equipment" or nature == "capital_equipment"
        return durable and row["amount"] / units >= self.threshold

    def indirect_term(self, row, natures):
        direct = [other for other in self.rows if other["column"] != "Indirect"]
        # Every base that a biller reaches by leaving out some of what should go. The last is right.
        bases = [sum(other["amount"] for other in direct)]
        for other in direct if self.cap is not None else []:
            nature = natures.get(other["line"])
            if other["column"] == "Subcontract":
                out = min(other["amount"], max(self.to_date(other) - self.cap, 0))
            elif (
                other["column"] == "Equipment"
                or nature == "participant_support"
                or self.is_capital(other, nature)
            ):
                out = other["amount"]
            else:
                continue
            bases += [base - out for base in bases]
        charges = [(base * self.rate).quantize(Decimal("0.01"), ROUND_HALF_UP) for base in bases]
        if row["amount"] == charges[-1]:
            return None
        return "indirect-cost-base" if row["amount"] in charges else "indirect-cost-rate"

    def judge(self, row, natures):
        nature, days = natures.get(row["line"]), [row["day"]]
        for pattern, form in DATES.items() if nature else ():
            days += [datetime.strptime(found, form).date() for found in re.findall(pattern, row["words"])]
        if {nature, row["column"].lower()} & set(self.unallowable):
            return "UNALLOWABLE", "unallowable-schedule"
        if any(day < self.start or day > self.end for day in days):
            return "OUTSIDE-PERIOD", "period-of-performance"
        if self.is_capital(row, nature) or (nature == "foreign_travel" and self.travel_listed):
            return "NEEDS-PRIOR-APPROVAL", "prior-approval-schedule"
        if row["column"] == "Indirect" and (term := self.indirect_term(row, natures)):
            return "INDIRECT-RATE-WRONG", term
        if self.to_date(row) > self.budget.get(row["column"], 0):
            return "OVER-BUDGET-CATEGORY", "budget-by-category"
        return "WITHIN-BUDGET", "none"

    def answer(self, natures):
        """With no natures, this is the answer from the columns."""
        lines = [(row["line"], *self.judge(row, natures)) for row in self.rows]
        held = [number for number, _, term in lines if term != "none"]
        certification = "PRESENT" if self.certified else "MISSING-CERTIFICATION"
        return lines, "HOLD" if held or not self.certified else "PAY", held, certification


def stated(entry):
    lines = [(line["line"], line["verdict"], line["term"]) for line in entry["lines"]]
    return lines, entry["recommendation"], entry["hold_lines"], entry["certification"]


def disagreements(bill, entry, labels):
    natures = {line["line"]: line["nature"] for line in entry["lines"]}
    if bill.total != sum(row["amount"] for row in bill.rows):
        yield "the lines do not add up to the total"
    for row in bill.rows:
        if row["cumulative"] != bill.to_date(row):
            yield f"line {row['line']} has a wrong cumulative"
        if row["words"] in labels and natures.get(row["line"]) != labels[row["words"]]:
            yield f"line {row['line']} is labelled {labels[row['words']]} among the descriptions"
    for name, keyed, known in (("answer", entry, natures), ("columns answer", entry["columns"], {})):
        if stated(keyed) != bill.answer(known):
            yield f"the {name} should be {bill.answer(known)}"


def check(folder, key, descriptions=None):
    """Every way in which the key and the invoices disagree."""
    labels = {}
    for row in Path(descriptions).read_text("utf-8").splitlines() if descriptions else ():
        kind, _, _, words = row.split("|")
        labels[words] = "capital_equipment" if kind == "equipment" else kind
    entries = {
        entry["invoice"]: entry for entry in map(json.loads, Path(key).read_text("utf-8").splitlines())
    }
    files = {path.stem: path for path in Path(folder).glob("*.txt")}
    problems = [
        f"{name}: not in both the folder and the key" for name in sorted(files.keys() ^ entries.keys())
    ]
    for name in sorted(files.keys() & entries.keys()):
        bill = Bill(files[name].read_text("utf-8"))
        problems += [f"{name}: {problem}" for problem in disagreements(bill, entries[name], labels)]
    return problems if entries else ["the key is empty"]


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    found = check(*sys.argv[1:])
    print("\n".join(found) or "The key agrees with every invoice.")
    sys.exit(bool(found))
