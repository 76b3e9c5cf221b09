"""YAML and JSON read with every value left as the text that was typed.

YAML's own guesses would make 0123 an octal number, 52.10 a float and NO false, and would let a repeated key
silently win.
"""

import json
import re
from collections import Counter
from typing import cast

import yaml

from subaward_review.documents.text import decode
from subaward_review.domain.errors import Unreadable

MAX_VALUES = 1_000_000
MAX_DEPTH = 30

_NULL = "tag:yaml.org,2002:null"
_MERGE = "tag:yaml.org,2002:merge"
# A word processor's quotes around a value, and its spaces in the indentation.
_CURLY = re.compile(r"(?<=[\s\[{,:])[“„]([^\"“”\n]*)[”“](?=[ \t]*(?:[,\]}:#]|$))", re.MULTILINE)
_FENCE_OR_COMMENT = re.compile(r"^(?:```\w*[ \t]*|[ \t]*// .*)$", re.MULTILINE)
_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)


def read_values(name: str, data: bytes) -> list[object]:
    """Each document of the file, as mappings, lists, text and None."""
    try:
        text = decode(data).replace("\u00a0", " ").replace("\ufeff", "")
        # Blanked and not removed, so that an error's line number stays true.
        return _documents(name.lower(), _FENCE_OR_COMMENT.sub("", text))
    except json.JSONDecodeError as error:
        cause = f"line {error.lineno}: this is not valid JSON: {error.msg}"
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        cause = f"{line}this is not valid YAML: {error.problem}"
    except yaml.YAMLError:
        cause = "this holds characters that are not text"
    except RecursionError:
        cause = f"this is nested more than {MAX_DEPTH} deep"
    except Unreadable as error:
        cause = str(error)
    raise Unreadable(f"{name}: {cause}")


def _documents(name: str, text: str) -> list[object]:
    try:
        return [_json(text)]
    except json.JSONDecodeError as not_json:
        if name.endswith((".jsonl", ".ndjson")):
            return [_json(line) for line in text.splitlines() if line.strip()]
        # YAML forgives the trailing commas and single quotes of JSON that was typed by hand.
        try:
            return _yaml(text)
        except yaml.YAMLError:
            if name.endswith(".json"):
                raise not_json from None
            raise


def _json(text: str) -> object:
    value = json.loads(text, parse_float=str, parse_int=str, parse_constant=str, object_pairs_hook=_unique)
    _check_depth(value, 0)
    return value


def _unique(pairs: list[tuple[str, object]]) -> dict[str, object]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise Unreadable(f"{key} is given twice")
    return dict(pairs)


def _check_depth(value: object, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise RecursionError
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            _check_depth(item, depth + 1)


def _yaml(text: str) -> list[object]:
    text = _INDENT.sub(lambda indent: indent[0].expandtabs(2), _CURLY.sub(r'"\1"', text)).replace("\t", " ")
    seen = 0

    def plain(node: yaml.Node, depth: int) -> object:
        nonlocal seen
        seen += 1
        if seen > MAX_VALUES:
            raise Unreadable(f"this holds more than {MAX_VALUES:,} values")
        if depth > MAX_DEPTH:
            raise RecursionError
        if isinstance(node, yaml.ScalarNode):
            return None if node.tag == _NULL else node.value
        if isinstance(node, yaml.SequenceNode):
            return [plain(item, depth + 1) for item in node.value]
        merged: dict[str, object] = {}
        own: dict[str, object] = {}
        for key, item in node.value:
            where, value = f"line {key.start_mark.line + 1}", plain(item, depth + 1)
            sources = value if isinstance(value, list) else [value]
            if key.tag == _MERGE and all(isinstance(source, dict) for source in sources):
                for source in sources:
                    merged = cast(dict[str, object], source) | merged
            elif not isinstance(key, yaml.ScalarNode):
                raise Unreadable(f"{where}: a field's name should be plain text")
            elif key.value in own:
                raise Unreadable(f"{where}: {key.value} is given twice")
            else:
                own[key.value] = value
        return merged | own

    return [plain(node, 0) for node in yaml.compose_all(text, Loader=yaml.SafeLoader)]
