"""Exact operators, and helpers on numbers."""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from pnp.model import limits
from pnp.model.diagnostics import Problem
from pnp.model.formatted import FormattedText
from pnp.model.records import Entries
from pnp.model.scalars import FieldText, Number, as_number, as_whole, fixed, rounded, show, simplest, spelled

ROOT_DIGITS = 10**30
ICON = re.compile(r":[^\W\d_][\w-]*:")
AMOUNT = re.compile(r"[^\w\s:]{0,2} ?\d[\d.,]* ?[^\w\s]?")  # Such as $3, 1,500 or 50%.


def too_much(what: str) -> Problem:
    return Problem("limit", what, "pnp's limits lie far above real use: look for a slip in this expression")


def sized(value: Any) -> Any:
    """The text or list, unless it has grown past the limit."""
    if len(value) > limits.TEXT_LENGTH:
        raise too_much(f"a text or list has over {limits.TEXT_LENGTH:,} parts")
    return value


def _power(base: Number, exponent: Number) -> Number:
    if exponent == Fraction(1, 2):
        return sqrt(base)
    if exponent.denominator != 1:
        raise Problem("expression", "a power must be a whole number", "use sqrt(x) for a square root")
    base_bits = max(abs(base.numerator), base.denominator).bit_length() - 1
    if base_bits * abs(int(exponent)) > limits.NUMBER_BITS:
        raise too_much("a power is too large")
    return Fraction(base) ** int(exponent)


OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": _power,
}


def operate(sign: str, left: Any, right: Any) -> Any:
    """A binary operator: exact on numbers; + joins lists or texts, and * repeats them."""
    lists = (list, tuple, range)
    if sign == "+" and isinstance(left, lists) and isinstance(right, lists):
        return Entries(sized((*left, *right)))
    if sign == "+" and isinstance(left, str) and isinstance(right, str):
        if not (_is_amount(left) and _is_amount(right)):
            return sized(left + right)
    elif sign == "*" and isinstance(left, (str, *lists)) and left != "" and not _is_worded_field(left):
        sized(range(min(len(left) * as_whole(right), limits.TEXT_LENGTH + 1)))
        return left * as_whole(right) if isinstance(left, str) else Entries(tuple(left) * as_whole(right))
    result = simplest(OPERATORS[sign](as_number(left), as_number(right)))
    if max(abs(result.numerator), result.denominator).bit_length() > limits.NUMBER_BITS:
        raise too_much("a number is too large")
    return result


def _is_amount(text: str) -> bool:
    return isinstance(text, FieldText) and bool(AMOUNT.fullmatch(text))


def _is_worded_field(value: Any) -> bool:
    """A field that holds signs or icons may be repeated. One with letters or digits was meant as a number."""
    return isinstance(value, FieldText | FormattedText) and any(map(str.isalnum, ICON.sub("", value)))


def sqrt(value: Any) -> Number:
    """Exact for a perfect square, else good to 30 decimals."""
    number = as_number(value)
    if number < 0:
        raise Problem("expression", f"{show(number)} has no square root", "test for a negative number first")
    root = math.isqrt(number.numerator * number.denominator * ROOT_DIGITS**2)
    return simplest(Fraction(root, number.denominator * ROOT_DIGITS))


def is_prime(value: Any) -> bool:
    number = as_number(value)
    if number > limits.LOOP_STEPS**2:
        raise too_much("a number is too large to test for primes")
    if number.denominator != 1 or number < 2:
        return False
    return all(number % divisor for divisor in range(2, math.isqrt(int(number)) + 1))


def _digits(value: Any) -> int:
    return min(as_whole(value), 30)


def round_to(value: Any, digits: Any = 0) -> Number:
    result = rounded(as_number(value), _digits(digits))
    return result if isinstance(result, int) else spelled(result, fixed(result, _digits(digits)).rstrip("0"))


def with_decimals(value: Any, digits: Any = 1) -> str:
    return fixed(as_number(value), _digits(digits))


def percent(value: Any, digits: Any = 0) -> str:
    """A chance as a percentage, which says 0% or 100% only when that is exactly so."""
    chance, places = as_number(value), _digits(digits)
    shown, step = rounded(chance * 100, places), Fraction(1, 10**places)
    if chance > 0 and shown == 0:
        return f"<{fixed(step, places)}%"
    if chance < 1 and shown == 100:
        return f">{fixed(100 - step, places)}%"
    return f"{fixed(shown, places)}%"


def choose(total: Any, taken: Any) -> int:
    if as_whole(total) > limits.NUMBER_BITS:
        raise too_much("a number is too large to choose from")
    return math.comb(as_whole(total), as_whole(taken))


def whole_range(*bounds: Any) -> range:
    numbers = range(*(as_whole(bound, -(10**15)) for bound in bounds))
    if len(numbers) > limits.LOOP_STEPS:
        raise too_much(f"a range has over {limits.LOOP_STEPS:,} numbers")
    return numbers


def _wave(function: Callable[[float], float]) -> Callable[[Any], Number]:
    # Rounded, so that every platform's maths library gives the same drawing.
    return lambda degrees: rounded(Fraction(function(math.radians(as_number(degrees) % 360))), 9)


NUMBER_HELPERS: dict[str, Callable[..., Any]] = {
    "abs": lambda value: simplest(abs(Fraction(as_number(value)))),
    "ceil": lambda value: math.ceil(as_number(value)),
    "choose": choose,
    "cos": _wave(math.cos),
    "fixed": with_decimals,
    "floor": lambda value: math.floor(as_number(value)),
    "fraction": lambda value: str(Fraction(as_number(value))),
    "is_prime": is_prime,
    "percent": percent,
    "range": whole_range,
    "round": round_to,
    "sin": _wave(math.sin),
    "sqrt": sqrt,
}
