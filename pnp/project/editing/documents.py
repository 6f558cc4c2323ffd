"""A game's YAML files as the editor opens them, and values as a designer types them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pnp.model.bundled import TEMPLATES
from pnp.model.diagnostics import Problem, Report
from pnp.model.source import Node, SourceFile, Span
from pnp.project.editing.files import Changes, GameFiles, version_of
from pnp.project.editing.typed_text import is_computed
from pnp.read.edits.text_file import TextFile
from pnp.read.edits.yaml_spelling import spell_flow
from pnp.read.edits.yaml_tree import KeyPath, Value
from pnp.read.yaml_text import parse_yaml
from pnp.template.stock import STOCK, stock_layouts

REPLACES_EXPRESSION = "replaces-expression"


class Edit(NamedTuple):
    """One action, ready to be applied. `selected` is what the page should show next."""

    label: str
    changes: Changes
    selected: str = ""


@dataclass(frozen=True)
class EditedDocument:
    name: str  # As diagnostics give it.
    file: TextFile
    is_inherited: bool = False  # It is the base game's.

    @property
    def is_stock(self) -> bool:
        return self.name.startswith(STOCK)

    @property
    def text(self) -> str:
        return self.file.text

    @property
    def version(self) -> str:
        return version_of(self.file.data)

    @cached_property
    def data(self) -> Value:
        return parsed(self.text, self.name)

    def at(self, path: KeyPath) -> Value | None:
        found: Value | None = self.data
        for step in path:
            if isinstance(found, dict) and isinstance(step, str):
                found = found.get(step)
            elif isinstance(found, list) and isinstance(step, int) and 0 <= step < len(found):
                found = found[step]
            else:
                return None
        return found

    def changed_to(self, text: str) -> Changes:
        return {self.name: self.file.encoded(text)}


def open_document(files: GameFiles, name: str) -> EditedDocument:
    """One of the game's files, a base game's, or a stock layout."""
    stock = {f"{STOCK}layouts/{layout}.yaml" for layout in stock_layouts()} if name.startswith(STOCK) else ()
    if name in stock:
        return EditedDocument(
            name, TextFile.of((TEMPLATES / name.removeprefix(STOCK)).read_bytes(), name, "utf-8")
        )
    if files.bases and (data := files.bases.read(name)) is not None:
        return EditedDocument(name, TextFile.of(data, name), is_inherited=True)
    return EditedDocument(name, TextFile.of(files.read(name), name))


def parsed(text: str, name: str) -> Value:
    report = Report()
    root = parse_yaml(Node(text, Span(SourceFile(name, tuple(text.split("\n"))), 1)), report)
    if fault := next((found for found in report.findings if found.severity == "error"), None):
        raise Problem(fault.code, fault.message, fault.hint, fault.span)
    return value_of(root)


def value_of(node: Node) -> Value:
    if isinstance(node.value, str):
        return node.value
    if isinstance(node.value, tuple):
        return [value_of(entry) for entry in node.value]
    return {key: value_of(child) for key, child in node.value.items()}


def on_one_line(value: Value) -> str:
    """Text as it is, and a list or a mapping in brackets."""
    return value if isinstance(value, str) else spell_flow(value)


def typed_value(text: str, may_be_list: bool) -> Value:
    """What was typed into a box. It is a list or a mapping only where one is expected."""
    if may_be_list and text.startswith(("[", "{")) and not text.startswith(("{{", "{%")):
        return parsed(text, "this value")
    return text


def require_consent(key: str, old: Value | None, new: Value | None) -> None:
    """A formula is work, and a plain value in its place is easily a slip."""
    if old and is_computed(on_one_line(old)) and not (new and is_computed(on_one_line(new))):
        what = f"with {on_one_line(new)}" if new else "with nothing"
        message = f"{key} is worked out by {on_one_line(old)}"
        raise Problem(REPLACES_EXPRESSION, message, f"replace that {what}?")
