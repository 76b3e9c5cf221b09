"""What there is to notice about a candidate: the words around it, its labels and headings, and how it fits the rest.

A feature is a short text, such as "near:prime". The scorer has a fitted weight for each.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from itertools import combinations, dropwhile, islice, pairwise, product

from subaward_review.agreements.budget import BASES, Budget
from subaward_review.agreements.mentions import Mention, rate_of
from subaward_review.agreements.passages import FIGURES, Passage
from subaward_review.agreements.wording import TermToken

_NEAR, _FAR, _MOST_RIVALS = 9, 45, 60
_VALUES = (*FIGURES, "id", "name", "base")
_NOISE = {"the", "a", "an", '"', "any", "all", "its", "this", "of"}
_IN_A_LIST = {"and", "or", "for", "<digits>", "costs", "purchases", "activities", "ii", "iii"}
_FIRST_ITEM = ("(a)", "(i)", "(1)")
_JOINING = {"but", "semicolon", "before", "may", "relative"}
_ASPECTS = {
    "paper": {
        "subaward",
        "prime",
        "master",
        "rate_agreement",
        "report",
        "proposal",
        "lower_tier",
        "insurance",
    },
    "party": {"sub", "pte", "sponsor", "other_party"},
    "standing": {"estimate", "obligate", "cost_share", "ceiling", "old", "new", "now", "example"},
}
#: An agreement nearly always has each of these senses.
_EXPECTED = ("sub", "subaward", "pte", "period", "obligate", "provide", "require")
_JOURNEY = re.compile(
    "(?i)travel|trip|journey|flight|fly|airfare|conference|meeting|visit|field ?work|send|leav"
)
_DEPEND_ON_KIND = ("near:", "bias", "sum:", "edge:", "first>", "<", "about:", "latest:", "swap")


def describe(mentions: list[Mention], kind: str, budget: Budget | None = None) -> None:
    """Give each mention its features. They are all of one agreement, amendment or notice, which is their `kind`."""
    by_unit: dict[str, list[Mention]] = defaultdict(list)
    for mention in mentions:
        by_unit[mention.unit].append(mention)
    periods = _paired(by_unit["date"])
    spans = {(start.value, end.value) for start, end in periods[:_MOST_RIVALS]}
    rates = {rate.value for rate in by_unit["rate"][:_MOST_RIVALS]}
    fitting = None
    if budget and budget.has_indirect:
        fitting = [pair for pair in product(rates, BASES) if budget.fitted_to(*pair)]
    latest = max((mention.value for mention in by_unit["date"]), default=None)
    # Where no number is called the subaward's, an order's number may be it.
    numbered = any(token.sense == "subaward" for id in by_unit["id"] for token in _sides(id)[0][:3])
    for unit, rivals in by_unit.items():
        counts = Counter(mention.value for mention in rivals)
        for rank, mention in enumerate(rivals):
            found = {"bias", f"times:{min(counts[mention.value], 3)}", f"rank:{min(rank, 8).bit_length()}"}
            found.update(_words(mention), _surroundings(mention), _shape(mention))
            if unit == "date":
                found.update(_among_dates(mention, spans), [f"latest:{mention.value == latest}"])
                found.update(_sums_beside(mention.passage, budget))
            elif unit == "money":
                found.update(_among_sums(mention.value, counts, budget))
            elif unit == "rate" and fitting is not None:
                found.add(f"fits:{any(rate == mention.value for rate, _ in fitting)}")
            elif unit == "base" and fitting is not None:
                own = [pair for pair in fitting if rate_of(mention) in (None, pair[0])]
                found.add(f"fits:{any(base == mention.value for _, base in own)}")
            # "This action" is the whole obligation in an agreement, and only a step in an amendment.
            setting = numbered if unit == "id" else kind
            crossed = [f for f in found if unit in _VALUES[:4] and f.startswith(_DEPEND_ON_KIND)]
            mention.features = [*found, *(f"{setting}/{feature}" for feature in crossed)]
        if unit in (*_VALUES, "review"):
            _share_words(rivals)
    for mention, partner in (*periods, *(period[::-1] for period in periods)):
        said = [feature for feature in partner.features if feature.startswith(("near:", "next:"))]
        mention.features += [f"partner {mention.value < partner.value}:{feature}" for feature in said]


def _share_words(mentions: list[Mention]) -> None:
    """What is said of a value in one place bears on it in every other."""
    said: dict[str, Counter[str]] = defaultdict(Counter)
    nearest = {mention: sorted(f for f in mention.features if f.startswith("first")) for mention in mentions}
    for mention, own in nearest.items():
        said[str(mention.value).casefold()].update(own)
    for mention, own in nearest.items():
        everywhere = said[str(mention.value).casefold()].most_common(_FAR)
        mention.features += [f"elsewhere:{f}" for f, count in everywhere if count > (f in own)]


def document_features(passages: list[Passage]) -> list[str]:
    """What tells an agreement from a notice of award, and both from any other paper."""
    found = {"bias"}
    for at, passage in enumerate(passages[:150]):
        senses = [token.sense for token in passage.tokens if token.sense]
        found.update(f"has:{sense}" for sense in (*senses, *map(" ".join, pairwise(senses))))
        if at < 3 or (at < 12 and len(passage.tokens) < 9):
            found.update(_bag("title" if at < 3 else "top", passage.tokens, words=True))
        if at < 3 and len(passage.tokens) < 9 and not passage.has("colon"):
            found.update(f"named {place}:{sense}" for sense in senses for place in ("above", at))
        if ":" in passage.text[:40] or passage.is_label:
            found.update(_bag("label", passage.tokens[:3], words=True))
    titled = {feature.removeprefix("named above:") for feature in found if feature.startswith("named above:")}
    if titled & {"report", "proposal", "rate_agreement"} and not titled & {"subaward", "agreement", "order"}:
        found.add("titled as another paper")
    return [*found, *(f"lacks:{sense}" for sense in _EXPECTED if f"has:{sense}" not in found)]


def _bag(place: str, tokens: Iterable[TermToken], words: bool = False) -> Iterator[str]:
    """A word's own feature begins with "~", which tells it from a sense of the same name."""
    for token in tokens:
        if token.sense:
            yield f"{place}:{token.sense}"
        if words and token.word not in _NOISE and token.group != "figure":
            yield f"~{place}:{token.word}"


