"""A reply type as the JSON schema that providers accept, and a model's text as that type."""

import re
from functools import cache
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")

#: Keywords that some providers refuse in a strict schema.
BOUNDS = ("maxLength", "minLength", "maxItems", "minItems", "minimum", "maximum")


@cache
def response_format(reply_type: type) -> dict[str, Any]:
    """Strict mode wants every field required and no others allowed, and some servers follow no $ref."""
    schema = msgspec.json.schema(reply_type)
    strict = _strict(schema, schema.pop("$defs", {}))
    # The name is part of each stored reply's key, so a class may be renamed in all but its last word.
    name = re.sub(r".+(?=[A-Z])", "", reply_type.__name__)
    return {"type": "json_schema", "json_schema": {"name": name, "strict": True, "schema": strict}}


def _strict(node: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    if "$ref" in node:
        # A docstring is for us: editing one must not change the request and orphan the stored replies.
        named = definitions[node["$ref"].rsplit("/", 1)[1]]
        node = {key: value for key, value in named.items() if key != "description"} | node
    if "additionalProperties" in node and node["additionalProperties"] is not False:
        raise TypeError("a strict schema cannot hold a dict; use a list of structs")
    strict = {key: value for key, value in node.items() if key not in ("$ref", "title", "default")}
    if "properties" in strict:
        strict["properties"] = {name: _strict(of, definitions) for name, of in strict["properties"].items()}
        strict |= {"required": list(strict["properties"]), "additionalProperties": False}
    if isinstance(strict.get("items"), dict):
        strict["items"] = _strict(strict["items"], definitions)
    if "anyOf" in strict:
        strict["anyOf"] = [_strict(choice, definitions) for choice in strict["anyOf"]]
    if all(isinstance(choice, str) for choice in strict.get("enum", [None])):
        strict["type"] = "string"
    return strict


def without_bounds(node: Any) -> Any:
    if isinstance(node, list):
        return [without_bounds(item) for item in node]
    if not isinstance(node, dict):
        return node
    # A bound is a number. A field that has the same name is an object.
    return {k: without_bounds(v) for k, v in node.items() if k not in BOUNDS or isinstance(v, dict)}


def parse_reply(text: str, reply_type: type[T]) -> T:
    """Thinking aloud, a code fence or a greeting around the object is no reason to pay for a repair."""
    text = re.sub(r"(?s)^\s*<think>.*?</think>", "", text)
    start, end = text.find("{"), text.rfind("}")
    return msgspec.json.decode(text[start : end + 1] if 0 <= start < end else text, type=reply_type)
