"""Each face and back as a PNG, with card sheets and an index, for any virtual table."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from PIL import Image

from pnp.drawing.compose import framed
from pnp.drawing.primitives import Drawing
from pnp.drawing.shapes import cut_out
from pnp.export.card_sheets import SheetGrid, cell_size
from pnp.export.credits import with_credits
from pnp.export.job import Exported, ExportJob, csv_bytes, file_stem
from pnp.export.wording import as_printed
from pnp.model.content import Spool
from pnp.model.shape import Shape
from pnp.paint.png import Raster, encode_all, paint_pngs, rasterize
from pnp.text.markup import unmarked

SHEET_PIXELS = 585  # Across a card on a sheet.


def export_images(job: ExportJob, dpi: int, bleed: float, sheets: bool) -> Exported:
    rasters: dict[str, Raster] = {}
    entries: list[dict[str, Any]] = []
    decks: dict[tuple[str, float, float], list[tuple[Drawing, Drawing, dict[str, Any]]]] = {}
    backs = {item: job.back(component, item) for component, item in job.chosen()}
    looks = {item: (back, back and job.compiled.pieces[item].shape) for item, back in backs.items()}
    shared = {c: len({looks[i] for i in c.items if i in looks}) == 1 for c in job.compiled.game.components}
    for component, item in job.chosen():
        rendered, back, stem = job.compiled.pieces[item], backs[item], file_stem(component.id, item.id)
        if not rendered.faces:
            continue
        several = component.kind == "die"
        sides = {f"{stem}.{n if several else 'front'}.png": face for n, face in enumerate(rendered.faces, 1)}
        name = unmarked(as_printed(item.name, rendered))
        entry = {"component": component.id, "id": item.id, "name": name, "count": item.count}
        entry |= {
            "width_mm": rendered.faces[0].width,
            "height_mm": rendered.faces[0].height,
            "faces": list(sides),
        }
        entry["back"] = back and f"{file_stem(component.id) if shared[component] else stem}.back.png"
        rasters |= {name: _raster(side, rendered.shape, dpi, bleed) for name, side in sides.items()}
        if back:
            rasters[str(entry["back"])] = _raster(back, rendered.shape.mirrored, dpi, bleed)
        entries.append(entry)
        if component.kind == "card" and back and sheets:
            decks.setdefault((component.id, item.size[0], item.size[1]), []).append(
                (rendered.faces[0], back, entry)
            )
    listed: list[dict[str, Any]] = []
    files = dict(
        zip(rasters, job.with_progress(paint_pngs(list(rasters.values()), dpi), len(rasters)), strict=True)
    )
    pasted = ((image, None) for deck in decks.values() for image in _sheets(deck, listed, dpi))
    images = list(map(Spool().add, encode_all(pasted)))
    names = (sheet[side] for sheet in listed for side in ("faces", "backs") if sheet[side])
    files |= dict(zip(names, images, strict=True))
    index = {"format": 1, "game": job.compiled.game.id, "dpi": dpi, "bleed_mm": bleed}
    text = json.dumps({**index, "items": entries, "sheets": listed}, indent=1, ensure_ascii=False)
    rows = [
        (e["component"], e["name"], e["count"], face, e["back"] or "") for e in entries for face in e["faces"]
    ]
    table = csv_bytes([("component", "name", "count", "face", "back"), *rows])
    files |= {"index.json": text.encode(errors="replace"), "index.csv": table}
    advice = "index.csv and index.json say which file is which piece, and how many there are."
    return with_credits(
        Exported(files, advice), (raster.drawing for raster in rasters.values()), job.compiled.world.words
    )


def _raster(drawing: Drawing, shape: Shape, dpi: int, bleed: float) -> Raster:
    if bleed or shape.fills_its_box:
        return Raster.at(framed(drawing, drawing.width + 2 * bleed, drawing.height + 2 * bleed), dpi)
    return Raster.at(cut_out(drawing, shape), dpi, transparent=True)


def _sheets(
    deck: list[tuple[Drawing, Drawing, dict[str, Any]]], listed: list[dict[str, Any]], dpi: int
) -> Iterator[Image.Image]:
    """Adds each sheet to `listed`, and each card's cell to its entry."""
    first, component = deck[0][0], deck[0][2]["component"]
    largest = SheetGrid.largest(cell_size(first.width, first.height, min(SHEET_PIXELS, dpi * 3), 0))
    for start in range(0, len(deck), largest.capacity):
        faces, backs, entries = zip(*deck[start : start + largest.capacity], strict=True)
        grid, own_backs = largest.cut_down(len(faces)), len(set(backs)) > 1
        stem = f"sheets/{file_stem(component)}.{sum(s['component'] == component for s in listed) + 1}"
        names = {"faces": f"{stem}.faces.png", "backs": f"{stem}.backs.png" if own_backs else None}
        listed.append({"component": component, **names, "columns": grid.columns, "rows": grid.rows})
        for cell, entry in enumerate(entries):
            entry.update(sheet=names["faces"], cell=cell)
        for drawings in [faces, backs] if own_backs else [faces]:
            yield grid.pasted(rasterize([Raster(drawing, *grid.cell) for drawing in drawings]))
