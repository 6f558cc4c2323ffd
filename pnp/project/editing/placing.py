"""The keys that put an element where it has been dragged, in the manner in which it was placed before."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from pnp.drawing.geometry import Box
from pnp.model.length import LENGTH, UNITS

SAME = 0.005  # In millimetres.
DIGITS = {"": 2, "mm": 2, "cm": 3, "in": 3, "pt": 1, "px": 0, "%": 1}


class Axis(NamedTuple):
    start: str
    end: str
    center: str
    size: str


class AxisExtent(NamedTuple):
    start: float
    size: float


AXES = (Axis("x", "right", "cx", "width"), Axis("y", "bottom", "cy", "height"))


def placing_keys(keys: Mapping[str, str], room: Box, old: Box, new: Box, flow: str) -> dict[str, str | None]:
    """None removes a key. `flow` is free, or else how its container places it: then only its size is set."""
    changes: dict[str, str | None] = {}
    for index, axis in enumerate(AXES):
        whole = (room.width, room.height)[index]
        before, after = (AxisExtent(box[index] - room[index], box[index + 2]) for box in (old, new))
        is_resized = abs(after.size - before.size) > SAME
        lengths = {axis.size: after.size} if is_resized else {}
        if flow == "free" and (is_resized or abs(after.start - before.start) > SAME):
            lengths = _free_lengths(keys, axis, whole, before, after)
        elif is_resized and flow == ("row", "column")[index] and "grow" in keys:
            changes["grow"] = None
        for key, length in lengths.items():
            like = keys.get(key) or (keys.get("side", "") if key == axis.size else "")
            changes[key] = _written(length, like, whole)
    if "side" in keys and {"width", "height"} & changes.keys():
        _settle_side(keys, changes, room, new)
    return {key: text for key, text in changes.items() if text != keys.get(key)}


def _free_lengths(
    keys: Mapping[str, str], axis: Axis, whole: float, before: AxisExtent, after: AxisExtent
) -> dict[str, float]:
    has_size = axis.size in keys or "side" in keys
    size = {axis.size: after.size} if abs(after.size - before.size) > SAME else {}
    start = {axis.start: after.start} if axis.start in keys or abs(after.start) > SAME else {}
    rest = whole - after.start - after.size
    if axis.center in keys:
        return {axis.center: after.start + after.size / 2, **size}
    if has_size:
        is_held_by_end = axis.end in keys and axis.start not in keys
        return {axis.end: rest, **size} if is_held_by_end else {**start, **size}
    if axis.end in keys:
        return {**start, axis.end: rest}
    return start if abs(rest) <= SAME else {**start, axis.size: after.size}


def _settle_side(keys: Mapping[str, str], changes: dict[str, str | None], room: Box, new: Box) -> None:
    """`side` stays while the element is square."""
    if abs(new.width - new.height) <= SAME and not {"width", "height"} & keys.keys():
        changes.pop("height", None)
        changes.pop("width", None)
        changes["side"] = _written(new.width, keys["side"].replace("%", ""), room.width)
    else:
        changes["side"] = None
        changes.setdefault("width", keys.get("width") or _written(new.width, "", room.width))
        changes.setdefault("height", keys.get("height") or _written(new.height, "", room.height))


def _written(length: float, like: str, whole: float) -> str:
    """In the unit of the length that it replaces."""
    match = LENGTH.fullmatch(like.strip().lower())
    unit = (match[2] or "") if match and (whole or match[2] != "%") else ""
    number = length / whole * 100 if unit == "%" else length / UNITS.get(unit, 1.0)
    return f"{round(number, DIGITS[unit]) + 0.0:g}{unit}"
