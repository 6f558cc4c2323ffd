"""Writes HTML. Any string that is not `Markup` is escaped, so a game's text stays text."""

from __future__ import annotations

import re
from base64 import b64encode
from urllib.parse import quote

from markupsafe import Markup, escape

from pnp.paint.svg_painter import NOT_XML

SAFE_ADDRESS = re.compile(r"(https?://|mailto:)[^\0-\x20\x7f]+", re.IGNORECASE)
VOID_TAGS = ("br", "hr", "img", "meta", "link")
LINE_TAGS = ("p", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6", "div", "figure", "ul", "ol", "meta", "dd")


def tag(element: str, /, *children: str, **attributes: str | int | None) -> Markup:
    """`aria_label` is written aria-label, and `class_` class. An attribute that is None is left out."""
    written = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{_escaped(str(value))}"'
        for name, value in attributes.items()
        if value is not None
    )
    rest = "" if element in VOID_TAGS else f"{fragment(*children)}</{element}>"
    end = "\n" if element in LINE_TAGS else ""
    return Markup(f"<{element}{written}>{rest}{end}")


def fragment(*children: str) -> Markup:
    return Markup("".join([child if isinstance(child, Markup) else _escaped(child) for child in children]))


def data_address(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def address_of(id: str) -> str:
    return "#" + quote(id, safe=":", errors="replace")


def _escaped(text: str) -> str:
    return str(escape(NOT_XML.sub("", str.__str__(text))))
