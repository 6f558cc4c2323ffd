"""table: rows of cells whose columns take the width that they need, and whose text shrinks together."""

from __future__ import annotations

from collections.abc import Mapping
from math import inf
from typing import Any

from pnp.drawing.geometry import Box
from pnp.drawing.outlines import polyline
from pnp.drawing.primitives import Path, Primitive
from pnp.expr.scope import Scope
from pnp.layout.boxes import draw, filled_box, given, margins, natural, placed
from pnp.layout.element import ACROSS, DOWN, Element, ElementType, Surface
from pnp.layout.elements.stack import largest_scale
from pnp.layout.elements.text import TEXT
from pnp.layout.keys import CONTAINER_KEYS
from pnp.model.diagnostics import Problem
from pnp.model.keys import Key, as_choice
from pnp.model.scalars import show
from pnp.text.lines import SLACK, narrowest, scaled_size
from pnp.text.style import Style
from pnp.text.tables import column_widths

PADDING = (0.7, 1.2, 0.7, 1.2)
RULE_WIDTH = 0.15


def _prepare(element: Element) -> None:
    args, job = element.args, element.job
    aligns = [as_choice(align, ("left", "center", "right")) for align in args.get("aligns", ())]
    styles = [element.style._replace(align=align) for align in aligns] or [element.style]
    rows = []
    for index, row in enumerate(args.get("main", ())):
        if "cells" in args:
            scope = Scope({"row": row, "row_index": index + 1}, element.scope)
            rows.append(job.expand(args["cells"], scope, element.style))
        else:
            values = row.values() if isinstance(row, Mapping) else row if isinstance(row, tuple) else [row]
            rows.append([_cell(element, v, styles[min(n, len(styles) - 1)]) for n, v in enumerate(values)])
    if "header" in args:
        style = element.style._replace(bold=True)
        if fill := args.get("header_fill"):
            style = style._replace(color=job.studio.look.palette.color(f"on {fill.hex}"))
        above = [cell.style.align for cell in rows[0]] if rows else []
        titles = zip(args["header"], above + ["start"] * len(args["header"]), strict=False)
        rows.insert(
            0,
            [
                _cell(element, title, style._replace(**{"align": align, **args.get("header_style", {})}))
                for title, align in titles
            ],
        )
    if len(lengths := sorted({len(row) for row in rows})) > 1:
        message = f"the table's rows have from {lengths[0]} to {lengths[-1]} cells"
        raise Problem(
            "wrong-type", message, "give the header and every row the same number; a cell may be empty"
        )
    element.content = rows if rows and rows[0] else []


def _cell(table: Element, value: Any, style: Style) -> Element:
    return table.job.prepared(Element(TEXT, {"main": show(value)}, style, table.scope, table.span, table.job))


def _column_needs(element: Element, width: float, scale: float) -> list[tuple[float, float, bool]]:
    """For each column: the least width, the width at which nothing wraps, and whether it is stated."""
    padding, needs = element.args.get("cell_padding", PADDING), []
    for column in zip(*element.content, strict=True):
        if (stated := given(column[-1], ACROSS, width)) is not None:
            needs.append((stated, stated, True))
            continue
        wanted = [natural(cell, ACROSS, inf, scale) or 0.0 for cell in column]
        least = [
            narrowest(cell.content) * scaled_size(cell.content, scale) + margins(cell, ACROSS)
            if cell.type is TEXT
            else want
            for cell, want in zip(column, wanted, strict=True)
        ]
        needs.append((max(least) + padding[1] + padding[3], max(wanted) + padding[1] + padding[3], False))
    return needs


def _widths(element: Element, width: float, scale: float) -> list[float]:
    needs = _column_needs(element, width, scale)
    free = [need for need in needs if not need[2]]
    room = width - sum(need[0] for need in needs if need[2])
    if not free or width == inf:
        return [need[1] for need in needs]
    shared = iter(column_widths([need[0] for need in free], [need[1] for need in free], max(room, SLACK)))
    return [least if stated else next(shared) for least, _, stated in needs]


