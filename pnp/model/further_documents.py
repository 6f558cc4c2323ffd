"""A game's documents besides its rulebook, such as an FAQ or a sell sheet."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from pnp.model.document import SETTING_KEYS, DocumentSettings
from pnp.model.keys import Key
from pnp.model.source import Node, Span

SELL_SHEET = "sell-sheet"
SELL_SHEET_KEYS = {
    "pitch": Key("text", "the game in two or three sentences"),
    "age": Key("text", "who it is for, like 10+"),
    "time": Key("text", "how long it takes: minutes, like 20-30, or any words"),
    "picture": Key("text", "a picture file, or a layout's name; some of the pieces by default"),
    "picture_size": Key("text", "the size that this layout is written for, 164mm x 90mm by default"),
    "steps": Key("texts", "how it plays, step by step"),
    "points": Key("texts", "why a publisher should want it"),
    "contact": Key("texts", "your name, and each way to reach you"),
    "size": SETTING_KEYS["size"],
    "layout": Key("layout", "a layout of your own, which is given these keys by name"),
}


@dataclass(frozen=True, slots=True)
class Document:
    """Markdown on pages, or else one page that is its layout."""

    id: str  # As in its file's name.
    span: Span
    text: Node | None
    settings: DocumentSettings
    facts: Mapping[str, object] = field(default_factory=dict)  # What a sell sheet says, by key.


def document_id(name: str) -> str:
    return name.strip().casefold().replace("_", "-")
