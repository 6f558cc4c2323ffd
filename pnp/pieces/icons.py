"""Icons by name: the game's `icons:`, its icons folder, the stock ones, then emoji by their Unicode name."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from functools import partial

from pnp.drawing.color import Color
from pnp.drawing.geometry import Box, around, moved
from pnp.drawing.outlines import flattened, transformed
from pnp.drawing.primitives import Drawing, Image, Origin, Path
from pnp.layout.path_data import parse_path
from pnp.model.diagnostics import Problem, suggest
from pnp.model.keys import known_keys
from pnp.model.picture import SUFFIXES
from pnp.model.scalars import typed
from pnp.model.source import Node
from pnp.pieces.draw_context import DrawContext, SharedAssets
from pnp.pieces.findings import Subject
from pnp.pieces.rendered import DrawLog
from pnp.resolve.values import Resolver
from pnp.template.keys import ICON_KEYS
from pnp.template.stock import stock_section

CANVAS = 24.0
DEEPEST = 8  # Icons inside icons.
EMOJI_FONT = "Noto Emoji"


class Icons:
    """Each is drawn once in each colour."""

    def __init__(self, shared: SharedAssets) -> None:
        self._shared, self._world = shared, shared.world
        game, folder = self._world.game, self._world.folder
        paths = [path for path in folder.files_in("icons") if path.suffix.lower() in SUFFIXES]
        self.files = {path.stem: folder.name_of(path) for path in paths}
        own = {name: Node(file, game.span) for name, file in self.files.items()}
        self._plain: dict[str, Node] = {}
        self._families: dict[str, tuple[str, Node]] = {}  # coin(n) serves :coin-5:.
        for name, node in {**stock_section("icons"), **own, **game.theme["icons"]}.items():
            if family := re.fullmatch(r"([\w-]+)\((\w+)\)", name):
                self._families[family[1]] = family[2], node
            else:
                self._plain[name] = node
        self._drawn: dict[tuple[str, Color], tuple[Drawing | None, DrawLog, Subject]] = {}
        self._working: list[str] = []

    def find(self, name: str, color: Color, user: DrawContext) -> Drawing | None:
        if (name, color) not in self._drawn:
            self._drawn[name, color] = self._make(name, color)
        drawing, draw_log, subject = self._drawn[name, color]
        user.include(draw_log, subject)
        return drawing

    def hint(self, name: str, in_text: bool = False) -> str:
        """For a name that is no icon."""
        words = set(re.split("[-_]", name.lower()))
        signs = self._world.theme.fonts.font(EMOJI_FONT).typeface.characters
        named = (unicodedata.name(sign, "").lower() for sign in signs)
        emoji = sorted(
            (found.replace(" ", "_") for found in named if words <= set(found.split())),
            key=lambda n: (len(n), n),
        )
        otherwise = "define it under icons:, or " + (
            "write \\: for a plain colon" if in_text else "put its file in the icons folder"
        )
        return f"try the emoji {', '.join(emoji[:5])}" if emoji else suggest(name, self._plain, otherwise)

    def _make(self, name: str, color: Color) -> tuple[Drawing | None, DrawLog, Subject]:
        node, names = self._plain.get(name), {}
        for family in sorted(self._families, key=len, reverse=True):
            if node is None and name.startswith(family + "-"):
                parameter, node = self._families[family]
                names = {parameter: typed(name[len(family) + 1 :])}
        if node is None:
            return self._emoji(name, color), DrawLog(), Subject(self._world.game.span)
        drawing, draw_log = DrawContext(self._shared, node.span).run(
            partial(self._draw, name, node, names, color)
        )
        return drawing, draw_log, Subject(node.span)

    def _draw(
        self, name: str, node: Node, names: Mapping[str, object], color: Color, context: DrawContext
    ) -> Drawing:
        with context.sink.report.catching(node.span):
            if name in self._working or len(self._working) > DEEPEST:
                raise Problem("cycle", f"the icon '{name}' shows itself", "take it out of its own layout")
            self._working.append(name)
            try:
                return self._from_node(node, names, color, context)
            finally:
                self._working.pop()
        context.sink.skipped_elements += 1
        return Drawing(CANVAS, CANVAS)

    def _from_node(
        self, node: Node, names: Mapping[str, object], color: Color, context: DrawContext
    ) -> Drawing:
        world, report = self._world, context.sink.report
        if isinstance(node.value, dict):
            keys = known_keys(node, ICON_KEYS, "an icon", report)
            stated = (
                Resolver(world.evaluator, report).value(keys["width"], names, "width")
                if "width" in keys
                else ""
            )
            width = world.theme.convert(ICON_KEYS["width"], stated)
            box = Box(0, 0, width if width and isinstance(width, float) else CANVAS, CANVAS)
            return context.draw(keys.get("layout", Node((), node.span)), names, box, color=color)
        if isinstance(node.value, tuple):
            return context.draw(node, names, Box(0, 0, CANVAS, CANVAS), color=color)
        if re.match(r"[Mm][\d\s.-]", node.value) and not node.value.lower().endswith(SUFFIXES):
            path = Path(parse_path(node.value), color, even_odd=True, origin=Origin(node.span))
            return Drawing(CANVAS, CANVAS, (path,))
        picture = world.pictures.find(node.value)
        box = Box(0, 0, CANVAS * picture.width / picture.height, CANVAS)
        return Drawing(box.width, CANVAS, (Image(picture, box, color=color if picture.vector else None),))

    def _emoji(self, name: str, color: Color) -> Drawing | None:
        try:
            sign = unicodedata.lookup(re.sub("[-_]", " ", name))
        except KeyError:
            return None
        typeface = self._world.theme.fonts.font(EMOJI_FONT).typeface
        if sign.isascii() or sign not in typeface.characters:
            return None
        outline = typeface.outline(typeface.font.get_nominal_glyph(ord(sign)))
        if not outline:
            return None
        ink = around(point for contour in flattened(outline) for point in contour)
        target = Box(0, 0, CANVAS, CANVAS).fitting(ink.width, ink.height)
        scale = target.width / ink.width
        placed = transformed(outline, moved(target.x - ink.x * scale, target.y - ink.y * scale, scale))
        return Drawing(CANVAS, CANVAS, (Path(placed, color),))
