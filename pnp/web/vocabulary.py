"""What a designer can choose from: keys, fonts, colours, styles, layouts, icons and pictures."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, partial
from typing import Any

from pnp.document.compiled import Compiled
from pnp.drawing.color import BLACK
from pnp.layout.base_elements import Boxed
from pnp.layout.elements import ELEMENTS
from pnp.model.diagnostics import AlreadyReported, Problem
from pnp.model.keys import Key
from pnp.model.length import SIZES
from pnp.model.picture import is_picture_name
from pnp.model.scalars import show
from pnp.paint.svg import paint_svg
from pnp.pieces.draw_context import DrawContext
from pnp.pieces.emoji import emoji_names
from pnp.pieces.game_icons import game_icon_authors
from pnp.pieces.icon_search import search_icons, words_in
from pnp.project.first_game import sample_decks
from pnp.project.new_game import is_content
from pnp.project.old_pictures import RELEASE_PICTURES
from pnp.read.folder import Folder
from pnp.resolve.keys import COMPONENT_KEYS, GAME_KEYS
from pnp.template.element import Element
from pnp.template.keys import FLOW_KEYS, KEYWORD_KEYS, STYLE_KEYS, keys_in
from pnp.template.parsing import keys_of
from pnp.template.stock import stock_layouts, stock_section
from pnp.web.runs import OPTIONS

Data = dict[str, Any]
MOST_ICONS, MOST_TYPES, MOST_FILES = 60, 30, 2_000


def _listed(keys: Mapping[str, Key]) -> Data:
    return {name: {"kind": key.kind, "help": key.help, "choices": key.choices} for name, key in keys.items()}


@cache
def definitions() -> Data:
    """From the tables that validate a game, so that a new key gets its control by itself."""
    return {
        "elements": {name: _listed(keys_of(name, kind)) for name, kind in ELEMENTS.items()},
        "common_keys": list(keys_in(Element)),
        "box_keys": list(keys_in(Boxed)),
        "flow_keys": list(FLOW_KEYS),
        "style": _listed(STYLE_KEYS),
        "keyword": _listed(KEYWORD_KEYS),
        "game": _listed(GAME_KEYS),
        "component": _listed(COMPONENT_KEYS),
        "outputs": {target: _listed(keys) for target, keys in OPTIONS.items()},
        "sizes": list(SIZES),
        "themes": list(sample_decks()),
    }


def names_in(compiled: Compiled) -> Data:
    world, own = compiled.world, compiled.game.theme
    colors = {}
    for name in (*own["colors"], *stock_section("colors")):
        with suppress(Problem, AlreadyReported):
            colors[name] = world.theme.palette.color(name).hex
    types = dict.fromkeys(show(item.fields.get("type")) for item in compiled.pieces)
    files = files_in(world.folder)
    layout_files = [
        name.removeprefix("layouts/").rpartition(".")[0] for name in files if name.startswith("layouts/")
    ]
    return {
        "colors": colors,
        "types": list(filter(None, types))[:MOST_TYPES],
        "fonts": world.theme.fonts.families,
        "styles": list({**own["styles"], **stock_section("styles")}),
        "layouts": list(dict.fromkeys([*own["layouts"], *layout_files, *sample_decks(), *stock_layouts()])),
        "pictures": [
            name for name in files if is_picture_name(name) and not name.startswith(RELEASE_PICTURES)
        ],
    }


def files_in(folder: Folder) -> list[str]:
    return [folder.name_of(path) for path in folder.files_in(".") if is_content(path, folder.root)][
        :MOST_FILES
    ]


def icons_for(compiled: Compiled, query: str) -> list[Data]:
    """With no query, the game's own and the stock ones."""
    renderer = compiled.composer.renderer
    names = [*compiled.game.theme["icons"], *renderer.icons.files, *stock_section("icons")]
    if words := words_in(query):
        names += [*game_icon_authors(), *emoji_names(compiled.world.theme.fonts)]
        names = search_icons(words, list(dict.fromkeys(names)))
    found = []
    for name in list(dict.fromkeys(names))[:MOST_ICONS]:
        with suppress(Problem, AlreadyReported):
            drawing, _ = DrawContext(renderer, compiled.game.span).run(partial(renderer.icon, name, BLACK))
            if drawing:
                picture = b64encode(paint_svg(drawing)).decode()
                found.append({"name": name, "picture": f"data:image/svg+xml;base64,{picture}"})
    return found
