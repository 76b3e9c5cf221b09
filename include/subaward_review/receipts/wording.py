"""What the words around a number say that it is. This decides only for a sentence that was reworded."""

import math
import re
from functools import cache

from subaward_review.receipts.page import CELL
from subaward_review.receipts.sentences import NumberMention, WrittenSentence
from subaward_review.text.currencies import NAME
from subaward_review.text.dates import MONTHS

Words = dict[str, float]

# Words that say what a number is, each with its synonyms. Bringing a new one close changes the claim.
_ROLES = {
    "budget": "budget budgeted allocation allocated allotted presupuesto",
    "question": "question questioned query queried disputed dispute issue concern cuestión cuestionado",
    "held": "held hold retenido retenida",
    "over": "over above exceed excess beyond overage overrun overbilled greater más",
    "under": "under below short shortfall underbilled fewer menos",
    "approximately": "approximately roughly nearly almost circa ~ ≈ ± < > least aproximadamente",
    "each": "each per apiece every monthly weekly daily annually yearly / cada",
    "not": "not never nunca",
    "minus": "minus less - − – deduct deducted subtract",
    "plus": "plus + additional extra another",
    "multiplied": "x × multiplied",
    "magnitude": "lakh crore k m mm bn",
    "credit": "credit refund repay rebate discount reduce reduction",
    "fee": "fee penalty interest surcharge tax",
    "left": "remaining remainder remain balance unspent rest",
    "due": "due deadline outstanding within plazo",
    "limit": "threshold cap limit ceiling maximum",
    "rate": "rate tasa",
    "base": "base mtdc tdc",
    "indirect": "indirect overhead indirecto",
    "direct": "direct directo",
    "cumulative": "cumulative running acumulado",
    "previous": "previous previously earlier last anterior",
    "obligated": "obligated obligation",
    "approved": "approved approval approve authorised authorized accepted aprobado",
    "allowable": "allowable eligible",
    "unallowable": "unallowable disallowed ineligible",
    "alcohol": "alcohol",
    "entertainment": "entertainment",
    "lobbying": "lobbying",
    "received": "received receipt arrived reached recibido recibida",
    "start": "start begin began beginning opens inicio",
    "end": "end ended close expire expired fin",
    "late": "late overdue tarde",
    "day": "day día",
    "week": "week semana",
    "month": "month mes",
    "year": "year año",
    "hour": "hour hora",
    "working": "business",
}
# Synonyms that support a claim, but are too common in courteous prose to contradict one.
_PLAIN = {
    "billed": "bill charge spent claim request cost price facturado facturó",
    "total": "total sum altogether overall totalling totaling all",
    "expected": "expected expect should allow permit gives yields calculate computed correct",
    "printed": "printed print stated shows shown reported listed",
    "period": "period cover covering span periodo período",
    "to": "through until till hasta",
    "invoice": "invoice factura",
    "support": "support unsupported",
    "terms": "terms subaward agreement award",
}
_FILLER = """a an the is are was were be been being it its this that these those of in on at for with by as we
our us you your i my they their has have had do does did will would could can may might there here so also
amount figure value come came stand make made up please kindly just now currently again note noted notice
noticed see appear seem according records understand el la los las de del en es fue un una que se por"""
_COURTESY = """thank thanks grateful appreciate happy glad help helpful reference convenience remind reminder
mention mentioned recap summary clarity clear confirm review look discuss call talk explain above"""
_CLAUSE = frozenset(
    re.findall(r"\S+", ", ; ( ) — and but while whereas against which versus than y pero frente")
)
_WORD = re.compile(rf"[^\W\d]+|[,;()—=+×−<>~≈±/{CELL}]|(?<!\w)[-–]")
_PAYING = re.compile(
    r"\b(?:pay(?:s|ing|able)?|paid|(?P<noun>payments?|reimbursements?)|remit\w*|ow(?:e|es|ed|ing)"
    r"|reimburs\w+|disburs\w+|releas\w+|wire[ds]?|pag(?:ar\w*|o|ado))\b",
    re.IGNORECASE,
)
_PUT_OFF = re.compile(r"\b(?:before|until|cannot|unable|not)\b[^,;:]*$", re.IGNORECASE)
_BEFORE = re.compile(
    r"(?:\b(?:than|least|most|up to|over|under|above|below|around|less|plus|not|de menos|más de)"
    r"|[-−–+<>~≈±]) ?$",
    re.IGNORECASE,
)
_AFTER = re.compile(
    r" ?(?:(?:per|each|apiece|a (?:day|week|month|year)|or (?:more|less|so)|too \w+"
    rf"|\(?(?:in )?(?:{NAME}|canadian|australian|pounds))\b|[/+])",
    re.I,
)
_COMPLEMENT = re.compile(r" (?:of|for|in) (?:the )?([^\W\d]+)")
_MONTH = "|".join(map(str.title, MONTHS))
PROMISE = re.compile(
    r"\b(?:(?:amount|total|balance|sum) (?:to (?:pay|be paid)|owed)|payable|payment of"
    r"|(?:please|will|shall|can) (?:pay|remit|reimburse|be paid)|for payment)\b",
    re.IGNORECASE,
)


