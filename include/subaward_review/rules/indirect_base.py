"""The indirect base: this invoice's direct lines as billed, whatever their verdicts, less its exclusions."""

import re

from msgspec import Struct

from subaward_review.domain.categories import EQUIPMENT, FRINGE, INDIRECT, PERSONNEL, SUBCONTRACT
from subaward_review.domain.reading import KINDS
from subaward_review.rules.case import Case, Charge
from subaward_review.rules.rulebook import Names
from subaward_review.rules.subcontracts import party

OVER_THE_CAP = "subcontract costs over the cap"
_OVER = re.compile(r"(?i)(?:>|\b(?:over|above|excess of)) ?\$?([0-9]{2,3})(?: ?k\b|,000\b)")
_SHOWN_TO_BE_SUPPORT = (
    *("participant support", "trainee", "workshop", "conference", "attendee", "reu", "training"),
    *("summer school", "summer institute", "scholarship", "fellowship"),
)
_STIPENDS = Names(("stipend",), _SHOWN_TO_BE_SUPPORT)
_PAID_TO_SUBJECTS = (
    *("subject", "incentive", "gift card", "respondent", "participant payment", "participant compensation"),
    *("study participant", "research participant", "survey", "interview", "focus group"),
)
_TO_SUBJECTS = Names(_PAID_TO_SUBJECTS, _SHOWN_TO_BE_SUPPORT)
_SALARY_BASES = {"salaries": (PERSONNEL,), "salaries-and-fringe": (PERSONNEL, FRINGE)}


class Exclusion(Struct, frozen=True, gc=False):
    line: int
    cents: int
    reason: str
    #: The biller may rightly keep it in the base.
    optional: bool = False


class IndirectBase(Struct, frozen=True):
    direct_cents: int
    exclusions: list[Exclusion]
    cents: int


def indirect_base(case: Case, parties: dict[str, int] | None = None) -> IndirectBase:
    """A category's subcontract lines share one cap, unless `parties` gives what each has billed before."""
    direct, exclusions, terms = 0, [], case.terms
    base = terms.indirect_base or "MTDC"
    subcontracted = dict(case.opening if parties is None else parties)
    for charge in case.charges:
        line, column, cents = charge.line, charge.column, charge.amount_cents
        if column == INDIRECT:
            continue
        direct += cents
        if base != "MTDC":
            if base != "TDC" and column not in _SALARY_BASES[base]:
                exclusions.append(Exclusion(line.number, cents, f"costs other than {base.replace('-', ' ')}"))
        elif column == SUBCONTRACT:
            name = charge.category if parties is None else party(line)
            before = subcontracted.get(name, 0)
            subcontracted[name] = before + cents
            cap = terms.subcontract_cap_cents or 0
            within = min(before + cents, cap) - min(before, cap)
            within = 0 if _is_named_over(line.label, cap) else within
            exclusions.append(Exclusion(line.number, cents - within, OVER_THE_CAP))
        elif column == EQUIPMENT and "equipment" in case.rulebook.indirect.mtdc_excludes:
            exclusions.append(Exclusion(line.number, cents, "equipment", "equipment" not in charge.kinds))
        elif charge.kinds or charge.detail:
            # Offices differ on whether "Equipment rental" is rent, so the biller may keep it in the base.
            is_rental = column == "Rent" and "Other" in line.alternatives
            whole = _excluded(case, charge) if charge.kinds and not is_rental else []
            exclusions += whole or [
                each for row in charge.detail if row.kinds for each in _excluded(case, row)
            ]
    exclusions = [each for each in exclusions if each.cents]
    return IndirectBase(direct, exclusions, direct - sum([each.cents for each in exclusions]))


def _is_named_over(label: str, cap_cents: int) -> bool:
    """The biller's own "Subs >25K" says that this part is past the cap."""
    found = _OVER.search(label)
    return found is not None and int(found[1]) * 1000_00 >= cap_cents


def separate_subcontracts(case: Case) -> dict[str, int] | None:
    """What each subcontractor billed before, where there are several and every dollar has a named owner."""
    charges = [charge for charge in case.charges if charge.column == SUBCONTRACT]
    if not charges:
        return None
    known = {name: cents for name, cents in case.account.subcontracts.items() if cents}
    names = {party(charge.line) for charge in charges if charge.amount_cents} | known.keys()
    if "" in names or len(names) < 2:
        return None
    opening = sum(case.opening.get(category, 0) for category in {charge.category for charge in charges})
    claimed = {party(charge.line): charge.printed_before or 0 for charge in reversed(charges)}
    return next((each for each in (known, known | claimed) if sum(each.values()) == opening), None)


def _excluded(case: Case, charge: Charge) -> list[Exclusion]:
    kinds = [kind for kind in charge.kinds if kind in case.rulebook.indirect.mtdc_excludes]
    if not kinds or charge.reversed:
        return []
    optional = _is_a_bare_stipend(case, charge, kinds)
    return [Exclusion(charge.number, charge.amount_cents, KINDS[kinds[0]], optional)]


def _is_a_bare_stipend(case: Case, charge: Charge, kinds: list[str]) -> bool:
    """A stipend or a payment to subjects, which nothing shows to be participant support or student aid."""
    if not set(kinds) <= {"participant_support", "scholarship"} or charge.is_corrected:
        return False
    source = charge.transaction or charge.line
    text = f"{source.label or source.category} {source.description}"
    if _TO_SUBJECTS.found_in(text):
        return True
    budgeted = charge.column == "Participant support" and charge.category in (case.terms.budget or ())
    return _STIPENDS.found_in(text) and not (budgeted and "participant" in text.lower())
