"""Paying takes a deliberate act as well as an endpoint. A key in the environment switches nothing on."""

from subaward_review import settings
from subaward_review.domain.errors import UsageError

ENDPOINT = ("MODEL_BASE_URL", "MODEL_NAME", "MODEL_API_KEY")


def missing_settings() -> list[str]:
    return [f"SUBAWARD_{name}" for name in ENDPOINT if settings.text(name) is None]


def require_paid(allow_paid: bool) -> None:
    """Refuse, naming all that is missing, unless the flag is given and the endpoint is set."""
    missing = ([] if allow_paid else ["--allow-paid"]) + missing_settings()
    if missing:
        raise UsageError(f"a model may cost money, and needs {', '.join(missing)}; see docs/paid-model.md")


def paid_in_airflow(scheduled: bool, param: bool) -> bool:
    """Whether this DAG run may pay. A reprocessed run keeps its old params, so a param alone is not enough.

    A run that is switched on with no endpoint is a mistake, and fails where it could have skipped unseen.
    """
    asked = settings.switch("PAID_NIGHTLY") if scheduled else param is True
    if not (asked and settings.switch("ALLOW_PAID")):
        return False
    require_paid(True)
    return True
