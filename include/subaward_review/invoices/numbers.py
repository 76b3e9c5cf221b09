"""The numbers on an invoice, each with the evidence of its label, and which of them is the invoice's own."""

import re
from collections.abc import Collection, Iterator

from subaward_review.domain.doubt import Doubt
from subaward_review.domain.terms import subaward_key
from subaward_review.invoices.context import Context, Option
from subaward_review.invoices.fields import Fields, Spans, Spot
from subaward_review.invoices.labels import BOX_NUMBER
from subaward_review.invoices.tokens import Token, has_digit
from subaward_review.invoices.wording import DECISIVE, is_all_said
from subaward_review.text.dates import DATE
from subaward_review.text.words import PAGE_NUMBER, key_of, remembered, words_of

#: Stands for a number that could not be found, until a person gives it.
NO_NUMBER = "(no number)"

#: A word with a digit in it, and a short prefix in capitals such as the "INV" of "INV 0042".
_NUMBER = re.compile(
    r"(?<![\w$.,/-])(?i:(?:no|number|invoice)\.)?"
    r"((?:(?:(?<=: )|(?<=nvoice )|(?<=[Nn]o\. ))(?!(?:ID|NO|PO|REF|NBR|NUM) )[A-Z]{2,4} )?"
    r"(?=[\w./-]{0,40}?[0-9])[^\W_](?:[\w./-]{0,60}[^\W_])?)(?![\w%]|[,:][0-9])"
)
_AFTER_THE_NUMBER = re.compile(
    rf"(?i)(?:\s+[-–(]?\s*(?:final|revised|corrected)\)?|(?:\s*[/,])?\s+(?:dated )?{DATE.pattern})$"
)
#: Among the initials that open a number, what OCR gives as a zero is a letter.
_INITIAL_O = re.compile(r"^0(?=[A-Z]+-)|(?<=^[A-Z])0(?=[A-Z]+-)")
#: The evidence of a label such as "Invoice No.".
_PLAIN = 9
_MOST_WORDS = 4
#: A number may say what it is by itself.
_PREFIXES = {"invoice_number": ("INV", "Inv-"), "po_number": ("PO-",)}
_NO_PREFIX = ("no", "net", "page", "box", "for", "po", "to", "from", "thru", "end")


def numbers_in(fields: Fields, token: Token) -> Spans:
    """Each word that could be a number; and a short value as a whole, where its label stands apart from it."""
    if token.kind == "words":
        return _spans(token.text)
    is_alone = len(fields.strip(token).figures) == 1 and token.text.replace(".", "").isdigit()
    is_plain = token.kind == "number" or is_alone
    return [(0, len(token.text))] if is_plain and not fields.is_a_zip_code(token) else []


@remembered
def _spans(text: str) -> Spans:
    if BOX_NUMBER.match(text) and not has_digit(text[3:]):
        return []
    label, colon, value = text.partition(":")
    is_labelled = colon and ":" not in value and not has_digit(label[3:])
    opens = len(text) - len((value if is_labelled else text).lstrip("#* "))
    if 0 < text.count(" ", opens) <= _MOST_WORDS + 2:
        whole = _AFTER_THE_NUMBER.sub("", text[opens:]).rstrip(".,")
        if _is_one_value(whole.split()):
            return [(opens, opens + len(whole))]
    spans = [found.span(1) for found in _NUMBER.finditer(text[:400])]
    dates = [found.span() for found in DATE.finditer(text) if not found[0].isdecimal()] if spans else []
    return [span for span in spans if not any(start <= span[0] < end for start, end in dates)]


def _is_one_value(words: list[str]) -> bool:
    """Such as "INV 0042" or "SUB-968- Invoice 2", and unlike "Claim 3" or "120 Larch Road"."""
    if not 1 < len(words) <= _MOST_WORDS or not has_digit(words[-1]):
        return False
    first, text = words[0], " ".join(words)
    is_prefix = len(words) == 2 and len(first) <= 4 and first.isalpha() and first.lower() not in _NO_PREFIX
    return (
        (has_digit(first) or is_prefix)
        and not {*text} & {*":,;($|&"}
        and "and" not in words
        and not DATE.search(text)
    )


def labelled(fields: Fields, role: str) -> Iterator[Option[str]]:
    spots, prefixes = fields.spots(numbers_in), _PREFIXES.get(role, ())
    for spot in spots:
        score, label = spot.roles.get(role) or (0, "")
        if prefixes and score > -3 and spot.token.text.startswith(prefixes, spot.start):
            score += 4
        # "Taxpayer ID" says only that it is the number of something else.
        if score <= 1 or (score <= 2 and not is_all_said("fields", label)) or _is_a_cost(fields, spot):
            continue
        score = _by_its_look(spot, score)
        if role == "invoice_number":
            score = _as_the_invoices(fields, spot, score, label)
        is_repeated = len(spot.text) > 3 and sum([spot.text in each.token.text for each in spots[:200]]) > 1
        yield fields.option(score + 0.5 * is_repeated, spot.text, spot, label)


