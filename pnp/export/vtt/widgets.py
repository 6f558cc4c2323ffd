"""The widgets of one variant, and what all kinds of them share."""

from __future__ import annotations

from collections import Counter
from html import escape
from typing import Any

from pnp.drawing.geometry import Box, centered
from pnp.export.table.props import Prop
from pnp.export.vtt.assets import PackedImages
from pnp.export.vtt.routines import Routine

Json = dict[str, Any]
CLOTH, BOARDS, SHEETS, HOLDERS, BUTTONS, BOOK = -9, -6, -5, -3, 3, 8  # Layers. Cards are 0, and tokens 1.
ENLARGED_SCALE, ENLARGED_WIDTH, ENLARGED_HEIGHT = 5.5, 1100, 880  # In pixels to the mm, and in pixels.
# What a holder may take. Tokens and dice are known by their layer, which leaves out sheets and notepads.
CARDS: Json = {"type": "card"}
SMALL_PIECES: Json = {"layer": 1}
OUTLINED = "background: #ffffff14; border: 1px solid #ffffff40"
CLEAR = "background: none; border-color: transparent"


def inert(text: str) -> str:
    """For HTML, in which the program also looks for ${PROPERTY ...} and for addresses of assets."""
    return escape(text).replace("$", "&#36;").replace("/", "&#47;")


def tooltip(text: str) -> Json:
    return {"html": f'<div title="{inert(text)}" style="height: 100%"></div>'}


class Widgets:
    def __init__(self, scale: float, assets: PackedImages) -> None:
        self.scale, self.assets = scale, assets
        self.by_id: dict[str, Json] = {}
        self._counts = Counter[str]()
        self._corners: dict[str, Box] = {}

    def add(self, stem: str, box: Box, parent: str | None = None, **keys: Any) -> str:
        """Gives its id. The box is on the table, even if it has a parent. Later widgets lie on top."""
        self._counts[stem] += 1
        id = f"{stem}{self._counts[stem]}"
        self._corners[id] = box
        if parent:
            box = box._replace(x=box.x - self._corners[parent].x, y=box.y - self._corners[parent].y)
            keys["parent"] = parent
        place = {key: round(length, 2) for key, length in box._asdict().items()}
        self.by_id[id] = {"id": id, **place, "z": len(self.by_id) + 1, **keys}
        return id

    def box(self, id: str) -> Box:
        return self._corners[id]

    def box_of(self, prop: Prop) -> Box:
        x, y = prop.center
        return centered((x * self.scale, y * self.scale), prop.width * self.scale, prop.height * self.scale)

    def enlargement(self, box: Box) -> float:
        """How many times larger it shows while a player points at it."""
        times = min(ENLARGED_SCALE / self.scale, ENLARGED_WIDTH / box.width, ENLARGED_HEIGHT / box.height)
        return round(times, 2)

    def button(self, sign: str, box: Box, title: str, routine: Routine, parent: str | None = None) -> str:
        look = {"image": self.assets.sign(sign), "css": "cursor: pointer", **tooltip(title)}
        return self.add(sign, box, parent, layer=BUTTONS, movable=False, clickRoutine=routine, **look)

    def label(self, box: Box, text: object, size: int, parent: str | None = None, **keys: Any) -> str:
        css = (
            f"font-size: {size}px; color: #fff; text-shadow: 0 0 3px #000; pointer-events: none; "
            "display: flex; align-items: center; justify-content: center; text-align: center"
        )
        return self.add("label", box, parent, text=text, css=css, movable=False, **{"layer": BUTTONS, **keys})
