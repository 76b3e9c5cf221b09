"""The subaward that an invoice bills. The register finds it, under whatever label it stands."""

from itertools import takewhile
from typing import NamedTuple

from subaward_review.domain.doubt import Candidate, Doubt
from subaward_review.domain.terms import Terms, subaward_key
from subaward_review.invoices.context import Context, Option
from subaward_review.invoices.fields import Fields, Spot
from subaward_review.invoices.numbers import labelled, numbers_in
from subaward_review.invoices.sender import names_of
from subaward_review.invoices.wording import DECISIVE
from subaward_review.text.names import same_organisation
from subaward_review.text.words import remembered

#: The evidence of a label that says outright that this is the subaward's number, and the lead needed over a rival.
_OUTRIGHT, _MARGIN = 10, 3


class PrintedNumbers(NamedTuple):
    """As printed; either may be empty."""

    subaward: str
    po_number: str


class _Match(NamedTuple):
    score: float
    terms: Terms
    printed: str
    #: What it printed is a PO's number.
    is_an_order: bool
    candidate: Candidate


def find_subaward(fields: Fields, context: Context) -> PrintedNumbers:
    """It also gives the context its terms."""
    stated = _best(fields, "subaward", 3, context)
    order = _best(fields, "po_number", 4, context)
    if order:
        context.places["po_number"] = order.candidate.quote
    matches = _matches(fields, context)
    if not matches:
        subaward = _unregistered(fields, stated, order is not None, context)
        return PrintedNumbers(subaward, order.value if order else "")
    best = matches[0]
    context.terms = best.terms
    own = next((each for each in matches if each.terms is best.terms and not each.is_an_order), None)
    ours = next((each for each in matches if each.terms is best.terms and each.is_an_order), None)
    context.places["subaward"] = (own or best).candidate.quote
    close = [each for each in matches if each.terms is not best.terms and best.score - each.score < _MARGIN]
    is_unknown = stated and subaward_key(stated.value) not in context.known.numbers
    if close:
        question = "It names more than one subaward. Which does it bill?"
        context.ask(Doubt("subaward", question, tuple(each.candidate for each in (best, *close[:2]))))
    elif stated and stated.score >= _OUTRIGHT and is_unknown and not own:
        conflict = f"Its PO number is {best.terms.subaward}'s, but it gives the subaward as {stated.value}."
        context.ask(Doubt("subaward", f"{conflict} Which is meant?", (best.candidate, stated.candidate)))
    if ours:
        context.places["po_number"] = ours.candidate.quote
    printed_order = order.value if order and not (own and order.value == own.printed) else ""
    return PrintedNumbers(own.printed if own else "", ours.printed if ours else printed_order)


def _best(fields: Fields, role: str, least: float, context: Context) -> Option[str] | None:
    ranked = context.ranked(role, labelled(fields, role))
    return ranked[0] if ranked and ranked[0].score >= least else None


def _matches(fields: Fields, context: Context) -> list[_Match]:
    spots = fields.spots(numbers_in) if context.known.register else ()
    found = [match for spot in spots if (match := _match(spot, fields, context))]
    if len({id(each.terms) for each in found}) > 1:
        found = [each._replace(score=each.score + 6 * _is_named(each.terms, fields)) for each in found]
    return sorted(found, key=lambda each: -each.score)


def _match(spot: Spot, fields: Fields, context: Context) -> _Match | None:
    known, is_scanned = context.known, fields.strips[spot.at].row.scanned
    for text, key in _spellings(spot.token.text, spot.start, spot.text):
        if key in known.numbers:
            terms = known.numbers[key][0]
        elif is_scanned and (alike := known.as_if_scanned(key)):
            terms, text = alike
        else:
            continue
        score, label = max(spot.evidence("subaward"), spot.evidence("po_number"))
        # A short number may be there by chance, as a ZIP code or a fund.
        if len(key) < (7 if key.isdecimal() else 4) and score < 3 and not _is_named(terms, fields):
            continue
        candidate = fields.option(score, terms.subaward, spot, label).candidate
        is_answered = context.answer("subaward", candidate.clue, terms) is not None
        is_an_order = subaward_key(text) != subaward_key(terms.subaward)
        return _Match(max(min(score, 6), -2) + DECISIVE * is_answered, terms, text, is_an_order, candidate)
    return None


@remembered
def _spellings(text: str, start: int, own: str) -> list[tuple[str, str]]:
    """A number may be printed with spaces in it, or with another after a slash. The longest first, with keys."""
    before = [*takewhile(_may_be_a_part, text[:start].split()[:-3:-1])][::-1]
    after = [*takewhile(_may_be_a_part, text[start + len(own) :].split()[:3])]
    found = [
        " ".join([*before[back:], own, *after[:ahead]]).strip(".,;:()")
        for ahead in range(len(after), -1, -1)
        for back in range(len(before) + 1)
    ]
    return [(each, subaward_key(each)) for each in dict.fromkeys(found + own.replace("/", " ").split())]


def _may_be_a_part(word: str) -> bool:
    return word[-1] != ":" and (word.isupper() or not word.isalpha())


def _is_named(terms: Terms, fields: Fields) -> bool:
    words = fields.words[:200]
    return any(same_organisation(token.text[:160], name) for name in names_of(terms) for token in words)


def _unregistered(fields: Fields, stated: Option[str] | None, has_order: bool, context: Context) -> str:
    """A number that the register lacks is held for its terms. With none, or from a scan, the sender's name helps."""
    if stated and has_order and stated.score < 4:
        stated = None
    if stated:
        context.places["subaward"] = stated.candidate.quote
    if (stated or has_order) and not fields.strips[0].row.scanned:
        return stated.value if stated else ""
    theirs = [terms for terms in context.known.register if _is_named(terms, fields)][:3]
    if theirs or not (stated or has_order):
        quote = stated.candidate.quote if stated else fields.document.quote(fields.strips[0].row)
        candidates = tuple(Candidate(terms.subaward, quote, "" if stated else "sender") for terms in theirs)
        context.terms = theirs[0] if theirs else None
        question = "It gives no subaward or PO number that the register has. Which subaward does it bill?"
        (context.ask if len(theirs) == 1 else context.doubts.append)(Doubt("subaward", question, candidates))
    return context.terms.subaward if context.terms else stated.value if stated else ""
