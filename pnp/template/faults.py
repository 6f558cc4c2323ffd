"""What goes wrong while one drawing is made."""

from __future__ import annotations

from typing import NamedTuple

from pnp.drawing.primitives import Origin
from pnp.model.diagnostics import Problem, Report, Severity
from pnp.model.source import Span
from pnp.text.style import Position


class Fault(NamedTuple):
    """Something wrong with a text or a picture. It names no item and no row, so it can be cached."""

    severity: Severity
    code: str
    origin: Origin
    predicate: str  # It follows the name of the text or picture: "does not fit".
    hint: str
    part: str = ""  # The stretch of the text that is wrong, if that is known.


class Rest(NamedTuple):
    """How far a text that runs on has come."""

    text: str  # Its place in the layout, and its words.
    onto: str  # back or card.
    position: Position = Position()
    is_finished: bool = False
    is_certain: bool = True  # If not, it runs on only if it holds the item's `text`.


class Sink:
    """Collects the faults of one piece or figure, and the sizes that its texts need. It is only added to."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.problems: list[Problem] = []  # Each has a span.
        self.report = Report()  # For what has its wording and its place already.
        self.skipped_elements = 0
        # For each text with `same_size`: its place in the layout, and the largest size at which it fits here.
        self.sizes: list[tuple[str, float]] = []
        self.rests: list[Rest] = []
        self.ran_onto = ""  # card or back, once the piece has been drawn on several sides.

    @property
    def fault_count(self) -> int:
        """It changes whenever something is added that a remembered result would not add again."""
        faults = len(self.faults) + len(self.problems) + len(self.report.findings)
        return faults + self.skipped_elements + len(self.sizes) + len(self.rests)

    def add_problem(self, problem: Problem, span: Span) -> None:
        problem.span = problem.span or span
        self.problems.append(problem.with_traceback(None))
