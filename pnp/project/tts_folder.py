"""Where Tabletop Simulator keeps its saves on this computer."""

from __future__ import annotations

import os
import sys
from pathlib import Path

from pnp.model.diagnostics import UsageError


def find_tts_folder() -> Path:
    home = Path.home()
    if sys.platform == "win32":
        folder = _windows_documents() / "My Games" / "Tabletop Simulator"
    elif sys.platform == "darwin":
        folder = home / "Library" / "Tabletop Simulator"
    else:
        shared = (os.environ.get("XDG_DATA_HOME"), home / ".local" / "share")
        folders = [Path(base) / "Tabletop Simulator" for base in shared if base]
        folder = next(filter(Path.is_dir, folders), folders[-1])
    if not folder.is_dir():
        raise UsageError(
            f"there is no folder {folder}: start the game once, or name its folder with --tts-dir"
        )
    return folder


def _windows_documents() -> Path:
    """Wherever it has been redirected to, as by OneDrive."""
    import ctypes

    path, documents = ctypes.create_unicode_buffer(1024), 5
    if sys.platform == "win32":
        ctypes.windll.shell32.SHGetFolderPathW(None, documents, None, 0, path)
    return Path(path.value or Path.home() / "Documents")
