"""The keys of one component, and of its items, as values."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from pnp.expr.evaluator import Names
from pnp.model.keys import as_choice, known_keys
from pnp.model.source import Node
from pnp.resolve.items import Draft
from pnp.resolve.keys import COMPONENT_KEYS, KINDS, KINDS_WITH
from pnp.resolve.values import Resolver

T = TypeVar("T")


class ComponentKeys:
    """A key that is wrong is reported, and reads as its default."""

    def __init__(self, id: str, node: Node, scope: Names, resolver: Resolver) -> None:
        self.id, self.node, self.scope, self.resolver = id, node, scope, resolver
        self._report = resolver.report
        self.nodes: dict[str, Node] = {}
        with self._report.catching(node.span):
            self.nodes = known_keys(node, COMPONENT_KEYS, f"the component '{id}'", self._report)
        self.kind = self.read("kind", lambda value: as_choice(value, tuple(KINDS)), "")
        self.refuse_unsuited(self.nodes)

    def refuse_unsuited(self, keys: Mapping[str, Node]) -> None:
        for key, kinds in KINDS_WITH.items():
            if key in keys and self.kind and self.kind not in kinds:
                hint = f"remove it; it is for {', '.join(kinds)}"
                self._report.error("unknown-key", f"a {self.kind} has no {key}:", keys[key].span, hint)

    def read(self, key: str, convert: Callable[[Any], T], default: T, draft: Draft | None = None) -> T:
        """A key of the component or, given a draft, of that item."""
        node = (draft.settings if draft else self.nodes).get(key)
        if node is None:
            return default
        with self._report.catching(node.span):
            return convert(self.resolver.value(node, draft.scope if draft else self.scope, key))
        return default
