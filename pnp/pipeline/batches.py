"""Artwork to the batches that imposition takes."""

from __future__ import annotations

from collections.abc import Iterator

from pnp.drawing.primitives import Drawing
from pnp.impose.cut_sheets import fits
from pnp.impose.sheet import Batch, Piece
from pnp.layout.studio import Studio
from pnp.model.game import Component, Item
from pnp.model.printing import PrintOptions
from pnp.pipeline.selection import Copies


def batches_for(studio: Studio, copies: Copies, options: PrintOptions) -> Iterator[Batch]:
    for component in studio.game.components:
        items = [item for item in component.items if item in copies and studio.artwork(item).faces]
        if (
            options.backs == "none"
            and len({studio.artwork(item).back for item in component.items}) > 1
            and items
        ):
            message = f"the backs of {component.id} differ, and are left out"
            hint = "print them with --backs duplex or --backs fold"
            studio.report.warning("backs-dropped", message, component.place, hint)
        by_size: dict[tuple[float, float, int], list[Piece]] = {}
        for item in items:
            faces, back = studio.artwork(item).faces, _back(studio, component, item, options)
            pieces = [Piece(face, back, component.id) for face in faces] * copies[item]
            by_size.setdefault((faces[0].width, faces[0].height, len(faces)), []).extend(pieces)
        for (width, height, together), pieces in by_size.items():
            shape = studio.artwork(items[0]).shape
            batch = Batch(pieces, shape, component.stock, together, component.kind in ("board", "sheet"))
            if fits(batch, options):
                yield batch
                continue
            paper = f"{options.paper_title} paper with its {options.margin:g} mm margins"
            message = f"{component.id} is {width:.0f} × {height:.0f} mm, and does not fit {paper}"
            hint = "make it smaller, or choose a larger --paper; only a board or a sheet is split over pages"
            studio.report.error("too-large", message, component.place, hint)


def _back(studio: Studio, component: Component, item: Item, options: PrintOptions) -> Drawing | None:
    if options.backs == "none":
        return None
    if options.backs and component.kind == "card" and not component.two_sided:
        return studio.back(item)
    return studio.artwork(item).back
