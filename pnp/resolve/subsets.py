"""A filter and an order for the whole game, from flags or an edition.

Unlike a component's own `where` and `sort`, they choose among finished pieces: layouts, the rulebook and the
checks still see every item. So a piece looks the same in each kit, and no rule loses the card that it names.
"""

from __future__ import annotations

import copy
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pnp.expr.evaluator import Names
from pnp.expr.scope import Scope
from pnp.model.diagnostics import Problem, at_span, suggest
from pnp.model.game import Component, Game, Item
from pnp.model.records import Entries, ItemRecord, Record
from pnp.model.scalars import quoted, show
from pnp.model.source import Node
from pnp.model.subset import ItemKey
from pnp.resolve.game import Resolved
from pnp.resolve.sorting import in_order, key_value, sort_keys

FIELD = re.compile(
    r"""(?<![\w.])item\s*(?:\.\s*(?:get\(\s*['"](.*?)['"]|(\w+)\b(?!\())|\[\s*['"](.*?)['"])"""
)
FACT = re.compile(r"(?<![\w.])component\s*\.")
HINT = "write a test of an item's fields, like item.set == 'base'"
MOST_NAMED = 12


def fields_named(expression: str) -> list[str]:
    return list(dict.fromkeys("".join(groups) for groups in FIELD.findall(expression)))


def left_out_by(where: Node, resolved: Resolved) -> tuple[set[ItemKey], list[Component]]:
    """The items that fail the test, and the components that stay whole, having no field that it names."""
    source, components = str(where.value).strip(), resolved.game.components
    fields = fields_named(source)
    with at_span(where.span):
        _require_fields(fields, components)
        is_for_all = not fields or bool(FACT.search(source))
        tested = [c for c in components if is_for_all or any(_has(c, field) for field in fields)]
        failed = {
            (c.id, item.id) for c in tested for item in c.items if not _passes(source, c, item, resolved)
        }
        if failed and len(failed) == sum(len(c.items) for c in tested):
            raise Problem("empty", "no item passes this filter", _values_of(fields, tested) or HINT)
    return failed, [component for component in components if component not in tested]


def places_by(sort: Node, resolved: Resolved) -> dict[ItemKey, int]:
    """Each key sorts the components that have its field."""
    components = resolved.game.components
    orders = {component: list(component.items) for component in components}
    with at_span(sort.span):
        for source, descending in reversed(sort_keys(sort)):
            is_field = re.fullmatch(r"\w+", source) or any(_has(c, source) for c in components)
            fields = [source] if is_field else fields_named(source)
            _require_fields(fields, components)
            for component in (c for c in components if all(_has(c, field) for field in fields)):
                value_of = partial(_sort_value, source, component, resolved)
                orders[component] = in_order(orders[component], value_of, descending)
    return {(c.id, item.id): place for c, items in orders.items() for place, item in enumerate(items)}


def is_left_out(game: Game, component: Component, item: Item) -> bool:
    """A further card goes with the one whose text runs on to it."""
    return (component.id, (item.first or item).id) in game.subset.left_out


def narrowed(game: Game) -> Game:
    """The game with the items of its subset alone, in their order."""
    if not game.subset.left_out and not game.subset.places:
        return game
    pairs = ((component, _kept(game, component)) for component in game.components)
    return replace(
        game, components=tuple(replace(c, items=items) for c, items in pairs if items or not c.items)
    )


def with_narrowed_lists(resolved: Resolved) -> Resolved:
    """For a question about the subset, whose expression sees only that."""
    game = narrowed(resolved.game)
    if game is resolved.game:
        return resolved
    kept, lists = {component.id: component.items for component in game.components}, {}
    for component in resolved.game.components:
        lists[component.id] = Entries(dict.fromkeys(item.record for item in kept.get(component.id, ())))
        lists[component.id].label = component.id
    return replace(resolved, game=game, scope=Scope(lists, resolved.scope))


def _kept(game: Game, component: Component) -> tuple[Item, ...]:
    kept = (item for item in component.items if not is_left_out(game, component, item))
    places = game.subset.places
    return tuple(sorted(kept, key=lambda item: places.get((component.id, (item.first or item).id), 0)))


def _has(component: Component, field: str) -> bool:
    """A field that one item has is in all of its list."""
    return bool(component.items) and field in component.items[0].record


def _require_fields(fields: Iterable[str], components: Sequence[Component]) -> None:
    for field in fields:
        if not any(_has(component, field) for component in components):
            raise Problem(
                "undefined", f"no item has a field '{field}'", suggest(field, _all_fields(components))
            )


def _all_fields(components: Sequence[Component]) -> dict[str, None]:
    return {name: None for c in components for item in c.items[:1] for name in item.record.blanks}


def _scope(component: Component, record: ItemRecord, resolved: Resolved) -> Names:
    facts = Record({"id": component.id, "kind": component.kind, "optional": component.optional})
    return Scope({"item": record, "component": facts}, resolved.scope)


def _sort_value(source: str, component: Component, resolved: Resolved, item: Item) -> Any:
    return key_value(source, item.record, _scope(component, item.record, resolved), resolved.evaluator)


def _passes(source: str, component: Component, item: Item, resolved: Resolved) -> bool:
    record = item.record
    if missing := [field for field in fields_named(source) if field not in record]:
        record = copy.copy(record)
        record.blanks = {**record.blanks, **dict.fromkeys(missing)}
    try:
        return bool(resolved.evaluator.expression(source, _scope(component, record, resolved)))
    except Problem as problem:
        fields = _all_fields(resolved.game.components)
        if bare := next((name for name in fields if problem.message.startswith(f"'{name}' ")), ""):
            problem.hint = f"write item.{bare}" if problem.code == "undefined" else problem.hint
        if problem.code == "wrong-type":
            problem.message += f" (for {item.name}, at {item.span})"
        problem.hint = problem.hint or HINT
        raise


def _values_of(fields: Sequence[str], components: Sequence[Component]) -> str:
    """What the fields hold, since the likeliest slip is in a value's spelling."""
    parts = []
    for field in fields:
        values = list(_distinct(field, (item.record for c in components for item in c.items)))
        parts.append(
            f"{field} is one of {', '.join(values[:MOST_NAMED])}" + (", …" if values[MOST_NAMED:] else "")
        )
    return "; ".join(parts)


def _distinct(field: str, records: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    by_text = {show(record[field]): record[field] for record in records if field in record}
    return map(quoted, by_text.values())
