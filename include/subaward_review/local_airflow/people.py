"""Who may log in to `subaward ui`. A decision is recorded under the name of whoever made it."""

import json
import secrets
from collections.abc import Sequence
from pathlib import Path

from subaward_review.domain.errors import UsageError
from subaward_review.local_airflow.launcher import OWN_USER, Login, write_secret

ROLES = {"viewer": "can only look", "user": "can record decisions", "admin": "can also set Airflow up"}


def parse(given: Sequence[str]) -> dict[str, str]:
    """Each name's role, from texts such as "Ada Verrow:user"."""
    roles = {}
    for text in given:
        name, _, role = (part.strip() for part in text.partition(":"))
        # Airflow's list of users is parted by commas, and its settings give % and $ a meaning.
        if role.lower() not in ROLES or not name.isprintable() or not name or set(name) & set(",%$"):
            raise UsageError(
                f"--user {text!r} is not NAME:ROLE, with none of , % $ in the name and a role among {', '.join(ROLES)}"
            )
        if name == OWN_USER or name in roles:
            raise UsageError(f"the name {name!r} is taken")
        roles[name] = role.lower()
    return roles


def logins(folder: Path, roles: dict[str, str]) -> dict[str, Login]:
    """Roles that are given replace those kept. A name keeps its password for as long as it is listed."""
    roles = roles or _read(folder / "users.json") or {"admin": "admin", "viewer": "viewer"}
    kept = _read(folder / "passwords.json")
    passwords = {name: kept.get(name) or secrets.token_urlsafe(12) for name in roles}
    write_secret(folder / "users.json", roles)
    write_secret(folder / "passwords.json", passwords)
    return {name: Login(role, passwords[name]) for name, role in roles.items()}


def _read(path: Path) -> dict[str, str]:
    return json.loads(path.read_text()) if path.exists() else {}
