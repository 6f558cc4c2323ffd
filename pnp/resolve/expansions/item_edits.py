"""`change:` and `remove:`: what an expansion does to the items of its base."""

from __future__ import annotations

from collections.abc import Mapping

from pnp.expr.translator import as_field
from pnp.model.diagnostics import Problem, suggest
from pnp.model.keys import known_keys, list_of, text_of
from pnp.model.records import ItemRecord
from pnp.model.scalars import show
from pnp.model.source import Node
from pnp.resolve.items import CONVERSIONS, Draft
from pnp.resolve.keys import PIECE_KEYS
from pnp.resolve.values import Resolver

CHANGE_HINT = "write each item's name, and then its new fields, like Spark: {cost: 2}"


def edit_items(
    drafts: list[Draft], edits: Mapping[str, Node], component: str, kind: str, resolver: Resolver
) -> set[ItemRecord]:
    """Changes the drafts in place, and returns the records of those that are removed."""
    if not edits:
        return set()
    by_name: dict[str, list[Draft]] = {}
    for draft in drafts:
        by_name.setdefault(show(draft.record.peek("name")), []).append(draft)

    def named(name: str) -> list[Draft]:
        if name not in by_name:
            message = f"the base game has no item '{name}' in {component}"
            raise Problem("missing-item", message, suggest(name, by_name))
        return by_name[name]

    removed: set[ItemRecord] = set()
    if node := edits.get("remove"):
        for entry in (node,) if isinstance(node.value, str) and node.value else list_of(node, "remove"):
            with resolver.report.catching(entry.span):
                removed.update(draft.record for draft in named(text_of(entry, "an item's name")))
    if (node := edits.get("change")) and node.value != "":
        if not isinstance(node.value, dict):
            raise Problem("wrong-type", f"change: cannot be {node.shape}", CHANGE_HINT, node.span)
        for name, fields in node.value.items():
            with resolver.report.catching(fields.span):
                for draft in named(name):
                    _change(draft, name, fields, kind, resolver)
                    if draft.record.cells["count"] == 0:
                        removed.add(draft.record)
    return removed


def _change(draft: Draft, name: str, fields: Node, kind: str, resolver: Resolver) -> None:
    if not isinstance(fields.value, dict):
        raise Problem("wrong-type", f"the change to {name} cannot be {fields.shape}", CHANGE_HINT)
    record = draft.record
    record.span = fields.span  # A fault that the base alone did not have is mended here.
    changed, hidden = resolver.columns.applied(fields.value)
    record.hidden += hidden
    for key, node in changed.items():
        if key == "pnp":
            draft.settings.update(known_keys(node, PIECE_KEYS, "pnp: in a change", resolver.report))
            continue
        cell = resolver.cell(node, draft.scope, f"{name}'s {key}")
        cell = as_field(cell)
        if key in ("name", "count", "original") or (kind in ("die", "dial") and key == "faces"):
            cell = resolver.converted(cell, CONVERSIONS[key], name, node.span)
        if key == "faces":  # The base's claim was about the old ones.
            draft.stated.clear()
        record.cells[key if key in record.cells else record.aliases.get(key, key)] = cell
