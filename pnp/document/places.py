"""Finds where links, anchors and footnotes' numbers were set, from the slots that mark them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from pnp.drawing.geometry import Box
from pnp.drawing.primitives import ANCHOR, LINK, NOTE, Drawing, Link, Page, Primitive, Slot
from pnp.drawing.walks import walk

ROOM_ABOVE = 6.0  # A viewer shows this much of the page above the place that a link leads to.


def places_in(parts: Iterable[Primitive], role: str) -> Iterator[tuple[str, Box]]:
    """The name and the box of each. In an inner drawing only a figure's anchor, its first part, counts."""
    for found, at in walk(parts):
        part = found.children[0] if type(found) is Drawing and found.children else found
        if isinstance(part, Slot) and part.role == role:
            yield part.name, at.box(Box(part.x, part.y, part.width, part.height))


def notes_in(parts: Iterable[Primitive]) -> list[str]:
    """The keys of the footnotes that these parts cite."""
    return list(dict.fromkeys(key for key, _ in places_in(parts, NOTE)))


def anchor_pages(pages: Iterable[Iterable[Primitive]]) -> dict[str, int]:
    """The number of the page on which each anchor starts, given each page's parts."""
    numbers: dict[str, int] = {}
    for number, parts in enumerate(pages, 1):
        for name, _ in places_in(parts, ANCHOR):
            numbers.setdefault(name, number)
    return numbers


def with_links(pages: Sequence[Page]) -> list[Page]:
    """A document's finished pages, with all that can be clicked on them."""
    targets: dict[str, tuple[int, float]] = {}
    for index, page in enumerate(pages):
        for name, box in places_in(page.drawing.children, ANCHOR):
            targets.setdefault(f"#{name}", (index, max(box.y - ROOM_ABOVE, 0.0)))
    return [page._replace(links=tuple(_links(page, targets))) for page in pages]


def _links(page: Page, targets: dict[str, tuple[int, float]]) -> Iterator[Link]:
    for target, box in _joined(places_in(page.drawing.children, LINK)):
        if not target.startswith("#"):
            yield Link(box, target)
        elif target in targets:
            yield Link(box, "", *targets[target])


def _joined(places: Iterable[tuple[str, Box]]) -> list[tuple[str, Box]]:
    """The words of a link that stand side by side become one box."""
    found: list[tuple[str, Box]] = []
    for name, box in places:
        last_name, last = found[-1] if found else ("", box)
        if name == last_name and abs(last.y - box.y) < 0.01 and abs(last.right - box.x) < 0.01:
            found[-1] = name, last._replace(width=box.right - last.x)
        else:
            found.append((name, box))
    return found
