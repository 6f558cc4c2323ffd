"""Figures and icons for a page. A game's own SVG arrives as pixels, so nothing in it can run."""

from __future__ import annotations

import io
from collections.abc import Iterable

from markupsafe import Markup

from pnp.drawing.color import Color
from pnp.drawing.outlines import transformed
from pnp.drawing.primitives import Drawing, Group, Path, Primitive
from pnp.drawing.walks import walk
from pnp.export.html.tags import data_address, fragment, tag
from pnp.paint.png import Raster, rasterize
from pnp.paint.svg_painter import path_data
from pnp.text.units import ICON_HEIGHT

PIXELS_PER_MM = 4.3  # CSS pixels. Pictures grow with the text, which is larger on a screen than on paper.
DENSITY, MOST_PIXELS, ICON_PIXELS = 2, 1500, 80
QUALITY = 78


class WebPictures:
    def __init__(self) -> None:
        self.shown: list[Drawing] = []  # For the icons' credit.
        self._addresses: dict[Raster, str] = {}
        self._icons: dict[tuple[Drawing, Color], tuple[str, bool]] = {}
        self._symbols: dict[Markup, str] = {}

    def image(self, drawing: Drawing, alt: str, width: float | None = None) -> Markup:
        """`width` is in millimetres on paper."""
        across = max(round((width or drawing.width) * PIXELS_PER_MM), 1)
        down = max(round(across * drawing.height / drawing.width), 1)
        density = min(DENSITY, MOST_PIXELS / max(across, down))
        raster = Raster(drawing, max(round(across * density), 1), max(round(down * density), 1))
        return tag("img", alt=alt, width=across, height=down, src=self._address(raster))

    def icon(self, drawing: Drawing, color: Color, name: str) -> Markup:
        """With no name, a screen reader passes over it."""
        if (drawing, color) not in self._icons:
            self._icons[drawing, color] = self._define(drawing, color)
        id, is_plain = self._icons[drawing, color]
        return tag(
            "svg",
            tag("use", href=f"#{id}"),
            class_="icon" if is_plain else "icon painted",
            viewBox=f"0 0 {drawing.width:g} {drawing.height:g}",
            width=f"{ICON_HEIGHT * drawing.width / drawing.height:.3g}em",
            height=f"{ICON_HEIGHT:g}em",
            role="img" if name else None,
            aria_label=name or None,
            aria_hidden=None if name else "true",
        )

    def definitions(self) -> Markup:
        """Each icon is in the page once, however often it shows."""
        groups = [tag("g", parts, id=id) for parts, id in self._symbols.items()]
        return tag("svg", tag("defs", *groups), class_="unseen", aria_hidden="true") if groups else Markup()

    def _define(self, drawing: Drawing, color: Color) -> tuple[str, bool]:
        if is_plain := _is_all_in(color, drawing.children):  # Then it takes the text's colour, at night too.
            self.shown.append(drawing)
            paths = [(part, at) for part, at in walk(drawing.children, deep=True) if isinstance(part, Path)]
            parts = [
                tag(
                    "path",
                    d=path_data(transformed(path.outline, at)),
                    fill_rule="evenodd" if path.even_odd else None,
                )
                for path, at in paths
                if path.fill
            ]
        else:
            across = min(max(round(ICON_PIXELS * drawing.width / drawing.height), 1), MOST_PIXELS)
            address = self._address(Raster(drawing, across, ICON_PIXELS, transparent=True))
            parts = [tag("image", width=f"{drawing.width:g}", height=f"{drawing.height:g}", href=address)]
        return self._symbols.setdefault(fragment(*parts), f"pnp:icon-{len(self._symbols)}"), is_plain

    def _address(self, raster: Raster) -> str:
        if raster not in self._addresses:
            self.shown.append(raster.drawing)
            data = io.BytesIO()
            for pixels in rasterize([raster]):
                pixels.save(data, "WEBP", quality=QUALITY)
            self._addresses[raster] = data_address("image/webp", data.getvalue())
        return self._addresses[raster]


def line_sign(outline: str) -> Markup:
    """An ornament of pnp's own, on a canvas of 24 x 24."""
    return tag("svg", tag("path", d=outline), viewBox="0 0 24 24", class_="sign", aria_hidden="true")


def _is_all_in(color: Color, parts: Iterable[Primitive]) -> bool:
    """Whether these are only shapes filled with that colour."""
    for part in parts:
        if isinstance(part, Drawing) or (isinstance(part, Group) and not (part.clip or part.effect)):
            if not _is_all_in(color, part.children):
                return False
        elif not isinstance(part, Path) or part.stroke or part.fill not in (color, None):
            return False
    return True
