"""Slips in a list of items: one name on two things, and a field that goes nowhere."""

from __future__ import annotations

from pnp.layout.studio import Studio
from pnp.model.diagnostics import CommonCause, suggest
from pnp.model.game import Item
from pnp.model.records import ColumnKey
from pnp.model.scalars import show
from pnp.resolve.components import content_of
from pnp.resolve.keys import ITEM_FIELDS


def check_names(studio: Studio) -> None:
    for component in studio.game.components:
        first: dict[str, Item] = {}
        for item in component.items:
            earlier = first.setdefault(item.name, item)
            if earlier is item or item.broken or earlier.broken:
                continue
            if content_of(earlier.fields) != content_of(item.fields):
                message = f"two different items of {component.id} are named '{item.name}'"
                hint = f"the other is at {earlier.span}; rename one, so that players can tell them apart"
                for each in (item, earlier):
                    cause, common = (component.id, item.name), CommonCause(component.id)
                    studio.report.add(
                        "warning", "repeated-name", message, each.span, hint, cause, each, common
                    )


def check_fields_shown(studio: Studio) -> None:
    """A field that an expression reads, for a layout, a rule or a check, has gone somewhere."""
    if not studio.layouts.sound:
        return
    for component in studio.game.components:
        for item in component.items if component.kind != "supply" else ():
            for field in item.fields:
                is_wanted = field not in ITEM_FIELDS and not (
                    isinstance(field, ColumnKey) and field.unprinted
                )
                if is_wanted and field not in item.record.read and show(item.fields[field]):
                    otherwise = f"show it with {{{{ item.{field} }}}} in the layout, or remove it"
                    studio.report.warning(
                        "unshown-field",
                        f"no layout shows the field '{field}' of {component.id}",
                        item.span,
                        suggest(field, sorted({*item.record.read, *ITEM_FIELDS}), otherwise),
                        (component.id, field),
                    )
