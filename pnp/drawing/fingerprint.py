"""A hash of how drawings look: equal for equal looks, on any machine."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from functools import lru_cache

from pnp.drawing.color import Color
from pnp.drawing.glyphs import Font
from pnp.drawing.primitives import Drawing, GlyphRun, Group, Image, Path, Primitive


class Fingerprints:
    def __init__(self) -> None:
        self._known: dict[Drawing, str] = {}

    def of(self, drawing: Drawing) -> str:
        if drawing not in self._known:
            self._known[drawing] = digest([_numbers(drawing.box), *map(self._describe, drawing.children)])
        return self._known[drawing]

    def _describe(self, part: Primitive) -> str:
        if type(part) is GlyphRun:
            return f"{part.text}{_font(part.words[0].font, part.color)}{_numbers(part[1:5])}"
        if type(part) is Path:
            return _path(part)
        if type(part) is Image:
            return f"{part.picture.digest}{_numbers((*part.box, *part.crop, *part.bleed))}{part.color}"
        if type(part) is Group:
            inner = "".join(map(self._describe, (Path(part.clip), *part.children)))
            return f"({_numbers(part.transform)}{inner})"
        return self.of(part) if type(part) is Drawing else ""


@lru_cache(maxsize=2048)
def _path(path: Path) -> str:
    colors = path.fill and tuple(path.fill), path.stroke and tuple(path.stroke), path.round, path.even_odd
    lengths = (path.stroke_width, *path.dash, *(n for _, numbers in path.outline for n in numbers))
    return f"{colors}{len(path.dash)}{_numbers(lengths)}"


@lru_cache(maxsize=64)
def _font(font: Font, color: Color) -> str:
    return f"{font}{color}"


def _numbers(numbers: Iterable[float]) -> str:
    return str([round(number * 1000 + 0.123) for number in numbers])  # Off the halves, where sums wobble.


def digest(parts: Iterable[str]) -> str:
    return hashlib.sha256("\0".join(part for part in parts if part).encode(errors="replace")).hexdigest()[:16]
