"""A game's colours, text styles and fonts, over the stock ones."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from pnp.drawing.color import BLACK, Color
from pnp.drawing.paints import Pattern
from pnp.model.diagnostics import AlreadyReported, Problem, Report, suggest
from pnp.model.keys import Key, as_choice, known_keys, text_of
from pnp.model.scalars import quoted, show
from pnp.model.source import Node
from pnp.read.language_files import LanguageFiles
from pnp.resolve.game import Resolved
from pnp.resolve.values import Resolver
from pnp.template.colors import HEX, Palette
from pnp.template.conversions import CONVERSIONS, SHARES_OF_PIECE, without_percentages
from pnp.template.keys import STYLE_KEYS, StyleChanges
from pnp.template.keywords import KEYWORD_FLAGS, KeywordLook, KeywordReader
from pnp.template.paint_syntax import as_outline, as_shadows
from pnp.template.stock import stock_section
from pnp.text.fonts import FONT_SUFFIXES, FontLibrary
from pnp.text.keywords import REMINDER_STYLE, Keywords
from pnp.text.rich import SPAN_FORMATS
from pnp.text.style import Style

NOMINAL_SIDE = 63.5  # What 100% is in the outline or shadow of a style, which belongs to no one piece.
# What these spans look like in a game that has no style or colour of their name.
USUAL_SPANS: dict[str, StyleChanges] = {"keyword": (("bold", True),), "reminder": (("italic", True),)}


class Theme:
    """All its faults are reported when it is made."""

    def __init__(self, resolved: Resolved, report: Report) -> None:
        game = resolved.game
        self._value_of = partial(Resolver(resolved.evaluator, report).value, scope=resolved.scope)
        self.show = resolved.evaluator.sandbox.show
        self.fonts = _read_fonts(resolved, report)
        self._color_nodes = {**stock_section("colors"), **game.theme["colors"]}
        self._color_texts: dict[str, str | None] = {}  # None for a colour that is broken.
        self.palette = Palette({name: partial(self._color_text, name) for name in self._color_nodes})
        self._check_colors(game.theme["colors"], report)
        self._styles: dict[str, StyleChanges] = {}
        for name, node in [*stock_section("styles").items(), *game.theme["styles"].items()]:
            self._read_style(name, node, report)
        self.body = restyled(Style(), self._styles["body"])
        self._own_styles, self._own_colors = game.theme["styles"].keys(), game.theme["colors"].keys()
        reader = KeywordReader(
            self._value_of, self.convert, self._check_span_name, report, resolved.evaluator
        )
        self._keyword_looks = reader.read(game.theme["keywords"])
        listed = [look.keyword for look in self._keyword_looks.values()]
        self.keywords = Keywords(listed, game.language) if listed else None
        own_colors = {name: self._color_texts.get(name) for name in game.theme["colors"]}
        keywords = [look.description for look in self._keyword_looks.values()]
        # It changes whenever a colour, a style or a keyword does.
        self.description = repr((own_colors, self._styles, list(self._own_styles), keywords))

    def _color_text(self, name: str) -> str:
        if name not in self._color_texts:
            text_of(self._color_nodes[name], "a colour")
            self._color_texts[name] = show(self._value_of(self._color_nodes[name], label=name))
        if (text := self._color_texts[name]) is None:
            raise AlreadyReported
        return text

    def _check_colors(self, nodes: Mapping[str, Node], report: Report) -> None:
        for name, node in nodes.items():
            try:
                self.palette.color(name)
            except Problem as problem:
                self._color_texts[name] = None
                report.error(problem.code, problem.message, node.span, problem.hint, str(problem))
            except AlreadyReported:
                pass

    def _read_style(self, name: str, node: Node, report: Report) -> None:
        changes = dict(self._styles.get(name, ()))
        with report.catching(node.span):
            for key, child in known_keys(node, STYLE_KEYS, f"the style '{name}'", report).items():
                with report.catching(child.span):
                    if (value := self.convert(STYLE_KEYS[key], self._value_of(child, label=key))) is not None:
                        changes[key] = value
        self._styles[name] = tuple(changes.items())

    def style(self, name: str) -> Style:
        return restyled(self.body, self._styles[name])

    def span_style(self, name: str, outer: Style) -> Style | None:
        """The style inside `[…]{name}`. None if the name is no style or colour."""
        if name in self._keyword_looks:
            return self._keyword_style(self._keyword_looks[name], outer)
        name = "reminder" if name == REMINDER_STYLE else name
        if name in self._own_styles or (name in self._styles and name not in self._own_colors):
            return restyled(outer, self._styles[name])
        try:
            paint = self.palette.paint(name, outer.color, NOMINAL_SIDE)
            return restyled(outer, (("color", paint),)) if paint else None
        except Problem:
            return restyled(outer, USUAL_SPANS[name]) if name in USUAL_SPANS else None
        except AlreadyReported:
            return outer

    def span_hint(self, name: str) -> str:
        """For a name that no span can give."""
        otherwise = "define it under styles: or colors:, or write \\{ for a plain brace"
        return suggest(name, [*self._styles, *self._color_nodes, *SPAN_FORMATS, *USUAL_SPANS], otherwise)

    def _check_span_name(self, name: str) -> None:
        known = [*self._styles, *KEYWORD_FLAGS, *USUAL_SPANS]
        if name not in known and not self.is_color(name):
            hint = suggest(name, [*known, *self._color_nodes], "define it under styles:")
            raise Problem("missing-style", f"there is no style {quoted(name)}", hint)

    def _keyword_style(self, look: KeywordLook, outer: Style) -> Style:
        """With no style of its own, a keyword is bold, and takes the game's style or colour `keyword`."""
        style = outer if look.names else outer._replace(bold=True)
        for name in look.names or ("keyword",):
            flag = ((name, True),) if name in KEYWORD_FLAGS else ()
            style = self.span_style(name, style) or restyled(style, flag)
        return restyled(style, (("color", look.color),)) if look.color else style

    def color_for(self, *values: object) -> str:
        """The first value that is not empty, if it is a colour, or else the colour that follows from it."""
        word = next(filter(None, (show(value).strip() for value in values)), "")
        return (self.palette.color(word) if self.is_color(word) else self.palette.automatic(word)).written

    def is_color(self, value: object) -> bool:
        """Three bare digits or letters, such as 100 or ace, are more likely a fact than a colour."""
        text = show(value).strip()
        if text.lower() == "transparent":
            return text in self._color_nodes
        with suppress(Problem):
            return bool(self.palette.color_or_none(text)) and (len(text) != 3 or not HEX.fullmatch(text))
        return False

    def convert(self, key: Key, value: object, current: Color = BLACK, shorter_side: float = 0.0) -> object:
        """A value as its key needs it. None stands for no colour, and for a key left empty."""
        if key.kind == "text":
            return self.show(value)
        if key.kind == "color":
            return self.palette.color_or_none(show(value), current)
        whole = shorter_side or NOMINAL_SIDE
        if key.kind == "paint":
            return self.palette.paint(show(value), current, whole)
        if isinstance(value, str) and value == "":
            return None
        if key.kind == "choice":
            return as_choice(value, key.choices)
        if key.kind in ("shadows", "outline"):
            read = as_shadows if key.kind == "shadows" else as_outline
            return read(value, partial(self.palette.color, current=current), whole)
        if key.kind == "font":
            self.fonts.font(show(value))
            return show(value)
        if key.kind == "style":
            if show(value) not in self._styles:
                hint = suggest(show(value), self._styles)
                raise Problem("missing-style", f"there is no style {quoted(value)}", hint)
            return self._styles[show(value)]
        if shorter_side and key.kind in SHARES_OF_PIECE:
            value = without_percentages(value, shorter_side)
        return CONVERSIONS[key.kind](value)


def restyled(style: Style, changes: StyleChanges) -> Style:
    values = dict(changes)
    if isinstance(paint := values.get("color"), Pattern):
        values |= {"color": paint.flat.opaque, "pattern": paint}
    elif paint:
        values["pattern"] = None
    # Each value was converted for the key of that name.
    return style._replace(**values)  # type: ignore[arg-type]


def _read_fonts(resolved: Resolved, report: Report) -> FontLibrary:
    game, folder = resolved.game, resolved.folder
    own = [path for path in folder.files_in("fonts") if path.suffix.lower() in FONT_SUFFIXES]
    translated = LanguageFiles(folder, game.locale).fonts()
    theirs = {path: family for path, family in translated.items() if path.suffix.lower() in FONT_SUFFIXES}
    fonts = FontLibrary(own, game.language, theirs)
    for path in fonts.unreadable:
        hint = "use a TrueType or OpenType font with one-colour outlines"
        report.error(
            "missing-font", f"{folder.name_of(path)} is not a font that pnp can use", game.span, hint
        )
    return fonts
