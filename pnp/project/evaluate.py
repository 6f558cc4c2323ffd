"""pnp eval: the value of an expression in a game."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from pnp.expr.arithmetic import too_much
from pnp.expr.evaluator import has_expression
from pnp.expr.lists import Verdict
from pnp.expr.sandbox import defined, uncalled
from pnp.model import limits
from pnp.model.diagnostics import Problem, Report
from pnp.model.records import ItemRecord
from pnp.model.scalars import TypedDecimal, fixed, show
from pnp.project.asking import asking
from pnp.project.load import Source
from pnp.template.world import World

DECIMALS = 4


class Answer(NamedTuple):
    text: str
    data: Any  # For JSON.


def evaluate(source: Source, expression: str) -> Answer:
    """The expression sees the names that a check sees. A text that holds {{ … }} is filled in."""
    report = Report()
    with asking(source, report) as resolved:
        evaluator, scope = resolved.evaluator, World(resolved, report).scope
        if not expression.strip():
            raise Problem("expression", "the expression is empty", "write one like: 2 * values.hand")
        work_out = evaluator.template if has_expression(expression) else evaluator.expression
        value = work_out(expression, scope)
        answer: Answer = evaluator.run(lambda _: _answer(value), scope)
        return answer


def _answer(value: Any) -> Answer:
    data = _DataMaker().make(value)  # First, as it refuses a value that is too large to print.
    return Answer(_text(value), data)


def _text(value: Any) -> str:
    if isinstance(value, Verdict):
        return f"no: {value.reason}"
    if isinstance(value, Mapping):
        return "\n".join(f"{key}: {_line(value[key])}" for key in value)
    if isinstance(value, list | tuple) and any(map(_is_row, value)):
        return "\n".join(map(_line, value))
    return _line(value)


def _is_row(value: Any) -> bool:
    return isinstance(value, list | tuple | range | Mapping) and not isinstance(value, ItemRecord)


def _line(value: Any) -> str:
    if isinstance(value, Fraction) and not isinstance(value, TypedDecimal) and value.denominator > 1:
        return f"{value} ({fixed(value, DECIMALS).rstrip('0').rstrip('.')})"
    if isinstance(value, list | tuple | range):
        return ", ".join(f"[{_line(entry)}]" if _is_row(entry) else _line(entry) for entry in value)
    if _is_row(value):
        return ", ".join(f"{key}: {_field(value[key])}" for key in value)
    return show(value)


def _field(value: Any) -> str:
    return f"[{_line(value)}]" if _is_row(value) else _line(value)


class _DataMaker:
    """Turns a value into what JSON can hold, up to a limit on its size."""

    def __init__(self) -> None:
        self._size = 0

    def make(self, value: Any, in_item: bool = False) -> Any:
        """An item within an item is given by its name, as items may refer to each other in a circle."""
        if callable(value := defined(value)):
            raise uncalled()
        self._size += 1 + (len(value) // 100 if isinstance(value, str) else 0)
        if self._size > limits.YAML_VALUES:
            raise too_much(f"the result has over {limits.YAML_VALUES:,} values")
        if isinstance(value, bool | Verdict):
            return bool(value)
        if isinstance(value, int | Fraction):
            self._size += (value.numerator.bit_length() + value.denominator.bit_length()) // 300
            return str(Fraction(value))
        if isinstance(value, list | tuple | range):
            return [self.make(entry, in_item) for entry in value]
        is_item = isinstance(value, ItemRecord)
        if isinstance(value, Mapping) and not (is_item and in_item):
            return {show(key): self.make(value[key], in_item or is_item) for key in value}
        return show(value)
