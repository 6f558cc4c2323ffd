"""Patch notes: as Markdown, and as pages with the old and the new piece side by side."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from pnp.document.bands import Band
from pnp.document.blocks import Heading, Prose
from pnp.document.compiled import Compiled
from pnp.document.flow import flow
from pnp.document.galley import Galley
from pnp.drawing.compose import fitted
from pnp.drawing.geometry import Box, moved
from pnp.drawing.outlines import polyline
from pnp.drawing.primitives import Drawing, Group, Page, Path, Primitive
from pnp.expr.wording import label_of, plain
from pnp.model.length import PT
from pnp.model.scalars import shortened
from pnp.model.words import sentences
from pnp.model.words.words import Words
from pnp.text.lines import fit, set_lines
from pnp.text.markup import Phrase, parse_markup, unmarked

MARKDOWN_SIGN = re.compile(r"[\\`*_{}\[\]<>#|~&!]")
MARGIN, GAP, TALLEST_PICTURE, LEAST_ROW = 14.0, 7.0, 62.0, 12.0
PICTURE_SHARE = 0.25  # Of the page's width, for each of the two.
LONGEST_VALUE = 400


class Note(NamedTuple):
    name: str
    title: str  # Its component's.
    copies: int
    fields: Mapping[str, tuple[Any, Any]]
    old: Drawing | None
    new: Drawing | None


Sections = Mapping[sentences.Sentence, Sequence[Note]]  # By their headings.


def _shown(value: Any, words: Words) -> str:
    """On one line."""
    if isinstance(value, list | dict):
        return ", ".join(
            _shown(each, words) for each in (value.values() if isinstance(value, dict) else value)
        )
    text = words.say(sentences.YES if value else sentences.NO) if isinstance(value, bool) else str(value)
    return " ".join(text.split()) or "—"


def _copies(note: Note, words: Words) -> str:
    return words.say(sentences.COPIES, count=note.copies).replace("\xa0", " ")


def notes_as_markdown(title: str, sections: Sections, words: Words) -> bytes:
    def text(value: Any) -> str:
        unstyled = "".join(phrase.text for phrase in parse_markup(_shown(value, words)))
        return MARKDOWN_SIGN.sub(r"\\\g<0>", unstyled)

    lines = [f"# {text(title)}"]
    for heading, notes in sections.items():
        lines += ["", f"## {words.say(heading)}", ""] if notes else []
        for note in notes:
            lines.append(f"- **{text(note.name)}** ({text(note.title)}, {_copies(note, words)})")
            lines += [
                f"  - {text(label_of(key))}: {text(old)} → {text(new)}"
                for key, (old, new) in note.fields.items()
            ]
            lines += (
                [f"  - {words.say(sentences.ONLY_ITS_LOOK)}"]
                if heading == sentences.CHANGED and not note.fields
                else []
            )
    lines += [] if any(sections.values()) else ["", words.say(sentences.NO_CHANGES)]
    return "\n".join([*lines, ""]).encode(errors="replace")


def notes_as_pages(compiled: Compiled, title: str, sections: Sections) -> list[Page]:
    (width, height), span = compiled.options.page, compiled.game.span
    area = Box(0.0, 0.0, width, height).grown(-max(MARGIN, compiled.options.margin))
    galley, say = Galley(compiled.composer, area.height), compiled.world.words.say
    bands = galley.bands([Heading([Phrase(title)], span)], area.width)
    for heading, notes in sections.items():
        bands += galley.bands([Heading([Phrase(say(heading))], span, 2)], area.width) if notes else []
        bands += [_row(galley, note, heading == sentences.CHANGED, area.width, compiled) for note in notes]
    if not any(sections.values()):
        bands += galley.bands([Prose([Phrase(say(sentences.NO_CHANGES))], span)], area.width)
    return [Page(Drawing(width, height, tuple(leaf.parts))) for leaf in flow(bands, area)]


def _row(galley: Galley, note: Note, is_changed: bool, width: float, compiled: Compiled) -> Band:
    """The old piece, the new one, and what has changed."""
    room = Box(0.0, 0.0, width * PICTURE_SHARE, TALLEST_PICTURE)
    pictures = [(index, each) for index, each in enumerate((note.old, note.new)) if each]
    left = 2 * (room.width + GAP)
    style = galley.style("prose")._replace(min_size=5 * PT, align="start")
    prose = Prose(
        parse_markup(_caption(note, is_changed, compiled.world.words)), compiled.game.span, is_checked=False
    )
    wrapped = fit(galley.text(prose, style), width - left, 2 * TALLEST_PICTURE)
    tallest = max([LEAST_ROW, *(room.fitting(each.width, each.height).height for _, each in pictures)])
    place = partial(galley.direction.box, width=width)
    parts: list[Primitive] = [*set_lines(wrapped, place(Box(left, 0.0, width - left, wrapped.height)))]
    parts += [
        fitted(each, place(Box(index * (room.width + GAP), 0.0, room.width, tallest)))
        for index, each in pictures
    ]
    if len(pictures) == 2:
        tip = -1.0 if galley.direction.right_to_left else 1.0
        chevron = Path(polyline([(-tip, -2.0), (tip, 0.0), (-tip, 2.0)]), None, style.color, 0.6, round=True)
        parts.append(Group((chevron,), moved(*place(Box(room.width, 0.0, GAP, tallest)).center)))
    return Band(max(tallest, wrapped.height), tuple(parts), before=4.0)


def _caption(note: Note, is_changed: bool, words: Words) -> str:
    def cut(value: Any) -> str:
        return shortened(_shown(value, words), LONGEST_VALUE)

    lines = [f"**{plain(unmarked(note.name))}**", f"{plain(note.title)}, {_copies(note, words)}", ""]
    lines += [
        f"**{plain(label_of(key))}:** {cut(old)} → {cut(new)}" for key, (old, new) in note.fields.items()
    ]
    return "\n".join(lines + ([words.say(sentences.ONLY_ITS_LOOK)] if is_changed and not note.fields else []))
