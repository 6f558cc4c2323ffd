"""What keeps a printed QR code from being scanned."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from math import ceil

from pnp.checks.eyedropper import Eyedropper
from pnp.checks.scene import Area, Scene, is_unclipped
from pnp.drawing.color import WHITE, contrast, luminance
from pnp.drawing.primitives import Origin
from pnp.drawing.regions import region_of
from pnp.drawing.shapes import outline_of

SMALLEST_MODULE = 0.35  # In millimetres: four dots of a 300 dpi printer.
LEAST_CONTRAST = 3.0
USUAL_QUIET_ZONE = 4
MARKER = 7  # The modules along each of the three squares by which a scanner finds the code.


def unscannable_codes(scene: Scene, eyedropper: Eyedropper) -> Iterator[tuple[Origin, str, str]]:
    for area in scene.areas:
        if area.origin and area.origin.is_code and area.region:
            modules = area.region.box.width
            flaw = _too_small(area, modules) or _cut_off(area, modules, scene)
            if flaw := flaw or _covered(area, modules, scene) or _too_faint(area, modules, scene, eyedropper):
                yield area.origin, *flaw


def _too_small(code: Area, modules: float) -> tuple[str, str] | None:
    if code.at.scale >= SMALLEST_MODULE - 1e-3:
        return None
    side = ceil((modules + 2 * USUAL_QUIET_ZONE) * SMALLEST_MODULE)
    hint = f"make the code {side} mm wide or more, shorten its text, or lower its correction"
    return f"is a QR code with modules of {code.at.scale:.2f} mm, which is too fine to print", hint


def _cut_off(code: Area, modules: float, scene: Scene) -> tuple[str, str] | None:
    corners = [code.at.point(x, y) for x, y in product((0.5, modules - 0.5), repeat=2)]
    piece = region_of(outline_of(scene.shape, scene.box))
    if all(piece.holds(*corner) and is_unclipped(code.clips, *corner) for corner in corners):
        return None
    return "is a QR code that is cut off", "move it so that all of it shows"


def _covered(code: Area, modules: float, scene: Scene) -> tuple[str, str] | None:
    """Error correction makes up for a logo in the middle, but not for a hidden marker."""
    near, far = MARKER / 2, modules - MARKER / 2
    markers = [code.at.point(x, y) for x, y in ((near, near), (far, near), (near, far))]
    for area in scene.area_index.near(code.box):
        if area.depth > code.depth and area.is_flat and any(area.shows_at(*point) for point in markers):
            fill = getattr(area.part, "fill", None)
            if fill and fill.alpha > 127:
                return "is a QR code with a corner under a shape", "put the code after that shape, or move it"
    return None


def _too_faint(code: Area, modules: float, scene: Scene, eyedropper: Eyedropper) -> tuple[str, str] | None:
    """It is judged across the code and just outside it, where the quiet zone must be light too."""
    behind = sorted(
        (area for area in scene.area_index.near(code.box.grown(code.at.scale)) if area.depth < code.depth),
        key=lambda area: area.depth,
    )
    own = eyedropper.color_of(code, *code.at.point(MARKER / 2, MARKER / 2))
    for x, y in product((-0.5, modules / 4, modules / 2, modules * 3 / 4, modules + 0.5), repeat=2):
        ground = eyedropper.color_among(behind, *code.at.point(x, y), WHITE)
        ink = own.over(ground)
        hint = "give it a dark color, a light fill and a quiet_zone"
        if (ratio := contrast(ink, ground)) < LEAST_CONTRAST:
            return f"is a faint QR code: {ink.hex} on {ground.hex} has a contrast of {ratio:.1f}", hint
        if luminance(ink) > luminance(ground):
            return "is a light QR code on a dark ground, which some scanners cannot read", hint
    return None
