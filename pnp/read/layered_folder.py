"""The folder of an expansion, or of one of its bases. What it lacks is looked for in the base beneath it."""

from __future__ import annotations

import os
import re
from pathlib import Path

from pnp.model.bundled import GAMES
from pnp.model.diagnostics import Problem
from pnp.model.picture import file_and_part, is_picture_name
from pnp.model.source import Node
from pnp.read.folder import Folder

NEVER_INHERITED = re.compile(r"releases/|translations/[^/]*\.po$|rules\.md$")


class LayeredFolder(Folder):
    """Files are named from `home`, the folder of the game that was asked for, which logs all reads."""

    def __init__(self, root: Path, home: Folder, beneath: LayeredFolder | None) -> None:
        super().__init__(root)
        self._allowed = [*self._allowed, *home._allowed, *(beneath._allowed if beneath else ())]
        self.stamps, self.attached = home.stamps, home.attached
        self._home, self.beneath = home.root, beneath

    @property
    def layers(self) -> list[LayeredFolder]:
        """From the first base to this one."""
        return [*(self.beneath.layers if self.beneath else ()), self]

    def find(self, name: str, start: Path | None = None) -> Path:
        try:
            return super().find(name, start)
        except Problem as problem:
            if self.beneath is None or start or NEVER_INHERITED.match(name):
                raise
            try:
                return self.beneath.find(name)
            except Problem as further:
                is_closer = further.hint.startswith("did you") and not problem.hint.startswith("did you")
                raise (further if is_closer and further.code == problem.code else problem) from None

    def picture_elsewhere(self, name: str) -> Path | None:
        own = super().picture_elsewhere(name)
        return own if own or not self.beneath else self.beneath.picture_elsewhere(name)

    def pulled_picture(self, address: str) -> Path | None:
        own = super().pulled_picture(address)
        return own if own or not self.beneath else self.beneath.pulled_picture(address)

    def files_in(self, name: str) -> list[Path]:
        """The base's come first, apart from those that one of the same name replaces."""
        own = super().files_in(name)
        if self.beneath is None or name == ".":
            return own
        names = {path.name for path in own}
        return [*(path for path in self.beneath.files_in(name) if path.name not in names), *own]

    def name_of(self, path: Path) -> str:
        if path in self.attached.values():
            return super().name_of(path)
        if path.is_relative_to(GAMES) or path.anchor != self._home.anchor:
            return path.as_posix()
        return Path(os.path.relpath(path, self._home)).as_posix()

    def find_own(self, name: str) -> Path:
        """With no look at the bases."""
        return super().find(name)

    def own_files_in(self, name: str) -> list[Path]:
        return super().files_in(name)

    def pinned(self, node: Node, layer: Folder) -> Node:
        """A base's node, in which a picture that a later file would hide has its whole path."""
        if isinstance(node.value, dict):
            return node._replace(value={key: self.pinned(child, layer) for key, child in node.value.items()})
        if isinstance(node.value, tuple):
            return node._replace(value=tuple(self.pinned(child, layer) for child in node.value))
        if layer is self or not is_picture_name(node.value) or "{{" in node.value:
            return node
        file, part = file_and_part(node.value)
        if not self.hides(file, layer):
            return node
        return node._replace(value=self.name_of(layer.find(file)) + (f"#{part}" if part else ""))

    def hides(self, name: str, layer: Folder) -> bool:
        """Whether the name means another file here than it does in a base."""
        return layer.has(name) and not (self.has(name) and self.find(name) == layer.find(name))

    def layer_with(self, path: Path) -> LayeredFolder:
        """The one whose folder holds the file. One may lie inside another."""
        holders = [layer for layer in reversed(self.layers) if path.is_relative_to(layer.root)]
        return max(holders, key=lambda layer: len(layer.root.parts), default=self)
