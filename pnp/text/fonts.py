"""Finds fonts by family: the game's own first, then the bundled ones, then the system's."""

from __future__ import annotations

import hashlib
import json
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from pnp.drawing.glyphs import Font, FontId
from pnp.model.bundled import FONTS
from pnp.model.diagnostics import Problem, suggest
from pnp.text.style import DEFAULT_FAMILY

FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
FALLBACKS = (
    DEFAULT_FAMILY,
    "Noto Sans Arabic",
    "Noto Sans Hebrew",
    "Noto Sans Symbols 2",
    "Noto Emoji",
    "Noto Sans Math",
)
# The same ideograph is drawn differently in each of these languages.
REGIONAL_FAMILIES = {
    "ja": r"\bJP\b|Hiragino|Yu Gothic|Meiryo",
    "ko": r"\bKR\b|Malgun|Apple SD",
    "zh-tw": r"\bTC\b|JhengHei",
    "zh-hant": r"\bTC\b|JhengHei",
    "zh-hk": r"\bHK\b",
    "zh": r"\bSC\b|YaHei",
}


class FontEntry(NamedTuple):
    family: str
    path: Path
    number: int  # Within a collection.
    weight: float
    italic: bool
    weights: tuple[float, float] | None = None  # A variable font's range.
    width: float = 100.0
    style_family: str = ""  # The narrower name that a condensed or light face also goes by.


class FontLibrary:
    def __init__(
        self, own_files: Iterable[Path] = (), language: str = "en", of_language: Mapping[Path, str] = {}
    ) -> None:
        """`of_language` has a translation's font files, each with the family that it replaces, if any."""
        self.language = language
        self.from_system: dict[str, None] = {}  # The system's families that were used.
        self.searched_system = False  # From then on, text may depend on this computer.
        self.unreadable: list[Path] = []
        self._own: list[FontEntry] = []
        for path in [*of_language, *own_files]:
            entries = [entry for entry, _ in _read_entries(path)]
            self.unreadable += [] if entries else [path]
            if family := of_language.get(path):
                entries = [entry._replace(family=family, style_family="") for entry in entries]
            self._own += entries
        theirs = [entry for entry in self._own if entry.path in of_language]
        replaced = {_key(entry.family) for entry in theirs}
        self._own = [*theirs, *(entry for entry in self._own if _key(entry.family) not in replaced)]
        self._entries = [*self._own, *_bundled_entries()]
        self._digests: dict[Path, str] = {}
        self._fonts: dict[tuple[str, bool, bool], Font] = {}
        self._system_choices: dict[str, str | None] = {}

    def font(self, family: str, bold: bool = False, italic: bool = False) -> Font:
        if (family, bold, italic) not in self._fonts:
            weight = 700 if bold else 400
            entry = min(
                self._family(family),
                key=lambda e: (abs(e.width - 100), e.italic != italic, abs(_nearest(e, weight) - weight)),
            )
            axis = _nearest(entry, weight) if entry.weights else None
            id = FontId(entry.path, entry.number, axis, self._digest(entry.path))
            embolden = bold and _nearest(entry, weight) < 600 and family not in FALLBACKS
            slant = italic and not entry.italic and family not in FALLBACKS
            self._fonts[family, bold, italic] = Font(id, self.language, embolden, slant)
        return self._fonts[family, bold, italic]

    def read_font(self, written: str) -> Font:
        """The font that `Font.written` describes. It is one of the game's own, or a bundled one."""
        name, number, weight, digest, *rest = json.loads(written)
        path = next(e.path for e in self._entries if e.path.name == name and self._digest(e.path) == digest)
        return Font(FontId(path, number, weight, digest), *rest)

    @property
    def own_digests(self) -> list[str]:
        return [f"{entry.family} {entry.path.name} {self._digest(entry.path)}" for entry in self._own]

    def _digest(self, path: Path) -> str:
        if path not in self._digests:
            is_bundled = path.is_relative_to(FONTS)
            self._digests[path] = "" if is_bundled else hashlib.sha256(path.read_bytes()).hexdigest()[:16]
        return self._digests[path]

    @property
    def families(self) -> list[str]:
        """The game's own and the bundled ones."""
        return list(dict.fromkeys(entry.family for entry in self._entries))

    def is_supplied(self, path: Path) -> bool:
        """Whether the file is the game's own or a bundled one, and not this computer's."""
        return any(entry.path == path for entry in self._entries)

    def has(self, family: str) -> bool:
        try:
            return bool(self._family(family))
        except Problem:
            return False

    def fallback(self, signs: str, bold: bool, italic: bool) -> Font | None:
        """The first font that has all of these signs."""
        for family in dict.fromkeys(
            [DEFAULT_FAMILY, *(entry.family for entry in self._own), *FALLBACKS, *self.from_system]
        ):
            if (font := self.font(family, bold, italic)).typeface.characters.issuperset(signs):
                return font
        if signs not in self._system_choices:
            covering = (
                e.family for e, face in self._system if all(face.get_nominal_glyph(ord(c)) for c in signs)
            )
            self._system_choices[signs] = next(covering, None)
        if (chosen := self._system_choices[signs]) is None:
            return None
        font = self.font(chosen, bold, italic)
        return font if font.typeface.characters.issuperset(signs) else None

    def _family(self, family: str) -> list[FontEntry]:
        for entries in (self._own, self._entries):
            if found := _named(entries, family):
                return found
        if found := _named([entry for entry, _ in self._system], family):
            self.from_system[found[0].family] = None
            return found
        names = sorted({entry.family for entry in self._entries})
        hint = suggest(family, names, f"put its file in the game's fonts folder, or use {', '.join(names)}")
        raise Problem("missing-font", f"there is no font '{family}'", hint)

    @cached_property
    def _system(self) -> list[tuple[FontEntry, Any]]:
        """The system's fonts, those best suited to the language first."""
        self.searched_system = True
        files = (path for folder in _system_folders() for path in sorted(folder.rglob("*")))
        found = [
            pair for path in files if path.suffix.lower() in FONT_SUFFIXES for pair in _read_entries(path)
        ]
        language = self.language.lower()
        regional = next(
            (names for code, names in REGIONAL_FAMILIES.items() if language.startswith(code)), "$^"
        )
        return sorted(
            (pair for pair in found if not re.search(r"Last ?Resort|Blank|Unifont", pair[0].family)),
            key=lambda pair: (
                not re.search(regional, pair[0].family),
                bool(re.search("Serif|Mono", pair[0].family)),
                not pair[0].family.startswith("Noto Sans"),
            ),
        )


