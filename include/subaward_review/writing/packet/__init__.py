"""One invoice as a PDF: a page to sign, the original, the checks, and its history. See templates/packet.xml."""

import base64
from datetime import date
from functools import cache
from typing import Any

import jinja2

from subaward_review.domain.money import dollars
from subaward_review.receipts.figures import printable
from subaward_review.writing import markup
from subaward_review.writing.fonts import without_missing
from subaward_review.writing.packet.contents import Contents
from subaward_review.writing.packet.original import MOST_ROWS, grids, laid_in
from subaward_review.writing.pdf import Setter

_LONGEST = 1_500
_PI = ("pi", "pi name", "principal investigator", "principal investigator name", "lead pi", "investigator")


def packet_pdf(contents: Contents) -> bytes:
    review, attributes, setter = contents.review, contents.terms.attributes, Setter("packet")
    xhtml = _template().render(
        contents._asdict(),
        budget_rows=contents.budget_rows(),
        investigator=next((value for key, value in attributes.items() if key.casefold() in _PI), ""),
        descriptions={line.number: line.description for line in contents.invoice.lines},
        partly_checked={n for each in review.findings if each.code == "not-checked" for n in each.lines},
        verdicts=markup.built_in_yaml("words.yaml")["en"]["groups"]["verdict"],
        most_rows=MOST_ROWS,
    )
    title = _settable(f"Invoice {review.invoice[:40]}, subaward {review.subaward[:40]}")
    packet = setter.pdf(xhtml, title, f"{title}. This packet pays and approves nothing by itself.")
    under_caption = (setter.left / 2, setter.bottom, setter.width + setter.left, setter.height - 36)
    return laid_in(packet, contents.original, 1, under_caption) if contents.original.pdf else packet


@cache
def _template() -> jinja2.Template:
    environment = markup.TEMPLATES.overlay(autoescape=True, finalize=_settable)
    environment.filters = environment.filters | {
        "dollars": lambda cents: "–" if cents is None else dollars(cents),
        "percent": "{:.0%}".format,
        "base64": lambda data: base64.b64encode(data).decode(),
        "grids": grids,
    }
    return environment.get_template("packet.xml")


def _settable(value: Any) -> str:
    """Every value in the template passes here. A letter that no font has becomes "?"."""
    if hasattr(value, "__html__"):  # a part of the template itself
        return value
    text = f"{value:%b} {value.day}, {value.year}" if isinstance(value, date) else str(value)
    indent = " " * (len(text) - len(text.lstrip(" ")))
    return without_missing(indent + printable(text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"))
