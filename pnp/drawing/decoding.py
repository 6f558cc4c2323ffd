"""Reads a drawing back from the JSON that `Drawing.encoded` gives."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Protocol

from pnp.drawing.color import Color, Tone, color_from
from pnp.drawing.effects import Blur, Curve, Fade, Gradient, Shadow, Stop
from pnp.drawing.geometry import IDENTITY, Box, Transform
from pnp.drawing.glyphs import Font, Word
from pnp.drawing.outlines import Outline
from pnp.drawing.primitives import (
    Drawing,
    Effect,
    Encoded,
    GlyphRun,
    Group,
    Image,
    Mask,
    Origin,
    Path,
    Primitive,
    Slot,
    Texture,
)
from pnp.model.picture import Picture
from pnp.model.source import SourceFile, Span

Steps = Sequence[tuple[str, Sequence[float]]]


class DrawingResources(Protocol):
    """Supplies what a written drawing only names."""

    def word(
        self, font: Font, text: str, tracking: float = 0.0, right_to_left: bool = False, case: str = ""
    ) -> Word: ...

    def picture_with(self, digest: str) -> Picture: ...

    def source_file(self, name: str) -> SourceFile: ...


class StoredDrawing(Drawing):
    """A drawing that is read only if its parts are asked for. Most never are, if their PDF is stored too."""

    __slots__ = ("_sources",)

    def __init__(
        self, width: float, height: float, encoded: Encoded, digest: str, sources: DrawingResources
    ) -> None:
        super().__init__(width, height)
        self._encoded, self._digest, self._sources = encoded, digest, sources

    @property
    def children(self) -> tuple[Primitive, ...]:
        if not self._children:
            origins, parts = json.loads(self.encoded.text)
            known = [read_origin(origin, self._sources) for origin in origins]
            self._children = tuple(self._part(part, known) for part in parts)
        return self._children

    def _part(self, part: object, origins: list[Origin | None]) -> Primitive:
        match part:
            case ["text", int(origin), int(font), list(words), [x, y, size, width], list(color)]:
                shaped = tuple(self._word(self.encoded.fonts[font], word) for word in words)
                return GlyphRun(shaped, x, y, size, width, color_from(color), origins[origin])  # type: ignore[arg-type]
            case ["path", int(origin), list(steps), fill, stroke, float(width), list(dash), round, even_odd]:
                colors = _color(fill), _color(stroke)
                flags = bool(round), bool(even_odd)
                return Path(_outline(steps), *colors, width, tuple(dash), *flags, origins[origin])
            case ["group", int(origin), list(parts), transform, list(clip), effect]:
                children = tuple(self._part(inner, origins) for inner in parts)
                at = Transform(*transform) if isinstance(transform, list) else IDENTITY
                return Group(children, at, _outline(clip), origins[origin], self._effect(effect))
            case ["image", int(origin), list(box), list(crop), list(bleed), list(look)]:
                digest, color, finished, tone, is_slice = look
                picture, boxes = self._sources.picture_with(digest), (Box(*box), Box(*crop))
                image = Image(picture, *boxes, _color(color), origins[origin], tuple(bleed), finished)
                return image._replace(tone=read_tone(tone), is_slice=is_slice)
            case ["slot", int(origin), [float(x), float(y)], str(name)]:
                return Slot(x, y, name, origins[origin])
            case ["place", int(origin), [float(x), float(y), float(wide), float(high)], str(name), str(role)]:
                return Slot(x, y, name, origins[origin], role, wide, high)
            case ["drawing", _, int(index)]:
                return self.encoded.drawings[index]
        raise ValueError(f"this is no part of a drawing: {part}")

    def _effect(self, effect: object) -> Effect | None:
        match effect:
            case None:
                return None
            case ["Gradient", list(stops), list(transform), bool(is_radial)]:
                read = tuple(Stop(offset, color_from(color)) for offset, color in stops)
                return Gradient(read, Transform(*transform), is_radial)
            case ["Fade", float(opacity), str(blend)]:
                return Fade(opacity, blend)
            case ["Shadow", list(color), float(dx), float(dy), float(blur), float(spread), bool(is_inner)]:
                return Shadow(color_from(color), dx, dy, blur, spread, is_inner)
            case ["Blur", list(color), float(radius), box]:
                return Blur(color_from(color), radius, Box(*box) if isinstance(box, list) else None)
            case ["Curve", list(points)]:
                return Curve(tuple((x, y) for x, y in points))
            case ["Mask", int(index)]:
                return Mask(self.encoded.drawings[index])
            case ["Texture", int(index)]:
                return Texture(self.encoded.drawings[index])
        raise ValueError(f"this is no effect: {effect}")

    def _word(self, font: Font, word: str | tuple[str, float, bool]) -> Word:
        return self._sources.word(font, word) if isinstance(word, str) else self._sources.word(font, *word)


def read_origin(encoded: object, sources: DrawingResources) -> Origin | None:
    match encoded:
        case [span, str(content), list(fields), box, bool(shrunk), str(markup), *flags]:
            where = Span(sources.source_file(span[0]), *span[1:]) if isinstance(span, list) else None
            room = Box(*box) if isinstance(box, list) else None
            return Origin(where, content, tuple(fields), room, shrunk, markup, *map(bool, flags))
    return None


def read_tone(encoded: object) -> Tone | None:
    match encoded:
        case [list(dark), list(light), bool(is_grey)]:
            return Tone(color_from(dark), color_from(light), is_grey)
    return None


def _color(encoded: object) -> Color | None:
    return color_from(encoded) if isinstance(encoded, list) else None


def _outline(steps: Steps) -> Outline:
    return tuple((verb, tuple(numbers)) for verb, numbers in steps)
