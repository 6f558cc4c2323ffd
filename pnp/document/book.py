"""A document's blocks to its finished pages, as its settings ask."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pnp.document.bands import Band, drawing_of
from pnp.document.blocks import Block, Break, Footnote, Heading, Prose
from pnp.document.book_bands import SetBlocks, book_bands
from pnp.document.composer import Composer
from pnp.document.flow import Leaf, flow_in
from pnp.document.galley import Galley
from pnp.document.note_bands import note_rule
from pnp.document.page_grid import page_grid
from pnp.document.page_layout import PageFacts, footer, page_background
from pnp.document.places import anchor_pages, with_links
from pnp.document.references import with_pages
from pnp.document.title_pages import Entry, head, title_page
from pnp.drawing.geometry import moved
from pnp.drawing.primitives import Drawing, Group, Page, Primitive
from pnp.model.document import DocumentSettings

MOST_PASSES = 6  # Page numbers change the text's length, and so perhaps the page numbers.
SUMMARY_SCALES = (1.0, 0.93, 0.86, 0.8)  # Its text shrinks so far to stay on one page.
PAGES_ON_A_SHEET = 4


class Manuscript(NamedTuple):
    title: Prose
    blocks: Sequence[Block]
    summary: Sequence[Block] = ()  # For the last page. The footnotes of both may be in either.


class Stationery(NamedTuple):
    """What a document is printed on."""

    size: tuple[float, float]  # Of a page, unless the document has its own.
    margin: float  # What the printer cannot reach.
    is_booklet: bool = False


class Book:
    def __init__(
        self, composer: Composer, settings: DocumentSettings, stationery: Stationery, banner: Drawing
    ) -> None:
        self._composer, self._settings, self._banner = composer, settings, banner
        self._size, self._is_booklet = settings.size or stationery.size, stationery.is_booklet
        self._grid = page_grid(settings, self._size, stationery.margin, composer.direction.right_to_left)
        self._galley = Galley(composer, self._grid.area.height, keywords=composer.theme.keywords)
        self._set: SetBlocks = {}
        self._set_summaries: dict[float, SetBlocks] = {scale: {} for scale in SUMMARY_SCALES}

    def pages(
        self, manuscript: Manuscript, revise: Callable[[Drawing], Manuscript] | None = None
    ) -> list[Page]:
        """`revise` sees all that would be printed, and gives the text to print, such as with more credits."""
        if revise:
            bands = self._bands(with_pages(manuscript.blocks, {}, self._composer))
            rest = book_bands(self._galley, [manuscript.title, *manuscript.summary], self._grid)
            manuscript = revise(drawing_of([*bands, *rest]))
        anchors: dict[str, int] = {}
        entries: list[Entry] = []
        for _ in range(MOST_PASSES):
            leaves = self._leaves(manuscript, anchors, entries)
            found = anchor_pages(leaf.parts for _, leaf in leaves)
            listed = [(heading, n) for n, (_, leaf) in enumerate(leaves, 1) for heading in leaf.headings]
            if (found, listed) == (anchors, entries):
                break
            anchors, entries = found, listed
        else:
            hint = "add or cut a few words, or start a chapter with {{ page_break() }}"
            message = "the page numbers do not settle, so a reference may be one page off"
            self._composer.report.warning("overflow", message, manuscript.title.span, hint)
        if (count := sum(kind == "summary" for kind, _ in leaves)) > 1:
            span = self._settings.summary.span if self._settings.summary else None
            message = f"the summary takes {count} pages, even in smaller type"
            self._composer.report.warning(
                "overflow", message, span, "shorten it, or make its figures smaller"
            )
        return with_links(list(self._finished(leaves, manuscript.title)))

    def _bands(self, blocks: Sequence[Block]) -> list[Band]:
        if self._is_booklet:
            blocks = [block for block in blocks if not isinstance(block, Break) or block.in_booklet]
        return book_bands(self._galley, blocks, self._grid, self._settings.chapters, self._set)

    def _flow(self, bands: Sequence[Band]) -> list[Leaf]:
        return flow_in(self._grid, bands, [note_rule(self._galley, self._grid)])

    def _leaves(
        self, manuscript: Manuscript, anchors: Mapping[str, int], entries: Sequence[Entry]
    ) -> list[tuple[str, Leaf]]:
        """Each with its kind."""
        galley, grid, settings, title = self._galley, self._grid, self._settings, manuscript.title
        blocks = with_pages(manuscript.blocks, anchors, self._composer)
        bands, entries = self._bands(blocks), entries if settings.contents else []
        front = []
        if settings.title == "page":
            front = self._flow(title_page(galley, self._banner, title, entries, grid))
        elif settings.title == "head":
            bands = [*head(galley, title, entries, grid), *bands]
        leaves = [("title", leaf) for leaf in front] + [("text", leaf) for leaf in self._flow(bands)]
        if not manuscript.summary:
            return leaves
        notes = [block for block in blocks if isinstance(block, Footnote)]
        last = self._summary([*with_pages(manuscript.summary, anchors, self._composer), *notes])
        blanks = -(len(leaves) + len(last)) % PAGES_ON_A_SHEET if self._is_booklet else 0
        return [*leaves, *[("blank", Leaf())] * blanks, *(("summary", leaf) for leaf in last)]

    def _summary(self, blocks: Sequence[Block]) -> list[Leaf]:
        for scale in SUMMARY_SCALES:
            galley, earlier = self._galley.scaled(scale), self._set_summaries[scale]
            leaves = self._flow(book_bands(galley, blocks, self._grid, "span", earlier))
            if len(leaves) == 1:
                break
        return leaves

    def _finished(self, leaves: Sequence[tuple[str, Leaf]], title: Prose) -> Iterator[Page]:
        settings, (width, height), odd = self._settings, self._size, self._grid.area
        even = odd._replace(x=width - odd.right) if settings.margin else odd
        name, chapter = Heading(title.phrases, title.span).title, ""
        for number, (kind, leaf) in enumerate(leaves, 1):
            area = odd if number % 2 else even
            side = "right" if bool(number % 2) != self._grid.right_to_left else "left"
            chapters = [heading.title for heading in leaf.headings if heading.level == 1]
            running = "" if kind == "blank" else chapters[0] if chapters else chapter
            chapter = chapters[-1] if chapters else chapter
            facts = PageFacts(number, len(leaves), side, kind, name, running, area)
            parts: Sequence[Primitive] = leaf.parts
            if area != odd:
                parts = [Group(tuple(parts), moved(area.x - odd.x, 0))]
            if settings.layout:
                parts = [*page_background(self._galley, settings.layout, facts, self._size), *parts]
            elif kind != "blank" and (number > 1 or (kind != "title" and len(leaves) > 1)):
                parts = [*parts, *footer(self._galley, facts, height)]
            marks = tuple(
                (heading.title, heading.level - 1) for heading in leaf.headings if heading.level < 3
            )
            yield Page(Drawing(width, height, tuple(parts)), marks)
