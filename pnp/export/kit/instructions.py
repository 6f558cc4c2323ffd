"""The cover's steps for making a kit. Each is there only if the kit holds what it speaks of."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from pnp.export.kit.paper_dice import wants_paper_dice
from pnp.impose.sheet import Placement, Sheet
from pnp.model.game import Component
from pnp.model.printing import PrintOptions
from pnp.pieces.panels import panels_in

STEPS = {  # In the order of the work.
    "precut": "Try each page for a pre-cut sheet on plain paper first, and hold the two against the light.",
    "back": "Try one two-sided sheet against the light. "
    "If its back is far off, print fronts and backs on separate sheets, and glue them together.",
    "fold": "Fold each page that has a dashed line down its middle, print outward. Glue it, and let it dry.",
    "groups": "Where a page holds several groups of pieces, first cut the groups apart between their marks.",
    "cut": "Cut from the front, from mark to mark. The print runs past the marks, so a slip does no harm.",
    "squared": "Round pieces that are printed as squares play just as well with their corners on.",
    "round": "Cut or punch round pieces on their thin grey outline.",
    "hex": "Cut hexagons on their thin grey outline.",
    "triangle": "Cut triangles on their thin grey outline.",
    "shaped": "Cut shaped pieces on their thin grey outline.",
    "corners": "Where a corner has a thin arc, trim it along that, or use a corner punch.",
    "holes": "Cut out holes and slits on their thin grey lines, with a knife.",
    "scores": "Score a piece along its thin dashed lines before you bend it.",
    "edges": "Where two pieces lie edge to edge, one cut serves both.",
    "tile": "Cut round each labelled tile, and lay it where its map shows. "
    "Start with A1, and glue each next tile over its neighbours, up to their dashed lines.",
    "box": "For a box, cut on solid lines, fold on dashed ones, and glue the tabs marked ×.",
    "cube": "For a paper cube, cut on solid lines, fold on dashed ones, and glue the tabs marked ×.",
    "paper_die": "For a paper die, cut on solid lines, fold on dashed ones, "
    "and glue each tab in turn under the edge with the same number.",
    "standee": "Fold each standee at its head, glue it back to back, "
    "bend any feet outward, and glue the × under them.",
    "dial": "For a dial, cut out both discs, the window and the holes, "
    "and pin the cover on the wheel with a split pin.",
    "screen": "Cut round each screen, and fold its wings back on the dashed lines until it stands.",
    "divider": "Cut round each divider on its thin grey outline, tab and all.",
    "stickers": "Stick each run of labels on one die: its faces follow one another, in order.",
    "d4": "On a four-sided die, turn the labels so that the three values at each corner are the same.",
}
STEP_OF_SHAPE = {"rect": "cut", "round": "round", "hex": "hex", "triangle": "triangle"}
STEP_OF_NET = {"box": "box", "die": "cube"}  # By the component's kind.
NEED_MARKS = {"groups", "cut", "round", "hex", "triangle", "shaped", "corners"}
OUTLINED = {"hex", "triangle", "shaped"}  # One step serves for several of these.
KINDS_WITH_A_STEP = ("standee", "dial", "screen", "divider")


def steps_for(
    sheets: Sequence[Sheet], components: Mapping[str, Component], options: PrintOptions
) -> list[str]:
    needs = {need for sheet in sheets for need in _needs_of_sheet(sheet)}
    for sheet in sheets:
        for placement in sheet.placements:
            needs.update(_needs_of_piece(placement, sheet, components[placement.piece.owner], options))
    if options.marks == "none":
        needs -= NEED_MARKS
    if len(needs & OUTLINED) > 1:
        needs = (needs - OUTLINED) | {"shaped"}
    return [step for need, step in STEPS.items() if need in needs]


def _needs_of_sheet(sheet: Sheet) -> Iterator[str]:
    yield sheet.side
    if sheet.tile:
        yield "tile"
    if sheet.labels:
        yield "precut"
    if sheet.groups > 1:
        yield "groups"


def _needs_of_piece(
    placement: Placement, sheet: Sheet, component: Component, options: PrintOptions
) -> Iterator[str]:
    shape, own = placement.shape.name, placement.own_shape
    if own.holes or own.slits:
        yield "holes"
    if own.scores:
        yield "scores"
    if component.kind in KINDS_WITH_A_STEP:
        yield component.kind
        return
    if shape == "net":
        yield "paper_die" if wants_paper_dice(component, options) else STEP_OF_NET.get(component.kind, "")
        return
    if component.kind == "die" and sheet.stock == "label":
        yield "stickers"
        if own.path and len(panels_in([placement.drawing])) > 1:
            yield "d4"
    if sheet.labels:
        return
    yield STEP_OF_SHAPE.get(shape, "shaped")
    if shape == "rect" and own.corners:
        yield "corners"
    if placement.piece.is_squared:
        yield "squared"
    if placement.lattice:
        yield "edges"
