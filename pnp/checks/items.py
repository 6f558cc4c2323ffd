"""Slips in a list of items: one name on two things, and a field that nothing reads."""

from __future__ import annotations

from pnp.document.compiled import Compiled
from pnp.model.diagnostics import CommonCause, suggest
from pnp.model.game import Item
from pnp.model.reads import fields_in
from pnp.model.records import ColumnKey
from pnp.model.scalars import show
from pnp.model.worded import source_of
from pnp.resolve.ids import content_of
from pnp.resolve.keys import ITEM_FIELDS


def check_names(compiled: Compiled) -> None:
    for component in compiled.game.components:
        first: dict[str, Item] = {}
        for item in component.items:
            earlier = first.setdefault(source_of(item.name), item)
            if earlier is item or item.broken or earlier.broken:
                continue
            if content_of(earlier.fields) != content_of(item.fields):
                message = f"two different items of {component.id} are named '{item.name}'"
                hint = f"the other is at {earlier.span}; rename one, so that players can tell them apart"
                for each in (item, earlier):
                    cause, common = (component.id, item.name), CommonCause(component.id)
                    compiled.report.add(
                        "warning", "repeated-name", message, each.span, hint, cause, each, common
                    )


def check_fields_shown(compiled: Compiled) -> None:
    """Warn of a field that no layout, rule or check reads."""
    reads = compiled.world.log.current.union(*{piece.log.reads for piece in compiled.pieces.values()})
    for component in compiled.game.components:
        if component.kind == "supply":
            continue
        read = fields_in(reads, component.id)
        # A base's field may be read by its rules or its cover, which an expansion does not draw.
        known = {*read, *ITEM_FIELDS, *component.inherited_fields}
        for item in component.items:
            known.update(item.record.aliases.get(name, name) for name in item.record.hidden)
            for field in [field for field in item.fields if field not in known]:
                if show(item.fields[field]) and not (isinstance(field, ColumnKey) and field.unprinted):
                    otherwise = f"show it with {{{{ item.{field} }}}} in the layout, or remove it"
                    hint = suggest(field, sorted({*read, *ITEM_FIELDS}), otherwise)
                    if field == "back_text":
                        hint = "show it with {{ item.back_text }} in the back's layout, or use the stock back"
                    message = f"no layout shows the field '{field}' of {component.id}"
                    compiled.report.warning("unshown-field", message, item.span, hint, (component.id, field))
                    known.add(field)
