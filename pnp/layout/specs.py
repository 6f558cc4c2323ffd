"""Layout files to specs: checked once, with all that needs no item already worked out."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from pnp.expr.evaluator import has_expression
from pnp.layout.element import ElementType
from pnp.layout.elements import ELEMENTS
from pnp.layout.keys import FLOW_KEYS, FONT_KEYS, PLACE_KEYS, STYLE_KEYS
from pnp.layout.look import SHARES_OF_PIECE, STOCK, Look, stock_file
from pnp.model.bundled import TEMPLATES
from pnp.model.diagnostics import AlreadyReported, Problem, Report, closest, suggest
from pnp.model.keys import Key, known_keys, list_of, mapping_of, text_of
from pnp.model.picture import is_address, is_picture_name
from pnp.model.source import Node, SourceFile, Span
from pnp.read.decoding import read_text
from pnp.read.yaml_text import parse_yaml
from pnp.resolve.game import Resolved
from pnp.resolve.values import texts

# What makes a value of each kind depend on where it is used.
DEPENDS_ON = {"color": "current", **dict.fromkeys(SHARES_OF_PIECE, "%")}


@dataclass(slots=True, eq=False)
class Spec:
    type: ElementType
    span: Span
    fixed: dict[str, Any] = field(default_factory=dict)
    varying: dict[str, tuple[Key, Node]] = field(default_factory=dict)
    latest: dict[str, tuple[Any, object, Any]] = field(default_factory=dict)  # Value, setting, converted.
    restyles: list[str] = field(default_factory=list)  # Its keys that change the text style.
    loops: list[str] = field(default_factory=list)
    condition: str = ""
    names: dict[str, Node] = field(default_factory=dict)


def keys_of(element: str) -> dict[str, Key]:
    return {element: ELEMENTS[element].main, **ELEMENTS[element].keys, **PLACE_KEYS, **FLOW_KEYS}


class Layouts:
    """The layouts that a game can name: its own `layouts:`, its layouts folder, then the stock ones."""

    def __init__(self, resolved: Resolved, look: Look, report: Report) -> None:
        self._folder, self._look, self._report = resolved.folder, look, report
        self._inline = resolved.game.look["layouts"]
        self._parsed: dict[str | int, list[Spec] | None] = {}
        self.sound = True  # False once a layout has lost an element to a fault.

    def find(self, reference: Node | str) -> list[Spec]:
        """By name, or from a node that holds a name or the elements themselves."""
        if isinstance(reference, Node) and isinstance(reference.value, str):
            try:
                return self.find(reference.value)
            except Problem as problem:
                problem.span = problem.span or reference.span
                raise
        key = reference if isinstance(reference, str) else id(reference.value)
        if key not in self._parsed:
            node = self._source(reference) if isinstance(reference, str) else reference
            self._parsed[key] = None
            with self._report.catching(node.span):
                self._parsed[key] = self._parse_list(node)
        if (specs := self._parsed[key]) is None:
            raise AlreadyReported
        return specs

    def _source(self, name: str) -> Node:
        if name in self._inline:
            return self._inline[name]
        if is_picture_name(name) or is_address(name):  # A picture alone.
            span = Span(SourceFile(STOCK), 1)
            return Node((Node({"image": Node(name, span, literal=True)}, span),), span)
        named_file = name.lower().endswith((".yaml", ".yml"))
        for file in (
            [name, f"layouts/{name}"] if named_file else [f"layouts/{name}.yaml", f"layouts/{name}.yml"]
        ):
            if path := self._folder.optional(file):
                data = self._folder.read(path)
                return parse_yaml(read_text(data, self._folder.name_of(path), self._report), self._report)
        stock = sorted(path.stem for path in (TEMPLATES / "layouts").glob("*.yaml"))
        if name in stock:
            return stock_file(f"layouts/{name}.yaml")
        known = [*self._inline, *(path.stem for path in self._folder.files_in("layouts")), *stock]
        raise Problem("missing-layout", f"there is no layout '{name}'", suggest(name, known))

    def _parse_list(self, node: Node) -> list[Spec]:
        specs, entries = [], list_of(node, "a layout")
        for entry in entries:
            with self._report.catching(entry.span):
                specs.append(self._parse(entry))
        self.sound &= len(specs) == len(entries)
        return specs

    def _parse(self, node: Node) -> Spec:
        given = mapping_of(node, "an element")
        name = next((key for key in given if key in ELEMENTS), None)
        if name is None:
            first = next(iter(given), "")
            guess = closest(first, ELEMENTS) or ("ellipse" if first == "circle" else None)
            hint = f"did you mean '{guess}'?" if guess else f"start it with one of {', '.join(ELEMENTS)}"
            raise Problem("unknown-key", f"'{first}' is not an element", hint)
        spec = Spec(ELEMENTS[name], node.span)
        keys = keys_of(name)
        entries = known_keys(node, keys, f"the {name} element", self._report)
        spec.restyles = [key for key in entries if key in (STYLE_KEYS if name == "text" else FONT_KEYS)]
        for key, child in entries.items():
            try:
                self._take(spec, "main" if key == name else key, keys[key], child)
            except Problem as problem:
                problem.span = problem.span or child.span
                raise
        if len(entries) < len(given):
            raise AlreadyReported  # Drawn without the misspelt key, it could only add noise.
        return spec

    def _take(self, spec: Spec, name: str, key: Key, node: Node) -> None:
        if name == "for":
            spec.loops = texts(node, name)
        elif name == "if":
            spec.condition = text_of(node, name)
        elif name == "let":
            spec.names = mapping_of(node, name)
        elif key.kind == "elements":
            spec.fixed[name] = self._parse_list(node)
        elif _varies(node, DEPENDS_ON.get(key.kind, "{{")):
            spec.varying[name] = key, node
        else:
            if key.kind == "text":
                text_of(node, "this")
            spec.fixed[name] = self._look.convert(key, self._look.resolver.value(node, {}, name))
            if spec.fixed[name] is None and name != "fill":
                del spec.fixed[name]


def _varies(node: Node, mark: str) -> bool:
    if isinstance(node.value, str):
        return has_expression(node.value) or mark in node.value
    return isinstance(node.value, dict) or any(_varies(entry, mark) for entry in node.value)
