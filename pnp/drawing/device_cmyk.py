"""How a colour that is given in inks looks on a screen."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from pnp.drawing.color import INK_STEPS, InkColor
from pnp.model.bundled import PRESS_PROFILE

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform


def color_of_inks(inks: Sequence[float]) -> InkColor:
    """Cyan, magenta, yellow and black, each from 0 to 1."""
    from PIL import Image

    pixel = Image.frombytes("CMYK", (1, 1), bytes(round(ink * 255) for ink in inks))
    return InkColor(*_to_screen().apply(pixel).tobytes(), 255, *(round(ink * INK_STEPS) for ink in inks))


@lru_cache(maxsize=1)
def _to_screen() -> ImageCmsTransform:
    from PIL import ImageCms

    intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
    return ImageCms.buildTransform(
        str(PRESS_PROFILE), ImageCms.createProfile("sRGB"), "CMYK", "RGB", intent, flags
    )
