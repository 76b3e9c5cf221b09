"""When the work of a line was done, where its words date the work itself with a year."""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from subaward_review.readers import word_lists
from subaward_review.text.periods import find_times

# A reference, a version, a thread size such as 1/4-28, and "May 10-12" or "Mar-24", which may have no year.
_LOOKALIKE = re.compile(r"\d+|\d{4}-\d\d|\d\.\d\.\d\d|\d+/\d+-\d+|\d+-\d+/\d+|[A-Za-z.]+[ -]\d\d?(?:-\d\d)?")
_NAMES_ITS_DAY = re.compile(r"(?=.*(?:[A-Za-z]|\d{4}))(?=.*(?<![\d'])\d\d?(?!\d))(?!\d\d?[/.-]\d{4}$)")

_CUES = {name: "|".join(words) for name, words in word_lists("work_dates.txt").items()}
_CUE = re.compile(rf"\b(?:(?P<work>{_CUES['work']})|{_CUES['not work']})\b", re.IGNORECASE)
_OPEN_ENDED = re.compile(
    r"\b(?:since|until|till|through|thru|to|before|after|by|starting|beginning|ending|ends|starts|as of|from|"
    r"ahead of|prior to|(?:week|month|quarter|year|period) ended)(?: the| on| in)?:? ?$",
    re.IGNORECASE,
)
_RUNS_ON = re.compile(r" ?(?:onwards?|forward|(?:[-–]|to|through|until) ?(?:present|date|now|ongoing))", re.I)
_ACTIVITY = re.compile(r" (?:\w+(?:ing|sis|ment)|entry|preparation|support)\b", re.IGNORECASE)
# In "data cleaning" the noun only says what was worked on.
_TASK = (
    r"(?:data(?:set|base)?|records?|report|paper|article|model|samples|specimens|images|protocol) "
    r"(?:cleaning|coding|editing|writing|processing|testing|sequencing|analysis|entry|management|"
    r"preparation|review|collection|calibration|migration|curation)(?: support)?"
)
_TASK_BEFORE = re.compile(rf"\b{_TASK} (?P<link>(?:on|in|during|between) )?$", re.IGNORECASE)
_TASK_AFTER = re.compile(rf" {_TASK}\b", re.IGNORECASE)
# A verb of work that tells of something else: a paper's term, a plan, or an earlier thing that is now worked on.
_OTHER_EVENT = re.compile(
    r"\b(?:(?:warranty|term|contract|agreement|licen[cs]e|lease|award|subscription|quote)"
    r"(?: was| has| had)? (?:ended|executed|concluded|finali[sz]ed)"
    r"|(?:to be|will be|originally|previously|last|first) \w+(?:ed|ld)"
    r"|(?:who|re-?analysis of|secondary analysis of|storage of|follow-?up (?:of|to|on)|replacement for|"
    r"replaces|(?:publication|page) (?:fees?|charges?) for) (?:[\w-]+ ){0,4}\w+(?:ed|ld)(?: \w+)?)"
    r"(?: on| in| during)? $",
    re.IGNORECASE,
)
_NAMES_A_THING = re.compile(
    r" (?!(?:at|in|on|for|by|to|and|with|per|under|only|but|before|prior|billed|invoiced|x)\b)[a-z]", re.I
)


class WorkDates(NamedTuple):
    start: date
    end: date
    words: str


class _Span(NamedTuple):
    at: int
    until: int
    first: date
    last: date
    #: False for a month alone or a form like 4/7/10, which are as often part of a name as a date of work.
    exact: bool
    closed: bool


def find_work_dates(description: str) -> WorkDates | None:
    """The widest span that the words allow, so that only work wholly outside a period can be held."""
    spans = list(_spans(description))
    work = [
        span
        for previous, span in zip([None, *spans], spans, strict=False)
        if _dates_the_work(description, span, previous.until if previous else 0)
    ]
    if not work:
        return None
    words = description[work[0].at : work[-1].until]
    return WorkDates(min(span.first for span in work), max(span.last for span in work), words)


def _spans(text: str) -> Iterator[_Span]:
    """Each covers both orders of day and month, since one line cannot settle which is meant."""
    for when, other in zip(find_times(text, "mdy"), find_times(text, "dmy"), strict=True):
        written = text[when.start : when.end]
        days = [day for period in (when.days, other.days) if period for day in (period.start, period.end)]
        if days and 1990 <= min(days).year <= 2069 and not _LOOKALIKE.fullmatch(written):
            exact = bool(_NAMES_ITS_DAY.match(written))
            # A span with one month's name and no day, as in "from March 2024", has no stated end.
            closed = when.is_span and (exact or min(days).replace(day=1) != max(days).replace(day=1))
            yield _Span(when.start, when.end, min(days), max(days), exact, closed)


def _dates_the_work(text: str, span: _Span, since: int) -> bool:
    before, after = text[since : span.at], text[span.until :]
    is_quoted = text[: span.at].count('"') % 2 or before.count("“") > before.count("”")
    if (
        is_quoted
        or re.search(r"(?:#|\w-)$", before)
        or _RUNS_ON.match(after)
        or _OTHER_EVENT.search(before[-120:])
    ):
        return False
    if (edge := _OPEN_ENDED.search(before)) and not (span.closed and edge[0].lower().startswith("from")):
        return False
    if span.exact and not before and _TASK_AFTER.match(after):
        return True
    if _NAMES_A_THING.match(after):  # "March 2024 salary", but not "March 2020 survey data"
        next_words = re.split(r"[,;(]| (?:for|of|on|at|in|-) ", after)[0].split()[:3]
        following = list(_CUE.finditer(" ".join(next_words)))
        if following and not following[-1]["work"]:
            return False
        if re.search(r"\b(?:of|from|on|about) the $", before, re.I):
            return False
        if not span.exact:
            return bool(following) and not re.search(r"\b(?:of|from|on|about) $", before, re.I)
    if (task := _TASK_BEFORE.search(before)) and (span.exact or task["link"]):
        return True
    cues = list(_CUE.finditer(before))
    if cues and cues[-1]["work"]:
        return True
    own_clause = bool(re.search(r"(?:^|[,;:(]|\s[-–—]) ?$", before))
    # "Data cleaning, June 2024" dates the cleaning; "Cleaning of data, June 2024" may date the data.
    if cues and not (own_clause and _ACTIVITY.match(before, cues[-1].end())):
        return False
    if since and own_clause:
        return span.exact
    linked = re.search(r"\b(?:for|during|in)(?: the months? of)? $", before, re.I)
    return span.exact or own_clause or bool(linked)
