"""Icons by name: the game's `icons:`, its icons folder, the stock ones, game-icons.net's, then emoji."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import partial

from pnp.drawing.color import Color
from pnp.drawing.geometry import Box
from pnp.drawing.path_data import parse_path
from pnp.drawing.primitives import Drawing, Image, Origin, Path
from pnp.model.diagnostics import Problem, closest
from pnp.model.keys import known_keys
from pnp.model.picture import SUFFIXES
from pnp.model.scalars import typed
from pnp.model.source import Node
from pnp.model.worded import source_of
from pnp.pieces.draw_context import DrawContext, SharedAssets
from pnp.pieces.emoji import emoji_icon, emoji_names
from pnp.pieces.findings import Subject
from pnp.pieces.game_icons import PREFIX, game_icon, game_icon_authors, usual_spelling
from pnp.pieces.icon_search import in_turns, similar_icons, with_all_words, words_in
from pnp.pieces.rendered import DrawLog
from pnp.resolve.values import Resolver
from pnp.template.keys import ICON_KEYS
from pnp.template.stock import stock_section

CANVAS = 24.0
DEEPEST = 8  # Icons inside icons.
MOST_HINTS = 5


def path_icon(node: Node, color: Color) -> Drawing:
    path = Path(parse_path(str(node.value)), color, even_odd=True, origin=Origin(node.span))
    return Drawing(CANVAS, CANVAS, (path,))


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
        # A game's own gi_ icon replaces the bundled one in every spelling.
        spelt = {usual_spelling(name): node for name, node in self._plain.items()}
        self._replacements = {name: node for name, node in spelt.items() if name.startswith(PREFIX)}
        self._similar: dict[str, list[str]] = {}
        self._drawn: dict[tuple[str, Color], tuple[Drawing | None, DrawLog, Subject]] = {}
        self._working: list[str] = []

    def find(self, name: str, color: Color, user: DrawContext) -> Drawing | None:
        name = source_of(name)
        if (name, color) not in self._drawn:
            self._drawn[name, color] = self._make(name, color)
        drawing, draw_log, subject = self._drawn[name, color]
        user.include(draw_log, subject)
        return drawing

    def hint(self, name: str, in_text: bool = False) -> str:
        """For a name that is no icon."""
        if name not in self._similar:
            self._similar[name] = self._similar_to(name)
        if similar := self._similar[name]:
            *others, last = (f"'{known}'" for known in similar)
            return f"did you mean {', '.join(others)} or {last}?" if others else f"did you mean {last}?"
        otherwise = "write \\: for a plain colon" if in_text else "put its file in the icons folder"
        return f"search with pnp icons WORD, define it under icons:, or {otherwise}"

    def _similar_to(self, name: str) -> list[str]:
        """A slip in one of the game's own or the stock names is likeliest, unless the name has the prefix."""
        own = list(self._plain)
        sets = own, list(game_icon_authors()), emoji_names(self._world.theme.fonts)
        among_own, in_game_icons, in_emoji = (similar_icons(name, names) for names in sets)
        if usual_spelling(name).startswith(PREFIX):
            replacements = [known for known in among_own if known.startswith(PREFIX)]
            if prefixed := in_turns([replacements, in_game_icons]):
                return prefixed[:MOST_HINTS]
        slip = closest(name, own)
        if slip and slip in among_own:
            return [slip, *(known for known in in_game_icons if words_in(known) == words_in(name))]
        # A set that has the very words comes before one that only has a like spelling.
        similar = in_turns([among_own, in_game_icons, in_emoji])
        same_words = set(with_all_words(words_in(name), similar))
        similar = [known for known in similar if known in same_words] or similar
        return similar[:MOST_HINTS] or ([slip] if slip else [])

    def _make(self, name: str, color: Color) -> tuple[Drawing | None, DrawLog, Subject]:
        node, names = self._plain.get(name), {}
        for family in sorted(self._families, key=len, reverse=True):
            if node is None and name.startswith(family + "-"):
                parameter, node = self._families[family]
                value = typed(name[len(family) + 1 :])  # The icon may show it as a word.
                names = {parameter: self._world.evaluator.words(value) if isinstance(value, str) else value}
        node = node or self._replacements.get(usual_spelling(name))
        if node is None:
            fonts = self._world.theme.fonts
            bundled = game_icon(name, color, CANVAS) or emoji_icon(name, color, CANVAS, fonts)
            return bundled, DrawLog(), Subject(self._world.game.span)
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
            return path_icon(node, color)
        picture = world.pictures.find(node.value)
        box = Box(0, 0, CANVAS * picture.width / picture.height, CANVAS)
        return Drawing(box.width, CANVAS, (Image(picture, box, color=color if picture.vector else None),))
