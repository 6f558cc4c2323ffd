"""image: a picture file, which covers its box or is shown whole."""

from __future__ import annotations

from collections.abc import Sequence

from pnp.drawing.color import BLACK, WHITE, Color, Tone
from pnp.drawing.geometry import Box, centered, turned
from pnp.drawing.outlines import rectangle
from pnp.drawing.primitives import Group, Image, Primitive
from pnp.layout.base_elements import Rounded
from pnp.layout.bleed import TOUCH, bled_box
from pnp.layout.finished_pictures import SLIVER, bleed_in, lies_sideways, lost_share
from pnp.layout.framing import MIDDLE, covering, nine_slices, shown_in
from pnp.layout.proportions import FLIP_HELP, FLIPS, flipped, in_proportion, mirror, size_from_other
from pnp.model.diagnostics import Problem
from pnp.model.length import PX, Length
from pnp.model.picture import LEAST_DPI, Picture
from pnp.template.element import Assets, Element, Layouter, Surface
from pnp.template.faults import Fault
from pnp.template.keys import key, keyed
from pnp.template.pictures import PULL_HINT

MOST_CROPPED = 0.25  # Of a photograph, under fit: auto.
CUT_OUT_MARGIN = 0.04


@keyed
class ImageElement(Rounded):
    """One that covers a whole piece is a finished picture, which may have its own bleed."""

    name: str = key("text", "a picture file in the game's folder; empty draws nothing", default="", main=True)
    fit: str | None = key(
        "choice",
        "cover fills the box and crops; contain shows it all; auto crops only a photograph; stretch bends it",
        default=None,
        choices=("cover", "contain", "auto", "stretch"),
    )
    has_bleed: float | None = key(
        "bleed", "the bleed that the picture already has: a length, yes for 1/8 in, or no", default=None
    )
    focus: tuple[Length, Length] | None = key(
        "position",
        "the point of the picture that a crop keeps in the middle, like 30% 20% or top",
        default=None,
    )
    zoom: float = key("factor", "enlarges it round its focus", default=1.0)
    flip: str = key("choice", FLIP_HELP, default="none", choices=tuple(FLIPS))
    grayscale: bool = key("flag", "yes takes its colours away", default=False)
    tint: Color | None = key("color", "its white becomes this colour", default=None)
    slice: tuple[Length, ...] = key(
        "lengths",
        "makes it a frame, whose border is so much of the picture: only the rest stretches",
        default=(),
    )
    slice_width: tuple[float, ...] | None = key(
        "edges", "the width at which that border prints", default=None
    )
    picture: Picture | None = None

    def prepare(self, assets: Assets) -> Element:
        if assets.world.pictures.awaits_pull(self.name):
            predicate = "is a web address, so the picture is left out"
            assets.sink.faults.append(
                Fault("warning", "art-address", self.origin(self.name), predicate, PULL_HINT)
            )
            return self
        if not self.name:
            return self
        picture = assets.world.pictures.find(self.name)
        if self.slice:
            top, right, bottom, left = cuts = self._border(picture)[0]
            if min(cuts) < 0 or max(top + bottom, left + right) >= 1:
                hint = f"it is {picture.width:g} × {picture.height:g} pixels; write it like 40px or 20%"
                raise Problem("wrong-type", f"slice leaves no middle of {self.name}", hint)
            if self.slice_width and min(self.slice_width) < 0:
                raise Problem("wrong-type", "slice_width cannot be negative", "write a length such as 4mm")
        return self.replace(picture=picture)

    def measure(self, layouter: Layouter, axis: int, other: float, scale: float) -> float | None:
        return size_from_other(self, self.picture, axis, other)

    def wanted(self, axis: int, other: float) -> float | None:
        if self.fit != "auto" or self.grow:
            return None
        return in_proportion(self.picture, axis, other) if self.picture else 0.0

    def draw(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        picture, radius, fit, assets = self.picture, self.radius_in(box), self.fit, layouter.assets
        if picture is None or min(box.width, box.height) <= 0:
            return []
        if self.slice:
            fit = "stretch"
        if fit == "auto":
            fit, box = _automatic_fit(picture, box, assets)
        trim, origin = None if radius else surface.trim, self.origin(self.name)
        covers_piece = trim is not None and max(abs(a - b) for a, b in zip(box, trim, strict=True)) < TOUCH
        is_alone = (
            covers_piece and surface.is_only_element and fit is None and not self.focus and self.zoom == 1
        )
        if is_alone and lies_sideways(picture.width, picture.height, box):
            # A back turns the other way, so that it is upright when the card is turned over sideways.
            lying = centered(box.center, box.height, box.width)
            parts = self.draw(layouter, lying, surface._replace(trim=lying))
            return [Group(tuple(parts), turned(-90 if surface.is_back else 90, box.center), origin=origin)]
        if covers_piece:
            box = box.grown(self._own_bleed(picture, box, surface, assets))
        elif trim:
            box = box.grown(self.has_bleed or 0.0)
        if fit == "contain":
            box = box.fitting(picture.width, picture.height)
        elif is_alone:
            self._warn_if_cropped(picture, box, assets)
        color = self.text_style.color if picture.vector else None
        image = Image(picture, box, color=color, origin=origin, finished=covers_piece, tone=self._tone)
        bled = bled_box(box, surface._replace(trim=trim))
        if self.flip != "none":
            bled = mirror(self.flip, box).box(bled)
        parts = flipped(self._framed(image, bled, fit == "stretch"), self.flip, box, origin)
        return [Group(tuple(parts), clip=rectangle(box, radius), origin=origin)] if radius else parts

    @property
    def _tone(self) -> Tone | None:
        if not self.tint and not self.grayscale:
            return None
        return Tone(BLACK, self.tint.over(WHITE) if self.tint else WHITE, self.grayscale)

    def _framed(self, image: Image, bled: Box, is_stretched: bool) -> list[Primitive]:
        picture = image.picture
        if self.slice:
            return [*nine_slices(image, *self._border(picture), bled)]
        focus = MIDDLE
        if self.focus:
            focus = _share_of(self.focus[0], picture.width), _share_of(self.focus[1], picture.height)
        return [shown_in(image, image.box if is_stretched else covering(image, focus, self.zoom), bled)]

    def _border(self, picture: Picture) -> tuple[list[float], Sequence[float]]:
        """A frame's border on each side: its share of the picture, and its width in print."""
        sides = picture.height, picture.width, picture.height, picture.width
        cuts = [_share_of(length, pixels) for length, pixels in zip(self.slice, sides, strict=True)]
        return cuts, self.slice_width or [cut * pixels * PX for cut, pixels in zip(cuts, sides, strict=True)]

    def _own_bleed(self, picture: Picture, trim: Box, surface: Surface, assets: Assets) -> float:
        stated = surface.has_bleed if self.has_bleed is None else self.has_bleed
        if stated is not None:
            return stated
        if bleed := bleed_in(picture.width, picture.height, trim):
            predicate = (
                f"has the size of a piece with {bleed:.3g} mm of bleed, so that much lies outside the cut"
            )
            hint = "has_bleed: yes on its component confirms that; if it has none, write has_bleed: no"
            assets.sink.faults.append(Fault("note", "picture-bleed", self.origin(self.name), predicate, hint))
        return bleed

    def _warn_if_cropped(self, picture: Picture, box: Box, assets: Assets) -> None:
        dpi = min(picture.width / box.width, picture.height / box.height) * 25.4
        lost = lost_share(picture.width, picture.height, box)
        if lost <= SLIVER or (dpi < LEAST_DPI and not picture.vector):  # A blurry one has its own warning.
            return
        side = "width" if picture.width / picture.height > box.width / box.height else "height"
        hint = (
            f"use a picture of {box.width * 300 / 25.4:.0f} × {box.height * 300 / 25.4:.0f} pixels, "
            "or give the piece the picture's shape with size:; if it has bleed, say so with has_bleed:; "
            "an image element with fit: cover accepts the loss"
        )
        predicate = f"loses {lost:.0%} of its {side}"
        assets.sink.faults.append(
            Fault("warning", "cropped-picture", self.origin(self.name), predicate, hint)
        )


def _share_of(length: Length, pixels: float) -> float:
    return length.of(pixels * PX) / (pixels * PX)


def _automatic_fit(picture: Picture, box: Box, assets: Assets) -> tuple[str, Box]:
    """A photograph covers its box, if that costs little. All else is shown whole."""
    lost = lost_share(picture.width, picture.height, box)
    if not picture.vector and lost < 0.002:
        return "cover", box
    if assets.world.pictures.is_cut_out(picture):
        return "contain", box.grown(-CUT_OUT_MARGIN * min(box.width, box.height))
    return "cover" if lost <= MOST_CROPPED else "contain", box
