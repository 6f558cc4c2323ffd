"""The kit's cover: what to print on which paper, what else is needed, how to make it, and the ruler."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, assert_never

from pnp.document.bands import Band, drawing_of
from pnp.document.blocks import Block, Bullets, Heading, Prose, Table
from pnp.document.composer import Composer
from pnp.document.flow import flow
from pnp.document.galley import Galley
from pnp.drawing.color import BLACK
from pnp.drawing.compose import fitted
from pnp.drawing.geometry import Box
from pnp.drawing.lettering import Lettering
from pnp.drawing.outlines import polyline
from pnp.drawing.primitives import Drawing, GlyphRun, Group, Image, Path, Primitive, Slot
from pnp.expr.wording import plain
from pnp.model.game import Item
from pnp.model.printing import PrintOptions
from pnp.model.scalars import show
from pnp.model.worded import as_read
from pnp.model.words import sentences
from pnp.model.words.words import Words
from pnp.pieces.icon_credits import game_icons_in, icon_credit
from pnp.text.lines import fit, set_lines
from pnp.text.markup import Phrase, parse_markup

STOCKS = {"card": sentences.CARD_STOCK, "paper": sentences.PLAIN_PAPER, "label": sentences.LABELS}
PRECUT_STOCKS = {
    "card": sentences.PRECUT_CARDS,
    "paper": sentences.PRECUT_PAPER,
    "label": sentences.PRECUT_LABELS,
}
PRINT_ON = {  # By a run's sides, or for both sides by the edge that they flip on.
    "": sentences.ONE_SIDE,
    "fold": sentences.FOLDED,
    "long": sentences.LONG_EDGE,
    "short": sentences.SHORT_EDGE,
    "blank": sentences.NO_NEED,
}
COLUMNS = (sentences.PAGES_COLUMN, sentences.STOCK_COLUMN, sentences.CONTENTS_COLUMN)
MARGIN, RULER_HEIGHT = 14.0, 13.0
# The picture's and the text's scales, tried in turn until the cover fits one page.
SCALES = ((1.0, 0.92), (1.0, 0.84), (0.85, 0.84), (0.7, 0.84), (0.55, 0.8))


Notices = Sequence[Block]  # What an update or a draft has to say.


class PrintRun(NamedTuple):
    """Neighbouring pages that go through the printer together."""

    first: int
    last: int
    stock: str
    sides: str  # Empty for one side; else duplex, fold, or blank for a page that only keeps the count.
    contents: Sequence[str]
    precut: tuple[float, ...] = ()  # The columns and rows of a pre-cut sheet, and a label's width and height.


class CoverText(NamedTuple):
    head: Drawing | str  # A picture, or a title.
    runs: Sequence[PrintRun]
    copies: Mapping[Item, int]
    steps: Sequence[str]  # How to assemble what is in this kit.
    notices: Notices = ()
    icons: Collection[str] = ()  # To credit, besides those on the cover itself.


def draw_cover(composer: Composer, text: CoverText, options: PrintOptions) -> list[Drawing]:
    width, height = options.page
    margin = max(MARGIN, options.margin + 4)
    area = Box(margin, margin, width - 2 * margin, height - 2 * margin - RULER_HEIGHT - 3)
    # Words on the pictured pieces are shapes, so that a search of the kit finds each piece where it is cut.
    banner = text.head if isinstance(text.head, Drawing) else Drawing(1.0, 1e-6)
    icons = {*text.icons, *game_icons_in([banner])}
    banner = Drawing(banner.width, banner.height, _with_outlined_pieces(banner.children, Lettering()))
    blocks = _blocks(composer, text, options)
    for picture, words in SCALES:
        galley = Galley(composer, area.height, words)
        tall = min(area.width * banner.height / banner.width, area.height / 2) * picture
        top = Band(tall, (fitted(banner, Box(0, 0, area.width, tall)),))
        bands = galley.bands(blocks, area.width, gap=1.6)
        if credit := icon_credit(icons | game_icons_in([drawing_of(bands)]), composer.words):
            span = composer.game.span
            credits: list[Block] = [
                Heading([Phrase(composer.words.say(sentences.CREDITS))], span, 2),
                Prose([Phrase(credit)], span),
            ]
            bands = galley.bands([*blocks, *credits], area.width, gap=1.6)
        leaves = flow([top, *bands], area)
        if len(leaves) == 1:
            break
    if text.runs:
        leaves[0].parts += _ruler(composer, Box(area.x, area.bottom + 3, area.width, RULER_HEIGHT))
    return [Drawing(width, height, tuple(leaf.parts)) for leaf in leaves]


def _with_outlined_pieces(parts: tuple[Primitive, ...], lettering: Lettering) -> tuple[Primitive, ...]:
    def outlined(part: Primitive) -> Primitive:
        match part:
            case Group():
                return part._replace(children=tuple(map(outlined, part.children)))
            case Drawing():
                return lettering.outlined(part)
            case Path() | GlyphRun() | Image() | Slot():
                return part
            case _:
                assert_never(part)

    return tuple(map(outlined, parts))


def _blocks(composer: Composer, text: CoverText, options: PrintOptions) -> list[Block]:
    span, say = composer.game.span, composer.words.say

    def prose(words: str) -> Prose:
        return Prose(parse_markup(words), span)

    rows = [list(map(say, COLUMNS))]
    for run in text.runs:
        pages = f"{run.first}\u2060–\u2060{run.last}" if run.last > run.first else str(run.first)
        contents = " · ".join(run.contents) or say(sentences.BLANK_PAGE)
        rows.append(
            [f"**{composer.direction.figures(pages)}**", _print_on(run, options, composer.words), contents]
        )
    blocks: list[Block] = [Heading(parse_markup(text.head), span)] if isinstance(text.head, str) else []
    if text.runs:
        blocks += [
            Heading([Phrase(say(sentences.PRINT_HEADING))], span, 2),
            Table([list(map(prose, row)) for row in rows]),
        ]
    blocks += text.notices
    listed = {item.first or item for item in text.copies}
    components = [c for c in composer.game.components if not listed.isdisjoint(c.items)]
    supplies = [
        Prose(parse_markup(_supply(text.copies[item], item, composer)), item.span)
        for component in components
        for item in component.items
        if component.kind == "supply" and item in text.copies
    ]
    if supplies:
        blocks += [
            Heading([Phrase(say(sentences.SUPPLIES_HEADING))], span, 2),
            Bullets([[entry] for entry in supplies]),
        ]
    if not text.runs:
        return blocks
    size = say(sentences.ACTUAL_SIZE, paper=options.paper_title)
    notes = [Prose(parse_markup(f"**{c.title}.** {c.note}"), c.span) for c in components if c.note]
    steps = [prose(size), *map(prose, text.steps), *notes]
    return [
        *blocks,
        Heading([Phrase(say(sentences.STEPS_HEADING))], span, 2),
        Bullets([[step] for step in steps], 1),
    ]


def _print_on(run: PrintRun, options: PrintOptions, words: Words) -> str:
    stock = words.say(STOCKS[run.stock])
    if run.precut:
        columns, rows, width, height = (words.decimal(f"{round(number, 1):g}") for number in run.precut)
        stock = words.say(PRECUT_STOCKS[run.stock], columns=columns, rows=rows, width=width, height=height)
    return words.say(PRINT_ON[options.flip if run.sides == "duplex" else run.sides], stock=stock)


def _supply(count: int, item: Item, composer: Composer) -> str:
    icon = show(item.record["icon"]) if "icon" in item.record else ""
    is_drawn = bool(icon.replace("-", "_").isidentifier() and composer.icon(icon, BLACK))
    shown = ("name", "color", "icon") if is_drawn else ("name", "color")
    fields = composer.world.evaluator.helpers["other_fields"](item.record, *shown)
    notes = [
        ("" if f["key"] in ("text", "note") else f"{plain(as_read(f['label']))}: ")
        + as_read(show(f["value"]))
        for f in fields
    ]
    sign = f":{icon}: " if is_drawn else ""
    return f"{sign}**{count} × {item.name}**" + (f": {'; '.join(notes)}" if notes else "")


def _ruler(composer: Composer, box: Box) -> list[Primitive]:
    style = composer.theme.style("caption")._replace(italic=False, size=2.3, align="center")
    centimetres = min(10, int(box.width / 10) - 1)
    middle = box.y + box.height / 2
    ticks = [
        (mm, -(3.0 if mm % 10 == 0 else 2.0 if mm % 5 == 0 else 1.2)) for mm in range(centimetres * 10 + 1)
    ]
    inches = int(centimetres * 10 / 25.4 + 0.1)
    ticks_in = [
        (n * 25.4 / 8, 3.0 if n % 8 == 0 else 2.0 if n % 4 == 0 else 1.2) for n in range(inches * 8 + 1)
    ]
    x = box.center[0] - centimetres * 5
    steps = [polyline([(x + at, middle), (x + at, middle + reach)]) for at, reach in (*ticks, *ticks_in)]
    steps.append(polyline([(x, middle), (x + max(centimetres * 10, inches * 25.4), middle)]))
    parts: list[Primitive] = [
        Path(tuple(step for line in steps for step in line), None, composer.theme.body.color, 0.15)
    ]
    say = composer.words.say
    labels = [(n * 10.0, -4.8, str(n * 10)) for n in range(centimetres)]
    labels.append((centimetres * 10.0, -4.8, say(sentences.MILLIMETRES, length=centimetres * 10)))
    labels += [(n * 25.4, 4.8, str(n)) for n in range(inches)]
    labels.append((inches * 25.4, 4.8, say(sentences.INCHES, length=inches)))
    for at, offset, label in labels:
        spot = Box(x + at - 6, middle + offset - 2, 12, 4)
        parts += set_lines(fit(composer.text([Phrase(label)], style), 12, 4), spot)
    return parts
