"""A table to items: the one route that every spreadsheet, YAML list and JSON list takes."""

from __future__ import annotations

from pathlib import PureWindowsPath

from pnp.model.diagnostics import Report
from pnp.model.picture import is_address, is_picture_name
from pnp.model.records import ColumnKey
from pnp.model.scalars import TRUTH_WORDS
from pnp.model.source import Node
from pnp.read.list_request import ItemList, ListRequest
from pnp.read.tables.headings import Columns, stem_of
from pnp.read.tables.plain import plain_rows
from pnp.read.tables.table import ListTable
from pnp.read.tables.words import CERTAIN, MAYBE_COUNT, field_of, words_of


def items_of(table: ListTable, request: ListRequest, report: Report, title: str = "") -> ItemList:
    if request.use.table:
        return plain_rows(table, request, title)
    columns = Columns(table, request)
    front, back = columns.heading_of("front"), columns.heading_of("back")
    layouts, pictures = ("", ""), {}
    if front and not columns.has_pictures(front):
        front = _as_front_text(front, columns)
        layouts = ("flash", "flash-back") if front and not columns.heading_of("name") else layouts
    elif front or _is_only_art(table, columns, request):
        pictures["layout"] = "front" if front else "art"
    if back and columns.has_pictures(back):
        pictures["back"] = "back"
    elif back:
        columns.fields[back] = "back_text"
    keys = _keys(table, columns, request, set(pictures.values()))
    entries = [_item(entry, keys) for entry in table.entries]
    if "back" in pictures:
        entries = list(map(_with_back_text, entries))
    if not columns.heading_of("name") and (layouts[0] or "layout" in pictures):
        entries = _named_by(pictures.get("layout", "text"), entries)
    is_numbered = not any("name" in e.value for e in entries if isinstance(e.value, dict)) and bool(keys)
    is_described = not table.keyed or any(keys[heading] != heading for heading in columns.fields)
    if is_numbered and "name" in request.use.defaults:  # The game names them, so none is missing.
        is_numbered, is_described = False, is_described and bool(columns.fields)
    if request.use.bare or is_described:
        report.note(
            "columns",
            _describe_columns(table, columns, keys, pictures, is_numbered),
            table.span,
            _advice(table, columns, request),
        )
    items = Node(tuple(entries), table.span, literal=not table.keyed)
    return ItemList(items, title, *layouts, pictures, keys=keys)


def _as_front_text(heading: str, columns: Columns) -> str:
    if columns.heading_of("text"):
        del columns.fields[heading]
        return ""
    columns.fields[heading] = "text"
    return heading


def _is_only_art(table: ListTable, columns: Columns, request: ListRequest) -> bool:
    """A list of nothing but pictures and counts is a list of finished cards."""
    use = request.use
    is_laid_out = use.has_layout or use.has_chosen_layout
    if is_laid_out or use.kind != "card" or use.defaults or not columns.heading_of("art"):
        return False
    shown = (heading for heading in table.headings if heading not in table.hidden and table.column(heading))
    return all(columns.fields.get(heading) in ("art", "count", "back") for heading in shown)


def _keys(table: ListTable, columns: Columns, request: ListRequest, sides: set[str]) -> dict[str, str]:
    """The key that each column has in an item."""
    taken = {*CERTAIN, *columns.fields.values(), "pnp"}
    keys: dict[str, str] = {}
    for number, heading in enumerate(table.headings, 1):
        field, plain = columns.fields.get(heading), stem_of(heading)
        is_flag = all(text.lower() in (*TRUTH_WORDS, "0", "1") for text in columns.texts[heading])
        is_rival = table.keyed and plain != heading and plain in columns.texts
        if plain != field and (plain in taken or is_rival or (plain == "original" and not is_flag)):
            plain = f"{plain}_{number}"
        if table.keyed:
            key = _key_in_record(heading, field, plain, request)
        else:
            key = ColumnKey(field or plain)
            key.also = plain if heading in columns.guessed and plain != field else ""
        key.label = field if field and heading not in columns.guessed else heading
        key.unprinted = key in sides or (heading in table.hidden and not field)
        taken.add(plain)
        keys[heading] = key
    return keys


