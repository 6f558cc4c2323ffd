"""Saves downloads in a game's folder, and remembers them so that no edit is overwritten."""

from __future__ import annotations

import hashlib
import io
import json
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from pnp.model.diagnostics import Problem, WriteError
from pnp.model.picture import SUFFIXES
from pnp.project.editing.files import GameFiles
from pnp.project.editing.new_files import unused_name
from pnp.project.editing.reach import reachable_path
from pnp.project.editing.replacing import Contents, replace_files
from pnp.project.pull.google import FORMATS
from pnp.read.folder import Folder

RECORD = "pulled.json"  # The fingerprint of each file as it was pulled. It belongs in version control.
WRITABLE = (*(f".{format}" for format in FORMATS), *SUFFIXES, ".json")


def fingerprint(data: bytes) -> str:
    """It ignores line ends, which git may change, and the time at which a workbook was exported."""
    if data.startswith(b"PK"):
        with suppress(zipfile.BadZipFile, ValueError, NotImplementedError):
            parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
            sums = [
                (p.filename, p.CRC) for p in parts if not p.filename.startswith(("docProps/", "meta.xml"))
            ]
            data = repr(sorted(sums)).encode()
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:20]


class PulledFiles:
    """With `force`, a file that was edited is replaced, and the edited one is kept under another name."""

    def __init__(self, root: Path, force: bool = False) -> None:
        self.root, self._force = root.resolve(), force
        self.kept: dict[str, str] = {}  # The name under which each edited file was kept.
        self._record = self._read_record()

    def read(self, name: str) -> bytes | None:
        path = self._path(name)
        return Folder(self.root).read(path) if path.exists() else None

    def save(self, files: Mapping[str, bytes | None]) -> None:
        """Writes all of the files or none. None deletes one."""
        record, kept = dict(self._record), {}
        changes: dict[str, bytes | None] = {}
        for name, new in files.items():
            old = self.read(name)
            if old is None or new is None or fingerprint(old) != fingerprint(new):
                changes[name] = new
                if old is not None and fingerprint(old) != record.get(name):
                    kept[name] = self._name_for_edited(name)
                    changes[kept[name]] = old
            if new is None:
                record.pop(name, None)
            else:
                record[name] = fingerprint(new)
        if record != self._record:
            changes[RECORD] = (json.dumps({"pulled": record}, indent=1, sort_keys=True) + "\n").encode()
        contents = {self._path(name): Contents(data) for name, data in changes.items()}
        try:
            replace_files(self.root, contents)
        except Problem as problem:
            raise WriteError(f"{problem.message}\n  hint: {problem.hint}") from None
        self._record = record
        self.kept.update(kept)

    def _name_for_edited(self, name: str) -> str:
        path = PurePosixPath(name)
        folder = name.rpartition("/")[0]
        copy = unused_name(GameFiles(self.root), folder, f"{path.stem}-edited", path.suffix)
        if self._force:
            return copy
        reason = "was edited here since the last pull" if name in self._record else "did not come from a pull"
        hint = f"pnp pull --force replaces it, and keeps yours as {copy}"
        raise Problem("local-edits", f"{name} {reason}, and differs from the download", hint)

    def _path(self, name: str) -> Path:
        try:
            return reachable_path(self.root, name, WRITABLE)
        except Problem as problem:
            problem.hint = "a pull writes only plainly named lists and pictures, inside the game's folder"
            raise

    def _read_record(self) -> dict[str, str]:
        data = self.read(RECORD)
        try:
            return dict(json.loads(data)["pulled"]) if data is not None else {}
        except (ValueError, TypeError, KeyError, RecursionError):
            hint = "mend it, or rename it; pnp pull then starts a new record"
            raise Problem(
                "unreadable-file", f"{RECORD} is not the record that pnp pull keeps", hint
            ) from None
