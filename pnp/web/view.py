"""What the live preview shows: plain data for the page, and pictures that are painted when asked for."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from pnp.checks.legibility import SAFE_MARGINS
from pnp.document.compiled import Compiled
from pnp.drawing.compose import framed
from pnp.drawing.fingerprint import Fingerprints
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Drawing
from pnp.drawing.shapes import outline_of, stretched
from pnp.export.kit.printer import HomePrinter
from pnp.export.wording import as_printed
from pnp.model.diagnostics import PUBLIC_FIELDS, Diagnostic, GameError, Problem, Report, UsageError
from pnp.model.game import Game, Item
from pnp.model.scalars import show
from pnp.model.shape import Shape
from pnp.paint.svg import paint_svg
from pnp.paint.svg_painter import path_data
from pnp.pieces.cache import PieceCache
from pnp.pieces.cache_file import CacheData
from pnp.pieces.rendered import Rendered
from pnp.project.compile import compile_game
from pnp.project.load import Source
from pnp.project.selection import select
from pnp.text.markup import unmarked
from pnp.web.search import folded, matching, words_on

BLEED = 3.0
KIT, RULEBOOK = "Kit", "Rulebook"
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


class MemoryStore:
    """The pieces of the last reading."""

    def __init__(self) -> None:
        self._last = CacheData()
        self._base: MemoryStore | None = None

    def for_base(self) -> MemoryStore:
        self._base = self._base or MemoryStore()
        return self._base

    def load_into(self, cache: PieceCache, game: Game) -> None:
        cache.previous.merge(self._last)
        self._last = cache.current


class Viewer:
    def __init__(self, source: Source, paper: str | None) -> None:
        self._source, self._printing = source, {"paper": paper}
        self._store = MemoryStore()
        self._words: dict[str, str] = {}  # Of each picture that has been searched.
        self.compiled: Compiled | None = None  # The last reading, if anything could be made of it.
        self.view = View(source.file.name)

    @property
    def is_outdated(self) -> bool:
        """Whether it has not read the game yet, or a file has changed since it did."""
        if self.compiled is None:
            return not self.view.broken
        folder = self.compiled.world.folder
        return any(folder.stamp(path) != stamp for path, stamp in folder.stamps.items())

    def read(self) -> View:
        """Read the game again. The pages stay as they were until `impose`."""
        report, self.compiled = Report(), None
        try:
            compiled = compile_game(self._source, report, self._printing, store=self._store)
        except (GameError, UsageError) as fault:
            if isinstance(fault, UsageError):  # A value that --set names has gone.
                report.error("usage", str(fault), None, "")
            return self._keep_last(report)
        self.compiled, diagnostics = compiled, _located(compiled)
        if self._has_lost_pieces(compiled, diagnostics):
            self.view = replace(self.view, diagnostics=diagnostics, broken=True)
            return self.view
        pieces: dict[str, Drawing] = {}
        components = [
            {
                "id": component.id,
                "title": unmarked(component.title),
                "kind": component.kind,
                "count": component.count,
                "items": [_item(compiled.pieces[item], pieces) for item in component.items],
            }
            for component in compiled.game.components
        ]
        self.view = replace(
            self.view,
            name=unmarked(compiled.game.name),
            components=components,
            diagnostics=diagnostics,
            broken=False,
            pieces=pieces,
        )
        return self.view

    def _has_lost_pieces(self, compiled: Compiled, diagnostics: list[Data]) -> bool:
        """Whether a slip in one file has emptied a component or a layout, which were whole a moment ago."""
        if not self.view.components or not compiled.report.has("error"):
            return False
        filled = {component.id for component in compiled.game.components if component.items}
        if any(shown["items"] and shown["id"] not in filled for shown in self.view.components):
            return True
        is_general = any(found["severity"] == "error" and not found["item"] for found in diagnostics)
        return is_general and not all(piece.log.is_complete for piece in compiled.pieces.values())

    def search(self, query: str) -> list[str]:
        """The keys, like cards/ace, of the pieces and the rulebook's pages that match."""
        view, known, texts = self.view, self._words, {}
        drawings, self._words = view.pieces | view.pages, {}
        for listed in (*view.components, *(found for found in view.documents if found["id"] != KIT)):
            for item in listed["items"]:
                pictures = [side["picture"] for side in item["sides"]]
                self._words |= {key: known.get(key) or words_on(drawings[key]) for key in pictures}
                fields = folded(f"{listed['title']} {item['name']} {unmarked(item['text'])}")
                texts[f"{listed['id']}/{item['id']}"] = "\n".join(
                    [fields, *map(self._words.__getitem__, pictures)]
                )
        return matching(query, texts)

    def _keep_last(self, report: Report) -> View:
        self.view = replace(
            self.view, diagnostics=[diagnostic_data(found) for found in report.diagnostics], broken=True
        )
        return self.view

    def impose(self) -> View:
        if (compiled := self.compiled) is None or self.view.broken:
            return self.view
        printer = HomePrinter(compiled, DRAFT_CODE)
        kit = printer.kit(select(compiled.game, ())).pages
        fingerprints, pages, documents = Fingerprints(), {}, []
        further = {id.replace("-", " ").capitalize(): printer.document(id) for id in compiled.documents}
        for title, document in {KIT: kit, RULEBOOK: printer.rulebook(), **further}.items():
            listed = []
            for number, page in enumerate(document, 1):
                pages[key := fingerprints.of(page.drawing)] = page.drawing
                side = {"picture": key, "width": page.drawing.width, "height": page.drawing.height}
                listed.append({"id": str(number), "name": f"Page {number}", "text": "", "sides": [side]})
            documents += [{"id": title, "title": f"{title} pages", "items": listed}] if listed else []
        last_rulebook = [found for found in self.view.documents if found["id"] == RULEBOOK]
        if last_rulebook and compiled.game.rules and not compiled.rulebook:  # The rules have a slip.
            documents += last_rulebook
            pictures = [page["sides"][0]["picture"] for page in last_rulebook[0]["items"]]
            pages |= {key: self.view.pages[key] for key in pictures}
        diagnostics = _located(compiled)
        self.view = replace(self.view, documents=documents, pages=pages, diagnostics=diagnostics)
        return self.view


