"""Takes a layout through evaluation and layout to a drawing."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Protocol, TypeVar

from pnp.drawing.color import Color
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Drawing
from pnp.drawing.shapes import inner_box
from pnp.layout.layouter import BoxLayouter, LayoutMemo
from pnp.model.diagnostics import Problem
from pnp.model.records import Pending, Record
from pnp.model.shape import Shape
from pnp.model.source import Node, Span
from pnp.pieces.findings import Subject, findings_in
from pnp.pieces.rendered import DrawLog
from pnp.template.element import Surface
from pnp.template.evaluation import Evaluation
from pnp.template.faults import Sink
from pnp.template.parsing import Templates
from pnp.template.world import World
from pnp.text.style import Style

T = TypeVar("T")
NO_BLEED = Surface(None)


class SharedAssets(Protocol):
    """What the contexts of one game share, and where they get icons and other pieces."""

    world: World
    templates: Templates
    memo: LayoutMemo

    def icon(self, name: str, color: Color, context: DrawContext) -> Drawing | None: ...

    def icon_hint(self, name: str, in_text: bool) -> str: ...

    def piece_drawing(self, subject: object, side: str, context: DrawContext) -> Drawing: ...


class DrawContext:
    """Draws the layouts of one piece, figure or icon. To their elements it is the `Assets`."""

    def __init__(self, shared: SharedAssets, span: Span, component: str = "") -> None:
        self.world, self.sink = shared.world, Sink()
        self._shared, self._span, self._component = shared, span, component

    def run(self, job: Callable[[DrawContext], T]) -> tuple[T, DrawLog]:
        """Run `job`, and return its result with the reads and faults that it caused."""
        log = self.world.log
        outer = log.begin()
        try:
            result = job(self)
        finally:
            reads = log.end(outer, passed_on=False)
        sink = self.sink
        faults = self._shared.templates.with_accepted(sink.faults)
        problems, findings = tuple(sink.problems), tuple(sink.report.findings)
        return result, DrawLog(
            reads, faults, problems, findings, not sink.skipped_elements, tuple(sink.sizes), sink.ran_onto
        )

    def forget_faults(self) -> None:
        """What has been drawn so far was a trial. What it read still counts."""
        self.sink = Sink()

    def include(self, draw_log: DrawLog, subject: Subject) -> None:
        """Take on the reads and faults of a drawing that is shown inside this one."""
        self.world.log.current |= draw_log.reads
        if draw_log.faults or draw_log.problems or draw_log.findings:
            self.sink.report.extend(findings_in(draw_log, subject, self.world.pictures))
        if not draw_log.is_complete:
            self.sink.skipped_elements += 1

    def draw(
        self,
        layout: Node | str,
        names: Mapping[str, object],
        box: Box,
        surface: Surface = NO_BLEED,
        color: Color | None = None,
        body: Style | None = None,
    ) -> Drawing:
        """What cannot be drawn goes to the sink, and is left out."""
        body = body or self.world.theme.body
        style = body._replace(color=color) if color else body
        evaluation = Evaluation(self._shared.templates, self, self._component, min(box.width, box.height))
        if "run_on" not in self.world.scope:
            names = {"run_on": _run_on(*style.leg[:2]) if style.leg else _run_on(1, 1), **names}
        with self.sink.report.catching(self._span):
            try:
                elements = evaluation.run(layout, {"canvas": _canvas(box, surface.cut), **names}, style)
                return self.layouter().lay_out(elements, box, surface)
            except RecursionError:
                raise Problem("limit", "layouts are nested too deeply", "flatten them") from None
        self.sink.skipped_elements += 1  # Reached only after a Problem, which is now in the report.
        return Drawing(box.width, box.height)

    def layouter(self) -> BoxLayouter:
        return BoxLayouter(self, self._shared.memo)

    def icon(self, name: str, color: Color) -> Drawing | None:
        return self._shared.icon(name, color, self)

    def icon_hint(self, name: str, in_text: bool = False) -> str:
        return self._shared.icon_hint(name, in_text)

    def piece_drawing(self, subject: object, side: str = "front") -> Drawing:
        return self._shared.piece_drawing(subject, side, self)


@lru_cache(maxsize=256)
def _run_on(number: int, total: int) -> Record:
    label = f"{number}/{total}" if total > 1 else ""
    return Record({"number": number, "total": total, "label": label, "continues": number < total})


@lru_cache(maxsize=64)
def _canvas(box: Box, shape: Shape) -> Record:
    def inner() -> Record:
        room = inner_box(shape, box)
        return Record(
            _numbers(**room._asdict(), right=box.right - room.right, bottom=box.bottom - room.bottom)
        )

    sizes = _numbers(width=box.width, height=box.height, corners=shape.corners)
    return Record({**sizes, "shape": shape.name, "inner": Pending(inner)})


def _numbers(**lengths: float) -> dict[str, Fraction]:
    return {name: Fraction(f"{length:.4f}") for name, length in lengths.items()}
