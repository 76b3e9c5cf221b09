"""The version of what a home stores. It rises only with a migration, so that every older home still opens."""

from subaward_review.domain.errors import SubawardError

FORMAT = 1


def refuse_newer(version: object, what: str) -> None:
    if isinstance(version, int) and version > FORMAT:
        raise SubawardError(
            f"{what} is in format {version}, and this release reads up to format {FORMAT}; upgrade subaward-review"
        )
