"""A hash of how drawings look, for the manifest.

Unlike `Drawing.digest` it leaves out what does not print, and it is the same on every computer.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import astuple
from functools import lru_cache
from typing import assert_never

from pnp.drawing.color import Color
from pnp.drawing.glyphs import Font
from pnp.drawing.outlines import Outline
from pnp.drawing.primitives import (
    Drawing,
    Effect,
    GlyphRun,
    Group,
    Image,
    Mask,
    Path,
    PlainEffect,
    Primitive,
    Slot,
    Texture,
)
from pnp.model.digests import digest


class Fingerprints:
    """Remembers the hash of each inner drawing, as many pieces may share one."""

    def __init__(self, with_stamps: bool = True) -> None:
        self._with_stamps = with_stamps
        self._inner: dict[Drawing, str] = {}

    def of(self, drawing: Drawing) -> str:
        return digest([_rounded(drawing.box), *map(self._describe, self._counted(drawing.children))])

    def _counted(self, parts: Iterable[Primitive]) -> Iterable[Primitive]:
        if self._with_stamps:
            return parts
        return [
            part for part in parts if not (isinstance(part, Group) and part.origin and part.origin.is_stamp)
        ]

    def _describe(self, part: Primitive) -> str:
        match part:
            case GlyphRun():
                numbers = _rounded((part.x, part.y, part.size, part.width))
                return f"{part.text}{_font(part.words[0].font, part.color)}{numbers}"
            case Path():
                return _path(part)
            case Group():
                inner = "".join(map(self._describe, self._counted(part.children)))
                effect = self._effect(part.effect) if part.effect else ""
                return f"({_rounded(part.transform)}{_outline(part.clip)}{inner}{effect})"
            case Image():
                numbers = _rounded((*part.box, *part.crop, *part.bleed))
                return f"{part.picture.digest}{numbers}{part.color}{part.tone or ''}"
            case Drawing():
                if part not in self._inner:
                    self._inner[part] = self.of(part)
                return self._inner[part]
            case Slot():
                return ""
            case _:
                assert_never(part)

    def _effect(self, effect: Effect) -> str:
        if isinstance(effect, Mask | Texture):
            return type(effect).__name__ + self._describe(effect.drawing)
        return _plain_effect(effect)


@lru_cache(maxsize=1024)
def _plain_effect(effect: PlainEffect) -> str:
    return type(effect).__name__ + _nested(astuple(effect))


def _nested(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{','.join(map(_nested, value))}]"
    return _thousandths(value) if isinstance(value, int | float) else str(value)


@lru_cache(maxsize=2048)
def _path(path: Path) -> str:
    style = path.fill and tuple(path.fill), path.stroke and tuple(path.stroke), path.round, path.even_odd
    return f"{style}{_rounded((path.stroke_width, *path.dash))}{_outline(path.outline)}"


@lru_cache(maxsize=256)
def _outline(outline: Outline) -> str:
    return "".join([verb + _rounded(numbers) for verb, numbers in outline])


@lru_cache(maxsize=64)
def _font(font: Font, color: Color) -> str:
    return f"{font.typeface.name}{font.id.digest}{font.embolden}{font.slant}{color}"


def _rounded(numbers: Iterable[float]) -> str:
    return f"[{', '.join(map(_thousandths, numbers))}]"


@lru_cache(maxsize=4096)
def _thousandths(number: float) -> str:
    """Round to 0.001 mm, so that float noise does not change the hash.

    The offset moves the points where rounding flips away from lengths that people type, such as 0.0625.
    """
    return str(round(number * 1000 + 0.123))
