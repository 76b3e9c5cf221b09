"""The only door to a model provider: switches, limits, retries and stored replies."""

from typing import TYPE_CHECKING

from subaward_review.store.home import Home

if TYPE_CHECKING:
    from subaward_review.llm.client import Client


def open_client(home: Home, replay_only: bool = False) -> "Client":
    """The caller has already checked the paid switches, unless it only replays stored replies."""
    from subaward_review.llm.client import Client
    from subaward_review.llm.config import load_config

    return Client(home, load_config(), replay_only)
