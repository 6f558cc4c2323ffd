"""The colour that shows at a point of a scene, through its art, gradients, masks and blends."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import assert_never

from pnp.checks.scene import Area, Effects, Scene
from pnp.drawing.bounds import bounds_of
from pnp.drawing.color import BLACK, CLEAR, Color
from pnp.drawing.effects import Blur, Curve, Fade, Gradient, Shadow
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Drawing, Image, Mask, Path, Texture
from pnp.template.pictures import Pictures

RECENT_DRAWINGS = 128


def _hard_light(ground: float, own: float) -> float:
    return 2 * ground * own if own <= 0.5 else 1 - 2 * (1 - ground) * (1 - own)


# Each gives a channel from the ground's and the part's own, all from 0 to 1.
BLENDS: dict[str, Callable[[float, float], float]] = {
    "multiply": lambda ground, own: ground * own,
    "screen": lambda ground, own: ground + own - ground * own,
    "overlay": lambda ground, own: _hard_light(own, ground),
    "darken": min,
    "lighten": max,
    "color-dodge": lambda ground, own: min(ground / max(1 - own, 1e-6), 1.0),
    "color-burn": lambda ground, own: 1 - min((1 - ground) / max(own, 1e-6), 1.0),
    "hard-light": _hard_light,
    "soft-light": lambda ground, own: (1 - 2 * own) * ground**2 + 2 * own * ground,
    "difference": lambda ground, own: abs(ground - own),
    "exclusion": lambda ground, own: ground + own - 2 * ground * own,
    # These three keep the ground's lightness, which is all that contrast depends on.
    **dict.fromkeys(("hue", "saturation", "color"), lambda ground, own: ground),
}


def blend_in(effects: Effects) -> str:
    return _blend_and_group(effects)[0]


def _blend_and_group(effects: Effects) -> tuple[str, object | None]:
    """The group is an entry of `effects`. All parts of one group have the very same entry."""
    for entry in effects:
        effect, _ = entry
        if isinstance(effect, Fade) and effect.blend != "normal":
            return effect.blend, entry
    return "normal", None


def laid_on(ground: Color, color: Color, blend: str = "normal") -> Color:
    if blend in BLENDS and ground.alpha:
        red, green, blue = (round(255 * BLENDS[blend](ground[n] / 255, color[n] / 255)) for n in range(3))
        color = Color(red, green, blue, color.alpha)
    if color.alpha == 255 or not ground.alpha:
        return color
    alpha = color.alpha + ground.alpha * (255 - color.alpha) / 255
    return color.opaque.mixed(ground.opaque, color.alpha / alpha)._replace(alpha=round(alpha))


class Eyedropper:
    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures
        self._scene_of = lru_cache(RECENT_DRAWINGS)(_scene_of)

    def color_among(self, areas: Sequence[Area], x: float, y: float, ground: Color) -> Color:
        """`areas` are in painting order."""
        layers: list[tuple[Color, str]] = []
        group_above = None
        for area in reversed(areas):
            if area.shows_at(x, y):
                color = self.color_of(area, x, y)
                blend, group = _blend_and_group(area.effects)
                if group and group is group_above:  # A group is painted first, and then blended as a whole.
                    color = laid_on(color, layers.pop()[0])
                group_above = group
                layers.append((color, blend))
                if color.alpha == 255 and blend == "normal":
                    break
        for color, blend in reversed(layers):
            ground = laid_on(ground, color, blend)
        return ground

    def color_of(self, area: Area, x: float, y: float) -> Color:
        """At a point where the area shows."""
        match area.part:
            case Path():
                color = area.part.fill or CLEAR
            case Image():
                color = self._in_image(area.part, *area.at.undo(x, y))
            case Drawing():
                color = self._in_drawing(area.part, *area.at.undo(x, y))
            case _:
                assert_never(area.part)
        return self.through(area.effects, color, x, y) if area.effects else color

    def through(self, effects: Effects, color: Color, x: float, y: float) -> Color:
        """What the effects make of a part's own colour at a point."""
        for effect, at in effects:
            match effect:
                case Gradient():
                    color = effect.color_at(*at.undo(x, y)).faded(color.alpha / 255)
                case Texture():
                    color = self._in_drawing(effect.drawing, *at.undo(x, y)).faded(color.alpha / 255)
                case Fade():
                    color = color.faded(effect.opacity)
                case Mask():
                    color = color.faded(
                        self._in_drawing(effect.drawing, *at.undo(x, y)).over(BLACK).green / 255
                    )
                case Shadow() | Blur() | Curve():
                    pass
                case _:
                    assert_never(effect)
        return color

    def _in_image(self, image: Image, x: float, y: float) -> Color:
        box, crop = image.box, image.crop
        across, down = (
            crop.x + crop.width * (x - box.x) / box.width,
            crop.y + crop.height * (y - box.y) / box.height,
        )
        color = self._pictures.color_at(image.picture, across, down, image.color)
        return image.tone.applied(color) if image.tone else color

    def _in_drawing(self, drawing: Drawing, x: float, y: float) -> Color:
        return self.color_among(self._scene_of(drawing).area_index.near(Box(x, y, 0.0, 0.0)), x, y, CLEAR)


def _scene_of(drawing: Drawing) -> Scene:
    return Scene(drawing.children, bounds_of(drawing.children, exact=False) or drawing.box)
