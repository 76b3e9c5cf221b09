"""An invented project, and the true value of everything that a document may say about it."""

import random
from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from functools import cached_property
from typing import Any

FIRST = [
    "Nadia",
    "Tomas",
    "Priya",
    "Wen",
    "Oluwaseun",
    "Greta",
    "Mateo",
    "Farah",
    "Idris",
    "Hana",
    "Callum",
    "Yuki",
    "Zofia",
    "Andre",
    "Leila",
]
LAST = [
    "Okafor",
    "Lindqvist",
    "Raman",
    "Castellano",
    "Whitlock",
    "Abara",
    "Petrov",
    "Nakamura",
    "Dufresne",
    "Haddad",
    "Moreau",
    "Quill",
]
VENDORS = (
    "Harbor Scientific",
    "Northgate Logistics",
    "Pinecrest Instruments",
    "Bluefin Analytics",
    "Marlow Press",
    "Tessera Labs",
    "Corvid Aviation",
)
PURCHASES = {
    "Travel": ("Airfare", "Lodging", "Mileage to field site"),
    "Supplies": ("Reagents", "Pipette tips", "Sample jars"),
    "Consultants": ("Statistical review", "Translation"),
    "Publications": ("Page charges", "Poster printing"),
    "Maintenance": ("Pump repair", "Calibration"),
}
ROLES = ("Postdoc", "Technician", "Graduate student")
ITEMS = ("Centrifuge", "Spectrometer", "Autoclave", "Drone", "Freezer", "Incubator")
SITES = ("Tucson", "Duluth", "Spokane", "Macon")
PARTNERS = ("Alder Foundation", "Kestrel College", "Riverbend County")
ENGINES = ("baseline", "hybrid", "compact")


@dataclass
class World:
    rng: random.Random
    people: "Rows"
    ledger: "Rows"
    payroll: "Rows"
    roster: "Rows"
    inventory: "Rows"
    shares: "Rows"
    budget: dict[str, Decimal]
    engines: dict[str, dict[str, Any]]
    #: Single values. A name that begins with "old_" was superseded by its namesake.
    given: dict[str, Any]


class Rows(list[dict[str, Any]]):
    """Remembers its groupings, since every sentence asks for the same few."""

    @cached_property
    def groups(self) -> dict[tuple[str, ...], dict[tuple[Any, ...], "Rows"]]:
        return {}

    @cached_property
    def totals(self) -> dict[str, Decimal]:
        return {}


def total(rows: Rows, column: str, **wanted: Any) -> Decimal:
    chosen = having(rows, **wanted)
    if column not in chosen.totals:
        chosen.totals[column] = sum((Decimal(row[column]) for row in chosen), Decimal(0))
    return chosen.totals[column]


def having(rows: Rows, **wanted: Any) -> Rows:
    names = tuple(wanted)
    if names not in rows.groups:
        rows.groups[names] = defaultdict(Rows)
        for row in rows:
            rows.groups[names][tuple(row[name] for name in names)].append(row)
    return rows.groups[names][tuple(wanted.values())]


