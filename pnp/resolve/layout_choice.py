"""The layout that --layout gives to cards, and the back that goes with a layout."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from pnp.model.diagnostics import UsageError, suggest
from pnp.model.source import Node
from pnp.read.folder import Folder
from pnp.resolve.keys import KINDS

YAML_ENDING = re.compile(r"\.ya?ml$", re.IGNORECASE)
NOT_FOR_CARDS = {*KINDS, "back", "cover", "fields", "art-window", "rules-box", "pips"} - {"card"}
PART_ENDINGS = ("-back", "-side", "-base", "-wheel", "-face")
# Games of format 1 could name these, and have a card-back of their own, while `back: yes` gave the plain one.
WITH_PLAIN_BACK = {*KINDS, "back", "cover", "fields", "flash"}


class LayoutRequest(NamedTuple):
    chosen: str = ""  # By --layout.
    stock: Collection[str] = ()  # The names of pnp's own layouts.


def back_name(layout: str) -> str:
    """fantasy-back for fantasy, and mine-back.yaml for mine.yaml."""
    ending = YAML_ENDING.search(layout)
    return f"{layout[: ending.start()]}-back{ending[0]}" if ending else f"{layout}-back"


def layout_files(name: str) -> tuple[str, str]:
    """Where in a game's folder a layout of this name may be."""
    if YAML_ENDING.search(name):
        return name, f"layouts/{name}"
    return f"layouts/{name}.yaml", f"layouts/{name}.yml"


class LayoutChoice:
    """Raises UsageError if the chosen layout is not there."""

    def __init__(self, request: LayoutRequest, inline: Mapping[str, Node], folder: Folder) -> None:
        self.chosen, self._stock = request
        self._inline, self._folder = inline, folder
        self._backs: dict[tuple[str, bool], str] = {}
        for_cards = [n for n in self._stock if n not in NOT_FOR_CARDS and not n.endswith(PART_ENDINGS)]
        if self.chosen and self.chosen not in for_cards and not self._is_own(self.chosen):
            own = [*inline, *(path.stem for path in folder.files_in("layouts"))]
            hint = suggest(self.chosen, [*for_cards, *own], "name a YAML file of your own, or a stock one.")
            raise UsageError(
                f"--layout {self.chosen}: there is no such card layout; {hint} "
                f"The stock card layouts are {', '.join(for_cards)}"
            )

    def matching_back(self, layout: Node | None, is_chosen: bool) -> str:
        """The name of the back that goes with a stock or chosen layout. Empty if there is none."""
        if layout is None or not isinstance(layout.value, str):
            return ""
        name = layout.value
        if not is_chosen and (name not in self._stock or name in WITH_PLAIN_BACK):
            return ""
        if (name, is_chosen) not in self._backs:
            back = back_name(name)
            exists = back in self._stock or self._is_own(back)
            self._backs[name, is_chosen] = back if exists and (is_chosen or not self._is_own(name)) else ""
        return self._backs[name, is_chosen]

    def _is_own(self, name: str) -> bool:
        return name in self._inline or any(map(self._folder.has, layout_files(name)))
