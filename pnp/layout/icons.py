"""Icons by name: the game's `icons:`, its icons folder, the stock ones, then emoji by their Unicode name."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any

from pnp.drawing.color import Color
from pnp.drawing.geometry import Box, around, moved
from pnp.drawing.outlines import flattened, transformed
from pnp.drawing.primitives import Drawing, Image, Path
from pnp.layout.elements.figures import parse_path
from pnp.layout.keys import ICON_KEYS
from pnp.layout.look import Look, stock_section
from pnp.model.diagnostics import Problem, Report, suggest
from pnp.model.keys import known_keys
from pnp.model.picture import SUFFIXES
from pnp.model.scalars import typed
from pnp.model.source import Node
from pnp.resolve.game import Resolved

CANVAS = 24.0
DrawLayout = Callable[[Node, Mapping[str, Any], Color, Box], Drawing]


class Icons:
    def __init__(self, resolved: Resolved, look: Look, report: Report, draw_layout: DrawLayout) -> None:
        self._look, self._report, self._draw_layout = look, report, draw_layout
        game, folder = resolved.game, resolved.folder
        files = [path for path in folder.files_in("icons") if path.suffix.lower() in SUFFIXES]
        own = {path.stem: Node(folder.name_of(path), game.span) for path in files}
        self._plain: dict[str, Node] = {}
        self._families: dict[str, tuple[str, Node]] = {}  # coin(n) serves :coin-5:.
        for name, node in {**stock_section("icons"), **own, **game.look["icons"]}.items():
            if family := re.fullmatch(r"([\w-]+)\((\w+)\)", name):
                self._families[family[1]] = family[2], node
            else:
                self._plain[name] = node
        self._drawn: dict[tuple[str, Color], Drawing | None] = {}
        self._working: list[str] = []

    def find(self, name: str, color: Color) -> Drawing | None:
        if (name, color) not in self._drawn:
            self._drawn[name, color] = self._draw(name, color)
        return self._drawn[name, color]

    def hint(self, name: str, in_text: bool = False) -> str:
        """For a name that is no icon."""
        words = set(re.split("[-_]", name.lower()))
        named = (
            unicodedata.name(sign, "").lower() for sign in self._look.fonts.font("Noto Emoji").file.characters
        )
        emoji = sorted(
            (found.replace(" ", "_") for found in named if words <= set(found.split())),
            key=lambda n: (len(n), n),
        )
        otherwise = "define it under icons:, or " + (
            "write \\: for a plain colon" if in_text else "put its file in the icons folder"
        )
        return f"try the emoji {', '.join(emoji[:5])}" if emoji else suggest(name, self._plain, otherwise)

    def _draw(self, name: str, color: Color) -> Drawing | None:
        node, names = self._plain.get(name), {}
        for family in sorted(self._families, key=len, reverse=True):
            if node is None and name.startswith(family + "-"):
                parameter, node = self._families[family]
                names = {parameter: typed(name[len(family) + 1 :])}
        if node is None:
            return self._emoji(name, color)
        with self._report.catching(node.span):
            if name in self._working or len(self._working) > 8:
                raise Problem("cycle", f"the icon '{name}' shows itself", "take it out of its own layout")
            self._working.append(name)
            try:
                return self._from_node(node, names, color)
            finally:
                self._working.pop()
        return Drawing(CANVAS, CANVAS)

    def _from_node(self, node: Node, names: Mapping[str, Any], color: Color) -> Drawing:
        if isinstance(node.value, dict):
            keys = known_keys(node, ICON_KEYS, "an icon", self._report)
            stated = self._look.resolver.value(keys["width"], names, "width") if "width" in keys else ""
            box = Box(0, 0, self._look.convert(ICON_KEYS["width"], stated) or CANVAS, CANVAS)
            return self._draw_layout(keys.get("layout", Node((), node.span)), names, color, box)
        if isinstance(node.value, tuple):
            return self._draw_layout(node, names, color, Box(0, 0, CANVAS, CANVAS))
        if re.match(r"[Mm][\d\s.-]", node.value) and not node.value.lower().endswith(SUFFIXES):
            return Drawing(CANVAS, CANVAS, (Path(parse_path(node.value), color, even_odd=True),))
        picture = self._look.picture(node.value)
        box = Box(0, 0, CANVAS * picture.width / picture.height, CANVAS)
        return Drawing(box.width, CANVAS, (Image(picture, box, color=color if picture.vector else None),))

    def _emoji(self, name: str, color: Color) -> Drawing | None:
        try:
            sign = unicodedata.lookup(re.sub("[-_]", " ", name))
        except KeyError:
            return None
        file = self._look.fonts.font("Noto Emoji").file
        if sign.isascii() or sign not in file.characters:
            return None
        outline = file.outline(file.font.get_nominal_glyph(ord(sign)))
        if not outline:
            return None
        ink = around(point for contour in flattened(outline) for point in contour)
        target = Box(0, 0, CANVAS, CANVAS).fitting(ink.width, ink.height)
        scale = target.width / ink.width
        placed = transformed(outline, moved(target.x - ink.x * scale, target.y - ink.y * scale, scale))
        return Drawing(CANVAS, CANVAS, (Path(placed, color),))
