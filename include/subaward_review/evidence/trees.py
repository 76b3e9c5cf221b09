"""JSON, read with the place of every value, so that it can be quoted as it is written."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from subaward_review.domain.errors import Unreadable
from subaward_review.domain.quote import Quote

MAX_DEPTH = 60
_LONGEST_QUOTE = 2000
_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[{}\[\]]|[^\s,:{}\[\]"]+')


@dataclass(slots=True)
class Node:
    #: A scalar is kept as text, so that no float comes between the file and a sum.
    value: "dict[str, Node] | list[Node] | str"
    #: From its key, where it has one.
    start: int
    end: int


class Tree:
    def __init__(self, text: str, one_a_line: bool) -> None:
        self.text = text
        self._breaks = [found.end() for found in re.finditer("\n", text)]
        for number, piece in enumerate(text.split("\n") if one_a_line else [text]):
            try:
                json.loads(piece if piece.strip() or not one_a_line else "0")
            except json.JSONDecodeError as error:
                raise Unreadable(f"line {number + error.lineno} is not JSON: {error.msg}") from None
            except (RecursionError, ValueError):
                raise Unreadable("the JSON is nested too deeply, or holds an endless number") from None
        tokens = _TOKEN.finditer(text)
        roots = [_node(token, tokens, token.start(), 0) for token in tokens]
        self.root = Node(roots, 0, len(text)) if one_a_line else roots[0]

    def quote(self, start: int, end: int) -> Quote:
        return Quote(
            self.text[start : min(end, start + _LONGEST_QUOTE)], bisect_right(self._breaks, start) + 1
        )


def _scalar(text: str) -> str:
    if text[0] != '"':
        return "" if text == "null" else text
    return json.loads(text).encode(errors="replace").decode() if "\\" in text else text[1:-1]


def _node(token: re.Match[str], tokens: Iterator[re.Match[str]], start: int, depth: int) -> Node:
    if depth > MAX_DEPTH:
        raise Unreadable(f"the JSON is nested more than {MAX_DEPTH} deep")
    if token[0] == "{":
        members = {}
        while (key := next(tokens))[0] != "}":
            members[_scalar(key[0])] = _node(next(tokens), tokens, key.start(), depth + 1)
        return Node(members, start, key.end())
    if token[0] == "[":
        items = []
        while (item := next(tokens))[0] != "]":
            items.append(_node(item, tokens, item.start(), depth + 1))
        return Node(items, start, item.end())
    return Node(_scalar(token[0]), start, token.end())


def members_of(members: dict[str, Node]) -> dict[str, Node]:
    """A tally, {"count": 3, "of": 4}, also gives its rate, and its "of" gets a name that a claim can ask for."""
    if "of" not in members or "count" not in members:
        return members
    count, whole = members["count"], members["of"]
    named = {"denominator" if key == "of" else key: member for key, member in members.items()}
    if all(
        isinstance(n.value, str) and n.value.isdecimal() and len(n.value) < 19 for n in (count, whole)
    ) and int(str(whole.value)):
        rate = Decimal(str(count.value)) / Decimal(str(whole.value))
        named.setdefault(
            "rate", Node(f"{rate:.6f}", min(count.start, whole.start), max(count.end, whole.end))
        )
    return named


def flattened(node: Node, prefix: str = "") -> Iterator[tuple[str, Node]]:
    """An object's scalars and lists, with the keys of the objects between joined by spaces."""
    if isinstance(node.value, dict):
        for key, member in members_of(node.value).items():
            yield from flattened(member, f"{prefix} {key}".strip())
    else:
        yield prefix, node
