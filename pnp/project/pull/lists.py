"""Pulls a game's lists. All of them are downloaded and read before any file is replaced."""

from __future__ import annotations

import posixpath
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pnp.model.diagnostics import AlreadyReported, GameError, Problem, Report
from pnp.model.source import Node
from pnp.project.pull.changes import PulledChanges, compare_rows
from pnp.project.pull.download import Downloader
from pnp.project.pull.files import PulledFiles, fingerprint
from pnp.project.pull.google import FORMATS, list_address
from pnp.read.folder import Folder
from pnp.read.item_lists import read_lists
from pnp.read.list_request import RemoteList

JSON_STARTS = (b'{"', b"{\n", b"{\r", b'{ "', b'[{"')


class PulledList(NamedTuple):
    component: str
    file: str
    rows: int
    changes: PulledChanges | None  # None if there was no list to compare it with.
    is_same: bool  # Not even a format or a skipped row differs.


def pull_lists(lists: Sequence[RemoteList], files: PulledFiles, downloader: Downloader) -> list[PulledList]:
    """Raises GameError, with nothing written, if any of them fails."""
    report, pulled = Report(), []
    addresses: dict[str, str] = {}
    downloads: dict[str, bytes] = {}
    for remote in lists:
        with report.catching(remote.span):
            name = _file_name(remote.file, files.root)
            old, address = files.read(name), list_address(remote.url, name.lower().rpartition(".")[2])
            if name not in addresses:
                addresses[name] = address
                downloads[name] = downloader.get(address)
            elif addresses[name] != address:
                message = f"{name} is pulled from two different addresses"
                raise Problem("bad-address", message, "give each sheet or tab a file of its own")
            if name in downloads:
                pulled.append(_compared(remote, name, old, downloads[name], report))
    if not report.has("error"):
        with report.catching(None):
            files.save(downloads)
            return pulled
    raise GameError(report.diagnostics)


def require_table(data: bytes) -> None:
    """Nearly any text passes for a CSV file, so a service's error in JSON is turned away here."""
    if data.lstrip().startswith(JSON_STARTS):
        raise Problem("download-failed", "the download is JSON, and no table", "check the link in a browser")


def _file_name(written: str, root: Path) -> str:
    """The file that a build would read, which may differ from what is written in its slashes and case."""
    folder = Folder(root)
    path = folder.optional(written)
    name = folder.name_of(path) if path else posixpath.normpath(written.strip().replace("\\", "/"))
    if name.lower().rpartition(".")[2] not in FORMATS:
        hint = f"give items: a file that ends in one of {', '.join(FORMATS)}"
        raise Problem("wrong-type", f"a sheet cannot be pulled into {name}", hint)
    return name


def _compared(remote: RemoteList, name: str, old: bytes | None, new: bytes, report: Report) -> PulledList:
    require_table(new)
    faults = Report()
    rows = _rows_in(new, name, remote, faults)
    if rows is None:
        for fault in (found for found in faults.findings if found.severity == "error"):
            report.extend([fault._replace(message=f"the download is no readable list: {fault.message}")])
        raise AlreadyReported
    old_rows = None if old is None else _rows_in(old, name, remote, Report())
    changes = None if old_rows is None else compare_rows(old_rows, rows)
    is_same = old is not None and fingerprint(old) == fingerprint(new)
    return PulledList(remote.component, name, len(rows), changes, is_same)


def _rows_in(data: bytes, name: str, remote: RemoteList, report: Report) -> tuple[Node, ...] | None:
    """The rows as the component reads them, or None after an error."""
    with TemporaryDirectory(prefix="pnp-") as scratch, report.catching(remote.span):
        folder = Folder(Path(scratch))
        path = folder.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        rows = read_lists(path, folder, report, remote.options, remote.use)[0].items.value
        if isinstance(rows, tuple) and not report.has("error"):
            return rows
    return None
