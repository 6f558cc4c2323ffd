"""Supplies the rulebook and the cover with text, figures and pictures of pieces."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import TypeVar

from pnp.document.direction import Direction
from pnp.drawing.color import Color
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Drawing
from pnp.model.diagnostics import Report
from pnp.model.picture import Picture
from pnp.model.source import Node, Span
from pnp.model.worded import as_read
from pnp.pieces.draw_context import DrawContext
from pnp.pieces.findings import Subject, findings_in
from pnp.pieces.rendered import DrawLog
from pnp.pieces.renderer import Renderer
from pnp.text.markup import Phrase
from pnp.text.origins import markup_for
from pnp.text.rich import may_read_differently, parse_text
from pnp.text.style import Style
from pnp.text.units import Text

T = TypeVar("T")


class Composer:
    """A document is made once and never cached, so its faults go straight to the report."""

    def __init__(self, renderer: Renderer, report: Report) -> None:
        self.renderer, self.report = renderer, report
        self.world, self.game, self.theme = renderer.world, renderer.world.game, renderer.world.theme
        self.words, self.direction = self.world.words, Direction(self.world.words.right_to_left)
        self.figures: list[tuple[Drawing, Span]] = []  # For the checks.
        self.is_complete = True  # No part of a document was left out for a fault.

    def figure(self, layout: Node | str, names: Mapping[str, object], box: Box, span: Span) -> Drawing:
        """A layout that is a picture in a document, and no piece."""
        drawing = self._drafted(span, lambda context: context.draw(layout, names, box))
        self.figures.append((drawing, span))
        return drawing

    def piece_drawing(self, subject: object, side: str = "front") -> Drawing:
        return self._drafted(self.game.span, lambda context: context.piece_drawing(subject, side))

    def picture(self, name: str) -> Picture:
        return self._drafted(self.game.span, lambda _: self.world.pictures.find(name))

    def icon(self, name: str, color: Color) -> Drawing | None:
        return self._drafted(self.game.span, lambda context: context.icon(name, color))

    def text(self, phrases: Sequence[Phrase], style: Style) -> Text:
        typesetter, phrases = self.world.typesetter, self.direction.phrases(phrases)
        if not any(phrase.icon for phrase in phrases):
            return typesetter.text(phrases, style)
        return self._drafted(self.game.span, lambda context: typesetter.text(phrases, style, context.icon))

    def phrases(self, text: str) -> list[Phrase]:
        """A value's markup is read as the pieces that show it read it, or else as the rulebook's own."""
        text = self.world.evaluator.printed(text)
        return parse_text(text, self.markup_of(text), self.game.language)

    def markup_of(self, text: str) -> str:
        markup = self.theme.style("prose").markup
        return self._markups.get(text, markup) if may_read_differently(text) else markup

    @cached_property
    def _markups(self) -> dict[str, str]:
        """For each value of a field that a piece reads for other markup than basic."""
        markups = {}
        for item in (item for component in self.game.components for item in component.items):
            values = [as_read(value) for value in item.fields.values() if isinstance(value, str)]
            for value in filter(may_read_differently, values):
                if (markup := markup_for(value, *self.renderer.render(item).sides)) != "basic":
                    markups[value] = markup
        return markups

    def take(self, draw_log: DrawLog, subject: Subject) -> None:
        self.report.extend(findings_in(draw_log, subject, self.world.pictures))
        self.world.log.current |= draw_log.reads
        self.is_complete = self.is_complete and draw_log.is_complete

    def _drafted(self, span: Span, job: Callable[[DrawContext], T]) -> T:
        result, draw_log = DrawContext(self.renderer, span).run(job)
        self.take(draw_log, Subject(span))
        return result
