"""The names that a terms file may use, each table as {spelling: name}. The words are in names.yaml."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

from subaward_review.domain.categories import STANDARD
from subaward_review.domain.reading import KINDS, ORDINARY


@lru_cache(maxsize=4096)
def slug(label: object) -> str:
    """How a key is compared: "F&A Rate (%)" and "f&a_rate" are both "fa_rate"."""
    text = unicodedata.normalize("NFKC", str(label)).lower().replace("#", " number ")
    return "_".join(re.findall(r"[^\W_]+", re.sub(r"\bf ?(?:&|and) ?a(?![a-z])", "fa", text)))


@cache
def wording(file: str) -> dict[str, Any]:
    """One of this package's YAML files, with every value as text."""
    return yaml.load(Path(__file__).with_name(f"{file}.yaml").read_bytes(), yaml.CBaseLoader)


def _spellings(table: str) -> dict[str, str]:
    listed = wording("names")[table].items()
    return {spelling: name for name, others in listed for spelling in (slug(name), *others.split())}


TERMS = _spellings("terms") | _spellings("subaward")
AMENDMENT = _spellings("terms") | _spellings("amendment")
PERIOD = _spellings("period")
BUDGET_PERIOD = _spellings("budget_period")
BUDGET_ROW = _spellings("budget_row")
INDIRECT = _spellings("indirect")
DATED = _spellings("dated")
APPROVAL = _spellings("approval")
MILESTONE = _spellings("milestone")
UNIT = _spellings("unit")
COST_SHARE = _spellings("cost_share")
ITEM_COLUMNS = _spellings("item_columns")

BASES = _spellings("bases")
BILLINGS = _spellings("billings")
CATEGORY_LIMITS = _spellings("category_limits")
COST_KINDS = {kind: kind for kind in KINDS if kind != ORDINARY} | _spellings("cost_kinds")
CATEGORIES = {slug(category): category for category in STANDARD}
