"""The rulebook at the table, and the rules as text on the game's page."""

from __future__ import annotations

from collections.abc import Sequence

from pnp.document.compiled import Compiled
from pnp.drawing.geometry import Box
from pnp.export.rules_text import Notation, rules_chapters
from pnp.export.vtt import routines
from pnp.export.vtt.assets import PackedImage
from pnp.export.vtt.seating import HAND_BOX, PLAY
from pnp.export.vtt.widgets import BOOK, Widgets, inert
from pnp.export.wording import spelled_out
from pnp.model.words import sentences

PAGE_PIXELS_PER_MM = 5.5
BOOK_BOX = Box(330, 8, 940, 846)
BUTTON_BOX = Box(HAND_BOX.right + 12, HAND_BOX.y + 40, PLAY.right - HAND_BOX.right - 12, 50)


class Pages(PackedImage):
    """HTML that shows these pictures, one below another."""

    def __init__(self, pages: Sequence[PackedImage]) -> None:
        self._pages = pages

    def __str__(self) -> str:
        style = "display: block; width: 100%; margin-bottom: 8px"
        return "".join(f'<img src="{page}" style="{style}">' for page in self._pages)


def add_rulebook(compiled: Compiled, widgets: Widgets) -> None:
    """A button that opens the pages, for the player who presses it."""
    pages = [widgets.assets.picture(page.drawing, per_mm=PAGE_PIXELS_PER_MM) for page in compiled.rulebook]
    css = "overflow-y: auto; background: #555; box-shadow: 0 0 30px #000"
    book = widgets.add("rules", BOOK_BOX, html=Pages(pages), css=css, owner=[], layer=BOOK, movable=False)
    widgets.add(
        "button",
        BUTTON_BOX,
        type="button",
        text=compiled.world.words.say(sentences.RULES_TAB),
        css="font-size: 20px",
        borderRadius=8,
        backgroundColor="#222a33",
        borderColor="#66707a",
        clickRoutine=routines.toggle_for_player(book),
    )


def rules_html(compiled: Compiled) -> str:
    """Without figures. Unlike the pages, it can be searched, and read on a phone or by a screen reader."""

    def marker(lists: Sequence[int | None]) -> str:
        return "&emsp;" * (len(lists) - 1) + ("• " if lists[-1] is None else f"{lists[-1]}. ")

    notation = Notation(
        lambda phrases: inert(spelled_out(phrases)), lambda title, _: f"<b>{title}</b>", marker
    )
    parts = []
    for title, body in rules_chapters(compiled.composer, notation):
        parts += [f'<h3 dir="auto">{title}</h3>'] if title else []
        parts += [f'<p dir="auto">{paragraph}</p>'.replace("\n", "<br>") for paragraph in body.split("\n\n")]
    return "".join(parts)
