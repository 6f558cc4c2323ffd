"""A picture of each side, in the pixels of one of a shop's products."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from pnp.drawing.areas import area_within, outline_round
from pnp.drawing.compose import framed
from pnp.drawing.geometry import Transform, centered
from pnp.drawing.primitives import Drawing, Group
from pnp.export.job import ExportJob, file_stem
from pnp.export.shop.delivery import Delivery, plain_name, shape_name
from pnp.export.shop.products import (
    DPI,
    INCH,
    Product,
    Shop,
    can_resize,
    in_mm,
    is_near,
    is_same_size,
    nearest_product,
    size_for,
)
from pnp.model.game import Component, Item
from pnp.model.printing import MOST_BLEED
from pnp.paint.png import Raster, paint_pngs

OVERLAP = 0.2  # Of the stretched rim with the bleed, so that no seam shows.
Matched = dict[tuple[Component, Item], Product]


def match_products(job: ExportJob, chosen: Sequence[tuple[Component, Item]], shop: Shop) -> Matched:
    """A card with no product is an error. Any other such piece is left out, with a note."""
    matched: Matched = {}
    report, resizable = job.compiled.report, cache(can_resize)
    for component, item in chosen:
        cut, product = job.compiled.pieces[item].shape, nearest_product(shop, component.kind, item)
        is_card = component.kind == "card"
        hint = "leave these out with --only, or use --preset pdf" if is_card else "use --preset pdf"
        if cut.holes or cut.slits or cut.scores:
            message = f"this preset does not cut into pieces or score them, as {component.id} asks"
        elif product is None:
            noun = "dice" if component.kind == "die" else f"{component.kind}s"
            message = f"pnp knows no {shape_name(cut, item)} {noun} at {shop.name}, as in {component.id}"
        elif is_same_size(product, item):
            matched[component, item] = product
            continue
        else:
            message = f"pnp knows no such size at {shop.name}: {in_mm(item.size)} mm, as in {component.id}"
            size = in_mm(size_for(product, item), "x").replace(" x", "mm x")
            can_fit = resizable(component) and is_near(product, component.kind, item)
            offer = "add --fit to lay it out at that size" if can_fit else "give it that size"
            hint = f"the nearest is {product.name} (size: {size}mm): {offer}; or {hint}"
        if is_card:
            report.error("shop-size", message, component.span, hint)
        else:
            report.add(
                "note", "not-exported", f"{message}; it is left out", component.span, hint, component.id
            )
    return matched


def shop_pictures(job: ExportJob, matched: Matched, shop: Shop) -> Delivery:
    delivery = Delivery(
        f"Upload these to {shop.name}. quantities.csv gives each piece's product, back and quantity.",
        f"PNG in RGB at {DPI} dpi, with the bleed that {shop.name} asks for.",
    )
    rasters: dict[str, Raster] = {}
    backs: dict[tuple[Component, Drawing], str] = {}
    for (component, item), product in matched.items():
        faces, stem = job.compiled.pieces[item].faces, file_stem(component.id, item.id)
        name, turn = plain_name(job, item), _turn(item, product)
        if component.kind == "die":
            # A d2 or a d3 repeats its faces round a whole die.
            faces *= max(product.faces // len(faces), 1)
            own = {f"{stem}.face-{n}.png": _raster(face, product, 0) for n, face in enumerate(faces, 1)}
            rows = [(f"{name}, face {n}", file, "") for n, file in enumerate(own, 1)]
        else:
            # The shop wants a picture for each side, so a piece without a back gets a white one.
            back = job.back(component, item) or Drawing(faces[0].width, faces[0].height)
            face_file, back_file = (
                f"{stem}.front.png",
                backs.setdefault((component, back), f"{stem}.back.png"),
            )
            # A back turns the other way, so that it is upright when the piece is turned over sideways.
            own = {face_file: _raster(faces[0], product, turn), back_file: _raster(back, product, -turn)}
            rows = [(name, face_file, back_file)]
        rasters |= own
        delivery.files_of[item], delivery.products[item] = list(own), product.name
        delivery.quantities += [
            (component.id, label, item.count, product.name, *files) for label, *files in rows
        ]
    painted = job.with_progress(paint_pngs(list(rasters.values()), DPI), len(rasters))
    delivery.files.update(zip(rasters, painted, strict=True))
    delivery.drawings += [raster.drawing for raster in rasters.values()]
    return delivery


def _turn(item: Item, product: Product) -> int:
    is_wide, wants_wide = item.size[0] > item.size[1], product.size[0] > product.size[1]
    return 0 if is_wide == wants_wide else 90


def _raster(side: Drawing, product: Product, turn: int) -> Raster:
    width, height = (pixels / DPI * INCH for pixels in product.pixels)
    whole = framed(side, width, height, turn)
    trim = (side.height, side.width) if turn else (side.width, side.height)
    bled = centered(whole.box.center, *trim).grown(MOST_BLEED - OVERLAP)
    if bled.grown(OVERLAP).contains(whole.box):
        return Raster(whole, *product.pixels)
    # The picture is wider than layouts bleed, so its rim, which is cut away, gets the bleed stretched.
    across, down = max(width / bled.width, 1.0), max(height / bled.height, 1.0)
    stretch = Transform(across, 0.0, 0.0, down, width * (1 - across) / 2, height * (1 - down) / 2)
    rim = outline_round(area_within(whole.box.corners).difference(area_within(bled.corners)))
    parts = (Group((Group((whole,), stretch),), clip=rim), whole)
    return Raster(Drawing(width, height, parts), *product.pixels)
