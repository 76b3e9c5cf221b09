"""Turns a rule case, as cases/README.md describes it, into what the engine takes."""

import calendar
from datetime import date
from decimal import Decimal
from pathlib import Path

import yaml

from subaward_review.conventions.aliases import builtin
from subaward_review.domain.categories import STANDARD
from subaward_review.domain.doubt import Candidate, Doubt
from subaward_review.domain.invoice import (
    Backup,
    Certification,
    Conversion,
    Invoice,
    Line,
    Remit,
    Transaction,
)
from subaward_review.domain.payment import Payment
from subaward_review.domain.quote import Quote
from subaward_review.domain.reading import Reading, Readings, Unread
from subaward_review.domain.terms import Period
from subaward_review.rules.case import Submission
from subaward_review.rules.engine import review_subaward
from subaward_review.rules.rulebook import BUILT_IN, built_in
from subaward_review.terms.form import parse_terms
from subaward_review.text.amounts import parse_cents

USUAL_TERMS = {
    "subaward": "SUB-1",
    "period_of_performance": {"start": "2026-01-01", "end": "2026-12-31"},
    "indirect": {"rate": "50", "base": "MTDC", "subcontract_cap": "25000"},
    "equipment_threshold": "5000",
    "unallowable": ["entertainment", "alcohol", "lobbying"],
    "prior_approval": ["equipment", "foreign_travel", "participant_support_rebudget"],
    "budget": dict.fromkeys(STANDARD, "500000"),
}
#: The words of 2 CFR 200.415(b).
FEDERAL_WORDING = (
    "I certify to the best of my knowledge and belief that the information provided herein is true, complete, and"
    " accurate. I am aware that the provision of false, fictitious, or fraudulent information, or the omission of"
    " any material fact, may subject me to criminal, civil, or administrative consequences including, but not"
    " limited to violations of U.S. Code Title 18, Sections 2, 1001, 1343 and Title 31, Sections 3729-3730 and"
    " 3801-3812."
)
_READERS = {"reads": "local", "model_reads": "model"}
_LINE_KEYS = {
    "on",
    "for",
    "cumulative",
    "previous",
    "corrected",
    "verdict",
    "term",
    "held",
    "judged",
    "quantity",
    "foreign",
    "guessed",
    *_READERS,
}
_ROW_KEYS = {"on", "for", "vendor", "reference", "corrected", *_READERS}
_INVOICE_KEYS = {
    *("number", "period", "lines", "total", "cumulative_total", "billed_to_date", "subtotal", "prints", "po"),
    *("final", "revises", "received", "state", "certification", "signed", "note", "ledger", "cost_share"),
    *("expect", "holds", "notes", "no_notes", "says", "quotes", "in_question", "certified", "counts", "due"),
    *(
        "sender",
        "title",
        "dated",
        "account",
        "new_bank",
        "void",
        "hidden",
        "itemised",
        "rate",
        "doubts",
        "confirmed",
        "keyed",
    ),
    *("cost_share_to_date", "asks", "waits_on", "shows"),
}


