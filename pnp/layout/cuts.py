"""Holes, slits and score lines. A drawing holds each as a path that paints nothing, and names its kind."""

from __future__ import annotations

from collections.abc import Iterator

from pnp.drawing.outlines import Outline, transformed
from pnp.drawing.primitives import Drawing, Origin, Path, Primitive
from pnp.drawing.walks import walk
from pnp.layout.base_elements import Stroked
from pnp.template.keys import key, keyed

MARK = "cut: "  # Starts the origin of each such path.


@keyed
class Cuttable(Stroked):
    """An element whose outline can go to the knife."""

    cut: str = key(
        "choice",
        "cuts it out, cuts along it or scores it, in place of drawing it",
        default="none",
        choices=("none", "hole", "slit", "score"),
    )

    def cut_along(self, outline: Outline) -> list[Primitive]:
        return [Path(outline, origin=self.origin(MARK + self.cut))]


def cuts_in(drawing: Drawing) -> Iterator[tuple[str, Outline, Origin]]:
    """Each with its kind. Those of an inner drawing, such as a piece that it shows, are not its own."""
    if f'"{MARK}' not in drawing.encoded.text:  # So that a piece from the cache need not be unpacked.
        return
    for part, at in walk(drawing.children):
        is_unpainted = isinstance(part, Path) and not part.fill and not part.stroke
        if is_unpainted and isinstance(part, Path) and part.origin and part.origin.content.startswith(MARK):
            yield part.origin.content.removeprefix(MARK), transformed(part.outline, at), part.origin
