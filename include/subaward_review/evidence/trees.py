"""JSON as fields and tables. Every value keeps its place, so that it can be quoted as it is written."""

import json
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import accumulate

from subaward_review.domain.errors import Unreadable
from subaward_review.domain.quote import Quote
from subaward_review.evidence.cells import read_date, read_number
from subaward_review.evidence.columns import filled
from subaward_review.evidence.facts import MANY, Entry, Field
from subaward_review.evidence.tables import EvidenceTable
from subaward_review.evidence.words import Terms, terms

MAX_DEPTH = 60
_LONGEST_QUOTE = 2000
_EVERYTHING = terms("total overall summary result data project current latest final")
_DAY_KEYS = terms("date asof updated generated issued created timestamp")
_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[{}\[\]]|[^\s,:{}\[\]"]+')


@dataclass(slots=True)
class Node:
    #: A scalar is kept as text, so that no float comes between the file and a sum.
    value: "dict[str, Node] | list[Node] | str"
    #: From its key, where it has one.
    start: int
    end: int


class Tree:
    def __init__(self, name: str, text: str) -> None:
        self.name, self.text, one_a_line = name, text, not name.lower().endswith(".json")
        self._breaks = list(accumulate(len(line) + 1 for line in text.split("\n")))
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
        line = bisect_right(self._breaks, start) + 1
        return Quote(self.text[start : min(end, start + _LONGEST_QUOTE)], line)

    def parts(
        self, node: Node, path: tuple[str, ...], choices: tuple[Terms, ...], when: date | None
    ) -> Iterator[EvidenceTable | Entry]:
        if isinstance(node.value, list):
            yield from self._tables([({}, item) for item in node.value], path)
        elif isinstance(node.value, dict):
            members = _members(node.value)
            texts = {key: member.value for key, member in members.items() if isinstance(member.value, str)}
            days = (read_date(text) for key, text in texts.items() if terms(key) <= _DAY_KEYS)
            when = next(filter(None, days), when)
            shapes = {key: frozenset(m.value) for key, m in members.items() if isinstance(m.value, dict)}
            counts = Counter(shapes.values())
            alike = [key for key, shape in shapes.items() if counts[shape] > 1]
            all_numbers = path and len(texts) == len(members) and all(map(read_number, texts.values()))
            keys = list(members) if all_numbers else alike
            if len(keys) > MANY or (len(keys) > 1 and not choices):
                for table in self._tables([({"name": key}, members[key]) for key in keys], path, deep=False):
                    assert isinstance(table, EvidenceTable)
                    table.sums_only = len(keys) <= MANY
                    yield table
            common = frozenset.intersection(*map(terms, alike)) if alike else frozenset()
            for key, member in members.items() if len(keys) <= MANY else ():
                choice = terms(key) - common - _EVERYTHING if key in alike else None
                yield from self.parts(member, (*path, key), (*choices, choice) if choice else choices, when)
        elif node.value:
            quote = self.quote(node.start, node.end)
            yield Field(self.name, "".join(path[-1:]), path[:-1], node.value, quote, when, choices)

    def _tables(
        self, records: list[tuple[dict[str, str], Node]], path: tuple[str, ...], deep: bool = True
    ) -> Iterator[EvidenceTable | Entry]:
        """A list is a table. A list inside each of its records is another, whose rows keep their parent's labels."""
        rows: list[dict[str, str]] = []
        inner: dict[str, list[tuple[dict[str, str], Node]]] = {}
        for inherited, record in records:
            members = list(_flattened(record))
            row = {key or "value": m.value for key, m in members if isinstance(m.value, str)}
            rows.append({(f"parent {k}" if k in row else k): v for k, v in inherited.items()} | row)
            for key, member in members if deep else ():
                if isinstance(member.value, list):
                    labels = inherited | {name: cell for name, cell in row.items() if _is_label(name, cell)}
                    inner.setdefault(key, []).extend((labels, item) for item in member.value)
                elif len(records) <= MANY and str(member.value).count(" ") > 3:  # prose inside a record
                    quote = self.quote(member.start, member.end)
                    yield Field(self.name, key, path, str(member.value), quote, None)
        if titles := [title for title, _ in Counter(key for row in rows for key in row).most_common(200)]:
            spans = [(record.start, record.end) for _, record in records]
            columns = [[row.get(title, "") for row in rows] for title in titles]
            head = " ".join((self.name.rpartition(".")[0], *path))
            table = EvidenceTable(self.name, head, len(rows), lambda row: self.quote(*spans[row]))
            yield filled(table, titles, columns)
        for key, items in inner.items():
            yield from self._tables(items, (*path, key))


def _is_label(key: str, text: str) -> bool:
    return read_number(text) is None or key.endswith(("id", "year"))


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


def _members(members: dict[str, Node]) -> dict[str, Node]:
    """A tally, {"count": 3, "of": 4}, also gives its rate, and its "of" gets a name that a claim can ask for."""
    if "of" not in members or "count" not in members:
        return members
    count, whole = members["count"], members["of"]
    named = {"denominator" if key == "of" else key: member for key, member in members.items()}
    above, below = (read_number(n.value) if isinstance(n.value, str) else None for n in (count, whole))
    if above and below and below.value:
        span = min(count.start, whole.start), max(count.end, whole.end)
        named.setdefault("rate", Node(f"{above.value / below.value:.6f}", *span))
    return named


def _flattened(node: Node, prefix: str = "") -> Iterator[tuple[str, Node]]:
    """An object's scalars and lists, with the keys of the objects between joined by spaces."""
    if isinstance(node.value, dict):
        for key, member in _members(node.value).items():
            yield from _flattened(member, f"{prefix} {key}".strip())
    else:
        yield prefix, node