def _by_its_look(spot: Spot, score: float) -> float:
    """The score, less what shows an amount, one of a sentence's small numbers, or the start of an address."""
    score -= 5 * (spot.token.kind == "money") + 2 * (len(spot.text) < 3 and spot.token.text.count(" ") > 8)
    is_weak, rest = spot.start == 0 or score < 5, spot.rest
    if is_weak and spot.text.isdecimal() and rest[1:2].isupper() and not _AFTER_THE_NUMBER.match(rest):
        score -= 9 if ", " in rest else 6
    return score


def _as_the_invoices(fields: Fields, spot: Spot, score: float, label: str) -> float:
    if spot.token.text.count(" ") > 12 and sum(strip.has_money for strip in fields.strips[: spot.at]) > 3:
        score -= 4  # a remark after the costs is often about another invoice
    if score >= DECISIVE / 2 or "inv" in label.lower():
        return score
    # A "Billing number" may stand beside the invoice's, and at the foot of a page stands the print job's.
    return min(score, _PLAIN) - 2 * bool(PAGE_NUMBER.search(fields.strips[spot.at].row.text))


def plain_numbers(fields: Fields) -> Iterator[tuple[int, str, str]]:
    """Each number that is plainly labelled as an invoice's: the position of its row, its text and its label's key."""
    for spot in fields.spots(numbers_in):
        score, label = spot.evidence("invoice_number")
        if score >= _PLAIN - 0.5:
            yield spot.at, spot.text, key_of(label)


def is_numbered(fields: Fields) -> bool:
    return any(option.score >= 5 for option in labelled(fields, "invoice_number"))


def _is_a_cost(fields: Fields, spot: Spot) -> bool:
    """ "Subcontract" is a category as well as a label."""
    strip = fields.strips[spot.at]
    is_priced = spot.token.kind == "money" or (strip.has_money and spot.start > 0)
    return is_priced and any(fields.conventions.names_category(token.text) for token in strip.tokens)


def read_number(fields: Fields, others: Collection[str], context: Context) -> str:
    """`others` are the numbers of its subaward, which only the plainest label makes the invoice's too."""
    taken = {*map(subaward_key, others)}
    found = labelled(fields, "invoice_number")
    options = [each for each in found if subaward_key(each.value) not in taken or each.score >= _PLAIN]
    if not any(each.score >= _PLAIN for each in options):
        options += _without_digits(fields)
    if not options:
        options += _at_the_top(fields, taken)
    number = context.choose("invoice", options, 1.5, 1.5, "Which is the invoice's number?")
    if number is None:
        candidates = tuple(each.candidate for each in options[:3])
        context.ask(Doubt("invoice", "No invoice number was found. What is it?", candidates))
    if number and fields.strips[0].row.scanned:
        return _INITIAL_O.sub("O", number)
    return number or NO_NUMBER


def _at_the_top(fields: Fields, taken: Collection[str]) -> Iterator[Option[str]]:
    """Codes under labels that we do not know. They have no evidence until a person picks one."""
    for spot in fields.spots(numbers_in):
        is_other = any(each.score >= 4 for each in spot.roles.values()) or subaward_key(spot.text) in taken
        is_an_address = spot.start and ":" not in spot.token.text and spot.text.isdecimal()
        is_a_field = spot.label and not spot.rest and not fields.strips[spot.at].has_money
        if spot.at < 20 and is_a_field and not is_other and not is_an_address:
            yield fields.option(0, spot.text, spot, spot.label)


def _without_digits(fields: Fields) -> Iterator[Option[str]]:
    """A number such as "NA" or "CAU-F", beside a label that leaves no doubt."""
    for token in fields.words[:200]:
        before, _, value = token.text.rpartition(": ")
        is_code = value[:2].isupper() and " " not in value and not has_digit(value)
        if is_code and (before or fields.left_of(token)) and not fields.is_label(token):
            spot = fields.spot(token, len(token.text) - len(value))
            score, label = spot.evidence("invoice_number")
            if score >= _PLAIN and "number" in words_of(label):
                yield fields.option(score, value, spot, label)


def read_revised(fields: Fields) -> str:
    return next((each.value for each in labelled(fields, "revises") if each.score >= 6), "")
