"""Answers the editor's questions, and carries out its actions. The caller holds the session's engine."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any

from pnp.model.diagnostics import Problem
from pnp.model.keys import as_choice
from pnp.project import first_game
from pnp.project.editing import joined_items
from pnp.project.editing.base_files import BaseFiles
from pnp.project.editing.documents import Edit, on_one_line
from pnp.project.editing.files import GameFiles, changed_meanwhile, version_of
from pnp.project.editing.layout_tree import find_side, layout_tree
from pnp.project.editing.new_files import add_picture
from pnp.project.editing.reach import TEXT_SUFFIXES
from pnp.project.load import Source
from pnp.read.edits.yaml_tree import Value
from pnp.read.folder import Folder
from pnp.web import vocabulary
from pnp.web.actions import ACTIONS, Workbench
from pnp.web.request_data import RequestData
from pnp.web.session import Session
from pnp.web.stats import stats_data
from pnp.web.translator import TranslationSession
from pnp.web.view import View, Viewer

Data = dict[str, Any]
SECTIONS = ("values", "colors", "styles", "keywords")
NOT_SETTINGS = ("items", "table")  # Of a component. They have editors of their own, or none.


class Editor:
    def __init__(self, session: Session, opening: first_game.Opening, language: str = "") -> None:
        """`language` is the one to start translating into. The session has the game as it is written."""
        self._session, self._opening = session, opening
        self._files = GameFiles(opening.folder, BaseFiles(opening.source) if opening.source else None)
        self._language, self._translator = language, TranslationSession(session)

    @property
    def _has_game(self) -> bool:
        return self._opening.source is not None and not self._opening.needs_copy

    @property
    def _bench(self) -> Workbench:
        """With the game as it is on disk now, even if the watcher has not told of a save yet."""
        source, viewer = self._opening.source, self._session.viewer
        if not (self._has_game and source and viewer):
            raise Problem("bad-edit", "there is no game folder to edit yet", "make one first")
        if viewer.is_outdated:
            self._session.read()
        return Workbench(self._files, source.file.name, viewer.compiled)

    def status(self) -> Data:
        source, folder, _ = self._opening
        start = (
            None if self._has_game else {"original": source.file.name if source else "", "name": folder.name}
        )
        compiled = self._session.viewer.compiled if self._session.viewer else None
        return {
            "start": start,
            "folder": str(folder),
            "language": self._language,
            "undo": self._files.undo_label,
            "redo": self._files.redo_label,
            "names": vocabulary.names_in(compiled) if compiled and self._has_game else None,
        }

    def table(self, component: str) -> Data:
        bench = self._bench
        return {**bench.table(component).data, "hidden": bench.settings().hidden_fields(component)}

    def layout(self, item: str, side: int) -> Data:
        bench = self._bench
        return layout_tree(bench.files, bench.compiled, find_side(bench.compiled, item, side))

    def icons(self, query: str) -> list[Data]:
        return vocabulary.icons_for(self._bench.compiled, query)

    def stats(self, query: Mapping[str, str]) -> Data:
        return stats_data(self._bench.compiled.world, query)

    def texts(self, language: str) -> Data:
        return self._translator.texts(self._bench, language)

    def sides(self, language: str, row: int) -> Data:
        return self._translator.sides(self._bench, language, row)

    def text(self, name: str) -> Data:
        file = self._bench.text_file(name)
        return {"text": file.text, "seen": {name: self._files.version(name)}}

    def settings(self) -> Data:
        """With the files alone, if game.yaml cannot be read."""
        bench = self._bench
        rules = bench.reading.game.rules if bench.reading else None
        names = [
            name
            for name in vocabulary.files_in(Folder(self._files.folder))
            if name.lower().endswith(TEXT_SUFFIXES)
        ]
        found: Data = {"files": names, "rules": rules.span.file.name if rules else "rules.md", "game": None}
        with suppress(Problem):
            settings = bench.settings()
            top, listed = settings.content(()).value, settings.content(("components",)).value
            game = {key: value for key, value in _mapping(top).items() if key != "components"}
            game |= {name: _mapping(settings.content((name,)).value) for name in SECTIONS}
            components = {id: _mapping(settings.content(("components", id)).value) for id in _mapping(listed)}
            game["components"] = {
                id: {key: value for key, value in keys.items() if key not in NOT_SETTINGS}
                for id, keys in components.items()
            }
            found["game"] = _for_boxes(game)
            found["seen"] = {document.name: document.version for document in settings.documents.values()}
        return found

    def act(self, data: RequestData) -> Data:
        actions = {**ACTIONS, "translate": self._translator.edit}
        name = as_choice(data.text("action"), ("undo", "redo", *actions))
        bench, seen = self._bench, data.texts("seen")
        if name in ("undo", "redo"):
            label = self._files.undo() if name == "undo" else self._files.redo()
            self._session.read()
            return {"label": label, "selected": "", "before": {}, "after": {}}
        self._require_unchanged(seen)
        return self._apply(actions[name](bench, data), seen)

    def add_picture(self, data: RequestData, picture: bytes) -> Data:
        """With a `component`, it becomes the value of a cell, in the same action."""
        bench, seen = self._bench, data.texts("seen")
        self._require_unchanged(seen)
        changes, name = add_picture(self._files, data.text("name"), picture)
        if component := data.text("component"):
            cell = data.index("row"), data.text("key"), name
            changes |= joined_items.set_cells(self._files, bench.table(component), [cell])
        return self._apply(Edit(f"Add {name}", changes, name), seen)

    def start(self, data: RequestData, card_list: bytes) -> Data:
        opening, name, theme = self._opening, data.text("name"), data.text("theme")
        if self._has_game:
            raise Problem("bad-edit", "the game has its folder already", "reload the page")
        if opening.source:
            source = first_game.start_with_copy(opening, name, theme)
        elif name:
            source = first_game.start_with_list(opening.folder, name, card_list, theme)
        else:
            source = first_game.start_with_theme(opening.folder, theme)
        self._opening = first_game.Opening(source, source.file.parent)
        self._files = GameFiles(source.file.parent, BaseFiles(source))
        self._session.open(source)
        return {}

    def theme_picture(self, layout: str) -> bytes | None:
        for name, component in zip(first_game.sample_decks(), self._samples.components, strict=True):
            if name == layout:
                return self._samples.picture(component["items"][0]["sides"][0]["picture"])
        return None

    @cached_property
    def _samples(self) -> View:
        return Viewer(Source(first_game.SAMPLES), None).read()

    def _require_unchanged(self, seen: dict[str, str]) -> None:
        """Before the edit is worked out, since its rows and paths may mean others by now."""
        for name, version in seen.items():
            if self._files.version(name) != version:
                raise changed_meanwhile(name)

    def _apply(self, edit: Edit, seen: dict[str, str]) -> Data:
        before = {name: self._files.version(name) for name in edit.changes}
        self._files.apply(edit.label, edit.changes, seen)
        after = {
            name: version_of(data) for name, data in edit.changes.items() if version_of(data) != before[name]
        }
        if after:
            self._session.read(self._files.folder / name for name in after)
        return {"label": edit.label, "selected": edit.selected, "before": before, "after": after}


def _mapping(value: Value | None) -> dict[str, Value]:
    return value if isinstance(value, dict) else {}


def _for_boxes(value: Value) -> Any:
    """A list of texts fills one box, in brackets."""
    if isinstance(value, dict):
        return {key: _for_boxes(inner) for key, inner in value.items()}
    if isinstance(value, list):
        is_flat = all(isinstance(entry, str) for entry in value)
        return on_one_line(value) if is_flat else [_for_boxes(entry) for entry in value]
    return value
