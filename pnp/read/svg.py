"""SVG art: checks a file, and makes it self-contained, so that the renderer never opens another."""

from __future__ import annotations

import base64
import hashlib
import io
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pnp.model import limits
from pnp.model.diagnostics import Problem
from pnp.model.picture import Picture, Vector
from pnp.model.source import SourceFile, Span
from pnp.read.folder import Folder
from pnp.read.pictures import opened, read_raster, unreadable
from pnp.read.svg_parts import set_view, show_only

SVG = "http://www.w3.org/2000/svg"
UNDRAWN = {
    "flowRoot": "flowed text, which only Inkscape draws",
    "meshgradient": "a mesh gradient, which only Inkscape draws",
}
UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
EMBEDDED = re.compile(r"data:image/(png|jpe?g|gif|webp)")
EMBEDDED_DATA = re.compile(rb""";base64,[^"')<]*""")
DECLARATION = re.compile(r"([\w-]+)\s*:\s*([^;]+)")
Style = Mapping[str, str]


def read_vector(data: bytes, path: Path, folder: Folder, part: str = "") -> Picture:
    if len(data) > limits.SVG_BYTES and len(EMBEDDED_DATA.sub(b"", data)) > limits.SVG_BYTES:
        message = f"{folder.name_of(path)} has over {limits.SVG_BYTES // 2**20} MB of shapes"
        raise Problem("limit", message, "simplify it, or save the picture as PNG")
    document, links = _Document(data, folder.name_of(path), part), {}
    digest = hashlib.sha256(data + part.encode())
    for element, _, address in document.links():
        try:
            links[address] = folder.find(_path_in(address), path.parent)
            linked = read_raster(folder.read(links[address]), links[address], folder.name_of(links[address]))
        except Problem as problem:
            problem.message = f"{document.name} links to a picture: {problem.message}"
            problem.span = document.span(element)
            raise
        digest.update(linked.digest.encode())
    families = tuple(document.font_families())
    fonts = tuple(folder.files_in("fonts")) if document.has_text else None
    vector = Vector(
        tuple(links.items()), b"currentcolor" in data.lower(), fonts, families, part, document.view
    )
    return Picture(digest.hexdigest()[:20], *document.size, path, vector)


def self_contained(picture: Picture) -> str:
    """The file's source, with the pictures that were checked inside it, and no other link."""
    assert picture.vector
    document = _Document(picture.path.read_bytes(), picture.path.name, picture.vector.part)
    files = dict(picture.vector.links)
    if picture.vector.view:
        set_view(document.root, picture.vector.view)
    for element, attribute, address in list(document.links()):
        element.set(attribute, _as_data(files[address]) if address in files else "#")
    try:
        return ElementTree.tostring(document.root, encoding="unicode")
    except RecursionError:
        raise unreadable(document.name, "is nested too deeply") from None


@cache
def _source_file(name: str) -> SourceFile:
    """One for all readings of a file, so that its fault is one cause however many items show it."""
    return SourceFile(name)


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


