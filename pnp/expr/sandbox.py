"""Jinja, narrowed to data: exact arithmetic, no reach into Python, and undefined names that explain."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import wraps
from typing import Any, NoReturn

from jinja2 import StrictUndefined, Undefined, nodes
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace, missing
from jinja2.visitor import NodeTransformer

from pnp.expr.arithmetic import OPERATORS, operate, sized
from pnp.expr.lists import copies_in
from pnp.expr.translated_helpers import TranslatedHelpers, on_both
from pnp.model.diagnostics import Problem, suggest
from pnp.model.formatted import joined
from pnp.model.records import Entries, ItemRecord, Record
from pnp.model.scalars import CellText, FieldText, Number, as_list, as_number, quoted, show, typed
from pnp.model.worded import Worded, together

# The rest of Jinja's filters are for HTML, are random, or can fill the memory.
JINJA_FILTERS = (
    "batch capitalize d default dictsort first groupby int items last length list lower map reject "
    "rejectattr reverse select selectattr sort title trim truncate upper wordcount"
)
TEXT_METHODS = (
    "capitalize",
    "endswith",
    "isalpha",
    "lower",
    "split",
    "startswith",
    "strip",
    "title",
    "upper",
)
PLAIN = frozenset([str, CellText, FieldText, int, bool, Fraction, Entries, Record, ItemRecord])
HELPER_PREFIX = "_helper_"


class UnknownName(Problem):
    """A bare name that nothing defines. Whoever holds the scope adds the hint."""

    def __init__(self, name: str) -> None:
        super().__init__("undefined", f"'{name}' is not defined", "")
        self.name = name


class Missing(StrictUndefined):
    """Jinja's undefined value: `default` and `is defined` accept it, and any other use is a Problem."""

    __slots__ = ()

    def _fail_with_undefined_error(self, *args: Any, **kwargs: Any) -> NoReturn:
        owner, name = self._undefined_obj, show(self._undefined_name)
        if self._undefined_hint:
            raise Problem("undefined", self._undefined_hint, "check that the list is not empty")
        if owner is missing:
            raise UnknownName(name)
        if isinstance(owner, Entries) and owner.by_name and isinstance(self._undefined_name, str):
            hint = suggest(name, owner.by_name, "if it was renamed or removed, change this reference too")
            raise Problem("missing-item", f"{owner.label} has no item named '{name}'", hint)
        if isinstance(owner, Mapping):
            who = quoted(owner["name"]) if "name" in owner else "this"
            raise Problem("undefined", f"{who} has nothing named '{name}'", suggest(name, map(show, owner)))
        hint = "a list's first entry is [0]; its size is .count"
        raise Problem("undefined", f"{quoted(owner)} has no '{name}'", hint)

    __iter__ = __str__ = __len__ = __eq__ = __ne__ = __bool__ = __hash__ = _fail_with_undefined_error
    __contains__ = __lt__ = __le__ = __gt__ = __ge__ = __call__ = __getitem__ = _fail_with_undefined_error
    __int__ = __neg__ = __pos__ = _fail_with_undefined_error


def defined(value: Any) -> Any:
    """The value, unless it is undefined. An `if` with no `else` gives empty."""
    if type(value) in PLAIN:
        return value
    if isinstance(value, Missing):
        value._fail_with_undefined_error()
    if type(value) in (list, tuple):
        return Entries(map(defined, value))
    return "" if value is None or isinstance(value, Undefined) else value


