"""An element with its expressions worked out, and what each type of element must be able to do."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Primitive
from pnp.expr.evaluator import Names
from pnp.model.keys import Key, Keys
from pnp.model.source import Span
from pnp.text.style import Style

if TYPE_CHECKING:
    from pnp.layout.expand import Job

ACROSS, DOWN = 0, 1


@dataclass(slots=True, eq=False)
class Element:
    type: ElementType
    args: dict[str, Any]  # The value of the key that names the type is under "main".
    style: Style
    scope: Names
    span: Span
    job: Job
    children: list[Element] = field(default_factory=list)
    content: Any = None  # What `prepare` made.
    sizes: dict[tuple[int, float, float], float | None] = field(default_factory=dict)


class Surface(NamedTuple):
    """What is being drawn on. `trim` is None where nothing bleeds."""

    trim: Box | None
    shape: str = "rect"
    scale: float = 1.0  # How far a crowded column has shrunk its text.
    has_bleed: float | None = None  # What the item says of its finished pictures.
    is_back: bool = False
    is_bare: bool = False  # The layout has just one element.


class ElementType(NamedTuple):
    main: Key
    keys: Keys
    draw: Callable[[Element, Box, Surface], list[Primitive]]
    # Its natural size along an axis, given its size on the other and a text scale. None: it takes any.
    measure: Callable[[Element, int, float, float], float | None] | None = None
    prepare: Callable[[Element], None] | None = None
    # The size that it would take along an axis if the room were there, given its size on the other.
    wanted: Callable[[Element, int, float], float | None] | None = None
