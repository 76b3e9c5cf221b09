"""Raw replies, stored in the home by request and repeat. They are audit evidence, and never expire."""

import hashlib
from contextlib import AbstractContextManager
from datetime import datetime
from typing import Any, Literal

import msgspec

from subaward_review.llm.errors import NoAnswer
from subaward_review.llm.usage import Usage
from subaward_review.store.home import Home


class Exchange(msgspec.Struct, frozen=True, kw_only=True):
    version: Literal[1] = 1
    at: datetime
    repeat: int
    request: dict[str, Any]
    #: The provider's whole reply, with the key blanked wherever it was echoed.
    response: dict[str, Any]
    #: As it was measured and priced then.
    usage: Usage


def request_key(request: dict[str, Any], repeat: int) -> str:
    """The endpoint's address is no part of it: a server that moves keeps its replies."""
    return hashlib.sha256(msgspec.json.encode([request, repeat], order="sorted")).hexdigest()


def hold(home: Home, key: str) -> AbstractContextManager[bool]:
    """Whoever holds this buys the reply. Keys share 4,096 locks, so that the locks do not pile up."""
    return home.lock(f"model-reply-{key[:3]}")


def load(home: Home, key: str) -> Exchange | None:
    stored = home.read(_path(key))
    try:
        return None if stored is None else msgspec.json.decode(stored, type=Exchange)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise NoAnswer(f"the stored reply {_path(key)} is damaged; delete it to ask again") from None


def save(home: Home, key: str, exchange: Exchange) -> None:
    home.write(_path(key), msgspec.json.encode(exchange))


def _path(key: str) -> str:
    return f"model/replies/{key[:2]}/{key}.json"
