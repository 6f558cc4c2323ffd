import pytest
from PIL import ImageChops
from readback import Pdf

from pnp.drawing.color import BLACK, Color
from pnp.drawing.compose import framed
from pnp.drawing.geometry import Box, moved, turned
from pnp.drawing.outlines import polyline, rectangle
from pnp.drawing.primitives import Drawing, Group, Page, Path
from pnp.drawing.walks import walk
from pnp.impose.sheet import Batch, Piece
from pnp.impose.tile_captions import tile_map
from pnp.impose.tiles import tile_sheets
from pnp.model.content import chunks
from pnp.model.printing import MOST_BLEED, PrintOptions
from pnp.paint.pdf import paint_pdf


def tiles(front, back=None):
    piece = Piece(front, back, "board")
    return list(tile_sheets(piece, Batch([piece], may_tile=True), PrintOptions()))


def squares(count):
    boxes = [Box(20 * x, 20 * y, 18, 18) for x in range(count) for y in range(count)]
    return Drawing(20 * count, 20 * count, tuple(Group((Path(rectangle(box), BLACK),)) for box in boxes))


def paths(drawing):
    return [part for part, _ in walk(drawing.children) if type(part) is Path]


def test_a_tile_holds_only_its_own_share_of_a_board():
    sheets = tiles(squares(60))
    assert len(sheets) > 30
    assert sum(len(paths(sheet.placements[0].drawing)) for sheet in sheets) < 1.5 * 60 * 60


def test_the_map_does_not_grow_with_the_board():
    sheets = tiles(Drawing(10_000, 10_000))
    assert len(sheets) > 2000
    assert sum(len(path.outline) for path in tile_map(sheets[0].tile, Box(0, 0, 30, 10), None)) < 20


def test_a_long_path_is_stored_once_for_all_tiles():
    zigzag = Path(polyline((x, 600 * (x % 2)) for x in range(600)), None, BLACK)
    shown = [sheet.placements[0].drawing for sheet in tiles(Drawing(600, 600, (zigzag,)))]
    assert len({part for drawing in shown for part, _ in walk(drawing.children)}) == 1


@pytest.mark.parametrize("size", [(500, 400), (8, 700), (700, 10)])
def test_each_tile_looks_as_that_part_of_the_whole_does(size):
    red, (width, height) = Color(255, 0, 0), size
    inner = Drawing(20, 20, (Path(rectangle(Box(-3, -3, 26, 26)), red),))
    parts = [Path(polyline((x * width / 80, height * (x % 2)) for x in range(81)), None, BLACK, 0.5)]
    for step in range(0, 700, 23):
        spike = Path(polyline([(step, 0), (step + 30, 4), (step, 8)]), None, red, 5)
        parts += [Group((spike,), moved(0, step * 0.7)), Group((inner,), moved(width - step, step))]
        parts.append(Group((Group((spike,), moved(0, 0, 1.5)),), turned(70, (0, 0))))
    front, back = Drawing(*size, tuple(parts)), Drawing(*size, tuple(parts[::-2]))
    pairs = []
    for sheet in tiles(front, back):
        window, piece = sheet.tile.window, sheet.placements[0].piece
        for tile, whole, x in ((piece.front, front, window.x), (piece.back, back, width - window.right)):
            uncut = Drawing(tile.width, tile.height, (Group(whole.children, moved(-x, -window.y)),))
            room = tile.box.grown(MOST_BLEED)
            pairs += [Page(framed(drawing, room.width, room.height)) for drawing in (tile, uncut)]
    pdf = Pdf(b"".join(chunks(paint_pdf(pairs))))
    for page in range(1, len(pdf), 2):
        difference = ImageChops.difference(pdf.image(page, 30), pdf.image(page + 1, 30))
        assert difference.convert("L").getextrema()[1] < 30
