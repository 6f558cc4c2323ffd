"""Adds the parts of a drawing to an SVG document. Letters are shapes, so it needs none of our fonts."""

from __future__ import annotations

import base64
import io
import re
from collections.abc import Callable, Hashable, Iterable
from itertools import groupby
from typing import TYPE_CHECKING, Any, assert_never

import svgwrite

from pnp.drawing.bounds import bounds_of
from pnp.drawing.color import Color
from pnp.drawing.effects import Blur, Curve, Fade, Gradient, Shadow
from pnp.drawing.geometry import IDENTITY, Box, Transform
from pnp.drawing.glyphs import EMBOLDEN
from pnp.drawing.lettering import placed_glyphs
from pnp.drawing.outlines import Outline
from pnp.drawing.primitives import Drawing, GlyphRun, Group, Image, Mask, Path, Primitive, Slot, Texture
from pnp.drawing.walks import art_scale
from pnp.paint.art import ArtRequest, Jpeg, render_art, request_for
from pnp.paint.blur_request import BlurRequest, blur_request
from pnp.paint.simplify import plain_fill, simplified

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

PDF_MITER_LIMIT = 10
NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def svg_document(view: Box, width: str, height: str) -> Any:
    box = " ".join(f"{number:g}" for number in view)
    return svgwrite.Drawing(size=(width, height), viewBox=box, debug=False, stroke_miterlimit=PDF_MITER_LIMIT)


def _numbers(numbers: Iterable[float], digits: int = 4) -> str:
    return " ".join([f"{round(number, digits) + 0.0:.10g}" for number in numbers])


def path_data(outline: Outline) -> str:
    return "".join(verb + _numbers(numbers) for verb, numbers in outline)


def _matrix(transform: Transform) -> str:
    return f"matrix({_numbers(transform, 5)})"


def _paint_as(role: str, color: Color | None) -> dict[str, str]:
    opacity = {f"{role}-opacity": f"{color.alpha / 255:.3f}"} if color and color.alpha < 255 else {}
    return {role: color.hex if color else "none", **opacity}


