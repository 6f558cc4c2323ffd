"""Finds which fields a game's own files name, before its lists are read.

A list's column gets a meaning by guess only if the game does nothing with it already.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property

from pnp.model.diagnostics import Problem, Report
from pnp.model.source import Node
from pnp.read.decoding import read_text
from pnp.read.folder import Folder
from pnp.read.yaml_text import parse_yaml
from pnp.resolve.layout_choice import layout_files

BRACED = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
BARE_KEYS = ("if", "for", "expect", "each", "hide")  # Their values name fields with no braces.
LAYOUT_KEYS = ("layout", "back", "use")
EVERY_FIELD = "other_fields"
Names = Callable[[str], bool]


class Mentions:
    def __init__(self, sections: Mapping[str, Node], folder: Folder) -> None:
        self._sections, self._folder = sections, folder

    def has_layout(self, name: str) -> bool:
        return self._layout(name) is not None

    def in_layouts(self, nodes: Iterable[Node]) -> Names:
        """A test for the fields that these nodes name, or the game's own layouts that they lead to."""
        found: list[str] = []

        def names(field: str) -> bool:
            if not found:
                found.append(self._reached(list(nodes)))
            return _holds(found[0], field) or EVERY_FIELD in found[0]

        return names

    def anywhere(self, field: str) -> bool:
        return _holds(self._everything, field)

    @cached_property
    def _everything(self) -> str:
        nodes = [*self._sections.values(), *filter(None, [self._file("rules.md", parse=False)])]
        return f"{self._reached(nodes)} {self._formulas}"

    @cached_property
    def _formulas(self) -> str:
        formulas = self._sections["formulas"].value
        return " ".join(str(node.value) for node in formulas.values()) if isinstance(formulas, dict) else ""

    def _reached(self, nodes: list[Node]) -> str:
        """The expressions in these nodes, and in each layout that they use."""
        texts: list[str] = []
        seen: set[str] = set()
        while nodes:
            for key, text in _texts(nodes.pop(), ""):
                texts += [text] if key in BARE_KEYS else BRACED.findall(text)
                if key in LAYOUT_KEYS:
                    for name in set(self._layout_names if "{{" in text else [text]) - seen:
                        seen.add(name)
                        nodes += filter(None, [self._layout(name)])
        joined = " ".join(texts)
        # A formula that is given the whole item may read any field of it.
        return f"{joined} {self._formulas}" if re.search(r"[(,]\s*item\s*[,)]", joined) else joined

    @cached_property
    def _inline(self) -> Mapping[str, Node]:
        layouts = self._sections["layouts"].value
        return layouts if isinstance(layouts, dict) else {}

    @cached_property
    def _layout_names(self) -> list[str]:
        return [*self._inline, *(path.stem for path in self._folder.files_in("layouts"))]

    def _layout(self, name: str) -> Node | None:
        if name in self._inline:
            return self._inline[name]
        return next(filter(None, map(self._file, layout_files(name))), None)

    def _file(self, name: str, parse: bool = True) -> Node | None:
        with suppress(Problem):  # Its faults are reported when it is used.
            text = read_text(self._folder.read(self._folder.find(name)), name, Report())
            return parse_yaml(text, Report()) if parse else text
        return None


def _texts(node: Node, key: str) -> Iterator[tuple[str, str]]:
    """Each text in a node, with the key that it stands under."""
    if isinstance(node.value, str):
        yield key, node.value
    elif isinstance(node.value, tuple):
        yield from (pair for entry in node.value for pair in _texts(entry, key))
    else:
        yield from (pair for name, child in node.value.items() for pair in _texts(child, name))


def _holds(text: str, field: str) -> bool:
    # `component.title` and `face.label` are no fields of an item.
    return bool(re.search(rf"(?<!\w)(?<!component\.)(?<!face\.)(?<!game\.){re.escape(field)}(?![\w(])", text))
