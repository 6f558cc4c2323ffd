"""A game's look: its colours, text styles, fonts and pictures, over the stock ones."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

from pnp.drawing.color import BLACK, Color
from pnp.layout.colors import HEX, Palette
from pnp.layout.keys import STYLE_KEYS
from pnp.model.bundled import TEMPLATES
from pnp.model.diagnostics import AlreadyReported, Problem, Report, suggest
from pnp.model.keys import Key, as_choice, known_keys, mapping_of, text_of
from pnp.model.length import as_length, as_mm, as_picture_bleed
from pnp.model.picture import Picture
from pnp.model.scalars import as_flag, as_list, as_number, as_whole, quoted, show
from pnp.model.source import Node
from pnp.read.decoding import read_text
from pnp.read.pictures import is_cut_out, read_raster
from pnp.read.yaml_text import parse_yaml
from pnp.resolve.game import Resolved
from pnp.resolve.values import Resolver
from pnp.text.fonts import FONT_SUFFIXES, FontLibrary
from pnp.text.style import Style

STOCK = "(stock) "  # Starts the name of each of pnp's own files in a diagnostic.


GENERIC_FAMILIES = ("serif", "sans-serif", "monospace", "inherit")
SHARES_OF_PIECE = ("edges", "mm", "mms", "points")  # In these, 100% is the piece's shorter side.


@cache
def stock_file(name: str) -> Node:
    report = Report()
    return parse_yaml(read_text((TEMPLATES / name).read_bytes(), STOCK + name, report), report)


def stock_section(name: str) -> dict[str, Node]:
    return mapping_of(mapping_of(stock_file("look.yaml"), "look")[name], name)


class Look:
    def __init__(self, resolved: Resolved, report: Report) -> None:
        self._resolved, self._report = resolved, report
        self.resolver = Resolver(resolved.evaluator, report)
        game, folder = resolved.game, resolved.folder
        own_fonts = [path for path in folder.files_in("fonts") if path.suffix.lower() in FONT_SUFFIXES]
        self.fonts = FontLibrary(own_fonts, game.language)
        for path in self.fonts.unreadable:
            hint = "use a TrueType or OpenType font with one-colour outlines"
            report.error(
                "missing-font", f"{folder.name_of(path)} is not a font that pnp can use", game.span, hint
            )
        self._pictures: dict[Path, Picture] = {}
        self._cut_outs: dict[Picture, bool] = {}
        self._read_colors({**stock_section("colors"), **game.look["colors"]})
        self._styles: dict[str, dict[str, Any]] = {}
        for name, node in [*stock_section("styles").items(), *game.look["styles"].items()]:
            self._read_style(name, node)
        self.body = Style(**self._styles["body"])

    def _read_colors(self, nodes: Mapping[str, Node]) -> None:
        broken: set[str] = set()

        def text(name: str) -> str:
            if name in broken:
                raise AlreadyReported
            text_of(nodes[name], "a colour")
            return show(self.resolver.value(nodes[name], self._resolved.scope, name))

        self.palette = Palette({name: partial(text, name) for name in nodes})
        for name in self._resolved.game.look["colors"]:
            with self._report.catching(nodes[name].span):
                try:
                    self.palette.color(name)
                except Problem as problem:
                    broken.add(name)
                    self._report.error(
                        problem.code, problem.message, nodes[name].span, problem.hint, str(problem)
                    )

    def _read_style(self, name: str, node: Node) -> None:
        style = self._styles.setdefault(name, {})
        with self._report.catching(node.span):
            for key, child in known_keys(node, STYLE_KEYS, f"the style '{name}'", self._report).items():
                with self._report.catching(child.span):
                    value = self.convert(
                        STYLE_KEYS[key], self.resolver.value(child, self._resolved.scope, key)
                    )
                    style.update({} if value is None else {key: value})

    def style(self, name: str) -> Style:
        return self.body._replace(**self._styles[name])

    def picture(self, name: str) -> Picture:
        folder = self._resolved.folder
        try:
            path = folder.find(name)
        except Problem as problem:
            if problem.code != "missing-file" or not (found := folder.picture_elsewhere(name)):
                raise
            path, message = found, f"'{name}' is taken to be {folder.name_of(found)}"
            hint = "if that is wrong, give the picture's path from the game's folder"
            self._report.add(
                "note", "picture-found", message, self._resolved.game.span, hint, found.parent, found
            )
        if path not in self._pictures:
            self._pictures[path] = self._read_picture(path)
        return self._pictures[path]

    def is_cut_out(self, picture: Picture) -> bool:
        if picture not in self._cut_outs:
            self._cut_outs[picture] = is_cut_out(picture)
        return self._cut_outs[picture]

    def _read_picture(self, path: Path) -> Picture:
        folder = self._resolved.folder
        if path.suffix.lower() != ".svg":
            return read_raster(folder.read(path), path, folder.name_of(path))
        from pnp.read.svg import read_vector

        picture = read_vector(folder.read(path), path, folder)
        for families, span in picture.vector.families if picture.vector else ():
            names = [name.strip(" '\"") for name in families.split(",")]
            if not any(name.lower() in GENERIC_FAMILIES or self.fonts.has(name) for name in names):
                message = f"{span.file.name} asks for the missing font '{names[0]}'; another stands in"
                hint = "put the font's file in the game's fonts folder, or convert the text to paths"
                self._report.add("warning", "svg-font", message, span, hint, names[0], path)
        return picture

    def is_color(self, value: Any) -> bool:
        """Three bare digits or letters, such as 100 or ace, are more likely a fact than a colour."""
        text = show(value).strip()
        with suppress(Problem):
            return bool(self.palette.paint(text)) and (len(text) != 3 or not HEX.fullmatch(text))
        return False

    def convert(self, key: Key, value: Any, current: Color = BLACK, piece: float = 0.0) -> Any:
        """A value as its key needs it. None stands for no colour, and for a key left empty."""
        if key.kind == "text":
            return show(value)
        if key.kind == "color":
            return self.palette.paint(show(value), current)
        if isinstance(value, str) and value == "":
            return None
        if key.kind == "choice":
            return as_choice(value, key.choices)
        if key.kind == "font":
            self.fonts.font(show(value))
            return show(value)
        if key.kind == "style":
            if show(value) not in self._styles:
                raise Problem(
                    "missing-style", f"there is no style {quoted(value)}", suggest(show(value), self._styles)
                )
            return self._styles[show(value)]
        if piece and key.kind in SHARES_OF_PIECE and isinstance(value, str | tuple) and "%" in show(value):
            parts = value if isinstance(value, tuple) else show(value).split()
            lengths = tuple(
                f"{as_length(part).of(piece):.4f}mm" if "%" in show(part) else part for part in parts
            )
            value = lengths if lengths[1:] else lengths[0]
        return CONVERSIONS[key.kind](value)


def _positive(size: float, value: Any, least: float = 0.0) -> float:
    if size < least:
        raise Problem("wrong-type", f"{quoted(value)} is too small here", "use a larger length")
    return size


def _several_mm(value: Any) -> tuple[float, ...]:
    return tuple(map(as_mm, value if isinstance(value, tuple) else show(value).split()))


def _edges(value: Any) -> tuple[float, ...]:
    lengths = _several_mm(value)
    if len(lengths) not in (1, 2, 4):
        hint = "give one length for all sides, [down, across], or [top, right, bottom, left]"
        raise Problem("wrong-type", f"{quoted(value)} has {len(lengths)} lengths", hint)
    return lengths * (4 // len(lengths))


def _extent(value: Any) -> Any:
    if value == "auto":
        return value
    _positive(min(length := as_length(value)), value)
    return length


def _number(value: Any) -> float:
    return float(max(min(as_number(value), 10**6), -(10**6)))


def _names(value: Any) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise Problem("wrong-type", f"names are needed, not {quoted(value)}", "write them like {title: Draw}")
    return value


CONVERSIONS: dict[str, Any] = {
    "any": lambda value: value,
    "bleed": as_picture_bleed,
    "count": lambda value: as_whole(value, 1),
    "edges": _edges,
    "extent": _extent,
    "flag": as_flag,
    "length": as_length,
    "list": as_list,
    "mm": lambda value: _positive(as_mm(value), value),
    "mms": lambda value: tuple(_positive(length, value) for length in _several_mm(value)),
    "names": _names,
    "number": _number,
    "points": lambda value: _positive(as_mm(value, "pt"), value, 0.1),
}
