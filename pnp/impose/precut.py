"""Pieces onto sheets that are cut already: labels and perforated cards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pnp.drawing.geometry import Box, centered
from pnp.impose.sheet import Batch, LabelSheet, Placement, Sheet
from pnp.model.component_printing import Precut
from pnp.model.diagnostics import Problem
from pnp.model.printing import MOST_BLEED, PrintOptions

TOLERANCE = 0.3  # Makers round their figures.
OVERHANG = 1.0  # Over a whole sheet, that rounding adds up.


def label_sheet(precut: Precut, piece: Box, options: PrintOptions) -> LabelSheet:
    """The sheet with its defaults filled in, once it is sure that the sheet can exist and the piece fits."""
    if precut.size:
        return _checked(precut, precut.size, piece, options)
    try:
        return _checked(precut, piece[2:], piece, options)
    except Problem as upright_fault:
        try:
            return _checked(precut, (piece.height, piece.width), piece, options)
        except Problem:
            raise upright_fault from None


def _checked(precut: Precut, size: Sequence[float], piece: Box, options: PrintOptions) -> LabelSheet:
    (width, height), (across, down), page = size, precut.pitch or size, options.page
    if across < width - TOLERANCE or down < height - TOLERANCE:
        message = f"labels of {width:g} × {height:g} mm overlap at a pitch of {across:g} × {down:g} mm"
        raise Problem("precut", message, "pitch is a label's size plus the gap to the next, across x down")
    wide, tall = (precut.columns - 1) * across + width, (precut.rows - 1) * down + height
    left = max((page[0] - wide) / 2, 0.0) if precut.left is None else precut.left
    top = max((page[1] - tall) / 2, 0.0) if precut.top is None else precut.top
    if left + wide > page[0] + OVERHANG or top + tall > page[1] + OVERHANG:
        message = (
            f"{precut.columns} columns and {precut.rows} rows need {left + wide:.1f} × {top + tall:.1f} mm, "
            f"and {options.paper_title} paper is {page[0]:g} × {page[1]:g} mm"
        )
        raise Problem("precut", message, "hold the sheet upright, and check its paper, pitch and margins")
    sheet = LabelSheet(precut.columns, precut.rows, Box(left, top, width, height), (across, down))
    if _turn(piece, sheet) is None:
        message = (
            f"a piece of {piece.width:g} × {piece.height:g} mm "
            f"does not fit a label or card of {width:g} × {height:g} mm"
        )
        raise Problem("precut", message, f"give the component size: {width:g}mm x {height:g}mm, or less")
    return sheet


def _turn(piece: Box, sheet: LabelSheet) -> int | None:
    for turn, (width, height) in ((0, (piece.width, piece.height)), (90, (piece.height, piece.width))):
        if width <= sheet.first.width + TOLERANCE and height <= sheet.first.height + TOLERANCE:
            return turn
    return None


def precut_sheets(batches: Sequence[Batch], options: PrintOptions) -> Iterator[Sheet]:
    """The batches are all for one kind of sheet, and fill it in reading order."""
    labels = batches[0].labels
    assert labels
    # Colour runs half way to the next label, and no further.
    spare_x, spare_y = (
        min(options.bleed, max(pitch - side, 0.0) / 2) if count > 1 else options.bleed
        for pitch, side, count in zip(
            labels.pitch, labels.first[2:], (labels.columns, labels.rows), strict=True
        )
    )
    pieces = [(piece, batch.shape) for batch in batches for piece in batch.pieces]
    capacity = labels.columns * labels.rows
    for first in range(0, len(pieces), capacity):
        sheet = Sheet(batches[0].stock, labels=labels)
        for index, (piece, shape) in enumerate(pieces[first : first + capacity]):
            cell, front = labels.cell(index), piece.front
            turn = _turn(front.box, labels) or 0
            box = centered(cell.center, *((front.height, front.width) if turn else front.box[2:]))
            reach = cell.inset(-spare_y, -spare_x, -spare_y, -spare_x).shared(box.grown(MOST_BLEED))
            # Its corners are the maker's business, and get no marks.
            unrounded = piece._replace(shape=(piece.shape or shape)._replace(corners=0.0))
            sheet.placements.append(Placement(unrounded, box, turn, reach, shape))
        yield sheet
