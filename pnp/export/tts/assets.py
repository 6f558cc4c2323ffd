"""The images of a save, each named by its content, so that the game's cache never hides an edit."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from pnp.drawing.compose import framed
from pnp.drawing.primitives import Drawing
from pnp.drawing.shapes import cut_out
from pnp.export.card_sheets import MOST_PIXELS, SheetGrid, cell_size
from pnp.export.tts import constants
from pnp.export.tts.die_textures import die_texture
from pnp.model.content import Content, Spool, checksum
from pnp.model.shape import Shape
from pnp.paint.png import Raster, encode_all, rasterize

CARD_PIXELS, PIXELS_PER_MM = 585, 9.2  # A poker card is 585 pixels across, and no card is fewer.
TILE_PIXELS, TOKEN_PIXELS = 256, 512
FIRST_KEY, KEYS = 1000, 90_000


class Asset:
    """An image to be made. It has its `name` once it is."""

    name = ""

    def __init__(self, stem: str, rasters: Sequence[Raster], grid: SheetGrid | None = None) -> None:
        self.stem, self.rasters, self.grid = stem, rasters, grid


class CardSheet(NamedTuple):
    key: int
    grid: SheetGrid
    faces: Asset
    backs: Asset


class AssetFiles:
    def __init__(self) -> None:
        self._assets: dict[object, Asset] = {}
        self._keys: set[int] = set()

    def _asset(self, stem: str, rasters: Sequence[Raster], grid: SheetGrid | None = None) -> Asset:
        return self._assets.setdefault((*rasters, grid), Asset(stem, rasters, grid))

    def picture(self, stem: str, raster: Raster) -> Asset:
        return self._asset(stem, [raster])

    def tile(self, stem: str, drawing: Drawing, size: tuple[float, float], turn: int) -> Asset:
        scale = min(max(PIXELS_PER_MM, TILE_PIXELS / min(size)), MOST_PIXELS / max(size))
        if (drawing, size) not in self._assets:
            self._assets[drawing, size] = Asset(stem, [Raster.at(framed(drawing, *size, turn), scale * 25.4)])
        return self._assets[drawing, size]

    def token(self, stem: str, drawing: Drawing, shape: Shape, side: float) -> Asset:
        """Square, so that its size on the table does not depend on how the game treats other proportions."""
        scale = min(max(PIXELS_PER_MM, TOKEN_PIXELS / side), MOST_PIXELS / side)
        if (drawing, shape) not in self._assets:
            image = framed(cut_out(drawing, shape), side, side)
            self._assets[drawing, shape] = Asset(stem, [Raster.at(image, scale * 25.4, transparent=True)])
        return self._assets[drawing, shape]

    def die(self, stem: str, faces: tuple[Drawing, ...], fills_square: bool) -> Asset:
        if faces not in self._assets:
            texture = Raster(die_texture(faces, fills_square), constants.DIE_PIXELS, constants.DIE_PIXELS)
            self._assets[faces] = Asset(stem, [texture])
        return self._assets[faces]

    def card_sheets(
        self, stem: str, cards: Sequence[tuple[Drawing, Drawing]]
    ) -> Iterator[tuple[CardSheet, int]]:
        """For each card of one size, given as its face and its back: its sheet, and its cell there."""
        width, height = sorted(cards[0][0].box[2:])
        turn = constants.SIDEWAYS_TURN if cards[0][0].width > cards[0][0].height else 0
        largest = SheetGrid.largest(cell_size(width, height, CARD_PIXELS, PIXELS_PER_MM))
        upright = {
            side: Raster(framed(side, width, height, turn), *largest.cell) for card in cards for side in card
        }
        for start in range(0, len(cards), largest.capacity):
            faces, backs = zip(*cards[start : start + largest.capacity], strict=True)
            grid = largest.cut_down(len(faces))
            front = self._asset(stem, [upright[face] for face in faces], grid)
            if len(set(backs)) > 1:
                back = self._asset(f"{stem}-backs", [upright[back] for back in backs], grid)
            else:
                back = self.picture(f"{stem}-back", upright[backs[0]])
            sheet = CardSheet(self._key(f"{stem}{start}"), grid, front, back)
            yield from ((sheet, cell) for cell in range(len(faces)))

    def _key(self, name: str) -> int:
        """From the name, so that games which meet on one table are unlikely to share one."""
        key = FIRST_KEY + int(hashlib.sha256(name.encode()).hexdigest(), 16) % KEYS
        while key in self._keys:
            key += 1
        self._keys.add(key)
        return key

    @property
    def drawings(self) -> list[Drawing]:
        return [raster.drawing for asset in self._assets.values() for raster in asset.rasters]

    def painted(self, progress: Callable[[int, int], None]) -> dict[str, Content]:
        assets, spool = list(self._assets.values()), Spool()
        files: dict[str, Content] = {}
        pixels = rasterize([raster for asset in assets for raster in asset.rasters])

        def image(asset: Asset) -> Image.Image:
            return asset.grid.pasted(next(pixels) for _ in asset.rasters) if asset.grid else next(pixels)

        for done, (asset, data) in enumerate(
            zip(assets, encode_all((image(a), None) for a in assets), strict=True)
        ):
            progress(done, len(assets))
            asset.name = content_name(asset.stem, data, "png")
            files[asset.name] = spool.add(data)
        return files


def content_name(stem: str, data: Content, suffix: str) -> str:
    return f"assets/{stem}-{checksum(data)[:12]}.{suffix}"
