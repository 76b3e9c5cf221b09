"""A sender's file as it is stored: opening it safely, and telling who sent one that could not be read."""

import pickle
import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from subaward_review.invoices.keying import KEYED
from subaward_review.runs import sandbox
from subaward_review.store import Store
from subaward_review.store.search import fold

T = TypeVar("T")

#: A sender names itself at the top.
_HEAD = 4_000


def opening(store: Store, id: str, function: Callable[..., T], *more: object) -> T | None:
    """A file that could not be read may be one that exhausts a parser, so it is opened in another process."""
    name, data = store.source(id)
    if store.row(id) and store.as_read(id).layout != KEYED:
        return function(name, data, *more)
    (result,) = sandbox.each(function, [sandbox.Job(name, data, more)], pickle.dumps(()), 1)
    return None if isinstance(result, sandbox.Lost) else result


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text))


def senders_of(store: Store, ids: Sequence[str]) -> dict[str, str]:
    """By the file's id: the first name on it that is in the register, or on any invoice."""
    digests = dict(store.among("SELECT id, sha256 FROM unreviewed WHERE id IN (?)", ids))
    texts = store.latest("texts", "text", digests.values(), "sha256")
    if not texts:
        return {}
    names = [*store.senders(), *(each.subrecipient for each in store.all_terms())]
    known = {tuple(_words(name)): name for name in names if name}
    lengths = sorted({len(each) for each in known if each}, reverse=True)
    found = {}
    for id, digest in digests.items():
        words = tuple(_words(texts.get(digest, "")[:_HEAD]))
        phrases = (words[start : start + length] for start in range(len(words)) for length in lengths)
        if name := next((known[each] for each in phrases if each in known), None):
            found[id] = name
    return found
