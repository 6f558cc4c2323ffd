"""Finds the quoted texts in expressions, without running them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from jinja2 import nodes

from pnp.expr.evaluator import Evaluator, has_expression
from pnp.model.diagnostics import Problem

QUOTE = re.compile("['\"]")
KEEP_WORDS = ("capitalize", "lower", "upper", "title", "trim", "string", "plain", "join", "listing", "select")


def parsed(source: str, evaluator: Evaluator) -> nodes.Node | None:
    """A text with expressions, or a bare expression. None if it is neither, or quotes nothing."""
    if QUOTE.search(source):
        with suppress(Problem):
            return evaluator.parse(source if has_expression(source) else f"{{{{ {source} }}}}")
    return None


def all_quoted(tree: nodes.Node, evaluator: Evaluator) -> Iterator[tuple[str, int]]:
    """Each with its line. A quoted text may itself be an expression, for a helper such as `each`."""
    for constant in tree.find_all(nodes.Const):
        if isinstance(constant.value, str):
            yield constant.value, constant.lineno
            if inner := parsed(constant.value, evaluator):
                yield from ((text, constant.lineno) for text, _ in all_quoted(inner, evaluator))


def shown_quoted(tree: nodes.Node) -> Iterator[str]:
    """Those that the text would show in some branch, and that it neither compares nor looks up."""
    for output in tree.find_all(nodes.Output):
        for part in output.nodes:
            yield from _shown(part)


def _shown(node: nodes.Node | None) -> Iterator[str]:
    inner: list[nodes.Node | None] = []
    match node:
        case nodes.Const(value=str(text)):
            yield text
        case nodes.CondExpr():
            inner = [node.expr1, node.expr2]
        case nodes.Concat():
            inner = [*node.nodes]
        case nodes.Or() | nodes.Add():
            inner = [node.left, node.right]
        case nodes.And():
            inner = [node.right]
        case nodes.List() | nodes.Tuple():
            inner = [*node.items]
        case nodes.Filter(name="default" | "d"):
            inner = [node.node, *node.args[:1]]
        case nodes.Filter(name=name) if name in KEEP_WORDS:
            inner = [node.node]
        case nodes.Call():
            inner = [keyword.value for keyword in node.kwargs if keyword.key == "caption"]
    for part in inner:
        yield from _shown(part)
