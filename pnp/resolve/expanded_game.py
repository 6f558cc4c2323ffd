"""An expansion and its bases to one Game, which has the expansion's name and rules."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from pnp.model.diagnostics import Report
from pnp.model.expansion import Expansion
from pnp.model.game import Check, Game
from pnp.model.keys import mapping_of
from pnp.model.scalars import show
from pnp.model.source import Node
from pnp.model.translation import Catalog
from pnp.read.decoding import read_text
from pnp.resolve.expansions.chain import Layer
from pnp.resolve.expansions.merging import Lineage, merge_chain
from pnp.resolve.game import Resolved, require_known_format, resolve_game
from pnp.resolve.in_print import in_print
from pnp.resolve.layout_choice import LayoutRequest
from pnp.resolve.overrides import Overrides
from pnp.resolve.values import Resolver


def resolve_expansion(
    id: str,
    layers: list[Layer],
    is_whole: bool,
    overrides: Overrides,
    report: Report,
    layouts: LayoutRequest,
    catalog: Catalog | None,
) -> Resolved:
    for layer in layers:
        require_known_format(layer.root)
    lineage = merge_chain(layers, is_whole, report)
    resolved = resolve_game(
        id,
        lineage.root,
        lineage.folder,
        overrides,
        report,
        layouts=layouts,
        catalog=catalog,
        inherited=lineage.lists,
    )
    resolver = Resolver(resolved.evaluator, report)

    def text(layer: Layer, key: str) -> str:
        return resolver.text(mapping_of(layer.root, "a game").get(key), resolved.scope, key)

    def about(layer: Layer) -> Game:
        """Its name, version and tagline, as they print."""
        span = mapping_of(layer.root, "a game").get("name", layer.root).span
        game = Game(
            id, text(layer, "name") or id, span, text(layer, "version"), tagline=text(layer, "tagline")
        )
        return in_print(game, resolved.evaluator, report)

    own, base = about(layers[-1]), about(layers[-2])
    rules = list(_rules(lineage, resolver, resolved))
    versions = tuple(text(layer, "version") for layer in layers)
    game = replace(
        resolved.game,
        name=own.name,
        span=own.span,
        version=own.version,
        tagline=own.tagline,
        rules=rules[0] if rules else None,
        checks=tuple(_with_way_out(check, lineage) for check in resolved.game.checks),
        expansion=Expansion(base.name, layers[-2].file, is_whole, versions, tuple(rules[1:])),
    )
    return replace(resolved, game=game)


def _rules(lineage: Lineage, resolver: Resolver, resolved: Resolved) -> Iterator[Node]:
    for node, folder in lineage.rulebooks if lineage.is_whole else lineage.rulebooks[-1:]:
        with resolver.report.catching(node.span if node else lineage.root.span):
            if node is None:
                path = folder.optional("rules.md")
            else:
                name = show(resolver.text(node, resolved.scope, "rulebook"))
                path = folder.find(name) if name else None
            found = path and read_text(folder.read(path), folder.name_of(path), resolver.report)
            if found and str(found.value).strip():
                yield found


def _with_way_out(check: Check, lineage: Lineage) -> Check:
    """A base's check, such as a deck's size, may well fail by design."""
    if check.span not in lineage.inherited_checks:
        return check
    name = " ".join(check.name.split()).replace("\\", "\\\\").replace('"', '\\"')
    hint = (
        f"{check.hint or f'the base game expects {check.expect}'}. If the expansion means to change that, "
        f'write under its checks: - {{name: "{name}", known: why}}, or a new expect: in place of known:'
    )
    return replace(check, hint=hint)