def _heights(element: Element, widths: list[float], scale: float) -> list[float]:
    top, right, bottom, left = element.args.get("cell_padding", PADDING)
    return [
        top
        + bottom
        + max(natural(c, DOWN, w - left - right, scale) or 0.0 for c, w in zip(row, widths, strict=True))
        for row in element.content
    ]


def _measure(element: Element, axis: int, other: float, scale: float) -> float:
    if axis == ACROSS:
        return sum(_widths(element, inf, scale))
    scale = largest_scale(scale, lambda tried: _least_width(element, other, tried) <= other + SLACK)
    return sum(_heights(element, _widths(element, other, scale), scale))


def _least_width(element: Element, width: float, scale: float) -> float:
    return sum(need[0] for need in _column_needs(element, width, scale))


def _draw(element: Element, box: Box, surface: Surface) -> list[Primitive]:
    args = element.args

    def fits(scale: float) -> bool:
        wide_enough = _least_width(element, box.width, scale) <= box.width + SLACK
        return wide_enough and _measure(element, DOWN, box.width, scale) <= box.height + SLACK

    if not element.content:
        return []
    surface = surface._replace(scale=largest_scale(surface.scale, fits))
    widths = _widths(element, box.width, surface.scale)
    heights = _heights(element, widths, surface.scale)
    least = _least_width(element, box.width, surface.scale)
    for what, need, room in (("table's width", least, box.width), ("table", sum(heights), box.height)):
        if need > room + SLACK:
            element.job.overflow(element, what, need, room)
            return []
    first = int("header" in args)
    spare = (box.height - sum(heights)) / max(len(heights) - first, 1)
    drawn: list[Primitive] = []
    y = box.y
    for index, (row, height) in enumerate(zip(element.content, heights, strict=True)):
        band = Box(box.x, y, box.width, height + spare * (index >= first))
        if fill := args.get("header_fill") if index < first else (index - first) % 2 and args.get("stripe"):
            drawn += filled_box(band, 0.0, fill, surface)
        drawn += _draw_row(element, row, widths, band, surface)
        y = band.bottom
        if args.get("rule") and index < len(heights) - 1:
            drawn.append(Path(polyline([(box.x, y), (box.right, y)]), None, args["rule"], RULE_WIDTH))
    return drawn


def _draw_row(
    table: Element, row: list[Element], widths: list[float], band: Box, surface: Surface
) -> list[Primitive]:
    drawn: list[Primitive] = []
    x = band.x
    for index, (cell, width) in enumerate(zip(row, widths, strict=True)):
        room = Box(x, band.y, width, band.height).inset(*table.args.get("cell_padding", PADDING))
        drawn += draw(
            cell, placed(cell, room, surface.scale, (0.5, 0.5))._replace(x=room.x, width=room.width), surface
        )
        if index and (color := table.args.get("column_rule")):
            drawn.append(Path(polyline([(x, band.y), (x, band.bottom)]), None, color, RULE_WIDTH))
        x += width
    return drawn


TABLE = ElementType(
    Key("list", "its rows: lists of values, or anything that cells: reads as row"),
    {
        **CONTAINER_KEYS,
        "header": Key("list", "the columns' titles"),
        "cells": Key("elements", "one element a column, drawn for each row; width: fixes the column's"),
        "aligns": Key("list", "without cells: left, center or right for each column; the last repeats"),
        "header_fill": Key("color", "the colour behind the titles"),
        "header_style": Key("style", "the titles' text style"),
        "stripe": Key("color", "the colour behind every second row"),
        "rule": Key("color", "draws lines between rows"),
        "column_rule": Key("color", "draws lines between columns"),
        "cell_padding": Key("edges", "room around each cell"),
    },
    _draw,
    _measure,
    _prepare,
)
