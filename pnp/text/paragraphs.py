"""Phrases to paragraphs of unbreakable units."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate, groupby
from typing import NamedTuple

from pnp.drawing.color import Color
from pnp.drawing.glyphs import Word
from pnp.drawing.primitives import ANCHOR, LINK, NOTE, Drawing
from pnp.model.formatted import Format
from pnp.text.breaks import unbreakable_units
from pnp.text.direction import RIGHT_TO_LEFT, embedding_levels, starts_right_to_left
from pnp.text.hyphens import SOFT_HYPHEN, hyphen_points
from pnp.text.looks import FindStyle, Look, look_of, no_style
from pnp.text.markup import Phrase, Role
from pnp.text.rich import LINE_BREAK
from pnp.text.shaping import Shaper, Voice
from pnp.text.style import Style
from pnp.text.units import (
    ICON_BEARING,
    ICON_HEIGHT,
    UNDECORATED,
    DecoratedWord,
    Decoration,
    Gap,
    Icon,
    Paragraph,
    Part,
    Text,
    Unit,
)

LINE_END = re.compile("([\n\r\v\f\x85\u2028\u2029])")
RICH_GAP = 0.35  # Between the paragraphs of rich text, in ems.
ENTRY_GAP = 0.4  # The share of that gap which stands above a list's entry.
LEAST_INDENT, MARKER_GAP = 0.85, 0.15  # In ems.
SMALL_CAPS_SIZE = 0.78  # Of imitated ones.
LONGEST_HYPHENATED = 120  # Each break shapes the rest of a word again, which must not take long.
FindIcon = Callable[[str, Color], Drawing | None]


class _Piece(NamedTuple):
    text: str
    voice: Voice
    icon: Icon | None = None
    level: int = 0
    decoration: Decoration | None = None
    small_caps: bool = False


@dataclass(slots=True)
class _TypedLine:
    """The text between two line ends."""

    pieces: list[_Piece] = field(default_factory=list)
    marker: _Piece | None = None
    follows_break: bool = False  # It goes on with the paragraph before it.


def no_icon(name: str, color: Color) -> None:
    """Stands in for `FindIcon` where text is plain."""


class Typesetter:
    """Shapes and measures text. It remembers each word, so that it does so once."""

    def __init__(self, shaper: Shaper, find_style: FindStyle = no_style) -> None:
        self._shaper, self._find_style = shaper, find_style
        self._units: dict[Voice, dict[str, Unit]] = {}
        self._looks: dict[tuple[Style, bool, bool, Format, tuple[str, ...]], Look] = {}

    def text(self, phrases: Sequence[Phrase], style: Style, find_icon: FindIcon = no_icon) -> Text:
        lines = [_TypedLine()]
        unknown_icons, unknown_styles = [], {}
        is_plain = style.align != "justify" and not style.hyphens
        for phrase in phrases:
            key = style, phrase.bold, phrase.italic, phrase.format, phrase.styles
            look = self._looks.get(key) or self._looks.setdefault(key, look_of(*key, self._find_style))
            if phrase.link or phrase.anchor or phrase.note:
                look = _with_places(look, phrase)
            if look.unknown_styles:
                unknown_styles.update(dict.fromkeys(look.unknown_styles))
            if SOFT_HYPHEN in phrase.text or phrase.role is Role.MARKER or look.is_larger:
                is_plain = False
            if phrase.icon and (drawing := find_icon(phrase.text, look.color)):
                lines[-1].pieces.append(_icon_piece(drawing, look))
            elif phrase.icon:
                unknown_icons.append(phrase.text)
                _add_text(lines, f":{phrase.text}:", look)
            elif phrase.role is Role.MARKER:
                lines[-1].marker = _Piece(phrase.text, look.voice, decoration=look.decoration)
            else:
                _add_text(lines, phrase.text.upper() if look.caps else phrase.text, look)
        while lines and not lines[-1].pieces:
            lines.pop()
        gap = style.paragraph_gap
        if gap is None:
            gap = RICH_GAP if style.markup == "rich" else 0.0
        is_plain = is_plain and not (gap and len(lines) > 1)
        if is_plain:
            paragraphs = tuple([self._paragraph(line.pieces) for line in lines])
        else:
            paragraphs = tuple(self._spaced_paragraphs(lines, gap, style.hyphens))
        cap_height = self._shaper.fonts.font(style.font, style.bold, style.italic).cap_height
        is_in_one_font = is_plain and all(self._is_one_run(line.pieces) for line in lines if line.pieces)
        unknown = tuple(unknown_icons)
        return Text(paragraphs, style, cap_height, unknown, is_in_one_font, is_plain, tuple(unknown_styles))

    def _is_one_run(self, pieces: list[_Piece]) -> bool:
        return _is_bare(pieces) and self._shaper.needs_no_fallback(pieces[0].text, pieces[0].voice)

    def _spaced_paragraphs(self, lines: list[_TypedLine], gap: float, hyphens: bool) -> Iterator[Paragraph]:
        markers = [line.marker for line in lines if line.marker]
        hangs = {  # All numbers hang alike, and so do all bullets.
            is_bullet: max([LEAST_INDENT, *(self._marker(marker).width + MARKER_GAP for marker in alike)])
            for is_bullet, alike in groupby(sorted(markers, key=_is_bullet), key=_is_bullet)
        }
        outer: list[tuple[int, float]] = []  # The typed depth and the indent of each entry that is open.
        for index, (line, right_to_left) in enumerate(zip(lines, _directions(lines), strict=True)):
            paragraph, marker = self._paragraph(line.pieces, hyphens, right_to_left), None
            above = gap if index and lines[index - 1].pieces and not line.follows_break else 0.0
            if line.marker:
                depth = len(line.marker.text) - len(line.marker.text.lstrip())
                hang = hangs[_is_bullet(line.marker)]
                outer = [entry for entry in outer if entry[0] < depth]
                outer.append((depth, hang + (outer[-1][1] if outer else 0.0)))
                marker, above = self._hanging(line.marker, paragraph, hang), above * ENTRY_GAP
            elif not line.follows_break:
                outer = []
            scale = max([1.0, *(piece.decoration.scale for piece in line.pieces if piece.decoration)])
            indent = outer[-1][1] if outer else 0.0
            yield paragraph._replace(gap=above, indent=indent, marker=marker, scale=scale)

    def _marker(self, marker: _Piece, right_to_left: bool = False) -> Unit:
        sign = marker.text.strip()
        texts_and_levels = [(sign[:-1], 2), (sign[-1] + " ", 1)] if right_to_left else [(sign + " ", 0)]
        pieces = [marker._replace(text=text, level=level) for text, level in texts_and_levels if text]
        parts = [(part, piece.level) for piece in pieces for part in self._parts(piece)]
        width = sum(part.width for part, _ in parts)
        return Unit(tuple(part for part, _ in parts), width, levels=tuple(level for _, level in parts))

    def _hanging(self, marker: _Piece, paragraph: Paragraph, width: float) -> Unit:
        unit = self._marker(marker, paragraph.right_to_left)
        is_mixed = bool(paragraph.units and paragraph.units[0].levels)
        levels = unit.levels + unit.levels[-1:] if is_mixed else ()
        return Unit((*unit.parts, Gap(width - unit.width)), width, levels=levels)

    def _paragraph(
        self, pieces: list[_Piece], hyphens: bool = False, right_to_left: bool | None = None
    ) -> Paragraph:
        """With no direction given, it takes that of its first letter."""
        whole = "".join([piece.text for piece in pieces])
        soft: list[int] = []
        if SOFT_HYPHEN in whole:
            soft = list(accumulate(map(len, whole.split(SOFT_HYPHEN)[:-1])))
            pieces = [piece._replace(text=piece.text.replace(SOFT_HYPHEN, "")) for piece in pieces]
            whole = whole.replace(SOFT_HYPHEN, "")
        mixed = bool(right_to_left and whole) or (not whole.isascii() and bool(RIGHT_TO_LEFT.search(whole)))
        if _is_bare(pieces) and not (mixed or soft or hyphens):
            return Paragraph(self._plain_units(whole, pieces[0].voice))
        if right_to_left is None:
            right_to_left = mixed and bool(starts_right_to_left(whole))
        if mixed:
            pieces = list(_by_level(pieces, embedding_levels(whole, right_to_left)))
        # An icon breaks like a letter, and stays with the number before it.
        breakable = re.sub(r"(?<=\d) (?=\ufffc)", "\xa0", whole).replace("\ufffc", "x")
        lengths = list(map(len, unbreakable_units(breakable)))
        units, start = [], 0
        for length, group in zip(lengths, _cut(pieces, lengths), strict=True):
            end, points = start + length, []
            if (soft or hyphens) and length <= LONGEST_HYPHENATED:
                word = whole[start:end].rstrip(" ")
                typed = soft[bisect_right(soft, start) : bisect_left(soft, start + len(word))]
                points = [point - start for point in typed]
                if hyphens and not points:
                    points = hyphen_points(word, self._shaper.fonts.language)
            units.append(self._unit(group, mixed, points))
            start = end
        return Paragraph(units, right_to_left)

    def _plain_units(self, text: str, voice: Voice) -> list[Unit]:
        known = self._units.setdefault(voice, {})
        return [
            known.get(unit) or known.setdefault(unit, self._plain_unit(unit, voice))
            for unit in unbreakable_units(text)
        ]

    def _plain_unit(self, text: str, voice: Voice) -> Unit:
        kept = text.rstrip(" ")
        words, space = self._shaper.words(kept, voice), self._shaper.words(text[len(kept) :], voice)
        return Unit(words, sum([word.width for word in words]), space, sum([word.width for word in space]))

    def _unit(self, pieces: list[_Piece], mixed: bool, points: Sequence[int] = ()) -> Unit:
        """`points` are where it may be hyphenated."""
        split = partial(self._split, pieces, mixed, points) if points else None
        last = pieces[-1]
        if not mixed and _is_bare(pieces):
            known = self._units.setdefault(last.voice, {})
            unit = known.get(last.text) or known.setdefault(
                last.text, self._plain_unit(last.text, last.voice)
            )
            return unit._replace(split=split) if split else unit
        kept = last.text.rstrip(" ")
        parts: list[Part] = []
        levels: list[int] = []
        for piece in [*pieces[:-1], last._replace(text=kept)]:
            found = self._parts(piece)
            parts += found
            levels += [piece.level] * len(found)
        space = self._parts(last._replace(text=last.text[len(kept) :], icon=None, level=0))
        levels += [last.level] * len(space)
        width, space_width = sum(part.width for part in parts), sum(word.width for word in space)
        return Unit(tuple(parts), width, space, space_width, tuple(levels) if mixed else (), split)

    def _split(
        self, pieces: list[_Piece], mixed: bool, points: Sequence[int], room: float
    ) -> tuple[Unit, Unit] | None:
        length, best = sum(len(piece.text) for piece in pieces), None
        for point in points:
            head, tail = _cut(pieces, (point, length - point))
            last = head.pop()
            if last.icon:
                head += [last, last._replace(text="-", icon=None)]
            else:  # In one piece with its letters, so that it is kerned.
                head.append(last._replace(text=last.text + "-"))
            if (unit := self._unit(head, mixed)).width > room:
                break
            best = unit, tail, [later - point for later in points if later > point]
        return best and (best[0], self._unit(best[1], mixed, best[2]))

    def _parts(self, piece: _Piece) -> tuple[Part, ...]:
        if piece.icon:
            return (piece.icon,)
        words = self._shaper.words(piece.text, piece.voice, piece.level % 2 == 1)
        if piece.small_caps and piece.level % 2 == 0:
            return tuple(part for word in words for part in self._small_capitals(word, piece))
        if piece.decoration:
            return tuple(_decorated(word, piece.decoration) for word in words)
        return words

    def _small_capitals(self, word: Word, piece: _Piece) -> Iterator[Part]:
        shaper, tracking, decoration = self._shaper, piece.voice[3], piece.decoration or UNDECORATED
        if shaper.has_small_caps(word.font, word.text):
            yield _decorated(shaper.word(word.font, word.text, tracking, case="small"), decoration)
            return
        reduced = decoration._replace(reduction=decoration.reduction * SMALL_CAPS_SIZE)
        for is_lower, letters in groupby(word.text, key=partial(shaper.has_capital, word.font)):
            shaped = shaper.word(word.font, "".join(letters), tracking, case="upper" if is_lower else "")
            yield _decorated(shaped, reduced if is_lower else decoration)


def _with_places(look: Look, phrase: Phrase) -> Look:
    named = {LINK: phrase.link, ANCHOR: phrase.anchor, NOTE: phrase.note}
    places = tuple((role, name) for role, name in named.items() if name)
    return look._replace(decoration=(look.decoration or UNDECORATED)._replace(places=places))


def _add_text(lines: list[_TypedLine], text: str, look: Look) -> None:
    if not text.isascii():
        text = text.encode(errors="replace").decode()  # From a file's name.
    for index, part in enumerate(LINE_END.split(text.replace("\t", " "))):
        if index % 2:
            lines.append(_TypedLine(follows_break=part == LINE_BREAK))
        elif part and (lines[-1].pieces or part.strip(SOFT_HYPHEN)):
            lines[-1].pieces.append(_Piece(part, look.voice, None, 0, look.decoration, look.small_caps))


def _directions(lines: list[_TypedLine]) -> Iterator[bool | None]:
    """The entries of a list all run as its first letter does, or else the text's. Other lines get None."""

    def of(some: list[_TypedLine]) -> bool | None:
        return starts_right_to_left("".join([piece.text for line in some for piece in line.pieces]))

    of_text = of(lines) if any(line.marker for line in lines) else None
    for is_list, group in groupby(lines, key=lambda line: line.marker is not None):
        alike = list(group)
        direction = of(alike) if is_list else None
        yield from [of_text if is_list and direction is None else direction] * len(alike)


