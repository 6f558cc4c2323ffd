"""The save, the Saved Object, and their pictures."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import PurePath

from pnp.drawing.compose import fitted
from pnp.drawing.geometry import Box
from pnp.drawing.outlines import rectangle
from pnp.drawing.primitives import Drawing, Path
from pnp.export.job import ExportJob, file_stem
from pnp.export.rules_text import Notation, rules_chapters
from pnp.export.table.props import felt
from pnp.export.tts.assets import Asset, AssetFiles, content_name
from pnp.export.tts.objects import Json, ObjectMaker, inert
from pnp.export.tts.picture import draw_table
from pnp.export.tts.table import set_table
from pnp.export.wording import spelled_out
from pnp.model.content import Content
from pnp.model.diagnostics import AlreadyReported
from pnp.model.words import sentences
from pnp.paint.pdf import paint_pdf
from pnp.paint.png import Raster, paint_pngs
from pnp.pieces.icon_credits import game_icons_in, icon_credit
from pnp.text.markup import Phrase, unmarked

THUMBNAIL, TABLE_PICTURE = 256, 2400
VERSION = "v13.0.0"


@dataclass(frozen=True, slots=True)
class Saves:
    """All of an export, before its assets have addresses."""

    stem: str
    save: Json
    saved_object: Json
    assets: dict[str, Content]
    thumbnail: bytes
    table_picture: bytes
    drawings: list[Drawing]  # All that its pictures and its rulebook show.

    def text(self, document: Json, address: Callable[[str], str]) -> bytes:
        """`address` gives an asset's web address, or its full path."""

        def url(asset: Asset) -> str:
            place = address(asset.name)
            return local_address(PurePath(place)) if PurePath(place).is_absolute() else place

        return json.dumps(document, indent=1, default=url).encode()


def local_address(path: PurePath) -> str:
    """As the game writes one: with its spaces and its system's slashes as they are."""
    return "file:///" + str(path).removeprefix("/").translate(
        {ord(sign): f"%{ord(sign):X}" for sign in "%#?"}
    )


def make_saves(job: ExportJob, shuffle: int) -> Saves:
    game, assets = job.compiled.game, AssetFiles()
    stem = file_stem(*filter(None, (game.id, game.edition)))  # Installed editions lie side by side.
    table = set_table(job.compiled, bool(job.compiled.rulebook), shuffle)
    words = job.compiled.world.words
    rulebook = Asset("rules", ())
    files: dict[str, Content] = {}
    if job.compiled.rulebook:
        title = words.say(sentences.RULEBOOK_TITLE, game=game.name)
        data = paint_pdf(job.compiled.rulebook, title, game.language, right_to_left=words.right_to_left)
        rulebook.name = content_name(f"{stem}-rulebook", data, "pdf")
        files[rulebook.name] = data
    maker = ObjectMaker(job, assets, rulebook)
    objects = [maker.surface(table), *map(maker.hand, table.hands), *map(maker.prop, table.props)]
    saved_object = _document(job, [maker.box(table.props)])
    if job.compiled.report.has("error"):
        raise AlreadyReported
    drawings = [*assets.drawings, job.compiled.banner, *(page.drawing for page in job.compiled.rulebook)]
    credit = icon_credit(game_icons_in(drawings), words)
    if credit:  # A Saved Object has no notebook, so its box carries the credit.
        box = saved_object["ObjectStates"][0]
        box["Description"] = f"{box.get('Description', '')}\n{credit}".strip()
    save = _document(job, objects) | {"Table": "Table_None", "Sky": "Sky_Forest"}
    save["TabStates"] = _notebook(job, credit)
    save["Hands"] = {"Enable": True, "DisableUnused": False, "Hiding": 0}
    files |= assets.painted(job.progress)
    square, picture = Box(0, 0, 190, 190), draw_table(table, job)
    ground = Path(rectangle(square.grown(1)), felt(job.compiled.world.theme.palette.color("accent")))
    thumbnail = Raster(
        Drawing(190, 190, (ground, fitted(job.compiled.banner, square.grown(-5)))), THUMBNAIL, THUMBNAIL
    )
    view = Raster.at(picture, 25.4 * TABLE_PICTURE / max(picture.width, picture.height))
    small, large = paint_pngs([thumbnail, view])
    return Saves(stem, save, saved_object, files, small, large, drawings)


def _document(job: ExportJob, objects: list[Json]) -> Json:
    name = inert(unmarked(job.compiled.game.name))
    return {
        "SaveName": name,
        "GameMode": name,
        "Date": "",
        "VersionNumber": VERSION,
        "Gravity": 0.5,
        "PlayArea": 0.5,
        "Table": "",
        "Sky": "",
        "Note": "",
        "TabStates": {},
        "LuaScript": "",
        "LuaScriptState": "",
        "XmlUI": "",
        "ObjectStates": objects,
    }


def _notebook(job: ExportJob, credit: str) -> Json:
    def text(phrases: Sequence[Phrase]) -> str:
        return inert(spelled_out(phrases))

    def marker(lists: Sequence[int | None]) -> str:
        return "    " * (len(lists) - 1) + ("- " if lists[-1] is None else f"{lists[-1]}. ")

    chapters = rules_chapters(job.compiled.composer, Notation(text, lambda title, _: title.upper(), marker))
    say = job.compiled.world.words.say
    chapters += [(say(sentences.ICONS_TAB), credit)] if credit else []
    return {
        str(n): {
            "title": title or say(sentences.RULES_TAB),
            "body": body,
            "color": "Grey",
            "visibleColor": dict.fromkeys("rgb", 0.5),
            "id": n,
        }
        for n, (title, body) in enumerate(chapters)
    }
