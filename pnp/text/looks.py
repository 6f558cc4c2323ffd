"""How a phrase looks, from its text's style, its own markup and the styles that its spans name."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from pnp.drawing.color import Color
from pnp.drawing.paints import TexturePaint
from pnp.model.formatted import Format
from pnp.text.rich import SPAN_FORMATS
from pnp.text.shaping import Voice
from pnp.text.style import Style
from pnp.text.units import UNDECORATED, Decoration

SHIFTED_SIZE, RISE, DROP = 0.68, 0.33, 0.14  # Of raised and lowered text, in ems.
# A style as the style or colour of this name changes it; None if there is none.
FindStyle = Callable[[str, Style], Style | None]


class Look(NamedTuple):
    voice: Voice
    color: Color
    decoration: Decoration | None
    caps: bool
    small_caps: bool
    is_larger: bool  # Than the text round it.
    unknown_styles: tuple[str, ...]


def no_style(name: str, style: Style) -> None:
    """Stands in for `FindStyle` where there is no theme."""


def look_of(
    outer: Style, bold: bool, italic: bool, format: Format, names: tuple[str, ...], find_style: FindStyle
) -> Look:
    style, unknown = outer, []
    for name in names:
        if found := find_style(name, style):
            style = found
        elif name in SPAN_FORMATS:
            format |= SPAN_FORMATS[name]
        else:
            unknown.append(name)
    bold = style.bold or bold or Format.BOLD in format
    italic = style.italic != italic or Format.ITALIC in format
    rise = RISE if Format.RAISED in format else -DROP if Format.LOWERED in format else 0.0
    scale = style.size / outer.size
    decoration = Decoration(
        scale,
        rise * scale,
        struck=style.strike or Format.STRUCK in format,
        underlined=style.underline or Format.UNDERLINED in format,
        color=None if style.color == outer.color else style.color,
        reduction=SHIFTED_SIZE if rise else 1.0,
        effects=_own_effects(style, outer),
    )
    return Look(
        (style.font, bold, italic, style.tracking),
        style.color,
        None if decoration == UNDECORATED else decoration,
        style.caps,
        style.small_caps or Format.SMALL_CAPS in format,
        scale > 1,
        tuple(unknown),
    )


def _own_effects(span: Style, outer: Style) -> Style | None:
    """What the span adds to the effects of its text. A texture is left out: its picture is not loaded."""
    outline = () if span.outline == outer.outline else span.outline
    shadow = () if span.text_shadow == outer.text_shadow else span.text_shadow
    gradient = None if isinstance(span.pattern, TexturePaint) else span.pattern
    if not (outline or shadow or (gradient and gradient != outer.pattern)):
        return None
    return Style(color=span.color, pattern=gradient, outline=outline, text_shadow=shadow)
