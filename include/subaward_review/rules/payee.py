"""`wrong-payee` and `remit-changed`: who asks to be paid, and into which account."""

from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace

from subaward_review.domain.invoice import Remit
from subaward_review.rules.case import Case, Found
from subaward_review.rules.doubts import open_fields
from subaward_review.rules.messages import say
from subaward_review.text.names import name_words, same_organisation

#: Before a name, these make another institution's: Northern Eastfell University is not Eastfell University.
_REGIONS = frozenset(
    f"{word}{end}"
    for word in ("north", "south", "east", "west", "northeast", "northwest", "southeast", "southwest")
    for end in ("", "ern")
) | {"central", "new", "upper", "lower"}


def known_as(case: Case) -> list[str] | None:
    sender, registered = case.invoice.subrecipient, case.registered
    if not (sender and registered and case.terms.subrecipient) or "wrong-payee" not in case.rulebook.findings:
        return None
    versions = (registered, *(each.terms for each in registered.amendments))
    names = {name for each in versions for name in (each.subrecipient, *each.also_known_as) if name}
    return [name for name in names if same_organisation(sender, name)]


def is_a_stranger(case: Case) -> bool:
    return case.known_as == []


def is_surely_a_stranger(case: Case) -> bool:
    return is_a_stranger(case) and not {"subrecipient", "subaward"}.intersection(open_fields(case.submission))


def _may_be_another(one: str, other: str) -> bool:
    """Miami University is not the University of Miami, though a listing's "Miami, University of" is."""
    first, second = name_words(one), name_words(other)
    if first == second:
        return False
    is_reordered = sorted(first) == sorted(second) and "," not in one + other
    return is_reordered or any(
        longer[at] in _REGIONS and longer[at + 1 : at + 1 + len(shorter)] == shorter
        for longer, shorter in ((first, second), (second, first))
        for at in range(len(longer) - len(shorter))
    )


def name_to_show(case: Case) -> str:
    ours = case.terms.subrecipient if case.registered else None
    return ours if ours and not is_a_stranger(case) else case.invoice.subrecipient


def mark(cases: Sequence[Case]) -> None:
    """Give each invoice the account to hold its own against.

    They go in the order received, and a changed account counts only once a person has accepted it. Otherwise
    a second false invoice would vouch for the first.
    """
    last: Remit | None = None
    paying = [each for each in cases if each.invoice.remit and not is_a_stranger(each)]
    accepted = {each.invoice.remit for each in paying if _is_accepted(each)}
    announced = {each.invoice.remit for each in paying if each.invoice.remit_notice} - accepted
    confirmed = {each.invoice.remit for each in paying if each.invoice.remit_notice and _is_accepted(each)}
    for case in sorted(paying, key=lambda each: each.submission.received or date.max):
        remit, relations = case.invoice.remit, case.relations
        if last is None and remit not in announced:
            last = remit
        relations.last_remit, relations.remit_announced = last, remit in announced
        # An earlier account that comes back after a change is a change too.
        is_new = remit != last and all(remit != each.relations.last_remit for each in paying)
        relations.remit_accepted = (is_new and remit in accepted) or (remit == last and remit in confirmed)
        if _is_accepted(case) or relations.remit_accepted:
            last = remit
        if case.submission.state == "sent-on" and remit != relations.last_remit:
            relations.remit_accepted = "remit" in case.submission.confirmed


def _is_accepted(case: Case) -> bool:
    return "remit" in case.submission.confirmed or case.submission.state == "sent-on"


def check_name(case: Case) -> Found:
    sender, forms = case.invoice.subrecipient, case.known_as
    if forms is None or not all(_may_be_another(sender, name) for name in forms):
        return
    ours, quoted = case.terms.subrecipient, tuple(filter(None, [case.invoice.places.get("subrecipient")]))
    if forms:
        yield case.question("terms.also_known_as", evidence=quoted, sender=sender, subrecipient=ours)
    else:
        yield case.finding("wrong-payee", evidence=quoted, sender=sender, subrecipient=ours)


def check_account(case: Case) -> Found:
    invoice, relations = case.invoice, case.relations
    ours, theirs, change = relations.last_remit, invoice.remit, None
    if ours and theirs and ours.digest != theirs.digest:
        change = say("remit-changed/differs", account=theirs.last_four, last_account=ours.last_four)
    elif ours and not case.account.cases:
        yield case.finding("not-checked/first-account")
    if not change and (invoice.remit_notice or relations.remit_announced):
        change = say("remit-changed/announced" if invoice.remit_notice else "remit-changed/announced-before")
    if change and not relations.remit_accepted and "remit-changed" in case.rulebook.findings:
        quotes = tuple(filter(None, (invoice.remit_notice, invoice.places.get("remit"))))
        yield replace(case.finding("remit-changed", evidence=quotes, change=change), field="remit")
