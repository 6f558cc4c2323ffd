"""A dial: a wheel of values, and a smaller cover with a window. A pin goes through both."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction

from pnp.drawing.color import WHITE
from pnp.drawing.geometry import Box, centered, moved, turned
from pnp.drawing.outlines import Outline, ellipse, rectangle, transformed
from pnp.drawing.primitives import Drawing, Group, Path, Primitive
from pnp.model.folds import GRIP, Dial
from pnp.model.records import Record
from pnp.model.shape import ROUND
from pnp.pieces import nets
from pnp.pieces.panels import Canvas, DrawPanel, panel

BETWEEN_DISCS = 3.0
WINDOW_RADIUS = 0.8


def _cover(width: float) -> Box:
    """On the wheel, as is the window."""
    return Box(0.0, 0.0, width, width).grown(-width * GRIP)


def _window(dial: Dial, width: float) -> Box:
    across, height, rise = dial.window(width)
    return centered((width / 2, width / 2 - rise), across, height)


def _hole(dial: Dial, width: float) -> Outline:
    return ellipse(centered((width / 2, width / 2), dial.pivot, dial.pivot))


def draw_dial(dial: Dial, width: float, faces: Sequence[object], draw: DrawPanel) -> Drawing:
    """The wheel, and beside it the cover. The values run clockwise from the top."""
    disc, cover, window = Box(0.0, 0.0, width, width), _cover(width), _window(dial, width)
    values: list[Primitive] = []
    for step, face in enumerate(faces):
        value = draw("dial-face", Canvas(window.width, window.height, bleed=0.0), {"face": face})
        at = moved(window.x, window.y).then(turned(360 * step / dial.steps, disc.center))
        values.append(Group(value.children, at))
    ground = draw("dial-wheel", Canvas(width, width, ROUND), {})
    wheel = Drawing(width, width, (*ground.children, *values))
    on_cover = window._replace(x=window.x - cover.x, y=window.y - cover.y)
    place = Record({key: Fraction(f"{length:.4f}") for key, length in on_cover._asdict().items()})
    art = draw("front", Canvas(cover.width, cover.height, ROUND), {"window": place})

    beside = moved(width + BETWEEN_DISCS - cover.x, 0.0)
    hole, opening = _hole(dial, width), rectangle(window, WINDOW_RADIUS)
    waste = [hole, transformed(hole, beside), transformed(opening, beside)]
    parts = (
        panel("wheel", wheel, clip=ellipse(disc)),
        panel("cover", art, moved(cover.x, cover.y).then(beside), ellipse(art.box)),
        Path(sum(waste, ()), WHITE),  # As one path, since low ink would make a small one solid.
        *nets.net_lines([], [*waste, ellipse(disc), transformed(ellipse(cover), beside)]),
    )
    return Drawing(width + BETWEEN_DISCS + cover.width, width, parts)


def assembled_dial(dial: Dial, panels: Mapping[str, Drawing], step: int) -> Drawing:
    """Pinned together, and turned so that the window shows the value with this index."""
    wheel, width = panels["wheel"], panels["wheel"].width
    cover, opening = _cover(width), rectangle(_window(dial, width), WINDOW_RADIUS)
    turned_wheel = Group((wheel,), turned(-360 * step / dial.steps, wheel.box.center))
    parts = (
        turned_wheel,
        Path(ellipse(cover), WHITE),
        Group((Group((panels["cover"],), moved(cover.x, cover.y)),), clip=ellipse(cover)),
        Group((Path(ellipse(wheel.box), WHITE), turned_wheel), clip=opening),
        Path(ellipse(cover) + opening, None, nets.CUT, 0.15),
        Path(_hole(dial, width), nets.FOLD),
    )
    return Drawing(width, width, parts)
