"""Nodes to values. Expressions wait until they are read, so data may refer to data in any order."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from pnp.expr.evaluator import Evaluator, Names, has_expression
from pnp.expr.scope import Scope
from pnp.model import limits
from pnp.model.diagnostics import AlreadyReported, CommonCause, Problem, Report, at_span
from pnp.model.keys import Keys, known_keys, mapping_of, text_of
from pnp.model.records import Entries, ItemRecord, Pending, Record
from pnp.model.scalars import show, typed, typed_cell
from pnp.model.source import Node, Span
from pnp.resolve.keys import ENTRY_KEYS
from pnp.resolve.language_columns import LanguageColumns

FAULTS_OF_EXPRESSION = ("undefined", "missing-item", "unknown-die")  # These are no fault of one item.
CALL_STEPS = 9  # A formula's call takes about as long as so many steps of a loop.
SIGNATURE = re.compile(r"([A-Za-z]\w*)\s*\(\s*((?:\w+\s*,\s*)*\w+)?\s*\)", re.ASCII)


class Resolver:
    def __init__(self, evaluator: Evaluator, report: Report) -> None:
        self.evaluator, self.report = evaluator, report
        self.translator = evaluator.translator
        self.columns = LanguageColumns(None, ())
        self._working: dict[object, str] = {}

    def later(
        self, label: str, span: Span, compute: Callable[[], Any], shared: Span | None = None
    ) -> Pending:
        """A value that reports its own fault once, and silences whatever depends on it.

        `shared` is the place of an expression that serves many items.
        """
        failed = False

        def run() -> Any:
            nonlocal failed
            if failed:
                raise AlreadyReported
            if run in self._working:
                chain = [*list(self._working.values())[list(self._working).index(run) :], label]
                raise Problem("cycle", f"it depends on itself: {' → '.join(chain)}", "make one a plain value")
            self._working[run] = label
            try:
                return compute()
            except Problem as problem:
                failed, at = True, problem.span or span
                if shared and at == span and problem.code in FAULTS_OF_EXPRESSION:
                    at = shared
                cause = at, problem.hint if at == shared else problem.message
                common = CommonCause(shared, shared) if shared else CommonCause((span.file, problem.hint))
                message = f"{label}: {problem.message}"
                self.report.add("error", problem.code, message, at, problem.hint, cause, run, common)
                raise AlreadyReported from None
            except AlreadyReported:
                failed = True
                raise
            finally:
                del self._working[run]

        return Pending(run)

    def cell(
        self, node: Node, scope: Names, label: str, span: Span | None = None, shared: bool = False
    ) -> Any:
        """The node's value, or a Pending for it. `span` overrides where faults are reported."""
        if isinstance(node.value, str) and node.literal:
            return self._worded(typed_cell(node.value), node, scope, label)
        if isinstance(node.value, str) and not has_expression(node.value):
            return self._worded(typed(node.value.rstrip("\n")), node, scope, label)
        return self.later(
            label,
            span or node.span,
            lambda: self.value(node, scope, label, span),
            node.span if shared else None,
        )

    def converted(self, cell: Any, convert: Callable[[Any], Any], label: str, span: Span) -> Any:
        """A cell passed through `convert`. A fault in it waits, like any other, until it is read."""
        if isinstance(cell, Pending):
            return self.later(label, span, lambda: convert(cell.compute()))
        try:
            return convert(cell)
        except Problem:
            return self.later(label, span, lambda: convert(cell))

    def value(self, node: Node, scope: Names, label: str, span: Span | None = None) -> Any:
        if isinstance(node.value, dict):
            cells = {k: self.cell(v, scope, f"{label}.{k}", span) for k, v in node.value.items()}
            if self.translator:  # A key may print too.
                for key, child in node.value.items():
                    self.translator.note_place(key, child.span, f"a key in {label}")
                cells = {self.translator.words(k) if type(k) is str else k: v for k, v in cells.items()}
            return Record(cells, span or node.span)
        if isinstance(node.value, tuple):
            entries = (pair for entry in node.value for pair in self.generate(entry, scope))
            return as_entries([self.value(entry, inner, label, span) for entry, inner in entries], label)
        if node.literal or not has_expression(node.value):
            return self._worded(typed(node.value.rstrip("\n")), node, scope, label)
        try:
            return self._worded(self.evaluator.template(node.value, scope), node, scope, label)
        except Problem as problem:
            problem.span = problem.span or span or node.span
            raise

    def _worded(self, value: Any, node: Node, scope: Names, label: str) -> Any:
        return self.translator.value(value, node, scope, label) if self.translator else value

    def text(self, node: Node | None, scope: Names, label: str, default: str = "") -> str:
        """A key's text, or the default if it is absent or broken."""
        if node is not None:
            with self.report.catching(node.span):
                text_of(node, label)
                return show(self.value(node, scope, label)) or default
        return default

    def generate(self, node: Node, scope: Names) -> Iterator[tuple[Node, Names]]:
        """The entries that a list's entry stands for, each with its scope."""
        entry, settings = self.settings_of(node, ENTRY_KEYS)
        for turn in self.turns(settings, scope, node.span):
            if self.keeps(settings, turn, node.span):
                yield entry, turn

    def settings_of(self, node: Node, keys: Keys) -> tuple[Node, dict[str, Node]]:
        """An entry without its pnp:, and the keys under that."""
        if not isinstance(node.value, dict) or "pnp" not in node.value or node.literal:
            return node, {}
        entry = node._replace(value={key: child for key, child in node.value.items() if key != "pnp"})
        return entry, known_keys(node.value["pnp"], keys, "pnp:", self.report)

    def turns(self, settings: Mapping[str, Node], scope: Names, span: Span) -> list[Names]:
        """A scope for each turn of `for`, with the names of `let`."""
        turns = [scope]
        if not settings:
            return turns
        with at_span(span):
            if "for" in settings:
                turns = [
                    Scope(names, scope) for names in self.evaluator.loop(texts(settings["for"], "for"), scope)
                ]
            if "let" in settings:
                turns = [self._with_names(mapping_of(settings["let"], "let"), turn) for turn in turns]
        return turns

    def _with_names(self, nodes: Mapping[str, Node], outer: Names) -> Names:
        names = Record({})
        scope = Scope(names, outer)
        names.cells.update({name: self.cell(node, scope, name) for name, node in nodes.items()})
        return scope

    def keeps(self, settings: Mapping[str, Node], scope: Names, span: Span) -> bool:
        if "if" not in settings:
            return True
        with at_span(span):
            return bool(self.evaluator.expression(text_of(settings["if"], "if"), scope))

    def formula(self, signature: str, node: Node, scope: Names) -> Callable[..., Any]:
        match = SIGNATURE.fullmatch(signature)
        if not match:
            raise Problem(
                "wrong-type", f"'{signature}' is not a formula's name", "write it like double(n): n * 2"
            )
        parameters, source = re.findall(r"\w+", match[2] or ""), text_of(node, signature)
        is_text, label = has_expression(source), f"the formula {signature}"
        if self.translator:
            self.translator.note_place(source.rstrip("\n"), node.span, label)

        def call(*arguments: Any) -> Any:
            if len(arguments) != len(parameters):
                message = f"{signature} takes {len(parameters)} values, not {len(arguments)}"
                raise Problem("expression", message, f"it is defined at {node.span}")
            self.evaluator.spend(CALL_STEPS)
            inner = Scope(dict(zip(parameters, arguments, strict=True)), scope)
            try:
                if is_text:
                    return self._worded(self.evaluator.template(source, inner), node, inner, label)
                return self.evaluator.expression(source, inner)
            except Problem as problem:
                problem.span = problem.span or node.span
                raise

        return call

    def settle(self, value: Any, span: Span, depth: int = 0) -> bool:
        """Work out all that is pending in a value, and say whether all of it is sound."""
        if isinstance(value, str | int | ItemRecord):
            return True
        if depth > limits.NESTING:
            raise Problem("cycle", "a value contains itself", "refer to one part of it, not the whole", span)
        sound = True
        keys = value if isinstance(value, Mapping) else range(len(value)) if isinstance(value, tuple) else ()
        for key in keys:
            try:
                sound &= self.settle(value[key], span, depth + 1)
            except AlreadyReported:
                sound = False
        return sound


def formula_name(signature: str) -> str:
    """double(n) gives double."""
    return signature.partition("(")[0].strip()


def texts(node: Node, what: str) -> list[str]:
    """One text, or a list of them."""
    return [text_of(entry, what) for entry in (node.value if isinstance(node.value, tuple) else [node])]


def as_entries(values: list[Any], label: str) -> Entries:
    """A list in which a field that some entries have is empty, not undefined, in the others."""
    entries = Entries(values)
    entries.label = label
    records = [entry for entry in entries if type(entry) is Record and not entry.blanks]
    blanks = {key: None for record in records for key in record}
    for record in records:
        record.blanks = blanks
    return entries