def _key_in_record(heading: str, field: str | None, plain: str, request: ListRequest) -> ColumnKey:
    """A key of YAML or JSON answers both to how it is typed, and to what a spreadsheet would make of it."""
    is_yaml = not request.name.lower().endswith(".json")
    if heading in (*CERTAIN, "original", "pnp") and not field:
        return ColumnKey(heading if is_yaml and heading in ("original", "pnp") else plain)
    key = ColumnKey(field or (plain if request.use.bare else heading))
    others = [name for name in (heading, plain) if name != key and name not in CERTAIN]
    key.spellings = tuple(others)
    key.also = heading if is_yaml and heading in others else ""
    return key


def _item(entry: Node, keys: dict[str, str]) -> Node:
    if not isinstance(entry.value, dict):
        return entry
    cells: dict[str, Node] = {}
    for heading, cell in entry.value.items():
        if cell.value != "" or keys[heading] not in cells:
            cells[keys[heading]] = cell
    return Node(cells, entry.span, entry.literal)


def _with_back_text(entry: Node) -> Node:
    """In a column of pictures for backs, any other cell is that back's text."""
    cell = entry.value.get("back") if isinstance(entry.value, dict) else None
    if not (cell and isinstance(entry.value, dict) and isinstance(cell.value, str) and cell.value):
        return entry
    is_picture = is_picture_name(cell.value) or is_address(cell.value) or "{{" in cell.value
    return entry if is_picture else entry._replace(value={"back_text": cell, **entry.value})


def _named_by(field: str, entries: list[Node]) -> list[Node]:
    """Cards with no name are called by their picture's file or their words, where those tell them apart."""
    cells = [entry.value.get(field) if isinstance(entry.value, dict) else None for entry in entries]
    texts = [cell.value if cell and isinstance(cell.value, str) else "" for cell in cells]
    names = texts if field == "text" else [PureWindowsPath(text).stem for text in texts]
    if len(set(names)) < len(names) or not all(0 < len(name) <= 40 and "#" not in name for name in names):
        return entries
    return [
        entry._replace(value={**entry.value, "name": Node(name, entry.span, True)})
        for entry, name in zip(entries, names, strict=True)
        if isinstance(entry.value, dict)
    ]


def _describe_columns(
    table: ListTable, columns: Columns, keys: dict[str, str], pictures: dict[str, str], is_numbered: bool
) -> str:
    """Which column was taken for what."""
    sides = {field: "whole front" if side == "layout" else "whole back" for side, field in pictures.items()}
    known = [(h, field) for h in table.headings if (field := columns.fields.get(h))]
    parts = [f"'{heading}' is the {sides.get(field, field).replace('_', ' ')}" for heading, field in known]
    if is_numbered:
        parts.append("cards are named by their number")
    rest = [heading for heading in table.headings if heading not in columns.fields and heading != "pnp"]
    for label, hidden in (("other fields", False), ("hidden, so left off the card", True)):
        if listed := [f"'{h}' (item.{keys[h]})" for h in rest if (h in table.hidden) == hidden]:
            parts.append(f"{label}: {', '.join(listed)}")
    return "; ".join(parts) or "each entry is a card's name"


def _advice(table: ListTable, columns: Columns, request: ListRequest) -> str:
    if request.options.columns:
        return ""
    for heading, texts in columns.texts.items():
        if (
            not columns.heading_of("count")
            and words_of(heading) in MAYBE_COUNT
            and texts
            and all(map(str.isdigit, texts))
        ):
            return f"if '{heading}' counts the copies, rename it Count, or give columns: {{count: {heading}}}"
    is_guess = request.options.headings is None and not table.keyed and table.span != table.entries[0].span
    if is_guess and not any(map(field_of, columns.texts)):
        setting = "--headings none" if request.use.bare else "headings: none beside items:"
        return f"to choose otherwise, rename a heading; if this row is a card, say so with {setting}"
    if request.use.bare:
        return "to choose otherwise, rename a heading"
    return "to choose otherwise, rename a heading, or give columns: in game.yaml"
