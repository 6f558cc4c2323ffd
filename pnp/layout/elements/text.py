"""text: wraps, then shrinks to its floor, then is an error."""

from __future__ import annotations

from math import inf
from typing import ClassVar

from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Origin, Primitive
from pnp.layout.base_elements import Boxed
from pnp.model.length import PT
from pnp.template.element import ACROSS, Assets, Layouter, Surface
from pnp.template.faults import Fault
from pnp.template.keys import STYLE_KEYS, StyleKeys, key, keyed
from pnp.text.lines import SLACK, Wrapped, fit, narrowest, scaled_size, set_lines, wrap
from pnp.text.markup import parse_markup
from pnp.text.paragraphs import Text
from pnp.text.shaping import MissingGlyph
from pnp.text.style import Style


@keyed
class TextElement(StyleKeys, Boxed):
    """Text in a box. `shaped` holds the words of `text` as glyphs."""

    style_keys: ClassVar[tuple[str, ...]] = tuple(STYLE_KEYS)

    text: str = key("text", "the text, with markup", default="", main=True)
    shaped: Text = Text((), Style(), 0.0)

    def prepare(self, assets: Assets) -> TextElement:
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
