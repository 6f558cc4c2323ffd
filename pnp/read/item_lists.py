"""The readers of item lists, by file type. Each is imported when it is needed."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path

from pnp.model.diagnostics import Problem, Report
from pnp.read.folder import Folder
from pnp.read.list_request import ItemList, ListOptions, ListRequest, ListUse

DELIMITED, WORKBOOK, RECORDS, WIKI = "tables.delimited", "tables.workbook", "tables.records", "wiki.deck"
# Each of these modules has read_items(request, report).
READERS = {
    ".yaml": RECORDS,
    ".yml": RECORDS,
    ".json": RECORDS,
    ".csv": DELIMITED,
    ".tsv": DELIMITED,
    ".txt": DELIMITED,
    ".xlsx": WORKBOOK,
    ".xlsm": WORKBOOK,
    ".xls": WORKBOOK,
    ".ods": WORKBOOK,
    ".wiki": WIKI,
}
LFS_POINTER = b"version https://git-lfs.github.com/spec/"
WORKBOOK_SIGNATURES = (b"PK\3\4", b"\xd0\xcf\x11\xe0")


def read_lists(
    path: Path, folder: Folder, report: Report, options: ListOptions, use: ListUse
) -> list[ItemList]:
    """The lists in a file: one, or for a bare file one for each of its sheets or keys that has cards."""
    reader = READERS.get(path.suffix.lower())
    if reader is None:
        hint = f"save it as one of {', '.join(READERS)}"
        raise Problem("unreadable-file", f"pnp cannot read items from {path.name}", hint)
    data = folder.read(path)
    if data.startswith(LFS_POINTER):
        message = f"{path.name} is only a Git LFS pointer to the real file"
        raise Problem("unreadable-file", message, "run git lfs pull, or download the file by itself")
    if reader in (DELIMITED, WORKBOOK):  # Programs save either under the other's name.
        reader = WORKBOOK if data.startswith(WORKBOOK_SIGNATURES) else DELIMITED
    for key, given, readers in (
        ("sheet", options.sheets, (WORKBOOK, RECORDS)),
        ("columns", options.columns, (DELIMITED, WORKBOOK, RECORDS)),
        ("headings", options.headings is not None, (DELIMITED, WORKBOOK, RECORDS)),
    ):
        if given and reader not in readers:
            name = f"--{key}" if use.bare else f"{key}:"
            raise Problem("unknown-key", f"{name} does not apply to {path.name}", "remove it")
    request = ListRequest(data, folder.name_of(path), options, use, folder)
    lists: list[ItemList] = import_module(f"pnp.read.{reader}").read_items(request, report)
    return lists
