"""Press PDFs: a file for each component and page size, and their cut and score lines apart."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from pnp.drawing.compose import framed
from pnp.drawing.geometry import Transform
from pnp.drawing.primitives import Drawing, Group, Page
from pnp.export.job import ExportJob, file_stem
from pnp.export.shop.delivery import Delivery, plain_name
from pnp.export.shop.flats import Flat, flat_of
from pnp.export.shop.products import Size, in_mm
from pnp.export.shop.writers import PdfWriter, PressFile
from pnp.model.game import Component, Item
from pnp.model.shape import RECT
from pnp.paint.pdf import paint_pdf
from pnp.paint.svg import paint_svg

CUTS_ADVICE = (
    " The PDFs in cut/ lie page for page over the art, and each .cut.svg over a face's page:"
    " red to cut, blue to score."
)


@dataclass(slots=True)
class _File:
    name: str
    pages: list[Page] = field(default_factory=list)
    lines: list[Page] = field(default_factory=list)  # One for each of the pages.
    items: list[Item] = field(default_factory=list)
    needs_lines: bool = False


def press_documents(
    job: ExportJob, chosen: Sequence[tuple[Component, Item]], writer: PdfWriter, bleed: float
) -> Delivery:
    """Each copy has its pages, since such shops print what they are sent."""
    game = job.compiled.game
    delivery = Delivery(
        f"Each PDF holds every copy, back then face, in {writer.colors}. quantities.csv lists them.",
        f"PDF in {writer.colors}, with {bleed:g} mm of bleed. Each copy has its own pages, back then face.",
    )
    files: dict[str, dict[str, _File]] = {}  # By component, and then by size.
    for component, item in chosen:
        flat = flat_of(job.compiled.pieces[item], bleed)
        size = flat.lines.width, flat.lines.height
        turn = 90 if writer.has_one_size and component.kind == "card" and size[0] > size[1] else 0
        trim = (size[1], size[0]) if turn else size
        own = files.setdefault(component.id, {})
        label = in_mm(trim, "x").replace(" ", "") if writer.has_one_size else ""
        if label not in own:
            name = file_stem(game.id, component.id) + (f".{label}mm.pdf" if own else ".pdf")
            own[label] = _File(name)
        frame = trim[0] + 2 * bleed, trim[1] + 2 * bleed
        _add(job, component, item, flat, frame, turn, own[label], delivery)
    every_file = [file for own in files.values() for file in own.values()]
    for done, file in enumerate(every_file):
        job.progress(done, len(every_file))
        delivery.files[file.name] = writer.write(PressFile(file.pages, bleed))
        delivery.drawings += [page.drawing for page in file.pages]
        if file.needs_lines:
            name = f"cut/{file.name}"
            delivery.files[name] = paint_pdf(file.lines, game.name, game.language, bleed=bleed)
            for item in file.items:
                delivery.files_of[item].append(name)
    if any(file.needs_lines for file in every_file):
        delivery.advice += CUTS_ADVICE
        delivery.specification += CUTS_ADVICE
    return delivery


def _add(
    job: ExportJob,
    component: Component,
    item: Item,
    flat: Flat,
    frame: Size,
    turn: int,
    file: _File,
    delivery: Delivery,
) -> None:
    shape, back, first = job.compiled.pieces[item].shape, job.back(component, item), len(file.pages) + 1
    lines = framed(flat.lines, *frame, turn)
    sides = [(framed(face, *frame, turn), lines) for face in flat.faces]
    if back:
        # A back turns the other way, so that it is upright when the card is turned over sideways.
        sides.insert(0, (framed(back, *frame, -turn), _mirrored(lines)))
    file.pages += [Page(art) for art, _ in sides] * item.count
    file.lines += [Page(cuts) for _, cuts in sides] * item.count
    file.items.append(item)
    file.needs_lines |= shape != RECT or component.kind == "board"
    delivery.files_of[item] = [file.name]
    if shape.name == "net":
        delivery.flat_sizes[item] = flat.lines.width, flat.lines.height
    if not shape.is_plain or shape.name == "net" or component.kind == "board":
        delivery.files[f"{file_stem(component.id, item.id)}.cut.svg"] = paint_svg(lines)
    last = first + len(sides) - 1
    faces = f"pages {first} to {last}" if len(flat.faces) > 1 else f"page {last}"
    size = " x ".join(f"{side:g}" for side in item.size) + " mm"
    places = f"{file.name} {faces}", f"{file.name} page {first}" if back else ""
    delivery.quantities.append((component.id, plain_name(job, item), item.count, size, *places))


def _mirrored(drawing: Drawing) -> Drawing:
    flip = Transform(-1.0, 0.0, 0.0, 1.0, drawing.width, 0.0)
    return Drawing(drawing.width, drawing.height, (Group((drawing,), flip),))


def add_rulebook(job: ExportJob, writer: PdfWriter, delivery: Delivery) -> None:
    """As single pages in reading order, which have no bleed."""
    pages = [Page(page.drawing) for page in job.compiled.rulebook]
    delivery.rulebook = f"{file_stem(job.compiled.game.id)}.rulebook.pdf"
    delivery.files[delivery.rulebook] = writer.write(PressFile(pages, 0.0))
    delivery.drawings += [page.drawing for page in pages]