def load():
    """Each case under each rulebook that it is for."""
    for path in sorted(Path(__file__).with_name("cases").glob("*.yaml")):
        for case in yaml.load(path.read_text("utf-8"), getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            for rulebook in [case["rulebook"]] if "rulebook" in case else BUILT_IN:
                yield f"{path.stem}: {case['name']} ({rulebook})", case, rulebook


def invoices_of(case):
    own = {key: value for key, value in case.items() if key not in ("name", "rulebook", "terms", "payments")}
    return case.get("invoices") or [own]


def review(case, rulebook, rulebooks=None):
    """The case's reviews, in the order in which it lists its invoices."""
    stated = case.get("terms", {})
    terms = None if stated == "none" else terms_of(stated, rulebook)
    submissions = [submission_of(each, at) for at, each in enumerate(invoices_of(case), 1)]
    payments = [
        Payment(each["number"], parse_cents(each["amount"]), _period(each.get("period", "none")))
        for each in case.get("payments", ())
    ]
    reviews, _ = review_subaward(submissions, terms, rulebooks or built_in(), 1, payments)
    return sorted(reviews, key=lambda each: int(each.id))


def terms_of(changes, rulebook):
    mapping = USUAL_TERMS | {"rulebook": rulebook} | changes
    return parse_terms({key: value for key, value in mapping.items() if value != "unstated"}, "the case")


def submission_of(given, position):
    assert given.keys() <= _INVOICE_KEYS, given.keys() - _INVOICE_KEYS
    rows = given.get("ledger", [])
    readings = tuple(
        Readings(reader, _answers(given["lines"], key), _answers(rows if isinstance(rows, list) else [], key))
        for key, reader in _READERS.items()
        if any(key in each for each in (*given["lines"], *rows))
    )
    corrections = {
        number: _reading("person", line["corrected"])
        for number, line in enumerate(given["lines"], 1)
        if "corrected" in line
    }
    return Submission(
        _invoice(given, position),
        id=str(position),
        received=_day(given.get("received")),
        arrival=position,
        readings=readings,
        corrections=corrections,
        state=given.get("state", "open"),
        row_corrections={
            at: _reading("person", row["corrected"]) for at, row in enumerate(rows) if "corrected" in row
        },
        confirmed=tuple(given.get("confirmed", ())),
    )


def _invoice(given, position):
    lines = tuple(_line(each, number) for number, each in enumerate(given["lines"], 1))
    total = given.get("total")
    statement = given.get("certification", FEDERAL_WORDING)
    signature = None if given.get("signed") == "no" else Quote("Signed: T. Marlowe")
    before = given.get("billed_to_date")
    return Invoice(
        number=given.get("number", f"INV-{position}"),
        subaward="SUB-1",
        lines=lines,
        period=_period(given.get("period", f"2026-{position:02}")),
        total_cents=_cents(total) if total else sum(line.amount_cents for line in lines),
        po_number=given.get("po", ""),
        final=given.get("final") == "yes",
        revises=given.get("revises", ""),
        billed_to_date=before and {name: parse_cents(amount) for name, amount in before.items()},
        cumulative_total_cents=_cents(given.get("cumulative_total")),
        wrong_subtotals=((Quote("Subtotal"), *map(parse_cents, given["subtotal"].values())),)
        if "subtotal" in given
        else (),
        cost_share_cents=_cents(given.get("cost_share")),
        terms=terms_of(given["prints"], "sub-2026") if "prints" in given else None,
        notes=(Quote(given["note"]),) if "note" in given else (),
        certification=None if statement == "none" else Certification(Quote(statement), signature),
        backup=_backup(given["ledger"]) if "ledger" in given else None,
        subrecipient=given.get("sender", ""),
        kind=given.get("title", "invoice"),
        submitted=_day(given.get("dated")),
        cost_share_to_date_cents=_cents(given.get("cost_share_to_date")),
        remit=Remit(given["account"][-4:], f"digest of {given['account']}") if "account" in given else None,
        remit_notice=Quote("Our bank details have changed") if "new_bank" in given else None,
        void=Quote("VOID") if "void" in given else None,
        hidden=(Quote("Adjustments", sheet=given["hidden"]),) if "hidden" in given else (),
        keyed=tuple(given.get("keyed", ())),
        itemised=given.get("itemised") != "no",
        conversion=Conversion("EUR", None if given["rate"] == "none" else Decimal(given["rate"]))
        if "rate" in given
        else None,
        doubts=tuple(
            Doubt(each, "Which is it?", (Candidate("yes", Quote("here", 1)),))
            for each in given.get("doubts", ())
        ),
    )


def _named(given, keys):
    (label, amount), *rest = given.items()
    assert dict(rest).keys() <= keys, dict(rest).keys() - keys
    label = "" if label == "no category" else label
    guess = (given["guessed"], label) if "guessed" in given else ()
    category, *others = guess or builtin().categories(label) or (label,)
    return {
        "category": category,
        "amount_cents": parse_cents(amount),
        "description": given.get("for", ""),
        "label": label * (label != category),
        "alternatives": tuple(others),
    }


def _line(given, number):
    quantity = Decimal(given["quantity"]) if "quantity" in given else None
    return Line(
        quantity=quantity,
        unit_cents=quantity and int(parse_cents(next(iter(given.values()))) / quantity),
        foreign_cents=_cents(given.get("foreign")),
        number=number,
        row=Quote(f"row of line {number}", number),
        service_date=_day(given.get("on")),
        cumulative_cents=_cents(given.get("cumulative")),
        previous_cents=_cents(given.get("previous")),
        **_named(given, _LINE_KEYS),
    )


def _backup(rows):
    if rows == "unreadable":
        return Backup("ledger.csv", "", problem="no table of transactions was found")
    transactions = [
        Transaction(
            row=Quote(f"ledger row {number}", number),
            date=_day(row.get("on", "2026-01-15")),
            vendor=row.get("vendor", ""),
            reference=row.get("reference", ""),
            **_named(row, _ROW_KEYS),
        )
        for number, row in enumerate(rows, 1)
    ]
    return Backup("ledger.csv", "", tuple(transactions))


def _answers(rows, key):
    return tuple(_reading(_READERS[key], row[key]) if key in row else None for row in rows)


def _reading(reader, given):
    if given == "nothing":
        return Unread(reader, "the reply was cut short")
    facts = {"kind": given} if isinstance(given, str) else given
    work = _period(facts.get("work", "none"))
    return Reading(
        reader,
        facts.get("kind", "ordinary"),
        0.9,
        words=facts.get("words", "these words"),
        sure=facts.get("sure") != "no",
        quantity=int(facts["quantity"]) if "quantity" in facts else None,
        unit_price_cents=_cents(facts.get("unit_price")),
        work_start=work and work.start,
        work_end=work and work.end,
        place=facts.get("place", ""),
        also=tuple(facts.get("also", ())),
        if_excluded=facts.get("if_excluded", ""),
    )


def _period(text):
    if text == "none":
        return None
    if " to " in text:
        return Period(*map(date.fromisoformat, text.split(" to ")))
    year, month = map(int, text.split("-"))
    return Period(date(year, month, 1), date(year, month, calendar.monthrange(year, month)[1]))


def _day(text):
    return text and date.fromisoformat(text)


def _cents(text):
    return None if text is None else parse_cents(text)