class SvgPainter:
    """`blurred` is given from outside, because making a blur's pixels needs a painter itself."""

    def __init__(self, svg: Any, blurred: Callable[[BlurRequest], Pixels]) -> None:
        self._svg, self._blurred = svg, blurred
        self._ids: dict[Hashable, str] = {}

    def paint(self, parts: Iterable[Primitive], scale: float, parent: Any) -> None:
        for part in parts:
            match part:
                case GlyphRun():
                    if part.color.alpha:
                        parent.add(self._text(part))
                case Path():
                    if part.outline:
                        parent.add(self._path(part))
                case Group():
                    self._paint_group(part, scale, parent)
                case Drawing():
                    key = part, art_scale(part, scale)
                    if key not in self._ids:
                        self.paint(part.children, key[1], self._define(key, self._svg.g()))
                    parent.add(self._svg.use(f"#{self._ids[key]}"))
                case Image():
                    parent.add(self._image(part, scale))
                case Slot():
                    pass
                case _:
                    assert_never(part)

    def _paint_group(self, group: Group, scale: float, parent: Any) -> None:
        effect = group.effect
        match effect:
            case None:
                for part in _with_blends_outermost(group) if group.clip else [group]:
                    if part.effect:
                        self._paint_group(part, scale, parent)
                    else:
                        self.paint(part.children, scale * part.transform.scale, parent.add(self._group(part)))
            case Fade():
                blend = {} if effect.blend == "normal" else {"style": f"mix-blend-mode:{effect.blend}"}
                self.paint(
                    group.children, scale, parent.add(self._svg.g(opacity=f"{effect.opacity:.3f}", **blend))
                )
            case Mask():
                mask = self._mask(effect.drawing, scale)
                self.paint(group.children, scale, parent.add(self._svg.g(mask=f"url(#{mask})")))
            case Blur():
                if request := blur_request(Drawing(0.0, 0.0, group.children), effect):
                    parent.add(self._blur(request))
            case Gradient() if path := plain_fill(group):
                rule = {"fill-rule": "evenodd"} if path.even_odd else {}
                parent.add(
                    self._svg.path(path_data(path.outline), fill=f"url(#{self._gradient(effect)})", **rule)
                )
            case Gradient() | Texture() | Shadow() | Curve():
                self.paint(simplified(group), scale, parent)
            case _:
                assert_never(effect)

    def _mask(self, drawing: Drawing, scale: float) -> str:
        key = "mask", drawing, scale
        if key not in self._ids:
            box = [round(number, 3) for number in (bounds_of(drawing.children) or drawing.box).grown(1.0)]
            mask = self._svg.mask(box[:2], box[2:], maskUnits="userSpaceOnUse")
            self.paint(drawing.children, scale, self._define(key, mask))
        return self._ids[key]

    def _gradient(self, gradient: Gradient) -> str:
        if gradient not in self._ids:
            space = {"gradientUnits": "userSpaceOnUse", "gradientTransform": _matrix(gradient.transform)}
            if gradient.is_radial:
                element = self._svg.radialGradient((0, 0), 1, **space)
            else:
                element = self._svg.linearGradient((0, 0), (1, 0), **space)
            for offset, color in gradient.stops:
                element.add_stop_color(f"{offset:.4f}", color.hex, f"{color.alpha / 255:.3f}")
            self._define(gradient, element)
        return self._ids[gradient]

    def _blur(self, request: BlurRequest) -> Any:
        if request not in self._ids:
            self._define_image(request, self._blurred(request))
        return self._use_image(request, request.box)

    def _group(self, group: Group) -> Any:
        element = self._svg.g()
        if group.transform != IDENTITY:
            element["transform"] = _matrix(group.transform)
        if group.clip:
            element["clip-path"] = f"url(#{self._clip(group.clip)})"
        return element

    def _define(self, key: Hashable, element: Any) -> Any:
        element["id"] = self._ids[key] = f"d{len(self._ids)}"
        return self._svg.defs.add(element)

    def _clip(self, outline: Outline) -> str:
        if outline not in self._ids:
            self._define(outline, self._svg.clipPath()).add(self._svg.path(path_data(outline)))
        return self._ids[outline]

    def _path(self, path: Path) -> Any:
        style = _paint_as("fill", path.fill)
        if path.even_odd:
            style["fill-rule"] = "evenodd"
        if path.stroke:
            style |= {**_paint_as("stroke", path.stroke), "stroke-width": _numbers([path.stroke_width])}
            style |= {"stroke-linecap": "round", "stroke-linejoin": "round"} if path.round else {}
            style |= {"stroke-dasharray": _numbers(path.dash)} if path.dash else {}
        return self._svg.path(path_data(path.outline), **style)

    def _text(self, run: GlyphRun) -> Any:
        font = run.words[0].font
        stroke = {**_paint_as("stroke", run.color), "stroke-width": str(EMBOLDEN)} if font.embolden else {}
        group = self._svg.g(
            **_paint_as("fill", run.color), **stroke, **{"aria-label": NOT_XML.sub("", run.text)}
        )
        for glyph, at in placed_glyphs(run):
            if (font.id, glyph) not in self._ids:
                self._define((font.id, glyph), self._svg.path(path_data(font.typeface.outline(glyph))))
            group.add(self._svg.use(f"#{self._ids[font.id, glyph]}", transform=_matrix(at)))
        return group

    def _image(self, image: Image, scale: float) -> Any:
        request = request_for(image, scale)
        if request not in self._ids:
            self._define_image(request, render_art(request))
        return self._use_image(request, request.box(image.box))

    def _define_image(self, request: ArtRequest | BlurRequest, art: Jpeg | Pixels) -> None:
        kind, data = ("jpeg", io.BytesIO(art.data)) if isinstance(art, Jpeg) else ("png", io.BytesIO())
        if not isinstance(art, Jpeg):
            art.save(data, "PNG")
        address = f"data:image/{kind};base64,{base64.b64encode(data.getvalue()).decode()}"
        self._define(request, self._svg.image(address, size=request.size, preserveAspectRatio="none"))

    def _use_image(self, request: ArtRequest | BlurRequest, box: Box) -> Any:
        (x, y, width, height), (across, down) = box, request.size
        at = f"matrix({_numbers((width / across, 0, 0, height / down, x, y), 8)})"
        return self._svg.use(f"#{self._ids[request]}", transform=at)


def _with_blends_outermost(group: Group) -> list[Group]:
    """In SVG, what is inside a clip cannot blend with what is outside. So the clip goes inside each blend."""
    children = [
        new
        for child in group.children
        for new in (
            _with_blends_outermost(child) if isinstance(child, Group) and not child.effect else [child]
        )
    ]
    groups = []
    for blends, run in groupby(children, key=_blends):
        if blends:
            layers = [part for part in run if isinstance(part, Group)]
            groups += [
                layer._replace(children=(group._replace(children=layer.children),)) for layer in layers
            ]
        else:
            groups.append(group._replace(children=tuple(run)))
    return groups


def _blends(part: Primitive) -> bool:
    return isinstance(part, Group) and isinstance(part.effect, Fade) and part.effect.blend != "normal"
