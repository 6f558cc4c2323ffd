"""A component's `print:` to its settings."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from pnp.expr.evaluator import Names
from pnp.model import limits
from pnp.model.component_printing import (
    COMPONENT_PRINT_KEYS,
    PRECUT_KEYS,
    SEAM_KEYS,
    ComponentPrinting,
    Precut,
    Seams,
)
from pnp.model.diagnostics import Problem
from pnp.model.keys import Keys, known_keys
from pnp.model.length import as_mm, as_size
from pnp.model.printing import print_setting
from pnp.model.scalars import as_flag, quoted, show
from pnp.model.source import Node
from pnp.resolve.values import Resolver


def read_printing(node: Node | None, scope: Names, resolver: Resolver) -> ComponentPrinting:
    """A part that has a fault is reported and left out."""
    if node is None:
        return ComponentPrinting()
    report = resolver.report

    def entries(section: Node, keys: Keys, what: str) -> dict[str, Node]:
        with report.catching(section.span):
            return known_keys(section, keys, what, report)
        return {}

    def values(nodes: Mapping[str, Node]) -> dict[str, Any]:
        found = {}
        for name in [name for name in nodes if name in READERS]:
            with report.catching(nodes[name].span):
                found[name] = READERS[name](resolver.value(nodes[name], scope, name))
        return found

    given = entries(node, COMPONENT_PRINT_KEYS, "a component's print")
    settings = values(given)
    if "seams" in given:
        settings["seams"] = Seams(**values(entries(given["seams"], SEAM_KEYS, "seams")))
    if "precut" in given:
        nodes = entries(given["precut"], PRECUT_KEYS, "precut")
        sheet = values(nodes)
        if len(sheet) == len(nodes) and {"columns", "rows"} <= sheet.keys():
            settings["precut"] = Precut(**sheet)
    return ComponentPrinting(**settings, span=node.span)


def _as_count(value: Any) -> int:
    text = show(value).strip()
    if not (text.isascii() and text.isdigit() and len(text) < 5 and 1 <= int(text) <= limits.SEAMS):
        hint = f"write a whole number from 1 to {limits.SEAMS}"
        raise Problem("wrong-type", f"a sheet cannot have {quoted(value)} rows or columns", hint)
    return int(text)


def _as_two_sides(value: Any) -> tuple[float, ...]:
    if len(sides := as_size(value)) != 2:
        raise Problem("wrong-type", f"{quoted(value)} has three sides", "write across x down: 66mm x 25mm")
    return sides


def _as_margin(value: Any) -> float:
    if (length := as_mm(value)) < 0:
        raise Problem("wrong-type", f"a margin cannot be {quoted(value)}", "measure from the paper's edge")
    return length


def _as_places(value: Any) -> tuple[float, ...]:
    places = value if isinstance(value, list | tuple) else [value]
    if len(places) > limits.SEAMS:
        raise Problem("limit", f"there are over {limits.SEAMS} seams", "list fewer; pnp adds the rest")
    return tuple(sorted({as_mm(place) for place in places}))


READERS: dict[str, Callable[[Any], Any]] = {
    "shared_cuts": as_flag,
    "x": _as_places,
    "y": _as_places,
    "columns": _as_count,
    "rows": _as_count,
    "size": _as_two_sides,
    "pitch": _as_two_sides,
    "left": _as_margin,
    "top": _as_margin,
    "paper": lambda value: print_setting("paper", value),
}
