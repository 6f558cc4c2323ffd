"""A document's keys to its settings."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from pnp.expr.evaluator import Names, has_expression
from pnp.model.document import SETTING_KEYS, DocumentSettings, document_setting
from pnp.model.source import Node, Span
from pnp.resolve.values import Resolver


def document_settings(
    keys: Mapping[str, Node], span: Span, resolver: Resolver, scope: Names, read: Callable[[str], Node]
) -> DocumentSettings:
    """`file` and any key of the caller's own are left to it. `read` gives a Markdown file by its name."""
    settings: dict[str, Any] = {}
    for name, node in keys.items():
        if name == "file" or name not in SETTING_KEYS or node.value == "":
            continue
        with resolver.report.catching(node.span):
            if name == "layout":
                settings[name] = _layout(node, resolver, scope)
            elif name == "summary":
                file = resolver.text(node, scope, name)
                settings[name] = read(file) if file else None
            elif (value := resolver.value(node, scope, name)) != "":
                settings[name] = document_setting(name, value)
    return DocumentSettings(span, **settings)


def _layout(node: Node, resolver: Resolver, scope: Names) -> Node | None:
    if isinstance(node.value, str) and has_expression(node.value):
        name = resolver.text(node, scope, "layout")
        return Node(name, node.span, literal=True) if name else None
    return node
