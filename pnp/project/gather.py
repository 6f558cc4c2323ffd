"""Finds every text of a game that prints, by drawing the game and watching what reaches paper."""

from __future__ import annotations

from dataclasses import replace

from pnp.document.banner import draw_banner
from pnp.document.book import Stationery
from pnp.document.composer import Composer
from pnp.document.further_documents import draw_documents
from pnp.document.messages import Messages
from pnp.document.rulebook import draw_rulebook
from pnp.document.rules import rules_blocks
from pnp.model.diagnostics import GameError, Report
from pnp.model.translation import Catalog, Message
from pnp.pieces.findings import Subject, findings_in
from pnp.pieces.renderer import Renderer
from pnp.project.load import Source, base_of, load_game
from pnp.project.options import print_options
from pnp.read.catalogs import load_catalog
from pnp.resolve.game import Resolved
from pnp.template.world import World


def gather_messages(source: Source, report: Report) -> list[Message]:
    """Each text once, in the order of the game. Raises GameError if the game cannot be read.

    A field that has a column for the source's `lang` is left out. The report gets the faults that may have
    hidden a text, and none that concern only the look.
    """
    written = replace(source, lang="", edition="", where="", sort=(), is_as_written=True)
    resolved = load_game(written, report, Catalog(source.lang))
    messages = {message.text: message for message in _messages_in(resolved, report)}
    # An edition's values may hold texts, or bring in items, that the game as it is written has not.
    for name, node in resolved.game.editions.items():
        if isinstance(node.value, dict) and "values" in node.value:
            edition = load_game(replace(written, edition=name), report, Catalog(source.lang))
            for message in _messages_in(edition, report):
                messages.setdefault(message.text, message)
    if resolved.game.expansion:
        return _for_expansion(list(messages.values()), source, resolved, report)
    return list(messages.values())


def _for_expansion(
    messages: list[Message], source: Source, resolved: Resolved, report: Report
) -> list[Message]:
    """Without those that its base has translated. In the base's own folder, the two share one PO file."""
    assert resolved.game.expansion
    *_, base, own = resolved.folder.layers
    if base.root == own.root:
        inherited = gather_messages(base_of(source, resolved.game.expansion.base_file), report)
        return list({message.text: message for message in (*inherited, *messages)}.values())
    if not source.lang:
        return messages
    in_base, in_all = (load_catalog(source.lang, folder, Report()) for folder in (base, own))
    return [
        message
        for message in messages
        if not (found := in_base.find(message.text)) or in_all.entries[message.text].text != found.text
    ]


def _messages_in(resolved: Resolved, report: Report) -> list[Message]:
    game = resolved.game
    with report.catching(game.span):
        world = World(resolved, report)
        renderer, pieces = Renderer(world, lambda *_: ()), []
        for component in game.components:
            for item in component.items:
                pieces.append(piece := renderer.render(item))
                report.extend(
                    findings_in(piece.log._replace(faults=()), Subject(item.span, item), world.pictures)
                )
                if component.kind == "card":  # Any card may be printed with a back.
                    world.log.current |= renderer.render_back(item)[1].reads
        documents = Report()
        composer = Composer(renderer, documents)
        banner = draw_banner(composer)
        if game.rules:
            if game.rulebook.summary or game.rulebook.layout:  # A layout's words show only on its pages.
                paper = print_options(game, {})
                draw_rulebook(composer, banner, Stationery(paper.page, paper.margin), ())
            else:
                rules_blocks(game.rules, composer)
        draw_documents(composer, banner, print_options(game, {}))
        if not composer.is_complete:
            report.extend(documents.findings)
        return Messages(world, pieces).listed(with_other_branches=True)
    raise GameError(report.diagnostics)
