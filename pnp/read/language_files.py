"""A language's own fonts and pictures, in translations/<code>/, which is laid out like the game's folder."""

from __future__ import annotations

from itertools import product
from pathlib import Path, PurePosixPath

from pnp.model.picture import SUFFIXES
from pnp.model.translation import LANGUAGE_CODE, TRANSLATIONS, as_language
from pnp.read.folder import Folder


class LanguageFiles:
    def __init__(self, folder: Folder, language: str) -> None:
        """With no language, it finds nothing."""
        self._folder = folder
        code = as_language(language) if LANGUAGE_CODE.fullmatch(language) else ""
        # As with PO files, pt-BR needs to hold only what differs from pt.
        spellings = dict.fromkeys([code, code.replace("-", "_"), code.partition("-")[0]] if code else [])
        homes = (f"{TRANSLATIONS}/{spelling}" for spelling in spellings)
        self._homes = [home for home in homes if folder.files_in(home)]

    def picture_for(self, *names: str) -> Path | None:
        """The stand-in for the game's picture of one of these names. It may be of another kind."""
        for home, name in product(self._homes, names):
            path = PurePosixPath(name.strip().replace("\\", "/"))
            if path.is_absolute() or ".." in path.parts or not path.name:
                continue
            for candidate in (path, *map(path.with_suffix, SUFFIXES)):
                if found := self._folder.optional(f"{home}/{candidate}"):
                    return found
        return None

    def fonts(self) -> dict[Path, str]:
        """Each file with the family that it replaces, which its subfolder names, or else with nothing."""
        paths = next(filter(None, (self._folder.files_in(f"{home}/fonts") for home in self._homes)), [])
        return {path: "" if path.parent.name == "fonts" else path.parent.name for path in paths}
