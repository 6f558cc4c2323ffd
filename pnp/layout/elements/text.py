"""text: wraps, then shrinks to its floor, then is an error."""

from __future__ import annotations

from math import inf
from typing import ClassVar

from pnp.drawing.curves import length_of
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Origin, Primitive, with_effect
from pnp.layout.base_elements import Boxed
from pnp.layout.painting import lettered, outlined
from pnp.layout.text_curves import check_course, curve_for
from pnp.model.length import PT
from pnp.template.element import ACROSS, Assets, Layouter, Surface
from pnp.template.faults import Fault
from pnp.template.keys import STYLE_KEYS, StyleKeys, key, keyed
from pnp.text.lines import SHARES, SLACK, Wrapped, fit, narrowest, scaled_size, set_lines, wrap
from pnp.text.markup import parse_markup
from pnp.text.paragraphs import Text
from pnp.text.shaping import MissingGlyph
from pnp.text.style import Style


@keyed
class TextElement(StyleKeys, Boxed):
    """Text in a box. `shaped` holds the words of `text` as glyphs."""

    style_keys: ClassVar[tuple[str, ...]] = tuple(STYLE_KEYS)

    text: str = key("text", "the text, with markup", default="", main=True)
    along: str = key(
        "text", "one line along an arc at the box's top or bottom, or along SVG path data", default=""
    )
    shaped: Text = Text((), Style(), 0.0)

    def prepare(self, assets: Assets) -> TextElement:
        if self.along:
            check_course(self.along)
        typesetter, faults = assets.world.typesetter, assets.sink.faults
        try:
            shaped = typesetter.text(parse_markup(self.text), self.text_style, assets.icon)
        except MissingGlyph as missing:
            predicate = f"cannot be printed: {missing}"
            faults.append(
                Fault("error", missing.code, self.origin(self.text), predicate, missing.hint, missing.sign)
            )
            shaped = typesetter.text([], self.text_style)
        for name in shaped.unknown_icons:
            predicate, hint = f"has :{name}:, which is no icon", assets.icon_hint(name, in_text=True)
            faults.append(
                Fault("warning", "unknown-icon", self.origin(self.text), predicate, hint, f":{name}:")
            )
        return self.replace(shaped=shaped)

    def least_width(self, scale: float) -> float:
        """With a line for each word."""
        return narrowest(self.shaped) * scaled_size(self.shaped, scale) + self.margins(ACROSS)

    def measure(self, layouter: Layouter, axis: int, other: float, scale: float) -> float:
        if axis == ACROSS:
            return wrap(self.shaped, inf, scaled_size(self.shaped, scale)).width
        return fit(self.shaped, other, inf, scale).height

    def draw_content(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        style = self.text_style
        if not (self.along or style.pattern or style.outline or style.text_shadow):
            return self._lines(layouter, box, surface)
        origin = self.origin(self.text)
        parts = self._curved(layouter, box, surface) if self.along else self._lines(layouter, box, surface)
        return outlined(lettered(parts, style, origin), style, origin)

    def _curved(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        """Set straight on a baseline at y = 0, in a box with room for one line, and then bent."""
        text, size = self.shaped, scaled_size(self.shaped, surface.scale)
        room = length_of(curve_for(self.along, box, size, text.cap_height).points)
        line = wrap(text, inf, size)
        size = max(size * min(room / (line.width or room), 1.0), scaled_size(text, 0.0))
        curve, line = curve_for(self.along, box, size, text.cap_height), wrap(text, inf, size)
        room = length_of(curve.points)
        if len(line.lines) > 1 or line.width > room + SLACK:
            reason = f"it is {line.width:.1f} mm long, and its curve is {room:.1f}"
            predicate = f"does not fit: {'it has several lines' if len(line.lines) > 1 else reason}"
            hint = f"shorten it to one line, or give it a longer curve at {self.span}"
            layouter.assets.sink.faults.append(
                Fault("error", "overflow", self.origin(self.text), predicate, hint)
            )
            return []
        share = 0.5 if self.text_style.align == "start" else SHARES.get(self.text_style.align, 0.5)
        straight = Box(
            (room - line.width) * share, -(line.height + text.cap_height * size) / 2, line.width, line.height
        )
        origin = Origin(self.span, self.text, self.fields, box, size < self.text_style.size)
        return [with_effect(set_lines(line, straight, origin), curve, origin)] if line.lines else []

    def _lines(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        wrapped = fit(self.shaped, box.width, box.height, surface.scale)
        if wrapped.lines and not wrapped.fits(box.width, box.height):
            hint = f"shorten it, or give it more room or a lower min_size at {self.span}"
            fault = Fault("error", "overflow", self.origin(self.text), _shortfall(wrapped, box), hint)
            layouter.assets.sink.faults.append(fault)
            return []
        shrunk = wrapped.size < self.text_style.size
        return set_lines(wrapped, box, Origin(self.span, self.text, self.fields, box, shrunk))


def _shortfall(wrapped: Wrapped, box: Box) -> str:
    if wrapped.width > box.width + SLACK:
        need = f"a word is {wrapped.width:.1f} mm wide, and there is room for {max(box.width, 0):.1f}"
    else:
        need = f"it needs {wrapped.height:.1f} mm of height, and has {max(box.height, 0):.1f}"
    return f"does not fit, even at {wrapped.size / PT:.3g} pt: {need}"
