"""Props as the objects of a save. An Asset stands wherever an address will."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pnp.drawing.color import WHITE, Color
from pnp.drawing.outlines import rectangle
from pnp.drawing.primitives import Drawing, Path
from pnp.drawing.walks import slots_of
from pnp.export.job import ExportJob, file_stem
from pnp.export.table.props import HAND, Prop, face_name, felt, tint
from pnp.export.table.standing import put_together
from pnp.export.tts import constants
from pnp.export.tts.assets import Asset, AssetFiles, CardSheet
from pnp.export.tts.die_shapes import SHAPES
from pnp.export.tts.die_textures import ground_color
from pnp.export.tts.placing import DROP, placed, transform_of
from pnp.export.tts.table import Hand, Tabletop
from pnp.export.wording import as_printed, printed_texts, spelled_out
from pnp.model.folds import Dial, Polyhedron
from pnp.model.formatted import joined
from pnp.model.game import Component, Item
from pnp.model.scalars import show
from pnp.model.shape import RECT, Shape
from pnp.model.words.words import Words
from pnp.paint.png import Raster
from pnp.pieces.portraits import portrait
from pnp.text.markup import parse_markup, unmarked

Json = dict[str, Any]


def inert(text: str) -> str:
    """Text in which the game finds no BBCode, rich-text tag or translation mark."""
    text = re.sub(r"<(?=/?[A-Za-z#])([^<>]*)>", r"‹\1›", text)
    return text.translate(str.maketrans("[]{}", "()()"))


def _rgb(color: Color) -> Json:
    return {key: round(level / 255, 4) for key, level in zip("rgb", color, strict=False)}


class ObjectMaker:
    def __init__(self, job: ExportJob, assets: AssetFiles, rulebook: Asset) -> None:
        self._job, self._compiled, self._assets, self._rulebook = job, job.compiled, assets, rulebook
        self._game = file_stem(job.compiled.game.id)
        self._cells: dict[tuple[Item, int], tuple[CardSheet, int]] = {}
        self._made = 0
        self._own_words = job.compiled.world.words
        self._first_guid = int(hashlib.sha256(self._game.encode()).hexdigest(), 16)

    def _object(
        self, kind: str, name: str = "", note: str = "", color: Color | None = None, **more: Any
    ) -> Json:
        self._made += 1
        return {
            "GUID": f"{(self._first_guid + self._made * 0x9E3779) % 16**6:06x}",  # An odd step never repeats.
            "Name": kind,
            "Transform": transform_of(0, constants.TABLE_TOP + DROP, 0),
            "Nickname": inert(spelled_out(parse_markup(name))),
            "Description": inert(spelled_out(parse_markup(note))),
            "ColorDiffuse": _rgb(color or WHITE),
            "Locked": False,
            "Snap": True,
            "Tooltip": True,
            "LuaScript": "",
            "LuaScriptState": "",
            "XmlUI": "",
            **more,
        }

    def surface(self, table: Tabletop) -> Json:
        box, color = (
            table.surface._replace(x=0, y=0),
            felt(self._compiled.world.theme.palette.color("accent")),
        )
        cloth = Drawing(box.width, box.height, (Path(rectangle(box.grown(9)), color),))
        image = self._assets.picture(f"{self._game}-table", Raster.at(cloth, 25.4 * 1024 / max(box[2:])))
        scale = min(box[2:]) * constants.MM / constants.TILE_SIDE
        transform = transform_of(
            0, constants.TABLE_TOP - constants.SURFACE_THICKNESS, 0, scale=(scale, 1, scale)
        )
        tile = _custom_tile(image, "", RECT, constants.SURFACE_THICKNESS)
        return self._object(
            "Custom_Tile", color=color, Transform=transform, Locked=True, Tooltip=False, **tile
        )

    def hand(self, hand: Hand) -> Json:
        x, y = hand.box.center
        height = constants.TABLE_TOP + constants.HAND[1] / 2
        transform = transform_of(
            x * constants.MM, height, -y * constants.MM, hand.turn - constants.UPRIGHT, scale=constants.HAND
        )
        clear = dict(zip("rgba", (*constants.SEAT_COLORS[hand.color], 0.0), strict=True))
        return self._object(
            "HandTrigger", Transform=transform, Locked=True, FogColor=hand.color, ColorDiffuse=clear
        )

    def box(self, props: list[Prop]) -> Json:
        """The whole game in one bag."""
        game, color = self._compiled.game, self._compiled.world.theme.palette.color("accent")
        contents = [{**self.prop(prop), "Locked": False} for prop in props]
        return self._object("Bag", game.name, game.tagline, color, ContainedObjects=contents)

    def prop(self, prop: Prop) -> Json:
        turn = 0
        if prop.kind == "deck":
            made, scale, turn = self._deck(prop)
        elif prop.kind in ("board", "sheet", "tile", "screen"):
            made, scale, turn = self._tile(prop)
        elif prop.kind == "figurine":
            made, scale, turn = self._figurine(prop)
        else:
            made = self._die(prop) if prop.kind == "die" else self._built_in(prop)
            like = f"d{len(prop.faces)}" if prop.kind == "die" else prop.kind
            scale = prop.width * constants.MM / constants.BUILT_IN[like][1]
        if prop.slot == HAND:
            made["Hands"] = True
        made["Transform"] = placed(prop, made, scale, turn)
        for card in made.get("ContainedObjects", ()) if prop.kind == "deck" else ():
            card["Transform"] = made["Transform"]
        if prop.kind == "tile" and prop.item and isinstance(prop.item.fold, Dial):
            self._add_turns(made, prop, prop.item.record["faces"])
        elif made["Name"] == "Custom_Token" and prop.item and self._compiled.pieces[prop.item].back:
            return self._with_back(made, prop, scale)
        return made

    def _with_back(self, front: Json, prop: Prop, scale: float) -> Json:
        """A token has one image, so its back is its second state."""
        back = self._tile(prop, shows_back=True)[0]
        front["Transform"] = back["Transform"] = placed(replace(prop, face_down=False), front, scale, 0)
        if prop.slot == HAND:
            back["Hands"] = True
        return back | {"States": {"1": front}} if prop.face_down else front | {"States": {"2": back}}

    def _add_turns(self, dial: Json, prop: Prop, faces: Sequence[Mapping[str, Any]]) -> None:
        """A state for each further face, which players reach by its number or with Page Up and Page Down."""
        turns = [dial, *(self._tile(prop, step)[0] for step in range(1, len(faces)))]
        for turn, face in zip(turns, faces, strict=True):
            turn.update(
                Transform=dial["Transform"], Description=inert(unmarked(face_name(face, self._own_words)))
            )
        if turns[1:]:
            dial["States"] = {str(number): turn for number, turn in enumerate(turns[1:], 2)}

    def _stem(self, component: Component | None) -> str:
        return file_stem(self._game, component.id if component else "")

    def _words(self, item: Item, drawing: Drawing) -> str:
        name = self._name(item.name, item)
        lines = [part for text in printed_texts(drawing, item) if text != name for part in ("\n", text)]
        return joined(lines[1:])

    def _name(self, name: str, item: Item | None) -> str:
        return as_printed(name, self._compiled.pieces[item]) if item else name

    def _built_in(self, prop: Prop) -> Json:
        made = self._object(constants.BUILT_IN[prop.kind][0], prop.name, prop.note, prop.color)
        if prop.kind == "bag":
            made["ContainedObjects"] = [self.prop(inner) for inner in prop.contents]
            if prop.item and prop.contents and not prop.color:
                faces = self._compiled.pieces[prop.item].faces
                made["ColorDiffuse"] = _rgb(ground_color(faces[0]) if faces else WHITE)
        elif prop.kind == "book":
            made["CustomPDF"] = {
                "PDFUrl": self._rulebook,
                "PDFPassword": "",
                "PDFPage": 0,
                "PDFPageOffset": 0,
            }
        elif prop.kind == "pawn":
            made["MaterialIndex"] = constants.PAWN_WHITE
        return made

    def _die(self, prop: Prop) -> Json:
        assert prop.item
        panels, faces = self._compiled.pieces[prop.item].panels, prop.item.record["faces"]
        shape, words = SHAPES[len(prop.faces)], self._own_words
        pictures = tuple(panels[str(n + 1)] for n in prop.faces)
        image = self._assets.die(
            self._stem(prop.component), pictures, not isinstance(prop.item.fold, Polyhedron)
        )
        return self._object(
            "Custom_Dice",
            prop.name,
            Description=inert(", ".join(face_name(faces[n], words) for n in prop.faces)),
            CustomImage=_custom_image(image, "", CustomDice={"Type": shape.type}),
            RotationValues=[
                {"Value": _value(faces[n], words), "Rotation": dict(zip("xyz", face.rotation, strict=True))}
                for n, face in zip(prop.faces, shape.faces, strict=True)
            ],
        )

    def _figurine(self, prop: Prop) -> tuple[Json, float, int]:
        assert prop.item
        rendered, stem = put_together(self._compiled.pieces[prop.item]), self._stem(prop.component)
        face = rendered.faces[0]
        front, back = (self._assets.tile(stem, side, (face.width, face.height), 0) for side in rendered.sides)
        made = self._object(
            "Figurine_Custom",
            self._name(prop.name, prop.item),
            self._words(prop.item, face),
            color=tint(prop.item, self._compiled),
            CustomImage=_custom_image(front, back),
        )
        return made, face.height * constants.MM / constants.FIGURINE_HEIGHT, 180 if prop.face_down else 0

    def _tile(self, prop: Prop, step: int = 0, shows_back: bool = False) -> tuple[Json, float, int]:
        assert prop.item and prop.component
        rendered, stem = put_together(self._compiled.pieces[prop.item], step), self._stem(prop.component)
        size, turn, face, shape = (prop.width, prop.height), 0, rendered.faces[0], rendered.shape
        if shows_back and rendered.back:
            face, shape = rendered.back, shape.mirrored
        if _has_free_outline(shape):
            side = max(size) / (1 - 2 * constants.TOKEN_BORDER)
            kind, unit = "Custom_Token", constants.TOKEN_SIDE / side
            custom = _custom_token(self._assets.token(stem, face, shape, side))
            color, top = WHITE, constants.TILE_THICKNESS / 2  # A tint would darken its image too.
        else:
            if shape.name == "hex":  # A square image, so that the tile is not stretched.
                turn = 90 if (size[0] > size[1]) != constants.HEX_POINTS_AT_SIDES else 0
                size = max(size), max(size)
            kind, unit = "Custom_Tile", constants.TILE_SIDE / min(size)
            front = self._assets.tile(stem, face, size, turn)
            back = rendered.back and self._assets.tile(stem, rendered.back, size, turn)
            custom = _custom_tile(front, back or "", shape, constants.TILE_THICKNESS)
            color, top = ground_color(face), constants.TILE_THICKNESS
        made = self._object(
            kind,
            self._name(prop.name, prop.item),
            self._words(prop.item, face) if prop.kind in ("tile", "screen") else "",
            color,
            Locked=prop.kind in ("board", "screen"),
            **custom,
        )
        offsets = [(slot.x - face.width / 2, slot.y - face.height / 2) for slot in slots_of(face)]
        if offsets:
            made["AttachedSnapPoints"] = [
                {
                    "Position": {
                        "x": round(-x * unit, 4),
                        "y": top,
                        "z": round(y * unit, 4),
                    }
                }
                for x, y in ([(-y, x) for x, y in offsets] if turn else offsets)
            ]
        return made, constants.MM / unit, turn

    def _deck(self, prop: Prop) -> tuple[Json, float, int]:
        assert prop.component
        sideways = prop.width > prop.height
        # A save lists a deck from its back, which is the top only while it lies face down.
        listed = prop.cards if prop.face_down else prop.cards[::-1]
        cards = [self._card(prop.component, *card, sideways) for card in listed]
        made = cards[0]
        if cards[1:]:
            made = self._object(
                "Deck",
                prop.name,
                prop.note,
                SidewaysCard=sideways,
                DeckIDs=[card["CardID"] for card in cards],
                CustomDeck={key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
                ContainedObjects=cards,
            )
        return (
            made,
            max(prop.width, prop.height) * constants.MM / constants.CARD_HEIGHT,
            constants.SIDEWAYS_TURN if sideways else 0,
        )

    def _card(self, component: Component, item: Item, index: int, sideways: bool) -> Json:
        if (item, index) not in self._cells:
            self._make_sheets(component, item)
        sheet, cell = self._cells[item, index]
        custom = {
            "FaceURL": sheet.faces,
            "BackURL": sheet.backs,
            "NumWidth": sheet.grid.columns,
            "NumHeight": sheet.grid.rows,
            "BackIsHidden": True,
            "UniqueBack": bool(sheet.backs.grid),
            "Type": constants.CARD_TYPES.get(self._compiled.pieces[item].shape.name, 0),
        }
        face = self._compiled.pieces[item].faces[index]
        return self._object(
            "Card",
            self._name(item.name, item),
            self._words(item, face),
            Hands=True,
            HideWhenFaceDown=True,
            CardID=sheet.key * 100 + cell,
            SidewaysCard=sideways,
            CustomDeck={str(sheet.key): custom},
        )

    def _make_sheets(self, component: Component, like: Item) -> None:
        """For the component's cards of this size, or for the faces of a die that is a deck."""
        items = [i for i in component.items if i.size == like.size] if component.kind == "card" else [like]
        cards = {}
        for item in items:
            rendered = self._compiled.pieces[item]
            shape = rendered.shape
            for index, face in enumerate(rendered.faces):
                back = self._job.back(component, item) or face
                if _has_free_outline(shape):
                    face, back = portrait(shape, [face]), portrait(shape.mirrored, [back])
                    message = (
                        f"the outlines of {component.id} are drawn on plain cards, so that they form a deck"
                    )
                    hint = "with kind: token, each is cut to its outline"
                    self._compiled.report.note("tts-stand-in", message, component.span, hint)
                cards[item, index] = face, back
        cells = self._assets.card_sheets(self._stem(component), list(cards.values()))
        self._cells.update(zip(cards, cells, strict=True))


