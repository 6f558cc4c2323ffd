"""pnp's own layouts and theme, which every game starts from."""

from __future__ import annotations

from functools import cache

from pnp.model.bundled import TEMPLATES
from pnp.model.diagnostics import Report
from pnp.model.keys import mapping_of
from pnp.model.source import Node, Span
from pnp.read.decoding import read_text
from pnp.read.yaml_text import parse_yaml

STOCK = "(stock) "  # Starts the name of each of pnp's own files in a diagnostic.


@cache
def stock_file(name: str) -> Node:
    report = Report()
    return parse_yaml(read_text((TEMPLATES / name).read_bytes(), STOCK + name, report, "utf-8"), report)


def stock_section(name: str) -> dict[str, Node]:
    """The stock colors, styles or icons."""
    return mapping_of(mapping_of(stock_file("theme.yaml"), "theme")[name], name)


def stock_layouts() -> list[str]:
    return sorted(path.stem for path in (TEMPLATES / "layouts").glob("*.yaml"))


def is_stock(span: Span) -> bool:
    return span.file.name.startswith(STOCK)
