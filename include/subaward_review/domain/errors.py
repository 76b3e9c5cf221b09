"""Errors whose message is written for the user. Anything else that is raised is a bug."""


class SubawardError(Exception):
    """The work could not be done; the message says why and what to do. Exit status 1."""


class UsageError(SubawardError):
    """The request itself is wrong. Exit status 2."""


class Unreadable(SubawardError):
    """A file, or a value in it, cannot be read with certainty. For an invoice this is a quarantine row."""
