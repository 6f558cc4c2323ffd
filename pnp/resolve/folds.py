"""The keys of standees, dials, screens, dividers and dice, to each item's shape, size and Fold."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from pnp.model.diagnostics import Problem
from pnp.model.folds import Dial, Divider, Polyhedron, Screen, Standee
from pnp.model.game import Item
from pnp.model.length import as_mm
from pnp.model.scalars import TRUTH_WORDS, as_flag, quoted, show
from pnp.model.shape import NET, RECT, through
from pnp.model.solids import solid_with
from pnp.resolve.component_keys import ComponentKeys
from pnp.resolve.items import Draft

# The width of a sticker that leaves a rim on a face of a blank die, in a set whose d6 is 16 mm.
STICKER_WIDTHS = {4: 15.0, 8: 13.0, 10: 11.0, 12: 11.0, 20: 11.0}
BASE_FOR_HEIGHT = 0.5
PIVOT, LEAST_WINDOW = 3.0, 3.5
WINGS_FOR_HEIGHT = 0.53
TABS, TAB_HEIGHT, TAB_SLOPE, LEAST_TAB = 3, 8.0, 0.2, 8.0


def with_fold(item: Item, number: int, keys: ComponentKeys, draft: Draft) -> Item:
    """The item as its kind needs it. `number` counts the component's items from 0."""
    width, height = item.size[:2]
    given = keys.nodes.keys() | draft.settings.keys()
    match keys.kind:
        case "standee":
            base = keys.read("base", _as_base, round(height * BASE_FOR_HEIGHT, 1))
            return replace(item, shape=NET, fold=Standee(base))
        case "screen":
            usual = round(height * WINGS_FOR_HEIGHT)
            wings = keys.read("wings", lambda value: _between(value, 10, 500, "wings"), float(usual))
            return replace(item, shape=NET, fold=Screen(wings))
        case "dial":
            return _dial(item, keys)
        case "divider":
            return _divider(item, number, keys, "size" in given)
        case "die" if item.shape == RECT and width == height:
            return item if "shape" in given else _die(item, "size" in given)
    return item


def _die(item: Item, has_size: bool) -> Item:
    sides = len(item.fields.get("faces", ()))
    if sides not in STICKER_WIDTHS:
        return item
    shape, tallness = through(solid_with(sides).outline)
    width = item.size[0] if has_size else STICKER_WIDTHS[sides]
    return replace(item, shape=shape, size=(width, width * tallness), fold=Polyhedron(sides, item.size[0]))


def _dial(item: Item, keys: ComponentKeys) -> Item:
    pivot = keys.read("pivot", lambda value: _between(value, 1, 12, "pivot"), PIVOT)
    dial, report = Dial(len(item.fields.get("faces", ())), pivot), keys.resolver.report
    if not dial.steps:
        return replace(item, shape=NET)  # Its faces are broken, and that has been reported.
    if item.size[0] != item.size[1]:
        span = keys.nodes["size"].span if "size" in keys.nodes else item.span
        report.error("wrong-type", "a dial is round, so its size is one length", span, "write size: 60mm")
    elif dial.window(item.size[0])[1] < LEAST_WINDOW:
        roomy = (size for size in range(20, 195, 5) if dial.window(size)[1] >= LEAST_WINDOW)
        size = next(roomy, None)
        hint = f"write size: {size}mm, or give it fewer" if size else "use one dial for tens and one for ones"
        message = f"{item.name} is too small to show its {dial.steps} faces"
        report.error("wrong-type", message, item.span, hint)
    else:
        return replace(item, shape=NET, fold=dial)
    return replace(item, shape=NET, broken=True)


def _divider(item: Item, number: int, keys: ComponentKeys, has_size: bool) -> Item:
    """The tabs take their places in turn, from the left."""
    width, height = item.size
    if not has_size or "upright" in keys.nodes:
        width, height = sorted(item.size, reverse=not keys.read("upright", as_flag, False))
    most = max(int(width / LEAST_TAB), 1)
    tabs = keys.read("tabs", lambda value: _as_tabs(value, most), min(TABS, most))
    rise = keys.read("tab_height", lambda value: _between(value, 4, 40, "tab_height"), TAB_HEIGHT)
    tab = Divider(number % tabs * width / tabs, width / tabs, rise)
    left, right, slope = tab.x, tab.x + tab.width, min(rise, tab.width) * TAB_SLOPE
    corners = [(0.0, rise), (left, rise), (left + slope, 0.0), (right - slope, 0.0), (right, rise)]
    corners += [(width, rise), (width, rise + height), (0.0, rise + height)]
    shape, _ = through(dict.fromkeys((round(x, 6), y) for x, y in corners))
    return replace(
        item, shape=shape._replace(corners=item.shape.corners), size=(width, rise + height), fold=tab
    )


def _between(value: Any, least: float, most: float, key: str) -> float:
    if not least <= (length := as_mm(value)) <= most:
        raise Problem("wrong-type", f"{key} cannot be {quoted(value)}", f"use {least:g}mm to {most:g}mm")
    return length


def _as_base(value: Any) -> float:
    word = show(value).strip().lower()
    if word in ("none", "0") or TRUTH_WORDS.get(word) is False:
        return 0.0
    return _between(value, 8, 200, "base")


def _as_tabs(value: Any, most: int) -> int:
    if not isinstance(value, int) or isinstance(value, bool) or not 1 <= value <= most:
        hint = f"give the number of tabs that stand side by side, from 1 to {most}"
        raise Problem("wrong-type", f"tabs cannot be {quoted(value)}", hint)
    return int(value)
