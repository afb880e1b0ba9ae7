"""Finding the parts of a JSON Schema, which may not be valid."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from looplab._shared.files import Json

ALTERNATIVES = ("anyOf", "oneOf", "allOf")
_NESTING = frozenset(
    {"properties", "patternProperties", "additionalProperties", "items", "prefixItems"}
    | {"$defs", "definitions", *ALTERNATIVES}
)


def get_types(node: Json) -> list[str]:
    named = node.get("type", [])
    return [t for t in (named if isinstance(named, list) else [named]) if isinstance(t, str)]


def get_properties(node: Json) -> Json:
    return node["properties"] if isinstance(node.get("properties"), dict) else {}


def get_list_items(node: Json, keywords: tuple[str, ...]) -> list[Any]:
    """Return the items of the lists that the node has under these keywords."""
    return [each for key in keywords if isinstance(node.get(key), list) for each in node[key]]


def walk_schema(node: Any, path: str, definitions: bool = True) -> Iterator[tuple[str, Json]]:
    """Yield a schema and every schema within it, each with its path."""
    if not isinstance(node, dict):
        return
    yield path, node
    if _NESTING.isdisjoint(node):
        return
    keywords = ["properties", "patternProperties"]
    if definitions:
        keywords += ["$defs", "definitions"]
    maps = [node[key] for key in keywords if isinstance(node.get(key), dict)]
    below = [(f"{path}.{name}", schema) for each in maps for name, schema in each.items()]
    below += [(f"{path}[]", node.get("items")), (f"{path}.*", node.get("additionalProperties"))]
    below += [(path, branch) for branch in get_list_items(node, (*ALTERNATIVES, "prefixItems"))]
    for place, schema in below:
        if isinstance(schema, dict):
            yield from walk_schema(schema, place.lstrip("."), definitions)


def expand_schema(schema: Any, root: Any) -> list[Json]:
    """Return the schema, its alternatives, and the schemas within `root` that they refer to."""
    found, waiting = list[Json](), [schema]
    while waiting and len(found) < 50:
        if isinstance(each := waiting.pop(0), dict) and not any(each is f for f in found):
            found.append(each)
            if "$ref" in each:
                waiting.append(resolve_reference(each["$ref"], root))
            if not each.keys().isdisjoint(ALTERNATIVES):
                waiting += get_list_items(each, ALTERNATIVES)
    return found


def resolve_reference(reference: object, root: Any) -> Any:
    """Return the part of `root` that a local `$ref` points to, or None."""
    if not isinstance(reference, str) or not reference.startswith("#"):
        return None
    node = root
    for key in reference.split("/")[1:]:
        key = key.replace("~1", "/").replace("~0", "~")
        if isinstance(node, list):
            node = {str(number): each for number, each in enumerate(node)}
        node = node.get(key) if isinstance(node, dict) else None
    return node
