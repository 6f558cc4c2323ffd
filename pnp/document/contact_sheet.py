"""Pages of icons, each over its name, to choose from."""

from __future__ import annotations

from collections.abc import Mapping

from pnp.drawing.color import Color
from pnp.drawing.compose import fitted
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Drawing, Page, Primitive
from pnp.model.length import PT
from pnp.model.words.words import Words
from pnp.pieces.icon_credits import game_icons_in, icon_credit
from pnp.text.fonts import FontLibrary
from pnp.text.lines import fit, set_lines
from pnp.text.markup import Phrase
from pnp.text.paragraphs import Typesetter
from pnp.text.shaping import Shaper
from pnp.text.style import Style

MARGIN, HEAD, FOOT = 12.0, 13.0, 11.0
CELL_WIDTH, CELL_HEIGHT, ICON, NAME_HEIGHT = 30.0, 27.5, 18.0, 8.0
TITLE = Style(size=16 * PT, min_size=4 * PT, bold=True)
NAME = Style(size=8 * PT, min_size=4 * PT, align="center", valign="top")
CREDIT = Style(size=8 * PT, min_size=4 * PT, color=Color(95, 95, 95), valign="bottom")
LONGEST_LINE = 32  # Letters of a name that stay legible on one line.


def draw_contact_sheet(
    title: str, icons: Mapping[str, Drawing], size: tuple[float, float], fonts: FontLibrary
) -> list[Page]:
    """Each page credits the icons that are on it."""
    typesetter = Typesetter(Shaper(fonts))

    def write(text: str, style: Style, box: Box) -> list[Primitive]:
        return set_lines(fit(typesetter.text([Phrase(text)], style), box.width, box.height), box)

    page = Box(0, 0, *size).grown(-MARGIN)
    columns, rows = int(page.width / CELL_WIDTH), int((page.height - HEAD - FOOT) / CELL_HEIGHT)
    names, width = list(icons), page.width / columns
    batches = [names[start : start + columns * rows] for start in range(0, len(names), columns * rows)]
    pages = []
    for number, batch in enumerate(batches, 1):
        heading = f"{title} ({number} of {len(batches)})" if len(batches) > 1 else title
        parts = write(heading, TITLE, page._replace(height=HEAD - 4))
        for index, name in enumerate(batch):
            row, column = divmod(index, columns)
            x, y = page.x + column * width, page.y + HEAD + row * CELL_HEIGHT
            parts.append(fitted(icons[name], Box(x, y, width, ICON)))
            parts += write(_on_two_lines(name), NAME, Box(x + 0.7, y + ICON + 1, width - 1.4, NAME_HEIGHT))
        if credit := icon_credit(game_icons_in(icons[name] for name in batch), Words()):
            parts += write(credit, CREDIT, page._replace(y=page.bottom - FOOT, height=FOOT))
        pages.append(Page(Drawing(*size, tuple(parts))))
    return pages


def _on_two_lines(name: str) -> str:
    """A very long name breaks after the underscore that is nearest its middle."""
    breaks = [place for place, sign in enumerate(name, 1) if sign == "_"]
    if len(name) <= LONGEST_LINE or not breaks:
        return name
    place = min(breaks, key=lambda place: abs(place - len(name) / 2))
    return f"{name[:place]}\n{name[place:]}"
