"""What a person did about an invoice. It is kept apart from the review, which still grants nothing."""

from typing import Literal

from msgspec import Struct

from subaward_review.domain.reading import Reading

Action = Literal["sent-on", "returned", "reopened", "corrected"]


class Decision(Struct, frozen=True, omit_defaults=True):
    #: The review's id.
    id: str
    action: Action
    by: str
    at: str
    why: str
    #: For a correction: the line, and what its cost really is.
    line: int | None = None
    reading: Reading | None = None
