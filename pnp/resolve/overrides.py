"""--set NAME=VALUE: a change to `values` that is tried without editing the file."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from pnp.model.diagnostics import Problem, Report, UsageError, suggest
from pnp.model.source import Node, SourceFile, Span
from pnp.read.yaml_text import parse_yaml

Overrides = Mapping[str, str | Node]  # Text is from --set, and a node from an edition.


def overridden(values: Node, overrides: Overrides, report: Report) -> Node:
    for name, text in overrides.items():
        path = name.removeprefix("values.").split(".")
        if isinstance(text, Node):
            with report.catching(text.span):
                values = _replaced(values, path, text)
            continue
        node = Node(text, Span(SourceFile("--set", (f"{name}={text}",)), 1))
        if text.startswith(("[", "{")) and not text.startswith("{{"):
            try:
                node = parse_yaml(Node(text, Span(SourceFile("--set", (text,)), 1)), report)
            except Problem as problem:
                raise UsageError(f"--set {name}={text} cannot be read: {problem.hint}") from None
        try:
            values = _replaced(values, path, node)
        except Problem as problem:
            raise UsageError(f"--set {name}: {problem.message}; {problem.hint}") from None
    return values


def no_such_value(name: str, known: Iterable[str]) -> Problem:
    return Problem("undefined", f"the game has no value '{name}'", suggest(name, known))


def _replaced(node: Node, path: list[str], new: Node) -> Node:
    if not path:
        return new
    if isinstance(node.value, tuple):
        children = {str(index): child for index, child in enumerate(node.value)}
    else:
        children = dict(node.value) if isinstance(node.value, dict) else {}
    if path[0] not in children:
        raise no_such_value(path[0], children)
    children[path[0]] = _replaced(children[path[0]], path[1:], new)
    return node._replace(value=tuple(children.values()) if isinstance(node.value, tuple) else children)
