"""A draft as six-panel text. Headings, labels and columns are fixed; the words after a label vary."""

from collections.abc import Mapping
from datetime import timedelta

from subaward_review.domain.money import dollars
from subaward_review.evals.corpus.draft import CorpusDraft

SENDERS = (
    "Tallowmere University",
    "Quillon Bay Institute",
    "Northwick Polytechnic",
    "Ferncastle Medical College",
)
PROJECTS = (
    "Peatland carbon flux",
    "Low-cost hearing screening",
    "Recyclable turbine resins",
    "Rural transit access",
)
SIGNERS = ("T. Vasquith, Controller", "M. Adeyemi-Roake, Grants Accountant", "J. Pellworth, Finance Director")
PERIODS = ("{} to {}", "{} through {}", "from {} to {} inclusive")
RATES = ("{} pct", "{}%", "{} percent, as negotiated", "{}% on-campus research rate")
BASES = {
    "MTDC": (
        "MTDC - excludes equipment, participant support and the part of each subcontract over {}",
        "Modified total direct costs: no equipment or participant support, first {} of each subcontract only",
        "MTDC (direct costs less equipment, participant support, and subcontract sums in excess of {})",
    ),
    "TDC": ("TDC", "Total direct costs, with nothing excluded", "TDC - all direct costs"),
}
UNALLOWABLE = (
    "Alcohol, Entertainment, Lobbying",
    "lobbying; alcoholic beverages; entertainment",
    "Entertainment costs, alcohol and lobbying activities",
)
APPROVALS = (
    ("Equipment of {} or more per unit", "Foreign travel", "Participant support rebudget"),
    (
        "any item of equipment costing at least {}",
        "travel outside the US",
        "rebudgeting of participant support",
    ),
    ("Equipment (unit cost {} and above)", "International travel", "Moving funds out of participant support"),
)
CERTIFICATIONS = (
    "I certify that the costs above are correct and were incurred under this subaward.",
    "To the best of my knowledge this invoice is true, complete and accurate, and I certify\n"
    "  that each cost was incurred for the purposes of the award.",
)


def printed(draft: CorpusDraft) -> str:
    pick = draft.dice.choice
    sender, submitted = pick(SENDERS), draft.last_day + timedelta(draft.dice.randint(3, 20))
    rows = [
        "SUBAWARD INVOICE - SUBRECIPIENT BILLING",
        "",
        "INVOICE HEADER",
        f"  Invoice            {draft.number}",
        f"  Subaward           SUB-{draft.number}",
        "  Prime institution  Wexcombe State University",
        f"  Subrecipient       {sender}",
        f"  Sponsor            Office of Invented Research (OIR), prime award OIR-{draft.number}",
        f"  Project            {pick(PROJECTS)}",
        f"  Invoice period     {draft.first_day} to {draft.last_day}",
        f"  Submitted          {submitted}",
        "",
        *_terms(draft),
        "",
        "BILLED TO DATE BY CATEGORY (before this invoice)",
        *_by_category(draft, draft.billed_to_date),
        "",
        *_lines(draft),
        "",
        "CASE NOTES",
        f"  {draft.note}",
    ]
    if draft.certified:
        rows += [
            "",
            "CERTIFICATION",
            f"  {pick(CERTIFICATIONS)}",
            f"  Signed  {pick(SIGNERS)}, {sender}   {submitted}",
        ]
    return "\n".join(rows) + "\n"


def _terms(draft: CorpusDraft) -> list[str]:
    pick = draft.dice.choice
    equipment, travel, rebudget = pick(APPROVALS)
    approvals = [equipment, travel, rebudget] if draft.foreign_travel_listed else [equipment, rebudget]
    return [
        "SUBAWARD TERMS",
        f"  Period of performance   {pick(PERIODS).format(draft.start, draft.end)}",
        f"  Indirect cost rate      {pick(RATES).format(f'{draft.rate / 10:g}')}",
        f"  Indirect cost base      {pick(BASES[draft.base]).format(_round_sum(draft, draft.cap_cents))}",
        "  Cost share required     NO",
        f"  Unallowable categories  {pick(UNALLOWABLE)}",
        f"  Prior approval required {'; '.join(approvals).format(_round_sum(draft, draft.threshold_cents))}",
        "  Approved budget by cost category",
        *_by_category(draft, draft.budget),
    ]


def _lines(draft: CorpusDraft) -> list[str]:
    rows = [
        "INVOICE LINES",
        "   #  Category             Service date  Current period  Cumulative      Description",
    ]
    for number, item, to_date in draft.lines():
        amounts = f"{dollars(item.cents):<14}  {dollars(to_date):<14}"
        rows.append(f"{number:>4}  {item.category:<21}{item.day}    {amounts}  {item.description}")
    total = sum(item.cents for item in draft.items)
    return [*rows, f"      TOTAL THIS INVOICE                 {dollars(total)}"]


def _by_category(draft: CorpusDraft, amounts: Mapping[str, int | None]) -> list[str]:
    billed = {item.category: amounts[item.category] for item in draft.items}
    return [f"    {name:<18}  {dollars(cents):>17}" for name, cents in billed.items() if cents is not None]


def _round_sum(draft: CorpusDraft, cents: int) -> str:
    return dollars(cents).removesuffix(draft.dice.choice((".00", "")))
