"""Any drawing in black and white: large fills become outlines, art goes, and small marks stay solid."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple, assert_never

from pnp.drawing.box_index import BoxIndex
from pnp.drawing.color import BLACK, WHITE, Color, contrast, luminance
from pnp.drawing.effects import Blur, Curve, Fade, Gradient, Shadow
from pnp.drawing.geometry import IDENTITY, Box, Point, Transform
from pnp.drawing.net_lines import CUT_LINES
from pnp.drawing.outlines import rectangle
from pnp.drawing.primitives import Drawing, GlyphRun, Group, Image, Mask, Path, Primitive, Slot, Texture
from pnp.drawing.regions import region_of
from pnp.drawing.walks import walk

GREY, PALE = Color(150, 150, 150), Color(200, 200, 200)
SOLID = 6.5  # A filled shape up to this size is a pip or an icon, and filled or empty may be the fact.
THIN = 0.5
ICON = 14.0  # A picture up to this size is a symbol, not art.
HAIRLINE, THICKEST = 0.15, 0.3
RECTANGLE, STRIPE = 5, 20.0  # Steps and height of a pale band behind text, which needs no outline.
TEXTURE_COVER = 0.99  # A texture may have gaps, so it must hide nothing.
FAINT = 0.4  # Shapes and icons with less opacity are ornament.
STANDS_OUT, SHOWS = 1.9, 1.12  # Contrasts with the ground.


class Ground(NamedTuple):
    was: Color = WHITE
    now: Color = WHITE

    @property
    def ink(self) -> Color:
        return BLACK if self.now == WHITE else WHITE


class LowInk:
    def __init__(self) -> None:
        self._known: dict[tuple[Drawing, Ground, float, bool], Drawing] = {}

    def of(self, drawing: Drawing) -> Drawing:
        """A piece that is nothing but a picture keeps it."""
        wordless = not any(type(part) is GlyphRun for part, _ in walk(drawing.children, deep=True))
        return self.inner(drawing, Ground(), 1.0, wordless)

    def inner(self, drawing: Drawing, ground: Ground, scale: float, keep_art: bool) -> Drawing:
        key = drawing, ground, round(scale, 2), keep_art
        if key not in self._known:
            parts = _Pass(self, drawing, ground, key[2] or 0.01, keep_art).parts(drawing.children, IDENTITY)
            self._known[key] = Drawing(drawing.width, drawing.height, parts)
        return self._known[key]


class _Pass:
    """Goes through one drawing in painting order, and remembers what each fill has become."""

    def __init__(self, whole: LowInk, drawing: Drawing, ground: Ground, scale: float, keep_art: bool) -> None:
        self._whole, self._base, self._scale, self._keep_art = whole, ground, scale, keep_art
        self._outline: Color | None = None  # Of the parts that are being gone through.
        count = sum(1 for _ in walk(drawing.children))
        self._fills: BoxIndex[tuple[Box, Path, Transform, Ground]] = BoxIndex(drawing.box, count)

    def parts(self, parts: Iterable[Primitive], at: Transform) -> tuple[Primitive, ...]:
        return tuple(new for part in parts for new in self._part(part, at))

    def _ground(self, point: Point) -> Ground:
        for box, path, at, ground in reversed(self._fills.near(Box(*point, 0.0, 0.0))):
            if box.holds(*point) and region_of(path.outline, path.even_odd).holds(*at.undo(*point)):
                return ground
        return self._base

    def _part(self, part: Primitive, at: Transform) -> list[Primitive]:
        match part:
            case Group():
                return self._group(part, at)
            case GlyphRun():
                return [part._replace(color=self._ground(at.point(*part.ink.center)).ink)]
            case Drawing():
                ground = self._ground(at.point(*part.box.center))
                if self._outline and _is_lost_on(part, ground.was):
                    ground = ground._replace(was=self._outline.over(ground.was))
                return [self._whole.inner(part, ground, self._scale * at.scale, self._keep_art)]
            case Image():
                return self._picture(part, at)
            case Path():
                return [self._path(part, at)] if part.outline else []
            case Slot():
                return []
            case _:
                assert_never(part)

    def _group(self, group: Group, at: Transform) -> list[Primitive]:
        """Paints, shadows and opacity go. Without them a group is drawn in flat colours."""
        effect, children = group.effect, group.children
        if group.origin and group.origin.is_code:  # It scans only while its modules are solid.
            paths = [part for part in children if isinstance(part, Path)]
            ground = [path._replace(fill=WHITE) for path in paths[:-1]]
            return [group._replace(children=(*ground, paths[-1]._replace(fill=BLACK)))]
        match effect:
            case None | Curve() | Mask():
                return [group._replace(children=self.parts(children, group.transform.then(at)))]
            case Shadow() if _is_outline(effect):
                return self._outlined(children, effect.color, at)
            case Shadow() | Blur():
                opacity = 1.0
            case Fade():
                opacity = effect.opacity if effect.blend == "normal" else 0.0
            case Gradient():
                # A fade has no edge to outline.
                opacity = min(stop.color.alpha for stop in effect.stops) / 255
            case Texture():
                opacity = TEXTURE_COVER
            case _:
                assert_never(effect)
        if isinstance(effect, Fade) and self._keep_art:
            return [group._replace(children=self.parts(children, at))]
        if opacity < 1:
            children = tuple(_see_through(children, opacity, is_paint=not isinstance(effect, Fade)))
        return list(self.parts(children, at))

    def _outlined(self, parts: Iterable[Primitive], outline: Color, at: Transform) -> list[Primitive]:
        """An outline sets an icon off from a ground of its own colour, so the icon must still show."""
        before, self._outline = self._outline, outline
        plain = list(self.parts(parts, at))
        self._outline = before
        return plain

    def _picture(self, image: Image, at: Transform) -> list[Primitive]:
        scale, ground = self._scale * at.scale, self._ground(at.point(*image.box.center))
        if image.origin and not self._keep_art and (image.is_slice or max(image.box[2:]) * scale > ICON):
            return []
        if image.picture.vector and image.picture.vector.takes_color:
            return [image._replace(color=ground.ink)]
        # It may be white itself, and made for a dark ground.
        return (
            [Path(rectangle(image.box), GREY), image]
            if luminance(ground.was) < 0.2 and not self._keep_art
            else [image]
        )

    def _path(self, path: Path, at: Transform) -> Path:
        box, scale = at.box(region_of(path.outline).box), self._scale * at.scale or 1.0
        ground = self._ground(box.center)
        small = max(box[2:]) * self._scale <= SOLID
        fill, stroke, width = None, None, HAIRLINE / scale
        if path.fill:
            was = path.fill.over(ground.was)
            difference = contrast(was, ground.was)
            solid = difference >= STANDS_OUT and (small or min(box[2:]) * self._scale <= THIN)
            fill = ground.ink if solid else None if path.fill.alpha < 255 else ground.now if small else WHITE
            stripe = len(path.outline) == RECTANGLE and box.height < STRIPE < box.width
            if not solid and difference >= (STANDS_OUT if stripe else SHOWS):
                stroke = BLACK if difference >= STANDS_OUT and max(box[2:]) * self._scale < ICON * 2 else GREY
            self._fills.add(box, (box, path, at, Ground(was, fill or ground.now)))
        if path.stroke:
            is_of_text = bool(path.origin and path.origin.box)  # An underline, or a line through words.
            stands_out = contrast(path.stroke.over(ground.was), ground.was) >= STANDS_OUT
            stroke = ground.ink if stands_out or is_of_text or path.origin == CUT_LINES else PALE
            width = path.stroke_width if small else min(path.stroke_width, THICKEST / scale)
            if path.origin and path.origin.is_river:
                stroke, width = GREY, path.stroke_width
        return path._replace(
            fill=fill, stroke=stroke, stroke_width=width, dash=path.dash if path.stroke else ()
        )


def _is_outline(shadow: Shadow) -> bool:
    return shadow.spread > 0 and not shadow.blur and not shadow.is_inner


def _is_lost_on(icon: Drawing, ground: Color) -> bool:
    fills = (part.fill for part, _ in walk(icon.children) if isinstance(part, Path) and part.fill)
    return all(contrast(fill.over(ground), ground) < STANDS_OUT for fill in fills)


def _see_through(parts: Iterable[Primitive], opacity: float, is_paint: bool) -> Iterator[Primitive]:
    """Fills become translucent, so that they hide nothing. Text always stays, and so does a painted icon."""
    for part in parts:
        if isinstance(part, Group):
            yield part._replace(children=tuple(_see_through(part.children, opacity, is_paint)))
        elif isinstance(part, GlyphRun | Slot) or (is_paint and isinstance(part, Drawing)):
            yield part
        elif isinstance(part, Path) and opacity >= FAINT:
            yield part._replace(fill=part.fill and part.fill.faded(opacity))
        elif opacity >= FAINT:
            yield part
