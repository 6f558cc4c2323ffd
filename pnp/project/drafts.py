"""--draft: what has faults prints anyway, with a mark on each piece and a list on the cover."""

from __future__ import annotations

from dataclasses import replace
from textwrap import wrap
from typing import NamedTuple

from pnp.document.blocks import Block, Bullets, Heading, Prose
from pnp.document.compiled import Compiled
from pnp.drawing.color import WHITE
from pnp.drawing.geometry import Box
from pnp.drawing.outlines import rectangle
from pnp.drawing.primitives import Drawing, Path
from pnp.layout.overflow import MARK
from pnp.model.diagnostics import Diagnostic, Finding, GameError
from pnp.model.game import Item
from pnp.model.words import sentences
from pnp.pieces.findings import Subject, findings_in
from pnp.pieces.rendered import Rendered
from pnp.text.lines import fit, set_lines
from pnp.text.markup import Phrase, parse_markup
from pnp.text.shaping import MissingGlyph
from pnp.text.style import Style

MOST_LISTED, MOST_ON_A_TAG, LONGEST_MESSAGE = 100, 3, 200
TAG_HEIGHT = 3.6


class DraftBuild(NamedTuple):
    compiled: Compiled  # With its pieces marked.
    notices: list[Block]


def as_draft(compiled: Compiled, strict: bool) -> DraftBuild:
    """With `strict`, warnings are faults too. Raises GameError if no piece can be drawn."""
    severities = ("error", "warning") if strict else ("error",)
    faults = [pair for pair in compiled.report.with_all_findings() if pair[0].severity in severities]
    if not faults:
        return DraftBuild(compiled, [])
    if not any(face.children for piece in compiled.pieces.values() for face in piece.faces):
        raise GameError(compiled.report.diagnostics)
    numbers = _numbers_by_item(compiled, [findings for _, findings in faults])
    pieces = {
        item: _marked(compiled, piece, numbers.get(item, [])) for item, piece in compiled.pieces.items()
    }
    span, say = compiled.game.span, compiled.world.words.say
    entries = [[Prose([Phrase(_wording(compiled, found))], span)] for found, _ in faults[:MOST_LISTED]]
    notices: list[Block] = [
        Heading([Phrase(say(sentences.FAULTS))], span, 2),
        Prose(parse_markup(say(sentences.ABOUT_DRAFT)), span),
        Bullets(entries, 1),
    ]
    if faults[MOST_LISTED:]:
        notices.append(Prose([Phrase(say(sentences.MORE_FAULTS, count=len(faults) - MOST_LISTED))], span))
    return DraftBuild(replace(compiled, pieces=pieces), notices)


def _numbers_by_item(compiled: Compiled, faults: list[list[Finding]]) -> dict[Item, list[int]]:
    """A finding names its item, or lies in the item's row, or arose while the item was drawn."""
    by_place: dict[object, set[int]] = {}
    for number, findings in enumerate(faults, 1):
        for found in findings:
            line = found.span and (found.span.file.name, found.span.line)
            for place in (found.item,) if isinstance(found.item, Item) else (line, (found.message, line)):
                by_place.setdefault(place, set()).add(number)
    numbers = {}
    for item, piece in compiled.pieces.items():
        lines = range(item.span.line, max(item.span.end_line, item.span.line) + 1)
        places: list[object] = [item, *((item.span.file.name, line) for line in lines)]
        for found in findings_in(piece.log, Subject(item.span, item), compiled.world.pictures):
            places.append((found.message, found.span and (found.span.file.name, found.span.line)))
        numbers[item] = sorted({number for place in places for number in by_place.get(place, ())})
    return numbers


def _marked(compiled: Compiled, piece: Rendered, numbers: list[int]) -> Rendered:
    if not numbers:
        return piece
    label = "! " + ", ".join(map(str, numbers[:MOST_ON_A_TAG])) + ("…" if numbers[MOST_ON_A_TAG:] else "")
    style = Style(size=TAG_HEIGHT * 0.8, min_size=1.0, color=WHITE, bold=True, align="center", leading=1.0)
    text = compiled.world.typesetter.text([Phrase(label)], style)

    def tagged(face: Drawing) -> Drawing:
        width = min(len(label) * 1.4 + 2, face.width * 0.7)
        # In the middle of the top edge, it is inside every shape, and seldom on words.
        box = Box(
            (face.width - width) / 2, min(1.0, face.height / 20), width, min(TAG_HEIGHT, face.height / 3)
        )
        tag = Path(rectangle(box, 1.0), MARK, WHITE), *set_lines(fit(text, box.width, box.height), box)
        return Drawing(face.width, face.height, (*face.children, *tag))

    return replace(piece, faces=tuple(map(tagged, piece.faces)))


def _wording(compiled: Compiled, found: Diagnostic) -> str:
    """Long words are broken, and signs that no font has are replaced: the list itself must print."""
    words = found.message[:LONGEST_MESSAGE] + (f" ({found.file}:{found.line})" if found.file else "")
    words = " ".join(wrap(words, 60))
    try:
        compiled.composer.text([Phrase(words)], compiled.world.theme.style("prose"))
    except MissingGlyph:
        return words.encode("ascii", "replace").decode()
    return words
