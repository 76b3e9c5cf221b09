"""What must be settled before a report is written: who signs it, and a funder's required items."""

import re
import unicodedata
from collections.abc import Sequence

from msgspec import Struct

from subaward_review.domain.errors import SubawardError, UsageError
from subaward_review.receipts.wording import stems
from subaward_review.writing.markup import plain
from subaward_review.writing.spec import Requirement, Selection, Spec, Text, in_language


class Signature(Struct, frozen=True):
    name: str
    role: str = ""


def signatures(given: Sequence[str], spec: Spec) -> list[Signature]:
    """Each is "Name" or "Role=Name". It signs a report, and never a payment."""
    roles = {role.strip().casefold(): role.strip() for role in spec.signers}
    signed = []
    for text in given:
        role, _, name = (plain(part) for part in text.rpartition("="))
        role = role or (spec.signers[0] if len(roles) == 1 else "")
        if not _person(name) or len(text) > 200:
            raise UsageError("--signed-by needs a person's name, of up to 200 characters")
        signed.append(Signature(name, roles.get(role.casefold(), role)))
    missing = [role for role in roles.values() if all(role != each.role for each in signed)]
    if missing or not signed:
        flags = " ".join(f'--signed-by "{role}=NAME"' for role in missing) or "--signed-by NAME"
        raise UsageError(f"nothing is written without sign-off; add {flags}")
    people = [_person(each.name) for each in signed]
    for each, person in zip(signed, people, strict=True):
        if people.count(person) > 1:
            raise UsageError(
                f"{each.name} signs more than once; each role must be held by a different person"
            )
    return signed


def _person(name: str) -> list[str]:
    """The same for "Ana Núñez", "Dr. ana nunez" and "NUNEZ, Ana"."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    return sorted(
        word for word in re.findall(r"[^\W\d_]+", bare) if word not in ("dr", "mr", "ms", "mrs", "prof")
    )


def suggestions(item: Text, selections: Sequence[Selection]) -> list[str]:
    """The figures whose label and definition share the item's words, best first."""

    def words(text: Text) -> set[str]:
        return set(stems(text if isinstance(text, str) else " ".join(text.values())))

    wanted = words(item)
    asked = " ".join([in_language(item, "en"), in_language(item, "es")]).casefold()
    units = {
        ("count",): r"number of|how many|count|número|cuánt[ao]s",
        ("cents", "dollars"): r"amount|dollar|how much|value|costs?|importe|monto",
        ("percent",): r"percent|share|rate|proportion|porcentaje",
    }
    hinted = {unit for names, pattern in units.items() if re.search(pattern, asked) for unit in names}
    scores = {}
    for each in selections:
        label = words(in_language(each.label, "en"))
        shared = 3 * len(wanted & words(each.label)) + len(wanted & words(each.definition))
        if wanted & words(each.label):
            scores[each.id] = shared + 3 * (each.unit in hinted) - len(label - wanted) / 4
    return sorted(scores, key=lambda id: -scores[id])[:3]


def require_answers(items: Sequence[Requirement], selections: Sequence[Selection], known: set[str]) -> None:
    problems = []
    for each in items:
        item = in_language(each.item, "en")
        answers = [
            a for a in (each.figure, each.withheld, each.unanswerable) if a and in_language(a, "en").strip()
        ]
        suggested = suggestions(each.item, selections)
        advice = (
            f"perhaps `figure: {'` or `'.join(suggested)}`" if suggested else "no figure seems to answer it"
        )
        if len(answers) != 1:
            problems.append(f"{item!r} has {'more than one answer' if answers else 'no answer'}; {advice}")
        elif each.figure and each.figure not in known:
            problems.append(f"{item!r} names {each.figure}, which is not a figure; {advice}")
    if problems:
        head = "nothing was written: each required item needs `figure`, `withheld` or `unanswerable`"
        raise SubawardError("\n  ".join([head, *problems]))