def _begins(passage: Passage | None) -> str:
    return passage.tokens[0].name if passage and passage.tokens else ""


def _sides(mention: Mention) -> tuple[list[TermToken], list[TermToken]]:
    """The tokens before it and after it, nearest first. A box's label counts as standing before it."""
    passage = mention.passage
    beneath = passage.answer if passage.answer and passage.answer.above is passage else None
    answer = beneath or passage.right
    is_listed = mention.unit in ("cost", "review")
    first, last = _list_around(mention) if is_listed else (mention.first, mention.last)
    before = passage.opening + passage.tokens[max(0, first - _FAR) : first]
    after = passage.tokens[last : last + _FAR]
    if answer and ":" not in answer.text and (beneath or not answer.right):
        after += answer.tokens[:_FAR] if mention.unit not in _VALUES or answer.text[0].islower() else []
    before, after = ([token for token in side if token.word not in _NOISE] for side in (before[::-1], after))
    return (_unlisted(before), _unlisted(after)) if mention.unit == "cost" else (before, after)


def _list_around(mention: Mention) -> tuple[int, int]:
    """Costs that are named together, with no verb or stance between them, are all spoken of alike."""
    tokens, edges = mention.passage.tokens, []
    for step, edge in ((-1, mention.first), (1, mention.last - 1)):
        at = edge + step
        while 0 <= at < len(tokens) and abs(at - edge) < 16 and not _parts_a_list(tokens[at]):
            edge, at = at if tokens[at].group in ("cost", "other_cost") else edge, at + step
        edges.append(edge)
    # After "need approval:" or "for (a)", all that follows is the list, whatever else it names.
    opening = next((at for at in range(edges[0] - 1, -1, -1) if _parts_a_list(tokens[at])), -1)
    lettered = (at for at in range(opening + 1, edges[0] - 2) if _is_first_letter(tokens[at : at + 3]))
    start = opening + 1 if opening >= 0 and tokens[opening].sense == "colon" else next(lettered, None)
    if start is None and not (opening < 0 and mention.passage.lead):
        return edges[0], edges[1] + 1
    ends_plainly = not any(map(_parts_a_list, tokens[edges[1] + 1 :]))
    return start or 0, len(tokens) if ends_plainly else edges[1] + 1


