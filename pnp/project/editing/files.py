"""The one way by which the editor writes, with undo and redo."""

from __future__ import annotations

import hashlib
import stat
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, TypeAlias

from pnp.model import limits
from pnp.model.diagnostics import Problem
from pnp.project.editing.base_files import BaseFiles, belongs_to_base
from pnp.project.editing.reach import reachable_path
from pnp.project.editing.replacing import Contents, replace_files

Changes: TypeAlias = dict[str, bytes | None]  # The new bytes of each file, by name. None deletes it.


class _Action(NamedTuple):
    label: str
    before: dict[str, Contents]
    after: dict[str, Contents]

    @property
    def size(self) -> int:
        return sum(len(contents.data or b"") for contents in (*self.before.values(), *self.after.values()))


def version_of(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()[:20]


def changed_meanwhile(name: str) -> Problem:
    message = f"{name} was changed by something else, so this change was not made"
    return Problem("stale-edit", message, "look at the file as it is now, and make the change again")


class GameFiles:
    """A game's files, by their names from its folder, with forward slashes. Threads may share it."""

    def __init__(self, folder: Path, bases: BaseFiles | None = None) -> None:
        self.folder, self.bases = folder.resolve(), bases
        self._done: list[_Action] = []
        self._undone: list[_Action] = []
        self._lock = threading.RLock()

    @property
    def undo_label(self) -> str:
        """The label of the action that undo would take back, or nothing."""
        with self._lock:
            return self._done[-1].label if self._done else ""

    @property
    def redo_label(self) -> str:
        with self._lock:
            return self._undone[-1].label if self._undone else ""

    def read(self, name: str) -> bytes:
        data = self._contents(name).data
        if data is None:
            raise Problem("missing-file", f"there is no file '{name}'", "paths start at the game's folder")
        return data

    def version(self, name: str) -> str:
        """A hash of the file's content, or nothing if it is missing."""
        return version_of(self._contents(name).data)

    def apply(self, label: str, changes: Mapping[str, bytes | None], seen: Mapping[str, str]) -> None:
        """Makes all the changes as one action, if each file in `seen` still has that version."""
        with self._lock:
            for name, data in changes.items():
                require_size(name, len(data or b""))
            before = {name: self._contents(name) for name in (*changes, *seen)}
            for name, version in seen.items():
                if version_of(before[name].data) != version:
                    raise changed_meanwhile(name)
            after = {
                name: Contents(data, before[name].mode)
                for name, data in changes.items()
                if data != before[name].data
            }
            if after:
                self._write(after)
                self._done.append(_Action(label, {name: before[name] for name in after}, after))
                self._undone.clear()
                self._forget_oldest()

    def undo(self) -> str:
        """Takes back the last action, and gives its label."""
        with self._lock:
            if not self._done:
                raise Problem("bad-edit", "there is nothing to undo", "only changes made here can be undone")
            action = self._done[-1]
            self._restore(action.after, action.before, f"'{action.label}' cannot be undone")
            self._undone.append(self._done.pop())
            return action.label

    def redo(self) -> str:
        """Makes the last undone action again, and gives its label."""
        with self._lock:
            if not self._undone:
                raise Problem(
                    "bad-edit", "there is nothing to redo", "only what was just undone can be redone"
                )
            action = self._undone[-1]
            self._restore(action.before, action.after, f"'{action.label}' cannot be redone")
            self._done.append(self._undone.pop())
            return action.label

    def _restore(self, expected: dict[str, Contents], wanted: dict[str, Contents], refusal: str) -> None:
        for name, contents in expected.items():
            if self._contents(name).data != contents.data:
                message = f"{refusal}: {name} was changed by something else since"
                raise Problem("stale-edit", message, "undo that change first, where it was made")
        self._write(wanted)

    def _write(self, files: dict[str, Contents]) -> None:
        by_path = {reachable_path(self.folder, name): contents for name, contents in files.items()}
        if len(by_path) < len(files):
            raise Problem("bad-edit", f"two of {', '.join(files)} are the same file", "change it once")
        for name, path in zip(files, by_path, strict=True):
            if self.bases and self.bases.holds(path):
                raise belongs_to_base(name)
        replace_files(self.folder, by_path)

    def _contents(self, name: str) -> Contents:
        path = reachable_path(self.folder, name)
        try:
            status = path.stat()
            require_size(name, status.st_size)
            return Contents(path.read_bytes(), stat.S_IMODE(status.st_mode))
        except (FileNotFoundError, NotADirectoryError):
            return Contents(None)
        except OSError as fault:
            message = f"{name} cannot be read: {fault.strerror}"
            raise Problem("unreadable-file", message, "close any program that has locked it") from None

    def _forget_oldest(self) -> None:
        """The last action can always be undone."""
        del self._done[: -limits.UNDO_STEPS]
        size = sum(action.size for action in self._done)
        while size > limits.UNDO_BYTES and len(self._done) > 1:
            size -= self._done.pop(0).size


def require_size(name: str, size: int) -> None:
    if size > limits.EDITED_BYTES:
        message = f"{name} is over {limits.EDITED_BYTES // 2**20} MB, which is too large for the editor"
        raise Problem("limit", message, "split the file, or save it smaller")
