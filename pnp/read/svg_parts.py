"""Changes an SVG document so that it shows only the element with some id."""

from __future__ import annotations

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement

from pnp.model.diagnostics import Problem, suggest

HIDING = re.compile(r"(display\s*:\s*none|visibility\s*:\s*hidden)\s*;?")
NUMBER = re.compile(r"[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?")
NOT_INHERITED = ("id", "display", "visibility", "x", "y", "width", "height", "viewBox")


def view_box(element: Element) -> tuple[float, ...]:
    """Empty if it has none that can be used."""
    numbers = tuple(map(float, NUMBER.findall(element.get("viewBox", ""))))
    return numbers if len(numbers) == 4 and min(numbers[2:]) > 0 else ()


def show_only(root: Element, id: str, file: str) -> tuple[float, ...]:
    """Returns the part's own view box, if it is a symbol, a view or an inner svg that has one."""
    parts = {
        element.get("id", ""): element for element in root.iter() if element.get("id") and element is not root
    }
    if id not in parts:
        hint = suggest(id, parts, "" if parts else "give the part that id in a drawing program")
        raise Problem("missing-file", f"{file} has no part '{id}'", hint)
    part, namespace = parts[id], root.tag[: -len("svg")]
    own = view_box(part)
    _unhide(root)
    if part.tag == f"{namespace}view":
        return own
    parents = {child: parent for parent in root.iter() for child in parent}
    ancestors, above = [], parents[part]
    while above is not root:
        ancestors.append(above)
        above = parents[above]
    definitions = Element(f"{namespace}defs")
    definitions.extend(root)
    root[:] = [definitions]
    holder = root
    for ancestor in reversed(ancestors):  # Their transforms and colours still apply.
        kept = {name: value for name, value in ancestor.items() if name not in NOT_INHERITED}
        holder = _unhide(SubElement(holder, f"{namespace}g", kept))
    use = SubElement(holder, f"{namespace}use", href=f"#{id}")
    _unhide(part)
    if own:
        for name in ("x", "y", "width", "height"):
            part.attrib.pop(name, None)
        use.attrib.update(width=str(own[2]), height=str(own[3]))
        return 0.0, 0.0, *own[2:]
    return ()


def set_view(root: Element, view: Sequence[float]) -> None:
    root.attrib.update(viewBox=" ".join(map(str, view)), width=str(view[2]), height=str(view[3]))


def _unhide(element: Element) -> Element:
    for name in ("display", "visibility"):
        element.attrib.pop(name, None)
    if "style" in element.attrib:
        element.set("style", HIDING.sub("", element.attrib["style"]))
    return element
