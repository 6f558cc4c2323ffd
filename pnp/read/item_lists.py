"""The readers of item lists, by file type."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from pnp.model.diagnostics import Problem, Report
from pnp.read.decoding import read_text
from pnp.read.folder import Folder
from pnp.read.listing import ItemList, ListRequest
from pnp.read.yaml_text import parse_yaml


def _read_yaml(request: ListRequest, report: Report) -> list[ItemList]:
    return [ItemList(parse_yaml(read_text(request.data, request.name, report, request.encoding), report))]


READERS: dict[str, Callable[[ListRequest, Report], list[ItemList]]] = {
    ".yaml": _read_yaml,
    ".yml": _read_yaml,
}


def read_lists(path: Path, folder: Folder, report: Report, **options: object) -> list[ItemList]:
    """The lists in a file: one, or one for each sheet of a workbook."""
    reader = READERS.get(path.suffix.lower())
    if reader is None:
        hint = f"save it as one of {', '.join(READERS)}"
        raise Problem("unreadable-file", f"pnp cannot read items from {path.name}", hint)
    return reader(ListRequest(folder.read(path), folder.name_of(path), **options), report)  # type: ignore[arg-type]
