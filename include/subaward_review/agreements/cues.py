"""What a value is, judged by the words around it.

Every role that a value could play has cues, the look-alikes' roles included. A cue counts most beside the
value, less elsewhere in its sentence, and least in the heading. The strongest cue names the role.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from subaward_review.agreements.statements import Statement
from subaward_review.agreements.values import Unit, Value
from subaward_review.domain.quote import Quote

IN_SENTENCE, IN_HEADING = 0.6, 0.5

INDIRECT = (
    r"(?:\bindirects?\b|\bf ?(?:&|and|/) ?a\b|facilities (?:and|&) admin|overhead|\bidc\b|de minimis"
    r"|\bicr\b|nicra)"
)
SUBAWARD = r"sub-? ?(?:award|contract|agreement|grant)"
CHANGE = re.compile(
    r"\b(?:increas|decreas|reduc|extend|chang|revis|amend|modifi|rais|lower|replac|correct|adjust|shorten"
    r"|mov|lengthen|prolong|restat|postpon|deferr)"
    r"(?:ed|es|s|ing|e)?\b(?!-| total direct| tier)|\bbring(?:s|ing)\b|\bnew\b|\b(?:shall|will|to) (?:now )?read\b"
    r"|\bnow (?:is|be|reads?|ends?|runs?|expires?|stands?|totals?)\b|is now\b"
)
#: What comes just before a value that no longer holds.
FORMER = (
    r"(?:previous(?:ly)?|\bprior(?! written| approv| to\b)|\bformer(?:ly)?|original(?:ly)?|\bold|\bwas(?=:)"
    r"|before this|\b(?:was|had been) (?:due|set|scheduled|to end)|until now|\b(?:now|currently) (?:due|set"
    r"|scheduled) to"
    r"|instead of|in place of|in lieu of|rather than|replac(?:es?|ing)|supersed(?:es?|ing)|\bdelet\w+"
    r"|strik\w+)\b"
    r"(?:(?!\b(?:new|now|revised|to read|with|is (?:hereby )?\w+ed|insert\w*|substitut\w+)\b)[^@;]){0,60}@"
    r"|@\W*(?:\w+ ){0,4}?(?:is|are|be) (?:hereby )?(?:replaced|deleted|superseded|struck"
    r"|(?:changed|amended|revised|increased|raised) to\b)"
)

_FORMER = re.compile(FORMER)
#: An amendment's account of the agreement, or of the amendments before it.
_AS_IT_STANDS = re.compile(
    r", (?:which|whose|under which)\b.*@[^;]*, is (?:hereby )?(?:amended|modified)"
    r"|^(?:amendment|modification) (?:no\. )?\w{1,5},? (?:added|extended|increased|obligated|raised|changed)\b"
)
_OLD_COLUMN = re.compile(r"(?i)before|current|existing|present|was\b")

AGENCY = (
    r"national (?:institutes? (?:of|on|for)|science f|aeronautics|oceanic|endowment|\w+ institute)"
    r"|office of naval"
    r"|department of (?:energy|defense|agriculture|education|health and|commerce|justice|transp|the "
    r"|state|labor|homeland)"
    r"|centers for (?:disease|medicare)|environmental protection|(?:air force|army) (?:office|research)"
    r"|institute of education sci"
    r"|health resources and|\b(?:nih|nsf|nasa|usda|doe|noaa|epa|cdc|darpa|nifa|hrsa|onr|afosr|dod|neh"
    r"|usaid|niaid|nci|nigms)\b"
)
_PRIME = re.compile(
    rf"(?:{AGENCY}|\b(?:sponsor|agency|government))[^.;@]{{0,50}}\b(?:award(?:ed)?|grant(?:ed)?|gave|given"
    r"|obligated|funded|issued|made)\b"
    rf"|\b(?:award|grant|agreement|contract)\b[^.;@]{{0,40}}\bfrom (?:the )?(?:u\.s\. )?(?:{AGENCY}"
    r"|sponsor)|\bsponsor's|\bprime\W*$"
    rf"|(?:{AGENCY}|\bsponsor|\bfederal|\bagency(?:'s)?) (?:project|period|budget period|total|start|end"
    r"|dates|perf)|\bagency's"
    r"|\b(?!sub-?recipient)\w+(?<!recipient)'s (?:award|grant)\b|\bgrant (?:no|number|#|end|start|total)"
    r"|\bawardee of\b|"
    r"\bprime(?: federal| sponsor'?s?)?(?: |-)(?:award|grant|contract(?!or)|agreement|project|period"
    r"|budget|amount"
    r"|total|start|end|no\b|number|#|fund|perf|term|pop|oblig|f&a|indirect)|\bprime:|\(prime\)|\bfain\b"
    r"|\b(?:federal|parent|sponsor(?:'s)?|underlying|agency|nih|nsf|doe|usda|nasa|main|master"
    r"|source) (?:award|grant)"
    r"|\b(?:received|holds?|been awarded|was awarded|recipient of)\b[^.;]{0,40}\b(?:award|grant|agreement"
    r"| <money>)"
    r"|\b(?:award(?:ed)?|granted|obligated|made|issued) (?:[^ ]+ ){0,2}?(?:to )?(?:the )?(?:pte"
    r"|pass-?through entity|prime|us)\b(?! to)"
    r"|\b(?:pte|entity|prime|prime \w+|buyer)'s (?:own |negotiated )*(?:award|grant|rate|f&a|indirect)"
    r"|(?:\bour|(?<!recipient)'s) own\b"
    r"|\b(?:our|its) (?:\w+ )?(?:award|grant)|\boverall (?:project|award|grant|program)"
    r"|\b(?:drawn|comes?|paid|funded|made|taken) (?:from|out of|under) (?:an? (?:\w+ )?(?:grant|award)|our)\b"
    r"|\b(?:grant|(?:cooperative|master) agreement) (?:no\. )?[\w-]*[0-9][\w-]* \([^)]*$"
    r"|\bholder of\b|(?<!this )\bmaster (?:terms|agreement)|\b(?:originating|original|prime) (?:sponsor|agency|funder)"
    r"|\b(?:the|that|whose) grant\b|\bhead (?:award|grant|contract)"
)
_OURS = re.compile(
    rf"{SUBAWARD}|sub-?recipient|\bthis (?:agreement|order|letter|action|amendment|purchase order|award|po\b)"
    r"|\bwe (?:are |will |can )?(?:commit|award|provid)\w*|\byour?\b|hereby|hereunder"
    r"|(?<!award )(?<!grant )(?<!, and )\bobligates\b|\bcollaborator|\bsupplier|\bvendor"
)
_UNDER_PRIME = re.compile(
    r"(?:under|pursuant to|funded (?:by|from|through)|from) (?:\S+ ){0,3}(?:award"
    r"|grant)\b(?![^@]*\b(?:which|whose|that)\b)(?![^@]*\([^)]*$)"
)
_REFERS_BACK = re.compile(
    r"\b(?:it|this|that|the (?:rate|figure|sum|amount|limit|level))\b (?:is|will|shall|becomes|rises)|'s is\b"
)
_IN_FULL = {
    "equip": "equipment",
    "eqpt": "equipment",
    "perf": "performance",
    "est": "estimated",
    "amt": "amount",
    "oblig": "obligated",
    "subk": "subcontract",
    "cum": "cumulative",
    "fed": "federal",
    "max": "maximum",
    "exp": "expiration",
    "eff": "effective",
    "proj": "project",
    "auth": "authorized",
    "prev": "previous",
}
_SHORTENED = re.compile(rf"\b({'|'.join(_IN_FULL)})\b\.?")
_compiled = cache(re.compile)
# An aside that says what the value is not.
_DENIAL = re.compile(
    r", (?:which is )?not (?!to exceed|later|more|less)[^,<;]*,| ?\((?:which is )?not (?!to exceed)[^)<]*\)"
    r"| ?\((?:including )?if (?!fully|all)[^)<]*\)"
)
# Where the words between two values stop speaking of the first, best first.
_PARTINGS = (
    re.compile(r";|\.(?= )(?<!no\.)"),
    re.compile(
        r",? (?:of which|but|while|whereas|however|bringing|which brings|for a|out of|against|toward)\b"
        r"|, (?:and|with)\b"
    ),
    re.compile(r","),
    re.compile(
        r"(?<!salaries)(?<!facilities)(?<!wages)(?<!materials) and (?!above|over|up\b)| \((?=[^)]*$)"
        r"|(?<=\)) | then\b"
    ),
)


@dataclass(frozen=True)
class Cue:
    role: str
    weight: float
    #: Searched in lower-case text, where "@" is the value and others are <money>, <rate> and <date>.
    pattern: str
    #: Must also stand somewhere in the statement or above it.
    needs: str = ""
    #: Must not stand beside the value.
    unless: str = ""


@dataclass(eq=False)
class Mention:
    statement: Statement
    value: Value
    #: The part of the statement that speaks of this value and not of its neighbours.
    reach: tuple[int, int]

    def words(self, start: int, end: int) -> str:
        text, at = "", start
        for value in self.statement.values:
            if value.unit != "count" and at <= value.start and value.end <= end:
                text, at = f"{text}{self.statement.plain[at : value.start]}<{value.unit}>", value.end
        text = (text + self.statement.plain[at:end]).replace("@", "at")
        if "not " in text or "if " in text:
            text = _DENIAL.sub(" ", text)
        if "(" in text:  # an aside about another such value
            text = re.sub(rf" ?\([^()]*<{self.value.unit}>[^()]*\)", "", text)
        return _SHORTENED.sub(lambda found: _IN_FULL[found[1]], text)

    @cached_property
    def before(self) -> str:
        if "respectively" in self.statement.plain and (subject := self._own_subject()) is not None:
            return subject
        own = self.words(max(self.reach[0], self.value.start - 250), self.value.start)
        # "2. Grant amount. $78,000." is a label and its value.
        title = self.statement.previous
        return f"{title.plain.rstrip('.')}: " if not self.value.start and title and title.is_heading else own

    def _own_subject(self) -> str | None:
        """In "the fringe and indirect rates are 30% and 52%, respectively", the words that are this value's."""
        values = [value for value in self.statement.values if value.unit == self.value.unit]
        if len(values) < 2 or self.value not in values:
            return None
        subjects = re.split(r",? (?<!facilities )and |, ", self.words(0, values[0].start))[-len(values) :]
        if len(subjects) < len(values):
            return None
        shared = subjects[-1].partition(" ")[2]
        place = values.index(self.value)
        return subjects[place] if place == len(values) - 1 else f"{subjects[place]} {shared}"

    @cached_property
    def after(self) -> str:
        return self.words(self.value.end, min(self.reach[1], self.value.end + 200))

    @cached_property
    def near(self) -> str:
        return f"{self.before}@{self.after}"

    @cached_property
    def earlier(self) -> str:
        return self.words(max(0, self.value.start - 600), self.value.start)

    @cached_property
    def sentence(self) -> str:
        return f"{self.earlier}@{self.words(self.value.end, self.value.end + 400)}"

    @property
    def quote(self) -> Quote:
        return self.statement.quote(self.value.start, self.value.end)

    @property
    def is_changed(self) -> bool:
        """The sentence sets a new value in place of an old one."""
        hypothetical = re.search(r"\b(?:may|if|unless|until|can|could|only by|any)\b", self.earlier)
        succeeds = re.search(r"\bfrom <(?:money|rate)>,? to $", self.earlier)
        return bool(succeeds or CHANGE.search(self.earlier[-200:])) and not hypothetical

    def is_former(self, amendment: bool) -> bool:
        """An amendment's recitals tell how things stood before it."""
        recital = (
            amendment
            and self.statement.plain.startswith("whereas")
            and not re.search("wish|desire|agree to", self.earlier)
        )
        gives_way = self.value.unit != "date" and re.search(
            rf"\bfrom @,? to <{self.value.unit}>", self.sentence
        )
        described = amendment and (self._in_old_column or _AS_IT_STANDS.search(self.sentence))
        return recital or bool(gives_way or described or _FORMER.search(self.near))

    @property
    def _in_old_column(self) -> bool:
        box = self.statement.box
        is_last = box.pieces[0] is box.line.pieces[-1]
        return box.in_table and not is_last and bool(box.labels and _OLD_COLUMN.match(box.labels[-1].text))

    @property
    def is_in_a_run(self) -> bool:
        """It is one of a row of figures, with no words to say which is which."""
        text, own = self.statement.plain, self.value
        return any(
            other.unit == own.unit and " " in (text[own.end : other.start], text[other.end : own.start])
            for other in self.statement.values
        )

    @cached_property
    def is_primes(self) -> bool:
        """It belongs to the award that the prime holds, and not to this subaward."""
        if re.match(
            r"[^,;]{0,40}\b(?:to|under|for|by) (?:the |this )?(?:sub-?(?:recipient|award|contract)|you)",
            self.after,
        ):
            return False
        if re.match(r"[^,;]{0,70}\b(?:made|awarded|granted|given) (?:to )?us\b", self.after):
            return True
        if re.match(
            r"[^,;]{0,25}\b(?:to (?:the )?(?:pte|pass-?through)|(?:prime|federal) award\b)", self.after
        ):
            return not _OURS.search(self.before)
        return self.owner == "prime" and not (
            self.statement.source.is_subgrant and "the grant" in self.earlier
        )

    @cached_property
    def owner(self) -> str | None:
        """Whose award is being spoken of: by the sentence, else the one before, the column or the heading."""
        statement = self.statement
        texts = [self.earlier]
        if statement.previous and re.match(r"(?:its?|that|the award|said|this grant)\b", self.earlier):
            # "It" is likelier to be that sentence's subject than its last noun.
            subject = re.match(rf"(?:the|this|your) {SUBAWARD}", statement.previous.plain)
            texts.append(subject[0] if subject and self.earlier[:3] == "it " else statement.previous.plain)
        lead = statement.lead.plain if statement.lead else ""
        texts += [statement.box.column.lower(), "" if re.search(r"agree(?: as follows)?:", lead) else lead]
        recital = re.search(r"recitals|background", statement.heading) or self.earlier.startswith("whereas")
        texts.append(
            "prime award" if recital and re.search("award|grant", self.earlier) else statement.heading
        )
        return next(filter(None, (_owner(text, statement.source.short_name) for text in texts)), None)

    def role(self, cues: Sequence[Cue]) -> tuple[str, float]:
        """The strongest cue's role and score, or "" where nothing speaks."""
        best = ("", 0.0)
        above = self.statement.above
        if self.statement.previous and _REFERS_BACK.search(self.earlier):
            above += f" / {self.statement.previous.plain}"
        around = f"{above} {self.statement.previous.plain if self.statement.previous else ''} {self.sentence}"
        for cue in cues:
            if cue.weight + 0.3 <= best[1] or (score := self._score(cue, above, best[1])) <= best[1]:
                continue
            if cue.unless and _compiled(cue.unless).search(self.near):
                continue
            if not cue.needs or _compiled(cue.needs).search(around):
                best = cue.role, score
        return best

    def _score(self, cue: Cue, above: str, to_beat: float) -> float:
        pattern = _compiled(cue.pattern)
        if first := pattern.search(self.near):
            at, found = len(self.before), pattern.finditer(self.near, first.start())
            gap = min(max(at - one.end(), 2 * (one.start() - at), 0) for one in found)
            # Between cues of one weight, the closer wins.
            return cue.weight + 0.3 / (1 + gap / 20)
        if cue.weight * IN_SENTENCE <= to_beat:
            return 0
        # A cue that is tied to the value's place cannot speak from further off.
        if self.sentence != self.near and any(
            "@" not in found[0] for found in pattern.finditer(self.sentence)
        ):
            return cue.weight * IN_SENTENCE
        return cue.weight * IN_HEADING if _heads(cue.pattern, above) else 0


