"""Follows `extends:` from game to game."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from pnp.model import limits
from pnp.model.bundled import GAMES
from pnp.model.diagnostics import Problem, Report, at_span, suggest
from pnp.model.keys import mapping_of, text_of
from pnp.model.picture import is_address
from pnp.model.source import Node
from pnp.read.decoding import read_text
from pnp.read.folder import Folder
from pnp.read.layered_folder import LayeredFolder
from pnp.read.yaml_text import parse_yaml
from pnp.resolve.bare_list import is_game
from pnp.resolve.layout_choice import YAML_ENDING

EDIT_KEYS = ("change", "remove")  # What a component may do to the items of its base.
EXAMPLE = "name its folder, like extends: ../base, or a game from pnp list"


class Layer(NamedTuple):
    """One game of a chain, as it is written."""

    file: Path
    root: Node
    folder: LayeredFolder


class ListLayer(NamedTuple):
    """What one game of the chain says of a component's items."""

    component: Node
    folder: LayeredFolder
    edits: Mapping[str, Node]


def is_expansion(root: Node) -> bool:
    return isinstance(root.value, dict) and "extends" in root.value


def read_chain(file: Path, root: Node, home: Folder, report: Report) -> list[Layer]:
    """From the first base to the game in `file`."""
    games = [(home.root / file.name, root)]
    namer = LayeredFolder(home.root, home, None)
    while is_expansion(games[-1][1]):
        node = mapping_of(games[-1][1], "a game")["extends"]
        with at_span(node.span):
            base = _base_file(text_of(node, "extends").strip(), games[-1][0].parent, home)
            if any(base.resolve() == earlier.resolve() for earlier, _ in games):
                circle = " → ".join(namer.name_of(path) for path in (*(path for path, _ in games), base))
                message = f"these games extend each other in a circle: {circle}"
                raise Problem("cycle", message, "remove extends: from the one that is the base game")
            if len(games) > limits.BASES:
                raise Problem("limit", f"it has over {limits.BASES} bases", "join some of them into one")
            found = parse_yaml(read_text(namer.read(base), namer.name_of(base), report), report)
            if not is_game(found, base):
                hint = "make a game of it first, with pnp new DIR --from LIST"
                raise Problem("wrong-type", f"{namer.name_of(base)} is a card list, and no game", hint)
        games.append((base, found))
    layers: list[Layer] = []
    for path, node in reversed(games):
        layers.append(
            Layer(path, node, LayeredFolder(path.parent, home, layers[-1].folder if layers else None))
        )
    return layers


def _base_file(name: str, start: Path, home: Folder) -> Path:
    if not name:
        raise Problem("wrong-type", "extends: names no game", EXAMPLE)
    if is_address(name) or name.replace("\\", "/").startswith("//"):
        hint = "a build never uses the network: save the base game in a folder, and name that"
        raise Problem("outside-folder", f"'{name}' is a network address", hint)
    bundled = {file.parent.name: file for file in sorted(GAMES.glob("*/game.yaml"))}
    try:
        path = (start / name.replace("\\", "/")).resolve()
        folder = path.parent if YAML_ENDING.search(name) else path
        files = [path] if YAML_ENDING.search(name) else [path / "game.yaml", path / "game.yml"]
        is_allowed = home.may_read(folder) or folder.parent == GAMES
        if is_allowed and (file := next(filter(Path.is_file, files), None)):
            if home.may_read(file) or file.resolve().parent == folder:
                return file
            folder, is_allowed = file.resolve().parent, False
    except (OSError, ValueError, RuntimeError):
        raise Problem("missing-file", f"'{name}' cannot be opened", EXAMPLE) from None
    if name.lower() in bundled:
        return bundled[name.lower()]
    if not is_allowed:
        message = f"the base game '{name}' lies outside the game's folder"
        raise Problem("outside-folder", message, f"if you trust it, add --allow {_as_typed(folder)}")
    raise Problem("missing-file", f"there is no game '{name}'", suggest(name, bundled, EXAMPLE))


def _as_typed(folder: Path) -> str:
    """As a flag takes it in the current folder."""
    near = os.path.relpath(folder) if folder.anchor == Path.cwd().anchor else str(folder)
    text = min(near, str(folder), key=len)
    return text if all(letter.isalnum() or letter in "/\\._-:" for letter in text) else f'"{text}"'
