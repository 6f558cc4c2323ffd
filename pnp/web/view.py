"""What the live preview shows: plain data for the page, and pictures that are painted when asked for."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from pnp.checks.legibility import SAFE_MARGINS
from pnp.drawing.fingerprint import Fingerprints
from pnp.drawing.geometry import Box
from pnp.drawing.outlines import shape_outline
from pnp.drawing.primitives import Drawing, framed
from pnp.layout.memory import Memory
from pnp.layout.studio import Artwork
from pnp.model.diagnostics import PUBLIC_FIELDS, Diagnostic, GameError, Problem, Report, UsageError
from pnp.model.game import Item
from pnp.model.scalars import show
from pnp.paint.svg import paint_svg, path_data
from pnp.project.compile import Prepared, prepare
from pnp.project.load import Source
from pnp.project.selection import select
from pnp.text.markup import unmarked

BLEED = 3.0
DRAFT_CODE = "draft"  # The real code changes with any edit, and with it every page would.
Data = dict[str, Any]


@dataclass(frozen=True, slots=True)
class View:
    name: str = ""
    components: list[Data] = field(default_factory=list)
    documents: list[Data] = field(default_factory=list)
    diagnostics: list[Data] = field(default_factory=list)
    broken: bool = False  # The pieces are those of the last good reading.
    pieces: dict[str, Drawing] = field(default_factory=dict)
    pages: dict[str, Drawing] = field(default_factory=dict)

    @property
    def data(self) -> Data:
        shown = ("name", "components", "documents", "diagnostics", "broken")
        return {key: getattr(self, key) for key in shown}

    def picture(self, key: str) -> bytes | None:
        try:
            if piece := self.pieces.get(key):
                return paint_svg(framed(piece, piece.width + 2 * BLEED, piece.height + 2 * BLEED))
            return paint_svg(self.pages[key]) if key in self.pages else None
        except Problem:  # Its art has changed on disk, and a new view is on its way.
            return None


class Viewer:
    def __init__(self, source: Source, paper: str | None) -> None:
        self._source, self._printing = source, {"paper": paper}
        self._memory = Memory()
        self._prepared: Prepared | None = None
        self.view = View(source.file.name)

    def read(self) -> View:
        """Read the game again. The pages stay as they were until `impose`."""
        report, self._prepared = Report(), None
        try:
            prepared = prepare(self._source, report, self._printing, memory=self._memory)
        except (GameError, UsageError) as fault:
            if isinstance(fault, UsageError):  # A value that --set names has gone.
                report.error("usage", str(fault), None, "")
            return self._keep_last(report)
        studio = prepared.studio
        diagnostics = _located(report.diagnostics, prepared)
        filled = {component.id for component in studio.game.components if component.items}
        lost = any(shown["items"] and shown["id"] not in filled for shown in self.view.components)
        general = any(found["severity"] == "error" and not found["item"] for found in diagnostics)
        if self.view.components and (
            (lost and report.has("error")) or (general and not studio.layouts.sound)
        ):
            return self._keep_last(report)
        pieces: dict[str, Drawing] = {}
        components = [
            {
                "id": component.id,
                "title": unmarked(component.title),
                "count": component.count,
                "items": [_item(studio.artwork(item), pieces) for item in component.items],
            }
            for component in studio.game.components
        ]
        self._prepared = prepared
        self.view = replace(
            self.view,
            name=unmarked(studio.game.name),
            components=components,
            diagnostics=diagnostics,
            broken=False,
            pieces=pieces,
        )
        return self.view

    def _keep_last(self, report: Report) -> View:
        self.view = replace(
            self.view, diagnostics=[_diagnostic(found) for found in report.diagnostics], broken=True
        )
        return self.view

    def impose(self) -> View:
        if (prepared := self._prepared) is None:
            return self.view
        kit = prepared.kit(select(prepared.studio.game, ()), code=DRAFT_CODE).pages
        fingerprints, pages, documents = Fingerprints(), {}, []
        for title, document in {"Kit": kit, "Rulebook": prepared.rulebook()}.items():
            listed = []
            for number, page in enumerate(document, 1):
                pages[key := fingerprints.of(page.drawing)] = page.drawing
                side = {"picture": key, "width": page.drawing.width, "height": page.drawing.height}
                listed.append({"id": str(number), "name": f"Page {number}", "text": "", "sides": [side]})
            documents += [{"id": title, "title": f"{title} pages", "items": listed}] if listed else []
        diagnostics = _located(prepared.studio.report.diagnostics, prepared)
        self.view = replace(self.view, documents=documents, pages=pages, diagnostics=diagnostics)
        return self.view


def _item(artwork: Artwork, pieces: dict[str, Drawing]) -> Data:
    item, sides = artwork.item, []
    for number, drawing in enumerate((*artwork.faces, artwork.back)):
        if drawing:
            pieces[key := f"{artwork.hash}-{number}"] = drawing
            margin = SAFE_MARGINS.get(artwork.component.kind, 0.0)
            sides.append({"picture": key, **_guides(artwork.shape, drawing.width, drawing.height, margin)})
    text = " ".join(map(show, item.fields.values()))
    return {"id": item.id, "name": unmarked(item.name), "count": item.count, "text": text, "sides": sides}


@lru_cache(maxsize=256)
def _guides(shape: str, width: float, height: float, margin: float) -> Data:
    box = Box(BLEED, BLEED, width, height)
    trim, safe = (path_data(shape_outline(shape, box.grown(-inset))) for inset in (0.0, margin))
    return {"width": width + 2 * BLEED, "height": height + 2 * BLEED, "trim": trim, "safe": safe}


def _diagnostic(found: Diagnostic, item: str = "") -> Data:
    return {**{key: getattr(found, key) for key in PUBLIC_FIELDS}, "excerpt": found._excerpt, "item": item}


def _located(diagnostics: tuple[Diagnostic, ...], prepared: Prepared) -> list[Data]:
    """Each diagnostic with its item: the one on its line, or else the one that a layout's fault names."""
    items = {f"{c.id}/{item.id}": item for c in prepared.studio.game.components for item in c.items}
    on_line: dict[tuple[str | None, int | None], list[str]] = {}
    for key, item in items.items():
        on_line.setdefault((item.span.file.name, item.span.line), []).append(key)

    def owner(found: Diagnostic) -> str:
        there = on_line.get((found.file, found.line), [])
        named = [key for key in there if items[key].name in found.message]
        owners = named or there[:1] or _named_by(found.message, items)
        return max(owners, key=lambda key: len(items[key].name), default="")

    return [_diagnostic(found, owner(found) if found.severity != "note" else "") for found in diagnostics]


def _named_by(message: str, items: dict[str, Item]) -> Iterator[str]:
    after = [message[match.end() :] for match in re.finditer("' on ", message)]
    return (key for rest in after for key, item in items.items() if rest.startswith(f"{item.name} "))
