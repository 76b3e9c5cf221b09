"""Whole agreements put together at random from the wordings, in many layouts and widths."""

import random
import textwrap
from pathlib import Path

import yaml

WORDINGS = yaml.safe_load(Path(__file__).with_name("wordings.yaml").read_text())

_SECTIONS = {
    "subrecipient=": ("Parties", "The Parties"),
    "start=": ("Period of Performance", "Term", "Dates"),
    "obligated=": ("Funding", "Compensation", "Estimated Cost and Obligation"),
    "rate=52": ("Indirect Costs", "Rates", "Fringe and F&A"),
    "threshold=": ("Equipment", "Property"),
    "cap=": ("Lower-Tier Subcontracts", "Subcontracts"),
    "unallowable=": ("Unallowable Costs", "Costs", "Use of Funds"),
    "prior_approval=e": ("Prior Approvals", "Changes"),
}
_LOOK_ALIKES = {
    "Insurance": "Subrecipient shall carry liability insurance of $1,000,000, with a deductible of at most $5,000.",
    "Prime Award": "The prime award, number R01GM140022, is for $2,600,000, from July 1, 2023 to June 30, 2029.",
    "Fringe": "Fringe benefits are charged at 31% of salaries.",
    "Human Subjects": "No work with human subjects may begin without the prior approval of the IRB.",
    "Audit": "A subrecipient that expends $1,000,000 in a year shall have a single audit.",
    "Reports": "A progress report is due on March 1, 2026.",
}
_LAYOUTS = (
    "ARTICLE {n}. {TITLE}\n{text}\n",
    "{n}. {title}. {text}",
    "{title}\n\n{text}\n",
    "{text}\n",
    "{n}. {text}",
    "Section {n} - {title}\n{text}",
    "## {title}\n{text}\n",
)


def compose(seed):
    """A case in the form of the keyed agreements."""
    chance = random.Random(seed)
    key, sections = {"subaward": "S-100"}, []
    for opening, titles in _SECTIONS.items():
        if chance.random() < 0.85:
            fields = next(name for name in WORDINGS if name.startswith(opening))
            sections.append((chance.choice(titles), chance.choice(WORDINGS[fields])))
            for field in [fields] if opening == "subrecipient=" else fields.split():
                name, value = field.split("=")
                key[name] = value.split(":") if name in ("unallowable", "prior_approval") else value
    for section in chance.sample(sorted(_LOOK_ALIKES.items()), 3):
        sections.insert(chance.randint(1, len(sections)), section)
    layout, width = chance.choice(_LAYOUTS), chance.randint(62, 110)
    indent = chance.choice(("", "   ")) if "{n}. " in layout else ""
    lines = ["SUBAWARD AGREEMENT", "Subaward No: S-100", ""]
    for n, (title, text) in enumerate(sections, 1):
        shape = layout.replace(". {text}", ".\n{text}") if "\n" in text and "{title}" in layout else layout
        shape = "{text}\n" if "\n" in text and "{title}" not in shape and "TITLE" not in shape else shape
        for line in shape.format(n=n, title=title, TITLE=title.upper(), text=text).split("\n"):
            lines += textwrap.wrap(line, width, subsequent_indent=indent) or [""]
    return {"name": f"composed-{seed}", "key": key, "text": "\n".join(lines) + "\n"}
