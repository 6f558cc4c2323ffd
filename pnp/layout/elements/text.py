"""text: wraps, then shrinks to its floor, then is an error."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import inf
from typing import ClassVar

from pnp.drawing.curves import length_of
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Origin, Primitive, with_effect
from pnp.layout.base_elements import Boxed
from pnp.layout.painting import lettered, outlined
from pnp.layout.text_curves import check_course, curve_for
from pnp.layout.text_room import CLEARANCE, inner_contour, obstacle
from pnp.model.length import PT
from pnp.template.element import ACROSS, DOWN, Assets, Element, Layouter, Surface
from pnp.template.faults import Fault
from pnp.template.keys import STYLE_KEYS, StyleKeys, key, keyed
from pnp.text.hyphens import has_patterns
from pnp.text.lines import SHARES, SLACK, Wrapped, fit, narrowest, scaled_size, set_lines, wrap
from pnp.text.origins import with_markup
from pnp.text.rich import first_rich_sign, parse_text
from pnp.text.room import Room
from pnp.text.shaping import MissingGlyph
from pnp.text.style import Style
from pnp.text.units import Text

RICH_HINT = (
    "to have it read as markup, write markup: rich on the text or its component; "
    "a list alone needs a game first: pnp new NAME --from FILE"
)
MOST_HEIGHTS_TRIED = 40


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
    shaped: Text = Text((), Style(), 0.0)
    deck_size: float | None = None  # With `same_size`, once all the pieces have told theirs.

    @property
    def has_children(self) -> bool:
        return bool(self.around)

    def with_children(self, contents: tuple[tuple[Element, ...], ...]) -> Element:
        return self.replace(around=contents[0])

    def prepare(self, assets: Assets) -> TextElement:
        if self.along:
            check_course(self.along)
        world, style, faults = assets.world, self.text_style, assets.sink.faults
        phrases = parse_text(self.text, style.markup, world.game.language)
        if world.theme.keywords and style.keywords and style.markup != "none":
            phrases = world.theme.keywords.marked(phrases, style.reminders)
        try:
            shaped = world.typesetter.text(phrases, style, assets.icon)
        except MissingGlyph as missing:
            predicate = f"cannot be printed: {missing}"
            faults.append(
                Fault("error", missing.code, self.origin(self.text), predicate, missing.hint, missing.sign)
            )
            shaped = world.typesetter.text([], style)
        faults += self._faults_in(shaped, assets)
        if style.same_size and (size := dict(style.deck_sizes).get(self._place)):
            fixed = style._replace(size=size, min_size=size)
            return self.replace(shaped=shaped._replace(style=fixed), deck_size=size)
        return self.replace(shaped=shaped)

    @property
    def _place(self) -> str:
        return f"{self.span.file.name}{self.span[1:]}"

    def _faults_in(self, shaped: Text, assets: Assets) -> Iterator[Fault]:
        text, style, language = self.text, self.text_style, assets.world.game.language
        for name in shaped.unknown_icons:
            if f":{name}:" in text:  # A keyword's icon is reported where the keyword is listed.
                predicate, hint = f"has :{name}:, which is no icon", assets.icon_hint(name, in_text=True)
                yield Fault("warning", "unknown-icon", self.origin(text), predicate, hint, f":{name}:")
        for name in shaped.unknown_styles:
            if name in text:
                predicate, hint = (
                    f"has {{{name}}}, which is no style or colour",
                    assets.world.theme.span_hint(name),
                )
                yield Fault("error", "missing-style", self.origin(text), predicate, hint, name)
        if style.markup == "basic" and (sign := first_rich_sign(text)):
            predicate = f"has {sign}, which prints as typed without markup: rich"
            yield Fault("note", "plain-markup", self.origin(text), predicate, RICH_HINT, sign)
        if style.hyphens and text and not has_patterns(language):
            predicate = f"is not hyphenated: there are no patterns for the language '{language}'"
            hint = "check the game's language:, or type soft hyphens (&shy; with markup: rich)"
            yield Fault("note", "no-hyphens", self.origin(text), predicate, hint)

    def least_width(self, scale: float) -> float:
        """With a line for each word."""
        return narrowest(self.shaped) * scaled_size(self.shaped, scale) + self.margins(ACROSS)

    def measure(self, layouter: Layouter, axis: int, other: float, scale: float) -> float:
        if axis == ACROSS:
            return wrap(self.shaped, inf, scaled_size(self.shaped, scale)).width
        wrapped = fit(self.shaped, other, inf, scale)
        if other < inf and (self.around or self.inside not in ("", "piece")):
            return self._height_in_room(layouter, wrapped, other, scale)
        return wrapped.height

    def _height_in_room(self, layouter: Layouter, wrapped: Wrapped, width: float, scale: float) -> float:
        """The shapes move with the box's height, so it is found by trying."""
        height = max([wrapped.height, *(element.stated_size(DOWN) or 0.0 for element in self.around)])
        step = wrapped.size * self.text_style.leading / 2
        for _ in range(MOST_HEIGHTS_TRIED):
            room, _parts = self._room(
                layouter, Box(0.0, 0.0, width, height), Surface(None, scale=scale), False
            )
            if wrap(self.shaped, width, wrapped.size, room, wrapped.squeeze).fits(width, height):
                break
            height += max(step, height / 20)
        return height

    def _room(
        self, layouter: Layouter, box: Box, surface: Surface, draws: bool = True
    ) -> tuple[Room | None, list[Primitive]]:
        """The room that its shapes leave, and the elements that it flows round as they are drawn."""
        if not (self.inside or self.around):
            return None, []
        parts: list[Primitive] = []
        obstacles = []
        for element in self.around:
            place = layouter.place(element, box, surface.scale)
            drawn = layouter.draw(element, place, surface) if draws else ()
            obstacles.append(obstacle(element, place, drawn, box))
            parts += drawn
        inside = inner_contour(self.inside, box, surface, self.clearance)
        clearance = CLEARANCE if self.clearance is None else self.clearance
        return Room(box.width, box.height, inside, obstacles, clearance), parts

    def draw_content(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        style, (room, obstacles) = self.text_style, self._room(layouter, box, surface)
        parts = (
            self._curved(layouter, box, surface) if self.along else self._lines(layouter, box, surface, room)
        )
        if style.pattern or style.outline or style.text_shadow:
            origin = self.origin(self.text)
            parts = outlined(lettered(parts, style, origin), style, origin)
        return obstacles + parts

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

    def _lines(self, layouter: Layouter, box: Box, surface: Surface, room: Room | None) -> list[Primitive]:
        style = self.text_style
        wrapped = fit(self.shaped, box.width, box.height, surface.scale, room)
        if self.deck_size and not wrapped.fits(box.width, box.height):  # Its neighbours have taken its room.
            wrapped = fit(self.shaped._replace(style=style), box.width, box.height, surface.scale, room)
        if wrapped.lines and not wrapped.fits(box.width, box.height):
            hint = f"shorten it, or give it more room or a lower min_size at {self.span}"
            fault = Fault("error", "overflow", self.origin(self.text), _shortfall(wrapped, box), hint)
            layouter.assets.sink.faults.append(fault)
            return []
        if style.same_size and wrapped.lines and not style.deck_sizes:
            layouter.assets.sink.sizes.append((self._place, wrapped.size))
        shrunk = wrapped.size < (self.deck_size or style.size)
        origin = Origin(self.span, self.text, with_markup(self.fields, style.markup), box, shrunk)
        return set_lines(wrapped, box, origin)


def _shortfall(wrapped: Wrapped, box: Box) -> str:
    if wrapped.top is not None:
        need = "its shape leaves too little room"
    elif wrapped.width > box.width + SLACK:
        need = f"a word is {wrapped.width:.1f} mm wide, and there is room for {max(box.width, 0):.1f}"
    else:
        need = f"it needs {wrapped.height:.1f} mm of height, and has {max(box.height, 0):.1f}"
    return f"does not fit, even at {wrapped.size / PT:.3g} pt: {need}"
