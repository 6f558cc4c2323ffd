"""A document of one page that is a layout, as a sell sheet is."""

from __future__ import annotations

from typing import cast

from pnp.document.component_list import pictured_components
from pnp.document.composer import Composer
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Drawing
from pnp.layout.elements.piece import Ready
from pnp.model.further_documents import SELL_SHEET, Document
from pnp.model.picture import is_address, is_picture_name
from pnp.model.records import Entries, Record
from pnp.model.worded import source_of
from pnp.pieces.icon_credits import game_icons_in, icon_credit


def draw_single_page(composer: Composer, document: Document, paper: tuple[float, float]) -> Drawing:
    """Its layout is given `icon_credit`, since the page may travel without the rulebook."""
    layout, box = document.settings.layout or SELL_SHEET, Box(0.0, 0.0, *(document.settings.size or paper))
    names = _sell_sheet_names(composer, document) if document.facts else {}
    drawing = composer.figure(layout, {**names, "icon_credit": ""}, box, document.span)
    if credit := icon_credit(game_icons_in([drawing]), composer.words):
        composer.figures.pop()  # That was a trial.
        drawing = composer.figure(layout, {**names, "icon_credit": credit}, box, document.span)
    return drawing


def _sell_sheet_names(composer: Composer, document: Document) -> dict[str, object]:
    facts = dict(document.facts)
    name, size = (
        source_of(cast(str, facts.pop("picture"))),
        cast(tuple[float, float], facts.pop("picture_size")),
    )
    is_file = is_picture_name(name) or is_address(name)
    scene: Ready | str = ""
    with composer.report.catching(document.span):
        if name and not is_file:
            composer.renderer.templates.find(name)
            scene = Ready(composer.figure(name, {}, Box(0.0, 0.0, *size), document.span))
    contents = Entries(
        Record(
            {
                "name": entry.name,
                "kind": entry.component.kind,
                "count": entry.count,
                "picture": Ready(picture),
            }
        )
        for entry, picture in pictured_components(composer)
    )
    printed = Entries(map(composer.world.summary, composer.game.components))
    return {
        **facts,
        "photo": name if is_file else "",
        "scene": scene,
        "contents": contents,
        "components": printed,
    }