def _value(face: Mapping[str, Any], words: Words) -> object:
    """Its number where it shows one or nothing, so that the game can add dice up; else its label."""
    if isinstance(face["label"], str) and (face["label"] or (face["icon"] and not face["value"])):
        return inert(unmarked(face_name(face, words)))
    return int(face["value"]) if face["value"].denominator == 1 else show(face["value"])


def _has_free_outline(shape: Shape) -> bool:
    """Whether it is none of those that the game has for its tiles and cards."""
    return bool(shape.holes or (shape.path and shape.name != "hex"))


def _custom_image(front: Asset, back: Asset | str, **part: Json) -> Json:
    return {"ImageURL": front, "ImageSecondaryURL": back, "ImageScalar": 1.0, "WidthScale": 0.0, **part}


def _custom_tile(front: Asset, back: Asset | str, shape: Shape, thickness: float) -> Json:
    is_rounded = shape.name == "rect" and shape.corners
    kind = constants.ROUNDED_TILE if is_rounded else constants.TILE_TYPES.get(shape.name, 0)
    tile = {"Type": kind, "Thickness": thickness, "Stackable": False, "Stretch": True}
    return {"CustomImage": _custom_image(front, back, CustomTile=tile)}


def _custom_token(image: Asset) -> Json:
    token = {
        "Thickness": constants.TILE_THICKNESS,
        "MergeDistancePixels": constants.TOKEN_MERGE_PIXELS,
        "StandUp": False,
        "Stackable": False,
    }
    return {"CustomImage": _custom_image(image, "", CustomToken=token)}
