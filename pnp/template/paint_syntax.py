"""Reads gradients, textures, shadows and positions, in CSS's words and order."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import pairwise, takewhile

from pnp.drawing.color import BLACK, Color
from pnp.drawing.effects import Shadow, Stop, Stops, color_among
from pnp.drawing.paints import LinearPaint, Pattern, RadialPaint, TexturePaint
from pnp.model import limits
from pnp.model.diagnostics import Problem, suggest
from pnp.model.length import LENGTH, Length, as_length
from pnp.model.scalars import TRUTH_WORDS, quoted, show

ReadColor = Callable[[str], Color]
FUNCTIONS = ("linear-gradient", "radial-gradient", "texture")
CALL = re.compile(r"([a-z-]*gradient|texture)\(", re.IGNORECASE)
ANGLE = re.compile(r"([+-]?\d{1,6}(?:\.\d+)?)(deg|turn)")
POSITIONED = re.compile(r"(.+?)((?: -?\d{1,4}(?:\.\d+)?%){1,2})")
SIDES = {"left": (-1, 0), "right": (1, 0), "top": (0, -1), "bottom": (0, 1)}
EXTENTS = ("closest-side", "closest-corner", "farthest-side", "farthest-corner")
MIDDLE = Length(0.0, 0.5)
LONGEST = 2_000
USUAL_SHADOW = Shadow(BLACK.faded(0.5), 0.4, 0.4, 1.0)
EXAMPLES = {
    "linear-gradient": "write it like linear-gradient(to right, red, blue 80%), in quotes",
    "radial-gradient": "write it like radial-gradient(circle at 50% 30%, white, navy), in quotes",
    "texture": "write it like texture(wood.png, 20mm) or texture(star, 4mm, gold, gap 2mm, 45deg), in quotes",
    "shadow": "write it like 0.5mm 0.5mm 1mm black, inset 0 0 2mm black, or glow 2mm gold",
    "outline": "write a width and a colour, like 0.4mm black",
    "position": "write it like 30% 20%, or top left",
}


def is_paint(text: str) -> bool:
    return bool(CALL.match(text))


def _unreadable(text: str, kind: str, reason: str = "cannot be read") -> Problem:
    return Problem("wrong-type", f"{quoted(text)} {reason}", EXAMPLES[kind])


def _arguments(text: str) -> list[str]:
    """Split at the commas that stand outside any brackets."""
    found, depth, start = [], 0, 0
    for index, sign in enumerate(text):
        depth += {"(": 1, ")": -1}.get(sign, 0)
        if sign == "," and not depth:
            found.append(text[start:index])
            start = index + 1
    return [" ".join(part.split()) for part in (*found, text[start:])]


def parse_paint(text: str, read_color: ReadColor, whole: float) -> Pattern:
    name, _, rest = text.partition("(")
    if (name := name.lower()) not in FUNCTIONS:
        raise Problem("wrong-type", f"there is no paint '{name}'", suggest(name, FUNCTIONS))
    if not rest.endswith(")") or rest.count("(") + 1 != rest.count(")"):
        raise _unreadable(text, name, "lacks a bracket")
    arguments = _arguments(rest[:-1])
    if len(text) > LONGEST or not all(arguments) or CALL.search(rest):
        raise _unreadable(text, name)
    if name == "texture":
        return _texture(arguments, read_color, whole)
    return (
        _linear(text, arguments, read_color)
        if name == "linear-gradient"
        else _radial(text, arguments, read_color)
    )


def _degrees(text: str) -> float | None:
    match = ANGLE.fullmatch(text.lower())
    return float(match[1]) * (360 if match[2] == "turn" else 1) if match else None


def _linear(text: str, arguments: list[str], read_color: ReadColor) -> LinearPaint:
    first, *rest = arguments
    if (angle := _degrees(first)) is not None:
        return LinearPaint(_stops(text, rest, read_color), angle)
    word, *sides = first.lower().split()
    if word != "to":
        return LinearPaint(_stops(text, arguments, read_color))
    steps = [SIDES.get(side, (0, 0)) for side in sides]
    across, down = sum(x for x, _ in steps), sum(y for _, y in steps)
    if not sides or abs(across) + abs(down) != len(sides) or max(abs(across), abs(down)) > 1:
        raise _unreadable(first, "linear-gradient", "is no direction")
    stops = _stops(text, rest, read_color)
    if across and down:
        return LinearPaint(stops, corner=(across, down))
    return LinearPaint(stops, 90.0 * across if across else 90.0 + 90.0 * down)


def _radial(text: str, arguments: list[str], read_color: ReadColor) -> RadialPaint:
    first, *rest = arguments
    shape, _, position = f" {first.lower()} ".partition(" at ")
    words = shape.split()
    if not position and words[0] not in ("circle", "ellipse", *EXTENTS):
        return RadialPaint(_stops(text, arguments, read_color))
    if unknown := [word for word in words if word not in ("circle", "ellipse", *EXTENTS)]:
        hint = suggest(unknown[0], ("circle", "ellipse", *EXTENTS))
        raise Problem("wrong-type", f"a radial gradient cannot be '{unknown[0]}'", hint)
    extent = next((word for word in words if word in EXTENTS), EXTENTS[-1])
    return RadialPaint(
        _stops(text, rest, read_color), "circle" in words, extent, as_position(position or "center")
    )


def _stops(text: str, arguments: Sequence[str], read_color: ReadColor) -> Stops:
    colors: list[Color] = []
    offsets: list[float | None] = []
    for argument in arguments:
        if re.search(r" [\d.]+(mm|cm|in|pt|px)$", argument):
            raise _unreadable(argument, "linear-gradient", "has a length, but a stop stands at a percentage")
        match = POSITIONED.fullmatch(argument)
        name, places = (match[1], match[2].split()) if match else (argument, [])
        if name.endswith("/") and places:  # The percentage after a slash is the colour's opacity.
            name = f"{name} {places.pop(0)}"
        color = read_color(name[1:-1] if name.startswith("(") and name.endswith(")") else name)
        for place in places or [""]:
            colors.append(color)
            offsets.append(float(place[:-1]) / 100 if place else None)
    if len(colors) < 2:
        raise _unreadable(text, "linear-gradient", "needs two colours or more")
    return _within_ends(_without_grey_fades(list(map(Stop, _spread_out(offsets), colors))))


def _spread_out(offsets: list[float | None]) -> list[float]:
    """A stop with no position lies evenly between its neighbours, and none lies before an earlier one."""
    given = {0: 0.0, len(offsets) - 1: 1.0} | {n: at for n, at in enumerate(offsets) if at is not None}
    placed = [given[0]]
    for before, after in pairwise(sorted(given)):
        start, end = placed[-1], max(given[after], placed[-1])
        placed += [start + (end - start) * step / (after - before) for step in range(1, after - before + 1)]
    return placed


def _without_grey_fades(stops: list[Stop]) -> list[Stop]:
    """A clear stop takes each neighbour's colour, so that a fade does not pass through grey."""
    found = []
    for index, stop in enumerate(stops):
        if stop.color.alpha:
            found.append(stop)
        else:
            neighbours = [stops[n] for n in (index - 1, index + 1) if 0 <= n < len(stops)]
            found += [Stop(stop.offset, neighbour.color.faded(0.0)) for neighbour in neighbours]
    return found


