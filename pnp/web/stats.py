"""What the editor's Stats tab shows: the report of `pnp stats` for one deck."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from pnp.balance.report import deck_report
from pnp.model.diagnostics import Problem, UsageError
from pnp.project.stats import StatsRequest, game_stats
from pnp.template.world import World


def stats_data(world: World, query: Mapping[str, str]) -> dict[str, Any]:
    """A choice that no longer exists, such as a renamed field, falls back to the usual one."""
    decks = {component.id: component for component in world.game.components if component.items}
    if not decks:
        raise Problem("bad-edit", "the game has no items to count", "add some under Items")
    cards = [component for component in decks.values() if component.kind == "card"] or list(decks.values())
    chosen = decks.get(query.get("deck", "")) or max(cards, key=lambda component: len(component.items))
    keys = {key for item in chosen.items for key in item.fields}
    cost, down, across = (
        query[name] if query.get(name) in keys else "" for name in ("cost", "down", "across")
    )
    table = (down, across) if down and across else ()
    try:
        (deck,) = game_stats(world, StatsRequest([chosen.id], query.get("where", "").strip(), cost, table))
    except UsageError as fault:
        message, _, hint = str(fault).removeprefix("--").partition("\n  hint: ")
        raise Problem("bad-edit", message, hint) from None
    plan, report = deck.plan, deck_report(deck)
    sections = [
        {
            "title": section.title,
            "notes": section.notes,
            "panels": [{"kind": type(panel).__name__.lower(), **panel._asdict()} for panel in section.panels],
        }
        for section in report.sections
    ]
    return {
        "decks": [(id, component.title) for id, component in decks.items()],
        "numbers": [(field.key, field.label) for field in plan.fields if field.kind == "number"],
        "counted": [(field.key, field.label) for field in plan.fields if field.is_counted],
        "deck": deck.id,
        "cost": plan.cost.key if plan.cost else "",
        "down": plan.table[0].key if plan.table else "",
        "across": plan.table[1].key if plan.table else "",
        "subtitle": report.subtitle,
        "sections": sections,
    }
