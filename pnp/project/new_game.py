"""pnp new: a folder to edit, from the starter game, another game or a card list."""

from __future__ import annotations

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

import yaml

from pnp.export.schema import schema_files
from pnp.model.bundled import TEMPLATES
from pnp.model.diagnostics import GameError, Problem, Report, UsageError
from pnp.model.file_names import YAML_SUFFIXES
from pnp.model.keys import mapping_of, text_of
from pnp.model.source import Node
from pnp.project.compile import compile_game
from pnp.project.editing.typed_text import escaped
from pnp.project.load import Source, load_game, locate_layout
from pnp.project.locate import GAME_FILES
from pnp.project.writing import STATE, write_new
from pnp.read.decoding import read_text
from pnp.read.edits.yaml_checks import tree_to_edit
from pnp.read.edits.yaml_tree import KeyPath
from pnp.read.edits.yaml_values import set_value
from pnp.read.folder import Folder
from pnp.read.item_lists import read_lists
from pnp.read.layered_folder import LayeredFolder
from pnp.read.list_request import ListOptions, ListUse
from pnp.read.yaml_text import parse_yaml
from pnp.resolve.bare_list import game_for_list, is_game
from pnp.resolve.expansions.chain import is_expansion

STARTER = TEMPLATES / "starter" / "game.yaml"
SCHEMA_LINE = "# yaml-language-server: $schema={}.schema.json\n"
LIST_ADVICE = """
# Next, you could give a component `back: yes` or a `layout:`, write rules.md, or add checks:
# checks:
#   - name: The deck is large enough
#     expect: {}.count >= 10
"""


def start_game(folder: Path, source: Source, url: str = "", advises: bool = True) -> list[str]:
    """The names of the files that were written.

    `url` is where a card list was downloaded from. `advises` adds a comment on what to do next.
    """
    report = Report()
    try:
        load_game(source, report)
    except GameError:
        if source.values or source.file.name.lower() not in GAME_FILES:
            raise  # A broken game may be copied to be mended, but a list must be understood.
    home = Folder(source.file.parent, [source.file])
    with report.catching(None):
        originals, made = _contents(source, home, url, advises)
        files = {name: home.read(path) for name, path in originals.items()} | made
        files[GAME_FILES[0]] = _with_base_from(folder, source, files)
        files = _with_schemas(_with_values(files, source.values))
        already_there = {
            name for name, path in originals.items() if (folder / name).resolve() == path.resolve()
        }
        new = {name: data for name, data in files.items() if name not in already_there - {GAME_FILES[0]}}
        write_new(folder, new)
        return sorted(new)
    raise GameError(report.diagnostics)


def _contents(
    source: Source, home: Folder, url: str, advises: bool
) -> tuple[dict[str, Path], dict[str, bytes]]:
    """The files to copy, and those that are made."""
    file = home.root / source.file.name
    layout, named_files = locate_layout(source)
    if any(not path.is_relative_to(home.root) for path in named_files):
        raise UsageError(f"--layout {source.layout} would not be copied; put it beside {file.name} first")
    if file.name.lower() in GAME_FILES:
        paths = [path for path in home.files_in(".") if is_content(path, home.root)]
    else:  # It may lie among unrelated files, so only those that it uses come along.
        used = compile_game(source, Report()).world.folder
        paths = [path for path in [*used.stamps, *used.files_in("fonts")] if path.is_relative_to(home.root)]
        if isinstance(used, LayeredFolder):  # The base stays where it is.
            paths = [path for path in paths if path not in {home.root / name for name in GAME_FILES}]
    originals = {home.name_of(path): path for path in paths}
    if file.suffix.lower() in YAML_SUFFIXES and is_game(_parsed(home.read(file)), file):
        if layout:
            raise UsageError("pnp new takes --layout with a card list; in a game, write layout: in the copy")
        originals[GAME_FILES[0]] = originals.pop(file.name, file)
        return originals, {}
    return originals, _game_around(file, home, source.list_options, layout, url, advises)


def is_content(path: Path, root: Path) -> bool:
    """Whether a file belongs to the game. Hidden files, and those that pnp wrote, do not."""
    inner = path.relative_to(root)
    hidden = inner.parts[0] == "schema" or any(part.startswith(".") for part in inner.parts)
    return not hidden and not any((root / folder / STATE).exists() for folder in inner.parents[:-1])