def _is_first_letter(tokens: list[TermToken]) -> bool:
    return "".join(token.value if token.sense == "digits" else token.word for token in tokens) in _FIRST_ITEM


def _parts_a_list(token: TermToken) -> bool:
    return token.group == "stance" or token.sense in ("verb", "may", "but", "colon", "exclude", "means")


def _unlisted(tokens: list[TermToken]) -> list[TermToken]:
    """What is said of a list of costs counts, and not what else is in it."""
    rest = [token for token in tokens if token.group not in ("cost", "other_cost")]
    return list(dropwhile(lambda token: len(token.word) == 1 or token.word in _IN_A_LIST, rest))


def _words(mention: Mention) -> Iterator[str]:
    before, after = _sides(mention)
    edge = mention.partner and ("opens" if mention.value < mention.partner.value else "closes")
    nearest, clause = [], []
    for side, tokens in (("<", before), (">", after)):
        names = [*(token.name for token in tokens[:3]), "$"]
        yield from (f"{side}{names[0]}", f"{side}{names[:2]}", f"~{side}{names[:3]}")
        yield from (f"~{side}{place}:{token.word}" for place, token in enumerate(tokens[:2]))
        own = _own(tokens, mention.unit, past_one=edge == ("closes" if side == "<" else "opens"))
        close = own[: _NEAR if side == "<" else 5]
        yield from _bag("near" if side == "<" else "next", close, words=True)
        yield from (*_bag(f"own{side}", own), *_bag(f"far{side}", tokens[len(own) :]))
        senses = [token.sense for token in close if token.group not in ("", "grammar")]
        yield from (f"both{side}{a} {b}" for a, b in combinations(sorted(set(senses)), 2))
        yield from (f"{edge}{side}{sense}" for sense in senses if edge)
        yield from _bag(f"first{side}", {token.group: token for token in reversed(own)}.values())
        nearest.append(senses[:1])
        clause += own[:: -1 if side == "<" else 1]
    yield f"between:{nearest}"
    yield from _bag("said", before + after, words=mention.unit not in ("name", "id"))
    yield from _subject(mention, [*before[:_NEAR], *after[:4], *before[_NEAR:]])
    if mention.unit not in _VALUES:
        yield from (*_stances("<", before), *_stances(">", after))
        left, right = (
            [t.sense for t in ts if t.group == "stance" or t.sense in _JOINING] for ts in (before, after)
        )
        yield from (f"frame:{left[:a]}{right[:b]}" for a in (1, 2) for b in (1, 2))
        senses = list(dict.fromkeys(token.sense for token in clause if token.group in ("stance", "act")))[:8]
        yield from (f"clause:{' '.join(some)}" for size in (1, 2) for some in combinations(senses, size))


def _own(tokens: list[TermToken], unit: str, past_one: bool) -> list[TermToken]:
    """The words up to the next rival or clause. The two dates of a period share their words."""
    for at, token in enumerate(tokens):
        rival = token.word == f"<{unit}>" or (unit == "name" and token.group == "body")
        if rival and past_one:
            past_one = False
        elif rival or token.sense in ("semicolon", "but"):
            return tokens[:at]
    return tokens


def _subject(mention: Mention, tokens: list[TermToken]) -> Iterator[str]:
    """Whose it is, and whether it is old, new or only hoped for, by the closest word that tells."""
    passage = mention.passage
    before = None if passage.opens else passage.previous
    around = [passage.over, (passage.label or passage).over, passage.lead, before]
    for other in (*around, *passage.headings[::-1], passage.division):
        tokens += other.tokens[:_FAR] if other else []
    for aspect, senses in _ASPECTS.items():
        yield f"about:{aspect} {next((token.sense for token in tokens if token.sense in senses), '')}"
    # "Raised from X to Y" and "Y in place of X".
    alike = [token for token in passage.tokens[: 2 * _FAR] if token.word == f"<{mention.unit}>"]
    if len(alike) > 1:
        place = "last" if alike[-1] is mention.token else "first" if alike[0] is mention.token else "between"
        yield from (
            f"swap:{place} {token.sense}" for token in passage.tokens[: 2 * _FAR] if token.group == "change"
        )


