"""What was asked of a model, and what it cost."""

from msgspec import Struct
from msgspec.structs import astuple


class Usage(Struct, frozen=True):
    """Add two with `+`, or many with `sum(usages, Usage())`."""

    #: Requests sent, retries and repairs included.
    calls: int = 0
    #: Replies taken from the home, for nothing.
    replayed: int = 0
    #: Questions that got no usable answer.
    failed: int = 0
    repairs: int = 0
    #: Replies that did not state their tokens, which the counts below therefore lack.
    unmetered: int = 0
    input_tokens: int = 0
    #: A part of `input_tokens`.
    cached_tokens: int = 0
    output_tokens: int = 0
    #: A part of `output_tokens`.
    reasoning_tokens: int = 0
    #: The sum over calls, which may have overlapped.
    latency_ms: int = 0
    #: None is "not measured": the model has no rate card, or a reply did not state its tokens.
    cost_microdollars: int | None = 0
    quotes_checked: int = 0
    quotes_not_located: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        pairs = zip(astuple(self), astuple(other), strict=True)
        return Usage(*(None if a is None or b is None else a + b for a, b in pairs))  # type: ignore[arg-type]


def cost_text(microdollars: int | None) -> str:
    """12300 is "$0.0123". What was not measured never reads as zero."""
    if microdollars is None:
        return "not measured"
    return f"${microdollars / 1e6:,.{4 if 0 < microdollars < 1_000_000 else 2}f}"
