"""The SUBAWARD_MODEL_* settings, which docs/paid-model.md lists."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import TypeVar
from urllib.parse import urlsplit

from subaward_review import settings
from subaward_review.domain.errors import UsageError

Number = TypeVar("Number", int, float, Decimal)
#: Finite, so that "inf" is refused.
_UNLIMITED = 1e30


@dataclass(frozen=True)
class Limits:
    requests_per_minute: int
    tokens_per_minute: int
    calls_per_day: int
    microdollars_per_day: int


@dataclass(frozen=True)
class Config:
    name: str
    #: Both are empty where stored replies are only replayed.
    base_url: str = field(repr=False)
    api_key: str = field(repr=False)
    max_output_tokens: int
    #: The temperature, seed and reasoning effort, where they are to be sent.
    sampling: dict[str, object]
    #: Those that are our defaults, and are left out where a model refuses them. The operator's own never are.
    optional: list[str]
    timeout_seconds: float
    attempts: int
    concurrency: int
    limits: Limits


def load_config() -> Config:
    name = settings.text("MODEL_NAME")
    if name is None:
        raise UsageError("set SUBAWARD_MODEL_NAME to the model's name; see docs/paid-model.md")
    sampling = {
        "temperature": _unless_none("MODEL_TEMPERATURE", 0.0, most=2),
        "seed": _unless_none("MODEL_SEED", 1),
        "reasoning_effort": settings.text("MODEL_REASONING_EFFORT"),
    }
    return Config(
        name=name,
        base_url=_base_url(),
        api_key=_api_key(),
        max_output_tokens=_number("MODEL_MAX_OUTPUT_TOKENS", 4000),
        sampling={name: value for name, value in sampling.items() if value is not None},
        optional=[each for each in ("temperature", "seed") if not settings.text(f"MODEL_{each.upper()}")],
        timeout_seconds=_number("MODEL_TIMEOUT_SECONDS", 60.0, least=0.01, most=3600),
        attempts=_number("MODEL_ATTEMPTS", 4),
        concurrency=_number("MODEL_CONCURRENCY", 4),
        limits=Limits(
            requests_per_minute=_number("MODEL_REQUESTS_PER_MINUTE", 500),
            tokens_per_minute=_number("MODEL_TOKENS_PER_MINUTE", 500_000),
            calls_per_day=_number("MODEL_CALLS_PER_DAY", 2000, least=0),
            microdollars_per_day=int(_number("MODEL_DOLLARS_PER_DAY", Decimal(5), least=0) * 1_000_000),
        ),
    )


# These two never repeat their value in an error, as `settings.parsed` would: either may hold a secret.
def _base_url() -> str:
    url = settings.text("MODEL_BASE_URL") or ""
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and url.isprintable()
    except ValueError:
        sound = False
    if url and not sound:
        raise UsageError("SUBAWARD_MODEL_BASE_URL must be an address such as http://127.0.0.1:8081/v1")
    return url


def _api_key() -> str:
    key = settings.text("MODEL_API_KEY") or ""
    if not (key.isascii() and key.isprintable()):
        raise UsageError("SUBAWARD_MODEL_API_KEY holds a line break or another character that no key has")
    return key


def _unless_none(name: str, default: Number, most: float = _UNLIMITED) -> Number | None:
    """Set to "none", it is left out of the request, for a model that refuses it."""
    return None if (settings.text(name) or "").lower() == "none" else _number(name, default, 0, most)


def _number(name: str, default: Number, least: float = 1, most: float = _UNLIMITED) -> Number:
    """Of the same type as its default. Only in a whole number is a comma sure to part thousands."""

    def parse(text: str) -> Number:
        value = type(default)(text.replace(",", "") if isinstance(default, int) else text.removeprefix("$"))
        if not least <= float(value) <= most:
            raise ValueError(text)
        return value

    return settings.parsed(name, parse, default)
