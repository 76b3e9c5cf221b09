"""Puts values into the sentences of messages.yaml, and keeps each as an operand, so that none is shown unrecorded."""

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


Value = int | Decimal | date | Period | str | Said


@cache
def sentences() -> dict[str, str]:
    import yaml

    return yaml.load((files(__package__) / "messages.yaml").read_bytes(), yaml.CBaseLoader)


def say(key: str, /, **values: Value | None) -> Said:
    """Each value is an operand under its own name, whether or not the sentence shows it. None is left out."""
    texts: dict[str, str] = {}
    operands: list[Operand] = []
    for name, value in values.items():
        if value is not None:
            texts[name] = _written(name.replace("_", " "), value, operands)
    return Said(sentences()[key].format_map(texts), tuple(operands))


def shown(name: str, value: Value) -> Said:
    """A value whose name is not known beforehand."""
    operands: list[Operand] = []
    return Said(_written(name, value, operands), tuple(operands))


def _written(name: str, value: Value, operands: list[Operand]) -> str:
    if isinstance(value, int):
        is_count = isinstance(value, Count)
        operands.append(Operand(name, int(value), "count" if is_count else "cents"))
        return f"{value:,}" if is_count else dollars(value)
    if isinstance(value, str):
        operands.append(Operand(name, value, "text"))
        return value
    if isinstance(value, Said):
        operands += value.operands
        return value.text
    if isinstance(value, Decimal):
        operands.append(Operand(name, f"{value.normalize():f}", "percent"))
        return percent(value)
    if isinstance(value, date):
        operands.append(Operand(name, value.isoformat(), "date"))
        return value.isoformat()
    return f"{_written(f'{name} start', value.start, operands)} to {_written(f'{name} end', value.end, operands)}"


def cost_of(kind: str) -> Said:
    return Said(kind_in_words(kind))


def joined(between: str, parts: list[Said]) -> Said:
    operands = [operand for each in parts for operand in each.operands]
    return Said(between.join([each.text for each in parts]), tuple(operands))


def distinct(operands: tuple[Operand, ...]) -> tuple[Operand, ...]:
    """Each once. A second value under one name is "name (2)"."""
    kept: dict[str, Operand] = {}
    for each in operands:
        renamed, repeat = each, 1
        while kept.setdefault(renamed.name, renamed).value != each.value:
            repeat += 1
            renamed = Operand(f"{each.name} ({repeat})", each.value, each.unit)
    return tuple(kept.values())
