"""A component's list to item records, with their counts."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from pnp.expr.evaluator import Names, has_expression
from pnp.expr.scope import Scope
from pnp.expr.translator import as_field
from pnp.model import limits
from pnp.model.counts import as_count
from pnp.model.diagnostics import AlreadyReported, Problem, Report
from pnp.model.keys import known_keys, list_of
from pnp.model.reads import Read
from pnp.model.records import ColumnKey, ItemRecord
from pnp.model.scalars import as_flag, as_number, quoted
from pnp.model.source import Node
from pnp.read.list_request import ItemList
from pnp.read.yaml_text import SPACE_AFTER_COLON
from pnp.resolve.dice import as_faces, mean_of
from pnp.resolve.keys import ITEM_KEYS
from pnp.resolve.values import Resolver

KEY_WITHOUT_SPACE = re.compile(r"^(?i:name|title|count|text|type|cost):\S|^\w+:\S.*\s[a-z]\w*:\S")


class ListToDraft(NamedTuple):
    """One of a component's lists, with the defaults of its items."""

    listed: ItemList
    defaults: Mapping[str, Node]


class Draft(NamedTuple):
    """An item whose fields may still be pending."""

    record: ItemRecord
    scope: Names
    settings: dict[str, Node]
    stated: dict[str, Any]  # A die's stated average, kept apart so that a check can compare it.
    named: bool  # False if its name is only its row's number.
    lists: dict[str, Node]  # The fields that were typed as lists.
    origin: ItemList  # The list that it stands in.
    number: int  # Its place among the items as they are listed, from 1.


def _with_defaults(entry: Node, defaults: Mapping[str, Node]) -> Node:
    if isinstance(entry.value, tuple) or not defaults:
        return entry
    own = entry.value if isinstance(entry.value, dict) else {"name": entry}
    missing = {key: node for key, node in defaults.items() if key not in own or own[key].value == ""}
    return entry._replace(value={**own, **missing})


def draft_items(
    lists: Sequence[ListToDraft], component: str, kind: str, scope: Names, resolver: Resolver
) -> tuple[list[Draft], bool]:
    """The drafts, and whether they are all there. An entry whose `for` or `if` fails is left out."""
    drafts: list[Draft] = []
    reads: dict[str, Read] = {}
    blanks: dict[str, None] = dict.fromkeys(["name", "count", "original"])
    aliases: dict[str, str] = {}
    entries = [entry for each in lists for entry in _entries_in(each, resolver)]
    # An item's `if` may ask for a field that only later items have.
    all_keys = {key: None for entry, *_ in entries if isinstance(entry.value, dict) for key in entry.value}
    all_keys |= {key: None for each in lists for key in each.defaults if key != "pnp"}
    all_drafted = True
    for entry, own, shared, source in entries:
        _report_missing_space(entry, resolver.report)
        node, settings = _with_defaults(entry, source.defaults), {**shared, **own}
        spans = {key: entry.span if key in own else found.span for key, found in settings.items()}
        try:
            for turn in resolver.turns(settings, scope, spans.get("for", entry.span)):
                draft = _draft(node, source, turn, settings, kind, len(drafts) + 1, resolver)
                record = draft.record
                record.component, record.blanks, record.aliases = component, all_keys, aliases
                record.log, record.reads = resolver.evaluator.log, reads
                aliases.update(_aliases_in(node))
                # A loop's own name `item` wins here, as the item is not yet made.
                if "if" in settings and not resolver.keeps(
                    settings, turn if "item" in turn else draft.scope, spans["if"]
                ):
                    continue
                record.blanks = blanks
                blanks.update(dict.fromkeys(record))
                if record.cells["count"] != 0:
                    drafts.append(draft)
                if len(drafts) > limits.ITEMS:
                    break
        except Problem as problem:
            resolver.report.problem(problem, entry.span)
            all_drafted = False
        except AlreadyReported:
            all_drafted = False
        if len(drafts) > limits.ITEMS:
            raise Problem("limit", f"it has over {limits.ITEMS:,} items", "use count: for copies")
    return drafts, all_drafted


