"""A game's folder: the only place that its files may be read from."""

from __future__ import annotations

import hashlib
import os
import re
import tempfile
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import islice
from pathlib import Path

from pnp.model import limits
from pnp.model.diagnostics import Problem, suggest
from pnp.model.picture import SUFFIXES, is_picture_name, pulled_stem
from pnp.model.translation import TRANSLATIONS

MOST_FOLDERS, DEEPEST_FOLDER = 300, 3


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    """It lasts as long as the process, since a preview keeps drawings from one reading to the next."""
    return tempfile.TemporaryDirectory(prefix="pnp-")


class Folder:
    def __init__(self, root: Path, allowed: Iterable[Path] = ()) -> None:
        self.root = root.resolve()
        self._allowed = [self.root, *(path.resolve() for path in allowed)]
        self.stamps: dict[Path, object] = {}  # Of each file that was read, as it was then.
        self.attached: dict[str, Path] = {}

    @property
    def layers(self) -> Sequence[Folder]:
        """For an expansion, the folders of its bases come before its own."""
        return [self]

    def attach(self, holder: str, data: bytes) -> str:
        """Make a picture from inside a workbook readable like a file, and return its name."""
        suffix = ".svg" if b"<svg" in data[:1000] else ".png"  # Other kinds are told apart by their content.
        path = Path(_scratch().name, hashlib.sha256(data).hexdigest()[:12] + suffix)
        if not path.exists():
            path.write_bytes(data)
        self.attached[f"{holder}#{path.name}"] = path
        return f"{holder}#{path.name}"

    def find(self, name: str, start: Path | None = None) -> Path:
        """The file that a name in the data stands for, with either slash and in any letter case."""
        if name in self.attached:
            return self.attached[name]
        if re.match(r"[a-zA-Z][a-zA-Z0-9+.-]+://|\\\\|//", name):
            hint = "a build never uses the network: save the file in the game's folder"
            raise Problem("outside-folder", f"'{name}' is a network address", hint)
        try:
            path = Path(os.path.normpath((start or self.root) / name.strip().replace("\\", "/")))
            self._keep_inside(path, name)
            if not path.is_file():
                path = self._ignoring_case(path)
                self._keep_inside(path, name)
            if path.is_file():
                return path
            beside = (
                [entry.name for entry in sorted(path.parent.iterdir())]
                if self.may_read(path.parent) and path.parent.is_dir()
                else []
            )
        except (OSError, ValueError, RuntimeError):
            beside = []
        hint = suggest(re.split(r"[/\\]", name)[-1], beside, "paths start at the folder that holds the game")
        raise Problem("missing-file", f"there is no file '{name}'", hint)

    def picture_elsewhere(self, name: str) -> Path | None:
        """The one picture in a subfolder that a bare name, with or without its ending, can mean."""
        found = self._pictures.get(_folded(Path(name.strip())), []) if not re.search(r"[/\\]", name) else []
        # A language's copy of a picture does not make its name ambiguous.
        found = [path for path in found if not path.is_relative_to(self.root / TRANSLATIONS)] or found
        return found[0] if len(found) == 1 and self.may_read(found[0]) else None

    def pulled_picture(self, address: str) -> Path | None:
        """The file in which pnp pull saved the picture from an address."""
        stem = pulled_stem(address)
        paths = (self.root / (stem + suffix) for suffix in SUFFIXES)
        return next((path for path in paths if path.is_file() and self.may_read(path)), None)

    @cached_property
    def _pictures(self) -> dict[str, list[Path]]:
        """A list may lie in a huge folder, so the search is bounded. Output folders are passed over."""
        pictures: dict[str, list[Path]] = {}
        for parent, folders, names in islice(os.walk(self.root), MOST_FOLDERS):
            is_deep = len(Path(parent).relative_to(self.root).parts) >= DEEPEST_FOLDER
            is_output = ".pnp" in folders and Path(parent) != self.root
            folders[:] = [] if is_deep or is_output else sorted(name for name in folders if name[0] != ".")
            for path in (Path(parent, name) for name in names if is_picture_name(name) and not is_output):
                for key in (_folded(path), _folded(path).rpartition(".")[0]):
                    pictures.setdefault(key, []).append(path)
        return pictures

    def optional(self, name: str) -> Path | None:
        try:
            return self.find(name)
        except Problem as problem:
            if problem.code == "missing-file":
                return None
            raise

    def has(self, name: str) -> bool:
        try:
            return bool(self.find(name))
        except Problem:
            return False

    def files_in(self, name: str) -> list[Path]:
        """The files in and under a subfolder, but not the hidden ones that macOS leaves."""
        found = sorted((self.root / name).rglob("*")) if self.may_read(self.root / name) else []
        return [path for path in found if path.is_file() and self.may_read(path) and path.name[0] != "."]

    def name_of(self, path: Path) -> str:
        if self.attached and path.parent == Path(_scratch().name):
            return next(name for name in self.attached if name.endswith(path.name))
        return (path.relative_to(self.root) if path.is_relative_to(self.root) else path).as_posix()

    @staticmethod
    def stamp(path: Path) -> object:
        """What changes when the file does."""
        try:
            status = path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_ctime_ns, status.st_size

    def read(self, path: Path) -> bytes:
        self.stamps[path] = self.stamp(path)
        try:
            if path.stat().st_size > limits.FILE_BYTES:
                message = f"{self.name_of(path)} is over {limits.FILE_BYTES // 2**20} MB"
                raise Problem("limit", message, "split the file, or save it smaller")
            return path.read_bytes()
        except OSError as fault:
            message = f"{self.name_of(path)} cannot be read: {fault.strerror}"
            raise Problem("unreadable-file", message, "close any program that has locked it") from fault

    def may_read(self, path: Path) -> bool:
        real = path.resolve()
        return any(real.is_relative_to(allowed) for allowed in self._allowed)

    def _keep_inside(self, path: Path, name: str) -> None:
        if not self.may_read(path):
            hint = "copy the file into the game's folder, or trust its folder with --allow FOLDER"
            raise Problem("outside-folder", f"'{name}' lies outside the game's folder", hint)

    def _ignoring_case(self, path: Path) -> Path:
        if path.exists() or path == path.parent:
            return path
        parent = self._ignoring_case(path.parent)
        entries = sorted(parent.iterdir()) if parent.is_dir() else []
        return next((entry for entry in entries if _folded(entry) == _folded(path)), parent / path.name)


def _folded(path: Path) -> str:
    return unicodedata.normalize("NFC", path.name).casefold()
