"""Checks text against a shop's safe margin, which is wider than the one for cutting at home."""

from __future__ import annotations

from collections.abc import Iterable

from pnp.checks.legibility import unsafe_text
from pnp.checks.scene import Scene
from pnp.drawing.primitives import Drawing, Origin
from pnp.export.job import ExportJob
from pnp.model.game import Component, Item
from pnp.model.shape import Shape
from pnp.model.source import Span
from pnp.pieces.findings import Subject, word_faults
from pnp.template.faults import Fault

SAFE_MARGIN = 25.4 / 8
HINT = f"a shop's cut may stray: keep text 1/8 in ({SAFE_MARGIN:g} mm) inside the edge"


def check_safe_margin(job: ExportJob, pieces: Iterable[tuple[Component, Item]]) -> None:
    renderer = job.compiled.composer.renderer
    unsafe: dict[tuple[Drawing, Shape], list[Origin]] = {}
    parsed: set[Span | None] = set()
    for component, item in pieces:
        piece = job.compiled.pieces[item]
        known = {fault.origin for fault in piece.legibility_faults if fault.code == "safe-area"}
        faults = []
        for side, shape in ((piece.faces[0], piece.shape), (job.back(component, item), piece.shape.mirrored)):
            if side is None:
                continue
            if (side, shape) not in unsafe:
                scene = Scene(side.children, side.box, shape, SAFE_MARGIN)
                unsafe[side, shape] = [origin for origin, _, _ in unsafe_text(scene)]
            faults += [
                Fault("warning", "safe-area", origin, "is outside the shop's safe area", HINT)
                for origin in unsafe[side, shape]
                if origin not in known
            ]
        if spans := {fault.origin.span for fault in faults} - parsed:
            # What a layout accepts is known only once it is parsed, and this piece may be from the cache.
            parsed |= spans
            renderer.forget(item.first or item)
            renderer.render(item.first or item)
        job.compiled.report.extend(
            word_faults(renderer.templates.with_accepted(faults), Subject(item.span, item))
        )
