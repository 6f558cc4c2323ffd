"""A table to rows of plain data. Nothing is guessed: every column keeps its own name."""

from __future__ import annotations

from pnp.model.diagnostics import Problem, suggest
from pnp.model.source import Node
from pnp.read.list_request import ItemList, ListRequest
from pnp.read.tables.headings import stem_of
from pnp.read.tables.table import ListTable


def plain_rows(table: ListTable, request: ListRequest, title: str) -> ItemList:
    keys = _keys(table, request)
    rows = tuple(
        entry._replace(value={keys[heading]: cell for heading, cell in entry.value.items()})
        if isinstance(entry.value, dict)
        else entry
        for entry in table.entries
    )
    return ItemList(Node(rows, table.span, literal=not table.keyed), title, keys=keys)


def _keys(table: ListTable, request: ListRequest) -> dict[str, str]:
    keys = {heading: heading if table.keyed else stem_of(heading) for heading in table.headings}
    folded = {heading.casefold(): heading for heading in table.headings}
    for field, wanted in request.options.columns.items():
        heading = wanted if wanted in keys else folded.get(wanted.strip().casefold())
        if heading is None:
            raise Problem("bad-table", f"there is no column '{wanted}'", suggest(wanted, keys), table.span)
        keys[heading] = field
    headings: dict[str, str] = {}
    for heading, key in keys.items():
        if headings.setdefault(key, heading) != heading:
            message = f"the columns '{headings[key]}' and '{heading}' are both the field {key}"
            hint = f"rename one, or give it a field of its own with columns: {{other: {heading}}}"
            raise Problem("repeated-key", message, hint, table.span)
    return keys
