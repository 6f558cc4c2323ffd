"""What a document is made of."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pnp.drawing.primitives import Drawing
from pnp.model.source import Span
from pnp.text.markup import Phrase

CALLOUTS = ("note", "tip", "important", "warning", "caution", "example")


class Prose(NamedTuple):
    phrases: Sequence[Phrase]
    span: Span
    style: str = "prose"
    is_checked: bool = True  # For icons and styles that do not exist. A keyword has a check of its own.
    is_definition: bool = False  # In a glossary: the phrases up to its term, a colon, and then the meaning.


class Heading(NamedTuple):
    phrases: Sequence[Phrase]
    span: Span
    level: int = 1
    id: str = ""  # As typed, or made from its words. Its phrases carry it as their anchor.
    has_own_id: bool = False  # It was typed, as {#id}.

    @property
    def title(self) -> str:
        words = (phrase.text for phrase in self.phrases if not (phrase.icon or phrase.note))
        return " ".join("".join(words).split())


class Bullets(NamedTuple):
    entries: Sequence[Sequence[Block]]
    first_number: int | None = None
    # One for each entry, in place of its sign: a legend's numbered discs, or else a grid of pictures.
    pictures: Sequence[Drawing] = ()


class Table(NamedTuple):
    rows: Sequence[Sequence[Prose]]  # The first is the header.
    aligns: Sequence[str] = ()


class Aside(NamedTuple):
    """A quotation or a callout, on a tinted ground."""

    blocks: Sequence[Block]
    kind: str = ""  # One of CALLOUTS, or none for a plain quotation.
    title: Prose | None = None  # A callout always has one: its own, or its kind's name.


class Figure(NamedTuple):
    drawings: Sequence[Drawing]
    caption: Prose | None = None
    width: float | None = None  # Of each drawing; None is true size, or as near as fits.
    share: float | None = None  # In place of `width`: a share of the room, as 0.5 for width=50%.
    side: str = ""  # left or right, with the text beside it. A right-to-left page mirrors it.
    spans: bool = False  # It runs across all the columns.
    alt: str = ""  # What it shows, for someone who cannot see it.
    id: str = ""  # For links. Its first drawing holds the anchor.
    span: Span | None = None
    # For a diagram, whose discs must not shrink: its one drawing again, within a width and a height.
    redraw: Callable[[float, float], Drawing] | None = None


class Break(NamedTuple):
    new_page: bool  # Or else a line across the text.
    in_booklet: bool = True


class Footnote(NamedTuple):
    """They follow all other blocks. One belongs on the page of the first phrase whose `note` is its key."""

    key: str
    blocks: Sequence[Block]
    span: Span
    number: int = 0


class IndexEntry(NamedTuple):
    term: str
    anchors: Sequence[str]  # In the order of the text.
    letter: str = ""  # Under which it is listed.
    pages: Sequence[Phrase] = ()  # As 3, 5–7, each a link. Empty until the pages are known.


class Index(NamedTuple):
    span: Span
    entries: Sequence[IndexEntry] = ()


Block = Prose | Heading | Bullets | Table | Aside | Figure | Break | Footnote | Index
