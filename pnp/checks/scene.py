"""A drawing laid flat for the checks: its lines of text, and the areas that lie under or over them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, assert_never

from pnp.drawing.box_index import BoxIndex
from pnp.drawing.curves import Bender
from pnp.drawing.effects import Curve, Shadow
from pnp.drawing.geometry import IDENTITY, Box, Transform
from pnp.drawing.primitives import Drawing, Effect, GlyphRun, Group, Image, Origin, Path, Primitive, Slot
from pnp.drawing.regions import Region, region_of
from pnp.model.shape import RECT, Shape

Clips = tuple[tuple[Region, Transform], ...]


Effects = tuple[tuple[Effect, Transform], ...]  # Those that apply to a part, innermost first.


class PlacedRun(NamedTuple):
    run: GlyphRun
    origin: Origin
    at: Transform
    ink: Box
    clips: Clips
    depth: int  # Parts that are painted later have a greater one.
    effects: Effects = ()


class Area(NamedTuple):
    """A filled path, a picture, or an inner drawing such as an icon."""

    part: Path | Image | Drawing
    origin: Origin | None
    at: Transform
    box: Box
    clips: Clips
    depth: int
    effects: Effects
    region: Region | None = None  # Of a path.

    @property
    def is_flat(self) -> bool:
        return self.region is not None and all(isinstance(effect, Shadow) for effect, _ in self.effects)

    def shows_at(self, x: float, y: float) -> bool:
        if not self.box.holds(x, y) or (self.clips and not is_unclipped(self.clips, x, y)):
            return False
        if self.region:
            return self.region.holds(*self.at.undo(x, y))
        return not isinstance(self.part, Path) and self.part.box.holds(*self.at.undo(x, y))


def is_unclipped(clips: Clips, x: float, y: float) -> bool:
    return all(region.holds(*at.undo(x, y)) for region, at in clips)


class Scene:
    """`parts` lie on a piece of that box and shape."""

    def __init__(
        self, parts: Iterable[Primitive], box: Box, shape: Shape = RECT, safe_margin: float = 0.0
    ) -> None:
        self.box, self.shape, self.safe_margin = box, shape, safe_margin
        self.lines: list[PlacedRun] = []
        self.areas: list[Area] = []
        self._gather(parts, IDENTITY, (), None, ())
        self.area_index: BoxIndex[Area] = BoxIndex(self.box, len(self.areas))
        for area in self.areas:
            self.area_index.add(area.box, area)

    def _gather(
        self, parts: Iterable[Primitive], at: Transform, clips: Clips, outer: Origin | None, effects: Effects
    ) -> None:
        for part in parts:
            depth = len(self.lines) + len(self.areas)
            match part:
                case GlyphRun():
                    if part.origin and not all(word.text.isspace() for word in part.words):
                        self.lines.append(
                            PlacedRun(part, part.origin, at, at.box(part.ink), clips, depth, effects)
                        )
                case Path():
                    if part.fill and part.outline:
                        region = region_of(part.outline, part.even_odd)
                        box = at.box(region.box)
                        self.areas.append(Area(part, part.origin, at, box, clips, depth, effects, region))
                case Group(effect=Curve() as curve):
                    self._gather(Bender(curve).bent(part.children), at, clips, part.origin, effects)
                case Group():
                    inner = at if part.transform == IDENTITY else part.transform.then(at)
                    inner_clips = (*clips, (region_of(part.clip), inner)) if part.clip else clips
                    inner_effects = ((part.effect, at), *effects) if part.effect else effects
                    self._gather(part.children, inner, inner_clips, part.origin, inner_effects)
                case Image():
                    self.areas.append(Area(part, part.origin, at, at.box(part.box), clips, depth, effects))
                case Drawing():
                    self.areas.append(Area(part, outer, at, at.box(part.box), clips, depth, effects))
                case Slot():
                    pass
                case _:
                    assert_never(part)
