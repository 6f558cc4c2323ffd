"""Replaces several files, all of them or none."""

from __future__ import annotations

import errno
import os
import secrets
import stat
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pnp.model.diagnostics import Problem
from pnp.project.writing import back_up


class Contents(NamedTuple):
    data: bytes | None  # None for a file that is not there.
    mode: int | None = None  # The permissions for it, if it must be made.


def replace_files(root: Path, files: Mapping[Path, Contents]) -> None:
    """Every new file is complete before any old one is touched, and a failure puts the old ones back.

    A file is replaced and never written into, so another hard link to it keeps what it had.
    """
    new = {path: _beside(path) for path, contents in files.items() if contents.data is not None}
    old: dict[Path, Path] = {}
    made_folders: list[Path] = []
    done: list[Path] = []
    path = root
    try:
        for path, contents in files.items():
            if path.exists():
                _require_writable(path)
                old[path] = _beside(path)
                back_up(path, old[path])
            if contents.data is not None:
                _make_folders(root, path, made_folders)
                mode = stat.S_IMODE(path.stat().st_mode) if path in old else contents.mode
                _write(new[path], contents.data, mode)
        for path in files:
            if path in new:
                new[path].replace(path)
            else:
                path.unlink(missing_ok=True)
            done.append(path)
    except BaseException as fault:
        _put_back(done, old)
        if not isinstance(fault, OSError):
            raise
        message = f"{path.relative_to(root).as_posix()} could not be saved: {fault.strerror or fault}"
        hint = "check its permissions and the free space, and close any program that has it open"
        raise Problem("write-failed", message, hint) from None
    finally:
        for leftover in (*new.values(), *old.values()):
            with suppress(OSError):
                leftover.unlink()
        for folder in reversed(made_folders):
            with suppress(OSError):  # It holds its new file, unless that failed.
                folder.rmdir()


def _beside(path: Path) -> Path:
    return path.with_name(f".pnp-{secrets.token_hex(8)}.tmp")


def _require_writable(path: Path) -> None:
    """The system would let a read-only file be replaced, but the user has protected it."""
    if not path.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH) or not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")


def _make_folders(root: Path, path: Path, made: list[Path]) -> None:
    for inner in reversed(path.relative_to(root).parents[:-1]):
        if not (root / inner).is_dir():
            (root / inner).mkdir()
            made.append(root / inner)


def _write(path: Path, data: bytes, mode: int | None) -> None:
    with path.open("xb") as file:
        if mode is not None:
            with suppress(OSError):  # Some drives have no permissions.
                path.chmod(mode)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _put_back(done: list[Path], old: dict[Path, Path]) -> None:
    """A copy that cannot be put back is taken out of `old`, and so is left on the disk."""
    for path in done:
        with suppress(OSError):
            if path in old:
                old.pop(path).replace(path)
            else:
                path.unlink()
