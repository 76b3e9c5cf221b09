"""A name that no evidence holds, where the evidence says much the same of a name very like it."""

from rapidfuzz import fuzz

from subaward_review.evidence.folder import Folder
from subaward_review.evidence.statements import Witness, witnesses
from subaward_review.evidence.subjects import CARRIED, Subject
from subaward_review.evidence.verdicts import Ruling
from subaward_review.evidence.words import Terms, telling, terms, widen

#: With no word in common, two names must be spelt at least this much alike, out of 100.
_ALIKE = 70


def rule_namesake(folder: Folder, title: Terms, subject: Subject) -> Ruling | None:
    unknown = [name for name in subject.names if not name <= title and not folder.knows(name)]
    if len(unknown) != 1:
        return None
    name, said = unknown[0], telling(subject.tied(CARRIED)) - unknown[0]
    found: dict[Terms, tuple[str, Witness]] = {}
    for witness in witnesses(folder, subject):
        for other, spelt in witness.names.items():
            if is_namesake(name, subject.names[name], other, spelt):
                shared = said & widen((witness.held | witness.context) - other)
                # Half a long name is proof enough. One word of two, as "Ana" is, needs more.
                if shared or len(name & other) > 1:
                    found.setdefault(other, (spelt, witness))
    longest = [other for other in found if not any(other < each for each in found)]
    if len(longest) != 1:
        return None
    spelt, witness = found[longest[0]]
    return Ruling("MISMATCH", f"no evidence names {subject.names[name]}", spelt, witness.sources)


def is_namesake(name: Terms, spelt: str, other: Terms, other_spelt: str) -> bool:
    """Alike, and yet not a shorter or longer form of the same name."""
    own, theirs = name - other, other - name
    if not own or not theirs or any(a[:3] == b[:3] and (a in b or b in a) for a in own for b in theirs):
        return False
    initials = {word[0].lower() for word in f"{spelt} {other_spelt}".split() if len(word.rstrip(".")) == 1}
    if any(term[0] in initials for term in own | theirs) or not terms(spelt) - terms(other_spelt):
        return False
    shared = len(name & other)
    return shared >= max(len(own), len(theirs)) or fuzz.ratio(spelt.lower(), other_spelt.lower()) >= _ALIKE
