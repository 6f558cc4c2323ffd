"""The products of the shops that take pictures, and which of them suits a piece."""

from __future__ import annotations

from math import log
from typing import NamedTuple

from pnp.model.game import Component, Item

DPI, INCH = 300, 25.4
TOLERANCE = 0.3  # Millimetres by which a piece may differ from a product.
HEX_TOLERANCE = 1.0  # The shop's figures for hexagons are rounded.
MOST_GROWTH = 1.25
# A smaller board would lose what its layout places by millimetres.
MOST_SHRINKING = {"card": 0.88, "token": 0.88, "die": 0.87, "board": 0.97}
SHRINKING_COST = 2.0  # Against growing, since text may no longer fit.
CARDS, PUNCHED, DICE = ("card",), ("token", "board"), ("die",)

Size = tuple[float, float]


class Product(NamedTuple):
    name: str
    size: Size  # In millimetres, and the same way up as its picture.
    pixels: tuple[int, int]
    kinds: tuple[str, ...] = CARDS
    shape: str = "rect"
    faces: int = 0  # For a die that is made whole.


class Shop(NamedTuple):
    name: str
    products: tuple[Product, ...]

    @property
    def kinds(self) -> set[str]:
        return {kind for product in self.products for kind in product.kinds}


def _inches(width: float, height: float) -> Size:
    return round(width * INCH, 3), round(height * INCH, 3)


def _series(
    bleed_pixels: int, sizes: dict[str, Size], kinds: tuple[str, ...] = CARDS, shape: str = "rect"
) -> list[Product]:
    """From sizes in inches."""
    return [
        Product(
            name, _inches(w, h), (round(w * DPI) + bleed_pixels, round(h * DPI) + bleed_pixels), kinds, shape
        )
        for name, (w, h) in sizes.items()
    ]


def _squares(noun: str, **sides: float) -> dict[str, Size]:
    return {f"{name} {noun}": (side, side) for name, side in sides.items()}


BOTH_SHOPS = {
    "poker": (2.5, 3.5),
    "bridge": (2.25, 3.5),
    "mini": (1.75, 2.5),
    "micro": (1.25, 1.75),
    "tarot": (2.75, 4.75),
    "domino": (1.75, 3.5),
    "business": (2.0, 3.5),
}
BOARDS: dict[str, Size] = {
    "small square board": (4, 4),
    "quarter board": (5, 5),
    "square board": (8, 8),
    "large square board": (10, 10),
    "sliver board": (2, 8),
    "strip board": (2, 10),
    "domino board": (4, 8),
    "skinny board": (4, 10),
    "half board": (5, 10),
    "accordion board": (8, 16),
    "bi-fold board": (9, 18),
    "medium six-fold board": (16, 16),
    "quad-fold board": (18, 18),
    "large quad-fold board": (20, 20),
    "six-fold board": (27, 18),
}
GAME_CRAFTER = (
    *_series(75, BOTH_SHOPS),
    *_series(
        75, {"jumbo": (3.5, 5.5), "square": (3.5, 3.5), "small square": (2.5, 2.5), "divider": (3, 3.5)}
    ),
    Product("euro poker", (63.0, 88.0), (825, 1125)),
    Product("euro square", (70.0, 70.0), (900, 900)),
    Product("US game", (56.0, 87.0), (750, 1125)),
    Product("mint tin", (52.0, 87.0), (750, 1125)),
    Product("circle", _inches(3.5, 3.5), (1125, 1125), shape="round"),
    Product("hex", _inches(3.75, 3.25), (1200, 1050), shape="hex"),
    *_series(75, _squares("square chit", small=0.5, medium=0.75, large=1), PUNCHED),
    *_series(75, _squares("circle chit", small=0.5, medium=0.75, large=1), PUNCHED, "round"),
    *_series(75, _squares("square tile", mini=1.25, small=2, medium=2.5, large=3.5), PUNCHED),
    *_series(75, _squares("circle tile", mini=1.25), PUNCHED, "round"),
    Product("mini hex tile", _inches(1.25, 1.08), (450, 450), PUNCHED, "hex"),
    Product("small hex tile", _inches(2, 1.75), (675, 600), PUNCHED, "hex"),
    Product("medium hex tile", _inches(2.5, 2.2), (825, 750), PUNCHED, "hex"),
    Product("large hex tile", _inches(3.75, 3.25), (1200, 1050), PUNCHED, "hex"),
    *_series(75, BOARDS, PUNCHED),
    # The die is 16 mm, and pnp lays out a face of such a die at 14 mm.
    Product("custom d6", (14.0, 14.0), (180, 180), DICE, faces=6),
    Product("dice sticker", _inches(0.5, 0.5), (188, 188), DICE),
)
PLAYING_CARDS = (
    *_series(72, {**BOTH_SHOPS, "large": (3.5, 5.75)}),
    Product("63 x 88 mm", (63.0, 88.0), (816, 1110)),
)
SHOPS = {"tgc": Shop("The Game Crafter", GAME_CRAFTER), "mpc": Shop("MakePlayingCards", PLAYING_CARDS)}


def nearest_product(shop: Shop, kind: str, item: Item) -> Product | None:
    """Of those with the item's kind and shape. None if there are none."""
    faces = len(item.fields.get("faces", ())) if kind == "die" else 0
    is_oval = item.shape.name == "round" and abs(item.size[0] - item.size[1]) > TOLERANCE
    suited = [
        product
        for product in shop.products
        if kind in product.kinds and product.shape == item.shape.name and not is_oval
        if not product.faces or (faces and product.faces % faces == 0)
    ]

    def rank(product: Product) -> tuple[bool, bool, float]:
        changes = [log(ratio) for ratio in _ratios(product, item)]
        cost = sum(max(change, -change * SHRINKING_COST) for change in changes)
        return not is_same_size(product, item), not is_near(product, kind, item), cost

    return min(suited, key=rank, default=None)


def size_for(product: Product, item: Item) -> Size:
    """The product's size, the same way up as the item."""
    short, long = sorted(product.size)
    return (long, short) if item.size[0] > item.size[1] else (short, long)


def is_same_size(product: Product, item: Item) -> bool:
    tolerance = HEX_TOLERANCE if product.shape == "hex" else TOLERANCE
    return all(abs(a - b) <= tolerance for a, b in zip(size_for(product, item), item.size, strict=True))


def is_near(product: Product, kind: str, item: Item) -> bool:
    return all(MOST_SHRINKING[kind] <= ratio <= MOST_GROWTH for ratio in _ratios(product, item))


def can_resize(component: Component) -> bool:
    """Tiles of several sizes are made to fit each other, so none of them may change alone."""
    return component.kind == "card" or len({item.size for item in component.items}) == 1


def _ratios(product: Product, item: Item) -> list[float]:
    return [new / old for new, old in zip(size_for(product, item), item.size, strict=True)]


def in_mm(size: tuple[float, ...], times: str = "×") -> str:
    return f" {times} ".join(f"{round(side, 2):g}" for side in size)
