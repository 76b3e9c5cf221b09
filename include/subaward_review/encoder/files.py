"""Finds the pinned encoder's files: in the folder that the user chose, the cache, or on the model hub."""

import hashlib
import logging
from pathlib import Path

from subaward_review import settings
from subaward_review.domain.errors import SubawardError

REPOSITORY = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
TOKENIZER = "tokenizer.json"
WEIGHTS = "model.safetensors"
_SHA256 = {
    TOKENIZER: "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
    WEIGHTS: "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
}
_ADVICE = (
    f"put {TOKENIZER} and {WEIGHTS} from huggingface.co/{REPOSITORY} (revision {REVISION[:8]}) in a folder,"
    " and name that folder in SUBAWARD_ENCODER_DIR"
)
_PATIENCE_SECONDS = 10


def locate(name: str) -> Path:
    """One of the two files, checked against its digest: what we trained fits no other weights."""
    folder = settings.text("ENCODER_DIR")
    path = Path(folder).expanduser() / name if folder else _from_hub(name)
    try:
        with open(path, "rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise SubawardError(f"cannot read the encoder's {path} ({error.strerror}); {_ADVICE}") from error
    if digest != _SHA256[name]:
        raise SubawardError(f"{path} is damaged, or is not the pinned encoder's; delete it, or {_ADVICE}")
    return path


def _from_hub(name: str) -> Path:
    settings.switch_off_telemetry()
    import huggingface_hub as hub

    cached = hub.try_to_load_from_cache(REPOSITORY, name, revision=REVISION)
    if isinstance(cached, str):
        return Path(cached)
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        # A download retries for half a minute where there is no network, so ask once first.
        address = hub.hf_hub_url(REPOSITORY, name, revision=REVISION)
        reply = hub.get_session().head(address, timeout=_PATIENCE_SECONDS)
        if reply.is_error:
            reply.raise_for_status()
        return Path(hub.hf_hub_download(REPOSITORY, name, revision=REVISION, token=False))
    except Exception as error:  # the hub's client raises its transport's errors as well as its own
        raise SubawardError(
            f"the encoder could not be downloaded ({type(error).__name__});"
            f" run once with a network, or {_ADVICE}"
        ) from error
