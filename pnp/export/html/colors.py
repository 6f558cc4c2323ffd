"""A game's colours for a light and a dark screen, each changed only as far as reading needs."""

from __future__ import annotations

from pnp.drawing.color import BLACK, WHITE, Color, contrast, luminance

LEAST_CONTRAST = 4.6  # WCAG's level AA asks for 4.5.
NIGHT = Color(22, 24, 29)
TINT, NIGHT_TINT = 0.09, 0.12  # How much of its colour the ground of a callout or a table's row has.
# No tinted ground is darker than the first, or at night lighter than the second.
HARDEST_GROUNDS = BLACK.mixed(WHITE, TINT), WHITE.mixed(NIGHT, NIGHT_TINT)
STEPS = 50


def readable(color: Color, ground: Color) -> Color:
    """The colour, moved towards black or white until it can be read on the ground."""
    limit = max(BLACK, WHITE, key=lambda end: contrast(end, ground))
    mixes = (limit.mixed(color.over(ground), step / STEPS) for step in range(STEPS))
    return next((mix for mix in mixes if contrast(mix, ground) >= LEAST_CONTRAST), limit)


def at_night(color: Color) -> Color:
    """Its lightness is turned over and its hue kept, so that the darkest ink becomes the brightest."""
    color = color.over(WHITE)
    shift = max(255 - max(color[:3]) - min(color[:3]), 0)
    lifted = Color(*(channel + shift for channel in color[:3]))
    return readable(lifted.mixed(NIGHT, 0.93), HARDEST_GROUNDS[1])


class ColorVariables:
    """Each method gives the CSS for a colour, which has one value by day and another by night."""

    def __init__(self) -> None:
        self._names: dict[tuple[Color, Color], str] = {}

    def pair(self, day: Color, night: Color) -> str:
        return f"var({self._names.setdefault((day, night), f'--c{len(self._names)}')})"

    def text(self, color: Color) -> str:
        return self.pair(readable(color, HARDEST_GROUNDS[0]), at_night(color))

    def line(self, color: Color) -> str:
        return self.pair(color.over(WHITE), at_night(color))

    def tint(self, color: Color) -> str:
        return self.pair(color.over(WHITE).mixed(WHITE, TINT), at_night(color).mixed(NIGHT, NIGHT_TINT))

    def band(self, ground: Color, text: Color) -> tuple[str, str]:
        """A solid ground, and the text on it. A bright one would glare at night."""
        day = ground.over(WHITE)
        night = day.mixed(NIGHT, 0.35) if luminance(day) > 0.2 else day
        return self.pair(day, night), self.pair(readable(text, day), readable(WHITE, night))

    def css(self) -> str:
        day, night = (
            "".join(f"{name}:{colors[index].hex};" for colors, name in self._names.items())
            for index in (0, 1)
        )
        return f":root{{{day}}}\n@media screen and (prefers-color-scheme:dark){{:root{{{night}}}}}\n"
