"""The game that a bare card list stands for."""

from __future__ import annotations

import os
import re
from pathlib import Path

from pnp.expr.wording import label_of
from pnp.model.source import Node
from pnp.model.version import GAME_FORMAT
from pnp.read.listing import ItemList
from pnp.resolve.keys import RESERVED_IDS


def game_for_list(file: Path, lists: list[ItemList]) -> Node:
    place = lists[0].items.place._replace(line=1)

    def text(value: str) -> Node:
        return Node(value, place, literal=True)

    name = label_of(os.fsencode(file.stem).decode(errors="replace").replace("-", " "))
    components: dict[str, Node] = {}
    for found in lists:
        keys = {"kind": text("card"), "items": found.items, "title": text(found.title if lists[1:] else name)}
        if found.layout:
            keys["layout"] = text(found.layout)
        components[_free_id(found.title, components) if lists[1:] else "cards"] = Node(keys, place)
    # A rules.md that happens to lie beside the list is not the list's.
    documents = Node({"rulebook": lists[0].rules or text("")}, place)
    game = {"format": text(str(GAME_FORMAT)), "name": text(name), **lists[0].game, "documents": documents}
    return Node({**game, "components": Node(components, place)}, place)


def _free_id(title: str, taken: dict[str, Node]) -> str:
    id = "_".join(re.findall("[a-z0-9]+", title.lower()))
    id = id if id[:1].isalpha() and id not in RESERVED_IDS else f"cards_{id}".rstrip("_")
    return id if id not in taken else f"{id}_{len(taken) + 1}"
