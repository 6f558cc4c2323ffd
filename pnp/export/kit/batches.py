"""Rendered pieces to the batches that imposition takes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby
from math import prod

from pnp.checks.legibility import Inspector
from pnp.document.compiled import Compiled
from pnp.drawing.compose import scaled
from pnp.drawing.fingerprint import Fingerprints
from pnp.drawing.primitives import Drawing
from pnp.export.kit.cutting import as_asked, shares_cuts
from pnp.export.kit.paper_dice import paper_die, wants_paper_dice
from pnp.impose.cut_lines import with_outline
from pnp.impose.grid import best_grid
from pnp.impose.sheet import Batch, Piece
from pnp.impose.squares import squared
from pnp.model.game import Component, Copies, Item
from pnp.model.length import DIE_RIM
from pnp.model.printing import PrintOptions
from pnp.model.shape import NET, Shape
from pnp.pieces import nets
from pnp.pieces.findings import Subject, word_faults

Finish = Callable[[Drawing], Drawing]
TILED_KINDS = ("board", "sheet", "box", "screen")
NEAR_A_PAGE = 70_000  # Square millimetres.


def batches_for(compiled: Compiled, copies: Copies, options: PrintOptions, finish: Finish) -> Iterator[Batch]:
    """`finish` is done to each face and back last."""
    square = cache(squared)
    for component in compiled.game.components:
        items = [item for item in component.items if item in copies and compiled.pieces[item].faces]
        if items and options.backs == "none" and _backs_differ(compiled, component):
            message = f"the backs of {component.id} differ, and are left out"
            hint = "print them with --backs duplex or --backs fold"
            compiled.report.warning("backs-dropped", message, component.span, hint)
        if options.low_ink:
            _warn_of_twins(compiled, items, finish)
        alike: dict[tuple[float, float, Shape, str, int, bool], list[Piece]] = {}
        made = {}
        for item in items:
            faces, shape, stock = _faces(compiled, component, item, options)
            back = _back(compiled, component, item, options)
            shares = shares_cuts(component, shape, options)
            if is_squared := shares and shape.name == "round":
                faces, back, shape = (
                    tuple(map(square, faces)),
                    back and square(back),
                    shape._replace(name="rect"),
                )
            pieces = [
                Piece(finish(face), back and finish(back), component.id, shape, is_squared, face)
                for face in faces
            ]
            key = faces[0].width, faces[0].height, _rough(shape), stock, len(faces), shares
            made[item] = key, pieces
        for key, pieces in map(made.__getitem__, _each_copy(items, copies)):
            alike.setdefault(key, []).extend(pieces)
        for (width, height, shape, stock, together, shares), pieces in alike.items():
            batch = Batch(pieces, shape, stock, together, component.kind in TILED_KINDS, shares)
            batch = as_asked(batch, component, options, compiled.report)
            if batch.labels:
                yield batch
                continue
            if options.backs == "fold" and pieces[0].back and not best_grid(batch, options, folded=True):
                message = f"{component.id} is too large to fold, so its backs are on pages of their own"
                compiled.report.note("no-fold", message, component.span, "glue each front to its back")
            if best_grid(batch, options, folded=False):
                yield batch
                continue
            paper = f"{options.paper_title} paper with its {options.margin:g} mm margins"
            message = f"{component.id} is {width:.0f} × {height:.0f} mm, and does not fit {paper}"
            if batch.may_tile:
                compiled.report.note(
                    "tiled",
                    f"{message}, so it is tiled",
                    component.span,
                    "size: page fits one sheet"
                    if component.kind in ("board", "sheet")
                    and width * height < NEAR_A_PAGE < 2 * prod(options.page)
                    else "",
                )
                outlined = {piece: with_outline(piece, options) for piece in dict.fromkeys(pieces)}
                yield batch._replace(pieces=[outlined[piece] for piece in pieces])
            else:
                hint = "make it smaller, or use a larger --paper; only a board, sheet, box or screen is tiled"
                compiled.report.error("too-large", message, component.span, hint)


def _rough(shape: Shape) -> Shape:
    """As much of a shape as decides how pieces lie, so that those of one size can share a grid."""
    if shape.name in ("hex", "triangle"):
        return shape._replace(holes=(), slits=(), scores=())
    return Shape("path" if shape.path else shape.name)


def _each_copy(items: list[Item], copies: Copies) -> Iterator[Item]:
    """Each copy of a card is followed by the cards that its text runs on to."""
    for _, group in groupby(items, key=lambda item: item.first or item):
        cards = list(group)
        for copy in range(max(copies[card] for card in cards)):
            yield from (card for card in cards if copy < copies[card])


def _backs_differ(compiled: Compiled, component: Component) -> bool:
    if any(compiled.pieces[item].log.ran_onto == "back" for item in component.items):
        return True  # Even a single card would lose half of its text.
    backs = {compiled.pieces[item].back for item in component.items}
    return len({back and compiled.deduplicate(back) for back in backs}) > 1


def _warn_of_twins(compiled: Compiled, items: list[Item], finish: Finish) -> None:
    """Pieces that differ only in colour or art are the same in low ink."""
    fingerprints = Fingerprints()
    first_by_look: dict[tuple[Shape | str, ...], Item] = {}
    for item in items:
        piece = compiled.pieces[item]
        look = tuple(fingerprints.of(finish(side)) for side in (*piece.faces, piece.back) if side)
        twin = first_by_look.setdefault((piece.shape, *look), item)
        if compiled.pieces[twin].hash != piece.hash:
            message = f"{twin.name} and {item.name} of {piece.component.id} look the same in low ink"
            hint = "give each a name or an icon that prints, or print this component in colour with --only"
            compiled.report.add(
                "warning", "low-ink-twins", message, item.span, hint, piece.component.id, item
            )


def _faces(
    compiled: Compiled, component: Component, item: Item, options: PrintOptions
) -> tuple[tuple[Drawing, ...], Shape, str]:
    """What is cut out for one copy, its shape and its stock."""
    rendered = compiled.pieces[item]
    faces, side = rendered.faces, options.sticker_size or rendered.faces[0].width
    if wants_paper_dice(component, options):
        if net := paper_die(compiled, item, side):
            return (net,), NET, "card"
    elif component.kind == "die" and options.cubes:
        if 6 % len(faces) == 0:

            def wall(name: str, width: float, height: float) -> Drawing:
                face = faces[(int(name) - 1) % len(faces)]
                return scaled(face, width / max(face.width, face.height))

            return (nets.draw_net(nets.cube(side + DIE_RIM), wall),), NET, "card"
        message = f"{item.name} has {len(faces)} faces, so it gets stickers and no cube"
        compiled.report.note("no-cube", message, item.span)
    if component.kind == "die" and options.sticker_size:
        faces = tuple(map(cache(lambda face: scaled(face, side / face.width)), faces))
        for face in faces:
            compiled.report.extend(
                word_faults(Inspector(compiled.world.pictures).inspect(face), Subject(item.span, item))
            )
    return faces, rendered.shape, component.stock


def _back(compiled: Compiled, component: Component, item: Item, options: PrintOptions) -> Drawing | None:
    if options.backs == "none":
        return None
    if options.backs and component.kind == "card" and not component.two_sided:
        return compiled.render_back(item)
    return compiled.pieces[item].back
