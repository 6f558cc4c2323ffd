"""Colours as designers write them: names, hex digits, tints, mixes, and the ink that reads on a colour."""

from __future__ import annotations

import re
import zlib
from collections.abc import Callable, Mapping
from functools import partial

from pnp.drawing.color import BLACK, CLEAR, WHITE, Color, contrast
from pnp.drawing.device_cmyk import color_of_inks
from pnp.drawing.paints import Paint
from pnp.model.diagnostics import Problem, suggest
from pnp.template.paint_syntax import is_paint, parse_paint

HEX = re.compile(r"#?([0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})", re.IGNORECASE)
HEX_WITH_ALPHA = re.compile(r"#([0-9a-f]{4})", re.IGNORECASE)  # With no #, it is more likely a number.
FADED = re.compile(r"(.+?)\s*/\s*(\d{1,3}(?:\.\d+)?)%")
RGB = re.compile(r"rgba?\(([^()]*)\)", re.IGNORECASE)
CMYK = re.compile(r"(?:device-)?cmyk\(([^()]*)\)", re.IGNORECASE)
SHARE = re.compile(r"(\d{1,3}(?:\.\d+)?|\.\d+)(%?)")
MIX = re.compile(r"(.+)\s+(\d{1,3}(?:\.\d+)?)%(?![^()]*\))(?:\s+(.+))?")  # Not a share in brackets.
LONGEST_NESTED = 200  # Letters in a colour that holds other colours. It bounds how deep they nest.
# `auto` picks from these. Each is dark enough for white text, or light enough for dark.
AUTO_NAMED = {
    "red": "b3372f", "orange": "b85a12", "yellow": "f2c230", "gold": "e0ac2b", "green": "2e7048",
    "teal": "1c6f73", "blue": "285a9c", "purple": "69459b", "pink": "b23a74", "brown": "75503a",
    "black": "22252b", "white": "f4f2ec", "grey": "5c636d", "gray": "5c636d", "silver": "c3c8cf",
}  # fmt: skip
AUTO_OTHERS = ("285a9c", "9c3b35", "2e7048", "69459b", "1c6f73", "a1561a", "8f3566", "44546a", "5d6b22")


class Palette:
    def __init__(self, named: Mapping[str, Callable[[], str]]) -> None:
        self._named = named
        self._known: dict[tuple[str, Color], Color] = {}
        self._working: list[str] = []

    def color_or_none(self, text: str, current: Color = BLACK) -> Color | None:
        """None for `none` and empty."""
        return None if text.strip().lower() in ("", "none") else self.color(text, current)

    def paint(self, text: str, current: Color = BLACK, whole: float = 0.0) -> Paint | None:
        """A colour, a gradient or a texture. A percentage in a texture's size is a share of `whole`."""
        text = text.strip()
        flat = self.color_or_none(text, current)  # This reports a name that depends on itself.
        while text in self._named:
            text = self._named[text]().strip()
        return parse_paint(text, partial(self.color, current=current), whole) if is_paint(text) else flat

    def color(self, text: str, current: Color = BLACK) -> Color:
        if (text, current) not in self._known:
            self._known[text, current] = self._parse(text.strip(), current)
        return self._known[text, current]

    def _parse(self, text: str, current: Color) -> Color:
        if text in self._named:
            return self._follow(text)
        if text == "current":
            return current
        if len(text) < LONGEST_NESTED and text.startswith("on "):
            ground, ink = self.color(text[3:], current), self.color("ink")
            dark = ink if contrast(ink, WHITE) > 7 else BLACK
            return WHITE if contrast(WHITE, ground) >= min(4.0, contrast(dark, ground)) else dark
        if match := HEX.fullmatch(text) or HEX_WITH_ALPHA.fullmatch(text):
            return _from_hex(match[1])
        if is_paint(text):  # Where one colour is needed, it stands for its mean.
            return parse_paint(text, partial(self.color, current=current), 100.0).flat
        if len(text) < LONGEST_NESTED and (match := FADED.fullmatch(text)) and float(match[2]) <= 100:
            return self.color(match[1], current).faded(float(match[2]) / 100)
        if len(text) < LONGEST_NESTED and (match := MIX.fullmatch(text)) and float(match[2]) <= 100:
            other = self.color(match[3], current) if match[3] else WHITE
            return self.color(match[1], current).mixed(other, float(match[2]) / 100)
        if text == "auto" or text.startswith("auto "):
            return self.automatic(text[5:].strip())
        if text.lower() == "transparent":
            return CLEAR
        if match := RGB.fullmatch(text):
            return _from_rgb(match[1])
        if match := CMYK.fullmatch(text):
            return _from_cmyk(text, match[1])
        from PIL.ImageColor import colormap, getrgb

        if text.lower() in colormap:
            return Color(*getrgb(text))
        hint = suggest(
            text, [*self._named, *colormap], "name it under colors:, or write hex digits like '#c04030'"
        )
        raise Problem("missing-color", f"there is no colour '{text}'", hint)

    def _follow(self, name: str) -> Color:
        if name in self._working:
            chain = " → ".join([*self._working, name])
            raise Problem("cycle", f"a colour depends on itself: {chain}", "give one of them hex digits")
        self._working.append(name)
        try:
            return self.color(self._named[name]())
        finally:
            self._working.pop()

    def automatic(self, word: str) -> Color:
        """A colour for any word, which stays the same whatever other words the game has."""
        key = word.casefold()
        if not key or key in self._named:
            return self.color(key or "accent")
        return _from_hex(AUTO_NAMED.get(key) or AUTO_OTHERS[zlib.crc32(key.encode()) % len(AUTO_OTHERS)])


def _from_hex(digits: str) -> Color:
    return Color(*bytes.fromhex("".join(digit * 2 for digit in digits) if len(digits) < 6 else digits))


def _from_rgb(arguments: str) -> Color:
    """Three levels up to 255, and perhaps an alpha up to 1 or 100%."""
    match = re.fullmatch(
        r"(\d+) (\d+) (\d+)(?: (\d*\.?\d+)(%?))?", " ".join(re.split(r"[\s,/]+", arguments.strip()))[:40]
    )
    if match:
        alpha = float(match[4] or 1) / (100 if match[5] else 1)
        if max(levels := [int(match[n]) for n in (1, 2, 3)]) <= 255 and alpha <= 1:
            return Color(*levels).faded(alpha)
    raise Problem(
        "missing-color", f"'rgb({arguments[:40]})' is no colour", "write it like rgb(200 40 40 / 50%)"
    )


def _from_cmyk(text: str, arguments: str) -> Color:
    """Four inks and perhaps an alpha, each up to 1 or 100%."""
    matches = [SHARE.fullmatch(word) for word in re.split(r"[\s,/]+", arguments.strip())]
    shares = [float(match[1]) / (100 if match[2] else 1) for match in matches if match]
    if text.lower().startswith("device-") and all(matches) and len(shares) in (4, 5) and max(shares) <= 1:
        return color_of_inks(shares[:4]).faded(shares[4] if len(shares) == 5 else 1.0)
    hint = "write four inks with percent signs, like device-cmyk(0% 80% 100% 10%)"
    raise Problem("missing-color", f"'{text[:60]}' is no colour", hint)
