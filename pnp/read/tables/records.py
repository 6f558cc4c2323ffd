"""Lists in YAML and JSON: bare, under one or more keys, or as a mapping from names to fields."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pnp.model.diagnostics import Problem, Report
from pnp.model.source import Node
from pnp.read.decoding import read_text
from pnp.read.json_text import parse_json
from pnp.read.list_request import ItemList, ListRequest
from pnp.read.tables.decks import Candidate, choose_decks
from pnp.read.tables.rows import table_of
from pnp.read.tables.table import CellGrid, ListTable, Row
from pnp.read.tables.words import field_of
from pnp.read.yaml_text import parse_yaml

DEEPEST = 4  # How far below the top of the file a list is looked for.


def read_items(request: ListRequest, report: Report) -> list[ItemList]:
    source = read_text(request.data, request.name, report, request.options.encoding)
    is_json = request.name.lower().endswith(".json")
    root = parse_json(source, report) if is_json else parse_yaml(source, report, nulls=True)
    if root.value in ("", ()) and not request.use.bare:
        return [ItemList(root._replace(value=()))]
    lists = dict(find_lists(root))
    if not lists:
        hint = 'write a list like [{"name": "Ace", "count": 2}], by itself or under a key'
        raise Problem("empty", f"{request.name} has no list of cards", hint, root.span)
    candidates = [Candidate(key, node.span, partial(_table, node, request)) for key, node in lists.items()]
    decks = choose_decks(candidates, request, report, "list")
    about = root.value if isinstance(root.value, dict) and "" not in lists else {}
    names = [node for key, node in about.items() if field_of(key) == "name" and isinstance(node.value, str)]
    if rest := [key for key, node in about.items() if node not in names[:1] and not any(find_lists(node, 1))]:
        message = f"these keys hold no cards, and are passed over: {', '.join(rest[:12])}"
        report.note("skipped-sheet", message, about[rest[0]].span)
    game = {"name": names[0]} if names and names[0].value else {}
    return [replace(deck, game=game) for deck in decks]


def find_lists(node: Node, depth: int = 0, title: str = "") -> Iterator[tuple[str, Node]]:
    """Each list of entries, with the keys that lead to it."""
    if isinstance(node.value, tuple):
        groups = [_group(entry) for entry in node.value]
        if groups and all(groups) and len({group[0] for group in groups if group}) == len(groups):
            yield from filter(None, groups)
        elif node.value:
            yield title, node
    elif isinstance(node.value, dict) and depth < DEEPEST:
        if _is_keyed_by_name(node.value):
            yield title, node._replace(value=tuple(_with_name(*pair) for pair in node.value.items()))
            return
        holders = [key for key, child in node.value.items() if not isinstance(child.value, str)]
        found = [
            pair
            for key in holders
            for pair in find_lists(
                node.value[key], depth + 1, f"{title} {key}" if title and holders[1:] else title or key
            )
        ]
        # Beside lists of cards, a list of bare words is the deck's tags or colours.
        tables = [(key, entries) for key, entries in found if _has_fields(entries) or field_of(key) == "name"]
        yield from tables or found


def _group(entry: Node) -> tuple[str, Node] | None:
    """An entry like {name: Base set, cards: [{…}]} is a deck, and not a card."""
    fields = entry.value if isinstance(entry.value, dict) else {}
    names = [node.value for key, node in fields.items() if field_of(key) == "name"]
    if "cards" in fields and _has_fields(fields["cards"]) and names and isinstance(names[0], str):
        return (names[0], fields["cards"]) if entry.literal else None
    return None


def _has_fields(node: Node) -> bool:
    return isinstance(node.value, tuple) and any(not isinstance(entry.value, str) for entry in node.value)


def _is_keyed_by_name(children: dict[str, Node]) -> bool:
    """Each value is one card's fields: mostly plain values, and no list of cards."""
    cards = [child.value for child in children.values() if isinstance(child.value, dict)]
    if not cards or len(cards) < len(children):
        return False
    plain = [any(isinstance(field.value, str) for field in card.values()) for card in cards]
    nested = [any(map(_has_fields, card.values())) for card in cards]
    shared = set(cards[0]).intersection(*cards[1:])
    return sum(plain) * 2 > len(cards) and (not any(nested) or (len(cards) > 2 and bool(shared)))


def _with_name(key: str, card: Node) -> Node:
    assert isinstance(card.value, dict)
    if "name" in map(field_of, card.value):  # Then the key is only an id.
        return card
    return card._replace(value={"name": Node(key, card.span, True), **card.value})


def _table(node: Node, request: ListRequest, report: Report) -> ListTable:
    assert isinstance(node.value, tuple)
    entries = node.value
    if all(isinstance(entry.value, tuple) for entry in entries):  # Rows of cells, as in a spreadsheet.
        return table_of(CellGrid(node.span.file, list(map(_row, entries))), request, report)
    headings = dict.fromkeys(key for entry in entries if isinstance(entry.value, dict) for key in entry.value)
    return ListTable(list(headings), entries, entries[0].span, keyed=True)


def _row(entry: Node) -> Row:
    cells = [cell.value for cell in entry.value if isinstance(cell, Node)]
    if not all(isinstance(cell, str) for cell in cells):
        raise Problem("wrong-type", "an item cannot be a list", "write it like {name: Spark}", entry.span)
    return Row(entry.span.line, list(map(str, cells)))
