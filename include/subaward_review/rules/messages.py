"""Puts values into the sentences of messages.yaml, and keeps each as an operand, so that none is shown unrecorded."""

from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from functools import cache
from importlib.resources import files

from msgspec import Struct

from subaward_review.domain.money import dollars, percent
from subaward_review.domain.reading import kind_in_words
from subaward_review.domain.review import Operand
from subaward_review.domain.terms import Period


class Said(Struct, frozen=True, gc=False):
    """Part of a message. `Said("more")` is plain words, which are no operand."""

    text: str
    operands: tuple[Operand, ...] = ()


class Count(int):
    """A number of things. Any other integer is cents."""


Value = int | Decimal | date | Period | str | Said | None


@cache
def sentences() -> dict[str, str]:
    import yaml

    return yaml.load((files(__package__) / "messages.yaml").read_bytes(), yaml.CBaseLoader)


def say(key: str, /, **values: Value) -> Said:
    """Each value is an operand under its own name, whether or not the sentence shows it. None is left out."""
    texts, operands = {}, list[Operand]()
    for name, value in values.items():
        if value is not None:
            part = value if isinstance(value, Said) else shown(name.replace("_", " "), value)
            texts[name] = part.text
            operands += part.operands
    return Said(sentences()[key].format_map(texts), tuple(operands))


def shown(name: str, value: int | Decimal | date | Period | str) -> Said:
    if isinstance(value, Count):
        return Said(f"{value:,}", (Operand(name, int(value), "count"),))
    if isinstance(value, int):
        return Said(dollars(value), (Operand(name, value, "cents"),))
    if isinstance(value, str):
        return Said(value, (Operand(name, value, "text"),))
    if isinstance(value, Decimal):
        return Said(percent(value), (Operand(name, f"{value.normalize():f}", "percent"),))
    if isinstance(value, date):
        return Said(str(value), (Operand(name, str(value), "date"),))
    return joined(" to ", [shown(f"{name} start", value.start), shown(f"{name} end", value.end)])


def cost_of(kind: str) -> Said:
    return Said(kind_in_words(kind))


def joined(between: str, parts: list[Said]) -> Said:
    operands = [operand for each in parts for operand in each.operands]
    return Said(between.join([each.text for each in parts]), tuple(operands))


def distinct(operands: Iterable[Operand]) -> tuple[Operand, ...]:
    """Each once. A second value under one name is "name (2)"."""
    kept: dict[str, Operand] = {}
    for each in operands:
        name, repeat = each.name, 1
        while name in kept and kept[name].value != each.value:
            repeat += 1
            name = f"{each.name} ({repeat})"
        kept[name] = each if repeat == 1 else Operand(name, each.value, each.unit)
    return tuple(kept.values())
