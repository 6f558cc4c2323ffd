"""What a document is made of."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pnp.drawing.primitives import Drawing
from pnp.model.source import Span
from pnp.text.markup import Phrase


class Prose(NamedTuple):
    phrases: Sequence[Phrase]
    span: Span
    style: str = "prose"
    is_checked: bool = True  # For icons and styles that do not exist. A keyword has a check of its own.


class Heading(NamedTuple):
    phrases: Sequence[Phrase]
    span: Span
    level: int = 1

    @property
    def title(self) -> str:
        return " ".join("".join(phrase.text for phrase in self.phrases if not phrase.icon).split())


class Bullets(NamedTuple):
    entries: Sequence[Sequence[Block]]
    first_number: int | None = None


class Table(NamedTuple):
    rows: Sequence[Sequence[Prose]]  # The first is the header.
    aligns: Sequence[str] = ()


class Aside(NamedTuple):
    """An example or a tip, on a tinted ground."""

    blocks: Sequence[Block]


class Figure(NamedTuple):
    drawings: Sequence[Drawing]
    caption: Prose | None = None
    width: float | None = None  # Of each drawing; None is true size, or as near as fits.


class Break(NamedTuple):
    new_page: bool  # Or else a line across the text.


Block = Prose | Heading | Bullets | Table | Aside | Figure | Break
