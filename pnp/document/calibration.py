"""A two-sided sheet from which the owner of a printer reads how far it shifts the backs."""

from __future__ import annotations

from pnp.drawing.color import BLACK
from pnp.drawing.geometry import Box, Point, centered, moved
from pnp.drawing.outlines import polyline
from pnp.drawing.primitives import Drawing, Group, Page, Path, Primitive
from pnp.model.length import PT
from pnp.model.printing import PrintOptions
from pnp.text.fonts import FontLibrary
from pnp.text.lines import fit, set_lines
from pnp.text.markup import parse_markup
from pnp.text.paragraphs import Typesetter
from pnp.text.shaping import Shaper
from pnp.text.style import Style

RANGE = 10  # Millimetres each way.
FRONT = """**Calibration: the front**

Print both pages on one sheet, at **actual size**, flipped on the **{flip} edge**. Use the paper and \
the settings that you will use for the cards.

Then turn the sheet over."""
BACK = """**Calibration: the back**

Hold this side toward you, with a lamp or a window behind it. The lines on the front show through. \
Read **X** where the upright line crosses its scale, and **Y** where the level line crosses the other. \
The ticks are half a millimetre apart."""
AFTER = """X = ________      Y = ________

Build with **--back-offset=X,Y**, for example --back-offset=1.5,-0.5. To try your numbers first, give \
the same flag to pnp calibrate: both lines should then cross at 0."""
APPLIED = "This sheet has an offset of {:g},{:g} already: add what you read to that."


def draw_calibration(options: PrintOptions) -> list[Page]:
    """The front's cross is at the centre, which stays in place however the sheet is flipped."""
    width, height = options.page
    x, y, reach = width / 2, height / 2, min(width / 2 - options.margin, height / 5)
    typesetter = Typesetter(Shaper(FontLibrary()))

    def write(text: str, box: Box, points: float = 12) -> list[Primitive]:
        style = Style(size=points * PT, min_size=3 * PT, align="center")
        return set_lines(fit(typesetter.text(parse_markup(text), style), box.width, box.height), box)

    side = max(options.margin + 3, width / 8)
    above = Box(side, options.margin + 2, width - 2 * side, y - reach - options.margin - 4)
    cross = _lines([[(x - reach, y), (x + reach, y)], [(x, y - reach), (x, y + reach)]], 0.3)
    back = [*write(BACK, above), *write(AFTER, above._replace(y=y + reach + 2))]
    away = reach * 0.6
    for half in range(-2 * RANGE, 2 * RANGE + 1):
        at, tick = half / 2, 5.0 if half % 10 == 0 else 3.2 if half % 2 == 0 else 1.8
        ticks = [
            [(x + at, y - away), (x + at, y - away + tick)],
            [(x - away, y + at), (x - away + tick, y + at)],
        ]
        back.append(_lines(ticks, 0.12))
        if half % 10 == 0:
            back += write(f"{at:g}", centered((x + at, y - away - 2.5), 6, 4), 8)
            back += write(f"{at:g}", centered((x - away - 3.5, y + at), 6, 4), 8)
    back += write("**X**", centered((x + RANGE + 7, y - away + 2), 8, 8), 16)
    back += write("**Y**", centered((x - away + 2, y + RANGE + 7), 8, 8), 16)
    if any(options.back_offset):
        back += write(APPLIED.format(*options.back_offset), above._replace(y=y + reach - 6, height=6), 10)
    front = Drawing(width, height, (*write(FRONT.format(flip=options.flip), above), cross))
    return [Page(front), Page(Drawing(width, height, (Group(tuple(back), moved(*options.back_offset)),)))]


def _lines(lines: list[list[Point]], width: float) -> Path:
    return Path(tuple(step for line in lines for step in polyline(line)), None, BLACK, width)
