"""The slots that `table:` names, against those that the layouts have."""

from __future__ import annotations

from collections.abc import Iterator

from pnp.document.compiled import Compiled
from pnp.drawing.walks import slots_of
from pnp.model.diagnostics import suggest
from pnp.model.game import Item
from pnp.model.source import Span


def check_slots(compiled: Compiled) -> None:
    wanted = dict.fromkeys(place for item in compiled.pieces for place in _slots_named_by(item))
    # A fault may have cost a board its slots, and an edition for print may do without them.
    if not wanted or compiled.game.edition or not compiled.is_complete or compiled.report.has("error"):
        return
    carriers = (piece for piece in compiled.pieces.values() if piece.component.kind not in ("card", "die"))
    known = {slot.name: 0 for piece in carriers for face in piece.faces for slot in slots_of(face)}
    for name, span in wanted:
        if name not in known:
            hint = suggest(name, known) if known else f"give an element of a board's layout slot: {name}"
            compiled.report.warning("unknown-slot", f"no board has a slot named '{name}'", span, hint)


def _slots_named_by(item: Item) -> Iterator[tuple[str, Span]]:
    if "piece" in item.table and item.table["piece"].value == "none":
        return
    if (slot := item.table.get("slot")) and slot.value != "hand":
        yield slot.value, slot.span
    if deal := item.table.get("deal"):
        names = (name for name, number in deal.value.items() if number and name not in ("hand", "seat"))
        yield from ((name, deal.span) for name in names)
