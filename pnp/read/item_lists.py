"""The readers of item lists, by file type. Each is imported when it is needed."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path

from pnp.model.diagnostics import Problem, Report
from pnp.read.folder import Folder
from pnp.read.listing import ItemList, ListOptions, ListRequest

# Each module in this package has read_items(request, report).
READERS = {
    ".yaml": "yaml_text",
    ".yml": "yaml_text",
    ".csv": "delimited",
    ".tsv": "delimited",
    ".txt": "delimited",
    ".xlsx": "workbook",
    ".xlsm": "workbook",
    ".xls": "workbook",
    ".ods": "workbook",
    ".wiki": "wiki.deck",
}


def read_lists(path: Path, folder: Folder, report: Report, options: ListOptions) -> list[ItemList]:
    """The lists in a file: one, or one for each sheet of a workbook."""
    reader = READERS.get(path.suffix.lower())
    if reader is None:
        hint = f"save it as one of {', '.join(READERS)}"
        raise Problem("unreadable-file", f"pnp cannot read items from {path.name}", hint)
    data = folder.read(path)
    if reader in ("delimited", "workbook"):  # Programs save either under the other's name.
        reader = "workbook" if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")) else "delimited"
    for key, readers in {"sheet": ["workbook"], "columns": ["delimited", "workbook"]}.items():
        if getattr(options, key) and reader not in readers:
            raise Problem("unknown-key", f"{key}: does not apply to {path.name}", "remove it")
    request = ListRequest(data, folder.name_of(path), options, folder.has)
    lists: list[ItemList] = import_module(f"pnp.read.{reader}").read_items(request, report)
    return lists
