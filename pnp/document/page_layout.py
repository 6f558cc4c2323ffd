"""What a page has besides its text: the game's own layout for it, or else a footer."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple

from pnp.document.blocks import Prose
from pnp.document.setter import Setter
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Primitive
from pnp.model.records import Record
from pnp.model.source import Node
from pnp.text.lines import fit, set_lines
from pnp.text.markup import Phrase

FOOTER_HEIGHT, FOOTER_DROP, LEAST_DROP = 5.0, 9.0, 2.0


class PageFacts(NamedTuple):
    """What a page's layout reads as `page`."""

    number: int
    total: int
    side: str  # left or right
    kind: str  # title, text, blank or summary
    title: str
    chapter: str
    area: Box


def page_background(
    setter: Setter, layout: Node, facts: PageFacts, size: tuple[float, float]
) -> tuple[Primitive, ...]:
    """Its parts are the page's own, so that the checks and low ink see what the text stands on."""
    names, area = facts._asdict(), facts.area
    lengths = {**area._asdict(), "right": size[0] - area.right, "bottom": size[1] - area.bottom}
    names["area"] = Record({name: Fraction(f"{length:.4f}") for name, length in lengths.items()})
    return setter.composer.figure(layout, {"page": Record(names)}, Box(0, 0, *size), layout.span).children


def footer(setter: Setter, facts: PageFacts, page_height: float) -> list[Primitive]:
    """None where the margin has no room for it."""
    game, area = setter.composer.game, facts.area
    drop = min(FOOTER_DROP, (page_height - area.bottom - FOOTER_HEIGHT) / 2)
    if drop < LEAST_DROP:
        return []
    style, box = setter.style("caption"), Box(area.x, area.bottom + drop, area.width, FOOTER_HEIGHT)
    parts: list[Primitive] = [setter.rule(box.x, box.right, box.y - 1.5)]
    for text, align in ((f"{game.name} {game.version}".strip(), "left"), (str(facts.number), "right")):
        styled = setter.text(
            Prose([Phrase(text)], game.span), style._replace(align=align, italic=False, keywords=False)
        )
        parts += set_lines(fit(styled, box.width - 15, box.height), box)
    return parts