def _icon_piece(drawing: Drawing, look: Look) -> _Piece:
    decoration = look.decoration or UNDECORATED
    width = ICON_HEIGHT * drawing.width / drawing.height + 2 * ICON_BEARING
    icon = Icon(drawing, width * decoration.scale * decoration.reduction, decoration)
    return _Piece("\ufffc", look.voice, icon, decoration=look.decoration)


def _is_bare(pieces: list[_Piece]) -> bool:
    """Whether they are one stretch of letters, with nothing but a font."""
    return len(pieces) == 1 and not (pieces[0].icon or pieces[0].decoration or pieces[0].small_caps)


def _is_bullet(marker: _Piece) -> bool:
    return "•" in marker.text


def _decorated(word: Word, decoration: Decoration) -> Part:
    if decoration == UNDECORATED:
        return word
    return DecoratedWord(word, decoration, word.width * decoration.scale * decoration.reduction)


def _by_level(pieces: list[_Piece], levels: list[int]) -> Iterator[_Piece]:
    runs = [(level, len(list(run))) for level, run in groupby(levels)]
    for (level, _), group in zip(runs, _cut(pieces, (length for _, length in runs)), strict=True):
        yield from (piece._replace(level=level) for piece in group)


def _cut(pieces: list[_Piece], lengths: Iterable[int]) -> Iterator[list[_Piece]]:
    """The pieces, regrouped into stretches of these lengths."""
    index = offset = 0
    for length in lengths:
        group = []
        while length:
            piece = pieces[index]
            text = piece.text[offset : offset + length]
            group.append(_Piece(text, *piece[1:]))
            length, offset = length - len(text), offset + len(text)
            if offset == len(piece.text):
                index, offset = index + 1, 0
        yield group
