"""Spans to paragraphs of unbreakable units, measured in ems so that any size can be tried cheaply."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pnp.drawing.color import Color
from pnp.drawing.glyphs import Word
from pnp.drawing.primitives import Drawing
from pnp.text.breaks import unbreakable_units
from pnp.text.direction import RIGHT_TO_LEFT, embedding_levels
from pnp.text.markup import Span, parse_markup
from pnp.text.shaping import Shaper, Voice
from pnp.text.style import Style

ICON_HEIGHT, ICON_BEARING = 1.12, 0.04
SHORT = 24
LINE_END = re.compile("[\n\r\v\f\x85\u2028\u2029]")
FindIcon = Callable[[str, Color], Drawing | None]


class Icon(NamedTuple):
    drawing: Drawing
    width: float


class Unit(NamedTuple):
    """What stays on one line, and the space after it, which vanishes at a line's end."""

    parts: tuple[Word | Icon, ...]
    width: float
    space: tuple[Word, ...] = ()
    space_width: float = 0.0
    levels: tuple[int, ...] = ()  # For the parts and then the space, in mixed-direction text only.


class Paragraph(NamedTuple):
    units: Sequence[Unit]
    right_to_left: bool = False


class Text(NamedTuple):
    paragraphs: tuple[Paragraph, ...]
    style: Style
    cap_height: float
    unknown_icons: tuple[str, ...] = ()


class _Piece(NamedTuple):
    text: str
    voice: Voice
    icon: Icon | None = None
    level: int = 0


class Typesetter:
    def __init__(self, shaper: Shaper, find_icon: FindIcon) -> None:
        self._shaper, self._find_icon = shaper, find_icon
        self._units: dict[Voice, dict[str, Unit]] = {}

        self._short: dict[tuple[str, Style], Text] = {}

    def marked_up(self, text: str, style: Style) -> Text:
        """Short texts, such as costs and labels, come again and again."""
        if len(text) > SHORT:
            return self.text(parse_markup(text), style)
        key = text, style
        return self._short.get(key) or self._short.setdefault(key, self.text(parse_markup(text), style))

    def text(self, spans: Sequence[Span], style: Style) -> Text:
        lines: list[list[_Piece]] = [[]]
        unknown = []
        for span in spans:
            voice = (style.font, style.bold or span.bold, style.italic != span.italic, style.tracking)
            if span.icon and (drawing := self._find_icon(span.text, style.color)):
                width = ICON_HEIGHT * drawing.width / drawing.height + 2 * ICON_BEARING
                lines[-1].append(_Piece("\ufffc", voice, Icon(drawing, width)))
                continue
            if span.icon:
                unknown.append(span.text)
            content = f":{span.text}:" if span.icon else span.text.upper() if style.caps else span.text
            content = (
                content if content.isascii() else content.encode(errors="replace").decode()
            )  # From a file's name.
            for index, line in enumerate(LINE_END.split(content.replace("\t", " ").replace("\xad", ""))):
                lines += [[]] if index else []
                lines[-1] += [_Piece(line, voice)] if line else []
        while lines and not lines[-1]:
            lines.pop()
        cap_height = self._shaper.fonts.font(style.font, style.bold, style.italic).file.cap_height
        return Text(tuple(map(self._paragraph, lines)), style, cap_height, tuple(unknown))

    def _paragraph(self, pieces: list[_Piece]) -> Paragraph:
        whole = "".join([piece.text for piece in pieces])
        mixed = not whole.isascii() and bool(RIGHT_TO_LEFT.search(whole))
        if len(pieces) == 1 and not pieces[0].icon and not mixed:
            return Paragraph(self._plain_units(whole, pieces[0].voice))
        right_to_left = False
        if mixed:
            levels, right_to_left = embedding_levels(whole)
            pieces = list(_by_level(pieces, levels))
        # An icon breaks like a letter, and stays with the number before it.
        breakable = re.sub(r"(?<=\d) (?=\ufffc)", "\xa0", whole).replace("\ufffc", "x")
        units = [self._unit(group, mixed) for group in _cut(pieces, map(len, unbreakable_units(breakable)))]
        return Paragraph(units, right_to_left)

    def _plain_units(self, text: str, voice: Voice) -> list[Unit]:
        known = self._units.setdefault(voice, {})
        return [
            known.get(unit) or known.setdefault(unit, self._unit([_Piece(unit, voice)], False))
            for unit in unbreakable_units(text)
        ]

    def _unit(self, pieces: list[_Piece], mixed: bool) -> Unit:
        last = pieces[-1]
        kept = last.text.rstrip(" ")
        parts: list[Word | Icon] = []
        levels: list[int] = []
        for text, voice, icon, level in [*pieces[:-1], last._replace(text=kept)]:
            found = (icon,) if icon else self._shaper.words(text, voice, level % 2 == 1) if text else ()
            parts += found
            levels += [level] * len(found)
        space = self._shaper.words(last.text[len(kept) :], last.voice) if kept != last.text else ()
        levels += [last.level] * len(space)
        width, space_width = sum(part.width for part in parts), sum(word.width for word in space)
        return Unit(tuple(parts), width, space, space_width, tuple(levels) if mixed else ())


def _by_level(pieces: list[_Piece], levels: list[int]) -> Iterator[_Piece]:
    runs = [(level, len(list(run))) for level, run in groupby(levels)]
    for (level, _), group in zip(runs, _cut(pieces, (length for _, length in runs)), strict=True):
        yield from (piece._replace(level=level) for piece in group)


def _cut(pieces: list[_Piece], lengths: Iterator[int]) -> Iterator[list[_Piece]]:
    """The pieces, regrouped into stretches of these lengths."""
    index = offset = 0
    for length in lengths:
        group = []
        while length:
            piece = pieces[index]
            text = piece.text[offset : offset + length]
            group.append(_Piece(text, piece.voice, piece.icon, piece.level))
            length, offset = length - len(text), offset + len(text)
            if offset == len(piece.text):
                index, offset = index + 1, 0
        yield group
