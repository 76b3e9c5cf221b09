"""What to evaluate. The command and the DAG both make one of these."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

#: `majority` and `whole-invoice` each give two results: raw, and rechecked by code.
FREE_ARMS = ("majority", "columns", "phrases", "local")
PAID_ARMS = ("model", "whole-invoice")
VOLUMES = (1000, 100_000)


class Plan(Struct, frozen=True, kw_only=True):
    #: With no path, `count` invoices are generated from `seed` in `mix`.
    path: str | None = None
    key: str | None = None
    terms: str | None = None
    count: Annotated[int, Meta(ge=1, le=100_000)] = 620
    seed: Annotated[int, Meta(ge=0)] = 1
    mix: Literal["usual", "edge"] = "usual"
    arms: tuple[str, ...] = FREE_ARMS
    repeats: Annotated[int, Meta(ge=1, le=100)] = 1
    #: Which arms meet the injections. They multiply a paid arm's calls, so that is asked for separately.
    injection: Literal["free", "all", "none"] = "free"
    replay: bool = False
    volumes: tuple[int, ...] = VOLUMES
