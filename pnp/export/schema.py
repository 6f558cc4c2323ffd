"""JSON Schemas for editors, made from the tables of keys that validate games and layouts."""

from __future__ import annotations

import json
from typing import Any

from pnp.layout.elements import ELEMENTS
from pnp.model.component_printing import COMPONENT_PRINT_KEYS, PRECUT_KEYS, SEAM_KEYS
from pnp.model.document import SETTING_KEYS
from pnp.model.further_documents import SELL_SHEET_KEYS
from pnp.model.keys import Key, Keys
from pnp.model.printing import PRINT_KEYS
from pnp.resolve import keys as game
from pnp.resolve.editions import EDITION_KEYS
from pnp.resolve.tables import DATA_TABLE_KEYS
from pnp.template.keys import ICON_KEYS, KEYWORD_KEYS, STYLE_KEYS
from pnp.template.parsing import keys_of

Schema = dict[str, Any]
DIALECT = "http://json-schema.org/draft-07/schema#"
ONE_VALUE: Schema = {"type": ["string", "number", "boolean", "null"]}
EXPRESSION: Schema = {"type": "string", "pattern": r"\{[{%]"}
YAML_FILE: Schema = {"type": "string", "pattern": r"\.ya?ml$"}
ELEMENT_LIST: Schema = {"type": ["array", "null"], "items": {"$ref": "#/definitions/element"}}
SEVERAL: Schema = {"type": [*ONE_VALUE["type"], "array"]}
KINDS: dict[str, Schema] = {
    "any": {},
    "edges": SEVERAL,
    "elements": ELEMENT_LIST,
    "flag": {"anyOf": [{"type": "boolean"}, {"enum": ["yes", "no"]}, EXPRESSION]},
    "layout": {"anyOf": [ONE_VALUE, ELEMENT_LIST]},
    "lengths": SEVERAL,
    "list": SEVERAL,
    "mms": SEVERAL,
    "names": {"type": ["object", "string"]},
    "position": SEVERAL,
    "section": {"type": ["object", "null"]},
    "shadows": SEVERAL,
    "texts": SEVERAL,
}


def _value(key: Key) -> Schema:
    if key.choices and key.kind != "shape":  # Its choices are only examples.
        return {"anyOf": [{"enum": list(key.choices)}, EXPRESSION]}
    return KINDS.get(key.kind, ONE_VALUE)


def _mapping(keys: Keys, **shapes: Schema) -> Schema:
    """`shapes` says more of the keys that hold further keys."""
    return {
        "type": "object",
        "properties": {n: {"description": key.help, **shapes.get(n, _value(key))} for n, key in keys.items()},
        "required": [name for name, key in keys.items() if key.required],
        "additionalProperties": False,
    }


def _named(entry: Schema) -> Schema:
    return {"type": "object", "additionalProperties": entry}


def _either(*shapes: Schema) -> Schema:
    return {"anyOf": list(shapes)}


def _definitions() -> Schema:
    return {
        "element": _either(
            *({**_mapping(keys_of(name, kind)), "required": [name]} for name, kind in ELEMENTS.items())
        )
    }


def _component() -> Schema:
    table = _mapping(game.TABLE_KEYS)
    faces = {**SEVERAL, "items": _either(ONE_VALUE, _mapping(game.FACE_KEYS))}
    ours = _mapping(
        {**game.ITEM_FIELDS, "pnp": Key("section", "pnp's own keys for this item")},
        faces=faces,
        pnp=_mapping(game.ITEM_KEYS, table=table),
    )
    printing = _mapping(COMPONENT_PRINT_KEYS, seams=_mapping(SEAM_KEYS), precut=_mapping(PRECUT_KEYS))
    item = _either(ONE_VALUE, {**ours, "additionalProperties": True})
    one_list = {"type": ["array", "string"], "items": item}
    part = _either({"type": "string"}, _mapping(game.PART_KEYS, items=one_list))
    joined = _mapping(game.JOIN_KEYS, **{"from": {"type": ["array", "string"], "items": part}})
    return _mapping(game.COMPONENT_KEYS, items=_either(one_list, joined), print=printing, table=table)


def _documents() -> Schema:
    document = _either(ONE_VALUE, _mapping(SETTING_KEYS))
    schema = _mapping(game.DOCUMENT_KEYS, rulebook=document)
    sell_sheet = _either(ONE_VALUE, _mapping(SELL_SHEET_KEYS), _mapping(SETTING_KEYS))
    return {**schema, "patternProperties": {"^sell[-_]sheet$": sell_sheet}, "additionalProperties": document}


def game_schema() -> Schema:
    component, check = _component(), _mapping(game.CHECK_KEYS)
    sections = {
        "values": KINDS["section"],
        "tables": _named(_either(SEVERAL, _mapping(DATA_TABLE_KEYS, items=SEVERAL))),
        "formulas": _named(ONE_VALUE),
        "components": {
            **_named({**component, "required": []}),
            "propertyNames": {"pattern": "^[a-z][a-z0-9_]*$"},
        },
        "checks": {"type": "array", "items": {**check, "required": []}},
        "errata": {"type": "array", "items": _mapping(game.ERRATUM_KEYS)},
        "documents": _documents(),
        "colors": _named(ONE_VALUE),
        "styles": _named(_mapping(STYLE_KEYS)),
        "keywords": _named(_either(ONE_VALUE, _mapping(KEYWORD_KEYS))),
        "icons": _named(_either(KINDS["layout"], _mapping(ICON_KEYS))),
        "layouts": _named(ELEMENT_LIST),
        "print": _mapping(PRINT_KEYS),
        "editions": _named(_either({"type": "null"}, _mapping(EDITION_KEYS, print=_mapping(PRINT_KEYS)))),
    }
    shapes = {name: _either(shape, YAML_FILE, {"type": "null"}) for name, shape in sections.items()}
    # An expansion's components and checks state only what they change.
    complete = {
        "components": {"additionalProperties": {"required": component["required"]}},
        "checks": {"items": {"required": check["required"]}},
    }
    return {
        "title": "A pnp game",
        **_mapping(game.GAME_KEYS, credits={}, remove=_mapping(game.REMOVE_KEYS), **shapes),
        "required": ["format", "name"],
        "if": {"not": {"required": ["extends"]}},
        "then": {"required": ["components"], "properties": complete},
    }


def schema_files() -> dict[str, bytes]:
    schemas = {"game": game_schema(), "layout": {"title": "A pnp layout", **ELEMENT_LIST}}
    return {
        f"schema/{name}.schema.json": json.dumps(
            {"$schema": DIALECT, **schema, "definitions": _definitions()}, separators=(",", ":")
        ).encode()
        for name, schema in schemas.items()
    }
