"""A document's pages onto sheets to fold and staple, in saddle-stitch order."""

from __future__ import annotations

from collections.abc import Sequence

from pnp.drawing.color import Color
from pnp.drawing.compose import fitted
from pnp.drawing.geometry import Box
from pnp.drawing.outlines import polyline, rectangle
from pnp.drawing.primitives import Drawing, Group, Link, Page, Path, Primitive

SHRINK = 0.85  # Pages are laid out a little larger than half a sheet, so that tables keep their shape.
LEAST_TRIM, TRIM_COLOR = 6.0, Color(150, 150, 150)  # A narrower strip is not worth a cut.


def booklet_page(paper: tuple[float, float]) -> tuple[float, float]:
    return paper[1] / 2 / SHRINK, paper[0] / SHRINK


def impose_booklet(
    pages: Sequence[Page], paper: tuple[float, float], right_to_left: bool = False, true_size: bool = False
) -> list[Page]:
    """Landscape sides, for printing on both sides with a flip on the short edge.

    A right-to-left book has its spine on the right of its first page. Pages of a `true_size` meet at the
    fold and are never enlarged; where they are smaller than half a sheet, marks show where to trim them.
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
                    _placed(pages[index].drawing, Box(half * width / 2, 0, width / 2, height), true_size),
                )
    parts: list[list[Primitive]] = [[] for _ in range(total // 2)]
    links: list[list[Link]] = [[] for _ in parts]
    for index, (side, group) in placed.items():
        parts[side].append(group)
        for link in pages[index].links:
            target_side, target = placed[link.page]
            top = target.transform.point(0.0, link.top)[1]
            links[side].append(Link(group.transform.box(link.box), link.address, target_side, top))
    if true_size and pages:  # The stack is trimmed by its outermost sheet.
        parts[0] += _trim_marks(pages[0].drawing, paper)
    return [
        Page(Drawing(width, height, tuple(groups)), links=tuple(on_side))
        for groups, on_side in zip(parts, links, strict=True)
    ]


def booklet_scale(page: Drawing, paper: tuple[float, float]) -> float:
    """Of a page that has a size of its own."""
    return min(paper[1] / 2 / page.width, paper[0] / page.height, 1.0)


def _placed(page: Drawing, half: Box, true_size: bool) -> Group:
    if not true_size:
        return fitted(page, half)
    scale = booklet_scale(page, (half.height, 2 * half.width))
    width, height = page.width * scale, page.height * scale
    box = Box(half.x or half.width - width, (half.height - height) / 2, width, height)
    return fitted(page, box)._replace(clip=rectangle(page.box))  # No background runs over the fold.


def _trim_marks(page: Drawing, paper: tuple[float, float]) -> list[Path]:
    scale, middle = booklet_scale(page, paper), paper[1] / 2
    left, top = middle - page.width * scale, (paper[0] - page.height * scale) / 2
    right, bottom = paper[1] - left, paper[0] - top
    lines = []
    if left >= LEAST_TRIM:
        ys = max(top, LEAST_TRIM), min(bottom, paper[0] - LEAST_TRIM)
        lines += [[(x, ys[0]), (x, ys[1])] for x in (left, right)]
    if top >= LEAST_TRIM:
        xs = max(left, LEAST_TRIM), min(right, paper[1] - LEAST_TRIM)
        lines += [[(xs[0], y), (xs[1], y)] for y in (top, bottom)]
    return [Path(polyline(line), None, TRIM_COLOR, 0.15, dash=(1.5, 1.5)) for line in lines]
