"""Artwork to the batches that imposition takes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache

from pnp.checks.legibility import check_drawing
from pnp.drawing.primitives import Drawing, scaled
from pnp.impose.grid import best_grid
from pnp.impose.sheet import Batch, Piece
from pnp.layout import nets
from pnp.layout.blame import Blame
from pnp.layout.studio import Studio
from pnp.model.game import Component, Copies, Item
from pnp.model.length import DIE_RIM
from pnp.model.printing import PrintOptions

Finish = Callable[[Drawing], Drawing]
NEAR_A_PAGE = 70_000  # Square millimetres.


def batches_for(studio: Studio, copies: Copies, options: PrintOptions, finish: Finish) -> Iterator[Batch]:
    """`finish` is done to each face and back last."""
    for component in studio.game.components:
        items = [item for item in component.items if item in copies and studio.artwork(item).faces]
        if items and options.backs == "none" and len({studio.artwork(i).back for i in component.items}) > 1:
            message = f"the backs of {component.id} differ, and are left out"
            hint = "print them with --backs duplex or --backs fold"
            studio.report.warning("backs-dropped", message, component.span, hint)
        alike: dict[tuple[float, float, str, str, int], list[Piece]] = {}
        for item in items:
            faces, shape, stock = _faces(studio, component, item, options)
            back = _back(studio, component, item, options)
            pieces = [Piece(finish(face), back and finish(back), component.id) for face in faces]
            key = faces[0].width, faces[0].height, shape, stock, len(faces)
            alike.setdefault(key, []).extend(pieces * copies[item])
        for (width, height, shape, stock, together), pieces in alike.items():
            batch = Batch(pieces, shape, stock, together, component.kind in ("board", "sheet", "box"))
            if options.backs == "fold" and pieces[0].back and not best_grid(batch, options, folded=True):
                message = f"{component.id} is too large to fold, so its backs are on pages of their own"
                studio.report.note("no-fold", message, component.span, "glue each front to its back")
            if best_grid(batch, options, folded=False):
                yield batch
                continue
            paper = f"{options.paper_title} paper with its {options.margin:g} mm margins"
            message = f"{component.id} is {width:.0f} × {height:.0f} mm, and does not fit {paper}"
            if batch.may_tile:
                studio.report.note(
                    "tiled",
                    f"{message}, so it is tiled",
                    component.span,
                    "size: page fits one sheet" * (component.kind != "box" and width * height < NEAR_A_PAGE),
                )
                yield batch
            else:
                hint = "make it smaller, or choose a larger --paper; only a board, sheet or box is tiled"
                studio.report.error("too-large", message, component.span, hint)


def _faces(
    studio: Studio, component: Component, item: Item, options: PrintOptions
) -> tuple[tuple[Drawing, ...], str, str]:
    """What is cut out for one copy, its shape and its stock."""
    artwork = studio.artwork(item)
    faces, side = artwork.faces, options.sticker_size or artwork.faces[0].width
    if component.kind == "die" and options.cubes:
        if 6 % len(faces) == 0:

            def wall(name: str, width: float, height: float) -> Drawing:
                face = faces[(int(name) - 1) % len(faces)]
                return scaled(face, width / max(face.width, face.height))

            return (nets.draw_net(nets.cube(side + DIE_RIM), wall),), "net", "card"
        message = f"{item.name} has {len(faces)} faces, so it gets stickers and no cube"
        studio.report.note("no-cube", message, item.span)
    if component.kind == "die" and options.sticker_size:
        faces = tuple(map(cache(lambda face: scaled(face, side / face.width)), faces))
        for face in faces:
            check_drawing(face, Blame(studio.report, item.span, item))
    return faces, artwork.shape, component.stock


def _back(studio: Studio, component: Component, item: Item, options: PrintOptions) -> Drawing | None:
    if options.backs == "none":
        return None
    if options.backs and component.kind == "card" and not component.two_sided:
        return studio.back(item)
    return studio.artwork(item).back
