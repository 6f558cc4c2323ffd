"""Runs a parsed expression as nested functions, without Jinja's compiler and its context.

That is several times faster, to prepare and to run. Whatever is not known here is left to Jinja.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from jinja2 import Undefined, nodes

from pnp.expr.arithmetic import operate
from pnp.expr.sandbox import HELPER_PREFIX, Sandbox, defined
from pnp.expr.scope import find
from pnp.expr.tracking import ABSENT

Run = Callable[[Mapping[str, Any]], Any]
COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "lteq": operator.le,
    "gt": operator.gt,
    "gteq": operator.ge,
    "in": lambda part, whole: part in whole,
    "notin": lambda part, whole: part not in whole,
}


EXTREMES = (HELPER_PREFIX + "min", HELPER_PREFIX + "max")


class NeedsJinja(Exception):
    pass


class Direct:
    def __init__(self, sandbox: Sandbox, builtins: Mapping[str, Any]) -> None:
        self._sandbox, self._builtins = sandbox, builtins

    def of(self, node: nodes.Node) -> Run:
        sandbox, of = self._sandbox, self.of
        match node:
            case nodes.Const(value=value) | nodes.TemplateData(data=value):
                return lambda scope: value
            case nodes.Filter(name="_exact", node=nodes.Const(value=digits)):
                return of(nodes.Const(sandbox.filters["_exact"](digits)))
            case nodes.Filter(name="_words", node=nodes.Const(value=text)):
                return of(nodes.Const(sandbox.filters["_words"](text)))
            case nodes.Name(name=name) if name in self._builtins:
                return of(nodes.Const(self._builtins[name]))
            case nodes.Name(name=name):
                return self._name(name)
            case nodes.Getattr(attr=name):
                owner = (
                    self._name(node.node.name, name) if isinstance(node.node, nodes.Name) else of(node.node)
                )
                return lambda scope: sandbox.getattr(owner(scope), name)
            case nodes.Getitem(arg=index) if not isinstance(index, nodes.Slice):
                owner, key = of(node.node), of(index)
                return lambda scope: sandbox.getitem(owner(scope), key(scope))
            case nodes.Tuple(items=items):
                parts = list(map(of, items))
                return lambda scope: tuple([part(scope) for part in parts])
            case (
                nodes.Filter(name="_joined", node=nodes.Tuple(items=items))
                | nodes.Template(body=[nodes.Output(nodes=items)])
            ):
                parts = list(map(of, items))
                return lambda scope: sandbox.joined([part(scope) for part in parts])
            case nodes.CondExpr(expr2=otherwise):
                test, first, second = of(node.test), of(node.expr1), of(otherwise or nodes.Const(Undefined()))
                return lambda scope: first(scope) if test(scope) else second(scope)
            case nodes.Not() | nodes.Neg():
                first, change = of(node.node), operator.not_ if isinstance(node, nodes.Not) else operator.neg
                return lambda scope: change(first(scope))
            case nodes.BinExpr():
                return _binary(node.operator, of(node.left), of(node.right))
            case nodes.Compare(ops=[other]):
                first, second, compare = of(node.expr), of(other.expr), COMPARISONS[other.op]
                return lambda scope: compare(first(scope), second(scope))
            case nodes.Filter(node=nodes.Expr() as subject) | nodes.Test(node=subject):
                function: Any = (sandbox.filters if isinstance(node, nodes.Filter) else sandbox.tests).get(
                    node.name
                )
                if function and not hasattr(function, "jinja_pass_arg"):
                    return self._call(function, subject, node)
            case nodes.Call(
                node=nodes.Name(name=name), args=[a, b], kwargs=[], dyn_args=None, dyn_kwargs=None
            ) if name in EXTREMES:
                return _remembering(partial(sandbox.called, self._builtins[name]), of(a), of(b))
            case nodes.Call():
                return self._call(sandbox.called, node.node, node)
        raise NeedsJinja

    def _name(self, name: str, field: str = "") -> Run:
        def run(scope: Mapping[str, Any]) -> Any:
            value = find(scope, name, field)
            return self._sandbox.undefined(name=name) if value is ABSENT else value

        return run

    def _call(
        self, function: Callable[..., Any], subject: nodes.Expr, call: nodes.Call | nodes.Filter | nodes.Test
    ) -> Run:
        if call.dyn_kwargs:
            raise NeedsJinja
        first, parts = self.of(subject), list(map(self.of, call.args))
        if not (parts or call.kwargs or call.dyn_args):
            return lambda scope: function(first(scope))
        named = {str(keyword.key): self.of(keyword.value) for keyword in call.kwargs}
        more = self.of(call.dyn_args or nodes.Const(()))
        if not (named or call.dyn_args):
            return lambda scope: function(first(scope), *[part(scope) for part in parts])
        return lambda scope: function(
            first(scope),
            *[part(scope) for part in parts],
            *more(scope),
            **{k: part(scope) for k, part in named.items()},
        )


def _binary(sign: str, left: Run, right: Run) -> Run:
    if sign == "and":
        return lambda scope: left(scope) and right(scope)
    if sign == "or":
        return lambda scope: left(scope) or right(scope)
    return _remembering(lambda a, b: operate(sign, defined(a), defined(b)), left, right)


def _remembering(function: Callable[[Any, Any], Any], left: Run, right: Run) -> Run:
    last: tuple[Any, Any, Any] = ABSENT, ABSENT, None

    def run(scope: Mapping[str, Any]) -> Any:
        nonlocal last  # Exact arithmetic is slow, and a layout does the same sums for card after card.
        a, b = left(scope), right(scope)
        if a is last[0] and b is last[1]:
            return last[2]
        result = function(a, b)
        if not isinstance(b, str):  # As a helper's `by`, a text could read anything.
            last = a, b, result
        return result

    return run
