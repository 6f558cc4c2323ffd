"""--set NAME=VALUE: a change to `values` that is tried without editing the file."""

from __future__ import annotations

from collections.abc import Mapping

from pnp.model.diagnostics import Problem, Report, UsageError, suggest
from pnp.model.source import Node, SourceFile, Span
from pnp.read.yaml_text import parse_yaml


def overridden(values: Node, overrides: Mapping[str, str], report: Report) -> Node:
    for name, text in overrides.items():
        node = Node(text, Span(SourceFile("--set", (f"{name}={text}",)), 1))
        if text.startswith(("[", "{")) and not text.startswith("{{"):
            try:
                node = parse_yaml(Node(text, Span(SourceFile("--set", (text,)), 1)), report)
            except Problem as problem:
                raise UsageError(f"--set {name}={text} cannot be read: {problem.hint}") from None
        values = _replaced(values, name.removeprefix("values.").split("."), node, name)
    return values


def _replaced(node: Node, path: list[str], new: Node, name: str) -> Node:
    if not path:
        return new
    if isinstance(node.value, tuple):
        children = {str(index): child for index, child in enumerate(node.value)}
    else:
        children = dict(node.value) if isinstance(node.value, dict) else {}
    if path[0] not in children:
        raise UsageError(f"--set {name}: the game has no value '{path[0]}'; {suggest(path[0], children)}")
    children[path[0]] = _replaced(children[path[0]], path[1:], new, name)
    return node._replace(value=tuple(children.values()) if isinstance(node.value, tuple) else children)
