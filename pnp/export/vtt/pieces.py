"""Boards, tokens, dice and supplies as widgets."""

from __future__ import annotations

from pnp.document.compiled import Compiled
from pnp.drawing.color import Color
from pnp.drawing.compose import framed
from pnp.drawing.geometry import Box, centered
from pnp.export.table.props import Prop, face_name
from pnp.export.table.standing import put_together
from pnp.export.vtt import routines
from pnp.export.vtt.assets import FIGURES, PackedImage, PackedImages
from pnp.export.vtt.widgets import (
    BOARDS,
    BUTTONS,
    CARDS,
    ENLARGED_HEIGHT,
    ENLARGED_WIDTH,
    HOLDERS,
    OUTLINED,
    SHEETS,
    SMALL_PIECES,
    Json,
    Widgets,
    tooltip,
)
from pnp.export.wording import as_printed, spelled_out
from pnp.model.folds import Dial
from pnp.model.game import Component, Item
from pnp.model.length import DIE_RIM
from pnp.model.shape import Shape
from pnp.text.markup import parse_markup

PLAIN = Color(236, 233, 226)
SMALLEST_DIE, LARGEST_DIE = 18.0, 30.0  # In mm.
LENS = 20  # In pixels.
TURNS = {"hex": 60, "triangle": 60, "round": 0}  # By a click, in degrees. Other shapes turn by 90.
SHADOW = "filter: drop-shadow(0 1px 1px #0009)"
NUMERALS = "font-size: calc(var(--size) * 0.6); font-weight: bold"
NOTEPAD = (
    "background: #fffbe6; color: #222; font-size: 13px; text-align: start; "
    "border-top: 12px solid #d9c98c; box-sizing: border-box; overflow: hidden"
)


def die_prop(component: Component, item: Item, compiled: Compiled) -> Prop:
    """The program rolls any number of faces."""
    side = min(max(item.size[0] + DIE_RIM, SMALLEST_DIE), LARGEST_DIE)
    return Prop("die", component, item, side, side, item.name, faces=range(len(item.record["faces"])))


def identity(component: Component | None, item: Item | None) -> Json:
    """Which item a widget is, for a bag that takes only its own, and for whoever adds routines."""
    assert component and item
    return {"component": str(component.id), "item": str(item.id)}


