"""Phrases to paragraphs of unbreakable units, measured in ems so that any size can be tried cheaply."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pnp.drawing.color import Color
from pnp.drawing.glyphs import Word
from pnp.drawing.primitives import Drawing
from pnp.model.formatted import Format
from pnp.text.breaks import unbreakable_units
from pnp.text.direction import RIGHT_TO_LEFT, embedding_levels
from pnp.text.markup import Phrase
from pnp.text.shaping import Shaper, Voice
from pnp.text.style import Style

ICON_HEIGHT, ICON_BEARING = 1.12, 0.04
SHIFTED_SIZE, RISE, DROP = 0.68, 0.33, 0.14  # Of raised and lowered text, in ems.
DRAWN_FORMATS = Format.STRUCK | Format.RAISED | Format.LOWERED
LINE_END = re.compile("[\n\r\v\f\x85\u2028\u2029]")
FindIcon = Callable[[str, Color], Drawing | None]


class Icon(NamedTuple):
    drawing: Drawing
    width: float


class Decoration(NamedTuple):
    """What sets a word apart from its paragraph, other than its font."""

    scale: float = 1.0
    rise: float = 0.0  # In ems.
    struck: bool = False


class DecoratedWord(NamedTuple):
    word: Word
    decoration: Decoration
    width: float


Part = Word | DecoratedWord | Icon


class Unit(NamedTuple):
    """What stays on one line, and the space after it, which vanishes at a line's end."""

    parts: tuple[Part, ...]
    width: float
    space: tuple[Part, ...] = ()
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
    is_in_one_font: bool = False  # Then each line is one run, with no need to look at its words.


class _Piece(NamedTuple):
    text: str
    voice: Voice
    icon: Icon | None = None
    level: int = 0
    decoration: Decoration | None = None


def no_icon(name: str, color: Color) -> None:
    """Stands in for `FindIcon` where text is plain."""


class Typesetter:
    """Shapes and measures text. It remembers each word, so that it does so once."""

    def __init__(self, shaper: Shaper) -> None:
        self._shaper = shaper
        self._units: dict[Voice, dict[str, Unit]] = {}

    def text(self, phrases: Sequence[Phrase], style: Style, find_icon: FindIcon = no_icon) -> Text:
        lines: list[list[_Piece]] = [[]]
        unknown = []
        for phrase in phrases:
            bold = style.bold or phrase.bold or Format.BOLD in phrase.format
            italic = style.italic != phrase.italic or Format.ITALIC in phrase.format
            voice, decoration = (style.font, bold, italic, style.tracking), _decoration(phrase.format)
            if phrase.icon and (drawing := find_icon(phrase.text, style.color)):
                width = ICON_HEIGHT * drawing.width / drawing.height + 2 * ICON_BEARING
                lines[-1].append(_Piece("\ufffc", voice, Icon(drawing, width)))
                continue
            if phrase.icon:
                unknown.append(phrase.text)
            content = (
                f":{phrase.text}:" if phrase.icon else phrase.text.upper() if style.caps else phrase.text
            )
            content = (
                content if content.isascii() else content.encode(errors="replace").decode()
            )  # From a file's name.
            for index, line in enumerate(LINE_END.split(content.replace("\t", " ").replace("\xad", ""))):
                lines += [[]] if index else []
                lines[-1] += [_Piece(line, voice, decoration=decoration)] if line else []
        while lines and not lines[-1]:
            lines.pop()
        cap_height = self._shaper.fonts.font(style.font, style.bold, style.italic).cap_height
        is_in_one_font = all(len(line) == 1 and self._is_plain(line[0]) for line in lines if line)
        return Text(tuple(map(self._paragraph, lines)), style, cap_height, tuple(unknown), is_in_one_font)

    def _is_plain(self, piece: _Piece) -> bool:
        return not (piece.icon or piece.decoration) and self._shaper.needs_no_fallback(
            piece.text, piece.voice
        )

    def _paragraph(self, pieces: list[_Piece]) -> Paragraph:
        whole = "".join([piece.text for piece in pieces])
        mixed = not whole.isascii() and bool(RIGHT_TO_LEFT.search(whole))
        if len(pieces) == 1 and not (pieces[0].icon or pieces[0].decoration or mixed):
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
            known.get(unit) or known.setdefault(unit, self._plain_unit(unit, voice))
            for unit in unbreakable_units(text)
        ]

    def _plain_unit(self, text: str, voice: Voice) -> Unit:
        kept = text.rstrip(" ")
        words, space = self._shaper.words(kept, voice), self._shaper.words(text[len(kept) :], voice)
        return Unit(words, sum([word.width for word in words]), space, sum([word.width for word in space]))

    def _unit(self, pieces: list[_Piece], mixed: bool) -> Unit:
        last = pieces[-1]
        kept = last.text.rstrip(" ")
        parts: list[Part] = []
        levels: list[int] = []
        for piece in [*pieces[:-1], last._replace(text=kept)]:
            found = self._parts(piece)
            parts += found
            levels += [piece.level] * len(found)
        space = self._parts(last._replace(text=last.text[len(kept) :], icon=None, level=0))
        levels += [last.level] * len(space)
        width, space_width = sum(part.width for part in parts), sum(word.width for word in space)
        return Unit(tuple(parts), width, space, space_width, tuple(levels) if mixed else ())

    def _parts(self, piece: _Piece) -> tuple[Part, ...]:
        if piece.icon:
            return (piece.icon,)
        words = self._shaper.words(piece.text, piece.voice, piece.level % 2 == 1)
        if decoration := piece.decoration:
            return tuple(DecoratedWord(word, decoration, word.width * decoration.scale) for word in words)
        return words


def _decoration(format: Format) -> Decoration | None:
    if not format or not format & DRAWN_FORMATS:
        return None
    rise = RISE if Format.RAISED in format else -DROP if Format.LOWERED in format else 0.0
    return Decoration(SHIFTED_SIZE if rise else 1.0, rise, Format.STRUCK in format)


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
            group.append(_Piece(text, *piece[1:]))
            length, offset = length - len(text), offset + len(text)
            if offset == len(piece.text):
                index, offset = index + 1, 0
        yield group