def _within_ends(stops: list[Stop]) -> Stops:
    inside = [stop for stop in stops if 0 <= stop.offset <= 1]
    first, last = (Stop(end, _color_on_line(stops, end)) for end in (0.0, 1.0))
    return tuple(dict.fromkeys([first, *inside, last]))


def _color_on_line(stops: list[Stop], offset: float) -> Color:
    shift = stops[0].offset
    return color_among(tuple(Stop(at - shift, color) for at, color in stops), offset - shift)


def _texture(arguments: list[str], read_color: ReadColor, whole: float) -> TexturePaint:
    name, *options = arguments
    color, width, gap, angle = read_color("current"), None, None, 0.0
    for option in options:
        if (degrees := _degrees(option)) is not None:
            angle = degrees
        elif option.startswith("gap "):
            gap = max(as_length(option[4:]).of(whole), 0.0)
        elif LENGTH.fullmatch(option):
            if (width := as_length(option).of(whole)) <= 0:
                raise _unreadable(option, "texture", "is too small for a texture")
        else:
            color = read_color(option)
    return TexturePaint(name.strip("'\":"), color, width, gap, angle)


def as_position(value: object) -> tuple[Length, Length]:
    """Across and then down, as lengths or words. Words may come in either order."""
    words = (
        [show(part) for part in value] if isinstance(value, tuple) else show(value).replace(",", " ").split()
    )
    if not 1 <= len(words) <= 2:
        raise _unreadable(show(value), "position", "is no position")
    across, down = words[0], words[1] if len(words) > 1 else "center"
    if across in ("top", "bottom") or down in ("left", "right"):
        across, down = down, across
    if across in ("top", "bottom") or down in ("left", "right"):
        raise _unreadable(show(value), "position", "is no position")
    return _coordinate(across), _coordinate(down)


