"""The parts list, from which a factory quotes: as a spreadsheet, and as a page to read or print."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from pnp.export.job import ExportJob, csv_bytes
from pnp.export.shop.delivery import Delivery, plain_name, shape_name
from pnp.export.shop.products import INCH, in_mm
from pnp.model.game import Component
from pnp.model.scalars import show
from pnp.pieces.rendered import Rendered
from pnp.text.markup import unmarked

MOST_FILES = 4  # More are in quantities.csv.
NOT_EXPORTED = "not in this export"
STYLE = """
body { font: 14px/1.35 system-ui, sans-serif; color: #1e222b; margin: 2em }
table { border-collapse: collapse; width: 100% }
th, td { padding: .4em .6em; border-bottom: 1px solid #ccd; text-align: left; vertical-align: top }
thead th { border-bottom: 2px solid; vertical-align: bottom }
tr { break-inside: avoid }
.quantity, .different_faces, .different_backs, .sides_printed { text-align: right }
td.size_mm, td.size_in, td.flat_size_mm { white-space: nowrap }
@page { size: landscape; margin: 12mm }
@media print { body { font-size: 8pt; margin: 0 } }
"""


class OrderLine(NamedTuple):
    """The fields are the columns."""

    part: str
    kind: str
    quantity: int
    size_mm: str = ""
    size_in: str = ""
    flat_size_mm: str = ""
    shape: str = ""
    different_faces: int | str = ""
    different_backs: int | str = ""
    sides_printed: int | str = ""
    stock: str = ""
    product: str = ""
    files: str = ""
    note: str = ""


HEADINGS = [
    name.replace("_mm", " (mm)").replace("_in", " (in)").replace("_", " ") for name in OrderLine._fields
]


def parts_list(job: ExportJob, delivery: Delivery, with_rulebook: bool) -> dict[str, bytes]:
    parts = list(_printed_parts(job, delivery))
    if with_rulebook:
        parts.append(_rulebook(job, delivery))
    for _, item in job.chosen("supply"):
        note = unmarked(show(item.fields.get("note", "")))
        parts.append(OrderLine(plain_name(job, item), "supply", item.count, sides_printed=0, note=note))
    return {
        "parts.csv": csv_bytes([HEADINGS, *parts]),
        "parts.html": _page(job, parts, delivery.specification),
    }


def _printed_parts(job: ExportJob, delivery: Delivery) -> Iterator[OrderLine]:
    """Pieces of one component that one die can cut are one part."""
    alike: dict[tuple[object, ...], list[Rendered]] = {}
    for component, item in job.chosen():
        piece = job.compiled.pieces[item]
        if piece.faces:
            size = sorted(item.size) if component.kind == "card" else item.size
            key = component, in_mm(tuple(size)), piece.shape, len(piece.faces), item in delivery.files_of
            alike.setdefault(key, []).append(piece)
    for pieces in alike.values():
        yield _part(job, pieces[0].component, pieces, delivery)


def _part(job: ExportJob, component: Component, pieces: Sequence[Rendered], delivery: Delivery) -> OrderLine:
    first, items = pieces[0], [piece.item for piece in pieces]
    faces = {job.compiled.deduplicate(face) for piece in pieces for face in piece.faces}
    backs = {job.back(component, item) for item in items} - {None}
    files = list(dict.fromkeys(name for item in items for name in delivery.files_of.get(item, ())))
    title = unmarked(component.title)
    if len(items) == 1 and len(component.items) > 1:
        title += f": {plain_name(job, first.item)}"
    flat = delivery.flat_sizes.get(first.item) or first.faces[0].box[2:]
    return OrderLine(
        title,
        component.kind,
        sum(item.count for item in items),
        *_sizes(first.item.size),
        in_mm(flat, "x") if first.shape.name == "net" else "",
        _shape(first),
        len(faces),
        len(backs),
        len(first.faces) + bool(backs),
        component.stock,
        delivery.products.get(first.item, ""),
        "; ".join(files) if len(files) <= MOST_FILES else f"{len(files)} files: see quantities.csv",
        _note(component, is_exported=bool(files)),
    )


def _sizes(size: tuple[float, ...]) -> tuple[str, str]:
    return in_mm(size, "x"), in_mm(tuple(side / INCH for side in size), "x")


def _shape(piece: Rendered) -> str:
    shape = piece.shape
    name = shape_name(shape, piece.item)
    if piece.component.kind == "box":
        name = {"tuck": "tuck box"}.get(piece.item.shape.name, piece.item.shape.name)
    elif piece.component.kind == "dial":
        name = "two discs"
    extras = {
        f"{shape.corners:g} mm corners": shape.corners,
        "holes": shape.holes,
        "slits": shape.slits,
        "scored": shape.scores,
    }
    return ", ".join([name, *(words for words, has in extras.items() if has)])


def _note(component: Component, is_exported: bool) -> str:
    notes = {
        "the size is that of one face's print": component.kind == "die",
        "optional": component.optional,
        NOT_EXPORTED: not is_exported,
    }
    return "; ".join(words for words, applies in notes.items() if applies)


def _rulebook(job: ExportJob, delivery: Delivery) -> OrderLine:
    pages = job.compiled.rulebook
    length = f"{len(pages)} pages" if len(pages) > 1 else "1 page"
    return OrderLine(
        "Rulebook",
        "rulebook",
        1,
        *_sizes(pages[0].drawing.box[2:]),
        shape="rectangular",
        different_faces=len(pages),
        sides_printed=min(len(pages), 2),
        stock="paper",
        files=delivery.rulebook,
        note=f"{length}; {'no bleed' if delivery.rulebook else NOT_EXPORTED}",
    )


def _page(job: ExportJob, parts: Sequence[OrderLine], specification: str) -> bytes:
    """Columns that are empty throughout are left out."""
    game = job.compiled.game
    title = escape(f"{game.name} {game.version}".strip()) + ": parts list"
    columns = [n for n in range(len(HEADINGS)) if any(part[n] != "" for part in parts)]

    def row(cells: Sequence[object], tag: str) -> str:
        inner = (f'<{tag} class="{OrderLine._fields[n]}">{escape(str(cells[n]))}</{tag}>' for n in columns)
        return f"<tr>{''.join(inner)}</tr>"

    lines = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        f"<title>{title}</title><style>{STYLE}</style><h1>{title}</h1>",
        f"<p>Quantities are for one game, and sizes are finished sizes. {escape(specification)}</p>",
        f"<table><thead>{row([heading.capitalize() for heading in HEADINGS], 'th')}</thead><tbody>",
        *(row(part, "td") for part in parts),
        "</tbody></table></html>\n",
    ]
    return "\n".join(lines).encode(errors="replace")
