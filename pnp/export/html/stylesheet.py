"""A page's CSS: the stock rules, and classes made from the game's styles."""

from __future__ import annotations

from markupsafe import Markup

from pnp.drawing.color import WHITE, Color
from pnp.export.html.colors import NIGHT, ColorVariables
from pnp.export.html.fonts import WebFonts
from pnp.model.bundled import TEMPLATES
from pnp.template.theme import Theme
from pnp.text.looks import Look
from pnp.text.style import Style

SMALLEST, LARGEST = 0.85, 1.9  # Against the prose, so that any style can be read on a phone.


class Stylesheet:
    """No text of a game's gets into it: only numbers, colours and the letters of a font's name."""

    def __init__(self, theme: Theme) -> None:
        self._theme, self._colors, self.fonts = theme, ColorVariables(), WebFonts(theme.fonts)
        self._classes: dict[str, str] = {}
        self.fonts.use(theme.style("prose").font, True, False, "0123456789.")  # For the numbers of lists.

    def block_class(self, style: Style) -> str | None:
        """None for the prose, which is the page's own style."""
        rules = self._block_rules(style)
        return None if rules == self._block_rules(self._theme.style("prose")) else self._class(rules)

    def span_class(self, look: Look, outer: Style, keeps_color: bool) -> str | None:
        font, bold, italic, tracking = look.voice
        scale = look.decoration.scale if look.decoration else 1.0
        rules = {
            f"font-family:{self.fonts.stack(font)};": font != outer.font,
            f"font-size:{_clamped(scale):.3g}em;": scale != 1,
            f"letter-spacing:{tracking:.3g}em;": tracking != outer.tracking,
            "font-weight:400;": outer.bold and not bold,
            "font-style:normal;": outer.italic and not italic,
            f"text-transform:{'uppercase' if look.caps else 'none'};": look.caps != outer.caps,
            "font-variant:small-caps;": look.small_caps and not outer.small_caps,
        }
        wanted = [rule for rule, differs in rules.items() if differs]
        if look.color != outer.color and keeps_color:
            wanted.append(f"color:{self._colors.text(look.color)};")
        return self._class("".join(wanted)) if wanted else None

    def tinted_class(self, color: Color) -> str:
        return self._class(f"--edge:{self._colors.line(color)};--tint:{self._colors.tint(color)};")

    def css(self) -> Markup:
        color, colors = self._theme.palette.color, self._colors
        accent = color("accent")
        band, on_band = colors.band(accent, color("on accent"))
        named = {
            "ground": colors.pair(WHITE, NIGHT),
            "link": colors.text(accent),
            "edge": colors.line(accent),
            "tint": colors.tint(accent),
            "line": colors.pair(color("line").over(WHITE), WHITE.mixed(NIGHT, 0.25)),
            "band": band,
            "on-band": on_band,
        }
        variables = "".join(f"--{name}:{value};" for name, value in named.items())
        body = f"body{{{variables}{self._block_rules(self._theme.style('prose'))}}}\n"
        classes = "".join(f".{name}{{{rules}}}\n" for rules, name in self._classes.items())
        stock = (TEMPLATES / "page.css").read_text("utf-8")
        return Markup(f"\n{colors.css()}{body}{classes}{stock}{self.fonts.css()}")

    def _class(self, rules: str) -> str:
        return self._classes.setdefault(rules, f"s{len(self._classes)}")

    def _block_rules(self, style: Style) -> str:
        """Text is never justified, which leaves holes in a narrow column."""
        scale = _clamped(style.size / self._theme.style("prose").size)
        rules = [
            f"font-family:{self.fonts.stack(style.font)}",
            f"font-size:{1.125 * scale:.3g}rem",
            f"font-weight:{700 if style.bold else 400}",
            f"font-style:{'italic' if style.italic else 'normal'}",
            f"font-variant:{'small-caps' if style.small_caps else 'normal'}",
            f"text-transform:{'uppercase' if style.caps else 'none'}",
            f"letter-spacing:{style.tracking:.3g}em",
            f"hyphens:{'auto' if style.hyphens else 'manual'}",
            f"color:{self._colors.text(style.color)}",
        ]
        return ";".join(rules) + ";"


def _clamped(scale: float) -> float:
    return min(max(scale, SMALLEST), LARGEST)
