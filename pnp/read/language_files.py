"""A language's own fonts and pictures, in translations/<code>/, which is laid out like the game's folder."""

from __future__ import annotations

from pathlib import Path, PurePosixPath

from pnp.model.picture import SUFFIXES
from pnp.model.translation import LANGUAGE_CODE, TRANSLATIONS, as_language
from pnp.read.folder import Folder


class LanguageFiles:
    def __init__(self, folder: Folder, language: str) -> None:
        """With no language, it finds nothing."""
        self._folder, self._home, self._files = folder, "", list[Path]()
        code = as_language(language) if LANGUAGE_CODE.fullmatch(language) else ""
        for spelling in (code, code.replace("-", "_")) if code else ():
            if not self._files:
                self._home = f"{TRANSLATIONS}/{spelling}"
                self._files = folder.files_in(self._home)

    def picture_for(self, *names: str) -> Path | None:
        """The stand-in for the game's picture of one of these names. It may be of another kind."""
        for name in names if self._files else ():
            path = PurePosixPath(name.strip().replace("\\", "/"))
            if path.is_absolute() or ".." in path.parts or not path.name:
                continue
            for candidate in (path, *map(path.with_suffix, SUFFIXES)):
                if found := self._folder.optional(f"{self._home}/{candidate}"):
                    return found
        return None

    def fonts(self) -> dict[Path, str]:
        """Each file with the family that it replaces, which its subfolder names, or else with nothing."""
        paths = self._folder.files_in(f"{self._home}/fonts") if self._files else []
        home = PurePosixPath(self._home).name, "fonts"
        return {path: "" if path.parent.parts[-2:] == home else path.parent.name for path in paths}
