"""A template and an item's names to elements.

Where two items give an element the same values, they get the very same element. Layout relies on that
to lay out equal subtrees once.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import TypeVar, cast

from pnp.expr.tracking import Deferred, Frame, Memo, Outcome, Tracker, derived
from pnp.model import limits
from pnp.model.diagnostics import AlreadyReported, Problem
from pnp.model.reads import Reads, fields_in
from pnp.model.records import ItemRecord, Pending, Record
from pnp.model.source import Node
from pnp.resolve.values import Resolver
from pnp.template.element import Assets, Element
from pnp.template.keys import StyleChanges
from pnp.template.parsing import Binding, ElementTemplate, Templates, is_given
from pnp.template.stencils import with_pictures_loaded
from pnp.template.stock import is_stock
from pnp.template.theme import restyled
from pnp.text.style import SMALLEST_TEXT, Style

T = TypeVar("T")
MOST_SHARED = 256  # Elements kept for one spec. Past that, it is probably different for every item.
FOLLOW_COLOR = frozenset(["color", "paint", "shadows", "outline"])  # Kinds of key that can say `current`.
DEEPEST_USE = limits.NESTING // 3
Contents = tuple[tuple[Element, ...], ...]


class Evaluation:
    """Evaluates the layout of one drawing. What cannot be made goes to the sink, and is left out."""

    def __init__(self, templates: Templates, assets: Assets, component: str, shorter_side: float) -> None:
        self._templates, self._assets, self._sink = templates, assets, assets.sink
        self._world, self._log = assets.world, assets.world.log
        self._resolver = Resolver(self._world.evaluator, self._sink.report)
        self._component, self._shorter_side = component, shorter_side
        self._context = component, shorter_side  # What results depend on, besides the names that they read.
        self._using: list[str] = []
        self._count = 0

    def run(self, layout: Node | str, names: Mapping[str, object], style: Style) -> tuple[Element, ...]:
        frame = Frame(dict(names), Tracker(self._world.scope, self._log))
        return self._elements(self._specs_of(layout), frame, style)

    def _specs_of(self, layout: Node | str) -> tuple[ElementTemplate, ...]:
        template = self._templates.find(layout)
        if template.findings:
            self._sink.report.extend(template.findings)
        if not template.is_complete:
            self._sink.skipped_elements += 1
        if template.specs is None:
            raise AlreadyReported
        return template.specs

    def _elements(self, specs: Sequence[ElementTemplate], outer: Frame, style: Style) -> tuple[Element, ...]:
        elements = []
        for spec in specs:
            try:
                for frame in self._turns(spec, outer) if spec.loops else (outer,):
                    self._count += 1
                    if self._count > limits.ELEMENTS:
                        raise self._too_many()
                    for let in spec.lets:  # Each may use those before it, and shadow an outer one.
                        frame = frame.with_names({let.name: Deferred(partial(self._named, let, frame))})
                    if not spec.condition or self._holds(spec, frame):
                        elements.append(self._element(spec, frame, style))
            except Problem as problem:
                self._sink.add_problem(problem, spec.span)
                self._sink.skipped_elements += 1
            except AlreadyReported:
                self._sink.skipped_elements += 1
        return tuple(elements)

    def _too_many(self) -> Exception:
        if self._count > limits.ELEMENTS + 1:
            return AlreadyReported()
        return Problem(
            "limit", f"one piece has over {limits.ELEMENTS:,} elements", "look for a slip in a loop"
        )

    def _turns(self, spec: ElementTemplate, frame: Frame) -> list[Frame]:
        turns = self._record(
            Memo(), frame, partial(self._world.evaluator.loop, spec.loops, frame), None, False
        )
        return [frame.with_names(_with_reads(names, turns.reads)) for names in turns.value]

    def _holds(self, spec: ElementTemplate, frame: Frame) -> bool:
        def compute() -> bool:
            return bool(self._world.evaluator.expression(spec.condition, frame))

        verdict = spec.condition_memo.recall(frame, self._component)
        return (verdict or self._record(spec.condition_memo, frame, compute, self._component, True)).value

    def _named(self, binding: Binding, frame: Frame) -> Outcome[object]:
        """The value of a name under `let` or `with`."""

        def compute() -> object:
            cell = self._resolver.cell(binding.node, frame, binding.label)
            return cell.compute() if type(cell) is Pending else cell

        known = binding.memo.recall(frame, self._component)
        return known or binding.memo.record(frame, compute, self._component, binding.is_reusable)

    def _value(self, binding: Binding, frame: Frame, style: Style) -> Outcome[object]:
        """The converted value of a key."""
        key = binding.key
        assert key
        context = (self._context, style.zoom, style.color if key.kind in FOLLOW_COLOR else None)
        if known := binding.memo.recall(frame, context):
            return known

        def compute() -> object:
            try:
                value = self._resolver.value(binding.node, frame, binding.label)
                return self._world.theme.convert(key, value, style.color, self._shorter_side / style.zoom)
            except Problem as problem:
                problem.span = problem.span or binding.node.span
                raise

        return self._record(binding.memo, frame, compute, context, binding.is_reusable)

    def _record(
        self, memo: Memo[T], frame: Frame, compute: Callable[[], T], context: object, is_reusable: bool
    ) -> Outcome[T]:
        def noting_fields() -> T:
            try:
                return compute()
            except Problem as problem:
                problem.fields = _fields(frozenset(self._log.current), self._component)
                raise

        return memo.record(frame, noting_fields, context, is_reusable)

    def _element(self, spec: ElementTemplate, frame: Frame, style: Style) -> Element:
        outcomes = [self._value(binding, frame, style) for binding in spec.varying]
        identity = style, self._shorter_side, *outcomes  # A `design_size` scales by that side.
        if (shell := spec.shells.get(identity)) is None:
            shell = self._shell(spec, outcomes, style)
            if len(spec.shells) < MOST_SHARED and all(outcome.reusable for outcome in outcomes):
                spec.shells[identity] = shell
        contents = self._contents(spec, shell, frame, outcomes)
        if known := spec.elements.get((shell, contents)):
            self._log.current |= known[1]
            return known[0]
        return self._complete(spec, shell, contents)

    def _shell(self, spec: ElementTemplate, outcomes: list[Outcome[object]], style: Style) -> Element:
        """The element with its keys, and as yet nothing inside it."""
        values = {**spec.fixed, "span": spec.span}
        for binding, outcome in zip(spec.varying, outcomes, strict=True):
            if is_given(binding.key, outcome.value):
                values[binding.name] = outcome.value
            if binding.name == spec.main:
                values["fields"] = _fields(outcome.reads, self._component)
        changes = cast(StyleChanges, values.get("style", ()))
        changes += tuple([(name, values[name]) for name in spec.style_keys if values.get(name) is not None])
        own = _restyled(style, changes) if changes else style
        if (own.markup != style.markup or own.markup == "none") and is_stock(spec.span):
            own = own._replace(markup=_stock_markup(spec, style, own))
        if design := cast("tuple[float, ...] | None", values.get("design_size")):
            own = own._replace(zoom=round(self._shorter_side / min(design), 6))
            values["zoom"] = own.zoom / style.zoom
        values["text_style"] = _still_legible(own, "min_size" in values) if own.zoom < 1 else own
        return spec.type.of(values)

    def _contents(
        self, spec: ElementTemplate, shell: Element, frame: Frame, outcomes: list[Outcome[object]]
    ) -> Contents:
        if spec.inner is None:
            used = shell.used_layout()
            return (self._used(spec, *used, frame, shell.text_style),) if used else ()
        contents = []
        for names in shell.inner_names():
            inner = frame
            if names:
                reads = frozenset(read for outcome in outcomes for read in outcome.reads)
                inner = frame.with_names(_with_reads(names, reads))
            contents.append(self._elements(spec.inner, inner, shell.text_style))
        return tuple(contents)

    def _used(
        self, spec: ElementTemplate, name: str, given: Mapping[str, object], frame: Frame, style: Style
    ) -> tuple[Element, ...]:
        if name in self._using:
            chain = " → ".join([*self._using[self._using.index(name) :], name])
            raise Problem("cycle", f"a layout uses itself: {chain}", "remove one use, or rename the layout")
        if len(self._using) > DEEPEST_USE:
            raise Problem("limit", f"layouts use each other over {DEEPEST_USE} deep", "flatten them")
        names = {
            binding.name: Deferred(partial(self._named, binding, frame)) for binding in spec.with_bindings
        }
        for key in _names_in(given):
            names[key] = Deferred(partial(Memo[object]().record, frame, partial(given.get, key), None, False))
        self._using.append(name)
        try:
            return self._elements(self._specs_of(name), frame.with_names(names), style)
        finally:
            self._using.pop()

    def _complete(self, spec: ElementTemplate, shell: Element, contents: Contents) -> Element:
        faults_before, outer = self._sink.fault_count, self._log.begin()
        try:
            element = (shell.with_children(contents) if contents else shell).prepare(self._assets)
            if spec.paint_fields or element.mask or element.text_style.pattern:
                element = with_pictures_loaded(element, spec.paint_fields, self._assets)
        except Problem as problem:
            problem.fields = problem.fields or shell.fields
            raise
        finally:
            reads = self._log.end(outer)
        if len(spec.elements) < MOST_SHARED and self._sink.fault_count == faults_before:
            spec.elements[shell, contents] = element, reads
        return element


def _stock_markup(spec: ElementTemplate, outer: Style, own: Style) -> str:
    """A designer cannot edit a stock layout, so a component's markup wins over the layout's."""
    markup = outer.markup if outer.markup_is_chosen else own.markup
    return "basic" if markup == "none" and spec.has_own_markup else markup


def _still_legible(style: Style, has_own_floor: bool) -> Style:
    """On a small piece, text stops shrinking with the design at the least size that reads well."""
    size = max(style.size, SMALLEST_TEXT / style.zoom)
    floor = min(style.min_size, SMALLEST_TEXT) if has_own_floor else Style().min_size
    least = max(style.min_size, floor / style.zoom)
    return style._replace(size=size, min_size=least)


def _with_reads(names: Mapping[str, object], reads: Reads) -> dict[str, object]:
    """So that a text which shows one of these names knows the fields that it came from."""
    return {name: value if name == "loop" else derived(value, reads) for name, value in names.items()}


def _names_in(given: Mapping[str, object]) -> list[str]:
    """The names that `with` passes: the record's keys, keys that only other items have, and aliases."""
    blanks = given.blanks if isinstance(given, Record) else ()
    return [*given, *blanks, *(given.aliases if isinstance(given, ItemRecord) else ())]


@lru_cache(maxsize=1024)
def _fields(reads: Reads, component: str) -> tuple[str, ...]:
    return tuple(sorted(map(str.__str__, fields_in(reads, component))))


_restyled = lru_cache(maxsize=1024)(restyled)