class _Document:
    def __init__(self, data: bytes, name: str, part: str = "") -> None:
        self.name, self._data, self._file = name, data, _source_file(name)
        try:
            self.root = ElementTree.fromstring(data)
        except (ElementTree.ParseError, ValueError, LookupError) as fault:
            problem = unreadable(name, f"is not valid SVG ({fault})")
            line, column = getattr(fault, "position", (1, 0))
            problem.span = Span(self._file, line) if (line, column) != (1, 0) else None
            raise problem from None
        if self.root.tag not in ("svg", f"{{{SVG}}}svg"):
            raise unreadable(name, "is not SVG")
        if self.root.tag == "svg":
            self.root.set("xmlns", SVG)
        self._order = list(self.root.iter())
        self.view = show_only(self.root, part, name) if part else ()
        if self.view:
            set_view(self.root, self.view)
        self.size = self._settle_size()
        self._rules = self._style_rules()
        self._shown = dict(self._visible())
        self.has_text = any(_tag(element) == "text" for element in self._shown)
        self._check_elements()

    def span(self, element: Element) -> Span:
        """The parser keeps no lines, so the file is read again a line at a time, up to that element."""
        wanted = self._order.index(element)
        parser: ElementTree.XMLPullParser[Element] = ElementTree.XMLPullParser(["start"])
        for number, line in enumerate(self._data.splitlines(keepends=True), 1):
            parser.feed(line)
            getattr(parser, "flush", lambda: None)()  # Newer versions of Python put off parsing.
            if (wanted := wanted - len(list(parser.read_events()))) < 0:
                return Span(self._file, number)
        return Span(self._file, 1)

    def _style_rules(self) -> dict[str, dict[str, str]]:
        """Those for one class, id or tag, which is all that drawing programs write."""
        rules: dict[str, dict[str, str]] = {}
        sheet = "".join(element.text or "" for element in self.root.iter() if _tag(element) == "style")
        for rule in sheet.split("}"):
            selectors, _, body = rule.partition("{")
            for selector in selectors.split(","):
                rules.setdefault(selector.strip(), {}).update(DECLARATION.findall(body))
        return rules

    def _style(self, element: Element) -> dict[str, str]:
        style = dict(element.attrib)
        if self._rules:
            classes = (f".{name}" for name in element.get("class", "").split())
            for selector in (_tag(element), *classes, f"#{element.get('id')}"):
                style.update(self._rules.get(selector, {}))
        return style | dict(DECLARATION.findall(element.get("style", "")))

    def _visible(self) -> Iterator[tuple[Element, str]]:
        """Each element that can show, with its font. One in a hidden layer shows if another refers to it."""
        used = {
            name.decode(errors="replace")
            for name in re.findall(rb"""(?:href=["']|url\(["']?)#([^"')]+)""", self._data)
        }
        waiting = [(self.root, True, True, "")]
        while waiting:
            element, displayed, visible, family = waiting.pop()
            style = self._style(element)
            is_off = style.get("display", "").strip() == "none" or style.get("opacity", "").strip() == "0"
            is_used = element.get("id") in used
            displayed = (displayed or is_used) and not is_off
            visible = style.get("visibility", "visible" if visible or is_used else "").strip() == "visible"
            family = style.get("font-family", family)
            if displayed and visible:
                yield element, family
            waiting += [(child, displayed, visible, family) for child in reversed(element)]

    def _check_elements(self) -> None:
        for element in self._shown:
            tag = _tag(element)
            if tag in UNDRAWN and (tag != "flowRoot" or "".join(element.itertext()).strip()):
                hint = "convert it to paths, or save the picture as PNG"
                raise Problem("bad-picture", f"{self.name} has {UNDRAWN[tag]}", hint, self.span(element))

    def links(self) -> Iterator[tuple[Element, str, str]]:
        """Each link to a file that shows: its element, attribute and address. Hidden ones are cut."""
        for element in self.root.iter():
            for attribute, address in element.items() if _tag(element) not in ("a", "color-profile") else ():
                if (
                    attribute.rpartition("}")[2] != "href"
                    or address.startswith("#")
                    or EMBEDDED.match(address)
                ):
                    continue
                if element not in self._shown:
                    element.set(attribute, "#")
                elif address.startswith("data:"):
                    reason = "embeds something other than a PNG, JPEG, GIF or WebP picture"
                    hint = "convert that part to paths, or save the picture as PNG"
                    raise Problem("bad-picture", f"{self.name} {reason}", hint, self.span(element))
                else:
                    yield element, attribute, address

    def font_families(self) -> Iterator[tuple[str, Span]]:
        """Each list of fonts that some text asks for, with its first place."""
        first: dict[str, Element] = {}
        for element, family in self._shown.items():
            if _tag(element) in ("text", "tspan", "textPath") and family and (element.text or "").strip():
                first.setdefault(family, element)
        return ((family, self.span(element)) for family, element in first.items())

    def _settle_size(self) -> tuple[float, float]:
        root, number = self.root, r"\d*\.?\d+(?:e[+-]?\d+)?"
        given = [
            re.fullmatch(rf"({number})\s*([a-z]*)", root.get(side, "").strip())
            for side in ("width", "height")
        ]
        sides = [float(side[1]) * UNITS[side[2]] for side in given if side and side[2] in UNITS]
        if len(sides) < 2:
            sides = [float(side) for side in re.findall(number, root.get("viewBox", ""))[2:4]]
        if len(sides) < 2 or not 0 < min(sides) <= max(sides) < 1e7:
            raise unreadable(self.name, "has no size: neither width and height nor a viewBox")
        if "viewBox" not in root.attrib:
            root.set("viewBox", f"0 0 {sides[0]} {sides[1]}")
        root.set("width", str(sides[0]))
        root.set("height", str(sides[1]))
        return sides[0], sides[1]


def _path_in(address: str) -> str:
    if address.startswith("file:///"):
        from urllib.request import url2pathname

        return url2pathname(address.removeprefix("file://"))
    return unquote(address)


def _as_data(path: Path) -> str:
    data = path.read_bytes()
    with opened(data, path.name) as image:
        kind = str(image.format).lower().replace("mpo", "jpeg")
        if kind in ("avif", "bmp", "tiff"):  # The renderer knows none of these.
            image.convert("RGBA").save(converted := io.BytesIO(), "PNG")
            data, kind = converted.getvalue(), "png"
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
