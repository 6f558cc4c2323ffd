"""The pages of a kit or a rulebook as files: one PDF, or an SVG a page, and the cut files."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import quote

from pnp.document.compiled import Compiled
from pnp.drawing.primitives import Page
from pnp.export.kit.pages import Kit
from pnp.model.content import Content, Spool
from pnp.model.file_names import portable_name
from pnp.model.game import Game
from pnp.model.progress import Progress, with_progress
from pnp.model.words import sentences
from pnp.paint.pdf_images import ArtCache
from pnp.pieces.cache import PieceCache

TITLES = {"kit": sentences.KIT_TITLE, "rulebook": sentences.RULEBOOK_TITLE, "update": sentences.UPDATE}


class Painted(NamedTuple):
    name: str
    role: str
    data: Content
    pages: int


def _page_name(game: Game, role: str, number: int, total: int) -> str:
    return f"{portable_name(game.id)}-{role}-{number:0{max(len(str(total)), 2)}}"


def painted_files(
    compiled: Compiled,
    name: str,
    pages: list[Page],
    format: str,
    art: ArtCache,
    pieces: PieceCache | None,
    progress: Progress | None,
) -> Iterator[Painted]:
    """`name` is kit, rulebook, update, or the id of a further document."""
    game, words = compiled.game, compiled.world.words
    each = with_progress(pages, f"Painting the {name}", progress)
    if name in TITLES:
        role, title = name, words.say(TITLES[name], game=game.name)
    else:
        role, title = "document", f"{game.name}: {name.replace('-', ' ')}"
    if format == "pdf":
        from pnp.paint.pdf import paint_pdf

        yield Painted(
            f"{portable_name(game.id)}-{name}.pdf",
            role,
            paint_pdf(
                each, title, game.language, cache=art, streams=pieces, right_to_left=words.right_to_left
            ),
            len(pages),
        )
        return
    from pnp.paint.svg import paint_svg

    spool = Spool()
    names = [f"{_page_name(game, name, number, len(pages))}.svg" for number in range(1, len(pages) + 1)]
    for number, page in enumerate(each, 1):
        links = [(link.box, link.address or quote(names[link.page])) for link in page.links]
        page_title = words.say(sentences.PAGE_TITLE, title=title, number=number)
        yield Painted(names[number - 1], role, spool.add(paint_svg(page.drawing, page_title, links)), 1)


def cut_files(compiled: Compiled, role: str, kit: Kit) -> Iterator[Painted]:
    from pnp.export.cutter import cut_file

    for number, sheet in kit.sheets.items():
        if sheet.placements and sheet.side != "back" and not sheet.labels:
            name = _page_name(compiled.game, role, number, len(kit.pages))
            yield Painted(f"cut/{name}.svg", "cut", cut_file(sheet, compiled.options.page), 1)
