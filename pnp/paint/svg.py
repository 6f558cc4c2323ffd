"""A drawing to SVG, in millimetres. Letters are shapes, so it looks the same without our fonts."""

from __future__ import annotations

import base64
import io
import re
from collections.abc import Hashable, Iterable
from typing import Any, assert_never

import svgwrite

from pnp.drawing.color import Color
from pnp.drawing.geometry import IDENTITY, Transform
from pnp.drawing.glyphs import EMBOLDEN
from pnp.drawing.lettering import placed_glyphs
from pnp.drawing.outlines import Outline
from pnp.drawing.primitives import Drawing, GlyphRun, Group, Image, Path, Primitive, Slot
from pnp.drawing.walks import art_scale
from pnp.paint.art import Jpeg, render_art, request_for

NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def paint_svg(drawing: Drawing, title: str = "") -> bytes:
    size = f"{drawing.width:g}", f"{drawing.height:g}"
    svg = svgwrite.Drawing(
        size=(f"{size[0]}mm", f"{size[1]}mm"),
        viewBox=f"0 0 {size[0]} {size[1]}",
        debug=False,
        stroke_miterlimit=10,
    )  # That limit is PDF's.
    if title:
        svg.set_desc(title=NOT_XML.sub("", title))
    _SvgPainter(svg).paint(drawing.children, 1.0, svg)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{svg.tostring()}\n'.encode()


def _numbers(numbers: Iterable[float], digits: int = 4) -> str:
    return " ".join([f"{round(number, digits) + 0.0:.10g}" for number in numbers])


def path_data(outline: Outline) -> str:
    return "".join(verb + _numbers(numbers) for verb, numbers in outline)


def _matrix(transform: Transform) -> str:
    return f"matrix({_numbers(transform, 5)})"


def _paint_as(role: str, color: Color | None) -> dict[str, str]:
    opacity = {f"{role}-opacity": f"{color.alpha / 255:.3f}"} if color and color.alpha < 255 else {}
    return {role: color.hex if color else "none", **opacity}


class _SvgPainter:
    def __init__(self, svg: Any) -> None:
        self._svg = svg
        self._ids: dict[Hashable, str] = {}

    def paint(self, parts: Iterable[Primitive], scale: float, parent: Any) -> None:
        for part in parts:
            match part:
                case GlyphRun():
                    parent.add(self._text(part))
                case Path():
                    if part.outline:
                        parent.add(self._path(part))
                case Group():
                    self.paint(part.children, scale * part.transform.scale, parent.add(self._group(part)))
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
            art = render_art(request)
            kind, data = ("jpeg", io.BytesIO(art.data)) if isinstance(art, Jpeg) else ("png", io.BytesIO())
            if not isinstance(art, Jpeg):
                art.save(data, "PNG")
            address = f"data:image/{kind};base64,{base64.b64encode(data.getvalue()).decode()}"
            self._define(request, self._svg.image(address, size=request.size, preserveAspectRatio="none"))
        x, y, width, height = request.box(image.box)
        at = f"matrix({_numbers((width / request.size[0], 0, 0, height / request.size[1], x, y), 8)})"
        return self._svg.use(f"#{self._ids[request]}", transform=at)