def uncalled() -> Problem:
    hint = "a formula needs its brackets, like price(2); if a value was meant, there is none of that name"
    return Problem("undefined", "this names a function, and not a value", hint)


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(OPERATORS)

    def __init__(self, helpers: Mapping[str, Callable[..., Any]], spend: Callable[[int], None]) -> None:
        super().__init__(undefined=Missing, optimized=False, keep_trailing_newline=True)
        self._spend = spend
        self.joined: Callable[[Iterable[str]], str] = joined
        self.show: Callable[[Any], str] = show  # How a value prints in the game's language.
        self._translated: TranslatedHelpers | None = None
        own = {name: _listed(self.filters[name]) for name in JINJA_FILTERS.split()}
        self.filters = {
            **helpers,
            **own,
            "_exact": _exact,
            "_joined": joined,
            "_show": self._shown,
            "_metered": self._metered,
        }

    def keep_translations(self, helpers: TranslatedHelpers, words: Callable[[str], str]) -> None:
        """From now on, text that is put together can still be translated."""
        self._translated, self.show = helpers, helpers.forms.shown
        self.joined = self.concat = together  # type: ignore[method-assign]
        self.filters.update(_joined=together, _words=words)
        self.filters.update(
            title=on_both(self.filters["title"]), truncate=on_both(self.filters["truncate"], 1)
        )
        self.filters.update(first=on_both(self.filters["first"], 1))

    def _shown(self, value: Any) -> str:
        if callable(value := defined(value)):
            raise uncalled()
        text: str = sized(self.show(value))
        self._spend(len(text) // 20)
        return text

    def _metered(self, entries: Any) -> Any:
        entries = list(entries) if isinstance(entries, Mapping) else as_list(defined(entries))
        self._spend(len(entries))
        return entries

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        return operate(operator, defined(left), defined(right))

    def call(__self, __context: Context, __obj: Any, *args: Any, **kwargs: Any) -> Any:
        kwargs = {name: value for name, value in kwargs.items() if name not in ("_loop_vars", "_block_vars")}
        return __self.called(__obj, *args, **kwargs)

    def called(self, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        self._spend(1)
        if not callable(defined(function)):
            raise Problem("expression", f"{quoted(function)} is not a function", "leave out the brackets")
        return function(*map(defined, args), **{name: defined(value) for name, value in kwargs.items()})

    def getattr(self, obj: Any, attribute: str) -> Any:
        if type(obj) is ItemRecord or isinstance(obj, Mapping):
            if attribute in obj:
                return obj[attribute]
            if attribute in ("items", "keys", "values"):
                return lambda: Entries(getattr(obj, attribute)())
            if attribute == "get":
                return lambda key, default="": obj.get(key, default)
        elif isinstance(obj, list | tuple | range):
            if attribute == "count":
                return copies_in(obj)
            if attribute in getattr(obj, "_fields", ()):
                return getattr(obj, attribute)
            return self.getitem(obj, attribute)
        elif isinstance(obj, LoopContext | Namespace):
            return super().getattr(obj, attribute)
        elif attribute == "split" and self._translated and isinstance(obj, Worded):
            return self._translated.splitting(obj)
        elif attribute in TEXT_METHODS:
            return getattr(show(defined(obj)), attribute)
        return self.undefined(obj=defined(obj), name=attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        obj, argument = defined(obj), defined(argument)
        if isinstance(obj, Entries) and isinstance(argument, int) and not obj.is_place(argument):
            argument = show(argument)
        if isinstance(obj, Mapping):
            if (key := show(argument)) in obj:
                return obj[key]
            if isinstance(obj, dict) and isinstance(argument, int) and argument in obj:
                return obj[argument]
        elif isinstance(obj, tuple | range | str) and isinstance(argument, int):
            if -len(obj) <= argument < len(obj):
                return obj[argument]
        elif isinstance(obj, tuple):
            obj = obj if isinstance(obj, Entries) else Entries(obj)
            if show(argument) in obj.by_name:
                return obj.by_name[show(argument)]
        return self.undefined(obj=obj, name=argument)


def _exact(text: str) -> Number:
    return as_number(typed(text)) if "e" not in text else Fraction(text)


def _listed(function: Callable[..., Any]) -> Callable[..., Any]:
    """One of Jinja's filters, giving a list where it would give a generator."""

    @wraps(function)
    def listed(*args: Any, **kwargs: Any) -> Any:
        result = function(*args, **kwargs)
        return (
            Entries(result) if type(result) not in PLAIN and isinstance(result, Iterator | list) else result
        )

    return listed


class Rewrite(NodeTransformer):
    """Makes a parsed template exact, metered, and able to call a helper that data has the name of."""

    def __init__(self, helpers: Collection[str], translates: bool = False) -> None:
        self._helpers, self._translates = helpers, translates

    @staticmethod
    def _through(name: str, node: nodes.Expr) -> nodes.Filter:
        return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)

    def visit_Const(self, node: nodes.Const) -> nodes.Expr:
        if isinstance(node.value, float):
            return self._through("_exact", nodes.Const(repr(node.value), lineno=node.lineno))
        return self._through("_words", node) if self._translates and isinstance(node.value, str) else node

    def visit_List(self, node: nodes.List) -> nodes.Expr:
        # Tuples, like the lists in the data, so that the two compare equal.
        return nodes.Tuple([self.visit(entry) for entry in node.items], "load", lineno=node.lineno)

    def visit_Output(self, node: nodes.Output) -> nodes.Node:
        node.nodes = [
            part if isinstance(part, nodes.TemplateData) else self._through("_show", self.visit(part))
            for part in node.nodes
        ]
        return node

    def visit_Concat(self, node: nodes.Concat) -> nodes.Node:
        parts: list[nodes.Expr] = [self._through("_show", self.visit(part)) for part in node.nodes]
        return self._through("_joined", nodes.Tuple(parts, "load", lineno=node.lineno))

    def visit_For(self, node: nodes.For) -> nodes.Node:
        self.generic_visit(node)
        assert isinstance(node.iter, nodes.Expr)
        node.iter = self._through("_metered", node.iter)
        return node

    def visit_Call(self, node: nodes.Call) -> nodes.Node:
        self.generic_visit(node)
        if isinstance(node.node, nodes.Name) and node.node.name in self._helpers:
            node.node.name = HELPER_PREFIX + node.node.name
        return node

    def visit_Include(self, node: nodes.Node) -> NoReturn:
        raise Problem("expression", "an expression cannot load another file", "put the text in this file")

    visit_Import = visit_FromImport = visit_Extends = visit_Block = visit_Include
