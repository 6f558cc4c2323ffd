"""A game's pictures by name. Each file is read once."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from pnp.drawing.color import Color
from pnp.model.diagnostics import Finding, Problem
from pnp.model.picture import Picture, file_and_part, is_address
from pnp.model.reads import Read
from pnp.read.language_files import LanguageFiles
from pnp.read.pictures import is_cut_out, read_raster
from pnp.read.thumbnails import SIDE, thumbnail
from pnp.resolve.game import Resolved
from pnp.text.fonts import FontLibrary

RECENT_THUMBNAILS = 64
GENERIC_FAMILIES = ("serif", "sans-serif", "monospace", "inherit")
PULL_HINT = "a build never uses the network: pnp pull downloads the picture into the game's folder"


class Pictures:
    def __init__(self, resolved: Resolved, fonts: FontLibrary) -> None:
        self._folder, self._log, self._game_span = resolved.folder, resolved.evaluator.log, resolved.game.span
        self._fonts = fonts
        self._translated = LanguageFiles(resolved.folder, resolved.game.locale)
        self._by_name: dict[str, Picture] = {}
        self._by_path: dict[tuple[Path, str], Picture] = {}
        self._by_digest: dict[str, Picture] = {}
        self._found_elsewhere: set[str] = set()
        self.addresses: set[str] = set()  # Each that a picture was asked for by, pulled or not.
        self.is_cut_out, self._thumbnail = cache(is_cut_out), lru_cache(RECENT_THUMBNAILS)(thumbnail)

    def find(self, name: str) -> Picture:
        name = str.__str__(name)  # Text that could be translated is no part of a path.
        if name not in self._by_name:
            if self.awaits_pull(name):
                raise Problem("outside-folder", f"'{name}' is a network address", PULL_HINT)
            file, part = file_and_part(name)
            path = self._path_of(file)
            path = self._translated.picture_for(self._folder.name_of(path), file) or path
            if (path, part) not in self._by_path:
                picture = self._by_path[path, part] = self._read(path, part)
                self._by_digest[picture.digest] = picture
            self._by_name[name] = self._by_path[path, part]
        self._log.current.add(Read("picture", name))
        return self._by_name[name]

    def awaits_pull(self, name: str) -> bool:
        """Whether the name is an address whose picture is not in the game's folder yet."""
        if not is_address(name):
            return False
        address = file_and_part(name)[0].strip()
        self.addresses.add(address)
        self._log.current.add(Read("picture", name))  # So that a pull makes the cached piece stale.
        return self._folder.pulled_picture(address) is None

    def with_digest(self, digest: str) -> Picture:
        """One that `find` has read."""
        return self._by_digest[digest]

    def is_opaque(self, picture: Picture) -> bool:
        return self._thumbnail(picture).getchannel("A").getextrema() == (255, 255)

    def color_at(self, picture: Picture, across: float, down: float, current: Color | None) -> Color:
        """At a point that is given in shares of the picture."""
        column, row = (min(max(int(share * SIDE), 0), SIDE - 1) for share in (across, down))
        pixel = self._thumbnail(picture, current.hex if current else "").getpixel((column, row))
        assert isinstance(pixel, tuple)
        return Color(*pixel)

    def mean_color(self, picture: Picture, current: Color | None) -> Color:
        return Color(*self._thumbnail(picture, current.hex if current else "").reduce(SIDE).tobytes())

    def findings(self, name: str) -> Iterator[Finding]:
        """What the designer should know of a picture that `find` has read."""
        if is_address(name) and name not in self._by_name:
            return
        picture = self._by_name[name]
        path = picture.path
        if file_and_part(name)[0] in self._found_elsewhere:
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
        if is_address(name) and (pulled := self._folder.pulled_picture(name)):
            return pulled
        try:
            return self._folder.find(name)
        except Problem as problem:
            if problem.code != "missing-file" or not (path := self._folder.picture_elsewhere(name)):
                raise
            self._found_elsewhere.add(name)
            return path

    def _read(self, path: Path, part: str) -> Picture:
        if path.suffix.lower() != ".svg":
            return read_raster(self._folder.read(path), path, self._folder.name_of(path))
        from pnp.read.svg import read_vector

        picture = read_vector(self._folder.read(path), path, self._folder, part)
        if not part:
            return picture
        from pnp.read.svg_pixels import cropped_to_ink

        return cropped_to_ink(picture, self._folder.name_of(path))