def _parsed(data: bytes) -> Node:
    return parse_yaml(read_text(data, "", Report()), Report())


def _game_around(
    file: Path, home: Folder, options: ListOptions, layout: str, url: str, advises: bool
) -> dict[str, bytes]:
    """The game that a card list stands for, written out."""
    lists = read_lists(file, home, Report(), options, ListUse(has_chosen_layout=bool(layout)))
    game = _plain(game_for_list(file, lists)[0])
    rules = game.pop("documents")["rulebook"]
    for component, found in zip(game["components"].values(), lists, strict=True):
        component.update(items=file.name, **({"sheet": found.title} if found.title else {}))
        if url:
            component["url"] = escaped(url)
        if options.headings is not None:
            component["headings"] = (
                options.headings if isinstance(options.headings, int) else list(options.headings)
            )
        if layout or found.layout == "dvorak":
            component["layout"] = layout or found.layout
    text = yaml.safe_dump({**game, "format": int(game["format"])}, allow_unicode=True, sort_keys=False)
    advice = LIST_ADVICE.format(next(iter(game["components"]))) if advises else ""
    files = {GAME_FILES[0]: text + advice, "rules.md": rules}
    return {name: content.encode(errors="replace") for name, content in files.items() if content}


def _plain(node: Node) -> Any:
    if isinstance(node.value, str):  # What was only text in the list must not become an expression.
        return escaped(node.value)
    if isinstance(node.value, tuple):
        return list(map(_plain, node.value))
    return {key: _plain(child) for key, child in node.value.items()}


def _with_base_from(folder: Path, source: Source, files: Mapping[str, bytes]) -> bytes:
    """An expansion's copy extends the same base, which it reaches by another path."""
    game = files[GAME_FILES[0]]
    with suppress(Problem):  # A broken game is copied as it is.
        root = _parsed(game)
        name = text_of(mapping_of(root, "a game")["extends"], "extends") if is_expansion(root) else ""
        base = (source.file.parent / name).resolve()
        is_copied = any(PurePosixPath(name, file).as_posix() in files for file in GAME_FILES)
        if name and base.exists() and not is_copied:
            path = os.path.relpath(base, folder.resolve()) if base.anchor == folder.resolve().anchor else base
            text = str(read_text(game, GAME_FILES[0], Report()).value)
            return set_value(text, ("extends",), Path(path).as_posix()).encode()
    return game


def _with_values(files: dict[str, bytes], values: Mapping[str, str]) -> dict[str, bytes]:
    for key, value in values.items():
        name, path = GAME_FILES[0], ["values", *key.removeprefix("values.").split(".")]
        root = _parsed(files[name]).value
        if isinstance(root, dict) and "values" in root and isinstance(elsewhere := root["values"].value, str):
            name, path = elsewhere, path[1:]
        text = str(read_text(files.get(name, b""), name, Report()).value)
        try:
            files[name] = _with_value(text, path, value).encode()
        except Problem:
            message = f"--set {key} cannot be written into {name}; leave it out, and edit the copy"
            raise UsageError(message) from None
    return files


def _with_value(text: str, steps: list[str], value: str) -> str:
    """The value must be there already. A new one in brackets is YAML, and any other is text."""
    tree = tree_to_edit(text)
    path: KeyPath = ()
    for step in steps:
        path = (*path, int(step) if tree.at(path).kind == "list" and step.isdecimal() else step)
    tree.at(path)
    is_yaml = value.startswith(("[", "{")) and not value.startswith("{{")
    return set_value(text, path, tree_to_edit(value).root.data if is_yaml else value)


def _with_schemas(files: dict[str, bytes]) -> dict[str, bytes]:
    """A first line tells an editor which schema completes the file."""
    for name, data in files.items():
        layout = name.startswith("layouts/") and name.endswith(YAML_SUFFIXES)
        if (layout or name == GAME_FILES[0]) and data[:2].isascii() and b"yaml-language-server" not in data:
            schema = "../" * name.count("/") + ("schema/layout" if layout else "schema/game")
            files[name] = SCHEMA_LINE.format(schema).encode() + data if b"\0" not in data else data
    return files | schema_files()
