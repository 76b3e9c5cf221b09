"""Writes a document from a part's wording, plants errors in it, and keys every sentence and table row."""

import calendar
import re
import textwrap
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from benchmarks.claims.world import FIRST, World, computed, looked_up, subjects

CONTRADICTED = ("altered value", "wrong scale", "bad arithmetic", "misattribution", "misnaming", "stale date")
UNSUPPORTED = ("unsupported figure", "unsupported action")
_SLOT = re.compile(r"\{(\w+)(?::([^}]+))?\}")
_NAMES = ("person", "vendor", "partner", "pi", "officer", "auditor", "keeper")
_PEOPLE = ("pi", "officer", "auditor", "keeper")
_ERROR_SHARE = 0.42


@dataclass
class Keyed:
    first: int
    last: int
    text: str
    #: "true", or the kind of error.
    kind: str


def write_document(world: World, genre: dict[str, Any]) -> tuple[str, list[Keyed]]:
    rng = world.rng
    lines, key = [f"# {genre['title']}"], []
    for heading, templates in genre["sections"].items():
        lines += ["", f"## {heading}", ""]
        is_table = templates[0].startswith("|")
        if is_table:
            lines += [templates[0], re.sub(r"[^|]+", "---", templates[0])]
            templates = templates[1:] * 2
        bullet = "- " if rng.random() < 0.35 else ""
        for template in templates:
            text, kind = _sentence(world, template)
            if kind in UNSUPPORTED and rng.random() < 0.3:
                continue
            wrapped = (
                [text]
                if is_table
                else textwrap.wrap(
                    text,
                    78,
                    initial_indent=bullet,
                    subsequent_indent=" " * len(bullet),
                    break_on_hyphens=False,
                )
            )
            key.append(Keyed(len(lines) + 1, len(lines) + len(wrapped), text, kind))
            lines += wrapped
    return "\n".join(lines) + "\n", key


def _sentence(world: World, template: str) -> tuple[str, str]:
    """A template that opens with "!" says what no evidence holds."""
    rng, about = world.rng, subjects(world)
    sums = computed(world, about)
    values = (
        about
        | looked_up(world, about)
        | sums
        | {"any": rng.randrange(3, 60), "cost": rng.randrange(900, 9000)}
    )
    if template.startswith("!"):
        return _fill(template[1:], values), UNSUPPORTED[0 if re.search(r":[$n%]", template) else 1]
    truth = _fill(template, values)
    slots = [name for name, _ in _SLOT.findall(template)]
    figures = [name for name in slots if name not in about and isinstance(values[name], int | Decimal)]
    dates = [name for name in slots if isinstance(values[name], date)]
    options = {
        "altered value": [name for name in figures if name not in sums] + dates,
        "wrong scale": figures,
        "bad arithmetic": [name for name in figures if name in sums],
        "misattribution": [name for name in slots if name in (*about, *_PEOPLE, "top_vendor")],
        "misnaming": [name for name in slots if name in _NAMES],
        "stale date": [name for name in slots if f"old_{name}" in values] * 2,
    }
    kinds = [kind for kind, names in options.items() if names] + ["stale date"] * 2 * len(
        options["stale date"]
    )
    if not kinds or rng.random() > _ERROR_SHARE + 0.2 * bool(options["stale date"]):
        return truth, "true"
    kind = rng.choice(kinds)
    slot = rng.choice(options[kind])
    wrong = values | {slot: _spoil(world, kind, slot, values)}
    text = _fill(template, wrong)
    if kind == "misattribution" and slot in about:
        # The other subject may happen to have the same figure.
        moved = about | {slot: wrong[slot]}
        if moved["cat"] == moved["cat2"]:
            return truth, "true"
        if text == _fill(template, moved | looked_up(world, moved) | computed(world, moved)):
            return truth, "true"
    return text, kind if text != truth else "true"


def _spoil(world: World, kind: str, slot: str, values: dict[str, Any]) -> Any:
    rng, value = world.rng, values[slot]
    if kind == "stale date":
        return values[f"old_{slot}"]
    if kind == "misattribution":
        source = "person" if slot in _PEOPLE else "vendor" if slot == "top_vendor" else slot
        return next(other for _ in range(99) if (other := subjects(world)[source]) != value)
    if kind == "misnaming":
        first, last = value.split()
        if slot in ("vendor", "partner"):
            return rng.choice((f"{first} Holdings", f"Summit {last}"))
        return rng.choice((f"{rng.choice([n for n in FIRST if n != first])} {last}", f"{first} Brandt"))
    if isinstance(value, date):
        return value + timedelta(rng.choice((-31, -9, 3, 14, 61)))
    if kind == "wrong scale":
        return Decimal(value) * rng.choice((10, 1000, Decimal("0.1")) if value >= 100 else (10,))
    factor = (
        Decimal(rng.choice((72, 81, 87, 118, 127) if kind == "altered value" else (78, 85, 116, 124))) / 100
    )
    return value * factor if value > 12 or value < 1 else value + rng.choice((1, 2, 3))


def _fill(template: str, values: dict[str, Any]) -> str:
    text = _SLOT.sub(lambda slot: _shown(values[slot[1]], slot[2] or ""), template)
    return text[0].upper() + text[1:]


def _shown(value: Any, form: str) -> str:
    if isinstance(value, date):
        month = calendar.month_name[value.month]
        forms = {"us": f"{month} {value.day}, {value.year}", "uk": f"{value.day} {month} {value.year}"}
        return forms.get(form, value.isoformat())
    if isinstance(value, str):
        return {"lower": value.lower(), "last": value.split()[-1]}.get(form, value)
    if form in ("month", "nth", ""):
        names = {"month": tuple(calendar.month_name), "nth": ("", "first", "second", "third", "fourth")}
        return names[form][value] if form else str(value)
    value = Decimal(value)
    step = Decimal(10) ** (value.adjusted() - 1)
    return {
        "$": f"${_round(value, 2):,}",
        "$0": f"${_round(value, 0):,}",
        "$k": f"${_round(value / 1000, 1):,}k",
        "$about": f"about ${_round(value / step, 0) * step:,.0f}",
        "$over": f"over ${(value - Decimal('0.01')) // step * step:,.0f}",
        "$nearly": f"nearly ${(value // step + 1) * step:,.0f}",
        "n": f"{_round(value, 0):,}",
        "%": f"{_round(value, 1)}%",
        "%0": f"{_round(value, 0)} percent",
        "%rate": f"{_round(value * 100, 1)}%",
    }[form]


def _round(value: Decimal, places: int) -> Decimal:
    return value.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)
