"""A die of any shape as one net, for those who have no blank dice."""

from __future__ import annotations

from functools import partial

from pnp.document.compiled import Compiled
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Drawing, Primitive
from pnp.model.game import Component, Item
from pnp.model.length import PT
from pnp.model.printing import PrintOptions
from pnp.model.solids import CORNERS
from pnp.pieces import nets
from pnp.text.lines import fit, set_lines
from pnp.text.markup import Phrase
from pnp.text.style import Style

TIMES_A_STICKER = 2.0  # Any smaller, and fingers cannot glue it.
SEAM_STYLE = Style(size=5 * PT, min_size=4 * PT, color=nets.CUT, leading=1.0, align="center")


def wants_paper_dice(component: Component, options: PrintOptions) -> bool:
    """A component's own key wins over the run's."""
    wanted = options.paper_dice if component.paper_dice is None else component.paper_dice
    return component.kind == "die" and wanted


def paper_die(compiled: Compiled, item: Item, sticker_width: float) -> Drawing | None:
    """None, with a note, if no solid has its number of faces."""
    from pnp.pieces.folding.dice import draw_paper_die

    rendered = compiled.pieces[item]
    count, panels = len(rendered.faces), rendered.panels
    if count not in CORNERS and 6 % count:
        message = f"{item.name} has {count} faces, so it gets stickers and no paper die"
        hint = "a paper die has 2, 3, 4, 6, 8, 10, 12 or 20 faces"
        compiled.report.note("no-cube", message, item.span, hint)
        return None
    order = sorted(range(count), key=lambda index: item.record["faces"][index]["value"])
    times = 1 if count in CORNERS else 6 // count
    pictures = [panels[str(index + 1)] for index in order for _ in range(times)]
    return draw_paper_die(pictures, sticker_width * TIMES_A_STICKER, partial(_number, compiled))


def _number(compiled: Compiled, text: str, box: Box) -> list[Primitive]:
    shaped = compiled.world.typesetter.text([Phrase(text)], SEAM_STYLE)
    return set_lines(fit(shaped, box.width, box.height), box)
