"""Screen colours to the four inks. Flat colours and pixels take one way, so that they match."""

from __future__ import annotations

import io
from collections.abc import Iterable, Sequence
from math import hypot
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageCms

from pnp.drawing.color import Color, InkColor
from pnp.model.bundled import PRESS_PROFILE
from pnp.model.diagnostics import UsageError

Levels = NDArray[np.uint8]  # A row for each colour: three levels of light or four of ink, up to 255.
Inks = tuple[float, ...]  # Cyan, magenta, yellow and black, from 0 to 1.

INK_LIMIT = 240  # The most that the four inks add up to, in percent.
LARGEST_PROFILE = 32 * 2**20
BAND = 500_000  # Pixels that are converted at once.
EXACT_REACH = 48.0  # How near to a colour given in CMYK a pixel must be to lean to its inks, in levels.
MOST_EXACT = 32
BLACK_BELOW, PALE_ABOVE = 56, 190  # Levels of grey.
# Text is grey if its levels are no further apart than this. A dark colour hides more of a hue.
GREY_SPREAD = ((0, BLACK_BELOW, BLACK_BELOW + 16, PALE_ABOVE - 30, PALE_ABOVE), (36, 36, 24, 24, 4))
GREY_FADE = 8
ASK = "ask the shop for its CMYK profile, or leave out --profile to use the SWOP one that comes with pnp"


class Press:
    def __init__(self, profile: Path | None = None, ink_limit: int = INK_LIMIT) -> None:
        self.ink_limit, self.is_default = ink_limit, profile is None
        self.profile = _read_profile(profile or PRESS_PROFILE)
        try:
            press, screen = ImageCms.ImageCmsProfile(io.BytesIO(self.profile)), ImageCms.createProfile("sRGB")
            _require_press_profile(press, profile)
            intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
            self._to_inks = ImageCms.buildTransform(screen, press, "RGB", "CMYK", intent, flags)
            self._to_screen = ImageCms.buildTransform(press, screen, "CMYK", "RGB", intent, flags)
            self.name = (press.profile.profile_description or "").strip() or "The shop's profile"
        except (OSError, ValueError, ImageCms.PyCMSError):
            raise UsageError(f"--profile {profile} is damaged, or is no ICC profile\n  hint: {ASK}") from None
        self._black_for_grey = self._black_ramp()
        self._known: dict[tuple[Color, bool], Inks] = {}

    def inks(self, color: Color, is_text: bool = False) -> Inks:
        if (color, is_text) not in self._known:
            if isinstance(color, InkColor):
                inks = _exact_within(color.inks, self.ink_limit / 100)
            else:
                levels = self.separate(np.array([color[:3]], np.uint8), is_text=is_text)
                inks = tuple(level / 255 for level in levels[0].tolist())
            self._known[color, is_text] = inks
        return self._known[color, is_text]

    def separate(self, pixels: Levels, exact: Iterable[InkColor] = (), is_text: bool = False) -> Levels:
        """Pixels of a colour in `exact` get its own inks."""
        wanted = list(exact)[:MOST_EXACT]
        inks = np.empty((len(pixels), 4), np.uint8)
        for start in range(0, len(pixels), BAND):
            band = pixels[start : start + BAND]
            levels = self._converted(band, is_text)
            if wanted:
                levels = self._leaning(levels, band, wanted, is_text)
            inks[start : start + BAND] = within_limit(levels, self.ink_limit)
        return inks

    def printed(self, color: Color) -> Color:
        """How the colour looks on paper."""
        levels = np.array([[round(ink * 255) for ink in self.inks(color)]], np.uint8)
        return Color(*_transformed(levels, self._to_screen)[0].tolist())

    def _converted(self, pixels: Levels, is_text: bool) -> Levels:
        levels = _transformed(pixels, self._to_inks)
        red, green, blue = pixels.T
        levels[(red & green & blue) == 255] = 0  # Some profiles leave a dot on bare paper.
        if not is_text:
            return levels
        # Four plates never meet exactly, so grey letters get one.
        grey = _grey(pixels)
        spread = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
        share = np.clip(1 + (np.interp(grey, *GREY_SPREAD) - spread) / GREY_FADE, 0, 1).astype(np.float32)
        mixed = levels * (1 - share[:, None])
        mixed[:, 3] += self._black_for_grey[grey] * share
        return np.asarray(np.rint(mixed), np.uint8)

    def _leaning(self, levels: Levels, pixels: Levels, exact: Sequence[InkColor], is_text: bool) -> Levels:
        """The pull of each exact colour fades with distance, so that a shadow on it has no rim."""
        shift, weights = np.zeros(levels.shape, np.float32), np.zeros(len(levels), np.float32)
        channels = pixels.T.astype(np.float32)
        for color in exact:
            distance = np.sqrt(sum((channels[n] - color[n]) ** 2 for n in range(3)))
            near = np.flatnonzero(distance < EXACT_REACH)
            pull = 1 - distance[near] / EXACT_REACH
            weight = pull / (distance[near] ** 2 + 1e-4)
            plain = self._converted(np.array([color[:3]], np.uint8), is_text)[0]
            shift[near] += (weight * pull)[:, None] * (np.array(self.inks(color)) * 255 - plain)
            weights[near] += weight
        leaning: Levels = np.rint(levels + shift / np.maximum(weights, 1e-12)[:, None]).clip(0, 255)
        return leaning.astype(np.uint8)

    def _black_ramp(self) -> Levels:
        """For each level of grey, the black ink that is as dark."""
        tints = np.zeros((256, 4), np.uint8)
        tints[:, 3] = np.arange(255, -1, -1)
        greys = np.maximum.accumulate(_grey(_transformed(tints, self._to_screen)))
        ramp: Levels = np.rint(np.interp(np.arange(256), greys, tints[:, 3])).astype(np.uint8)
        ramp[:BLACK_BELOW], ramp[255] = 255, 0
        return ramp


