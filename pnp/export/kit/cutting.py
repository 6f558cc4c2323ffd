"""What `print:` asks of a batch: shared cuts, a pre-cut sheet, or seams. Also the notes on how that went."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pnp.drawing.geometry import Box
from pnp.impose.grid import best_grid, printable
from pnp.impose.precut import label_sheet
from pnp.impose.seams import NARROWEST, Obstacle
from pnp.impose.shared_edges import can_share_edges
from pnp.impose.sheet import Batch, Sheet
from pnp.model.diagnostics import Report
from pnp.model.game import Component
from pnp.model.printing import PrintOptions
from pnp.model.scalars import TRUTH_WORDS, shortened, some_of
from pnp.model.shape import Shape

MOST_NAMED, LONGEST_NAME = 5, 30  # Of the things that a seam crosses.


def uses_precut(component: Component, shape: Shape, options: PrintOptions) -> bool:
    precut = component.printing.precut
    if precut is None or not options.precut or shape.name == "net":
        return False
    return not precut.paper or PrintOptions(precut.paper).page == options.page


def shares_cuts(component: Component, shape: Shape, options: PrintOptions) -> bool:
    """A flag wins over the component's key, and that over the game's, which leaves a round board round."""
    own = component.printing.shared_cuts
    if uses_precut(component, shape, options) or ("shared_cuts" in options.flags and not options.shared_cuts):
        return False
    if own:
        return shape.name in ("rect", "round") or can_share_edges(shape)
    if not options.shared_cuts or (own is False and "shared_cuts" not in options.flags):
        return False
    return can_share_edges(shape) or (shape.name, component.kind) == ("round", "token")


def as_asked(batch: Batch, component: Component, options: PrintOptions, report: Report) -> Batch:
    printing, piece = component.printing, batch.pieces[0].front.box
    if printing.precut and uses_precut(component, batch.shape, options):
        with report.catching(printing.span):
            batch = batch._replace(labels=label_sheet(printing.precut, piece, options))
            _note_of_precut(batch, component, options, report)
        return batch
    if printing.precut and options.precut:
        _note_of_unused_precut(batch, component, report)
    if (
        printing.shared_cuts
        and batch.shape.name not in ("rect", "round")
        and not can_share_edges(batch.shape)
    ):
        message = f"the pieces of {component.id} cannot share cuts, so each has its own outline"
        hint = "shared_cuts is for rectangles, round pieces, and hexagons and triangles with sharp corners"
        report.note("no-shared-cuts", message, printing.span, hint)
    if batch.shares_cuts and not best_grid(batch, options, folded=False):
        batch = batch._replace(shares_cuts=False)
    return batch._replace(seams=printing.seams) if _seams_fit(piece, component, report) else batch


def _note_of_precut(batch: Batch, component: Component, options: PrintOptions, report: Report) -> None:
    assert batch.labels
    span = component.printing.span
    if options.backs == "fold" and batch.pieces[0].back:
        message = f"{component.id} is on pre-cut sheets, which cannot be folded, so it is printed two-sided"
        report.note("no-fold", message, span, "--no-precut prints it on plain sheets")
    piece, label = sorted(batch.pieces[0].front.box[2:]), sorted(batch.labels.first[2:])
    rim = min(label[0] - piece[0], label[1] - piece[1]) / 2
    if not printable(options).contains(batch.labels.whole.grown(-rim), slack=0.01):
        message = f"the pre-cut sheet of {component.id} has pieces within {options.margin:g} mm of its edge"
        report.note("precut", message, span, "many printers cannot reach there, so try one page first")


def _note_of_unused_precut(batch: Batch, component: Component, report: Report) -> None:
    precut, span = component.printing.precut, component.printing.span
    assert precut
    if batch.shape.name == "net":
        report.note("precut", f"{component.id} is folded, so it is printed on plain sheets", span)
        return
    paper = PrintOptions(precut.paper).paper_title
    message = f"the pre-cut sheet of {component.id} is {paper} paper, so here it is printed on plain sheets"
    report.note("precut", message, span, f"to use that sheet, add --paper {precut.paper.replace(' ', '')}")


def _seams_fit(piece: Box, component: Component, report: Report) -> bool:
    for axis, seams, side in zip("xy", component.printing.seams, piece[2:], strict=True):
        for before, seam in zip((0.0, *seams), seams, strict=False):
            if not before + NARROWEST <= seam <= side - NARROWEST:
                message = f"{component.id} cannot have a seam at {axis}: {seam:g} mm"
                hint = f"keep seams {NARROWEST:g} mm from each other and from the edges, 0 and {side:g} mm"
                report.error("seams", message, component.printing.span, hint)
                return False
    return True


def note_seams(sheets: Sequence[Sheet], components: Mapping[str, Component], report: Report) -> None:
    """One note for each tiled piece whose seams cross something, or are more than the designer set."""
    tiled = {(sheet.placements[0].piece.owner, sheet.tile.tiling): None for sheet in sheets if sheet.tile}
    for owner, tiling in tiled:
        component = components[owner]
        span = component.printing.span or component.span
        for axis, given, seams in zip("xy", component.printing.seams, tiling.seams, strict=True):
            if given and (added := [seam for seam in seams if seam not in given]):
                message = f"the seams of {owner} are too far apart for the paper, so it also has "
                message += _listed(axis, added)
                report.note("seams", message, span, "set more seams, or choose a larger --paper")
        if tiling.crossed:
            places = ", ".join(_listed(*pair) for pair in zip("xy", tiling.seams, strict=True) if pair[1])
            verb = "change" if any(component.printing.seams) else "set"
            hint = f"they are at {{{places}}}; move what they cross, "
            hint += f"or {verb} seams: in the component's print:"
            report.note("seams", f"the seams of {owner} cross {_named(tiling.crossed)}", span, hint)


def _listed(axis: str, seams: Sequence[float]) -> str:
    """As a designer would write them."""
    return f"{axis}: [{', '.join(f'{round(seam, 1):g}' for seam in seams)}]"


def _named(crossed: Sequence[Obstacle]) -> str:
    names = list(dict.fromkeys(map(_name_of, sorted(crossed, key=lambda obstacle: not obstacle.is_text))))
    return some_of(names, MOST_NAMED)


def _name_of(obstacle: Obstacle) -> str:
    if not obstacle.is_text and obstacle.name in TRUTH_WORDS:
        return "a slot"
    name = shortened(obstacle.name, LONGEST_NAME)
    return f"'{name}'" if obstacle.is_text else f"the slot '{name}'"
