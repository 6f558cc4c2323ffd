"""Sets a document's text, and reports its faults."""

from __future__ import annotations

from copy import copy
from math import inf
from typing import Self

from pnp.document.bands import Band
from pnp.document.blocks import Prose
from pnp.document.composer import Composer
from pnp.drawing.geometry import Box
from pnp.drawing.outlines import polyline
from pnp.drawing.primitives import Origin, Path
from pnp.model.length import PT
from pnp.text.keywords import Keywords
from pnp.text.lines import SLACK, Wrapped, fit, set_lines, wrap
from pnp.text.room import Room
from pnp.text.shaping import MissingGlyph
from pnp.text.style import Style
from pnp.text.units import Text


class Setter:
    def __init__(
        self, composer: Composer, page_height: float, scale: float = 1.0, keywords: Keywords | None = None
    ) -> None:
        self.composer, self.page_height, self.scale = composer, page_height, scale
        self._keywords, self.direction = keywords, composer.direction
        self.color = composer.theme.palette.color

    def scaled(self, factor: float) -> Self:
        """One that sets smaller text."""
        other = copy(self)
        other.scale = self.scale * factor
        return other

    def style(self, name: str) -> Style:
        style = self.composer.theme.style(name)
        return style._replace(size=style.size * self.scale, valign="top")

    def rule(self, left: float, right: float, y: float, color: str = "line", width: float = 0.2) -> Path:
        return Path(polyline([(left, y), (right, y)]), None, self.color(color), width)

    def text(self, prose: Prose, style: Style) -> Text:
        composer, phrases = self.composer, prose.phrases
        style = style._replace(align=self.direction.align(style.align))
        if self._keywords and style.keywords:
            phrases = self._keywords.marked(phrases, reminders=False)
        try:
            text = composer.text(phrases, style)
        except MissingGlyph as missing:
            composer.report.error(missing.code, missing.message, prose.span, missing.hint, missing.sign)
            return composer.text([], style)
        for name in text.unknown_styles if prose.is_checked else ():
            message, hint = f"{{{name}}} is no style or colour", composer.theme.span_hint(name)
            composer.report.error("missing-style", message, prose.span, hint)
        typed = {phrase.text for phrase in prose.phrases if phrase.icon and prose.is_checked}
        for name in filter(typed.__contains__, text.unknown_icons):
            hint = composer.renderer.icon_hint(name, in_text=True)
            composer.report.warning("unknown-icon", f":{name}: is no icon", prose.span, hint)
        return text

    def fitted(self, prose: Prose, text: Text, width: float, height: float = inf) -> Wrapped:
        wrapped = fit(text, width, height)
        if not wrapped.fits(width, height):
            fault = (
                "a word is too long for its line"
                if wrapped.width > width + SLACK
                else "a cell is taller than a page"
            )
            message = f"{fault}, even at {wrapped.size / PT:.3g} pt"
            self.composer.report.error("overflow", message, prose.span, "break it up, or use fewer columns")
        return wrapped

    def lines(self, prose: Prose, style: Style, width: float, room: Room | None = None) -> list[Band]:
        """In a `room`, the lines keep clear of a figure."""
        wrapped = self.fitted(prose, self.text(prose, style), width)
        if room:
            wrapped = wrap(wrapped.text, width, wrapped.size, room, wrapped.squeeze)
        origin, bands = origin_of(prose), []
        for index, line in enumerate(wrapped.lines):
            one = wrapped.only(line)
            parts = tuple(set_lines(one, Box(0, 0, width, one.height), origin))
            lonely = index < len(wrapped.lines) - 1 and index in (0, len(wrapped.lines) - 2)
            bands.append(Band(one.height, parts, keep=lonely))
        return bands


def origin_of(prose: Prose) -> Origin:
    return Origin(prose.span, "".join(phrase.text for phrase in prose.phrases))
