"""A die's stated average against its faces."""

from __future__ import annotations

from fractions import Fraction

from pnp.document.compiled import Compiled
from pnp.model.scalars import fixed, rounded, show


def check_averages(compiled: Compiled) -> None:
    for item in (item for c in compiled.game.components if c.kind == "die" for item in c.items):
        stated = item.fields.get("average", "")
        if stated == "" or "faces" not in item.fields:
            continue
        total = sum(face["value"] for face in item.fields["faces"])
        mean, digits = Fraction(total, len(item.fields["faces"])), len(show(stated).partition(".")[2])
        if rounded(mean, digits) != rounded(stated, digits):
            exact = fixed(mean, digits) if digits > 2 else show(mean)
            compiled.report.error(
                "die-average",
                f"{item.name} averages {exact}, but the data says {show(stated)}",
                item.span,
                f"its faces sum to {show(total)}; change a face, or write average: {fixed(mean, digits)}",
            )
