"""What can be wrong with a text element, and how to put it right."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Origin
from pnp.layout.text_curves import Curved
from pnp.model import limits
from pnp.model.length import PT
from pnp.template.element import Assets
from pnp.template.faults import Fault
from pnp.text.hyphens import has_patterns
from pnp.text.lines import SLACK, Wrapped
from pnp.text.rich import first_rich_sign
from pnp.text.shaping import MissingGlyph
from pnp.text.units import Text

RICH_HINT = (
    "to have it read as markup, write markup: rich on the text or its component; "
    "a list alone needs a game first: pnp new NAME --from FILE"
)


def faults_in(typed: str, shaped: Text, origin: Callable[[str], Origin], assets: Assets) -> Iterator[Fault]:
    """A keyword's own icon and reminder are left out: they are reported where the keyword is listed."""
    style, world = shaped.style, assets.world
    for name in shaped.unknown_icons:
        if f":{name}:" in typed:
            predicate, hint = f"has :{name}:, which is no icon", assets.icon_hint(name, in_text=True)
            yield Fault("warning", "unknown-icon", origin(typed), predicate, hint, f":{name}:")
    for name in shaped.unknown_styles:
        if name in typed:
            predicate = f"has {{{name}}}, which is no style or colour"
            yield Fault("error", "missing-style", origin(typed), predicate, world.theme.span_hint(name), name)
    if style.markup == "basic" and (sign := first_rich_sign(typed)):
        predicate = f"has {sign}, which prints as typed without markup: rich"
        yield Fault("note", "plain-markup", origin(typed), predicate, RICH_HINT, sign)
    if style.hyphens and typed and not has_patterns(world.game.language):
        predicate = f"is not hyphenated: pnp has no patterns for the language '{world.game.language}'"
        hint = "check the game's language:, or type soft hyphens (&shy; with markup: rich)"
        yield Fault("note", "no-hyphens", origin(typed), predicate, hint)


def unprintable(missing: MissingGlyph, origin: Origin) -> Fault:
    return Fault("error", missing.code, origin, f"cannot be printed: {missing}", missing.hint, missing.sign)


def overflow(wrapped: Wrapped, box: Box, origin: Origin, run_on: str = "") -> Fault:
    if wrapped.top is not None:
        need = "its shape leaves too little room"
    elif wrapped.width > box.width + SLACK:
        need = f"a word is {wrapped.width:.1f} mm wide, and there is room for {max(box.width, 0):.1f}"
    else:
        need = f"it needs {wrapped.height:.1f} mm of height, and has {max(box.height, 0):.1f}"
    points = wrapped.size * wrapped.text.style.zoom / PT
    hint = f"shorten it, or give it more room or a lower min_size at {origin.span}"
    if run_on == "back":
        hint += "; it fills the back too, so try run_on: card"
    elif run_on:
        hint += f"; a text runs on over {limits.RUN_ON_CARDS} cards at most, and never on a die or a box"
    elif len(wrapped.lines) > 2 and wrapped.width <= box.width + SLACK:
        where = "its component" if origin.fields == ("text",) else "the text"
        hint += f"; or write run_on: card or run_on: back on {where}"
    return Fault("error", "overflow", origin, f"does not fit, even at {points:.3g} pt: {need}", hint)


def curve_overflow(curved: Curved, origin: Origin) -> Fault:
    reason = f"it is {curved.line.width:.1f} mm long, and its curve is {curved.length:.1f}"
    if len(curved.line.lines) > 1:
        reason = "it has several lines"
    hint = f"shorten it to one line, or give it a longer curve at {origin.span}"
    return Fault("error", "overflow", origin, f"does not fit: {reason}", hint)
