"""Shaped text, measured in ems so that any size can be tried cheaply."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pnp.drawing.color import Color
from pnp.drawing.glyphs import Word
from pnp.drawing.primitives import Drawing
from pnp.text.style import Style

ICON_HEIGHT, ICON_BEARING = 1.12, 0.04


class Decoration(NamedTuple):
    """What sets a word apart from its paragraph, other than its font."""

    scale: float = 1.0
    rise: float = 0.0  # In ems.
    struck: bool = False
    underlined: bool = False
    color: Color | None = None
    reduction: float = 1.0  # A further scale, for raised and lowered text and imitated small capitals.
    effects: Style | None = None  # For a span with a gradient, an outline or a shadow of its own.
    places: tuple[tuple[str, str], ...] = ()  # The role and the name of each `Slot` that marks the word.


UNDECORATED = Decoration()


class Icon(NamedTuple):
    drawing: Drawing
    width: float
    decoration: Decoration = UNDECORATED


class DecoratedWord(NamedTuple):
    word: Word
    decoration: Decoration
    width: float


class Gap(NamedTuple):
    """Room with no glyph: after a list's marker, or in a justified line."""

    width: float
    decoration: Decoration = UNDECORATED


Part = Word | DecoratedWord | Icon | Gap


class Unit(NamedTuple):
    """What stays on one line, and the space after it, which vanishes at a line's end."""

    parts: tuple[Part, ...]
    width: float
    space: tuple[Part, ...] = ()
    space_width: float = 0.0
    levels: tuple[int, ...] = ()  # For the parts and then the space, in mixed-direction text only.
    # Gives the longest start that fits a width with its hyphen, and the rest.
    split: Callable[[float], tuple[Unit, Unit] | None] | None = None

    @property
    def scale(self) -> float:
        """Of its largest letters."""
        return max((decoration_of(part).scale for part in self.parts), default=1.0)


class Paragraph(NamedTuple):
    units: Sequence[Unit]
    right_to_left: bool = False
    gap: float = 0.0  # Room above it.
    indent: float = 0.0
    marker: Unit | None = None  # A bullet or a number, which hangs in the indent.
    scale: float = 1.0  # Of its largest letters.


class Text(NamedTuple):
    paragraphs: tuple[Paragraph, ...]
    style: Style
    cap_height: float
    unknown_icons: tuple[str, ...] = ()
    is_in_one_font: bool = False  # Then each line is one run, with no need to look at its words.
    is_plain: bool = True  # It has no lists, hyphens, gaps or larger letters, and is not justified.
    unknown_styles: tuple[str, ...] = ()


def decoration_of(part: Part) -> Decoration:
    return UNDECORATED if isinstance(part, Word) else part.decoration
