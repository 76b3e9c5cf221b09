"""The last word on a figure. Readings are ranked by their words, and only then compared with its value."""

from subaward_review.evidence.binding import MARGIN, Binding
from subaward_review.evidence.contradiction import is_contradicted
from subaward_review.evidence.figures import shown
from subaward_review.evidence.readings import Reading
from subaward_review.evidence.subjects import CARRIED, CLAUSE, CONTEXT, OWN
from subaward_review.evidence.verdicts import Ruling, Verdict
from subaward_review.evidence.words import QUALIFIERS, period_kind, terms, widen

#: Words that go with any date, and say nothing of whose it is.
_WHEN = widen(terms("start end due date day"))


def rule_figure(binding: Binding, readings: list[Reading]) -> Ruling:
    subject, figure = binding.subject, binding.figure
    if figure.value is None:
        return Ruling("UNVERIFIED", "the figure cannot be read with certainty")

    def rank(reading: Reading) -> tuple[float, int, bool, int]:
        return (
            -round(reading.fit(subject, CONTEXT), 3),
            -len(reading.used),
            not reading.sure,
            len(reading.about),
        )

    fitting = sorted(filter(binding.fits, readings), key=rank)
    held = [r for r in fitting if figure.agrees(r.value) and binding.is_about(r)]
    rivals = [r for r in fitting if not figure.agrees(r.value) and not r.former and (r.sure or not r.derived)]
    if held and (newer := _replacement(binding, held, rivals)):
        is_plain = (newer.revised or (newer.sure and figure.unit == "date")) and len(
            binding.unknown(newer)
        ) < 2
        verdict: Verdict = "MISMATCH" if is_plain and figure.contradicts(newer.value) else "UNVERIFIED"
        return _ruling(verdict, newer, "a later value replaces it")
    if held and figure.unit == "date" and (change := _may_have_moved(binding, held, readings)):
        return _ruling("UNVERIFIED", change, "a later change may replace it")
    for reading in held:
        if (subject.former or not reading.former) and not any(binding.outranks(r, reading) for r in rivals):
            return _ruling("OK", reading, reading.how)
    if rivals and binding.is_about(best := rivals[0], compared=False):
        if is_contradicted(binding, rivals, [r for r in readings if figure.agrees(r.value)]):
            return _ruling("MISMATCH", best, best.how)
        if binding.firmly(best):
            return _ruling("UNVERIFIED", best, f"the nearest, which may mean something else: {best.how}")
    for name, spelt in subject.names.items():
        if not name <= binding.title and not binding.folder.knows(name):
            return Ruling("UNVERIFIED", f"no evidence names {spelt}")
    return Ruling("UNVERIFIED", "no evidence gives this figure for this subject")


def _ruling(verdict: Verdict, reading: Reading, why: str) -> Ruling:
    return Ruling(
        verdict, why, shown(reading.value, reading.unit, reading.currency), reading.sources(), reading
    )


def _replacement(binding: Binding, held: list[Reading], rivals: list[Reading]) -> Reading | None:
    """A later value for the same subject, where the claimed one has been superseded."""
    subject, best = binding.subject, held[0]
    is_of_its_time = any(map(period_kind, best.about & subject.tied(CARRIED)))
    if subject.former or is_of_its_time or best.computed or best.derived:
        return None
    least = best.fit(subject)
    stale = [
        r for r in held if r.former and (r.prose or r.fit(subject) >= least - (r.origin is not best.origin))
    ]
    reinstated = any(reading.revised and not reading.former for reading in held)
    for rival in rivals:
        if rival.among > 1 or rival.computed:
            continue
        beside = (r for r in stale if r.origin is rival.origin and binding.firmly(r) <= rival.covers.keys())
        if (not reinstated and any(beside)) or _supersedes(binding, rival, held, reinstated):
            return rival
    return None


def _may_have_moved(binding: Binding, held: list[Reading], readings: list[Reading]) -> Reading | None:
    """A date is often moved in other words than set it, so a change that shares half of them leaves a doubt."""
    subject, best = binding.subject, held[0]
    if subject.former or best.computed or any(each.revised and not each.former for each in held):
        return None
    shared = {term for term in subject.tied(OWN) if best.covers.get(term, 0) >= 0.4}
    for rival in readings:
        kept = {term for term in shared if rival.covers.get(term, 0) >= 0.4}
        is_earlier = rival.when and best.when and rival.when < best.when
        is_change = rival.revised and not (rival.former or is_earlier or binding.figure.agrees(rival.value))
        if is_change and kept - _WHEN and 2 * len(kept) >= len(shared):
            return rival
    return None


def _supersedes(binding: Binding, rival: Reading, held: list[Reading], reinstated: bool) -> bool:
    """Whether it speaks of the same thing at a later date, or announces a change to it."""
    subject, best, is_date = binding.subject, held[0], binding.figure.unit == "date"
    shared = binding.firmly(best)
    other_report = subject.tied(OWN) & QUALIFIERS & (best.covers.keys() - rival.covers.keys())
    if not shared or (other_report and not rival.sure) or (rival.origin is best.origin and not rival.prose):
        return False
    kept = len(shared & rival.covers.keys()) / len(shared)
    newest = max((reading.when for reading in held if reading.when), default=None)
    later = rival.when > newest if rival.when and newest and rival.when != newest else None
    if later and kept == 1 and rival.fit(subject, CLAUSE) >= best.fit(subject, CLAUSE) - MARGIN:
        return True
    if not rival.revised or later is False or rival.senses != best.senses:
        return False
    if later:
        return kept == 1 or (kept >= 0.5 and (rival.sure or is_date))
    reworded = is_date and all(rival.covers.get(term, 0) > 0.8 for term in best.about)
    same_words = not reinstated and (reworded or bool(shared & binding.firmly(rival, 0.89)))
    return same_words and ((rival.sure and kept >= 0.5) or (is_date and kept > 0.5))