class PieceMaker:
    """It serves every variant, so that each picture is drawn once."""

    def __init__(self, compiled: Compiled, assets: PackedImages) -> None:
        self._compiled, self._assets = compiled, assets
        self._looks: dict[Item, Json] = {}

    def add(self, widgets: Widgets, prop: Prop, box: Box, parent: str | None = None) -> str:
        assert prop.item
        if prop.kind == "bag":
            return self._bag(widgets, prop, box, parent)
        if prop.item not in self._looks:
            self._looks[prop.item] = identity(prop.component, prop.item) | self._look(prop, prop.item)
        keys = dict(self._looks[prop.item])
        if prop.face_down and prop.kind != "die" and keys.get("faces", [])[1:]:
            keys["activeFace"] = 0 if isinstance(prop.item.fold, Dial) else 1
        if prop.kind not in ("board", "sheet", "note", *FIGURES):
            keys["enlarge"] = widgets.enlargement(box)
        piece = widgets.add("piece", box, parent, **keys)
        if prop.kind in ("board", "sheet"):
            self._lens(widgets, piece, box)
        return piece

    def _title(self, prop: Prop) -> str:
        assert prop.item
        name = as_printed(prop.name, self._compiled.pieces[prop.item])
        return "\n".join(spelled_out(parse_markup(text)) for text in (name, prop.note) if text)

    def _look(self, prop: Prop, item: Item) -> Json:
        if prop.kind in ("board", "sheet", "tile"):
            return self._flat(prop, item)
        color = (prop.color or PLAIN).opaque
        if prop.kind in FIGURES:
            return {"image": self._assets.figure(prop.kind, color), **tooltip(self._title(prop))}
        if prop.kind == "note":
            pad = {"type": "label", "editable": True, "placeholderText": self._title(prop)}
            return {**pad, "movable": True, "css": NOTEPAD}
        die = {"type": "dice", "movable": True}
        if prop.kind == "die":
            return {**die, "faces": self._die_faces(item), "imageScale": 1, "borderColor": "#00000080"}
        sides = int(prop.kind.removeprefix("d"))
        # The program's solid dice cannot be read at this size.
        numbered = {"pipSymbols": False, "borderRadius": "35%", "faceCSS": NUMERALS} if sides != 6 else {}
        return {**die, "faces": list(range(1, sides + 1)), "color": color.hex, **numbered}

    def _die_faces(self, item: Item) -> list[Json]:
        """With a rim of each face's bleed."""
        panels, words, faces = self._compiled.pieces[item].panels, self._compiled.world.words, []
        for number, face in enumerate(item.record["faces"], 1):
            panel = panels[str(number)]
            side = max(panel.width, panel.height) * 1.08
            image = self._assets.picture(self._compiled.deduplicate(framed(panel, side, side)))
            faces.append({"value": spelled_out(parse_markup(face_name(face, words))), "image": image})
        return faces

    def _flat(self, prop: Prop, item: Item) -> Json:
        """A click shows its back or a dial's next face. A token that has neither is rotated."""
        steps = len(item.record["faces"]) if isinstance(item.fold, Dial) else 1
        views = [put_together(self._compiled.pieces[item], step) for step in range(steps)]
        shape: Shape = views[0].shape
        images: list[PackedImage] = [self._assets.picture(view.faces[0], shape) for view in views]
        if views[0].back:
            images.append(self._assets.picture(views[0].back, shape.mirrored))
        look: Json = {"faces": [{"image": image} for image in images]}
        if prop.kind == "board":
            return {**look, "layer": BOARDS, "movable": False, "clickable": False}
        if prop.kind == "sheet":
            return {**look, "layer": SHEETS, "css": SHADOW}
        if len(images) == 1 and (angle := TURNS.get(shape.name, 90)):
            look["clickRoutine"] = routines.rotate(angle)
        # A name would give away a token that lies face down.
        return {**look, "css": SHADOW, **({} if views[0].back else tooltip(self._title(prop)))}

    def _lens(self, widgets: Widgets, board: str, box: Box) -> None:
        """A tiny copy of the board that shows a lens until it is enlarged. A click turns the board over.

        If the board itself were enlarged, it would cover the table whenever a player reached for a piece.
        """
        shown = widgets.by_id[board]
        shrink = LENS / min(box.width, box.height)
        small = Box(box.x - 5, box.y - 5, box.width * shrink, box.height * shrink)
        sign = f"url({self._assets.sign('enlarge')}) 0 0 / {LENS}px no-repeat !important"
        widgets.add(
            "lens",
            small,
            board,
            faces=shown["faces"],
            inheritFrom={board: ["activeFace"]},
            enlarge=round(min(ENLARGED_WIDTH / small.width, ENLARGED_HEIGHT / small.height), 2),
            css={":not(#enlarged)": {"background": sign}},
            layer=BUTTONS,
            movable=False,
            clickRoutine=[{"func": "FLIP", "collection": [board]}],
        )

    def _bag(self, widgets: Widgets, prop: Prop, box: Box, parent: str | None) -> str:
        """A dish with a stack of one item and its count, or a box's empty tray."""
        dish: Json = {"type": "holder", "layer": HOLDERS, "css": OUTLINED, "inheritChildZ": True}
        if not prop.contents:
            keys = identity(prop.component, prop.item)
            tray = widgets.add(
                "tray", box, parent, **dish, **keys, dropTarget=[CARDS, SMALL_PIECES], alignChildren=False
            )
            widgets.label(box, self._title(prop), 11, tray, layer=HOLDERS)
            return tray
        first = prop.contents[0]
        inner = centered(box.center, first.width * widgets.scale, first.height * widgets.scale)
        holder = widgets.add(
            "bag",
            box,
            parent,
            **dish,
            borderRadius="50%",
            dropTarget=identity(prop.component, prop.item),
            dropOffsetX=round(inner.x - box.x, 2),
            dropOffsetY=round(inner.y - box.y, 2),
        )
        for piece in prop.contents:
            self.add(widgets, piece, inner, holder)
        count = widgets.label(Box(box.x, box.bottom - 14, box.width, 14), len(prop.contents), 12, parent)
        widgets.by_id[holder].update(
            dict.fromkeys(("enterRoutine", "leaveRoutine"), routines.count_into(count))
        )
        return holder