def _item(rendered: Rendered, pieces: dict[str, Drawing]) -> Data:
    item, sides = rendered.item, []
    for number, drawing in enumerate((*rendered.faces, rendered.back)):
        if drawing:
            pieces[key := f"{rendered.stamped_hash}-{number}"] = drawing
            margin = SAFE_MARGINS.get(rendered.component.kind, 0.0)
            shape = rendered.shape.mirrored if number == len(rendered.faces) else rendered.shape
            sides.append({"picture": key, **_guides(shape, drawing.width, drawing.height, margin)})
    name = unmarked(as_printed(item.name, rendered))
    text = " ".join(map(show, item.fields.values()))
    shown = {"id": item.id, "name": name, "count": item.count, "text": text, "sides": sides}
    return {**shown, "has_back": rendered.back is not None}


@lru_cache(maxsize=256)
def _guides(shape: Shape, width: float, height: float, margin: float) -> Data:
    box = Box(BLEED, BLEED, width, height)
    trim, safe = (path_data(outline_of(shape, box, -inset)) for inset in (0.0, margin))
    return {
        "width": width + 2 * BLEED,
        "height": height + 2 * BLEED,
        "trim": trim,
        "safe": safe,
        "slits": path_data(stretched(shape.slits, box)),
        "scores": path_data(stretched(shape.scores, box)),
        "bleed": BLEED,
        "margin": margin,
    }


def diagnostic_data(found: Diagnostic, item: str = "", seen_on: str = "", field: str = "") -> Data:
    """`item` is at fault, and `seen_on` first shows it. A `field` means that it is in the item's row."""
    public = {key: getattr(found, key) for key in PUBLIC_FIELDS}
    return {**public, "excerpt": found._excerpt, "item": item, "seen_on": seen_on, "field": field}


def _located(compiled: Compiled) -> list[Data]:
    """Each diagnostic with its item: the one that it was found on, or else the one on its line."""
    keys = {item: f"{c.id}/{item.id}" for c in compiled.game.components for item in c.items}
    on_line: dict[tuple[str | None, int | None], list[Item]] = {}
    for item in keys:
        on_line.setdefault((item.span.file.name, item.span.line), []).append(item)

    def owner(found: Diagnostic, item: object) -> str:
        there = on_line.get((found.file, found.line), [])
        if isinstance(item, Item) and (there or found.severity != "error" or item.name in found.message):
            return keys[item]
        named = [item for item in there if item.name in found.message] or there[:1]
        return keys[max(named, key=lambda item: len(item.name))] if named else ""

    return [
        diagnostic_data(
            found,
            owner(found, first.item) if found.severity != "note" else "",
            keys[first.item] if isinstance(first.item, Item) else "",
            (first.field or "name") if (found.file, found.line) in on_line else "",
        )
        for found, first in compiled.report.with_first_findings()
    ]
