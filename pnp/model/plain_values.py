"""An item's fields as JSON has them, in manifests and releases."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from pnp.model.game import Item
from pnp.model.records import Face, ItemRecord
from pnp.model.scalars import show
from pnp.model.worded import Worded, as_read


def plain_value(value: Any) -> Any:
    """A value as JSON has it. A number that JSON would spell differently, such as 007, stays text."""
    if isinstance(value, Face):
        label = "blank" if value["blank"] else value["label"]
        simple = not value["icon"] and value["value"] == (0 if isinstance(label, str) else label)
        return plain_value(label if simple else {key: value[key] for key in ("label", "value", "icon")})
    if isinstance(value, Mapping) and not isinstance(value, ItemRecord):
        return {show(key): plain_value(entry) for key, entry in value.items()}
    if isinstance(value, tuple | range):
        return [plain_value(entry) for entry in value]
    if isinstance(value, bool):
        return value
    text = str.__str__(show(value))
    if isinstance(value, int | Fraction):
        number = int(text) if text.lstrip("+-").isdigit() else float(text.replace(",", "."))
        return number if str(number) == text else text
    return text


def plain_fields(item: Item) -> dict[str, Any]:
    """A field that was made from a column has that column's own name too."""
    fields = {show(key): plain_value(value) for key, value in item.fields.items() if key != "count"}
    for name, key in item.record.aliases.items():
        if key in item.fields and name == getattr(key, "also", ""):
            fields.setdefault(name, plain_value(item.fields[key]))
    return fields


def translated_fields(item: Item) -> dict[str, str]:
    """The fields that a reader sees in another language, as they print."""
    texts = {str.__str__(key): value for key, value in item.fields.items() if isinstance(value, Worded)}
    return {key: words for key, text in texts.items() if (words := str.__str__(as_read(text))) != str(text)}


def changed_fields(old: Mapping[str, Any], item: Item) -> dict[str, tuple[Any, Any]]:
    """Each field that differs, with its old and its new value. A missing one is empty."""
    before, after = dict(old), plain_fields(item) | translated_fields(item)
    for name, key in item.record.aliases.items():  # A column under two names is one field.
        if name in before and key not in before and key != "count":
            before[key] = before[name]
        before.pop(name, None)
        after.pop(name, None)
    pairs = {key: (before.get(key, ""), after.get(key, "")) for key in {**before, **after}}
    return {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}
