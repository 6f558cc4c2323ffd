"""Draws a picture with its numbered callouts and its arrows, for a column of any width."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from pnp.document.blocks import Prose
from pnp.document.composer import Composer
from pnp.document.setter import Setter, origin_of
from pnp.drawing.arrows import ArrowShape, arrow_between
from pnp.drawing.color import WHITE, Color
from pnp.drawing.geometry import Box, Point, around, centered, moved
from pnp.drawing.leaders import DISC, MARGIN, LeaderTarget, place_leaders
from pnp.drawing.miniatures import Miniatures
from pnp.drawing.outlines import ellipse, polyline, rectangle
from pnp.drawing.primitives import Drawing, GlyphRun, Group, Path, Primitive
from pnp.drawing.walks import walk
from pnp.model.length import PT
from pnp.text.lines import fit, set_lines
from pnp.text.markup import Phrase
from pnp.text.style import SMALLEST_TEXT

LEADER, SHAFT, HALO, DOT = 0.3, 1.0, 0.25, 1.3  # A white halo shows a line on any ground.
LABEL_WIDTH, LABEL_PADDING = 30.0, (0.6, 1.4)
SMALLEST_PICTURE = 5.0


class Arrow(NamedTuple):
    start: Box
    end: Box
    label: Prose | None
    bend: float


@dataclass(frozen=True, slots=True)
class Annotated:
    """Only the picture is scaled. Discs, lines and labels are the same size in any column."""

    composer: Composer
    picture: Drawing
    targets: Sequence[LeaderTarget]
    arrows: Sequence[Arrow]
    small_text: str
    scale: float = 1.0  # The picture's, where there is room.

    def scale_within(self, width: float, height: float) -> float:
        margins = 2 * MARGIN if self.targets else 0.0
        across, down = (max(room - margins, SMALLEST_PICTURE) for room in (width, height))
        return min(self.scale, across / self.picture.width, down / self.picture.height)

    def draw(self, width: float = inf, height: float = inf) -> Drawing:
        scale = self.scale_within(width, height)
        drawing = self._at_scale(scale)
        for _ in range(3):  # A label or a bend may stand out of the picture.
            if (factor := min(width / drawing.width, height / drawing.height)) >= 0.9999:
                break
            scale *= factor * 0.98
            drawing = self._at_scale(scale)
        return drawing

    def _at_scale(self, scale: float) -> Drawing:
        at, color = moved(0.0, 0.0, scale), self.composer.theme.palette.color
        picture, box = (
            Miniatures(self.small_text, SMALLEST_TEXT).within(self.picture, scale),
            at.box(self.picture.box),
        )
        parts: list[Primitive] = [Group((picture,), at)]
        shapes = [arrow_between(at.box(arrow.start), at.box(arrow.end), arrow.bend) for arrow in self.arrows]
        parts += [path for shape in shapes for path in _arrow(shape, color("accent"))]
        taken = [to.box(run.ink) for run, to in walk(parts[:1], deep=True) if isinstance(run, GlyphRun)]
        labels: list[Box] = []
        for arrow, shape in zip(self.arrows, shapes, strict=True):
            if arrow.label:
                spot, label = self._label(arrow.label, shape, labels)
                labels.append(spot)
                parts += label
        reached = [box, *labels, *(around(shape.points).grown(1.5) for shape in shapes)]
        box = _around_all(reached)
        targets = [target._replace(box=at.box(target.box)) for target in self.targets]
        leaders = place_leaders(box, targets, [*taken, *labels])
        for ink, halo in ((WHITE, 2 * HALO), (color("ink"), 0.0)):
            for leader in leaders:
                parts.append(Path(polyline(leader), None, ink, LEADER + halo, round=True))
                parts.append(Path(ellipse(centered(leader.tip, DOT + halo, DOT + halo)), ink))
        for number, leader in enumerate(leaders, 1):
            spot = centered(leader.disc, DISC, DISC)
            parts.append(Group((numbered_disc(self.composer, number),), moved(spot.x, spot.y)))
            reached.append(spot)
        whole = _around_all(reached)
        return Drawing(whole.width, whole.height, (Group(tuple(parts), moved(-whole.x, -whole.y)),))

    def _label(self, label: Prose, shape: ArrowShape, others: Sequence[Box]) -> tuple[Box, list[Primitive]]:
        """On the arrow's middle, or beside it if it would hide most of the arrow, or another label."""
        setter = Setter(self.composer, inf)
        style = setter.style("cell")._replace(size=8 * PT, leading=1.1, bold=True, align="center")
        wrapped = setter.fitted(label, setter.text(label, style), LABEL_WIDTH)
        down, across = LABEL_PADDING
        width, height = wrapped.width + 2 * across, wrapped.height + 2 * down
        x, y = shape.normal
        hidden, aside = abs(y) * width + abs(x) * height, (abs(x) * width + abs(y) * height) / 2 + 2.0
        on_arrow = [0.0] if shape.length - hidden >= 12.0 else []
        offsets = [*on_arrow, aside, -aside, 2 * aside, -2 * aside]
        spots = [centered(_along(shape.middle, shape.normal, offset), width, height) for offset in offsets]
        spot = next((spot for spot in spots if not any(map(spot.meets, others))), spots[0])
        ground = Path(rectangle(spot, 1.4), WHITE, setter.color("accent"), 0.3)
        return spot, [ground, *set_lines(wrapped, spot.inset(down, across, down, across), origin_of(label))]


def numbered_disc(composer: Composer, number: int) -> Drawing:
    color, box = composer.theme.palette.color, Box(0.0, 0.0, DISC, DISC)
    style = composer.theme.style("cell")._replace(
        size=8.5 * PT, leading=1.0, bold=True, color=color("on accent"), align="center", valign="middle"
    )
    text = fit(composer.text([Phrase(str(number))], style), DISC, DISC)
    return Drawing(DISC, DISC, (Path(ellipse(box), color("accent")), *set_lines(text, box)))


def _arrow(shape: ArrowShape, color: Color) -> list[Path]:
    return [
        Path(shape.shaft, None, WHITE, SHAFT + 3 * HALO, round=True),
        Path(shape.head, WHITE, WHITE, 3 * HALO, round=True),
        Path(shape.shaft, None, color, SHAFT, round=True),
        Path(shape.head, color),
    ]


def _along(start: Point, step: Point, distance: float) -> Point:
    return start[0] + step[0] * distance, start[1] + step[1] * distance


def _around_all(boxes: Sequence[Box]) -> Box:
    return around(corner for box in boxes for corner in box.corners)
