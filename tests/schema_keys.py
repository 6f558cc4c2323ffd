"""Which keys a JSON Schema has, and which of them a game's files use.

A key is its name with its description, so one that several elements share counts once.
"""

import re


def keys_of(schema):
    if isinstance(schema, list):
        return {key for part in schema for key in keys_of(part)}
    if not isinstance(schema, dict):
        return set()
    own = {
        (name, part["description"])
        for name, part in schema.get("properties", {}).items()
        if "description" in part
    }
    return (
        own
        | keys_of([part for word, part in schema.items() if word != "properties"])
        | keys_of(list(schema.get("properties", {}).values()))
    )


def keys_used(data, schema, definitions):
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    used = {key for choice in schema.get("anyOf", ()) for key in keys_used(data, choice, definitions)}
    if isinstance(data, list):
        used.update(*(keys_used(entry, schema.get("items", {}), definitions) for entry in data))
    elif isinstance(data, dict) and _fits(data, schema):
        for name, value in data.items():
            part = _part_for(name, schema)
            if "description" in part:
                used.add((name, part["description"]))
            used |= keys_used(value, part, definitions)
    return used


def _fits(data, schema):
    if schema.get("additionalProperties") is False and not data.keys() <= schema["properties"].keys():
        return False
    return data.keys() >= set(schema.get("required", ()))


def _part_for(name, schema):
    if name in schema.get("properties", {}):
        return schema["properties"][name]
    for pattern, part in schema.get("patternProperties", {}).items():
        if re.search(pattern, name):
            return part
    others = schema.get("additionalProperties")
    return others if isinstance(others, dict) else {}