def _key(family: str) -> str:
    return re.sub(r"[\W_]", "", family).casefold()


def _named(entries: list[FontEntry], family: str) -> list[FontEntry]:
    wanted = _key(family)
    return [e for e in entries if _key(e.family) == wanted] or [
        e for e in entries if e.style_family and _key(e.style_family) == wanted
    ]


def _nearest(entry: FontEntry, weight: float) -> float:
    return min(max(weight, entry.weights[0]), entry.weights[1]) if entry.weights else entry.weight


def _bundled_entries() -> Iterator[FontEntry]:
    """Known by their file names, so that none is opened before it is needed."""
    for path in sorted(FONTS.glob("*/*.ttf")):
        family, style = path.parent.name.replace("-", " ").title(), path.stem.partition("-")[2]
        yield FontEntry(family, path, 0, 700 if "Bold" in style else 400, "Italic" in style)


def _read_entries(path: Path) -> Iterator[tuple[FontEntry, Any]]:
    try:
        blob = hb.Blob.from_file_path(str(path))
    except (hb.HarfBuzzError, OSError, UnicodeError):
        return
    for number in range(min(hb.Face(blob).count, 100)):
        face = hb.Face(blob, number)
        if not {"glyf", "CFF ", "CFF2"} & set(face.table_tags) or {"sbix", "COLR"} & set(face.table_tags):
            continue
        font = hb.Font(face)
        weights = next(
            ((axis.min_value, axis.max_value) for axis in face.axis_infos if axis.tag == "wght"), None
        )
        italic = bool(
            font.get_style_value(hb.StyleTag.ITALIC) or font.get_style_value(hb.StyleTag.SLANT_ANGLE)
        )
        family = face.get_name(16) or face.get_name(1) or path.stem
        weight, width = (font.get_style_value(tag) for tag in (hb.StyleTag.WEIGHT, hb.StyleTag.WIDTH))
        yield FontEntry(family, path, number, weight, italic, weights, width, face.get_name(1) or ""), font


def _system_folders() -> list[Path]:
    if "PNP_FONT_DIRS" in os.environ:
        folders = os.environ["PNP_FONT_DIRS"].split(os.pathsep)
    elif sys.platform == "win32":
        folders = [r"%WINDIR%\Fonts", r"%LOCALAPPDATA%\Microsoft\Windows\Fonts"]
    elif sys.platform == "darwin":
        folders = ["~/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"]
        folders += map(str, Path("/System/Library/AssetsV2").glob("com_apple_MobileAsset_Font*"))
    else:
        folders = ["~/.local/share/fonts", "~/.fonts", "/usr/local/share/fonts", "/usr/share/fonts"]
    return [Path(os.path.expandvars(folder)).expanduser() for folder in folders if folder]
