"""Translates the names, titles and notes that pages and exports take straight from a game."""

from __future__ import annotations

from dataclasses import replace

from pnp.expr.evaluator import Evaluator
from pnp.model.diagnostics import Report
from pnp.model.game import Component, Game, Item
from pnp.model.scalars import show
from pnp.model.source import Span
from pnp.model.worded import InPrint, Worded


def in_print(game: Game, evaluator: Evaluator, report: Report) -> Game:
    """Ids and fields stay as they are, and expressions go on seeing the source."""
    if not (translator := evaluator.translator):
        return game

    def text(source: str, span: Span, label: str = "") -> str:
        worded = translator.words(source) if label else source
        if not isinstance(worded, Worded):
            return source
        if worded is not source and source not in translator.typed:  # It was made from an id.
            translator.note_place(source, span, label)
        with report.catching(span):
            return InPrint.of(translator.printed(worded), worded)
        return InPrint.of(worded, worded)

    def item(item: Item, kind: str) -> Item:
        if kind == "supply" and not item.broken:  # The cover lists its fields.
            for row in evaluator.helpers["other_fields"](item.record, "name", "color"):
                text(show(row["value"]), item.span)
                if row["key"] not in ("text", "note"):
                    text(row["label"], item.span)
        return replace(item, name=text(item.name, item.span))

    def component(component: Component) -> Component:
        return replace(
            component,
            title=text(component.title, component.span, "title"),
            note=text(component.note, component.span),
            items=tuple(item(each, component.kind) for each in component.items),
        )

    return replace(
        game,
        catalog=translator.catalog,
        name=text(game.name, game.span, "name"),
        version=text(game.version, game.span),
        players=text(game.players, game.span),
        tagline=text(game.tagline, game.span),
        credits=tuple(text(credit, game.span) for credit in game.credits),
        components=tuple(map(component, game.components)),
        errata=tuple(
            replace(
                erratum, issue=text(erratum.issue, erratum.span), ruling=text(erratum.ruling, erratum.span)
            )
            for erratum in game.errata
        ),
    )