def _entries_in(
    source: ListToDraft, resolver: Resolver
) -> Iterator[tuple[Node, dict[str, Node], dict[str, Node], ListToDraft]]:
    """Each entry, its own pnp: keys, those of the defaults, and its list with the other defaults."""
    defaults = source.defaults
    shared = known_keys(defaults["pnp"], ITEM_KEYS, "pnp:", resolver.report) if "pnp" in defaults else {}
    source = source._replace(defaults={key: node for key, node in defaults.items() if key != "pnp"})
    for entry in list_of(source.listed.items, "items"):
        yield *resolver.settings_of(entry, ITEM_KEYS), shared, source


def _aliases_in(node: Node) -> Iterator[tuple[str, str]]:
    for key in node.value if isinstance(node.value, dict) else ():
        if type(key) is ColumnKey and (key.also or key.spellings):
            yield from ((name, key) for name in (key.also, *key.spellings) if name)


def _report_missing_space(entry: Node, report: Report) -> None:
    """`- name:Ace` is one word to YAML, and would print as a name."""
    is_typed_bare = (
        isinstance(entry.value, str) and not entry.literal and entry.span.excerpt[:3] not in ('- "', "- '")
    )
    if is_typed_bare and KEY_WITHOUT_SPACE.search(str(entry.value)):
        report.warning(
            "yaml-colon", f"'{entry.value}' is taken for an item's name", entry.span, SPACE_AFTER_COLON
        )


def warn_of_bracketed_text(drafts: list[Draft], report: Report) -> None:
    """`text: [Action]` is a list to YAML, and a stock layout would print it without its brackets."""
    for draft in drafts:
        for key, node in draft.lists.items():
            if (
                key in ("text", "flavor")
                and "layout" not in draft.settings
                and f"{key}: [" in node.span.excerpt
            ):
                message = f"YAML takes the brackets of this {key} for a list, so they will not print"
                report.warning("yaml-brackets", message, node.span, "put the text in quotes")


def _draft(
    node: Node,
    source: ListToDraft,
    outer: Names,
    settings: dict[str, Node],
    kind: str,
    number: int,
    resolver: Resolver,
) -> Draft:
    if isinstance(node.value, tuple):
        raise Problem("wrong-type", "an item cannot be a list", "write it like {name: Spark}", node.span)
    fields = node.value if isinstance(node.value, dict) else {"name": node}
    record = ItemRecord({"name": number, "count": 1}, node.span)
    scope = Scope({"item": record}, outer)
    name = fields["name"].value if "name" in fields else ""
    label = name if isinstance(name, str) and name and not has_expression(name) else f"item {number}"
    stated, defaults = {}, source.defaults
    fields, record.hidden = resolver.columns.applied(fields)
    for key, child in fields.items():
        if key == "name" and child.value == "":
            continue
        cell = resolver.cell(child, scope, f"{label}'s {key}", node.span, shared=child is defaults.get(key))
        cell = as_field(cell)
        if key in ("name", "count", "original") or (kind in ("die", "dial") and key == "faces"):
            cell = resolver.converted(cell, CONVERSIONS[key], label, node.span)
        if kind == "die" and key == "average":
            stated[key] = resolver.converted(cell, _claim, f"{label}'s average", node.span)
        else:
            record.cells[key] = cell
    if kind in ("die", "dial") and "faces" not in fields:
        record.cells["faces"] = resolver.converted("", partial(as_faces, kind=kind), label, node.span)
    if kind == "die":
        record.cells["average"] = resolver.later(label, node.span, lambda: mean_of(record["faces"]))
    lists = {
        key: child for key, child in fields.items() if isinstance(child.value, tuple) and not child.literal
    }
    return Draft(record, scope, settings, stated, name != "", lists, source.listed, number)


def _name(value: Any) -> Any:
    if isinstance(value, tuple | Mapping):
        raise Problem("wrong-type", f"a name must be text, not {quoted(value)}", "put it in quotes")
    return value


def _claim(value: Any) -> Any:
    return value if value == "" else as_number(value)


CONVERSIONS = {"name": _name, "count": as_count, "original": as_flag, "faces": as_faces}