def _coordinate(word: str) -> Length:
    if word in SIDES:
        return Length(0.0, (sum(SIDES[word]) + 1) / 2)
    return MIDDLE if word in ("center", "middle") else as_length(word)


def _lengths_and_color(words: list[str], whole: float) -> tuple[list[float], str]:
    """The lengths come first or last. Hex digits with no # are a colour, if they start with a zero."""

    def is_length(word: str) -> bool:
        return bool(LENGTH.fullmatch(word)) and not re.fullmatch(r"0\d\d|\d{6}|\d{8}", word)

    lengths = list(takewhile(is_length, words))
    color = words[len(lengths) :]
    if not lengths:
        lengths = list(takewhile(lambda word: is_length(word) and "%" not in word, reversed(words)))[::-1]
        color = words[: len(words) - len(lengths)]
    return [as_length(length).of(whole) for length in lengths], " ".join(color)


def as_shadows(value: object, read_color: ReadColor, whole: float) -> tuple[Shadow, ...]:
    """The first one lies on top."""
    text = show(value).strip()
    if text.lower() in (*TRUTH_WORDS, "none"):
        return (USUAL_SHADOW,) if TRUTH_WORDS.get(text.lower()) else ()
    entries = _arguments(text[:LONGEST])
    if len(entries) > limits.SHADOWS:
        raise Problem("limit", f"an element has over {limits.SHADOWS} shadows", "use fewer")
    return tuple(_shadow(entry, read_color, whole) for entry in entries)


def _shadow(text: str, read_color: ReadColor, whole: float) -> Shadow:
    words = text.split()
    is_inner, is_glow = "inset" in words, words[:1] == ["glow"] or words[:2] == ["inset", "glow"]
    if is_glow:
        words.remove("glow")
    lengths, name = _lengths_and_color([word for word in words if word != "inset"], whole)
    if is_glow and len(lengths) == 1:
        lengths = [0.0, 0.0, lengths[0], 0.0 if is_inner else lengths[0] / 3]
    if not 2 <= len(lengths) <= 4:
        raise _unreadable(text, "shadow", "is no shadow")
    dx, dy, blur, spread = [*lengths, 0.0, 0.0][:4]
    if min(blur, spread) < 0:
        raise _unreadable(text, "shadow", "has a negative blur or spread")
    if is_inner and spread:
        raise _unreadable(text, "shadow", "is inset, so it can have no spread")
    return Shadow(
        read_color(name or ("current" if is_glow else "black / 50%")), dx, dy, blur, spread, is_inner
    )


def as_outline(value: object, read_color: ReadColor, whole: float) -> tuple[Shadow, ...]:
    """Shadows that only spread. Each lies outside those before it."""
    text = show(value).strip()
    if text.lower() in ("none", "no", "false"):
        return ()
    entries, outlines = _arguments(text[:LONGEST]), []
    if len(entries) > limits.SHADOWS:
        raise Problem("limit", f"an element has over {limits.SHADOWS} outlines", "use fewer")
    for entry in entries:
        lengths, name = _lengths_and_color(entry.split(), whole)
        if len(lengths) != 1 or lengths[0] < 0:
            raise _unreadable(entry, "outline", "is no outline")
        if lengths[0]:
            outlines.append(Shadow(read_color(name or "black"), spread=lengths[0]))
    return tuple(outlines)
