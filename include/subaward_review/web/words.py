"""The names that commands and terms files use, as a reviewer would say them."""

import re
from pathlib import Path
from typing import Any

import yaml

WORDS = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CBaseLoader)
_FIELD = re.compile(r"\b(?:lines\.\d+(?:\.[a-z_]+)?|period\.(?:start|end)|po_number|invoice_date)\b")
#: A whole value, or a part of one such as a milestone. One of under four figures may be a rate.
_AMOUNT = re.compile(r"(?:^|(?<=amount )|(?<=up to ))([1-9][0-9]{3,14})\.([0-9]{2})(?=$|,)")


def upper_first(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return upper_first(text) + "." * (not text.endswith((".", "?")))


def label(field: str) -> str:
    """Such as "line 3 amount" for lines.3.amount, and "budget, Travel" for budget.Travel."""
    group, _, name = field.partition(".")
    if name and group in ("budget", "attributes", "unit_rates", "opening_balances"):
        return name if group == "attributes" else f"{label(group)}, {name}"
    return WORDS["labels"].get(field) or field.replace("lines.", "line ").replace(".", " ").replace("_", " ")


def named(text: str) -> str:
    return _FIELD.sub(lambda found: label(found[0]), text)


def plain(message: object) -> str:
    """An error without its advice to run a command, and with the field that it opens with in words."""
    said = []
    for line in str(message).splitlines():
        kept = "; ".join(each for each in line.split("; ") if "`subaward " not in each and " --" not in each)
        field, colon, cause = kept.partition(": ")
        is_field = (colon and field in WORDS["labels"]) or field.partition(".")[0] in ("budget", "indirect")
        said.append(sentence(f"{label(field)}: {cause}" if is_field else named(kept or line)))
    return "\n".join(said)


def answer(value: str) -> str:
    said = WORDS["answers"].get(value) or spelt(value)
    return upper_first(said) if said.islower() else said


def spelt(value: Any) -> str:
    """A value of a terms file."""
    if isinstance(value, dict):
        return ", ".join(f"{label(name)} {spelt(item)}" for name, item in value.items() if item is not None)
    if isinstance(value, list):
        return "; ".join(map(spelt, value)) or "none"
    if value is None or isinstance(value, bool):
        return {None: "not stated", True: "yes", False: "no"}[value]
    text = str(value).replace("_", " ") if str(value).islower() else str(value)
    return _AMOUNT.sub(lambda found: f"${int(found[1]):,}.{found[2]}", text)
