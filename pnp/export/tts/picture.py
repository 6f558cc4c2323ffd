"""The set table from above, for those who do not have the game at hand."""

from __future__ import annotations

from contextlib import suppress
from math import cos, pi, sin

from pnp.drawing.color import BLACK, WHITE, Color, luminance
from pnp.drawing.compose import fitted
from pnp.drawing.geometry import Box, centered, into, moved
from pnp.drawing.outlines import ellipse, polygon, rectangle
from pnp.drawing.primitives import Drawing, Group, Path, Primitive
from pnp.export.job import ExportJob
from pnp.export.table.props import Prop, felt
from pnp.export.tts.table import Tabletop
from pnp.model.diagnostics import Problem
from pnp.text.lines import fit, set_lines
from pnp.text.markup import Phrase, unmarked
from pnp.text.style import Style

SHADOW, SACK, PLAIN = Color(0, 0, 0, 70), Color(150, 112, 74), Color(236, 233, 226)
CORNERS = {"d4": 3, "d8": 4, "d10": 5, "d12": 5, "d20": 6}


def draw_table(table: Tabletop, job: ExportJob) -> Drawing:
    palette = job.compiled.world.theme.palette
    parts: list[Primitive] = [Path(rectangle(table.surface.grown(9)), felt(palette.color("accent")))]
    for hand in table.hands:
        color = palette.color(hand.color.lower()).mixed(WHITE, 0.6)
        parts.append(Path(rectangle(hand.box, 12), color._replace(alpha=36), color, 1.2, (8.0, 6.0)))
        parts += _label(
            job,
            f"{hand.color}’s hand",
            hand.box._replace(y=hand.box.y if hand.turn else hand.box.bottom - 26, height=26),
            17,
            color,
        )
    for prop in sorted(table.props, key=lambda prop: prop.layer):
        box = Box(0, 0, prop.width, prop.height)
        at = into(centered(prop.center, 0, 0), prop.width, prop.height, prop.turn)
        parts.append(Group(tuple(_prop(prop, box, job)), at))
    whole = Group(tuple(parts), moved(-table.surface.x, -table.surface.y))
    return Drawing(table.surface.width, table.surface.height, (whole,))


def _label(job: ExportJob, text: str, box: Box, size: float, color: Color) -> list[Primitive]:
    style = Style(size=size, min_size=1.5, color=color, bold=True, align="center", leading=1.0)
    with suppress(Problem):  # A sign that no font has is reported where it prints.
        styled = job.compiled.world.typesetter.text([Phrase(unmarked(text))], style)
        return set_lines(fit(styled, box.width, box.height), box)
    return []


def _prop(prop: Prop, box: Box, job: ExportJob) -> list[Primitive]:
    compiled, item, color = job.compiled, prop.item, prop.color or PLAIN
    ink = BLACK if luminance(color) > 0.3 else WHITE
    if prop.kind == "book":
        return [Path(rectangle(box), WHITE), fitted(job.compiled.rulebook[0].drawing, box)]
    if prop.kind == "bag":
        sack = Path(ellipse(box), prop.color or SACK, SHADOW, 1.5)
        if not prop.contents:
            return [sack, *_label(job, prop.name, box.grown(-9), 8, ink)]
        inner, count = prop.contents[0], box.inset(box.height * 0.68, 8, 4, 8)
        shown = Drawing(
            inner.width, inner.height, tuple(_prop(inner, Box(0, 0, inner.width, inner.height), job))
        )
        window = centered((box.width / 2, box.height * 0.42), box.width / 2, box.height * 0.45)
        return [sack, fitted(shown, window), *_label(job, f"×{len(prop.contents)}", count, 10, WHITE)]
    if prop.kind == "screen":  # Its top edge, and its name on the player's side.
        edge = centered(box.center, box.width, 4)
        name = edge._replace(y=edge.bottom + 1, height=12)
        return [Path(rectangle(edge), PLAIN, SHADOW, 0.5), *_label(job, prop.name, name, 9, PLAIN)]
    if item and prop.kind == "figurine":
        figure = compiled.composer.piece_drawing(item.record, "back" if prop.face_down else "front")
        return [Path(ellipse(box), PLAIN, SHADOW, 0.8), fitted(figure, box.grown(-box.width / 10))]
    if item and prop.kind in ("deck", "board", "sheet", "tile", "die"):
        turned_over = prop.face_down and (prop.kind == "deck" or compiled.pieces[item].back)
        top = prop.cards[0][0] if prop.cards else item
        picture = compiled.composer.piece_drawing(
            top.record, "back" if turned_over and prop.kind != "die" else "front"
        )
        depth = min(len(prop.cards) // 8 + bool(prop.cards[1:]), 4)
        below = [Path(rectangle(box._replace(x=n, y=n), 3), PLAIN, SHADOW, 0.3) for n in range(depth, 0, -1)]
        return [*below, fitted(picture, box)]
    outline = ellipse(box) if prop.kind == "pawn" else rectangle(box, 2)
    if corners := CORNERS.get(prop.kind):
        angles = (2 * pi * n / corners for n in range(corners))
        outline = polygon((box.width * (1 + sin(a)) / 2, box.height * (1 - cos(a)) / 2) for a in angles)
    if prop.kind == "pawn":
        return [Path(outline, color, WHITE, 0.6), Path(ellipse(box.grown(-4)), color, SHADOW, 0.8)]
    text = prop.kind if prop.kind.startswith("d") else prop.name
    return [Path(outline, color, SHADOW, 0.5), *_label(job, text, box.grown(-2), box.height / 4, ink)]
