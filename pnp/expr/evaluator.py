"""Compiles each expression once, and evaluates it in a scope."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from typing import Any

from jinja2 import Template, TemplateError, TemplateSyntaxError, nodes
from jinja2.parser import Parser
from jinja2.utils import Namespace

from pnp.expr.arithmetic import NUMBER_HELPERS, sized, too_much
from pnp.expr.direct import Direct, NeedsJinja
from pnp.expr.draws import DrawHelpers
from pnp.expr.lists import ListHelpers
from pnp.expr.maps import MapHelpers
from pnp.expr.odds import Distribution, OddsHelpers
from pnp.expr.sandbox import HELPER_PREFIX, PLAIN, Rewrite, Sandbox, UnknownName, defined, uncalled
from pnp.expr.scope import Scope
from pnp.expr.translated_helpers import TranslatedHelpers
from pnp.expr.translator import Translator
from pnp.expr.wording import WORD_HELPERS
from pnp.model import limits
from pnp.model.diagnostics import Problem, suggest
from pnp.model.reads import ReadLog
from pnp.model.scalars import as_list, simplest, typed
from pnp.model.translation import Catalog

Names = Mapping[str, Any]
Program = Callable[[Names], Any]

LONE = re.compile(r"\{\{((?:(?!\{\{|\}\}).)*)\}\}\n?", re.DOTALL)
LOOP = re.compile(r"\s*(\w+(?:\s*,\s*\w+)*)\s+in\s+(.+)", re.DOTALL)
PYTHON_FAULTS = (
    TemplateError,
    AssertionError,
    ArithmeticError,
    TypeError,
    ValueError,
    LookupError,
    AttributeError,
)


def has_expression(text: str) -> bool:
    return "{{" in text or "{%" in text


def bare(source: str) -> str:
    """An expression without the {{ }} that people add out of habit."""
    lone = LONE.fullmatch(source.strip())
    return (lone[1] if lone else source).strip()


class Evaluator:
    """One game's expression language. `formulas` are the names that win over helpers."""

    def __init__(
        self,
        dice: Callable[[], Sequence[Names]] = tuple,
        formulas: Collection[str] = (),
        catalog: Catalog | None = None,
    ) -> None:
        self.log = ReadLog()
        self.odds = OddsHelpers(dice)
        self.draws = DrawHelpers(self._for_entry, self.spend)
        self._list_helpers = ListHelpers(self._for_entry, self.spend, self.log).table()
        self.helpers: dict[str, Callable[..., Any]] = {
            **NUMBER_HELPERS,
            **WORD_HELPERS,
            **self._list_helpers,
            **self.draws.table(),
            **MapHelpers(self._list_helpers["each"], self.spend).table(),
            "distribution": self.odds.distribution,
            "mean": self._mean,
            "odds": self.odds.odds,
        }
        self.translator = Translator(catalog, self.log, self.template) if catalog else None
        translated = self.translator and TranslatedHelpers(self.translator)
        self.helpers.update(translated.table() if translated else {})
        self.sandbox = Sandbox(self.helpers, self.spend)
        if self.translator and translated:
            self.sandbox.keep_translations(translated, self.translator.words)
        self._builtins = {HELPER_PREFIX + name: helper for name, helper in self.helpers.items()}
        self._builtins[HELPER_PREFIX + "namespace"] = Namespace
        self._direct = Direct(self.sandbox, self._builtins)
        self._rewrite = Rewrite({*self.helpers, "namespace"} - set(formulas), translates=bool(catalog))
        self._expressions: dict[str, Program] = {}
        self._templates: dict[str, Program] = {}
        self._scopes: list[Names] = []
        self._steps = 0

    def words(self, text: str) -> str:
        """A text that was not typed as such, like a label, made ready to be translated."""
        return self.translator.words(text) if self.translator else text

    def printed(self, text: str) -> str:
        """The text as it goes on paper. Raises a Problem if its translation is at fault."""
        return self.translator.printed(text) if self.translator else text

    def expression(self, source: str, scope: Names) -> Any:
        """The value of a bare expression."""
        if source not in self._expressions:
            self._expressions[source] = self._compile_expression(bare(source))
        return self.run(self._expressions[source], scope)

    def template(self, source: str, scope: Names) -> Any:
        """Text with its expressions filled in. A lone {{ … }} keeps its value's type."""
        if source not in self._templates:
            lone = LONE.fullmatch(source)
            self._templates[source] = (
                self._compile_expression(lone[1].strip()) if lone else self._compile_text(source)
            )
        return self.run(self._templates[source], scope)

    def loop(self, clauses: Sequence[str], scope: Names) -> list[dict[str, Any]]:
        """The names of each turn of `x in list` clauses; several clauses give every combination."""
        turns: list[dict[str, Any]] = [{}]
        for clause in clauses:
            more = ({**turn, **new} for turn in turns for new in self._turns(clause, Scope(turn, scope)))
            turns = list(islice(more, limits.TURNS + 1))
            if len(turns) > limits.TURNS:
                raise too_much(f"a loop has over {limits.TURNS:,} turns")
        for index, turn in enumerate(turns):
            last = index == len(turns) - 1
            turn["loop"] = {
                "index": index + 1, "index0": index, "first": not index, "last": last, "length": len(turns)
            }  # fmt: skip
        return turns

    def _turns(self, clause: str, scope: Names) -> Iterator[dict[str, Any]]:
        match = LOOP.fullmatch(bare(clause))
        if not match:
            raise Problem("expression", f"'{clause}' is not a loop", "write it like: suit in values.suits")
        names = [name.strip() for name in match[1].split(",")]
        entries = self.expression(match[2], scope)
        if isinstance(entries, Mapping):
            entries = list(entries if len(names) == 1 else entries.items())
        self._steps += len(as_list(entries))
        if self._steps > limits.LOOP_STEPS * 2:
            raise too_much(f"a loop has over {limits.LOOP_STEPS:,} turns")
        for entry in as_list(entries):
            values = (entry,) if len(names) == 1 else as_list(entry)
            if len(values) != len(names):
                message = f"'{match[1]}' needs {len(names)} values, but an entry has {len(values)}"
                raise Problem("expression", message, "give each entry one value for each name")
            yield dict(zip(names, values, strict=True))

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > limits.LOOP_STEPS:
            raise too_much(f"an expression takes over {limits.LOOP_STEPS:,} steps")

    def run(self, program: Program, scope: Names) -> Any:
        """Evaluate, turning whatever goes wrong into a Problem."""
        if not self._scopes:
            self._steps = 0
        self._scopes.append(scope)
        try:
            if type(value := program(scope)) in PLAIN:
                return value
            value = defined(value)
            if callable(value):
                raise uncalled()
            return simplest(Fraction(repr(value))) if isinstance(value, float) else value
        except UnknownName as unknown:
            unknown.hint = unknown.hint or suggest(
                unknown.name,
                [*scope, *self.helpers],
                "text needs quotes; a field is item.x, a value values.x",
            )
            raise
        except RecursionError:
            raise Problem(
                "cycle", "an expression calls itself without end", "give it a way to stop"
            ) from None
        except PYTHON_FAULTS as fault:
            raise _explained(fault) from fault
        finally:
            self._scopes.pop()

    def parse(self, source: str) -> nodes.Template:
        try:
            return self.sandbox.parse(source)
        except (TemplateSyntaxError, RecursionError, ValueError) as fault:
            raise _explained(fault) from fault

    def compile(self, tree: nodes.Template) -> Program:
        tree = self._rewritten(tree)
        with suppress(NeedsJinja, RecursionError):
            run = self._direct.of(tree)
            return lambda scope: sized(run(scope))
        template = self._template(tree)
        return lambda scope: sized(
            self.sandbox.joined(template.root_render_func(self._context(template, scope)))
        )

    def _compile_text(self, source: str) -> Program:
        program = self.compile(self.parse(source))
        return lambda scope: typed(program(scope).rstrip("\n"))

    def _rewritten(self, tree: nodes.Node) -> Any:
        try:
            return self._rewrite.visit(tree)
        except RecursionError as fault:
            raise _explained(fault) from fault

    def _template(self, tree: nodes.Template) -> Template:
        try:
            tree.set_environment(self.sandbox)
            return self.sandbox.from_string(tree)
        except (TemplateSyntaxError, RecursionError, SyntaxError, MemoryError) as fault:
            raise _explained(fault) from fault

    def _context(self, template: Template, scope: Names) -> Any:
        return self.sandbox.context_class(self.sandbox, Scope(self._builtins, scope), None, {})  # type: ignore[arg-type]

    def _compile_expression(self, source: str) -> Program:
        try:
            parser = Parser(self.sandbox, source, state="variable")
            tree = self._rewritten(parser.parse_expression())
            if not parser.stream.eos:
                parser.fail(f"unexpected '{parser.stream.current.value}'")
        except (TemplateSyntaxError, RecursionError, ValueError) as fault:
            raise _explained(fault) from fault
        with suppress(NeedsJinja, RecursionError):
            return self._direct.of(tree)
        template = self._template(nodes.Template([nodes.Assign(nodes.Name("_", "store"), tree, lineno=1)]))

        def evaluate(scope: Names) -> Any:
            context = self._context(template, scope)
            for _ in template.root_render_func(context):
                pass
            return context.vars["_"]

        return evaluate

    def _for_entry(self, source: str, fields: Names, names: Names) -> Any:
        return self.expression(source, Scope(names, Scope(fields, self._scopes[-1])))

    def _mean(self, subject: Any, by: Any = "") -> Any:
        if isinstance(subject, str | Mapping) or (isinstance(subject, Distribution) and not by):
            return simplest(self.odds.of(subject).mean)
        return self._list_helpers["mean"](subject, by)


def _explained(fault: BaseException) -> Problem:
    if isinstance(fault, TemplateSyntaxError):
        hint = "check its brackets and quotes; equal is ==; to print braces write {{ '{{' }}"
        if "'integer'" in (fault.message or ""):  # Jinja reads 0304 as two numbers.
            hint = f"a number that starts with 0 needs quotes, like '0304'; else {hint}"
        return Problem("expression", f"the expression cannot be read: {fault.message}", hint)
    if isinstance(fault, RecursionError | SyntaxError | MemoryError):
        return too_much("an expression is nested too deeply")
    if isinstance(fault, ZeroDivisionError):
        return Problem("expression", "the expression divides by zero", "test the divisor first")
    if "not supported between" in str(fault):
        hint = "one side is empty or text; to pass over empty fields write: item.x and item.x > 0"
        return Problem("wrong-type", "the expression compares a number with something else", hint)
    reason = re.sub(r"\S*\.(?=\S+\(\))", "", str(fault)).replace("<lambda>()", "the helper")
    hint = "docs/expressions.md lists each helper and what it takes"
    return Problem("expression", f"the expression cannot be worked out: {reason}", hint)