def invent(seed: int, transactions: int) -> World:
    rng = random.Random(seed)

    def money(low: int, high: int) -> Decimal:
        return Decimal(rng.randrange(low * 100, high * 100)).scaleb(-2)

    def day(year: int = 2025) -> date:
        return date(year, 1, 1) + timedelta(rng.randrange(365))

    names = [f"{a} {b}" for a, b in zip(rng.sample(FIRST, 11), rng.sample(LAST, 11), strict=True)]
    people = [
        {"name": name, "role": ROLES[n % 3], "effort": rng.randrange(15, 100, 5), "hired": day(2024)}
        for n, name in enumerate(names[:8])
    ]
    ledger = Rows()
    for when in sorted(day() for _ in range(transactions)):
        category = rng.choice(list(PURCHASES))
        ledger.append(
            {"id": f"TX-{len(ledger) + 1001}", "date": when, "category": category}
            | {"vendor": rng.choice(VENDORS), "what": rng.choice(PURCHASES[category])}
            | {"amount": money(40, 4000), "month": when.month, "quarter": (when.month + 2) // 3}
        )
    payroll = [
        {"name": person["name"], "month": month, "hours": rng.randrange(40, 170)}
        | {"salary": money(1800, 7000), "fringe": money(400, 1700)}
        for person in people
        for month in range(1, 13)
    ]
    roster = [
        {"id": f"P{n:05d}", "site": rng.choice(SITES), "stipend": rng.choice((150, 225, 300))}
        | {"status": rng.choice(("completed", "completed", "withdrew"))}
        for n in range(1, transactions // 2 + rng.randrange(5, 30))
    ]
    inventory = [
        {"item": item, "cost": money(5000, 48000), "bought": day(), "keeper": rng.choice(names[:8])}
        for item in ITEMS
    ]
    shares = [
        {"partner": partner, "kind": kind, "value": money(2000, 30000)}
        for partner in PARTNERS
        for kind in ("Cash", "In-kind")
    ]
    budget = {
        name: round(total(ledger, "amount", category=name) * rng.randrange(108, 170) / 10000 + 1)
        * Decimal(100)
        for name in PURCHASES
    }
    engines = {
        name: {"recall": Decimal(rng.randrange(6000, 9900)).scaleb(-4), "latency": rng.randrange(20, 900)}
        | {"precision": Decimal(rng.randrange(6000, 9900)).scaleb(-4), "memory": rng.randrange(90, 1900)}
        for name in ENGINES
    }
    old_end, old_due, old_rate = day(2026), day(2026), Decimal(rng.randrange(440, 520, 5)) / 10
    given = {
        "award": Decimal(rng.randrange(400, 2400) * 1250),
        "start": day(2024),
        "old_end": old_end,
        "end": old_end + timedelta(rng.randrange(90, 300)),
        "old_due": old_due,
        "due": old_due + timedelta(rng.randrange(20, 80)),
        "old_rate": old_rate,
        "rate": old_rate + rng.randrange(2, 6),
        "visit": day(),
        "attendees": rng.randrange(24, 180),
        "samples": rng.randrange(300, 4000),
        "refund": money(300, 5000),
        "tests": rng.randrange(200, 2000),
        "coverage": Decimal(rng.randrange(700, 990)) / 10,
        "old_release": day(2025),
        "release": day(2026),
        "pi": names[8],
        "officer": names[9],
        "auditor": names[10],
        "city": rng.choice(SITES),
    }
    tables = Rows(people), Rows(ledger), Rows(payroll), Rows(roster), Rows(inventory), Rows(shares)
    return World(rng, *tables, budget, engines, given)


def subjects(world: World) -> dict[str, Any]:
    """What one sentence happens to be about."""
    rng, row = world.rng, world.rng.choice(world.ledger)
    return {
        "cat": row["category"],
        "cat2": rng.choice([name for name in PURCHASES if name != row["category"]]),
        "vendor": row["vendor"],
        "month": row["month"],
        "quarter": row["quarter"],
        "person": rng.choice(world.people)["name"],
        "role": rng.choice(ROLES),
        "site": rng.choice(SITES),
        "item": rng.choice(ITEMS),
        "partner": rng.choice(PARTNERS),
        "engine": rng.choice(ENGINES),
    }


def looked_up(world: World, about: dict[str, Any]) -> dict[str, Any]:
    person = having(world.people, name=about["person"])[0]
    item = having(world.inventory, item=about["item"])[0]
    pay = having(world.payroll, name=about["person"], month=about["month"])[0]
    return (
        world.given
        | world.engines[about["engine"]]
        | {"effort": person["effort"], "hired": person["hired"], "budget": world.budget[about["cat"]]}
        | {"item_cost": item["cost"], "bought": item["bought"], "keeper": item["keeper"]}
        | {"month_pay": pay["salary"], "month_hours": pay["hours"]}
        | {"cash": total(world.shares, "value", partner=about["partner"], kind="Cash")}
    )


def computed(world: World, about: dict[str, Any]) -> dict[str, Any]:
    ledger, cat = world.ledger, about["cat"]
    spent, in_cat = total(ledger, "amount"), total(ledger, "amount", category=cat)
    in_cat2, at_site = (
        total(ledger, "amount", category=about["cat2"]),
        having(world.roster, site=about["site"]),
    )
    return {
        "spent": spent,
        "n": len(ledger),
        "cat_sum": in_cat,
        "cat2_sum": in_cat2,
        "both_sum": in_cat + in_cat2,
        "gap": abs(in_cat - in_cat2),
        "cat_n": len(having(ledger, category=cat)),
        "cat_share": in_cat / spent * 100,
        "cat_mean": in_cat / len(having(ledger, category=cat)),
        "cat_quarter": total(ledger, "amount", category=cat, quarter=about["quarter"]),
        "cat_month": total(ledger, "amount", category=cat, month=about["month"]),
        "month_sum": total(ledger, "amount", month=about["month"]),
        "vendor_sum": total(ledger, "amount", vendor=about["vendor"]),
        "vendor_n": len(having(ledger, vendor=about["vendor"])),
        "vendors": len({row["vendor"] for row in ledger}),
        "top_vendor": max(VENDORS, key=lambda name: total(ledger, "amount", vendor=name)),
        "largest": max(row["amount"] for row in ledger),
        "left": world.budget[cat] - in_cat,
        "used": in_cat / world.budget[cat] * 100,
        "pay": total(world.payroll, "salary", name=about["person"]),
        "hours": total(world.payroll, "hours", name=about["person"]),
        "fringe": total(world.payroll, "fringe"),
        "role_n": len(having(world.people, role=about["role"])),
        "enrolled": len(world.roster),
        "site_n": len(at_site),
        "finished": Decimal(len(having(world.roster, status="completed"))) / len(world.roster) * 100,
        "site_stipends": total(at_site, "stipend"),
        "equipment": total(world.inventory, "cost"),
        "partner_sum": total(world.shares, "value", partner=about["partner"]),
        "in_kind": total(world.shares, "value", kind="In-kind"),
        "match": total(world.shares, "value"),
    }
