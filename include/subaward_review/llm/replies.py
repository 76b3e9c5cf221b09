"""Raw replies, stored in the home by request and repeat. They are audit evidence, and never expire."""

import hashlib
from datetime import datetime
from typing import Any, Literal

import msgspec

from subaward_review.llm.errors import Declined, NoAnswer
from subaward_review.llm.rates import Rate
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

    @property
    def text(self) -> str:
        """What the model wrote."""
        parts = self._choice("message", "content")
        texts = [_dig(part, "text") for part in parts] if isinstance(parts, list) else [parts]
        return "".join(text for text in texts if isinstance(text, str))

    @property
    def was_cut_off(self) -> bool:
        return self._choice("finish_reason") == "length"

    def require_answer(self) -> None:
        """A refusal is stored like any reply, so it is paid for once. A repair would only be refused again."""
        reason, parts = self._choice("finish_reason"), self._choice("message", "content")
        if reason == "content_filter":
            raise Declined("the provider's content filter withheld the reply")
        refused = isinstance(parts, list) and any(_dig(part, "refusal") for part in parts)
        if refused or self._choice("message", "refusal") or reason == "refusal":
            raise Declined("the model refused to answer")

    def _choice(self, *path: str) -> Any:
        return _dig(next(iter(self.response["choices"]), None), *path)


def usage_of(response: dict[str, Any], rate: Rate | None) -> Usage:
    def tokens(*path: str) -> int | None:
        count = _dig(response, "usage", *path)
        return count if type(count) is int and 0 <= count < 10**9 else None

    sent, made = tokens("prompt_tokens"), tokens("completion_tokens")
    # No prompt is empty: a server that says so does not count.
    if not sent or made is None:
        return Usage(unmetered=1, cost_microdollars=None)
    cached = min(tokens("prompt_tokens_details", "cached_tokens") or 0, sent)
    # Some providers leave reasoning out of completion_tokens, and bill it all the same.
    made = max(made, (tokens("total_tokens") or 0) - sent)
    return Usage(
        input_tokens=sent,
        cached_tokens=cached,
        output_tokens=made,
        reasoning_tokens=tokens("completion_tokens_details", "reasoning_tokens") or 0,
        cost_microdollars=rate.microdollars(sent, cached, made) if rate else None,
    )


def _dig(value: Any, *path: str) -> Any:
    """Servers leave out any part, or give it another shape."""
    for name in path:
        value = value.get(name) if isinstance(value, dict) else None
    return value


def key_of(request: object) -> str:
    """The endpoint's address is no part of it: a server that moves keeps its replies."""
    return hashlib.sha256(msgspec.json.encode(request, order="sorted")).hexdigest()


def path_of(key: str) -> str:
    return f"model/replies/{key[:2]}/{key}.json"


def load(home: Home, key: str) -> Exchange | None:
    stored = home.read(path_of(key))
    try:
        return None if stored is None else msgspec.json.decode(stored, type=Exchange)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise NoAnswer(f"the stored reply {path_of(key)} is damaged; delete it to ask again") from None
