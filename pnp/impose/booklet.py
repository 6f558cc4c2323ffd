"""A document's pages onto sheets to fold and staple, in saddle-stitch order."""

from __future__ import annotations

from collections.abc import Sequence

from pnp.drawing.compose import fitted
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Drawing, Group, Link, Page

SHRINK = 0.85  # Pages are laid out a little larger than half a sheet, so that tables keep their shape.


def booklet_page(paper: tuple[float, float]) -> tuple[float, float]:
    return paper[1] / 2 / SHRINK, paper[0] / SHRINK


def impose_booklet(
    pages: Sequence[Page], paper: tuple[float, float], right_to_left: bool = False
) -> list[Page]:
    """Landscape sides, for printing on both sides with a flip on the short edge.

    A right-to-left book has its spine on the right of its first page.
    """
    height, width = paper
    total = len(pages) + -len(pages) % 4
    placed: dict[int, tuple[int, Group]] = {}  # Each page's side, and its place there.
    for side in range(total // 2):
        pair = (side, total - 1 - side) if side % 2 else (total - 1 - side, side)
        for half, index in enumerate(reversed(pair) if right_to_left else pair):
            if index < len(pages):
                placed[index] = (
                    side,
                    fitted(pages[index].drawing, Box(half * width / 2, 0, width / 2, height)),
                )
    parts: list[list[Group]] = [[] for _ in range(total // 2)]
    links: list[list[Link]] = [[] for _ in parts]
    for index, (side, group) in placed.items():
        parts[side].append(group)
        for link in pages[index].links:
            target_side, target = placed[link.page]
            top = target.transform.point(0.0, link.top)[1]
            links[side].append(Link(group.transform.box(link.box), link.address, target_side, top))
    return [
        Page(Drawing(width, height, tuple(groups)), links=tuple(on_side))
        for groups, on_side in zip(parts, links, strict=True)
    ]