@lru_cache(maxsize=512)
def _heads(pattern: str, above: str) -> bool:
    return bool(_compiled(pattern).search(above))


@lru_cache(maxsize=256)
def _owner(text: str, short_name: str) -> str | None:
    """Whose award the text last spoke of."""
    if not text:
        return None
    text = re.sub(r", (?:which|that) [^,<]*,|,? not (?:the )?prime\b", " ", text)
    if short_name:
        text = re.sub(rf"\b{re.escape(short_name)}\b", "subrecipient", text)
    ours = [found.end() for found in _OURS.finditer(text)]
    if ours:
        text = text[: ours[0]] + _UNDER_PRIME.sub(lambda found: " " * len(found[0]), text[ours[0] :])
    primes = [found.end() for found in _PRIME.finditer(text)]
    if not primes:
        return "ours" if ours else None
    return "prime" if primes[-1] > max(ours, default=-1) else "ours"


def mentions(statements: Iterable[Statement], unit: Unit) -> Iterator[Mention]:
    for statement in statements:
        yield from mentions_of(statement, [value for value in statement.values if value.unit == unit])


def mentions_of(statement: Statement, values: list[Value]) -> list[Mention]:
    """Each value with its share of the statement. One in brackets takes no share from those outside."""
    asides = [found.span() for found in re.finditer(r"\([^()]*\)", statement.text)] if len(values) > 1 else []
    outside = [value for value in values if not any(start < value.start < end for start, end in asides)]
    reaches = _reaches(statement, values) | (_reaches(statement, outside) if outside != values else {})
    return [Mention(statement, value, reaches[value.start]) for value in values]


