"""The kit: its cover, then its sheets, each with a footer and each component with a bookmark."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from pnp.document.compiled import Compiled
from pnp.document.cover import CoverText, Notices, PrintRun, draw_cover
from pnp.drawing.color import Color
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Drawing, Page, Primitive
from pnp.export.kit.batches import Finish, batches_for
from pnp.export.kit.cutting import note_seams
from pnp.export.kit.instructions import steps_for
from pnp.expr.wording import plain
from pnp.impose.cut_sheets import impose
from pnp.impose.pages import draw_sheet
from pnp.impose.sheet import Batch, Sheet
from pnp.model.game import Copies
from pnp.model.length import PT
from pnp.model.printing import PrintOptions
from pnp.model.scalars import shortened
from pnp.model.words import sentences
from pnp.pieces.icon_credits import game_icons_in
from pnp.text.lines import fit, set_lines
from pnp.text.markup import Phrase, unmarked
from pnp.text.shaping import MissingGlyph
from pnp.text.style import Style

FOOTER_STYLE = Style(size=6.5 * PT, min_size=4 * PT, color=Color(95, 95, 95), leading=1.1, align="center")
LABEL_STYLE = Style(size=20 * PT, min_size=8 * PT, bold=True, align="center")
SIDES = {
    "": sentences.ONE_SIDED,
    "front": sentences.FRONT,
    "back": sentences.BACK,
    "fold": sentences.FRONT_AND_BACK,
}
MOST_TITLES = 90  # Characters of components' titles in a footer; the cover lists them all.


@dataclass(frozen=True, slots=True)
class Kit:
    pages: list[Page]
    sheets: dict[int, Sheet]  # By page number.


class KitMaker:
    """Imposes the pieces, and adds the cover and the footers."""

    def __init__(self, compiled: Compiled, code: str, options: PrintOptions, finish: Finish) -> None:
        self._compiled, self._code, self._options, self._finish = compiled, code, options, finish
        self._components = {component.id: component for component in compiled.game.components}
        self._say = compiled.world.words.say

    def kit(self, copies: Copies, head: Drawing | str, notices: Notices = ()) -> Kit:
        """`head` is the picture at the top of the cover, or its title."""
        batches = list(batches_for(self._compiled, copies, self._options, self._finish))
        sheets = impose(batches, self._options)
        note_seams(sheets, self._components, self._compiled.report)
        steps = list(map(self._say, steps_for(sheets, self._components, self._options)))
        icons = self._icons(batches, copies)
        cover: list[Drawing] = []
        length = 1
        while len(cover) != length:  # The cover names page numbers, which depend on its own length.
            length = max(length, len(cover))
            numbered = dict(enumerate(_with_fronts_on_odd_pages(sheets, length), length + 1))
            text = CoverText(head, list(self._runs(numbered, copies)), copies, steps, notices, icons)
            cover = list(map(self._finish, draw_cover(self._compiled.composer, text, self._options)))
            cover += [Drawing(*self._options.page)] * (length - len(cover))
        total = length + len(numbered)
        pages = [self._cover_page(drawing, number, total) for number, drawing in enumerate(cover, 1)]
        marked: set[str] = set()
        for number, sheet in numbered.items():
            new = [owner for owner in sheet.owners if owner not in marked]
            marked.update(new)
            drawing = draw_sheet(sheet, self._footer(sheet, number, total), self._write, self._options)
            pages.append(Page(drawing, tuple((self._title(owner), 0) for owner in new)))
        return Kit(pages, numbered)

    def _icons(self, batches: Sequence[Batch], copies: Copies) -> set[str]:
        """The icons to credit: those that are printed, and in a kit of the whole game the rulebook's too."""
        sides = [side for batch in batches for piece in batch.pieces for side in (piece.front, piece.back)]
        if len(copies) == len(self._compiled.pieces):
            sides += [page.drawing for page in self._compiled.rulebook]
        return game_icons_in(sides)

    def _cover_page(self, drawing: Drawing, number: int, total: int) -> Page:
        title = self._say(sentences.COVER)
        footer = draw_sheet(Sheet(""), self._line(title, number, total), self._write, self._options)
        return Page(
            Drawing(drawing.width, drawing.height, drawing.children + footer.children),
            ((title, 0),) if number == 1 else (),
        )

    def _title(self, owner: str) -> str:
        return unmarked(self._components[owner].title)

    def _footer(self, sheet: Sheet, number: int, total: int) -> str:
        if not sheet.placements:
            return self._line(self._say(sentences.LEFT_BLANK), number, total)
        first, *others = map(self._title, sheet.owners)
        titles = ", ".join([f"{first} {sheet.tile.label}" if sheet.tile else first, *others])
        titles = shortened(titles, MOST_TITLES)
        return self._line(f"{titles}  ·  {self._say(SIDES[sheet.side])}", number, total)

    def _line(self, what: str, number: int, total: int) -> str:
        game = self._compiled.game
        name = " ".join(f"{unmarked(game.name)[:MOST_TITLES]} {game.version}".split())
        name += f"  ·  {game.edition}" if game.edition else ""
        page = self._say(sentences.PAGE_OF, number=number, total=total)
        return f"{name}  ·  {what}  ·  {page}  ·  {self._say(sentences.CODE, code=self._code)}"

    def _write(self, text: str, box: Box, heading: bool) -> list[Primitive]:
        phrases = self._compiled.composer.direction.phrases([Phrase(text)])
        try:
            styled = self._compiled.world.typesetter.text(phrases, LABEL_STYLE if heading else FOOTER_STYLE)
        except MissingGlyph as missing:
            if not any(found.code == missing.code for found in self._compiled.report.diagnostics):
                self._compiled.report.problem(missing, self._compiled.game.span)
            return []
        return set_lines(fit(styled, box.width, box.height), box)

    def _runs(self, numbered: dict[int, Sheet], copies: Copies) -> Iterator[PrintRun]:
        placed = _count_fronts(numbered.values())
        for (stock, sides, precut), run in groupby(numbered.items(), lambda pair: _feed_of(pair[1])):
            pairs = list(run)
            pages: dict[str, list[int]] = {}
            for number, sheet in pairs:
                for owner in sheet.owners:
                    pages.setdefault(owner, []).append(number)
            here = _count_fronts(sheet for _, sheet in pairs)
            contents = [
                self._entry(owner, numbers if len(pages) > 1 else [], copies, here[owner] / placed[owner])
                for owner, numbers in pages.items()
            ]
            yield PrintRun(pairs[0][0], pairs[-1][0], stock, sides, contents, precut)

    def _entry(self, owner: str, pages: list[int], copies: Copies, share: float) -> str:
        """`share` is how much of the component these pages hold."""
        component = self._components[owner]
        count = sum(copies.get(item, 0) for item in component.items)
        stretches = [
            [page for _, page in run] for _, run in groupby(enumerate(pages), lambda pair: pair[1] - pair[0])
        ]
        where = ", ".join(
            f"{run[0]}\u2060–\u2060{run[-1]}" if len(run) > 1 else str(run[0]) for run in stretches
        )
        notes = [self._say(sentences.OPTIONAL)] if component.optional else []
        notes += [self._say(sentences.ON_PAGES, pages=where)] if pages else []
        amount = self._say(sentences.SOME_OF, some=round(count * share), all=count) if share < 1 else count
        return f"**{plain(self._title(owner))}**\xa0×\u2060{amount}" + (
            f" ({', '.join(notes)})" if notes else ""
        )


def _count_fronts(sheets: Iterable[Sheet]) -> Counter[str]:
    return Counter(p.piece.owner for sheet in sheets for p in sheet.placements if not p.is_back)


def _feed_of(sheet: Sheet) -> tuple[str, str, tuple[float, ...]]:
    """How a sheet goes through the printer: its stock, its sides, and the labels that it is cut into."""
    sides = "duplex" if sheet.side in ("front", "back") else sheet.side if sheet.placements else "blank"
    labels = sheet.labels
    return sheet.stock, sides, (labels.columns, labels.rows, *labels.first[2:]) if labels else ()


def _with_fronts_on_odd_pages(sheets: Sequence[Sheet], before: int) -> list[Sheet]:
    padded: list[Sheet] = []
    for sheet in sheets:
        if sheet.side == "front" and (before + len(padded)) % 2:
            padded.append(Sheet(sheet.stock))
        padded.append(sheet)
    return padded
