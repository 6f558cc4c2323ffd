"""What all maps draw by themselves, from a row's fields: its colour, its icon and its name."""

from __future__ import annotations

from pnp.drawing.color import Color
from pnp.drawing.primitives import Drawing
from pnp.layout.elements.text import TextElement
from pnp.model.diagnostics import Problem
from pnp.model.length import as_mm
from pnp.model.maps.places import Fields, text_in
from pnp.template.element import Assets, Element
from pnp.text.style import Style


def color_in(row: Fields, assets: Assets) -> Color | None:
    return assets.world.theme.palette.color_or_none(text_in(row, "color"))


def dash_in(row: Fields) -> tuple[float, ...]:
    """Empty for a solid line."""
    dash = tuple(abs(as_mm(part)) for part in text_in(row, "dash").replace(",", " ").split())
    return dash if any(dash) else ()


def ink_on(ground: Color, assets: Assets) -> Color:
    return assets.world.theme.palette.color(f"on {ground.hex}")


def icon_in(row: Fields, color: Color, assets: Assets) -> Drawing | None:
    if not (name := text_in(row, "icon").strip(":")):
        return None
    if (icon := assets.icon(name, color)) is None:
        raise Problem("missing-icon", f"there is no icon '{name}'", assets.icon_hint(name))
    return icon


def caption(owner: Element, text: str, style: Style, assets: Assets) -> TextElement:
    style = style._replace(align="center", valign="middle", keywords=False)
    return TextElement.of({"text": text, "span": owner.span, "text_style": style}).prepare(assets)


def report_faults(faults: list[Problem], owner: Element, assets: Assets) -> None:
    for fault in faults:
        assets.sink.add_problem(fault, owner.span)
