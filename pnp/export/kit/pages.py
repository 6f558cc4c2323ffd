"""The kit: its cover, then its sheets, each with a footer and each component with a bookmark."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from pnp.document.compiled import Compiled
from pnp.document.cover import CoverText, Notices, PrintRun, draw_cover
from pnp.drawing.color import Color
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Drawing, Page, Primitive
from pnp.export.kit.batches import Finish, batches_for
from pnp.expr.wording import plain
from pnp.impose.cut_sheets import impose
from pnp.impose.pages import draw_sheet
from pnp.impose.sheet import Batch, Sheet
from pnp.model.game import Copies
from pnp.model.length import PT
from pnp.model.printing import PrintOptions
from pnp.pieces.icon_credits import game_icons_in
from pnp.text.lines import fit, set_lines
from pnp.text.markup import Phrase, unmarked
from pnp.text.shaping import MissingGlyph
from pnp.text.style import Style

FOOTER_STYLE = Style(size=6.5 * PT, min_size=4 * PT, color=Color(95, 95, 95), leading=1.1, align="center")
LABEL_STYLE = Style(size=20 * PT, bold=True)
SIDES = {"": "one-sided", "front": "front", "back": "back", "fold": "front and back: fold on the dashed line"}
STEPS = {
    "back": "Try one two-sided sheet against the light. If its back is off, "
    "the command *pnp calibrate* measures your printer's shift.",
    "fold": "Fold each page that has a dashed line down its middle, print outward. Glue it, and let it dry.",
    "cut": "Cut from the front, from mark to mark. The print runs past the marks, so a slip does no harm.",
    "round": "Cut round and hexagonal pieces on their thin grey outline.",
    "tile": "Lay out the labelled tiles as their maps show, and cut round each. "
    "Start with A1, and glue each next tile over its neighbours, up to their dashed lines.",
    "net": "For a box or a cube, cut on solid lines, fold on dashed ones, and glue the tabs marked ×.",
    "stickers": "Stick each run of labels on one die: its faces stand side by side, in order.",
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

    def kit(self, copies: Copies, head: Drawing | str, notices: Notices = ()) -> Kit:
        """`head` is the picture at the top of the cover, or its title."""
        batches = list(batches_for(self._compiled, copies, self._options, self._finish))
        sheets = impose(batches, self._options)
        steps, icons = self._steps(sheets), self._icons(batches, copies)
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
        footer = draw_sheet(Sheet(""), self._line("Cover", number, total), self._write, self._options)
        return Page(
            Drawing(drawing.width, drawing.height, drawing.children + footer.children),
            (("Cover", 0),) if number == 1 else (),
        )

    def _title(self, owner: str) -> str:
        return unmarked(self._components[owner].title)

    def _footer(self, sheet: Sheet, number: int, total: int) -> str:
        if not sheet.placements:
            return self._line("Left blank, so that fronts fall on odd pages", number, total)
        titles = ", ".join(map(self._title, sheet.owners)) + (f" {sheet.tile.label}" if sheet.tile else "")
        titles = titles[:MOST_TITLES] + ("…" if len(titles) > MOST_TITLES else "")
        return self._line(f"{titles}  ·  {SIDES[sheet.side]}", number, total)

    def _line(self, what: str, number: int, total: int) -> str:
        game = self._compiled.game
        name = " ".join(f"{unmarked(game.name)[:MOST_TITLES]} {game.version}".split())
        return f"{name}  ·  {what}  ·  page {number} of {total}  ·  code {self._code}"

    def _write(self, text: str, box: Box, heading: bool) -> list[Primitive]:
        try:
            styled = self._compiled.world.typesetter.text(
                [Phrase(text)], LABEL_STYLE if heading else FOOTER_STYLE
            )
        except MissingGlyph as missing:
            if not any(found.code == missing.code for found in self._compiled.report.diagnostics):
                self._compiled.report.problem(missing, self._compiled.game.span)
            return []
        return set_lines(fit(styled, box.width, box.height), box)

    def _runs(self, numbered: dict[int, Sheet], copies: Copies) -> Iterator[PrintRun]:
        used = [(number, sheet) for number, sheet in numbered.items() if sheet.placements]
        for (stock, duplex), run in groupby(
            used, lambda pair: (pair[1].stock, pair[1].side in ("front", "back"))
        ):
            pairs = list(run)
            pages: dict[str, list[int]] = {}
            for number, sheet in pairs:
                for owner in sheet.owners:
                    pages.setdefault(owner, []).append(number)
            contents = [
                self._entry(owner, numbers if len(pages) > 1 else [], copies)
                for owner, numbers in pages.items()
            ]
            yield PrintRun(pairs[0][0], pairs[-1][0], stock, duplex, contents)

    def _entry(self, owner: str, pages: list[int], copies: Copies) -> str:
        component = self._components[owner]
        count = sum(copies.get(item, 0) for item in component.items)
        stretches = [
            [page for _, page in run] for _, run in groupby(enumerate(pages), lambda pair: pair[1] - pair[0])
        ]
        where = ", ".join(
            f"{run[0]}\u2060–\u2060{run[-1]}" if len(run) > 1 else str(run[0]) for run in stretches
        )
        notes = ", ".join(
            (["optional"] if component.optional else []) + ([f"p.\xa0{where}"] if pages else [])
        )
        return f"**{plain(self._title(owner))}**\xa0×\u2060{count}" + (f" ({notes})" if notes else "")

    def _steps(self, sheets: Sequence[Sheet]) -> list[str]:
        placed = {
            (p.shape.name, s.stock, self._components[p.piece.owner].kind)
            for s in sheets
            for p in s.placements
        }
        needs = {sheet.side for sheet in sheets} | {"tile" for sheet in sheets if sheet.tile}
        needs |= {{"net": "net", "rect": "cut"}.get(shape, "round") for shape, _, _ in placed}
        needs |= {"stickers" for _, stock, kind in placed if (stock, kind) == ("label", "die")}
        return [step for need, step in STEPS.items() if need in needs]


def _with_fronts_on_odd_pages(sheets: Sequence[Sheet], before: int) -> list[Sheet]:
    padded: list[Sheet] = []
    for sheet in sheets:
        if sheet.side == "front" and (before + len(padded)) % 2:
            padded.append(Sheet(sheet.stock))
        padded.append(sheet)
    return padded
