"""What a preset has made, and the list of quantities that goes with it."""

from __future__ import annotations

from dataclasses import dataclass, field

from pnp.drawing.primitives import Drawing
from pnp.export.job import ExportJob
from pnp.export.wording import as_printed
from pnp.model.content import Content
from pnp.model.game import Item
from pnp.model.shape import Shape
from pnp.text.markup import unmarked

QUANTITIES = ("component", "name", "quantity", "product", "face", "back")


@dataclass(slots=True)
class Delivery:
    advice: str
    specification: str  # How the files are made, for the parts list.
    files: dict[str, Content] = field(default_factory=dict)
    quantities: list[tuple[object, ...]] = field(default_factory=list)
    drawings: list[Drawing] = field(default_factory=list)  # All that is printed, for the icons' credit.
    files_of: dict[Item, list[str]] = field(default_factory=dict)
    products: dict[Item, str] = field(default_factory=dict)
    flat_sizes: dict[Item, tuple[float, float]] = field(default_factory=dict)  # Of what is folded.
    rulebook: str = ""  # Its file.


def plain_name(job: ExportJob, item: Item) -> str:
    return unmarked(as_printed(item.name, job.compiled.pieces[item]))


def shape_name(shape: Shape, item: Item) -> str:
    """As an adjective."""
    is_even = item.size[0] == item.size[1]
    names = {
        "rect": "square" if is_even else "rectangular",
        "round": "round" if is_even else "oval",
        "hex": "hexagonal",
        "net": "folded",
    }
    return names.get(shape.name, "shaped")
