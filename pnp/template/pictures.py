"""A game's pictures by name. Each file is read once."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pnp.model.diagnostics import Finding, Problem
from pnp.model.picture import Picture
from pnp.model.reads import Read
from pnp.read.pictures import is_cut_out, is_opaque, read_raster
from pnp.resolve.game import Resolved
from pnp.text.fonts import FontLibrary

GENERIC_FAMILIES = ("serif", "sans-serif", "monospace", "inherit")


class Pictures:
    def __init__(self, resolved: Resolved, fonts: FontLibrary) -> None:
        self._folder, self._log, self._game_span = resolved.folder, resolved.evaluator.log, resolved.game.span
        self._fonts = fonts
        self._by_name: dict[str, Picture] = {}
        self._by_path: dict[Path, Picture] = {}
        self._by_digest: dict[str, Picture] = {}
        self._found_elsewhere: set[str] = set()
        self.is_cut_out, self.is_opaque = cache(is_cut_out), cache(is_opaque)

    def find(self, name: str) -> Picture:
        if name not in self._by_name:
            path = self._path_of(name)
            if path not in self._by_path:
                picture = self._by_path[path] = self._read(path)
                self._by_digest[picture.digest] = picture
            self._by_name[name] = self._by_path[path]
        self._log.current.add(Read("picture", name))
        return self._by_name[name]

    def with_digest(self, digest: str) -> Picture:
        """One that `find` has read."""
        return self._by_digest[digest]

    def findings(self, name: str) -> Iterator[Finding]:
        """What the designer should know of a picture that `find` has read."""
        picture = self._by_name[name]
        path = picture.path
        if name in self._found_elsewhere:
            message = f"'{name}' is taken to be {self._folder.name_of(path)}"
            hint = "if that is wrong, give the picture's path from the game's folder"
            yield Finding("note", "picture-found", message, self._game_span, hint, path.parent, path)
        for families, span in picture.vector.families if picture.vector else ():
            names = [family.strip(" '\"") for family in families.split(",")]
            if not any(family.lower() in GENERIC_FAMILIES or self._fonts.has(family) for family in names):
                message = f"{span.file.name} asks for the missing font '{names[0]}'; another stands in"
                hint = "put the font's file in the game's fonts folder, or convert the text to paths"
                yield Finding("warning", "svg-font", message, span, hint, names[0], path)

    def _path_of(self, name: str) -> Path:
        try:
            return self._folder.find(name)
        except Problem as problem:
            if problem.code != "missing-file" or not (path := self._folder.picture_elsewhere(name)):
                raise
            self._found_elsewhere.add(name)
            return path

    def _read(self, path: Path) -> Picture:
        if path.suffix.lower() != ".svg":
            return read_raster(self._folder.read(path), path, self._folder.name_of(path))
        from pnp.read.svg import read_vector

        return read_vector(self._folder.read(path), path, self._folder)
