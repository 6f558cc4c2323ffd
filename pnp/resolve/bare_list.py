"""The game that a bare card list stands for."""

from __future__ import annotations

import os
import re
from itertools import chain, count
from pathlib import Path

from pnp.expr.wording import label_of
from pnp.model.source import Node
from pnp.model.version import GAME_FORMAT
from pnp.read.list_request import ItemList
from pnp.read.tables.records import find_lists
from pnp.resolve.keys import RESERVED_IDS


def game_for_list(file: Path, lists: list[ItemList]) -> tuple[Node, dict[str, ItemList]]:
    """The game, and the list of each of its components."""
    span = lists[0].items.span._replace(line=1)

    def text(value: str) -> Node:
        return Node(value, span, literal=True)

    name = label_of(os.fsencode(file.stem).decode(errors="replace").replace("-", " "))
    components: dict[str, Node] = {}
    by_id = {}
    for found in lists:
        id = _free_id(found.title, components) if len(lists) > 1 else "cards"
        title = label_of(found.title) if len(lists) > 1 else name
        components[id] = Node({"kind": text("card"), "items": text(file.name), "title": text(title)}, span)
        by_id[id] = found
    # A rules.md that happens to lie beside the list is not the list's.
    documents = Node({"rulebook": lists[0].rules or text("")}, span)
    game = {"format": text(str(GAME_FORMAT)), "name": text(name), **lists[0].game, "documents": documents}
    return Node({**game, "components": Node(components, span)}, span), by_id


def is_game(root: Node, file: Path) -> bool:
    """Whether a YAML file is a game, perhaps a broken one, and not a list of cards."""
    if isinstance(root.value, tuple):
        return False
    if root.value == "" and file.stem.lower() != "game":  # An empty list.
        return False
    if (
        isinstance(root.value, str)
        or file.stem.lower() == "game"
        or {"components", "extends"} & root.value.keys()
    ):
        return True
    format = root.value.get("format")
    return (format is not None and str(format.value).isdigit()) or not any(find_lists(root))


def _free_id(title: str, taken: dict[str, Node]) -> str:
    id = "_".join(re.findall("[a-z0-9]+", title.lower()))
    id = id if id[:1].isalpha() and id not in RESERVED_IDS else f"cards_{id}".rstrip("_")
    numbered = (f"{id}_{number}" for number in count(len(taken) + 1))
    return next(free for free in chain([id], numbered) if free not in taken)
