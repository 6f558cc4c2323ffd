"""A picture file, as far as layout needs to know it."""

import hashlib
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pnp.model.source import Span

LEAST_DPI = 150  # Below this, art looks blurry.
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".avif", ".gif", ".bmp", ".tif", ".tiff", ".svg")
PULLED_ART = "art/pulled"


def is_picture_name(text: str) -> bool:
    return file_and_part(text)[0].lower().endswith(SUFFIXES)


def file_and_part(name: str) -> tuple[str, str]:
    """sprites.svg#wood names the part of a file that has the id wood."""
    file, _, part = name.rpartition("#")
    return (file, part) if file.lower().endswith(".svg") and part else (name, "")


def is_address(text: str) -> bool:
    return bool(re.fullmatch(r"https?://\S+", text.strip(), re.IGNORECASE))


def pulled_stem(address: str) -> str:
    """The name, less its ending, under which a game keeps the picture from an address.

    Games hold files with these names, so the rule must never change.
    """
    address = address.strip()
    last = re.split("[?#]", address)[0].rpartition("/")[2].partition(".")[0]
    words = "-".join(re.findall("[a-z0-9]+", last.lower()))[:30] or "picture"
    return f"{PULLED_ART}/{words}-{hashlib.sha256(address.encode(errors='replace')).hexdigest()[:12]}"


class Vector(NamedTuple):
    """What is known of an SVG file."""

    links: tuple[tuple[str, Path], ...]  # The file behind each address.
    takes_color: bool  # It uses currentColor.
    fonts: tuple[Path, ...] | None  # The game's own, if it has text.
    families: tuple[tuple[str, Span], ...]  # Each list of fonts that it asks for.
    part: str = ""  # The id of the only element that shows.
    view: tuple[float, ...] = ()  # The part's box, in the file's units. It is empty until that is measured.


@dataclass(frozen=True, slots=True)
class Picture:
    digest: str
    width: float  # Pixels, once turned upright.
    height: float
    path: Path = field(compare=False, repr=False)
    vector: Vector | None = field(default=None, compare=False, repr=False)
    # The ICC profile through which to read it, if it is in CMYK and has none of its own.
    ink_profile: bytes = field(default=b"", compare=False, repr=False)
