"""Layout files to templates: each is checked once, and all that needs no item is worked out."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.expr.evaluator import has_expression
from pnp.expr.tracking import Memo
from pnp.model.diagnostics import AlreadyReported, Finding, Problem, Report, closest
from pnp.model.keys import Key, as_choice, known_keys, list_of, mapping_of, text_of
from pnp.model.reads import Reads
from pnp.model.scalars import quoted
from pnp.model.source import Node, Span
from pnp.resolve.values import Resolver, texts
from pnp.template.conversions import SHARES_OF_PIECE
from pnp.template.element import Element
from pnp.template.faults import Fault
from pnp.template.keys import ACCEPTABLE, FLOW_KEYS, keys_in
from pnp.template.world import World

# Text that makes a value depend on where it is used, by the kind of its key.
DEPENDS_ON = {
    "color": ("current",),
    "paint": ("current", "texture("),
    **dict.fromkeys(("shadows", "outline"), ("current", "glow", "%")),
    **dict.fromkeys(SHARES_OF_PIECE, ("%",)),
}
# Each reason, by where its element starts and by the warning's code.
Accepted = dict[tuple[str, int, int, str], str]
ElementTypes = Mapping[str, type[Element]]


class Binding:
    """A value that depends on the item, with its results so far."""

    __slots__ = ("is_reusable", "key", "label", "memo", "name", "node")

    def __init__(self, name: str, label: str, node: Node, key: Key | None = None) -> None:
        self.name, self.label, self.node, self.key = name, label, node, key
        self.memo: Memo[object] = Memo()
        # A mapping is evaluated lazily in one item's scope, so items cannot share it.
        self.is_reusable = not _has_mapping(node)


@dataclass(slots=True, eq=False)
class ElementTemplate:
    """One element of a template. Evaluation keeps results in `condition_memo`, `shells` and `elements`."""

    type: type[Element]
    span: Span
    main: str  # The field that holds its main key.
    fixed: dict[str, object] = field(default_factory=dict)
    varying: list[Binding] = field(default_factory=list)
    style_keys: list[str] = field(default_factory=list)  # Its keys that change the text style.
    has_own_markup: bool = False  # It is a text with bold words of the layout's own.
    paint_fields: list[str] = field(default_factory=list)  # Those that may hold a texture.
    loops: list[str] = field(default_factory=list)
    condition: str = ""
    condition_memo: Memo[bool] = field(default_factory=Memo)
    lets: list[Binding] = field(default_factory=list)
    with_bindings: list[Binding] = field(default_factory=list)
    inner: tuple[ElementTemplate, ...] | None = None
    shells: dict[Hashable, Element] = field(default_factory=dict)  # Without inner elements or content.
    elements: dict[Hashable, tuple[Element, Reads]] = field(default_factory=dict)


class Template(NamedTuple):
    specs: tuple[ElementTemplate, ...] | None  # None if it cannot be read at all.
    findings: tuple[Finding, ...] = ()
    is_complete: bool = False  # No element was lost to a fault.


def fields_of(name: str, kind: type) -> dict[str, tuple[str, Key]]:
    """Every key of an element with its field: the main key, its own, and then those that all share."""
    keys, shared = keys_in(kind, name), keys_in(Element)
    own = {typed_as: found for typed_as, found in keys.items() if typed_as not in shared}
    return own | shared | {flow: (flow, key) for flow, key in FLOW_KEYS.items()}


def keys_of(name: str, kind: type[Element]) -> dict[str, Key]:
    return {typed_as: key for typed_as, (_, key) in fields_of(name, kind).items()}


class Templates:
    """The layouts that a game can name, or write in place. Each is parsed once."""

    def __init__(self, world: World, types: ElementTypes) -> None:
        self._world, self._types = world, types
        self._parsed: dict[str | int, Template] = {}
        self.has_stamps = False  # Among the layouts that have been parsed so far.
        self._accepted: Accepted = {}

    def with_accepted(self, faults: Iterable[Fault]) -> tuple[Fault, ...]:
        """A warning that its element accepts becomes a note, with the reason."""
        return tuple(map(self._judged, faults)) if self._accepted else tuple(faults)

    def _judged(self, fault: Fault) -> Fault:
        span = fault.origin.span
        reason = span and self._accepted.get((span.file.name, span.line, span.column, fault.code))
        if not reason:
            return fault
        return Fault("note", "accepted", fault.origin, f"{fault.predicate}, which is accepted: {reason}", "")

    def find(self, reference: Node | str) -> Template:
        """By name, or from a node that holds a name or the elements themselves."""
        if isinstance(reference, str):
            node, findings = self._world.layout_file(reference)
            if reference not in self._parsed:
                template = self._parse(node) if node else Template(None)
                self._parsed[reference] = template._replace(findings=findings + template.findings)
            return self._parsed[reference]
        if isinstance(reference.value, str):
            try:
                return self.find(reference.value)
            except Problem as problem:
                problem.span = problem.span or reference.span
                raise
        if id(reference.value) not in self._parsed:
            self._parsed[id(reference.value)] = self._parse(reference)
        return self._parsed[id(reference.value)]

    def _parse(self, node: Node) -> Template:
        parser, specs = _LayoutParser(self._world, self._types), None
        with parser.report.catching(node.span):
            specs = parser.parse_list(node)
        self.has_stamps |= parser.has_stamps
        self._accepted |= parser.accepted
        return Template(specs, tuple(parser.report.findings), specs is not None and parser.is_complete)


class _LayoutParser:
    def __init__(self, world: World, types: ElementTypes) -> None:
        self.report, self.is_complete = Report(), True
        self.has_stamps = False
        self.accepted: Accepted = {}
        self._theme, self._types = world.theme, types
        self._resolver = Resolver(world.evaluator, self.report)

    def parse_list(self, node: Node) -> tuple[ElementTemplate, ...]:
        specs, entries = [], list_of(node, "a layout")
        for entry in entries:
            with self.report.catching(entry.span):
                specs.append(self._parse_element(entry))
        if len(specs) < len(entries):
            self.is_complete = False
        return tuple(specs)

    def _parse_element(self, node: Node) -> ElementTemplate:
        given = mapping_of(node, "an element")
        name = next((key for key in given if key in self._types), None)
        if name is None:
            raise self._no_element(next(iter(given), ""))
        kind = self._types[name]
        fields = fields_of(name, kind)
        spec = ElementTemplate(kind, node.span, fields[name][0])
        entries = known_keys(node, keys_of(name, kind), f"the {name} element", self.report)
        spec.style_keys = [key for key in entries if key in kind.style_keys]
        self.has_stamps |= "stamp" in entries
        spec.has_own_markup = name == "text" and "**" in str(given[name].value)
        spec.paint_fields = [fields[key][0] for key in entries if fields[key][1].kind == "paint"]
        for key, child in entries.items():
            try:
                self._take(spec, key, *fields[key], child)
            except Problem as problem:
                problem.span = problem.span or child.span
                raise
        if len(entries) < len(given):
            raise AlreadyReported  # Drawn without the misspelt key, it could only add noise.
        return spec

    def _no_element(self, word: str) -> Problem:
        guess = closest(word, self._types) or ("ellipse" if word == "circle" else None)
        hint = f"did you mean '{guess}'?" if guess else f"start it with one of {', '.join(self._types)}"
        return Problem("unknown-key", f"'{word}' is not an element", hint)

    def _accept(self, element: Span, node: Node) -> None:
        hint = "name the warning and say why, like accept: {safe-area: The title is meant to touch the edge}"
        if not isinstance(node.value, dict) or not all(
            text_of(why, "a reason") for why in node.value.values()
        ):
            raise Problem("wrong-type", "accept needs a warning and a reason", hint)
        for code, why in node.value.items():
            place = element.file.name, element.line, element.column, as_choice(code, ACCEPTABLE)
            self.accepted[place] = str(why.value)

    def _take(self, spec: ElementTemplate, name: str, field: str, key: Key, node: Node) -> None:
        if name == "for":
            spec.loops = texts(node, name)
        elif name == "if":
            spec.condition = text_of(node, name)
        elif name == "let":
            spec.lets += [Binding(own, own, child) for own, child in mapping_of(node, name).items()]
        elif name == "accept":
            self._accept(spec.span, node)
        elif name == "fields":
            spec.lets[:0] = _field_bindings(texts(node, name), node.span)
        elif name == "with" and isinstance(node.value, dict):
            spec.with_bindings = [Binding(own, f"with.{own}", child) for own, child in node.value.items()]
        elif key.kind == "elements":
            spec.inner = self.parse_list(node)
        elif _varies(node, DEPENDS_ON.get(key.kind, ())):
            spec.varying.append(Binding(field, name, node, key))
        else:
            if key.kind == "text":
                text_of(node, "this")
            value = self._theme.convert(key, self._resolver.value(node, {}, name))
            if is_given(key, value):
                spec.fixed[field] = value


def _field_bindings(names: list[str], span: Span) -> list[Binding]:
    """`fields` is short for a `let` of each. A field that the list lacks is empty."""
    for name in names:
        if not name.isidentifier() or name in ("item", "others"):
            hint = "name fields as expressions do, like fields: [name, hit_points]"
            raise Problem("wrong-type", f"{quoted(name)} cannot be the name of a field here", hint)
    expressions = {name: f"item[{name!r}] | default('') | string" for name in names}
    expressions["others"] = f"other_fields(item, {', '.join(map(repr, [*names, 'back_text']))})"
    return [Binding(name, name, Node(f"{{{{ {text} }}}}", span)) for name, text in expressions.items()]


def is_given(key: Key | None, value: object) -> bool:
    """An empty key keeps its default. For a colour, None means that there is to be none."""
    return value is not None or (key is not None and key.kind in ("color", "paint"))


def _varies(node: Node, marks: tuple[str, ...]) -> bool:
    if isinstance(node.value, str):
        return has_expression(node.value) or any(mark in node.value for mark in marks)
    return isinstance(node.value, dict) or any(_varies(entry, marks) for entry in node.value)


def _has_mapping(node: Node) -> bool:
    if isinstance(node.value, tuple):
        return any(map(_has_mapping, node.value))
    return isinstance(node.value, dict)
