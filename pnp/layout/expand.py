"""Specs and a scope to elements, and those to a drawing."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Drawing
from pnp.expr.evaluator import Names
from pnp.expr.scope import Scope
from pnp.layout.blame import Blame
from pnp.layout.element import Element, Surface
from pnp.layout.elements.group import draw_over
from pnp.layout.specs import Spec
from pnp.model import limits
from pnp.model.diagnostics import AlreadyReported, Problem
from pnp.model.records import Record
from pnp.text.style import Style

if TYPE_CHECKING:
    from pnp.layout.studio import Studio


class Job:
    """The making of one drawing."""

    def __init__(self, studio: Studio, blame: Blame) -> None:
        self.studio, self.blame = studio, blame
        self._using: list[str] = []
        self._elements = 0
        self._shorter_side = 0.0

    def drawing(self, specs: list[Spec], scope: Names, style: Style, box: Box, surface: Surface) -> Drawing:
        self._shorter_side = min(box.width, box.height)
        elements = self.expand(specs, scope, style)
        surface = surface._replace(is_bare=len(elements) == 1 and not elements[0].children)
        return Drawing(box.width, box.height, tuple(draw_over(elements, box, surface)))

    def expand(self, specs: list[Spec], scope: Names, style: Style) -> list[Element]:
        evaluator, elements = self.studio.evaluator, []
        for spec in specs:
            try:
                for turn in evaluator.loop(spec.loops, scope) if spec.loops else (scope,):
                    self._count()
                    if spec.names:
                        turn = self._with_names(spec, turn)
                    if not spec.condition or evaluator.expression(spec.condition, turn):
                        elements.append(self._element(spec, turn, style))
            except Problem as problem:
                self.blame.problem(problem, spec.span)
                self.studio.layouts.sound = False
            except AlreadyReported:
                self.studio.layouts.sound = False
        return elements

    def _count(self) -> None:
        self._elements += 1
        if self._elements == limits.ELEMENTS:
            raise Problem(
                "limit", f"one piece has over {limits.ELEMENTS:,} elements", "look for a slip in a loop"
            )
        if self._elements > limits.ELEMENTS:
            raise AlreadyReported

    def _with_names(self, spec: Spec, outer: Names) -> Names:
        for name, node in spec.names.items():  # Each may use those before it, and shadow an outer one.
            outer = Scope(Record({name: self.studio.look.resolver.cell(node, outer, name)}), outer)
        return outer

    def _element(self, spec: Spec, scope: Names, style: Style) -> Element:
        look, args = self.studio.look, dict(spec.fixed)
        setting = style.color, self._shorter_side
        for name, (key, node) in spec.varying.items():
            try:
                raw, latest = look.resolver.value(node, scope, name), spec.latest.get(name)
                if not latest or latest[0] is not raw or latest[1] != setting:
                    latest = spec.latest[name] = raw, setting, look.convert(key, raw, *setting)
                value = latest[2]
            except Problem as problem:
                problem.span = problem.span or node.span
                raise
            if value is not None or name == "fill":
                args[name] = value
        if "side" in args:
            args = {"width": args["side"], "height": args["side"], **args}
        if spec.restyles or "style" in args:
            own = [(name, args[name]) for name in spec.restyles if name in args]
            style = _restyled(style, (*args.get("style", {}).items(), *own))
        element = Element(spec.type, args, style, scope, spec.span, self)
        if spec.type.main.kind == "elements":
            element.children = self.expand(args["main"], scope, element.style)
        return self.prepared(element)

    def prepared(self, element: Element) -> Element:
        if element.type.prepare:
            element.type.prepare(element)
        return element

    def used(self, element: Element) -> list[Element]:
        """The elements of the layout that a `use` names."""
        name = element.args.get("main", "")
        if name in self._using:
            chain = " → ".join([*self._using[self._using.index(name) :], name])
            raise Problem("cycle", f"a layout uses itself: {chain}", "remove one use, or rename the layout")
        if len(self._using) > limits.NESTING // 3:
            raise Problem("limit", f"layouts use each other over {limits.NESTING // 3} deep", "flatten them")
        self._using.append(name)
        try:
            scope = Scope(element.args.get("with", {}), element.scope)
            return self.expand(self.studio.layouts.find(name), scope, element.style)
        finally:
            self._using.pop()

    def overflow(self, element: Element, what: str, need: float, room: float) -> None:
        message = f"the {what} needs {need:.1f} mm, and has {max(room, 0):.1f}"
        hint = "give it more room, or make what is in it smaller"
        self.blame.problem(Problem("overflow", message, hint), element.span)


@lru_cache(maxsize=1024)
def _restyled(style: Style, changes: tuple[tuple[str, Any], ...]) -> Style:
    return style._replace(**dict(changes))