def _reaches(statement: Statement, values: list[Value]) -> dict[int, tuple[int, int]]:
    reaches, start = {}, 0
    for value, following in zip(values, [*values[1:], None], strict=False):
        end, next_start = (
            _parting(statement, value.end, following.start) if following else (len(statement.text), 0)
        )
        clause = statement.plain.rfind(";", start, value.start) + 1
        stop = statement.plain.find(";", value.end, end)
        reaches[value.start] = max(start, clause), end if stop < 0 else stop
        start = next_start
    return reaches


def _parting(statement: Statement, start: int, end: int) -> tuple[int, int]:
    """Where one value's words end, and where the next one's begin."""
    between = statement.plain[start:end]
    for value in statement.values:
        if start <= value.start and value.end <= end:
            between = (
                between[: value.start - start]
                + "_" * (value.end - value.start)
                + between[value.end - start :]
            )
    if re.match(r" [A-Z][a-z]", statement.text[start:end]):  # the next value's label
        return start, start
    # ", which is obligated" goes on speaking of the first.
    goes_on = re.match(r",? (?:which (?!bring)|all of (?:which|it) )", between)
    for parting in _PARTINGS:
        if found := parting.search(between, goes_on.end() if goes_on else 0):
            return start + found.start(), start + found.start()
    if re.search(r"\b(?:replaced|deleted|superseded|changed|amended|revised|increased|raised)\b", between):
        return end, start
    return (start, start) if between.rstrip().endswith((":", " to", " by")) else (end, start)
