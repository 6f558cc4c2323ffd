"""Picture files: their size and identity. The pixels are read when they are painted."""

from __future__ import annotations

import base64
import hashlib
import io
import re
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from pnp.model import limits
from pnp.model.diagnostics import Problem
from pnp.model.picture import Picture
from pnp.read.folder import Folder

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".svg")
EXIF_ORIENTATION = 0x0112
EDGE = 2**17  # A PNG's EXIF stands before or after its pixels, within so many bytes of an end.
SVG = "http://www.w3.org/2000/svg"
UNDRAWN = {
    "flowRoot": "flowed text, which only Inkscape draws",
    "meshgradient": "a mesh gradient, which only Inkscape draws",
}
SVG_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


def read_picture(path: Path, folder: Folder) -> Picture:
    data, name = folder.read(path), folder.name_of(path)
    if path.suffix.lower() == ".svg":
        return _vector(data, path, folder)
    with ThreadPoolExecutor(1) as other_core:
        digest = other_core.submit(hashlib.sha256, data)
        width, height, _ = _probe(data, name)
    return Picture(digest.result().hexdigest()[:20], width, height, path)


def _unreadable(name: str, reason: str) -> Problem:
    return Problem(
        "bad-picture", f"{name} {reason}", "open it in a picture editor, and save it as PNG or JPEG"
    )


def _probe(data: bytes, name: str) -> tuple[int, int, str]:
    """Upright width and height, and the format. Damage is found here, where it can be reported."""
    from PIL import Image

    too_large = Problem("limit", f"{name} has over {limits.IMAGE_PIXELS:,} pixels", "scale it down")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=FORMATS) as image:
            width, height, kind = image.width, image.height, str(image.format)
            if width * height > limits.IMAGE_PIXELS:
                raise too_large
            # A PNG has checksums, and asking for EXIF that it lacks would decode it.
            turned = (kind != "PNG" or b"eXIf" in data[:EDGE] + data[-EDGE:]) and image.getexif().get(
                EXIF_ORIENTATION, 1
            ) > 4
            if kind == "PNG":
                Image.open(io.BytesIO(data)).verify()
            else:
                image.draft(None, (32, 32))
                image.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, TypeError, IndexError):
        raise _unreadable(name, "is damaged, or is not a picture") from None
    return (height, width, kind) if turned else (width, height, kind)


def _vector(data: bytes, path: Path, folder: Folder) -> Picture:
    name = folder.name_of(path)
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as fault:
        raise _unreadable(name, f"is not valid SVG ({fault})") from None
    if root.tag not in ("svg", f"{{{SVG}}}svg"):
        raise _unreadable(name, "is not SVG")
    if root.tag == "svg":
        root.set("xmlns", SVG)
    for element in root.iter():
        tag = element.tag.rpartition("}")[2]
        if tag in UNDRAWN and (tag != "flowRoot" or "".join(element.itertext()).strip()):
            raise Problem(
                "bad-picture", f"{name} has {UNDRAWN[tag]}", "convert it to paths, or save the picture as PNG"
            )
        for attribute, address in element.items():
            linked = attribute.rpartition("}")[2] == "href" and tag not in ("a", "color-profile")
            if linked and not address.startswith(("#", "data:")):
                element.set(attribute, _embedded(folder.find(_path_in(address), path.parent), folder))
            elif (
                linked
                and address.startswith("data:")
                and not re.match(r"data:image/(png|jpe?g|gif|webp)", address)
            ):
                raise _unreadable(name, "embeds something other than a PNG, JPEG, GIF or WebP picture")
    width, height = _svg_size(root, name)
    try:
        source = ElementTree.tostring(root, encoding="unicode")
    except RecursionError:
        raise _unreadable(name, "is nested too deeply") from None
    fonts = (
        tuple(folder.files_in("fonts"))
        if any(e.tag.rpartition("}")[2] == "text" for e in root.iter())
        else None
    )
    return Picture(hashlib.sha256(source.encode()).hexdigest()[:20], width, height, path, source, fonts)


def _path_in(address: str) -> str:
    if address.startswith("file:///"):
        from urllib.request import url2pathname

        return url2pathname(address.removeprefix("file://"))
    return unquote(address)


def _embedded(path: Path, folder: Folder) -> str:
    """A linked picture as data, so that the renderer never opens a file itself."""
    data = folder.read(path)
    kind = _probe(data, folder.name_of(path))[2].lower().replace("mpo", "jpeg")
    if kind in ("bmp", "tiff"):  # The renderer knows neither.
        from PIL import Image

        Image.open(io.BytesIO(data)).convert("RGBA").save(converted := io.BytesIO(), "PNG")
        data, kind = converted.getvalue(), "png"
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _svg_size(root: ElementTree.Element, name: str) -> tuple[float, float]:
    number = r"\d*\.?\d+(?:e[+-]?\d+)?"
    given = [
        re.fullmatch(rf"({number})\s*([a-z]*)", root.get(side, "").strip()) for side in ("width", "height")
    ]
    sides = [float(side[1]) * SVG_UNITS[side[2]] for side in given if side and side[2] in SVG_UNITS]
    if len(sides) < 2:
        sides = [float(side) for side in re.findall(number, root.get("viewBox", ""))[2:4]]
    if len(sides) < 2 or not 0 < min(sides) <= max(sides) < 1e7:
        raise _unreadable(name, "has no size: neither width and height nor a viewBox")
    if "viewBox" not in root.attrib:
        root.set("viewBox", f"0 0 {sides[0]} {sides[1]}")
    root.set("width", str(sides[0]))
    root.set("height", str(sides[1]))
    return sides[0], sides[1]
