"""Who sends an invoice: the name in its letterhead, or under a label that says so."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from subaward_review.domain.doubt import Doubt
from subaward_review.domain.terms import Terms
from subaward_review.invoices.context import Context, Option
from subaward_review.invoices.fields import Fields, Spot
from subaward_review.invoices.tokens import has_digit
from subaward_review.invoices.wording import by_words, says
from subaward_review.text.names import KINDS, name_words, same_organisation
from subaward_review.text.words import remembered, words_of

_CLAUSE = re.compile(r"[^:|;•·\s][^:|;•·]*?(?=\s[-–—]\s|\s*[|;•·]|(:)|, (?!(?i:inc|llc|ltd)\b)|\s\(|$)")
_STATE = re.compile(r", [A-Z][A-Za-z .]+ [0-9]{5}")
#: A date, or a number such as "INV-0042".
_CODE = re.compile(r"[A-Z]{0,4}[-0-9/.]{4,}")
_LETTERHEAD_ROWS = 6
#: An office's name or an address holds the same words as an organisation's.
_OFFICES = frozenset(
    words_of(
        "office accounting receivable payable billing administration division cashier bursar treasurer"
        " lockbox box road street avenue drive invoice use only paying"
    )
)
_DEPARTMENTS = frozenset(words_of("sponsored financial finance fiscal business page copy summary"))
#: The score of a name in the address of the office that is billed.
_BILLED = -1
#: The least score of the register's name in the letterhead.
_HEADS_IT = 6
_SENDER = ("from", "subrecipient", "subawardee", "subcontractor")
_PAYEE = ("payableto", "payee", "beneficiary", "remitto", "payto", "paymentto", "accountname")


def names_of(terms: Terms) -> tuple[str, ...]:
    return tuple(filter(None, (terms.subrecipient, *terms.also_known_as)))


def read_sender(fields: Fields, context: Context) -> str:
    ours = names_of(context.terms) if context.terms else ()
    options = [*_names(fields, ours)]
    billed = [each.value for each in options if each.score == _BILLED]
    is_named = any(_is_among(each.value, ours) for each in options)
    # The prime's own form has the prime's name at the top. Of two that are addressed, one is on a remittance slip.
    if is_named or all(same_organisation(billed[0], each) for each in billed):
        options = [each for each in options if each.score >= 7 or not _is_among(each.value, billed)]
    senders = options
    if any(each.score >= _HEADS_IT and _is_among(each.value, ours) for each in options):
        # A cashier or a lockbox may be labelled more plainly than the letterhead is.
        senders = [
            each for each in options if _is_among(each.value, ours) or each.candidate.clue.endswith(_SENDER)
        ]
    name = context.choose("subrecipient", senders, 3, 3) or ""
    strangers = [each for each in options if not _is_among(each.value, ours) and not _is_a_bank(each.value)]
    others = [each for each in strangers if each.score > _BILLED]
    if ours and not (name or is_named) and others and billed:
        question = f"It does not name {ours[0]}, and it names {others[0].value}. Who sent it?"
        same = replace(others[0].candidate, value=ours[0], clue=f"names {others[0].value}")
        context.ask(Doubt("subrecipient", question, (same, others[0].candidate)))
    payees = [
        each for each in strangers if each.candidate.clue.endswith(_PAYEE) and _is_another(each.value, ours)
    ]
    if payees and _is_among(name, ours):
        payee = payees[0].value
        question = f"It comes from {name}, and asks for payment to {payee}. Is that the same organisation?"
        same = replace(payees[0].candidate, value=name, clue=f"payee {payee}")
        context.ask(Doubt("subrecipient", question, (same, payees[0].candidate)))
    return name


def _is_among(name: str, names: Iterable[str]) -> bool:
    return any(same_organisation(name, each) for each in names)


def _is_another(name: str, ours: tuple[str, ...]) -> bool:
    """It shares no word with the subrecipient's name, and is not its initials."""
    initials = {"".join(word[0] for word in name_words(each)) for each in ours}
    return _is_a_name(name) and (_own_words(ours) | initials).isdisjoint(name_words(name))


@remembered
def _own_words(names: tuple[str, ...]) -> set[str]:
    return {word for name in names for word in name_words(name)} - KINDS


def _is_a_bank(name: str) -> bool:
    return says("titles", "bank", name) > 0 or "trust" in name_words(name)


@remembered
def _is_a_name(text: str) -> bool:
    words = words_of(text)
    has_a_kind = not KINDS.isdisjoint((*words, *name_words(text)))
    return 1 < len(words) < 12 and text[0].isupper() and has_a_kind and _OFFICES.isdisjoint(words)


def _names(fields: Fields, ours: tuple[str, ...]) -> Iterator[Option[str]]:
    own_words = _own_words(ours)
    whole = " ".join([strip.row.text for strip in fields.strips[:400]]).casefold()
    is_unnamed = not any(word in whole for word in own_words)
    for token in fields.words[:400]:
        for start, name, words, is_a_name in _phrases(token.text):
            is_ours = not own_words.isdisjoint(words) and _is_among(name, ours)
            if is_ours or is_a_name or (is_unnamed and _may_be_a_name(name)):
                spot = fields.spot(token, start, start + len(name))
                # A name such as "Kestrow Consulting" does not show that it is one, so its place must.
                is_placed = spot.at == 0 or fields.conventions.field(spot.label) == "subrecipient"
                if is_ours or is_a_name or is_placed:
                    yield _weighed(spot, is_ours, fields)


@remembered
def _phrases(text: str) -> list[tuple[int, str, tuple[str, ...], bool]]:
    """Each part of a text that is no label and has a capital: its start, its words, and whether it is a name."""
    if len(text) > 130 or text.islower() or _CODE.fullmatch(text):
        return []
    found = []
    for clause in _CLAUSE.finditer(text):
        name, is_a_label = clause[0].strip(" ,-–—*#"), clause[1] and by_words("fields", clause[0])
        if is_a_label or len(name) < 3 or name.islower() or name[0].isdigit():
            continue
        start, is_a_name = text.index(name, clause.start()), _is_a_name(name)
        # The subrecipient may be named for its town.
        if is_a_name or not _STATE.match(text, start + len(name)):
            found.append((start, name, name_words(name), is_a_name))
    return found


def _may_be_a_name(text: str) -> bool:
    is_a_title = by_words("fields", text) or " " not in text or not _DEPARTMENTS.isdisjoint(words_of(text))
    return not has_digit(text) and _OFFICES.isdisjoint(words_of(text)) and not is_a_title


def _weighed(spot: Spot, is_ours: bool, fields: Fields) -> Option[str]:
    """The register's name wins over another in the letterhead only where it too is at the top, or is labelled."""
    labelled, label = spot.evidence("subrecipient")
    is_top = spot.at < _LETTERHEAD_ROWS and fields.strips[spot.at].page == fields.strips[0].page
    score = 2 * _is_a_name(spot.text) + 3.1 * is_ours + min(max(labelled, 0), 4)
    score += (3.5 - spot.at / 10) * is_top
    is_billed = labelled < -5 or (labelled < 3 and spot.score("bill_to") >= 5)
    return fields.option(_BILLED if is_billed and not is_ours else score, spot.text, spot, label)
