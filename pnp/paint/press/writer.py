"""Pages to a PDF/X-1a file. Each has up to three layers: a picture, covered text, and shapes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

import numpy as np

from pnp.drawing.color import Color, InkColor
from pnp.drawing.effects import Gradient, Stops, color_among
from pnp.drawing.geometry import Box, Transform, around
from pnp.drawing.glyphs import EMBOLDEN, Font, FontId
from pnp.drawing.lettering import placed_glyphs
from pnp.drawing.outlines import Outline, Step
from pnp.drawing.primitives import Drawing, GlyphRun, Group, Origin, Path
from pnp.model.content import Spooled
from pnp.model.length import PT
from pnp.paint.pdf_streams import outline_code, transform_code
from pnp.paint.press.file import PdfxFile
from pnp.paint.press.flatten import (
    PlacedPart,
    colors_of,
    is_lettering,
    lettering_outline,
    opened,
    redrawn,
    split_page,
)
from pnp.paint.press.overprint import InkMap
from pnp.paint.press.plates import make_plates, raster_for
from pnp.paint.press.separation import Inks, Press, ink_totals
from pnp.paint.simplify import plain_fill

SPREAD = 0.16  # Two pixels, by which the picture of covered text passes the outlines that clip it.
LARGEST_OVERPRINT = 24 * PT  # Art would show through larger letters.
FINE_LINE, SMALL_SHAPE = 0.6, 8.0  # Up to these sizes, a line or an icon is inked as text is.
GRADIENT_STEPS = 1024
SOLID_BLACK = (0.0, 0.0, 0.0, 1.0)
OVERPRINT = "/ExtGState<</Over<</Type/ExtGState/OP true/op true/OPM 1>>>>"


def paint_press(
    pages: Iterable[Drawing],
    bleed: float,
    title: str,
    press: Press,
    on_color: Callable[[Color, Origin | None], None],
) -> Spooled:
    """`on_color` hears of each colour that is used, with its place."""
    file = PdfxFile()
    shared = _Shared(file, press)
    contents: dict[str, str] = {}
    for drawing in pages:
        if drawing.digest not in contents:
            layers = split_page(drawing)
            for leaf in (*opened(layers.ground), *layers.shapes):
                for color in colors_of(leaf.part):
                    on_color(color, leaf.origin)
            page = _PageWriter(shared, press, drawing.box)
            page.paint_ground(layers.ground)
            page.paint_shapes(layers.shapes, layers.ground)
            stream = file.add("", "\n".join(page.code).encode())
            contents[drawing.digest] = f"/Contents {stream}/Resources {file.add(page.resources())}"
        file.add_page(drawing.box, drawing.box.grown(-bleed), contents[drawing.digest])
    return file.finish(title, press)


class _Shared:
    """The objects that many pages use. Each is written once."""

    def __init__(self, file: PdfxFile, press: Press) -> None:
        self._file, self._press = file, press
        self._glyphs: dict[tuple[FontId, int, bool], str] = {}
        self._shadings: dict[tuple[Stops, bool], tuple[str, float]] = {}
        self._pictures: dict[tuple[str, bool], tuple[str, np.ndarray]] = {}

    def glyph(self, font: Font, glyph: int) -> str:
        """A form with no colour of its own. Text is outlines, because some shops refuse CID fonts."""
        key = font.id, glyph, bool(font.embolden)
        if key not in self._glyphs:
            outline = font.typeface.outline(glyph)
            # In thousandths of an em, as some readers round a form's box to whole units.
            steps = " ".join(_in_thousandths(outline))
            code = f"{EMBOLDEN * 1000:.1f} w {steps} B" if font.embolden else f"{steps} f"
            reach = round(1000 * max(abs(n) for _, numbers in outline for n in numbers)) + 200
            entries = f"/Type/XObject/Subtype/Form/BBox[{-reach} {-reach} {reach} {reach}]/Resources<<>>"
            self._glyphs[key] = self._file.add(entries, code.encode())
        return self._glyphs[key]

    def shading(self, gradient: Gradient) -> tuple[str, float]:
        """Also the most coloured ink in it. Each step is converted, so that it runs as it does on screen."""
        key = gradient.stops, gradient.is_radial
        if key not in self._shadings:
            steps = [color_among(gradient.stops, n / (GRADIENT_STEPS - 1)) for n in range(GRADIENT_STEPS)]
            exact = _exact(stop.color for stop in gradient.stops)
            levels = self._press.separate(np.array([color[:3] for color in steps], np.uint8), exact)
            if all(isinstance(stop.color, InkColor) for stop in gradient.stops):
                levels = (np.array([self._press.inks(color) for color in steps]) * 255).astype(np.uint8)
            function = self._file.add(
                f"/FunctionType 0/Domain[0 1]/Range[0 1 0 1 0 1 0 1]/Size[{GRADIENT_STEPS}]/BitsPerSample 8",
                levels.tobytes(),
            )
            shape = "3/Coords[0 0 0 0 0 1]" if gradient.is_radial else "2/Coords[0 0 1 0]"
            entries = f"/ShadingType {shape}/ColorSpace/DeviceCMYK/Extend[true true]/Function {function}"
            self._shadings[key] = self._file.add(entries), float(ink_totals(levels[:, :3]).max()) / 255
        return self._shadings[key]

    def picture(
        self, ground: list[PlacedPart], boxes: list[Box], is_text: bool
    ) -> tuple[str, Box, np.ndarray]:
        box = around([corner for own in boxes for corner in own.corners])
        ground = [leaf for leaf in ground if leaf.box.meets(box)]
        raster, place = raster_for(redrawn(ground, SPREAD if is_text else None), box)
        key = raster.drawing.digest, is_text
        if key not in self._pictures:
            exact = _exact(color for leaf in opened(ground) for color in colors_of(leaf.part))
            bare = raster_for(redrawn(ground, None), box)[0] if is_text else None
            entries, stream, colored = make_plates(raster, self._press, exact, bare)
            self._pictures[key] = self._file.add(entries, stream, compress=False), colored
        reference, colored = self._pictures[key]
        return reference, place, colored


class _PageWriter:
    def __init__(self, shared: _Shared, press: Press, page: Box) -> None:
        self._shared, self._press = shared, press
        self._ink = InkMap(page, press.ink_limit)
        self._objects: dict[str, str] = {}  # Names, by reference.
        self._shadings: dict[str, str] = {}
        self.code = [f"{1 / PT:.7f} 0 0 {-1 / PT:.7f} 0 {page.height / PT:.4f} cm"]

    def resources(self) -> str:
        entries = OVERPRINT
        for kind, used in (("XObject", self._objects), ("Shading", self._shadings)):
            if used:
                entries += f"/{kind}<<{''.join(f'{name} {reference}' for reference, name in used.items())}>>"
        return entries

    def paint_ground(self, ground: list[PlacedPart]) -> None:
        """One picture, so that there is no seam. Its text is a second, seen through the letters."""
        if boxes := [leaf.box for leaf in ground if not is_lettering(leaf.part)]:
            self.code.append(self._picture(ground, boxes, is_text=False))
        if covered := [leaf for leaf in opened(ground) if is_lettering(leaf.part)]:
            picture = self._picture(ground, [leaf.box.grown(SPREAD) for leaf in covered], is_text=True)
            by_clips: defaultdict[tuple[Outline, ...], list[Step]] = defaultdict(list)
            for leaf in covered:
                by_clips[leaf.clips] += lettering_outline(leaf)
            for clips, steps in by_clips.items():
                if steps:
                    self.code.append(
                        f"q {_clipped(clips)}{outline_code.__wrapped__(tuple(steps))} W n {picture} Q"
                    )

    def paint_shapes(self, shapes: list[PlacedPart], ground: list[PlacedPart]) -> None:
        broad: defaultdict[Color, list[Box]] = defaultdict(list)
        for leaf in (*ground, *(leaf for leaf in shapes if not _is_fine(leaf))):
            for color in colors_of(leaf.part) if not is_lettering(leaf.part) else ():
                broad[color].append(leaf.box)
        for leaf in shapes:
            part = leaf.part
            if isinstance(part, GlyphRun):
                code = self._text(part, leaf)
            elif isinstance(part, Path):
                # A detail that touches an area of its own colour must have the same inks.
                joins = (leaf.box.meets(box) for color in colors_of(part) for box in broad[color])
                code = self._path(part, leaf, is_lettering(part) or (_is_fine(leaf) and not any(joins)))
            else:
                assert isinstance(part, Group)
                code = self._gradient(part, leaf)
            self.code.append(f"q {_clipped(leaf.clips)}{transform_code(leaf.at)} {code} Q Q")

    def _picture(self, ground: list[PlacedPart], boxes: list[Box], is_text: bool) -> str:
        reference, box, colored = self._shared.picture(ground, boxes, is_text)
        self._ink.add_picture(box, colored)
        at = Transform(box.width, 0.0, 0.0, -box.height, box.x, box.bottom)
        return f"{transform_code(at)} {_named(self._objects, reference)} Do Q"

    def _text(self, run: GlyphRun, leaf: PlacedPart) -> str:
        font, inks = run.words[0].font, self._press.inks(run.color, is_text=True)
        code = [f"{_levels(inks)} k {_levels(inks)} K" if font.embolden else f"{_levels(inks)} k"]
        is_small = run.size * leaf.at.scale <= LARGEST_OVERPRINT
        if inks == SOLID_BLACK and is_small and self._ink.has_room_for_black(leaf.box):
            code.append("/Over gs")
        self._ink.add_shape(leaf, sum(inks[:3]))
        for glyph, at in placed_glyphs(run):
            name = _named(self._objects, self._shared.glyph(font, glyph))
            size = f"{at.a / 1000:.7f} 0 {at.c / 1000:.7f} {at.d / 1000:.7f}"
            code.append(f"q {size} {at.e + 0.0:.3f} {at.f + 0.0:.3f} cm {name} Do Q")
        return "\n".join(code)

    def _path(self, path: Path, leaf: PlacedPart, is_text: bool) -> str:
        fill = self._press.inks(path.fill, is_text) if path.fill and path.fill.alpha else None
        has_stroke = path.stroke and path.stroke.alpha and path.stroke_width
        stroke = self._press.inks(path.stroke, is_text) if path.stroke and has_stroke else None
        self._ink.add_shape(leaf, max(sum(inks[:3]) for inks in (fill, stroke) if inks))
        state = f"{_levels(fill)} k " if fill else ""
        if stroke:
            state += f"{_levels(stroke)} K {path.stroke_width:.4f} w " + ("1 J 1 j " if path.round else "")
            state += f"[{' '.join(f'{length + 0.0:.3f}' for length in path.dash)}]0 d " if path.dash else ""
        operator = "S" if not fill else ("B" if stroke else "f") + ("*" if path.even_odd else "")
        return f"{state}{outline_code(path.outline)} {operator}"

    def _gradient(self, group: Group, leaf: PlacedPart) -> str:
        path, gradient = plain_fill(group), group.effect
        assert path and isinstance(gradient, Gradient)
        reference, colored = self._shared.shading(gradient)
        self._ink.add_shape(leaf._replace(part=path), colored)
        clip = f"{outline_code(path.outline)} {'W*' if path.even_odd else 'W'} n"
        return f"{clip} {transform_code(gradient.transform)} {_named(self._shadings, reference)} sh Q"


def _is_fine(leaf: PlacedPart) -> bool:
    if not isinstance(path := leaf.part, Path):
        return False
    is_line = path.fill is None and path.stroke_width * leaf.at.scale <= FINE_LINE
    return is_line or max(leaf.box[2:]) <= SMALL_SHAPE or min(leaf.box[2:]) <= FINE_LINE


def _exact(colors: Iterable[Color]) -> list[InkColor]:
    return list(dict.fromkeys(solid for color in colors if isinstance(solid := color.opaque, InkColor)))


def _named(names: dict[str, str], reference: str) -> str:
    return names.setdefault(reference, f"/R{reference.partition(' ')[0]}")


def _clipped(clips: Iterable[Outline]) -> str:
    return "".join(f"{outline_code(clip)} W n " for clip in clips)


def _in_thousandths(outline: Outline) -> Iterator[str]:
    for verb, numbers in outline:
        yield from (f"{number * 1000 + 0.0:.1f}" for number in numbers)
        yield "h" if verb == "Z" else verb.lower()


@lru_cache(maxsize=1024)
def _levels(inks: Inks) -> str:
    # Down, to keep within the limit.
    return " ".join(f"{int(ink * 10_000 + 1e-6) / 10_000:g}" for ink in inks)
