"""Bends a line of text along a curve, letter by letter."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate, groupby, pairwise
from math import ceil, dist, hypot
from typing import assert_never

from pnp.drawing.effects import Curve, Shadow
from pnp.drawing.geometry import IDENTITY, Box, Point, Transform, moved
from pnp.drawing.outlines import CLOSE, Step, flattened, polyline
from pnp.drawing.primitives import Drawing, GlyphRun, Group, Image, Path, Primitive, Slot

STEP = 0.5  # A rule under or through bent text is cut into pieces of this length.


class Bender:
    """No two neighbouring points of the curve may be equal."""

    def __init__(self, curve: Curve) -> None:
        self._points = curve.points
        self._distances = list(accumulate((dist(*pair) for pair in pairwise(curve.points)), initial=0.0))

    def bent(self, parts: Iterable[Primitive]) -> tuple[Primitive, ...]:
        return tuple(new for part in parts for new in self._part(part))

    def _part(self, part: Primitive) -> Iterator[Primitive]:
        match part:
            case GlyphRun():
                for letter in _letters(part):
                    yield Group((letter,), self._frame(letter.x, letter.width))
            case Path():
                yield self._path(part)
            case Group():
                yield from self._group(part)
            case Image() | Drawing():
                yield Group((part,), self._frame(part.box.x, part.box.width))
            case Slot():
                pass
            case _:
                assert_never(part)

    def _group(self, group: Group) -> Iterator[Primitive]:
        """An icon turns as a whole. Narrowed text is bent inside its group."""
        if isinstance(group.effect, Shadow):  # One outline for all its letters, so that none covers the next.
            letters = self._group(Group(group.children, group.transform))
            yield group._replace(children=tuple(letters), transform=IDENTITY)
            return
        for child in group.children:
            if isinstance(child, Path):
                yield self._path(child, group.transform)
            elif isinstance(child, Group):
                yield from self._group(child._replace(transform=child.transform.then(group.transform)))
            else:
                for piece in _letters(child) if isinstance(child, GlyphRun) else [child]:
                    box = group.transform.box(_box_of(piece))
                    yield Group((group._replace(children=(piece,)),), self._frame(box.x, box.width))

    def _point(self, along: float) -> Point:
        index = min(max(bisect_right(self._distances, along), 1), len(self._points) - 1)
        (x, y), (next_x, next_y) = self._points[index - 1 : index + 1]
        share = (along - self._distances[index - 1]) / (self._distances[index] - self._distances[index - 1])
        return x + (next_x - x) * share, y + (next_y - y) * share

    def _frame(self, start: float, width: float) -> Transform:
        """Takes a stretch of the straight line to its place on the curve."""
        middle, reach = start + width / 2, max(width / 2, STEP / 2)
        (x0, y0), (x1, y1) = self._point(middle - reach), self._point(middle + reach)
        if not (length := hypot(x1 - x0, y1 - y0)):
            return IDENTITY
        cosine, sine = (x1 - x0) / length, (y1 - y0) / length
        return moved(-middle, 0.0).then(Transform(cosine, sine, -sine, cosine, *self._point(middle)))

    def _path(self, path: Path, at: Transform = IDENTITY) -> Path:
        steps: list[Step] = []
        for straight in flattened(path.outline):
            contour = [at.point(*point) for point in straight]
            points = [contour[0]]
            for (x0, y0), (x1, y1) in pairwise([*contour, contour[0]] if path.fill else contour):
                count = max(ceil(abs(x1 - x0) / STEP), 1)
                points += [
                    (x0 + (x1 - x0) * n / count, y0 + (y1 - y0) * n / count) for n in range(1, count + 1)
                ]
            steps += polyline(self._frame(x, 0.0).point(x, y) for x, y in points)
            if path.fill:
                steps.append(CLOSE)
        return path._replace(outline=tuple(steps))


def _box_of(part: Primitive) -> Box:
    if isinstance(part, GlyphRun):
        return part.ink
    return part.box if isinstance(part, Image | Drawing) else Box(0.0, 0.0, 0.0, 0.0)


def _letters(run: GlyphRun) -> Iterator[GlyphRun]:
    """A run for each letter with its accents. These keep their shaped forms, so they are never stored."""
    pen = run.x
    for word in run.words:
        for _, cluster in groupby(word.glyphs, key=lambda glyph: glyph.cluster):
            glyphs = tuple(cluster)
            width = sum(glyph.advance for glyph in glyphs)
            letter = replace(word, glyphs=glyphs, width=width)
            yield run._replace(words=(letter,), x=pen, width=width * run.size)
            pen += width * run.size