def within_limit(levels: Levels, percent: float) -> Levels:
    """Where there is too much ink, black stands in for the three colours, and then those are thinned."""
    most = int(percent * 255 / 100)
    over = np.flatnonzero(ink_totals(levels) > most)
    if not len(over):
        return levels
    colors, black = levels[over, :3].astype(np.int32), levels[over, 3].astype(np.int32)
    excess = colors.sum(axis=1) + black - most
    grey = np.minimum(np.minimum(colors.min(axis=1), 255 - black), excess // 2)
    colors, black = colors - grey[:, None], black + grey
    total = np.maximum(colors.sum(axis=1), 1)
    limited = levels.copy()
    limited[over, :3] = colors * np.minimum(most - black, total)[:, None] // total[:, None]
    limited[over, 3] = black
    return limited


def ink_totals(levels: Levels) -> NDArray[np.uint16]:
    totals = levels[..., 0].astype(np.uint16)
    for plate in range(1, levels.shape[-1]):  # Many times faster than a sum along the short axis.
        totals += levels[..., plate]
    return totals


def difference(wanted: Color, printed: Color) -> float:
    """CIE's ΔE of 1994, in which 1 is just visible."""
    (light, a, b), (other_light, other_a, other_b) = _lab(wanted), _lab(printed)
    chroma = hypot(a, b)
    duller = chroma - hypot(other_a, other_b)
    hue = max((a - other_a) ** 2 + (b - other_b) ** 2 - duller**2, 0.0) ** 0.5
    return hypot(light - other_light, duller / (1 + 0.045 * chroma), hue / (1 + 0.015 * chroma))


def _lab(color: Color) -> tuple[float, float, float]:
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in color[:3])
    shares = (
        (0.4124 * red + 0.3576 * green + 0.1805 * blue) / 0.9505,
        0.2126 * red + 0.7152 * green + 0.0722 * blue,
        (0.0193 * red + 0.1192 * green + 0.9505 * blue) / 1.089,
    )
    x, y, z = (share ** (1 / 3) if share > 0.008856 else 7.787 * share + 16 / 116 for share in shares)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def _exact_within(inks: Inks, most: float) -> Inks:
    if sum(inks) <= most + 1e-9:
        return inks
    *colors, black = inks
    return (*(int(ink * (most - black) / sum(colors) * 1000) / 1000 for ink in colors), black)


def _grey(pixels: Levels) -> Levels:
    red, green, blue = pixels.T.astype(np.uint16)
    grey: Levels = ((77 * red + 150 * green + 29 * blue) >> 8).astype(np.uint8)
    return grey


def _transformed(levels: Levels, transform: ImageCms.ImageCmsTransform) -> Levels:
    row = Image.frombytes(transform.input_mode, (len(levels), 1), levels.tobytes())
    return np.array(transform.apply(row)).reshape(len(levels), -1)


def _read_profile(path: Path) -> bytes:
    if not path.is_file():
        raise UsageError(f"--profile {path}: there is no such file\n  hint: {ASK}")
    try:
        if path.stat().st_size > LARGEST_PROFILE:
            raise UsageError(f"--profile {path} is too large to be an ICC profile\n  hint: {ASK}")
        return path.read_bytes()
    except OSError as fault:
        raise UsageError(f"--profile {path} cannot be read: {fault.strerror}") from None


def _require_press_profile(press: ImageCms.ImageCmsProfile, path: Path | None) -> None:
    space = press.profile.xcolor_space.strip()
    if space != "CMYK":
        raise UsageError(f"--profile {path} is for {space} colours, and a press needs CMYK\n  hint: {ASK}")
    if press.profile.device_class != "prtr":
        raise UsageError(f"--profile {path} does not describe a press\n  hint: {ASK}")
    if press.profile.version >= 4:
        hint = "ask the shop for version 2 of it"
        raise UsageError(f"--profile {path} is of ICC version 4, which PDF/X-1a cannot hold\n  hint: {hint}")
