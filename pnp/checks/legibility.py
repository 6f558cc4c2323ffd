"""What would print, but badly: text that is too small, too faint, hidden or too near the cut; blurry art."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil, hypot

from pnp.checks.contrast import LEAST_CONTRAST, reading_of
from pnp.checks.eyedropper import Eyedropper, blend_in
from pnp.checks.scanning import unscannable_codes
from pnp.checks.scene import Area, PlacedRun, Scene, is_unclipped
from pnp.drawing.areas import area_of, area_within
from pnp.drawing.box_index import BoxIndex
from pnp.drawing.geometry import Point
from pnp.drawing.primitives import Drawing, Image, Origin, Path
from pnp.drawing.regions import region_of
from pnp.drawing.shapes import outline_of
from pnp.model.game import Component
from pnp.model.length import PT
from pnp.model.picture import LEAST_DPI
from pnp.model.shape import RECT, Shape
from pnp.template.faults import Fault
from pnp.template.pictures import Pictures
from pnp.text.style import SMALLEST_TEXT

SAFE_MARGINS = {"card": 3.0, "board": 2.0, "sheet": 2.0, "token": 1.0, "die": 1.0, "divider": 1.0}
BRUSH = 0.15  # Text boxes may share this much before their ink meets.
OPAQUE = 230  # Text cannot be read through a fill with this much alpha.
Flaw = tuple[Origin, str, str]  # What is at fault, what is wrong with it, and a hint.


def small_text(scene: Scene) -> Iterator[Flaw]:
    for line in scene.lines:
        size = line.run.size * hypot(line.at.c, line.at.d)  # Narrowed letters keep their height.
        if size < SMALLEST_TEXT - 1e-3:
            hint = "6 pt is the least that reads well: shorten it, or give it more room or a larger size"
            yield line.origin, f"prints at {size / PT:.3g} pt", hint


def unsafe_text(scene: Scene) -> Iterator[Flaw]:
    if not scene.safe_margin:
        return
    safe = scene.box.grown(0.05 - scene.safe_margin)
    shape = scene.shape
    outline = () if shape.fills_its_box else outline_of(shape, scene.box, 0.05 - scene.safe_margin)

    def is_within(line: PlacedRun) -> bool:
        corners = [line.at.point(*corner) for corner in line.run.ink.corners]
        if shape.path or shape.holes:  # A bay or a hole may lie between the corners.
            return bool(area_of(outline).covers(area_within(corners)))
        return all(region_of(outline).holds(*corner) for corner in corners)

    for line in scene.lines:
        if not safe.contains(line.ink) or not (shape.fills_its_box or is_within(line)):
            hint = f"a cut may stray: keep text {scene.safe_margin:g} mm inside the edge"
            yield line.origin, "is outside the safe area", hint


def overlapping_text(scene: Scene) -> Iterator[Flaw]:
    earlier: BoxIndex[PlacedRun] = BoxIndex(scene.box, len(scene.lines))
    for line in scene.lines:
        top, bottom = line.ink.y + BRUSH, line.ink.bottom - BRUSH
        for under in earlier.near(line.ink):
            ink = under.ink
            if ink.y >= bottom or ink.y + ink.height <= top:
                continue
            is_other_text = under.origin != line.origin or ink == line.ink
            if is_other_text and line.ink.shared(ink).width > BRUSH and _meet(line, under):
                yield (
                    line.origin,
                    f"overlaps the text '{under.run.text[:30]}'",
                    "move one, or put both in a column",
                )
        earlier.add(line.ink, line)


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


def faint_text(scene: Scene, eyedropper: Eyedropper) -> Iterator[Flaw]:
    for line in scene.lines:
        ratio, ink, ground = reading_of(line, scene, eyedropper)
        if ratio < LEAST_CONTRAST:
            hint = f"make it {LEAST_CONTRAST:g} or more with 'color: on <fill>', or add an outline"
            predicate = f"is hard to read: {ink.hex} on {ground.hex} has a contrast of {ratio:.1f}"
            yield line.origin, predicate, hint


def covered_text(scene: Scene, eyedropper: Eyedropper) -> Iterator[Flaw]:
    for line in scene.lines:
        if line.clips and _is_cut_off(line):
            yield (
                line.origin,
                "is cut off by a clip",
                "move it inside its cell, or the element that has clip: yes",
            )
        for area in scene.area_index.near(line.ink):
            if area.depth > line.depth and _covers(area, line, eyedropper):
                what = "picture" if isinstance(area.part, Image) else "shape"
                where = f" at {area.origin.span}" if area.origin and area.origin.span else ""
                hint = f"the {what}{where} is drawn later: put the text after it, or move one of them"
                yield line.origin, f"is hidden under a {what}", hint
                break


def _is_cut_off(line: PlacedRun) -> bool:
    for region, at in line.clips:
        corners = (at.undo(*line.at.point(*corner)) for corner in line.run.ink.corners)
        if not all(region.holds(*corner) for corner in corners):
            return any(not is_unclipped(line.clips, *point) for letter in _letters(line) for point in letter)
    return False


def _covers(area: Area, line: PlacedRun, eyedropper: Eyedropper) -> bool:
    """Whether it hides most of some letter. A line struck through a text does not."""
    part = area.part
    if not area.box.meets(line.ink) or isinstance(part, Drawing):
        return False

    def hides(point: Point) -> bool:
        return area.shows_at(*point) and eyedropper.color_of(area, *point).alpha >= OPAQUE

    return blend_in(area.effects) == "normal" and any(
        hides(high) and hides(low) for high, low in _letters(line)
    )


def _letters(line: PlacedRun) -> Iterator[tuple[Point, Point]]:
    """A high and a low point in about each letter of a line."""
    ink = line.run.ink
    count = max(ceil(ink.width / ink.height), 1) if ink.height else 1
    for number in range(count):
        x = ink.x + ink.width * (number + 0.5) / count
        yield line.at.point(x, ink.y + ink.height / 4), line.at.point(x, ink.bottom - ink.height / 4)


def off_piece(scene: Scene) -> Iterator[Flaw]:
    """An icon may run over the edge as an ornament, but not with its middle."""
    outline = outline_of(scene.shape._replace(holes=()), scene.box) if scene.shape.path else ()
    piece = region_of(outline) if outline else scene.box
    for area in scene.areas:
        is_named = area.origin is not None and area.origin.content and not isinstance(area.part, Path)
        if area.origin and is_named and not piece.holds(*area.box.center):
            is_backdrop = area.box.holds(*scene.box.center)
            if not is_backdrop:
                yield (
                    area.origin,
                    "lies off the piece",
                    "move it, or put its element in a row, which shares out the room",
                )


def blurry_art(scene: Scene) -> Iterator[Flaw]:
    for image, origin, at, *_ in scene.areas:
        if isinstance(image, Image) and origin and not image.picture.vector:
            if image.is_slice and (image.crop.x or image.crop.y):
                continue  # A frame is judged by its first corner, as the rest is meant to stretch.
            dpi = image.picture.width * image.crop.width / (image.box.width * at.scale / 25.4)
            if dpi < LEAST_DPI - 0.5:
                hint = f"for sharp print, use a picture {image.picture.width * 300 / dpi:.0f} pixels wide"
                yield origin, f"prints at {dpi:.0f} dpi, and will look blurry", hint


def legibility_checks(eyedropper: Eyedropper) -> dict[str, Callable[[Scene], Iterator[Flaw]]]:
    return {
        "small-text": small_text,
        "safe-area": unsafe_text,
        "text-overlap": overlapping_text,
        "covered-text": partial(covered_text, eyedropper=eyedropper),
        "off-piece": off_piece,
        "low-contrast": partial(faint_text, eyedropper=eyedropper),
        "low-dpi": blurry_art,
        "hard-to-scan": partial(unscannable_codes, eyedropper=eyedropper),
    }


class Inspector:
    """Runs all of these checks on a drawing. One serves a whole game, as it remembers what pieces share."""

    def __init__(self, pictures: Pictures) -> None:
        self.checks = legibility_checks(Eyedropper(pictures))

    def inspect(
        self, drawing: Drawing, component: Component | None = None, shape: Shape = RECT
    ) -> tuple[Fault, ...]:
        """A drawing that is a side of a component's piece has a safe area too."""
        margin = SAFE_MARGINS.get(component.kind, 0.0) if component else 0.0
        scene = Scene(drawing.children, drawing.box, shape, margin)
        return tuple(
            [Fault("warning", code, *flaw) for code, check in self.checks.items() for flaw in check(scene)]
        )
