"""text: wraps, then shrinks to its floor, then is an error."""

from __future__ import annotations

from math import inf

from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Origin, Primitive
from pnp.layout.element import ACROSS, Element, ElementType, Surface
from pnp.layout.keys import ALIGN_KEYS, CONTAINER_KEYS
from pnp.model.keys import Key
from pnp.model.length import PT
from pnp.text.lines import SLACK, Wrapped, fit, scaled_size, set_lines, wrap
from pnp.text.shaping import MissingGlyph


def _origin(element: Element) -> Origin:
    return Origin(element.args.get("main", ""), element.span)


def _prepare(element: Element) -> None:
    job, origin = element.job, _origin(element)
    try:
        element.content = job.studio.typesetter.marked_up(origin.content, element.style)
    except MissingGlyph as missing:
        job.blame.add(
            "error", missing.code, origin, f"cannot be printed: {missing}", missing.hint, missing.sign
        )
        element.content = job.studio.typesetter.text([], element.style)
    for name in element.content.unknown_icons:
        hint = job.studio.icons.hint(name, in_text=True)
        job.blame.add("warning", "unknown-icon", origin, f"has :{name}:, which is no icon", hint, f":{name}:")


def _measure(element: Element, axis: int, other: float, scale: float) -> float:
    text = element.content
    if axis == ACROSS:
        return wrap(text, inf, scaled_size(text, scale)).width
    return fit(text, other, inf, scale).height


def _draw(element: Element, box: Box, surface: Surface) -> list[Primitive]:
    wrapped = fit(element.content, box.width, box.height, surface.scale)
    if wrapped.lines and not wrapped.fits(box.width, box.height):
        hint = f"shorten it, or give it more room or a lower min_size at {element.span}"
        element.job.blame.add("error", "overflow", _origin(element), _shortfall(wrapped, box), hint)
        return []
    return set_lines(wrapped, box, _origin(element)._replace(shrunk=wrapped.size < element.style.size))


def _shortfall(wrapped: Wrapped, box: Box) -> str:
    if wrapped.width > box.width + SLACK:
        need = f"a word is {wrapped.width:.1f} mm wide, and there is room for {max(box.width, 0):.1f}"
    else:
        need = f"it needs {wrapped.height:.1f} mm of height, and has {max(box.height, 0):.1f}"
    return f"does not fit, even at {wrapped.size / PT:.3g} pt: {need}"


TEXT = ElementType(
    Key("text", "the text, with markup"), {**CONTAINER_KEYS, **ALIGN_KEYS}, _draw, _measure, _prepare
)
