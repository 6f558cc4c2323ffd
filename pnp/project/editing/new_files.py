"""Names for the files that the editor adds, and pictures among them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from itertools import count
from pathlib import PureWindowsPath

from pnp.model.file_names import portable_name
from pnp.project.editing.files import Changes, GameFiles, require_size, version_of
from pnp.read.folder import Folder
from pnp.read.pictures import opened, read_raster
from pnp.read.svg import read_vector

ART_FOLDER = "art"
LONGEST_STEM = 60
OTHER_SUFFIXES = {"JPEG": ".jpg", "MPO": ".jpg"}


def add_picture(files: GameFiles, name: str, data: bytes) -> tuple[Changes, str]:
    """The changes that put a picture into art/, and its name there. The same one is not added twice."""
    require_size(name, len(data))
    stem = unicodedata.normalize("NFC", PureWindowsPath(name).stem).lower()
    stem = portable_name("-".join(re.findall(r"\w+", stem))[:LONGEST_STEM]) or "picture"
    suffix = checked_suffix(files, name, data)
    path = next(
        path
        for path, is_free in _numbered_names(files, ART_FOLDER, stem, suffix)
        if is_free or files.version(path) == version_of(data)
    )
    return {path: data}, path


def unused_name(files: GameFiles, folder: str, stem: str, suffix: str) -> str:
    return next(path for path, is_free in _numbered_names(files, folder, stem, suffix) if is_free)


def _numbered_names(files: GameFiles, folder: str, stem: str, suffix: str) -> Iterator[tuple[str, bool]]:
    """Each name, and whether it is free. One in other letter case is not, since pnp finds either."""
    taken = {unicodedata.normalize("NFC", path.name).casefold() for path in (files.folder / folder).glob("*")}
    for number in count(1):
        name = f"{stem}-{number}{suffix}" if number > 1 else stem + suffix
        yield f"{folder}/{name}" if folder else name, name.casefold() not in taken


def checked_suffix(files: GameFiles, name: str, data: bytes) -> str:
    """The ending that the picture's content calls for. Raises a Problem if pnp could not print it."""
    path = files.folder / ART_FOLDER / portable_name(PureWindowsPath(name).name)
    if name.lower().endswith(".svg"):
        read_vector(data, path, Folder(files.folder))
        return ".svg"
    read_raster(data, path, name)
    with opened(data, name) as image:
        return OTHER_SUFFIXES.get(image.format or "", f".{image.format}".lower())
