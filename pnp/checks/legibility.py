"""What would print, but badly: text too small, too faint, too near the cut or on other text; blurry art."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pnp.drawing.color import WHITE, Color, contrast
from pnp.drawing.geometry import Box, Transform
from pnp.drawing.outlines import contours_of, encloses, shape_outline
from pnp.drawing.primitives import Drawing, GlyphRun, Image, Origin, Path, Primitive, walk
from pnp.layout.blame import Blame
from pnp.model.length import PT
from pnp.model.picture import LEAST_DPI

SMALLEST_TEXT = 6 * PT
LEAST_CONTRAST = 3.0
SAFE_MARGINS = {"card": 3.0, "board": 2.0, "sheet": 2.0, "token": 1.0, "die": 1.0}
BRUSH = 0.15  # Text boxes may share this much before their ink meets.


class PlacedRun(NamedTuple):
    run: GlyphRun
    origin: Origin
    at: Transform
    ink: Box
    depth: int  # How many parts were painted before it.


class Scene(NamedTuple):
    drawing: Drawing
    parts: list[tuple[Primitive, Transform]]
    lines: list[PlacedRun]
    shape: str
    safe_margin: float


Finding = tuple[Origin, str, str]  # What is at fault, the fault, and a hint.


def small_text(scene: Scene) -> Iterator[Finding]:
    for line in scene.lines:
        if (size := line.run.size * line.at.scale) < SMALLEST_TEXT - 1e-3:
            hint = "6 pt is the least that reads well: shorten it, or give it more room or a larger size"
            yield line.origin, f"prints at {size / PT:.3g} pt", hint


def unsafe_text(scene: Scene) -> Iterator[Finding]:
    if not scene.safe_margin:
        return
    safe = scene.drawing.box.grown(0.05 - scene.safe_margin)
    contours = contours_of(shape_outline(scene.shape, safe))[0] if scene.shape != "rect" else None
    for line in scene.lines:
        inside = safe.holds(line.ink.x, line.ink.y) and safe.holds(line.ink.right, line.ink.bottom)
        if not inside or (
            contours and not all(encloses(contours, *line.at.point(*c)) for c in line.run.ink.corners)
        ):
            hint = f"a cut may stray: keep text {scene.safe_margin:g} mm inside the edge"
            yield line.origin, "is outside the safe area", hint


def overlapping_text(scene: Scene) -> Iterator[Finding]:
    lines = sorted(scene.lines, key=lambda line: line.ink.y)
    for index, line in enumerate(lines):
        bottom = line.ink.bottom - BRUSH
        for later in range(index + 1, len(lines)):
            other = lines[later]
            if other.ink.y >= bottom:
                break
            if (
                other.origin is not line.origin
                and line.ink.shared(other.ink).width > BRUSH
                and _meet(line, other)
            ):
                under, over = sorted((line, other), key=lambda found: found.depth)
                yield (
                    over.origin,
                    f"overlaps the text '{under.run.text[:30]}'",
                    "move one, or put both in a column",
                )


def _meet(first: PlacedRun, second: PlacedRun) -> bool:
    """Whether two boxes, which may be turned, share any ground: no side of either parts them."""
    shapes = [
        [line.at.point(*corner) for corner in line.run.ink.grown(-BRUSH / 2).corners]
        for line in (first, second)
    ]
    for x, y in (axis for line in (first, second) for axis in (line.at[0:2], line.at[2:4])):
        one, two = ([px * x + py * y for px, py in shape] for shape in shapes)
        if max(one) <= min(two) or max(two) <= min(one):
            return False
    return True


def faint_text(scene: Scene) -> Iterator[Finding]:
    grounds = [
        (depth, part, at, at.box(box))
        for depth, (part, at) in enumerate(scene.parts)
        if (box := _extent(part))
    ]
    for line in scene.lines:
        ground = _color_at(*line.ink.center, [ground for ground in grounds if ground[0] < line.depth])
        if ground and (ratio := contrast(line.run.color.over(ground), ground)) < LEAST_CONTRAST:
            fault = f"is hard to read: {line.run.color.hex} on {ground.hex} has a contrast of {ratio:.1f}"
            yield (
                line.origin,
                fault,
                f"make it {LEAST_CONTRAST:g} or more; 'color: on <fill>' picks an ink that reads",
            )


def _color_at(x: float, y: float, grounds: list[tuple[int, Primitive, Transform, Box]]) -> Color | None:
    """None where a picture shows, which is no flat fill."""
    ground, veils = WHITE, []
    for _, part, at, box in reversed(grounds):
        if not box.holds(x, y):
            continue
        if type(part) is not Path or part.fill is None:
            return None
        if encloses(contours_of(part.outline)[0], *at.undo(x, y), part.even_odd):
            veils.append(part.fill)
            if part.fill.alpha == 255:
                break
    for veil in reversed(veils):
        ground = veil.over(ground)
    return ground


def _extent(part: Primitive) -> Box | None:
    if type(part) is Path:
        return contours_of(part.outline)[1] if part.fill and part.outline else None
    return part.box if isinstance(part, Image | Drawing) else None


def blurry_art(scene: Scene) -> Iterator[Finding]:
    for image, at in scene.parts:
        if type(image) is Image and image.origin and not image.picture.vector:
            dpi = image.picture.width * image.crop.width / (image.box.width * at.scale / 25.4)
            if dpi < LEAST_DPI - 0.5:
                hint = f"for sharp print, use a picture {image.picture.width * 300 / dpi:.0f} pixels wide"
                yield image.origin, f"prints at {dpi:.0f} dpi, and will look blurry", hint


LEGIBILITY: dict[str, Callable[[Scene], Iterator[Finding]]] = {
    "small-text": small_text,
    "safe-area": unsafe_text,
    "text-overlap": overlapping_text,
    "low-contrast": faint_text,
    "low-dpi": blurry_art,
}


def check_drawing(drawing: Drawing, blame: Blame, shape: str = "rect", safe_margin: float = 0.0) -> None:
    parts = list(walk(drawing.children))
    lines = [
        PlacedRun(run, run.origin, at, at.box(run.ink), depth)
        for depth, (run, at) in enumerate(parts)
        if type(run) is GlyphRun and run.origin and not run.text.isspace()
    ]
    scene = Scene(drawing, parts, lines, shape, safe_margin)
    for code, check in LEGIBILITY.items():
        for origin, fault, hint in check(scene):
            blame.add("warning", code, origin, fault, hint)
