"""text: wraps, then shrinks to its floor, then runs on if it may, or else is an error."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import ClassVar

from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Origin, Primitive
from pnp.layout.base_elements import Boxed
from pnp.layout.overflow import marked_overflow
from pnp.layout.painting import with_text_effects
from pnp.layout.running_text import CROWDED, comfortable_size, size_at
from pnp.layout.text_curves import check_course, fit_along, set_along
from pnp.layout.text_faults import curve_overflow, faults_in, overflow, unprintable
from pnp.layout.text_room import Outlines
from pnp.model import limits
from pnp.model.keys import RUN_ONS
from pnp.model.worded import Worded
from pnp.template.element import ACROSS, Assets, Element, Layouter, Surface
from pnp.template.faults import Rest
from pnp.template.keys import STYLE_KEYS, StyleKeys, key, keyed
from pnp.text.lines import Wrapped, fit, narrowest, scaled_size, set_lines, wrap
from pnp.text.parting import part, text_from
from pnp.text.rich import parse_text
from pnp.text.room import Room
from pnp.text.shaping import MissingGlyph
from pnp.text.style import Leg, Position, Style
from pnp.text.units import Text


@keyed
class TextElement(StyleKeys, Boxed):
    """Text in a box. `shaped` holds the words of `text` as glyphs."""

    style_keys: ClassVar[tuple[str, ...]] = tuple(STYLE_KEYS)

    text: str = key("text", "the text, with markup", default="", main=True)
    along: str = key(
        "text", "one line along an arc at the box's top or bottom, or along SVG path data", default=""
    )
    inside: str = key(
        "choice",
        "keeps the lines inside the piece's outline, or a shape that fills the box",
        default="",
        choices=("piece", "round", "hex"),
    )
    around: Sequence[Element] = key("elements", "elements in its box, which the text flows round", default=())
    clearance: float | None = key("mm", "how far the text keeps from those outlines", default=None)
    run_on: str = key("choice", "where it goes on if it is too long", default="", choices=RUN_ONS)
    shaped: Text = Text((), Style(), 0.0)
    deck_size: float | None = None  # With `same_size`, once all the pieces have told theirs.

    @property
    def has_children(self) -> bool:
        return bool(self.around)

    @property
    def is_running(self) -> bool:
        leg = self.text_style.leg
        return bool(leg and self._onto and (self.run_on or self._name in dict(leg.starts)))

    @property
    def _onto(self) -> str:
        """Where it may run on to. The component's key is for the text that shows an item's `text`."""
        onto = self.run_on or (self.text_style.run_on if "text" in self.fields else "")
        return "" if onto in ("", "no") or self.along or len(self.text) > limits.RUN_ON_LENGTH else onto

    def with_children(self, contents: tuple[tuple[Element, ...], ...]) -> Element:
        return self.replace(around=contents[0])

    def prepare(self, assets: Assets) -> TextElement:
        if isinstance(self.text, Worded):
            return self.replace(text=assets.world.evaluator.printed(self.text)).prepare(assets)
        if self.along:
            check_course(self.along)
        world, style, faults = assets.world, self.text_style, assets.sink.faults
        if style.leg:  # The typesetter remembers styles, and every side has another leg.
            style = style._replace(leg=None)
        phrases = parse_text(self.text, style.markup, world.game.language)
        if world.theme.keywords and style.keywords and style.markup != "none":
            phrases = world.theme.keywords.marked(phrases, style.reminders)
        try:
            shaped = world.typesetter.text(phrases, style, assets.icon)
        except MissingGlyph as missing:
            faults.append(unprintable(missing, self.origin(self.text)))
            shaped = world.typesetter.text([], style)
        faults += faults_in(self.text, shaped, self.origin, assets)
        if style.same_size and (size := dict(style.deck_sizes).get(self._place)):
            fixed = style._replace(size=size, min_size=size)
            return self.replace(shaped=shaped._replace(style=fixed), deck_size=size)
        return self.replace(shaped=shaped)

    @property
    def _place(self) -> str:
        """What the texts that share a size have in common."""
        return f"{self.span.file.name}{self.span[1:]}"

    @property
    def _outlines(self) -> Outlines:
        return Outlines(self.inside, self.around, self.clearance, self.text_style.zoom)

    def least_width(self, scale: float) -> float:
        """With a line for each word."""
        return narrowest(self.shaped) * scaled_size(self.shaped, scale) + self.margins(ACROSS)

    def measure(self, layouter: Layouter, axis: int, other: float, scale: float) -> float:
        if axis == ACROSS:
            return wrap(self.shaped, inf, scaled_size(self.shaped, scale)).width
        if (leg := self.text_style.leg) and self.is_running:
            wrapped = wrap(text_from(self.shaped, self._start(leg)), other, self._running_size(leg))
        else:
            wrapped = fit(self.shaped, other, inf, scale)
        if other < inf and (self.around or self.inside not in ("", "piece")):
            return self._outlines.height_for(wrapped, layouter, other, scale)
        return wrapped.height

    def draw_content(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        style = self.text_style
        room, obstacles = (
            self._outlines.room(layouter, box, surface) if self.inside or self.around else (None, [])
        )
        if self.along:
            parts = self._curved(layouter, box, surface.scale)
        elif style.leg and self.is_running:
            parts = self._running(layouter, box, style.leg, room)
        else:
            parts = self._lines(layouter, box, surface.scale, room)
        if style.pattern or style.outline or style.text_shadow:
            parts = self._with_effects(parts, style)
        return obstacles + parts

    def _with_effects(self, parts: list[Primitive], style: Style) -> list[Primitive]:
        return with_text_effects(parts, style, self.origin(self.text))

    def _curved(self, layouter: Layouter, box: Box, scale: float) -> list[Primitive]:
        curved = fit_along(self.shaped, self.along, box, scale)
        if not curved.fits:
            layouter.assets.sink.faults.append(curve_overflow(curved, self.origin(self.text)))
            return marked_overflow(set_lines(curved.line, box), box, self.origin())
        return set_along(curved, self._settled(layouter, curved.line, box), self._with_effects)

    def _lines(self, layouter: Layouter, box: Box, scale: float, room: Room | None) -> list[Primitive]:
        wrapped = fit(self.shaped, box.width, box.height, scale, room)
        if self.deck_size and not wrapped.fits(box.width, box.height):  # Its neighbours have taken its room.
            wrapped = fit(self.shaped._replace(style=self.text_style), box.width, box.height, scale, room)
        is_too_long = bool(wrapped.lines) and not wrapped.fits(box.width, box.height)
        may_run_on = self._onto and wrapped.lines and not self.text_style.leg
        if may_run_on and (is_too_long or scale < CROWDED or wrapped.size < self._comfortable_size - 1e-6):
            is_certain = bool(self.run_on) or self.fields == ("text",)
            layouter.assets.sink.rests.append(Rest(self._name, self._onto, is_certain=is_certain))
        if is_too_long:
            return self._overflowing(layouter, wrapped, box)
        return set_lines(wrapped, box, self._settled(layouter, wrapped, box), self._with_effects)

    def _overflowing(self, layouter: Layouter, wrapped: Wrapped, box: Box) -> list[Primitive]:
        onto = self._onto if self.run_on or self.is_running else ""
        layouter.assets.sink.faults.append(overflow(wrapped, box, self.origin(self.text), onto))
        return marked_overflow(set_lines(wrapped._replace(top=0.0), box), box, self.origin())

    @property
    def _name(self) -> str:
        """What the parts of one running text have in common."""
        return self._place + self.text

    @property
    def _comfortable_size(self) -> float:
        return self.deck_size or comfortable_size(self.text_style, self.min_size is not None)

    def _running_size(self, leg: Leg) -> float:
        return size_at(leg.step, self.shaped.style.size, self._comfortable_size, self.text_style.min_size)

    def _start(self, leg: Leg) -> Position:
        return dict(leg.starts).get(self._name, Position())

    def _running(self, layouter: Layouter, box: Box, leg: Leg, room: Room | None) -> list[Primitive]:
        """Its share of one side. The last side must take all that is left."""
        start, size = self._start(leg), self._running_size(leg)
        style, fonts = self.text_style, layouter.assets.world.theme.fonts
        bold = [] if style.bold else [fonts.font(style.font, True, italic) for italic in (False, True)]
        head, rest = part(self.shaped, start, box, size, room, bold)
        position = rest or Position(len(self.shaped.paragraphs))
        layouter.assets.sink.rests.append(Rest(self._name, self._onto, position, is_finished=rest is None))
        if rest and leg.number == leg.total:
            return self._overflowing(layouter, wrap(head.text, box.width, size, room), box)
        return set_lines(head, box, self._settled(layouter, head, box), self._with_effects)

    def _settled(self, layouter: Layouter, wrapped: Wrapped, box: Box) -> Origin:
        """Tells the deck the size at which it fits, and gives the origin of its letters."""
        style = self.text_style
        if style.same_size and wrapped.lines and not style.deck_sizes:
            layouter.assets.sink.sizes.append((self._place, wrapped.size))
        shrunk = wrapped.size < (self.deck_size or style.size)
        return Origin(self.span, self.text, self.fields, box, shrunk, style.markup)
