"""The .vtt file: a zip of the pictures, and of a variant for each number of players."""

from __future__ import annotations

import json
import re
from dataclasses import replace
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from pnp.drawing.color import WHITE
from pnp.drawing.compose import fitted
from pnp.drawing.geometry import Box
from pnp.drawing.outlines import rectangle
from pnp.drawing.primitives import Drawing, Path
from pnp.export.credits import with_credits
from pnp.export.job import Exported, ExportJob, file_stem
from pnp.export.table.props import seats_of
from pnp.export.vtt.assets import PackedImages
from pnp.export.vtt.pieces import PieceMaker
from pnp.export.vtt.rules import add_rulebook, rules_html
from pnp.export.vtt.variant import set_table
from pnp.export.vtt.widgets import Json, inert
from pnp.export.wording import spelled_out
from pnp.model import limits
from pnp.model.content import Spool
from pnp.model.diagnostics import AlreadyReported, Problem, Report
from pnp.model.words import sentences
from pnp.pieces.icon_credits import game_icons_in, icon_credit
from pnp.text.markup import parse_markup

FILE_VERSION = 16  # The program upgrades older files.
ADVICE = (
    "Open a room at virtualtabletop.io, and add {name} to its Game Shelf as a file. "
    "Then send the other players the room's address."
)


def export_vtt(job: ExportJob) -> Exported:
    compiled, game, assets = job.compiled, job.compiled.game, PackedImages()
    if sum(item.count for component in game.components for item in component.items) > limits.VTT_PIECES:
        raise _too_large(f"the game has over {limits.VTT_PIECES:,} pieces")
    maker, most, tables = PieceMaker(compiled, assets), seats_of(compiled), {}
    fewest = min([most, *map(int, re.findall(r"\d{1,3}", game.players))])
    for players in range(most, max(fewest, 1) - 1, -1):
        # The full table says what is wrong. At a smaller one, a piece whose board is missing lies loose.
        plan = compiled if players == most else replace(compiled, report=Report())
        tables[players] = set_table(job, plan, players, maker, assets)
        if compiled.rulebook:
            add_rulebook(compiled, tables[players])
        if compiled.report.has("error"):
            raise AlreadyReported
    info, spool = _info(job, assets), Spool()
    with ZipFile(spool.file, "w") as package:
        for name, data in assets.painted(job.progress):
            package.writestr(ZipInfo(name), data, ZIP_STORED)  # With no date, a game always gives one file.
        for number, players in enumerate(sorted(tables)):
            meta = {"version": FILE_VERSION, "info": {**info, "players": str(players)}}
            data = json.dumps({**tables[players].by_id, "_meta": meta}, default=str).encode()
            if len(data) >= limits.VTT_TABLE_BYTES:
                raise _too_large(
                    f"the table's description would be over {limits.VTT_TABLE_BYTES // 2**20} MiB"
                )
            package.writestr(ZipInfo(f"{number}.json"), data, ZIP_DEFLATED)
    spool.length = spool.file.tell()
    name = f"{file_stem(*filter(None, (game.id, game.edition)))}.vtt"
    exported = Exported({name: spool.whole()}, ADVICE.format(name=name))
    return with_credits(exported, assets.drawings, compiled.world.words)


def _too_large(cause: str) -> Problem:
    hint = "leave some pieces out with table: {piece: none}, or lower their counts"
    return Problem("limit", f"{cause}, which is too much for a table in a browser", hint)


def _info(job: ExportJob, assets: PackedImages) -> Json:
    """What the program's shelf says of the game."""
    compiled, game, square = job.compiled, job.compiled.game, Box(0, 0, 80, 80)
    cover = Drawing(80, 80, (Path(rectangle(square), WHITE), fitted(compiled.banner, square.grown(-2))))
    image = assets.picture(cover)
    credits = [*map(_plain, game.credits), icon_credit(game_icons_in(assets.drawings), compiled.world.words)]
    return {
        "name": _plain(game.name),
        "description": _plain(game.tagline),
        "image": image,
        "language": game.language,
        "ruleText": rules_html(compiled),
        "helpText": inert(compiled.world.words.say(sentences.TABLE_HELP)),
        "attribution": "".join(f"<p>{inert(credit)}</p>" for credit in credits if credit),
    }


def _plain(text: str) -> str:
    return spelled_out(parse_markup(text))
