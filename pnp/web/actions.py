"""What each action of the page changes in the game's files."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pnp.document.compiled import Compiled
from pnp.model.diagnostics import Problem
from pnp.project.editing import joined_items
from pnp.project.editing.conversion import convert_to_csv
from pnp.project.editing.documents import Edit, require_consent, typed_value
from pnp.project.editing.files import Changes, GameFiles
from pnp.project.editing.item_table import ItemTable, item_table
from pnp.project.editing.layout_edits import LayoutEditor
from pnp.project.editing.layout_tree import find_side
from pnp.project.editing.reach import TEXT_SUFFIXES
from pnp.project.editing.settings import Settings
from pnp.project.editing.typed_text import escaped
from pnp.read.edits.text_file import TextFile
from pnp.web.request_data import RequestData


@dataclass(frozen=True)
class Workbench:
    """What an action works on."""

    files: GameFiles
    game_file: str
    reading: Compiled | None

    @property
    def compiled(self) -> Compiled:
        if self.reading is None:
            raise Problem("bad-edit", "the game cannot be read", "undo, or mend the file under Game")
        return self.reading

    def table(self, component: str) -> ItemTable:
        return item_table(self.files, self.compiled.game, component)

    def settings(self) -> Settings:
        return Settings(self.files, self.game_file)

    def layout(self, data: RequestData) -> LayoutEditor:
        side = find_side(self.compiled, data.text("item"), data.index("side"))
        return LayoutEditor(self.files, self.settings(), side, data.text("file"))

    def text_file(self, name: str) -> TextFile:
        """An empty one if it is not there yet."""
        if not name.lower().endswith(TEXT_SUFFIXES):
            raise Problem("bad-edit", f"{name} is not a text file", "choose a YAML, CSV or Markdown file")
        return TextFile.of(self.files.read(name) if self.files.version(name) else b"", name)


TableEdit = Callable[[GameFiles, ItemTable, RequestData], Changes]


def _on_table(label: str, edit: TableEdit, bench: Workbench, data: RequestData) -> Edit:
    return Edit(label, edit(bench.files, bench.table(data.text("component")), data))


def _set_cells(files: GameFiles, table: ItemTable, data: RequestData) -> Changes:
    cells = [(cell.index("row"), cell.text("key"), cell.text("text")) for cell in data.parts("cells")]
    for row, key, text in cells:
        old = table.rows[row].cells.get(key) if row < len(table.rows) else None
        if old and old.computed and not data.flag("confirmed"):
            require_consent(key, old.source, text)
    return joined_items.set_cells(files, table, cells, data.flag("expression"))


TABLE_EDITS: dict[str, tuple[str, TableEdit]] = {
    "set_cells": ("Edit cell", _set_cells),
    "add_row": (
        "Add row",
        lambda files, table, data: joined_items.add_rows(
            files, table, data.index("row"), [data.texts("cells")]
        ),
    ),
    "duplicate_rows": (
        "Duplicate rows",
        lambda files, table, data: joined_items.duplicate_rows(files, table, data.indexes("rows")),
    ),
    "delete_rows": (
        "Delete rows",
        lambda files, table, data: joined_items.delete_rows(files, table, data.indexes("rows")),
    ),
    "add_column": (
        "Add column",
        lambda files, table, data: joined_items.add_column(files, table, data.text("title")),
    ),
    "sort_rows": (
        "Sort rows",
        lambda files, table, data: joined_items.sort_rows(
            files, table, data.text("key"), data.flag("descending")
        ),
    ),
    "paste_rows": (
        "Paste",
        lambda files, table, data: joined_items.paste_rows(
            files, table, data.index("row"), data.text("key"), data.text("text")
        ),
    ),
}


def _convert(bench: Workbench, data: RequestData) -> Edit:
    return Edit("Convert to CSV", convert_to_csv(bench.files, bench.compiled.game, data.text("component")))


def _set_keys(bench: Workbench, data: RequestData) -> Edit:
    typed = {key.path("key"): key.text_or_none("text") for key in data.parts("keys")}
    return bench.layout(data).set_keys(data.entry_path("path"), typed, data.flag("confirmed"))


def _place(bench: Workbench, data: RequestData) -> Edit:
    room, old, new = data.box("room"), data.box("old"), data.box("new")
    flow, rotate = data.text("flow"), data.text_or_none("rotate")
    return bench.layout(data).place(
        data.entry_path("path"), room, old, new, flow, rotate, data.flag("confirmed")
    )


def _set_setting(bench: Workbench, data: RequestData) -> Edit:
    text = data.text_or_none("text")
    if text is not None and not data.flag("expression"):
        text = escaped(text)
    value = None if text is None else typed_value(text, data.flag("may_be_list"))
    return bench.settings().set(data.path("path"), value, data.flag("confirmed"))


def _save_text(bench: Workbench, data: RequestData) -> Edit:
    name = data.text("file")
    file, text = bench.text_file(name), data.text("text")
    lacks_last_line_end = text and not text.endswith("\n") and file.text[-1:] in ("", "\n")
    return Edit(f"Edit {name}", {name: file.encoded(text + "\n" if lacks_last_line_end else text)})


ACTIONS: dict[str, Callable[[Workbench, RequestData], Edit]] = {
    **{name: partial(_on_table, label, edit) for name, (label, edit) in TABLE_EDITS.items()},
    "convert": _convert,
    "set_keys": _set_keys,
    "place": _place,
    "add_element": lambda bench, data: bench.layout(data).add(
        data.list_path("list"), data.index("index"), data.text("kind"), data.texts("keys"), data.text("field")
    ),
    "remove_elements": lambda bench, data: bench.layout(data).remove(
        data.list_path("list"), data.indexes("indexes")
    ),
    "duplicate_element": lambda bench, data: bench.layout(data).duplicate(data.entry_path("path")),
    "move_element": lambda bench, data: bench.layout(data).move(
        data.entry_path("path"), data.list_path("list"), data.index("index")
    ),
    "group_elements": lambda bench, data: bench.layout(data).group(
        data.list_path("list"), data.indexes("indexes"), data.text("kind")
    ),
    "ungroup": lambda bench, data: bench.layout(data).ungroup(data.entry_path("path")),
    "set_setting": _set_setting,
    "rename_setting": lambda bench, data: bench.settings().rename(data.path("path"), data.text("name")),
    "hide_fields": lambda bench, data: bench.settings().hide_fields(
        data.text("component"), data.words("fields")
    ),
    "add_component": lambda bench, data: bench.settings().add_component(
        data.text("title").strip(),
        data.text("kind"),
        data.text("layout"),
        bench.reading.game.item_sources if bench.reading else (),
    ),
    "save_text": _save_text,
}