#: A deadline or a promise to pay that has no numeral in it.
UNNUMBERED = re.compile(
    r"(?i:\b(?:within|in) (?:a|an|the next) (?:day|week|fortnight|month|year)\b"
    r"|\b(?:will|shall) (?:pay|remit|reimburse) (?:that|this|the above) (?:amount|sum|total|figure))"
    rf"|\b(?i:by|before|no later than) (?:the end of |next |this )?(?:[A-Z][a-z]+day|{_MONTH})\b(?!,? ?[0-9])"
)


def _root(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|ed|es|s|e)$", "", word)


_MEANING = {_root(word): name for name, words in (_ROLES | _PLAIN).items() for word in words.split()}
# Forms that share a root with another word, and not its meaning.
_EXACT = {"invoiced": "billed", "remains": "stays", "remain": "stays", "reaches": "stays"}
_EMPTY = frozenset(_FILLER.split())
ROLES = frozenset(_ROLES)


@cache
def stem(word: str) -> str:
    return _EXACT.get(word) or _MEANING.get(_root(word), _root(word))


COURTESY = frozenset(map(stem, _COURTESY.split()))


def stems(text: str) -> list[str]:
    return [
        stem(word) for word in _WORD.findall(text.casefold()) if word not in _EMPTY and word not in _CLAUSE
    ]


def words_around(mention: NumberMention) -> Words:
    """Each word's bearing on one mention: 1 beside it, and far less past a comma or another number."""
    if mention.words is not None:
        return mention.words
    sentence, place = mention.sentence, mention.place
    mentions, text = sentence.mentions, sentence.text
    first, last = max(0, place - 3), min(len(mentions), place + 4)
    gaps = {n: _words_before(sentence, n) for n in range(first, last + 1)}
    words: Words = {}
    _weigh(words, [gaps[n][::-1] for n in range(place, first - 1, -1)], 1.0)
    # Words that run straight on to the next number describe that number more than this one.
    leads_on = place + 1 < len(mentions) and not {*_CLAUSE, CELL} & set(gaps[place + 1])
    _weigh(words, [gaps[n] for n in range(place + 1, last + 1)], 0.45 if leads_on else 0.9)
    # In "the amount billed rose from A to B", what rose is what both numbers are.
    trend = next((n for n in range(place - 1, first - 1, -1) if mentions[n].unit == "trend"), None)
    if trend is not None and CELL not in text:
        _weigh(words, [gaps[trend][::-1]], 1.0)
    column = text.count(CELL, 0, mention.start)
    if column:
        heading = sentence.block.columns[column] if column < len(sentence.block.columns) else ""
        label = text[: text.index(CELL)]
        words |= dict.fromkeys(stems(label), 0.8) | dict.fromkeys(stems(heading), 1.0)
    mention.words = words
    return words


def _words_before(sentence: WrittenSentence, place: int) -> list[str]:
    """Those between a mention and the one before it. The place after the last is the sentence's end."""
    mentions = sentence.mentions
    start = mentions[place - 1].end if place else sentence.start
    end = mentions[place].start if place < len(mentions) else sentence.end
    return _WORD.findall(sentence.text[start:end].casefold())


def _weigh(words: Words, gaps: list[list[str]], weight: float) -> None:
    for gap in gaps:
        for word in gap:
            if word == CELL:
                return
            if word in _CLAUSE:
                weight *= 0.35 if words else 0.8
            elif word not in _EMPTY:
                words[stem(word)] = max(weight, words.get(stem(word), 0))
                weight *= 0.8
        weight *= 0.35


def likeness(ours: Words, theirs: Words) -> float:
    shared = sum(weight * theirs.get(word, 0) for word, weight in ours.items())
    return shared and shared / (math.hypot(*ours.values()) * math.hypot(*theirs.values()))


def qualifiers(mention: NumberMention) -> set[str]:
    """Words that touch a number and change its size or sign, as in "more than $5.00 per day"."""
    text, start = mention.sentence.text, mention.start
    touching = _BEFORE.search(text, max(0, start - 12), start), _AFTER.match(text, mention.end)
    return {stem(found[0].strip().casefold()) for found in touching if found}


def complement(mention: NumberMention) -> str:
    """The word that says what a number is of: "tuition" in "$4,100.00 of tuition"."""
    found = _COMPLEMENT.match(mention.sentence.text, mention.end, mention.sentence.end)
    return stem(found[1].casefold()) if found and found[1].casefold() not in _EMPTY else ""


def speaks_of_paying(mention: NumberMention) -> bool:
    """Any word of paying is tied to the amount, unless it is put off: "before we can pay, note that..."."""
    sentence, text = mention.sentence, mention.sentence.text
    for found in _PAYING.finditer(text, sentence.start, sentence.end):
        between = text[min(found.end(), mention.end) : max(found.start(), mention.start)]
        put_off = _PUT_OFF.search(text, sentence.start, found.start())
        if not (put_off and re.search("[,;]", between)):
            return True
    return False