def _stances(side: str, tokens: list[TermToken]) -> Iterator[str]:
    """The words that allow, forbid and require, in their order, with all else left out."""
    senses = [t.sense for t in tokens if t.group in ("stance", "act", "change") or t.sense in _JOINING][:6]
    yield from (f"stance{side}{' '.join([*senses, '$'][:count])}" for count in (1, 2, 3))
    yield from (f"stances{side}{a} {b}" for a, b in pairwise(senses))


def _surroundings(mention: Mention) -> Iterator[str]:
    passage, lead, following = mention.passage, mention.passage.lead, mention.passage.following
    around = [("beside", passage.beside), ("over", passage.over), ("lead", lead)]
    around += [("over label", passage.label and passage.label.over), ("division", passage.division)]
    around += [("heading", each) for each in passage.headings]
    for place, other in around:
        if other and other is not passage.label:
            tokens = _unlisted(other.tokens[-_FAR:]) if mention.unit == "cost" else other.tokens[-_FAR:]
            yield from (*_bag(place, tokens, words=place != "division"), *_bag("around", tokens))
    yield from _stances("lead", lead.tokens[::-1]) if lead else ()
    listed = mention.unit in ("cost", "review")
    right = passage.right
    is_answered = right and right.has("stance") and not right.has("colon", "cost", "review")
    if listed and right and is_answered and not passage.has("verb", "colon", "forbid", "exclude"):
        # A row that has its own answer owes nothing to the rows above and below it.
        answer = [token.sense for token in right.tokens if token.group == "stance"][:3]
        asked = [right.over, lead, *passage.headings[-1:]]
        yield from (f"answer:{answer}", f"answer:{answer[0]} {any(a and a.has('approval') for a in asked)}")
        yield from _bag("answer", right.tokens[:_NEAR])
        return
    # What stands around decides only where the passage itself takes no stance.
    if listed and not passage.has("stance"):
        heading = next((heading for heading in passage.headings[::-1] if heading.has("stance")), None)
        for place, other in (("over", lead or heading), ("before", passage.previous), ("after", following)):
            yield from _stances(f"bare {place}", other.tokens[::-1] if other else [])
        earlier = passage
        for _ in range(4):
            earlier = earlier if earlier.has("stance") else earlier.previous or earlier
        yield from _stances("last stance", earlier.tokens[::-1])
    if passage.previous:
        yield from _bag("previous" if passage.opens else "sentence before", passage.previous.tokens[-_FAR:])
    if following and (listed or not following.opens):
        yield from _bag("sentence after", following.tokens[:_FAR])
    if mention.unit == "name":
        yield f"above:{_begins(passage.above)} {mention.first == 0}"
        yield f"below:{_begins(following)} {mention.first == 0}"
    if mention.unit in FIGURES:
        yield from _bag("row", (token for cell in passage.row for token in cell.tokens[:5] if cell.is_label))
    for cell in filter(None, (right, right and right.right)):
        heads = [token.sense for token in cell.over.tokens if token.group == "stance"] if cell.over else []
        yield from (f"cell:{head}={_begins(cell)}" for head in ("", *heads))
    yield from (f"ticked:{passage.pieces[0].ticked}", f"length:{len(passage.tokens).bit_length()}")
    yield f"depth:{int(passage.line.depth / 6).bit_length()}"


