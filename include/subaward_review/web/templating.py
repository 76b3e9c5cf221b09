"""The templates, which escape everything, and the filters that they use."""

import re
from datetime import datetime

from jinja2 import Environment, PackageLoader, StrictUndefined

from subaward_review import project
from subaward_review.alarms import notice
from subaward_review.documents import MAX_FILE_BYTES
from subaward_review.domain.money import dollars
from subaward_review.domain.reading import kind_in_words
from subaward_review.llm.usage import cost_text
from subaward_review.office.causes import cause_in_words, causes_in
from subaward_review.office.uploads import MAX_FILES
from subaward_review.steps.alarms import NEAR_DUE_DAYS
from subaward_review.text.words import plural
from subaward_review.web import charts, source, terms_form, words

# A sender's text must not be able to reverse, or hide, the words around it.
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

#: Of one upload.
LIMITS = {"files": MAX_FILES, "file_bytes": MAX_FILE_BYTES, "bytes": 500 * 2**20}


def _shown(value: object) -> object:
    if value is None:
        return ""
    return _CONTROL.sub("\ufffd", value) if type(value) is str else value


def moment(text: str) -> str:
    return f"{datetime.fromisoformat(text).astimezone(project.zone()):%Y-%m-%d %H:%M %Z}"


templates = Environment(
    loader=PackageLoader("subaward_review.web"),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=_shown,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.filters |= {
    "dollars": dollars,
    "cost": cost_text,
    "number": "{:,}".format,
    "plural": plural,
    "moment": moment,
    "sentence": words.sentence,
    "upper_first": words.upper_first,
    "named": words.named,
    "plain": words.plain,
    "label": words.label,
    "spelt": words.spelt,
    "answer": words.answer,
    "kind": kind_in_words,
    "cause": cause_in_words,
    "causes": causes_in,
    "pieces": source.pieces,
    "cited_words": source.cited_words,
    "quotes_for": source.quotes_for,
    "spot": source.key_of,
    "file_name": lambda path: path.rpartition("/")[2],
}
templates.globals |= {"notice": notice, "charts": charts, "FORM": terms_form.FORM}
templates.globals |= {"NEAR_DUE_DAYS": NEAR_DUE_DAYS, "LIMITS": LIMITS}
