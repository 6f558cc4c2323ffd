"""Files for a print shop: an image or a page for each face, and the quantities."""

from __future__ import annotations

import re
from math import dist
from typing import NamedTuple

from pnp.drawing.compose import framed
from pnp.drawing.primitives import Drawing, Page
from pnp.export.credits import with_credits
from pnp.export.cutter import die_lines
from pnp.export.job import Exported, ExportJob, csv_bytes, file_stem
from pnp.export.shop.order import Order
from pnp.export.shop.writers import WRITERS, PdfWriter, PressFile
from pnp.export.wording import as_printed
from pnp.model.diagnostics import UsageError, suggest
from pnp.model.game import Component, Item
from pnp.paint.png import Raster, paint_pngs
from pnp.text.markup import unmarked

DPI, INCH = 300, 25.4
PDF_BLEED = INCH / 8
TOLERANCE = 0.3  # Millimetres by which a card may differ from a product.
HEADER = ("component", "name", "quantity", "product", "face", "back")


class Product(NamedTuple):
    name: str
    inches: tuple[float, float]
    pixels: tuple[int, int]

    @property
    def size(self) -> tuple[float, float]:
        return self.inches[0] * INCH, self.inches[1] * INCH


class Shop(NamedTuple):
    name: str
    products: tuple[Product, ...]


def _products(bleed_pixels: int, **sizes: tuple[float, float]) -> tuple[Product, ...]:
    return tuple(
        Product(
            name.replace("_", " "),
            size,
            (round(size[0] * DPI) + bleed_pixels, round(size[1] * DPI) + bleed_pixels),
        )
        for name, size in sizes.items()
    )


BOTH_SHOPS = {
    "poker": (2.5, 3.5),
    "bridge": (2.25, 3.5),
    "mini": (1.75, 2.5),
    "micro": (1.25, 1.75),
    "tarot": (2.75, 4.75),
    "domino": (1.75, 3.5),
    "business": (2.0, 3.5),
}
SHOPS = {
    "tgc": Shop(
        "The Game Crafter",
        (
            *_products(75, **BOTH_SHOPS, jumbo=(3.5, 5.5), square=(3.5, 3.5), small_square=(2.5, 2.5)),
            Product("euro poker", (2.48, 3.46), (825, 1125)),
            Product("euro square", (2.76, 2.76), (900, 900)),
        ),
    ),
    "mpc": Shop("MakePlayingCards", _products(72, **BOTH_SHOPS)),
}
PRESETS = (*SHOPS, *WRITERS)


def preset_named(name: str) -> str:
    """A shop's full name will do too."""

    def key(text: str) -> str:
        return re.sub(r"^the|[\W_]", "", text.lower())

    names = {key(shop.name): preset for preset, shop in SHOPS.items()} | {
        preset: preset for preset in PRESETS
    }
    if key(name) not in names:
        choices = "choose tgc (The Game Crafter), mpc (MakePlayingCards) or pdf"
        raise UsageError(f"--preset {name or 'is needed'}: {suggest(name, PRESETS, choices)}")
    return names[key(name)]


def export_shop(job: ExportJob, order: Order) -> Exported:
    preset = order.preset
    kinds = ("card",) if preset in SHOPS else ("card", "token", "board", "sheet")
    chosen, report = job.chosen(*kinds), job.compiled.report
    if not chosen:
        report.error("empty", "there are no cards for this shop", job.compiled.game.span, "try --preset pdf")
    if rest := dict.fromkeys(c.id for c, _ in job.chosen() if c.kind not in (*kinds, "supply")):
        hint = f"print them yourself: pnp build GAME --only {next(iter(rest))}"
        report.note("not-exported", f"this preset leaves out {', '.join(rest)}", None, hint)
    if preset in SHOPS:
        return _images(job, chosen, SHOPS[preset])
    return _documents(job, chosen, WRITERS[preset](job, order))