def _shape(mention: Mention) -> Iterator[str]:
    value, tokens = mention.value, mention.passage.tokens[mention.first : mention.last]
    if mention.unit == "date":
        yield f"day:{'first' if value.day == 1 else 'last' if (value + timedelta(1)).day == 1 else 'other'}"
    elif mention.unit == "money":
        yield f"digits:{len(str(value))}"
        yield f"usual:{value if value in (5_000_00, 10_000_00, 25_000_00, 50_000_00) else ''}"
    elif mention.unit == "rate":
        yield f"tens:{min(int(value) // 10, 8)}"
    elif mention.unit == "id":
        kinds = ("9" if char.isdigit() else "A" if char.isalpha() else char for char in value)
        yield f"form:{''.join(b for a, b in pairwise(['', *kinds]) if a != b)[:6]}"
        yield from (f"size:{min(len(value), 12) // 2}", f"says sub:{'sub' in value.lower()}")
        yield f"year:{len(value) == 4 and value.startswith(('19', '20'))}"
    elif mention.unit == "name":
        yield from _bag("in", tokens)
        yield f"starts:{tokens[0].sense or tokens[0].word == 'the'}"
        yield from (f"ends:{tokens[-1].group}", f"size:{min(len(tokens), 7)}")
        yield f"bodies:{min(sum(t.group == 'body' for t in tokens), 3)} {'and' in value.lower().split()}"
        joints = [(a, b) for a, b in pairwise(tokens) if b.word in ("and", ",", "for", "at", "-")]
        yield from (f"joint:{each} {b.word}" for a, b in joints for each in (a.group, a.word))
        yield f"tail:{tokens[-1].sense if ',' in value else 'none'} {value.isupper()}"
    elif mention.unit in ("base", "cost", "review"):
        yield from (f"is:{value}", f"~is:{tokens[0].word}")
    if value == "foreign_travel":
        # "Outside the United States" may as well be said of work, data or exports.
        around = (mention.passage, mention.passage.label, mention.passage.lead, *mention.passage.headings)
        yield f"journey:{any(_JOURNEY.search(each.text) for each in around if each)}"


def _paired(dates: list[Mention]) -> list[tuple[Mention, Mention]]:
    """The dates that open and close a period become partners. Periods of whole months are matched first."""
    periods = []
    for whole_months, step in ((True, 1), (True, 2), (False, 1)):
        for start, end in zip(dates, dates[step:], strict=False):
            one, other = start.passage, end.passage
            if one is other:
                close = step == 1 and end.first - start.last < (25 if whole_months else 12)
            else:
                is_short = len(one.tokens) + len(other.tokens) < 22
                close = is_short and abs(other.line.depth - one.line.depth) < 3.5
            fits = not whole_months or (end.value + timedelta(1)).day == start.value.day
            if close and fits and start.value < end.value and not start.partner and not end.partner:
                start.partner, end.partner = end, start
                periods.append((start, end))
    return periods


def _among_dates(mention: Mention, spans: set[tuple[date, date]]) -> Iterator[str]:
    """A subaward lies within its prime award, and its first budget period within it."""
    partner = mention.partner
    if partner is None:
        yield f"alone:{any(mention.value == a for a, _ in spans)} {any(mention.value == b for _, b in spans)}"
        return
    first, last = sorted((mention.value, partner.value))
    edge, others = "opens" if first == mention.value else "closes", spans - {(first, last)}
    yield from (
        f"edge:{edge}",
        f"{edge} only:{not others}",
        f"{edge} years:{min((last - first).days // 370, 4)}",
    )
    yield f"{edge} months:{(last + timedelta(1)).day == first.day}"
    yield from (f"{edge} within:{start == first}" for start, end in others if start <= first and last <= end)
    yield from (f"{edge} around:{start == first}" for start, end in others if first <= start and end <= last)


def _among_sums(cents: int, sums: Counter[int], budget: Budget | None) -> Iterator[str]:
    """The budget adds to the obligation, and an amendment's old total and its step add to the new one."""
    others = [other for other in islice(sums, _MOST_RIVALS) if other > 0]
    yield f"larger:{min(sum(other > cents for other in others), 3)}"
    yield from ("sum:whole" for other in others if other < cents and cents - other in sums)
    yield from ("sum:part" for other in others if cents and cents + other in sums)
    if budget:
        fit = "all" if cents == budget.cents else "year" if cents in budget.totals else cents > budget.cents
        yield from (f"budget:{fit}", f"budget:{fit} again:{sums[cents] > 1}")


def _sums_beside(passage: Passage, budget: Budget | None) -> Iterator[str]:
    """A period that is named with the budget's total is the subaward's. One with far more is the prime award's."""
    sums = [token.value for cell in passage.row for token in cell.tokens if token.sense == "money"]
    for cents in sums[:3] if budget else ():
        yield f"beside sum:{budget and (cents == budget.cents or min(cents // max(1, budget.cents), 4) + 2)}"
