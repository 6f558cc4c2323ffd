"""How an element's fields define its keys, and the groups of keys that several elements share.

Validation, the JSON Schema and the test of the docs' tables all read the keys from these fields.
"""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from functools import cache
from typing import TypeVar, cast, dataclass_transform

from pnp.drawing.effects import Shadow
from pnp.drawing.paints import Paint
from pnp.model.keys import MARKUPS, Key

T = TypeVar("T")
Edges = tuple[float, float, float, float]  # Top, right, bottom, left.
Shadows = tuple[Shadow, ...]
StyleChanges = tuple[tuple[str, object], ...]  # Fields of a text style, each with its new value.

FLOW_KEYS = {
    "for": Key("texts", "repeat for each turn of a loop, like face in item.faces"),
    "if": Key("text", "draw only where this expression is true"),
    "fields": Key("texts", "fields of the item to use by name, as text; the rest are `others`"),
    "let": Key("section", "names for this element and those inside it"),
    "accept": Key(
        "section", "warnings that it may have, each with its reason, like {safe-area: It is meant so}"
    ),
}
ACCEPTABLE = (
    *("small-text", "safe-area", "text-overlap", "covered-text", "off-piece", "low-contrast"),
    *("low-dpi", "cropped-picture", "unknown-icon", "hard-to-scan"),
)
KEYWORD_KEYS = {
    "style": Key("text", "a named text style, or what else a span may name"),
    "color": Key("paint", "its colour"),
    "icon": Key("text", "the name of an icon to stand before it"),
    "reminder": Key("text", "what it means, for cards and the glossary"),
    "also": Key("texts", "its other forms, such as Stunned for Stun"),
    "unlike": Key("texts", "words that resemble it, and are no misspelling"),
}
ICON_KEYS = {
    "layout": Key("layout", "its elements, on a canvas 24 high", required=True),
    "width": Key("mm", "the canvas's width, 24 by default"),
}


def key(kind: str, help: str, *, default: T, choices: tuple[str, ...] = (), main: bool = False) -> T:
    """A field that a layout sets. `kind` names its conversion. The `main` key has the element's name."""
    return field(default=default, metadata={"key": Key(kind, help, choices), "main": main})


@dataclass_transform(kw_only_default=True, frozen_default=True, eq_default=False, field_specifiers=(key,))
def keyed(cls: type[T]) -> type[T]:
    """Makes a frozen dataclass that keeps its base's constructor, and is equal only to itself."""
    return dataclass(frozen=True, init=False, repr=False, eq=False, match_args=False)(cls)


@cache
def keys_in(cls: type, name: str = "") -> dict[str, tuple[str, Key]]:
    """Each key of a class, with the field that holds it. `name` is what its main key is called."""
    keys = {}
    for found in sorted(fields(cls), key=lambda found: not found.metadata.get("main")):
        if "key" in found.metadata:
            typed_as = name if found.metadata["main"] else found.name.removesuffix("_")
            keys[typed_as] = found.name, cast(Key, found.metadata["key"])
    return keys


@keyed
class FontKeys:
    """Keys that change the text style of an element, and of all that is inside it."""

    font: str | None = key("font", "a font's family name", default=None)
    size: float | None = key("points", "the text's size; a bare number is in points", default=None)
    min_size: float | None = key("points", "how far the text may shrink to fit", default=None)
    color: Paint | None = key("paint", "the colour of text and icons", default=None)
    outline: Shadows | None = key("outline", "a rim round text and icons, like 0.4mm black", default=None)
    text_shadow: Shadows | None = key("shadows", "a shadow for the letters alone", default=None)
    bold: bool | None = key("flag", "yes for bold", default=None)
    italic: bool | None = key("flag", "yes for italic", default=None)
    caps: bool | None = key("flag", "yes for capitals", default=None)
    tracking: float | None = key("number", "extra room between letters, as a share of the size", default=None)
    leading: float | None = key(
        "number", "the distance between lines, as a multiple of the size", default=None
    )
    underline: bool | None = key("flag", "yes for a line under the text", default=None)
    strike: bool | None = key("flag", "yes for a line through the text", default=None)
    small_caps: bool | None = key("flag", "yes for small capitals", default=None)
    markup: str | None = key("choice", "which markup the text is read for", default=None, choices=MARKUPS)
    paragraph_gap: float | None = key("ems", "room between paragraphs, as a share of the size", default=None)
    hyphens: bool | None = key("flag", "yes hyphenates by the game's language", default=None)
    condense: float | None = key(
        "narrowing", "how far letters narrow before they shrink, like 80%", default=None
    )
    same_size: bool | None = key(
        "flag", "yes gives a text one size on all of a component's pieces", default=None
    )
    keywords: bool | None = key("flag", "no leaves the game's keywords unstyled", default=None)
    reminders: bool | None = key("flag", "yes prints each keyword's reminder", default=None)


@keyed
class StyleKeys(FontKeys):
    """All the keys of a text style."""

    align: str | None = key(
        "choice",
        "where lines stand; start follows the script's direction",
        default=None,
        choices=("start", "left", "center", "right", "justify"),
    )
    valign: str | None = key(
        "choice", "where the text stands in its box", default=None, choices=("top", "middle", "bottom")
    )


FONT_KEYS = {name: found for name, (_, found) in keys_in(FontKeys).items()}
STYLE_KEYS = {name: found for name, (_, found) in keys_in(StyleKeys).items()}