def _product(job: ExportJob, component: Component, item: Item, shop: Shop) -> Product | None:
    size = sorted(item.size[:2])
    nearest = min(shop.products, key=lambda product: dist(product.size, size))
    cut = job.compiled.pieces[item].shape
    if cut.holes or cut.slits or cut.scores:
        message = f"{shop.name} does not cut into cards or score them, as {component.id} asks"
        hint = "leave these out with --only, or use --preset pdf"
        job.compiled.report.error("shop-size", message, component.span, hint)
        return None
    if cut.name == "rect" and all(abs(a - b) <= TOLERANCE for a, b in zip(nearest.size, size, strict=True)):
        return nearest
    shape = "" if cut.name == "rect" else f"{cut.name} " if cut.is_plain else "shaped "
    message = f"{shop.name} has no {shape}cards of {size[0]:g} × {size[1]:g} mm, as in {component.id}"
    size_key = "size: {:g}mm x {:g}mm".format(*nearest.size)
    hint = f"the nearest is {nearest.name} ({size_key}); or leave these out with --only, or use --preset pdf"
    job.compiled.report.error("shop-size", message, component.span, hint)
    return None


def _name(job: ExportJob, item: Item) -> str:
    return unmarked(as_printed(item.name, job.compiled.pieces[item]))


def _images(job: ExportJob, chosen: list[tuple[Component, Item]], shop: Shop) -> Exported:
    rasters: dict[str, Raster] = {}
    backs: dict[tuple[Component, Drawing | None], str] = {}
    rows = []
    for component, item in chosen:
        product, back = _product(job, component, item, shop), job.back(component, item)
        if product is None or back is None:
            continue
        # A back turns the other way, so that it is upright when the card is turned over sideways.
        turn = 90 if item.size[0] > item.size[1] else 0
        frame = product.pixels[0] / DPI * INCH, product.pixels[1] / DPI * INCH
        stem = file_stem(component.id, item.id)
        face_name, back_name = f"{stem}.front.png", backs.setdefault((component, back), f"{stem}.back.png")
        rasters[face_name] = Raster(framed(job.compiled.pieces[item].faces[0], *frame, turn), *product.pixels)
        rasters[back_name] = Raster(framed(back, *frame, -turn), *product.pixels)
        rows.append((component.id, _name(job, item), item.count, product.name, face_name, back_name))
    if job.compiled.report.has("error"):
        return Exported({})
    files = dict(
        zip(rasters, job.with_progress(paint_pngs(list(rasters.values()), DPI), len(rasters)), strict=True)
    )
    advice = f"Upload these to {shop.name}. quantities.csv gives each card's product, back and quantity."
    exported = Exported({**files, "quantities.csv": csv_bytes([HEADER, *rows])}, advice)
    return with_credits(exported, (raster.drawing for raster in rasters.values()), job.compiled.world.words)


def _documents(job: ExportJob, chosen: list[tuple[Component, Item]], writer: PdfWriter) -> Exported:
    """A PDF for each component. Each copy has its pages, since such shops print what they are sent."""
    game, rows = job.compiled.game, []
    pages: dict[str, list[Page]] = {}
    for component, item in chosen:
        name = f"{file_stem(game.id, component.id)}.pdf"
        sides = [side for side in (job.back(component, item), job.compiled.pieces[item].faces[0]) if side]
        first = len(pages.setdefault(name, [])) + 1
        pages[name] += [
            Page(framed(s, s.width + 2 * PDF_BLEED, s.height + 2 * PDF_BLEED)) for s in sides
        ] * item.count
        size, back = "{:g} x {:g} mm".format(*item.size), (f"{name} page {first}" if len(sides) > 1 else "")
        rows.append(
            (
                component.id,
                _name(job, item),
                item.count,
                size,
                f"{name} page {first + len(sides) - 1}",
                back,
            )
        )
    files = {name: writer.write(PressFile(found, PDF_BLEED)) for name, found in pages.items()}
    advice = f"Each PDF holds every copy, back then face, in {writer.colors}. quantities.csv lists them."
    shaped = {f"{file_stem(c.id, item.id)}.cut.svg": job.compiled.pieces[item] for c, item in chosen}
    dies = {name: die_lines(piece, PDF_BLEED) for name, piece in shaped.items() if not piece.shape.is_plain}
    advice += " Each .cut.svg shows where to cut a face's page: red to cut, blue to score." if dies else ""
    exported = Exported({**files, **dies, "quantities.csv": csv_bytes([HEADER, *rows])}, advice)
    return with_credits(
        exported, (page.drawing for found in pages.values() for page in found), job.compiled.world.words
    )
