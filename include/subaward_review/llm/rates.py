"""The dated rate card: the one that ships, and the user's own rates.yaml in the home."""

import math
import re
from datetime import date
from decimal import Decimal
from importlib import resources
from typing import Literal

import msgspec
import yaml

from subaward_review.domain.errors import UsageError
from subaward_review.store.home import Home

OWN_CARD = "rates.yaml"


class Rate(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Dollars for a million tokens, which is also micro-dollars for one."""

    model: str
    as_of: date
    input: Decimal
    output: Decimal
    cached_input: Decimal | None = None

    def __post_init__(self) -> None:
        prices = (self.input, self.output, self.cached_input or Decimal(0))
        if not all(price.is_finite() and price >= 0 for price in prices):
            raise ValueError("a price must be zero or more")

    def microdollars(self, input_tokens: int, cached_tokens: int, output_tokens: int) -> int:
        cached_price = self.input if self.cached_input is None else self.cached_input
        fresh = (input_tokens - cached_tokens) * self.input
        return math.ceil(fresh + cached_tokens * cached_price + output_tokens * self.output)


class _Card(msgspec.Struct, forbid_unknown_fields=True):
    rates: list[Rate]
    version: Literal[1] = 1


def load_rates(home: Home, today: date) -> dict[str, Rate]:
    """For each model, its latest rate that is not in the future. The user's card wins over ours."""
    cards = [resources.files(__package__).joinpath("rates.yaml").read_bytes(), home.read(OWN_CARD)]
    rates: dict[str, Rate] = {}
    for card in filter(None, cards):
        try:
            listed = msgspec.convert(yaml.safe_load(card), _Card).rates
        except (yaml.YAMLError, ValueError, msgspec.ValidationError) as error:
            raise UsageError(f"cannot read the rate card {home.root}/{OWN_CARD}: {error}") from None
        rates |= {rate.model: rate for rate in sorted(listed, key=lambda r: r.as_of) if rate.as_of <= today}
    return rates


def rate_for(model: str, rates: dict[str, Rate]) -> Rate | None:
    """A snapshot such as gpt-5-mini-2025-08-07 takes its model's rate. Nothing else is guessed."""
    return rates.get(model) or rates.get(re.sub(r"-[0-9]{4}-[0-9]{2}-[0-9]{2}$", "", model))
