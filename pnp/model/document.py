"""How a document is set: the same keys serve the rulebook and any further document."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from pnp.model.diagnostics import Problem
from pnp.model.keys import Key, as_choice, choice
from pnp.model.length import PAPERS, SIZES, as_mm, as_size
from pnp.model.scalars import as_flag, quoted, show
from pnp.model.source import Node, Span

SETTING_KEYS = {
    "file": Key("text", "its text, as a Markdown file"),
    "size": Key("text", "its pages, such as a5, a4 landscape or 200mm x 200mm; the paper's by default"),
    "margin": Key("mms", "one to four lengths: top, outer, bottom and inner"),
    "columns": Key("text", "1, 2 or 3"),
    "gap": Key("mm", "room between columns"),
    "chapters": choice(
        "chapters start in the column, span the columns, or start a page", "column", "span", "page"
    ),
    "title": choice("a title page, a head above the text, or neither", "page", "head", "none"),
    "contents": Key("flag", "no leaves out the contents"),
    "layout": Key("layout", "what is behind the text on each page: background, header and footer"),
    "summary": Key("text", "a Markdown file for the last page"),
}
SMALLEST_PAGE, LARGEST_PAGE = 50.0, 1000.0


@dataclass(frozen=True, slots=True)
class DocumentSettings:
    """What is None follows from the paper and the page's size."""

    span: Span | None = None
    size: tuple[float, float] | None = None
    margin: tuple[float, float, float, float] | None = None  # Top, outer, bottom, inner.
    columns: int = 1
    gap: float = 6.0
    chapters: str = "column"
    title: str = "page"
    contents: bool = True
    layout: Node | None = None
    summary: Node | None = None  # Its Markdown.


def document_setting(name: str, value: Any) -> Any:
    """One setting that is neither a file nor a layout, checked."""
    key = SETTING_KEYS[name]
    if key.kind == "choice":
        return as_choice(value, key.choices)
    if key.kind == "flag":
        return as_flag(value)
    if name == "columns":
        if show(value) not in ("1", "2", "3"):
            raise Problem("wrong-type", f"columns cannot be {quoted(value)}", "write 1, 2 or 3")
        return int(show(value))
    if name == "size":
        return _page_size(value)
    return _margins(value) if name == "margin" else _room(value, name)


def _page_size(value: Any) -> tuple[float, ...]:
    if show(value).strip().lower() == "square":  # The card of that name is no page.
        return 210.0, 210.0
    sides = as_size(value, PAPERS | SIZES)
    if len(sides) > 2 or not SMALLEST_PAGE <= min(sides) <= max(sides) <= LARGEST_PAGE:
        hint = f"give a width and a height, each from {SMALLEST_PAGE:g}mm to {LARGEST_PAGE:g}mm"
        raise Problem("wrong-type", f"a page cannot be {quoted(value)}", hint)
    return sides


def _margins(value: Any) -> tuple[float, ...]:
    parts = value if isinstance(value, list | tuple) else show(value).replace(",", " ").split()
    if not 1 <= len(parts) <= 4:
        hint = "give one to four lengths, for the top, outer, bottom and inner margin: 15mm 12mm 20mm"
        raise Problem("wrong-type", f"margin cannot be {quoted(value)}", hint)
    sides = [_room(part, "margin") for part in parts]
    for repeated in (0, 0, 1)[len(sides) - 1 :]:  # As in CSS, a missing side is like the one opposite.
        sides.append(sides[repeated])
    return tuple(sides)


def _room(value: Any, name: str) -> float:
    if (length := as_mm(value)) < 0:
        raise Problem("wrong-type", f"{name} cannot be {quoted(value)}", "give a length such as 8mm")
    return length
