"""The cover's steps for making a kit. Each is there only if the kit holds what it speaks of."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from pnp.export.kit.paper_dice import wants_paper_dice
from pnp.impose.sheet import Placement, Sheet
from pnp.model.game import Component
from pnp.model.printing import PrintOptions
from pnp.model.words import sentences
from pnp.pieces.panels import panels_in

STEPS = {  # In the order of the work.
    "precut": sentences.TRY_PRECUT,
    "back": sentences.TRY_BACKS,
    "fold": sentences.FOLD_PAGES,
    "groups": sentences.CUT_GROUPS,
    "cut": sentences.CUT_AT_MARKS,
    "squared": sentences.KEEP_CORNERS,
    "round": sentences.CUT_ROUND,
    "hex": sentences.CUT_HEXAGONS,
    "triangle": sentences.CUT_TRIANGLES,
    "shaped": sentences.CUT_SHAPES,
    "corners": sentences.TRIM_CORNERS,
    "holes": sentences.CUT_HOLES,
    "scores": sentences.SCORE,
    "edges": sentences.SHARED_CUTS,
    "tile": sentences.JOIN_TILES,
    "box": sentences.MAKE_BOX,
    "cube": sentences.MAKE_CUBE,
    "paper_die": sentences.MAKE_DIE,
    "standee": sentences.MAKE_STANDEE,
    "dial": sentences.MAKE_DIAL,
    "screen": sentences.MAKE_SCREEN,
    "divider": sentences.CUT_DIVIDERS,
    "stickers": sentences.STICK_LABELS,
    "d4": sentences.TURN_LABELS,
}
STEP_OF_SHAPE = {"rect": "cut", "round": "round", "hex": "hex", "triangle": "triangle"}
STEP_OF_NET = {"box": "box", "die": "cube"}  # By the component's kind.
NEED_MARKS = {"groups", "cut", "round", "hex", "triangle", "shaped", "corners"}
OUTLINED = {"hex", "triangle", "shaped"}  # One step serves for several of these.
KINDS_WITH_A_STEP = ("standee", "dial", "screen", "divider")


def steps_for(
    sheets: Sequence[Sheet], components: Mapping[str, Component], options: PrintOptions
) -> list[sentences.Sentence]:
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
