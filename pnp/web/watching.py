"""Tells when a game's files have been saved."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from watchfiles import Change, watch

from pnp.project.load import Source
from pnp.project.locate import GAME_FILES
from pnp.read.folder import DEEPEST_FOLDER, MOST_FOLDERS

SETTLE_MS = 15  # An editor saves in several steps.
PAUSE_MS = 400  # With no save for this long, the pages follow the pieces.
RETRY_SECONDS = 1.0
FolderIdentity = tuple[Path, int, int]


def saves(source: Source) -> Iterator[set[Path]]:
    """The paths of each save, and an empty set for each pause without one.

    The game's folder is named whenever watching starts anew, since a save may have been missed.
    """
    while True:
        watched = _folders_to_watch(source)
        folders = [path for path, *_ in watched] or [source.file.parent]
        try:
            is_new = True
            for changes in watch(
                *folders,
                watch_filter=lambda _, path: not {".git", ".pnp"} & set(Path(path).parts),
                recursive=_is_whole_folder(source),
                step=SETTLE_MS,
                rust_timeout=PAUSE_MS,
                yield_on_timeout=True,
                ignore_permission_denied=True,
            ):
                yield {Path(path) for _, path in changes} | ({source.file.parent} if is_new else set())
                is_new = False
                # A watch stays with a folder that is moved away, and ends with one that is deleted.
                is_deleted = any((Change.deleted, str(folder)) in changes for folder in folders)
                if is_deleted or _folders_to_watch(source) != watched:
                    break
        except (OSError, RuntimeError):  # The folder is gone, or the system can watch no more.
            time.sleep(RETRY_SECONDS)
            yield {source.file.parent}
            yield set()


def _is_whole_folder(source: Source) -> bool:
    return source.file.name.lower() in GAME_FILES


def _folders_to_watch(source: Source) -> list[FolderIdentity]:
    folders = [source.file.parent, *source.allowed]
    if not _is_whole_folder(source):  # A lone list may lie in a huge folder, so only so much is watched.
        folders += [inner for home in folders for inner in islice(_subfolders(home), MOST_FOLDERS)]
    return [found for found in map(_identity, folders) if found]


def _subfolders(home: Path) -> Iterator[Path]:
    """The nearest first."""
    level = [home]
    for _ in range(DEEPEST_FOLDER):
        parents, level = level, []
        for parent in parents:
            _, names, _ = next(os.walk(parent), ("", [], []))
            inner = [parent / name for name in sorted(names) if not name.startswith(".")]
            level += inner
            yield from inner


def _identity(folder: Path) -> FolderIdentity | None:
    try:
        status = folder.stat()
    except OSError:
        return None
    return folder, status.st_dev, status.st_ino
