"""Judges a line of text against what really lies behind it, and against its own outline."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pnp.checks.eyedropper import Eyedropper, blend_in, laid_on
from pnp.checks.scene import Area, PlacedRun, Scene
from pnp.drawing.color import WHITE, Color, contrast
from pnp.drawing.effects import Fade, Gradient, Shadow
from pnp.drawing.geometry import Point
from pnp.drawing.primitives import Path

LEAST_CONTRAST = 3.0
THINNEST_OUTLINE = 0.015  # In ems. A thinner one does not part the letters from their ground.
# How far a blurred shadow hides the ground beside a letter, without and with a spread.
HAZE, GLOW = 0.45, 0.8
# Where a line is sampled, in shares of its box.
ON_GRADIENTS = ((0.05, 0.5), (0.5, 0.5), (0.95, 0.5))
ON_ART = tuple(((column + 0.5) / 9, 0.25 + 0.5 * (column % 2)) for column in range(9))


class Reading(NamedTuple):
    ratio: float
    ink: Color
    ground: Color


def reading_of(line: PlacedRun, scene: Scene, eyedropper: Eyedropper) -> Reading:
    """On a ground that varies, the contrast that a third of the line falls short of."""
    behind = _areas_behind(line, scene)
    readings = []
    for x, y in _points(line, behind):
        ground = eyedropper.color_among(behind, x, y, WHITE)
        if not line.effects:
            ink = line.run.color.over(ground)
            readings.append(Reading(contrast(ink, ground), ink, ground))
            continue
        own, blend = eyedropper.through(line.effects, line.run.color, x, y), blend_in(line.effects)
        choices = [(laid_on(beside, own, blend), beside) for beside in (ground, *_halos(line, ground))]
        readings.append(max(Reading(contrast(ink, beside), ink, beside) for ink, beside in choices))
    return sorted(readings)[(len(readings) - 1) // 3]


def _areas_behind(line: PlacedRun, scene: Scene) -> list[Area]:
    """Down to the first that hides all others, in painting order."""
    found, ink = [], line.ink
    for area in reversed(scene.area_index.near(ink)):
        if area.depth < line.depth and area.box.meets(ink):
            found.append(area)
            if _is_opaque_path(area) and area.box.contains(ink) and area.shows_at(*ink.center):
                break
    return found[::-1]


def _is_opaque_path(area: Area) -> bool:
    if not isinstance(area.part, Path) or not area.part.fill or area.part.fill.alpha < 255:
        return False
    return all(isinstance(e, Shadow) or (isinstance(e, Gradient) and e.is_opaque) for e, _ in area.effects)


def _points(line: PlacedRun, behind: list[Area]) -> list[Point]:
    if all(area.is_flat for area in behind) and all(isinstance(e, Shadow | Fade) for e, _ in line.effects):
        return [line.ink.center]
    is_smooth = all(isinstance(e, Gradient | Shadow | Fade) for area in behind for e, _ in area.effects)
    shares = ON_GRADIENTS if is_smooth and all(area.region for area in behind) else ON_ART
    x, y, width, height = line.run.ink
    return [line.at.point(x + width * across, y + height * down) for across, down in shares]


def _halos(line: PlacedRun, ground: Color) -> Iterator[Color]:
    """What each outline or glow that goes all round the letters makes of the ground beside them."""
    for effect, at in reversed(line.effects):
        if isinstance(effect, Shadow) and not effect.is_inner:
            reach = effect.spread + effect.blur - max(abs(effect.dx), abs(effect.dy))
            if reach * at.scale >= THINNEST_OUTLINE * line.run.size * line.at.scale:
                cover = (GLOW if effect.spread else HAZE) if effect.blur else 1.0
                ground = effect.color.faded(cover).over(ground)
                yield ground
