"""Why a question to a model got no answer. No message holds the key."""

from subaward_review.domain.errors import SubawardError


class NoAnswer(SubawardError):
    """This question got no usable answer. The next one may."""

    #: Whether the provider may have done the work, and so may bill for it.
    maybe_billed = False


class Declined(NoAnswer):
    """The model or the provider's filter will not answer this text. The endpoint itself is well."""


class Stopped(NoAnswer):
    """No more calls will be made: a limit is reached, the key is refused, or the endpoint is down."""


class Transient(NoAnswer):
    """Worth another try."""

    def __init__(self, message: str, retry_after: float | None = None, maybe_billed: bool = False) -> None:
        super().__init__(message)
        self.retry_after, self.maybe_billed = retry_after, maybe_billed


class Adapted(NoAnswer):
    """The endpoint does not take a part of the request, which is left out from now on. Nothing was billed."""
